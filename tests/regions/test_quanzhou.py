import pytest

from tests.hands import player, refusal, scored, settled, totals, win, worth

OPEN = "456p234789s5z [123m] +5z"
PAIRS = "1122m33447p5566s"
TWO_SIDED = "56p123789s11z [999m]"

HANDS = [
    (OPEN, {}, "平胡1"),
    (f"{OPEN} self_draw", {}, "平胡1 自摸1"),
    (f"{PAIRS} +7p", {}, "七对4 门清1"),
    ("1111m3344p5566s7z +7z", {}, "七对4 门清1"),
    ("1122334455667m +7m", {}, "清一色8 七对4 门清1"),
    ("456789m1112z [123m] +2z", {}, "平胡1"),
    ("19m19p19s1234567z +9s", {}, "十三幺16 门清1"),
    ("55p33344z [111z] [222z] +4z", {}, "大四喜16"),
    ("55p33344z [111z] [222z] +5p", {}, "小四喜8"),
    ("123p3335z [111z] [222z] +5z", {}, "平胡1"),
    ("123m456p234789s55z seat=east self_draw first_turn", {}, "天胡16 自摸1 门清1"),
    ("123m456p234789s5z +5z first_turn", {}, "地胡16 门清1"),
    ("123m456p234789s5z +5z self_draw first_turn", {}, "平胡1 自摸1 门清1"),
    ("123m456p789s5z [an_gang 2s] +5z self_draw after_gang", {}, "平胡1 自摸1 门清1 杠上开花2"),
    (f"{OPEN} after_gang last_tile", {}, "平胡1"),
    (f"{TWO_SIDED} +7p rob_gang", {}, "平胡1 自摸1"),
    (f"{OPEN} flowers=12345f", {}, "平胡1 花牌1×5 四季2"),
    (f"{OPEN} flowers=5678f", {}, "平胡1 花牌1×4 四君子2"),
    ("123m456p5z [an_gang 2s] [bu_gang 9s] +5z", {"明杠": 1, "暗杠": 2}, "平胡1 明杠1 暗杠2"),
    (f"{PAIRS} +7p", {"qi_dui": 6}, "七对6 门清1"),
    (f"{PAIRS} +7p", {"七对": 0}, "incomplete_hand"),
    ("19m19p19s1234567z +9s", {"十三幺": 0}, "incomplete_hand"),
    ("2345677899m [123m] +9m", {"清一色": 0}, "平胡1"),
    ("89m1456p234789s5z +5z", {}, "incomplete_hand"),
    ("456p234789s1235z +5z", {}, "incomplete_hand"),
    # 金
    ("46p234789s57z [123m] +5z jin=7z", {}, "平胡1"),
    ("46p234789s57z [123m] +5z jin=7z", {"金": 2, "无金": 3}, "平胡1 金2"),
    (f"{OPEN} jin=7z", {"金": 2, "无金": 3}, "平胡1 无金3"),
    (OPEN, {"无金": 3}, "平胡1"),
    ("234567899m1p [123m] +9m jin=1p", {}, "清一色8"),
    ("159m19p19s123456z +1m jin=5m", {}, "十三幺16 门清1"),
    ("1122m3345p5566s7z +5p jin=7z", {}, "七对4 门清1"),
    ("5555m1p11122233z +1p self_draw jin=5m", {}, "大四喜16 自摸1 门清1"),
    ("1111m234p567999s +7z self_draw jin=7z", {}, "平胡1 自摸1 门清1"),
    ("456p234789s5z [123m] +9m jin=9m", {}, "jin_discarded"),
    ("12m45p123789s557z +5z jin=7z", {}, "incomplete_hand"),
    # With 平胡 priced above it, a pair of 金 is better read outside the suit.
    ("45678999m77z [123m] +9m jin=7z", {"平胡": 9}, "平胡9"),
]


@pytest.mark.parametrize(("line", "values", "expected"), HANDS)
def test_fans(line, values, expected):
    assert worth(scored("quanzhou", line, rules={"fan_values": values})) == expected


@pytest.mark.parametrize(
    ("line", "rules", "expected"),
    [
        (f"{OPEN} self_draw", {}, [-20, 60, -20, -20]),
        (f"{PAIRS} +7p discarder=west", {}, [0, 50, -50, 0]),
        ("2345677899m [123m] +9m self_draw", {}, [-90, 270, -90, -90]),
        (f"{TWO_SIDED} +7p rob_gang", {}, [-60, 60, 0, 0]),
        (f"{TWO_SIDED} +7p rob_gang", {"player_count": 3}, [-40, 40, 0]),
        (f"{OPEN} self_draw", {"player_count": 3}, [-20, 40, -20]),
        (f"{PAIRS} +7p", {"max_fan": 3}, [-30, 30, 0, 0]),
        (OPEN, {"min_fan": 2}, [0, 0, 0, 0]),
        (f"{OPEN} flowers=1f", {"min_fan": 2}, [-20, 20, 0, 0]),
    ],
)
def test_payments(line, rules, expected):
    assert totals(scored("quanzhou", line, base=10, rules=rules)) == expected


def test_a_hand_below_the_minimum_keeps_its_fans_and_ends_nothing():
    answer = scored("quanzhou", OPEN, rules={"min_fan": 2})
    assert (answer.reason.code, answer.total_fan, answer.next_dealer) == ("below_min_fan", 1, None)


def test_a_wild_tile_shows_what_it_stands_for():
    groups = scored("quanzhou", "46p234789s57z [123m] +5z jin=7z").decomposition.groups
    assert [(g.tiles, g.reads_as) for g in groups if g.reads_as] == [
        (("4p", "7z", "6p"), ("4p", "5p", "6p"))
    ]


@pytest.mark.parametrize(
    ("rules", "claims", "expected"),
    [
        ({}, ["平胡1", "七对4 门清1"], [0, 5, -6, 1]),
        ({"multiple_winners": False}, ["平胡1", "outranked"], [0, 0, -1, 1]),
    ],
)
def test_claims_run_from_the_discarder(rules, claims, expected):
    players = {"south": PAIRS, "north": TWO_SIDED}
    answer = settled("quanzhou", players, win("south north", "7p", "west"), rules=rules)
    assert [worth(claim) for claim in answer.claims] == claims
    assert (totals(answer), answer.next_dealer) == (expected, "north")


def test_a_false_claim_outranks_nobody():
    players = {"south": "1122m33448p5566s", "west": TWO_SIDED}
    rules = {"multiple_winners": False}
    answer = settled("quanzhou", players, win("south west", "7p", "east"), rules=rules)
    assert [worth(claim) for claim in answer.claims] == ["incomplete_hand", "平胡1"]


@pytest.mark.parametrize(
    ("east", "fields", "expected"),
    [
        (PAIRS, {}, [2, 2, -2, -2]),
        (PAIRS, {"rules": {"ready_money": 5}}, [10, 10, -10, -10]),
        ("123456789m1111p", {}, [-1, 3, -1, -1]),
        ("123456789m1111p", {"context": {"jin": "7z"}}, [2, 2, -2, -2]),
        ("123456789m13p11z", {"rules": {"removed_tiles": "2p"}}, [-1, 3, -1, -1]),
    ],
)
def test_a_draw_pays_the_ready(east, fields, expected):
    players = {"east": east, "south": {"ready": True}}
    players |= {"west": {"ready": False}, "north": {"ready": False}}
    answer = settled("quanzhou", players, wall_exhausted=True, **fields)
    assert (totals(answer), answer.next_dealer) == (expected, "east")


def test_a_seat_that_is_not_ready_keeps_its_gang_money():
    players = {seat: {"ready": True} for seat in ("east", "south", "west")}
    players["north"] = {"ready": False, "melds": [{"type": "an_gang"}]}
    assert totals(settled("quanzhou", players, wall_exhausted=True)) == [-1, -1, -1, 3]


def test_a_draw_needs_every_seat():
    players = {"east": PAIRS, "南": "- [111z]"}
    refused = refusal(settled, "quanzhou", players, wall_exhausted=True)
    assert refused == "missing_field /players/南"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"{OPEN} jin=2m", "jin_in_meld /melds/0"),
        (f"{TWO_SIDED} +7p rob_gang jin=7p", "jin_in_meld /winning_tile"),
        (f"{OPEN} jin=1f", "misplaced_tile /context/jin"),
    ],
)
def test_impossible_jin(line, expected):
    assert refusal(scored, "quanzhou", line) == expected


def test_only_one_of_two_winners_is_on_their_first_turn():
    players = {"west": player("123m456p234789s5z", first_turn=True), "east": "456m123678p123s5z"}
    answer = settled("quanzhou", players, win("west east", "5z", "south"))
    assert [worth(claim) for claim in answer.claims] == ["地胡16 门清1", "平胡1 门清1"]
    players = {"west": "123m456p234789s5z", "east": player("456m123678p123s5z", first_turn=True)}
    refused = refusal(settled, "quanzhou", players, win("west east", "5z", "south"))
    assert refused == "impossible_flag /players/east/first_turn"


def test_four_jin_may_be_two_of_seven_pairs():
    assert "七对4" in worth(scored("quanzhou", "99m11s445555666z +6z self_draw jin=5z"))

"""番 without tiles: a table that has counted for itself."""

import pytest

from tests.hands import by_kind, refusal, settled, totals, win, worth

DRAWN, DISCARDED = win("south", None), win("south", None, "west")


@pytest.mark.parametrize(
    ("region", "south", "how", "fields", "expected"),
    [
        ("泉州", {"fan": 4}, DISCARDED, {"base": 10}, [0, 40, -40, 0]),
        ("双辽", {"fan": 2}, DRAWN, {"context": {"piao": ["west"]}}, [-2, 16, -12, -2]),
        ("国标", {"fan": 8}, DISCARDED, {}, [-8, 32, -16, -8]),
        ("江油", {"fan": 0}, DRAWN, {}, [-8, 24, -8, -8]),
        ("泉州游金", {"fan": 1}, DRAWN, {"context": {"jin": "9m"}}, [-22, 46, -12, -12]),
        (
            "泉州游金",
            {"fan": 1},
            DRAWN | {"special": "you_jin"},
            {"context": {"jin": "9m"}},
            [-44, 92, -24, -24],
        ),
        ("四川", {"fan": 5}, DRAWN, {}, [-9, 27, -9, -9]),
        ("红中", {"fan": 2}, DRAWN | {"birds": "1m2m"}, {}, [-5, 15, -5, -5]),
        ("广东", {"fan": 6, "wilds_held": 0}, DISCARDED, {}, [0, 12, -12, 0]),
        ("广东", {"fan": 6, "wilds_held": 1}, DISCARDED, {}, [0, 6, -6, 0]),
        ("长沙", {"fan": 0}, DRAWN, {}, [-2, 4, -1, -1]),
        ("长沙", {"fan": 1}, win("south", "3m", "west", last_tile=True), {}, [0, 24, -24, 0]),
        ("香港", {"fan": 3}, DRAWN | {"liable": "north"}, {}, [0, 48, 0, -48]),
        ("台湾", {"fan": 2}, DRAWN, {"context": {"dealer_streak": 1}}, [-10, 24, -7, -7]),
    ],
)
def test_all_the_money_applies(region, south, how, fields, expected):
    assert totals(settled(region, {"south": south}, how, **fields)) == expected


def test_it_is_one_line_taken_on_trust():
    (claim,) = settled("泉州", {"south": {"fan": 9}}, DRAWN, rules={"max_fan": 8}).claims
    assert (worth(claim), claim.total_fan, claim.capped_fan) == ("报番9", 9, 8)
    assert (claim.decomposition.form, claim.decomposition.groups) == ("any", ())
    assert claim.fans[0].id == "bao_fan"


@pytest.mark.parametrize(
    ("region", "south", "how", "reason"),
    [
        ("国标", {"fan": 7}, DRAWN, "below_min_fan"),
        ("广东", {"fan": 3, "wilds_held": 2}, DRAWN, "below_min_share"),
        ("红中", {"fan": 2}, DISCARDED, "win_type_not_allowed"),
    ],
)
def test_what_needs_no_tiles_is_still_checked(region, south, how, reason):
    (claim,) = settled(region, {"south": south}, how).claims
    assert (worth(claim), claim.decomposition.form) == (reason, "any")


def test_counted_and_shown_hands_win_together():
    players = {"south": {"fan": 3}, "west": "56p123789s11z [999m]"}
    assert totals(settled("泉州", players, win("south west", "7p", "east"))) == [-4, 3, 1, 0]


def test_a_gang_needs_no_tiles_without_a_hand():
    players = {"south": {"fan": 1, "melds": [{"type": "an_gang"}, {"type": "bu_gang"}]}}
    answer = settled("泉州", players, DRAWN | {"after_gang": True})
    assert by_kind(answer) == {"gang": [-3, 9, -3, -3], "win": [-1, 3, -1, -1]}


def test_a_sichuan_draw_takes_each_seats_word():
    players = {
        "east": {"fan": 5},
        "south": {"fan": 0},
        "west": "229p1133557799s",
        "north": {"ready": False, "melds": [{"type": "an_gang"}]},
    }
    answer = settled("四川", players, wall_exhausted=True)
    assert answer.ready == {"east": True, "south": True, "west": True, "north": False}
    assert by_kind(answer) == {"not_ready": [8, 1, 4, -13]}


@pytest.mark.parametrize(
    ("region", "south", "how", "expected"),
    [
        ("广东", {"fan": 6}, DRAWN, "missing_field /players/south/wilds_held"),
        ("长沙", {"fan": 1}, DRAWN | {"last_tile": True}, "missing_field /wins/0/winning_tile"),
        ("泉州", {"fan": -1}, DRAWN, "out_of_range /players/south/fan"),
        ("泉州", {"fan": 1.5}, DRAWN, "out_of_range /players/south/fan"),
        (
            "泉州",
            {"fan": 1, "hand": "123m456p234789s5z"},
            win("south", "5z"),
            "conflicting_fields /players/south/fan",
        ),
        (
            "泉州",
            {"hand": "123m456p789s5z", "melds": [{"type": "an_gang"}]},
            win("south", "5z"),
            "missing_field /players/south/melds/0/tiles",
        ),
    ],
)
def test_refusals(region, south, how, expected):
    assert refusal(settled, region, {"south": south}, how) == expected


@pytest.mark.parametrize("region", ["泉州", "四川"])
def test_a_loser_has_no_fan_to_send(region):
    players = {"south": {"fan": 1}, "west": {"fan": 2}}
    assert refusal(settled, region, players, DRAWN) == "conflicting_fields /players/west/fan"


def test_losers_may_count_for_themselves_where_they_settle_their_fan():
    players = {"south": {"fan": 1}, "east": {"fan": 3}, "west": {"fan": 1}, "north": {"fan": 0}}
    answer = settled("泉州游金", players, DRAWN, context={"jin": "9m"})
    assert by_kind(answer)["fan_difference"] == [5, 0, -1, -4]


def test_a_special_still_needs_its_way_of_winning():
    how = DISCARDED | {"special": "you_jin"}
    answer = settled("泉州游金", {"south": {"fan": 1}}, how, context={"jin": "9m"})
    (claim,) = answer.claims
    assert (worth(claim), claim.decomposition.form) == ("special_not_met", "any")


def test_the_dealers_first_hand_and_a_robbed_gang_need_no_tile():
    dealt = win("east", None, first_turn=True)
    assert totals(settled("泉州", {"east": {"fan": 18}}, dealt)) == [54, -18, -18, -18]
    robbed = DISCARDED | {"win_type": "rob_gang"}
    assert totals(settled("泉州", {"south": {"fan": 2}}, robbed)) == [0, 6, -6, 0]


def test_a_seat_that_is_not_ready_has_no_wait_to_count():
    players = {seat: {"ready": False} for seat in ("east", "south", "west")}
    players["north"] = {"ready": False, "fan": 1}
    refused = refusal(settled, "四川", players, wall_exhausted=True)
    assert refused == "conflicting_fields /players/north/fan"

import pytest

from scoring import waits
from tests.catalogues import fan_values
from tests.hands import by_kind, listed, points, refusal, scored, settled, totals, win

REGION = "guangdong"
PLAIN = "123m456p23789s11z +4s"
WITH_GUI = "123m456p2789s11z5f +4s"
FOUR_GUI = "147m258p369s5678f +1z"
PAIRS = "1155m3399p2266s1z"


def test_the_values_are_the_books():
    assert fan_values(REGION) == listed(
        "自摸1 门清1 碰碰和4 混一色4 抢杠4 海底4 杠上花5 七对6 清一色8 幺九12 小三元12 小四喜12"
        " 天和12 地和12 四鬼和12 九莲宝灯16 大三元16 大四喜16 十三幺16"
    )


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"{PLAIN} self_draw", "自摸1 门清1"),
        (PLAIN, "below_min_fan"),
        (f"{WITH_GUI} self_draw", "below_min_share"),
        (f"{WITH_GUI} self_draw wilds_discarded=1", "自摸1 门清1"),
        ("123m456p23789s11z +5f last_tile", "jin_discarded"),
        # What hides what
        ("123m456p23s11z [an_gang 9s] +4s self_draw after_gang", "杠上花5 门清1"),
        (f"{PAIRS} +1z self_draw", "七对6 自摸1"),
        ("111m999p11s11z [555z] +1s", "幺九12"),
        ("22233z55z [111z] [666z] +3z", "幺九12"),
        ("123m456p234789s11z seat=east self_draw first_turn", "天和12"),
        (f"{PLAIN} self_draw first_turn", "地和12"),
        ("1112345678999m +5m self_draw", "九莲宝灯16 自摸1"),
        ("1112345678999m +5f self_draw", "九莲宝灯16 自摸1"),
        ("55p33344z [111z] [222z] +4z", "大四喜16 混一色4"),
        ("55p33344z [111z] [222z] +5p", "小四喜12 混一色4 碰碰和4"),
        ("19m19p19s1234567z +1m self_draw", "十三幺16 自摸1"),
        # Four 鬼
        (f"{FOUR_GUI} self_draw", "四鬼和12"),
        (f"{FOUR_GUI} self_draw last_tile", "四鬼和12 海底4"),
        (f"{FOUR_GUI} self_draw first_turn", "四鬼和12 地和12"),
        (f"{FOUR_GUI} rob_gang", "四鬼和12 抢杠4"),
        ("147m258p5678f [an_gang 9s] +1z self_draw after_gang", "四鬼和12 杠上花5"),
        ("123m456p23s9s5678f +9s self_draw", "四鬼和12"),
        ("19m19p19s123z5678f +4z self_draw", "十三幺16 自摸1"),
        # No fifth copy among the concealed tiles
        ("123456789m1111p +5f self_draw", "incomplete_hand"),
        # Beside a meld there may be one, but a second group of 中 is no third dragon.
        ("111999s555z5f [777z] +7z self_draw", "幺九12 混一色4 自摸1"),
    ],
)
def test_fans(line, expected):
    assert points(scored(REGION, line)) == listed(expected)


def test_a_share_below_the_minimum_keeps_its_fans_and_the_table_may_allow_it():
    assert scored(REGION, f"{WITH_GUI} self_draw").total_fan == 2
    assert totals(scored(REGION, f"{WITH_GUI} self_draw", rules={"min_share": 2})) == [
        -2,
        6,
        -2,
        -2,
    ]


@pytest.mark.parametrize(
    ("line", "factor", "expected"),
    [
        (f"{PLAIN} self_draw", 2, [-4, 12, -4, -4]),
        (f"{PLAIN} self_draw wilds_discarded=2", 8, [-16, 48, -16, -16]),
        (f"{WITH_GUI} self_draw wilds_discarded=1", 2, [-4, 12, -4, -4]),
        (f"{PAIRS} +1z discarder=west", 2, [0, 12, -12, 0]),
        (f"{PLAIN} rob_gang", 2, [-30, 30, 0, 0]),
        (f"{PLAIN} self_draw birds=2m6p27z", 2, [-8, 24, -8, -8]),
        (f"{PLAIN} self_draw birds=1m7p45z", 2, [-4, 12, -4, -4]),
        (f"{PLAIN} self_draw birds=2m5f liable=north", 2, [0, 15, 0, -15]),
    ],
)
def test_payments(line, factor, expected):
    answer = scored(REGION, line)
    assert (answer.multiplier.factor, totals(answer)) == (factor, expected)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"{WITH_GUI} last_tile", ("you_gui", "有鬼", 1)),
        (f"{PLAIN} last_tile", ("wu_gui", "无鬼", 2)),
        (f"{WITH_GUI} last_tile wilds_discarded=1", ("da_gui", "打鬼", 2)),
        (f"{PLAIN} last_tile wilds_discarded=1", ("wu_gui_da_gui", "无鬼、打鬼", 4)),
    ],
)
def test_the_multiplier_names_what_doubled_the_share(line, expected):
    multiplier = scored(REGION, line).multiplier
    assert (multiplier.id, multiplier.name, multiplier.factor) == expected


def test_the_first_claimant_in_turn_wins_and_deals():
    players = {"south": PAIRS, "north": "2277m4488p3355s1z", "east": "- [ming_gang 9s south]"}
    answer = settled(REGION, players, win("south north", "1z", "west"))
    assert [points(claim) for claim in answer.claims] == [{"七对": 6}, "outranked"]
    assert by_kind(answer) == {"gang": [3, -3, 0, 0], "win": [0, 0, -12, 12]}
    assert answer.next_dealer == "north"


@pytest.mark.parametrize(
    ("line", "pointer"),
    [
        (f"{PLAIN} self_draw flowers=5f", "/flowers"),
        ("123m456p2789s11z1f +4s self_draw", "/hand"),
        ("123m456p789s11z55f +4s self_draw", "/hand"),
        ("456p23789s11z [123m] +4s self_draw", "/melds/0"),
        (f"{PAIRS} +1z birds=2m", "/context/birds"),
        (f"{WITH_GUI} self_draw wilds_discarded=4", "/context/wilds_discarded"),
    ],
)
def test_refusals(line, pointer):
    assert refusal(scored, REGION, line).endswith(f" {pointer}")


def test_a_gui_is_not_set_aside_as_a_flower():
    assert refusal(scored, REGION, f"{PLAIN} self_draw flowers=5f") == "misplaced_tile /flowers"


@pytest.mark.parametrize("seen", ["", "67f", "9m"])
def test_the_gui_thrown_away_may_be_among_those_seen(seen):
    def ready(thrown):
        context = {"wilds_discarded": thrown}
        return waits(region=REGION, hand="123m456p2789s11z5f", seen=seen, context=context).ready

    assert ready(3)
    assert refusal(ready, 4) == "too_many_copies /context/wilds_discarded"


@pytest.mark.parametrize(
    ("tile", "discarder", "most"), [("5f", "west", 4), ("5f", None, 3), ("4s", "west", 4)]
)
def test_a_winning_gui_may_be_one_that_was_thrown_away_unless_it_was_drawn(tile, discarder, most):
    def settle_with(thrown):
        players = {
            "south": "123m456p23789s11z",
            "west": {"wilds_discarded": thrown - 1},
            "north": {"wilds_discarded": 1},
        }
        return settled(REGION, players, win("south", tile, discarder))

    assert settle_with(most).claims
    assert refusal(settle_with, most + 1) == "too_many_copies /players/north/wilds_discarded"


def test_three_gui_wait_on_the_fourth_whatever_the_other_tiles():
    assert [wait.tile for wait in waits(region=REGION, hand="147m258p369s1z567f").waits] == ["8f"]
    assert not waits(region=REGION, hand="147m258p369s12z56f").ready


def test_four_gui_wait_on_any_tile():
    assert len(waits(region=REGION, hand="147m258p369s5678f").waits) == 34

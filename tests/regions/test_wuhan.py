import pytest

from tests.hands import (
    listed,
    points,
    refusal,
    scored,
    settled,
    totals,
    win,
)

REGION = "wuhan"
SMALL, BIG = "123m12355p23s [567p] +4s", "111m333p1144s [444z] +4s"
NOTHING_LAID = {"east": {}, "west": {}, "north": {}}


def played(line, others=NOTHING_LAID, **fields):
    """9条 is wild, and 7条 and 8条 are 皮."""
    return scored(REGION, f"{line} turned_up=8s", others=others, **fields)


@pytest.mark.parametrize(
    ("turned_up", "wild", "skins"),
    [
        ("9m", "1m", "89m"),
        ("1p", "2p", "19p"),
        ("4z", "6z", "34z"),
        ("7z", "6z", "34z"),
        ("5z", "1z", "56z"),
        ("1z", "2z", "15z"),
    ],
)
def test_what_the_turned_up_tile_indicates(turned_up, wild, skins):
    line = f"123456s55p78s [234s] +9s turned_up={turned_up} flowers={wild}{skins}"
    assert points(scored(REGION, line)) == listed("开口1 硬胡1 赖子杠2 皮子杠2")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("123m123567p55p23s +4s", "requirement_not_met"),
        ("123m55p23s777z [567p] +4s", "requirement_not_met"),
        ("123m12355p56s [567p] +7s self_draw", "requirement_not_met"),
        ("123m12344p23s [567p] +4s", "pair_not_allowed"),
        ("123m12355p29s [567p] +4s", "开口1"),
        ("123m12355p99s [567p] +4s", "too_many_jin"),
        ("111m333p1499s [444z] +4s", "开口1"),
        ("123m12355p23s [567p] +9s", "jin_discarded"),
        ("123m1235p999s [567p] +5p", "开口1 硬胡1"),
    ],
)
def test_what_a_win_needs(line, expected):
    assert points(played(line)) == listed(expected)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"{SMALL} discarder=west", [-8, 20, -8, -4]),
        (f"{SMALL} self_draw", [-16, 32, -8, -8]),
        (f"{BIG} discarder=west", [-40, 140, -60, -40]),
        (f"{BIG} self_draw", [-60, 180, -60, -60]),
        (f"{SMALL} flowers=7z self_draw after_gang", [-80, 240, -80, -80]),
        # The robbed seat has a peng, though it was left out, and pays all three amounts.
        (f"{SMALL} discarder=west rob_gang", [0, 160, -160, 0]),
        ("222555m888p2s [555p] +2s discarder=west", [-80, 280, -120, -80]),
        (f"{BIG} flowers=99s discarder=west", [-500, 1500, -500, -500]),
    ],
)
def test_money(line, expected):
    assert totals(played(line)) == expected


@pytest.mark.parametrize(
    ("fans", "rules", "expected"),
    [
        ((0, 1, 3), {}, [-60, 480, -120, -300]),
        ((3, 3, 3), {}, [-500, 1500, -500, -500]),
        ((3, 3, 3), {"max_payment": 0}, [-480, 1440, -480, -480]),
        ((3, 3, 3), {"all_at_max_payment": 0}, [-300, 900, -300, -300]),
        ((3, 3), {"player_count": 3}, [-300, 600, -300]),
    ],
)
def test_each_losers_own_fan_and_the_cap(fans, rules, expected):
    others = {seat: {"fan": fan} for seat, fan in zip(NOTHING_LAID, fans, strict=False)}
    assert totals(played(f"{BIG} self_draw", others, rules=rules)) == expected


@pytest.mark.parametrize(("once", "north"), [(False, -240), (True, -120)])
def test_being_open_may_count_once(once, north):
    others = NOTHING_LAID | {"north": {"melds": ["111z", "222z"]}}
    assert totals(played(f"{BIG} self_draw", others, rules={"open_counts_once": once}))[3] == north


def test_a_counted_win_says_how_many_big_hands():
    players = NOTHING_LAID | {"south": {"fan": 2, "counts": {"big": 1}}}
    answer = settled(REGION, players, win("south", None), context={"turned_up": "8s"})
    assert totals(answer) == [-60, 180, -60, -60]


@pytest.mark.parametrize(
    ("meld", "code"),
    [("777z", "misplaced_tile"), ("567s", "misplaced_tile"), ("999s", "jin_in_meld")],
)
def test_what_is_laid_out_alone_is_never_melded(meld, code):
    assert refusal(played, f"123m12355p23s [{meld}] +4s") == f"{code} /melds/0"


@pytest.mark.parametrize(
    ("west", "total"),
    [
        (None, 160),
        ({"melds": ["444s"]}, 160),
        ({"melds": [{"type": "peng"}]}, 160),
        ({"fan": 1}, 160),
        ({"melds": ["111z"]}, 240),
    ],
)
def test_a_robbed_peng_counts_once_whether_or_not_it_is_sent(west, total):
    others = {"east": {}, "north": {}, "west": west}
    answer = played(
        f"{SMALL} discarder=west rob_gang", {s: p for s, p in others.items() if p is not None}
    )
    assert totals(answer) == [0, total, -total, 0]


def test_the_best_reading_is_the_one_that_a_false_claimant_pays_most_for_too():
    """Two losers reach the cap either way. North pays 80 for a flush, and 32 for a small hand."""
    players = {
        "east": "999s2m [123m] [444m] [777m]",
        "south": {"fan": 6},
        "west": {"fan": 6},
        "north": "147m147p12345s12z",
    }
    answer = settled(REGION, players, win("east north", "2m", "west"), context={"turned_up": "8s"})
    assert totals(answer) == [680, -300, -300, -80]

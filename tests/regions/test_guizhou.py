import pytest

from tests.hands import (
    asked,
    by_kind,
    player,
    refusal,
    scored,
    settled,
    totals,
    win,
)

REGION = "guizhou"
PLAIN = "123234m2355p234s"
READY, NOT_READY = "456789m456p5577s", "147m147p2558899s"


def counted(ready, ji=0):
    return {"ready": ready, "counts": {"ji": ji}}


NOBODY = {seat: counted(True) for seat in ("east", "west", "north")}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"{PLAIN} +1p", [0, 0, 0, 0]),
        (f"{PLAIN} +1p self_draw", [-3, 9, -3, -3]),
        (f"{PLAIN} +1p after_gang", [-4, 4, 0, 0]),
        (f"{PLAIN} +1p rob_gang", [-9, 9, 0, 0]),
        ("123m2355p234s [an_gang 9m] +1p", [-3, 3, 0, 0]),
        ("1111335577992m +2m special=ruan_bao", [-39, 39, 0, 0]),
    ],
)
def test_the_win_alone(line, expected):
    assert totals(scored(REGION, line)) == expected


@pytest.mark.parametrize(
    ("west", "turned_up", "expected"),
    [
        (player("456789m456p77s11s"), None, [-2, -2, 6, -2]),
        (player("456789m456p77s11s"), "9s", [-4, -4, 12, -4]),
        (player("456789m456p77s11s"), "6s", [-4, -4, 12, -4]),
        (player(READY, discards="8p", first_discards="8p"), None, [-3, -3, 9, -3]),
        (player(READY, discards="8p", first_discards="8p"), "7p", [-6, -6, 18, -6]),
        # A seat that is not ready pays for what lies open, and not for what it holds.
        (player("147m147p1158899s", discards="8p"), None, [1, 1, -3, 1]),
        (counted(False, ji=2), None, [2, 2, -6, 2]),
    ],
)
def test_chickens(west, turned_up, expected):
    players = NOBODY | {"south": PLAIN, "west": west}
    answer = settled(REGION, players, win("south", "1p"), context={"turned_up": turned_up})
    assert by_kind(answer)["chickens"] == expected


@pytest.mark.parametrize(
    ("hand", "chickens", "gang"),
    [
        ("456789m5577s", [-4, -4, 14, -6], [0, 0, 3, -3]),
        ("147m147p2589s", [4, 4, -14, 6], [3, 3, -9, 3]),
    ],
)
def test_an_open_gang_on_the_first_chicken(hand, chickens, gang):
    meld = {"type": "ming_gang", "tiles": "8p", "discarder": "north", "first_discard": True}
    players = NOBODY | {"south": PLAIN, "west": {"hand": hand, "melds": [meld]}}
    kinds = by_kind(settled(REGION, players, win("south", "1p")))
    assert (kinds["chickens"], kinds["gang"]) == (chickens, gang)


@pytest.mark.parametrize("how", [{"after_gang": True}, {"win_type": "rob_gang"}])
def test_a_seat_that_was_robbed_or_threw_the_hot_discard_collects_nothing(how):
    players = NOBODY | {"south": PLAIN, "east": counted(True, 5), "west": counted(True, 1)}
    answer = settled(REGION, players, win("south", "1p", "east", **how))
    assert by_kind(answer)["chickens"] == [-1, -1, 3, -1]


def test_a_winning_chicken_is_the_last_winners():
    players = NOBODY | {"south": "1133m4466p7799s8p", "west": "2255m2255p2255s8p"}
    answer = settled(REGION, players, win("south west", "8p", "east"))
    assert (by_kind(answer)["chickens"], answer.next_dealer) == ([-3, 1, 5, -3], "east")


def test_without_every_loser_no_chickens_are_settled():
    answer = settled(
        REGION, {"south": PLAIN, "west": counted(True, 4), "east": READY}, win("south", "1p")
    )
    assert (totals(answer), asked(answer)) == ([-3, 9, -3, -3], ["losers_left_out /players/north"])


def test_a_draw_pays_best_waits_and_no_chickens():
    players = {
        "east": player(READY, special="ruan_bao"),
        "south": "123m2355p234s [an_gang 1s]",
        "west": NOT_READY,
        "north": {"ready": True, "fan": 52},
    }
    assert totals(settled(REGION, players, wall_exhausted=True)) == [13, 3, -55, 39]
    del players["north"]
    assert refusal(settled, REGION, players, wall_exhausted=True) == "missing_field /players/north"

import pytest

from tests.catalogues import fan_values
from tests.hands import (
    by_kind,
    listed,
    player,
    points,
    refusal,
    scored,
    settled,
    totals,
    win,
)

REGION = "shanxi"
SEVEN = "678m56p123456s11z +7p declared_ready"
DECLARED = {"declared_ready": True}


def test_the_values_are_the_books():
    assert fan_values(REGION) == listed("一条龙20 七对20 豪华七对40 十三幺60 清一色20")


@pytest.mark.parametrize(
    ("line", "rules", "expected"),
    [
        ("678m56p123456s11z +7p", {}, "not_declared_ready"),
        ("678m56p123456s11z +4p declared_ready", {}, "wait_not_allowed"),
        ("678m56p123456s11z +4p declared_ready", {"min_points_discarded": 4}, ""),
        ("678m56p123456s11z +4p declared_ready self_draw", {}, ""),
        ("678m34p123456s11z +5p declared_ready self_draw", {}, "wait_not_allowed"),
        ("678m34567p123s11z +2p declared_ready self_draw", {}, "wait_not_allowed"),
        # The player has all four 6s, so the 3 is the only wait.
        ("678m45p123s11z [an_gang 6p] +3p declared_ready self_draw", {}, "wait_not_allowed"),
        (f"{SEVEN} rob_gang", {}, "win_type_not_allowed"),
        ("1122334455667z +7z declared_ready", {}, "七对20 清一色20"),
    ],
)
def test_what_a_win_needs(line, rules, expected):
    assert points(scored(REGION, line, rules=rules)) == listed(expected)


@pytest.mark.parametrize(
    ("way", "others", "expected"),
    [
        ("discarder=west", {"west": DECLARED}, [-7, 21, -7, -7]),
        ("discarder=east", {"east": DECLARED}, [-12, 26, -7, -7]),
        ("discarder=east", {"east": {}}, [-26, 26, 0, 0]),
        ("discarder=west seat=east", {"west": DECLARED}, [36, -12, -12, -12]),
        ("self_draw", {}, [-24, 52, -14, -14]),
        ("self_draw seat=east", {}, [72, -24, -24, -24]),
    ],
)
def test_all_three_pay_the_tiles_points(way, others, expected):
    assert totals(scored(REGION, f"{SEVEN} {way}", others=others)) == expected


@pytest.mark.parametrize(
    ("declared", "gangs"), [(True, [-22, -22, -14, 58]), (False, [0, 0, -60, 60])]
)
def test_an_undeclared_discarder_pays_every_gang_and_earns_none(declared, gangs):
    players = {
        "south": player(SEVEN, **DECLARED),
        "west": player("- [bu_gang 2m]", declared_ready=declared),
        "north": "- [an_gang 7z]",
    }
    assert by_kind(settled(REGION, players, win("south", "7p", "west")))["gang"] == gangs


@pytest.mark.parametrize(
    ("north", "rules", "dealer"),
    [
        ("- [an_gang 7z]", {}, "south"),
        ("- [777z]", {}, "east"),
        ("- [an_gang 7z]", {"gang_passes_a_draw": False}, "east"),
    ],
)
def test_a_draw_pays_nothing_and_a_gang_passes_the_deal(north, rules, dealer):
    answer = settled(REGION, {"north": north}, wall_exhausted=True, rules=rules)
    assert (totals(answer), answer.next_dealer) == ([0, 0, 0, 0], dealer)


def test_a_counted_win_needs_its_tile():
    players = {"south": {"fan": 20}}
    assert totals(settled(REGION, players, win("south", "1z"))) == [-70, 190, -60, -60]
    assert (
        refusal(settled, REGION, players, win("south", None))
        == "missing_field /wins/0/winning_tile"
    )

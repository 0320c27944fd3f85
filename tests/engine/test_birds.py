"""扎鸟 and 买马, and the seat that is liable for a win."""

import pytest

from tests.hands import by_kind, refusal, scored, settled, totals, win

DISCARDED = "56p123789s11z [999m] +7p"  # east pays south 1
DRAWN = f"{DISCARDED} self_draw"  # each pays south 2
POINTED_AT = {
    "east": "1m 5p 9s 1z",
    "south": "2m 6p 2z 7z",
    "west": "3m 7s 3z 6z",
    "north": "4m 8p 4z 5z",
}


def with_birds(line, birds, effect="add", **rules):
    return scored("泉州", f"{line} birds={birds}", rules={"bird_effect": effect, **rules})


@pytest.mark.parametrize("bird", [*" ".join(POINTED_AT.values()).split(), "1f", "6f"])
@pytest.mark.parametrize("seat", POINTED_AT)
def test_where_a_bird_points(seat, bird):
    hit = bird in POINTED_AT[seat]
    assert with_birds(f"{DRAWN} seat={seat}", bird).totals[seat] == 6 + 3 * hit


@pytest.mark.parametrize(
    ("birds", "effect", "rules", "increase"),
    [
        ("226m", "add", {}, [-3, 9, -3, -3]),
        ("226m", "add", {"bird_value": 5}, [-15, 45, -15, -15]),
        ("226m", "stake", {}, [-6, 18, -6, -6]),
        ("226m", "double", {}, [-14, 42, -14, -14]),
        ("123m", "double", {"bird_hits": "either"}, [-6, 14, -6, -2]),
        ("1m5s9p", "add", {"bird_hits": "one_five_nine"}, [-3, 9, -3, -3]),
        ("1m17z", "add", {"bird_hits": "one_five_nine"}, [-1, 3, -1, -1]),
        ("2m", "stake", {"dealer_factor": 3}, [-6, 10, -2, -2]),
        ("2m", "add", {"dealer_factor": 3}, [-1, 3, -1, -1]),
    ],
)
def test_what_hits_do(birds, effect, rules, increase):
    assert by_kind(with_birds(DRAWN, birds, effect, bird_count=3, **rules))["birds"] == increase


def test_a_seat_that_pays_nothing_for_the_win_pays_nothing_for_birds():
    assert totals(with_birds(DISCARDED, "23m", bird_hits="either")) == [-2, 2, 0, 0]


def test_birds_that_miss_or_are_left_out_pay_nothing():
    assert list(by_kind(with_birds(DRAWN, "13m"))) == ["win"]
    assert "birds" not in scored("泉州", DRAWN, rules={"bird_effect": "add"}).to_dict()


def test_the_claim_lists_each_bird():
    birds = with_birds(DRAWN, "3m1f", bird_hits="either").to_dict()["birds"]
    assert birds == [{"tile": "3m", "hits": ["west"]}, {"tile": "1f", "hits": []}]


def test_a_false_claim_pays_no_birds():
    assert with_birds("56p123789s11z [999m] +8p self_draw", "2m").payments == ()


@pytest.mark.parametrize(
    ("birds", "rules", "code"),
    [
        ("2m", {"effect": "none"}, "birds_not_in_play"),
        ("2m", {"bird_win_types": ["self_draw"]}, "birds_not_in_play"),
        ("234m", {}, "birds_not_in_play"),
        ("99m", {}, "too_many_copies"),
        ("2m", {"removed_tiles": "2m"}, "tile_not_in_play"),
    ],
    ids=["not played", "not for this win", "too many", "a fifth copy", "not in the set"],
)
def test_impossible_birds(birds, rules, code):
    assert refusal(with_birds, DISCARDED, birds, **rules) == f"{code} /context/birds"


def test_the_liable_seat_pays_each_part_as_it_was_worked_out():
    answer = with_birds(
        f"{DRAWN} liable=north", "3m", "double", bird_hits="either", dealer_factor=2
    )
    assert by_kind(answer) == {"win": [0, 8, 0, -8], "birds": [0, 2, 0, -2]}


def test_a_seat_may_be_liable_for_anothers_discard():
    assert totals(scored("泉州", f"{DISCARDED} liable=west")) == [0, 1, -1, 0]


def test_neither_a_winner_nor_a_seat_that_has_left_is_liable():
    players = {"south": "123456m1112349p", "west": "223p1133557799s"}
    wins = win("south", "9p", "east"), win("west", "3p", liable="south")
    assert refusal(settled, "四川", players, *wins) == "impossible_order /wins/1/liable"
    assert refusal(scored, "泉州", f"{DRAWN} liable=south") == "impossible_win /context/liable"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (DISCARDED, ["1 × 1", "1 × 1 × 1"]),
        (f"{DISCARDED} liable=north", ["1 × 1", "1 × 1 × 1"]),
        (f"{DRAWN} liable=west", ["(2 + 2 + 2) × 1", "(1 + 1 + 1) × 1"]),
    ],
)
def test_the_formulas_show_the_hits_and_each_part_that_a_liable_seat_pays(line, expected):
    assert [payment.formula for payment in with_birds(line, "2m").payments] == expected

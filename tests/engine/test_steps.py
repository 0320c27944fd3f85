"""The words that a document has for money, each on a deal small enough to work out by hand."""

import pytest

from tests.hands import settled, totals

THREE_FAN = {"south": {"fan": 3}}
ON_WESTS_DISCARD = {"winners": ["south"], "win_type": "discard", "discarder": "west"}
DISCARDER = {"pattern": "discarder", "whose": "payer"}


def paid(**keys):
    document = {
        "format": 1,
        "tiles": "all",
        "fans": [{"pattern": "self_drawn", "value": 1}],
        **keys,
    }
    return settled(document, THREE_FAN, ON_WESTS_DISCARD)


@pytest.mark.parametrize(
    ("steps", "amount", "formula"),
    [
        ([{"times": 2, "if": "自摸"}, {"add": "fan"}], 4, "(1 + 3) × 1"),
        ([{"add": 2, "if": "自摸"}, {"add": "fan"}], 3, "3 × 1"),
        ([{"start": "fan"}, {"subtract": 3}, {"add": 1}], 1, "(3 − 3 + 1) × 1"),
        ([{"start": "fan"}, {"subtract": 5}, {"add": 1}], 1, "(max(3 − 5, 0) + 1) × 1"),
    ],
)
def test_a_formula_gives_its_amount(steps, amount, formula):
    (payment,) = paid(share=steps).payments
    assert (payment.amount, payment.formula) == (amount, formula)


def test_a_seat_pays_for_all_by_the_first_rule_that_fits_it():
    plain = {"if": DISCARDER}
    doubled = {"if": DISCARDER, "steps": [{"start": "total"}, {"times": 2}]}
    assert totals(paid(share="fan", pays_for_all=[doubled, plain])) == [0, 6, -6, 0]
    assert totals(paid(share="fan", pays_for_all=[plain, doubled])) == [0, 3, -3, 0]


def payer(**keys):
    return {"whose": "payer", **keys}


@pytest.mark.parametrize(
    ("steps", "amount", "formula"),
    [
        ([{"times": "fan"}, {"times": 2}], 6, "3 × 2"),
        ([{"double": "fan"}, {"add": 1}, {"add": 2}], 11, "(2^3 + 1 + 2)"),
        ([{"add": 1}, {"add": "fan"}, {"times": 2}, {"add": 1}], 9, "((1 + 3) × 2 + 1)"),
        ([{"start": 7}, {"start": "fan"}, {"add": 1}], 4, "(3 + 1)"),
        ([{"double": [{"add": "fan"}, {"subtract": 1}]}], 4, "2^(3 − 1)"),
        ([{"start": "fan"}, {"at_most": 2}, {"add": 1}], 3, "(min(3, 2) + 1)"),
        ([{"start": "fan"}, {"at_most": 3}], 3, "3"),
        ([{"start": "fan"}, {"at_most": "max_fan"}], 3, "3"),
        ([{"start": "fan"}, {"at_least": 5}], 5, "max(3, 5)"),
        ([{"start": "fan"}, {"at_least": 2}], 3, "3"),
        ([{"start": "fan"}, {"times": 1.5}, {"round_up": 2}], 6, "round_up(3 × 1.5, 2)"),
        ([{"start": "fan"}, {"round_up": 3}], 3, "3"),
        ([{"start": "fan", "table": [1, 2, 4, 7, 9]}], 7, "7"),
        ([{"start": "fan", "table": [1, 2]}], 2, "2"),
        ([{"start": "losers", "name": "家"}], 3, "家 3"),
        ([{"start": 1}, {"add": "birds_hit"}], 1, "(1 + 0)"),
    ],
)
def test_each_verb(steps, amount, formula):
    (payment,) = paid(share=steps).payments
    assert (payment.amount, payment.formula) == (amount, f"{formula} × 1")


@pytest.mark.parametrize(
    ("bounds", "holds"),
    [
        ({"at_least": 3}, True),
        ({"at_least": 4}, False),
        ({"at_most": 3}, True),
        ({"at_most": 2}, False),
        ({"at_least": "three"}, True),
        ({"at_least": 4, "at_most": "three"}, False),
        ({"at_most": "three"}, True),
    ],
)
def test_a_count_is_held_to_its_bounds(bounds, holds):
    steps = [{"start": 1}, {"add": 1, "if": {"count": "fan", **bounds}}]
    three = {"id": "three", "name": "三", "default": 3}
    assert paid(share=steps, amounts=[three]).totals["south"] == (2 if holds else 1)


def test_total_fan_has_no_cap():
    steps = [{"start": "total_fan"}, {"times": 10}, {"add": "fan"}]
    assert paid(share=steps, rules={"max_fan": 2}).totals["south"] == 32


HUA = {"tallies": [{"id": "hua", "name": "花"}], "format": 1, "tiles": "all", "fans": []}
EVERYONE_PAYS = {"shares": {"others": 1}}


def with_flowers(**counts):
    players = {seat: {"counts": {"hua": count}} for seat, count in counts.items()}
    return players | {"south": players["south"] | {"fan": 0}}


@pytest.mark.parametrize(
    ("whose", "east_west_north"),
    [
        ("winner", [4, 4, 4]),
        ("payer", [7, 3, 5]),
        ("either", [7, 4, 5]),
        ("both", [4, 3, 4]),
        ("discarder", [3, 3, 3]),
        ("dealer", [7, 7, 7]),
        ("all_losers", [3, 3, 3]),
        ("three_losers", [3, 3, 3]),
    ],
)
def test_whose_count_a_step_takes(whose, east_west_north):
    document = HUA | {"share": [{"add": "hua", "whose": whose}], "rules": EVERYONE_PAYS}
    answer = settled(document, with_flowers(east=7, south=4, west=3, north=5), ON_WESTS_DISCARD)
    assert [payment.amount for payment in answer.payments] == east_west_north


@pytest.mark.parametrize(
    ("whose", "win", "gain"),
    [
        ("everyone", ON_WESTS_DISCARD, 1 + 2),
        ("all_losers", ON_WESTS_DISCARD, 1 + 3),
        ("three_losers", ON_WESTS_DISCARD, 1),
        ("discarder", {"winners": ["south"], "win_type": "self_draw"}, 2 * 1),
    ],
)
def test_a_count_of_seats_that_are_not_there_is_nothing(whose, win, gain):
    steps = [{"start": 1}, {"add": "hua", "whose": whose}]
    document = HUA | {"share": steps, "rules": {"player_count": 3}}
    assert settled(document, with_flowers(east=7, south=2, west=3), win).totals["south"] == gain


@pytest.mark.parametrize(
    ("kind", "payments"),
    [
        ({}, [("west", 4, "win"), ("east", 2, "win"), ("north", 2, "win")]),
        ({"kind": "win"}, [("west", 4, "win"), ("east", 2, "win"), ("north", 2, "win")]),
        (
            {"kind": "other"},
            [("west", 3, "win"), ("east", 2, "other"), ("west", 2, "other"), ("north", 2, "other")],
        ),
    ],
)
def test_only_a_payment_of_the_wins_kind_is_capped_with_it(kind, payments):
    rule = {"on": "win", "steps": [{"start": 2}], **kind}
    answer = paid(share="fan", payments=[rule], rules={"max_payment": 4})
    assert sorted((p.payer, p.amount, p.kind) for p in answer.payments) == sorted(payments)


def test_a_loser_who_pays_by_a_rule_alone_pays_the_side_bet_too():
    document = {"format": 1, "tiles": "all", "fans": [], "share": "fan"}
    document["payments"] = [{"on": "win", "if": payer(pattern="dealer"), "steps": [{"start": 2}]}]
    answer = settled(document, {"south": {"fan": 3, "stake": 10}}, ON_WESTS_DISCARD)
    assert totals(answer) == [-12, 25, -13, 0]


def test_a_seat_that_owed_nothing_pays_for_all_from_nothing():
    rule = {"if": payer(pattern="dealer"), "steps": [{"start": "owed"}, {"add": "total"}]}
    assert totals(paid(share="fan", pays_for_all=[rule])) == [-3, 3, 0, 0]


@pytest.mark.parametrize(
    ("cap", "birds", "each"), [(3, "", 9), (4, "", 3), (6, "2m", 9), (7, "2m", 6)]
)
def test_all_three_at_the_cap_pay_more_and_birds_count_towards_it(cap, birds, each):
    rules = {"max_payment": cap, "all_at_max_payment": 9, "bird_effect": "double"}
    document = {"format": 1, "tiles": "all", "fans": [], "share": "fan"}
    win = {"winners": ["south"], "win_type": "self_draw", "birds": birds}
    answer = settled(document, THREE_FAN, win, rules=rules | {"bird_count": 1})
    assert totals(answer) == [-each, 3 * each, -each, -each]


def test_a_liable_seat_pays_for_two_losers_as_for_three():
    win = {"winners": ["south"], "win_type": "self_draw", "liable": "west"}
    document = {"format": 1, "tiles": "all", "fans": [], "share": "fan"}
    (payment,) = settled(document, THREE_FAN, win, rules={"player_count": 3}).payments
    assert (payment.payer, payment.amount, payment.formula) == ("west", 6, "(3 + 3) × 1")


def test_the_reading_that_pays_most_is_taken_though_it_has_fewer_fan():
    fans = [{"pattern": "碰碰胡", "value": 1}, {"pattern": "一般高", "value": 2}]
    hand = {"south": "111222333m555p5z +5z"}
    win = {**ON_WESTS_DISCARD, "winning_tile": "5z"}
    steps = [{"add": "fan"}, {"times": 5, "if": "碰碰胡"}]
    document = {"format": 1, "tiles": "all", "fans": fans}
    gains = [settled(document | {"share": s}, hand, win).totals["south"] for s in (steps, "fan")]
    assert gains == [5, 2]


def test_a_long_list_of_steps_is_worked_out_whole():
    rules = [{"on": "win", "if": DISCARDER, "steps": [{"add": "fan"}] * 15}] * 10
    assert totals(paid(share="fan", payments=rules)) == [0, 453, -453, 0]

"""Steps at their edges: what their formulas say, and which of two rules a payer falls under."""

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

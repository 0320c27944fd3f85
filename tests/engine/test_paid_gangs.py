"""A gang that was paid on the spot is left out, and handed back where the deal's end undoes it."""

import pytest

from tests.hands import by_kind, refusal, settled, win

READY = {"east": {"fan": 0}, "south": {"fan": 0}, "west": {"fan": 0}}


def gang(gang_type="an_gang", **fields):
    return {"melds": [{"type": gang_type, "tiles": "8s", "paid": True, **fields}]}


@pytest.mark.parametrize(
    ("north", "expected"),
    [
        (gang() | {"ready": False}, {"refund": [2, 2, 2, -6]}),
        (gang("ming_gang", discarder="west") | {"ready": False}, {"refund": [0, 0, 2, -2]}),
        (gang(paid=False) | {"ready": False}, {}),
        (gang() | {"fan": 1}, {}),
        (gang(paid=False) | {"fan": 1}, {"gang": [-2, -2, -2, 6]}),
    ],
)
def test_at_a_sichuan_draw(north, expected):
    paid = by_kind(settled("四川", READY | {"north": north}, wall_exhausted=True))
    paid.pop("not_ready", None)
    assert paid == expected


@pytest.mark.parametrize(
    ("region", "drawn", "expected"),
    [("红中", True, {"refund": [2, 2, 2, -6]}), ("红中", False, {}), ("双辽", True, {})],
)
def test_where_a_draw_cancels_gangs(region, drawn, expected):
    assert by_kind(settled(region, {"north": gang()}, wall_exhausted=drawn)) == expected


def test_a_gang_that_earns_nothing_cannot_have_been_paid():
    refused = refusal(settled, "四川", {"north": gang(skip_payment=True)})
    assert refused == "conflicting_fields /players/north/melds/0/paid"


def test_each_refund_names_its_gang_and_leaves_the_other_gangs_money_alone():
    players = READY | {
        "east": {"fan": 0, **gang("ming_gang", tiles="1s", discarder="south", paid=False)},
        "north": {"ready": False, **gang("ming_gang", discarder="west")},
    }
    payments = settled("四川", players, wall_exhausted=True).payments
    assert [(p.kind, p.payer, p.payee, p.amount, p.tile) for p in payments if p.tile] == [
        ("gang", "south", "east", 2, "1s"),
        ("refund", "north", "west", 2, "8s"),
    ]


def test_gangs_from_before_and_after_a_win_are_all_listed_as_cancelled():
    players = READY | {
        "west": {"ready": False, **gang(tiles="1s", paid=False)},
        "north": {"ready": False, **gang(after_wins=1, paid=False)},
    }
    answer = settled("四川", players, win("south", None), wall_exhausted=True)
    assert [payment.tile for payment in answer.cancelled] == ["1s"] * 3 + ["8s"] * 2

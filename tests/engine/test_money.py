import decimal
import json
from decimal import Decimal

import pytest

from tests.hands import refusal, scored, settled, totals, win

DRAWN = "123m456p234789s5z +5z self_draw"


@pytest.mark.parametrize(
    ("base", "written"),
    [
        (0.1, "[-0.3, 0.9, -0.3, -0.3]"),
        (Decimal("0.070"), "[-0.21, 0.63, -0.21, -0.21]"),
        (10.0, "[-30, 90, -30, -30]"),
        (999999.99, "[-2999999.97, 8999999.91, -2999999.97, -2999999.97]"),
    ],
)
def test_amounts_are_exact_whatever_precision_the_host_has_set(base, written):
    with decimal.localcontext(prec=2):
        assert json.dumps(totals(scored("quanzhou", DRAWN, base=base))) == written


def test_each_payment_says_what_it_is_for():
    answer = scored("quanzhou", "123m456p789s5z [ming_gang 2s west] +5z", base=0.5).to_dict()
    gang = {"payee": "south", "amount": 0.5, "kind": "gang", "formula": "1 × 0.5", "tile": "2s"}
    assert answer["payments"] == [
        *({"payer": seat, **gang} for seat in ("east", "west", "north")),
        {"payer": "east", "payee": "south", "amount": 0.5, "kind": "win", "formula": "1 × 0.5"},
    ]
    assert answer["totals_by_kind"] == {
        "gang": {"east": -0.5, "south": 1.5, "west": -0.5, "north": -0.5},
        "win": {"east": -0.5, "south": 0.5, "west": 0, "north": 0},
    }


@pytest.mark.parametrize(
    ("meld", "rules", "expected"),
    [
        ({"type": "ming_gang"}, {}, [3, -1, -1, -1]),
        ({"type": "補槓"}, {}, [3, -1, -1, -1]),
        ({"type": "an_gang"}, {"max_fan": 1}, [6, -2, -2, -2]),
        ({"type": "an_gang"}, {"gang_money": {"ming_gang": 5}}, [6, -2, -2, -2]),
        ({"type": "an_gang"}, {"gang_money": {"an_gang": 0}}, [0, 0, 0, 0]),
        ({"type": "an_gang", "skip_payment": True}, {}, [0, 0, 0, 0]),
        ({"type": "ming_gang", "discarder": "W"}, {"gang_discarder_pays": True}, [1, 0, -1, 0]),
        ({"type": "bu_gang", "discarder": "W"}, {"gang_discarder_pays": True}, [3, -1, -1, -1]),
        ({"type": "ming_gang", "skip_payment": True}, {"gang_discarder_pays": True}, [0, 0, 0, 0]),
    ],
)
def test_gang_money_so_far(meld, rules, expected):
    answer = settled("quanzhou", {"east": {"melds": [{"tiles": "1m", **meld}]}}, rules=rules)
    assert (totals(answer), answer.next_dealer) == (expected, None)


def test_a_gang_that_its_discarder_pays_must_name_them():
    refused = refusal(settled, "sichuan", {"east": "- [ming_gang 1m]"})
    assert refused == "missing_field /players/east/melds/0/discarder"


def test_a_false_claim_still_collects_its_gangs():
    answer = scored("quanzhou", "124m456p789s5z [an_gang 2s] +5z")
    assert (answer.decomposition, answer.fans, totals(answer)) == (None, (), [-2, 6, -2, -2])


@pytest.mark.parametrize(("context", "value"), [("", 44), ("self_draw", 42), ("", 1000)])
def test_no_payment_or_total_passes_what_json_readers_keep(context, value):
    line = f"1122m3344556p77p +6p {context}"
    rules = {"max_fan": 0, "fan_values": {"七对": value}}
    assert refusal(scored, "sichuan", line, rules=rules) == "amount_too_large /rules"


def test_an_amount_just_under_the_limit_is_paid():
    rules = {"max_fan": 0, "fan_values": {"七对": 43}}
    assert scored("sichuan", "1122m3344556p77p +6p", rules=rules).totals["south"] == 2**43


def test_the_limit_itself_is_paid_and_nothing_above_it():
    def paid(dealer_factor):
        rules = {"shares": {"discarder": 1000}, "dealer_factor": dealer_factor}
        how = win("south", None, "east")
        return totals(settled("泉州", {"south": {"fan": 1000}}, how, rules=rules, base=1_000_000))

    assert paid(10) == [-(10**13), 10**13, 0, 0]
    assert refusal(paid, 11) == "amount_too_large /rules"


def test_the_base_is_at_most_a_million():
    assert scored("quanzhou", DRAWN, base=1_000_000).totals["south"] == 9_000_000
    assert refusal(scored, "quanzhou", DRAWN, base=1_000_000.01) == "out_of_range /base"


def test_a_gang_written_as_text_is_pointed_at_whole():
    refused = refusal(settled, "sichuan", {"east": {"melds": ["明杠1万"]}})
    assert refused == "missing_field /players/east/melds/0"

"""What the guides to one's own table claim, beyond the examples that test_docs.py runs."""

import tomllib

import pytest

from scoring import Context, describe_region, load_region, score
from tests.project.test_docs import blocks

GUIDES = ("your-own-table.md", "money.md")
WEST_DISCARDS = Context(seat="south", win_type="discard", discarder="west")


def documents(page):
    return [tomllib.loads(block) for block in blocks(page, "toml")]


SHOWN = {each.get("id"): each for guide in GUIDES for each in documents(f"docs/{guide}")}


def totals(document, hand, context=WEST_DISCARDS, **request):
    return score(region=document, hand=hand, context=context, **request).to_dict()["totals"]


@pytest.mark.parametrize("guide", GUIDES)
def test_both_languages_show_the_same_documents(guide):
    assert documents(f"docs/zh/{guide}") == documents(f"docs/{guide}")


def test_only_the_example_of_a_warning_has_one():
    described = {key: describe_region(load_region(each)) for key, each in SHOWN.items()}
    assert [key for key, each in described.items() if each["warnings"]] == ["kaimen"]


@pytest.mark.parametrize(
    ("rules", "last_steps", "paid"),
    [({"max_fan": 20}, [], 46), ({}, [{"at_most": 20}], 40), ({"max_payment": 20}, [], 20)],
)
def test_the_three_caps(rules, last_steps, paid):
    table = SHOWN["cap20"] | {"share": [{"start": "di"}, {"add": "fan"}, *last_steps]}
    hand = "[123m]2345677899m +9m"
    assert totals(table, hand, rules={"max_payment": 0, **rules})["west"] == -paid


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("doubling", [{"double": "fan"}]),
        ("di_plus_fan", [{"start": "di"}, {"add": "fan"}]),
        ("table", [{"start": "fan", "table": "points"}]),
    ],
)
def test_a_named_share_pays_as_its_steps(name, steps):
    table = SHOWN["di3"] | {"rules": {"points": [1, 2, 3, 5, 8, 13]} if name == "table" else {}}
    hand = "[999m]222p555s777s8s +8s"
    assert totals(table | {"share": name}, hand) == totals(table | {"share": steps}, hand)


@pytest.mark.parametrize(("share", "paid"), [(9, 0), (10, 10), (29, 20), (30, 30)])
def test_rounding_down_to_tens(share, paid):
    table = SHOWN["di3"] | {"share": [{"start": share}, {"subtract": 9}, {"round_up": 10}]}
    assert totals(table, "[999m]222p555s777s8s +8s")["west"] == -paid


def test_a_dealer_is_paid_for_each_payers_own_raise():
    dealer_draws = Context(seat="east", win_type="self_draw", turned_up="1z")
    others = {"south": {"counts": {"la": 2}}, "west": {"counts": {"la": 1}}, "north": {}}
    paid = totals(SHOWN["hunr"], "12346789m234p55s +5m", dealer_draws, others=others)
    assert paid == {"east": 196, "south": -112, "west": -56, "north": -28}


def test_a_discarder_who_declared_does_not_pay_for_all():
    others = {"west": {"declared_ready": True}}
    paid = totals(SHOWN["baopei"], "123m456p234789s5z +5z", others=others)
    assert paid == {"east": -2, "south": 6, "west": -2, "north": -2}

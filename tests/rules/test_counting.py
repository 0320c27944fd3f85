"""The count of fans against its plain definition, whatever their order in the document."""

from random import Random

import pytest

from scoring import InputError, load_region
from tests.hands import points, scored

GREEN = "22233444666s88s +3s self_draw"
# Whole-hand patterns, and how many times that hand shows each.
SHOWN = {
    **dict.fromkeys(("self_drawn", "concealed_hand", "all_green", "full_flush", "any_win"), 1),
    **dict.fromkeys(("all_simples", "no_honors", "no_melds", "lacks_a_suit"), 1),
    **dict.fromkeys(("half_flush", "open_hand"), 0),
}


def table(fans):
    return {"format": 1, "tiles": ["suits", "honors"], "share": "fan", "fans": fans}


def three(drawn, others):
    return table(
        [
            {"pattern": "self_drawn", "value": 1, "hides": ["绿一色"], **drawn},
            {"pattern": "concealed_hand", "value": 6, **others},
            {"pattern": "all_green", "value": 88, **others},
        ]
    )


@pytest.mark.parametrize(
    ("region", "expected"),
    [
        (three({}, {"alone": True}), {"门清": 6}),
        (three({"best_of": "one"}, {"best_of": "one"}), {"门清": 6}),
        (three({}, {}), {"门清": 6, "自摸": 1}),
    ],
)
def test_a_fan_that_hides_another_does_not_escape_a_higher_one(region, expected):
    assert points(scored(region, GREEN)) == expected


def test_a_fan_that_loses_to_a_higher_one_hides_nothing():
    fans = [
        {"pattern": "all_green", "value": 8, "best_of": "one"},
        {"pattern": "full_flush", "value": 4, "best_of": "one", "hides": ["自摸"]},
        {"pattern": "self_drawn", "value": 1},
    ]
    assert points(scored(table(fans), GREEN)) == {"绿一色": 8, "自摸": 1}


@pytest.mark.parametrize(
    ("hides", "way", "expected"),
    [
        (["平胡"], "", {"无番和": 8}),
        (["平胡"], "self_draw", {"平胡": 1, "自摸": 2}),
        (["平胡", "自摸"], "self_draw", {"无番和": 8}),
        (["自摸"], "", {"平胡": 1}),
    ],
)
def test_a_hand_of_no_other_fan_may_have_those_that_it_hides(hides, way, expected):
    fans = [
        {"pattern": "no_other_fan", "value": 8, "hides": hides},
        {"pattern": "any_win", "value": 1},
        {"pattern": "self_drawn", "value": 2},
    ]
    assert points(scored(table(fans), f"123m456p234789s5z +5z {way}")) == expected


def by_definition(fans):
    """The total of these fans, all of which the hand shows."""

    def counts(fan):
        return not any(fan["id"] in other["hides"] and counts(other) for other in fans)

    def rank(fan):
        return fan["alone"], fan["value"]

    def excludes(one, other):
        if other is one or other["id"] in one["adds_to"]:
            return False
        if rank(other) >= rank(one) and one["id"] in other["adds_to"]:
            return False
        return one["alone"] or (one["best_of"] is not None and one["best_of"] == other["best_of"])

    kept = [fan for fan in fans if counts(fan)]
    rivals = [fan for fan in kept if any(excludes(fan, other) for other in kept)]
    if not rivals:
        return sum(fan["value"] * (1 + fan["counts_extra"]) for fan in kept)
    return max(
        by_definition([fan for fan in fans if not excludes(winner, fan)])
        for winner in rivals
        if rank(winner) == max(map(rank, rivals))
    )


def random_fans(rng):
    ids = [f"f{number}" for number in range(rng.randint(2, 7))]
    fans = []
    for number, pattern in enumerate(rng.sample(sorted(SHOWN), len(ids))):
        alone = rng.random() < 0.25
        fans.append(
            {
                "pattern": pattern,
                "id": ids[number],
                "name": ids[number],
                "value": rng.choice((1, 2, 2, 6)),
                "counts_extra": rng.choice((0, 0, 1)),
                "hides": [key for key in ids[:number] if rng.random() < 0.25],
                "best_of": rng.choice((None, None, "one", "two")),
                "alone": alone,
                "adds_to": [key for key in ids if alone and rng.random() < 0.3],
            }
        )
    labels = [fan["best_of"] for fan in fans]
    return [fan | {"best_of": None} if labels.count(fan["best_of"]) < 2 else fan for fan in fans]


def test_random_documents_count_as_defined_in_any_order():
    rng = Random(0)
    for _ in range(250):
        fans = random_fans(rng)
        expected = by_definition([fan for fan in fans if SHOWN[fan["pattern"]]])
        for _ in range(2):
            rng.shuffle(fans)
            assert scored(table(fans), GREEN).total_fan == expected, fans


JOINING = ("pure_straight", "short_straight", "two_terminal_sequences", "two_identical_sequences")


@pytest.mark.parametrize("hand", ["11223345678m55p +9m", "12345678m123p55s +9m"])
def test_fans_that_join_sets_count_alike_in_any_order(hand):
    rng = Random(1)
    for _ in range(40):
        fans = [
            {"pattern": name, "id": name, "value": rng.choice((1, 1, 2, 8)), "hides": []}
            for name in (*JOINING, "mixed_double_sequence", "no_honors", "no_other_fan")
        ]
        one, other = rng.sample(fans, 2)
        one["hides"].append(other["id"])
        totals = set()
        for _ in range(4):
            rng.shuffle(fans)
            totals.add(scored(load_region(table(fans)), hand).total_fan)
        assert len(totals) == 1, fans


def test_ties_past_any_table_are_refused_and_not_searched():
    fans = [
        {
            "pattern": "only_tiles",
            "tiles": ["suits", f"{n // 9 + 1}z"],
            "with": ["any_win"] * (n % 9),
        }
        | {"name": f"f{n}", "value": 1, "best_of": f"label{n // 2}"}
        for n in range(60)
    ]
    with pytest.raises(InputError, match="too long"):
        scored(table(fans), GREEN)

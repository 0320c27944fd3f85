"""The wild search against one that merges nothing. docs/wild-search.md explains both."""

from copy import copy
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from scoring import InputError, effort, load_region, score
from scoring.engine import ranking, readings
from scoring.rules.facts import Facts
from scoring.rules.matching import NOTHING
from scoring.rules.search_plan import SearchPlanner
from tests.rules import aimed_hands, unpruned
from tests.rules.tables import LIBRARY, part, random_table, sets_in, table, with_wilds
from tools.one_line import request

DRAWN_HANDS = 14  # for each pattern
BY_ID = {pattern["id"]: pattern for pattern in LIBRARY}

# Each pattern with its example's parameters, and with any others that change what it depends on.
PARAMETERS = {name: {} for name in BY_ID} | {
    "each_triplet natural": {"natural": True},
    "each_triplet tiles": {"tiles": "terminals"},
    "each_open_triplet natural": {"natural": True},
    "each_concealed_triplet natural": {"natural": True},
    "edge_wait tiles": {"tiles": "7s"},
    "two_sided_wait tiles": {"tiles": "1m"},
    "single_wait tiles": {"tiles": "dragons"},
    "fourth_in_hand any_winning_tile": {"any_winning_tile": True},
}
# To these a wild tile is wild even where it reads as itself.
ALWAYS_WILD = {"each_wild_in_the_pair", "each_wild_that_waited"}
ALWAYS_WILD |= {name for name in PARAMETERS if name.endswith(" natural")}

DEALT = "seat=east self_draw first_turn"
# Hands that show a blinding which the drawn ones miss.
HARD_HANDS = {
    "nine_gates": [f"111234568999m7p +6m jin=7p {DEALT}"],
    "little_four_winds": ["188p4z [111z] [222z] [333z] +4z jin=8p"],
    "round_wind_triplet": ["45666p66s222z [789m] +6p jin=2z"],
    "each_dragon_triplet": ["345m2567p222666z +2p jin=2z"],
    "five_concealed_triplets": ["222555m333888p4666s +4s jin=4s"],
    "two_concealed_triplets": ["333m555p1115577s +7s jin=1s"],
    "each_open_triplet": ["11123m456p789s55z +1m", "456p789s1155z [123m] +1z jin=1z"],
    "each_pair": ["1122m3344p5566s1z +1z jin=1z"],
    "pure_straight": [f"123456{suit}1155666z +1z jin=1z" for suit in "mps"],
    "two_terminal_sequences": [f"123{suit}1155666777z +1z jin=1z" for suit in "mps"],
    "sole_wait": ["2344m456p789s [an_gang 1m] +4m"],
    "only_winning_tile": [
        "23m456p789s55z [an_gang 1m] +1z jin=1z",
        "889m1z [999m] [678m] [678m] +1z jin=1z",
    ],
    "winning_tile": ["44m2489s5z [123m] [456p] +4m jin=4m"],
    "waits_on": [f"123m556p23478s55z +4p jin=5p {DEALT}"],
    "sole_edge_wait": ["1233m456p789s111z +3m"],
    "sole_closed_wait": ["4556m456p789s111z +5m"],
    "sole_single_wait": ["4556m456p789s111z +5m"],
    "each_real_four_in_seven_pairs": ["1122m3344p55s111z +1z jin=1z"],
    "waits_on_anything": [f"123m4p23479s4455z +8s jin=4z {DEALT}"],
    "each_triplet natural": ["111m23789s55777z +4s jin=7z"],
    "each_open_triplet natural": ["111m4556p788s [234s] +5p jin=8s"],
    "edge_wait tiles": ["123m456p234s1155z +1z jin=1z"],
    "single_wait tiles": ["12377m234789s55z +7m jin=7m"],
}

# No blinding of these can change an answer. They declare nothing themselves: `where` derives a
# dependency from their traits, and it is not worth teaching it these exceptions.
CANNOT_BE_BLINDED = {
    # A gang is a meld, so it is the same in every split.
    *("each_gang", "each_open_gang", "each_concealed_gang", "open_and_concealed_gangs"),
    *("all_melded_openly", "melded_hand"),
    # The search merges no splits of this shape.
    "greater_honors_and_knitted",
}


def earned(test, facts):
    """An entry for each time that the pattern is earned, with its sets if `hides` reads those."""
    found = test.matches(facts)
    if isinstance(found, int):
        return ((),) * found
    if test.role in ("points", "reaches"):
        return ((),) * len(found)
    return tuple(sorted(tuple(sorted(facts.groups[at].tiles for at in sets)) for sets in found))


def found_by_the_search(rules, test, claim):
    """What each reading earns. The best is not enough, since `without` looks for the worst."""
    hands = ranking._each_reading(rules, claim, readings.shaped_readings, False)
    return {earned(test, facts) for facts in hands if facts.reading.form != "any"}


def found_unpruned(rules, test, claim, own_faces):
    return {
        earned(test, Facts(variant, reading))
        for variant in unpruned.with_each_tile_last(claim)
        for reading in unpruned.every_reading(rules, variant, own_faces)
    }


def table_of(name):
    pattern = BY_ID[name.split()[0]]
    fans = [{**part(pattern), **PARAMETERS[name], "value": 1}]
    if pattern["id"] == "no_shape":
        fans.append({"pattern": "two_five_eight", "value": 1, "any_shape": True})
    sets = sets_in(pattern)
    return load_region(table(fans) if sets == 4 else table(fans, sets=sets, shapes=["standard"]))


@cache
def aimed_at(name, seed=0, hands=DRAWN_HANDS):
    """A table of this pattern alone, its test, and some claims, each with what it can earn."""
    region, rng = table_of(name), Random(f"{name} {seed}")
    rules, example = aimed_hands.read(region, BY_ID[name.split()[0]]["example"])
    test = rules.fans[0].test
    if name == "no_shape":  # its example has no groups to start from
        example = aimed_hands.read(region, BY_ID["two_five_eight"]["example"])[1]
    best = max(
        unpruned.every_reading(rules, example, own_faces=False),
        key=lambda reading: len(earned(test, Facts(example, reading))),
    )
    claims = [aimed_hands.read(region, request(line))[1] for line in HARD_HANDS.get(name, ())]
    claims += [aimed_hands.near(rng, example, best) for _ in range(hands)]
    own_faces = name not in ALWAYS_WILD
    return rules, test, [(claim, found_unpruned(rules, test, claim, own_faces)) for claim in claims]


def misread(rules, test, cases):
    return [
        aimed_hands.written(claim)
        for claim, expected in cases
        if found_by_the_search(rules, test, claim) != expected
    ]


@pytest.mark.parametrize("name", PARAMETERS)
def test_the_search_keeps_every_reading_that_a_pattern_can_tell_apart(name):
    assert misread(*aimed_at(name)) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", PARAMETERS)
def test_so_it_does_on_many_more_hands(name):
    assert misread(*aimed_at.__wrapped__(name, seed=1, hands=100)) == []


def reductions(dep, is_exact):
    """`is_exact` says that the test names its groups, which tells their traits too."""
    cleared = [name for name in dep._fields if name not in ("least", "needs", "bars")]
    if is_exact:
        cleared.remove("any_of")
    if dep.wait:  # which tells the last tile too
        cleared.remove("last_tile")
    for name in cleared:
        if getattr(dep, name):
            yield name, dep._replace(**{name: getattr(NOTHING, name)})
    if dep.least:
        tiles, count = dep.least
        yield "least", dep._replace(least=(tiles, count + 1))


def blindings(dependencies):
    """All that a test declares taken away, and then each part of it."""
    if dependencies:
        yield "all", ()
    is_exact = any(dep.which or dep.exactly or dep.natural for dep in dependencies)
    for at, dep in enumerate(dependencies):
        for name, less in reductions(dep, is_exact):
            label = f"{name} {at}" if len(dependencies) > 1 else name
            yield label, (*dependencies[:at], less, *dependencies[at + 1 :])


def blinded(rules, test, dependencies):
    rules = copy(rules)
    rules.planner = SearchPlanner([replace(test, dependencies=dependencies)], rules.playable)
    return rules


@pytest.mark.slow
@pytest.mark.parametrize("name", PARAMETERS)
def test_the_quick_test_fails_for_a_pattern_that_is_blinded(name):
    rules, test, cases = aimed_at(name)
    unnoticed = {
        label
        for label, dependencies in blindings(test.dependencies)
        if not misread(blinded(rules, test, dependencies), test, cases)
    }
    harmless = {"all", "any_of"} if name in CANNOT_BE_BLINDED else set()
    assert unnoticed == harmless, "add a hand to HARD_HANDS, or declare less"


def test_the_worked_hand_of_the_docs_keeps_seven_splits():
    fans = [{"pattern": name, "value": 1} for name in ("half_flush", "each_dragon_triplet")]
    sent = request("12399m11z [456m] [789m] +1z self_draw jin=1z")
    rules, claim = aimed_hands.read(table(fans), sent)
    every = unpruned.every_reading(rules, claim, own_faces=False)
    assert len({tuple((g.tiles, g.wild_at) for g in each.groups) for each in every}) == 106
    assert len(readings.shaped_readings(rules, claim)) == 7


def outcome(sent):
    try:
        result = score(**sent)
    except InputError as error:
        return error.code
    return result.reason and result.reason.code, result.total_fan


def read_unpruned(rules, claim):
    """Playing a wild tile as itself is a rule of the table, which the aimed hands have checked."""
    return unpruned.as_held(rules, rules.planner.own_faces_matter, claim)


def compare(seed, most_wilds, monkeypatch, stars):
    """Patterns together, with random values, conditions, exclusions and requirements."""
    rng = Random(seed)
    monkeypatch.setattr(effort.Allowance, "__enter__", lambda self: None)
    monkeypatch.setattr(effort.Allowance, "__exit__", lambda *_: None)
    each_last = ranking._with_each_tile_last
    scored = 0
    for star in stars:
        document, region = random_table(rng, star)
        sent = with_wilds(rng, star["example"], most_wilds)
        found = outcome({**sent, "region": region})
        with monkeypatch.context() as patched:
            patched.setattr(readings, "readings_as_held", read_unpruned)
            patched.setattr(ranking, "_with_each_tile_last", lambda r, c, _: each_last(r, c, True))
            assert found == outcome({**sent, "region": region}), (document, sent)
        scored += isinstance(found, tuple) and found[1] > 0
    assert scored > len(stars) / 2


def test_pruning_changes_no_total(monkeypatch):
    compare(0, 3, monkeypatch, LIBRARY[::3])


@pytest.mark.slow
@pytest.mark.parametrize(
    "star", ["pure_straight", "nine_gates", "holds_nine_gates", "each_four_in_seven_pairs"]
)
def test_nor_for_a_pattern_with_a_search_of_its_own(star, monkeypatch):
    compare(0, 3, monkeypatch, [BY_ID[star]] * 40)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 9))
def test_nor_with_four_wild_tiles(seed, monkeypatch):
    compare(seed, 4, monkeypatch, LIBRARY)

"""A fan as a document declares it, and as one table counts it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from math import prod
from typing import Any, Literal, NamedTuple, TypeAlias

from ..records import record
from ..schema.objects import Values
from ..text import Text
from .matching import Indexes, Test, first_of, narrowed, so_often
from .pattern import Pattern
from .pieces import Picked

MAIN_TALLY = "fan"
AT_LEAST = "at_least"  # beside any pattern: it must be found so many times, and then counts once

# Whose hand a fan or a condition looks at, in one payment.
Whose = Literal[
    "winner",  # or whoever else is paid
    "payer",
    "either",
    "both",
    "discarder",
    "dealer",
    "all_losers",
    "three_losers",
    "everyone",
]


@dataclass(frozen=True)
class Alternative:
    """A pattern, with some others and without some. Each entry of an `or` is one more."""

    main: Picked[Test]
    also: tuple[Picked[Test], ...] = ()
    never: tuple[Picked[Test], ...] = ()
    when: Values = field(default_factory=dict)  # the house rules that it is played under
    extra: int = 0  # it counts so many more times than it is found
    when_in_words: Mapping[str, Text] = field(default_factory=dict)

    @cached_property
    def patterns(self) -> list[Pattern]:
        pieces = [picked.piece for picked in (self.main, *self.also, *self.never)]
        return [piece for piece in pieces if isinstance(piece, Pattern)]

    def applies(self, house_rules: Values) -> bool:
        return all(house_rules.get(key) == value for key, value in self.when.items())

    def test(self, house_rules: Values) -> Test:
        return self._fixed or self._made(house_rules)

    @cached_property
    def _fixed(self) -> Test | None:
        """Most tests are the same under any house rules, and are made once."""
        return None if any(pattern.options for pattern in self.patterns) else self._made({})

    def _made(self, house_rules: Values) -> Test:
        main = _test_of_part(self.main, house_rules)
        if not (self.also or self.never or self.extra):
            return main
        also, never = (
            [_test_of_part(each, house_rules) for each in part] for part in (self.also, self.never)
        )
        return narrowed(main, also, never, self.extra)


def _test_of_part(part: Picked[Test], house_rules: Values) -> Test:
    test = part.made(house_rules)
    return so_often(test, part.parameters[AT_LEAST]) if AT_LEAST in part.parameters else test


Alternatives: TypeAlias = tuple[Alternative, ...]


def tests_of(alternatives: Alternatives, house_rules: Values) -> list[Test]:
    return [alt.test(house_rules) for alt in alternatives if alt.applies(house_rules)]


def test_of(alternatives: Alternatives, house_rules: Values) -> Test:
    return first_of(tests_of(alternatives, house_rules))


@dataclass(frozen=True, eq=False)
class FanEntry:
    id: str
    name: Text
    about: Text
    alternatives: Alternatives
    value: int
    hides: frozenset[str] = frozenset()
    best_of: str | None = None  # of the fans with this label, only the highest counts
    limit: bool = False  # it is worth the cap, where there is one
    alone: bool = False  # no other fan counts beside it,
    adds_to: frozenset[str] = frozenset()  # but these
    toward_minimum: bool = True
    any_pair: bool = False  # it frees a hand from `pair_ranks`
    any_shape: bool = False  # it is a win without a shape
    tally: str = MAIN_TALLY
    whose: Whose = "winner"
    losers: bool = False  # a seat that has not won counts it in its own tally too
    losers_were_named: bool = False  # the document says so, one way or the other


class Fan:
    """A fan under one table's house rules."""

    __slots__ = (
        *("bit", "bonus", "entry", "excluding", "find", "hiding", "label", "rank", "role"),
        *("test", "tests", "value"),
    )

    def __init__(self, entry: FanEntry, value: int, *tests: Test) -> None:
        self.entry, self.value, self.tests = entry, value, tests
        self.test = test = first_of(tests)
        self.label = entry.id, entry.name.zh, entry.name.en
        self.bonus = 0 if entry.toward_minimum else value
        self.find, self.role = test.find, test.role
        self.rank = entry.alone, value  # where fans exclude each other, the highest counts
        # Set by `in_counting_order`: its own bit, and those of the fans that it rules out.
        self.bit = self.hiding = self.excluding = 0

    def excludes(self, other: "Fan") -> bool:
        """Whatever sets the two are earned by."""
        mine, theirs = self.entry, other.entry
        if self.role == "fallback" and theirs.id in mine.hides:  # it is walked last, so cannot hide
            return True
        if other is self or theirs.id in mine.adds_to:
            return False
        if other.rank >= self.rank and mine.id in theirs.adds_to:
            return False
        return mine.alone or (mine.best_of is not None and mine.best_of == theirs.best_of)


Match: TypeAlias = tuple[Fan, int, Indexes]  # with its value and its groups


@record
class Counted:
    """The fans of one tally that a hand scores."""

    kept: list[Match]
    hidden: list[tuple[Fan, Fan]]  # a fan and its rival, for those that were looked at
    total: int
    bonus: int = 0  # the part of the total that does not count towards the minimum
    preference: int = 0  # of two readings worth the same, the higher is taken


class Tally(NamedTuple):
    """A named sum of fans, such as 番 or 花. One with no fans is a number that a seat states."""

    id: str
    name: Text
    about: Text
    multiplies: bool = False  # its fans multiply each other, and with none it is 1

    def total(self, counted: Counted) -> int:
        return prod([value for _, value, _ in counted.kept]) if self.multiplies else counted.total

    def joined(self, one: int, other: int) -> int:
        return one * other if self.multiplies else one + other

    def worth(self, value: int, count: int) -> int:
        return int(value**count) if self.multiplies else value * count


# Two sets that could join in several ways of one value are tried in the national table's order.
_JOINING_ORDER = (
    *("four_identical_sequences", "four_shifted_triplets", "four_shifted_sequences"),
    *("three_identical_sequences", "three_shifted_triplets", "pure_straight"),
    *("three_shifted_sequences", "triple_triplet", "mixed_straight", "mixed_triple_sequence"),
    *("mixed_shifted_triplets", "mixed_shifted_sequences", "double_triplet"),
    *("two_identical_sequences", "mixed_double_sequence", "short_straight"),
    *("two_terminal_sequences", "run"),
)


def in_counting_order(fans: Sequence[Fan]) -> list[Fan]:
    """The document's order, as far as that can change no score.

    Each fan comes after those that hide it. Those that combine sets come highest first, by the
    document's own values, since the first to join two sets uses them up.
    """

    def joining_order(fan: Fan) -> tuple[Any, ...]:
        pattern = fan.entry.alternatives[0].main.piece.id
        place = _JOINING_ORDER.index(pattern) if pattern in _JOINING_ORDER else len(_JOINING_ORDER)
        return -fan.entry.value, place, fan.entry.name.zh

    def usual_order(fan: Fan) -> tuple[Any, ...]:
        if fan.role == "fallback":
            return True, fan.entry.toward_minimum, -fan.value, fan.entry.name.zh
        competes = fan.entry.alone or fan.entry.best_of is not None
        return False, not fan.entry.alone, not competes, -fan.value if competes else 0

    by_id = {fan.entry.id: fan for fan in fans}
    hides = {
        fan: [by_id[key] for key in fan.entry.hides & by_id.keys()]
        for fan in fans
        if fan.role != "fallback"
    }
    earlier: dict[Fan, list[Fan]] = {fan: [] for fan in fans}
    for hider in hides:
        for fan in hides[hider]:
            earlier[fan].append(hider)
    by_name = {fan: sorted(earlier[fan], key=joining_order) for fan in fans}
    combining = sorted((fan for fan in fans if fan.role == "combines"), key=joining_order)
    joins = [fan for fan in _each_after(by_name, combining) if fan.role == "combines"]
    for before, after in pairwise(joins):
        earlier[after].insert(0, before)

    ordered = list(_each_after(earlier, sorted(fans, key=usual_order)))
    for number, fan in enumerate(ordered):
        fan.bit = 1 << number
    for fan in ordered:
        fan.hiding = sum(hidden.bit for hidden in hides.get(fan, ()))
        if fan.entry.alone or fan.entry.best_of or fan.role == "fallback":
            fan.excluding = sum(other.bit for other in ordered if fan.excludes(other))
    return ordered


def _each_after(earlier: dict[Fan, list[Fan]], fans: Iterable[Fan]) -> Iterator[Fan]:
    """These fans in order, but each after its `earlier` ones, which are taken out as they come."""
    for fan in fans:
        if (before := earlier.pop(fan, None)) is not None:
            yield from _each_after(earlier, before)
            yield fan

"""A fan as a document declares it, and as one table counts it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

from ..schema.objects import Values
from ..text import Text
from .matching import NEVER, Test, first_of, narrowed
from .patterns.pattern import Pattern
from .pieces import Picked


@dataclass(frozen=True)
class Way:
    """One way to earn a fan: a pattern, with some others and without some."""

    main: Picked[Test]
    also: tuple[Picked[Test], ...] = ()
    never: tuple[Picked[Test], ...] = ()
    when: Values = field(default_factory=dict)  # the house rules that it is played under
    extra: int = 0  # it counts so many more times than it is found
    when_in_words: Mapping[str, Text] = field(default_factory=dict)

    @property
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
        main = self.main.made(house_rules)
        if not (self.also or self.never or self.extra):
            return main
        also, never = (
            [each.made(house_rules) for each in part] for part in (self.also, self.never)
        )
        return narrowed(main, also, never, self.extra)


Ways: TypeAlias = tuple[Way, ...]


def test_of(ways: Ways, house_rules: Values) -> Test:
    return first_of([way.test(house_rules) for way in ways if way.applies(house_rules)])


@dataclass(frozen=True, eq=False)
class FanEntry:
    id: str
    name: Text
    about: Text
    ways: Ways
    value: int
    hides: frozenset[str] = frozenset()
    best_of: str | None = None  # of the fans with this label, only the highest counts
    limit: bool = False  # it is worth the cap, where there is one
    alone: bool = False  # no other fan counts beside it,
    adds_to: frozenset[str] = frozenset()  # but these
    toward_minimum: bool = True
    any_pair: bool = False  # it frees a hand from `pair_ranks`
    any_shape: bool = False  # it is a win without a shape


class Fan:
    """A fan under one table's house rules."""

    __slots__ = ("bit", "bonus", "entry", "find", "hiding", "label", "role", "test", "value")

    def __init__(self, entry: FanEntry, value: int, test: Test = NEVER) -> None:
        self.entry, self.value, self.test = entry, value, test
        self.label = entry.id, entry.name.zh, entry.name.en
        self.bonus = 0 if entry.toward_minimum else value
        self.find, self.role = test.find, test.role
        self.bit = self.hiding = 0  # set by `in_counting_order`, so that most checks are one AND

    def excludes(self, other: "Fan") -> bool:
        """Whatever sets the two are earned by."""
        entry = self.entry
        if entry.alone:
            return other is not self and other.entry.id not in entry.adds_to
        return other is not self and bool(entry.best_of) and entry.best_of == other.entry.best_of


def in_counting_order(fans: Sequence[Fan]) -> list[Fan]:
    """The document's order, but with each fan after all that could rule it out."""

    def rank(fan: Fan) -> tuple[Any, ...]:
        competes = fan.entry.alone or fan.entry.best_of is not None
        return fan.role == "fallback", not fan.entry.alone, not competes, -fan.value * competes

    by_id = {fan.entry.id: fan for fan in fans}
    hiders: dict[Fan, list[Fan]] = {fan: [] for fan in fans}
    for fan in fans:
        for key in fan.entry.hides & by_id.keys():
            hiders[by_id[key]].append(fan)

    def with_its_hiders(fan: Fan) -> Iterator[Fan]:
        if (earlier := hiders.pop(fan, None)) is not None:
            for hider in earlier:
                yield from with_its_hiders(hider)
            yield fan

    ordered = [each for fan in sorted(fans, key=rank) for each in with_its_hiders(fan)]
    for number, fan in enumerate(ordered):
        fan.bit = 1 << number
    for fan in ordered:
        hides = sum(by_id[key].bit for key in fan.entry.hides & by_id.keys())
        competes = fan.entry.alone or fan.entry.best_of
        fan.hiding = hides | sum(o.bit for o in (ordered if competes else ()) if fan.excludes(o))
    return ordered

"""What a document says about money: conditions, steps and payment rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from ...text import Text
from ..fans import Alternatives, Whose

Number: TypeAlias = int | Fraction
Verb = Literal["start", "add", "subtract", "times", "double", "at_most", "at_least", "round_up"]
Moment = Literal["opening", "win", "gang", "end", "draw"]
USUAL_KINDS = {"opening": "opening", "win": "win", "end": "fan_difference", "draw": "not_ready"}


@dataclass(frozen=True, eq=False)
class Condition:
    """A hand shows some patterns, or a count lies within bounds."""

    subject: str | Alternatives
    whose: Whose = "winner"
    at_least: int | str = 1  # a name is a house rule's
    at_most: int | str | None = None

    @property
    def key(self) -> "Key":
        return self.subject if isinstance(self.subject, str) else self


# Something that money reads off one seat: a count by its name, or a condition's patterns.
Key: TypeAlias = str | Condition


class Guard(NamedTuple):
    """A document's `if` and `unless`."""

    all_of: tuple[Condition, ...] = ()
    none_of: tuple[Condition, ...] = ()


ALWAYS = Guard()


@dataclass(frozen=True, eq=False)
class Step:
    verb: Verb
    by: "Number | str | Steps"  # a number, a count's name, or steps of its own
    guard: Guard = ALWAYS
    whose: Whose = "winner"
    table: tuple[int, ...] | str | None = None  # `by` is looked up in it
    name: Text | None = None
    in_full: bool = True  # a formula shows how `by` came about, and not just its value


Steps: TypeAlias = tuple[Step, ...]


@dataclass(frozen=True, eq=False)
class PaymentRule:
    """At its moments, each payer pays each payee what the steps give, wherever the guard holds."""

    moments: tuple[Moment, ...]
    steps: Steps
    guard: Guard = ALWAYS
    kind: str | None = None  # None is the usual one of the moment
    name: Text | None = None
    with_gangs: bool = False  # of a seat that pays for all: it pays the others' gangs too


class Multiplier(NamedTuple):
    """A factor on a share, which an answer names. Of a table's, the first that applies counts."""

    id: str
    name: Text
    guard: Guard
    steps: Steps


def when(*all_of: Condition, unless: Iterable[Condition] = ()) -> Guard:
    return Guard(all_of, tuple(unless))


def every_step(steps: Steps) -> Iterator[Step]:
    for step in steps:
        yield step
        if isinstance(step.by, tuple):
            yield from every_step(step.by)


def conditions_in(steps: Steps, guard: Guard = ALWAYS) -> Iterator[Condition]:
    for each in (guard, *(step.guard for step in every_step(steps))):
        yield from each.all_of + each.none_of


def reads(steps: Steps, guard: Guard = ALWAYS) -> Iterator[tuple[Key, Whose]]:
    """Each count, house rule and condition that these read, and of whom."""
    for step in every_step(steps):
        if isinstance(step.by, str):
            yield step.by, step.whose
        if isinstance(step.table, str):
            yield step.table, "winner"
    for condition in conditions_in(steps, guard):
        yield condition.key, condition.whose
        for bound in (condition.at_least, condition.at_most):
            if isinstance(bound, str):
                yield bound, "winner"

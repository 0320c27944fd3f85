"""A fan and a condition for winning, each declared in one place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from .text import Text, from_docstring

Indexes: TypeAlias = tuple[int, ...]
# The groups that earn a fan, once for each time that it is earned. A fan that the whole hand
# earns gives True or False, or how many times.
Matches: TypeAlias = int | Sequence[Indexes]

# How a fan's matches take part in counting once.
Role = Literal[
    "plain",
    "combines",  # joins sets by their tiles, and sets are joined only once
    "points",  # a whole-hand match; its groups only show where to look
    "reaches",  # shown as the whole hand's; its groups only bound what it hides
    "fallback",  # counts only when nothing but bonuses did
    "bonus",  # adds to the total, but not towards the minimum
    "derived",  # has no value of its own: its region's tally works one out
]


@dataclass(frozen=True, eq=False, slots=True)
class Fan:
    id: str
    name: str
    name_en: str
    value: int
    description: Text
    test: Callable[[Any], Matches]  # takes its region's facts
    hides: frozenset[str]  # by Chinese name
    role: Role


def fan(
    name: str, name_en: str, value: int, hides: str = "", role: Role = "plain"
) -> Callable[[Callable[[Any], Matches]], Fan]:
    """Declare a fan. The function's name is its id, and the docstring its definition.

    A test means "at least", and names no other fan. `hides` lists every fan that this one rules
    out, since a hidden fan hides nothing.
    """

    def declare(test: Callable[[Any], Matches]) -> Fan:
        description = from_docstring(test.__doc__)
        hidden = frozenset(hides.split())
        return Fan(test.__name__, name, name_en, value, description, test, hidden, role)

    return declare


def each(indexes: Sequence[int]) -> Sequence[Indexes]:
    """One match for each of these groups."""
    return [(index,) for index in indexes] if indexes else ()


@dataclass(frozen=True, slots=True)
class Condition:
    code: str
    detail: Text
    holds: Callable[[Any], bool]  # takes its region's facts


def condition(code: str) -> Callable[[Callable[[Any], bool]], Condition]:
    """Declare something that a win needs. The docstring tells a player whose hand lacks it."""
    return lambda holds: Condition(code, from_docstring(holds.__doc__), holds)

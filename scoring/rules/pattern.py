"""A pattern: a test, its parameters, its texts and an example. It has no price or exclusions.

docs/adding-a-pattern.md shows how to write one.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from ..hand.groups import Form
from ..hand.seats import Seat
from ..schema.objects import Setting, Values
from ..text import Text
from .matching import Test
from .pieces import Piece


class Shown(IntEnum):
    """How much of a seat must have been sent for a pattern to be told."""

    SITUATION = 0  # nothing: it is about the win, or about where the seat sits
    STANCE = 1  # whether it is open, and whether it declared
    MELDS = 2  # all but its concealed tiles
    TILES = 3


@dataclass(frozen=True, eq=False, kw_only=True)
class Pattern(Piece[Test]):
    fan_id: str  # what a fan of it is called unless it says otherwise
    names: tuple[str, ...]  # in Chinese, the usual one first
    name_en: str
    example: str  # a hand in one string, then after a ; what else it takes
    sample: Values = field(default_factory=dict)  # the parameters that the example is for
    shape: Form | None = None  # the shape that a fan of it makes a win
    holding: bool = False  # it asks nothing of the shape or the win, so a loser may earn it too
    shown: Shown = Shown.TILES
    stated_by: Setting[Any] | None = None  # a field that tells it in place of tiles
    example_of: Seat | None = None  # the loser who shows it in the example, if the winner cannot
    mechanism: Callable[[Test], Any] | None = None  # made from the test of a fan of it


def pattern(
    heading: str,
    en: str,
    zh: str,
    example: str,
    passes: Test | Callable[[Values], Test],
    *parameters: Setting[Any],
    **more: Any,
) -> Pattern:
    """The heading is the id, the fan's id and the Chinese names; after a colon, the English."""
    ids_and_names, name_en = heading.split(": ")
    own_id, fan_id, *names = ids_and_names.split()
    make = (lambda _: passes) if isinstance(passes, Test) else passes
    names_and_more = {"fan_id": fan_id, "names": tuple(names), "name_en": name_en, **more}
    return Pattern(own_id, Text(en, zh), make, parameters, example=example, **names_and_more)

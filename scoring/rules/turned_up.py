"""The tile that a deal turns up, and the kinds that follow from it: wild, set aside or chickens."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..hand.tiles import DRAGONS, SUITS, WINDS, Tile, Tiles
from ..schema.objects import ListOf, Setting
from ..schema.values import Choice
from ..text import Text

_STEPS = {"previous": -1, "same": 0, "next": 1}

FROM_TURNED_UP = Setting(
    "from_turned_up",
    ListOf(
        Choice(
            {
                "previous": Text("The kind before it", "前一张"),
                "same": Text("Its own kind", "本张"),
                "next": Text("The kind after it", "后一张"),
            }
        ),
        len(_STEPS),
        distinct=True,
    ),
    Text("From the turned-up tile", "按翻开的牌"),
    Text(
        "The kinds that `turned_up` indicates: the one before it, its own, or the next.",
        "由 `turned_up` 指示的牌：它的前一张、本张或后一张。",
    ),
    default=(),
)


class TurnedUp(NamedTuple):
    required: bool | None = None  # unless given, it is required where it makes tiles wild
    # The order in which honours follow each other. The last of each list leads to the first.
    honors: tuple[Tiles, ...] = (tuple(sorted(WINDS)), tuple(sorted(DRAGONS, reverse=True)))
    taken_as: Mapping[Tile, Tile] = {}

    def kinds(self, tile: Tile | None) -> dict[str, Tile]:
        """The kind before it, its own and the next."""
        if tile is None:
            return {}
        tile = self.taken_as.get(tile, tile)
        circles = (*(sorted(suit) for suit in SUITS.values()), *self.honors)
        circle = next((circle for circle in circles if tile in circle), [tile])
        place = circle.index(tile)
        return {key: circle[(place + step) % len(circle)] for key, step in _STEPS.items()}


def indicated(kinds: Mapping[str, Tile], relations: Iterable[str]) -> frozenset[Tile]:
    return frozenset(kinds[relation] for relation in relations if kinds)


class SetAside(NamedTuple):
    """Tiles that are laid out one by one and replaced, as flowers are."""

    tiles: frozenset[Tile] = frozenset()
    from_turned_up: tuple[str, ...] = ()
    may_be_held: bool = False  # a hand may keep them for a while, though it never melds them

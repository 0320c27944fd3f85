"""A group of tiles, and a reading: one way to see a whole hand as groups."""

from dataclasses import dataclass, field
from typing import Literal

from ..records import record
from . import traits
from .tiles import PLAYING_TILES, SUITED, Tile, Tiles, rank_of

GroupType = Literal["sequence", "triplet", "gang", "mixed_gang", "pair", "knitted", "singles"]
Form = Literal[
    "standard",
    "seven_pairs",
    "thirteen_orphans",
    "knitted_straight",
    "honors_and_knitted",
    "pairs_and_triplet",
    "three_jin",
    "any",
]
WaitType = Literal["edge", "closed", "single", "two_sided", "double_pair"]

_WAITS: dict[str, WaitType] = {"pair": "single", "triplet": "double_pair"}


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    """Compared by identity, which is quick: the common groups are made once, below."""

    tiles: Tiles  # as read: a wild tile shows as what it stands for
    type: GroupType
    concealed: bool = True
    wild_at: tuple[int, ...] = ()
    family: frozenset[Tile] = frozenset()  # what a mixed gang gives the hand, in place of `tiles`
    order: tuple[object, ...] = field(init=False)  # by tile, with pairs last
    traits: int = field(init=False)

    def __post_init__(self) -> None:
        order = self.type == "pair", *self.tiles, -1, self.type, self.concealed, self.wild_at
        object.__setattr__(self, "order", order)
        known = traits.of_group(self.family or self.tiles, self.type, self.concealed)
        object.__setattr__(self, "traits", known)

    def wait(self, place: int) -> WaitType | None:
        """The wait that this group was, before the tile in this place came."""
        if self.type != "sequence":
            return _WAITS.get(self.type)
        if place == 1:
            return "closed"
        return "edge" if (rank_of(self.tiles[0]), place) in ((1, 2), (7, 0)) else "two_sided"


Groups = tuple[Group, ...]


@record
class Reading:
    form: Form
    groups: Groups  # in tile order, with the pair last
    winning: int | None = None  # the group that took the winning tile
    place: int = 0  # where in that group
    wait: WaitType | None = None
    stands_in: bool = False  # the winning tile is no wild tile, and yet reads as another
    fanless: bool = False  # it wins, and counts only the fans that any win earns


PAIRS = {tile: Group((tile,) * 2, "pair") for tile in sorted(PLAYING_TILES)}
TRIPLETS = {tile: Group((tile,) * 3, "triplet") for tile in sorted(PLAYING_TILES)}
OPEN_TRIPLETS = {tile: Group((tile,) * 3, "triplet", concealed=False) for tile in TRIPLETS}
SEQUENCES = {
    tile: Group((tile, tile + 1, tile + 2), "sequence")
    for tile in sorted(SUITED)
    if rank_of(tile) <= 7
}

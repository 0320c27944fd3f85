"""A group of tiles, and a reading: one way to see a whole hand as groups."""

from dataclasses import dataclass, field
from typing import Literal

from ..records import record
from .tiles import PLAYING_TILES, SUITED, Tile, Tiles, rank_of

GroupType = Literal["sequence", "triplet", "gang", "pair", "knitted", "singles"]
Form = Literal[
    "standard",
    "seven_pairs",
    "thirteen_orphans",
    "knitted_straight",
    "honors_and_knitted",
    "three_jin",
]
WaitType = Literal["edge", "closed", "single", "two_sided", "double_pair"]


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    """Compared by identity, which is quick: the common groups are made once, below."""

    tiles: Tiles  # as read: a wild tile shows as what it stands for
    type: GroupType
    concealed: bool = True
    wild_at: tuple[int, ...] = ()
    order: tuple[object, ...] = field(init=False)  # by tile, with pairs last

    def __post_init__(self) -> None:
        order = self.type == "pair", *self.tiles, -1, self.type, self.concealed, self.wild_at
        object.__setattr__(self, "order", order)


Groups = tuple[Group, ...]


@record
class Reading:
    form: Form
    groups: Groups  # in tile order, with the pair last
    winning: int | None  # the group that took the winning tile; None in a hand that did not win
    wait: WaitType | None
    wild: Tile | None = None  # the real tile at every `wild_at`


PAIRS = {tile: Group((tile,) * 2, "pair") for tile in sorted(PLAYING_TILES)}
TRIPLETS = {tile: Group((tile,) * 3, "triplet") for tile in sorted(PLAYING_TILES)}
OPEN_TRIPLETS = {tile: Group((tile,) * 3, "triplet", concealed=False) for tile in TRIPLETS}
SEQUENCES = {
    tile: Group((tile, tile + 1, tile + 2), "sequence")
    for tile in sorted(SUITED)
    if rank_of(tile) <= 7
}

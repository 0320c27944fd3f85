"""A deal, once it is read. Each part keeps the pointer to where it was sent."""

from collections.abc import Mapping
from dataclasses import field
from decimal import Decimal
from typing import TYPE_CHECKING

from .hand.groups import Group
from .hand.seats import DEALER, Seat
from .hand.tiles import Tile, Tiles
from .records import record
from .settings import Values

if TYPE_CHECKING:
    from .region import Region
    from .rules import Rules


@record
class Table:
    """What holds for every seat."""

    region: "Region"
    rules: "Rules"
    base: Decimal
    context: Values

    @property
    def turned_up(self) -> Tiles:
        field = self.region.turned_up
        return (self.context[field.id],) if field and field.id in self.context else ()


@record
class Meld:
    group: Group
    type: str
    pointer: str
    discarder: Seat | None = None
    skip_payment: bool = False
    after_wins: int | None = None


@record
class Hand:
    seat: Seat
    concealed: Tiles | None  # sorted, without a winning tile; None if it was not sent
    melds: tuple[Meld, ...]
    flowers: Tiles
    details: Values  # what else was said of the seat, such as declared_ready
    pointer: str

    @property
    def melded(self) -> Tiles:
        tiles: Tiles = ()
        for meld in self.melds:
            tiles += meld.group.tiles
        return tiles

    @property
    def held(self) -> Tiles:
        return (self.concealed or ()) + self.melded


@record
class Win:
    """One tile, and the seats that claim to win on it."""

    winners: tuple[Seat, ...]  # in turn order from the discarder
    tile: Tile
    type: str
    self_drawn: bool
    discarder: Seat | None = None
    after_gang: bool = False
    last_tile: bool = False
    last_copy: bool = False
    first_turn: bool = False
    details: Values = field(default_factory=dict)  # holds a region's own fields
    pointer: str = ""
    tile_pointer: str = ""

    @property
    def dealt(self) -> bool:
        """The dealer's first hand, in which no tile came last."""
        return self.first_turn and self.self_drawn and self.winners[0] == DEALER


@record
class Deal:
    table: Table
    hands: Mapping[Seat, Hand]  # in turn order
    wins: tuple[Win, ...] = ()
    wall_exhausted: bool = False
    seen: Tiles = ()


@record
class Claim:
    """One seat's claim to a win."""

    table: Table
    hand: Hand
    win: Win
    tiles: Tiles  # the concealed tiles and the winning one, sorted


def claim_of(table: Table, hand: Hand, win: Win) -> Claim:
    return Claim(table, hand, win, tuple(sorted((*(hand.concealed or ()), win.tile))))

"""A deal, once it is read: plain data. Each part keeps the pointer to where it was sent."""

from collections.abc import Mapping
from dataclasses import field
from decimal import Decimal
from itertools import filterfalse

from ..hand.groups import Group
from ..hand.melds import MELD_TYPES
from ..hand.seats import DEALER, Seat
from ..hand.shanten import Goal
from ..hand.tiles import Tile, Tiles
from ..records import record
from ..schema.objects import Values
from . import traits

NO_TILE: Tile = 99  # the winning tile of a win that was sent without one


@record
class Table:
    """What holds for every seat in this deal."""

    base: Decimal
    context: Values
    goal: Goal  # the shapes, the set of tiles and the wild ones


@record
class Meld:
    group: Group  # without tiles for a gang whose tiles were left out
    type: str
    pointer: str
    discarder: Seat | None = None
    is_object: bool = False
    skip_payment: bool = False
    paid: bool = False
    after_wins: int | None = None

    def at(self, key: str) -> str:
        return f"{self.pointer}/{key}" if self.is_object else self.pointer


@record
class Hand:
    seat: Seat
    concealed: Tiles | None  # sorted, without a winning tile; None if it was not sent
    melds: tuple[Meld, ...]
    flowers: Tiles
    details: Values  # what else was said of the seat, such as declared_ready
    pointer: str
    details_pointer: str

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
    discarder: Seat | None = None
    first_turn: tuple[Seat, ...] = ()  # the winners for whom it is
    details: Values = field(default_factory=dict)
    pointer: str = ""
    tile_pointer: str = ""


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
    wilds: Tiles  # those of them that are wild
    naturals: Tiles  # and the others
    traits: int

    @property
    def self_drawn(self) -> bool:
        return self.win.discarder is None

    @property
    def dealt(self) -> bool:
        return self.traits & traits.DEALT == traits.DEALT

    def claiming(self, special: str) -> "Claim":
        """Without `dataclasses.replace`, which would take longer than judging it."""
        win = self.win
        details = {**win.details, "special": special}
        win = Win(win.winners, win.tile, win.type, win.discarder, win.first_turn, details)
        known = self.traits | traits.CLAIMED
        return Claim(self.table, self.hand, win, self.tiles, self.wilds, self.naturals, known)


def claim_of(table: Table, hand: Hand, win: Win) -> Claim:
    tiles = hand.concealed or ()
    if win.tile != NO_TILE and hand.concealed is not None:
        tiles = tuple(sorted((*tiles, win.tile)))
    known = _traits_of(hand, win, table.goal.sets)
    wild = table.goal.wild
    if wild:
        known |= traits.WILD_IN_PLAY | traits.WILD_CAME_LAST * (win.tile in wild)
    if not wild or wild.isdisjoint(tiles):
        return Claim(table, hand, win, tiles, (), tiles, known)
    wilds = tuple(filter(wild.__contains__, tiles))
    naturals = tuple(filterfalse(wild.__contains__, tiles))
    return Claim(
        table, hand, win, tiles, wilds, naturals, known | traits.BY_WILDS[min(len(wilds), 4)]
    )


def _traits_of(hand: Hand, win: Win, sets: int) -> int:
    known = traits.BY_WIN_TYPE[win.type]
    if hand.seat == DEALER:
        known |= traits.DEALER_WINS
    if hand.seat in win.first_turn:
        known |= traits.FIRST_TURN
    if win.details.get("after_gang"):
        known |= traits.AFTER_GANG
    if win.details.get("last_tile"):
        known |= traits.LAST_TILE
    if "special" in win.details:
        known |= traits.CLAIMED
    if hand.details.get("declared_ready"):
        known |= traits.DECLARED_READY
    if hand.flowers:
        known |= traits.FLOWER
    if len(hand.melds) == sets:
        known |= traits.ALL_MELDED
    for meld in hand.melds:
        known |= _BY_MELD_TYPE[meld.type]
    return known


_BY_MELD_TYPE = dict.fromkeys(MELD_TYPES, traits.MELDED | traits.OPEN) | {
    "an_gang": traits.MELDED,
    "chi": traits.MELDED | traits.OPEN | traits.CHI,
}

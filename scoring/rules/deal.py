"""A deal, once it is read: plain data. Each part keeps the pointer to where it was sent."""

from collections.abc import Callable, Mapping
from dataclasses import field, replace
from decimal import Decimal
from itertools import filterfalse

from ..hand.groups import Group
from ..hand.melds import CLOSED_TYPES, MELD_TYPES
from ..hand.seats import DEALER, Seat
from ..hand.shanten import Goal
from ..hand.tiles import Tile, Tiles
from ..records import record
from ..schema.objects import Values
from . import traits

NO_TILE: Tile = 99  # the winning tile of a win that was sent without one
LEFT_OUT: Values = {}  # the details of a seat that was not sent at all
_OWN_CLAIMS = ("special", "liable", "bound_to")
LOSERS = "losers"  # among a win's details, once its claims are judged
AGAINST = "against"  # among a win's details at a deal's end: the other side of the payment


@record
class Table:
    """What holds for every seat in this deal."""

    base: Decimal
    context: Values
    goal: Goal  # the shapes, the set of tiles and the wild ones
    seats: tuple[Seat, ...]
    turned: Mapping[str, Tile]  # the kinds that the turned-up tile indicates
    set_aside: frozenset[Tile]  # the kinds, beside flowers, that may be laid out
    hands: Mapping[Seat, "Hand"]  # those that were sent
    # Whether a claim would meet the table's requirements with another winning tile.
    would_win: Callable[["Claim", Tile], bool]
    steps_a_reading: int  # the work of asking all of this table's tests once


@record
class Meld:
    group: Group  # without tiles for a meld whose tiles were left out
    type: str
    pointer: str
    discarder: Seat | None = None
    is_object: bool = False
    skip_payment: bool | None = None
    paid: bool = False
    after_wins: int | None = None
    first_discard: bool = False
    in_a_row: int = 1
    led_to_discard: bool = False

    @property
    def is_open(self) -> bool:
        return self.type not in CLOSED_TYPES

    def at(self, key: str) -> str:
        return f"{self.pointer}/{key}" if self.is_object else self.pointer


@record
class Hand:
    seat: Seat
    concealed: Tiles | None  # sorted, without a winning tile; None if it was not sent
    melds: tuple[Meld, ...] = ()
    flowers: Tiles = ()
    details: Values = field(default_factory=dict)  # what else was said, such as declared_ready
    pointer: str = ""
    details_pointer: str = ""

    @property
    def was_sent(self) -> bool:
        return self.details is not LEFT_OUT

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

    def as_claimed_by(self, hand: Hand) -> "Win":
        """With what one winner says for itself alone."""
        if hand.details is self.details:
            return self
        own = {key: hand.details[key] for key in _OWN_CLAIMS if hand.details.get(key)}
        if "special" in hand.details:  # even to say that it claims none
            own.setdefault("special", self.details.get("special", ""))
        return replace(self, details={**self.details, **own}) if own else self


@record
class Deal:
    table: Table
    hands: Mapping[Seat, Hand]  # in turn order
    wins: tuple[Win, ...] = ()
    wall_exhausted: bool = False
    seen: Tiles = ()
    seats_pointer: str = "/players"  # where a seat that was left out would be sent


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

    @property
    def wilds_held(self) -> int:
        held: int = self.hand.details.get("wilds_held", len(self.wilds))
        return held

    def claiming(self, special: str) -> "Claim":
        win = replace(self.win, details={**self.win.details, "special": special})
        return replace(self, win=win, traits=self.traits | traits.CLAIMED)


def claim_of(table: Table, hand: Hand, win: Win) -> Claim:
    tiles = hand.concealed or ()
    if win.tile != NO_TILE and hand.concealed is not None:
        tiles = tuple(sorted((*tiles, win.tile)))
    known = _traits_of_win(hand, win) | _traits_of_hand(hand, win, table.goal.sets)
    wild = table.goal.wild
    if wild:
        known |= traits.WILD_IN_PLAY | (traits.WILD_CAME_LAST if win.tile in wild else 0)
    if "wilds_held" in hand.details:
        known |= traits.BY_WILDS[min(hand.details["wilds_held"], 4)]
    if not wild or wild.isdisjoint(tiles):
        return Claim(table, hand, win, tiles, (), tiles, known)
    wilds = tuple(filter(wild.__contains__, tiles))
    naturals = tuple(filterfalse(wild.__contains__, tiles))
    return Claim(
        table, hand, win, tiles, wilds, naturals, known | traits.BY_WILDS[min(len(wilds), 4)]
    )


def _traits_of_win(hand: Hand, win: Win) -> int:
    known = traits.BY_WIN_TYPE[win.type]
    if hand.seat == DEALER:
        known |= traits.DEALER_WINS
    if hand.seat in win.first_turn:
        known |= traits.FIRST_TURN
    if win.details.get("after_gang"):
        known |= traits.AFTER_GANG
    if win.details.get("last_tile"):
        known |= traits.LAST_TILE
    if win.details.get("special"):
        known |= traits.CLAIMED
    return known


def _traits_of_hand(hand: Hand, win: Win, sets: int) -> int:
    known = 0
    if hand.details.get("declared_ready"):
        known |= traits.DECLARED_READY
    # A robbed seat has a peng, whether or not that was sent.
    if hand.details.get("opened") or (win.type == "rob_gang" and hand.seat == win.discarder):
        known |= traits.MELDED | traits.OPEN
    if hand.flowers:
        known |= traits.FLOWER
    if len(hand.melds) == sets:
        known |= traits.ALL_MELDED
    for meld in hand.melds:
        known |= _BY_MELD_TYPE[meld.type]
    return known


_BY_MELD_TYPE = dict.fromkeys(MELD_TYPES, traits.MELDED | traits.OPEN) | {
    **dict.fromkeys(CLOSED_TYPES, traits.MELDED),
    "chi": traits.MELDED | traits.OPEN | traits.CHI,
}

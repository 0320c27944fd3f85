"""Transfers between seats, in multiples of the base, and the ways to pay that regions share."""

from collections.abc import Iterable, Mapping, Sequence

from . import malformed
from .deal import Deal, Meld, Table, Win
from .hand.seats import DEALER, Seat
from .hand.tiles import Tile
from .judge import Judgement
from .options import GANG_DISCARDER_PAYS, GANG_MONEY
from .records import record
from .results import PaymentKind


@record
class Transfer:
    payer: Seat
    payee: Seat
    bases: int
    kind: PaymentKind = "win"
    formula: str = ""  # how `bases` came about, where it is more than one number
    tile: Tile | None = None


@record
class Ending:
    """A deal that is over, as its region is given it to close."""

    deal: Deal
    wins: Sequence[Sequence[Judgement]]  # the winners of each tile that won, in order
    losers: Sequence[Seat]  # the seats still in
    transfers: Sequence[Transfer]


@record
class Closing:
    transfers: Sequence[Transfer]  # all of the deal's
    ready: Mapping[Seat, bool] | None = None


def liable(win: Win, losers: Sequence[Seat]) -> Sequence[Seat]:
    """The seat that gave the tile, or on a self-draw every seat still in."""
    return losers if win.discarder is None else (win.discarder,)


def gang_money(table: Table, owner: Seat, gang: Meld, seats: Iterable[Seat]) -> list[Transfer]:
    bases = table.rules[GANG_MONEY][gang.type]
    if gang.skip_payment or not bases:
        return []
    if gang.type == "ming_gang" and table.rules[GANG_DISCARDER_PAYS]:
        if gang.discarder is None:
            raise malformed.NO_GANG_DISCARDER.at(f"{gang.pointer}/discarder")
        seats = (gang.discarder,)
    tile = gang.group.tiles[0]
    return [Transfer(seat, owner, bases, "gang", "", tile) for seat in seats if seat != owner]


def nothing_more(ending: Ending) -> Closing:
    return Closing(ending.transfers)


def winner_deals(ending: Ending) -> Seat:
    """The winner, or of several the first after the discarder. After a draw the dealer stays."""
    return ending.wins[0][0].claim.hand.seat if ending.wins else DEALER

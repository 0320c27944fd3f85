"""A deal's money: a fold over its wins, with the seats that are still in."""

from collections.abc import Mapping, Sequence
from operator import attrgetter

from . import impossible
from .deal import Deal, Win, claim_of
from .hand.seats import SEAT_NAMES, Seat
from .judge import OUTRANKED, Judgement, judge
from .options import MULTIPLE_WINNERS
from .payments import Ending, Transfer, gang_money
from .records import record

_BY_TILE = attrgetter("tile")  # so that the order of the melds changes nothing


@record
class Settled:
    judgements: Sequence[Judgement]
    transfers: Sequence[Transfer]
    next_dealer: Seat | None = None  # None while the deal goes on
    ready: Mapping[Seat, bool] | None = None


def settle_deal(deal: Deal) -> Settled:
    region = deal.table.region
    seats = list(deal.table.rules.seats)
    judgements: list[Judgement] = []
    wins: list[list[Judgement]] = []
    transfers = _gangs(deal, 0, seats, stopped=False)
    stopped = False  # nobody can draw or discard any more
    for turn, win in enumerate(deal.wins, start=1):
        if turn > 1:
            _check_in_time(win, seats, stopped)
        claims = _judge_claims(deal, win)
        judgements += claims
        if winners := [claim for claim in claims if claim.reason is None]:
            wins.append(winners)
            for winner in winners:
                seats.remove(winner.claim.hand.seat)
            stopped = win.last_tile or len(seats) == 1
            for winner in winners:
                transfers += region.pay_win(winner, seats)
        if region.plays_on:
            transfers += _gangs(deal, turn, seats, stopped)
    won_out = len(seats) == 1 if region.plays_on else bool(wins)
    if not (won_out or deal.wall_exhausted):
        return Settled(judgements, transfers)
    ending = Ending(deal, wins, seats, transfers)
    closing = region.close(ending)
    return Settled(judgements, closing.transfers, region.next_dealer(ending), closing.ready)


def _judge_claims(deal: Deal, win: Win) -> list[Judgement]:
    judgements = []
    taken = False
    for seat in win.winners:
        judgement = judge(claim_of(deal.table, deal.hands[seat], win))
        if judgement.reason is None:
            if taken and not deal.table.rules[MULTIPLE_WINNERS]:
                judgement = Judgement(judgement.claim, OUTRANKED, judgement.facts)
            taken = True
        judgements.append(judgement)
    return judgements


def _gangs(deal: Deal, after_wins: int, seats: Sequence[Seat], stopped: bool) -> list[Transfer]:
    """The money of the gangs made after this many wins, among the seats then in."""
    transfers = []
    for hand in deal.hands.values():
        for meld in hand.melds:
            if (meld.after_wins or 0) != after_wins:
                continue
            if after_wins:
                _check_still_in(hand.seat, seats, f"{meld.pointer}/after_wins")
                if stopped:
                    raise impossible.DEAL_OVER.at(f"{meld.pointer}/after_wins")
                # The discard of a bu_gang made its peng, which may have been long before.
                if meld.type != "bu_gang":
                    _check_still_in(meld.discarder, seats, f"{meld.pointer}/discarder")
            if meld.group.type == "gang":
                transfers += gang_money(deal.table, hand.seat, meld, seats)
    return sorted(transfers, key=_BY_TILE) if transfers else transfers


def _check_in_time(win: Win, seats: Sequence[Seat], stopped: bool) -> None:
    if stopped:
        raise impossible.DEAL_OVER.at(win.pointer)
    for seat in win.winners:
        _check_still_in(seat, seats, f"{win.pointer}/winners")
    _check_still_in(win.discarder, seats, f"{win.pointer}/discarder")


def _check_still_in(seat: Seat | None, seats: Sequence[Seat], pointer: str) -> None:
    if seat is not None and seat not in seats:
        raise impossible.ALREADY_OUT.at(pointer, seat=SEAT_NAMES[seat])

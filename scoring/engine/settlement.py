"""A deal's money: a fold over its wins, with the seats that are still in."""

from collections.abc import Mapping, Sequence
from itertools import filterfalse

from ..errors import impossible
from ..hand.seats import SEAT_NAMES, Seat
from ..records import record
from ..results import Reason
from ..rules.deal import Deal, Win, claim_of
from ..rules.endings import Won
from ..rules.payment import Transfer
from ..rules.ruleset import RuleSet
from ..text import Text
from .closing import NOT_CLOSED, Closing, close
from .gangs import Gang, cancelled, gang_money
from .judge import judge
from .ranking import Judgement
from .stakes import Hits, pay_openings, pay_win

_OUTRANKED = Reason(
    "outranked",
    Text(
        "A seat earlier in turn wins on the same tile, and this table pays one winner (截胡).",
        "顺序在前的一家胡了同一张牌，本桌不算一炮多响（被截胡）。",
    ),
)
_DEAL_OVER = impossible(
    "impossible_order",
    "The deal was over before this. Remove it, or check the order of the wins.",
    "在此之前本局已经结束。请去掉它，或检查胡牌的先后。",
)
_ALREADY_OUT = impossible(
    "impossible_order",
    "{seat} had won and left the table by then. Check the order of the wins, and `after_wins`.",
    "此时{seat}已经胡牌离场。请检查胡牌的先后和 `after_wins`。",
)


@record
class Settled:
    judgements: Sequence[Judgement]
    transfers: Sequence[Transfer]
    birds: Mapping[Seat, Hits]  # by winner
    next_dealer: Seat | None  # None while the deal goes on
    closing: Closing
    cancelled: Sequence[Transfer]


def settle_deal(rules: RuleSet, deal: Deal) -> Settled:
    seats = rules.seats
    judgements: list[Judgement] = []
    birds = {}
    first: Won | None = None
    paid = _openings(rules, deal) if rules.region.opening_wins else []
    # In turn, the gangs that were made and what was paid after them.
    turns = [(_gangs(deal, 0, seats, stopped=False), paid)]
    stopped = False  # nobody can draw or discard any more
    for turn, win in enumerate(deal.wins, start=1):
        if turn > 1:
            _check_in_time(win, seats, stopped)
        if winners := _judge_claims(rules, deal, win, judgements):
            first = first or (tuple(winners), win.discarder)
            seats_in, seats = len(seats), tuple(filterfalse(winners.__contains__, seats))
            stopped = win.details.get("last_tile", False) or len(seats) == 1
            for seat, winner in winners.items():
                transfers, birds[seat] = pay_win(rules, winner, seats, seats_in)
                paid += transfers
        if rules.region.plays_on:
            turns.append((_gangs(deal, turn, seats, stopped), paid := []))

    won_out = len(seats) == 1 if rules.region.plays_on else first is not None
    is_over = won_out or deal.wall_exhausted
    closing = close(rules, deal, seats, won_out) if is_over else NOT_CLOSED
    transfers = []
    struck_out: list[Transfer] = []
    for gangs, paid in turns:
        if gangs:
            transfers += gang_money(rules, gangs, closing.lose_gangs)
            struck_out += cancelled(rules, gangs, closing.lose_gangs) if closing.lose_gangs else ()
        transfers += paid
    transfers += closing.transfers
    next_dealer = rules.next_dealer(first) if is_over else None
    return Settled(judgements, transfers, birds, next_dealer, closing, struck_out)


def _openings(rules: RuleSet, deal: Deal) -> list[Transfer]:
    claimants = [hand for hand in deal.hands.values() if hand.details.get("opening_wins")]
    return [transfer for hand in claimants for transfer in pay_openings(rules, deal.table, hand)]


def _judge_claims(
    rules: RuleSet, deal: Deal, win: Win, into: list[Judgement]
) -> dict[Seat, Judgement]:
    """Judge every claim, and return those that win."""
    winners: dict[Seat, Judgement] = {}
    for seat in win.winners:
        judgement = judge(rules, claim_of(deal.table, deal.hands[seat], win))
        if judgement.reason is None:
            if winners and not rules.values["multiple_winners"]:
                judgement = Judgement(judgement.claim, _OUTRANKED, judgement.facts)
            else:
                winners[seat] = judgement
        into.append(judgement)
    return winners


def _gangs(deal: Deal, after_wins: int, seats: Sequence[Seat], stopped: bool) -> list[Gang]:
    """The gangs made after this many wins, by tile, so that the order of melds changes nothing."""
    gangs = []
    for hand in deal.hands.values():
        for meld in hand.melds:
            if (meld.after_wins or 0) != after_wins:
                continue
            if after_wins:
                _check_still_in(hand.seat, seats, meld.at("after_wins"))
                if stopped:
                    raise _DEAL_OVER.at(meld.at("after_wins"))
                # The discard of a bu_gang made its peng, which may have been long before.
                if meld.type != "bu_gang":
                    _check_still_in(meld.discarder, seats, meld.at("discarder"))
            if meld.group.type == "gang":
                gangs.append(Gang(hand.seat, meld, seats))
    return sorted(gangs, key=lambda gang: gang.meld.group.tiles) if len(gangs) > 1 else gangs


def _check_in_time(win: Win, seats: Sequence[Seat], stopped: bool) -> None:
    if stopped:
        raise _DEAL_OVER.at(win.pointer)
    for seat in win.winners:
        _check_still_in(seat, seats, f"{win.pointer}/winners")
    _check_still_in(win.discarder, seats, f"{win.pointer}/discarder")
    _check_still_in(win.details.get("liable"), seats, f"{win.pointer}/liable")


def _check_still_in(seat: Seat | None, seats: Sequence[Seat], pointer: str) -> None:
    if seat is not None and seat not in seats:
        raise _ALREADY_OUT.at(pointer, seat=SEAT_NAMES[seat])

"""What the seats that did not win pay each other once the deal is over."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from ..errors import InputError, malformed
from ..hand.seats import SEAT_NAMES, Seat
from ..records import record
from ..rules import variants
from ..rules.counting import Tally, count_once
from ..rules.deal import NO_TILE, Deal, Hand, Win, claim_of
from ..rules.endings import Draw
from ..rules.facts import Facts
from ..rules.fields import DEALER_STREAK, FAN, READY
from ..rules.payment import Transfer
from ..rules.ruleset import RuleSet
from .judge import counted_tally
from .readings import loose_reading
from .waiting import best_wait, is_ready

_READINESS_UNKNOWN = malformed(
    "missing_field",
    "A draw pays for being ready. Send `hand` or `ready` for every seat; {seat} has neither.",
    "流局要查听牌。每一家都须提供手牌或是否听牌，{seat}两者都没有。",
)
_WAIT_UNKNOWN = malformed(
    "missing_field",
    "At a draw every seat still in shows its best wait (查大叫). For {seat}, send `hand`, or that "
    "wait's fan as `fan`, or say that it is not `ready`.",
    "流局时未胡的各家都要查大叫。请提供{seat}的 `hand`，或在 `fan` 中写其最大的叫，或说明未听牌。",
)
_SOME_LOSERS = malformed(
    "missing_field",
    "The losers settle their fan with each other. Send the hand of {seat} too, or no loser's hand.",
    "输家之间要互算番差。请把{seat}的手牌也写上，或者输家的手牌都不写。",
)


@record
class Closing:
    transfers: Sequence[Transfer] = ()
    ready: Mapping[Seat, bool] | None = None
    losers: Mapping[Seat, Tally] | None = None
    lose_gangs: Sequence[Seat] = ()  # their gangs earn nothing


NOT_CLOSED = Closing()


def close(rules: RuleSet, deal: Deal, seats: Sequence[Seat], won_out: bool) -> Closing:
    """`seats` are those that did not win. Unless the deal was won out, the wall ended."""
    if won_out:
        settles = seats[0] in deal.hands and variants.LOSERS_SETTLE in rules.region.uses
        return _between_losers(rules, deal, seats) if settles else NOT_CLOSED
    closing = _at_a_draw(rules, rules.draw, deal, seats) if rules.draw else NOT_CLOSED
    if len(seats) == len(rules.seats) and rules.values["draw_cancels_gangs"]:
        return replace(closing, lose_gangs=seats)
    return closing


def _at_a_draw(rules: RuleSet, draw: Draw, deal: Deal, seats: Sequence[Seat]) -> Closing:
    """Who is ready, and what each of the others pays each of them."""
    worth = {seat: _worth(rules, draw, deal, seat) for seat in seats}
    transfers = []
    streak = DEALER_STREAK.of(deal.table.context)
    not_ready = [seat for seat in seats if worth[seat] is None]
    for payer in not_ready:
        for payee, fan in worth.items():
            if fan is not None:
                bases, formula = (
                    rules.terms.share_between(payer, payee, fan, streak)
                    if draw.flat is None
                    else (draw.flat, "")
                )
                transfers.append(Transfer(payer, payee, bases, "not_ready", formula))
    ready = {seat: seat not in not_ready for seat in seats}
    return Closing(transfers, ready, None, not_ready if draw.takes_gangs_back else ())


def _worth(rules: RuleSet, draw: Draw, deal: Deal, seat: Seat) -> int | None:
    """The capped 番 that a ready seat is paid for, or None."""
    hand = deal.hands.get(seat)
    if hand is None:
        raise _unknown(draw, seat, f"/players/{seat}")
    if hand.concealed is not None:
        if draw.flat is None:
            return best_wait(rules, deal.table, hand)
        return 0 if is_ready(rules, deal.table, hand) else None
    ready, fan = READY.of(hand.details), FAN.of(hand.details)
    if ready is False:
        return None
    if (ready if draw.flat is not None else fan) is None:
        raise _unknown(draw, seat, hand.pointer + "/hand" * (draw.flat is None))
    return min(fan or 0, rules.max_fan or fan or 0)


def _unknown(draw: Draw, seat: Seat, pointer: str) -> InputError:
    fault = _WAIT_UNKNOWN if draw.flat is None else _READINESS_UNKNOWN
    return fault.at(pointer, seat=SEAT_NAMES[seat])


def check_losers_are_all_sent(rules: RuleSet, deal: Deal) -> None:
    if not deal.wins or len(deal.hands) == len(deal.wins[0].winners):
        return
    others = [s for s in rules.seats if not any(s in win.winners for win in deal.wins)]
    unsent = [seat for seat in others if not _can_be_counted(deal.hands.get(seat))]
    if 0 < len(unsent) < len(others):
        raise _SOME_LOSERS.at("/players", seat=SEAT_NAMES[unsent[0]])


def _can_be_counted(hand: Hand | None) -> bool:
    return hand is not None and (hand.concealed is not None or FAN.id in hand.details)


def _between_losers(rules: RuleSet, deal: Deal, losers: Sequence[Seat]) -> Closing:
    """Each loser's 番, and the difference that each two settle. Nothing unless all were sent."""
    if not all(_can_be_counted(deal.hands.get(seat)) for seat in losers):
        return NOT_CLOSED
    tallies = {seat: _losers_fans(rules, deal, deal.hands[seat]) for seat in losers}
    transfers = []
    for two in combinations(losers, 2):
        payer, payee = sorted(two, key=lambda seat: tallies[seat].total)
        low, high = tallies[payer].total, tallies[payee].total
        transfers.append(Transfer(payer, payee, high - low, "fan_difference", f"({high} − {low})"))
    return Closing(transfers, losers=tallies)


def _losers_fans(rules: RuleSet, deal: Deal, hand: Hand) -> Tally:
    if hand.concealed is None:
        return counted_tally(FAN.of(hand.details))
    holding = claim_of(deal.table, hand, Win((), NO_TILE, "discard"))
    return count_once(rules.losers_walk, Facts(holding, loose_reading(holding)))

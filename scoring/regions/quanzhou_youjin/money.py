"""Who pays whom in 游金, and who deals next."""

from collections.abc import Sequence
from itertools import combinations

from ...counting import count_once
from ...deal import Claim, Deal, Hand, Table
from ...errors import malformed
from ...facts import Holding
from ...hand.groups import Reading
from ...hand.seats import AFTER_DEALER, DEALER, SEAT_NAMES, Seat
from ...judge import Judgement
from ...payments import Closing, Ending, Transfer
from ...results import Multiplier
from .readings import jin_of, loose_groups
from .settings import DEALER_STREAK, DI, MULTIPLIERS, SPECIAL, WAYS_TO_WIN

_SOME_LOSERS_HANDS = malformed(
    "missing_field",
    "The losers settle their 番 with each other. Send the hand of {seat} too, or no loser's hand.",
    "输家之间要互算番差。请把{seat}的手牌也写上，或者输家的手牌都不写。",
)


def check_losers_hands(deal: Deal) -> None:
    for win in deal.wins:
        others = [seat for seat in deal.table.rules.seats if seat not in win.winners]
        unsent = [seat for seat in others if not _sent_hand(deal, seat)]
        if 0 < len(unsent) < len(others):
            raise _SOME_LOSERS_HANDS.at("/players", seat=SEAT_NAMES[unsent[0]])


def _sent_hand(deal: Deal, seat: Seat) -> bool:
    return seat in deal.hands and deal.hands[seat].concealed is not None


def multiplier(claim: Claim) -> Multiplier:
    way = SPECIAL.sent(claim.win.details) or claim.win.type
    name = WAYS_TO_WIN[way]
    return Multiplier(way, name.zh, name.en, claim.table.rules[MULTIPLIERS][way])


def pay_win(winner: Judgement, losers: Sequence[Seat]) -> list[Transfer]:
    table, hand = winner.claim.table, winner.claim.hand
    factor = multiplier(winner.claim).factor
    transfers = []
    for payer in losers:
        di = table.rules[DI]
        if DEALER in (payer, hand.seat):
            di *= 2 + (DEALER_STREAK.sent(table.context) or 0)
        formula = f"({di} + {winner.capped}) × {factor}"
        transfers.append(Transfer(payer, hand.seat, (di + winner.capped) * factor, "win", formula))
    return transfers


def close(ending: Ending) -> Closing:
    deal = ending.deal
    if not ending.wins or not all(_sent_hand(deal, seat) for seat in ending.losers):
        return Closing(ending.transfers)
    fans = {seat: _losers_fan(deal.table, deal.hands[seat]) for seat in ending.losers}
    differences = []
    for two in combinations(ending.losers, 2):
        low, high = sorted(two, key=fans.__getitem__)
        formula = f"({fans[high]} − {fans[low]})"
        differences.append(Transfer(low, high, fans[high] - fans[low], "fan_difference", formula))
    return Closing([*ending.transfers, *differences])


def _losers_fan(table: Table, hand: Hand) -> int:
    groups = loose_groups(hand, hand.concealed or (), jin_of(table))
    reading = Reading("three_jin", groups, None, None, jin_of(table))
    return count_once(Holding(table, hand, reading)).total


def next_dealer(ending: Ending) -> Seat:
    return AFTER_DEALER if ending.wins and DEALER in ending.losers else DEALER

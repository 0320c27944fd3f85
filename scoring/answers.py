"""The one path: request → deal → is it possible? → judgements → money → answer."""

from . import reporting, requests
from .hand.tiles import CODES
from .parsing import scored_deal, settled_deal, waiting_deal
from .possible import check_possible
from .results import Discard, Score, Settlement, Verdict, Waits
from .settlement import settle_deal
from .waiting import after_each_discard, completions


def answer_score(request: object) -> Score:
    values = requests.SCORE.read(request, "")
    deal = scored_deal(values)
    check_possible(deal)
    settled = settle_deal(deal)
    explain = values.get("explain", False)
    return Score(
        *reporting.verdict_fields(settled.judgements[0], explain),
        deal.table.region.id,
        *reporting.money_fields(deal.table, settled.transfers),
        settled.next_dealer,
        deal.table.rules.written() if explain else None,
    )


def answer_settle(request: object) -> Settlement:
    values = requests.SETTLE.read(request, "")
    deal = settled_deal(values)
    check_possible(deal)
    settled = settle_deal(deal)
    explain = values.get("explain", False)
    return Settlement(
        deal.table.region.id,
        tuple(Verdict(*reporting.verdict_fields(claim, explain)) for claim in settled.judgements),
        settled.ready,
        *reporting.money_fields(deal.table, settled.transfers),
        settled.next_dealer,
        deal.table.rules.written() if explain else None,
    )


def answer_waits(request: object) -> Waits:
    deal = waiting_deal(requests.WAITS.read(request, ""))
    check_possible(deal)
    (hand,) = deal.hands.values()
    if len(hand.concealed or ()) % 3 == 1:
        return Waits(tuple(map(reporting.wait, completions(deal.table, hand, deal.seen))), None)
    discards = [
        Discard(tuple(map(reporting.wait, left)), CODES[tile])
        for tile, left in after_each_discard(deal.table, hand, deal.seen).items()
    ]
    return Waits((), tuple(discards))

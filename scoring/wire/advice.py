"""The answers about a hand that has not won yet: its waits, and how far it is from ready."""

from collections.abc import Iterable
from functools import cache

from ..effort import ONE_REQUEST, Allowance
from ..engine import waiting
from ..engine.possible import check_possible
from ..engine.specials import claimable
from ..hand.tiles import CODES, Tile
from ..results import Discard, DiscardHint, Hints, Outcome, Useful, Wait, Waits
from ..rules.deal import Deal, Hand, Table
from ..rules.ruleset import RuleSet
from . import reporting, requests
from .deals import rules_of, waiting_deal


def _read(request: object) -> tuple[RuleSet, Deal, Hand, bool]:
    """With its one hand, and whether that is full."""
    values = requests.WAITS.read(request, "")
    rules = rules_of(values)
    deal = waiting_deal(rules, values)
    check_possible(rules, deal)
    (hand,) = deal.hands.values()
    return rules, deal, hand, len(hand.concealed or ()) % 3 == 2


def answer_waits(request: object) -> Waits:
    with Allowance(ONE_REQUEST):
        rules, deal, hand, is_full = _read(request)
        table = deal.table
        barred = waiting.barred(rules, table, hand, may_discard=is_full)
        if not is_full:
            at = waiting.position(rules, table, hand, deal.seen)
            waits = _waits(rules, waiting.completions(rules, table, at))
            others = _waits(rules, waiting.special_completions(rules, table, at))
            return Waits(bool(waits), _can_win(waits), waits, None, others or None, barred)
        discards = []
        near = waiting.shanten_of(rules, table, hand) in (-1, 0)
        if near or waiting.may_wait_without_shape(rules, table, hand, may_discard=True):
            for tile, left in waiting.after_each_discard(rules, table, hand, deal.seen).items():
                if waits := _waits(rules, waiting.completions(rules, table, left)):
                    discards.append(Discard(True, _can_win(waits), waits, CODES[tile]))
        discards.sort(key=_fewest_live_tiles)
        can_win = any(discard.can_win for discard in discards)
        return Waits(bool(discards), can_win, (), tuple(discards), None, barred)


def _waits(rules: RuleSet, completions: Iterable[waiting.Completion]) -> tuple[Wait, ...]:
    return tuple(
        Wait(
            CODES[wait.tile],
            wait.remaining,
            Outcome.of(reporting.outcome(rules, wait.drawn)),
            Outcome.of(reporting.outcome(rules, wait.discarded)),
            reporting.specials(claimable(rules, wait.drawn)) if rules.specials else None,
        )
        for wait in completions
    )


def _can_win(waits: Iterable[Wait]) -> bool:
    return any(wait.self_draw.valid or wait.discard.valid for wait in waits)


def _fewest_live_tiles(discard: Discard) -> tuple[int, int]:
    winning = sum(wait.remaining for wait in discard.waits if _can_win([wait]))
    return -winning, -sum(wait.remaining for wait in discard.waits)


def answer_hints(request: object) -> Hints:
    with Allowance(ONE_REQUEST):
        rules, deal, hand, is_full = _read(request)
        table = deal.table
        if not is_full:
            at = waiting.position(rules, table, hand, deal.seen)
            return Hints(**_distance(rules, table, at), discards=None)
        discards = [
            DiscardHint(**_distance(rules, table, left), tile=CODES[tile])
            for tile, left in waiting.after_each_discard(rules, table, hand, deal.seen).items()
        ]
        discards.sort(
            key=lambda d: (d.shanten is None, d.shanten, not d.can_win, -(d.useful_count or 0))
        )
        nearest = discards[0].shanten
        shanten = waiting.shanten_of(rules, table, hand) if nearest == 0 else nearest
        return Hints(shanten, None, None, None, tuple(discards))


def _distance(rules: RuleSet, table: Table, at: waiting.Position) -> reporting.Fields:
    gone = at.hand.held + at.seen
    useful = [_useful(tile, table.goal.supply[tile] - gone.count(tile)) for tile in at.useful]
    can_win = None
    if at.shanten == 0:
        can_win = any(wait.can_win for wait in waiting.completions(rules, table, at))
    return {
        "shanten": at.shanten,
        "useful": tuple(useful),
        "useful_count": sum([each.remaining for each in useful]),
        "can_win": can_win,
    }


@cache
def _useful(tile: Tile, remaining: int) -> Useful:
    return Useful(CODES[tile], remaining)

"""The answers about a hand that has not won yet: its waits, and how far it is from ready."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from math import inf

from ..effort import ONE_REQUEST, Allowance
from ..engine import hints, waiting
from ..engine.possible import check_possible
from ..engine.specials import claimable
from ..hand.tiles import CODES, Tile, Tiles
from ..results import Discard, DiscardHint, Hints, Outcome, Useful, Wait, Waits
from ..rules.deal import Deal, Hand, Table
from ..rules.ruleset import RuleSet
from . import reporting, requests
from .deals import rules_of, waiting_deal


def _read(request: object) -> tuple[RuleSet, Deal, Hand, bool]:
    """With its one hand, and whether that is full."""
    values = requests.WAITS.read(request, "")
    rules = rules_of(values)
    deal, hand = waiting_deal(rules, values)
    check_possible(rules, deal)
    return (
        rules,
        replace(deal, seen=waiting.in_view(rules, deal, hand)),
        hand,
        len(hand.concealed or ()) % 3 == 2,
    )


def _allowance(request: object) -> Allowance:
    """A region of the service's own gets twice the usual, which four wild tiles can need."""
    is_named = isinstance(request, Mapping) and isinstance(request.get("region"), str)
    return Allowance(2 * ONE_REQUEST if is_named else ONE_REQUEST)


def answer_waits(request: object) -> Waits:
    with _allowance(request):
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


def _fewest_live_tiles(discard: Discard) -> tuple[bool, int, int]:
    winning = sum(wait.remaining for wait in discard.waits if _can_win([wait]))
    return not discard.can_win, -winning, -sum(wait.remaining for wait in discard.waits)


def answer_hints(request: object) -> Hints:
    with _allowance(request):
        rules, deal, hand, is_full = _read(request)
        table = deal.table
        goal = hints.aimed_goal(rules, table, hand)
        if not is_full:
            at = waiting.position(rules, table, hand, deal.seen)
            return Hints(**_distance(table, hints.hint(rules, table, goal, at)), discards=None)
        after = {
            tile: hints.hint(rules, table, goal, left)
            for tile, left in waiting.after_each_discard(rules, table, hand, deal.seen).items()
        }
        shown = {t: DiscardHint(**_distance(table, after[t]), tile=CODES[t]) for t in after}
        in_order = sorted(after, key=lambda tile: _nearest_first(table, after[tile], shown[tile]))
        discards = tuple(shown[tile] for tile in in_order)
        is_complete = any(
            left.distance.shanten == 0 and tile in left.distance.useful
            for tile, left in after.items()
        )
        best = discards[0]
        return Hints(-1 if is_complete else best.shanten, None, None, None, best.reason, discards)


def _nearest_first(table: Table, hint: hints.Hint, shown: DiscardHint) -> tuple[float, ...]:
    order = _or_never(shown.shanten), not shown.can_win, -(shown.useful_count or 0)
    if hint.searched == hint.distance:
        return order
    # With three wild tiles, every discard may wait on the fourth. Then the other tiles decide.
    live = sum(each.remaining for each in _live(table, hint.at, hint.searched.useful))
    return *order, _or_never(hint.searched.shanten), -live


def _or_never(shanten: int | None) -> float:
    return inf if shanten is None else shanten


def _distance(table: Table, hint: hints.Hint) -> reporting.Fields:
    useful = _live(table, hint.at, hint.distance.useful)
    return {
        "shanten": hint.distance.shanten,
        "useful": useful,
        "useful_count": sum([each.remaining for each in useful]),
        "can_win": hint.can_win,
        "reason": hint.reason,
    }


def _live(table: Table, at: waiting.Position, tiles: Tiles) -> tuple[Useful, ...]:
    gone = at.hand.held + at.seen
    return tuple([_useful(tile, table.goal.supply[tile] - gone.count(tile)) for tile in tiles])


@cache
def _useful(tile: Tile, remaining: int) -> Useful:
    return Useful(CODES[tile], remaining)

"""One claim's best reading, its fans, and whether it wins."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

from .counting import Tally
from .deal import Claim
from .facts import Facts
from .hand.tiles import each_taken_out
from .records import record
from .results import Reason
from .text import Text, joined

_INCOMPLETE = Text(
    "The tiles do not make a complete hand. This table plays: {shapes}.",
    "这手牌没有成胡。本桌可胡的牌型：{shapes}。",
)
_BELOW_MINIMUM = Text(
    "The hand has {counted} 番 towards the minimum, and this table asks for {minimum}.",
    "这手牌计入起胡的只有 {counted} 番，本桌 {minimum} 番起胡。",
)
OUTRANKED = Reason(
    "outranked",
    Text(
        "A seat earlier in turn wins on the same tile, and this table pays one winner (截胡).",
        "顺序在前的一家胡了同一张牌，本桌不算一炮多响（被截胡）。",
    ),
)


@record
class Judgement:
    claim: Claim
    reason: Reason | None  # why it is no win
    facts: Facts | None = None  # of the best reading, if the shape is complete
    tally: Tally | None = None  # if the hand got as far as being counted
    total: int = 0

    @property
    def capped(self) -> int:
        cap = self.claim.table.rules.max_fan
        return min(self.total, cap) if cap else self.total


def judge(claim: Claim) -> Judgement:
    """Take the reading that meets the most conditions, then pays most, then comes first."""
    region = claim.table.region
    best: Judgement | None = None
    best_rank = (-1, 0, 0)
    for variant in _with_each_tile_last(claim) if claim.win.dealt else (claim,):
        for reading in region.read(variant):
            rank, judgement = _judge_reading(region.facts(variant, reading))
            if rank > best_rank:
                best_rank, best = rank, judgement
    if best is not None:
        return best
    names = [shape.name for shape in claim.table.rules.shapes]
    return Judgement(claim, region.unshaped(claim) or _incomplete(*names))


def _with_each_tile_last(claim: Claim) -> Iterator[Claim]:
    for tile, rest in each_taken_out(claim.tiles):
        hand = replace(claim.hand, concealed=rest)
        yield Claim(claim.table, hand, replace(claim.win, tile=tile), claim.tiles)


def _judge_reading(facts: Facts) -> tuple[tuple[int, int, int], Judgement]:
    region = facts.table.region
    for met, needed in enumerate(region.conditions):
        if not needed.holds(facts):
            return (met, 0, 0), Judgement(facts.claim, Reason(needed.code, needed.detail), facts)
    tally = region.tally(facts)
    total = tally.total
    reason = None
    if minimum := facts.rules.min_fan:
        counted = sum([match.value for match in tally.kept if match.fan.role != "bonus"])
        reason = _below_minimum(counted, minimum) if counted < minimum else None
    met = len(region.conditions) + (reason is None)
    return (met, total, tally.preference), Judgement(facts.claim, reason, facts, tally, total)


@cache
def _incomplete(*shapes: Text) -> Reason:
    return Reason("incomplete_hand", _INCOMPLETE.format(shapes=joined(shapes)))


@lru_cache(256)
def _below_minimum(counted: int, minimum: int) -> Reason:
    return Reason("below_min_fan", _BELOW_MINIMUM.format(counted=counted, minimum=minimum))

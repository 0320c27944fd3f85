"""Of a claim's readings, the one that meets the most requirements, then pays most."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

from ..effort import spend
from ..hand.groups import Form, Reading
from ..hand.shapes import SHAPE_NAMES
from ..hand.tiles import Tiles, each_taken_out
from ..hand.traits import of_tiles
from ..records import record
from ..results import Reason
from ..rules import traits, variants
from ..rules.bao import with_bao, won_on_bao
from ..rules.counting import Tally, Walk, count_once
from ..rules.deal import NO_TILE, Claim, claim_of
from ..rules.facts import Facts
from ..rules.matching import Test
from ..rules.requirements import Requirement
from ..rules.ruleset import RuleSet
from ..text import Text, joined
from .readings import shaped_readings, shapeless_reading

_INCOMPLETE = Text(
    "The tiles do not make a complete hand. This table plays: {shapes}.",
    "这手牌没有成胡。本桌可胡的牌型：{shapes}。",
)
_BELOW_MINIMUM = Text(
    "The hand has {counted} {unit} towards the minimum, and this table asks for {minimum}.",
    "这手牌计入起胡的只有 {counted} {unit}，本桌 {minimum} {unit}起胡。",
)
_BELOW_SHARE = Text(
    "The hand's share is {share}, and this table asks for {minimum}.",
    "这手牌一份只有 {share} 分，本桌 {minimum} 分起胡。",
)

Reader: TypeAlias = Callable[[RuleSet, Claim], list[Reading]]


@record
class Judgement:
    claim: Claim
    reason: Reason | None  # why it is no win
    facts: Facts | None = None  # of the best reading, if there is one
    tally: Tally | None = None  # if the hand got as far as being counted
    total: int = 0
    capped: int = 0


def best_reading(
    rules: RuleSet,
    claim: Claim,
    needed: Sequence[Requirement],
    read: Reader = shaped_readings,
    walk: Walk | None = None,
) -> Judgement | None:
    """Ties go to the first. `walk` takes the place of the table's fans."""
    best: Judgement | None = None
    best_rank = (-1, 0, 0)
    is_dealt = claim.traits & traits.DEALT == traits.DEALT
    for variant in _with_each_tile_last(rules, claim, always=bool(walk)) if is_dealt else (claim,):
        readings = read(rules, variant)
        if rules.shapeless and not walk:
            readings = [*readings, *_shapeless_wins(rules, variant)]
        if len(readings) > 2:
            spend(len(readings) * rules.steps_a_reading)
        for reading in readings:
            facts = Facts(variant, reading)
            for met, requirement in enumerate(needed) if needed else ():
                if not requirement.test.matches(facts):
                    if met > best_rank[0]:
                        best_rank, best = (met, 0, 0), Judgement(variant, requirement.reason, facts)
                    break
            else:
                tally = _tally(rules, walk or rules.walk, facts)
                if (len(needed) + len(_FURTHER) - 1, tally.total, tally.preference) <= best_rank:
                    continue
                judgement = counted(rules, facts, tally)
                met = len(needed) + _FURTHER.index(judgement.reason and judgement.reason.code)
                if (rank := (met, tally.total, tally.preference)) > best_rank:
                    best_rank, best = rank, judgement
    return best


def _tally(rules: RuleSet, walk: Walk, facts: Facts) -> Tally:
    if facts.reading.fanless:
        return Tally([], [], 0)
    tally = count_once(walk, facts)
    if "bao" in facts.claim.table.context and won_on_bao(facts.claim):
        whole = rules[variants.BAO_SCOPE] == "total"
        return with_bao(tally, facts, rules[variants.BAO_FACTORS], whole)
    return tally


def _shapeless_wins(rules: RuleSet, claim: Claim) -> Iterator[Reading]:
    for wins, fanless in rules.shapeless:
        if may_win_shapeless(wins, claim.naturals, len(claim.wilds)):
            reading = shapeless_reading(claim, fanless)
            if wins.matches(Facts(claim, reading)):
                yield reading


def may_win_shapeless(wins: Test, naturals: Tiles, wilds: int) -> bool:
    """A quick look, which rules out nearly every hand."""
    too_few = wins.needs & traits.BY_WILDS[-1] & ~traits.BY_WILDS[min(wilds, 4)]
    return not (too_few or wins.bars & of_tiles(naturals))


_FURTHER = ("below_min_fan", "below_min_share", None)


def _with_each_tile_last(rules: RuleSet, claim: Claim, always: bool) -> Iterable[Claim]:
    """No tile came last in the dealer's first hand. Where no test can tell, the first will do."""
    if claim.win.tile == NO_TILE or not claim.tiles:
        yield claim
        return
    for tile, rest in each_taken_out(claim.tiles):
        if tile in claim.wilds and tile != claim.wilds[0]:  # one wild tile is as good as another
            continue
        yield claim_of(
            claim.table, replace(claim.hand, concealed=rest), replace(claim.win, tile=tile)
        )
        if not (always or rules.sights.sees_last_tile):
            return


def counted(rules: RuleSet, facts: Facts, tally: Tally) -> Judgement:
    claim, total = facts.claim, tally.total
    capped = min(total, rules.max_fan) if rules.max_fan else total
    reason = None
    if minimum := rules.min_fan:
        towards = total - tally.bonus
        if towards < minimum:
            reason = _below_minimum(towards, minimum, rules.region.unit)
    if not reason and (minimum := rules.min_share):
        share = share_of(rules, claim, capped)
        if share < minimum:
            reason = _below_share(share, minimum)
    return Judgement(claim, reason, facts, tally, total, capped)


@lru_cache(64)
def incomplete(*forms: Form) -> Reason:
    shapes = joined(SHAPE_NAMES[form] for form in forms)
    return Reason("incomplete_hand", _INCOMPLETE.format(shapes=shapes))


@lru_cache(256)
def _below_minimum(counted: int, minimum: int, unit: str) -> Reason:
    called = Text({"番": "fan", "台": "tai"}.get(unit, unit), unit)
    return Reason(
        "below_min_fan", _BELOW_MINIMUM.format(counted=counted, minimum=minimum, unit=called)
    )


@lru_cache(256)
def _below_share(share: int, minimum: int) -> Reason:
    return Reason("below_min_share", _BELOW_SHARE.format(share=share, minimum=minimum))


def share_of(rules: RuleSet, claim: Claim, capped: int) -> int:
    """With its multiplier, and without the dealer."""
    return rules.share(capped, None)[0] * (
        rules.multiplier(claim).factor if rules.multiplier else 1
    )

"""One claim's best reading, its fans, and whether it wins."""

from collections.abc import Callable, Iterable, Sequence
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
from ..rules.fans import Fan, FanEntry
from ..rules.fields import FAN
from ..rules.matching import NEVER, Test
from ..rules.requirements import Requirement
from ..rules.ruleset import Claimed, RuleSet
from ..text import Text, joined
from .readings import loose_reading, shaped_readings, shapeless_reading, spare_wild_readings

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
_COUNTED = Fan(FanEntry("bao_fan", Text("Counted by the table", "报番"), FAN.description, (), 0), 0)

# The readings of a claim, each with the fans that may count in it.
_Reader: TypeAlias = Callable[[RuleSet, Claim], Iterable[tuple[Reading, Walk]]]


@record
class Judgement:
    claim: Claim
    reason: Reason | None  # why it is no win
    facts: Facts | None = None  # of the best reading, if there is one
    tally: Tally | None = None  # if the hand got as far as being counted
    total: int = 0
    capped: int = 0


def judge(rules: RuleSet, claim: Claim, needed: Sequence[Requirement] | None = None) -> Judgement:
    """`needed` takes the place of the table's requirements."""
    needed = rules.requirements if needed is None else needed
    special = claim.win.details.get("special")
    if FAN.id in claim.hand.details:
        return _on_trust(rules, claim, rules.specials[special] if special else None)
    if special:
        return _with_special(rules, claim, rules.specials[special])
    return _best(rules, claim, _usual, needed) or Judgement(claim, _incomplete(*rules.forms))


def _usual(rules: RuleSet, claim: Claim) -> list[tuple[Reading, Walk]]:
    walk = rules.walk
    readings = [(reading, walk) for reading in shaped_readings(rules, claim)]
    for wins, walk in rules.shapeless:
        if may_win_shapeless(wins, claim.naturals, len(claim.wilds)):
            reading = shapeless_reading(claim)
            if wins.matches(Facts(claim, reading)):
                readings.append((reading, walk))
    return readings


def may_win_shapeless(wins: Test, naturals: Tiles, wilds: int) -> bool:
    """A quick look, which rules out nearly every hand."""
    too_few = wins.needs & traits.BY_WILDS[-1] & ~traits.BY_WILDS[min(wilds, 4)]
    return not (too_few or wins.bars & of_tiles(naturals))


def _with_special(rules: RuleSet, claim: Claim, claimed: Claimed, shape: bool = True) -> Judgement:
    how, own = claimed.special.reading, claimed.requirement

    def read(rules: RuleSet, claim: Claim) -> Iterable[tuple[Reading, Walk]]:
        readings: Iterable[Reading] = [shapeless_reading(claim)]
        if how == "spare_wild":
            readings = spare_wild_readings(rules, claim)
        elif how == "three_wilds":
            readings = [loose_reading(claim)] * (len(claim.wilds) >= 3)
        return [(reading, claimed.walk) for reading in readings]

    others = rules.way_of_winning if how == "no_tiles" else rules.requirements
    best = _best(
        rules, claim, _usual if how == "usual" else read, [own, *others], how != "no_tiles"
    )
    if best and best.reason is not own.reason:
        return best
    if not best and how == "usual" and own.test.matches(Facts(claim, shapeless_reading(claim))):
        return Judgement(claim, _incomplete(*rules.forms))
    # Not met. The shape, if there is one, still shows.
    shown = shape and claim.win.tile != NO_TILE and claim.tiles
    shape = _best(rules, claim, _usual, [Requirement(NEVER, own.reason)]) if shown else None
    return shape or Judgement(claim, own.reason)


def _on_trust(rules: RuleSet, claim: Claim, claimed: Claimed | None) -> Judgement:
    facts = Facts(claim, Reading("any", ()))
    if claimed and claim.win.type not in claimed.special.win_types:
        return Judgement(claim, claimed.requirement.reason, facts)
    for needed in rules.way_of_winning:
        if not needed.test.matches(facts):
            return Judgement(claim, needed.reason, facts)
    return _counted(rules, facts, counted_tally(FAN.of(claim.hand.details)))


def counted_tally(fan: int) -> Tally:
    return Tally([(_COUNTED, fan, ())], [], fan)


def _best(
    rules: RuleSet,
    claim: Claim,
    read: _Reader,
    needed: Sequence[Requirement],
    any_last: bool = False,
) -> Judgement | None:
    """The reading that meets the most requirements, then pays most, then comes first."""
    best: Judgement | None = None
    best_rank = (-1, 0, 0)
    for variant in _with_each_tile_last(rules, claim, any_last) if claim.dealt else (claim,):
        readings = list(read(rules, variant))
        spend(len(readings) * rules.steps_a_reading)
        for reading, walk in readings:
            facts = Facts(variant, reading)
            for met, (test, reason) in enumerate(needed):
                if not test.matches(facts):
                    if met > best_rank[0]:
                        best_rank, best = (met, 0, 0), Judgement(variant, reason, facts)
                    break
            else:
                tally = count_once(walk, facts)
                if "bao" in claim.table.context and won_on_bao(variant):
                    whole = rules[variants.BAO_SCOPE] == "total"
                    tally = with_bao(tally, facts, rules[variants.BAO_FACTORS], whole)
                judgement = _counted(rules, facts, tally)
                code = judgement.reason and judgement.reason.code
                rank = len(needed) + _FURTHER.index(code), tally.total, tally.preference
                if rank > best_rank:
                    best_rank, best = rank, judgement
    return best


_FURTHER = ("below_min_fan", "below_min_share", None)


def _with_each_tile_last(rules: RuleSet, claim: Claim, always: bool) -> Iterable[Claim]:
    """No tile came last in the dealer's first hand. Where no test can tell, the first will do."""
    if claim.win.tile == NO_TILE or not claim.tiles:
        yield claim
        return
    for tile, rest in each_taken_out(claim.tiles):
        yield claim_of(
            claim.table, replace(claim.hand, concealed=rest), replace(claim.win, tile=tile)
        )
        if not (always or rules.sights.sees_last_tile):
            return


def _counted(rules: RuleSet, facts: Facts, tally: Tally) -> Judgement:
    claim, total = facts.claim, tally.total
    capped = min(total, rules.max_fan) if rules.max_fan else total
    reason = None
    if minimum := rules.min_fan:
        counted = sum([value for fan, value, _ in tally.kept if fan.entry.toward_minimum])
        if counted < minimum:
            reason = _below_minimum(counted, minimum, rules.region.unit)
    if not reason and (minimum := rules.values.get(variants.MIN_SHARE.id, 0)):
        share = rules.share(capped, None)[0] * (
            rules.multiplier(claim).factor if rules.multiplier else 1
        )
        if share < minimum:
            reason = _below_share(share, minimum)
    return Judgement(claim, reason, facts, tally, total, capped)


@lru_cache(64)
def _incomplete(*forms: Form) -> Reason:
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


def judge_too(rules: RuleSet, claim: Claim, like: Judgement) -> Judgement:
    """The same tiles won another way. No search is needed where that way is barred outright."""
    if like.facts and not like.facts.reading.stands_in:
        facts = Facts(claim, like.facts.reading)
        for test, reason in rules.outright_requirements:
            if not test.matches(facts):
                return Judgement(claim, reason, facts)
    return judge(rules, claim)


def claimable(rules: RuleSet, judgement: Judgement) -> dict[str, int] | None:
    """The specials that the tiles show and that would pay more, with their 番; or None."""
    shown = [
        c for c in rules.specials.values() if c.special.reading in ("spare_wild", "three_wilds")
    ]
    if not shown:
        return None
    claim = judgement.claim
    if not claim.wilds or ("special" in claim.win.details and not judgement.reason):
        return {}
    better = {}
    judged: dict[object, Judgement] = {}
    for claimed in shown:
        special = claimed.special
        if claim.win.type in special.win_types:
            win = replace(claim.win, details={**claim.win.details, "special": special.id})
            other = Claim(claim.table, claim.hand, win, claim.tiles, claim.wilds, claim.traits)
            if claimed.likeness not in judged:
                judged[claimed.likeness] = _with_special(rules, other, claimed, shape=False)
            if _worth(rules, other, judged[claimed.likeness]) > _worth(rules, claim, judgement):
                better[special.id] = judged[claimed.likeness].total
    return better


def _worth(rules: RuleSet, claim: Claim, judgement: Judgement) -> int:
    if judgement.reason:
        return -1
    factor = rules.multiplier(claim).factor if rules.multiplier else 1
    return rules.share(judgement.capped, None)[0] * factor

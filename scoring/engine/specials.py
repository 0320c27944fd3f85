"""Special wins: judging one that is claimed, and finding those that could be."""

from ..errors import malformed
from ..hand.groups import Reading
from ..rules.deal import NO_TILE, Claim
from ..rules.facts import Facts
from ..rules.fields import WILDS_HELD
from ..rules.matching import NEVER
from ..rules.payments.steps import Number
from ..rules.requirements import Requirement
from ..rules.ruleset import RuleSet, SpecialWin
from .ranking import Judgement, Reader, best_reading, incomplete
from .readings import loose_reading, shaped_readings, shapeless_reading, spare_wild_readings
from .standing import of_a_winner
from .worth import plain_share

_WILDS_UNKNOWN = malformed(
    "missing_field",
    "What this special win pays depends on the wild tiles held. Send `wilds_held`, or `hand`.",
    "这种胡法的番数要看手里有几张百搭。请写明 `wilds_held`，或提供 `hand`。",
)


def _with_three_wilds(_: RuleSet, claim: Claim) -> list[Reading]:
    return [loose_reading(claim)] if len(claim.wilds) >= 3 else []


_READERS: dict[str, Reader] = {
    "usual": shaped_readings,
    "spare_wild": lambda rules, claim: list(spare_wild_readings(rules, claim)),
    "three_wilds": _with_three_wilds,
    "no_tiles": lambda _, claim: [shapeless_reading(claim)],
}


def _as_claimed(rules: RuleSet, claim: Claim, special: SpecialWin) -> Judgement | None:
    how = special.declared.reading
    needed = [
        special.requirement,
        *(rules.win_type_requirements if how == "no_tiles" else rules.requirements),
    ]
    return best_reading(
        rules, claim, needed, _READERS[how], None if how == "usual" else special.walk
    )


def judge_special(rules: RuleSet, claim: Claim, special: SpecialWin) -> Judgement:
    test, not_met, hand = special.requirement.test, special.requirement.reason, claim.hand
    if special.counts_wilds and hand.concealed is None and WILDS_HELD.id not in hand.details:
        raise _WILDS_UNKNOWN.at(f"{hand.details_pointer}/{WILDS_HELD.id}")
    if (best := _as_claimed(rules, claim, special)) and best.reason is not not_met:
        return best
    if (
        not best
        and special.declared.reading == "usual"
        and test.matches(Facts(claim, shapeless_reading(claim)))
    ):
        return Judgement(claim, incomplete(*rules.forms))
    # The shape, if there is one, still shows.
    has_tiles = claim.win.tile != NO_TILE and claim.tiles
    shape = best_reading(rules, claim, [Requirement(NEVER, not_met)]) if has_tiles else None
    return shape or Judgement(claim, not_met)


def claimable(rules: RuleSet, judgement: Judgement) -> dict[str, int] | None:
    """The specials that the tiles show and that would pay more, with their 番; or None."""
    if not rules.suggested_specials:
        return None
    claim = judgement.claim
    if (claim.win.details.get("special") and not judgement.reason) or "fan" in claim.hand.details:
        return {}
    better = {}
    judged: dict[str, Judgement | None] = {}
    for special in rules.suggested_specials:
        key = special.declared.id
        if claim.traits & special.gate != special.needs:
            continue
        other = claim.claiming(key)
        if special.likeness not in judged:
            judged[special.likeness] = _as_claimed(rules, other, special)
        found = judged[special.likeness]
        if found and found.facts and found.counted and not found.reason:
            as_claimed = of_a_winner(rules, Facts(other, found.facts.reading), found.counted)
            if plain_share(rules, as_claimed) > _worth(rules, judgement):
                better[key] = found.counted.total
    return better


def _worth(rules: RuleSet, judgement: Judgement) -> Number:
    if judgement.reason or judgement.standing is None:
        return -1
    return plain_share(rules, judgement.standing)

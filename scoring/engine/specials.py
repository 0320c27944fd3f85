"""Special wins: judging one that is claimed, and finding those that could be."""

from ..rules.deal import NO_TILE, Claim
from ..rules.facts import Facts
from ..rules.matching import NEVER
from ..rules.requirements import Requirement
from ..rules.ruleset import Claimed, RuleSet
from .ranking import Judgement, Reader, best_reading, incomplete, share_of
from .readings import loose_reading, shaped_readings, shapeless_reading, spare_wild_readings

_READERS: dict[str, Reader] = {
    "usual": shaped_readings,
    "spare_wild": lambda rules, claim: list(spare_wild_readings(rules, claim)),
    "three_wilds": lambda _, claim: [loose_reading(claim)] * (len(claim.wilds) >= 3),
    "no_tiles": lambda _, claim: [shapeless_reading(claim)],
}


def _as_claimed(rules: RuleSet, claim: Claim, claimed: Claimed) -> Judgement | None:
    how = claimed.special.reading
    needed = [
        claimed.requirement,
        *(rules.way_of_winning if how == "no_tiles" else rules.requirements),
    ]
    return best_reading(
        rules, claim, needed, _READERS[how], None if how == "usual" else claimed.walk
    )


def judge_special(rules: RuleSet, claim: Claim, claimed: Claimed) -> Judgement:
    test, not_met = claimed.requirement.test, claimed.requirement.reason
    if (best := _as_claimed(rules, claim, claimed)) and best.reason is not not_met:
        return best
    if (
        not best
        and claimed.special.reading == "usual"
        and test.matches(Facts(claim, shapeless_reading(claim)))
    ):
        return Judgement(claim, incomplete(*rules.forms))
    # The shape, if there is one, still shows.
    has_tiles = claim.win.tile != NO_TILE and claim.tiles
    shape = best_reading(rules, claim, [Requirement(NEVER, not_met)]) if has_tiles else None
    return shape or Judgement(claim, not_met)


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
    as_it_is = _worth(rules, claim, judgement)
    judged: dict[str, Judgement | None] = {}
    for claimed in shown:
        special = claimed.special
        if claim.win.type in special.win_types:
            other = claim.claiming(special.id)
            if claimed.likeness not in judged:
                judged[claimed.likeness] = _as_claimed(rules, other, claimed)
            found = judged[claimed.likeness]
            if found and _worth(rules, other, found) > as_it_is:
                better[special.id] = found.total
    return better


def _worth(rules: RuleSet, claim: Claim, judgement: Judgement) -> int:
    return -1 if judgement.reason else share_of(rules, claim, judgement.capped)

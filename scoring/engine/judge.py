"""One claim's best reading, its fans, and whether it wins."""

from collections.abc import Sequence

from ..hand.groups import Reading
from ..rules.counting import Tally
from ..rules.deal import Claim
from ..rules.facts import Facts
from ..rules.fans import Fan, FanEntry
from ..rules.fields import FAN
from ..rules.requirements import Requirement
from ..rules.ruleset import Claimed, RuleSet
from ..text import Text
from .ranking import Judgement, best_reading, counted, incomplete
from .specials import judge_special

_COUNTED = Fan(FanEntry("bao_fan", Text("Counted by the table", "报番"), FAN.description, (), 0), 0)


def judge(rules: RuleSet, claim: Claim, needed: Sequence[Requirement] | None = None) -> Judgement:
    """`needed` takes the place of the table's requirements."""
    special = claim.win.details.get("special")
    if "fan" in claim.hand.details:
        return _on_trust(rules, claim, rules.specials[special] if special else None)
    if special:
        return judge_special(rules, claim, rules.specials[special])
    if needed is None:
        needed = rules.requirements if claim.wilds else rules.requirements_without_wilds
    return best_reading(rules, claim, needed) or Judgement(claim, incomplete(*rules.forms))


def judge_too(rules: RuleSet, claim: Claim, like: Judgement) -> Judgement:
    """The same tiles won another way. No search is needed where that way is barred outright."""
    if like.facts and not like.facts.reading.stands_in:
        facts = Facts(claim, like.facts.reading)
        for needed in rules.outright_requirements:
            if not needed.test.matches(facts):
                return Judgement(claim, needed.reason, facts)
    return judge(rules, claim)


def _on_trust(rules: RuleSet, claim: Claim, claimed: Claimed | None) -> Judgement:
    facts = Facts(claim, Reading("any", ()))
    if claimed and claim.win.type not in claimed.special.win_types:
        return Judgement(claim, claimed.requirement.reason, facts)
    for needed in rules.way_of_winning:
        if not needed.test.matches(facts):
            return Judgement(claim, needed.reason, facts)
    return counted(rules, facts, counted_tally(FAN.of(claim.hand.details)))


def counted_tally(fan: int) -> Tally:
    return Tally([(_COUNTED, fan, ())], [], fan)

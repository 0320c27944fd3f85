"""One claim's best reading, its fans, and whether it wins."""

from collections.abc import Sequence

from ..hand.groups import Reading
from ..rules.bao import won_on_bao
from ..rules.counting import Tally
from ..rules.deal import Claim
from ..rules.facts import Facts
from ..rules.fans import Fan, FanEntry
from ..rules.fields import FAN
from ..rules.requirements import Requirement
from ..rules.ruleset import Claimed, RuleSet
from ..text import Text
from .ranking import Judgement, Reader, best_reading, counted, incomplete
from .readings import shaped_readings
from .specials import judge_special

_COUNTED = Fan(FanEntry("bao_fan", Text("Counted by the table", "报番"), FAN.description, (), 0), 0)


def judge(
    rules: RuleSet,
    claim: Claim,
    needed: Sequence[Requirement] | None = None,
    read: Reader = shaped_readings,
) -> Judgement:
    """`needed` takes the place of the table's requirements."""
    special = claim.win.details.get("special")
    if "fan" in claim.hand.details:
        return _on_trust(rules, claim, rules.specials[special] if special else None)
    if special:
        return judge_special(rules, claim, rules.specials[special])
    if needed is None:
        needed = rules.requirements if claim.wilds else rules.requirements_without_wilds
    return best_reading(rules, claim, needed, read) or Judgement(claim, incomplete(*rules.forms))


def judge_both_ways(
    rules: RuleSet, drawn: Claim, discarded: Claim, needed: Sequence[Requirement] | None
) -> tuple[Judgement, Judgement]:
    """One tile, drawn and discarded. For their worth alone: the second may borrow its groups."""
    readings = shaped_readings(rules, drawn)
    first = judge(rules, drawn, needed, lambda *_: readings)
    if needed is None and first.facts and not first.facts.reading.stands_in:
        facts = Facts(discarded, first.facts.reading)
        for outright in rules.outright_requirements:
            if not outright.test.matches(facts):
                return first, Judgement(discarded, outright.reason, facts)
    if rules.sights.sees_who_gave or won_on_bao(drawn):
        return first, judge(rules, discarded, needed)
    return first, judge(rules, discarded, needed, lambda *_: readings)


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

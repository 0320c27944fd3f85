"""One claim's best reading, its fans, and whether it wins."""

from collections.abc import Sequence
from dataclasses import replace

from ..hand.groups import Reading
from ..hand.tiles import Tile
from ..rules.deal import Claim, claim_of
from ..rules.facts import Facts
from ..rules.fields import FAN
from ..rules.requirements import Requirement
from ..rules.ruleset import RuleSet, SpecialWin
from .ranking import Judgement, Reader, best_reading, incomplete, judged_as_counted
from .readings import readings_as_held, shaped_readings
from .specials import judge_special
from .standing import of_a_winner, stated_fan


def judge(
    rules: RuleSet,
    claim: Claim,
    needed: Sequence[Requirement] | None = None,
    read: Reader = shaped_readings,
) -> Judgement:
    """`needed` takes the place of the table's requirements."""
    special = claim.win.details.get("special")
    if "fan" in claim.hand.details:
        return _as_stated(rules, claim, rules.specials[special] if special else None)
    if special:
        return judge_special(rules, claim, rules.specials[special])
    if needed is None:
        needed = rules.requirements if claim.wilds else rules.requirements_without_wilds
    return best_reading(rules, claim, needed, read) or Judgement(claim, incomplete(*rules.forms))


def judge_drawn_and_discarded(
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
    if rules.planner.giver_matters or any(reading.stands_in for reading in readings):
        return first, judge(rules, discarded, needed)
    return first, judge(rules, discarded, needed, lambda *_: readings)


def would_win(rules: RuleSet, claim: Claim, tile: Tile) -> bool:
    """Whether the same hand would meet the table's requirements with another winning tile."""
    # A requirement that asks this in its turn takes the answer to be yes.
    table = replace(claim.table, would_win=lambda *_: True)
    other = claim_of(table, claim.hand, replace(claim.win, tile=tile))
    hands = (Facts(other, reading) for reading in readings_as_held(rules, other))
    return any(all(needed.test.matches(hand) for needed in rules.requirements) for hand in hands)


def _as_stated(rules: RuleSet, claim: Claim, special: SpecialWin | None) -> Judgement:
    facts = Facts(claim, Reading("any", ()))
    if special and claim.win.type not in special.declared.win_types:
        return Judgement(claim, special.requirement.reason, facts)
    for needed in rules.win_type_requirements:
        if not needed.test.matches(facts):
            return Judgement(claim, needed.reason, facts)
    return judged_as_counted(rules, facts, stated_fan(FAN.of(claim.hand.details)))


def on_trust(rules: RuleSet, claim: Claim) -> Judgement:
    """A hand of so many stated 番 that is paid for, though it is no win: a wait, or an opening."""
    facts, counted = Facts(claim, Reading("any", ())), stated_fan(FAN.of(claim.hand.details))
    return Judgement(claim, None, facts, counted, of_a_winner(rules, facts, counted))

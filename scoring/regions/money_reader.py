"""Reading a document's steps, conditions and payment rules."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from ..errors import malformed
from ..results import Reason
from ..rules.fans import Alternative
from ..rules.pattern import Shown
from ..rules.patterns import PATTERNS
from ..rules.payments import shorthands
from ..rules.payments.counts import COUNTS, FAN_PREFIX
from ..rules.payments.steps import ALWAYS, Condition, Guard, Moment, PaymentRule, Step, Steps
from ..rules.payments.terms import numbers_in
from ..rules.pieces import Picked
from ..rules.region import LateRequirement, Region
from ..rules.requirements import NOT_MET
from ..schema.objects import TOO_MANY_ITEMS, Values
from ..spelling import folded, nearest
from ..text import Text, quoted
from . import format as keys
from . import money_format as money
from .alternatives import AlternativeReader, described
from .keys import text_of
from .report import Report

_NO_COUNT = malformed(
    "unknown_value",
    "There is no count {sent}.{hint} Name a tally, a plain count, a fan or a house rule that is a "
    "number.",
    "没有 {sent} 这项计数。{hint}请写 `tallies` 中的一项、内置的计数、番种，或取数值的房规。",
)
_NO_TABLE = malformed(
    "unknown_value",
    "There is no house rule {sent} that is a list of numbers. Add it under `amounts`, or write the "
    "list here.",
    "没有 {sent} 这个取数值列表的房规。请在 `amounts` 中加上它，或直接写列表。",
)
_NO_RULE = malformed(
    "unknown_value",
    "There is no house rule {sent} that is a number. Add it under `amounts`, or write the number.",
    "没有 {sent} 这个取数值的房规。请在 `amounts` 中加上它，或直接写数字。",
)
_NOT_HERE = malformed(
    "no_effect",
    "{sent} is not known at this point of a deal. {about}",
    "算这笔钱时没有 {sent}。{about}",
)
_NO_ONES = malformed(
    "no_effect",
    "`whose` goes with a count that a seat has, such as a tally, and this is none. Take it out.",
    "`whose` 只用于属于某一家的计数（如各项累计），这里不是。请去掉。",
)
_ONE_VERB = malformed(
    "conflicting_fields",
    "A step does one thing. Give it just one of: {verbs}.",
    "一个步骤只做一件事。请只写其中之一：{verbs}。",
)
_NOT_WHOLE = malformed(
    "out_of_range",
    "Only `times` takes a number that is not whole.",
    "只有 `times` 可以用小数。",
)
_TOO_NESTED = malformed(
    "too_long",
    "Steps within steps go at most {limit} deep. Write them one after another.",
    "步骤中套步骤最多 {limit} 层。请改为依次写出。",
)
_TOO_MANY = malformed(
    "too_long",
    "A document has at most {limit} steps and conditions. Write fewer.",
    "一份文件最多有 {limit} 个步骤和条件，请精简。",
)
_PAYERS_HAND = malformed(
    "no_effect",
    "A gang's money does not look at another seat's hand. Ask only where that seat sits.",
    "算杠钱时不看别家的牌，只能问那一家的位置（如是否庄家）。",
)
_NO_CONDITION = malformed(
    "missing_field",
    'Say with `if` which payer pays for all, as in if = {{ pattern = "discarder", whose = '
    '"payer" }}.',
    '请用 `if` 写明由哪一家包付，如 if = {{ pattern = "discarder", whose = "payer" }}。',
)
_NO_OPENINGS = malformed(
    "no_effect",
    "This table has no `opening_wins` to pay for. List them first.",
    "本桌没有起手胡。请先写 `opening_wins`。",
)
_OF_A_HAND = Text("A gang's money looks at the gang alone.", "杠钱只看这个杠本身。")
_IN_RANGE = Text("{name} from {low} to {high}.", "{name}在 {low} 到 {high} 之间。")
_AT_LEAST = Text("At least {low} of {name}.", "{name}至少为 {low}。")
_MOST_CONDITIONS = 8

_Counts: TypeAlias = Collection[str]  # the plain counts that are known at some point


def _known_at(*moments: Moment) -> set[str]:
    return {key for key, count in COUNTS.items() if set(moments) <= set(count.moments)}


def is_late(requirement: object) -> bool:
    """One that reads a count or another seat can only be asked once the fans are counted."""
    if not isinstance(requirement, Mapping):
        return False
    return _is_a_count(requirement) or not {"if", "unless", "whose"}.isdisjoint(requirement)


def _is_a_count(condition: Mapping[str, Any]) -> bool:
    return "count" in condition and "pattern" not in condition


class MoneyReader:
    def __init__(self, report: Report, alternatives: AlternativeReader, region: Region) -> None:
        self._report, self._alternatives, self._region = report, alternatives, region
        brought = {key: rules[0].default for key, rules in shorthands.BROUGHT_BY_NAME.items()}
        self._rules = brought | dict(numbers_in(region.rule_values({})))
        self._names = {
            **{
                name: FAN_PREFIX + fan.id
                for fan in region.fans
                if fan.whose == "winner"
                for name in (fan.id, folded(fan.name.zh))
            },
            **{key: key for key, value in self._rules.items() if isinstance(value, int)},
            **{folded(tally.name.zh): tally.id for tally in region.tallies.values()},
            **{key: key for key in (*region.tallies, *COUNTS)},
        }
        self._left = money.MAX_STEPS

    def with_money(self, sent: Values, pointer: str) -> Region:
        region, dropped = self._region, sent.get("drops", ())
        changes: dict[str, Any] = {}
        if isinstance(sent.get("share"), tuple):
            counts = _known_at("win") - {"share"}
            changes["own_share"] = self._steps(sent["share"], f"{pointer}/share", counts)
        if "gang" in sent:
            changes["gang"] = self._steps(sent["gang"], f"{pointer}/gang", _known_at("gang"))
        for key, read in (("payments", self._payment), ("pays_for_all", self._pays_for_all)):
            own = [read(each, f"{pointer}/{key}/{n}") for n, each in enumerate(sent.get(key, ()))]
            changes[key] = (*(() if key in dropped else getattr(region, key)), *own)
        late = [
            self._requirement(entry, f"{pointer}/requires/{index}")
            for index, entry in enumerate(sent.get("requires", ()))
            if is_late(entry)
        ]
        return replace(
            region, late_requirements=(*region.late_requirements, *filter(None, late)), **changes
        )

    def _payment(self, sent: object, pointer: str) -> PaymentRule:
        values = self._report.read(money.PAYMENT, sent, pointer)
        on = values.get("on", ())
        moments: Any = (on,) if isinstance(on, str) else on
        if "opening" in moments and not self._region.opening_wins:
            self._report.add(_NO_OPENINGS.at(f"{pointer}/on"))
        counts = _known_at(*moments)
        steps = self._steps(values.get("steps", ()), f"{pointer}/steps", counts)
        guard = self._guard(values, pointer, counts)
        return PaymentRule(moments, steps, guard, values.get("kind"), _name(values))

    def _pays_for_all(self, sent: object, pointer: str) -> PaymentRule:
        values = self._report.read(money.PAYS_FOR_ALL, sent, pointer)
        if isinstance(sent, Mapping) and not (sent.get("if") or sent.get("unless")):
            self._report.add(_NO_CONDITION.at(f"{pointer}/if"))
        counts = _known_at("win")
        written = values.get("steps", [{"start": "total"}])
        steps = self._steps(written, f"{pointer}/steps", counts | {"owed", "total"})
        guard = self._guard(values, pointer, counts)
        return PaymentRule(("win",), steps, guard, None, _name(values), values.get("gangs", False))

    def _requirement(self, sent: Values, pointer: str) -> LateRequirement | None:
        counts = _known_at("win")
        outer = {key: sent[key] for key in keys.OF_A_LATE_REQUIREMENT.settings if key in sent}
        values = self._report.read(keys.OF_A_LATE_REQUIREMENT, outer, pointer)
        needed = self._condition({k: v for k, v in sent.items() if k not in outer}, pointer, counts)
        applies = self._guard(values, pointer, counts)
        if needed is None:
            return None
        if isinstance(needed.subject, str):
            code, about = "below_min_fan", self._described(needed.subject, needed)
        else:
            code, about = "requirement_not_met", described(needed.subject)
            # As with any requirement, one whose `when` is not met asks for nothing.
            played = tuple(
                Alternative(Picked(PATTERNS["any_win"]), when=alt.when) for alt in needed.subject
            )
            if all(alt.when for alt in played):
                applies = applies._replace(all_of=(*applies.all_of, Condition(played)))
        detail = NOT_MET.format(about=text_of(values.get("about"), about))
        return LateRequirement(
            applies, Guard((needed,)), Reason(values.get("reason", code), detail)
        )

    def _described(self, count: str, condition: Condition) -> Text:
        names = {FAN_PREFIX + fan.id: fan.name for fan in self._region.fans}
        names |= {key: tally.name for key, tally in self._region.tallies.items()}
        low, high = condition.at_least, condition.at_most
        words = _AT_LEAST if high is None else _IN_RANGE
        return words.format(name=names.get(count, count), low=low, high=high)

    def _steps(self, sent: Any, pointer: str, counts: _Counts, depth: int = 0) -> Steps:
        if depth > money.MAX_NESTING:
            self._report.add(_TOO_NESTED.at(pointer, limit=money.MAX_NESTING))
            return ()
        steps = [self._step(each, f"{pointer}/{n}", counts, depth) for n, each in enumerate(sent)]
        return tuple(filter(None, steps))

    def _step(self, sent: object, pointer: str, counts: _Counts, depth: int) -> Step | None:
        self._use_one(pointer)
        faults = len(self._report.faults)
        values = self._report.read(money.STEP, sent, pointer)
        guard = self._guard(values, pointer, counts)
        verbs = [verb for verb in money.VERBS if verb in values]
        if len(verbs) != 1:
            if verbs or len(self._report.faults) == faults:
                self._report.add(_ONE_VERB.at(pointer, verbs=", ".join(money.VERBS)))
            return None
        (verb,) = verbs
        by, table, place = values[verb], values.get("table"), f"{pointer}/{verb}"
        if isinstance(by, tuple):
            by = self._steps(by, place, counts, depth + 1)
        elif isinstance(by, str):
            by = self._count(by, place, counts)
        elif verb != "times" and not isinstance(by, int):
            self._report.add(_NOT_WHOLE.at(place))
        if isinstance(table, str) and not isinstance(self._rules.get(table), tuple):
            self._report.add(_NO_TABLE.at(f"{pointer}/table", sent=quoted(table)))
        self._check_whose(by, values, pointer)
        return Step(verb, by, guard, values.get("whose", "winner"), table, _name(values))

    def _count(self, sent: str, pointer: str, counts: _Counts) -> str:
        name = self._names.get(sent) or self._names.get(folded(sent))
        if name is None:
            meant = nearest(sent, self._names)
            hint = keys.NEAREST.format(name=meant) if meant else ""
            self._report.add(_NO_COUNT.at(pointer, sent=quoted(sent), hint=hint))
        elif name in COUNTS and name not in counts:
            self._report.add(_NOT_HERE.at(pointer, sent=quoted(sent), about=COUNTS[name].about))
        elif self._is_of_a_seat(name) and "fan" not in counts:
            self._report.add(_NOT_HERE.at(pointer, sent=quoted(sent), about=_OF_A_HAND))
        return name or "fan"

    def _is_of_a_seat(self, name: str) -> bool:
        is_plain = name in COUNTS and COUNTS[name].of_a_seat
        return is_plain or name in self._region.tallies or name.startswith(FAN_PREFIX)

    def _check_whose(self, subject: object, values: Values, pointer: str) -> None:
        if "whose" in values and not (isinstance(subject, str) and self._is_of_a_seat(subject)):
            self._report.add(_NO_ONES.at(f"{pointer}/whose"))

    def _guard(self, values: Values, pointer: str, counts: _Counts) -> Guard:
        guard = Guard(
            *(
                self._conditions(values.get(k, ()), f"{pointer}/{k}", counts)
                for k in ("if", "unless")
            )
        )
        return ALWAYS if guard == ALWAYS else guard

    def _conditions(self, sent: object, pointer: str, counts: _Counts) -> tuple[Condition, ...]:
        if not isinstance(sent, list | tuple):
            return tuple(filter(None, [self._condition(sent, pointer, counts)]))
        if len(sent) > _MOST_CONDITIONS:
            self._report.add(TOO_MANY_ITEMS.at(pointer, limit=_MOST_CONDITIONS))
            return ()
        found = [self._condition(each, f"{pointer}/{n}", counts) for n, each in enumerate(sent)]
        return tuple(filter(None, found))

    def _condition(self, sent: object, pointer: str, counts: _Counts) -> Condition | None:
        self._use_one(pointer)
        if isinstance(sent, Mapping) and _is_a_count(sent):
            return self._count_condition(sent, pointer, counts)
        values, alternatives = self._alternatives.entry(keys.STEP_CONDITION, sent, pointer)
        whose = values.get("whose", "winner")
        needs_a_hand = any(p.shown > Shown.SITUATION for alt in alternatives for p in alt.patterns)
        if "fan" not in counts and whose != "winner" and needs_a_hand:
            self._report.add(_PAYERS_HAND.at(f"{pointer}/whose"))
        return Condition(alternatives, whose) if alternatives else None

    def _count_condition(self, sent: Values, pointer: str, counts: _Counts) -> Condition | None:
        values = self._report.read(money.COUNT_CONDITION, sent, pointer)
        if "count" not in values:
            return None
        name = self._count(values["count"], f"{pointer}/count", counts)
        self._check_whose(name, values, pointer)
        for key in ("at_least", "at_most"):
            bound = values.get(key)
            if isinstance(bound, str) and not isinstance(self._rules.get(bound), int):
                self._report.add(_NO_RULE.at(f"{pointer}/{key}", sent=quoted(bound)))
        least = values.get("at_least", 0 if "at_most" in values else 1)
        return Condition(name, values.get("whose", "winner"), least, values.get("at_most"))

    def _use_one(self, pointer: str) -> None:
        self._left -= 1
        if self._left < 0:
            self._report.add(_TOO_MANY.at(pointer, limit=money.MAX_STEPS))
            raise self._report.refusal()


def _name(values: Values) -> Text | None:
    return text_of(values["name"], Text("", "")) if values.get("name") else None

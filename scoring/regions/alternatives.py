"""Reading the patterns of a fan, a requirement or a special win."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..errors import InputError, malformed
from ..rules.fans import AT_LEAST, Alternative, Alternatives
from ..rules.matching import Test
from ..rules.pattern import Pattern
from ..rules.patterns import PATTERNS
from ..rules.pieces import Picked
from ..rules.region import Region
from ..schema.objects import Record, Setting, Values
from ..schema.values import Choice, Flag, Whole
from ..text import Text, joined
from . import format as keys
from .report import Report

_PARAMETERS = {parameter.id for pattern in PATTERNS.values() for parameter in pattern.parameters}
_PARAMETER = Text("{about} ({name}: {value})", "{about}（{name}：{value}）")
_SO_OFTEN = Text("{about} (at least {count}, counted once)", "{about}（至少 {count} 个，只计一次）")
_WITH = Text("{about} With: {names}.", "{about}还须有：{names}。")
_WITHOUT = Text("{about} Without: {names}.", "{about}不能有：{names}。")
_WHEN = Text("{about} Only where `{key}` is {value}.", "{about}仅在 `{key}` 为{value}时。")
_CHOICE = Text('"{label}"', "“{label}”")
_OR = Text("{about} Or: {other}", "{about}或者：{other}")
_ONLY_AS_A_FAN = malformed(
    "no_effect",
    "This pattern depends on which fans count, so it can only be a fan's own `pattern`, with no "
    "`or`. Name the patterns that you mean, or set `min_fan`.",
    "这个牌型取决于计了哪些番，只能作番种自己的 `pattern`，且不能带 `or`。"
    "请直接写出所指的牌型，或设置 `min_fan`。",
)
_SLIPS_PAST = malformed(
    "or_skips_condition",
    "`{key}` holds only for the first pattern, so this alternative is free of it. Repeat `{key}` "
    "in it, or write {key} = {empty} there to say that this is meant.",
    "`{key}` 只管第一个牌型，`or` 中的这一项不受它限制。请在这一项中再写一遍 `{key}`；"
    "若本意如此，请在其中写 {key} = {empty}。",
)
_LOOKS_AT_FANS = PATTERNS["no_other_fan"]


class AlternativeReader:
    def __init__(self, report: Report, region: Region) -> None:
        self._report = report
        self.slips: list[InputError] = []
        rules = region.house_rules.settings.values()
        self._when = Record("When", [r for r in rules if isinstance(r.kind, Flag | Choice | Whole)])

    def entry(self, record: Record, sent: Any, pointer: str) -> tuple[Values, Alternatives]:
        """Its keys, and its alternatives. It has none if a pattern could not be read."""
        values, alt = self._alternative(record, sent, pointer)
        of_others = keys.ALTERNATIVE if record is keys.FAN else keys.CONDITION
        others = [
            self._alternative(of_others, other, f"{pointer}/or/{index}")[1]
            for index, other in enumerate(values.get("or", ()))
        ]
        for index, other in enumerate(values.get("or", ())):
            for key in ("with", "without", "when"):
                if values.get(key) and not (isinstance(other, Mapping) and key in other):
                    empty = "{}" if key == "when" else "[]"
                    self.slips.append(_SLIPS_PAST.at(f"{pointer}/or/{index}", key=key, empty=empty))
        return values, tuple(filter(None, (alt, *others))) if alt else ()

    def _alternative(
        self, record: Record, sent: Any, pointer: str
    ) -> tuple[Values, Alternative | None]:
        values, main = self._picked(record, sent, pointer)
        also, never = (
            tuple(
                picked
                for index, part in enumerate(values.get(key, ()))
                if (picked := self._picked(keys.PART, part, f"{pointer}/{key}/{index}")[1])
            )
            for key in ("with", "without")
        )
        when = self._report.read(self._when, values.get("when", {}), f"{pointer}/when")
        extra = values.get("counts_extra", 0)
        said = {key: _in_words(self._when.settings[key], value) for key, value in when.items()}
        return values, Alternative(main, also, never, when, extra, said) if main else None

    def _picked(
        self, record: Record, sent: Any, pointer: str
    ) -> tuple[Values, Picked[Test] | None]:
        """A bare name is short for a table with only `pattern`."""
        if isinstance(sent, str) and record not in (keys.FAN, keys.SPECIAL):
            faults = list(keys.PATTERN.kind.faults(sent, pointer))
            self._report.add(*faults)
            if faults:
                return {}, None
            sent = {"pattern": sent}
        pattern: Pattern | None = None
        if isinstance(sent, Mapping):
            named = sent.get("pattern") or record.settings["pattern"].required or "any_win"
            with suppress(InputError):
                pattern = keys.PATTERN.kind.read(named, pointer)
            if pattern is None:  # then it is not known which parameters it should have
                sent = {key: value for key, value in sent.items() if key not in _PARAMETERS}
        values = self._report.read(
            keys.with_parameters(record, pattern) if pattern else record, sent, pointer
        )
        if pattern is None or any(p.required and p.id not in values for p in pattern.parameters):
            return values, None
        if pattern is _LOOKS_AT_FANS and (record is not keys.FAN or values.get("or")):
            self._report.add(_ONLY_AS_A_FAN.at(pointer))
            return values, None
        taken = (*(parameter.id for parameter in pattern.parameters), AT_LEAST)
        return values, Picked(pattern, {key: values[key] for key in taken if key in values})


def described(alternatives: Alternatives) -> Text:
    """In the library's words, for an entry that has none of its own."""
    first, *others = map(_described, alternatives)
    for other in others:
        first = _OR.format(about=first, other=other)
    return first


def _described(alt: Alternative) -> Text:
    main, *parts = alt.patterns
    about = _with_parameters(main.about, alt.main)
    names = [
        _with_parameters(Text(part.name_en, part.names[0]), picked)
        for part, picked in zip(parts, (*alt.also, *alt.never), strict=True)
    ]
    for template, listed in ((_WITH, names[: len(alt.also)]), (_WITHOUT, names[len(alt.also) :])):
        if listed:
            about = template.format(about=about, names=joined(listed))
    for key, value in alt.when_in_words.items():
        about = _WHEN.format(about=about, key=key, value=value)
    return about


def _in_words(rule: Setting[Any], value: Any) -> Text:
    if isinstance(value, bool):
        return Text("on", "开") if value else Text("off", "关")
    label = (rule.kind.choices() or {}).get(value)
    return _CHOICE.format(label=label) if label else Text(str(value), f" {value} ")


def _with_parameters(words: Text, picked: Picked[Test]) -> Text:
    for parameter in picked.piece.parameters:
        if parameter.id in picked.parameters:
            value = parameter.kind.write(picked.parameters[parameter.id])
            words = _PARAMETER.format(about=words, name=parameter.name, value=value)
    if AT_LEAST in picked.parameters:
        words = _SO_OFTEN.format(about=words, count=picked.parameters[AT_LEAST])
    return words

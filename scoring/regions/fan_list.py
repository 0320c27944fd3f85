"""Reading a document's fans, and how they rule each other out."""

from collections.abc import Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import chain, count, permutations
from typing import Any

from ..errors import malformed
from ..rules.fans import MAIN_TALLY, Alternatives, FanEntry
from ..rules.region import Region
from ..schema.objects import Values
from ..spelling import folded, nearest
from ..text import Text, joined, quoted
from . import format as keys
from .alternatives import AlternativeReader, described
from .keys import text_of
from .report import Report

_INHERITED = malformed(
    "duplicate",
    "The region that this extends already has this fan, as {name}. Change it with `fan_values`.",
    "基础玩法已经有这个番种（{name}）。请用 `fan_values` 修改它的番数。",
)
_REPEATED = malformed(
    "duplicate",
    "This is the same fan as {name}, and would pay twice. Keep one.",
    "这与{name}是同一个番种，会重复计算。请只保留一个。",
)
_NAME_TAKEN = malformed(
    "duplicate",
    "Another fan is already called {name}. Give this one its own `name`, and a free `id`.",
    "已有番种叫 {name}。请给这个番种另写 `name`，且不要用已有的 `id`。",
)
_NO_SUCH_FAN = malformed(
    "unknown_value",
    "This region has no fan {sent}.{hint} Name one of its fans, by id or in Chinese.",
    "本玩法没有 {sent} 这个番种。{hint}请写本玩法番种的 id 或中文名。",
)
_CIRCLE = malformed(
    "circle",
    "These fans hide each other in a circle: {names}. Take one out of `hides` or `hidden_by`.",
    "这些番种互相排斥，绕成了圈：{names}。请从 `hides` 或 `hidden_by` 中去掉一项。",
)
_TOO_MANY = malformed(
    "too_long",
    "With those of the region that it extends, this makes over {limit} fans. List fewer.",
    "连同基础玩法的番种已超过 {limit} 个，请精简。",
)
_NO_TALLY = malformed(
    "unknown_value",
    "This table has no tally {sent}. Add it under `tallies`, or name one of: {known}.",
    "本玩法没有 {sent} 这一项。请在 `tallies` 中加上它，或从 {known} 中选择。",
)
_COUNTED_APART = malformed(
    "no_effect",
    "{one} and {other} are counted apart, so neither can rule the other out: they are of different "
    "tallies, or only one has `whose`. Use `without` instead.",
    "{one}与{other}分开计算（属于不同的项，或只有一个写了 `whose`），"
    "不能互相排斥。请改用 `without`。",
)
_Entry = tuple[str, Values, str]  # its id if it could be read, its keys, and its pointer
_FLAGS = ("best_of", "limit", "toward_minimum", "any_pair", "any_shape", "whose")


def read_fans(
    report: Report,
    reader: AlternativeReader,
    region: Region,
    sent: Sequence[Any],
    pointer: str,
) -> tuple[tuple[FanEntry, ...], dict[str, str]]:
    """All of the region's fans, and where each of the new ones stands in the document."""
    inherited = region.fans
    if len(inherited) + len(sent) > keys.MAX_FANS:
        report.add(_TOO_MANY.at(pointer, limit=keys.MAX_FANS))
        raise report.refusal()
    fans = {fan.id: fan for fan in inherited}
    ids = {name: fan.id for fan in inherited for name in (fan.id, folded(fan.name.zh))}
    taken = {key for piece in region.uses for key in piece.fans}.union(ids)
    places: dict[str, str] = {}
    entries = []
    unread = set()  # naming one of these is no second fault
    read = [reader.entry(keys.FAN, entry, f"{pointer}/{index}") for index, entry in enumerate(sent)]
    spoken_for = {
        values.get("id", alternatives[0].patterns[0].fan_id)
        for values, alternatives in read
        if alternatives and ("id" in values or not values.get("name"))
    }.union(ids)
    for index, (entry, (values, alternatives)) in enumerate(zip(sent, read, strict=True)):
        place = f"{pointer}/{index}"
        fan = _fan(values, alternatives, entry["pattern"], spoken_for) if alternatives else None
        if fan and "tally" in values:
            fan = replace(fan, tally=_tally(report, region, values["tally"], f"{place}/tally"))
        if fan and _is_new(report, fan, fans, taken, places, place):
            fans[fan.id], places[fan.id] = fan, place
            for name in (fan.id, folded(fan.name.zh)):
                ids[name] = fan.id
                taken.add(name)
                spoken_for.add(name)
            entries.append((fan.id, values, place))
        elif isinstance(entry, dict):
            entries.append(("", values, place))
            unread |= {folded(name) for name in entry.values() if isinstance(name, str)}
    _link(report, fans, ids, entries, unread)
    _check_no_circle(report, fans, entries)
    _check_counted_together(report, fans, places)
    return tuple(fans.values()), places


def _tally(report: Report, region: Region, name: str, pointer: str) -> str:
    known = {word: key for key, t in region.tallies.items() for word in (key, folded(t.name.zh))}
    if folded(name) not in known:
        report.add(_NO_TALLY.at(pointer, sent=quoted(name), known=", ".join(region.tallies)))
    return known.get(folded(name), MAIN_TALLY)


def _counted_with(fan: FanEntry) -> tuple[str, bool]:
    return fan.tally, fan.whose == "winner"


def _check_counted_together(report: Report, fans: dict[str, FanEntry], places: Values) -> None:
    if len(set(map(_counted_with, fans.values()))) < 2:
        return
    for fan, other in permutations(fans.values(), 2):
        is_linked = other.id in fan.hides | fan.adds_to or (
            fan.best_of and fan.best_of == other.best_of
        )
        if is_linked and _counted_with(fan) != _counted_with(other):
            place = places.get(fan.id) or places[other.id]
            report.add(_COUNTED_APART.at(place, one=fan.name.zh, other=other.name.zh))
            return


def _link(
    report: Report,
    fans: dict[str, FanEntry],
    ids: Values,
    entries: Sequence[_Entry],
    unread: set[str],
) -> None:
    """Give the fans what they hide and add to."""

    def named(values: Values, key: str, place: str) -> frozenset[str]:
        for index, name in enumerate(values.get(key, ())):
            if folded(name) not in ids and folded(name) not in unread:
                meant = nearest(name, ids)
                hint = keys.NEAREST.format(name=meant) if meant else ""
                report.add(_NO_SUCH_FAN.at(f"{place}/{key}/{index}", sent=quoted(name), hint=hint))
        return frozenset(filter(None, (ids.get(folded(name)) for name in values.get(key, ()))))

    for key, values, place in entries:
        hides, hiders, adds_to = (
            named(values, k, place) for k in ("hides", "hidden_by", "adds_to")
        )
        if not key:
            continue
        if hides or adds_to:
            fans[key] = replace(fans[key], hides=fans[key].hides | hides, adds_to=adds_to)
        for hider in hiders:
            fans[hider] = replace(fans[hider], hides=fans[hider].hides | {key})


def _fan(values: Values, alternatives: Alternatives, called: str, taken: set[str]) -> FanEntry:
    pattern = alternatives[0].patterns[0]
    usual = pattern.names[0] if folded(called) == pattern.id else called.strip()
    own = values.get("name", {})
    if isinstance(own, str):
        own = {"zh": own, "en": own if own.isascii() else pattern.name_en}
    key = values.get("id", pattern.fan_id)
    if own and "id" not in values:  # an author who names a fan need not think up an id as well
        numbered = (f"{key}_{number}" for number in count(2))
        key = next(each for each in chain([key], numbered) if each not in taken)
    return FanEntry(
        key,
        Text(own.get("en", pattern.name_en), own.get("zh", usual)),
        text_of(values["about"], pattern.about) if "about" in values else described(alternatives),
        alternatives,
        values.get("value", 0),
        alone=any(values.get(flag) for flag in ("alone", "limit", "adds_to")),
        losers=values.get("losers", all(p.holding for alt in alternatives for p in alt.patterns)),
        losers_were_named="losers" in values,
        **{flag: values[flag] for flag in _FLAGS if flag in values},
    )


def _is_new(
    report: Report,
    fan: FanEntry,
    fans: dict[str, FanEntry],
    taken: set[str],
    own: Values,
    place: str,
) -> bool:
    parameters = fan.alternatives[0].main.parameters  # quick to compare, and they mostly differ
    for other in fans.values():
        same_name = other.name.zh == fan.name.zh and other.id not in own
        same_alternatives = (
            other.alternatives[0].main.parameters == parameters
            and other.alternatives[0].main.piece is fan.alternatives[0].main.piece
            and other.alternatives == fan.alternatives
        )
        if same_name or (
            same_alternatives and (other.tally, other.whose) == (fan.tally, fan.whose)
        ):
            fault = _REPEATED if other.id in own else _INHERITED
            report.add(fault.at(f"{place}/pattern", name=other.name.zh))
            return False
    for name in (fan.id, folded(fan.name.zh)):
        if name in taken:
            report.add(_NAME_TAKEN.at(f"{place}/pattern", name=name))
            return False
    return True


def _check_no_circle(report: Report, fans: dict[str, FanEntry], entries: Sequence[_Entry]) -> None:
    try:
        TopologicalSorter(
            {key: sorted(fan.hides) for key, fan in fans.items() if fan.hides}
        ).prepare()
    except CycleError as error:
        circle = error.args[1][1:]
        place = next(
            f"{place}/{link}"
            for key, values, place in reversed(entries)
            for link in ("hides", "hidden_by")
            if key in circle and values.get(link)
        )
        report.add(
            _CIRCLE.at(place, names=joined(Text(*[fans[key].name.zh] * 2) for key in circle))
        )

"""The generated parts of a region's page, from its catalogue."""

import json
from collections.abc import Callable

from scoring.rules.house_rules import FAN_VALUES, FIRST_RULES, FURTHER_RULES
from scoring.schema.values import Json

from .markdown import code, meaning, table
from .national_examples import EXAMPLES

_COMMON = {rule.id: rule.kind.write(rule.default) for rule in (*FIRST_RULES, *FURTHER_RULES)}


_IN_EVERY_REGION = ("birds", "liable", "stake", "discarder", "skip_payment", "paid")
_WHOSE = {
    "winner": "The winner's",
    "payer": "The payer's",
    "either": "Either side's",
    "both": "Both sides'",
    "three_losers": "All three losers'",
}


def fans_by_tally(region: Json) -> list[tuple[Json | None, list[Json]]]:
    """The main tally, as None, and then each of the region's own."""
    own = {tally["id"]: tally for tally in region["tallies"]}
    grouped: dict[str | None, list[Json]] = {}
    for fan in region["fans"]:
        grouped.setdefault(fan["tally"] if fan["tally"] in own else None, []).append(fan)
    return [(own.get(key), fans) for key, fans in grouped.items()]


def _fans(region: Json) -> str:
    parts = []
    for tally, fans in fans_by_tally(region):
        if tally:
            parts.append(f"### {tally['name']} {tally['name_en']}, `{tally['id']}`\n")
        parts.append(_fan_table(region, fans, "Adds" if tally else region["unit"]))
    return "\n".join(parts)


def _fan_table(region: Json, fans: list[Json], unit: str) -> str:
    names = {fan["id"]: fan["name"] for fan in region["fans"]}

    def value(fan: Json) -> object:
        if fan["value"] is None:
            return "varies"
        return fan["value"] or (f"off ({fan['usual_value']})" if fan["usual_value"] else "off")

    columns: dict[str, Callable[[Json], object]] = {
        "Fan": lambda fan: f"{fan['name']} {fan['name_en']}",
        "Id": lambda fan: f"`{fan['id']}`",
        unit: value,
        "Earned by": lambda fan: fan["description"],
    }
    if any(fan["whose"] != "winner" for fan in fans):
        columns["Whose"] = lambda fan: _WHOSE[fan["whose"]]
    if any(fan["hides"] for fan in fans):
        columns["Hides"] = lambda fan: " ".join(names[hidden] for hidden in fan["hides"])
    return table(list(columns), ([cell(fan) for cell in columns.values()] for fan in fans))


def _values(region: Json) -> str:
    """A short fan table, for a region whose fans another page defines."""
    by_value: dict[int, tuple[list[str], list[str]]] = {}
    for fan in region["fans"]:
        by_value.setdefault(fan["usual_value"], ([], []))[not fan["value"]].append(fan["name"])
    rows = [(value, " ".join(on), " ".join(off)) for value, (on, off) in by_value.items()]
    return table(("番", "On", "Off"), rows)


def _examples(region: Json) -> str:
    rows = [(name, f"`{hand}`", total) for name, (hand, total) in EXAMPLES.items()]
    return table(("Fan", "Hand", "Total"), rows)


def default_of(rule: Json) -> str:
    return f"`{json.dumps(rule['default'], ensure_ascii=False)}`"


def own_rules(region: Json) -> list[Json]:
    """Those that only some regions have, and those whose default is not the usual one."""
    return [
        rule
        for rule in region["rules"]
        if rule["id"] != FAN_VALUES.id and rule["default"] != _COMMON.get(rule["id"], ...)
    ]


def _rules(region: Json) -> str:
    rows = [(f"`{rule['id']}`", default_of(rule), meaning(rule)) for rule in own_rules(region)]
    others = "The others are those of [every region](../house-rules.md), at their usual defaults.\n"
    return f"{table(('Rule', 'Default', 'Meaning'), rows)}\n{others}"


def _common_rules(region: Json) -> str:
    rules = [{**r, "default": _COMMON[r["id"]]} for r in region["rules"] if r["id"] in _COMMON]
    rows = [(f"`{rule['id']}`", default_of(rule), meaning(rule)) for rule in rules]
    rows.append((f"`{FAN_VALUES.id}`", "the region's", FAN_VALUES.description.en))
    return table(("Rule", "Usual default", "Meaning"), rows)


def _context(region: Json) -> str:
    rows = [
        (f"`{field['id']}`", place, meaning(field))
        for place in ("deal", "player", "win", "meld")
        for field in region["fields"][place]
        if field["id"] not in _IN_EVERY_REGION
    ]
    others = f"Every region also takes {code(_IN_EVERY_REGION)}: see [the API](../api.md).\n"
    return f"{table(('Field', 'Of the', 'Meaning'), rows)}\n{others}" if rows else others


def _summary(region: Json) -> str:
    return f"{region['summary']}\n\n[中文](../zh/regions/{region['id']}.md)\n"


PARTS: dict[str, Callable[[Json], str]] = {
    "summary": _summary,
    "fans": _fans,
    "values": _values,
    "examples": _examples,
    "rules": _rules,
    "common_rules": _common_rules,
    "context": _context,
    "rulings": lambda region: "".join(f"- {ruling}\n" for ruling in region["rulings"]),
}

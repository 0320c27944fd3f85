"""Write what is made from the declarations: `openapi.yaml` and the docs' tables.

A doc marks a place with `<!-- generated: PART REGION -->` and `<!-- end -->`.
"""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from app.api.openapi import document_as_yaml
from scoring.catalogue import describe_region
from scoring.results import Json

from .national_examples import EXAMPLES
from .processes import ROOT

_PLACE = re.compile(r"(<!-- generated: (\w+) (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def _fans(region: Json) -> str:
    names = {fan["id"]: fan["name"] for fan in region["fans"]}

    def value(fan: Json) -> object:
        if fan["value"] is None:
            return "varies"
        return fan["value"] or (f"off ({fan['usual_value']})" if fan["usual_value"] else "off")

    columns: dict[str, Callable[[Json], object]] = {
        "Fan": lambda fan: f"{fan['name']} {fan['name_en']}",
        "Id": lambda fan: f"`{fan['id']}`",
        "番": value,
        "Earned by": lambda fan: fan["description"],
    }
    if any(fan["hides"] for fan in region["fans"]):
        columns["Hides"] = lambda fan: " ".join(names[hidden] for hidden in fan["hides"])
    return _table(
        list(columns), ([cell(fan) for cell in columns.values()] for fan in region["fans"])
    )


def _values(region: Json) -> str:
    """A short fan table, for a region whose fans another page defines."""
    by_value: dict[int, tuple[list[str], list[str]]] = {}
    for fan in region["fans"]:
        by_value.setdefault(fan["usual_value"], ([], []))[not fan["value"]].append(fan["name"])
    rows = [(value, " ".join(on), " ".join(off)) for value, (on, off) in by_value.items()]
    return _table(("番", "On", "Off"), rows)


def _examples(region: Json) -> str:
    rows = [(name, f"`{hand}`", total) for name, (hand, total) in EXAMPLES.items()]
    return _table(("Fan", "Hand", "Total"), rows)


def _meaning(setting: Json) -> str:
    choices = [f"`{choice['id']}` ({choice['label']})" for choice in setting.get("choices", ())]
    listed = f" One of {', '.join(choices)}." if setting["type"] == "choice" else ""
    return f"{setting['description']}{listed}{' Required.' * setting['required']}"


def _rules(region: Json) -> str:
    def default(rule: Json) -> str:
        return "the fan table" if rule["id"] == "fan_values" else f"`{json.dumps(rule['default'])}`"

    rows = [(f"`{rule['id']}`", default(rule), _meaning(rule)) for rule in region["rules"]]
    return _table(("Rule", "Default", "Meaning"), rows)


def _context(region: Json) -> str:
    rows = [
        (f"`{field['id']}`", place, _meaning(field))
        for place in ("deal", "player", "win")
        for field in region["fields"][place]
    ]
    return _table(("Field", "Of the", "Meaning"), rows)


_PARTS: dict[str, Callable[[Json], str]] = {
    "summary": lambda region: f"{region['summary']}\n",
    "fans": _fans,
    "values": _values,
    "examples": _examples,
    "rules": _rules,
    "context": _context,
    "rulings": lambda region: "".join(f"- {ruling}\n" for ruling in region["rulings"]),
}


def _filled(place: re.Match[str]) -> str:
    start, part, region, end = place.groups()
    return start + _PARTS[part](describe_region(region)) + end


def generated() -> dict[Path, str]:
    """What each file should hold."""
    docs = sorted(ROOT.glob("docs/regions/*.md"))
    filled = {doc: _PLACE.sub(_filled, doc.read_text(encoding="utf-8")) for doc in docs}
    return {ROOT / "openapi.yaml": document_as_yaml(), **filled}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")

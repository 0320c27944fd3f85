"""The generated reference for region documents and for the library of patterns."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from scoring.regions import format as keys
from scoring.rules import curves, endings, patterns, requirements, variants
from scoring.rules.pieces import Piece
from scoring.schema.objects import ListOf, Record, Setting
from scoring.wire.catalogue import list_patterns

from .markdown import code, meaning, table


def _key(setting: Setting[Any]) -> tuple[str, str]:
    about, kind = setting.description.en, setting.kind
    if (choices := kind.choices()) and len(choices) < 6:
        about += f" {'Any' if isinstance(kind, ListOf) else 'One'} of {code(choices)}."
    if isinstance(kind, ListOf) and isinstance(kind.item, Record):
        about += f" Each has {code(kind.item.settings)}."
    if setting.required:
        about += " Required without `extends`." if setting.waived else " Required."
    return f"`{setting.id}`", about


def _keys(record: Record, but: Record | None = None) -> str:
    shown = [each for key, each in record.settings.items() if not but or key not in but.settings]
    return table(("Key", "Meaning"), map(_key, shown))


def _with_default(rule: Setting[Any]) -> str:
    shown = isinstance(rule.default, int | str)
    return f"{rule.id} = {json.dumps(rule.default)}" if shown else rule.id


def _pieces(pieces: Mapping[str, Piece[Any]]) -> str:
    rows = [
        (
            f"`{piece.id}`",
            piece.about.en + "".join(f" `{p.id}`: {p.description.en}" for p in piece.parameters),
            code([*map(_with_default, piece.options), *(field.id for field in piece.fields)]),
        )
        for piece in pieces.values()
    ]
    return table(("Name", "Meaning", "Brings"), rows)


def _patterns(subject: str) -> str:
    own = {pattern.id for pattern in getattr(patterns, subject).PATTERNS}
    rows = []
    for pattern in list_patterns().to_dict()["patterns"]:
        if pattern["id"] in own:
            example = pattern["example"]
            usual = {"seat": "south", "win_type": "discard", "discarder": "east"}
            told = {
                **pattern["example_parameters"],
                **example["context"],
                "flowers": example.get("flowers"),
            }
            words = [f"{k} {json.dumps(v)}" for k, v in told.items() if v != usual.get(k)]
            names = [
                name + "†" * (len(patterns.MEANINGS.get(name, ())) > 1) for name in pattern["names"]
            ]
            takes = code(parameter["id"] for parameter in pattern["parameters"])
            about = pattern["description"] + f" Takes {takes}." * bool(takes)
            rows.append(
                (
                    f"`{pattern['id']}`",
                    " ".join(names),
                    about,
                    f"`{example['hand']}` {', '.join(words)}".strip(),
                )
            )
    return table(("Id", "Names", "Earned by", "Example"), rows)


def _parameters() -> str:
    found = [p for pattern in list_patterns().to_dict()["patterns"] for p in pattern["parameters"]]
    rows = dict.fromkeys(
        (f"`{each['id']}`", meaning({**each, "required": False})) for each in found
    )
    return table(("Parameter", "Meaning"), rows)


PARTS: dict[str, Callable[[], str]] = {
    "document": partial(_keys, keys.DOCUMENT),
    "fan": partial(_keys, keys.FAN),
    "wild": partial(_keys, keys.WILD),
    "special": partial(_keys, keys.SPECIAL, keys.WAY),
    "share": partial(_pieces, curves.CURVES),
    "multiplier": partial(_pieces, curves.FACTORS),
    "requires": partial(_pieces, requirements.REQUIREMENTS),
    "uses": partial(
        _pieces, {k: v for k, v in variants.VARIANTS.items() if v is not variants.OPENING_WINS}
    ),
    "draw": partial(_pieces, endings.DRAWS),
    "next_dealer": partial(_pieces, endings.NEXT_DEALERS),
    "parameters": _parameters,
    **{
        name: partial(_patterns, name)
        for name in ("shapes", "tiles", "sets", "runs", "winning", "extras")
    },
}

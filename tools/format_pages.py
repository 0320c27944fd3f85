"""The generated reference for region documents and for the library of patterns."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from scoring.regions import format as keys
from scoring.regions import money_format
from scoring.rules import endings, patterns, requirements, treasure, variants
from scoring.rules.payments import shorthands
from scoring.rules.payments.counts import COUNTS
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


def _marked_if_shared(name: str) -> str:
    return f"{name}†" if len(patterns.MEANINGS.get(name, ())) > 1 else name


def _patterns(subject: str) -> str:
    module = treasure if subject == "treasure" else getattr(patterns, subject)
    own = {pattern.id for pattern in module.PATTERNS}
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
            names = map(_marked_if_shared, pattern["names"])
            takes = code(parameter["id"] for parameter in pattern["parameters"])
            about = pattern["description"] + (f" Takes {takes}." if takes else "")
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


def _counts() -> str:
    rows = [
        (f"`{name}`", count.about.en, code(count.moments) or "`pays_for_all`")
        for name, count in COUNTS.items()
    ]
    return table(("Count", "Meaning", "Known at"), rows)


def _losers_patterns() -> str:
    return code(each.id for each in patterns.PATTERNS.values() if each.holding) + ".\n"


PARTS: dict[str, Callable[[], str]] = {
    "document": partial(_keys, keys.DOCUMENT),
    "fan": partial(_keys, keys.FAN),
    "wild": partial(_keys, keys.WILD),
    "special": partial(_keys, keys.SPECIAL, keys.ALTERNATIVE),
    "turned_up": partial(_keys, keys.TURNED_UP),
    "set_aside": partial(_keys, keys.SET_ASIDE),
    "mixed_gangs": partial(_keys, keys.MIXED_GANGS),
    "tally": partial(_keys, money_format.TALLY),
    "step": partial(_keys, money_format.STEP),
    "count_condition": partial(_keys, money_format.COUNT_CONDITION),
    "payment": partial(_keys, money_format.PAYMENT),
    "pays_for_all": partial(_keys, money_format.PAYS_FOR_ALL),
    "counts": _counts,
    "losers_patterns": _losers_patterns,
    "share": partial(_pieces, shorthands.CURVES),
    "multiplier": partial(_pieces, shorthands.FACTORS),
    "requires": partial(_pieces, requirements.REQUIREMENTS),
    "uses": partial(
        _pieces, {k: v for k, v in variants.VARIANTS.items() if v is not variants.OPENING_WINS}
    ),
    "draw": partial(_pieces, shorthands.DRAWS),
    "next_dealer": partial(_pieces, endings.NEXT_DEALERS),
    "parameters": _parameters,
    **{
        name: partial(_patterns, name)
        for name in (
            *("shapes", "tiles", "sets", "runs", "winning", "extras"),
            *("wilds", "holdings", "seats", "treasure"),
        )
    },
}

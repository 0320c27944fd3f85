"""A hand on the command line. The context's options come from the request's declaration."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import click

from ..engine import Json, Written, fields, objects, region, requests, spelling

Command = TypeVar("Command", bound=Callable[..., None])
_Decorator = Callable[[Any], Any]

_TOP_LEVEL = ("winning_tile", "flowers", "seen", "base", "explain")
_SHORT = {"winning_tile": ["-w"], "flowers": ["-f"], "seat": ["-s"], "discarder": ["-d"]}
_OPTION_NAMES = {
    "region": "REGION",
    "hand": "HAND",
    "melds": "--meld",
    "others": "--other",
    "rules": "--rule",
    "win_type": "--rob-gang",
}
_METAVARS = {"seat": "SEAT", "tile": "TILE"}
_MELD_FIELDS = {field.id for field in fields.MELD_FIELDS}

_WIN_TYPE = [
    click.option("--self-draw", is_flag=True, help="The winning tile was drawn."),
    click.option("--rob-gang", is_flag=True, help="It was robbed from the discarder's gang."),
]
_MELD = click.option(
    "-m",
    "--meld",
    "melds",
    multiple=True,
    metavar="[TYPE:]TILES[:FROM][:FIELD]",
    help="A meld: 123m, an_gang:7z or ming_gang:5p:west, then any field of it, such as :paid or "
    ":in_a_row=2. Repeat for each.",
)
_OTHER = click.option(
    "--other",
    "others",
    multiple=True,
    metavar="SEAT[:FIELD[=VALUE]]",
    help="Another seat, or one thing about it: west, west:declared_ready, west:stake=2, "
    "west:meld=peng:5p or west:hand=TILES. Repeat for each.",
)
rule_option = click.option(
    "-r",
    "--rule",
    "rules",
    multiple=True,
    metavar="NAME=VALUE",
    help="A house rule: min_fan=2, pair_ranks=2,5,8 or fan_values.七对=6. Repeat for each.",
)


class HandCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """In `-m 222s 555p`, click would silently make the second meld part of the hand."""
        typed = "\0".join(args)
        rest = super().parse_args(ctx, args)
        hand = ctx.params["hand"] or ()
        if len(hand) > 1 and "\0".join([ctx.params["region"], *hand]) not in typed:
            raise click.UsageError(
                "An option takes one value: repeat it, as in -m 123m -m 555p. "
                "Write all of HAND right after REGION, or in quotes."
            )
        return rest


def _once(ctx: click.Context, option: click.Parameter, values: tuple[object, ...]) -> object:
    """Left to click, the last of a repeated option would silently replace the others."""
    if len(values) > 1:
        raise click.BadParameter("give it once.")
    return values[0] if values else None


def once(*flags: str, **how: Any) -> _Decorator:
    return click.option(*flags, multiple=True, callback=_once, **how)


def _option(setting: objects.Setting[Any]) -> _Decorator:
    name, kind = setting.id.replace("_", "-"), setting.kind
    flags = [*_SHORT.get(setting.id, ()), f"--{name}"]
    how: Json = {"help": setting.description.en}
    if kind.form_type == "boolean":
        negation = f"/--no-{name}" if setting.default else ""
        return click.option(f"--{name}{negation}", is_flag=True, default=None, **how)
    if setting.id == fields.COUNTS.id:
        return click.option(*flags, multiple=True, metavar="NAME=NUMBER (repeat for each)", **how)
    item = kind.item if isinstance(kind, objects.ListOf) else kind
    is_tiles = isinstance(kind, Written) and kind.form_type != "tile"
    if is_tiles:
        how["metavar"] = "TILES"
    elif int in item.json_types:
        how |= {"type": float, "metavar": "NUMBER"}
    else:
        how["metavar"] = _METAVARS.get(item.form_type) or "|".join(item.choices() or ["NAME"])
    if item is not kind:
        how["metavar"] += " (repeat for each)"
    once_only = None if is_tiles or item is not kind else _once
    return click.option(*flags, multiple=True, callback=once_only, required=setting.required, **how)


def of(record: objects.Record) -> Callable[[Command], Command]:
    """The arguments and options for every field of this request."""
    decorators: list[_Decorator] = [
        click.argument("region"),
        click.argument("hand", nargs=-1, required=not record.settings["hand"].waived),
        _MELD,
        _OTHER,
    ]
    for key, setting in record.settings.items():
        if isinstance(setting.kind, objects.Record):
            for inner in setting.kind.settings.values():
                decorators += _WIN_TYPE if inner.id == "win_type" else [_option(inner)]
        elif key in _TOP_LEVEL:
            decorators.append(_option(setting))

    def decorate(command: Command) -> Command:
        for decorator in reversed([*decorators, rule_option]):
            command = decorator(command)
        return command

    return decorate


def request(played: region.Region, options: Json) -> Json:
    """The HTTP request that these options spell."""
    context: Json = {k: list(v) or None if isinstance(v, tuple) else v for k, v in options.items()}
    sent = {key: context.pop(key) for key in _TOP_LEVEL if key in context}
    sent["region"] = played
    sent["hand"] = " ".join(context.pop("hand") or ()) or None
    sent["melds"] = [_meld(meld) for meld in context.pop("melds") or ()]
    sent["rules"] = house_rules(played, context.pop("rules") or [])
    sent["others"] = _others(context.pop("others") or ())
    context["counts"] = _assigned("--counts", context["counts"] or (), {}) or None
    if "self_draw" in context:
        drawn, robbed = context.pop("self_draw"), context.pop("rob_gang")
        if (drawn and robbed) or not (drawn or context["discarder"]):
            raise click.UsageError(
                "Say how the hand won: --self-draw, --discarder SEAT, "
                "or --rob-gang with --discarder SEAT."
            )
        context["win_type"] = "self_draw" if drawn else "rob_gang" if robbed else "discard"
    return {**sent, "context": context}


def _meld(written: str) -> str | Json:
    parts = spelling.plain(written).split(":")
    said = []
    while parts[1:] and parts[-1].partition("=")[0] in _MELD_FIELDS:
        said.append(_as_assignment(parts.pop()))
    is_type = spelling.folded(parts[0]) in fields.MELD_TYPE.kind.usual
    if len(parts) == 1 and not is_type:
        if said:  # they would be lost
            raise click.UsageError(f"--meld {written!r}: write TYPE:TILES before the fields.")
        return written
    kind, tiles, *discarder = parts if parts[1:] else (parts[0], "")
    meld = {"type": kind, "tiles": tiles or None, "discarder": ":".join(discarder) or None}
    return meld | _assigned("--meld", said, {})


def _as_assignment(written: str) -> str:
    """A field that is merely named is true."""
    return written if "=" in written else f"{written}=true"


def _others(written: Sequence[str]) -> Json | None:
    said: dict[str, list[str]] = {}
    melds: dict[str, list[str | Json]] = {}
    for each in written:
        word, _, assignment = (part.strip() for part in spelling.plain(each).partition(":"))
        seat = fields.SEAT.kind.read(word, f"/others/{word}")
        name, _, value = assignment.partition("=")
        said.setdefault(seat, [])
        if name in ("meld", "melds"):
            melds.setdefault(seat, []).append(_meld(value))
        elif assignment:
            said[seat].append(_as_assignment(assignment))
    others = requests.OTHERS.kind
    assert isinstance(others, objects.Keyed)
    seats = {seat: _assigned("--other", said[seat], others.item.settings) for seat in said}
    return {seat: seats[seat] | {"melds": melds.get(seat)} for seat in seats} or None


def _scalar(text: str) -> object:
    is_json = re.fullmatch(r"true|false|-?(0|[1-9]\d{0,9})(\.\d+)?", text, re.I | re.A)
    return json.loads(text.lower()) if is_json else text


def _assigned(
    option: str, written: Sequence[str], declared: Mapping[str, objects.Setting[Any]]
) -> Json:
    """From NAME=VALUE, or NAME.INNER=VALUE. A declared list takes commas."""
    values: Json = {}
    for each in written:
        name, equals, text = (part.strip() for part in spelling.plain(each).partition("="))
        outer, dot, inner = name.partition(".")
        holder, key = (values.setdefault(outer, {}), inner) if dot else (values, outer)
        if not equals or not isinstance(holder, dict) or key in holder:
            raise click.UsageError(f"{option} {each!r}: write NAME=VALUE, and each name once.")
        if name in declared and isinstance(declared[name].kind, objects.ListOf):
            holder[key] = [_scalar(item) for item in re.findall(r"""[^\s,、"'[\]]+""", text)]
        else:
            holder[key] = _scalar(text)
    return values


def house_rules(played: region.Region, written: Sequence[str]) -> Json:
    return _assigned("--rule", written, played.house_rules.settings)


def option_at(pointer: str) -> str:
    """The option that a pointer into the request came from."""
    key, *inner = pointer.removeprefix("/context").split("/")[1:] or [""]
    option = _OPTION_NAMES.get(key, "--" + key.replace("_", "-"))
    if key == "melds" and inner:
        return f"{option} number {int(inner[0]) + 1}"
    if key == "others" and inner:
        return f"{option} {':'.join(inner[:2])}"
    return f"{option} {'.'.join(inner)}" if key in ("rules", "counts") and inner else option

"""A hand on the command line. The context's options come from the request's declaration."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

from ..engine import Json, kinds, settings, spelling

Command = TypeVar("Command", bound=Callable[..., None])
_Decorator = Callable[[Any], Any]

_TOP_LEVEL = ("winning_tile", "flowers", "seen", "base", "explain")
_SHORT = {"winning_tile": ["-w"], "flowers": ["-f"], "seat": ["-s"], "discarder": ["-d"]}
_OPTION_NAMES = {
    "region": "REGION",
    "hand": "HAND",
    "melds": "--meld",
    "rules": "--rule",
    "win_type": "--rob-gang",
}

_WIN_TYPE = [
    click.option("--self-draw", is_flag=True, help="The winning tile was drawn."),
    click.option("--rob-gang", is_flag=True, help="It was robbed from the discarder's gang."),
]
_MELD = click.option(
    "-m",
    "--meld",
    "melds",
    multiple=True,
    metavar="[TYPE:]TILES[:FROM]",
    help="A meld: 123m, an_gang:7z or ming_gang:5p:west. Repeat for each.",
)
_RULE = click.option(
    "-r",
    "--rule",
    "rules",
    multiple=True,
    metavar="NAME=VALUE",
    help="A house rule: min_fan=2 or fan_values.七对=6. Repeat for each.",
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


def _option(setting: settings.Setting[Any]) -> _Decorator:
    how: Json = {"metavar": "SEAT", "multiple": True, "callback": _once}
    match setting.kind:
        case kinds.Flag():
            how = {"is_flag": True, "default": None}
        case kinds.Whole() | kinds.Stake():
            how |= {"type": float, "metavar": "NUMBER"}
        case kinds.OneTile():
            how["metavar"] = "TILE"
        case kinds.WrittenTiles():
            how |= {"metavar": "TILES", "callback": None}
        case settings.ListOf():
            how |= {"metavar": "SEAT (repeat for each)", "callback": None}
        case kinds.Choice(names=names) if not isinstance(setting.kind, kinds.Wind):
            how["metavar"] = "|".join(names)
    flags = [*_SHORT.get(setting.id, ()), "--" + setting.id.replace("_", "-")]
    return click.option(*flags, required=setting.required, help=setting.description.en, **how)


def of(record: settings.Record) -> Callable[[Command], Command]:
    """The arguments and options for every field of this request."""
    decorators: list[_Decorator] = [
        click.argument("region"),
        click.argument("hand", nargs=-1, required=True),
        _MELD,
    ]
    for key, setting in record.settings.items():
        if isinstance(setting.kind, settings.Record):
            for inner in setting.kind.settings.values():
                decorators += _WIN_TYPE if inner.id == "win_type" else [_option(inner)]
        elif key in _TOP_LEVEL:
            decorators.append(_option(setting))

    def decorate(command: Command) -> Command:
        for decorator in reversed([*decorators, _RULE]):
            command = decorator(command)
        return command

    return decorate


def request(options: Json) -> Json:
    """The HTTP request that these options spell."""
    context: Json = {k: list(v) or None if isinstance(v, tuple) else v for k, v in options.items()}
    sent = {key: context.pop(key) for key in ("region", *_TOP_LEVEL) if key in context}
    sent["hand"] = " ".join(context.pop("hand"))
    sent["melds"] = [_meld(meld) for meld in context.pop("melds") or ()]
    sent["rules"] = _rules(context.pop("rules") or [])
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
    parts = spelling.plain(written).split(":", maxsplit=2)
    return (
        written
        if len(parts) == 1
        else dict(zip(("type", "tiles", "discarder"), parts, strict=False))
    )


def _rules(written: list[str]) -> Json:
    rules: Json = {}
    for rule in written:
        name, equals, text = (part.strip() for part in spelling.plain(rule).partition("="))
        outer, dot, inner = name.partition(".")
        holder, key = (rules.setdefault(outer, {}), inner) if dot else (rules, outer)
        if not equals or not isinstance(holder, dict) or key in holder:
            raise click.UsageError(f"--rule {rule!r}: write NAME=VALUE, and each name once.")
        is_json = re.fullmatch(r"true|false|-?(0|[1-9]\d{0,9})(\.\d+)?", text, re.I | re.A)
        holder[key] = json.loads(text.lower()) if is_json else text
    return rules


def option_at(pointer: str) -> str:
    """The option that a pointer into the request came from."""
    key, *inner = pointer.removeprefix("/context").split("/")[1:] or [""]
    option = _OPTION_NAMES.get(key, "--" + key.replace("_", "-"))
    if key == "melds" and inner:
        return f"{option} number {int(inner[0]) + 1}"
    return f"{option} {'.'.join(inner)}" if key == "rules" and inner else option

"""What the commands share: finding a region, putting a request, and printing what comes back."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, BinaryIO

import click

from ..api.problems import ProblemError, invalid
from ..engine import InputError, Json, Language, Text, fields, lookup, region, requests
from .display.layout import Screen, printable

Display = Callable[[Json, Screen], list[str]]

json_option = click.option("--json", "as_json", is_flag=True, help="Print the HTTP answer.")
language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(["en", "zh"]),
    default="en",
    help="The language of labels, reasons and errors.",
)

_IN_FILE = Text("{place}: {message}", "{place}：{message}")


def output_option(about: str) -> Callable[[Any], Any]:
    """PowerShell garbles what is redirected with >, so a command can write its own file."""
    path = click.Path(dir_okay=False, path_type=Path)
    return click.option("-o", "--output", type=path, metavar="FILE", help=about)


def save(content: bytes, output: Path | None, overwrite: bool) -> None:
    """To that file, or else to standard output."""
    if output is None:
        click.echo(content, nl=False)
        return
    try:
        with output.open("wb" if overwrite else "xb") as file:
            file.write(content)
    except FileExistsError:
        raise refusal([f"{output} exists, and may hold your work. Give another name."]) from None
    except OSError as error:
        raise refusal([f"Cannot write {output}: {error.strerror}."]) from None


def refusal(lines: Iterable[str]) -> click.ClickException:
    return click.ClickException("\n".join(map(printable, lines)))


@contextmanager
def refusing(language: Language, place: Callable[[str], str] = str) -> Iterator[None]:
    """Ends the command with one line for each fault. `place` puts a pointer in the user's terms."""
    try:
        yield
    except (InputError, ProblemError) as error:
        faults = [(place(each.pointer), each.message) for each in error.errors]
        if isinstance(error, ProblemError) and not faults:
            faults = [("", error.detail)]
        lines = (
            (f"{where}: " if where else "") + message.say(language) for where, message in faults
        )
        raise refusal(lines) from None


@lru_cache(16)
def _load(name: str, folder: Path) -> region.Region:
    """The file in that folder, or failing that in the current one."""
    path = Path(name)
    with suppress(OSError):  # a name that no file could have: loading it says so
        path = folder / name if (folder / name).exists() else path
    try:
        return lookup.load_file(path)
    except InputError as error:
        messages = [
            (
                each.code,
                _IN_FILE.format(place=f"{name} {each.pointer}".strip(), message=each.message),
            )
            for each in error.errors
        ]
        raise invalid([InputError("/region", *each) for each in messages]) from None


def is_path(name: object) -> bool:
    return isinstance(name, str) and name.lower().endswith(".toml")


def find_region(name: str) -> region.Region:
    return _load(name, Path.cwd()) if is_path(name) else lookup.find_region(name, "/region")


def with_region_file(request: object, file: BinaryIO) -> object:
    """The request from a file, with its region loaded if that is a path."""
    if isinstance(request, dict) and is_path(request.get("region")):
        folder = Path(str(getattr(file, "name", "-"))).absolute().parent
        return request | {"region": _load(request["region"], folder)}
    return request


def screen_for(sent: object, language: Language) -> Screen:
    """For the `region` of a request that has been answered."""
    played = requests.SCORE.settings["region"].kind.read(sent, "")
    special = played.fields.get(fields.SPECIAL.id)
    return Screen(language, played.unit, dict((special and special.kind.choices()) or {}))


def show(answer: Json, as_json: bool, display: Display, screen: Screen) -> None:
    if as_json:
        click.echo(json.dumps(answer, ensure_ascii=False, indent=2))
    else:
        click.echo("\n".join(map(printable, display(answer, screen))))

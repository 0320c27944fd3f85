"""The `suanfan` command."""

import io
import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import Any, BinaryIO

import click

from .. import server
from ..api import codec, operations
from ..api.problems import ProblemError
from ..engine import InputError, Json, Language, __version__, catalogue
from . import display, hand_options
from .batch import score_lines

_NO_GUNICORN = (
    "gunicorn is not installed, and does not run on Windows. Use waitress there:\n"
    "  pip install waitress\n"
    "  waitress-serve --listen=127.0.0.1:8000 suanfan.app:app"
)

_json_option = click.option("--json", "as_json", is_flag=True, help="Print the HTTP answer.")
_language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(["en", "zh"]),
    default="en",
    help="The language of labels, reasons and errors.",
)


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="suanfan")
def suanfan() -> None:
    """Score Chinese regional mahjong."""


def main() -> None:
    # Python gives None for a closed stream. One open the wrong way fails in use, as it should.
    if sys.stdin is None:
        sys.stdin = os.fdopen(os.open(os.devnull, os.O_WRONLY))
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    # Tile names must survive a pipe on Windows, whose default code page has none.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        suanfan()
    except OSError as error:
        with suppress(OSError):
            click.ClickException(f"Cannot read or write: {error.strerror or error}.").show()
        os._exit(1)  # a normal exit would flush the failed stream, and fail again


def _print(answer: Json, as_json: bool, language: Language, show: display.Display) -> None:
    lines = (
        [json.dumps(answer, ensure_ascii=False, indent=2)] if as_json else show(answer, language)
    )
    click.echo("\n".join(lines))


def _refusal(
    problem: ProblemError, language: Language, place: Callable[[str], str] = str
) -> click.ClickException:
    faults = [(place(error.pointer), error.message) for error in problem.errors]
    lines = [
        f"{display.printable(where)}: " * bool(where) + message.say(language)
        for where, message in faults or [("", problem.detail)]
    ]
    return click.ClickException("\n".join(lines))


def _answer_hand(operation: operations.Operation, options: Json, language: Language) -> Json:
    try:
        return operation.run(hand_options.request(options), language)
    except ProblemError as problem:
        raise _refusal(problem, language, hand_options.option_at) from None


@suanfan.command(cls=hand_options.HandCommand)
@hand_options.of(operations.SCORE.request)
@_json_option
@_language_option
def score(as_json: bool, language: Language, **options: Any) -> None:
    """Score a hand.

    \b
    suanfan score 泉州 456p789s234s5z -m 123m -w 5z --seat south --self-draw --base 10
    suanfan score 国标 12356789饼 西西 -m 中中中 -w 7饼 --seat 南 --discarder 西
    """
    answer = _answer_hand(operations.SCORE, options, language)
    _print(answer, as_json, language, display.score)


@suanfan.command(cls=hand_options.HandCommand)
@hand_options.of(operations.WAITS.request)
@_json_option
@_language_option
def waits(as_json: bool, language: Language, **options: Any) -> None:
    """Show what a hand waits on, or for a full hand what each discard leaves.

    \b
    suanfan waits 双辽 12345m456p789s55z
    """
    answer = _answer_hand(operations.WAITS, options, language)
    _print(answer, as_json, language, display.waits)


@suanfan.command()
@click.argument("file", type=click.File("rb"))
@_json_option
@_language_option
def settle(file: BinaryIO, as_json: bool, language: Language) -> None:
    """Settle the deal in FILE, a /v1/settle request. - is standard input."""
    try:
        answer = operations.SETTLE.run(codec.decode(file.read(codec.MAX_BYTES + 1)), language)
    except ProblemError as problem:
        raise _refusal(problem, language) from None
    _print(answer, as_json, language, display.settlement)


@suanfan.command()
@click.argument("file", type=click.File("rb"))
@_language_option
def batch(file: BinaryIO, language: Language) -> None:
    """Score FILE, one /v1/score request a line, into one answer a line. - is standard input.

    A line's own "id" is copied to its answer. A bad line gives {"line": N, "error": ...} in
    its place, and the exit status is then 1.
    """
    if score_lines(file, language):
        sys.exit(1)


@suanfan.command()
@click.argument("region", metavar="[ID]", required=False)
@_json_option
@_language_option
def regions(region: str | None, as_json: bool, language: Language) -> None:
    """List the regions, or show one region's fans, house rules and rulings."""
    if region is None:
        _print(catalogue.list_regions(language), as_json, language, display.region_list)
        return
    try:
        _print(catalogue.describe_region(region, language), as_json, language, display.region)
    except InputError as error:
        raise click.ClickException(error.message.say(language)) from None


@suanfan.command()
@click.option("--host", help="Default: SUANFAN_HOST, or 127.0.0.1.")
@click.option("--port", type=click.IntRange(1, 65535), help="Default: SUANFAN_PORT, or 8000.")
@click.option("--workers", type=click.IntRange(1), help="Default: SUANFAN_WORKERS, or one per CPU.")
def serve(host: str | None, port: int | None, workers: int | None) -> None:
    """Run the HTTP service under gunicorn."""
    if sys.platform == "win32" or not find_spec("gunicorn"):
        raise click.ClickException(_NO_GUNICORN)
    from ..server.launcher import Launcher

    try:
        settings = server.settings(host, port, workers)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    flags = {"bind": settings["bind"] if host or port else None, "workers": workers}
    Launcher(settings, flags).run()

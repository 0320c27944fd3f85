"""The commands that take requests from a file."""

import sys
from typing import Any, BinaryIO

import click

from ..api import codec, operations
from ..engine import Language
from . import asking
from .batch import score_lines
from .display import deals


@click.command()
@click.argument("file", type=click.File("rb"))
@asking.json_option
@asking.language_option
def settle(file: BinaryIO, as_json: bool, language: Language) -> None:
    """Settle the deal in FILE, a /v1/settle request. - is standard input."""
    with asking.refusing(language):
        request: Any = asking.with_region_file(codec.decode(file.read(codec.MAX_BYTES + 1)), file)
        answer = operations.SETTLE.run(request, language)
    asking.show(answer, as_json, deals.settlement, asking.screen_for(request["region"], language))


@click.command()
@click.argument("file", type=click.File("rb"))
@asking.language_option
def batch(file: BinaryIO, language: Language) -> None:
    """Score FILE, one /v1/score request a line, into one answer a line. - is standard input.

    A line's own "id" is copied to its answer. A bad line gives {"line": N, "error": ...} in its
    place, and the exit status is then 1.
    """
    if score_lines(file, language):
        sys.exit(1)

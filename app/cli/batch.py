"""Scoring JSON Lines as they arrive, in constant memory."""

import sys
from collections.abc import Iterator
from typing import TextIO

import click

from ..api import codec, operations
from ..api.problems import ProblemError
from ..engine import Language
from .display import printable

_PROGRESS_EVERY = 1000
_CLEAR_LINE = "\r\x1b[K"


def _lines(file: TextIO) -> Iterator[str]:
    """Each line. One that is too long is cut to just over the limit, and never held whole."""
    while line := file.readline(codec.MAX_BYTES + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = file.readline(codec.MAX_BYTES)
        yield line.removesuffix("\n")


def score_lines(file: TextIO, language: Language) -> int:
    """Write an answer or an error for each line that is not blank. Returns how many were bad."""
    output = sys.stdout.buffer
    clear = _CLEAR_LINE if sys.stderr.isatty() else ""
    done = bad = 0
    for number, line in enumerate(_lines(file), start=1):
        if not line.strip() and len(line) <= codec.MAX_BYTES:
            continue
        try:
            request = codec.decode(line.encode("utf-8", "surrogateescape"))
            answer = operations.SCORE.run(request, language)
        except ProblemError as problem:
            bad += 1
            answer = {"line": number, "error": problem.to_dict(language)}
            where = "".join(f"{printable(error.pointer)}: " for error in problem.errors[:1])
            click.echo(f"{clear}line {number}: {where}{problem.detail.say(language)}", err=True)
        output.write(codec.encode(answer) + b"\n")
        output.flush()  # a program at the other end of a pipe may be waiting for this line
        done += 1
        if clear and done % _PROGRESS_EVERY == 0:
            click.echo(f"{clear}{done:,} lines, {bad:,} bad", nl=False, err=True)
    if clear:
        click.echo(f"{clear}{done:,} lines, {bad:,} bad", err=True)
    return bad

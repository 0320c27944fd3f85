"""Scoring JSON Lines as they arrive, in constant memory."""

import sys
from codecs import BOM_UTF8
from collections.abc import Iterator
from http import HTTPStatus
from itertools import chain, islice
from typing import BinaryIO

import click

from ..api import codec, operations
from ..api.problems import ProblemError, invalid
from ..engine import InputError, Json, Language, Text
from .asking import with_region_file
from .display.layout import printable

_PROGRESS_EVERY = 1000
_CLEAR_LINE = "\r\x1b[K"

_ARRAY = Text(
    "This is a JSON array, not one request a line. Convert it with: jq -c '.[]' FILE",
    "这是 JSON 数组，而不是每行一个请求。请这样转换：jq -c '.[]' FILE",
)
_SPREAD = Text(
    "This JSON is spread over lines, not one request a line. Convert it with: jq -c . FILE",
    "这份 JSON 跨了多行，而不是每行一个请求。请这样转换：jq -c . FILE",
)
_BARE_CR = Text(
    "These requests are separated by CR alone. Save the file with LF or CRLF line ends.",
    "这些请求之间只有 CR。请以 LF 或 CRLF 换行保存文件。",
)
_BAD_ID = Text("Send `id` as a string or a whole number.", "`id` 应为字符串或整数。")

_Line = tuple[int, bytes]


def _lines(file: BinaryIO) -> Iterator[_Line]:
    """Each that is not blank. One too long is cut to just over the limit, and never held whole."""
    for number, line in enumerate(iter(lambda: file.readline(codec.MAX_BYTES + 2), b""), start=1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = file.readline(codec.MAX_BYTES)
        if line.removeprefix(BOM_UTF8).strip() or len(line) > codec.MAX_BYTES:
            yield number, line.removesuffix(b"\r\n").removesuffix(b"\n")


def _not_json_lines(cause: Text) -> ProblemError:
    return ProblemError(HTTPStatus.BAD_REQUEST, "bad_json", cause)


def _cause_of_spreading(head: list[_Line], rest: Iterator[_Line]) -> Text | None:
    """Why the file is one document, whose every line would fail. Looks ahead only after a `{`."""
    first = b"".join(line for _, line in head).removeprefix(BOM_UTF8).strip()
    if first.startswith(b"[") and not first.endswith(b"]"):
        return _ARRAY
    if first == b"{":
        head += islice(rest, 1)
        if head[-1][1].lstrip().startswith(b'"'):
            return _SPREAD
    return None


def _request(line: bytes) -> object:
    if line.removeprefix(BOM_UTF8).lstrip().startswith(b"[{"):
        raise _not_json_lines(_ARRAY)
    try:
        return codec.decode(line)
    except ProblemError:
        if b"}\r{" in line:
            raise _not_json_lines(_BARE_CR) from None
        raise


def _take_id(request: object) -> Json:
    own = request.pop("id", None) if isinstance(request, dict) else None
    if own is not None and type(own) not in (str, int):
        raise invalid([InputError("/id", "wrong_type", _BAD_ID)])
    return {} if own is None else {"id": own}


def _outcomes(
    file: BinaryIO, language: Language
) -> Iterator[tuple[int, Json, ProblemError | None]]:
    lines = _lines(file)
    head = list(islice(lines, 1))
    if cause := _cause_of_spreading(head, lines):
        yield head[0][0], {}, _not_json_lines(cause)
        return
    for number, line in chain(head, lines):
        answer: Json = {}
        try:
            request = _request(line)
            answer = _take_id(request)
            yield (
                number,
                answer | operations.SCORE.run(with_region_file(request, file), language),
                None,
            )
        except ProblemError as problem:
            yield number, answer, problem


def score_lines(file: BinaryIO, language: Language) -> int:
    """Write an answer or an error for each line that is not blank. Returns how many were bad."""
    output = sys.stdout.buffer
    clear = _CLEAR_LINE if sys.stderr and sys.stderr.isatty() else ""
    done = bad = 0
    for number, answer, problem in _outcomes(file, language):
        if problem:
            bad += 1
            answer |= {"line": number, "error": problem.to_dict(language)}
            where = "".join(f"{error.pointer}: " for error in problem.errors[:1])
            message = printable(f"line {number}: {where}{problem.detail.say(language)}")
            click.echo(clear + message, err=True)
        output.write(codec.encode(answer) + b"\n")
        output.flush()  # a program at the other end of a pipe may be waiting for this line
        done += 1
        if clear and done % _PROGRESS_EVERY == 0:
            click.echo(f"{clear}{done:,} lines, {bad:,} bad", nl=False, err=True)
    if clear:
        click.echo(f"{clear}{done:,} lines, {bad:,} bad", err=True)
    return bad

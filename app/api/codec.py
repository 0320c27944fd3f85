"""JSON in and out, for HTTP bodies and the command line's files alike."""

import json
from collections import Counter
from http import HTTPStatus
from typing import NoReturn

from ..engine import Json, Text, text
from .problems import ProblemError

MAX_BYTES = 64 * 1024
MAX_BATCH_BYTES = 512 * 1024

_TOO_LARGE = Text("The request is over {limit} KiB. Send less.", "请求超过 {limit} KiB，请精简。")
_NOT_UTF8 = Text(
    "The request is not UTF-8. Save it as UTF-8.", "请求不是 UTF-8 编码，请改用 UTF-8。"
)
_NOT_JSON = Text(
    "The request is not JSON: it goes wrong at {line}column {column}. Send one JSON object.",
    "请求不是 JSON：{line}第 {column} 列有误。请发送一个 JSON 对象。",
)
_LINE = Text("line {line}, ", "第 {line} 行")
_TOO_DEEP = Text(
    "The request is nested too deeply. Send the fields that /docs lists.",
    "请求嵌套过深。请只发送 /docs 中列出的字段。",
)
_BAD_NUMBER = Text(
    "The request holds NaN, Infinity or a number too long to read. Send plain numbers.",
    "请求中有 NaN、Infinity 或过长的数字。请使用普通数字。",
)
_KEY_TWICE = Text(
    "The key {key} is in one object twice. Give it once.",
    "同一对象中 {key} 出现了两次，请只保留一个。",
)


def _bad_json(detail: Text) -> ProblemError:
    return ProblemError(HTTPStatus.BAD_REQUEST, "bad_json", detail)


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    """Left alone, the parser keeps the last of two `south`s and drops the other's money."""
    unique = dict(pairs)
    if len(unique) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise _bad_json(_KEY_TWICE.format(key=text.quoted(key)))
    return unique


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_constant=_refuse_constant)
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        detail = _TOO_LARGE.format(limit=limit // 1024)
        raise ProblemError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", detail)


def decode(body: bytes, limit: int = MAX_BYTES) -> object:
    check_size(len(body), limit)
    try:
        return _DECODER.decode(body.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise _bad_json(_NOT_UTF8) from None
    except json.JSONDecodeError as error:
        line = _LINE.format(line=error.lineno) if "\n" in error.doc else ""
        raise _bad_json(_NOT_JSON.format(line=line, column=error.colno)) from None
    except RecursionError:
        raise _bad_json(_TOO_DEEP) from None
    except ValueError:
        raise _bad_json(_BAD_NUMBER) from None


def encode(answer: Json) -> bytes:
    # An error's pointer may echo a key with a lone surrogate, which UTF-8 cannot hold.
    return _ENCODER.encode(answer).encode("utf-8", "replace")

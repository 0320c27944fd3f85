"""Reading a region's file, and naming that file in its faults."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..errors import InputError, malformed
from ..rules.region import Region
from ..text import Text, quoted
from .format import MAX_BYTES, MAX_DEPTH
from .loader import TOO_DEEP, FindParent, load
from .toml_text import read_toml

MAX_NESTING = 100

UNREADABLE = malformed(
    "bad_file",
    "{path} cannot be read: {why}. Check the path.",
    "无法读取 {path}：{why}。请检查路径。",
)
_TOO_NESTED = malformed(
    "too_long",
    "The document is nested too deeply: over {limit} lists or tables lie one inside another.",
    "玩法文件嵌套过深：列表或表的嵌套超过了 {limit} 层。",
)
_IN_FILE = Text("{file}{pointer}: {message}", "{file}{pointer}：{message}")


def check_nesting(document: object, pointer: str) -> None:
    """An example's request may hold anything, and copying or writing it recurses."""
    level = [document]
    for _ in range(MAX_NESTING):
        holders = [each for each in level if isinstance(each, Mapping | list | tuple)]
        level = [
            item
            for holder in holders
            for item in (holder.values() if isinstance(holder, Mapping) else holder)
        ]
        if not level:
            return
    raise _TOO_NESTED.at(pointer, limit=MAX_NESTING)


def bytes_of(path: Path) -> bytes:
    """Enough of a file to see that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise UNREADABLE.at("", path=quoted(path.name), why=why) from None


def document_in(path: Path) -> Any:
    data = bytes_of(path)
    if path.suffix.lower() != ".json":
        return read_toml(data)
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise UNREADABLE.at("", path=quoted(path.name), why=error) from None


def load_path(
    path: Path,
    find_named: FindParent,
    find_sibling: Callable[[str], Path | None] = lambda _: None,
    depth: int = 0,
) -> Region:
    """In a file, `extends` may also be the path of another, or in a folder the id of one."""

    def find_parent(name: str, pointer: str) -> Region:
        other = path.parent / name if name.lower().endswith(".toml") else find_sibling(name)
        if other is None:
            return find_named(name, pointer)
        if depth >= MAX_DEPTH:
            raise TOO_DEEP.at(pointer, limit=MAX_DEPTH)
        try:
            return load_path(other, find_named, find_sibling, depth + 1)
        except InputError as error:
            named = error if error.code == TOO_DEEP.code else _by_name(other, error)
            raise type(error)(pointer, error.code, named.message) from None

    document = document_in(path)
    check_nesting(document, "")
    return load(document, "", find_parent)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise _by_name(path, error) from None


def _by_name(path: Path, error: InputError) -> InputError:
    first, *others = (
        type(each)(
            "",
            each.code,
            _IN_FILE.format(file=path, pointer=f" {each.pointer}".rstrip(), message=each.message),
        )
        for each in error.errors
    )
    first.others = tuple(others)
    return first

"""The regions that go by a name: the built-in ones, and those in the folder SUANFAN_REGIONS."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from ..errors import InputError, malformed
from ..rules.region import Region
from ..schema.objects import MISSING
from ..schema.values import Choice
from ..spelling import folded
from ..text import Text, quoted
from .format import MAX_BYTES, MAX_DEPTH
from .loader import TOO_DEEP, load
from .toml_text import read_toml

_BUILT_IN = Path(__file__).parent
BUILT_IN_IDS = tuple((_BUILT_IN / "order.txt").read_text(encoding="utf-8").split())

_UNREADABLE = malformed(
    "bad_file",
    "{path} cannot be read: {why}. Check the path.",
    "无法读取 {path}：{why}。请检查路径。",
)
_ID_TAKEN = malformed(
    "duplicate",
    "Another region is already called {name}. Choose another `id`.",
    "已有玩法叫 {name}，请换一个 `id`。",
)
_IN_FILE = Text("{file}{pointer}: {message}", "{file}{pointer}：{message}")


def find_region(name: str, pointer: str = "") -> Region:
    """By its id, its Chinese name or an alias. Only the files up to its own are read."""
    if region := _built_in_called(name[:100]):
        return region
    for region in own_regions():
        if folded(name) in _names(region):
            return region
    regions = served_regions()
    aliases = {alias: region.id for region in reversed(regions) for alias in _names(region)}
    raise Choice({region.id: region.name for region in regions}, aliases).unknown(name, pointer)


def served_regions() -> list[Region]:
    return [*map(_built_in, BUILT_IN_IDS), *own_regions()]


def reread_folder() -> None:
    """Raises `InputError` for a bad file or a taken id, by the file's name."""
    _folder.cache_clear()
    own_regions()


def source_of(region: Region) -> str:
    path = own_regions().get(region) or _BUILT_IN / f"{region.id}.toml"
    return path.read_text(encoding="utf-8-sig")


def load_file(path: Path, siblings: Mapping[str, Path] | None = None, depth: int = 0) -> Region:
    """In a file, `extends` may also be the path of another, or in a folder the id of one."""

    def find_parent(name: str, pointer: str) -> Region:
        other = (
            path.parent / name
            if name.lower().endswith(".toml")
            else (siblings or {}).get(folded(name))
        )
        if other is None and siblings is not None:
            known = Choice({key: Text(key, key) for key in (*BUILT_IN_IDS, *siblings)})
            return _built_in_called(name) or _built_in(known.read(name, pointer))
        if other is None:
            return find_region(name, pointer)
        if depth >= MAX_DEPTH:
            raise TOO_DEEP.at(pointer, limit=MAX_DEPTH)
        try:
            return load_file(other, siblings, depth + 1)
        except InputError as error:
            message = (
                error.message if error.code == TOO_DEEP.code else _by_name(other, error).message
            )
            raise type(error)(pointer, error.code, message) from None

    return load(_document_in(path), "", find_parent)


def _document_in(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        return json.loads(data) if path.suffix.lower() == ".json" else read_toml(data)
    except InputError:
        raise
    except (OSError, ValueError, RecursionError) as error:
        why = getattr(error, "strerror", None) or error
        raise _UNREADABLE.at("", path=quoted(path.name), why=why) from None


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


@cache
def _built_in_document(region_id: str) -> dict[str, Any]:
    return read_toml((_BUILT_IN / f"{region_id}.toml").read_bytes())


@cache
def _built_in(region_id: str) -> Region:
    return load(_built_in_document(region_id), "", find_region)


def _spellings(*names: str) -> set[str]:
    return {folded(name) + suffix for name in names for suffix in ("", "麻将", " 麻将", "麻雀")}


def _names(region: Region) -> set[str]:
    return _spellings(region.id, region.name.zh, *region.aliases)


@lru_cache(64)
def _built_in_called(name: str) -> Region | None:
    wanted = folded(name)
    if wanted in BUILT_IN_IDS:
        return _built_in(wanted)
    for region_id in BUILT_IN_IDS:
        document = _built_in_document(region_id)
        if wanted in _spellings(region_id, document["name"]["zh"], *document.get("aliases", ())):
            return _built_in(region_id)
    return None


def own_regions() -> dict[Region, Path]:
    folder = os.environ.get("SUANFAN_REGIONS", "").strip()
    return _folder(Path(folder)) if folder else {}


@lru_cache(1)
def _folder(folder: Path) -> dict[Region, Path]:
    try:
        paths = sorted(
            p for p in folder.iterdir() if p.suffix.lower() == ".toml" and p.name[0] != "."
        )
    except OSError as error:
        raise _UNREADABLE.at("", path=f"SUANFAN_REGIONS ({folder})", why=error.strerror) from None
    by_id: dict[str, Path] = {}
    for path in paths:
        with _named(path):
            name = _document_in(path).get("id")
            if not isinstance(name, str):
                raise MISSING.at("/id", name="id")
            if name in by_id or name == Region.id or _built_in_called(name):
                raise _ID_TAKEN.at("/id", name=quoted(name))
            by_id[name] = path

    regions = {}
    for path in paths:
        with _named(path):
            regions[load_file(path, by_id)] = path
    return regions


@contextmanager
def _named(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise _by_name(path, error) from None

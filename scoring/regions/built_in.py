"""The regions that come with the package. Each is loaded when it is first asked for."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from ..rules.region import Region
from ..spelling import folded
from .loader import load
from .toml_text import read_toml

_HERE = Path(__file__).parent
IDS = tuple((_HERE / "order.txt").read_text(encoding="utf-8").split())


def path_of(region_id: str) -> Path:
    return _HERE / f"{region_id}.toml"


@cache
def region(region_id: str) -> Region:
    return load(_document(region_id), "", lambda parent_id, _pointer: region(parent_id))


@lru_cache(64)
def called(name: str) -> Region | None:
    """By its id, its Chinese name or an alias. Only the files up to its own are read."""
    wanted = folded(name)
    if wanted in IDS:
        return region(wanted)
    for region_id in IDS:
        document = _document(region_id)
        if wanted in _spellings(region_id, document["name"]["zh"], *document.get("aliases", ())):
            return region(region_id)
    return None


def names_of(any_region: Region) -> set[str]:
    return _spellings(any_region.id, any_region.name.zh, *any_region.aliases)


@cache
def _document(region_id: str) -> dict[str, Any]:
    return read_toml(path_of(region_id).read_bytes())


@cache
def _spellings(*names: str) -> set[str]:
    return {folded(name) + suffix for name in names for suffix in ("", "麻将", " 麻将", "麻雀")}

"""The regions that go by a name: the built-in ones, and those in the folder SUANFAN_REGIONS."""

import os
from functools import lru_cache
from pathlib import Path

from ..effort import spend
from ..rules.region import Region
from ..schema.values import Choice
from . import built_in
from .files import load_path
from .folder import Folder

BUILT_IN_IDS = built_in.IDS


def find_region(name: str, pointer: str = "") -> Region:
    """By its id, its Chinese name or an alias."""
    if region := built_in.called(name[:100]):
        return region
    if (folder := own_folder()) and (region := folder.find(name)):
        return region
    regions = served_regions()
    aliases = {alias: each.id for each in reversed(regions) for alias in built_in.names_of(each)}
    spend(2 * len(aliases))  # the nearest is looked for among them
    raise Choice({each.id: each.name for each in regions}, aliases).unknown(name, pointer)


def served_regions() -> list[Region]:
    folder = own_folder()
    return [*map(built_in.region, BUILT_IN_IDS), *(folder.regions() if folder else ())]


def own_folder() -> Folder | None:
    path = os.environ.get("SUANFAN_REGIONS", "").strip()
    return _folder(path) if path else None


def reread_folder() -> None:
    """Raises `InputError` for a bad file or a taken id, by the file's name."""
    _folder.cache_clear()
    if folder := own_folder():
        folder.regions()


def source_of(region: Region) -> str:
    folder = None if region.id in BUILT_IN_IDS else own_folder()
    path = (folder and folder.path_of(region.id)) or built_in.path_of(region.id)
    return path.read_text(encoding="utf-8-sig")


def load_file(path: Path) -> Region:
    return load_path(path, find_region)


@lru_cache(1)
def _folder(path: str) -> Folder:
    return Folder(Path(path))

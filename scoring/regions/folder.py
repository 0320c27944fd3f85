"""A folder of users' regions, such as SUANFAN_REGIONS. It may hold hundreds."""

from functools import cached_property
from pathlib import Path

from ..errors import malformed
from ..rules.region import Region
from ..schema.objects import MISSING
from ..schema.values import Choice
from ..spelling import folded
from ..text import Text, quoted
from . import built_in
from .files import UNREADABLE, bytes_of, document_in, load_path, naming

_ID_TAKEN = malformed(
    "duplicate",
    "Another region is already called {name}. Choose another `id`.",
    "已有玩法叫 {name}，请换一个 `id`。",
)


class Folder:
    """A file is loaded when it is first needed, so that a command pays for the one it names."""

    def __init__(self, path: Path) -> None:
        try:
            self._paths = sorted(
                p for p in path.iterdir() if p.suffix.lower() == ".toml" and p.name[0] != "."
            )
        except OSError as error:
            raise UNREADABLE.at("", path=f"SUANFAN_REGIONS ({path})", why=error.strerror) from None
        self._unread = dict.fromkeys(self._paths)
        self._by_id: dict[str, Path] = {}
        self._loaded: dict[Path, Region] = {}

    def find(self, name: str) -> Region | None:
        """By its id, or failing that by its Chinese name or an alias."""
        path = self.path_of(name)
        return self._load(path) if path else self._by_name.get(folded(name))

    def regions(self) -> list[Region]:
        """Raises `InputError` for a bad file or a taken id, by the file's name."""
        self._read_ids(list(self._unread))
        return [self._load(path) for path in self._paths]

    def path_of(self, region_id: str) -> Path | None:
        wanted = folded(region_id)
        if wanted not in self._by_id:
            self._read_ids([path for path in list(self._unread) if _quotes(path, wanted)])
        if wanted not in self._by_id:
            self._read_ids(list(self._unread))
        return self._by_id.get(wanted)

    @cached_property
    def _by_name(self) -> dict[str, Region]:
        return {
            name: region
            for region in reversed(self.regions())
            for name in built_in.names_of(region)
        }

    def _read_ids(self, paths: list[Path]) -> None:
        for path in paths:
            with naming(path):
                name = document_in(path).get("id")
                if not isinstance(name, str):
                    raise MISSING.at("/id", name="id")
                is_reserved = name == Region.id or built_in.called(name)
                if is_reserved or self._by_id.setdefault(name, path) != path:
                    raise _ID_TAKEN.at("/id", name=quoted(name))
            self._unread.pop(path, None)

    def _load(self, path: Path) -> Region:
        if path not in self._loaded:
            with naming(path):
                self._loaded[path] = load_path(path, self._built_in_parent, self._sibling)
        return self._loaded[path]

    def _sibling(self, name: str) -> Path | None:
        return None if built_in.called(name) else self.path_of(name)

    def _built_in_parent(self, name: str, pointer: str) -> Region:
        if region := built_in.called(name):
            return region
        known = Choice({key: Text(key, key) for key in (*built_in.IDS, *self._by_id)})
        raise known.unknown(name, pointer)


def _quotes(path: Path, word: str) -> bool:
    """Searching a file takes a hundredth of the time that parsing it does."""
    with naming(path):
        return f'"{word}"'.encode(errors="replace") in bytes_of(path).replace(b"'", b'"')

"""The calculator's files as a browser gets them: joined, compressed, and named by their content.

A file's URL holds its edition, so a browser may keep it for good and can never mix two editions.
"""

import gzip
import json
from functools import cached_property
from hashlib import sha256
from html import escape
from pathlib import Path

from ..engine import lookup
from .bundle import bundle

PAGE = "index.html"
SERVICE_WORKER = "service-worker.js"

_URL = "suanfan-assets/editions/{{edition}}/"  # as the page writes it
_ENTRY = "main.js"
_BOOT = "boot.js"
_BUNDLE = "bundle.js"
_SERVED_AS_THEY_ARE = (".css", ".json", ".svg")
_PRELOADS = {".css": 'as="style"', ".json": 'as="fetch" crossorigin'}


class File:
    def __init__(self, content: bytes) -> None:
        self.content = content

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class Edition:
    def __init__(self, sources: dict[str, bytes]) -> None:
        scripts = {name: text.decode() for name, text in sources.items() if name.endswith(".js")}
        served = {name: sources[name] for name in sources if name.endswith(_SERVED_AS_THEY_ARE)}
        served |= {_BOOT: sources[_BOOT], _BUNDLE: bundle(scripts, _ENTRY).encode()}
        template = sources[PAGE].decode().replace("{{first_region}}", lookup.BUILT_IN_IDS[0])
        self.id = sha256(repr((served, template, scripts[SERVICE_WORKER])).encode()).hexdigest()[
            :16
        ]

        # What the scripts will ask for once they run is fetched while they still load.
        preloads = [
            f'<link rel="preload" href="{_URL}{escape(name)}" {how} />'
            for name in served
            if (how := _PRELOADS.get(Path(name).suffix)) and _URL + name not in template
        ]
        page = template.replace("<!-- preloads -->", "\n    ".join(preloads))
        served[PAGE] = page.replace("{{edition}}", self.id).encode()
        self.files = {name: File(content) for name, content in served.items()}

        worker = scripts[SERVICE_WORKER].replace("{{edition}}", self.id)
        self.service_worker = File(worker.replace('["{{files}}"]', json.dumps([*served])).encode())


class Editions:
    """The edition of a folder. It is made anew after an edit, which so shows on the next reload."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._times: dict[Path, int] = {}
        self._latest: Edition | None = None

    def current(self) -> Edition:
        paths = sorted(path for path in self._folder.rglob("*") if path.is_file())
        times = {path: path.stat().st_mtime_ns for path in paths}
        if not self._latest or times != self._times:
            sources = {p.relative_to(self._folder).as_posix(): p.read_bytes() for p in paths}
            self._latest, self._times = Edition(sources), times
        return self._latest

    def called(self, edition_id: str) -> Edition | None:
        """None if that one is out of date. The files are looked at only if it seems to be."""
        edition = self._latest if self._latest and self._latest.id == edition_id else self.current()
        return edition if edition.id == edition_id else None


CALCULATOR = Editions(Path(__file__).parent.with_name("assets") / "calculator")

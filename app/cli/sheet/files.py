"""From the files that were named to their evenings, or to everything that is wrong in them."""

from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import click

from ...api import codec, operations
from ...engine import Json, Language, Text, seats
from .. import asking, hand_options
from ..display.evening import Evening, Own
from ..display.layout import printable
from . import cells, columns, csv_file, evening, people, table, workbook
from .faults import IF_GARBLED, SheetError, unreadable

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .xls begin

_NO_EVENING = Text(
    "No worksheet holds an evening. Those that are empty, or named with a # first, are left out.",
    "没有哪张工作表记着牌局。空白的和表名以 # 开头的工作表不算。",
)
_LEFT_OUT = Text(
    "Left out, since no row names the columns of a score sheet.", "找不到记分表的表头，已略过。"
)
_READ_AS = Text("Read as {encoding}.{advice}", "按 {encoding} 编码读取。{advice}")
_NEVER_SITS = Text(
    "{name} never sits, and is taken as one more name, like a kitty. Correct it if misspelt.",
    "{name}没有上过桌，已当作另一个名字（如公积金）。如果是写错了，请改正。",
)


class _Sheet(NamedTuple):
    title: str
    place: str  # what a message about it starts with
    table: table.Table


class Reading:
    """One run over some files. What is wrong is gathered, so that one run names all of it."""

    def __init__(self, options: Json, language: Language) -> None:
        self._options, self._language = options, language
        self._faults: list[str] = []
        self._columns: list[columns.Column] = []
        self._headless: list[tuple[str, table.Grid]] = []  # worksheets, each with its place

    def evenings(self, paths: Sequence[str]) -> list[Evening]:
        found: list[Evening | _Sheet] = []
        is_one_kind = len({Path(path).suffix for path in paths}) == 1
        for path in paths:
            place = f"{path}: " if len(paths) > 1 else ""
            file: Any
            with click.open_file(path, "rb") as file, self._gathering(place):
                found += self._in_file(file, path, place, is_one_kind)
        if sheets := [each.table for each in found if isinstance(each, _Sheet)]:
            found = list(self._settled(found, sheets))
        if self._faults:
            raise asking.refusal(self._faults)
        return [each for each in found if isinstance(each, Evening)]

    @contextmanager
    def _gathering(self, place: str) -> Iterator[None]:
        try:
            yield
        except SheetError as error:
            self._faults += [place + fault.say(self._language) for fault in error.faults]

    def _remark(self, place: str, remark: Text) -> None:
        click.echo(printable(place + remark.say(self._language)), err=True)

    def _in_file(
        self, file: BinaryIO, path: str, place: str, is_one_kind: bool
    ) -> Iterator[Evening | _Sheet]:
        saved = file.read(workbook.MAX_BYTES + 1)
        if saved.removeprefix(BOM_UTF8).lstrip().startswith(b"{"):
            if is_one_kind and any(value not in (None, ()) for value in self._options.values()):
                raise click.UsageError("A JSON file has its own region, people, base and rules.")
            yield self._from_json(saved, file, Path(path).stem, place)
            return
        if not self._options["region"]:
            raise click.UsageError("A spreadsheet needs --region.")
        with asking.refusing(self._language, option_at):
            self._columns = self._columns or columns.of(asking.find_region(self._options["region"]))
        known = columns.by_name(self._columns)
        if not saved.startswith(_WORKBOOKS):
            grid = csv_file.read(self._text(saved, place), known)
            yield _Sheet(Path(path).stem, place, table.read(grid, known))
            return
        if not (grids := workbook.read(saved)):
            raise unreadable(_NO_EVENING)
        headed = [bool(table.header_of(grid.rows.items(), known)) for grid in grids]
        has_evenings = any(headed)
        for grid, has_header in zip(grids, headed, strict=True):
            title = f"{Path(path).stem} {grid.worksheet}" if place else grid.worksheet
            with self._gathering(within := f"{place}{grid.worksheet}: "):
                if has_evenings and not has_header:
                    self._headless.append((within, grid))
                else:
                    yield _Sheet(title, within, table.read(grid, known))

    def _text(self, saved: bytes, place: str) -> str:
        with asking.refusing(self._language, lambda _: place.removesuffix(": ")):
            codec.check_size(len(saved), codec.MAX_BATCH_BYTES)
        written, encoding = csv_file.decoded(saved, self._options["encoding"])
        # Big5 can pass for GB18030, and without --people no stranger's name would show that.
        if encoding == "gb18030" and not (self._options["encoding"] or self._options["people"]):
            self._remark(place, _READ_AS.format(encoding="GBK", advice=IF_GARBLED))
        return written

    def _from_json(self, saved: bytes, file: BinaryIO, title: str, place: str) -> Evening:
        with asking.refusing(self._language, lambda pointer: (place + pointer).removesuffix(": ")):
            request: Any = asking.with_region_file(codec.decode(saved, codec.MAX_BATCH_BYTES), file)
            answer = operations.SCORESHEET.run(request, self._language)
        sent = request.get("deals") or []
        screen = asking.screen_for(request["region"], self._language)
        return Evening(title, answer, screen, sent, [Own()] * len(sent))

    def _settled(
        self, found: Sequence[Evening | _Sheet], tables: Sequence[table.Table]
    ) -> Iterator[Evening]:
        settings = self._settings()
        everyone = people.People(settings["people"]) if settings["people"] else None
        club = evening.Club(settings, everyone or people.named_in(tables), self._columns)
        for each in found:
            if isinstance(each, Evening):
                yield each
            elif _is_begun(each.table) or not any(map(_is_begun, tables)):
                with self._gathering(each.place):
                    yield evening.settled(each.title, each.table, club, self._language)
        for place, grid in self._headless:
            if any(_may_be_a_win(row, club.people) for row in grid.rows.values()):
                self._faults.append(place + table.no_header(grid).say(self._language))
            else:
                self._remark(place, _LEFT_OUT)
        if not (everyone or self._faults):
            for name in people.never_seated(club.people, tables):
                self._remark("", _NEVER_SITS.format(name=name))

    def _settings(self) -> Json:
        """A request with no deals yet, which the engine has accepted."""
        options = self._options
        with asking.refusing(self._language, option_at):
            region = asking.find_region(options["region"])
            settings = {
                "region": region,
                "people": people.listed(options["people"] or ""),
                "base": options["base"],
                "rules": hand_options.house_rules(region, options["rules"]),
            }
            operations.SCORESHEET.run(settings | {"people": settings["people"] or seats.SEATS})
        return settings


def _is_begun(sheet: table.Table) -> bool:
    """A worksheet that is laid out for a week to come is no evening yet."""
    laid_out = {"deal", "note", "people"}
    return bool(sheet.faults) or any(row.keys() - laid_out for row in sheet.rows.values())


def _may_be_a_win(row: Sequence[str], club: people.People) -> bool:
    """Two names and a number. A list of members or a page of notes has no such row."""
    names = {club.meant_by(cell) for cell in row} - {None}
    return len(names) >= 2 and any(cells.whole(cell) is not None for cell in row)


def option_at(pointer: str) -> str:
    return "--region" if pointer == "/region" else hand_options.option_at(pointer)

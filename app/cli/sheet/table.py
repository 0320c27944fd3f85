"""A CSV file, as Excel and WPS save it, read into rows of cells."""

import csv
import io
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from charset_normalizer import from_bytes

from ...engine import Language, Text, spelling, text
from .columns import Column, is_ignored, key_of

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .xls begin

_WORKBOOK = Text(
    "This is a workbook. In Excel or WPS, choose Save As, then CSV.",
    "这是工作簿文件。请在 Excel 或 WPS 中选“另存为”，存成 CSV。",
)
_NOT_TEXT = Text(
    "The file is not UTF-8, GBK or UTF-16 text. Save it as CSV UTF-8.",
    "文件不是 UTF-8、GBK 或 UTF-16 文本。请另存为 CSV UTF-8。",
)
_NO_HEADER = Text(
    "No row names the columns, such as deal, winner, discarder and fan. --template gives them.",
    "找不到表头，如 局、胡牌者、点炮者、番。可用 --template 生成。",
)
_BAD_QUOTES = Text(
    "A quotation mark is not closed, or has text after it. Save the file again as CSV.",
    "引号没有闭合，或引号后还有文字。请重新另存为 CSV。",
)
_UNKNOWN = Text(
    "{heading} is no column in this region{near}. To keep it as your own, put # before it.",
    "本玩法没有 {heading} 这一列{near}。如果只是自己的记录，请在列名前加 #。",
)
_NEAREST = Text("; the nearest is {name}", "，最接近的是 {name}")
_TWICE = Text("This column is here twice. Keep one.", "这一列出现了两次，请只保留一列。")
_UNHEADED = Text(
    "{value} is in a column with no heading. Give it one, or clear the cell.",
    "{value} 所在的列没有列名。请加上列名，或清空这一格。",
)
_LINE = Text("line {line}: ", "第 {line} 行：")
_CELL = Text("line {line}, column {column}: ", "第 {line} 行 {column} 列：")


class Fault(NamedTuple):
    """`line` is 0 for the whole file, and `column` empty for a whole row."""

    line: int
    column: str
    message: Text

    def say(self, language: Language) -> str:
        where = (_CELL if self.column else _LINE).format(line=self.line, column=self.column)
        return where.say(language) * bool(self.line) + self.message.say(language)


class SheetError(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__()
        self.faults = sorted(set(faults))


class Table(NamedTuple):
    """Each line's filled cells, and each column's heading as it was written."""

    rows: dict[int, dict[str, str]]
    above: dict[int, dict[str, str]]  # the lines before the header, which should be a title
    headings: dict[str, str]
    faults: list[Fault]


def decoded(saved: bytes) -> str:
    if saved.startswith(_WORKBOOKS):
        raise SheetError(Fault(0, "", _WORKBOOK))
    match = from_bytes(saved, cp_isolation=["utf_8", "gb18030", "utf_16"], threshold=1).best()
    if match is None:
        raise SheetError(Fault(0, "", _NOT_TEXT))
    return str(match)


def _records(written: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # Unless strict, an unclosed quote would swallow the deals after it.
    reader = csv.reader(
        io.StringIO(written, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise SheetError(Fault(line, "", _BAD_QUOTES)) from None


def _header(written: str, known: Mapping[str, Column]) -> tuple[int, list[str], str]:
    """The first row with two columns' names, and the delimiter that shows them."""
    found = []
    for delimiter in ",;\t":
        with suppress(SheetError):
            for line, cells in _records(written, delimiter):
                if sum(key_of(cell) in known for cell in cells) >= 2:
                    found.append((line, cells, delimiter))
                    break
    if not found:
        raise SheetError(Fault(0, "", _NO_HEADER))
    return min(found)


def _letters(index: int) -> str:
    """A column as the spreadsheet shows it: A to Z, then AA."""
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _unknown(heading: str, known: Mapping[str, Column]) -> Text:
    name = spelling.nearest(heading, known)
    near = _NEAREST.format(name=name) if name else ""
    return _UNKNOWN.format(heading=text.quoted(heading), near=near)


def read(written: str, known: Mapping[str, Column]) -> Table:
    """A column that is not known is refused if it is used: it may be a misspelt `discarder`."""
    first, header, delimiter = _header(written, known)
    ids = {i: known[key_of(name)].id for i, name in enumerate(header) if key_of(name) in known}
    title = takewhile(lambda record: record[0] < first, _records(written, delimiter))
    above = {n: {ids[i]: cell for i, cell in enumerate(cells) if i in ids} for n, cells in title}
    table = Table({}, above, {}, [])
    bad_headings = []
    for index, key in ids.items():
        if key in table.headings:
            bad_headings.append(Fault(first, _letters(index), _TWICE))
        table.headings[key] = f"{_letters(index)} ({header[index]})"
    for line, cells in _records(written, delimiter):
        if line <= first or cells == header:
            continue
        for index, cell in filter(lambda numbered: numbered[1], enumerate(cells)):
            if index in ids:
                table.rows.setdefault(line, {})[ids[index]] = cell
            elif index >= len(header) or not header[index]:
                message = _UNHEADED.format(value=text.quoted(cell))
                table.faults.append(Fault(line, _letters(index), message))
            elif not is_ignored(header[index]):
                bad_headings.append(Fault(first, _letters(index), _unknown(header[index], known)))
    if bad_headings:
        raise SheetError(*bad_headings)
    return table

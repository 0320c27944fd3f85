"""A grid of text, read as rows under the columns that its header names."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ...engine import Text, spelling, text
from .columns import NOTE, Column, is_own, key_of
from .faults import IF_GARBLED, Fault, SheetError, unreadable

_NO_HEADER = Text(
    "No row names the columns, such as deal, winner, discarder and fan. --template gives them."
    "{or_}",
    "找不到表头，如 局、胡牌者、点炮者、番。可用 --template 生成。{or_}",
)
_NO_EVENING = Text(
    " If this worksheet is no evening, put # before its name.",
    "如果这张工作表不是记分表，请在表名前加 #。",
)
_UNKNOWN = Text(
    "{heading} is no column in this region{near}. To keep it as your own, put # before it.{or_}",
    "本玩法没有 {heading} 这一列{near}。如果只是自己的记录，请在列名前加 #。{or_}",
)
_NEAREST = Text("; the nearest is {name}", "，最接近的是 {name}")
_TWICE = Text("This column is here twice. Keep one.", "这一列出现了两次，请只保留一列。")
_UNHEADED = Text(
    "{value} is in a column with no heading. Give it one, or clear the cell.",
    "{value} 所在的列没有列名。请加上列名，或清空这一格。",
)
_UNCOMPUTED = Text(
    "This formula was saved without its value. Open the workbook in Excel or WPS, and save it.",
    "这个公式没有保存计算结果。请用 Excel 或 WPS 打开工作簿，再保存一次。",
)


class Grid(NamedTuple):
    """A file's or a worksheet's cells. A place is a line, from 1, and a column, from 0."""

    worksheet: str  # its name; a CSV file has none
    rows: Mapping[int, list[str]]
    merged: Mapping[tuple[int, int], str] = {}  # what a merged cell says, in each of its rows
    uncomputed: Sequence[tuple[int, int]] = ()  # formulas that have no saved value


class Table(NamedTuple):
    """Each line's filled cells, and each column's heading as it was written."""

    rows: dict[int, dict[str, str]]
    records: dict[int, dict[str, str]]  # the club's own, such as dates and notes, by heading
    above: dict[int, dict[str, str]]  # the lines before the header, which should be a title
    headings: dict[str, str]
    faults: list[Fault]


def header_of(
    rows: Iterable[tuple[int, list[str]]], known: Mapping[str, Column]
) -> tuple[int, list[str]] | None:
    """The first row with two columns' names."""
    return next((row for row in rows if sum(key_of(cell) in known for cell in row[1]) >= 2), None)


def _letters(index: int) -> str:
    """A column as the spreadsheet shows it: A to Z, then AA."""
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _other_cause(grid: Grid) -> Text:
    return _NO_EVENING if grid.worksheet else IF_GARBLED


def no_header(grid: Grid) -> Text:
    return _NO_HEADER.format(or_=_other_cause(grid))


def _unknown(heading: str, known: Mapping[str, Column], grid: Grid) -> Text:
    if name := spelling.nearest(heading, known):
        near = _NEAREST.format(name=name)
        return _UNKNOWN.format(heading=text.quoted(heading), near=near, or_="")
    return _UNKNOWN.format(heading=text.quoted(heading), near="", or_=_other_cause(grid))


def read(grid: Grid, known: Mapping[str, Column]) -> Table:
    """A column that is not known is refused if it is used: it may be a misspelt `discarder`."""
    if not (found := header_of(grid.rows.items(), known)):
        raise unreadable(no_header(grid))
    first, header = found
    ids = {i: known[key_of(name)].id for i, name in enumerate(header) if key_of(name) in known}
    table = Table({}, {}, {}, {}, [])
    fatal = [
        Fault(n, _letters(i), _UNCOMPUTED) for n, i in grid.uncomputed if n > first and i in ids
    ]
    for index, key in ids.items():
        if key in table.headings:
            fatal.append(Fault(first, _letters(index), _TWICE))
        table.headings[key] = f"{_letters(index)} ({header[index]})"
    unknown = set()
    for line, cells in grid.rows.items():
        filled = {index: cell for index, cell in enumerate(cells) if cell}
        if line < first:
            table.above[line] = {ids[index]: filled[index] for index in filled if index in ids}
        elif cells != header:
            unknown |= _add_row(table, line, filled, header, ids)
    fatal += [Fault(first, _letters(i), _unknown(header[i], known, grid)) for i in unknown]
    if fatal:
        raise SheetError(*fatal)
    _unmerge(table, grid, ids)
    return table


def _add_row(
    table: Table, line: int, filled: Mapping[int, str], header: list[str], ids: Mapping[int, str]
) -> set[int]:
    """Returns the unknown columns that the row uses."""
    unknown = set()
    for index, cell in filled.items():
        heading = header[index] if index < len(header) else ""
        if is_own(heading) or ids.get(index) == NOTE.id:
            table.records.setdefault(line, {})[heading] = cell
        if index in ids:
            table.rows.setdefault(line, {})[ids[index]] = cell
        elif not heading:
            message = _UNHEADED.format(value=text.quoted(cell))
            table.faults.append(Fault(line, _letters(index), message))
        elif not is_own(heading):
            unknown.add(index)
    return unknown


def _unmerge(table: Table, grid: Grid, ids: Mapping[int, str]) -> None:
    """Rows may share a deal, and winners a discarder. A merged gang or fine is still just one."""
    for (line, index), cell in grid.merged.items():
        row, key = table.rows.get(line), ids.get(index)
        if row and key and (key == "deal" or (key == "discarder" and "winner" in row)):
            row[key] = cell

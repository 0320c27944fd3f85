"""A table's rows with their cells read, in the groups that each make a deal or stand alone."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from ...engine import Json, Text
from . import cells
from .cells import Context
from .columns import Column, key_of
from .faults import Fault
from .table import Table

# What people write where a name would go: the column, its words, and the cell that they mean.
_IN_PLACE_OF_A_NAME = [
    ("discarder", {"自摸", "self_draw", "self-draw"}, {"win_type": "self_draw"}),
    ("winner", {"流局", "荒庄", "黄庄", "臭庄", "摸和", "draw"}, {"draw": "yes"}),
]
_BETWEEN_DEALS = {"payer", "payee", "amount", "note", "people", "rules"}

_NO_DEAL = Text(
    "Say which deal this row belongs to. A CSV file has a merged cell only in its first row.",
    "请写明这一行属于哪一局。CSV 文件中，合并的单元格只会保存在第一行。",
)
_OUT_OF_ORDER = Text(
    "This deal is out of order. Sort the rows by deal, and number on through the evening. Another "
    "evening takes a worksheet or a file of its own.",
    "这一局的顺序不对。请按局排序，整晚连续编号；另一场请另用一张工作表或一个文件。",
)
_ABOVE_THE_HEADER = Text(
    "This deal is above the row that names the columns. Move that row to the top.",
    "这一局写在表头的上面。请把表头移到最前。",
)


class Row(NamedTuple):
    line: int
    values: Json
    unread: set[str]  # the columns of its bad cells


def deal_number(cell: str) -> int | None:
    return cells.whole(cell.strip("第局 "))


def _read(table: Table, columns: Mapping[str, Column], context: Context) -> Iterator[Row]:
    for line, written in table.rows.items():
        for key, words, meant in _IN_PLACE_OF_A_NAME:
            if key_of(cell := written.get(key, "")) in words and not context.people.meant_by(cell):
                written = meant | {other: written[other] for other in written if other != key}
        values = {}
        for key, cell in written.items():
            try:
                values[key] = cells.value(cell, columns[key], context)
            except cells.CellError as error:
                table.faults.append(Fault(line, table.headings[key], error.message))
        yield Row(line, values, written.keys() - values.keys())


def _says_only(row: Row, *keys: str) -> bool:
    return not row.unread and all(k in keys or v is False for k, v in row.values.items())


def _in_use(rows: Iterator[Row]) -> list[Row]:
    """Without mere notes, or the rows at the end that were numbered and seated in advance."""
    kept = [row for row in rows if "deal" in row.values or not _says_only(row, "note")]
    while kept and "deal" in kept[-1].values and _says_only(kept[-1], "deal", "people"):
        kept.pop()
    return kept


def _label(row: Row) -> object:
    if not (written := row.values.get("deal")):
        return (row.line,)
    number = deal_number(written)
    return key_of(written) if number is None else number


def grouped(table: Table, columns: Mapping[str, Column], context: Context) -> Iterator[list[Row]]:
    """A row with no deal stands alone: between deals, or where the sheet has no such column."""
    for line, written in table.above.items():
        numbers = [deal_number(written.get(key, "")) for key in ("deal", "fan")]
        if context.people.meant_by(written.get("winner", "")) and numbers != [None, None]:
            table.faults.append(Fault(line, "", _ABOVE_THE_HEADER))
    seen: set[object] = set()
    highest = 0
    for key, group in groupby(_in_use(_read(table, columns, context)), _label):
        together = list(group)
        first = together[0]
        if isinstance(key, tuple):
            said = {key for key, value in first.values.items() if value is not False}
            if "deal" in table.headings and said - _BETWEEN_DEALS:
                table.faults.append(Fault(first.line, table.headings["deal"], _NO_DEAL))
                together = [first._replace(unread={"deal", *first.unread})]
        elif key in seen or (isinstance(key, int) and key < highest):
            table.faults.append(Fault(first.line, table.headings["deal"], _OUT_OF_ORDER))
        seen.add(key)
        highest = key if isinstance(key, int) else highest
        yield together

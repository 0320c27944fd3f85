"""Workbooks (.xlsx), read and written with openpyxl."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter, range_boundaries

from ...engine import Text
from ..display.layout import printable, width
from .faults import SheetError, unreadable
from .table import Grid

_MIB = 1024 * 1024
MAX_BYTES = 4 * _MIB
_MAX_UNPACKED = 16 * _MIB
_MAX_CELLS = 2_000_000  # a few bytes can put a cell 16,000 columns out, and those before it count

_TOO_LARGE = Text(
    "A workbook may be {limit} MiB, and {unpacked} MiB unpacked, and span {cells:,} cells. Remove "
    "its pictures and its unused rows and columns, or split it into several files.",
    "工作簿最大 {limit} MiB，解压后最大 {unpacked} MiB，最多占 {cells:,} 格。"
    "请删去图片和不用的行列，或分成几个文件。",
).format(limit=MAX_BYTES // _MIB, unpacked=_MAX_UNPACKED // _MIB, cells=_MAX_CELLS)
_NO_WORKBOOK = Text(
    "This is no .xlsx workbook that can be read. In Excel or WPS, choose Save As, then CSV or "
    ".xlsx, with no password.",
    "这不是能读取的 .xlsx 工作簿。请在 Excel 或 WPS 中选“另存为”，存成 CSV 或 .xlsx，不要设密码。",
)


def read(saved: bytes) -> list[Grid]:
    """Each worksheet that holds something, unless its name starts with #."""
    if len(saved) > MAX_BYTES:
        raise unreadable(_TOO_LARGE)
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(saved)).infolist()) > _MAX_UNPACKED:
            raise unreadable(_TOO_LARGE)
        with warnings.catch_warnings(action="ignore"):  # of what openpyxl would lose on saving
            return [grid for grid in _grids(saved) if grid.rows]
    except SheetError:
        raise
    except Exception:  # openpyxl lets through whatever a damaged part happens to raise
        raise unreadable(_NO_WORKBOOK) from None


def _grids(saved: bytes) -> Iterator[Grid]:
    values, formulas = (
        load_workbook(io.BytesIO(saved), read_only=True, data_only=cached, keep_links=False)
        for cached in (True, False)
    )
    spanned = 0

    def counted(rows: Iterable[Sequence[Any]]) -> Iterator[Sequence[Any]]:
        nonlocal spanned
        for row in rows:
            if (spanned := spanned + len(row)) > _MAX_CELLS:
                raise unreadable(_TOO_LARGE)
            yield row

    for sheet, twin in zip(values.worksheets, formulas.worksheets, strict=True):
        if not sheet.title.lstrip().startswith(("#", "＃")):
            for each in (sheet, twin):
                each.reset_dimensions()  # some programs save a wrong size, which would cut rows off
            rows, uncomputed = _cells(counted(sheet.rows), twin.rows)
            yield Grid(sheet.title, rows, dict(_merged_down(sheet, rows)), uncomputed)


def _cells(
    values: Iterable[Sequence[Any]], formulas: Iterable[Sequence[Any]]
) -> tuple[dict[int, list[str]], list[tuple[int, int]]]:
    """Each filled row's texts, and the places of the formulas that have no saved value."""
    rows, uncomputed = {}, []
    for line, (cells, twins) in enumerate(zip(values, formulas, strict=True), start=1):
        texts = [_text(cell.value) for cell in cells]
        if any(texts):
            rows[line] = texts
        uncomputed += [
            (line, index)
            for index, (cell, twin) in enumerate(zip(cells, twins, strict=True))
            # A formula that came to an empty text is saved with the type `str`.
            if twin.data_type == "f" and cell.value is None and cell.data_type != "str"
        ]
    return rows, uncomputed


def _merged_down(sheet: Any, rows: dict[int, list[str]]) -> Iterator[tuple[tuple[int, int], str]]:
    """openpyxl tells of merged cells only outside its streaming mode, which bounds the memory."""
    with sheet._get_source() as source:
        ranges = re.findall(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', source.read())
    last = max(rows, default=0)
    for merged in ranges:
        column, top, _, bottom = (bound or 0 for bound in range_boundaries(merged.decode()))
        for text in filter(None, rows.get(top, [])[column - 1 : column]):
            yield from (((line, column - 1), text) for line in range(top, min(bottom, last) + 1))


def _text(value: object) -> str:
    """Much as the spreadsheet would save it in a CSV file."""
    match value:
        case None:
            return ""
        case float():
            return f"{value:.15g}"  # the digits that Excel keeps: 0.1 + 0.2 is 0.3
        case datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
        case time():
            return value.isoformat("minutes")
    return str(value).strip()


def write(pages: Sequence[tuple[str, Iterable[Sequence[object]]]]) -> bytes:
    """A worksheet for each page, whose first row is its headings."""
    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in pages:
        # Excel bars these characters, and takes 31 with the number that tells two alike apart.
        sheet = book.create_sheet(re.sub(r"[][\\/:*?']", " ", printable(title))[:27].strip())
        widths: dict[int, int] = {}
        for line, row in enumerate(rows, start=1):
            for column, value in enumerate(row, start=1):
                if value != "":
                    _put(sheet.cell(line, column), value)
                    widths[column] = max(widths.get(column, 6), width(str(value)))
        for column, needed in widths.items():
            sheet.column_dimensions[get_column_letter(column)].width = min(needed, 60) + 2
            sheet.cell(1, column).font = Font(bold=True)
        sheet.freeze_panes = "A2"
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _put(cell: Any, value: object) -> None:
    if isinstance(value, str):
        cell.value = printable(value)
        cell.data_type, cell.quotePrefix = (
            "s",
            True,
        )  # so that =老王 is no formula, even when edited
    else:
        cell.value = value

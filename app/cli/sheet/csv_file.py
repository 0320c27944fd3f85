"""CSV files, as Excel and WPS save and open them."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from charset_normalizer import from_bytes

from ...engine import Text
from .columns import Column
from .faults import Fault, SheetError, unreadable
from .table import Grid, header_of

_USUAL_ENCODINGS = ["utf_8", "gb18030", "utf_16"]

_NOT_TEXT = Text(
    "The file is not {encoding} text. Save it as CSV UTF-8, or give its --encoding, such as cp950 "
    "for Big5 or big5hkscs for Hong Kong's.",
    "文件不是 {encoding} 文本。请另存为 CSV UTF-8，或用 --encoding 指明编码，"
    "如 cp950（Big5）或 big5hkscs（香港）。",
)
_BAD_QUOTES = Text(
    "A quotation mark is not closed, or has text after it. Save the file again as CSV.",
    "引号没有闭合，或引号后还有文字。请重新另存为 CSV。",
)


def decoded(saved: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    encodings = [encoding] if encoding else _USUAL_ENCODINGS
    match = from_bytes(saved, cp_isolation=encodings, threshold=1).best()
    if match is None:
        usual = Text("UTF-8, GBK or UTF-16", "UTF-8、GBK 或 UTF-16")
        raise unreadable(_NOT_TEXT.format(encoding=encoding or usual))
    return str(match), match.encoding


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


def read(written: str, known: Mapping[str, Column]) -> Grid:
    """With the delimiter that shows a header first."""
    headers = []
    for delimiter in ",;\t":
        with suppress(SheetError):
            if header := header_of(_records(written, delimiter), known):
                headers.append((header, delimiter))
    return Grid("", dict(_records(written, min(headers)[1])) if headers else {})


def _as_text(cell: object) -> object:
    """A spreadsheet would run =老王 as a formula, and turn 007 or 1-2 into a number or a date."""
    return f"'{cell}" if isinstance(cell, str) and cell and not cell[0].isalpha() else cell


def write(pages: Sequence[tuple[str, Iterable[Sequence[object]]]]) -> bytes:
    """Several pages follow each other, each under its title."""
    rows: list[Sequence[object]] = []
    for title, page in pages:
        rows += [[title], *page, []] if len(pages) > 1 else page
    output = io.StringIO()
    csv.writer(output).writerows(map(_as_text, row) for row in rows)
    return output.getvalue().encode("utf-8-sig", "replace")  # without a BOM, Excel garbles Chinese

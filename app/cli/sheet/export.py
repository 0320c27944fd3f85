"""Files for a spreadsheet to open: a settled evening, and an empty sheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from ...engine import Json, Language, Text
from ..display import evening
from ..display.layout import Screen
from .columns import Column

_TRANSFER = Text("Payer", "付款人"), Text("Payee", "收款人"), Text("Amount", "金额")
_GUIDE = [
    Text(
        "One row for each win: deal, winner, discarder (empty for a self-draw), and fan or hand.",
        "每次胡牌记一行：局、胡牌者、点炮者（自摸留空），以及番或手牌。",
    ),
    Text("A hand is like [123m]456p789s234s5z +5z", "手牌写法如 [123万]456饼789条234条白 +白"),
    Text(
        "Gangs are like an_gang or ming_gang:NAME. Another's go in a row with deal and player.",
        "杠写作 暗杠 或 明杠:供牌者。别人的杠另起一行，填局和玩家。",
    ),
    Text(
        "For a draw put yes under draw. For a fine fill in payer, payee and amount.",
        "流局在“流局”列填“是”。罚款填付款人、收款人和金额。",
    ),
]


def _as_text(cell: object) -> object:
    """A spreadsheet would run =老王 as a formula, and turn 007 or 1-2 into a number or a date."""
    return f"'{cell}" if isinstance(cell, str) and cell and not cell[0].isalpha() else cell


def _saved(rows: Iterable[Sequence[object]]) -> bytes:
    output = io.StringIO()
    csv.writer(output).writerows(map(_as_text, row) for row in rows)
    return output.getvalue().encode("utf-8-sig", "replace")  # without a BOM, Excel garbles Chinese


def template(columns: Sequence[Column], language: Language) -> bytes:
    """The guide is in the last column, the notes, so that it can stay there."""
    padding = [""] * (len(columns) - 1)
    guide = ([*padding, line.say(language)] for line in _GUIDE)
    return _saved([[column.heading(language) for column in columns], *guide])


def settled(answer: Json, screen: Screen) -> bytes:
    transfers = [[t["payer"], t["payee"], t["amount"]] for t in answer["transfers"]]
    return _saved([*evening.rows(answer, screen), [], list(map(screen.say, _TRANSFER)), *transfers])

"""Pages for a spreadsheet to open: settled evenings, and an empty sheet."""

from collections.abc import Sequence
from typing import TypeAlias

from ...engine import Json, Language, Text
from ..display import evening as display
from ..display.evening import Evening
from ..display.layout import ASSUMED
from .columns import Column

Pages: TypeAlias = list[tuple[str, list[Sequence[object]]]]  # each with its title

_TRANSFER = Text("Payer", "付款人"), Text("Payee", "收款人"), Text("Amount", "金额")
_GUIDE = [
    Text(
        "Under people, name who sits, with commas and in turn order: at the first deal, and again "
        "when that changes.",
        "在“上桌”列按出牌顺序写上桌的人，用顿号隔开：第一局要写，换人或换位时再写。",
    ),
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


def is_guide(note: str) -> bool:
    return any(note in line for line in _GUIDE)


def template(columns: Sequence[Column], language: Language) -> Pages:
    """The guide is in the last column, the notes, so that it can stay there."""
    padding = [""] * (len(columns) - 1)
    guide = [[*padding, line.say(language)] for line in _GUIDE]
    headings = [column.heading(language) for column in columns]
    return [(Text("Evening 1", "第1场").say(language), [headings, *guide])]


def settled(evenings: Sequence[Evening], ranking: Sequence[Json] | None) -> Pages:
    pages: Pages = []
    for evening in evenings:
        transfers = [[t["payer"], t["payee"], t["amount"]] for t in evening.answer["transfers"]]
        headings = list(map(evening.screen.say, _TRANSFER))
        rows: list[Sequence[object]] = [*display.rows(evening), [], headings, *transfers]
        rows += [[line] for line in evening.screen.section(ASSUMED, display.questions(evening))]
        pages.append((evening.title, rows))
    if ranking:
        screen = evenings[0].screen
        pages.append((screen.say(display.RANKING), [*display.ranking_rows(ranking, screen)]))
    return pages

"""A sheet's columns: the fixed ones, and one for each field in the region's catalogue."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...engine import Language, Text, catalogue, fields, region, spelling


class Column(NamedTuple):
    """`holder` is what a value belongs to: the deal, win, player, meld or fine, or the row."""

    id: str
    label: Text
    holder: str
    type: str = "text"
    choices: Mapping[str, str] = {}
    other_names: tuple[str, ...] = ()

    def heading(self, language: Language) -> str:
        return self.label.zh if language == "zh" else self.id


def _fixed(key: str, names: str, holder: str, kind: str = "text") -> Column:
    label, *others = names.split()
    return Column(key, Text(key, label), holder, kind, other_names=tuple(others))


_FIXED = [
    _fixed("deal", "局 局数", "row"),
    _fixed("winner", "胡牌者 和牌者 食糊者 胡牌 食糊 赢家", "row", "seat"),
    _fixed(
        "discarder", "点炮者 放炮者 放枪者 出铳者 出冲者 点炮 放炮 放枪 出铳 出冲", "win", "seat"
    ),
    _fixed("fan", "番 番数 台 台数", "player", "integer"),
    _fixed("hand", "手牌", "player", "hand"),
    _fixed("gangs", "杠", "row", "gangs"),
    _fixed("player", "玩家", "row", "seat"),
    _fixed("draw", "流局 wall_exhausted", "row", "boolean"),
    _fixed("win_type", "胡牌方式 胡法", "win"),
    _fixed("winning_tile", "胡的牌 胡牌张", "win"),
    _fixed("flowers", "花牌", "player"),
    _fixed("order", "顺序", "row", "integer"),
    _fixed("people", "上桌 上桌者 座位 座次 seats", "deal", "people"),
    _fixed("dealer", "庄家", "deal", "seat"),
    _fixed("base", "底分", "deal", "money"),
    _fixed("rules", "房规", "deal", "rules"),
    _fixed("payer", "付款人", "fine", "seat"),
    _fixed("payee", "收款人", "fine", "seat"),
    _fixed("amount", "金额", "fine", "money"),
]
NOTE = _fixed("note", "备注", "row")

# A club's own records, which say nothing about money.
_OWN = {
    "date",
    "time",
    "notes",
    "remark",
    "remarks",
    "comment",
    "comments",
    "日期",
    "时间",
    "说明",
}
_CATALOGUE_PLACES = {"player": "player", "win": "win", "deal": "context", "meld": "meld"}


def _of_region(played: region.Region) -> Iterator[Column]:
    described = catalogue.describe(played)
    english, chinese = described.to_dict("en"), described.to_dict("zh")
    for place, holder in _CATALOGUE_PLACES.items():
        for en, zh in zip(english["fields"][place], chinese["fields"][place], strict=True):
            labelled = (*en.get("choices", ()), *zh.get("choices", ()))
            choices = {key_of(choice["label"]): choice["id"] for choice in labelled}
            # A row is one winner's, and this may hold for only one of those who share a discard.
            own = "player" if en["id"] == fields.FIRST_TURN.id else holder
            yield Column(en["id"], Text(en["label"], zh["label"]), own, en["type"], choices)


def key_of(heading: str) -> str:
    return "_".join(spelling.folded(heading).split())


def is_own(heading: str) -> bool:
    return key_of(heading) in _OWN or key_of(heading).startswith("#")


def of(played: region.Region | None) -> list[Column]:
    """Of two with one id, the first stands."""
    by_id: dict[str, Column] = {}
    for column in [*_FIXED, *(_of_region(played) if played else ()), NOTE]:
        by_id.setdefault(column.id, column)
    return list(by_id.values())


def by_name(known: list[Column]) -> dict[str, Column]:
    return {
        key_of(name): column
        for column in reversed(known)
        for name in (*column.other_names, *column.label, column.id)
    }

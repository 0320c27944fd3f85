"""A sheet's columns: the fixed ones, and one for each field in the region's catalogue."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...engine import Json, Language, Text, catalogue, fields, region, spelling


class Column(NamedTuple):
    """`holder` is what a value belongs to: the deal, win, player, meld or fine, or the row."""

    id: str
    label: Text
    holder: str
    type: str = "text"
    choices: Mapping[str, object] = {}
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
    _fixed("fan", "番 番数 台 台数 番种", "player", "fan"),
    _fixed("hand", "手牌", "player", "hand"),
    _fixed("gangs", "杠 副露 melds", "row", "gangs"),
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
# A row is one winner's, and these may hold for only one of those who share a discard.
_ONE_WINNERS = (fields.FIRST_TURN.id, fields.SPECIAL.id, fields.LIABLE.id)
_BIRDS = ("扎鸟", "买马", "中鸟", "中马")
_CATALOGUE_PLACES = {"player": "player", "win": "win", "deal": "context", "meld": "meld"}


def _of_region(played: region.Region) -> Iterator[Column]:
    """Its fields, and what a seat may state in place of tiles. Each count has its own column."""
    described = catalogue.describe(played)
    english, chinese = described.to_dict("en"), described.to_dict("zh")
    for place, holder in _CATALOGUE_PLACES.items():
        for en, zh in zip(english["fields"][place], chinese["fields"][place], strict=True):
            if en["id"] == fields.COUNTS.id:
                yield from map(_count, en["choices"], zh["choices"])
            else:
                yield _field(en, zh, "player" if en["id"] in _ONE_WINNERS else holder)
    for who in ("winner", "loser", "draw"):
        for en, zh in zip(english["stated"][who], chinese["stated"][who], strict=True):
            if not en.get("within"):
                yield _field(en, zh, "player")


def _field(en: Json, zh: Json, holder: str) -> Column:
    labelled = (*en.get("choices", ()), *zh.get("choices", ()))
    choices: Json = {key_of(choice["label"]): choice["id"] for choice in labelled}
    if en["type"] == "boolean":
        choices = {key_of(each["label"]): True for each in (en, zh)}
        choices |= {key_of(each["label_off"]): False for each in (en, zh) if "label_off" in each}
    return Column(en["id"], Text(en["label"], zh["label"]), holder, en["type"], choices)


def _count(en: Json, zh: Json) -> Column:
    """Its heading ends in 数, since a count of 杠 stands beside the column of gangs."""
    label = Text(en["label"], zh["label"].removesuffix("数") + "数")
    return Column(f"counts.{en['id']}", label, "player", "integer", {}, (en["id"], zh["label"]))


def key_of(heading: str) -> str:
    return "_".join(spelling.folded(heading).split())


def is_own(heading: str) -> bool:
    return key_of(heading) in _OWN or key_of(heading).startswith("#")


def of(played: region.Region | None) -> list[Column]:
    """Of two with one id, the first stands."""
    by_id: dict[str, Column] = {}
    for column in [*_FIXED, *(_of_region(played) if played else ()), NOTE]:
        by_id.setdefault(column.id, column)
    if played:  # its own words for the fixed columns, such as 点 for 番
        own_words = {**played.labels, "fan": (played.unit, f"{played.unit}数"), "birds": _BIRDS}
        for key in own_words.keys() & by_id.keys():
            by_id[key] = by_id[key]._replace(other_names=(*by_id[key].other_names, *own_words[key]))
    return list(by_id.values())


def by_name(known: list[Column]) -> dict[str, Column]:
    """Of two with one name, the first has it. Ids and labels come before other names."""
    others = {key_of(name): column for column in reversed(known) for name in column.other_names}
    return others | {key_of(name): c for c in reversed(known) for name in (*c.label, c.id)}

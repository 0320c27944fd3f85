"""The score sheet's request: deals as `/v1/settle` takes them, with a name wherever a seat was."""

import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from ..errors import impossible, malformed
from ..hand.seats import SEATS, Seat
from ..money import MAX_AMOUNT
from ..rules import fields
from ..schema.objects import Keyed, ListOf, OrShort, Record, Setting
from ..schema.seats import SeatName
from ..schema.values import Kind, Money, Words
from ..spelling import nearest
from ..text import Text, joined, quoted
from . import requests
from .region_field import REGION

MAX_DEALS = 200
MAX_PEOPLE = 100

_STRANGER = malformed(
    "unknown_person",
    "{sent} is not one of `people`: {people}.{hint} In a score sheet every seat is a name.",
    "{sent} 不在 `people`（{people}）之中。{hint}记分表中各处都写人名，不写门风。",
)
_NOT_SEATED = impossible(
    "not_seated",
    "{name} is not at the table, where {seated} sit. Give this deal the `people` who played it.",
    "{name}不在桌上，桌上是{seated}。请在这一局的 `people` 中写明上桌的人。",
)
_NEAREST = Text(" The nearest is {name}.", "最接近的是{name}。")


class Name(str):
    """A person's name, with the pointer to where it was sent."""

    __slots__ = ("pointer",)
    pointer: str

    def among(self, people: Collection[str]) -> str:
        if self not in people:
            meant = nearest(self, people)
            raise _STRANGER.at(
                self.pointer,
                sent=quoted(self),
                people=joined(Text(name, name) for name in people),
                hint=_NEAREST.format(name=meant) if meant else "",
            )
        return str(self)

    def seat(self, seats: Mapping[Seat, str], people: Collection[str]) -> Seat:
        for seat, name in seats.items():
            if name == self:
                return seat
        sitting = joined(Text(name, name) for name in seats.values())
        raise _NOT_SEATED.at(self.pointer, name=self.among(people), seated=sitting)


class _Person(Words):
    form_type = "seat"

    def read(self, value: object, pointer: str) -> Name:
        name = Name(unicodedata.normalize("NFC", super().read(value, pointer)))
        name.pointer = pointer
        return name


PERSON = _Person(40)
FANS = Setting(
    "fans",
    ListOf(Words(60), 40, least=1),
    Text("Fans", "番种"),
    Text(
        "In place of `fan`: the fans' names, each as often as it counts. Those that the way of "
        "winning alone earns are added.",
        "代替 `fan`：各番种的名称，计几次就写几次。只看胡牌方式就有的番会自动加上。",
    ),
)


def _by_name(kind: Kind[Any]) -> Kind[Any]:
    """The same kind, with a name wherever it has a seat."""
    match kind:
        case SeatName():
            return PERSON
        case ListOf():
            return ListOf(_by_name(kind.item), kind.limit, kind.least, kind.distinct)
        case Keyed():
            return Keyed(_by_name(kind.key), _record_by_name(kind.item), kind.limit)
        case OrShort():
            return OrShort(_record_by_name(kind.record), kind.short, kind.expected)
        case Record():
            return _record_by_name(kind)
    return kind


def _record_by_name(record: Record) -> Record:
    settings = [replace(s, kind=_by_name(s.kind)) for s in record.settings.values()]
    if fields.FAN.id in record.settings:
        settings.append(FANS)
    return Record(f"Sheet{record.title}", settings)


def seated(value: Any, seats: Mapping[Seat, str], people: Collection[str]) -> Any:
    """What was read, with a seat wherever it has a name."""
    if isinstance(value, Name):
        return value.seat(seats, people)
    if type(value) is tuple:
        return tuple([seated(item, seats, people) for item in value])
    if type(value) is dict:
        return {seated(k, seats, people): seated(v, seats, people) for k, v in value.items()}
    return value


def _person(key: str, name: Text, about: Text, required: bool = True) -> Setting[str]:
    return Setting(key, PERSON, name, about, required=required)


_ADJUSTMENT = Record(
    "Adjustment",
    [
        _person("payer", Text("Payer", "付款人"), Text("Who pays.", "谁付钱。")),
        _person("payee", Text("Payee", "收款人"), Text("Who is paid.", "谁收钱。")),
        Setting(
            "amount",
            Money(MAX_AMOUNT),
            Text("Amount", "金额"),
            Text(
                "With at most two decimals. It need be no multiple of `base`.",
                "最多两位小数，不必是 `base` 的整数倍。",
            ),
            required=True,
        ),
        Setting(
            "note", Words(200), Text("Note", "备注"), Text("What it is for.", "这笔钱的名目。")
        ),
    ],
)
ENTRY = Record(
    "SheetEntry",
    [
        *(replace(setting, kind=_by_name(setting.kind)) for setting in requests.DEAL),
        Setting(
            "people",
            ListOf(PERSON, len(SEATS), least=2, distinct=True),
            Text("People", "玩家"),
            Text(
                "Who sits from now on, in turn order from the first chair. The deal, the streak "
                "and the round stay with the chair.",
                "从本局起上桌的人，从第一个座位起按出牌顺序排列。庄、连庄和圈风跟着座位走。",
            ),
        ),
        replace(
            fields.RULES,
            description=Text(
                "House rules that change from now on. The others stay as they were.",
                "从本局起改变的房规，其余照旧。",
            ),
        ),
        _person(
            "dealer",
            Text("Dealer", "庄家"),
            Text(
                "Only where it is not who the rules say. That starts a new streak.",
                "只在与按规则推算的不同时才写，连庄从头计。",
            ),
            required=False,
        ),
        *(
            replace(field, default=None)
            for field in (fields.ROUND_WIND, fields.DEALER_STREAK, fields.BASE)
        ),
        fields.EXPLAIN,
        Setting(
            "adjustments",
            ListOf(_ADJUSTMENT, 20),
            Text("Adjustments", "另计款项"),
            Text("Money that the rules do not cover, such as a fine.", "规则之外的钱，如罚款。"),
        ),
    ],
)
SCORESHEET = Record(
    "ScoresheetRequest",
    [
        REGION,
        Setting(
            "people",
            ListOf(PERSON, MAX_PEOPLE, least=2, distinct=True),
            Text("People", "玩家"),
            Text(
                "Everyone who plays or pays. As many as the table seats sit down first, in turn "
                "order, and the first deals first.",
                "所有打牌或收付款的人。排在前面的先上桌，按出牌顺序排列，第一位先坐庄。",
            ),
            required=True,
        ),
        Setting(
            "deals",
            ListOf(ENTRY, MAX_DEALS),
            Text("Deals", "各局"),
            Text("The evening so far, in order.", "到目前为止的各局，按先后排列。"),
        ),
        *(fields.BASE, fields.RULES, fields.EXPLAIN),
    ],
)

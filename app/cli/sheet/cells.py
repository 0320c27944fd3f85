"""A cell's text as the value that a request holds."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import click

from ...api import operations
from ...api.problems import ProblemError
from ...engine import (
    InputError,
    Json,
    Text,
    fields,
    named_fans,
    region,
    sheet_request,
    spelling,
    text,
)
from ..hand_options import house_rules
from .columns import Column, key_of
from .faults import IF_GARBLED
from .people import People, listed, seated

_YES = {"yes", "y", "true", "1", "是", "係", "有", "对", "√", "✓", "✔"}
_NO = {"no", "n", "false", "0", "否", "无", "没有", "none", "不", "不是"}
_WHOLE = re.compile(r"(\d{1,9})(?:[.,]0{1,2})? ?[番台翻点分]?")
# Money has at most two decimals, so a comma before three digits can only mark thousands.
_MONEY = re.compile(
    r"(?:(?:nt|hk|mop|cn)?[¥￥$]|nt|ntd|twd|hkd|rmb|cny)? ?"
    r"(\d{1,15}|[1-9]\d{0,2}(?:,\d{3}){1,4})(?:[.,](\d\d?))? ?[元块圆蚊]?"
)
_BIRDS_HIT = re.compile(r"中?(\d{1,3}) ?[个只]?[鸟马]?")
_TIMES = re.compile(r"(.+?) ?[x×*] ?([1-9]\d?)")
_NOBODY = {"nobody", "none", "无人", "没人", "都没有"}
_LIST = re.compile(r"[,;、，；]")

_NOT_YES_OR_NO = Text("{cell} is not yes or no.", "{cell} 应为“是”或“否”。")
_NOT_WHOLE = Text("{cell} is not a whole number, such as 3.", "{cell} 应为整数，如 3。")
_NOT_MONEY = Text(
    "{cell} is not an amount above 0 with at most two decimals, such as 30 or 2.5.",
    "{cell} 应为大于 0、至多两位小数的金额，如 30 或 2.5。",
)
_STRANGER = Text(
    "{cell} is not one of the people: {people}.{or_}", "{cell} 不在玩家之中：{people}。{or_}"
)
_NOT_RULES = Text(
    "{cell} is not NAME=VALUE, such as min_fan=2; max_fan=8, with each name once.",
    "{cell} 应写作 名称=值，如 min_fan=2; max_fan=8，每项只写一次。",
)
_NOT_GANG = Text(
    "{cell} is not TYPE[:TILE][:FROM], such as an_gang or ming_gang:5p:{person}.",
    "{cell} 应写作 类型[:牌][:供牌者]，如 暗杠 或 明杠:5饼:{person}。",
)


class Context(NamedTuple):
    """What a cell's words may refer to."""

    region: region.Region
    people: People


class Instead(NamedTuple):
    """A cell that gives another field in place of its column's."""

    field: str
    value: object


class Those(NamedTuple):
    """A yes-or-no column that lists for whom it is yes. For the others at the table it is no."""

    names: list[str]


class CellError(Exception):
    def __init__(self, message: Text) -> None:
        super().__init__()
        self.message = message


def _refused(message: Text, cell: str, **values: object) -> CellError:
    return CellError(message.format(cell=text.quoted(cell), **values))


def _checked(cell: str, ask_engine: Callable[[], object]) -> str:
    try:
        ask_engine()
    except InputError as error:
        raise CellError(error.message) from None
    return cell


def items(cell: str) -> list[str]:
    return [item.strip() for item in _LIST.split(cell) if item.strip()]


def whole(cell: str) -> int | None:
    match = _WHOLE.fullmatch(spelling.folded(cell))
    return int(match[1]) if match else None


def _person(cell: str, people: People) -> str:
    if name := people.meant_by(cell):
        return _checked(name, lambda: sheet_request.PERSON.read(name, ""))
    is_familiar = cell.isascii() or not set(cell).isdisjoint("".join(people.names))
    advice = "" if is_familiar else IF_GARBLED
    raise _refused(_STRANGER, cell, people=", ".join(people.names), or_=advice)


def _rules(cell: str, played: region.Region) -> Json:
    try:
        return house_rules(played, re.split(r"[\s;,、]+(?=[\w.]+ ?=)", spelling.plain(cell)))
    except click.UsageError:
        raise _refused(_NOT_RULES, cell) from None


def _flag(cell: str, column: Column, people: People) -> object:
    key = key_of(cell)
    if key in column.choices or key in _YES | _NO:
        return column.choices.get(key, key in _YES)
    names = [cell] if people.meant_by(cell) else seated(cell)
    if column.holder == "player" and (key in _NOBODY or any(map(people.meant_by, names))):
        return Those([] if key in _NOBODY else [_person(name, people) for name in names])
    raise _refused(_NOT_YES_OR_NO, cell)


def _fan(cell: str, played: region.Region) -> int | Instead:
    """A number, or the fans' names."""
    written = spelling.plain(cell)
    if whole(cell) is not None or not any(map(str.isalpha, written)):
        return _whole(cell)
    names = []
    for item in re.split(r"[,;、+/]|(?<=[^ -~×]) +(?=[^ -~×])", written):
        times = _TIMES.fullmatch(item.strip())
        if name := times[1] if times else item.strip():
            _checked(name, partial(named_fans.fan_named, played, name, ""))
            names += [name] * (int(times[2]) if times else 1)
    return Instead(sheet_request.FANS.id, names)


def _birds(cell: str) -> str | Instead:
    """Their tiles, or how many hit."""
    if key_of(cell) in _NO | {"没中", "不中", "未中"}:
        return Instead(fields.BIRDS_HIT.id, 0)
    count = _BIRDS_HIT.fullmatch(spelling.folded(cell))
    return Instead(fields.BIRDS_HIT.id, int(count[1])) if count else cell


def _whole(cell: str) -> int:
    if (number := whole(cell)) is None:
        raise _refused(_NOT_WHOLE, cell)
    return number


def _money(cell: str) -> float:
    if not (match := _MONEY.fullmatch(spelling.folded(cell))):
        raise _refused(_NOT_MONEY, cell)
    return float(f"{match[1].replace(',', '')}.{match[2] or 0}")


def _hand(cell: str) -> str:
    """Read here too, since the engine would name only the first bad hand of a deal."""
    return _checked(cell, lambda: operations.TILES.answer({"tiles": cell}))


def _as_in_a_hand(written: str) -> Json | None:
    """A meld that is written with its tiles, such as 555p or 喜杠中发白."""
    with suppress(ProblemError):
        melds = operations.TILES.run({"tiles": f"[{written.strip('[]')}]"})["melds"]
        return melds[0] if len(melds) == 1 and melds[0]["tiles"] else None
    return None


def _gang(item: str, people: People) -> Json:
    kind, *rest = (part.strip() for part in re.split("[:：]", item))
    gang = _as_in_a_hand(kind) or {"type": kind}
    if len(rest) > 2:
        raise _refused(_NOT_GANG, item, person=people.names[0])
    if len(rest) == 2 or (rest and people.meant_by(rest[-1])):
        gang["discarder"] = _person(rest.pop(), people)
    return gang | {"tiles": rest[0]} if any(rest) else gang


def value(cell: str, column: Column, context: Context) -> object:
    """What is not a number, a name or a list stays text: the engine reads its many spellings."""
    people = context.people
    if column.id == fields.BIRDS.id:
        return _birds(cell)
    if column.id == fields.SPECIAL.id and key_of(cell) in _NO:
        return ""

    def choice(word: str) -> object:
        return column.choices.get(key_of(word), word)

    readers: dict[str, Callable[[], object]] = {
        "boolean": lambda: _flag(cell, column, people),
        "fan": lambda: _fan(cell, context.region),
        "integer": lambda: _whole(cell),
        "numbers": lambda: [_whole(item) for item in items(",".join(cell.split()))],
        "money": lambda: _money(cell),
        "seat": lambda: _person(cell, people),
        "seats": lambda: [_person(name, people) for name in listed(cell)],
        "people": lambda: [_person(name, people) for name in seated(cell)],
        "rules": lambda: _rules(cell, context.region),
        "choice": lambda: choice(cell),
        "choices": lambda: [choice(item) for item in items(cell)],
        "hand": lambda: _hand(cell),
        "gangs": lambda: [_gang(item, people) for item in items(cell)],
    }
    return readers.get(column.type, lambda: cell)()

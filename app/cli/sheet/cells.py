"""A cell's text as the value that a request holds."""

import re
from collections.abc import Callable, Sequence

from ...api import operations
from ...engine import InputError, Json, Text, spelling, text
from .columns import Column, key_of

_YES = {"yes", "y", "true", "1", "是", "有", "对", "√", "✓", "✔"}
_NO = {"no", "n", "false", "0", "否", "无", "不", "不是"}
_WHOLE = re.compile(r"(\d{1,9})(?:[.,]0{1,2})? ?[番台]?")
# Money has at most two decimals, so a comma before three digits can only mark thousands.
_MONEY = re.compile(r"[¥￥$]? ?(\d{1,15}|[1-9]\d{0,2}(?:,\d{3}){1,4})(?:[.,](\d\d?))? ?[元块]?")
_LIST = re.compile(r"[,;、，；]")

_NOT_YES_OR_NO = Text("{cell} is not yes or no.", "{cell} 应为“是”或“否”。")
_NOT_WHOLE = Text("{cell} is not a whole number, such as 3.", "{cell} 应为整数，如 3。")
_NOT_MONEY = Text(
    "{cell} is not an amount above 0 with at most two decimals, such as 30 or 2.5.",
    "{cell} 应为大于 0、至多两位小数的金额，如 30 或 2.5。",
)
_STRANGER = Text(
    "{cell} is not one of --people: {people}.", "{cell} 不在 --people 之中：{people}。"
)
_NOT_GANG = Text(
    "{cell} is not TYPE[:TILE][:FROM], such as an_gang or ming_gang:5p:{person}.",
    "{cell} 应写作 类型[:牌][:供牌者]，如 暗杠 或 明杠:5饼:{person}。",
)


class CellError(Exception):
    def __init__(self, message: Text) -> None:
        super().__init__()
        self.message = message


def _refused(message: Text, cell: str, **values: object) -> CellError:
    return CellError(message.format(cell=text.quoted(cell), **values))


def items(cell: str) -> list[str]:
    return [item.strip() for item in _LIST.split(cell) if item.strip()]


def whole(cell: str) -> int | None:
    match = _WHOLE.fullmatch(spelling.folded(cell))
    return int(match[1]) if match else None


def person(cell: str, people: Sequence[str]) -> str | None:
    """Whoever is meant, in any case or script, and with the ' that keeps it as text."""
    alike = [name for name in people if key_of(name) in (key_of(cell), key_of(cell.lstrip("'")))]
    return cell if cell in people else alike[0] if len(alike) == 1 else None


def _person(cell: str, people: Sequence[str]) -> str:
    if name := person(cell, people):
        return name
    raise _refused(_STRANGER, cell, people=", ".join(people))


def _flag(cell: str) -> bool:
    if key_of(cell) not in _YES | _NO:
        raise _refused(_NOT_YES_OR_NO, cell)
    return key_of(cell) in _YES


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
    try:
        operations.TILES.answer({"tiles": cell})
    except InputError as error:
        raise CellError(error.message) from None
    return cell


def _gang(item: str, people: Sequence[str]) -> Json:
    kind, *rest = (part.strip() for part in re.split("[:：]", item))
    gang: Json = {"type": kind}
    if len(rest) > 2:
        raise _refused(_NOT_GANG, item, person=people[0])
    if len(rest) == 2 or (rest and person(rest[-1], people)):
        gang["discarder"] = _person(rest.pop(), people)
    return gang | {"tiles": rest[0]} if rest else gang


def value(cell: str, column: Column, people: Sequence[str]) -> object:
    """What is not a number, a name or a list stays text: the engine reads its many spellings."""

    def choice(word: str) -> str:
        return column.choices.get(key_of(word), word)

    readers: dict[str, Callable[[], object]] = {
        "boolean": lambda: key_of(cell) in map(key_of, column.label) or _flag(cell),
        "integer": lambda: _whole(cell),
        "numbers": lambda: [_whole(item) for item in items(",".join(cell.split()))],
        "money": lambda: _money(cell),
        "seat": lambda: _person(cell, people),
        "seats": lambda: [_person(item, people) for item in items(cell)],
        "choice": lambda: choice(cell),
        "choices": lambda: [choice(item) for item in items(cell)],
        "hand": lambda: _hand(cell),
        "gangs": lambda: [_gang(item, people) for item in items(cell)],
    }
    return readers.get(column.type, lambda: cell)()

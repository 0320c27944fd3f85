"""The kinds of single value. Each says here all that readers, forms and descriptions need."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any, Generic, TypeAlias, TypeVar
from unicodedata import category

from ..errors import InputError, malformed
from ..money import CENT, EXACT, MAX_BASE, as_json
from ..spelling import folded, nearest
from ..text import Text, quoted

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]

WRONG_TYPE = malformed("wrong_type", "Send {expected} here.", "此处应为{expected}。")
_OUT_OF_RANGE = malformed(
    "out_of_range",
    "Send a whole number from {low} to {high}.",
    "请填 {low} 到 {high} 之间的整数。",
)
_BAD_AMOUNT = malformed(
    "out_of_range",
    "Send a number above 0 and at most {high:,}, with at most two decimals.",
    "须大于 0、不超过 {high:,}，且最多两位小数。",
)
_UNKNOWN_VALUE = malformed(
    "unknown_value",
    "{sent} is not known. Send one of {known}.",
    "无法识别 {sent}。请从 {known} 中选择。",
)
_MISSPELT_VALUE = malformed(
    "unknown_value",
    "{sent} is not known. Send one of {known}; the nearest is `{nearest}`.",
    "无法识别 {sent}。请从 {known} 中选择；最接近的是 `{nearest}`。",
)
_WRONG_LENGTH = malformed("too_long", "Write 1 to {limit} characters.", "请写 1 到 {limit} 个字。")
_UNPRINTABLE = malformed(
    "bad_text",
    "{sent} holds a control character. Remove it.",
    "{sent} 中有控制字符，请去掉。",
)


class Kind(ABC, Generic[T]):
    expected: Text
    json_types: tuple[type, ...]
    form_type = ""  # what a catalogue calls it
    component = ""  # its name in the API's description, if it has one of its own
    usual: Mapping[str, T] = {}  # strings that programs send, with what `read` would make of them

    @abstractmethod
    def read(self, value: object, pointer: str) -> T:
        """Turn what a caller sent into what the engine uses, or raise `InputError`."""

    def write(self, value: T) -> object:
        """The JSON value that `read` reads back."""
        return value

    def faults(self, value: object, pointer: str) -> Iterator[InputError]:
        try:
            self.read(value, pointer)
        except InputError as error:
            yield from error.errors

    def wrong_type(self, value: object, pointer: str) -> InputError:
        return WRONG_TYPE.at(pointer, expected=self.expected)

    def json_schema(self) -> Json:
        return {"$ref": f"#/components/schemas/{self.component}"}

    def limits(self) -> tuple[int, int] | None:
        """For a form: the lowest and the highest number that it takes."""
        return None

    def choices(self) -> Mapping[str, Text] | None:
        """For a form: what there is to choose from."""
        return None


class Flag(Kind[bool]):
    expected = Text("true or false", "布尔值 true 或 false")
    json_types = (bool,)
    form_type = "boolean"

    def read(self, value: object, pointer: str) -> bool:
        if not isinstance(value, bool):
            raise self.wrong_type(value, pointer)
        return value

    def json_schema(self) -> Json:
        return {"type": "boolean"}


class Whole(Kind[int]):
    expected = Text("a whole number", "整数")
    json_types = (int, float)
    form_type = "integer"

    def __init__(self, low: int = 0, high: int = 1000) -> None:
        self.low = low
        self.high = high

    def read(self, value: object, pointer: str) -> int:
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise self.wrong_type(value, pointer)
        if not self.low <= value <= self.high or value % 1:
            raise _OUT_OF_RANGE.at(pointer, low=self.low, high=self.high)
        return int(value)

    def json_schema(self) -> Json:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}

    def limits(self) -> tuple[int, int]:
        return self.low, self.high


class Money(Kind[Decimal]):
    expected = Text("a number", "数字")
    json_types = (int, float)
    form_type = "money"

    def __init__(self, high: int = MAX_BASE) -> None:
        self.high = high

    def read(self, value: object, pointer: str) -> Decimal:
        if isinstance(value, bool) or not isinstance(value, int | float | Decimal):
            raise self.wrong_type(value, pointer)
        # A float's shortest spelling is what its sender wrote: 0.1, not 0.1000000000000000055.
        amount = Decimal(str(value) if isinstance(value, float) else value)
        if not (amount.is_finite() and 0 < amount <= self.high):
            raise _BAD_AMOUNT.at(pointer, high=self.high)
        if amount == (whole := int(amount)):
            return Decimal(whole)
        if amount != amount.quantize(CENT, context=EXACT):
            raise _BAD_AMOUNT.at(pointer, high=self.high)
        return amount.normalize(EXACT)

    def write(self, value: Decimal) -> int | float:
        return as_json(value)

    def json_schema(self) -> Json:
        return {"type": "number", "exclusiveMinimum": 0, "maximum": self.high}


class String(Kind[str]):
    """A name that is looked up later, once its region is known."""

    expected = Text("a string", "字符串")
    json_types: tuple[type, ...] = (str,)
    form_type = "text"

    def read(self, value: object, pointer: str) -> str:
        if not isinstance(value, str):
            raise self.wrong_type(value, pointer)
        return value

    def json_schema(self) -> Json:
        return {"type": "string"}


class Words(String):
    """A user's own words, on one line and with nothing in them for a terminal to obey."""

    _REORDERING = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"

    def __init__(self, limit: int) -> None:
        self.limit = limit

    def read(self, value: object, pointer: str) -> str:
        words = " ".join(super().read(value, pointer).split())
        if not 0 < len(words) <= self.limit:
            raise _WRONG_LENGTH.at(pointer, limit=self.limit)
        if not words.isprintable() and any(
            category(character) in ("Cc", "Cs") or character in self._REORDERING
            for character in words
        ):
            raise _UNPRINTABLE.at(pointer, sent=quoted(words))
        return words

    def json_schema(self) -> Json:
        return {"type": "string", "minLength": 1, "maxLength": self.limit}


class Choice(String):
    """One of a few ids, each also read by its Chinese name and its aliases."""

    form_type = "choice"

    def __init__(self, names: Mapping[str, Text], aliases: Mapping[str, str] | None = None) -> None:
        self.names = names
        self.usual = self._ids = {
            **{folded(name.zh): choice for choice, name in names.items()},
            **(aliases or {}),
            **{choice: choice for choice in names},
        }

    def read(self, value: object, pointer: str) -> str:
        if not isinstance(value, str):
            raise self.wrong_type(value, pointer)
        choice = self._ids.get(value) or self._ids.get(folded(value))
        if choice is None:
            raise self.unknown(value, pointer)
        return choice

    def unknown(self, value: str, pointer: str) -> InputError:
        meant = self._ids.get(nearest(value, self._ids) or "")
        known = ", ".join(f"`{choice}`" for choice in self.names)
        fault = _MISSPELT_VALUE if meant else _UNKNOWN_VALUE
        return fault.at(pointer, sent=quoted(value), known=known, nearest=meant)

    def json_schema(self) -> Json:
        return {"type": "string", "enum": list(self.names)}

    def choices(self) -> Mapping[str, Text] | None:
        return self.names

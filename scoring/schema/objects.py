"""A named, self-describing value, and the objects and lists that hold several.

Request fields, house rules and a document's keys are all settings. The engine reads by these
declarations, and the service's schemas, the catalogue, the docs and the page's forms are made from
them.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from ..errors import InputError, child, malformed
from ..spelling import folded, nearest
from ..text import Text, quoted
from .values import Flag, Json, Kind, Whole

T = TypeVar("T")
Values: TypeAlias = Mapping[str, Any]

MISSING = malformed("missing_field", "`{name}` is required. Add it.", "缺少 `{name}`，请补上。")
TOO_MANY_ITEMS = malformed("too_long", "Send at most {limit} items.", "最多只能有 {limit} 项。")
NAMED_TWICE = malformed(
    "duplicate", "{name} is given twice. Give it once.", "{name}出现了两次，请只保留一个。"
)
_TOO_FEW_ITEMS = malformed("too_short", "Send {least} or more items.", "至少要有 {least} 项。")
_UNKNOWN_FIELD = malformed(
    "unknown_field",
    "{sent} is not known here. Check its name, and which object it belongs in.",
    "此处没有 {sent}。请检查名称，以及它应该写在哪一层。",
)
_MISSPELT_FIELD = malformed(
    "unknown_field",
    "{sent} is not known here. The nearest known name is `{nearest}`.",
    "此处没有 {sent}。最接近的名称是 `{nearest}`。",
)


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    id: str
    kind: Kind[T]
    name: Text
    description: Text
    default: T | None = None
    required: bool = False
    waived: Callable[[Values], bool] | None = None  # given its object as sent: not required there

    def of(self, values: Values) -> T:
        """Its value among those that were read, or the default. With neither, None."""
        value: T = values.get(self.id, self.default)
        return value


def flag(key: str, name: Text, description: Text, default: bool = False) -> Setting[bool]:
    return Setting(key, Flag(), name, description, default)


def unknown_field(key: object, known: Collection[str], pointer: str) -> InputError:
    meant = nearest(str(key), known)
    fault = _MISSPELT_FIELD if meant else _UNKNOWN_FIELD
    return fault.at(child(pointer, key), sent=quoted(str(key)), nearest=meant)


class _Object(Kind[T]):
    expected = Text("an object", "对象")
    json_types = (dict,)


class Record(_Object[dict[str, Any]]):
    """An object with declared keys. A null is a key left out."""

    def __init__(self, title: str, settings: Iterable[Setting[Any]]) -> None:
        self.title = title
        self.settings = {setting.id: setting for setting in settings}
        self._readers = {key: (s.kind.usual, s.kind.read) for key, s in self.settings.items()}
        self._required = [key for key, setting in self.settings.items() if setting.required]

    def read(self, value: object, pointer: str) -> dict[str, Any]:
        if type(value) is not dict and not isinstance(value, Mapping):  # the second is slow
            raise self.wrong_type(value, pointer)
        values = {}
        readers = self._readers
        for key, item in value.items():
            if key not in readers:
                raise unknown_field(key, self.settings, pointer)
            if item is not None:
                usual, read = readers[key]
                is_usual = type(item) is str and item in usual
                values[key] = usual[item] if is_usual else read(item, f"{pointer}/{key}")
        for key in self._required:
            if key not in values and self.needs(key, value):
                raise MISSING.at(f"{pointer}/{key}", name=key)
        return values

    def needs(self, key: str, sent: Values) -> bool:
        waived = self.settings[key].waived
        return not (waived and waived(sent))


class Unread(_Object[Values]):
    """An object that is read later, once its region is known."""

    def __init__(self, component: str) -> None:
        self.component = component

    def read(self, value: object, pointer: str) -> Values:
        if not isinstance(value, Mapping):
            raise self.wrong_type(value, pointer)
        return value


class Unchecked(Kind[object]):
    """A list's item whose faults are its own, and spoil no other."""

    json_types = (object,)

    def __init__(self, component: str) -> None:
        self.component = component

    def read(self, value: object, pointer: str) -> object:
        return value


class ListOf(Kind[tuple[T, ...]]):
    expected = Text("a list", "列表")
    json_types = (list,)

    def __init__(self, item: Kind[T], limit: int, least: int = 0, distinct: bool = False) -> None:
        self.item, self.limit, self.least, self.distinct = item, limit, least, distinct
        self.form_type = "numbers" if item.limits() else f"{item.form_type}s"

    def read(self, value: object, pointer: str) -> tuple[T, ...]:
        if not isinstance(value, (list, tuple)):
            raise self.wrong_type(value, pointer)
        if len(value) > self.limit:
            raise TOO_MANY_ITEMS.at(pointer, limit=self.limit)
        if len(value) < self.least:
            raise _TOO_FEW_ITEMS.at(pointer, least=self.least)
        if not value:
            return ()
        read = self.item.read
        items = [read(item, f"{pointer}/{index}") for index, item in enumerate(value)]
        if self.distinct:
            for index, item in enumerate(items):
                if item in items[:index]:
                    raise NAMED_TWICE.at(f"{pointer}/{index}", name=quoted(str(value[index])))
        return tuple(items)

    def write(self, value: tuple[T, ...]) -> list[object]:
        return [self.item.write(item) for item in value]

    def limits(self) -> tuple[int, int] | None:
        return self.item.limits()

    def choices(self) -> Mapping[str, Text] | None:
        return self.item.choices()


class Keyed(_Object[dict[str, tuple[str, Values]]]):
    """A record for each of some keys, kept with the pointer that its key was spelt in."""

    def __init__(self, key: Kind[str], item: Record, limit: int) -> None:
        self.key, self.item, self.limit = key, item, limit

    def read(self, value: object, pointer: str) -> dict[str, tuple[str, Values]]:
        if not isinstance(value, Mapping):
            raise self.wrong_type(value, pointer)
        if len(value) > self.limit:
            raise TOO_MANY_ITEMS.at(pointer, limit=self.limit)
        records: dict[str, tuple[str, Values]] = {}
        for spelt, item in value.items():
            place = child(pointer, spelt)
            key = self.key.read(spelt, place)
            if item is None:
                continue
            if key in records:
                raise NAMED_TWICE.at(place, name=quoted(spelt))
            records[key] = place, self.item.read(item, place)
        return records


class OrShort(Kind[Any]):
    """An object, or a shorter way to write the usual one."""

    def __init__(self, record: Record, short: Kind[Any], expected: Text) -> None:
        self.record, self.short, self.expected = record, short, expected
        self.json_types = (dict, *short.json_types)

    def is_short(self, value: object) -> bool:
        return isinstance(value, self.short.json_types) or type(value) is tuple

    def read(self, value: object, pointer: str) -> Any:
        if type(value) is not dict:
            if self.is_short(value):
                return self.short.read(value, pointer)
            if not isinstance(value, Mapping):
                raise self.wrong_type(value, pointer)
        return self.record.read(value, pointer)


class Amounts(_Object[Mapping[str, int]]):
    """A whole number for each of some ids, which are also read by their Chinese names."""

    form_type = "amounts"
    _AMOUNT = Whole()

    def __init__(self, names: Mapping[str, Text]) -> None:
        self.names = names
        self._ids = {word: key for key, name in names.items() for word in (key, folded(name.zh))}

    def read(self, value: object, pointer: str) -> dict[str, int]:
        if not isinstance(value, Mapping):
            raise self.wrong_type(value, pointer)
        amounts: dict[str, int] = {}
        for word, item in value.items():
            key = self._ids.get(word) or self._ids.get(folded(str(word)))
            if key is None:
                raise self.unknown(str(word), pointer)
            if item is None:
                continue
            amount = self._AMOUNT.read(item, child(pointer, word))
            if amounts.setdefault(key, amount) != amount:
                raise NAMED_TWICE.at(child(pointer, word), name=self.names[key])
        return amounts

    def faults(self, value: object, pointer: str) -> Iterator[InputError]:
        if isinstance(value, Mapping):
            for word, item in value.items():
                yield from super().faults({word: item}, pointer)
        else:
            yield self.wrong_type(value, pointer)

    def unknown(self, word: str, pointer: str) -> InputError:
        return unknown_field(word, self._ids, pointer)

    def write(self, value: Mapping[str, int]) -> dict[str, int]:
        return dict(value)

    def json_schema(self) -> Json:
        amount = self._AMOUNT.json_schema() | {"type": ["integer", "null"]}
        return {"type": "object", "additionalProperties": amount}

    def limits(self) -> tuple[int, int]:
        return self._AMOUNT.limits()

    def choices(self) -> Mapping[str, Text]:
        return self.names

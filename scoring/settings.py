"""A named, self-describing value, and the objects and lists that hold several.

Request fields and house rules are both settings. The engine reads by these declarations, and the
service's schemas, the catalogue, the docs and the page's forms are made from them.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from . import malformed
from .errors import InputError, child
from .hand.seats import SEAT_NAMES, SEATS, Seat
from .kinds import Kind, SeatName, Whole
from .spelling import folded, nearest
from .text import Text, quoted

T = TypeVar("T")
Values: TypeAlias = Mapping[str, Any]

_OBJECT = Text("an object", "对象")


@dataclass(frozen=True)
class Setting(Generic[T]):
    id: str
    kind: Kind[T]
    name: Text
    description: Text
    default: T | None = None
    required: bool = False

    def sent(self, values: Values) -> T | None:
        """The value among those that a caller sent, or the default."""
        value: T | None = values.get(self.id, self.default)
        return value


def unknown_field(key: object, known: Collection[str], pointer: str) -> InputError:
    meant = nearest(str(key), known)
    fault = malformed.MISSPELT_FIELD if meant else malformed.UNKNOWN_FIELD
    return fault.at(child(pointer, key), sent=quoted(str(key)), nearest=meant)


class Record(Kind[dict[str, Any]]):
    """An object with declared keys. A null is a key left out."""

    expected = _OBJECT

    def __init__(self, title: str, settings: Iterable[Setting[Any]]) -> None:
        self.title = title
        self.settings = {setting.id: setting for setting in settings}
        self._kinds = {key: setting.kind for key, setting in self.settings.items()}
        self._required = [key for key, setting in self.settings.items() if setting.required]

    def read(self, value: object, pointer: str) -> dict[str, Any]:
        if not isinstance(value, (dict, Mapping)):  # dict first: the abstract check is slow
            raise self.wrong_type(value, pointer)
        values = {}
        kinds = self._kinds
        for key, item in value.items():
            if key not in kinds:
                raise unknown_field(key, self.settings, pointer)
            if item is not None:
                values[key] = kinds[key].read(item, f"{pointer}/{key}")
        for key in self._required:
            if key not in values:
                raise malformed.MISSING.at(f"{pointer}/{key}", name=key)
        return values


class Unread(Kind[Values]):
    """An object that is read later, once its region is known."""

    expected = _OBJECT

    def read(self, value: object, pointer: str) -> Values:
        if not isinstance(value, Mapping):
            raise self.wrong_type(value, pointer)
        return value


class ListOf(Kind[list[T]]):
    expected = Text("a list", "列表")

    def __init__(self, item: Kind[T], limit: int) -> None:
        self.item = item
        self.limit = limit

    def read(self, value: object, pointer: str) -> list[T]:
        if not isinstance(value, (list, tuple)):
            raise self.wrong_type(value, pointer)
        if len(value) > self.limit:
            raise malformed.TOO_MANY_ITEMS.at(pointer, limit=self.limit)
        return [self.item.read(item, f"{pointer}/{index}") for index, item in enumerate(value)]


class BySeat(Kind[dict[Seat, tuple[str, Values]]]):
    """A record for each of some seats, kept with the pointer that its key was spelt in."""

    expected = _OBJECT
    limit = len(SEATS)
    _SEAT = SeatName()

    def __init__(self, record: Record) -> None:
        self.record = record

    def read(self, value: object, pointer: str) -> dict[Seat, tuple[str, Values]]:
        if not isinstance(value, Mapping):
            raise self.wrong_type(value, pointer)
        if len(value) > self.limit:
            raise malformed.TOO_MANY_ITEMS.at(pointer, limit=self.limit)
        records: dict[Seat, tuple[str, Values]] = {}
        for key, item in value.items():
            place = child(pointer, key)
            seat = self._SEAT.read(key, place)
            if item is None:
                continue
            if seat in records:
                raise malformed.NAMED_TWICE.at(place, name=SEAT_NAMES[seat])
            records[seat] = place, self.record.read(item, place)
        return records


class Amounts(Kind[Mapping[str, int]]):
    """A whole number for each of some ids, which are also read by their Chinese names."""

    expected = _OBJECT
    amount = Whole()

    def __init__(self, names: Mapping[str, Text]) -> None:
        self.names = names
        self._ids = {word: key for key, name in names.items() for word in (key, name.zh)}

    def read(self, value: object, pointer: str) -> dict[str, int]:
        if not isinstance(value, Mapping):
            raise self.wrong_type(value, pointer)
        amounts: dict[str, int] = {}
        for word, item in value.items():
            key = self._ids.get(word) or self._ids.get(folded(str(word)))
            if key is None:
                raise unknown_field(word, self._ids, pointer)
            if item is None:
                continue
            amount = self.amount.read(item, child(pointer, word))
            if amounts.setdefault(key, amount) != amount:
                raise malformed.NAMED_TWICE.at(child(pointer, word), name=self.names[key])
        return amounts

    def write(self, value: Mapping[str, int]) -> dict[str, int]:
        return dict(value)

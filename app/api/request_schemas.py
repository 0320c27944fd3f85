"""marshmallow schemas for the requests, made from the engine's declarations.

They check JSON shape alone: types, required and unknown keys, and sizes, reporting many faults at
once. Spellings, ranges and what is possible are the engine's.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from marshmallow import Schema, ValidationError, fields

from ..engine import InputError, errors, kinds, malformed, melds, settings
from .unchecked import Unchecked

MAX_ERRORS = 20

_JSON_TYPES: dict[type, tuple[type, ...]] = {
    kinds.Flag: (bool,),
    kinds.Whole: (int, float),
    kinds.Stake: (int, float),
    kinds.Choice: (str,),
    kinds.WrittenTiles: (str, list),
    settings.Unread: (dict,),
}


class Plain(fields.Field[object]):
    """A value of exactly these types. The stock fields would take "1" for 1, and 1 for true."""

    def __init__(self, types: tuple[type, ...], **options: Any) -> None:
        super().__init__(**options)
        self.types = types

    def _deserialize(self, value: object, *_: object, **__: object) -> object:
        if type(value) not in self.types:
            raise ValidationError("wrong type")
        return value


class MeldOrTiles(fields.Nested):
    def _deserialize(self, value: object, *args: Any, **options: Any) -> object:
        if isinstance(value, str | list):
            return value
        return super()._deserialize(value, *args, **options)


class Bounded(fields.Field[object]):
    """A list or a mapping whose size is checked first. `Length` would load every item before."""

    def __init__(self, items: fields.Field[Any], limit: int, **options: Any) -> None:
        super().__init__(**options)
        self.items = items
        self.limit = limit

    def _deserialize(self, value: object, *_: object, **__: object) -> object:
        if not isinstance(value, list | dict) or len(value) > self.limit:
            raise ValidationError("wrong type or size")
        return self.items.deserialize(value)


def _field(kind: kinds.Kind[Any], **options: Any) -> fields.Field[Any]:
    match kind:
        case settings.Record():
            return fields.Nested(schema_of(kind), **options)
        case melds.WrittenMeld():
            return MeldOrTiles(schema_of(kind.record), **options)
        case settings.ListOf():
            return Bounded(fields.List(_field(kind.item)), kind.limit, **options)
        case settings.BySeat():
            seats = fields.Dict(values=_field(kind.record, allow_none=True))
            return Bounded(seats, kind.limit, **options)
        case Unchecked():
            return fields.Raw(allow_none=True)
    return Plain(next(t for known, t in _JSON_TYPES.items() if isinstance(kind, known)), **options)


@cache
def schema_of(record: settings.Record) -> Schema:
    declared = {
        key: _field(
            setting.kind,
            required=setting.required,
            allow_none=not setting.required,
            metadata={"setting": setting},
        )
        for key, setting in record.settings.items()
    }
    return Schema.from_dict(declared, name=record.title)()


def shape_errors(record: settings.Record, request: Any) -> list[InputError]:
    try:
        schema_of(record).load(request)
    except ValidationError as error:
        return list(islice(_explained(error.messages, record, request, ""), MAX_ERRORS))
    return []


def _explained(faults: Any, kind: kinds.Kind[Any], sent: Any, pointer: str) -> Iterator[InputError]:
    """marshmallow says where; the words are the engine's, which has them in both languages."""
    match kind, sent:
        case melds.WrittenMeld(record=record), dict():
            yield from _explained(faults, record, sent, pointer)
        case settings.Record() as record, dict():
            yield from _explained_keys(faults, record, sent, pointer)
        case (settings.ListOf(limit=limit), list()) | (
            settings.BySeat(limit=limit),
            dict(),
        ) if len(sent) > limit:
            yield malformed.TOO_MANY_ITEMS.at(pointer, limit=limit)
        case settings.ListOf(item=item), list():
            for index, inner in faults.items():
                yield from _explained(inner, item, sent[index], f"{pointer}/{index}")
        case settings.BySeat(record=record), dict():
            for key, inner in faults.items():
                yield from _explained(inner["value"], record, sent[key], errors.child(pointer, key))
        case _:
            yield kind.wrong_type(sent, pointer)


def _explained_keys(
    faults: Any, record: settings.Record, sent: dict[str, Any], pointer: str
) -> Iterator[InputError]:
    for key in filter(faults.__contains__, sent | record.settings):
        if key not in record.settings:
            yield settings.unknown_field(key, record.settings, pointer)
        elif sent.get(key) is None:
            yield malformed.MISSING.at(f"{pointer}/{key}", name=key)
        else:
            kind = record.settings[key].kind
            yield from _explained(faults[key], kind, sent[key], f"{pointer}/{key}")

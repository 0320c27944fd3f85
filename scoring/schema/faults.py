"""Every fault at once, by marshmallow schemas that are made from the declarations.

Reading stops at the first fault, and is several times quicker. So this module is imported and used
only after a refusal. marshmallow says where; the words are the kinds', in both languages.
"""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any
from weakref import WeakKeyDictionary

from marshmallow import Schema, ValidationError, fields

from ..errors import InputError, child
from .objects import MISSING, Keyed, ListOf, OrShort, Record, Unchecked, Values, unknown_field
from .values import Kind

MAX_ERRORS = 20

_SCHEMAS: WeakKeyDictionary[Record, dict[bool, Schema]] = WeakKeyDictionary()


class _Value(fields.Field[object]):
    """A value of exactly its kind's types. The stock fields would take "1" for 1."""

    def __init__(self, kind: Kind[Any], deep: bool, **options: Any) -> None:
        super().__init__(**options)
        self.kind, self.deep = kind, deep

    def _deserialize(self, value: object, *_: object, **__: object) -> object:
        if (
            any(self.kind.faults(value, ""))
            if self.deep
            else type(value) not in self.kind.json_types
        ):
            raise ValidationError("bad value")
        return value


class _Container(fields.Field[object]):
    """Its size is checked first. `Length` would load every item before."""

    def __init__(self, kind: Kind[Any], inner: fields.Field[Any], deep: bool, **options: Any):
        super().__init__(**options)
        self.kind, self.inner, self.deep = kind, inner, deep

    def _deserialize(self, value: Any, *_: object, **__: object) -> object:
        if isinstance(self.kind, OrShort):
            if self.kind.is_short(value):
                return _Value(self.kind.short, self.deep).deserialize(value)
        elif not _holds_items(self.kind, value):
            raise ValidationError("wrong type or size")
        self.inner.deserialize(value)
        return _Value(self.kind, True).deserialize(value) if self.deep else value


def _holds_items(kind: Any, value: Any) -> bool:
    holder = list | tuple if isinstance(kind, ListOf) else Mapping
    return isinstance(value, holder) and len(value) <= kind.limit


def _field(kind: Kind[Any], deep: bool, **options: Any) -> fields.Field[Any]:
    inner: fields.Field[Any]
    match kind:
        case Record():
            return fields.Nested(schema_of(kind, deep), **options)
        case OrShort():
            inner = _field(kind.record, deep)
        case ListOf():
            inner = fields.List(_field(kind.item, deep))
        case Keyed():
            inner = fields.Dict(values=_field(kind.item, deep, allow_none=True))
        case Unchecked():
            return fields.Raw(allow_none=True)
        case _:
            return _Value(kind, deep, **options)
    return _Container(kind, inner, deep, **options)


def schema_of(record: Record, deep: bool = False) -> Schema:
    """It checks JSON shape alone, or with `deep` also spellings and ranges."""
    schemas = _SCHEMAS.setdefault(record, {})
    if deep not in schemas:
        declared = {
            key: _field(
                setting.kind,
                deep,
                required=setting.required,
                allow_none=not setting.required,
                metadata={"setting": setting},
            )
            for key, setting in record.settings.items()
        }
        schemas[deep] = Schema.from_dict(declared, name=record.title)()
    return schemas[deep]


def every_fault(
    record: Record, sent: Any, pointer: str = "", deep: bool = False, most: int = MAX_ERRORS
) -> list[InputError]:
    try:
        schema_of(record, deep).load(sent)
    except ValidationError as error:
        return list(islice(_explained(error.messages, record, sent, pointer), most))
    return []


def _explained(faults: Any, kind: Kind[Any], sent: Any, pointer: str) -> Iterator[InputError]:
    if isinstance(kind, OrShort) and isinstance(sent, Mapping):
        kind = kind.record
    match kind, faults:
        case Record() as record, dict() if isinstance(sent, Mapping):
            yield from _explained_keys(faults, record, sent, pointer)
        case ListOf(item=item), dict():
            for index, inner in faults.items():
                yield from _explained(inner, item, sent[index], f"{pointer}/{index}")
        case Keyed(item=record), dict():
            for key, inner in faults.items():
                yield from _explained(inner["value"], record, sent[key], child(pointer, key))
        case _:
            yield from kind.faults(sent, pointer)


def _explained_keys(
    faults: Any, record: Record, sent: Values, pointer: str
) -> Iterator[InputError]:
    for key in filter(faults.__contains__, {**sent, **record.settings}):
        if key not in record.settings:
            yield unknown_field(key, record.settings, pointer)
        elif sent.get(key) is not None:
            kind = record.settings[key].kind
            yield from _explained(faults[key], kind, sent[key], f"{pointer}/{key}")
        elif record.needs(key, sent):
            yield MISSING.at(f"{pointer}/{key}", name=key)

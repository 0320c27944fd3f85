"""An answer's part, declared once: its attributes, its JSON and its description in the API.

A field is `Annotated[type, "what it means"]`, with `OPTIONAL` after that where None leaves the key
out. A `Text` is written in the language asked for, and a `Decimal` as a number.
"""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Self, Union, get_args, get_origin, get_type_hints

from ..money import as_json
from ..text import Language, Text
from .values import Json

OPTIONAL = object()

_Writer = Callable[[Any, Language], object]


class Schema(NamedTuple):
    """Marks a type that has a schema of its own in the API's description."""

    name: str


class Part(NamedTuple):
    name: str
    type: Any  # without its None
    description: str
    nullable: bool
    optional: bool


class Answer:
    @classmethod
    def of(cls, fields: dict[str, Any]) -> Self:
        """From all of its fields by name, in half the time that its constructor takes."""
        answer = cls.__new__(cls)
        answer.__dict__ = fields
        return answer

    def to_dict(self, language: Language = "en") -> Json:
        """What the service sends."""
        written = self.__dict__.copy()
        for name, write, optional in _writers(type(self)):  # type: ignore[arg-type]
            value = written[name]
            if value is not None:
                written[name] = write(value, language)
            elif optional:
                del written[name]
        return written


def parts_of(answer: type[Answer]) -> list[Part]:
    parts = []
    for name, hint in get_type_hints(answer, include_extras=True).items():
        inner, *marks = get_args(hint)
        (description,) = [mark for mark in marks if isinstance(mark, str)]
        if isinstance(marks[0], Schema):  # Annotated flattens one inside another
            inner = Annotated[inner, marks[0]]
        nullable = get_origin(inner) in (Union, UnionType) and NoneType in get_args(inner)
        optional = OPTIONAL in marks
        inner = get_args(inner)[0] if nullable else inner
        parts.append(Part(name, inner, description, nullable and not optional, optional))
    return parts


@cache
def _writers(answer: Any) -> list[tuple[str, _Writer, bool]]:
    """Only for the fields that are not JSON as they stand."""
    found = [(part, _writer(part.type)) for part in parts_of(answer)]
    return [(p.name, write or _as_it_is, p.optional) for p, write in found if write or p.optional]


def _as_it_is(value: object, _: Language) -> object:
    return value


def _writer(hint: Any) -> _Writer | None:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _writer(inner[0])
    if origin is tuple:
        if item := _writer(inner[0]):
            return lambda values, language: [item(value, language) for value in values]
        return lambda values, _: list(values)
    if origin is Mapping:
        if inner[1] is Decimal:
            return lambda amounts, _: {key: as_json(amount) for key, amount in amounts.items()}
        each = _writer(inner[1]) or _as_it_is
        return lambda values, language: {key: each(v, language) for key, v in values.items()}
    if hint is Decimal:
        return lambda amount, _: as_json(amount)
    if hint is Text:
        return Text.say
    return hint.to_dict if isinstance(hint, type) and issubclass(hint, Answer) else None

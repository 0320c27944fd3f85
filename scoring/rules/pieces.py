"""A piece of the vocabulary: something named that a document picks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from ..schema.objects import Setting, Values
from ..text import Text

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Piece(Generic[T]):
    id: str
    about: Text
    make: Callable[[Values], T]  # from the house rules and its own parameters
    parameters: tuple[Setting[Any], ...] = ()
    options: tuple[Setting[Any], ...] = ()  # the house rules that it brings
    fields: tuple[Setting[Any], ...] = ()  # the request fields that it makes matter
    fans: Mapping[str, Text] = field(default_factory=dict)  # those whose value it works out itself

    @cached_property
    def plain(self) -> T:
        """As it is made where nothing is said of it."""
        return self.make({})


@dataclass(frozen=True)
class Picked(Generic[T]):
    piece: Piece[T]
    parameters: Values = field(default_factory=dict)

    def made(self, house_rules: Values) -> T:
        if not (self.parameters or self.piece.options):
            return self.piece.plain
        own = {
            option.id: house_rules.get(option.id, option.default) for option in self.piece.options
        }
        return self.piece.make({**own, **self.parameters})


def by_id(*pieces: Piece[T]) -> dict[str, Piece[T]]:
    return {piece.id: piece for piece in pieces}

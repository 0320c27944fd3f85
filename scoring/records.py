"""Records that are made anew for each request."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """A dataclass that mypy holds frozen. One frozen at run time is four times slower to make."""
    return dataclass(slots=True)(cls)


@dataclass_transform(frozen_default=True)
def result(cls: type[T]) -> type[T]:
    """The same without slots, for the parts of an answer: their JSON starts from `vars()`."""
    return dataclass(cls)

"""A part of a request that is read later, by itself."""

from ..engine import kinds


class Unchecked(kinds.Kind[object]):
    """A batch's item, whose faults are its own."""

    def read(self, value: object, pointer: str) -> object:
        return value

"""A memo for work that requests repeat. It is bounded, since new hands never stop coming."""

from typing import TypeVar

T = TypeVar("T")


class Memo(dict[object, T]):
    """Unlike `lru_cache`, it need not be keyed by all that its values were made from."""

    def __init__(self, limit: int) -> None:
        self.limit = limit

    def keep(self, key: object, value: T) -> T:
        if len(self) >= self.limit:
            self.clear()
        self[key] = value
        return value

"""What was lately made from callers' documents and house rules, kept within a budget of bytes.

One document takes 10 KB once loaded and another 4 MB, so a count of entries would bound nothing.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


class Recent:
    """It takes no lock, since a worker may leave a request between any two steps.

    At worst, two requests then make the same thing.
    """

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._kept: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()

    def get(self, make: Callable[..., tuple[T, int]], *arguments: Hashable) -> T:
        """`make` gives a value, and an estimate of its bytes."""
        key = make, arguments
        value: T
        try:
            self._kept.move_to_end(key)
            value, _ = self._kept[key]
        except KeyError:
            pass
        else:
            return value
        value, _ = self._kept[key] = make(*arguments)
        self._drop_the_oldest()
        return value

    def _drop_the_oldest(self) -> None:
        excess = sum(size for _, size in list(self._kept.values())) - self._budget
        with suppress(KeyError):
            while excess > 0:
                _, (_, size) = self._kept.popitem(last=False)
                excess -= size


# Regions and their rule sets share it. A rule set keeps its region alive, but is always asked for
# just after it, so it is dropped just after it too.
RECENT = Recent(10 * 2**20)

"""A bound on the work that one request may cause, since anyone can write a region.

Work is counted in steps and not timed, so that a slow machine refuses nothing that a quick one
answers. A step is under a microsecond.

No pattern can be asked about a reading without `Facts`, which charges for all of a table's tests.
The count never depends on earlier requests: work that outlives a request is charged outside its
cache, and the wild search remembers nothing past the end of one.
"""

from contextvars import ContextVar
from typing import Any

from .errors import malformed

ONE_REQUEST = 280_000
MANY_DEALS = 2_200_000
MOST_LINES = 25_000  # of fans and payments, in one answer

_TOO_COMPLEX = malformed(
    "too_complex",
    "This takes too long to work out. In the region's document, use fewer wild tiles, or fewer "
    "fans that look at particular sets beside them; in a batch or a score sheet, send less.",
    "计算量过大。请在玩法文件中减少百搭，或减少与百搭同用的、要看具体面子的番种；"
    "批量请求或记分表请少发一些。",
)
_TOO_LONG = malformed(
    "too_complex",
    "The answer would list over {limit:,} fans and payments. In the region's document, let fewer "
    "fans count at once; in a batch or a score sheet, send less.",
    "结果中的番种和付款将超过 {limit:,} 条。请在玩法文件中减少同时计入的番种；"
    "批量请求或记分表请少发一些。",
)


class Allowance:
    """Within this block, `spend` refuses past so many steps, or past what an outer block has."""

    __slots__ = ("_given", "_token", "charged", "left", "lines_left", "memo", "outer")

    def __init__(self, steps: int) -> None:
        self.outer = outer = _CURRENT.get()
        self.left: int = min(steps, outer.left) if outer else steps
        self._given = self.left
        self.lines_left: int = outer.lines_left if outer else MOST_LINES
        self.charged: set[object] = outer.charged if outer else set()
        self.memo: dict[object, Any] = {}

    def __enter__(self) -> None:
        self._token = _CURRENT.set(self)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        _CURRENT.reset(self._token)
        if self.outer:
            self.outer.left -= self._given - max(self.left, 0)
            self.outer.lines_left = self.lines_left


_CURRENT: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


def spend(steps: int, once: object = None) -> None:
    """Work that a cache spares a second time gives its key as `once`."""
    allowance = _CURRENT.get()
    if allowance is None:
        return
    if once is not None:
        if once in allowance.charged:
            return
        allowance.charged.add(once)
    allowance.left -= steps
    if allowance.left < 0:
        raise _TOO_COMPLEX.at("/region")


def write(lines: int) -> None:
    """An answer's size is bounded too, since it is written out after the work is done."""
    if allowance := _CURRENT.get():
        allowance.lines_left -= lines
        if allowance.lines_left < 0:
            raise _TOO_LONG.at("/region", limit=MOST_LINES)


def request_memo() -> dict[object, Any]:
    """What is kept here goes with the request, and its size is bounded by the work that made it."""
    allowance = _CURRENT.get()
    return allowance.memo if allowance else {}

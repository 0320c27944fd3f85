"""A bound on the work that one request may cause, since anyone can write a region.

Work is counted in steps and not timed, so that a slow machine refuses nothing that a quick one
answers. A step is under a microsecond. The worst built-in hand found is within the first limit.
"""

from contextvars import ContextVar

from .errors import malformed

ONE_REQUEST = 280_000
MANY_DEALS = 2_200_000

_TOO_COMPLEX = malformed(
    "too_complex",
    "This takes too long to work out. In the region's document, use fewer wild tiles, or fewer "
    "fans that look at particular sets beside them; in a batch or a score sheet, send less.",
    "计算量过大。请在玩法文件中减少百搭，或减少与百搭同用的、要看具体面子的番种；"
    "批量请求或记分表请少发一些。",
)


class Allowance:
    """Within this block, `spend` refuses past so many steps, or past an outer block's."""

    __slots__ = ("_token", "left", "outer")

    def __init__(self, steps: int) -> None:
        self.left, self.outer = steps, _CURRENT.get()

    def __enter__(self) -> None:
        self._token = _CURRENT.set(self)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        _CURRENT.reset(self._token)


_CURRENT: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


def spend(steps: int) -> None:
    allowance = _CURRENT.get()
    while allowance:
        allowance.left -= steps
        if allowance.left < 0:
            raise _TOO_COMPLEX.at("/region")
        allowance = allowance.outer

"""Money: exact decimals, whatever precision the host program has set."""

from decimal import Context, Decimal
from functools import lru_cache

from .errors import malformed

EXACT = Context(prec=40)
CENT = Decimal("0.01")
MAX_BASE = 1_000_000
# With cents this is 15 digits, the most that a JSON reader's float is sure to keep.
MAX_AMOUNT = 10**13

_TOO_LARGE = malformed(
    "amount_too_large",
    "An amount would pass 10^13, where JSON readers lose cents. Lower `base` or the house values, "
    "or set `max_fan`.",
    "金额将超过 10^13，JSON 无法精确到分。请调低 `base` 或番值，或设置 `max_fan`。",
)


def bounded(amount: Decimal) -> Decimal:
    """Every amount in an answer comes through here, so none passes the limit."""
    if not -MAX_AMOUNT <= amount <= MAX_AMOUNT:
        raise _TOO_LARGE.at("/rules")
    return amount


@lru_cache(256)
def times(base: Decimal, bases: int) -> Decimal:
    return bounded(EXACT.multiply(base, bases))


def as_json(amount: Decimal) -> int | float:
    """
    >>> as_json(Decimal("0.3")), as_json(Decimal("20.0"))
    (0.3, 20)
    """
    whole = int(amount)
    return whole if whole == amount else float(amount)

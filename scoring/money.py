"""Money: exact decimals, whatever precision the host program has set."""

from decimal import Context, Decimal
from functools import lru_cache

from . import malformed

EXACT = Context(prec=40)
CENT = Decimal("0.01")
MAX_BASE = 1_000_000
# With cents this is 15 digits, the most that a JSON reader's float is sure to keep.
MAX_AMOUNT = 10**13


@lru_cache(256)
def times(base: Decimal, bases: int) -> Decimal:
    """An amount of money. Every amount in an answer is made here, so none passes the limit."""
    amount = EXACT.multiply(base, bases)
    if not -MAX_AMOUNT <= amount <= MAX_AMOUNT:
        raise malformed.AMOUNT_TOO_LARGE.at("/rules")
    return amount


def as_json(amount: Decimal) -> int | float:
    """
    >>> as_json(Decimal("0.3")), as_json(Decimal("20.0"))
    (0.3, 20)
    """
    whole = int(amount)
    return whole if whole == amount else float(amount)

"""Money: exact decimals, whatever precision the host program has set."""

from decimal import Context, Decimal
from fractions import Fraction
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
NOT_WHOLE = malformed(
    "amount_not_whole",
    "These rules make an amount that is no whole number of bases. Change the factor or the amount "
    "that it multiplies, or round it up in the region's document.",
    "按这些规则算出的钱不是底分的整数倍。请修改倍数或它所乘的数，或在玩法文件中向上取整。",
)


def bounded(amount: Decimal) -> Decimal:
    """Every amount in an answer comes through here, so none passes the limit."""
    if not -MAX_AMOUNT <= amount <= MAX_AMOUNT:
        raise _TOO_LARGE.at("/rules")
    return amount


@lru_cache(256)
def times(base: Decimal, bases: int | Fraction) -> Decimal:
    if (Fraction(base) * bases * 100).denominator != 1:
        raise NOT_WHOLE.at("/rules")
    return bounded(EXACT.divide(EXACT.multiply(base, bases.numerator), bases.denominator))


def as_json(amount: Decimal) -> int | float:
    """
    >>> as_json(Decimal("0.3")), as_json(Decimal("20.0"))
    (0.3, 20)
    """
    whole = int(amount)
    return whole if whole == amount else float(amount)

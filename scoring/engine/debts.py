"""Settling up: few payments that square everyone.

A circle of n people whose totals sum to 0 is squared by n - 1 payments, so the fewest payments come
from the most circles. Finding those is a subset-sum problem, which is why the search has a limit.
"""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import permutations

from ..money import EXACT

MOST_SEARCHED = 12

_Totals = Mapping[str, Decimal]


def fewest_payments(totals: _Totals) -> list[tuple[str, str, Decimal]]:
    """Each payer, payee and amount, from the largest debtor down."""
    by_size = sorted(filter(totals.get, totals), key=lambda n: totals[n].copy_abs(), reverse=True)
    circles, rest = _paired_off(by_size, totals)
    circles += _most_circles(rest, totals) if len(rest) <= MOST_SEARCHED else [rest]
    payments = [payment for circle in circles for payment in _squared(circle, totals)]
    return sorted(payments, key=lambda payment: by_size.index(payment[0]))


def _paired_off(names: Sequence[str], totals: _Totals) -> tuple[list[list[str]], list[str]]:
    """Two totals that cancel are a circle in some best answer. Those pairs, and everyone else."""
    pairs = []
    rest: list[str] = []
    for name in names:
        opposite = totals[name].copy_negate()
        if match := next((other for other in rest if totals[other] == opposite), None):
            rest.remove(match)
            pairs.append([match, name])
        else:
            rest.append(name)
    return pairs, rest


def _most_circles(names: Sequence[str], totals: _Totals) -> list[list[str]]:
    """A set of people is a number here, with one bit for each of `names`."""
    sums = [Decimal(0)]
    for name in names:
        sums += [EXACT.add(total, totals[name]) for total in sums]
    best: dict[int, list[int]] = {}  # for each set that sums to 0, its split into most circles
    for people in [people for people, total in enumerate(sums) if not total]:
        splits = ([*best[part], people ^ part] for part in best if part & people == part)
        best[people] = max(splits, key=len, default=[])
    return [
        [name for bit, name in enumerate(names) if circle >> bit & 1]
        for circle in best[len(sums) - 1]
    ]


def _squared(circle: Sequence[str], totals: _Totals) -> Iterator[tuple[str, str, Decimal]]:
    owed = {name: totals[name] for name in circle}
    for payer, payee in permutations(circle, 2):
        if (amount := min(owed[payer].copy_negate(), owed[payee])) > 0:
            owed[payer] = EXACT.add(owed[payer], amount)
            owed[payee] = EXACT.subtract(owed[payee], amount)
            yield payer, payee, amount

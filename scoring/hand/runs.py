"""Runs: sets that are evenly spaced, in one suit or each in its own."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, permutations, product
from operator import itemgetter
from typing import TypeAlias

from .groups import Groups
from .tiles import FIRST_HONOR, Tiles
from .traits import SEQUENCE, TRIPLET

ONE_SUIT, OWN_SUITS = "one", "each"
# Of sequences or triplets; how many; in one suit or each in its own; and how far apart.
Run: TypeAlias = tuple[int, int, str, int]
Runs: TypeAlias = dict[Run, list[tuple[int, ...]]]


def spaced(of: int, count: int, suits: str, step: int) -> Iterator[Tiles]:
    """The lowest tiles of each such run."""
    orders = (
        [(s,) * count for s in range(3)] if suits == ONE_SUIT else permutations(range(3), count)
    )
    firsts = range((7 if of == SEQUENCE else 9) - step * (count - 1))
    for order, first in product(orders, firsts):
        yield tuple(sorted([9 * suit + first + step * n for n, suit in enumerate(order)]))


@cache
def _every_run(of: int) -> dict[Tiles, Run]:
    runs = product([of], range(2, 6), (ONE_SUIT, OWN_SUITS), range(9))
    return {lows: run for run in runs for lows in spaced(*run)}


def runs_in(groups: Groups) -> Runs:
    """Every run among a reading's groups, as their indexes, in tile order."""
    sequences, triplets = [], []
    for index, group in enumerate(groups):
        if group.type == "sequence":
            sequences.append((index, group.tiles[0]))
        elif group.traits & TRIPLET and group.tiles[0] < FIRST_HONOR:
            triplets.append((index, group.tiles[0]))
    runs: Runs = {}
    for of, sets in ((SEQUENCE, sequences), (TRIPLET, triplets)):
        if len(sets) > 1:
            indexes, lows = zip(*sets)  # noqa: B905
            known = _every_run(of)
            for some in _choices(len(sets)):
                if some(lows) in known:
                    runs.setdefault(known[some(lows)], []).append(some(indexes))
    return runs


@cache
def _choices(count: int) -> list[Callable[[Tiles], Tiles]]:
    """Each way to pick two or more of so many."""
    sizes = range(2, count + 1)
    return [itemgetter(*places) for size in sizes for places in combinations(range(count), size)]

"""What a hand is missing from a number of blocks: its suits' gaps, joined by adding sizes."""

from collections.abc import Iterable
from functools import lru_cache

from .suit_gaps import PER_SIZE, SUIT, Gap, Stock, suit_gaps
from .tiles import FIRST_FLOWER

_HALF = 2 * SUIT


def hand_gap(stock: Stock, held: bytes) -> Gap | None:
    """How many tiles the nearest full-sized targets are missing, and a bit for each they want.

    Nearly every hand is nearest to targets with no idle block, so a quick search comes first.
    """
    if stock.blocks == "pairs" and (gap := _by_pairing_up(stock, held)):
        return gap
    if stock.blocks == "sets" and (gap := _search(stock, held, idle_blocks=False)):
        wants_imaginary_honor = gap[1] >> FIRST_FLOWER
        if not wants_imaginary_honor:
            return gap
        if gap[0] <= stock.wilds and (gap := _with_wilds_to_spare(stock, held)):
            return gap
    return _search(stock, held, idle_blocks=True)


def _with_wilds_to_spare(stock: Stock, held: bytes) -> Gap | None:
    """The gap where every missing tile could be a wild one, so that none need be counted."""
    gap = _search(stock._replace(natural=stock.most, wilds=0), held, idle_blocks=True)
    if gap is None or gap[0] > stock.wilds:
        return None
    drawable = sum(1 << tile for tile, copies in enumerate(held) if copies < stock.natural[tile])
    return gap[0], gap[1] & drawable


def _by_pairing_up(stock: Stock, held: bytes) -> Gap | None:
    """The gap where drawing a natural tile to each of enough odd ones makes all the pairs."""
    missing, wanted = stock.sizes[-1] // 2, 0
    for tile, copies in enumerate(held):
        if copies and (usable := min(copies, stock.most[tile])):
            missing -= usable // 2
            if usable % 2 and usable < stock.natural[tile]:
                wanted |= 1 << tile
    return (missing, wanted) if wanted.bit_count() >= missing else None


def _search(stock: Stock, held: bytes, idle_blocks: bool) -> Gap | None:
    low = _two_suits(stock, 0, held[:_HALF], idle_blocks)
    high = _two_suits(stock, _HALF, held[_HALF:], idle_blocks)
    full = stock.sizes[-1] * PER_SIZE
    return nearest(
        (missing + rest[0], wanted | rest[1] << _HALF)
        for forced in range(stock.wilds + 1)
        for key, (missing, wanted) in low.items()
        if (rest := high.get(full + forced - key))
    )


def nearest(gaps: Iterable[Gap]) -> Gap | None:
    """The gaps that are missing fewest, as one."""
    best = None
    for missing, wanted in gaps:
        if best is None or missing < best[0]:
            best = missing, wanted
        elif missing == best[0]:
            best = missing, wanted | best[1]
    return best


@lru_cache(32)  # for the half that a discard leaves alone
def _two_suits(stock: Stock, first: int, held: bytes, idle_blocks: bool) -> dict[int, Gap]:
    """`nearest` for each sum of two keys, written out because most of the time is spent here."""
    low = suit_gaps(_of_suit(stock, first), held[:SUIT], idle_blocks)
    high = suit_gaps(_of_suit(stock, first + SUIT), held[SUIT:], idle_blocks)
    possible = _keys(stock.sizes, stock.wilds)
    joined: dict[int, Gap] = {}
    for high_key, (high_missing, high_wanted) in high.items():
        high_wanted <<= SUIT
        for low_key, (low_missing, low_wanted) in low.items():
            if (key := low_key + high_key) in possible:
                missing, best = low_missing + high_missing, joined.get(key)
                if best is None or missing < best[0]:
                    joined[key] = missing, low_wanted | high_wanted
                elif missing == best[0]:
                    joined[key] = missing, low_wanted | high_wanted | best[1]
    return joined


@lru_cache(32)
def _keys(sizes: bytes, wilds: int) -> frozenset[int]:
    return frozenset(size * PER_SIZE + forced for size in sizes for forced in range(wilds + 1))


@lru_cache(64)
def _of_suit(stock: Stock, first: int) -> Stock:
    suit = slice(first, first + SUIT)
    return stock._replace(
        natural=stock.natural[suit], most=stock.most[suit], may_pair=stock.may_pair[suit]
    )

"""Shanten (向听), the fewest exchanges that make a hand ready, and the tiles that lower it.

Take any complete hand, as read, that the player could come to hold. Each wild tile in hand fills
one of the places that the natural ones leave, and every other place needs a draw. Shanten is the
fewest such draws, less the one that wins.

A hand here is one that the table could deal, and holds no flower but a wild one. It may hold a
tile of which the goal has no supply, and that is then of no use.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

from .groups import Form
from .hand_gap import hand_gap, nearest
from .suit_gaps import Blocks, Gap, Stock
from .tiles import COPIES, FIRST_FLOWER, HONORS, ORPHANS, PLAYING_TILES, Tile, Tiles, each_taken_out


class Aim(NamedTuple):
    """One kind of hand among those of sets and a pair. It is about the concealed tiles."""

    among: frozenset[Tile] = PLAYING_TILES
    pair: frozenset[Tile] = PLAYING_TILES
    sequences: bool = True


class Goal(NamedTuple):
    """What a complete hand is at one table, for one player."""

    sets: int
    forms: frozenset[Form]
    supply: tuple[int, ...]  # by tile, the copies that a player could hold
    wild: frozenset[Tile]
    faces: frozenset[Tile]  # what a wild tile may read as: every natural tile in play, at least
    fifth_copy: bool  # if not, the concealed tiles as read hold at most four of a kind
    palettes: tuple[frozenset[Tile], ...]  # the hand as read, with its melds, lies within one
    aims: tuple[Aim, ...] = (Aim(),)  # a hand of sets and a pair fits one
    shapeless: tuple[frozenset[Tile], ...] = ()  # tiles all within one of these need no shape


def shanten(goal: Goal, concealed: Tiles, melded: Tiles) -> int | None:
    """Of a hand one short or full: 0 is ready, -1 complete, and None never to be completed."""
    return _outlook(goal, concealed, melded)[0]


def useful(goal: Goal, concealed: Tiles, melded: Tiles) -> tuple[int | None, Tiles]:
    """The shanten of a hand one short, and the sorted tiles that lower it: at 0, its waits."""
    away, wanted = _outlook(goal, concealed, melded)
    if away is None:
        return None, ()
    for tile in goal.wild:
        if concealed.count(tile) + melded.count(tile) < goal.supply[tile]:
            wanted |= 1 << tile
    return away, tuple([tile for tile in range(wanted.bit_length()) if wanted >> tile & 1])


def after_each_discard(
    goal: Goal, concealed: Tiles, melded: Tiles
) -> dict[Tile, tuple[int | None, Tiles]]:
    """`useful` after each different discard from a full, sorted hand."""
    return {tile: useful(goal, left, melded) for tile, left in each_taken_out(concealed)}


class _Layout(NamedTuple):
    """One kind of complete hand: some fixed tiles, and blocks of others."""

    blocks: Blocks
    size: int  # the tiles in blocks
    among: frozenset[Tile] = PLAYING_TILES
    fixed: Tiles = ()
    pair: frozenset[Tile] = PLAYING_TILES
    sequences: bool = True


_FULL_HAND = 14


@lru_cache(64)
def _layouts(forms: frozenset[Form], aims: tuple[Aim, ...], sets: int, size: int) -> list[_Layout]:
    # 147, 258 and 369, each in a suit of its own.
    knits = [
        frozenset(9 * suit + low + step for suit, low in enumerate(lows) for step in (0, 3, 6))
        for lows in permutations(range(3))
    ]
    by_form: dict[Form, list[_Layout]] = {
        "standard": [
            _Layout("sets", size, aim.among, pair=aim.pair, sequences=aim.sequences) for aim in aims
        ]
    }
    if sets == 4 and size == _FULL_HAND:
        by_form["seven_pairs"] = [_Layout("pairs", size)]
        by_form["thirteen_orphans"] = [_Layout("singles", 1, ORPHANS, fixed=(*ORPHANS,))]
        by_form["honors_and_knitted"] = [_Layout("singles", size, knit | HONORS) for knit in knits]
    if sets == 4 and size >= _FULL_HAND - 3:
        by_form["knitted_straight"] = [_Layout("sets", size - 9, fixed=(*knit,)) for knit in knits]
    if sets == 5 and size == _FULL_HAND + 3:
        by_form["pairs_and_triplet"] = [
            _Layout("pairs", _FULL_HAND, fixed=(tile,) * 3) for tile in sorted(PLAYING_TILES)
        ]
    return [layout for form, layouts in by_form.items() if form in forms for layout in layouts]


def _outlook(goal: Goal, concealed: Tiles, melded: Tiles) -> tuple[int | None, int]:
    """Shanten, and a bit for each natural tile that a nearest complete hand is missing."""
    naturals = [tile for tile in concealed if tile not in goal.wild]
    size = len(concealed) // 3 * 3 + 2
    kinds = set(naturals)
    held = bytearray(FIRST_FLOWER)
    for tile in naturals:
        if goal.supply[tile]:
            held[tile] += 1

    best = nearest(_shapeless_gaps(goal, melded, held, size)) if goal.shapeless else None
    for layout in _layouts(goal.forms, goal.aims, goal.sets, size):
        if best is None:
            best = nearest(_gaps(goal, melded, layout, held))
        elif _missing_at_least(layout, kinds, held) <= best[0]:
            best = nearest([best, *_gaps(goal, melded, layout, held)])
    if best is None:
        return None, 0
    missing, wanted = best
    wilds_held = len(concealed) - len(naturals)
    return missing - wilds_held - 1, wanted


def _missing_at_least(layout: _Layout, kinds: set[Tile], held: bytearray) -> int:
    """A quick bound, which spares most hands the search of the special forms."""
    if layout.blocks == "pairs":
        return layout.size // 2 - held.count(2) - held.count(3) - 2 * held.count(4)
    if layout.blocks == "singles" and not layout.fixed:
        return layout.size - len(layout.among & kinds)
    if layout.fixed:
        return len(set(layout.fixed) - kinds)
    return layout.size - sum(held[tile] for tile in layout.among & kinds)


def _shapeless_gaps(goal: Goal, melded: Tiles, held: bytearray, size: int) -> Iterator[Gap]:
    """Each tile that is allowed fills a place, if there are enough of them to fill all."""
    for allowed, palette in product(goal.shapeless, goal.palettes):
        copies = {tile: _natural_copies(goal, melded, tile) for tile in allowed & palette}
        if palette.issuperset(melded) and sum(copies.values()) + _wilds(goal, melded) >= size:
            wanted = sum(1 << tile for tile in copies if held[tile] < copies[tile])
            yield size - sum(held[tile] for tile in copies), wanted


def _gaps(goal: Goal, melded: Tiles, layout: _Layout, held: bytearray) -> Iterator[Gap]:
    """For each palette, how many tiles are missing from a layout, and a bit for each that helps."""
    left = held.copy()
    missing = wanted = 0
    for tile in layout.fixed:
        if left[tile]:
            left[tile] -= 1
        else:
            missing += 1
            if _natural_copies(goal, melded, tile) > held[tile]:
                wanted |= 1 << tile
    for stock in _stocks(goal, melded, layout):
        if gap := hand_gap(stock, bytes(left)):
            yield missing + gap[0], wanted | gap[1]


def _natural_copies(goal: Goal, melded: Tiles, tile: Tile) -> int:
    return 0 if tile in goal.wild else goal.supply[tile] - melded.count(tile)


def _wilds(goal: Goal, melded: Tiles) -> int:
    return sum(goal.supply[tile] - melded.count(tile) for tile in goal.wild)


@lru_cache(128)
def _stocks(goal: Goal, melded: Tiles, layout: _Layout) -> list[Stock]:
    """For each palette that may hold a layout, what is left for its blocks."""
    wilds = _wilds(goal, melded)
    natural, most = bytearray(FIRST_FLOWER), bytearray(FIRST_FLOWER)
    forced = 0
    for tile in layout.among:
        copies = _natural_copies(goal, melded, tile)
        limit = copies + wilds * (tile in goal.faces)
        limit = limit if goal.fifth_copy else min(limit, COPIES)
        if fixed := layout.fixed.count(tile):
            if limit < fixed:
                return []
            forced += max(0, fixed - copies)
            copies, limit = max(0, copies - fixed), limit - fixed
        natural[tile] = copies
        most[tile] = min(limit, 1 if layout.blocks == "singles" else layout.size)

    sizes = bytes(range(0, layout.size + 1, 2 if layout.blocks == "pairs" else 1))
    if layout.blocks == "sets":
        sizes = bytes(size for size in sizes if size % 3 != 1)  # one pair at most
    return [
        Stock(
            layout.blocks,
            sizes,
            bytes(natural),
            bytes(limit if tile in palette else 0 for tile, limit in enumerate(most)),
            wilds - forced,
            bytes(tile in layout.pair for tile in range(FIRST_FLOWER)),
            layout.sequences and layout.blocks == "sets",
        )
        for palette in goal.palettes
        if forced <= wilds and palette.issuperset(melded + layout.fixed)
    ]

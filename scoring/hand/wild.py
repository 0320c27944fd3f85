"""Splitting a hand that holds wild tiles.

One suit with four wild tiles has some 800 splits, nearly all worth the same. So a region gives an
*outline*: for each group, a bit for everything about it that its fans can tell apart. Splits whose
groups set the same bits score alike, and only the first of them is kept.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations

from .groups import PAIRS, SEQUENCES, TRIPLETS, Form, Group, Groups
from .shapes import FULL_HAND, MEMO_SIZE, by_suit
from .tiles import ORPHANS, Tile, Tiles, without

Outline = Callable[[Group], int]
Splits = dict[int, Groups]  # by the bits of their outline

_NOTHING_LEFT: Splits = {0: ()}


def _join(left: Splits, right: Splits, into: Splits) -> Splits:
    for left_bits, left_groups in left.items():
        for right_bits, right_groups in right.items():
            if left_bits | right_bits not in into:
                into[left_bits | right_bits] = left_groups + right_groups
    return into


def _groups_led_by(low: Tile) -> Iterator[Group]:
    """Every group whose lowest natural tile is `low`, with wild tiles in its other places."""
    sequences = [SEQUENCES[start] for start in (low, low - 1, low - 2) if start in SEQUENCES]
    for wilds in range(3):
        for group in (TRIPLETS[low], *sequences, PAIRS[low]):
            for wild_at in combinations(reversed(range(len(group.tiles))), wilds):
                led = replace(group, wild_at=tuple(sorted(wild_at)))
                if _naturals(led)[:1] == (low,):
                    yield led


def _naturals(group: Group) -> Tiles:
    return tuple(tile for place, tile in enumerate(group.tiles) if place not in group.wild_at)


@cache
def _openings(low: Tile, outline: Outline) -> list[tuple[Tiles, int, Splits]]:
    """The natural tiles and the number of wild ones that a group led by `low` can use up."""
    found: dict[tuple[Tiles, int], Splits] = {}
    for group in _groups_led_by(low):
        splits = found.setdefault((_naturals(group), len(group.wild_at)), {})
        splits.setdefault(outline(group), (group,))
    return [(naturals, wilds, splits) for (naturals, wilds), splits in found.items()]


@lru_cache(MEMO_SIZE)
def _split_suit(tiles: Tiles, wilds: int, outline: Outline) -> Splits:
    """One suit and exactly this many wild tiles as sets, with a pair if two are left over."""
    if not tiles:
        return {} if wilds else _NOTHING_LEFT
    splits: Splits = {}
    over = (len(tiles) + wilds) % 3
    if over == 1 or wilds > 2 * len(tiles):
        return splits
    for naturals, used, opening in _openings(tiles[0], outline):
        if used > wilds:
            break
        fits = over == 2 or len(naturals) + used == 3
        if fits and (left := without(tiles, naturals)) is not None:
            _join(opening, _split_suit(left, wilds - used, outline), splits)
    return splits


@cache
def _all_wild(size: int, wild: Tile, outline: Outline) -> Splits:
    """A set or a pair of wild tiles alone, read as their own face unless another one differs."""
    faces = (PAIRS[wild], *PAIRS.values())
    if size == 3:
        faces = (TRIPLETS[wild], *TRIPLETS.values(), *SEQUENCES.values())
    splits: Splits = {}
    for face in faces:
        group = replace(face, wild_at=tuple(range(size)))
        splits.setdefault(outline(group), (group,))
    return splits


def _split_standard(naturals: Tiles, wilds: int, wild: Tile, outline: Outline) -> Splits:
    """Sets, with a pair if the count leaves two over."""
    has_pair = (len(naturals) + wilds) % 3 == 2
    # The splits of the suits so far, by the wild tiles and the pairs that are still to place.
    states: dict[tuple[int, int], Splits] = {(wilds, has_pair): _NOTHING_LEFT}
    for suit in filter(None, by_suit(naturals)):
        earlier, states = states, {}
        for (spare, pairs), splits in earlier.items():
            for used in range(spare + 1):
                over = (len(suit) + used) % 3
                if over in (0, 2 * pairs) and (more := _split_suit(suit, used, outline)):
                    _join(splits, more, states.setdefault((spare - used, pairs - over // 2), {}))
    complete: Splits = {}
    for (spare, _), splits in sorted(states.items()):
        _join(splits, _all_wild(spare, wild, outline) if spare else _NOTHING_LEFT, complete)
    return complete


def _split_seven_pairs(naturals: Tiles, wilds: int, wild: Tile, outline: Outline) -> Splits:
    odd = [tile for tile in set(naturals) if naturals.count(tile) % 2]
    if len(naturals) + wilds != FULL_HAND or len(odd) > wilds:
        return {}
    paired = without(naturals, tuple(odd)) or ()
    groups = [PAIRS[tile] for tile in paired[::2]]
    groups += [Group((tile, tile), "pair", True, (1,)) for tile in odd]
    bits = 0
    for group in groups:
        bits |= outline(group)
    splits = {bits: tuple(groups)}
    for _ in range((wilds - len(odd)) // 2):
        splits = _join(splits, _all_wild(2, wild, outline), {})
    return splits


def _split_thirteen_orphans(naturals: Tiles, wilds: int, wild: Tile, outline: Outline) -> Splits:
    kinds = set(naturals)
    if len(naturals) + wilds != FULL_HAND or not kinds <= ORPHANS or len(naturals) > len(kinds) + 1:
        return {}
    pair = max(naturals, key=naturals.count)
    singles = tuple(sorted(ORPHANS - {pair}))
    missing = tuple(place for place, tile in enumerate(singles) if tile not in kinds)
    pair_wild_at = (1,) if naturals.count(pair) == 1 else ()
    groups = Group(singles, "singles", True, missing), replace(PAIRS[pair], wild_at=pair_wild_at)
    return {0: groups}


_SPLITTERS = {
    "standard": _split_standard,
    "seven_pairs": _split_seven_pairs,
    "thirteen_orphans": _split_thirteen_orphans,
}


def split_with_wild(form: Form, tiles: Tiles, wild: Tile, outline: Outline) -> list[Groups]:
    """One split for each outline that these tiles can take, every copy of `wild` being wild."""
    first, wilds = (tiles.index(wild), tiles.count(wild)) if wild in tiles else (0, 0)
    naturals = tiles[:first] + tiles[first + wilds :]
    return list(_SPLITTERS[form](naturals, wilds, wild, outline).values())

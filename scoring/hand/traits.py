"""Plain facts about tiles and groups, a bit for each, so that one AND asks about several.

docs/wild-search.md has an example.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from .tiles import CODES, DRAGONS, ORPHANS, SUITS, WINDS, Tile

# What a group is. A gang is a triplet too, and a mixed gang is neither.
(
    SEQUENCE,
    TRIPLET,
    CONCEALED_TRIPLET,
    ORPHAN_TRIPLET,
    WIND_TRIPLET,
    DRAGON_TRIPLET,
    GANG,
    OPEN_GANG,
    CONCEALED_GANG,
    MIXED_GANG,
) = (1 << bit for bit in range(10))
SET_TRAITS = (1 << 10) - 1

# What it holds. Each kind of tile has a bit as well.
WAN, BING, TIAO, WIND, DRAGON, HONOR, ORPHAN = (1 << bit for bit in range(10, 17))
_FIRST_KIND = 17
GROUP_TRAITS = (1 << _FIRST_KIND + len(CODES)) - 1
KINDS = GROUP_TRAITS >> _FIRST_KIND << _FIRST_KIND

_CLASSES = {
    **dict(zip((WAN, BING, TIAO), SUITS.values(), strict=True)),
    WIND | HONOR: WINDS,
    DRAGON | HONOR: DRAGONS,
    ORPHAN: ORPHANS,
}
_OF_TILE = [
    sum((bits for bits, kinds in _CLASSES.items() if tile in kinds), 1 << _FIRST_KIND + tile)
    for tile in range(len(CODES))
]


def of_tiles(tiles: Iterable[Tile]) -> int:
    return reduce(or_, map(_OF_TILE.__getitem__, tiles), 0)


def kinds(tiles: Iterable[Tile]) -> int:
    return of_tiles(tiles) & KINDS


def of_group(tiles: Iterable[Tile], group_type: str, concealed: bool) -> int:
    bits = of_tiles(tiles)
    if group_type == "gang":
        bits |= GANG | (CONCEALED_GANG if concealed else OPEN_GANG)
    elif group_type != "triplet":
        return bits | {"sequence": SEQUENCE, "mixed_gang": MIXED_GANG}.get(group_type, 0)
    for held, made in ((ORPHAN, ORPHAN_TRIPLET), (WIND, WIND_TRIPLET), (DRAGON, DRAGON_TRIPLET)):
        if bits & held:
            bits |= made
    return bits | TRIPLET | (CONCEALED_TRIPLET if concealed else 0)

"""The types of meld, and the tiles that each may hold."""

from functools import cache

from ..errors import impossible, malformed
from ..text import Text
from .groups import OPEN_TRIPLETS, SEQUENCES, Group
from .notation import write_tiles
from .tiles import COPIES, FIRST_FLOWER, Tile, Tiles, tile_text

USUAL_MELD_TYPES = {
    "chi": Text("chi", "吃"),
    "peng": Text("peng", "碰"),
    "ming_gang": Text("open gang", "明杠"),
    "bu_gang": Text("added gang", "补杠"),
    "an_gang": Text("concealed gang", "暗杠"),
}
MELD_TYPES = USUAL_MELD_TYPES | {"mixed_gang": Text("mixed gang", "杂杠")}
MIXED_GANG_NAMES = ("杂杠", "喜杠", "幺杠", "九杠", "旋风杠", "蛋")
GANG_TYPES = ("ming_gang", "bu_gang", "an_gang", "mixed_gang")
CLOSED_TYPES = ("an_gang", "mixed_gang")  # these take nobody's tile, and leave a hand closed

_NO_CHI = impossible(
    "bad_meld",
    "A chi is three in a row of one suit, such as 123m. Correct the tiles or the type.",
    "吃必须是同花色相连的三张，如一二三万。请改正牌或类型。",
)
_NOT_ALIKE = impossible(
    "bad_meld",
    "Every {type} is {size} alike. Send them all, or the tile once.",
    "{type}必须是相同的 {size} 张。请写全，或只写一张。",
)


def meld_group(type: str, tiles: Tiles, pointer: str) -> Group:  # noqa: A002
    """The group that sorted tiles make as a meld of this type. `pointer` leads to the tiles."""
    _check_no_flower(tiles, pointer)
    if type == "mixed_gang":  # which tiles may go together is the region's to say
        return Group(tiles, "mixed_gang")
    if type == "chi":
        if not _in_a_row(tiles):
            raise _NO_CHI.at(pointer)
    else:
        size = 3 if type == "peng" else COPIES
        if len(tiles) not in (1, size) or tiles[0] != tiles[-1]:
            raise _NOT_ALIKE.at(pointer, type=MELD_TYPES[type], size=size)
    return _group(type, tiles[0])


_GANG_OF_NO_KIND = malformed(
    "ambiguous_meld",
    "The kind of gang matters. Write [明杠{tile}] or [{tiles},1] if it is open, [补杠{tile}] or "
    "[{tiles},5] if added, and [暗杠{tile}] or [{tiles},0] if concealed.",
    "杠的种类会影响算分。明杠请写 [明杠{tile}] 或 [{tiles},1]，补杠写 [补杠{tile}] 或 "
    "[{tiles},5]，暗杠写 [暗杠{tile}] 或 [{tiles},0]。",
)
_NO_MELD = impossible(
    "bad_meld",
    "These tiles are no meld. Send three in a row of one suit, or three alike.",
    "这些牌不能吃、碰或杠。请写同花色相连的三张，或相同的三张。",
)


def bare_meld(tiles: Tiles, pointer: str) -> tuple[str, Group]:
    """The type and group of sorted tiles that came with no type: a chi or a peng."""
    _check_no_flower(tiles, pointer)
    if _in_a_row(tiles):
        return "chi", _group("chi", tiles[0])
    if len(tiles) == 3 and tiles[0] == tiles[-1]:
        return "peng", _group("peng", tiles[0])
    if four_alike(tiles):
        raise _GANG_OF_NO_KIND.at(pointer, tile=tile_text(tiles[0]), tiles=write_tiles(tiles))
    raise _NO_MELD.at(pointer)


def four_alike(tiles: Tiles) -> bool:
    return len(tiles) == COPIES and tiles[0] == tiles[-1]


def _in_a_row(tiles: Tiles) -> bool:
    return len(tiles) == 3 and tiles[0] in SEQUENCES and tiles == SEQUENCES[tiles[0]].tiles


_FLOWER_IN_MELD = impossible(
    "misplaced_tile",
    "{tile} is a flower, which is never part of a meld. Take it out.",
    "{tile}是花牌，不能用来吃、碰、杠。请去掉。",
)


def _check_no_flower(tiles: Tiles, pointer: str) -> None:
    if tiles and tiles[-1] >= FIRST_FLOWER:
        raise _FLOWER_IN_MELD.at(pointer, tile=tile_text(tiles[-1]))


@cache
def _group(meld_type: str, low: Tile) -> Group:
    """Each is made once, since groups are compared by identity."""
    if meld_type == "chi":
        return Group(SEQUENCES[low].tiles, "sequence", concealed=False)
    if meld_type == "peng":
        return OPEN_TRIPLETS[low]
    return Group((low,) * COPIES, "gang", concealed=meld_type == "an_gang")

"""A whole hand as forums and tools write it: melds in brackets, and + before the winning tile."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..errors import malformed
from ..records import record
from ..spelling import plain
from ..text import quoted
from .groups import Group
from .melds import MIXED_GANG_NAMES, bare_meld, four_alike, meld_group
from .notation import read_botzone, read_compact, read_listed_tiles
from .tiles import Tile, Tiles
from .words import GAP, read_words


class WrittenMeld(NamedTuple):
    type: str
    group: Group
    offset: int | None  # the discarder: 1, 2 and 3 are the seat before, across and after


@record
class WrittenHand:
    tiles: Tiles  # concealed and sorted, without the tile after the +
    melds: tuple[WrittenMeld, ...]
    winning_tile: Tile | None
    set_aside: Tiles = ()


class _Part(NamedTuple):
    role: Literal["concealed", "meld", "winning", "set_aside"]
    tiles: str
    pointer: str
    type: str | None = None
    digit: int | None = None


_TYPE_WORDS = {
    "chi": "吃|chi|chow",
    "peng": "碰|peng|pung|pong?",
    "ming_gang": "大?明杠|直杠|点杠|ming[_ -]?gang",
    "bu_gang": "补杠|加杠|巴杠|弯杠|小明杠|bu[_ -]?gang",
    "an_gang": "暗杠|an[_ -]?gang",
    "mixed_gang": f"{'|'.join(MIXED_GANG_NAMES)}|(?:喜|幺|九|旋风|下)蛋|mixed[_ -]?gang",
    "gang": "杠|gang|kong",  # of a kind that only a digit can tell
}
_TYPE = "|".join(rf"(?P<{name}>(?i:{words})牌?\s*+:?)" for name, words in _TYPE_WORDS.items())
# Only at the start of its bracket, since 梅花 is a tile.
_SET_ASIDE = r"(?is)\s*+(?:补?花牌?|亮牌?|flowers?|set[_ -]?aside)\s*+:?(.*)"
# Round brackets also hold winning tiles and remarks, so they make a meld only with its type.
_PIECE = r"(?s)\[(?P<square>[^\[\]]*+)\]|\((?P<round>[^()]*+)\)|\+(?P<plus>[^\[(+]*+)|.[^\[(+]*+"
_LAST_DIGIT = rf"(?s)(.*[^0-9xX×*\s]){GAP}*?([0-9])\s*"

_NOT_ONE_WINNING_TILE = malformed(
    "bad_tiles",
    "A + marks the one winning tile. Write it last, as in 123m46p +5p, with no + between others.",
    "加号只用来标出胡的那一张牌。请把它写在最后，如 123m46p +5p，其他牌之间不要写加号。",
)


def read_hand(written: str | Sequence[str], pointer: str) -> WrittenHand:
    """
    >>> hand = read_hand("[123m][555p,2]456p78s11z +9s", "/hand")
    >>> len(hand.tiles), [(meld.type, meld.offset) for meld in hand.melds], hand.winning_tile
    (7, [('chi', None), ('peng', 2)], 26)
    """
    if isinstance(written, str):
        if compact := read_compact(written):
            return WrittenHand(compact, (), None)
        parts = list(_parts(written, pointer))
    elif all(map(str.isalnum, written)):
        return WrittenHand(read_listed_tiles(written, pointer), (), None)
    else:
        parts = [part for i, text in enumerate(written) for part in _parts(text, f"{pointer}/{i}")]

    botzone = read_botzone(" ".join(part.tiles for part in parts))
    concealed: list[Tile] = []
    set_aside: list[Tile] = []
    melds = []
    winning_tile = None
    for part in parts:
        tiles = read_botzone(part.tiles) if botzone else _tiles(part)
        if part.role == "concealed":
            concealed += tiles
        elif part.role == "set_aside":
            set_aside += tiles
        elif part.role == "meld":
            melds.append(_meld(part, tiles))
        elif len(tiles) == 1 and winning_tile is None:
            winning_tile = tiles[0]
        else:
            raise _NOT_ONE_WINNING_TILE.at(part.pointer)
    return WrittenHand(
        tuple(sorted(concealed)), tuple(melds), winning_tile, tuple(sorted(set_aside))
    )


def read_meld(written: str | Sequence[str], pointer: str) -> WrittenMeld:
    """One meld, with or without its brackets: `123m`, `暗杠:2条`, `[555p,2]`."""
    if not isinstance(written, str):
        return WrittenMeld(*bare_meld(read_listed_tiles(written, pointer), pointer), None)
    if compact := read_compact(written):
        return WrittenMeld(*bare_meld(compact, pointer), None)
    text = plain(written).strip()
    if bracketed := re.fullmatch(r"\[([^\[\]]*+)\]|\(([^()]*+)\)", text):
        part = _meld_part(bracketed[1] or bracketed[2] or "", pointer)
    elif re.search(_TYPE, text):
        part = _meld_part(text, pointer)
    else:  # a number after bare tiles is more likely a slip than a discarder
        part = _Part("meld", text, pointer)
    return _meld(part, read_botzone(part.tiles) or _tiles(part))


_UNPAIRED_BRACKET = malformed(
    "bad_tiles",
    "A bracket in {sent} has no partner. Put each meld in a pair of its own, as in [123m][碰中].",
    "{sent} 中的方括号不成对。每组吃碰杠请各用一对方括号，如 [123m][碰中]。",
)


def _parts(text: str, pointer: str) -> Iterator[_Part]:
    for piece in re.finditer(_PIECE, plain(text)):
        if aside := re.fullmatch(_SET_ASIDE, piece["square"] or ""):
            yield _Part("set_aside", aside[1], pointer)
        elif piece["square"] is not None:
            yield _meld_part(piece["square"], pointer)
        elif piece["round"] and re.search(_TYPE, piece["round"]):
            yield _meld_part(piece["round"], pointer)
        elif "[" in piece[0] or "]" in piece[0]:
            raise _UNPAIRED_BRACKET.at(pointer, sent=quoted(piece[0]))
        elif piece["plus"] is not None:
            yield _Part("winning", piece["plus"], pointer)
        else:
            yield _Part("concealed", piece[0], pointer)


def _meld_part(text: str, pointer: str) -> _Part:
    """Take a meld's type and digit away from its tiles."""
    meld_type = digit = None
    if named := re.search(_TYPE, text):
        meld_type, text = named.lastgroup, f"{text[: named.start()]} {text[named.end() :]}"
    if not read_botzone(text) and (numbered := re.fullmatch(_LAST_DIGIT, text)):
        text, digit = numbered[1], int(numbered[2])
    return _Part("meld", text, pointer, meld_type, digit)


def _tiles(part: _Part) -> Tiles:
    return read_compact(part.tiles) or read_words(part.tiles, part.pointer)


# By type, the digits that it takes, each with its offset.
_OFFSETS: dict[str, dict[int, int | None]] = {
    "chi": dict.fromkeys(range(10)),
    "peng": {1: 1, 2: 2, 3: 3},
    "ming_gang": {1: 1, 2: 2, 3: 3},
    "bu_gang": {1: 1, 2: 2, 3: 3, 5: 1, 6: 2, 7: 3},
    "an_gang": {0: None},
    "mixed_gang": {},
}
_WRONG_DIGIT = malformed(
    "bad_tiles",
    "The digit {digit} does not fit this meld. On a peng or gang, 1, 2 and 3 are the discarder: "
    "the seat before, across and after. On a gang, 0 is concealed, and 5, 6 and 7 are added.",
    "数字 {digit} 与这组吃碰杠不符。碰或杠后的 1、2、3 表示上家、对家、下家供牌；"
    "杠后的 0 表示暗杠，5、6、7 表示补杠。",
)


def _meld(part: _Part, tiles: Tiles) -> WrittenMeld:
    meld_type, digit = part.type, part.digit
    if meld_type == "gang":
        meld_type, tiles = None, meld_group("ming_gang", tiles, part.pointer).tiles
    if meld_type is None and digit is not None and four_alike(tiles):
        meld_type = "an_gang" if digit == 0 else "ming_gang" if digit <= 3 else "bu_gang"
    if meld_type is None:
        meld_type, group = bare_meld(tiles, part.pointer)
    else:
        group = meld_group(meld_type, tiles, part.pointer)
    if digit is None:
        return WrittenMeld(meld_type, group, None)
    if digit not in _OFFSETS[meld_type]:
        raise _WRONG_DIGIT.at(part.pointer, digit=digit)
    return WrittenMeld(meld_type, group, _OFFSETS[meld_type][digit])

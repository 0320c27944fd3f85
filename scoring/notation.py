"""Reading and writing tiles as people do."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from . import malformed
from .spelling import plain
from .text import quoted
from .tiles import CHINESE_NAMES, CODES, COPIES, FIRST_HONOR, Tile, Tiles

_BY_CODE = {code: tile for tile, code in enumerate(CODES)}
_BY_SUIT = {
    letter: {code[0]: tile for code, tile in _BY_CODE.items() if code[1] == letter}
    for letter in "mpszf"
}
_SUIT_LETTERS = {"万": "m", "饼": "p", "筒": "p", "条": "s", "索": "s"}
_NUMERALS = "一二三四五六七八九壹贰叁肆伍陆柒捌玖幺两"
_AS_DIGITS = str.maketrans(_NUMERALS, "123456789" * 2 + "12")


def _table(words: Iterable[str], codes: str) -> dict[str, Tile]:
    return {word: _BY_CODE[code] for word, code in zip(words, codes.split(), strict=True)}


_WORDS = {
    "幺鸡": _BY_CODE["1s"],
    **{name: tile for tile, name in enumerate(CHINESE_NAMES) if tile >= FIRST_HONOR},
    **_table("东南西北白发中", "1z 2z 3z 4z 5z 6z 7z"),
    **_table("ESWNPFC", "1z 2z 3z 4z 5z 6z 7z"),
    **_table("🀀🀁🀂🀃🀆🀅🀄", "1z 2z 3z 4z 5z 6z 7z"),
    **_table("🀦🀧🀨🀩🀢🀣🀤🀥", "1f 2f 3f 4f 5f 6f 7f 8f"),
    **{
        chr(ord(one) + step): _BY_CODE[f"{step + 1}{letter}"]
        for one, letter in {"🀇": "m", "🀙": "p", "🀐": "s"}.items()
        for step in range(9)
    },
}
_BOTZONE = {
    **{
        f"{prefix}{digit}": tile
        for prefix, letter in {"W": "m", "B": "p", "T": "s"}.items()
        for digit, tile in _BY_SUIT[letter].items()
    },
    **_table(["F1", "F2", "F3", "F4", "J1", "J2", "J3"], "1z 2z 3z 4z 7z 6z 5z"),
}

_GAP = r"[\s,、;|]"
_DIGIT = rf"(?:(?!幺鸡)[0-9{_NUMERALS}])"
_COMPACT = re.compile(r"(?:[1-9]++[mps] ?|[1-7]++z ?)++")
_BOTZONE_CODE = re.compile("|".join(_BOTZONE))
_ALL_BOTZONE = re.compile(rf"{_GAP}*+(?:(?:{_BOTZONE_CODE.pattern}){_GAP}*+)++")
_TOKEN = re.compile(
    rf"""{_GAP}++
    | (?P<two_ways> [WBTFJ][0-9](?={_GAP}|$) | (?:{_DIGIT}++{_GAP}++)++[SPF] )
    | (?: (?P<count>{_DIGIT}++) \s*+ [个张只] \s*+ )?
      (?: (?P<word>{"|".join(sorted(_WORDS, key=len, reverse=True))})
        | (?P<numbers>(?:{_DIGIT}{_GAP}*+)++) (?P<suit>[mpszfMPSZF万饼筒条索])? )
    | .{{1,8}}""",
    re.VERBOSE,
)


def read_tiles(texts: Sequence[str], pointers: Sequence[str]) -> Tiles:
    """The sorted tiles that one value names, whether it is one string or a list of them.

    >>> write_tiles(read_tiles(["3个东风, 一二三万", "🀄"], ["/hand/0", "/hand/1"]))
    '123m1117z'
    """
    tiles: list[Tile] = []
    for text, pointer in zip(texts, pointers, strict=True):
        if _COMPACT.fullmatch(text):
            _add_compact(text, tiles)
        elif _ALL_BOTZONE.fullmatch(whole := plain(" ".join(texts))):
            return tuple(sorted(_BOTZONE[code] for code in _BOTZONE_CODE.findall(whole)))
        else:
            for token in _TOKEN.finditer(plain(text)):
                tiles += _read_token(token, pointer)
    tiles.sort()
    return tuple(tiles)


def _add_compact(text: str, tiles: list[Tile]) -> None:
    """The form that programs send, read without the tokenizer because it is the hot path."""
    suit: dict[str, Tile] = {}
    for character in reversed(text):
        if character in suit:
            tiles.append(suit[character])
        elif character != " ":
            suit = _BY_SUIT[character]


def _read_token(token: re.Match[str], pointer: str) -> list[Tile]:
    if token["word"]:
        tiles = [_WORDS[token["word"]]]
    elif token["numbers"]:
        tiles = _read_numbers(token, pointer)
    elif token["two_ways"]:
        raise malformed.AMBIGUOUS_LETTER.at(pointer, sent=quoted(token[0]))
    elif re.match(_GAP, token[0]):
        return []
    else:
        raise malformed.UNREADABLE_TILES.at(pointer, sent=quoted(token[0]))
    if not token["count"]:
        return tiles
    count = token["count"].translate(_AS_DIGITS)
    if len(count) > 1 or not 1 <= int(count) <= COPIES:
        raise malformed.BAD_COUNT.at(pointer, sent=quoted(token[0]))
    if len(tiles) > 1:
        raise malformed.AMBIGUOUS_COUNT.at(pointer, sent=quoted(token[0]))
    return tiles * int(count)


def _read_numbers(token: re.Match[str], pointer: str) -> list[Tile]:
    if not token["suit"]:
        raise malformed.NO_SUIT.at(pointer, sent=quoted(token[0].strip()))
    suit = _BY_SUIT[_SUIT_LETTERS.get(token["suit"], token["suit"].lower())]
    digits = re.sub(_GAP, "", token["numbers"]).translate(_AS_DIGITS)
    if not suit.keys() >= set(digits):
        raise malformed.NO_SUCH_TILE.at(pointer, sent=quoted(token[0]))
    return [suit[digit] for digit in digits]


def write_tiles(tiles: Iterable[Tile]) -> str:
    """The compact form, which `read_tiles` reads back."""
    suits = groupby((CODES[tile] for tile in sorted(tiles)), key=lambda code: code[1])
    return "".join("".join(code[0] for code in codes) + letter for letter, codes in suits)


def tile_set(text: str) -> frozenset[Tile]:
    """The kinds of tile that a declaration names."""
    return frozenset(read_tiles([text], [""]))

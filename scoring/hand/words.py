"""Tiles in people's words: names, numerals and counts, and what to say of anything else."""

import re
from collections.abc import Iterable
from functools import cache

from ..errors import InputError, malformed
from ..spelling import plain
from ..text import quoted
from .tiles import CHINESE_NAMES, CODES, COPIES, FIRST_FLOWER, FIRST_HONOR, Tile, Tiles

BY_SUIT = {
    letter: {code[0]: tile for tile, code in enumerate(CODES) if code[1] == letter}
    for letter in "mpszf"
}
GAP = r"[\s,、;|/。.·・•]"

_SUIT_LETTERS = {"万": "m", "饼": "p", "筒": "p", "条": "s", "索": "s"}
_SUIT = f"[mpszfMPSZF]|[{''.join(_SUIT_LETTERS)}][子字]?"
_NUMERALS = "一二三四五六七八九壹贰叁肆伍陆柒捌玖幺两"
_AS_DIGITS = str.maketrans(_NUMERALS, "123456789" * 2 + "12")
_DIGIT = rf"(?:(?!幺鸡)[0-9{_NUMERALS}])"

# How many tiles one of each measure is. 坎 alone would be a closed wait, so it needs its number.
_MEASURES = {**dict.fromkeys("个张只枚颗块xX×*", 1), "对": 2, "俩": 2, "刻": 3, "坎": 3, "仨": 3}
_COUNT = rf"(?:{_DIGIT}++\s*+[个张只枚颗块坎xX×*]|(?:{_DIGIT}++\s*+)?(?:对|暗?刻)[子儿]?|[俩仨])"


@cache
def _names() -> dict[str, Tile]:
    def in_order(first: Tile, names: Iterable[str]) -> dict[str, Tile]:
        return {name: tile for tile, name in enumerate(names, first)}

    nicknames = {"1s": "幺鸡 妖鸡 小鸡", "1p": "大饼", "5z": "白皮", "6z": "青发 绿发"}
    return {
        **{name: CODES.index(code) for code, names in nicknames.items() for name in names.split()},
        **in_order(FIRST_HONOR, CHINESE_NAMES[FIRST_HONOR:]),
        **in_order(FIRST_HONOR, "东南西北白发中"),
        **in_order(FIRST_HONOR, "ESWNPFC"),
        **in_order(FIRST_FLOWER + 4, ["梅花", "兰花", "竹子", "菊花"]),
        **in_order(0, "🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘"),
        **in_order(FIRST_HONOR, "🀀🀁🀂🀃🀆🀅🀄🀦🀧🀨🀩🀢🀣🀤🀥"),
    }


@cache
def _token() -> re.Pattern[str]:
    return re.compile(
        rf"""(?P<gap> {GAP}++ )
        | (?P<two_ways> [WBTFJ][0-9](?={GAP}|$) | (?:{_DIGIT}++{GAP}++)++[SPF] )
        | (?: (?P<before>{_COUNT}) (?P<apart>\s*+) )?
          (?: (?P<name>{"|".join(sorted(_names(), key=len, reverse=True))})
            | (?P<numbers>(?:{_DIGIT}{GAP}*+)++) (?P<suit>{_SUIT}) )
          (?: (?P<after>{_COUNT}) (?={GAP}|$) | \s*+ (?P<times>[xX×*] \s*+ [0-9]++) )?
        | (?P<stray> .++ )""",
        re.VERBOSE,
    )


_AMBIGUOUS_LETTER = malformed(
    "ambiguous_tiles",
    "The letter in {sent} may be a suit, an honour or a Botzone code. Put a suit right after its "
    "numbers, as in 123s, and use Botzone codes for all tiles or for none.",
    "{sent} 中的字母可能是花色、字牌或 Botzone 代码。花色请紧跟数字，如 123s；"
    "Botzone 代码不能与其他写法混用。",
)
_COUNT_BETWEEN = malformed(
    "ambiguous_tiles",
    "The count in {sent} may belong to either tile. Write it right before its tile, as in "
    "3个东风 5万, or put a comma after it.",
    "{sent} 中的张数可能指前一张牌，也可能指后一张。请紧写在牌的前面，如 3个东风 5万，"
    "或在张数后加逗号。",
)


def read_words(text: str, pointer: str) -> Tiles:
    """The sorted tiles of a text in any notation but Botzone's."""
    tiles: list[Tile] = []
    loose_count = None  # a token that ends in a count, with only spaces since
    bare_tile = None  # one that is a single tile with no count, likewise
    for token in _token().finditer(plain(text)):
        if token["gap"]:
            if not token[0].isspace():
                loose_count = bare_tile = None
            continue
        if token["two_ways"]:
            raise _AMBIGUOUS_LETTER.at(pointer, sent=quoted(token[0]))
        if token["stray"]:
            raise _unreadable(token[0], pointer)
        named = [_names()[token["name"]]] if token["name"] else _numbered(token, pointer)
        counted = _counted(named, token, pointer)
        if loose_count and len(named) == 1 and counted is None:
            raise _COUNT_BETWEEN.at(pointer, sent=quoted(f"{loose_count[0]} {token[0]}"))
        # A number with one of these three is a released form, and goes with the next tile.
        if bare_tile and token["apart"] and token["before"][-1] not in "个张只":
            raise _COUNT_BETWEEN.at(pointer, sent=quoted(f"{bare_tile[0]} {token[0]}"))
        loose_count = token if token["after"] else None
        bare_tile = token if len(named) == 1 and counted is None else None
        tiles += counted or named
    return tuple(sorted(tiles))


_RED_FIVE = malformed(
    "bad_tiles",
    "{sent} has a 0, which some tools write for a red five. Write 5 instead, as in 5m.",
    "{sent} 中有 0，有些工具用它表示赤五。请改写成 5，如 5m。",
)
_NO_SUCH_TILE = malformed(
    "bad_tiles",
    "{sent} names a tile that does not exist. Suits run from 1 to 9, honours from 1z to 7z and "
    "flowers from 1f to 8f.",
    "{sent} 中有不存在的牌。序数牌为 1 到 9，字牌为 1z 到 7z，花牌为 1f 到 8f。",
)


def _numbered(token: re.Match[str], pointer: str) -> list[Tile]:
    letter = _SUIT_LETTERS.get(token["suit"][0], token["suit"].lower())
    digits = [digit for digit in token["numbers"].translate(_AS_DIGITS) if digit.isdigit()]
    if not BY_SUIT[letter].keys() >= set(digits):
        raise (_RED_FIVE if letter in "mps" else _NO_SUCH_TILE).at(pointer, sent=quoted(token[0]))
    return [BY_SUIT[letter][digit] for digit in digits]


_BAD_COUNT = malformed(
    "bad_tiles",
    "{sent} is no count of tiles. Give one count, from 1 to 4, as in 3个4筒 or 一对西风.",
    "{sent} 的张数不对。张数只写一次，为 1 到 4，如 3个4筒、一对西风。",
)
_COUNT_OF_SEVERAL = malformed(
    "ambiguous_tiles",
    "{sent} can be read in two ways. Give a count exactly one tile, as in 2个2万 3万.",
    "{sent} 有歧义。一个张数只能对应一种牌，如 2个2万 3万。",
)


def _counted(named: list[Tile], token: re.Match[str], pointer: str) -> list[Tile] | None:
    counts = "".join(filter(None, token.group("before", "after", "times"))).translate(_AS_DIGITS)
    if not counts:
        return None
    number = "".join(filter(str.isdigit, counts)) or "1"
    size, *second = [_MEASURES[mark] for mark in counts if mark in _MEASURES]
    if second or len(number) > 1 or not 1 <= int(number) * size <= COPIES:
        raise _BAD_COUNT.at(pointer, sent=quoted(token[0]))
    if len(named) > 1:
        raise _COUNT_OF_SEVERAL.at(pointer, sent=quoted(token[0]))
    return named * (int(number) * size)


# What people write in place of tiles, by how it starts. The first that fits is said.
_MISTAKES = {
    r"[\[\](){}<>「」『』《》〈〉]|[吃碰]|[明暗补加]?杠": malformed(
        "bad_tiles",
        "{sent} is not read here. A meld goes in `melds`, or in square brackets in `hand`, as in "
        "[123m] or [碰中]. Write other tiles without brackets.",
        "此处无法识别 {sent}。吃碰杠请写在 `melds` 中，或在 `hand` 中用方括号括起，"
        "如 [123m]、[碰中]；其他牌不要加括号。",
    ),
    r"[+胡和糊]|自摸": malformed(
        "bad_tiles",
        "{sent} is not read here. Only `hand` marks a winning tile, with a plus, as in 46p +5p. "
        "Write other tiles with nothing between them.",
        "此处无法识别 {sent}。只有 `hand` 可以用加号标出胡的那张牌，如 46p +5p；其他牌请连写。",
    ),
    rf"(?:{_DIGIT}{GAP}*+)*+[-~–—〜至到]": malformed(
        "bad_tiles",
        "{sent} may be a range. Write out every tile, as in 123456m, and separate with spaces.",
        "{sent} 可能表示一个范围。请写出每一张牌，如 123456m，并用空格分隔。",
    ),
    rf"(?:{_SUIT}|[wbtBTJ])[:\s]*+{_DIGIT}": malformed(
        "bad_tiles",
        "{sent} has its suit first. Put the suit after its numbers, as in 123m456p or 123万.",
        "{sent} 把花色写在了前面。花色请写在数字后面，如 123m456p 或 123万。",
    ),
    rf"(?:{_DIGIT}{GAP}*+)++[wbtWBT]": malformed(
        "bad_tiles",
        "{sent} has a suit in pinyin, where t may be 条 or 筒. Write m for 万, p for 饼 and s for "
        "条, as in 123m456s.",
        "{sent} 用了拼音首字母，而 t 既可能是条也可能是筒。万请写 m，饼写 p，条写 s，如 123m456s。",
    ),
    _COUNT: malformed(
        "bad_tiles",
        "{sent} has a count with no tile. Put one tile right after it, as in 3个4筒 or 一对西风.",
        "{sent} 只有张数，没有牌。请在张数后面紧跟一种牌，如 3个4筒、一对西风。",
    ),
    _DIGIT: malformed(
        "bad_tiles",
        "{sent} has numbers with no suit. Put m, p, s or z (or 万, 饼 or 条) after them.",
        "{sent} 中的数字没有花色。请在数字后写上万、饼、条（或 m、p、s、z）。",
    ),
    "": malformed(
        "bad_tiles",
        "{sent} is no tile. Write tiles like 123m456p789s11z, 123mEEC or 一二三万 东东.",
        "{sent} 不是牌。请写成 123m456p789s11z、123mEEC 或 一二三万 东东 这样。",
    ),
}


def _unreadable(rest: str, pointer: str) -> InputError:
    fault = next(fault for start, fault in _MISTAKES.items() if re.match(start, rest))
    return fault.at(pointer, sent=quoted(rest.split()[0]))

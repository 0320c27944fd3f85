"""The many ways to write one word, brought to one."""

from collections.abc import Iterable
from difflib import get_close_matches
from heapq import nsmallest

# The characters of tiles, melds, regions and fans.
_SIMPLIFIED = {
    **str.maketrans("萬餅條東發財紅風蘭雞個張兩貳參陸將雙", "万饼条东发财红风兰鸡个张两贰叁陆将双"),
    **str.maketrans("遼國標遊槓點搶戰對門無龍節連順補絕綠", "辽国标游杠点抢战对门无龙节连顺补绝绿"),
    **str.maketrans("歸斷邊釣寶飄夾單開撈帶於", "归断边钓宝飘夹单开捞带于"),
}
_INVISIBLE = "\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff"

# Not NFKC: that would also turn ①②③, which some write for 饼, into bare digits.
_PLAIN = {
    **{code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)},
    **_SIMPLIFIED,
    **dict.fromkeys(map(ord, _INVISIBLE)),
}


def plain(text: str) -> str:
    """Half-width, simplified, and without the invisible marks that pasting brings.

    >>> plain("１２３萬")
    '123万'
    """
    return text.translate(_PLAIN)


def folded(word: str) -> str:
    """A name as it is looked up."""
    return plain(word).strip().lower()


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that was most likely meant. A far-fetched one would mislead."""
    sent = folded(word[:40])
    # difflib is slow, so it sees only the few names with most nearly the same letters.
    likely = nsmallest(4, known, key=lambda name: len(set(sent).symmetric_difference(name)))
    return next(iter(get_close_matches(sent, likely, n=1, cutoff=0.65)), None)

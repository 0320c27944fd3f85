"""The many ways to write one word, brought to one."""

from collections.abc import Iterable

# The characters of tiles, melds, regions, fans, fields and a score sheet's headings.
_SIMPLIFIED = {
    **str.maketrans("萬餅條東發財紅風蘭雞個張兩貳參陸將雙", "万饼条东发财红风兰鸡个张两贰叁陆将双"),
    **str.maketrans("遼國標遊槓點搶戰對門無龍節連順補絕綠", "辽国标游杠点抢战对门无龙节连顺补绝绿"),
    **str.maketrans("歸斷邊釣寶飄夾單開撈帶於", "归断边钓宝飘夹单开捞带于"),
    **str.maketrans("廣長灣臺檯悅銃獨聽過羅漢環華蓮燈", "广长湾台台悦铳独听过罗汉环华莲灯"),
    **str.maketrans("組齊鉤鈎報響癩鳥馬買紮莊倆隻顆塊箇", "组齐钩钩报响癞鸟马买扎庄俩只颗块个"),
    **str.maketrans("喫闇弔闆鷄発髮叄滿彎", "吃暗吊板鸡发发叁满弯"),
    **str.maketrans("佔備嚦圓場後數時會槍湊瀋當礎種衝", "占备呖圆场后数时会枪凑沈当础种冲"),
    **str.maketrans("裏裡規計註說説貴賴贏車輸錢閉間陽", "里里规计注说说贵赖赢车输钱闭间阳"),
    **str.maketrans(
        "額類魚黃問幾從沒熱碼續聲責軟轉鋒雜須頭", "额类鱼黄问几从没热码续声责软转锋杂须头"
    ),
    # 幺 is written 么 in Hong Kong and Taiwan, and converters make that 麼.
    **str.maketrans("么麼麽", "幺幺幺"),
}
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufe0e\ufe0f\ufeff"

# Not NFKC: that would also turn ①②③, which some write for 饼, into bare digits.
_PLAIN = {
    **{code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)},
    **str.maketrans("【】〔〕〖〗﹝﹞｡､﹐﹑﹔﹕﹢➕", "[][][][]。、,、;:++"),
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
    # Imported here, because only a refusal needs them and every start would pay.
    from difflib import get_close_matches
    from heapq import nsmallest

    sent = folded(word[:40])
    # difflib is slow, so it sees only the few names with most nearly the same letters.
    likely = nsmallest(4, known, key=lambda name: len(set(sent).symmetric_difference(name)))
    return next(iter(get_close_matches(sent, likely, n=1, cutoff=0.65)), None)

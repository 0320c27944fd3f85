"""Fans of sequences."""

from ...fans import Matches, fan
from ...hand.tiles import SUITED, ranked
from .facts import NationalFacts

_FIVES = ranked(5)


@fan("一色双龙会", "Pure terminal sequences", 64, hides="清一色 平和 一般高 老少副 缺一门 无字")
def yi_se_shuang_long_hui(hand: NationalFacts) -> Matches:
    """123 twice, 789 twice and a pair of 5s, all in one suit.

    同一花色的两副一二三、两副七八九，五作将。
    """
    return len(hand.pure_sequences(2, step=6)) == 4 and hand.suits == 1 and hand.pair in _FIVES


@fan("三色双龙会", "Three-suited terminal sequences", 16, hides="平和 喜相逢 老少副 无字")
def san_se_shuang_long_hui(hand: NationalFacts) -> Matches:
    """123 and 789 in each of two suits, and a pair of 5s in the third.

    两种花色各有一二三和七八九，第三种花色的五作将。
    """
    both_ends_twice = len(hand.pure_sequences(2, step=6)) == 2 and len(hand.kinds) == 13
    return both_ends_twice and hand.suits == 3 and hand.pair in _FIVES


@fan("一色四同顺", "Quadruple sequence", 48, hides="一色三同顺 四归一 一般高", role="combines")
def yi_se_si_tong_shun(hand: NationalFacts) -> Matches:
    """The same sequence four times.

    同一花色四副相同的顺子。
    """
    return hand.pure_sequences(4, step=0)


@fan("一色三同顺", "Pure triple sequence", 24, hides="一般高", role="combines")
def yi_se_san_tong_shun(hand: NationalFacts) -> Matches:
    """The same sequence three times.

    同一花色三副相同的顺子。
    """
    return hand.pure_sequences(3, step=0)


@fan("一般高", "Pure double sequence", 1, role="combines")
def yi_ban_gao(hand: NationalFacts) -> Matches:
    """The same sequence twice.

    同一花色两副相同的顺子。
    """
    return hand.pure_sequences(2, step=0)


@fan(
    "一色四步高",
    "Four pure shifted sequences",
    32,
    hides="一色三步高 连六 老少副",
    role="combines",
)
def yi_se_si_bu_gao(hand: NationalFacts) -> Matches:
    """Four sequences of one suit, each one higher than the last, or each two.

    同一花色四副顺子，依次递增一位或依次递增两位。
    """
    return hand.pure_sequences(4, step=1) or hand.pure_sequences(4, step=2)


@fan("一色三步高", "Pure shifted sequences", 16, role="combines")
def yi_se_san_bu_gao(hand: NationalFacts) -> Matches:
    """Three sequences of one suit, each one higher than the last, or each two.

    同一花色三副顺子，依次递增一位或依次递增两位。
    """
    return sorted((*hand.pure_sequences(3, step=1), *hand.pure_sequences(3, step=2)))


@fan("清龙", "Pure straight", 16, hides="连六 老少副", role="combines")
def qing_long(hand: NationalFacts) -> Matches:
    """123, 456 and 789 of one suit.

    同一花色的一二三、四五六、七八九。
    """
    return hand.pure_sequences(3, step=3)


@fan("连六", "Short straight", 1, role="combines")
def lian_liu(hand: NationalFacts) -> Matches:
    """Two sequences of one suit that make six in a row.

    同一花色两副顺子，连成六张。
    """
    return hand.pure_sequences(2, step=3)


@fan("老少副", "Two terminal sequences", 1, role="combines")
def lao_shao_fu(hand: NationalFacts) -> Matches:
    """123 and 789 of one suit.

    同一花色的一二三和七八九。
    """
    return hand.pure_sequences(2, step=6)


@fan("花龙", "Mixed straight", 8, role="combines")
def hua_long(hand: NationalFacts) -> Matches:
    """123, 456 and 789, each in a suit of its own.

    一二三、四五六、七八九各占一种花色。
    """
    return hand.mixed_sequences(3, step=3)


@fan("三色三同顺", "Mixed triple sequence", 8, hides="喜相逢", role="combines")
def san_se_san_tong_shun(hand: NationalFacts) -> Matches:
    """The same numbers as a sequence in all three suits.

    三种花色各一副数字相同的顺子。
    """
    return hand.mixed_sequences(3, step=0)


@fan("三色三步高", "Mixed shifted sequences", 6, role="combines")
def san_se_san_bu_gao(hand: NationalFacts) -> Matches:
    """A sequence in each suit, each one higher than the last.

    三种花色各一副顺子，依次递增一位。
    """
    return hand.mixed_sequences(3, step=1)


@fan("喜相逢", "Mixed double sequence", 1, role="combines")
def xi_xiang_feng(hand: NationalFacts) -> Matches:
    """The same numbers as a sequence in two suits.

    两种花色各一副数字相同的顺子。
    """
    return hand.mixed_sequences(2, step=0)


@fan("平和", "All sequences", 2, hides="无字")
def ping_hu(hand: NationalFacts) -> Matches:
    """Four sequences and a pair that is no honour. A 组合龙 counts as three of them.

    四副顺子，序数牌作将；组合龙算三副顺子。
    """
    return not hand.triplets and hand.pair in SUITED

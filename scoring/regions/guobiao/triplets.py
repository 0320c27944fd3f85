"""Fans of triplets and gangs."""

from ...fans import Matches, each, fan
from ...hand.tiles import ranked
from .facts import NationalFacts, any_of

_EVENS = ranked(2, 4, 6, 8)


@fan("碰碰和", "All triplets", 6)
def peng_peng_hu(hand: NationalFacts) -> Matches:
    """Four triplets or gangs.

    四副刻子或杠。
    """
    return len(hand.triplets) == 4


@fan("全双刻", "All even triplets", 24, hides="碰碰和 断幺 无字")
def quan_shuang_ke(hand: NationalFacts) -> Matches:
    """Four triplets or gangs and a pair, all of 2s, 4s, 6s and 8s.

    四副刻子或杠和将牌都是二、四、六、八。
    """
    return len(hand.triplets) == 4 and hand.kinds <= _EVENS


@fan("一色四节高", "Four pure shifted triplets", 48, hides="一色三节高 碰碰和", role="combines")
def yi_se_si_jie_gao(hand: NationalFacts) -> Matches:
    """Four triplets or gangs of one suit, each one higher than the last.

    同一花色四副刻子或杠，依次递增一位。
    """
    return hand.pure_triplets(4, step=1)


@fan("一色三节高", "Pure shifted triplets", 24, role="combines")
def yi_se_san_jie_gao(hand: NationalFacts) -> Matches:
    """Three triplets or gangs of one suit, each one higher than the last.

    同一花色三副刻子或杠，依次递增一位。
    """
    return hand.pure_triplets(3, step=1)


@fan("三色三节高", "Mixed shifted triplets", 8, role="combines")
def san_se_san_jie_gao(hand: NationalFacts) -> Matches:
    """A triplet or gang in each suit, each one higher than the last.

    三种花色各一副刻子或杠，依次递增一位。
    """
    return hand.mixed_triplets(3, step=1)


@fan("三同刻", "Triple triplet", 16, hides="双同刻", role="combines")
def san_tong_ke(hand: NationalFacts) -> Matches:
    """Triplets or gangs of one number in all three suits.

    三种花色各一副数字相同的刻子或杠。
    """
    return hand.mixed_triplets(3, step=0)


@fan("双同刻", "Double triplet", 2, role="combines")
def shuang_tong_ke(hand: NationalFacts) -> Matches:
    """Triplets or gangs of one number in two suits.

    两种花色各一副数字相同的刻子或杠。
    """
    return hand.mixed_triplets(2, step=0)


@fan("四暗刻", "Four concealed triplets", 64, hides="三暗刻 碰碰和 不求人 门前清 双暗刻")
def si_an_ke(hand: NationalFacts) -> Matches:
    """Four concealed triplets or gangs.

    四副暗刻或暗杠。
    """
    return any_of(hand.concealed_triplets, 4)


@fan("三暗刻", "Three concealed triplets", 16, hides="双暗刻")
def san_an_ke(hand: NationalFacts) -> Matches:
    """Three concealed triplets or gangs.

    三副暗刻或暗杠。
    """
    return any_of(hand.concealed_triplets, 3)


@fan("双暗刻", "Two concealed triplets", 2)
def shuang_an_ke(hand: NationalFacts) -> Matches:
    """Two concealed triplets or gangs. One that a discard completes is not concealed.

    两副暗刻或暗杠；点和凑成的刻子不算暗刻。
    """
    return any_of(hand.concealed_triplets, 2)


@fan("四杠", "Four gangs", 88, hides="三杠 碰碰和 双暗杠 明暗杠 双明杠 暗杠 明杠 单钓将")
def si_gang(hand: NationalFacts) -> Matches:
    """Four gangs.

    四个杠。
    """
    return any_of(hand.gangs, 4)


@fan("三杠", "Three gangs", 32, hides="双暗杠 明暗杠 双明杠 暗杠 明杠")
def san_gang(hand: NationalFacts) -> Matches:
    """Three gangs.

    三个杠。
    """
    return any_of(hand.gangs, 3)


@fan("双暗杠", "Two concealed gangs", 6, hides="双暗刻 暗杠")
def shuang_an_gang(hand: NationalFacts) -> Matches:
    """Two concealed gangs.

    两个暗杠。
    """
    return any_of(hand.concealed_gangs, 2)


@fan("明暗杠", "Open and concealed gangs", 5, hides="暗杠 明杠")
def ming_an_gang(hand: NationalFacts) -> Matches:
    """An open gang and a concealed one.

    一个明杠和一个暗杠。
    """
    return [(min(a, b), max(a, b)) for a in hand.open_gangs for b in hand.concealed_gangs]


@fan("双明杠", "Two open gangs", 4, hides="明杠")
def shuang_ming_gang(hand: NationalFacts) -> Matches:
    """Two open gangs.

    两个明杠。
    """
    return any_of(hand.open_gangs, 2)


@fan("暗杠", "Concealed gang", 2)
def an_gang(hand: NationalFacts) -> Matches:
    """A concealed gang.

    一个暗杠。
    """
    return each(hand.concealed_gangs)


@fan("明杠", "Open gang", 1)
def ming_gang(hand: NationalFacts) -> Matches:
    """An open gang, on a discard or added to a peng.

    一个明杠，含补杠。
    """
    return each(hand.open_gangs)

"""泉州's fans."""

from ...facts import Facts
from ...fans import Matches, each, fan
from ...hand.groups import Group
from ...hand.tiles import FIRST_HONOR, HONORS, WINDS, suit_of
from .. import _minnan
from .._minnan import JIN

# Patterns, which add to each other


@fan("天胡", "Heavenly hand", 16, hides="平胡")
def tian_hu(hand: Facts) -> Matches:
    """The dealer's first-turn self-draw.

    庄家起手自摸。
    """
    return hand.win.dealt


@fan("地胡", "Earthly hand", 16, hides="平胡")
def di_hu(hand: Facts) -> Matches:
    """A first-turn win on a discard.

    闲家第一巡胡别家打出的牌。
    """
    return hand.win.first_turn and not hand.self_drawn


@fan("十三幺", "Thirteen orphans", 16, hides="平胡")
def shi_san_yao(hand: Facts) -> Matches:
    """One of each 1, 9 and honour, and a second of any of them.

    每种一、九和字牌各一张，其中一种成对。
    """
    return hand.form == "thirteen_orphans"


@fan("大四喜", "Big four winds", 16, hides="平胡")
def da_si_xi(hand: Facts) -> Matches:
    """Triplets or gangs of all four winds.

    东南西北四副刻子或杠。
    """
    return hand.all_triplets_of(WINDS)


@fan("小四喜", "Little four winds", 8, hides="平胡")
def xiao_si_xi(hand: Facts) -> Matches:
    """Triplets or gangs of three winds, and a pair of the fourth.

    三副风刻或风杠，第四种风作将。
    """
    return hand.triplets_and_pair_of(WINDS)


@fan("清一色", "Full flush", 8, hides="平胡")
def qing_yi_se(hand: Facts) -> Matches:
    """One suit, and no honours.

    只有一种花色，没有字牌。
    """
    return hand.suits == 1 and hand.kinds.isdisjoint(HONORS)


@fan("七对", "Seven pairs", 4, hides="平胡")
def qi_dui(hand: Facts) -> Matches:
    """Seven pairs. Four alike are two pairs.

    七个对子，四张相同算两对。
    """
    return hand.form == "seven_pairs"


@fan("平胡", "Basic win", 1)
def ping_hu(hand: Facts) -> Matches:
    """A win in which no other pattern counts.

    没有其他牌型的胡牌。
    """
    return True


# Extras, which always add


@fan("自摸", "Self-draw", 1)
def zi_mo(hand: Facts) -> Matches:
    """The winning tile is drawn, or robbed from a gang.

    自己摸到胡的牌，抢杠也算。
    """
    return hand.win.type != "discard"


@fan("门清", "Concealed hand", 1)
def men_qing(hand: Facts) -> Matches:
    """No chi, peng or open gang, however the hand wins.

    没有吃、碰、明杠，点炮胡也算。
    """
    return hand.concealed


@fan("杠上开花", "Win on a replacement", 2)
def gang_shang_kai_hua(hand: Facts) -> Matches:
    """The tile drawn after a gang wins.

    杠后补到的牌自摸。
    """
    return hand.self_drawn and hand.win.after_gang


@fan("无金", "No wild tile", 0)
def wu_jin(hand: Facts) -> Matches:
    """金 is in play, and none is held.

    本局有金，而手里没有金。
    """
    return JIN.id in hand.table.context and not _minnan.jin_held(hand)


@fan("明杠", "Open gang", 0)
def ming_gang(hand: Facts) -> Matches:
    """Each open gang, added gangs too.

    每个明杠，含补杠。
    """
    return each(hand.open_gangs)


@fan("暗杠", "Concealed gang", 0)
def an_gang(hand: Facts) -> Matches:
    """Each concealed gang.

    每个暗杠。
    """
    return each(hand.concealed_gangs)


FANS = (
    *(tian_hu, di_hu, shi_san_yao, da_si_xi, xiao_si_xi, qing_yi_se, qi_dui, ping_hu),
    *(zi_mo, men_qing, gang_shang_kai_hua),
    *(_minnan.hua_pai, _minnan.si_ji, _minnan.si_jun_zi, _minnan.jin, wu_jin),
    *(ming_gang, an_gang),
)


def outline(group: Group) -> int:
    """The fans above see a group's suit, and which wind it is a triplet or a pair of."""
    tile = group.tiles[0]
    bits = 1 << suit_of(tile)
    if tile in WINDS:
        bits |= 1 << (tile - FIRST_HONOR + (8 if group.type == "pair" else 4))
    return bits

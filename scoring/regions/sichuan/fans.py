"""四川's fans."""

from ...facts import Facts
from ...fans import Matches, each, fan
from .settings import SELF_DRAW_BONUS


@fan("清一色", "Full flush", 2)
def qing_yi_se(hand: Facts) -> Matches:
    """One suit.

    只有一种花色。
    """
    return hand.suits == 1


@fan("七对", "Seven pairs", 2)
def qi_dui(hand: Facts) -> Matches:
    """Seven pairs. Four alike are two pairs, and a 根.

    七个对子。四张相同算两对，另计根。
    """
    return hand.form == "seven_pairs"


@fan("大对子", "All triplets", 1)
def da_dui_zi(hand: Facts) -> Matches:
    """Four triplets or gangs.

    四副刻子或杠。
    """
    return len(hand.triplets) == 4


@fan("金钩钓", "Golden hook", 1)
def jin_gou_diao(hand: Facts) -> Matches:
    """Four melds, and a wait on the one tile left. It adds to 大对子.

    四副碰或杠，手里只剩一张单吊；大对子另计。
    """
    return len(hand.melds) == 4


@fan("杠", "Gang", 1)
def gang(hand: Facts) -> Matches:
    """Each gang.

    每个杠。
    """
    return each(hand.open_gangs + hand.concealed_gangs)


@fan("根", "Root", 1, role="points")
def gen(hand: Facts) -> Matches:
    """Each four alike that is no gang.

    每有四张相同而没有杠。
    """
    return hand.four_alike()


@fan("杠上花", "Win on a replacement", 1)
def gang_shang_hua(hand: Facts) -> Matches:
    """The tile drawn after a gang wins.

    杠后补到的牌自摸。
    """
    return hand.win.after_gang and hand.self_drawn


@fan("杠上炮", "Discard after a gang", 1)
def gang_shang_pao(hand: Facts) -> Matches:
    """A win on the tile that another player's gang led to.

    胡别家杠后交出的牌。
    """
    return hand.win.after_gang and not hand.self_drawn


@fan("抢杠", "Robbing a gang", 1)
def qiang_gang(hand: Facts) -> Matches:
    """A win on the tile that another player adds to a peng.

    胡别家补杠的那张牌。
    """
    return hand.win.type == "rob_gang"


@fan("海底", "Last tile", 1)
def hai_di(hand: Facts) -> Matches:
    """The wall's last tile, or the discard after it.

    胡牌墙的最后一张，或摸它之后打出的牌。
    """
    return hand.win.last_tile


@fan("自摸", "Self-draw", 1)
def zi_mo(hand: Facts) -> Matches:
    """A self-draw, only where `self_draw_bonus` is `fan`.

    自摸，仅在 `self_draw_bonus` 为 `fan` 时计。
    """
    return hand.self_drawn and hand.rules[SELF_DRAW_BONUS] == "fan"


FANS = (
    *(qing_yi_se, qi_dui, da_dui_zi, jin_gou_diao, gang, gen),
    *(gang_shang_hua, gang_shang_pao, qiang_gang, hai_di, zi_mo),
)

"""Fans of how a hand was won, and on what wait."""

from ...fans import Matches, fan
from ...hand.tiles import COPIES
from .facts import NationalFacts


@fan("妙手回春", "Last tile draw", 8, hides="自摸")
def miao_shou_hui_chun(hand: NationalFacts) -> Matches:
    """A self-draw of the wall's last tile.

    自摸牌墙的最后一张。
    """
    return hand.win.last_tile and hand.self_drawn


@fan("海底捞月", "Last tile claim", 8)
def hai_di_lao_yue(hand: NationalFacts) -> Matches:
    """A win on the deal's last discard.

    和本局打出的最后一张。
    """
    return hand.win.last_tile and not hand.self_drawn


@fan("杠上开花", "Out with a replacement tile", 8, hides="自摸")
def gang_shang_kai_hua(hand: NationalFacts) -> Matches:
    """The tile drawn after a gang wins.

    杠后补到的牌自摸。
    """
    return hand.win.after_gang and hand.self_drawn


@fan("抢杠和", "Robbing the gang", 8, hides="和绝张")
def qiang_gang_hu(hand: NationalFacts) -> Matches:
    """A win on the tile that another player adds to a peng.

    和别家补杠的那张牌。
    """
    return hand.win.type == "rob_gang"


@fan("和绝张", "Last copy", 4)
def hu_jue_zhang(hand: NationalFacts) -> Matches:
    """The other three copies of the winning tile are in view.

    所和的牌另外三张都已亮明。
    """
    return hand.win.last_copy or hand.player.melded.count(hand.win.tile) == COPIES - 1


@fan("全求人", "Melded hand", 6, hides="单钓将")
def quan_qiu_ren(hand: NationalFacts) -> Matches:
    """Four open melds, and the pair completed by another player's tile.

    四副都是吃、碰或明杠，单钓别家的牌。
    """
    return len(hand.melds) == 4 and not hand.concealed_gangs and not hand.self_drawn


@fan("不求人", "Fully concealed hand", 4, hides="门前清 自摸")
def bu_qiu_ren(hand: NationalFacts) -> Matches:
    """No chi, peng or open gang, and a self-draw.

    没有吃、碰、明杠，自摸。
    """
    return hand.concealed and hand.self_drawn


@fan("门前清", "Concealed hand", 2)
def men_qian_qing(hand: NationalFacts) -> Matches:
    """No chi, peng or open gang.

    没有吃、碰、明杠。
    """
    return hand.concealed


@fan("自摸", "Self-drawn", 1)
def zi_mo(hand: NationalFacts) -> Matches:
    """The winning tile is drawn.

    自己摸到所和的牌。
    """
    return hand.self_drawn


@fan("边张", "Edge wait", 1, role="points")
def bian_zhang(hand: NationalFacts) -> Matches:
    """A sole wait for 3 on 12, or 7 on 89.

    只听一二的三，或八九的七。
    """
    return hand.wait == "edge" and hand.winning_group_if(hand.waits_on_one_tile())


@fan("坎张", "Closed wait", 1, role="points")
def kan_zhang(hand: NationalFacts) -> Matches:
    """A sole wait for the middle of a sequence.

    只听顺子中间的一张。
    """
    return hand.wait == "closed" and hand.winning_group_if(hand.waits_on_one_tile())


@fan("单钓将", "Single wait", 1, role="points")
def dan_diao_jiang(hand: NationalFacts) -> Matches:
    """A sole wait for the pair.

    只听一张作将。
    """
    return hand.wait == "single" and hand.winning_group_if(hand.waits_on_one_tile())


@fan("无番和", "Chicken hand", 8, role="fallback")
def wu_fan_hu(hand: NationalFacts) -> Matches:
    """No other fan counts, flowers aside.

    除花牌外数不出任何番。
    """
    return True

"""Fans of the hands that are not plain sets and a pair."""

from ...fans import Matches, each, fan
from ...hand.tiles import HONORS, SUITED, TERMINALS, rank_of
from .facts import NationalFacts

_NINE_GATES = [1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9]


@fan("九莲宝灯", "Nine gates", 88, hides="清一色 不求人 门前清 幺九刻 缺一门 无字", role="reaches")
def jiu_lian_bao_deng(hand: NationalFacts) -> Matches:
    """A concealed 1112345678999 of one suit, which wins on any tile of it. It hides one 幺九刻.

    门清一一一二三四五六七八九九九，和同花色任意一张；少计一个幺九刻。
    """
    if hand.suits != 1 or not hand.kinds <= SUITED:
        return False
    waited_with = [rank_of(tile) for tile in hand.player.concealed or ()]
    return waited_with == _NINE_GATES and each(hand.triplets_of(TERMINALS)[:1])


@fan("连七对", "Seven shifted pairs", 88, hides="七对 清一色 不求人 门前清 缺一门 无字 单钓将")
def lian_qi_dui(hand: NationalFacts) -> Matches:
    """Seven pairs of one suit, each one higher than the last.

    同一花色数字相连的七个对子。
    """
    if hand.form != "seven_pairs" or hand.suits != 1 or not hand.kinds <= SUITED:
        return False
    return len(hand.kinds) == 7 and max(hand.kinds) - min(hand.kinds) == 6


@fan("七对", "Seven pairs", 24, hides="不求人 门前清 单钓将")
def qi_dui(hand: NationalFacts) -> Matches:
    """Seven pairs. Four alike are two pairs.

    七个对子，四张相同算两对。
    """
    return hand.form == "seven_pairs"


@fan("十三幺", "Thirteen orphans", 88, hides="混幺九 五门齐 全带幺 不求人 门前清")
def shi_san_yao(hand: NationalFacts) -> Matches:
    """One of each 1, 9 and honour, and a second of any of them.

    每种一、九和字牌各一张，其中一种成对。
    """
    return hand.form == "thirteen_orphans"


@fan("七星不靠", "Greater honours and knitted tiles", 24, hides="全不靠 五门齐 不求人 门前清")
def qi_xing_bu_kao(hand: NationalFacts) -> Matches:
    """All seven honours, and seven singles from 147, 258 and 369, each in its own suit.

    七种字牌各一张，加上各占一种花色的一四七、二五八、三六九中的七张。
    """
    return hand.form == "honors_and_knitted" and hand.kinds >= HONORS


@fan("全不靠", "Lesser honours and knitted tiles", 12, hides="五门齐 不求人 门前清")
def quan_bu_kao(hand: NationalFacts) -> Matches:
    """Fourteen singles from the honours and from 147, 258 and 369, each in its own suit.

    字牌和各占一种花色的一四七、二五八、三六九中的十四张单牌。
    """
    return hand.form == "honors_and_knitted"


@fan("组合龙", "Knitted straight", 12)
def zu_he_long(hand: NationalFacts) -> Matches:
    """All of 147, 258 and 369, each in a suit of its own.

    一四七、二五八、三六九各占一种花色，九张俱全。
    """
    if hand.form not in ("knitted_straight", "honors_and_knitted"):
        return False
    knitted = {i: group for i, group in enumerate(hand.groups) if group.type == "knitted"}
    return all(len(group.tiles) == 3 for group in knitted.values()) and [tuple(knitted)]

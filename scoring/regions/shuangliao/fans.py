"""双辽's fans, and how they add up."""

from operator import attrgetter

from ...counting import Match, Tally, count_once
from ...facts import Facts
from ...fans import Matches, fan
from ...hand.notation import tile_set
from ...hand.tiles import HONORS
from .readings import won_on_bao
from .settings import BAO_FACTORS, BAO_SCOPE, BAO_SETTER, HALF_FLUSH, PIAO

(_FIVE_WAN,) = tile_set("5m")


# Waits: only the highest counts


@fan("手把一", "One tile in hand", 4)
def shou_ba_yi(hand: Facts) -> Matches:
    """Four melds, none a concealed gang, and a wait on the one tile left.

    四副吃、碰或明杠，手里只剩一张单吊。
    """
    return hand.winning_group_if(len(hand.melds) == 4 and not hand.concealed_gangs)


@fan("夹五魁", "Closed five of 万", 4)
def jia_wu_kui(hand: Facts) -> Matches:
    """5万 between 4万 and 6万.

    四六万夹五万。
    """
    closed = hand.winning_group_if(hand.wait == "closed")
    return [(index,) for (index,) in closed if hand.groups[index].tiles[1] == _FIVE_WAN]


@fan("边胡", "Edge wait", 4)
def bian_hu(hand: Facts) -> Matches:
    """3 on 12, or 7 on 89.

    一二胡三，或八九胡七。
    """
    return hand.winning_group_if(hand.wait == "edge")


@fan("夹胡", "Closed wait", 2)
def jia_hu(hand: Facts) -> Matches:
    """The middle of a sequence.

    胡顺子中间的一张。
    """
    return hand.winning_group_if(hand.wait == "closed")


@fan("单吊", "Single wait", 2)
def dan_diao(hand: Facts) -> Matches:
    """The winning tile makes the pair.

    胡的牌作将。
    """
    return hand.winning_group_if(hand.wait == "single")


# Extras


@fan("飘胡", "Win with 飘", 1)
def piao_hu(hand: Facts) -> Matches:
    """The winner chose 飘.

    胡牌者选了飘。
    """
    return hand.player.seat in (PIAO.sent(hand.table.context) or ())


@fan("清一色", "Full flush", 3)
def qing_yi_se(hand: Facts) -> Matches:
    """One suit, and no honours unless `half_flush` lets them in.

    只有一种花色；除非 `half_flush` 另有规定，不能有字牌。
    """
    return hand.suits == 1 and (hand.kinds.isdisjoint(HONORS) or hand.rules[HALF_FLUSH] == "flush")


@fan("杠开", "Win on a replacement", 1)
def gang_kai(hand: Facts) -> Matches:
    """The tile drawn after a gang wins.

    杠后补到的牌自摸。
    """
    return hand.self_drawn and hand.win.after_gang


@fan("天胡", "Heavenly hand", 1)
def tian_hu(hand: Facts) -> Matches:
    """The dealer's first-turn self-draw.

    庄家起手自摸。
    """
    return hand.win.dealt


@fan("地胡", "Earthly hand", 1)
def di_hu(hand: Facts) -> Matches:
    """Another player's first-turn self-draw.

    闲家摸第一张牌就自摸。
    """
    return hand.win.first_turn and hand.self_drawn and not hand.win.dealt


# 大宝: only the best paying counts, and its line is the increase


@fan("对宝", "Setter's treasure", 0, role="derived")
def dui_bao(hand: Facts) -> Matches:
    """The seat that rolled for the 宝 draws it, as itself or standing in.

    定宝者自己摸到宝，无论正好是所听的牌还是代替它。
    """
    is_setter = hand.player.seat == BAO_SETTER.sent(hand.table.context)
    return hand.winning_group_if(won_on_bao(hand.claim) and hand.self_drawn and is_setter)


@fan("通宝", "Matching treasure", 0, role="derived")
def tong_bao(hand: Facts) -> Matches:
    """The 宝 completes the hand as itself, drawn or discarded.

    宝正好是所胡的牌，自摸、点炮都算。
    """
    return hand.winning_group_if(won_on_bao(hand.claim) and hand.reading.wild is None)


@fan("摸宝", "Drawn treasure", 0, role="derived")
def mo_bao(hand: Facts) -> Matches:
    """The 宝 is drawn, and stands for another tile that the hand waits on.

    摸到宝，代替所听的另一张牌。
    """
    return hand.winning_group_if(hand.reading.wild is not None)


_WAITS = (shou_ba_yi, jia_wu_kui, bian_hu, jia_hu, dan_diao)
_EXTRAS = (piao_hu, qing_yi_se, gang_kai, tian_hu, di_hu)
_BAOS = (dui_bao, tong_bao, mo_bao)
FANS = _WAITS + _EXTRAS + _BAOS


def tally(hand: Facts) -> Tally:
    shown = count_once(hand).kept
    waits = _highest([match for match in shown if match.fan in _WAITS])
    extras = [match for match in shown if match.fan in _EXTRAS]
    total = waits.total + sum([match.value for match in extras])
    if not won_on_bao(hand.claim):
        return Tally(waits.kept + extras, waits.hidden, total)
    multiplied = total if hand.rules[BAO_SCOPE] == "total" else waits.total
    increases = [
        Match(bao, multiplied * (hand.rules[BAO_FACTORS][bao.id] - 1), (hand.reading.winning or 0,))
        for bao in _BAOS
        if bao.test(hand)
    ]
    baos = _highest([match for match in increases if match.value > 0])
    preference = len(_BAOS) - _BAOS.index(baos.kept[0].fan) if baos.kept else 0
    kept = waits.kept + extras + baos.kept
    return Tally(kept, waits.hidden + baos.hidden, total + baos.total, preference)


def _highest(matches: list[Match]) -> Tally:
    """Keep the match that is worth most; of equals, the first."""
    if not matches:
        return Tally([], [], 0)
    best = max(matches, key=attrgetter("value"))
    hidden = [(match.fan, best.fan) for match in matches if match is not best]
    return Tally([best], hidden, best.value)

"""Fans of which tiles a hand is made of."""

from ...fans import Matches, fan
from ...hand.notation import tile_set
from ...hand.tiles import DRAGONS, HONORS, ORPHANS, SUITED, TERMINALS, WINDS, ranked
from ...kinds import TileSet
from ...settings import Setting
from ...text import Text
from .facts import NationalFacts

REVERSIBLE_TILES = Setting(
    "tui_bu_dao_tiles",
    TileSet(),
    Text("推不倒 tiles", "推不倒的牌"),
    Text("The tiles that a 推不倒 may be made of.", "可以组成推不倒的牌。"),
    default=tile_set("1234589p245689s5z"),
)

_GREENS = tile_set("23468s6z")
_FIVES = ranked(5)
_LOWER, _MIDDLE, _UPPER = ranked(1, 2, 3), ranked(4, 5, 6), ranked(7, 8, 9)
_BELOW_FIVE, _ABOVE_FIVE = ranked(1, 2, 3, 4), ranked(6, 7, 8, 9)


@fan("绿一色", "All green", 88, hides="混一色 缺一门")
def lv_yi_se(hand: NationalFacts) -> Matches:
    """Only 2, 3, 4, 6 and 8 of 条, and 发.

    只有二、三、四、六、八条和发财。
    """
    return hand.kinds <= _GREENS


@fan("清一色", "Full flush", 24, hides="缺一门 无字")
def qing_yi_se(hand: NationalFacts) -> Matches:
    """One suit, and no honours.

    只有一种花色，没有字牌。
    """
    return hand.suits == 1 and hand.kinds <= SUITED


@fan("混一色", "Half flush", 6, hides="缺一门")
def hun_yi_se(hand: NationalFacts) -> Matches:
    """One suit, and honours.

    一种花色加字牌。
    """
    return hand.suits == 1 and not hand.kinds <= SUITED


@fan("缺一门", "One voided suit", 1)
def que_yi_men(hand: NationalFacts) -> Matches:
    """One of the three suits is missing.

    万、饼、条缺一种。
    """
    return hand.suits < 3


@fan("五门齐", "All types", 6)
def wu_men_qi(hand: NationalFacts) -> Matches:
    """All three suits, a wind and a dragon.

    万、饼、条、风、箭俱全。
    """
    kinds = hand.kinds
    return hand.suits == 3 and not kinds.isdisjoint(WINDS) and not kinds.isdisjoint(DRAGONS)


@fan("无字", "No honours", 1)
def wu_zi(hand: NationalFacts) -> Matches:
    """No winds or dragons.

    没有字牌。
    """
    return hand.kinds <= SUITED


@fan("字一色", "All honours", 64, hides="混幺九 碰碰和 全带幺 幺九刻 缺一门")
def zi_yi_se(hand: NationalFacts) -> Matches:
    """Only honours.

    只有字牌。
    """
    return hand.kinds <= HONORS


@fan("清幺九", "All terminals", 64, hides="混幺九 碰碰和 全带幺 双同刻 幺九刻 无字")
def qing_yao_jiu(hand: NationalFacts) -> Matches:
    """Only 1s and 9s.

    只有一和九。
    """
    return hand.kinds <= TERMINALS


@fan("混幺九", "All terminals and honours", 32, hides="碰碰和 全带幺 幺九刻")
def hun_yao_jiu(hand: NationalFacts) -> Matches:
    """Only 1s, 9s and honours.

    只有一、九和字牌。
    """
    return hand.kinds <= ORPHANS


@fan("全带幺", "Outside hand", 4)
def quan_dai_yao(hand: NationalFacts) -> Matches:
    """Every set and pair has a 1, a 9 or an honour.

    每副牌和将牌都带一、九或字牌。
    """
    return hand.every_group_has(ORPHANS) and hand.form != "honors_and_knitted"


@fan("断幺", "All simples", 2, hides="无字")
def duan_yao(hand: NationalFacts) -> Matches:
    """No 1s, 9s or honours.

    没有一、九和字牌。
    """
    return hand.kinds.isdisjoint(ORPHANS)


@fan("全带五", "All fives", 16, hides="断幺 无字")
def quan_dai_wu(hand: NationalFacts) -> Matches:
    """Every set and the pair has a 5.

    每副牌和将牌都带五。
    """
    return hand.every_group_has(_FIVES)


@fan("全大", "Upper tiles", 24, hides="大于五 无字")
def quan_da(hand: NationalFacts) -> Matches:
    """Only 7s, 8s and 9s.

    只有七、八、九。
    """
    return hand.kinds <= _UPPER


@fan("全中", "Middle tiles", 24, hides="断幺 无字")
def quan_zhong(hand: NationalFacts) -> Matches:
    """Only 4s, 5s and 6s.

    只有四、五、六。
    """
    return hand.kinds <= _MIDDLE


@fan("全小", "Lower tiles", 24, hides="小于五 无字")
def quan_xiao(hand: NationalFacts) -> Matches:
    """Only 1s, 2s and 3s.

    只有一、二、三。
    """
    return hand.kinds <= _LOWER


@fan("大于五", "Upper four", 12, hides="无字")
def da_yu_wu(hand: NationalFacts) -> Matches:
    """Only 6s to 9s.

    只有六到九。
    """
    return hand.kinds <= _ABOVE_FIVE


@fan("小于五", "Lower four", 12, hides="无字")
def xiao_yu_wu(hand: NationalFacts) -> Matches:
    """Only 1s to 4s.

    只有一到四。
    """
    return hand.kinds <= _BELOW_FIVE


@fan("推不倒", "Reversible tiles", 8, hides="缺一门")
def tui_bu_dao(hand: NationalFacts) -> Matches:
    """Only tiles that look the same upside down, as `tui_bu_dao_tiles` lists them.

    只有图案不分上下的牌，以 `tui_bu_dao_tiles` 为准。
    """
    return hand.kinds <= hand.rules[REVERSIBLE_TILES]


@fan("四归一", "Tile hog", 2, role="points")
def si_gui_yi(hand: NationalFacts) -> Matches:
    """Each four alike that is no gang.

    每有四张相同而没有杠。
    """
    return hand.four_alike()


@fan("花牌", "Flower", 1, role="bonus")
def hua_pai(hand: NationalFacts) -> Matches:
    """Each flower. Flowers do not count towards the minimum.

    每张花牌，不计入起和番数。
    """
    return len(hand.flowers)

"""Fans of winds and dragons."""

from ...fans import Matches, each, fan
from ...fields import ROUND_WIND
from ...hand.tiles import DRAGONS, WINDS
from .facts import NationalFacts, any_of


@fan("大四喜", "Big four winds", 88, hides="三风刻 碰碰和 圈风刻 门风刻 幺九刻")
def da_si_xi(hand: NationalFacts) -> Matches:
    """Triplets or gangs of all four winds.

    东南西北四副刻子或杠。
    """
    return hand.all_triplets_of(WINDS)


@fan("小四喜", "Little four winds", 64, hides="三风刻 幺九刻")
def xiao_si_xi(hand: NationalFacts) -> Matches:
    """Triplets or gangs of three winds, and a pair of the fourth.

    三副风刻或风杠，第四种风作将。
    """
    return hand.triplets_and_pair_of(WINDS)


@fan("三风刻", "Big three winds", 12, hides="幺九刻")
def san_feng_ke(hand: NationalFacts) -> Matches:
    """Triplets or gangs of three winds.

    三副风刻或风杠。
    """
    return any_of(hand.wind_triplets, 3)


@fan("圈风刻", "Prevalent wind", 2, hides="幺九刻")
def quan_feng_ke(hand: NationalFacts) -> Matches:
    """A triplet or gang of the round's wind.

    圈风的刻子或杠。
    """
    return hand.wind_triplet(hand.table.context.get(ROUND_WIND.id, ROUND_WIND.default))


@fan("门风刻", "Seat wind", 2, hides="幺九刻")
def men_feng_ke(hand: NationalFacts) -> Matches:
    """A triplet or gang of the winner's own wind.

    本门风的刻子或杠。
    """
    return hand.wind_triplet(hand.player.seat)


@fan("大三元", "Big three dragons", 88, hides="双箭刻 箭刻 幺九刻")
def da_san_yuan(hand: NationalFacts) -> Matches:
    """Triplets or gangs of all three dragons.

    中发白三副刻子或杠。
    """
    return hand.all_triplets_of(DRAGONS)


@fan("小三元", "Little three dragons", 64, hides="双箭刻 箭刻 幺九刻")
def xiao_san_yuan(hand: NationalFacts) -> Matches:
    """Triplets or gangs of two dragons, and a pair of the third.

    两副箭刻或箭杠，第三种箭牌作将。
    """
    return hand.triplets_and_pair_of(DRAGONS)


@fan("双箭刻", "Two dragon triplets", 6, hides="箭刻 幺九刻")
def shuang_jian_ke(hand: NationalFacts) -> Matches:
    """Triplets or gangs of two dragons.

    两副箭刻或箭杠。
    """
    return any_of(hand.dragon_triplets, 2)


@fan("箭刻", "Dragon triplet", 2, hides="幺九刻")
def jian_ke(hand: NationalFacts) -> Matches:
    """A triplet or gang of a dragon.

    中、发或白的刻子或杠。
    """
    return each(hand.dragon_triplets)


@fan("幺九刻", "Triplet of terminals or honours", 1)
def yao_jiu_ke(hand: NationalFacts) -> Matches:
    """Each triplet or gang of 1s, 9s or honours.

    每副一、九或字牌的刻子或杠。
    """
    return each(hand.orphan_triplets)

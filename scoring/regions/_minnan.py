"""What both 泉州 games share: the wild tile 金, and flowers."""

from ..deal import Deal
from ..errors import impossible
from ..facts import Facts, Holding
from ..fans import Matches, condition, fan
from ..hand.tiles import PLANTS, SEASONS, tile_text
from ..kinds import OneTile
from ..settings import Setting
from ..text import Text

JIN = Setting(
    "jin",
    OneTile(),
    Text("Wild tile (金)", "金"),
    Text(
        "The wild tile 金. Each copy stands for any tile, a fifth copy included.",
        "本局的金（百搭），每一张都可以代替任何牌，包括第五张。",
    ),
)

JIN_MELDED = impossible(
    "jin_in_meld",
    "{tile} is 金, which is never melded, nor robbed from a gang. Check the tiles, and jin.",
    "{tile}是金，不能吃、碰、杠，也就不会被抢杠。请检查牌和所设的金。",
)


def check_jin_not_melded(deal: Deal) -> None:
    wild = JIN.sent(deal.table.context)
    if wild is None:
        return
    for hand in deal.hands.values():
        for meld in hand.melds:
            if wild in meld.group.tiles:
                raise JIN_MELDED.at(meld.pointer, tile=tile_text(wild))
    for win in deal.wins:
        if win.type == "rob_gang" and win.tile == wild:
            raise JIN_MELDED.at(win.tile_pointer, tile=tile_text(wild))


def jin_held(hand: Holding) -> int:
    return sum([len(group.wild_at) for group in hand.groups])


@condition("jin_discarded")
def jin_not_discarded(hand: Facts) -> bool:
    """The winning tile is a discarded 金, which wins nothing. 金 must be drawn.

    打出的金不能胡，金只能自摸。
    """
    return hand.self_drawn or hand.win.tile != hand.reading.wild


@fan("金", "Wild tile", 1)
def jin(hand: Holding) -> Matches:
    """Each 金 held.

    手里每有一张金。
    """
    return hand.reading.wild is not None and jin_held(hand)


@fan("花牌", "Flower", 1)
def hua_pai(hand: Holding) -> Matches:
    """Each flower.

    每张花牌。
    """
    return len(hand.flowers)


@fan("四季", "Four seasons", 2)
def si_ji(hand: Holding) -> Matches:
    """All of 春夏秋冬, on top of the flowers.

    集齐春夏秋冬，花牌另计。
    """
    return len(hand.flowers) >= len(SEASONS) and SEASONS.issubset(hand.flowers)


@fan("四君子", "Four gentlemen", 2)
def si_jun_zi(hand: Holding) -> Matches:
    """All of 梅兰竹菊, on top of the flowers.

    集齐梅兰竹菊，花牌另计。
    """
    return len(hand.flowers) >= len(PLANTS) and PLANTS.issubset(hand.flowers)

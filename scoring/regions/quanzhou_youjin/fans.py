"""游金's fans. They count in a loser's hand too, so they ask nothing about the win."""

from dataclasses import replace

from ...facts import Holding
from ...fans import Matches, fan
from ...hand.groups import Group
from ...hand.tiles import HONORS, SUITED, Tile
from .. import _minnan


def _sets(hand: Holding, group_type: str, concealed: bool, kinds: frozenset[Tile]) -> Matches:
    return [
        (index,)
        for index in hand.triplets
        if (group := hand.groups[index]).type == group_type
        and group.concealed == concealed
        and group.tiles[0] in kinds
        and not group.wild_at
    ]


@fan("明刻", "Open triplet", 0)
def ming_ke(hand: Holding) -> Matches:
    """Each peng of a suit, or triplet that another player's tile completed.

    每副序数牌的碰，或胡别家的牌凑成的刻子。
    """
    return _sets(hand, "triplet", False, SUITED)


@fan("字牌明刻", "Open honour triplet", 1)
def zi_pai_ming_ke(hand: Holding) -> Matches:
    """Each peng of honours, or triplet that another player's tile completed.

    每副字牌的碰，或胡别家的牌凑成的刻子。
    """
    return _sets(hand, "triplet", False, HONORS)


@fan("暗刻", "Concealed triplet", 1)
def an_ke(hand: Holding) -> Matches:
    """Each concealed triplet of a suit, without 金.

    每副不含金的序数牌暗刻。
    """
    return _sets(hand, "triplet", True, SUITED)


@fan("字牌暗刻", "Concealed honour triplet", 2)
def zi_pai_an_ke(hand: Holding) -> Matches:
    """Each concealed triplet of honours, without 金.

    每副不含金的字牌暗刻。
    """
    return _sets(hand, "triplet", True, HONORS)


@fan("明杠", "Open gang", 2)
def ming_gang(hand: Holding) -> Matches:
    """Each open gang of a suit, added gangs too.

    每个序数牌明杠，含补杠。
    """
    return _sets(hand, "gang", False, SUITED)


@fan("字牌明杠", "Open honour gang", 3)
def zi_pai_ming_gang(hand: Holding) -> Matches:
    """Each open gang of honours, added gangs too.

    每个字牌明杠，含补杠。
    """
    return _sets(hand, "gang", False, HONORS)


@fan("暗杠", "Concealed gang", 3)
def an_gang(hand: Holding) -> Matches:
    """Each concealed gang of a suit.

    每个序数牌暗杠。
    """
    return _sets(hand, "gang", True, SUITED)


@fan("字牌暗杠", "Concealed honour gang", 4)
def zi_pai_an_gang(hand: Holding) -> Matches:
    """Each concealed gang of honours.

    每个字牌暗杠。
    """
    return _sets(hand, "gang", True, HONORS)


FANS = (
    *(_minnan.jin, _minnan.hua_pai),
    *(replace(_minnan.si_ji, value=4), replace(_minnan.si_jun_zi, value=4)),
    *(ming_ke, zi_pai_ming_ke, an_ke, zi_pai_an_ke),
    *(ming_gang, zi_pai_ming_gang, an_gang, zi_pai_an_gang),
)


def outline(group: Group) -> int:
    """The fans above see only which tiles make triplets without 金."""
    return 1 << group.tiles[0] if group.type == "triplet" and not group.wild_at else 0

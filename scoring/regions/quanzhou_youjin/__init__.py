"""泉州游金, the 16-tile game."""

from ...deal import Claim, Deal
from ...facts import Facts
from ...fans import condition
from ...fields import FIRST_TURN
from ...options import player_count
from ...region import Region
from ...results import Reason
from ...text import Text
from .. import _minnan
from .fans import FANS
from .manual import EXAMPLES, RULINGS
from .money import check_losers_hands, close, multiplier, next_dealer, pay_win
from .readings import read, special_readings
from .settings import DEALER_STREAK, DI, JIN, MAX_JIN_ON_DISCARD, MULTIPLIERS, SPECIAL


@condition("special_not_met")
def _special_met(hand: Facts) -> bool:
    """The special win claimed is not there. Each must be self-drawn; 三金倒 needs three 金, and
    游金, 双游 and 三游 need five sets and a spare 金 before the winning tile.

    所报的特殊胡法不成立。它们都必须自摸；三金倒要有三张金，
    游金、双游、三游要在摸牌前已有五副面子和一张闲金。
    """
    return SPECIAL.id not in hand.win.details or bool(special_readings(hand.claim))


def _unshaped(claim: Claim) -> Reason | None:
    claimed = SPECIAL.id in claim.win.details
    return Reason(_special_met.code, _special_met.detail) if claimed else None


@condition("too_many_jin")
def _few_enough_jin(hand: Facts) -> bool:
    """With this many 金 the hand must win by self-draw, not on another player's tile.

    手里有这么多金只能自摸，不能胡别家的牌。
    """
    return hand.self_drawn or _minnan.jin_held(hand) <= hand.rules[MAX_JIN_ON_DISCARD]


def _check(deal: Deal) -> None:
    _minnan.check_jin_not_melded(deal)
    check_losers_hands(deal)


REGION = Region(
    id="quanzhou_youjin",
    name=Text("Quanzhou Youjin", "泉州游金"),
    summary=Text(
        "The 16-tile game of Quanzhou's apps and tables: five sets and a pair, with 金. Every "
        "loser pays (底 + 番) × the multiplier, on a discard too.",
        "泉州当地和手机上通行的十六张玩法：五副面子加一对将，带金。每位输家都付（底 + 番）× 倍数，"
        "点炮也一样。",
    ),
    aliases=("游金",),
    rulings=RULINGS,
    examples=EXAMPLES,
    sets=5,
    conditions=(_special_met, _minnan.jin_not_discarded, _few_enough_jin),
    fans=FANS,
    options=(DI, MULTIPLIERS, MAX_JIN_ON_DISCARD, player_count(fewest=2)),
    deal_fields=(JIN, DEALER_STREAK),
    win_fields=(SPECIAL, FIRST_TURN),
    check=_check,
    turned_up=JIN,
    read=read,
    unshaped=_unshaped,
    multiplier=multiplier,
    pay_win=pay_win,
    close=close,
    next_dealer=next_dealer,
)

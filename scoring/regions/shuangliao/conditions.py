"""To win, the hand as read needs all of these."""

from ...facts import Facts
from ...fans import condition
from ...fields import DECLARED_READY
from ...hand.tiles import HONORS, ORPHANS
from .readings import tiles_waited_on
from .settings import HALF_FLUSH, SOLE_WAIT


@condition("not_declared_ready")
def _declared(hand: Facts) -> bool:
    """The player did not declare 报听, and may not win without it.

    没有报听，不能胡牌。
    """
    return hand.win.first_turn or bool(DECLARED_READY.sent(hand.player.details))


@condition("suits_not_allowed")
def _three_suits_or_one(hand: Facts) -> bool:
    """A hand needs three suits, or one. Two suits or honours alone may not win.

    必须三门齐或只有一门。两门或全是字牌都不能胡。
    """
    return hand.suits in (1, 3)


@condition("suits_not_allowed")
def _half_flush_allowed(hand: Facts) -> bool:
    """This table does not let one suit with honours win.

    本桌一种花色加字牌不能胡。
    """
    return hand.suits == 3 or hand.rules[HALF_FLUSH] != "barred" or hand.kinds.isdisjoint(HONORS)


@condition("no_terminal_or_honor")
def _has_yao(hand: Facts) -> bool:
    """The hand needs a 1, a 9 or an honour (有幺).

    必须有幺：手里要有一、九或字牌。
    """
    return not hand.kinds.isdisjoint(ORPHANS)


@condition("wait_not_allowed")
def _narrow_wait(hand: Facts) -> bool:
    """A two-sided or double-pair wait may not win. It takes 夹胡, 边胡 or 单吊.

    两面听和对倒不能胡，至少要夹胡、边胡或单吊。
    """
    return hand.wait in ("closed", "edge", "single")


@condition("wait_not_allowed")
def _sole_wait(hand: Facts) -> bool:
    """The hand waits on several tiles, and this table asks for just one.

    这手牌听不止一张，本桌要求只听一张。
    """
    return not hand.rules[SOLE_WAIT] or hand.win.dealt or len(tiles_waited_on(hand.claim)) == 1


CONDITIONS = (
    *(_declared, _three_suits_or_one, _half_flush_allowed),
    *(_has_yao, _narrow_wait, _sole_wait),
)

"""双辽麻将: 报听, narrow waits, 飘 and 大宝."""

from collections.abc import Sequence

from ...fields import AFTER_GANG, DECLARED_READY, FIRST_TURN
from ...hand.seats import Seat
from ...hand.tiles import PLAYING_TILES
from ...judge import Judgement
from ...payments import Transfer, liable
from ...region import Region
from ...text import Text
from .conditions import CONDITIONS
from .fans import FANS, tally
from .manual import EXAMPLES, RULINGS
from .readings import read
from .settings import (
    BAO,
    BAO_FACTORS,
    BAO_SCOPE,
    BAO_SETTER,
    HALF_FLUSH,
    PIAO,
    PIAO_STAKE,
    SOLE_WAIT,
)


def _pay_win(winner: Judgement, losers: Sequence[Seat]) -> list[Transfer]:
    table, hand, win = winner.claim.table, winner.claim.hand, winner.claim.win
    payers = liable(win, losers)
    transfers = [Transfer(payer, hand.seat, winner.capped) for payer in payers]
    if piao := PIAO.sent(table.context):
        stake = table.rules[PIAO_STAKE]
        for payer in payers:
            stakes = (payer in piao) + (hand.seat in piao)
            formula = f"({stake} + {stake})" if stakes > 1 else ""
            transfers.append(Transfer(payer, hand.seat, stakes * stake, "piao", formula))
    return transfers


REGION = Region(
    id="shuangliao",
    name=Text("Shuangliao", "双辽"),
    summary=Text(
        "The game of Shuangliao, Jilin. A win needs 报听, three suits or one, a 1, 9 or honour, "
        "and a narrow wait. The discarder pays the 番; on a self-draw all three do.",
        "吉林双辽玩法。胡牌须报听、三门齐或一门、有幺，且是夹胡、边胡或单吊。点炮者一家付，"
        "自摸三家付。",
    ),
    rulings=RULINGS,
    examples=EXAMPLES,
    tiles=PLAYING_TILES,
    conditions=CONDITIONS,
    fans=FANS,
    options=(HALF_FLUSH, SOLE_WAIT, PIAO_STAKE, BAO_FACTORS, BAO_SCOPE),
    defaults={"gang_money": {"ming_gang": 1, "bu_gang": 1, "an_gang": 2}},
    deal_fields=(PIAO, BAO, BAO_SETTER),
    player_fields=(DECLARED_READY,),
    win_fields=(AFTER_GANG, FIRST_TURN),
    read=read,
    tally=tally,
    pay_win=_pay_win,
)

"""国标麻将, the national standard. Its fans are declared by subject, and ordered in `table`."""

from collections.abc import Sequence

from ...fields import ROUND_WIND, WIN_FLAGS
from ...hand import shapes
from ...hand.seats import AFTER_DEALER, Seat
from ...judge import Judgement
from ...kinds import Whole
from ...payments import Transfer, liable
from ...region import Region
from ...settings import Setting
from ...text import Text
from .facts import NationalFacts
from .manual import EXAMPLES, RULINGS
from .table import FANS, tally
from .tile_kinds import REVERSIBLE_TILES

ANTE = Setting(
    "ante",
    Whole(),
    Text("Ante", "底"),
    Text(
        "What everyone who did not win pays a winner, in bases, before any 番.",
        "未和的各家在番数之外付给和牌者几倍底分。",
    ),
    default=8,
)


def _pay_win(winner: Judgement, losers: Sequence[Seat]) -> list[Transfer]:
    table, hand, win = winner.claim.table, winner.claim.hand, winner.claim.win
    ante, fan = table.rules[ANTE], winner.capped
    return [
        Transfer(payer, hand.seat, ante + fan, "win", f"({ante} + {fan})")
        if payer in liable(win, losers)
        else Transfer(payer, hand.seat, ante)
        for payer in losers
    ]


REGION = Region(
    id="guobiao",
    name=Text("Chinese Official", "国标"),
    summary=Text(
        "The national standard (MCR): 81 fans and 明暗杠, and 8 to win. Each other player pays the "
        "ante; the discarder adds the 番, and on a self-draw all three do.",
        "国标麻将：81 个番种加明暗杠，8 番起和。各家都付底，点炮者另付番数，自摸则三家都付。",
    ),
    aliases=("mcr",),
    rulings=RULINGS,
    examples=EXAMPLES,
    shapes=(
        *(shapes.STANDARD, shapes.SEVEN_PAIRS, shapes.THIRTEEN_ORPHANS),
        *(shapes.KNITTED_STRAIGHT, shapes.HONORS_AND_KNITTED),
    ),
    fans=FANS,
    options=(ANTE, REVERSIBLE_TILES),
    defaults={"min_fan": 8},
    deal_fields=(ROUND_WIND,),
    win_fields=WIN_FLAGS,
    facts=NationalFacts,
    tally=tally,
    pay_win=_pay_win,
    next_dealer=lambda ending: AFTER_DEALER,
)

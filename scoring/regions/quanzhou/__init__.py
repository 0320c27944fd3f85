"""泉州麻将, the 13-tile game."""

from collections.abc import Sequence

from ...deal import Claim
from ...errors import malformed
from ...fields import AFTER_GANG, FIRST_TURN, READY
from ...hand.groups import Reading
from ...hand.seats import SEAT_NAMES, Seat
from ...hand.shapes import SEVEN_PAIRS, STANDARD, THIRTEEN_ORPHANS
from ...judge import Judgement
from ...kinds import Whole
from ...options import REMOVED_TILES, player_count
from ...payments import Closing, Ending, Transfer, liable
from ...readings import wild_readings
from ...region import Region
from ...settings import Setting
from ...text import Text
from ...waiting import is_ready
from .. import _minnan
from .._minnan import JIN
from .fans import FANS, outline
from .manual import EXAMPLES, RULINGS

READY_MONEY = Setting(
    "ready_money",
    Whole(),
    Text("Not-ready money", "未听罚分"),
    Text(
        "At a draw, what each player who is not ready pays each who is, in bases.",
        "流局时，未听牌者付给每位听牌者几倍底分。",
    ),
    default=1,
)

READINESS_UNKNOWN = malformed(
    "missing_field",
    "A draw pays for being ready. Send hand or ready for every seat; {seat} has neither.",
    "流局要查听牌。每一家都须提供手牌或是否听牌，{seat}两者都没有。",
)


def _read(claim: Claim) -> list[Reading]:
    return wild_readings(claim, JIN.sent(claim.table.context), outline)


def _pay_win(winner: Judgement, losers: Sequence[Seat]) -> list[Transfer]:
    table, hand, win = winner.claim.table, winner.claim.hand, winner.claim.win
    share, formula = winner.capped, ""
    if win.type == "rob_gang":
        shares = len(table.rules.seats) - 1
        share, formula = share * shares, f"{share} × {shares}"
    return [Transfer(payer, hand.seat, share, "win", formula) for payer in liable(win, losers)]


def _close(ending: Ending) -> Closing:
    table, hands = ending.deal.table, ending.deal.hands
    if ending.wins:
        return Closing(ending.transfers)
    ready = {}
    for seat in table.rules.seats:
        hand = hands.get(seat)
        if hand is None or (hand.concealed is None and READY.id not in hand.details):
            pointer = hand.pointer if hand else f"/players/{seat}"
            raise READINESS_UNKNOWN.at(pointer, seat=SEAT_NAMES[seat])
        ready[seat] = hand.details[READY.id] if hand.concealed is None else is_ready(table, hand)
    fines = [
        Transfer(payer, payee, table.rules[READY_MONEY], "not_ready")
        for payer in ready
        for payee in ready
        if ready[payee] and not ready[payer]
    ]
    return Closing([*ending.transfers, *fines], ready)


REGION = Region(
    id="quanzhou",
    name=Text("Quanzhou", "泉州"),
    summary=Text(
        "The 13-tile game of Quanzhou, Fujian: patterns that add, flowers, and an optional wild "
        "tile. The discarder pays the 番 to each winner; on a self-draw every other player does.",
        "福建泉州的十三张玩法：番种叠加，有花牌，可带金。点炮者向每位胡牌者按番付钱，"
        "自摸则各家都付。",
    ),
    rulings=RULINGS,
    examples=EXAMPLES,
    shapes=(STANDARD, SEVEN_PAIRS, THIRTEEN_ORPHANS),
    conditions=(_minnan.jin_not_discarded,),
    fans=FANS,
    options=(READY_MONEY, player_count(fewest=3), REMOVED_TILES),
    defaults={
        "multiple_winners": True,
        "gang_money": {"ming_gang": 1, "bu_gang": 1, "an_gang": 2},
        "fan_values": {"金": 0},
    },
    deal_fields=(JIN,),
    player_fields=(READY,),
    win_fields=(AFTER_GANG, FIRST_TURN),
    check=_minnan.check_jin_not_melded,
    read=_read,
    pay_win=_pay_win,
    close=_close,
)

"""四川血战到底: two suits, doubling, and play that goes on to three winners."""

from collections.abc import Sequence

from ...deal import Deal, Hand
from ...errors import malformed
from ...facts import Facts
from ...fans import condition
from ...fields import AFTER_GANG, LAST_TILE
from ...hand.seats import DEALER, SEAT_NAMES, Seat
from ...hand.shapes import SEVEN_PAIRS, STANDARD
from ...hand.tiles import SUITED, SUITS, Tiles
from ...judge import Judgement
from ...payments import Closing, Ending, Transfer, liable
from ...region import Region
from ...text import Text
from ...waiting import completions
from .fans import FANS
from .manual import EXAMPLES, RULINGS
from .settings import SELF_DRAW_BONUS, VOID_SUIT

HAND_UNKNOWN = malformed(
    "missing_field",
    "At a draw every seat still in shows its hand (查大叫). Send the hand of {seat}.",
    "流局时未胡的各家都要亮牌查大叫，请提供{seat}的手牌。",
)


def _lacks_a_suit(player: Hand, tiles: Tiles) -> bool:
    lacking = [letter for letter, suit in SUITS.items() if suit.isdisjoint(tiles)]
    void = VOID_SUIT.sent(player.details)
    return void in lacking if void else bool(lacking)


@condition("suits_not_allowed")
def _que_yi_men(hand: Facts) -> bool:
    """A hand may have two suits at most, and none of its void suit (定缺).

    必须缺一门，且不能有定缺的花色。
    """
    return _lacks_a_suit(hand.player, tuple(hand.kinds))


def _pay_win(winner: Judgement, losers: Sequence[Seat]) -> list[Transfer]:
    table, hand, win = winner.claim.table, winner.claim.hand, winner.claim.win
    share, formula = 2**winner.capped, f"2^{winner.capped}"
    if win.self_drawn and table.rules[SELF_DRAW_BONUS] == "base":
        share, formula = share + 1, f"({formula} + 1)"
    return [Transfer(payer, hand.seat, share, "win", formula) for payer in liable(win, losers)]


def _close(ending: Ending) -> Closing:
    if len(ending.losers) == 1:
        return Closing(ending.transfers)
    best = {seat: _best_wait(ending.deal, seat) for seat in ending.losers}
    not_ready = [seat for seat, worth in best.items() if worth is None]
    # 退税
    kept = [t for t in ending.transfers if not (t.kind == "gang" and t.payee in not_ready)]
    # 查大叫
    fines = [
        Transfer(payer, payee, 2**worth, "not_ready", f"2^{worth}")
        for payer in not_ready
        for payee, worth in best.items()
        if worth is not None
    ]
    return Closing(kept + fines, {seat: seat not in not_ready for seat in best})


def _best_wait(deal: Deal, seat: Seat) -> int | None:
    """The capped 番 of the seat's best wait, won on a plain discard. None if it is not ready."""
    hand = deal.hands.get(seat)
    if hand is None or hand.concealed is None:
        pointer = f"{hand.pointer}/hand" if hand else f"/players/{seat}"
        raise HAND_UNKNOWN.at(pointer, seat=SEAT_NAMES[seat])
    return max((wait.discarded.capped for wait in completions(deal.table, hand)), default=None)


def _next_dealer(ending: Ending) -> Seat:
    if not ending.wins:
        return DEALER
    first, *others = ending.wins[0]
    return (others and first.claim.win.discarder) or first.claim.hand.seat


REGION = Region(
    id="sichuan",
    name=Text("Sichuan", "四川"),
    summary=Text(
        "血战到底: 108 suit tiles, no chi, two suits at most. A share is 2 to the power of the 番, "
        "and play goes on until three have won or the wall ends.",
        "血战到底：108 张序数牌，不能吃，必须缺一门。每多一番翻一倍，打到三家胡牌或牌墙摸完为止。",
    ),
    aliases=("四川血战到底", "血战到底"),
    rulings=RULINGS,
    examples=EXAMPLES,
    tiles=SUITED,
    meld_types=("peng", "ming_gang", "bu_gang", "an_gang"),
    shapes=(STANDARD, SEVEN_PAIRS),
    plays_on=True,
    conditions=(_que_yi_men,),
    fans=FANS,
    options=(SELF_DRAW_BONUS,),
    defaults={
        "max_fan": 3,
        "multiple_winners": True,
        "gang_money": {"ming_gang": 2, "bu_gang": 1, "an_gang": 2},
        "gang_discarder_pays": True,
    },
    player_fields=(VOID_SUIT,),
    win_fields=(AFTER_GANG, LAST_TILE),
    may_be_ready=lambda hand: _lacks_a_suit(hand, hand.held),
    pay_win=_pay_win,
    close=_close,
    next_dealer=_next_dealer,
)

"""Who deals next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from ..hand.seats import AFTER_DEALER, DEALER, Seat
from ..schema.objects import Values, flag
from ..text import Text
from .pieces import Piece, by_id


class Ending(NamedTuple):
    winners: Sequence[Seat]  # the first to win; none at a draw
    discarder: Seat | None
    had_a_gang: bool


NextDealer: TypeAlias = Callable[[Ending], Seat]

DEALER_STAYS = flag(
    "dealer_stays",
    Text("The dealer may stay", "可以连庄"),
    Text(
        "The dealer stays after their own win or a draw. Otherwise the deal always passes.",
        "庄家胡牌或流局则连庄；否则每局都换庄。",
    ),
    default=True,
)
GANG_PASSES_A_DRAW = flag(
    "gang_passes_a_draw",
    Text("A draw with a gang passes the deal", "有杠流局下庄"),
    Text(
        "After a draw in which anyone made a gang, south deals.", "流局时若有人开过杠，由南家坐庄。"
    ),
)


def _winner(ending: Ending) -> Seat:
    return ending.winners[0] if ending.winners else DEALER


def _winner_or_discarder(ending: Ending) -> Seat:
    return ending.discarder if ending.discarder and len(ending.winners) > 1 else _winner(ending)


def _dealer_keeps(given: Values) -> NextDealer:
    def next_dealer(ending: Ending) -> Seat:
        if ending.winners:
            keeps = DEALER in ending.winners
        else:
            keeps = not (ending.had_a_gang and GANG_PASSES_A_DRAW.of(given))
        return DEALER if keeps and DEALER_STAYS.of(given) else AFTER_DEALER

    return next_dealer


NEXT_DEALERS: dict[str, Piece[NextDealer]] = by_id(
    Piece(
        "winner",
        Text(
            "The winner; of several, the first after the discarder. After a draw the dealer stays.",
            "胡牌者坐庄；一炮多响时取点炮者之后最近的一家。流局连庄。",
        ),
        lambda _: _winner,
    ),
    Piece(
        "winner_or_discarder",
        Text(
            "The first winner, or the discarder where several won. After a draw the dealer stays.",
            "最先胡牌者坐庄；一炮多响则点炮者坐庄。流局连庄。",
        ),
        lambda _: _winner_or_discarder,
    ),
    Piece(
        "dealer_keeps",
        Text(
            "The dealer stays after their own win or a draw. Otherwise south deals.",
            "庄家胡牌或流局则连庄，否则南家坐庄。",
        ),
        _dealer_keeps,
        options=(DEALER_STAYS, GANG_PASSES_A_DRAW),
    ),
    Piece(
        "in_turn",
        Text("The deal always passes to south.", "每局之后都由南家坐庄。"),
        lambda _: lambda ending: AFTER_DEALER,
    ),
)

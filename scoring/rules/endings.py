"""What a draw pays, and who deals next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from ..hand.seats import AFTER_DEALER, DEALER, Seat
from ..schema.objects import Setting, Values, flag
from ..schema.values import Whole
from ..text import Text
from .fields import READY
from .pieces import Piece, by_id


class Draw(NamedTuple):
    """Each seat that is not ready pays each that is."""

    flat: int | None  # in bases; None is the share of the ready seat's best wait
    takes_gangs_back: bool = False  # from the seats that are not ready


Won: TypeAlias = tuple[Sequence[Seat], Seat | None]  # the first tile's winners, and its discarder
NextDealer: TypeAlias = Callable[[Won | None], Seat]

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
DEALER_STAYS = flag(
    "dealer_stays",
    Text("The dealer may stay", "可以连庄"),
    Text(
        "The dealer stays after their own win or a draw. Otherwise the deal always passes.",
        "庄家胡牌或流局则连庄；否则每局都换庄。",
    ),
    default=True,
)

DRAWS: dict[str, Piece[Draw | None]] = by_id(
    Piece("nothing", Text("A draw pays only gang money.", "流局只算杠钱。"), lambda _: None),
    Piece(
        "ready_money",
        Text(
            "Each player who is not ready pays `ready_money` to each who is.",
            "未听牌者向每位听牌者付 `ready_money`。",
        ),
        lambda given: Draw(READY_MONEY.of(given)),
        options=(READY_MONEY,),
        fields=(READY,),
    ),
    Piece(
        "best_wait",
        Text(
            "Each player who is not ready pays each who is the share of that player's best wait "
            "(查大叫), and their own gangs earn nothing (退税).",
            "未听牌者按每位听牌者最大的叫赔付（查大叫），自己的杠钱退回（退税）。",
        ),
        lambda _: Draw(None, takes_gangs_back=True),
        fields=(READY,),
    ),
)


def _winner_or_discarder(won: Won | None) -> Seat:
    if won is None:
        return DEALER
    winners, discarder = won
    return discarder if discarder and len(winners) > 1 else winners[0]


def _dealer_keeps(given: Values) -> NextDealer:
    def next_dealer(won: Won | None) -> Seat:
        stays = DEALER_STAYS.of(given) and (won is None or DEALER in won[0])
        return DEALER if stays else AFTER_DEALER

    return next_dealer


NEXT_DEALERS: dict[str, Piece[NextDealer]] = by_id(
    Piece(
        "winner",
        Text(
            "The winner; of several, the first after the discarder. After a draw the dealer stays.",
            "胡牌者坐庄；一炮多响时取点炮者之后最近的一家。流局连庄。",
        ),
        lambda _: lambda won: won[0][0] if won else DEALER,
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
        options=(DEALER_STAYS,),
    ),
    Piece(
        "in_turn",
        Text("The deal always passes to south.", "每局之后都由南家坐庄。"),
        lambda _: lambda won: AFTER_DEALER,
    ),
)

"""What an answer says that it assumed, where something left out could change the money."""

from functools import lru_cache

from ..hand.seats import SEAT_NAMES, Seat
from ..hand.tiles import tile_text
from ..results import Question
from ..rules.deal import Deal, Meld, Win
from ..text import Text, joined

_SEAT = Text(
    "The money depends on the hand or declaration of {seat}, which was left out. It is taken as "
    "whatever costs that seat least.",
    "{seat}的牌或是否报听会影响钱数，但没有提供，暂按这一家付得最少的情况计。",
)
_LOSER = Text(
    "The seats settle among themselves, and too little was sent of {seat}. That money is left out.",
    "各家之间还要互相算账，但{seat}的情况不全，这笔钱暂未计入。",
)
_BIRDS = Text(
    "This table turns up birds for such a win, and none were sent. It is paid without any.",
    "本桌这样胡牌要翻鸟，但没有提供，暂按没有鸟计。",
)
_SPECIAL = Text(
    "The tiles of {seat} bear out a special win that pays more: {names}. It is not claimed.",
    "{seat}的牌可以报{names}，钱会更多；没有报，暂不计。",
)
_GANG = Text(
    "The gang {tile}of {seat} may have led to the losing discard, and tables differ on whether "
    "such a gang earns money. It is paid.",
    "{seat}可能是开{tile}杠之后点的炮，这样的杠收不收钱各桌不同，暂按照收计。",
)


def _pointer(deal: Deal, seat: Seat) -> str:
    return deal.hands[seat].pointer if seat in deal.hands else f"{deal.seats_pointer}/{seat}"


@lru_cache(64)
def _about_a_seat(code: str, wording: Text, seat: Seat, pointer: str) -> Question:
    return Question(code, pointer, wording.format(seat=SEAT_NAMES[seat]), seat)


def about_a_payer(deal: Deal, seat: Seat) -> Question:
    return _about_a_seat("seat_left_out", _SEAT, seat, _pointer(deal, seat))


def about_a_loser(deal: Deal, seat: Seat) -> Question:
    return _about_a_seat("losers_left_out", _LOSER, seat, _pointer(deal, seat))


def about_birds(win: Win) -> Question:
    return Question("birds_left_out", f"{win.pointer}/birds", _BIRDS, None)


def about_a_special(win: Win, seat: Seat, names: list[Text]) -> Question:
    detail = _SPECIAL.format(seat=SEAT_NAMES[seat], names=joined(names))
    return Question("special_not_claimed", f"{win.pointer}/special", detail, seat)


def about_a_gang(seat: Seat, meld: Meld) -> Question:
    tile = tile_text(meld.group.tiles[0]) if meld.group.tiles else Text("", "")
    detail = _GANG.format(seat=SEAT_NAMES[seat], tile=Text(tile.en and f"{tile.en} ", tile.zh))
    return Question("gang_in_doubt", meld.at("skip_payment"), detail, seat)

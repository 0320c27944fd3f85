"""Patterns of where a seat stands in a win, for the fans and conditions that look at a payer."""

from collections.abc import Callable

from ...hand.seats import Seat, seat_before
from ...hand.tiles import COPIES
from ...schema.objects import Setting, Values
from ...schema.values import Choice
from ...text import Text
from .. import fields, house_rules, traits
from ..deal import Claim
from ..facts import tiles_waited_on
from ..matching import NOTHING, Test, where
from ..pattern import Shown, pattern

BOUND_SEATS = Setting(
    "seats",
    Choice(
        {
            "any": Text("Any seat", "任何一家"),
            "before": Text("The seat before", "上家"),
            "after": Text("The seat after", "下家"),
        }
    ),
    Text("Seats", "哪一家"),
    Text("Which seats `bound_to` may name.", "`bound_to` 可以写哪一家。"),
    default="any",
)


def _seat(is_so: Callable[[Claim, Seat], object]) -> Test:
    return where(
        find=lambda hand: bool(is_so(hand.claim, hand.claim.hand.seat)), depends_on=NOTHING
    )


def _plays_just_before(claim: Claim, one: Seat, other: Seat) -> bool:
    return claim.hand.seat not in claim.win.winners and one == seat_before(other, claim.table.seats)


def is_ready(claim: Claim, melds_spoil: bool) -> bool:
    hand = claim.hand
    if hand.seat in claim.win.winners:
        return True
    if fields.READY.id in hand.details or hand.concealed is None:
        return bool(fields.READY.of(hand.details))
    held = hand.held if melds_spoil else hand.concealed
    return any(held.count(tile) < COPIES for tile in tiles_waited_on(claim, fifth_copies=True))


def _ready(given: Values) -> Test:
    return _seat(lambda claim, _: is_ready(claim, house_rules.MELDS_SPOIL_WAITS.of(given)))


_WON = "123m456p234789s5z +5z"

PATTERNS = (
    pattern(
        "dealer zhuang 庄: Dealer",
        "The seat is the dealer.",
        "这一家是庄家。",
        f"{_WON}; self_draw seat=east",
        where(traits.DEALER_WINS),
        shown=Shown.SITUATION,
    ),
    pattern(
        "winner hu_pai_zhe 胡牌者: Winner",
        "The seat has won.",
        "这一家胡了牌。",
        _WON,
        _seat(lambda claim, seat: seat in claim.win.winners),
        shown=Shown.SITUATION,
    ),
    pattern(
        "discarder dian_pao_zhe 点炮者: Discarder",
        "The seat gave the winning tile, by a discard or a robbed gang.",
        "这一家点了炮，或被抢了杠。",
        _WON,
        _seat(lambda claim, seat: seat == claim.win.discarder),
        shown=Shown.SITUATION,
        example_of="east",
    ),
    pattern(
        "seat_before shang_jia 上家: Seat before the winner",
        "The seat plays just before the winner.",
        "这一家是胡牌者的上家。",
        _WON,
        _seat(
            lambda claim, seat: any(_plays_just_before(claim, seat, w) for w in claim.win.winners)
        ),
        shown=Shown.SITUATION,
        example_of="east",
    ),
    pattern(
        "seat_after xia_jia 下家: Seat after the winner",
        "The seat plays just after the winner.",
        "这一家是胡牌者的下家。",
        _WON,
        _seat(
            lambda claim, seat: any(_plays_just_before(claim, w, seat) for w in claim.win.winners)
        ),
        shown=Shown.SITUATION,
        example_of="west",
    ),
    pattern(
        "bound cheng_bao 承包: Bound to the winner",
        "The winner's `bound_to` names the seat.",
        "这一家写在胡牌者的 `bound_to` 中。",
        f"{_WON}; bound_to=east",
        _seat(lambda claim, seat: seat in claim.win.details.get(fields.BOUND_TO.id, ())),
        BOUND_SEATS,
        fields=(fields.BOUND_TO,),
        shown=Shown.SITUATION,
        example_of="east",
    ),
    pattern(
        "ready ting_pai 听牌: Ready",
        "Some tile would give the hand a shape. A winner is ready.",
        "再来一张就能成牌型。胡牌者算听牌。",
        _WON,
        _ready,
        options=(house_rules.MELDS_SPOIL_WAITS,),
        fields=(fields.READY,),
        stated_by=fields.READY,
        holding=True,
    ),
)

"""The answers. `to_dict()` gives what the service sends, and `openapi.yaml` is made from these.

The parts that answers share with each other are frozen at run time too.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated as A  # noqa: N817
from typing import Any, Literal

from .hand.groups import Form, GroupType, WaitType
from .records import result
from .schema.answers import OPTIONAL, Answer, Schema
from .schema.values import Json
from .text import Language, Text

Seat = A[str, Schema("Seat")]
Tile = A[str, Schema("Tile")]
Totals = A[Mapping[str, Decimal], Schema("Totals")]
PaymentKind = A[str, Schema("PaymentKind")]

PAYMENT_KINDS = {
    "win": Text("Win", "胡牌"),
    "gang": Text("Gang", "杠"),
    "piao": Text("Side bet (飘)", "飘"),
    "not_ready": Text("Not ready", "未听"),
    "fan_difference": Text("Difference in fans", "番差"),
    "birds": Text("Birds", "扎鸟"),
    "opening": Text("Opening win", "起手胡"),
    "refund": Text("Gang money back", "退杠钱"),
    "chickens": Text("Chickens", "鸡"),
    "other": Text("Other", "其他"),
}
QUESTION_CODES = (
    *("seat_left_out", "losers_left_out", "birds_left_out", "special_not_claimed", "gang_in_doubt"),
)


@dataclass(frozen=True)
class Reason(Answer):
    """Why a hand does not win."""

    code: A[
        A[str, Schema("ReasonCode")], "The first that applies, for the reading that gets furthest."
    ]
    _detail: A[Text, "The reason in a player's words. For display only."]

    @property
    def detail(self) -> str:
        return self._detail.en

    def to_dict(self, language: Language = "en") -> Json:
        return {"code": self.code, "detail": self._detail.say(language)}


@dataclass(frozen=True)
class Question(Answer):
    """Something left out of the request that could change the money."""

    code: A[A[str, Schema("QuestionCode")], "What kind of thing was left out."]
    pointer: A[str, "The field of the request that would settle it."]
    _detail: A[Text, "What was assumed. For display only."]
    seat: A[Seat | None, "The seat that it is about, if any.", OPTIONAL]

    @property
    def detail(self) -> str:
        return self._detail.en

    def to_dict(self, language: Language = "en") -> Json:
        written = {"code": self.code, "pointer": self.pointer, "detail": self._detail.say(language)}
        return written | {"seat": self.seat} if self.seat else written


@dataclass(frozen=True)
class TileGroup(Answer):
    type: A[GroupType, "What the tiles make."]
    tiles: A[tuple[Tile, ...], "The real tiles."]
    concealed: A[bool, "False for an open meld, and a triplet that another's tile completed."]
    winning: A[bool, "This group took the winning tile."]
    reads_as: A[tuple[Tile, ...] | None, "With a wild tile: what each tile is read as.", OPTIONAL]


@result
class Decomposition(Answer):
    form: A[Form, "The hand's shape. `any` is a win without one."]
    wait: A[WaitType | None, "Where the winning tile went."]
    groups: A[tuple[TileGroup, ...], "Melds and concealed groups in tile order, the pair last."]
    winning_tile: A[Tile | None, "The tile won on. In the dealer's first hand, the best one."]
    wild_tile: A[Tile | None, "The tile that is wild in this reading; of several, the first."]


@dataclass(frozen=True)
class _Named(Answer):
    id: A[str, "Stable, in snake_case pinyin."]
    name: A[str, "The Chinese name."]
    name_en: A[str, "The English name."]


@dataclass(frozen=True)
class FanLine(_Named):
    value: A[int, "What it is worth each time."]
    count: A[int, "How many times it is earned."]
    groups: A[tuple[int, ...], "Indexes of the groups that earn it; empty for the whole hand."]


@dataclass(frozen=True)
class TallyLine(_Named):
    total: A[int, "The sum of value × count; or for a tally that multiplies, their product."]
    fans: A[tuple[FanLine, ...], "The fans that make it up."]


@dataclass(frozen=True)
class Uncounted(_Named):
    why: A[Literal["implied", "off"], "Another fan ruled it out, or this table has it off."]
    by: A[str | None, "The id of the fan that ruled it out."]


@dataclass(frozen=True)
class Multiplier(_Named):
    factor: A[int, "What each share is multiplied by."]


@result
class Claimable(Answer):
    special: A[str, "What to send as `special`."]
    total_fan: A[int, "The 番 that the hand would then have."]


@result
class Bird(Answer):
    tile: A[Tile, "The tile turned up."]
    hits: A[tuple[Seat, ...], "The seats whose payment it raises."]


@dataclass(frozen=True)
class Payment(Answer):
    payer: A[Seat, "Who pays."]
    payee: A[Seat, "Who is paid."]
    amount: A[Decimal, "Above 0, and exact. Unless `di_amount` is set, a multiple of `base`."]
    kind: A[PaymentKind, "What it is for."]
    formula: A[str, "How the amount came about, ending in the base. For display only."]
    tile: A[Tile | None, "For gang money: the gang's tile.", OPTIONAL]
    fans: A[tuple[FanLine, ...] | None, "The fans that count for this payment alone.", OPTIONAL] = (
        None
    )


@result
class Outcome(Answer):
    """What a hand is worth, or why it is no win."""

    valid: A[bool, "Whether the hand wins."]
    reason: A[Reason | None, "Why it does not."]
    fans: A[tuple[FanLine, ...], "The fans that count. For no win, only below a minimum."]
    total_fan: A[int, "The sum of value × count."]
    capped_fan: A[int, "`total_fan` after `max_fan`."]
    multiplier: A[Multiplier | None, "Where the way of winning multiplies the money."]
    tallies: A[tuple[TallyLine, ...] | None, "What else the money counts, beside 番.", OPTIONAL]


_Specials = A[
    tuple[Claimable, ...] | None,
    "Where tiles can show a special win: those that could be claimed for more. None is inferred.",
    OPTIONAL,
]


@result
class Verdict(Outcome):
    """One seat's claim, judged."""

    seat: A[Seat, "Whose hand it is."]
    decomposition: A[Decomposition | None, "The reading that pays most, if any."]
    uncounted: A[
        tuple[Uncounted, ...] | None, "With `explain`: fans shown but not scored.", OPTIONAL
    ]
    specials: _Specials
    birds: A[tuple[Bird, ...] | None, "Where birds were turned up for this win.", OPTIONAL]


@result
class _Money(Answer):
    region: A[str, "The region's id, or `custom` for a document without one."]
    payments: A[tuple[Payment, ...], "Who pays whom."]
    totals: A[Totals, "Every seat's net amount. They sum to 0."]
    totals_by_kind: A[
        A[Mapping[str, Totals], Schema("TotalsByKind")], "`totals`, split by payment kind."
    ]
    next_dealer: A[Seat | None, "A seat of this deal; null while it is not over."]
    questions: A[tuple[Question, ...], "What was left out that could change the money."]
    cancelled: A[tuple[Payment, ...] | None, "Gang money that the deal's end struck out.", OPTIONAL]
    rules: A[
        A[Any, Schema("AppliedRules")] | None, "With `explain`: every rule as applied.", OPTIONAL
    ]


@result
class Score(_Money, Verdict):
    """The answer of `score`."""


@result
class Loser(Answer):
    seat: A[Seat, "Whose hand it is."]
    fans: A[tuple[FanLine, ...], "What was counted."]
    total_fan: A[int, "The sum of value × count."]


@result
class Settlement(_Money):
    """The answer of `settle`."""

    claims: A[tuple[Verdict, ...], "Each claim, win by win and in turn order from the discarder."]
    ready: A[
        A[Mapping[str, bool], Schema("Readiness")] | None, "At a draw that pays for it.", OPTIONAL
    ]
    losers: A[
        tuple[Loser, ...] | None, "Where the losers settle their 番 with each other.", OPTIONAL
    ]


@result
class Wait(Answer):
    tile: A[Tile, "A tile that completes the shape, or makes a win that needs none."]
    remaining: A[int, "Its copies that are not held, seen or turned up."]
    self_draw: A[Outcome, "What it is worth drawn."]
    discard: A[Outcome, "What it is worth discarded."]
    specials: _Specials


@result
class _Waiting(Answer):
    ready: A[bool, "There is a wait."]
    can_win: A[bool, "One of the waits is a valid win, so the player may declare 报听."]
    waits: A[tuple[Wait, ...], "In tile order."]


@result
class Discard(_Waiting):
    """A tile to discard, and the waits that it leaves."""

    tile: A[Tile, "The tile to discard."]


@result
class Waits(_Waiting):
    """The answer of `waits`.

    A full hand has `discards` in place of `waits`, and is `ready` or `can_win` if one of them is.
    """

    discards: A[
        tuple[Discard, ...] | None,
        "Each that leaves a wait: those that can win first, by most live tiles that do.",
        OPTIONAL,
    ]
    special_waits: A[
        tuple[Wait, ...] | None,
        "Tiles that complete no shape, and yet make a special win that could be claimed.",
        OPTIONAL,
    ]
    reason: A[Reason | None, "Where the hand's suits bar it from being ready.", OPTIONAL]

    def to_dict(self, language: Language = "en") -> Json:
        written = super().to_dict(language)
        if self.discards is not None:
            del written["ready"], written["can_win"], written["waits"]
        return written


@dataclass(frozen=True)
class Useful(Answer):
    tile: A[Tile, "A tile that lowers the shanten (进张)."]
    remaining: A[int, "Its copies that are not held, seen or turned up."]


@result
class _Distance(Answer):
    shanten: A[int | None, "Fewest exchanges to ready: 0 is ready, -1 complete, null out of reach."]
    useful: A[tuple[Useful, ...] | None, "For a hand one tile short, in tile order.", OPTIONAL]
    useful_count: A[int | None, "The sum of their `remaining`.", OPTIONAL]
    can_win: A[bool | None, "For such a hand at shanten 0: a wait is a valid win.", OPTIONAL]
    reason: A[
        Reason | None,
        "Why no wait is a valid win. For a full hand: why that holds after every discard.",
        OPTIONAL,
    ]


@result
class DiscardHint(_Distance):
    tile: A[Tile, "The tile to discard."]


@result
class Hints(_Distance):
    """The answer of `hints`."""

    discards: A[
        tuple[DiscardHint, ...] | None,
        "For a full hand: lowest shanten first, then those that can win, then most useful tiles.",
        OPTIONAL,
    ]


@result
class Debt(Answer):
    payer: A[str, "Who pays."]
    payee: A[str, "Who is paid."]
    amount: A[Decimal, "Above 0."]
    note: A[str | None, "An adjustment's note.", OPTIONAL]


@result
class Seating(Answer):
    dealer: A[str, "Who is east."]
    round_wind: A[Seat, "The wind of the round."]
    dealer_streak: A[int, "How many times in a row the dealer has stayed."]
    seats: A[Mapping[str, str], "From each wind to a name."]


@result
class SheetDeal(Seating):
    settlement: A[
        Settlement | None, "By wind, as `/v1/settle` gives it. Null for adjustments alone."
    ]
    questions: A[tuple[Question, ...], "The settlement's, pointing into the sheet as it was sent."]
    adjustments: A[tuple[Debt, ...], "The adjustments that were sent."]
    totals: A[Mapping[str, Decimal], "This entry's net amounts, by name."]
    running: A[Mapping[str, Decimal], "The totals up to and with this entry, by name."]


@result
class Scoresheet(Answer):
    """The answer of `scoresheet`."""

    region: A[str, "The region's id, or `custom` for a document without one."]
    deals: A[tuple[SheetDeal, ...], "One for each entry that was sent."]
    totals: A[Mapping[str, Decimal], "By name. They sum to 0."]
    transfers: A[
        tuple[Debt, ...], "Payments that square everyone: the fewest, for up to 12 people."
    ]
    next: A[Seating, "The next deal."]

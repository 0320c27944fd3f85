"""The plain counts that a step may name, beside a table's tallies, fans and house rules."""

from typing import Any, NamedTuple

from ...schema.objects import Setting
from ...text import Text
from .. import fields
from .steps import Moment

FAN_PREFIX = "fan:"  # before a fan's id: how many times that fan counts
LINES_PREFIX = "lines:"  # before a tally's id: the fans that make it up


class Count(NamedTuple):
    about: Text
    moments: tuple[Moment, ...] = ("opening", "win", "gang", "end", "draw")
    fields: tuple[Setting[Any], ...] = ()  # the request fields that it makes matter
    of_a_seat: bool = False


_OF_A_HAND: tuple[Moment, ...] = ("opening", "win", "end", "draw")

COUNTS = {
    "fan": Count(
        Text(
            "The 番, up to `max_fan`. For a win they are the winner's own and this payment's.",
            "番数，不超过 `max_fan`。胡牌时是胡牌者自己的番，加上针对这笔付款的番。",
        ),
        _OF_A_HAND,
        of_a_seat=True,
    ),
    "total_fan": Count(
        Text("The same, with no cap.", "同上，但不封顶。"), _OF_A_HAND, of_a_seat=True
    ),
    "share": Count(
        Text(
            "What `share` gives between these two seats. At a draw it is that of the payee's best "
            "wait.",
            "这两家之间按 `share` 算出的一份。流局时按收钱者最大的叫。",
        ),
        ("opening", "win", "draw"),
    ),
    "owed": Count(
        Text(
            "In `pays_for_all`: what this payer would have owed.",
            "用于 `pays_for_all`：这一家本来应付的数。",
        ),
        (),
    ),
    "total": Count(
        Text(
            "In `pays_for_all`: what all the losers would have owed.",
            "用于 `pays_for_all`：各家本来应付的总数。",
        ),
        (),
    ),
    "dealer_streak": Count(fields.DEALER_STREAK.description, fields=(fields.DEALER_STREAK,)),
    "losers": Count(Text("How many seats did not win.", "没有胡牌的有几家。"), _OF_A_HAND),
    "birds_hit": Count(
        Text("How many birds hit this payment.", "这笔付款中了几个鸟。"), ("opening", "win")
    ),
    "winning_number": Count(
        Text(
            "The number on the winning tile, or 10 for an honour.", "胡的那张牌的点数，字牌为 10。"
        ),
        ("win",),
        of_a_seat=True,
    ),
    "stake": Count(fields.STAKE.description, _OF_A_HAND, of_a_seat=True),
    "wilds_discarded": Count(
        fields.WILDS_DISCARDED.description, _OF_A_HAND, (fields.WILDS_DISCARDED,), of_a_seat=True
    ),
    "gang_money": Count(
        Text("What `gang_money` gives for this kind of gang.", "`gang_money` 中这种杠的钱。"),
        ("gang",),
    ),
    "gang_number": Count(
        Text("The number on the gang's tile, or 10 for an honour.", "杠的牌的点数，字牌为 10。"),
        ("gang",),
    ),
    "gangs_just_before": Count(
        Text(
            "How many gangs came straight before this one: `in_a_row`, less 1.",
            "紧接在这个杠之前连开了几个杠，即 `in_a_row` 减 1。",
        ),
        ("gang",),
        (fields.IN_A_ROW,),
    ),
    "added_tiles": Count(
        Text("How many tiles a mixed gang has past its third.", "杂杠第三张之后又加了几张。"),
        ("gang",),
    ),
}

"""All that the money of one win depends on beside the winner's hand, as plain values."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from ..hand.seats import Seat
from ..hand.tiles import Tiles
from ..rules.deal import NO_TILE, Table, Win
from ..rules.payments.steps import Key, Moment, Number
from ..rules.ruleset import RuleSet
from . import birds
from .standing import of_a_loser, with_its_robbed_peng


class Sent(NamedTuple):
    """What was read off a loser who was sent."""

    values: tuple[Any, ...]
    unknown: tuple[Key, ...]  # those that its concealed tiles, which were not sent, could change


class Scene(NamedTuple):
    moment: Moment
    winner: Seat
    losers: tuple[Seat, ...]
    seats_in: int  # how many were still playing, the winners too
    win_type: str
    discarder: Seat | None
    after_gang: bool
    last_tile: bool
    bound_to: tuple[Seat, ...]
    liable: Seat | None
    piao: tuple[Seat, ...]
    dealer_streak: int
    di: Number | None  # in bases, where it was given in money
    birds_hit: tuple[int, ...]  # for each loser; empty without birds
    sent: tuple[Sent | None, ...] = ()  # for each loser; empty if none was sent

    def as_losers_see_it(self) -> Win:
        how = {
            "after_gang": self.after_gang,
            "last_tile": self.last_tile,
            "bound_to": self.bound_to,
        }
        return Win((self.winner,), NO_TILE, self.win_type, self.discarder, (), how)


def scene_of(
    rules: RuleSet,
    table: Table,
    win: Win,
    winner: Seat,
    losers: tuple[Seat, ...],
    seats_in: int,
    turned: Tiles | None,
    moment: Moment = "win",
) -> Scene:
    """`turned` is the birds."""
    said, context = win.details, table.context
    scene = Scene(
        *(moment, winner, losers, seats_in, win.type, win.discarder),
        said.get("after_gang", False),
        said.get("last_tile", False),
        said.get("bound_to", ()),
        said.get("liable"),
        context.get("piao", ()),
        context.get("dealer_streak", 0),
        di_of(rules, table),
        _birds_hit(rules, table, turned, winner, losers) if turned else _as_counted(win, losers),
    )
    if len(table.hands) == 1:
        return scene
    return scene._replace(sent=tuple([_sent(rules, table, win, scene, seat) for seat in losers]))


def di_of(rules: RuleSet, table: Table) -> Number | None:
    amount = rules.values.get("di_amount")
    return None if amount is None else Fraction(amount) / Fraction(table.base)


def _birds_hit(
    rules: RuleSet, table: Table, turned: Tiles, winner: Seat, losers: Sequence[Seat]
) -> tuple[int, ...]:
    return tuple(
        [sum([birds.hits(rules, table, bird, seat, winner) for bird in turned]) for seat in losers]
    )


def _as_counted(win: Win, losers: Sequence[Seat]) -> tuple[int, ...]:
    count = win.details.get("birds_hit")
    return (count,) * len(losers) if count else ()


def _sent(rules: RuleSet, table: Table, win: Win, scene: Scene, seat: Seat) -> Sent | None:
    hand = table.hands.get(seat)
    if hand is None or not hand.was_sent:
        return None
    standing = of_a_loser(rules, table, with_its_robbed_peng(hand, win), scene.as_losers_see_it())
    keys = rules.terms.reads[scene.moment].others
    return Sent(
        tuple(map(standing.as_it_lies, keys)),
        tuple([key for key in keys if not standing.is_known(key)]),
    )

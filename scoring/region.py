"""What a region is: a few tables and a few plain functions."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from .counting import Tally, count_once
from .deal import Claim, Deal, Hand
from .facts import Facts
from .fans import Condition, Fan
from .fields import MELD_TYPES
from .hand.groups import Reading
from .hand.seats import Seat
from .hand.shapes import STANDARD, Shape
from .hand.tiles import FLOWERS, PLAYING_TILES, Tile
from .judge import Judgement
from .options import COMMON_OPTIONS, fan_values
from .payments import Closing, Ending, Transfer, nothing_more, winner_deals
from .readings import natural_readings
from .results import Multiplier, Reason
from .rules import Rules
from .settings import Record, Setting, Values
from .text import Text


class Example(NamedTuple):
    """A request, without its region, that the API description and the page both offer."""

    id: str
    title: Text
    route: Literal["score", "settle", "waits"]
    request: Values


@dataclass(frozen=True, kw_only=True, eq=False)
class Region:
    id: str
    name: Text
    summary: Text
    aliases: tuple[str, ...] = ()
    rulings: tuple[Text, ...] = ()  # where local rules are open, and what is done there
    examples: tuple[Example, ...] = ()

    tiles: frozenset[Tile] = PLAYING_TILES | FLOWERS
    meld_types: tuple[str, ...] = tuple(MELD_TYPES)
    sets: int = 4
    shapes: tuple[Shape, ...] = (STANDARD,)
    plays_on: bool = False  # after a win, until one seat is left
    conditions: tuple[Condition, ...] = ()  # in the order of their reasons
    fans: tuple[Fan, ...]  # in the order that they are counted

    options: tuple[Setting[Any], ...] = ()  # its house rules beyond the common ones
    defaults: Values = field(default_factory=dict)  # written as a caller's `rules`
    # The fields that matter here: its own, and the shared ones that can change its answers.
    deal_fields: tuple[Setting[Any], ...] = ()
    player_fields: tuple[Setting[Any], ...] = ()
    win_fields: tuple[Setting[Any], ...] = ()

    # Is it possible?
    check: Callable[[Deal], None] = lambda deal: None
    turned_up: Setting[Tile] | None = None  # a deal field, one copy of whose tile is out of play

    # Judging a hand
    read: Callable[[Claim], Sequence[Reading]] = natural_readings
    unshaped: Callable[[Claim], Reason | None] = lambda claim: None  # ahead of incomplete_hand
    facts: Callable[[Claim, Reading], Facts] = Facts
    tally: Callable[[Any], Tally] = count_once  # given those facts
    may_be_ready: Callable[[Hand], bool] = lambda hand: True

    # Money
    multiplier: Callable[[Claim], Multiplier | None] = lambda claim: None
    pay_win: Callable[[Judgement, Sequence[Seat]], Iterable[Transfer]]  # given the seats still in
    close: Callable[[Ending], Closing] = nothing_more
    next_dealer: Callable[[Ending], Seat] = winner_deals

    @cached_property
    def house_rules(self) -> Record:
        return Record("HouseRules", (*COMMON_OPTIONS, *self.options, fan_values(self.fans)))

    @cached_property
    def default_rules(self) -> Rules:
        declared = {key: option.default for key, option in self.house_rules.settings.items()}
        return Rules(self, declared).changed(self.defaults)

    @cached_property
    def own_fields(self) -> frozenset[str]:
        return frozenset(s.id for s in self.deal_fields + self.player_fields + self.win_fields)

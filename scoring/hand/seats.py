"""Seats: this deal's winds, in turn order. East deals."""

from collections.abc import Sequence
from typing import TypeAlias

from ..text import Text
from .tiles import FIRST_HONOR, Tile

Seat: TypeAlias = str

SEAT_NAMES = {
    "east": Text("east", "东家"),
    "south": Text("south", "南家"),
    "west": Text("west", "西家"),
    "north": Text("north", "北家"),
}
SEATS = tuple(SEAT_NAMES)
DEALER, AFTER_DEALER = SEATS[:2]
WIND_TILES: dict[Seat, Tile] = {seat: FIRST_HONOR + turn for turn, seat in enumerate(SEATS)}


def seat_before(seat: Seat, seats: Sequence[Seat]) -> Seat:
    return seats[seats.index(seat) - 1]


def in_turn_after(first: Seat, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """
    >>> in_turn_after("west", ["south", "north"])
    ('north', 'south')
    """
    start = SEATS.index(first) + 1
    return tuple(seat for seat in SEATS[start:] + SEATS[:start] if seat in seats)

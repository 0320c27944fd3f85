"""Winds and seats, as values."""

from ..errors import InputError, malformed
from ..hand.seats import SEAT_NAMES
from ..text import Text
from .values import Choice, Json, Kind

_SEAT_IS_NUMBER = malformed(
    "seat_is_number",
    "A seat is this deal's wind, not a chair's number. Send winds[(chair - dealer) % 4], "
    "where winds is `east`, `south`, `west`, `north`.",
    "座位是本局的门风，不是椅子的编号。请传 winds[(chair - dealer) % 4]，"
    "其中 winds 依次为 `east`、`south`、`west`、`north`。",
)


class Wind(Choice):
    component = "Seat"

    def __init__(self) -> None:
        names = {seat: Text(seat, name.zh[0]) for seat, name in SEAT_NAMES.items()}
        aliases = {
            alias: seat
            for seat, name in names.items()
            for alias in (seat[0], f"{name.zh}风", f"{name.zh}家")
        }
        super().__init__(names, aliases)

    def json_schema(self) -> Json:
        return Kind.json_schema(self)


class SeatName(Wind):
    """A wind that somebody sits at."""

    form_type = "seat"

    def wrong_type(self, value: object, pointer: str) -> InputError:
        if isinstance(value, int | float) and not isinstance(value, bool):
            return _SEAT_IS_NUMBER.at(pointer)
        return super().wrong_type(value, pointer)

    def unknown(self, value: str, pointer: str) -> InputError:
        if value.strip().isdigit():
            return _SEAT_IS_NUMBER.at(pointer)
        return super().unknown(value, pointer)

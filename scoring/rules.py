"""A region's house rules as one table plays them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from . import impossible
from .fans import Fan
from .hand.seats import SEAT_NAMES, SEATS, Seat
from .options import MAX_FAN, MIN_FAN, REMOVED_TILES
from .settings import Setting, Values
from .text import joined

if TYPE_CHECKING:
    from .region import Region

T = TypeVar("T")


class Rules:
    """Every house rule's value, and what follows from them. Never changed once made."""

    def __init__(self, region: "Region", values: Values, like: "Rules | None" = None) -> None:
        self._region = region
        self._values = values
        self.min_fan = self[MIN_FAN]
        self.max_fan = self[MAX_FAN]
        self.seats = SEATS[: values.get("player_count")]
        removed = values.get(REMOVED_TILES.id)
        self.tiles = region.tiles - removed if removed else region.tiles
        self.fan_values: Mapping[str, int] = values["fan_values"]
        same_fans = like is not None and like.fan_values is self.fan_values
        self.fans: tuple[Fan, ...] = like.fans if like and same_fans else self._fans_on()
        self.shapes = [s for s in region.shapes if s.fan is None or self.fan_values[s.fan]]

    def _fans_on(self) -> tuple[Fan, ...]:
        on = [fan for fan in self._region.fans if self.fan_values.get(fan.id)]
        return tuple(sorted(on, key=lambda fan: fan.role == "fallback"))

    def __getitem__(self, option: Setting[T]) -> T:
        value: T = self._values[option.id]
        return value

    def changed(self, sent: Values) -> "Rules":
        """These rules with a caller's changes. A mapping changes only the keys that it names."""
        values = dict(self._values)
        for key, value in self._region.house_rules.read(sent, "/rules").items():
            values[key] = {**values[key], **value} if isinstance(value, dict) else value
        return Rules(self._region, values, like=self)

    def written(self) -> dict[str, Any]:
        """Every rule as JSON, fit to be sent back."""
        options = self._region.house_rules.settings
        return {key: options[key].kind.write(value) for key, value in self._values.items()}

    def seated(self, seat: Seat, pointer: str) -> Seat:
        """The seat, if this table has it."""
        if seat not in self.seats:
            seats = joined(SEAT_NAMES[other] for other in self.seats)
            raise impossible.SEAT_NOT_IN_PLAY.at(
                pointer, count=len(self.seats), seat=SEAT_NAMES[seat], seats=seats
            )
        return seat

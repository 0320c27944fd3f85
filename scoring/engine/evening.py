"""An evening of deals: who sits where, and whose deal it is."""

from collections.abc import Sequence
from typing import NamedTuple

from ..hand.seats import DEALER, SEATS, Seat


class Turn(NamedTuple):
    """Whose deal it is. The deal, the round and the streak belong to a chair, not a person."""

    people: Sequence[str]  # those at the table, in turn order from the first chair
    chair: int = 0  # the dealer's
    round_wind: Seat = DEALER
    streak: int = 0

    @property
    def dealer(self) -> str:
        return self.people[self.chair]

    @property
    def seats(self) -> dict[Seat, str]:
        from_dealer = (*self.people[self.chair :], *self.people[: self.chair])
        return dict(zip(SEATS, from_dealer, strict=False))

    def passed_to(self, chair: int) -> "Turn":
        """The wind moves on when the deal passes from the last chair to the first."""
        if chair == self.chair:
            return self._replace(streak=self.streak + 1)
        round_is_over = (self.chair, chair) == (len(self.people) - 1, 0)
        return Turn(self.people, chair, self._next_wind if round_is_over else self.round_wind)

    def played_by(self, people: Sequence[str]) -> "Turn":
        """At a smaller table the dealer's chair may be gone, and with it the rest of the round."""
        if self.chair >= len(people):
            return Turn(people, 0, self._next_wind)
        return self._replace(people=people)

    @property
    def _next_wind(self) -> Seat:
        return SEATS[(SEATS.index(self.round_wind) + 1) % len(SEATS)]

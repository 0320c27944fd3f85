"""An evening of deals: who sits where, and the fewest payments that square everyone."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import permutations
from typing import NamedTuple

from ..hand.seats import DEALER, SEATS, Seat
from ..money import EXACT


class Turn(NamedTuple):
    """Whose deal it is."""

    people: Sequence[str]  # in turn order
    dealer: str
    round_wind: Seat = DEALER
    streak: int = 0

    @property
    def seats(self) -> dict[Seat, str]:
        first = self.people.index(self.dealer)
        return dict(zip(SEATS, (*self.people[first:], *self.people[:first]), strict=False))

    def passed_to(self, dealer: str) -> "Turn":
        """The wind moves on when the deal passes from the last person to the first."""
        if dealer == self.dealer:
            return self._replace(streak=self.streak + 1)
        round_is_over = (self.dealer, dealer) == (self.people[-1], self.people[0])
        wind = SEATS[(SEATS.index(self.round_wind) + round_is_over) % len(SEATS)]
        return Turn(self.people, dealer, wind)


def fewest_payments(totals: Mapping[str, Decimal]) -> Iterator[tuple[str, str, Decimal]]:
    """Of four people's debts, only two that cancel exactly save one. By size, those meet first."""
    owed = dict(totals)
    for payer, payee in permutations(
        sorted(owed, key=lambda name: owed[name].copy_abs(), reverse=True), 2
    ):
        if (amount := min(owed[payer].copy_negate(), owed[payee])) > 0:
            owed[payer] = EXACT.add(owed[payer], amount)
            owed[payee] = EXACT.subtract(owed[payee], amount)
            yield payer, payee, amount

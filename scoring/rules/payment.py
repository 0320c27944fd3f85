"""The one formula: the share, its factor, `shares`, the ante or bonus, and the dealer factor."""

from functools import lru_cache
from typing import NamedTuple

from ..hand.seats import DEALER, Seat
from ..hand.tiles import Tile
from ..schema.objects import Values
from . import house_rules, variants
from .curves import Curve


class Transfer(NamedTuple):
    payer: Seat
    payee: Seat
    bases: int
    kind: str = "win"
    formula: str = ""  # how `bases` came about, where it is more than one number
    tile: Tile | None = None


class Terms:
    """What a table's payments for a win depend on."""

    def __init__(self, share: Curve, rules: Values) -> None:
        self.share = share
        self.shares = house_rules.SHARES.of(rules)
        self.robbed_pays_all = house_rules.ROBBED_PAYS.of(rules) == "all"
        self.dealer_factor = house_rules.DEALER_FACTOR.of(rules)
        self.ante: int | None = rules.get(variants.ANTE.id)
        self.self_draw_bonus = rules.get(variants.SELF_DRAW_BONUS.id) == "base"

    def share_between(self, payer: Seat, payee: Seat, fan: int, streak: int) -> tuple[int, str]:
        return self.share(fan, streak if DEALER in (payer, payee) else None)

    def shares_of(self, payer: Seat, win_type: str, discarder: Seat | None, seats_in: int) -> int:
        if discarder is None:
            return self.shares["self_draw"]
        if win_type == "rob_gang" and self.robbed_pays_all:
            return self.shares["self_draw"] * (seats_in - 1) * (payer == discarder)
        return self.shares["discarder" if payer == discarder else "others"]


@lru_cache(1024)  # a table's wins come to few different sums
def pay(
    terms: Terms,
    payee: Seat,
    losers: tuple[Seat, ...],
    how: tuple[str, Seat | None, int],  # the win's type, its discarder, and how many were still in
    fan: int,
    factor: int | None,
    streak: int,
) -> tuple[Transfer, ...]:
    transfers = []
    for payer in losers:
        count = terms.shares_of(payer, *how)
        bases, formula = terms.share_between(payer, payee, fan, streak) if count else (0, "0")
        if count and factor is not None:
            bases, formula = bases * factor, f"{formula} × {factor}"
        if count > 1:
            bases, formula = bases * count, f"{formula} × {count}"
        if terms.ante is not None:
            bases, formula = (
                terms.ante + bases,
                f"({terms.ante} + {formula})" if count else str(terms.ante),
            )
        if terms.self_draw_bonus and how[0] == "self_draw":
            bases, formula = bases + 1, f"({formula} + 1)"
        if terms.dealer_factor != 1 and DEALER in (payer, payee):
            bases, formula = bases * terms.dealer_factor, f"{formula} × {terms.dealer_factor}"
        if bases:
            transfers.append(Transfer(payer, payee, bases, "win", formula))
    return tuple(transfers)

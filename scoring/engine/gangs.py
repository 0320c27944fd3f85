"""Gang money, which a deal's end may take back."""

from collections.abc import Container, Sequence

from ..errors import malformed
from ..hand.seats import Seat
from ..records import record
from ..rules.deal import Meld
from ..rules.payment import Transfer
from ..rules.ruleset import RuleSet

_NO_DISCARDER = malformed(
    "missing_field",
    "At this table the discarder pays for an open gang. Name this one's discarder.",
    "本桌的明杠由点杠者付钱，请指明是哪一家点的杠。",
)


@record
class Gang:
    owner: Seat
    meld: Meld
    seats: Sequence[Seat]  # those still in when it was made


def gang_money(
    rules: RuleSet, gangs: Sequence[Gang], lost_by: Container[Seat] = ()
) -> list[Transfer]:
    """What is still to pay, and what is handed back by those who lose their gangs' money."""
    transfers: list[Transfer] = []
    for gang in gangs:
        if gang.owner not in lost_by:
            transfers += () if gang.meld.paid else _money(rules, gang)
        elif gang.meld.paid:
            transfers += [
                Transfer(t.payee, t.payer, t.bases, "refund", "", t.tile)
                for t in _money(rules, gang)
            ]
    return transfers


def cancelled(rules: RuleSet, gangs: Sequence[Gang], lost_by: Container[Seat]) -> list[Transfer]:
    return gang_money(rules, [gang for gang in gangs if gang.owner in lost_by])


def _money(rules: RuleSet, gang: Gang) -> list[Transfer]:
    meld, seats = gang.meld, gang.seats
    bases = rules.values["gang_money"][meld.type]
    if meld.skip_payment or not bases:
        return []
    if meld.type == "ming_gang" and rules.values["gang_discarder_pays"]:
        if meld.discarder is None:
            raise _NO_DISCARDER.at(meld.at("discarder"))
        seats = (meld.discarder,)
    tile = meld.group.tiles[0] if meld.group.tiles else None
    return [
        Transfer(seat, gang.owner, bases, "gang", "", tile) for seat in seats if seat != gang.owner
    ]

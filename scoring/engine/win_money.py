"""What one win is paid, where every seat is known.

In order: what each loser owes, the birds, `max_payment`, whoever pays for all, `liable`, and last
the side bets and a table's other payments, which nothing caps or moves.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from ..hand.seats import SEATS, Seat
from ..results import Reason
from ..rules import house_rules
from ..rules.payments.interpreter import (
    Amount,
    NotSentError,
    Parties,
    Standing,
    Transfer,
    written,
)
from ..rules.payments.steps import Number, PaymentRule
from ..rules.ruleset import RuleSet
from .scene import Scene

_Owed = dict[Seat, Amount]


class Paid(NamedTuple):
    transfers: tuple[Transfer, ...] = ()
    payers: tuple[Seat, ...] = ()  # those who owe something, before anyone pays for another
    has_room: bool = False  # some payment is below `max_payment`, so that a bird could raise it
    pays_gangs: Seat | None = None  # the seat that pays the others' gangs too
    denied: Reason | None = None  # it is no win after all


def parties_of(
    rules: RuleSet, scene: Scene, standings: Mapping[Seat, Standing]
) -> dict[Seat, Parties]:
    """For each loser."""
    sides = {}
    for place, payer in enumerate(scene.losers):
        numbers: dict[str, Number | Amount] = {
            "shares": _shares(rules, scene, payer),
            "dealer_streak": scene.dealer_streak,
            "losers": len(scene.losers),
            "birds_hit": scene.birds_hit[place] if scene.birds_hit else 0,
        }
        if scene.di is not None:
            numbers["di"] = scene.di
        sides[payer] = Parties(
            *(rules.terms, payer, scene.winner, standings, numbers, scene.losers, scene.discarder),
            counts_payers_fans=True,
        )
    return sides


def _shares(rules: RuleSet, scene: Scene, payer: Seat) -> int:
    shares = rules[house_rules.SHARES]
    if scene.discarder is None:
        return shares["self_draw"]
    if scene.win_type == "rob_gang" and rules[house_rules.ROBBED_PAYS] == "all":
        return shares["self_draw"] * (scene.seats_in - 1) if payer == scene.discarder else 0
    return shares["discarder" if payer == scene.discarder else "others"]


def denial(rules: RuleSet, scene: Scene, sides: Mapping[Seat, Parties]) -> Reason | None:
    """A requirement is asked against the discarder, or on a self-draw against any one loser."""
    against = [side for payer, side in sides.items() if scene.discarder in (payer, None)]
    for needed in rules.terms.requirements:
        try:
            if all(side.holds(needed.applies) and not side.holds(needed.needs) for side in against):
                return needed.reason
        except NotSentError:  # a win without tiles is taken on trust
            continue
    return None


def pay_win(rules: RuleSet, scene: Scene, sides: Mapping[Seat, Parties]) -> Paid:
    terms = rules.terms
    more = [rule for rule in terms.at["win"] if rule.kind in (None, "win")]
    owed = {payer: side.work_out(terms.win) for payer, side in sides.items()}
    bettors = {payer for payer, side in sides.items() if side.numbers["shares"]}
    for transfer in _by_rules(more, sides, "win"):
        part = Amount(transfer.bases, transfer.formula)
        owed[transfer.payer] = _sum([owed[transfer.payer], part])
        bettors.add(transfer.payer)
    owed = {payer: amount for payer, amount in owed.items() if amount.bases}
    payers = tuple(owed)
    birds = _for_birds(rules, scene, sides, owed)
    cap = rules[house_rules.MAX_PAYMENT]
    has_room = any(not cap or amount.bases < cap for amount in owed.values())
    if cap:
        owed, birds = _capped(rules, owed, birds)

    covering: dict[Seat, PaymentRule] = {}  # for each seat, the first rule that fits it
    for rule, (payer, side) in product(terms.pays_for_all, sides.items()):
        if payer not in covering and side.holds(rule.guard):
            covering[payer] = rule
    transfers = []
    for kind, amounts in (("win", owed), ("birds", birds)):
        parts = list(_paid_for_all(covering, sides, amounts) if covering else amounts.items())
        of_the_kind = [sides[payer].transfer(payer, amount, kind) for payer, amount in parts]
        transfers += all_from(scene.liable, of_the_kind) if scene.liable else of_the_kind
    for payer, side in sides.items():
        if payer in bettors:
            transfers.append(side.transfer(payer, side.work_out(terms.side_bets), "piao"))
    transfers += _by_rules([rule for rule in terms.at["win"] if rule not in more], sides, "other")
    pays_gangs = next((payer for payer, rule in covering.items() if rule.with_gangs), None)
    return Paid(tuple([t for t in transfers if t.bases]), payers, has_room, pays_gangs)


def pay_opening(rules: RuleSet, scene: Scene, sides: Mapping[Seat, Parties]) -> Paid:
    """With its dice as birds."""
    transfers = _by_rules(rules.terms.at["opening"], sides, "opening")
    birds = []
    for paid in transfers:
        owed = {paid.payer: Amount(paid.bases, paid.formula)}
        for payer, amount in _for_birds(rules, scene, sides, owed).items():
            birds.append(Transfer(payer, paid.payee, amount.bases, paid.kind, amount.formula))
    return Paid((*transfers, *birds))


def _by_rules(
    payment_rules: Iterable[PaymentRule], sides: Mapping[Seat, Parties], kind: str
) -> list[Transfer]:
    transfers = [side.by_rule(rule, kind) for rule in payment_rules for side in sides.values()]
    return [transfer for transfer in transfers if transfer]


def _for_birds(rules: RuleSet, scene: Scene, sides: Mapping[Seat, Parties], owed: _Owed) -> _Owed:
    if not scene.birds_hit:
        return {}
    for payer, amount in owed.items():
        sides[payer].numbers["owed"] = amount.bases
    return {payer: sides[payer].work_out(rules.terms.birds) for payer in owed}


def _capped(rules: RuleSet, owed: _Owed, birds: _Owed) -> tuple[_Owed, _Owed]:
    cap, instead = rules[house_rules.MAX_PAYMENT], rules[house_rules.ALL_AT_MAX_PAYMENT]
    reached = [s for s in owed if owed[s].bases + (birds[s].bases if birds else 0) >= cap]
    if instead and len(reached) == len(SEATS) - 1:
        return dict.fromkeys(owed, Amount(instead, f"金顶 {instead}")), {}
    owed = {payer: _at_most(amount, cap) for payer, amount in owed.items()}
    return owed, {payer: _at_most(birds[payer], cap - owed[payer].bases) for payer in birds}


def _at_most(amount: Amount, most: Number) -> Amount:
    if amount.bases <= most:
        return amount
    return Amount(most, f"min({amount.formula}, {written(most)})")


def _paid_for_all(
    covering: Mapping[Seat, PaymentRule], sides: Mapping[Seat, Parties], owed: _Owed
) -> Iterable[tuple[Seat, Amount]]:
    """Each of these pays what its rule gives, and nobody else pays."""
    total = _sum(list(owed.values()))
    if not total.bases:
        return
    for payer, rule in covering.items():
        side = sides[payer]
        side.numbers.update(owed=owed.get(payer, 0), total=total)
        amount = side.work_out(rule.steps)
        changes_nothing = owed == {payer: amount}
        if rule.name and not changes_nothing:
            amount = Amount(amount.bases, f"{rule.name.zh} {amount.formula}")
        yield payer, amount


def _sum(amounts: Sequence[Amount]) -> Amount:
    parts = [amount for amount in amounts if amount.bases]
    if len(parts) == 1:
        return parts[0]
    return Amount(sum(p.bases for p in parts), f"({' + '.join(p.formula for p in parts) or 0})")


def all_from(payer: Seat, transfers: Sequence[Transfer]) -> list[Transfer]:
    """One seat pays all of these, which have one payee and one kind."""
    parts = [transfer for transfer in transfers if transfer.bases]
    if len(parts) < 2:
        return [part._replace(payer=payer) for part in parts]
    terms = " + ".join(written(part.bases) for part in parts)
    total = sum(part.bases for part in parts)
    return [parts[0]._replace(payer=payer, bases=total, formula=f"({terms})", fans=())]

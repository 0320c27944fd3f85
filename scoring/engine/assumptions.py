"""A win's money where some loser was left out, and whether that seat could change it.

A seat that was left out is tried open and closed, declared and not, and is taken as whichever
costs it least. It is then tried with other values of its counts too. If any of those changes a
payment, the answer asks for that seat.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import product
from math import prod
from typing import Any, NamedTuple, TypeAlias

from ..effort import spend
from ..hand.seats import Seat
from ..memo import Memo
from ..rules.deal import Hand
from ..rules.pattern import Shown
from ..rules.payments.steps import Key, Number
from ..rules.ruleset import RuleSet
from .scene import Scene
from .standing import Standing, of_a_loser, with_its_robbed_peng
from .win_money import Paid, denial, parties_of, pay_opening, pay_win

# With more ways than this to fill the seats, each is asked for without trying them all.
_MOST_TRIED = 64
_LARGEST_KEPT = 150  # in steps; a longer document's bills are not kept, and are charged as they go

_Values: TypeAlias = tuple[Any, ...]
_Choice: TypeAlias = tuple[_Values, ...]  # for each loser


class _Options(NamedTuple):
    """What one loser may be like."""

    likely: Sequence[_Values]  # those that may be assumed; of equal cost, the first
    possible: Sequence[_Values]


class Bill(NamedTuple):
    paid: Paid
    asks_for: tuple[Seat, ...]
    tries: int


_BILLS: Memo[Bill] = Memo(4096)
_LEFT_OUT: Memo[_Options] = Memo(1024)


def bill(rules: RuleSet, scene: Scene, winner: Standing, *, judging: bool, asking: bool) -> Bill:
    """`judging` also holds the win to the requirements that read counts or payers."""
    terms = rules.terms
    values = tuple(map(winner.__getitem__, terms.reads[scene.moment].payee))
    if terms.size > _LARGEST_KEPT:
        return _bill(rules, scene, values, judging, asking)
    key = terms.serial, scene, values, judging, asking
    found = _BILLS.get(key) or _BILLS.keep(key, _bill(rules, scene, values, judging, asking))
    # Charged alike whether it was remembered or not, and once for a request.
    spend(found.tries * terms.size * len(scene.losers), once=key)
    return found


def _bill(rules: RuleSet, scene: Scene, winner: _Values, judging: bool, asking: bool) -> Bill:
    reads = rules.terms.reads[scene.moment]
    own = dict(zip(reads.payee, winner, strict=True))

    @cache
    def paid(choice: _Choice) -> Paid:
        if rules.terms.size > _LARGEST_KEPT:
            spend(rules.terms.size * len(scene.losers))
        standings = {scene.winner: own}
        for seat, values in zip(scene.losers, choice, strict=True):
            standings[seat] = dict(zip(reads.others, values, strict=True))
        sides = parties_of(rules, scene, standings)
        if scene.moment == "opening":
            return pay_opening(rules, scene, sides)
        denied = denial(rules, scene, sides) if judging else None
        return Paid(denied=denied) if denied else pay_win(rules, scene, sides)

    options = [_options(rules, scene, place) for place in range(len(scene.losers))]
    assumed = paid(_cheapest(scene.losers, options, paid))
    asks_for = tuple(_that_matter(scene.losers, options, paid)) if asking else ()
    return Bill(assumed, asks_for, paid.cache_info().currsize)


def _cheapest(
    losers: Sequence[Seat], options: Sequence[_Options], paid: Callable[[_Choice], Paid]
) -> _Choice:
    choice = tuple(each.likely[0] for each in options)
    for place, seat in enumerate(losers):
        if len(likely := options[place].likely) > 1:
            others = [(*choice[:place], one, *choice[place + 1 :]) for one in likely]
            costs = [_cost(paid(other), seat) for other in others]
            choice = others[costs.index(min(costs))]
    return choice


def _cost(paid: Paid, seat: Seat) -> tuple[Number, Number]:
    """To this seat, and to all. A win that is denied costs least of all."""
    if paid.denied:
        return -1, -1
    return (
        sum(transfer.bases for transfer in paid.transfers if transfer.payer == seat),
        sum(transfer.bases for transfer in paid.transfers),
    )


def _that_matter(
    losers: Sequence[Seat], options: Sequence[_Options], paid: Callable[[_Choice], Paid]
) -> Iterator[Seat]:
    sizes = [len(each.possible) for each in options]
    unknown = [place for place, size in enumerate(sizes) if size > 1]
    if not unknown or prod(sizes) > _MOST_TRIED:
        yield from (losers[place] for place in unknown)
        return
    outcomes = {c: _money(paid(c)) for c in product(*[each.possible for each in options])}
    for place in unknown:
        by_the_rest: dict[_Choice, object] = {}
        if any(
            by_the_rest.setdefault(choice[:place] + choice[place + 1 :], money) != money
            for choice, money in outcomes.items()
        ):
            yield losers[place]


def _money(paid: Paid) -> object:
    return paid.denied, paid.pays_gangs, sorted(transfer[:4] for transfer in paid.transfers)


def _options(rules: RuleSet, scene: Scene, place: int) -> _Options:
    if scene.sent and (sent := scene.sent[place]):
        return _Options([sent.values], _varied(rules, scene, [sent.values], sent.unknown))
    seat = scene.losers[place]
    key = rules.terms.serial, seat, scene._replace(dealer_streak=0, birds_hit=(), sent=())
    return _LEFT_OUT.get(key) or _LEFT_OUT.keep(key, _left_out(rules, scene, seat))


def _left_out(rules: RuleSet, scene: Scene, seat: Seat) -> _Options:
    terms = rules.terms
    keys = terms.reads[scene.moment].others
    shown = {key: terms.need(key, False).shown for key in keys}
    stances: list[Mapping[str, bool]] = [{}]
    if any(shown.values()):
        stances = [{"opened": o, "declared_ready": d} for d in (False, True) for o in (True, False)]
    # Its tests are part of the bill's work, and this may be remembered, so they are free here.
    table = rules.table(Decimal(1), {"piao": scene.piao}, {}, steps_a_reading=0)
    win, likely = scene.as_losers_see_it(), []
    for stance in stances:
        hand = with_its_robbed_peng(Hand(seat, None, details=stance), win)
        standing = of_a_loser(rules, table, hand, win)
        likely.append(tuple(map(standing.as_it_lies, keys)))
    likely = list(dict.fromkeys(likely))
    unknown = [key for key in keys if shown[key] > Shown.STANCE]
    return _Options(likely, _varied(rules, scene, likely, unknown))


def _varied(
    rules: RuleSet, scene: Scene, known: Sequence[_Values], unknown: Sequence[Key]
) -> list[_Values]:
    """These, with each telling value of the counts that are not known; or enough to be too many."""
    keys = rules.terms.reads[scene.moment].others
    found = dict.fromkeys(known)
    for values in known:
        each = [
            rules.terms.telling_values(key) if key in unknown else [value]
            for key, value in zip(keys, values, strict=True)
        ]
        for other in product(*each):
            found[other] = None
            if len(found) > _MOST_TRIED:
                return list(found)
    return list(found)

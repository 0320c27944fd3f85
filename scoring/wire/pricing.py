"""From whole bases to amounts of money, each by one exact multiplication."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import repeat
from typing import NamedTuple

from ..effort import write
from ..engine.settlement import Settled
from ..hand.seats import Seat
from ..hand.shapes import MEMO_SIZE
from ..hand.tiles import CODES
from ..memo import Memo
from ..money import NOT_WHOLE, times
from ..results import FanLine, Payment
from ..rules.payments.interpreter import Transfer, written
from ..rules.payments.steps import Number
from ..rules.ruleset import RuleSet
from .reporting import Fields

_Totals = dict[Seat, Decimal]
_LINE = 150  # about how many characters a line of an answer has


class _Priced(NamedTuple):
    payments: tuple[Payment, ...]
    totals: _Totals
    by_kind: dict[str, _Totals]
    lines: int
    is_whole: bool  # every payment is a whole number of bases


_PRICED: Memo[_Priced] = Memo(MEMO_SIZE)
_MOST_LINES_KEPT = 12


def money(rules: RuleSet, base: Decimal, settled: Settled, explain: bool) -> Fields:
    priced = _priced(rules, base, settled.transfers)
    if explain:
        write(len(rules.fans) // 8)
    return {
        "region": rules.region.id,
        "payments": priced.payments,
        "totals": priced.totals.copy(),
        "totals_by_kind": {kind: part.copy() for kind, part in priced.by_kind.items()},
        "next_dealer": settled.next_dealer,
        "questions": settled.questions,
        "cancelled": _priced(rules, base, settled.cancelled).payments
        if settled.cancelled
        else None,
        "rules": rules.written() if explain else None,
    }


def _priced(rules: RuleSet, base: Decimal, transfers: Sequence[Transfer]) -> _Priced:
    key = rules.seats, base, *transfers
    if (priced := _PRICED.get(key)) is None:
        priced = _price(rules.seats, base, [transfer for transfer in transfers if transfer.bases])
        if priced.lines <= _MOST_LINES_KEPT:
            _PRICED.keep(key, priced)
    if not (priced.is_whole or rules.values.get("di_amount")):
        raise NOT_WHOLE.at("/rules")
    write(priced.lines)
    return priced


def _price(seats: Sequence[Seat], base: Decimal, transfers: Sequence[Transfer]) -> _Priced:
    payments = tuple([_payment(base, transfer) for transfer in transfers])
    net: dict[Seat, Number] = dict.fromkeys(seats, 0)
    by_kind: dict[str, dict[Seat, Number]] = {}
    for payer, payee, bases, kind, *_ in transfers:
        for sums in (net, by_kind.setdefault(kind, dict.fromkeys(seats, 0))):
            sums[payer] -= bases
            sums[payee] += bases

    def totals(sums: dict[Seat, Number]) -> _Totals:
        return dict(zip(seats, map(times, repeat(base), sums.values()), strict=True))

    return _Priced(
        payments,
        totals(net),
        {kind: totals(part) for kind, part in by_kind.items()},
        sum([1 + len(t.fans) + len(t.formula) // _LINE for t in transfers]),
        all(transfer.bases.denominator == 1 for transfer in transfers),
    )


def _payment(base: Decimal, transfer: Transfer) -> Payment:
    payer, payee, bases, kind, formula, tile, lines = transfer
    return Payment(
        *(payer, payee, times(base, bases), kind),
        f"{formula or written(bases)} × {base!s}",
        None if tile is None else CODES[tile],
        tuple([FanLine(*label, value, count, ()) for label, value, count in lines]) or None,
    )

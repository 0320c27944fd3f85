"""Working out steps for one payment: its amount in bases, and the formula that shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any, NamedTuple, TypeAlias

from ...hand.seats import DEALER, SEATS, Seat
from ...hand.tiles import Tile
from ...records import record
from ..counting import Line, count_found, lines_of
from ..fans import MAIN_TALLY, Whose
from .counts import LINES_PREFIX
from .steps import ALWAYS, Condition, Guard, Key, Number, PaymentRule, Step, Steps
from .terms import Terms

# Far past any amount that is paid, so larger ones would only be slower to refuse.
_MOST_DOUBLINGS = 64
_HUGE = 10**40

# What money can read off one seat. None is something that was not sent.
Standing: TypeAlias = Mapping[Key, Any]


class NotSentError(Exception):
    """A step needs to know something of a seat that the request does not show."""

    def __init__(self, seat: Seat, key: Key) -> None:
        self.seat, self.key = seat, key


class Amount(NamedTuple):
    bases: Number
    formula: str


class Transfer(NamedTuple):
    payer: Seat
    payee: Seat
    bases: Number
    kind: str = "win"
    formula: str = ""  # how `bases` came about, where it is more than one number
    tile: Tile | None = None
    fans: tuple[Line, ...] = ()  # those that were counted for this payment alone


@record
class Parties:
    """The two sides of one payment, and the table around them."""

    terms: Terms
    payer: Seat | None  # None where the winner's hand is valued alone
    payee: Seat
    standings: Mapping[Seat, Standing]
    numbers: dict[str, Number | Amount]  # the counts that belong to no seat
    losers: Sequence[Seat] = ()
    discarder: Seat | None = None
    counts_payers_fans: bool = False  # as a win does, and no other payment
    names_payees_fans: bool = False  # as a deal's end does; a win shows them apart
    fans: dict[Line, None] = field(default_factory=dict)  # those named so far, in order

    def transfer(self, payer: Seat, amount: Amount, kind: str) -> Transfer:
        """With the fans that its formula names."""
        fans = tuple([line for line in self.fans if line[0][1] in amount.formula])
        return Transfer(payer, self.payee, amount.bases, kind, amount.formula, None, fans)

    def by_rule(self, rule: PaymentRule, usual_kind: str) -> Transfer | None:
        """None where the rule does not apply, or gives nothing."""
        if self.payer is None or not self.holds(rule.guard):
            return None
        bases, formula = self.work_out(rule.steps)
        amount = Amount(bases, f"{rule.name.zh} {formula}" if rule.name else formula)
        return self.transfer(self.payer, amount, rule.kind or usual_kind) if bases else None

    def work_out(self, steps: Steps) -> Amount:
        """Steps that begin by multiplying start from 1, and others from 0."""
        value: Number = int(bool(steps) and steps[0].verb in ("times", "double"))
        formula, is_sum = "", False
        for step in steps:
            if step.guard is not ALWAYS and not self.holds(step.guard):
                continue
            by, shown = self._operand(step)
            if step.verb == "start" or (step.verb == "add" and not (formula or value)):
                value, formula, is_sum = by, shown, False
            elif step.verb in ("add", "subtract"):
                before = formula[1:-1] if is_sum else formula or value
                if step.verb == "add":
                    value, formula, is_sum = value + by, f"({before} + {shown})", True
                elif by <= value:
                    value, formula, is_sum = value - by, f"({before} − {shown})", True
                else:
                    value, formula, is_sum = 0, f"max({before} − {shown}, 0)", False
            elif step.verb in ("times", "double"):
                if formula or value:
                    formula = f"{formula} × {shown}" if formula else shown
                value, is_sum = min(value * by, _HUGE), False
            elif (bounded := _bounded(step.verb, value, by)) != value:
                formula = f"{_BOUNDS[step.verb]}({formula or value}, {shown})"
                value, is_sum = bounded, False
        return Amount(value, formula or str(value))

    def holds(self, guard: Guard) -> bool:
        return all(map(self._is_met, guard.all_of)) and not any(map(self._is_met, guard.none_of))

    def _is_met(self, condition: Condition) -> bool:
        if isinstance(condition.subject, str):
            value = self.count(condition.subject, condition.whose).bases
        else:
            value = self._read(condition, condition.whose)
        most = condition.at_most
        return value >= self._number(condition.at_least) and (
            most is None or value <= self._number(most)
        )

    def _number(self, bound: int | str) -> Number:
        return bound if isinstance(bound, int) else self.count(bound).bases

    def _operand(self, step: Step) -> Amount:
        if isinstance(step.by, tuple):
            by, shown = self.work_out(step.by)
        elif isinstance(step.by, str):
            by, shown = self.count(step.by, step.whose)
        else:
            by, shown = step.by, written(step.by)
        if step.table is not None:
            table = self.terms.rules[step.table] if isinstance(step.table, str) else step.table
            by = table[min(int(by), len(table) - 1)]
            shown = str(by) if shown.isdigit() else f"{by} [{shown}]"
        if not step.in_full and not (self.counts_payers_fans and self.fans):
            shown = written(by)
        if step.verb == "double":
            power = shown if shown.isdigit() or _is_bracketed(shown) else f"({shown})"
            by, shown = 1 << min(int(by), _MOST_DOUBLINGS), f"2^{power}"
        return Amount(by, f"{step.name.zh} {shown}" if step.name else shown)

    def count(self, name: str, whose: Whose = "winner") -> Amount:
        terms = self.terms
        if name in self.numbers:
            if isinstance(value := self.numbers[name], Amount):
                return value
        elif name == "share":
            return self.work_out(terms.share)
        elif name == "multiplier":
            value = self.multiplier()[1]
        elif name in terms.rules:
            value = terms.rules[name]
        elif name == "total_fan":
            return self._tally(MAIN_TALLY, whose)
        elif name == MAIN_TALLY and terms.max_fan:
            value, shown = self._tally(name, whose)
            if value <= terms.max_fan:
                return Amount(value, shown)
            capped = str(terms.max_fan) if shown.isdigit() else f"min({shown}, {terms.max_fan})"
            return Amount(terms.max_fan, capped)
        elif name in terms.tallies:
            return self._tally(name, whose)
        else:
            value = self._read(name, whose)
        return Amount(value, written(value))

    def multiplier(self) -> tuple[int, Number]:
        """Which of the table's multipliers applies, and its factor."""
        for index, each in enumerate(self.terms.multipliers):
            if self.holds(each.guard):
                return index, self.work_out(each.steps).bases
        return -1, 1

    def _tally(self, name: str, whose: Whose) -> Amount:
        """A seat's tally. The winner's takes in the fans of this payment."""
        tally, value = self.terms.tallies[name], self._read(name, whose)
        parts = [str(value)]
        lines: tuple[Line, ...] = ()
        if whose == "winner" and not self.names_payees_fans:
            if self.counts_payers_fans and (walk := self.terms.payers_walks.get(name)):
                of = self.terms.payers_conditions
                counted = count_found(walk, lambda fan: self._read(of[fan], of[fan].whose))
                lines = lines_of(counted)
                value = tally.joined(value, tally.total(counted))
        elif len(seats := self._seats(whose)) == 1:
            lines = self.standings[seats[0]][LINES_PREFIX + name]
            parts = [] if lines else parts
        self.fans.update(dict.fromkeys(lines))
        parts += [f"{label[1]} {tally.worth(each, count)}" for label, each, count in lines]
        joined = (" × " if tally.multiplies else " + ").join(parts)
        return Amount(value, f"({joined})" if lines else joined)

    def _read(self, key: Key, whose: Whose) -> int:
        """Of several seats, `either` takes the most, and the others the least."""
        values = []
        for seat in self._seats(whose):
            if (value := self.standings[seat][key]) is None:
                raise NotSentError(seat, key)
            values.append(value)
        return (max if whose == "either" else min)(values, default=0)

    def _seats(self, whose: Whose) -> Sequence[Seat]:
        if whose == "winner":
            return (self.payee,)
        if self.payer is None:
            return ()
        match whose:
            case "payer":
                return (self.payer,)
            case "either" | "both":
                return self.payee, self.payer
            case "discarder" | "dealer":
                seat = self.discarder if whose == "discarder" else DEALER
                return (seat,) if seat and seat in self.standings else ()
            case "three_losers" if len(self.losers) < len(SEATS) - 1:
                return ()
            case "everyone":
                return tuple(self.standings)
        return self.losers


_BOUNDS = {"at_most": "min", "at_least": "max", "round_up": "round_up"}


def _bounded(verb: str, value: Number, by: Number) -> Number:
    """A bound of 0 is none, as in `max_fan`."""
    if not by:
        return value
    if verb == "round_up":
        return -(-value // by) * by
    return min(value, by) if verb == "at_most" else max(value, by)


def _is_bracketed(formula: str) -> bool:
    return formula.startswith("(") and formula.endswith(")") and ") × (" not in formula


def written(number: Number) -> str:
    """
    >>> from fractions import Fraction
    >>> written(3), written(Fraction(5, 2)), written(Fraction(5, 3))
    ('3', '2.5', '5/3')
    """
    if number.denominator == 1 or 10_000 % number.denominator:
        return str(number)
    return str(float(number))

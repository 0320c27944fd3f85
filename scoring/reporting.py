"""From the engine's records to the answer's: tile codes, fan lines and amounts of money."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from .counting import only_bonuses
from .deal import Table
from .facts import Facts
from .fans import Fan, Indexes
from .hand.groups import Group
from .hand.seats import Seat
from .hand.shapes import MEMO_SIZE
from .hand.tiles import CODES, Tile
from .judge import Judgement
from .money import times
from .payments import Transfer
from .results import (
    Decomposition,
    FanLine,
    Multiplier,
    Outcome,
    Payment,
    PaymentKind,
    Reason,
    TileGroup,
    Uncounted,
    Wait,
)
from .waiting import Completion

Totals = dict[Seat, Decimal]
_OutcomeFields = tuple[Reason | None, tuple[FanLine, ...], int, int, Multiplier | None]


def verdict_fields(
    judgement: Judgement, explain: bool
) -> tuple[*_OutcomeFields, Seat, Decomposition | None, tuple[Uncounted, ...] | None]:
    """The fields of a `Verdict`, which also begin a `Score`."""
    return (
        *_outcome_fields(judgement),
        judgement.claim.hand.seat,
        _decomposition(judgement.facts) if judgement.facts else None,
        _uncounted(judgement) if explain else None,
    )


def wait(completion: Completion) -> Wait:
    drawn = Outcome(*_outcome_fields(completion.drawn))
    discarded = Outcome(*_outcome_fields(completion.discarded))
    return Wait(CODES[completion.tile], completion.remaining, drawn, discarded)


def _outcome_fields(judgement: Judgement) -> _OutcomeFields:
    claim, reason = judgement.claim, judgement.reason
    multiplier = None if reason else claim.table.region.multiplier(claim)
    return reason, _fan_lines(judgement), judgement.total, judgement.capped, multiplier


def _decomposition(facts: Facts) -> Decomposition:
    winning, wild = facts.reading.winning, facts.reading.wild
    shown = [_tile_group(group, index == winning, wild) for index, group in enumerate(facts.groups)]
    wild_tile = None if wild is None else CODES[wild]
    return Decomposition(facts.form, facts.wait, tuple(shown), CODES[facts.win.tile], wild_tile)


@lru_cache(MEMO_SIZE)
def _tile_group(group: Group, winning: bool, wild: Tile | None) -> TileGroup:
    faces = tuple(CODES[tile] for tile in group.tiles)
    if wild is None or not group.wild_at:
        return TileGroup(group.type, faces, group.concealed, winning, None)
    real = tuple(CODES[wild] if at in group.wild_at else face for at, face in enumerate(faces))
    return TileGroup(group.type, real, group.concealed, winning, faces)


def _fan_lines(judgement: Judgement) -> tuple[FanLine, ...]:
    lines: dict[Fan, FanLine] = {}
    for match in judgement.tally.kept if judgement.tally else ():
        fan, count, groups = match.fan, 1, match.groups
        if earlier := lines.get(fan):
            count, groups = earlier.count + 1, tuple(sorted({*earlier.groups, *groups}))
        lines[fan] = _fan_line(fan, match.value, count, groups)
    return tuple(lines.values())


@lru_cache(MEMO_SIZE)
def _fan_line(fan: Fan, value: int, count: int, groups: Indexes) -> FanLine:
    shown = () if fan.role == "reaches" else groups
    return FanLine(fan.id, fan.name, fan.name_en, value, count, shown)


def _uncounted(judgement: Judgement) -> tuple[Uncounted, ...]:
    """The fans that the hand shows and that are on none of its lines."""
    facts, tally = judgement.facts, judgement.tally
    if facts is None or tally is None:
        return ()
    scored = {match.fan for match in tally.kept}
    hiders = dict(reversed(tally.hidden))
    uncounted = []
    for fan in facts.table.region.fans:
        if fan in scored or (fan.role == "fallback" and not only_bonuses(tally.kept)):
            continue
        if fan in hiders:
            uncounted.append(Uncounted(fan.id, fan.name, fan.name_en, "implied", hiders[fan].id))
        elif fan.test(facts):
            uncounted.append(Uncounted(fan.id, fan.name, fan.name_en, "off", None))
    return tuple(uncounted)


def money_fields(
    table: Table, transfers: Sequence[Transfer]
) -> tuple[tuple[Payment, ...], Totals, dict[PaymentKind, Totals]]:
    """The payments, the totals and the totals by kind."""
    payments = []
    by_kind: dict[PaymentKind, list[Transfer]] = {}
    for transfer in transfers:
        if transfer.bases:
            payments.append(_payment(table.base, transfer))
            by_kind.setdefault(transfer.kind, []).append(transfer)
    totals = _totals(table, transfers)
    parts = {}
    for kind, part in by_kind.items():
        parts[kind] = totals.copy() if len(by_kind) == 1 else _totals(table, part)
    return tuple(payments), totals, parts


def _payment(base: Decimal, transfer: Transfer) -> Payment:
    amount = times(base, transfer.bases)
    formula = f"{transfer.formula or transfer.bases} × {base!s}"
    tile = None if transfer.tile is None else CODES[transfer.tile]
    return Payment(transfer.payer, transfer.payee, amount, transfer.kind, formula, tile)


def _totals(table: Table, transfers: Sequence[Transfer]) -> Totals:
    net = dict.fromkeys(table.rules.seats, 0)
    for transfer in transfers:
        net[transfer.payer] -= transfer.bases
        net[transfer.payee] += transfer.bases
    return {seat: times(table.base, bases) for seat, bases in net.items()}

"""From the engine's records to the answer's: tile codes, fan lines and amounts of money."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from . import malformed
from .counting import only_bonuses
from .deal import Table
from .facts import Facts
from .fans import Fan, Indexes, Role
from .groups import Group
from .judge import Judgement
from .money import EXACT, MAX_AMOUNT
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
from .seats import Seat
from .shapes import MEMO_SIZE
from .tiles import CODES, Tile
from .waiting import Completion

Totals = dict[Seat, Decimal]


def verdict_fields(
    judgement: Judgement, explain: bool
) -> tuple[
    Reason | None,
    tuple[FanLine, ...],
    int,
    Seat,
    Decomposition | None,
    int,
    Multiplier | None,
    tuple[Uncounted, ...] | None,
]:
    """The fields of a `Verdict`, which also begin a `Score`."""
    claim, reason, facts, _, total = judgement
    return (
        reason,
        _fan_lines(judgement),
        total,
        claim.hand.seat,
        _decomposition(facts) if facts else None,
        judgement.capped,
        None if reason else claim.table.region.multiplier(claim),
        _uncounted(judgement) if explain else None,
    )


def wait(completion: Completion) -> Wait:
    tile, remaining, drawn, discarded = completion
    return Wait(CODES[tile], remaining, _outcome(drawn), _outcome(discarded))


def _outcome(judgement: Judgement) -> Outcome:
    return Outcome(judgement.reason, _fan_lines(judgement), judgement.total)


def _decomposition(facts: Facts) -> Decomposition:
    form, groups, winning, wait_type, wild = facts.reading
    shown = [_tile_group(group, index == winning, wild) for index, group in enumerate(groups)]
    wild_tile = None if wild is None else CODES[wild]
    return Decomposition(form, wait_type, tuple(shown), CODES[facts.win.tile], wild_tile)


@lru_cache(MEMO_SIZE)
def _tile_group(group: Group, winning: bool, wild: Tile | None) -> TileGroup:
    faces = tuple(CODES[tile] for tile in group.tiles)
    if wild is None or not group.wild_at:
        return TileGroup(group.type, faces, group.concealed, winning, None)
    real = tuple(CODES[wild] if at in group.wild_at else face for at, face in enumerate(faces))
    return TileGroup(group.type, real, group.concealed, winning, faces)


def _fan_lines(judgement: Judgement) -> tuple[FanLine, ...]:
    lines: dict[Fan, FanLine] = {}
    for fan, value, groups in judgement.tally.kept if judgement.tally else ():
        count = 1
        if earlier := lines.get(fan):
            count, groups = earlier.count + 1, tuple(sorted({*earlier.groups, *groups}))
        lines[fan] = _fan_line(fan, value, count, groups)
    return tuple(lines.values())


@lru_cache(MEMO_SIZE)
def _fan_line(fan: Fan, value: int, count: int, groups: Indexes) -> FanLine:
    shown = () if fan.role is Role.REACHES else groups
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
        if fan in scored or (fan.role is Role.FALLBACK and not only_bonuses(tally.kept)):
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
    base, seats, times = table.base, table.rules.seats, EXACT.multiply
    payments = []
    totals = dict.fromkeys(seats, 0)
    by_kind: dict[PaymentKind, dict[Seat, int]] = {}
    moved = 0
    for payer, payee, bases, kind, formula, tile in transfers:
        if not bases:
            continue
        if bases > 100 * MAX_AMOUNT:  # too much at any base, and perhaps too long to print
            raise malformed.AMOUNT_TOO_LARGE.at("/rules")
        code = None if tile is None else CODES[tile]
        shown = f"{formula or bases} × {base}"
        payments.append(Payment(payer, payee, times(base, bases), kind, shown, code))
        if kind not in by_kind:
            by_kind[kind] = dict.fromkeys(seats, 0)
        for net in (totals, by_kind[kind]):
            net[payer] -= bases
            net[payee] += bases
        moved += bases
    if times(base, moved) > MAX_AMOUNT:
        nets = [abs(bases) for net in (totals, *by_kind.values()) for bases in net.values()]
        if times(base, max(*nets, *(transfer.bases for transfer in transfers))) > MAX_AMOUNT:
            raise malformed.AMOUNT_TOO_LARGE.at("/rules")

    def priced(net: dict[Seat, int]) -> Totals:
        return {seat: times(base, bases) for seat, bases in net.items()}

    return tuple(payments), priced(totals), {kind: priced(net) for kind, net in by_kind.items()}

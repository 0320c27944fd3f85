"""From the engine's records to the answer's: tile codes, fan lines and amounts of money."""

from decimal import Decimal
from functools import lru_cache
from itertools import repeat
from typing import Any

from ..engine.ranking import Judgement
from ..engine.settlement import Settled
from ..engine.specials import claimable
from ..hand.groups import Group
from ..hand.seats import Seat
from ..hand.shapes import MEMO_SIZE
from ..hand.tiles import CODES, Tiles, without
from ..money import times
from ..results import (
    Bird,
    Claimable,
    Decomposition,
    FanLine,
    Payment,
    TileGroup,
    Uncounted,
)
from ..rules.counting import Tally, only_bonuses, rival_of
from ..rules.deal import NO_TILE
from ..rules.facts import Facts
from ..rules.matching import Indexes
from ..rules.payment import Transfer
from ..rules.ruleset import RuleSet

# The fields of a part of an answer, by name, for the answers that are made of several parts.
Fields = dict[str, Any]


def outcome(rules: RuleSet, judgement: Judgement) -> Fields:
    reason = judgement.reason
    return {
        "valid": reason is None,
        "reason": reason,
        "fans": fan_lines(judgement.tally) if judgement.tally else (),
        "total_fan": judgement.total,
        "capped_fan": judgement.capped,
        "multiplier": rules.multiplier(judgement.claim)
        if rules.multiplier and not reason
        else None,
    }


def verdict(rules: RuleSet, judgement: Judgement, settled: Settled, explain: bool) -> Fields:
    seat = judgement.claim.hand.seat
    birds = None if judgement.reason else settled.birds[seat]
    fields = outcome(rules, judgement)
    fields["seat"] = seat
    fields["decomposition"] = _decomposition(judgement.facts) if judgement.facts else None
    fields["uncounted"] = _uncounted(rules, judgement) if explain else None
    fields["specials"] = specials(claimable(rules, judgement)) if rules.specials else None
    fields["birds"] = tuple(Bird(CODES[tile], hits) for tile, hits in birds) if birds else None
    return fields


def specials(better: dict[str, int] | None) -> tuple[Claimable, ...] | None:
    return None if better is None else tuple(Claimable(*each) for each in better.items())


def _decomposition(facts: Facts) -> Decomposition:
    claim, reading = facts.claim, facts.reading
    tile, wilds = claim.win.tile, claim.wilds
    groups, winning = reading.groups, reading.winning
    if reading.form == "any" and claim.tiles:
        shown = [*map(_tile_group, groups[:-1])]
        shown.append(_tile_group(Group(claim.tiles, "singles"), tile != NO_TILE))
    elif wilds or reading.stands_in:
        shown = _with_real_tiles(facts)
    else:
        shown = [*map(_tile_group, groups)]
        if winning is not None:
            shown[winning] = _tile_group(groups[winning], True)
    wild = tile if reading.stands_in else wilds[0] if wilds else NO_TILE
    return Decomposition(reading.form, reading.wait, tuple(shown), _CODES[tile], _CODES[wild])


_CODES = {NO_TILE: None, **dict(enumerate(CODES))}


def _with_real_tiles(facts: Facts) -> list[TileGroup]:
    """The winning tile goes in its place, and the other wild tiles in theirs in order."""
    claim, reading = facts.claim, facts.reading
    spare = iter(
        without(claim.wilds, (claim.win.tile,)) or ()
        if claim.win.tile in claim.wilds
        else claim.wilds
    )
    shown = []
    for index, group in enumerate(reading.groups):
        last = reading.place if index == reading.winning else None
        real = tuple(
            claim.win.tile
            if place == last
            else next(spare, face)
            if place in group.wild_at
            else face
            for place, face in enumerate(group.tiles)
        )
        differs = group.wild_at or real != group.tiles
        shown.append(_tile_group(group, last is not None, real if differs else None))
    return shown


@lru_cache(MEMO_SIZE)
def _tile_group(group: Group, winning: bool = False, real: Tiles | None = None) -> TileGroup:
    faces = tuple([CODES[tile] for tile in group.tiles])
    if real is None:
        return TileGroup(group.type, faces, group.concealed, winning, None)
    return TileGroup(group.type, tuple([CODES[t] for t in real]), group.concealed, winning, faces)


def fan_lines(tally: Tally) -> tuple[FanLine, ...]:
    """A fan's matches are kept one after another."""
    lines: list[FanLine] = []
    previous = None
    for fan, value, groups in tally.kept:
        count = 1
        if fan.role == "reaches":
            groups = ()
        if fan is previous:
            earlier = lines.pop()
            count, groups = earlier.count + 1, tuple(sorted({*earlier.groups, *groups}))
        lines.append(_fan_line(fan.label, value, count, groups))
        previous = fan
    return tuple(lines)


@lru_cache(MEMO_SIZE)
def _fan_line(label: tuple[str, str, str], value: int, count: int, groups: Indexes) -> FanLine:
    return FanLine(*label, value, count, groups)


def _uncounted(rules: RuleSet, judgement: Judgement) -> tuple[Uncounted, ...]:
    """The fans that the hand shows and that are on none of its lines."""
    facts, tally = judgement.facts, judgement.tally
    if facts is None or tally is None or not facts.claim.tiles:
        return ()
    scored = {fan for fan, _, _ in tally.kept}
    hiders = dict(reversed(tally.hidden))
    uncounted = []
    for fan in rules.fans:
        if fan in scored or (fan.role == "fallback" and not only_bonuses(tally.kept)):
            continue
        if not (found := fan.test.matches(facts)):
            continue
        first = () if isinstance(found, int) else found[0]
        if rival := hiders.get(fan) or (fan.value and rival_of(fan, first, tally.kept)):
            uncounted.append(Uncounted(*fan.label, "implied", rival.entry.id))
        elif not fan.value:
            uncounted.append(Uncounted(*fan.label, "off", None))
    return tuple(uncounted)


def money(rules: RuleSet, base: Decimal, settled: Settled, explain: bool) -> Fields:
    payments, totals, by_kind = _priced(rules.seats, base, tuple(settled.transfers))
    struck_out = settled.cancelled and _priced(rules.seats, base, tuple(settled.cancelled))[0]
    return {
        "region": rules.region.id,
        "payments": payments,
        "totals": totals.copy(),
        "totals_by_kind": {kind: part.copy() for kind, part in by_kind.items()},
        "next_dealer": settled.next_dealer,
        "cancelled": struck_out or None,
        "rules": rules.written() if explain else None,
    }


_Totals = dict[Seat, Decimal]


@lru_cache(MEMO_SIZE)
def _priced(
    seats: tuple[Seat, ...], base: Decimal, transfers: tuple[Transfer, ...]
) -> tuple[tuple[Payment, ...], _Totals, dict[str, _Totals]]:
    """The payments, the totals and the totals by kind."""
    payments = []
    net = dict.fromkeys(seats, 0)
    by_kind: dict[str, dict[Seat, int]] = {}
    for transfer in transfers:
        payer, payee, bases, kind, _, _ = transfer
        if bases:
            payments.append(_payment(base, transfer))
            part = by_kind.get(kind) or by_kind.setdefault(kind, dict.fromkeys(seats, 0))
            for sums in (net, part):
                sums[payer] -= bases
                sums[payee] += bases

    def priced(sums: dict[Seat, int]) -> _Totals:
        return dict(zip(seats, map(times, repeat(base), sums.values()), strict=True))

    return tuple(payments), priced(net), {kind: priced(part) for kind, part in by_kind.items()}


@lru_cache(MEMO_SIZE)
def _payment(base: Decimal, transfer: Transfer) -> Payment:
    payer, payee, bases, kind, formula, tile = transfer
    formula = f"{formula or bases} × {base!s}"
    return Payment(
        payer, payee, times(base, bases), kind, formula, None if tile is None else CODES[tile]
    )

"""From the engine's records to the answer's: tile codes, decompositions and fan lines."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..effort import write
from ..engine.ranking import Judgement
from ..engine.settlement import Outcome
from ..engine.standing import Standing
from ..engine.worth import multiplier_of
from ..hand.groups import Group
from ..hand.shapes import MEMO_SIZE
from ..hand.tiles import CODES, Tiles, without
from ..results import Bird, Claimable, Decomposition, FanLine, TallyLine, TileGroup, Uncounted
from ..rules.counting import may_fall_back, rival_of
from ..rules.deal import NO_TILE
from ..rules.facts import Facts
from ..rules.fans import MAIN_TALLY, Counted, Fan
from ..rules.matching import Indexes
from ..rules.ruleset import RuleSet

# The fields of a part of an answer, by name, for the answers that are made of several parts.
Fields = dict[str, Any]


def outcome(rules: RuleSet, judgement: Judgement) -> Fields:
    reason, counted, standing = judgement.reason, judgement.counted, judgement.standing
    if counted is None or standing is None or (reason and not reason.code.startswith("below_min")):
        return {"valid": False, "reason": reason, **_NOT_COUNTED}
    total = counted.total
    return {
        "valid": reason is None,
        "reason": reason,
        "fans": fan_lines(counted),
        "total_fan": total,
        "capped_fan": min(total, rules.max_fan) if rules.max_fan else total,
        "multiplier": None if reason else multiplier_of(rules, standing),
        "tallies": _tallies(rules, standing) if rules.region.own_tallies else None,
    }


_NOT_COUNTED: Fields = {
    "fans": (),
    "total_fan": 0,
    "capped_fan": 0,
    "multiplier": None,
    "tallies": None,
}


def _tallies(rules: RuleSet, standing: Standing) -> tuple[TallyLine, ...] | None:
    lines = [
        TallyLine(t.id, t.name.zh, t.name.en, standing[t.id], fan_lines(standing.counted(t.id)))
        for t in rules.region.own_tallies
        if t.id in rules.terms.reads["win"].payee and standing[t.id] is not None
    ]
    return tuple(lines) or None


def verdict(rules: RuleSet, claim: Outcome, explain: bool) -> Fields:
    judgement = claim.judgement
    fields = outcome(rules, judgement)
    fields["seat"] = judgement.claim.hand.seat
    fields["decomposition"] = _decomposition(judgement.facts) if judgement.facts else None
    fields["uncounted"] = _uncounted(rules, judgement) if explain else None
    fields["specials"] = specials(claim.specials)
    fields["birds"] = tuple([Bird(CODES[tile], hits) for tile, hits in claim.hits]) or None
    return fields


def specials(better: Mapping[str, int] | None) -> tuple[Claimable, ...] | None:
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
    # Those that were played as themselves, and the winning tile, are in their places already.
    placed = [
        tile
        for index, group in enumerate(reading.groups)
        for place, tile in enumerate(group.tiles)
        if place not in group.wild_at and (index, place) != (reading.winning, reading.place)
    ]
    before = claim.hand.held if reading.winning is not None else claim.tiles + claim.hand.melded
    spare = iter(without(before, tuple(placed)) or ())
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


def fan_lines(counted: Counted) -> tuple[FanLine, ...]:
    """A fan's matches are kept one after another."""
    lines: list[FanLine] = []
    previous = None
    for fan, value, groups in counted.kept:
        count = 1
        if fan.role == "reaches":
            groups = ()
        if fan is previous:
            earlier = lines.pop()
            count, groups = earlier.count + 1, tuple(sorted({*earlier.groups, *groups}))
        lines.append(_fan_line(fan.label, value, count, groups))
        previous = fan
    write(len(lines))
    return tuple(lines)


@lru_cache(MEMO_SIZE)
def _fan_line(label: tuple[str, str, str], value: int, count: int, groups: Indexes) -> FanLine:
    return FanLine(*label, value, count, groups)


def _uncounted(rules: RuleSet, judgement: Judgement) -> tuple[Uncounted, ...]:
    """The fans that the hand shows and that are on none of its lines."""
    facts, standing = judgement.facts, judgement.standing
    if facts is None or standing is None or not facts.claim.tiles:
        return ()
    shown = (MAIN_TALLY, *rules.terms.reads["win"].payee)
    uncounted = []
    for fan in rules.fans:
        if fan.entry.whose == "winner" and fan.entry.tally in shown:
            uncounted += _why_not_counted(fan, facts, standing.counted(fan.entry.tally))
    write(len(uncounted))
    return tuple(uncounted)


def _why_not_counted(fan: Fan, facts: Facts, counted: Counted) -> list[Uncounted]:
    kept = [each for each, _, _ in counted.kept]
    if fan in kept or (fan.role == "fallback" and not may_fall_back(fan, counted.kept)):
        return []
    if not (found := fan.test.matches(facts)):
        return []
    rivals = [
        *(rival for hidden, rival in counted.hidden if hidden is fan),
        *(other for other in kept if other.excluding & fan.bit),
    ]
    if fan.value and (
        rival := rival_of(fan, () if isinstance(found, int) else found[0], counted.kept)
    ):
        rivals.append(rival)
    if rivals:
        return [Uncounted(*fan.label, "implied", rivals[0].entry.id)]
    return [] if fan.value else [Uncounted(*fan.label, "off", None)]

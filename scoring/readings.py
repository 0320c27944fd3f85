"""Every reading of a claim: each split of its tiles, with each place for the winning tile."""

from collections.abc import Iterable
from dataclasses import replace
from operator import attrgetter

from .deal import Claim, Hand
from .hand.groups import OPEN_TRIPLETS, Form, Group, Groups, Reading, WaitType
from .hand.tiles import Tile, rank_of
from .hand.wild import Outline, split_with_wild

_ORDER = attrgetter("order")
_FORMS_WITH_A_WAIT = frozenset({"standard", "seven_pairs", "knitted_straight"})


def natural_readings(claim: Claim, outline: Outline | None = None) -> list[Reading]:
    readings = []
    for shape in claim.table.rules.shapes:
        for split in shape.split(claim.tiles):
            readings += placements(claim, shape.form, split, None, outline)
    return readings


def wild_readings(claim: Claim, wild: Tile | None, outline: Outline) -> list[Reading]:
    """The readings that differ in outline, or in the outline of the winning group."""
    if wild is None or wild not in claim.tiles:
        return natural_readings(claim, outline)
    readings = []
    for shape in claim.table.rules.shapes:
        for split in split_with_wild(shape.form, claim.tiles, wild, outline):
            readings += placements(claim, shape.form, split, wild, outline)
    return readings


def with_melds(hand: Hand, concealed: Iterable[Group]) -> Groups:
    """All of a hand's groups, in an order that does not depend on how they were sent."""
    groups = [*concealed]
    for meld in hand.melds:
        groups.append(meld.group)
    groups.sort(key=_ORDER)
    return tuple(groups)


def placements(
    claim: Claim,
    form: Form,
    split: Groups,
    wild: Tile | None = None,
    outline: Outline | None = None,
) -> list[Reading]:
    """A reading for each group that could have taken the winning tile; of like groups, one."""
    tile = claim.win.tile
    groups = with_melds(claim.hand, split)
    readings: dict[int | Group, Reading] = {}
    for index, group in enumerate(groups):
        if tile == wild and group.wild_at:
            place = group.wild_at[-1]
        elif tile in group.tiles and group.concealed and group.type != "gang":
            place = group.tiles.index(tile)
            if place in group.wild_at:
                continue
        else:
            continue
        if (likeness := outline(group) if outline else group) in readings:
            continue
        shown = groups
        if group.type == "triplet" and not claim.win.self_drawn:
            opened = replace(group, concealed=False) if group.wild_at else OPEN_TRIPLETS[tile]
            shown = (*groups[:index], opened, *groups[index + 1 :])
        wait = _wait(group, place) if form in _FORMS_WITH_A_WAIT else None
        readings[likeness] = Reading(form, shown, index, wait, wild)
    return list(readings.values())


def _wait(group: Group, place: int) -> WaitType | None:
    if group.type == "pair":
        return "single"
    if group.type == "triplet":
        return "double_pair"
    if group.type != "sequence":
        return None
    if place == 1:
        return "closed"
    return "edge" if (rank_of(group.tiles[0]), place) in ((1, 2), (7, 0)) else "two_sided"

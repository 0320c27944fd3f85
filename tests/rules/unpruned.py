"""A wild search that merges nothing, whatever the tests declare: slow, and plainly right."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache, partial
from itertools import combinations

from scoring.engine import readings
from scoring.hand.groups import Group
from scoring.hand.shapes import SPLITTERS
from scoring.hand.split_keys import FACES, finest, naturals_of
from scoring.hand.tiles import COPIES, each_taken_out, without
from scoring.rules.deal import claim_of

# Every concealed group, with wild tiles in any places. Among tiles alike they lie last.
_GROUPS = [
    Group(face.tiles, face.type, True, wild_at)
    for face in FACES
    for wilds in range(len(face.tiles) + 1)
    for wild_at in combinations(range(len(face.tiles)), wilds)
    if face.type == "sequence"
    or wild_at == tuple(range(len(face.tiles)))[len(face.tiles) - wilds :]
]
_LED_BY = {low: [] for low in (None, *range(34))}
for _group in _GROUPS:
    _LED_BY[min(naturals_of(_group), default=None)].append((_group, naturals_of(_group)))


@lru_cache(4096)
def _every_split(naturals, wilds, pairs):
    size = len(naturals) + wilds
    if size == 0 or size < 2 * pairs:
        return [()] if size == pairs == 0 else []
    splits = []
    for group, used in _LED_BY[naturals[0] if naturals else None]:
        spare, fewer = wilds - len(group.wild_at), pairs - (group.type == "pair")
        if spare >= 0 and fewer >= 0 and (left := without(naturals, used)) is not None:
            splits += [(group, *rest) for rest in _every_split(left, spare, fewer)]
    return splits


def _as_played(rules, claim, last):
    """`last` is the winning tile, or None for a wild one."""
    found = []
    for form in rules.forms_with_melds if claim.hand.melds else rules.forms:
        if not claim.wilds:
            splits = SPLITTERS[form](claim.tiles)
        elif form in ("standard", "seven_pairs"):
            splits = _every_split(claim.naturals, len(claim.wilds), 1 if form == "standard" else 7)
            if not claim.table.goal.fifth_copy:
                splits = filter(_is_within_four, splits)
        else:  # the search merges no splits of these shapes
            hand = readings._wild_hand(claim, finest(rules.playable), readings._spare_copies(claim))
            splits = hand.splits(form)
        for split in splits:
            found += readings._placed(claim, form, split, last, every=True)
    return found


def _is_within_four(split):
    return max(Counter([face for group in split for face in group.tiles]).values()) <= COPIES


def as_held(rules, own_faces, claim):
    """With `own_faces`, any of the wild tiles may be played as natural ones instead."""
    tile = claim.win.tile
    counts = range(len(claim.wilds) + 1) if own_faces else [0]
    found = []
    for own in sorted({own for count in counts for own in combinations(claim.wilds, count)}):
        wilds, naturals = without(claim.wilds, own), tuple(sorted(claim.naturals + own))
        played = replace(claim, wilds=wilds, naturals=naturals)
        if tile in wilds:
            found += _as_played(rules, played, None)
        if tile in naturals:
            found += _as_played(rules, played, tile)
    return found


def every_reading(rules, claim, own_faces):
    read = partial(as_held, rules, own_faces)
    found = read(claim)
    for mechanism in rules.mechanisms:
        found += mechanism.more_readings(claim, read)
    return found


def with_each_tile_last(claim):
    """No tile came last in the dealer's first hand, so any may be taken to."""
    if not claim.dealt:
        return [claim]
    return [
        claim_of(claim.table, replace(claim.hand, concealed=rest), replace(claim.win, tile=tile))
        for tile, rest in each_taken_out(claim.tiles)
    ]

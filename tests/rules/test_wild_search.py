"""The pruned wild search against one that merges nothing, under random lists of fans."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from scoring import InputError, effort, score
from scoring.engine import ranking, readings
from scoring.hand.groups import Group
from scoring.hand.outline import FACES, naturals_of
from scoring.hand.tiles import without
from tests.rules.tables import LIBRARY, random_table, with_wilds

GROUPS = [
    Group(face.tiles, face.type, True, wild_at)
    for face in FACES
    for wilds in range(len(face.tiles) + 1)
    for wild_at in combinations(range(len(face.tiles)), wilds)
    if face.type == "sequence"
    or wild_at == tuple(range(len(face.tiles)))[len(face.tiles) - wilds :]
]
LED_BY = {
    low: [g for g in GROUPS if min(naturals_of(g), default=None) == low]
    for low in (None, *range(34))
}


def every_split(naturals, wilds, pairs):
    if not naturals and not wilds:
        yield from [()] * (pairs == 0)
    elif len(naturals) + wilds >= 2 * pairs:
        for group in LED_BY[naturals[0] if naturals else None]:
            left, fewer = without(naturals, naturals_of(group)), pairs - (group.type == "pair")
            if left is not None and len(group.wild_at) <= wilds and fewer >= 0:
                for rest in every_split(left, wilds - len(group.wild_at), fewer):
                    yield group, *rest


def unpruned(pruned):
    def wild_readings(claim, form, view):
        if form not in ("standard", "seven_pairs"):  # these are never merged
            return pruned(claim, form, view)
        tile = None if claim.win.tile in claim.wilds else claim.win.tile
        return [
            reading
            for split in every_split(
                claim.naturals, len(claim.wilds), 1 if form == "standard" else 7
            )
            if claim.table.goal.fifth_copy
            or max(Counter(face for group in split for face in group.tiles).values()) <= 4
            for reading in readings._placed(claim, form, split, tile, True)
        ]

    return wild_readings


def outcome(request):
    try:
        result = score(**request)
    except InputError as error:
        return error.code
    return result.reason and result.reason.code, result.total_fan


def compare(seed, most_wilds, monkeypatch, stars=LIBRARY):
    rng = Random(seed)
    monkeypatch.setattr(effort.Allowance, "__enter__", lambda self: None)
    monkeypatch.setattr(effort.Allowance, "__exit__", lambda *_: None)
    scored = 0
    for star in stars:
        document, region = random_table(rng, star)
        request = with_wilds(rng, star["example"], most_wilds)
        found = outcome({**request, "region": region})
        with monkeypatch.context() as patched:
            patched.setattr(readings, "_wild_readings", unpruned(readings._wild_readings))
            each_last = ranking._with_each_tile_last
            patched.setattr(
                ranking, "_with_each_tile_last", lambda r, c, always, f=each_last: f(r, c, True)
            )
            assert found == outcome({**request, "region": region}), (document, request)
        scored += isinstance(found, tuple) and found[1] > 0
    assert scored > len(stars) / 2


def test_pruning_changes_no_total(monkeypatch):
    compare(0, 3, monkeypatch)


@pytest.mark.parametrize(
    "star", ["pure_straight", "nine_gates", "holds_nine_gates", "each_four_in_seven_pairs"]
)
def test_nor_for_a_pattern_with_a_search_of_its_own(star, monkeypatch):
    compare(0, 3, monkeypatch, [pattern for pattern in LIBRARY if pattern["id"] == star] * 40)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 9))
def test_nor_with_four_wild_tiles(seed, monkeypatch):
    compare(seed, 4, monkeypatch)

"""What the national fans ask about a reading, beyond what every region's do."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product

from ...deal import Claim
from ...facts import Facts
from ...fans import Indexes, each
from ...hand.groups import Reading
from ...hand.seats import WIND_TILES, Seat
from ...hand.shapes import FULL_HAND, SEVEN_PAIRS, standard_completions
from ...hand.tiles import HONORS, ORPHANS, WINDS, Tile, Tiles, without

# Whether the sets are in one suit or each in its own, how many they are, and how far apart.
_Run = tuple[bool, int, int]
# The steps that some fan asks about.
_STEPS = {
    (True, 2): (0, 3, 6),
    (True, 3): (0, 1, 2, 3),
    (True, 4): (0, 1, 2),
    (False, 2): (0,),
    (False, 3): (0, 1, 3),
}


def _every_run() -> Iterator[tuple[Tiles, _Run]]:
    for (pure, size), steps in _STEPS.items():
        every_suits = (
            [(suit,) * size for suit in range(3)] if pure else permutations(range(3), size)
        )
        for suits, step in product(every_suits, steps):
            for first in range(9 - step * (size - 1)):
                lowest = [9 * suit + first + step * n for n, suit in enumerate(suits)]
                yield tuple(sorted(lowest)), (pure, size, step)


_RUNS = dict(_every_run())


def _runs(sets: dict[int, Tile]) -> dict[_Run, list[Indexes]]:
    """Every evenly spaced choice of these sets, in tile order."""
    runs: dict[_Run, list[Indexes]] = {}
    for size in range(2, len(sets) + 1):
        for run, indexes in zip(  # noqa: B905 - alike in length, and this is the hot path
            map(_RUNS.get, combinations(sets.values(), size)), combinations(sets, size)
        ):
            if run:
                runs.setdefault(run, []).append(indexes)
    return runs


class NationalFacts(Facts):
    def __init__(self, claim: Claim, reading: Reading) -> None:
        super().__init__(claim, reading)
        self.sequence_runs = _runs(self.sequences) if len(self.sequences) > 1 else {}
        self._triplet_runs = _runs(self.triplets) if len(self.triplets) > 1 else {}
        self.gangs = sorted(self.open_gangs + self.concealed_gangs)
        self.concealed_triplets: list[int] = []
        self.orphan_triplets: list[int] = []
        self.wind_triplets: list[int] = []
        self.dragon_triplets: list[int] = []
        for index, tile in self.triplets.items():
            if self.groups[index].concealed:
                self.concealed_triplets.append(index)
            if tile in ORPHANS:
                self.orphan_triplets.append(index)
            if tile in HONORS:
                (self.wind_triplets if tile in WINDS else self.dragon_triplets).append(index)

    def wind_triplet(self, wind: Seat) -> Sequence[Indexes]:
        return each(self.triplets_of({WIND_TILES[wind]})) if self.wind_triplets else ()

    def pure_sequences(self, count: int, step: int) -> Sequence[Indexes]:
        """Sequences of one suit, each starting `step` above the last."""
        return self.sequence_runs.get((True, count, step), ())

    def mixed_sequences(self, count: int, step: int) -> Sequence[Indexes]:
        """The same, with each in a suit of its own."""
        return self.sequence_runs.get((False, count, step), ())

    def pure_triplets(self, count: int, step: int) -> Sequence[Indexes]:
        return self._triplet_runs.get((True, count, step), ())

    def mixed_triplets(self, count: int, step: int) -> Sequence[Indexes]:
        return self._triplet_runs.get((False, count, step), ())

    def every_group_has(self, kinds: frozenset[Tile]) -> bool:
        pair_has = not kinds.isdisjoint(self.groups[-1].tiles)  # settles most hands at once
        return pair_has and not any(map(kinds.isdisjoint, [group.tiles for group in self.groups]))

    def waits_on_one_tile(self) -> bool:
        """A wait on a fifth copy, or through seven pairs, counts as a second one."""
        before = self.player.concealed or ()
        if self.form == "knitted_straight":
            for group in self.groups:
                if group.type == "knitted":
                    before = without(before, group.tiles) or ()
        waits = {self.win.tile, *standard_completions(before)}
        if len(waits) == 1 and len(before) == FULL_HAND - 1 and SEVEN_PAIRS in self.rules.shapes:
            odd = {tile for tile in before if before.count(tile) % 2}
            return len(odd) > 1 or odd == waits
        return len(waits) == 1


def any_of(indexes: list[int], count: int) -> Sequence[Indexes]:
    """Every choice of this many of some sets."""
    return list(combinations(indexes, count)) if len(indexes) >= count else ()

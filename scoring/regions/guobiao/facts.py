"""What the national fans ask about a reading, beyond what every region's do."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from ...deal import Claim
from ...facts import Facts
from ...fans import Indexes
from ...groups import Reading
from ...shapes import FULL_HAND, SEVEN_PAIRS, standard_completions, without
from ...tiles import Tile, Tiles

# Whether the sets are in one suit or each in its own, how many they are, and how far apart.
_Run = tuple[bool, int, int]


def _every_run() -> Iterator[tuple[Tiles, _Run]]:
    for size in (2, 3, 4):
        for suits in [(suit,) * size for suit in range(3)] + list(permutations(range(3), size)):
            for step in (0, 1, 2, 3, 6):
                for first in range(9 - step * (size - 1)):
                    lowest = [9 * suit + first + step * n for n, suit in enumerate(suits)]
                    yield tuple(sorted(lowest)), (suits[0] == suits[1], size, step)


_RUNS = dict(_every_run())


def _runs(sets: dict[int, Tile]) -> dict[_Run, list[Indexes]]:
    """Every evenly spaced choice of these sets, in tile order."""
    runs: dict[_Run, list[Indexes]] = {}
    for size in range(2, len(sets) + 1):
        choices = zip(combinations(sets, size), combinations(sets.values(), size), strict=True)
        for indexes, lowest in choices:
            if lowest in _RUNS:
                runs.setdefault(_RUNS[lowest], []).append(indexes)
    return runs


class NationalFacts(Facts):
    def __init__(self, claim: Claim, reading: Reading) -> None:
        super().__init__(claim, reading)
        self._sequence_runs = _runs(self.sequences)
        self._triplet_runs = _runs(self.triplets)
        self.gangs = sorted(self.open_gangs + self.concealed_gangs)
        self.concealed_triplets = [i for i in self.triplets if self.groups[i].concealed]

    def pure_sequences(self, count: int, step: int) -> Sequence[Indexes]:
        """Sequences of one suit, each starting `step` above the last."""
        return self._sequence_runs.get((True, count, step), ())

    def mixed_sequences(self, count: int, step: int) -> Sequence[Indexes]:
        """The same, with each in a suit of its own."""
        return self._sequence_runs.get((False, count, step), ())

    def pure_triplets(self, count: int, step: int) -> Sequence[Indexes]:
        return self._triplet_runs.get((True, count, step), ())

    def mixed_triplets(self, count: int, step: int) -> Sequence[Indexes]:
        return self._triplet_runs.get((False, count, step), ())

    def every_group_has(self, kinds: frozenset[Tile]) -> bool:
        pair_has = not kinds.isdisjoint(self.groups[-1].tiles)  # settles most hands at once
        return pair_has and not any(kinds.isdisjoint(group.tiles) for group in self.groups)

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

"""What patterns ask about one reading, worked out once."""

from functools import lru_cache

from ..effort import spend
from ..hand.groups import Reading
from ..hand.runs import Runs, runs_in
from ..hand.shanten import Goal, useful
from ..hand.shapes import pair_completion, standard_completions
from ..hand.tiles import Tile, Tiles
from ..hand.traits import KINDS, SET_TRAITS
from . import traits
from .deal import Claim

_PLAIN_FORMS = frozenset({"standard", "seven_pairs"})


class Facts:
    __slots__ = ("_runs", "claim", "groups", "reading", "traits")

    def __init__(self, claim: Claim, reading: Reading) -> None:
        spend(claim.table.steps_a_reading)  # no test can be asked without this, so none is free
        once = twice = thrice = 0
        for group in reading.groups:
            held = group.traits
            thrice |= twice & held
            twice |= once & held
            once |= held
        self.claim = claim
        self.reading = reading
        self.groups = reading.groups
        self._runs: Runs | None = None
        self.traits = (
            claim.traits
            | traits.BY_FORM[reading.form]
            | traits.BY_WAIT[reading.wait]
            | traits.BY_SUITS[once & traits.ANY_SUIT]
            | (traits.SHARED_TILE if twice & KINDS else 0)
            | (thrice & SET_TRAITS) << traits.THRICE
            | (twice & SET_TRAITS) << traits.TWICE
            | once
        )

    @property
    def runs(self) -> Runs:
        if self._runs is None:
            self._runs = runs_in(self.groups)
        return self._runs

    @property
    def tiles(self) -> list[Tile]:
        """As read, melds included, in order."""
        return sorted([tile for group in self.groups for tile in group.tiles])

    @property
    def winning_face(self) -> Tile | None:
        """What the winning tile is read as."""
        winning = self.reading.winning
        return None if winning is None else self.groups[winning].tiles[self.reading.place]

    def having(self, trait: int) -> list[int]:
        """The indexes of the groups that have it."""
        return [index for index, group in enumerate(self.groups) if group.traits & trait]


def tiles_waited_on(claim: Claim, fifth_copies: bool = False) -> set[Tile]:
    """The natural tiles that would have completed the hand before the win."""
    before, goal = claim.hand.concealed or (), claim.table.goal
    waits = set()
    is_natural = goal.wild.isdisjoint(before)
    if is_natural and "pairs_and_triplet" not in goal.forms:
        waits.update(standard_completions(before))
        if "seven_pairs" in goal.forms:
            waits.update(pair_completion(before))
    if not waits and not (is_natural and goal.forms <= _PLAIN_FORMS):
        spend(400 * (1 + sum(tile in goal.wild for tile in before)), once=before)
        return _waits_in_any_shape(goal, before, claim.hand.melded)
    held = () if fifth_copies else claim.hand.held
    return {tile for tile in waits if held.count(tile) < goal.supply[tile]}


@lru_cache(64)
def _waits_in_any_shape(goal: Goal, before: Tiles, melded: Tiles) -> set[Tile]:
    shanten, tiles = useful(goal, before, melded)
    return set(tiles) - goal.wild if shanten == 0 else set()

"""From what a table's tests depend on, to what the wild search must tell apart in one hand.

This is the second step in docs/wild-search.md.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple
from weakref import ref

from ..effort import spend
from ..hand.groups import Form
from ..hand.split_keys import FACES, SplitKeys, split_keys
from ..hand.tiles import Tile, Tiles
from ..hand.traits import of_tiles
from . import traits
from .deal import Claim
from .matching import Dependency, Test

_MOST_PLANS = 256


class SearchPlan(NamedTuple):
    keys: SplitKeys
    wait: bool
    exactly: tuple[Callable[[Claim], Iterable[Tiles]], ...]
    any_of: frozenset[int]  # all that tells the readings of a win without a shape apart


class SearchPlanner:
    def __init__(self, tests: Iterable[Test], playable: frozenset[Tile]) -> None:
        dependencies = list(dict.fromkeys(dep for test in tests for dep in test.dependencies))
        self._playable = playable
        self._plans: dict[tuple[int, ...], SearchPlan] = {}
        self._dependencies = [dep for dep in dependencies if not dep.ignores_splits]
        self.own_faces_matter = any(dep.own_faces for dep in dependencies)
        self._gates = [
            (number, dep.needs & traits.SETTLED | dep.bars, dep.needs & traits.SETTLED, dep.least)
            for number, dep in enumerate(self._dependencies)
        ]
        placing = [dep for dep in dependencies if dep.wait or dep.natural or dep.last_tile]
        self.winning_group_matters = any(dep.wait or dep.natural or dep.exactly for dep in placing)
        # Must a hand be read anew when its tile is discarded and not drawn?
        self.giver_matters = any(
            dep.wait or dep.natural or (dep.needs | dep.bars) & sum(traits.BY_WIN_TYPE.values())
            for dep in self._dependencies
        )
        # In the dealer's first hand, does it matter which tile is taken to have come last?
        self.last_tile_matters = any(
            (dep.wait or dep.last_tile) and not dep.bars & traits.DEALT for dep in placing
        )

    def plan(self, claim: Claim, form: Form) -> SearchPlan:
        """It leaves out the tests that this hand fails however its wild tiles are read."""
        known = of_tiles(claim.naturals)
        for meld in claim.hand.melds:
            known |= meld.group.traits
        known |= claim.traits | traits.BY_FORM[form] | traits.BY_SUITS[known & traits.ANY_SUIT]
        in_reach = tuple(
            [
                number
                for number, seen, needs, least in self._gates
                if known & seen == needs and (not least or _has(claim, *least))
            ]
        )
        spend(50 + 25 * len(in_reach), once=(ref(self), in_reach))
        if (plan := self._plans.get(in_reach)) is None:
            if len(self._plans) > _MOST_PLANS:
                self._plans.clear()
            plan = self._plans[in_reach] = self._plan([self._dependencies[n] for n in in_reach])
        return plan

    def _plan(self, dependencies: list[Dependency]) -> SearchPlan:
        masks = {mask for dep in dependencies for mask in dep.any_of}
        whether = {frozenset([face for face in FACES if face.traits & mask]) for mask in masks}
        whether |= {frozenset(filter(dep.whether, FACES)) for dep in dependencies if dep.whether}
        which = frozenset(
            face for dep in dependencies if dep.which for face in filter(dep.which, FACES)
        )
        keys = split_keys(
            self._playable,
            frozenset(faces for faces in whether if not faces <= which),
            which,
            frozenset(dep.together for dep in dependencies if not which.issuperset(dep.together)),
            any(dep.natural for dep in dependencies),
            any(dep.fours for dep in dependencies),
            any(dep.wild_places for dep in dependencies),
        )
        exactly = tuple({dep.exactly: None for dep in dependencies if dep.exactly})
        return SearchPlan(keys, any(dep.wait for dep in dependencies), exactly, frozenset(masks))


def _has(claim: Claim, tiles: frozenset[Tile], least: int) -> bool:
    held = claim.naturals + claim.hand.melded if claim.hand.melds else claim.naturals
    lacking = least - len(claim.wilds)
    return lacking <= 0 or (
        not tiles.isdisjoint(held) and sum(map(tiles.__contains__, held)) >= lacking
    )

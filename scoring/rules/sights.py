"""From what the tests in use can see, to what the wild search must tell apart in one hand."""

from collections.abc import Callable, Iterable
from typing import NamedTuple
from weakref import ref

from ..effort import spend
from ..hand.groups import Form
from ..hand.outline import FACES, Outline, outline_of
from ..hand.tiles import Tile, Tiles
from ..hand.traits import of_tiles
from . import traits
from .deal import Claim
from .matching import Sight, Test

_MOST_VIEWS = 256


class View(NamedTuple):
    outline: Outline
    wait: bool
    exactly: tuple[Callable[[Claim], Iterable[Tiles]], ...]


class Sights:
    def __init__(self, tests: Iterable[Test], playable: frozenset[Tile]) -> None:
        sights = list(dict.fromkeys(sight for test in tests for sight in test.sights))
        self._playable = playable
        self._views: dict[tuple[int, ...], View] = {}
        self._sights = [s for s in sights if not s.is_blind_to_splits]
        self.sees_own_faces = any(sight.own_faces for sight in sights)
        self._gates = [
            (number, s.needs & traits.SETTLED | s.bars, s.needs & traits.SETTLED, s.least)
            for number, s in enumerate(self._sights)
        ]
        placing = [s for s in sights if s.wait or s.natural or s.last_tile]
        self.sees_winning_group = any(s.wait or s.natural or s.exactly for s in placing)
        # Must a hand be read anew when its tile is discarded and not drawn?
        self.sees_who_gave = any(
            s.wait or s.natural or (s.needs | s.bars) & sum(traits.BY_WIN_TYPE.values())
            for s in self._sights
        )
        # In the dealer's first hand, does it matter which tile is taken to have come last?
        self.sees_last_tile = any(
            (s.wait or s.last_tile) and not s.bars & traits.DEALT for s in placing
        )

    def view(self, claim: Claim, form: Form) -> View:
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
        if (view := self._views.get(in_reach)) is None:
            if len(self._views) > _MOST_VIEWS:
                self._views.clear()
            view = self._views[in_reach] = self._view([self._sights[n] for n in in_reach])
        return view

    def _view(self, sights: list[Sight]) -> View:
        masks = {mask for sight in sights for mask in sight.any_of}
        whether = {frozenset([face for face in FACES if face.traits & mask]) for mask in masks}
        whether |= {frozenset(filter(s.whether, FACES)) for s in sights if s.whether}
        which = frozenset(face for s in sights if s.which for face in filter(s.which, FACES))
        outline = outline_of(
            self._playable,
            frozenset(faces for faces in whether if not faces <= which),
            which,
            frozenset(s.together for s in sights if not which.issuperset(s.together)),
            any(sight.natural for sight in sights),
            any(sight.fours for sight in sights),
            any(sight.wild_places for sight in sights),
        )
        exactly = tuple({sight.exactly: None for sight in sights if sight.exactly})
        return View(outline, any(sight.wait for sight in sights), exactly)


def _has(claim: Claim, tiles: frozenset[Tile], least: int) -> bool:
    held = claim.naturals + claim.hand.melded if claim.hand.melds else claim.naturals
    lacking = least - len(claim.wilds)
    return lacking <= 0 or (
        not tiles.isdisjoint(held) and sum(map(tiles.__contains__, held)) >= lacking
    )

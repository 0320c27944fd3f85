"""Which kinds of win a table allows, and in which of them a fan could count.

A world is one combination of some plain facts about a win, such as "drawn, open, two suits". A set
of worlds is a number with a bit for each, so "and" is `&`. Whatever is not modelled is left open,
so a fan that has no world can truly never count.
"""

from functools import cache, reduce
from operator import and_, or_
from typing import NamedTuple

from ..hand.melds import CLOSED_TYPES, GANG_TYPES
from ..hand.tiles import FLOWERS, HONORS, ORPHANS, PLAYING_TILES, SUITED, SUITS, ranked
from ..hand.traits import CONCEALED_GANG, GANG, HONOR, OPEN_GANG, ORPHAN, SEQUENCE, kinds
from ..rules import traits, variants
from ..rules.fans import AT_LEAST, Alternative, Alternatives
from ..rules.matching import Test
from ..rules.pieces import Picked
from ..rules.ruleset import RuleSet

_FACTS = 18
_ALL = (1 << (1 << _FACTS)) - 1
# The tiles that each kind of wait can be won on.
_WAITED = {"edge_wait": ranked(3, 7), "closed_wait": SUITED - ORPHANS, "two_sided_wait": SUITED}


@cache
def _where_traits_hold() -> tuple[dict[int, int], int]:
    """For each trait that is modelled, its worlds; and the worlds that any table could show."""
    facts = []
    for place in range(_FACTS):
        run = 1 << place
        worlds = (1 << run) - 1
        for doubling in range(place + 1, _FACTS):
            worlds |= worlds << (1 << doubling)
        facts.append(worlds)
    drawn, robbed, after_gang, first_turn, melded, is_open, chi, gang, *rest = facts
    two, odd, honor, orphan, flower, standard, pairs, sequence, two_sided, double_pair = rest
    holds = {
        traits.SELF_DRAWN: drawn,
        traits.ROBBED: robbed,
        traits.DISCARDED: ~(drawn | robbed),
        traits.AFTER_GANG: after_gang,
        traits.FIRST_TURN: first_turn,
        traits.MELDED: melded,
        traits.OPEN: is_open,
        traits.CHI: chi,
        GANG: gang,
        traits.SOME_SUIT: two | odd,
        traits.TWO_SUITS: two,
        traits.THREE_SUITS: two & odd,
        HONOR: honor,
        ORPHAN: orphan,
        traits.FLOWER: flower,
        traits.STANDARD: standard,
        traits.SEVEN_PAIRS: pairs,
        SEQUENCE: sequence,
        traits.TWO_SIDED: two_sided,
        traits.DOUBLE_PAIR: double_pair,
    }
    never = (
        *(drawn & robbed, is_open & ~melded, chi & ~(is_open & sequence), gang & ~melded),
        *(first_turn & (melded | robbed), honor & ~orphan, ~(two | odd | honor)),
        *(
            pairs & (standard | melded | sequence | two_sided | double_pair),
            two_sided & double_pair,
        ),
        *(sequence & ~(two | odd), two_sided & ~sequence),
    )
    return holds, _ALL & ~reduce(or_, never)


def _implied() -> dict[int, int]:
    """Traits that are not modelled, and the worlds outside which they cannot hold."""
    holds, _ = _where_traits_hold()
    other_shape = ~(holds[traits.STANDARD] | holds[traits.SEVEN_PAIRS])
    concealed = other_shape & ~holds[traits.MELDED] & holds[HONOR] & holds[traits.THREE_SUITS]
    return {
        traits.THIRTEEN_ORPHANS: concealed,
        traits.HONORS_AND_KNITTED: concealed,
        traits.KNITTED: other_shape & holds[traits.THREE_SUITS],
        traits.NO_SHAPE: other_shape,
        traits.ALL_MELDED: holds[traits.MELDED],
        traits.EDGE | traits.CLOSED: holds[SEQUENCE],
        SEQUENCE << traits.TWICE | SEQUENCE << traits.THRICE: holds[SEQUENCE],
        OPEN_GANG | CONCEALED_GANG | GANG << traits.TWICE | GANG << traits.THRICE: holds[GANG],
        kinds(HONORS): holds[HONOR],
    }


class Reach(NamedTuple):
    may: int  # the worlds in which something could hold
    must: int  # and those in which it is sure to


class Worlds:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._holds, self._possible = _where_traits_hold()
        self._implied = _implied()
        self._known: dict[tuple[int, int, bool], Reach] = {}

    def allowed(self) -> int:
        """By the table's tiles, melds and ways to win, before any requirement of its own."""
        rules, holds = self._rules, self._holds
        melds, aside = set(rules.values["meld_types"]), rules.region.set_aside
        has_flowers = rules.tiles & FLOWERS - rules.region.wild.tiles or any(aside[:2])
        suits = sum(not rules.playable.isdisjoint(suit) for suit in SUITS.values())
        is_there = {
            **{
                bit: win_type in rules.values["win_types"]
                for win_type, bit in traits.BY_WIN_TYPE.items()
            },
            traits.MELDED: melds,
            traits.OPEN: melds.difference(CLOSED_TYPES),
            traits.CHI: "chi" in melds,
            GANG: melds.intersection(GANG_TYPES),
            traits.AFTER_GANG: melds.intersection(GANG_TYPES)
            or variants.FLOWER_REPLACEMENT in rules.region.uses,
            traits.FLOWER: has_flowers,
            HONOR: rules.playable & HONORS,
            traits.TWO_SUITS: suits >= 2,
            traits.THREE_SUITS: suits >= 3,
        }
        lacking = [holds[trait] for trait, found in is_there.items() if not found]
        own = [each.reason for each in rules.region.own_requirements]
        named = [self._of_test(r.test).may for r in rules.requirements if r.reason not in own]
        return reduce(and_, named, self._possible & ~reduce(or_, lacking, 0))

    def of(self, alternatives: Alternatives) -> Reach | None:
        """None where the house rules play none of these alternatives."""
        found = [
            self._of_alternative(alt) for alt in alternatives if alt.applies(self._rules.values)
        ]
        return Reach(*(reduce(or_, each) for each in zip(*found, strict=True))) if found else None

    def _of_alternative(self, alt: Alternative) -> Reach:
        may = must = _ALL
        for part in map(self._of_part, (alt.main, *alt.also)):
            may, must = may & part.may, must & part.must
        for part in map(self._of_part, alt.never):
            may, must = may & ~part.must, must & ~part.may
        return Reach(may, must)

    def _of_part(self, part: Picked[Test]) -> Reach:
        tiles = part.parameters.get("tiles", PLAYING_TILES)
        if tiles.isdisjoint(self._rules.tiles & _WAITED.get(part.piece.id, self._rules.tiles)):
            return Reach(0, 0)
        reach = self._of_test(part.made(self._rules.values))
        return Reach(reach.may, 0) if AT_LEAST in part.parameters else reach

    def _of_test(self, test: Test) -> Reach:
        key = test.needs, test.bars, test.find is None and test.role != "fallback"
        if key not in self._known:
            self._known[key] = self._of_traits(*key)
        return self._known[key]

    def _of_traits(self, needs: int, bars: int, says_all: bool) -> Reach:
        says_all = says_all and not (needs | bars) & ~sum(self._holds)
        for trait, tiles in ((HONOR, HONORS), (ORPHAN, ORPHANS), (traits.SOME_SUIT, SUITED)):
            if not kinds(tiles) & ~bars:
                bars |= trait
        may = _ALL
        for trait, worlds in (*self._holds.items(), *self._implied.items()):
            if needs & trait:
                may &= worlds
        for trait, worlds in self._holds.items():
            if bars & trait:
                may &= ~worlds
        return Reach(may, may if says_all else 0)

"""Counting once (不重复原则): which of the fans that a hand shows are scored."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import TypeAlias

from ..hand.tiles import HONORS, SUITS
from ..hand.traits import SET_TRAITS, kinds
from ..records import record
from . import traits
from .facts import Facts
from .fans import Fan
from .matching import Indexes

Match: TypeAlias = tuple[Fan, int, Indexes]  # with its value and its groups


@record
class Tally:
    kept: list[Match]
    hidden: list[tuple[Fan, Fan]]  # a fan and its rival, for those that were looked at
    total: int
    bonus: int = 0  # the part of the total that does not count towards the minimum
    preference: int = 0  # of two readings worth the same, the higher is taken


# Each of these parts of a reading's traits takes few enough values to be remembered.
_TILE_PARTS = [kinds(tiles) for tiles in (*SUITS.values(), HONORS)]
_SET_PART = SET_TRAITS | SET_TRAITS << traits.TWICE | SET_TRAITS << traits.THRICE
_PARTS = (*_TILE_PARTS, _SET_PART, ~(sum(_TILE_PARTS) | _SET_PART))
_MOST_TALLIES = 100


class _Passing(dict[int, int]):
    """From one part of a reading's traits to the fans that it does not rule out, a bit for each."""

    def __init__(self, fans: Sequence[Fan], part: int) -> None:
        gates: dict[tuple[int, int], int] = {}
        for fan in fans:
            gate = (fan.test.needs | fan.test.bars) & part, fan.test.needs & part
            gates[gate] = gates.get(gate, 0) | fan.bit
        self.gates = [(*gate, bits) for gate, bits in gates.items()]
        self.seen = reduce(or_, [seen for seen, _, _ in self.gates], 0)

    def __missing__(self, held: int) -> int:
        if len(self) > 1000:
            self.clear()
        self[held] = bits = sum([bit for seen, needs, bit in self.gates if held & seen == needs])
        return bits


class Walk:
    """Fans in counting order, and a quick way to those whose traits a reading has."""

    def __init__(self, fans: Iterable[Fan]) -> None:
        self.by_bit = {fan.bit: fan for fan in fans}
        self.every_bit = sum(self.by_bit)
        passing = [_Passing(list(self.by_bit.values()), part) for part in _PARTS]
        self.parts = [(each.seen, each) for each in passing if each.seen]
        self.by_run: dict[object, int] = {}
        for fan in self.by_bit.values():
            for run in fan.test.runs:
                self.by_run[run] = self.by_run.get(run, 0) | fan.bit
        self.run_bits = reduce(or_, self.by_run.values(), 0)
        self.find_bits = sum(bit for bit, fan in self.by_bit.items() if fan.find)
        self.by_traits_alone: dict[int, Tally] = {}


def count_once(walk: Walk, hand: Facts) -> Tally:
    """Walk the fans that are on, and keep each match that has no rival."""
    left = walk.every_bit
    for seen, passing in walk.parts:
        left &= passing[hand.traits & seen]
    if left & walk.run_bits:
        absent = walk.run_bits
        for run in hand.runs:
            absent &= ~walk.by_run.get(run, 0)
        left &= ~absent
    if left & walk.find_bits:
        return _walked(walk, hand, left)
    known = walk.by_traits_alone
    if (tally := known.get(left)) is None:
        if len(known) > _MOST_TALLIES:
            known.clear()
        tally = known[left] = _walked(walk, hand, left)
    return tally


def _walked(walk: Walk, hand: Facts, left: int) -> Tally:
    kept: list[Match] = []
    hidden = []
    total = bonus = hiding = 0
    while left:
        bit = left & -left
        left ^= bit
        fan = walk.by_bit[bit]
        found = fan.find(hand) if fan.find else 1
        if not found:
            continue
        for groups in ((),) * found if isinstance(found, int) else found:
            may_clash = groups and kept and (fan.role == "combines" or kept[-1][0] is fan)
            if (may_clash or hiding & bit) and (rival := rival_of(fan, groups, kept)):
                hidden.append((fan, rival))
            elif fan.role != "fallback" or only_bonuses(kept):
                kept.append((fan, fan.value, groups))
                total += fan.value
                bonus += fan.bonus
                if groups:
                    hiding |= fan.hiding
                else:  # it rules its fans out whatever their sets, so they need no look
                    left &= ~fan.hiding
    return Tally(kept, hidden, total, bonus)


def only_bonuses(kept: list[Match]) -> bool:
    for fan, _, _ in kept:  # noqa: SIM110 - the first nearly always settles it
        if fan.entry.toward_minimum:
            return False
    return True


def rival_of(fan: Fan, groups: Indexes, kept: list[Match]) -> Fan | None:
    """The kept fan that rules a match out."""
    sets = set(() if fan.role == "points" else groups)
    for other, _, others_sets in kept:
        if other.hiding & fan.bit:
            # 1. A kept match hides the fan, and is whole-hand or contains all its sets.
            whole_hand = not others_sets or other.role == "points"
            hides = fan.entry.id in other.entry.hides and (whole_hand or sets.issubset(others_sets))
            if hides or other.excludes(fan):
                return other
        # 2. It shares a set with a kept match of the same fan.
        if other is fan and not sets.isdisjoint(others_sets):
            return fan
    # 3. It combines sets, and two of them are already joined, directly or not, by kept matches.
    if fan.role == "combines":
        for joined, joiner in _joined_sets(kept):
            if len(joined & sets) > 1:
                return joiner
    return None


def _joined_sets(kept: list[Match]) -> list[tuple[set[int], Fan]]:
    """Each cluster of sets that kept combinations join, and the first fan that joined it."""
    clusters: list[tuple[set[int], Fan]] = []
    for fan, _, groups in kept:
        if fan.role == "combines":
            touched = [cluster for cluster in clusters if not cluster[0].isdisjoint(groups)]
            clusters = [cluster for cluster in clusters if cluster not in touched]
            joined = set(groups).union(*[sets for sets, _ in touched])
            clusters.append((joined, touched[0][1] if touched else fan))
    return clusters

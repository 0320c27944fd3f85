"""Counting once (不重复原则): which of the fans that a hand shows are scored.

1. The fans are walked, each after those that hide it. A match is kept unless `rival_of` finds a
   kept one that rules it out, so a hidden fan hides nothing.
2. If a kept fan excludes another kept one, by `alone` or `best_of`, the highest such fan wins. All
   that it excludes are taken off the table, and the count starts again.
3. Where several are as high, the one that leaves the most wins.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import or_
from typing import TypeAlias

from ..effort import spend
from ..hand.tiles import HONORS, SUITS
from ..hand.traits import SET_TRAITS, kinds
from ..memo import Memo
from . import traits
from .facts import Facts
from .fans import Counted, Fan, Match
from .matching import Indexes, Matches

Line: TypeAlias = tuple[tuple[str, str, str], int, int]  # a fan's label, its value and its count
_Look: TypeAlias = Callable[[Fan], Matches]
_FEW = 30  # so many matches are counted within the charge for a reading

# Each of these parts of a reading's traits takes few enough values to be remembered.
_TILE_PARTS = [kinds(tiles) for tiles in (*SUITS.values(), HONORS)]
_SET_PART = SET_TRAITS | SET_TRAITS << traits.TWICE | SET_TRAITS << traits.THRICE
_PARTS = (*_TILE_PARTS, _SET_PART, ~(sum(_TILE_PARTS) | _SET_PART))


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
        self.contenders = sum(bit for bit, fan in self.by_bit.items() if fan.excluding)
        passing = [_Passing(list(self.by_bit.values()), part) for part in _PARTS]
        self.parts = [(each.seen, each) for each in passing if each.seen]
        self.by_run: dict[object, int] = {}
        for fan in self.by_bit.values():
            for run in fan.test.runs:
                self.by_run[run] = self.by_run.get(run, 0) | fan.bit
        self.run_bits = reduce(or_, self.by_run.values(), 0)
        self.find_bits = sum(bit for bit, fan in self.by_bit.items() if fan.find)
        self.by_traits_alone: Memo[Counted] = Memo(100)


def count_once(walk: Walk, hand: Facts) -> Counted:
    left = walk.every_bit
    for seen, passing in walk.parts:
        left &= passing[hand.traits & seen]
    if left & walk.run_bits:
        absent = walk.run_bits
        for run in hand.runs:
            absent &= ~walk.by_run.get(run, 0)
        left &= ~absent
    if left & (walk.find_bits | walk.contenders) or left.bit_count() > _FEW:
        return _contested(walk, lambda fan: fan.find(hand) if fan.find else 1, left)
    known = walk.by_traits_alone
    return known.get(left) or known.keep(left, _walked(walk, lambda _: 1, left))


def count_found(walk: Walk, look: _Look) -> Counted:
    """The same for fans that are not read off one hand. `look` finds each one's matches."""
    return _contested(walk, look, walk.every_bit)


def _contested(walk: Walk, look: _Look, left: int) -> Counted:
    counted = _walked(walk, look, left)
    if not left & walk.contenders:
        return counted
    kept = dict.fromkeys([fan for fan, _, _ in counted.kept])
    bits = sum([fan.bit for fan in kept])
    contenders = [fan for fan in kept if fan.excluding & bits]
    if not contenders:
        return counted
    highest = max([fan.rank for fan in contenders])
    winners = [fan for fan in contenders if fan.rank == highest]
    spend(3 * len(winners) * left.bit_count())
    return max(
        (_contested(walk, look, left & ~fan.excluding) for fan in winners),
        key=lambda each: (each.total, -each.bonus),
    )


def _walked(walk: Walk, look: _Look, left: int) -> Counted:
    kept: list[Match] = []
    hidden = []
    total = bonus = hiding = 0
    while left:
        bit = left & -left
        left ^= bit
        fan = walk.by_bit[bit]
        found = look(fan)
        if not found:
            continue
        # Only its own matches can be its rivals, unless it is hidden or joins sets.
        first_rival = 0 if hiding & bit or fan.role == "combines" else len(kept)
        for groups in ((),) * found if isinstance(found, int) else found:
            if len(kept) > first_rival and (rival := rival_of(fan, groups, kept[first_rival:])):
                hidden.append((fan, rival))
            elif fan.role != "fallback" or may_fall_back(fan, kept):
                kept.append((fan, fan.value, groups))
                total += fan.value
                bonus += fan.bonus
                if groups:
                    hiding |= fan.hiding
                else:  # it rules its fans out whatever their sets, so they need no look
                    left &= ~fan.hiding
    if len(kept) > _FEW:  # `rival_of` has gone through them once for each
        spend(len(kept) * (6 + len(kept) // 100))
    return Counted(kept, hidden, total, bonus)


def may_fall_back(fan: Fan, kept: list[Match]) -> bool:
    """Nothing was kept but bonuses, and fans that this one hides."""
    others = [other.entry for other, _, _ in kept]
    return all(other.id in fan.entry.hides for other in others if other.toward_minimum)


def rival_of(fan: Fan, groups: Indexes, kept: list[Match]) -> Fan | None:
    """The kept fan that hides a match, or that has used up its sets."""
    sets = set(() if fan.role == "points" else groups)
    for other, _, others_sets in kept:
        # 1. A kept match hides the fan, and is whole-hand or contains all its sets.
        if other.hiding & fan.bit and (
            not others_sets or other.role == "points" or sets.issubset(others_sets)
        ):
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


def lines_of(counted: Counted) -> tuple[Line, ...]:
    fans = [fan for fan, _, _ in counted.kept]
    return tuple([(fan.label, fan.value, fans.count(fan)) for fan in dict.fromkeys(fans)])

"""Counting once (不重复原则): which of the fans that a hand shows are scored."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from ..records import record
from .facts import Facts
from .fans import Fan
from .matching import Indexes

Match: TypeAlias = tuple[Fan, int, Indexes]  # with its value and its groups
# Fans in counting order, each behind the traits that it looks at and those that it must find.
Walk: TypeAlias = Sequence[tuple[int, int, Fan]]


@record
class Tally:
    kept: list[Match]
    hidden: list[tuple[Fan, Fan]]  # a fan, and the one that ruled it out
    total: int
    preference: int = 0  # of two readings worth the same, the higher is taken


def walk_of(fans: Iterable[Fan]) -> Walk:
    return [(fan.test.needs | fan.test.bars, fan.test.needs, fan) for fan in fans]


def count_once(walk: Walk, hand: Facts) -> Tally:
    """Walk the fans that are on, and keep each match that has no rival."""
    traits = hand.traits
    kept: list[Match] = []
    hidden = []
    total = hiding = 0
    for fan in [fan for seen, needs, fan in walk if traits & seen == needs]:
        found = fan.find(hand) if fan.find else 1
        if not found or (fan.role == "fallback" and not only_bonuses(kept)):
            continue
        for groups in ((),) * found if isinstance(found, int) else found:
            may_clash = groups and kept and (fan.role == "combines" or kept[-1][0] is fan)
            if (may_clash or hiding & fan.bit) and (rival := _rival(fan, groups, kept)):
                hidden.append((fan, rival))
            else:
                kept.append((fan, fan.value, groups))
                total += fan.value
                hiding |= fan.hiding
    return Tally(kept, hidden, total)


def only_bonuses(kept: list[Match]) -> bool:
    for fan, _, _ in kept:  # noqa: SIM110 - the first nearly always settles it
        if fan.entry.toward_minimum:
            return False
    return True


def _rival(fan: Fan, groups: Indexes, kept: list[Match]) -> Fan | None:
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

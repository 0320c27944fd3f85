"""Counting once (不重复原则): which of the fans that a hand shows are scored."""

from collections.abc import Iterable
from typing import NamedTuple

from .facts import Holding
from .fans import Fan, Indexes, Role


class Match(NamedTuple):
    fan: Fan
    value: int
    groups: Indexes = ()


class Tally(NamedTuple):
    kept: list[Match]
    hidden: list[tuple[Fan, Fan]]  # a fan, and the one that ruled it out
    preference: int = 0  # of two readings worth the same, the higher is taken

    @property
    def total(self) -> int:
        return sum([match.value for match in self.kept])


def count_once(facts: Holding, fans: Iterable[Fan] | None = None) -> Tally:
    """Walk the fans that are on, in the table's order, and keep each match that has no rival."""
    values = facts.rules.fan_values
    kept: list[Match] = []
    hidden = []
    for fan in facts.rules.fans if fans is None else fans:
        found = fan.test(facts)
        if not found:
            continue
        if fan.role is Role.FALLBACK and not only_bonuses(kept):
            continue
        for groups in [()] * found if isinstance(found, int) else found:
            if kept and (rival := _rival(fan, groups, kept)):
                hidden.append((fan, rival))
            else:
                kept.append(Match(fan, values[fan.id], groups))
    return Tally(kept, hidden)


def only_bonuses(kept: list[Match]) -> bool:
    return all(match.fan.role is Role.BONUS for match in kept)


def _rival(fan: Fan, groups: Indexes, kept: list[Match]) -> Fan | None:
    """The kept fan that rules a match out. These three rules are the only exclusions there are."""
    sets = set() if fan.role is Role.POINTS else set(groups)
    for other, _, other_groups in kept:
        # 1. A kept match hides the fan, and is whole-hand or contains all its sets.
        if fan.name in other.hides and (not other_groups or sets.issubset(other_groups)):
            return other
        # 2. It shares a set with a kept match of the same fan.
        if other is fan and not sets.isdisjoint(other_groups):
            return other
    # 3. It combines sets, and two of them are already joined, directly or not, by kept matches.
    if fan.role is Role.COMBINES:
        for joined, joiner in _joined_sets(kept):
            if len(sets & joined) > 1:
                return joiner
    return None


def _joined_sets(kept: list[Match]) -> list[tuple[set[int], Fan]]:
    """Each cluster of sets that kept combinations join, and the first fan that joined it."""
    clusters: list[tuple[set[int], Fan]] = []
    for fan, _, groups in kept:
        if fan.role is Role.COMBINES:
            touched = [cluster for cluster in clusters if not cluster[0].isdisjoint(groups)]
            clusters = [cluster for cluster in clusters if cluster not in touched]
            joined = set(groups).union(*[sets for sets, _ in touched])
            clusters.append((joined, touched[0][1] if touched else fan))
    return clusters

"""Counting once (不重复原则): which of the fans that a hand shows are scored."""

from collections.abc import Iterable

from .facts import Holding
from .fans import Fan, Indexes
from .records import record


@record
class Match:
    fan: Fan
    value: int
    groups: Indexes = ()


@record
class Tally:
    kept: list[Match]
    hidden: list[tuple[Fan, Fan]]  # a fan, and the one that ruled it out
    total: int
    preference: int = 0  # of two readings worth the same, the higher is taken


def count_once(facts: Holding, fans: Iterable[Fan] | None = None) -> Tally:
    """Walk the fans that are on, in the table's order, and keep each match that has no rival."""
    values = facts.rules.fan_values
    kept: list[Match] = []
    hidden = []
    total = 0
    for fan in facts.rules.fans if fans is None else fans:
        found = fan.test(facts)
        if not found or (fan.role == "fallback" and not only_bonuses(kept)):
            continue
        for groups in [()] * found if isinstance(found, int) else found:
            if kept and (rival := _rival(fan, groups, kept)):
                hidden.append((fan, rival))
            else:
                kept.append(Match(fan, values[fan.id], groups))
                total += values[fan.id]
    return Tally(kept, hidden, total)


def only_bonuses(kept: list[Match]) -> bool:
    return {match.fan.role for match in kept} <= {"bonus"}


def _rival(fan: Fan, groups: Indexes, kept: list[Match]) -> Fan | None:
    """The kept fan that rules a match out. These three rules are the only exclusions there are."""
    sets = () if fan.role == "points" else groups
    for other in kept:
        # 1. A kept match hides the fan, and is whole-hand or contains all its sets.
        if fan.name in other.fan.hides and (not other.groups or set(sets) <= set(other.groups)):
            return other.fan
        # 2. It shares a set with a kept match of the same fan.
        if other.fan is fan and not set(sets).isdisjoint(other.groups):
            return fan
    # 3. It combines sets, and two of them are already joined, directly or not, by kept matches.
    if fan.role == "combines":
        for joined, joiner in _joined_sets(kept):
            if len(joined.intersection(sets)) > 1:
                return joiner
    return None


def _joined_sets(kept: list[Match]) -> list[tuple[set[int], Fan]]:
    """Each cluster of sets that kept combinations join, and the first fan that joined it."""
    clusters: list[tuple[set[int], Fan]] = []
    for match in kept:
        if match.fan.role == "combines":
            touched = [cluster for cluster in clusters if not cluster[0].isdisjoint(match.groups)]
            clusters = [cluster for cluster in clusters if cluster not in touched]
            joined = set(match.groups).union(*[sets for sets, _ in touched])
            clusters.append((joined, touched[0][1] if touched else match.fan))
    return clusters

"""What a table's steps read of a seat, and how much of that seat must be sent to know it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from ..fans import MAIN_TALLY, Alternative, FanEntry, Whose
from ..matching import Test
from ..pattern import Pattern, Shown
from ..pieces import Picked
from .counts import COUNTS, FAN_PREFIX, LINES_PREFIX
from .steps import Condition, Guard, Key, Steps, conditions_in, every_step

Part: TypeAlias = tuple[Steps, Guard]

SOME_AND_MANY = (1, 20)
_MAY_BE_THE_PAYEE = ("winner", "either", "both", "dealer", "everyone")


class Reads(NamedTuple):
    payee: tuple[Key, ...]
    others: tuple[Key, ...]
    names: frozenset[Key]  # everything that is named, of a seat or not


def sorted_by_seat(found: Sequence[tuple[Key, Whose]], tallies: Mapping[str, Any]) -> Reads:
    payee: dict[Key, None] = {}
    others: dict[Key, None] = {}
    for key, whose in found:
        keys = [key]
        if isinstance(key, str):
            if key in tallies and whose != "winner":
                keys.append(LINES_PREFIX + key)
            elif not (key in tallies or key.startswith(FAN_PREFIX) or _is_a_seats_count(key)):
                continue
        if whose in _MAY_BE_THE_PAYEE:
            payee |= dict.fromkeys(keys)
        if whose != "winner":
            others |= dict.fromkeys(keys)
    return Reads(tuple(payee), tuple(others), frozenset(key for key, _ in found))


def _is_a_seats_count(name: str) -> bool:
    return name in COUNTS and COUNTS[name].of_a_seat


class Need(NamedTuple):
    shown: Shown = Shown.SITUATION
    stated_by: tuple[str, ...] = ()  # fields that are needed as well, where there is no hand
    names_tiles: bool = False  # so a meld without its tiles will not do


def need_of(key: Key, fans: Sequence[FanEntry], tallies: Mapping[str, Any], wins: bool) -> Need:
    """`fans` are those that are on, and look at the seat's own hand."""
    if isinstance(key, Condition):
        return _of_alternatives(key.subject if isinstance(key.subject, tuple) else ())
    own = [fan for fan in fans if key in (fan.tally, FAN_PREFIX + fan.id)]
    if key.startswith(FAN_PREFIX) and wins:  # another fan may hide it
        return Need(Shown.TILES)
    if key == "wilds_discarded" or (key in tallies and key != MAIN_TALLY and not own):
        return Need(Shown.MELDS)  # a number that only the seat can state
    need = _of_alternatives([alt for fan in own if wins or fan.losers for alt in fan.alternatives])
    if key in tallies and not wins:  # whatever its fans look at, the seat may state the number
        return need._replace(shown=max(need.shown, Shown.MELDS))
    return need


def _of_alternatives(alternatives: Sequence[Alternative]) -> Need:
    patterns = [pattern for alt in alternatives for pattern in alt.patterns]
    parts = [part for alt in alternatives for part in (alt.main, *alt.also, *alt.never)]
    return Need(
        max(map(_shown, patterns, parts), default=Shown.SITUATION),
        tuple(dict.fromkeys(p.stated_by.id for p in patterns if p.stated_by)),
        any(map(_names_tiles, parts)),
    )


def _shown(pattern: Pattern, part: Picked[Test]) -> Shown:
    looks_past_the_hand = "hand" not in part.parameters.get("among", ["hand"])
    return Shown.MELDS if pattern.stated_by or looks_past_the_hand else pattern.shown


def _names_tiles(part: Picked[Test]) -> bool:
    """A meld with `first_discard` always comes with its tiles."""
    said = part.parameters
    looks_at_melds = "melds" in said.get("among", ["melds"]) and not said.get("first_discard")
    return looks_at_melds and ("tiles" in said or "from_turned_up" in said)


def telling_values(parts: Iterable[Part], rules: Mapping[str, Any]) -> dict[Key, set[int]]:
    """For each count, values above 0 between which these steps could give different amounts."""
    found: dict[Key, set[int]] = {}
    for key, values in _telling_values(parts, rules):
        found.setdefault(MAIN_TALLY if key == "total_fan" else key, set()).update(values)
    return found


def _telling_values(
    parts: Iterable[Part], rules: Mapping[str, Any]
) -> Iterator[tuple[Key, Iterable[int]]]:
    for steps, guard in parts:
        for step in every_step(steps):
            table = rules[step.table] if isinstance(step.table, str) else step.table or ()
            if isinstance(step.by, str):
                yield step.by, (*SOME_AND_MANY, *range(len(table)))
        for condition in conditions_in(steps, guard):
            low, high = condition.at_least, condition.at_most
            yield condition.key, [rules[low] if isinstance(low, str) else low]
            if high is not None:
                yield condition.key, [(rules[high] if isinstance(high, str) else high) + 1]

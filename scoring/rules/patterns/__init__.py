"""The library of patterns. Each is written once, and is right for any number of sets."""

from ...spelling import folded
from .. import treasure
from ..pattern import Pattern
from . import extras, holdings, runs, seats, sets, shapes, tiles, wilds, winning

PATTERNS: dict[str, Pattern] = {
    pattern.id: pattern
    for subject in (shapes, tiles, sets, runs, winning, extras, wilds, holdings, seats, treasure)
    for pattern in subject.PATTERNS
}

# By id or Chinese name. Tables use some names for several things.
MEANINGS: dict[str, list[Pattern]] = {}
for _pattern in PATTERNS.values():
    for _name in dict.fromkeys(map(folded, (_pattern.id, *_pattern.names))):
        MEANINGS.setdefault(_name, []).append(_pattern)

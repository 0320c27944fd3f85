"""Hints and waits, on full hands straight from the wall."""

from collections.abc import Callable, Iterator
from functools import partial

from mahjong.shanten import Shanten
from mahjong.tile import TilesConverter

from scoring import hints, waits

from . import releases
from .hands import dealt
from .timing import race, report

_PER_ROUND = 20


def _mahjong(hands: list[str]) -> None:
    """Every discard, with the tiles that then lower the shanten."""
    for hand in hands:
        counts = TilesConverter.one_line_string_to_34_array(hand)
        for discard in [tile for tile, count in enumerate(counts) if count]:
            counts[discard] -= 1
            Shanten.calculate_shanten(counts)
            for drawn in [tile for tile, count in enumerate(counts) if count < 4]:
                counts[drawn] += 1
                Shanten.calculate_shanten(counts)
                counts[drawn] -= 1
            counts[discard] += 1


def _asking(ask: Callable[..., object]) -> Callable[[list[str]], object]:
    return lambda hands: [ask(region="quanzhou", hand=hand) for hand in hands]


def measure() -> Iterator[bool]:
    for measured, ours, theirs, goal in (
        ("hints against mahjong's shanten", _asking(hints), _mahjong, 0.1),
        ("waits against 1.0.0", _asking(waits), _asking(releases.engine("1.0.0").waits), 0.15),
    ):
        times = race(partial(dealt, _PER_ROUND), {"ours": ours, "theirs": theirs})
        each = ", ".join(f"{1e3 * time / _PER_ROUND:.2f} ms" for time in times.values())
        yield report(measured, times["ours"] / times["theirs"], goal, "×", each)

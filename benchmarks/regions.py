"""The regions that came after 1.1.0. The worst of their wild hands are in worst.py."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from scoring import score, settle
from scoring.hand.notation import read_tiles, write_tiles
from scoring.hand.seats import SEATS
from scoring.hand.tiles import COPIES, SUITED
from tools.random_hands import Request

from .hands import concealed, fresh
from .library import PER_ROUND, against_mahjong
from .timing import ROUNDS, race, report

_WITHOUT_WILDS = ("tuidaohu", "shenyang", "changchun", "shanxi", "kawuxing", "shanghai", "guizhou")
_DEALS = 40
_RNG = Random(0)


def _winning(region: str) -> Callable[[str, int], list[Request]]:
    """Where most hands lack what a win needs. They are picked at once, to be forgotten by then."""
    hands: list[Request] = []
    while len(hands) < ROUNDS * PER_ROUND:
        hands += [hand for hand in fresh(region, PER_ROUND) if score(**hand).valid]
    unused = iter(hands)
    return lambda _, count: list(islice(unused, count))


def _deal_of_four_hands() -> Request:
    """South draws a win, and the others are all ready, so that their waits are worked out."""
    wall = Counter(dict.fromkeys(SUITED, COPIES))
    hands: list[Request] = []
    while len(hands) < len(SEATS):
        (hand,) = concealed("guizhou", 1)
        needed = Counter(read_tiles(hand["hand"] + hand["winning_tile"]))
        if needed <= wall:
            wall -= needed
            hands.append(hand)
    return {
        "region": "guizhou",
        "players": {seat: {"hand": hand["hand"]} for seat, hand in zip(SEATS, hands, strict=True)},
        "wins": [
            {
                "winners": ["south"],
                "winning_tile": hands[1]["winning_tile"],
                "win_type": "self_draw",
            }
        ],
        "context": {"turned_up": write_tiles([_RNG.choice(list(wall))])},
    }


def _whole_deal() -> bool:
    winning = _winning("guizhou")
    times = race(
        lambda: ([_deal_of_four_hands() for _ in range(_DEALS)], winning("guizhou", _DEALS)),
        {
            "deal": lambda given: [settle(**deal) for deal in given[0]],
            "score": lambda given: [score(**hand) for hand in given[1]],
        },
    )
    each = ", ".join(f"{1e6 * time / _DEALS:.0f} µs" for time in times.values())
    measured = "a 贵州 deal of four hands against a score"
    return report(measured, times["deal"] / times["score"], 15, "×", each)


def measure() -> Iterator[bool]:
    for region in _WITHOUT_WILDS:
        yield against_mahjong(region, "winning", _winning(region), 0.8)
    yield _whole_deal()

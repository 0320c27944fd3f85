"""Requests that are written to cost as much as the limits allow. No two documents are the same."""

import json
from collections.abc import Callable
from itertools import combinations, count, islice
from random import Random

from app.api.codec import MAX_BATCH_BYTES
from app.api.operations import MAX_BATCH
from scoring.hand.tiles import CODES, FIRST_FLOWER
from tools.random_hands import Request

_NUMBERS = count()
_TABLE = {"format": 1, "tiles": "all", "share": "fan"}
_SHORT_NAMES = ("暗杠", "单吊", "明杠", "花牌", "杠", "根", "自摸", "无字", "箭刻", "海底", "开门")
_DRAWN = {"seat": "south", "win_type": "self_draw"}
_WIN = {"hand": "111222333m456p5z +5z", "context": _DRAWN}
_SCATTERED = (
    "147p258s1z [111m][222m]",
    "258p147s2z [333m][444m]",
    "369p369s3z [555m][666m]",
    "159p159s4z [777m][888m]",
)
_MOST_DEALS = 200


def encoded(request: Request) -> bytes:
    return json.dumps(request, ensure_ascii=False, separators=(",", ":")).encode()


def _named(document: Request) -> Request:
    return document | {"name": str(next(_NUMBERS))}


def dense() -> Request:
    """60 KB, with over 5,000 patterns."""
    rng = Random(0)
    fans = [
        {
            "pattern": "any_win",
            "name": f"F{number}",
            "value": 1,
            "or": [{"pattern": "刻子", "with": rng.sample(_SHORT_NAMES, 8)} for _ in range(12)],
        }
        for number in range(50)
    ]
    return _named(_TABLE | {"fans": fans})


def shapeless() -> Request:
    """Any tiles win, so every tile is a wait, and each is counted by 199 fans."""
    pairs = islice(combinations(CODES[9:FIRST_FLOWER], 2), 199)
    fans = [
        {"pattern": "each_triplet", "tiles": f"123456789m{a}{b}", "name": a + b, "value": 1}
        for a, b in pairs
    ]
    anything = {"pattern": "any_win", "value": 1, "any_shape": True}
    return _named(_TABLE | {"draw": "best_wait", "fans": [anything, *fans]})


def misspelt(faults: int) -> Request:
    fans = [{"pattern": f"碰碰车{number}", "value": 1} for number in range(faults)]
    return _named({"format": 1, "extends": "guobiao", "fans": fans})


def batch(document: Callable[[], Request]) -> Request:
    most = MAX_BATCH_BYTES // (len(encoded(_WIN | {"region": document()})) + 10)
    return {"requests": [_WIN | {"region": document()} for _ in range(min(MAX_BATCH, most))]}


def _draw(players: list[str]) -> Request:
    hands = {name: {"hand": hand} for name, hand in zip(players, _SCATTERED, strict=True)}
    return {"players": hands, "wall_exhausted": True}


def _sheet_of_draws(deals: int) -> Request:
    people = list("abcd")
    return {"region": shapeless(), "people": people, "deals": [_draw(people)] * deals}


def _crowded_sheet() -> Request:
    """The largest answer: every deal lists what each of a hundred people has."""
    people = [f"{number:02}{'名' * 38}" for number in range(100)]
    win = {"winners": people[:1], "win_type": "self_draw"}
    deal = {"players": {people[0]: {"fan": 3}}, "wins": [win]}
    return {"region": "quanzhou", "people": people, "deals": [deal] * _MOST_DEALS, "explain": True}


def _advice() -> Request:
    return {"region": shapeless(), "hand": "147p258s12z [111m][222m]"}


# By what each is called: its route, and what makes it.
SINGLE: dict[str, tuple[str, Callable[[], Request]]] = {
    "checking a dense document": ("regions/check", dense),
    "checking a document with 20 typos": ("regions/check", lambda: misspelt(20)),
    "a score in a dense document": ("score", lambda: _WIN | {"region": dense(), "explain": True}),
    "waits where any tiles win": ("waits", _advice),
    "hints where any tiles win": ("hints", _advice),
    "a draw where any tiles win": (
        "settle",
        lambda: _draw(["east", "south", "west", "north"]) | {"region": shapeless()},
    ),
}
LONG: dict[str, tuple[str, Callable[[], Request]]] = {
    "a sheet of 10 such draws": ("scoresheet", lambda: _sheet_of_draws(10)),
    "a sheet of 200 such draws": ("scoresheet", lambda: _sheet_of_draws(_MOST_DEALS)),
    "a sheet of 100 people and 200 deals": ("scoresheet", _crowded_sheet),
    "a batch of dense documents": ("score/batch", lambda: batch(dense)),
    "a batch of documents of 200 fans": ("score/batch", lambda: batch(shapeless)),
    "a batch of documents with a typo": ("score/batch", lambda: batch(lambda: misspelt(1))),
    "a batch of documents with 20 typos": ("score/batch", lambda: batch(lambda: misspelt(20))),
}


def scores_in(document: Callable[[], Request], times: int) -> list[Request]:
    return [_WIN | {"region": document()} for _ in range(times)]


def scores_under_many_rules(times: int) -> list[Request]:
    document = dense()
    return [_WIN | {"region": document, "rules": {"min_fan": n}} for n in range(times)]

"""The slowest requests that a search can find, each timed with the engine's memos emptied."""

import json
from collections.abc import Callable, Iterator
from random import Random

from app.api.operations import MAX_BATCH
from scoring.hand import shapes, wild
from scoring.hand.notation import write_tiles
from scoring.hand.tiles import CODES, COPIES, FIRST_HONOR, Tile
from tools.random_hands import Request

from .service import batch_body, post
from .timing import cpu_seconds, report

_DEALT = {"seat": "east", "win_type": "self_draw", "first_turn": True}
_NINE_WAITS = {
    "region": "shuangliao",
    "hand": "1112345678999m",
    "winning_tile": "1z",
    "context": {"seat": "south", "win_type": "self_draw", "declared_ready": True, "bao": "1z"},
}
# Each region's number of tiles in a full hand, and of 金 among them.
_DENSE = {"quanzhou": (14, 4), "quanzhou_youjin": (17, 3), "guobiao": (14, 0)}


def _dense_hand(rng: Random, region: str) -> Request:
    """A full hand crowded into one suit, or into that and the winds, with every 金 there is."""
    size, wilds = _DENSE[region]
    pool: list[Tile] = list(range(rng.randrange(3), 9))
    if wilds and rng.random() < 0.2:
        pool = [*pool[:3], *range(FIRST_HONOR, FIRST_HONOR + 4)]
    jin = 13
    tiles = rng.sample(pool * COPIES, size - wilds) + [jin] * wilds
    context = {"jin": CODES[jin]} if wilds else {}
    return {"region": region, "hand": write_tiles(tiles), "context": context}


def _dealt(hand: Request) -> Request:
    """As the dealer's first hand, for which every tile is tried as the winning one."""
    return {**hand, "context": {**hand["context"], **_DEALT}, "explain": True}


def _cold_seconds(path: str, body: bytes) -> float:
    for memo in (shapes._suit_completions, wild._split_suit):
        memo.cache_clear()
    return cpu_seconds(lambda sent: post(path, sent), body)


def _slowest_first(path: str, requests: list[Request]) -> list[tuple[float, Request]]:
    """By the least of three runs, since a pause of the machine is not the request's doing."""
    bodies = [json.dumps(request).encode() for request in requests]
    runs = [[_cold_seconds(path, body) for body in bodies] for _ in range(3)]
    return sorted(zip(map(min, *runs), requests, strict=True), key=lambda timed: -timed[0])


def measure() -> Iterator[bool]:
    rng = Random(0)

    def search(count: int, shaped: Callable[[Request], Request]) -> list[Request]:
        return [shaped(_dense_hand(rng, region)) for region in _DENSE for _ in range(count)]

    hands = _slowest_first("/v1/score", [_NINE_WAITS, *search(700, _dealt)])
    seconds, worst = hands[0]
    yield report("the worst hand", 1e3 * seconds, 10, " ms", f"{worst['region']} {worst['hand']}")

    seconds, worst = _slowest_first("/v1/waits", search(40, dict))[0]
    yield report("the worst waits", 1e3 * seconds, 250, " ms", f"{worst['region']} {worst['hand']}")

    body = batch_body([request for _, request in hands[:MAX_BATCH]])
    yield report("a batch of the 200 worst hands", _cold_seconds("/v1/score/batch", body), 2, " s")

    misspelt = {"context": {f"a_field_that_nobody_has_heard_of_{n}": 0 for n in range(25)}}
    seconds = _cold_seconds("/v1/score/batch", batch_body([misspelt] * MAX_BATCH))
    yield report("a batch with 20 errors in each item", seconds, 2, " s")

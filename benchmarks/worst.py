"""The slowest requests that climbing can find, each timed with the engine's memos emptied."""

import gc
import json
import time
from collections.abc import Callable, Iterator
from functools import _lru_cache_wrapper
from random import Random
from typing import Any, NamedTuple

from app.api.operations import MAX_BATCH
from scoring import describe_region
from scoring.hand.notation import read_tiles, write_tiles
from scoring.hand.tiles import COPIES, FIRST_FLOWER, Tile
from scoring.rules.patterns import PATTERNS
from tools.random_hands import Request

from .service import batch_body, post
from .timing import ROUNDS, cpu_seconds, report

_SECONDS_A_CLIMB = 3
_FINALISTS = 3
_DRAWN = {"seat": "east", "win_type": "self_draw"}
_DEALT = _DRAWN | {"first_turn": True}


class _Table(NamedTuple):
    name: str
    region: Any
    wilds: str = ""
    start: str = "2233445567m"
    deal: Request | None = None
    melds: str = ""


_BUILT_IN = (
    _Table("泉州", "quanzhou", "1111z", deal={"jin": "1z"}),
    _Table("泉州游金", "quanzhou_youjin", "111z", "22334455667788m", deal={"jin": "1z"}),
    _Table("红中", "hongzhong", "7777z"),
    _Table("广东", "guangdong", "5678f"),
    _Table("广东, near 九莲宝灯", "guangdong", "5678f", "1123456789m"),
    _Table("武汉", "wuhan", "2222z", "2233445m", {"turned_up": "1z"}, "[789s]"),
    _Table("武汉, concealed", "wuhan", "2222z", deal={"turned_up": "1z"}),
    _Table("杭州", "hangzhou", "5555z"),
    _Table("国标", "guobiao", start="22223333444455m"),
)
_LEFT_OUT = ("no_shape", "pairs_and_triplet")  # a table of four sets refuses these
_PLAIN_PATTERNS = [p for p in PATTERNS.values() if not p.sample and p.id not in _LEFT_OUT]
_EVERY_PATTERN = {
    "format": 1,
    "tiles": "all",
    "share": "fan",
    "fans": [{"pattern": p.id, "name": f"f{n}", "value": 1} for n, p in enumerate(_PLAIN_PATTERNS)],
}
_OWN = (
    _Table("四川 with 红中", {"format": 1, "extends": "sichuan", "wild_tiles": "中"}, "7777z"),
    _Table("every pattern, 4 wild tiles", _EVERY_PATTERN | {"wild_tiles": "中"}, "7777z"),
    _Table(
        "every pattern, 8 wild tiles",
        _EVERY_PATTERN | {"wild_tiles": "中发"},
        "66667777z",
        "334455m",
    ),
    _Table(
        "泉州, 12 wild tiles",
        {"format": 1, "extends": "quanzhou", "wild_tiles": "中发"},
        "555566667777z",
        "45m",
        {"jin": "5z"},
    ),
)
# Those that hands fill. The others hold what a region compiles to, or a small fixed table.
_MEMO_MODULES = (
    "scoring.hand.shapes",
    "scoring.hand.suit_gaps",
    "scoring.hand.hand_gap",
    "scoring.hand.shanten",
    "scoring.wire.reporting",
)
_MEMOS = [
    m
    for m in gc.get_objects()
    if isinstance(m, _lru_cache_wrapper) and m.__module__ in _MEMO_MODULES
]


def _cold_seconds(path: str, body: bytes) -> float:
    for memo in _MEMOS:
        memo.cache_clear()
    is_built_in = isinstance(json.loads(body).get("region"), str)  # so it must not be refused
    also = None if is_built_in else "too_complex"
    return cpu_seconds(lambda sent: post(path, sent, also=also), body)


def _request(table: _Table, path: str, naturals: list[Tile]) -> Request:
    is_score = path == "/v1/score"
    won = _DRAWN if table.melds else _DEALT
    context = (table.deal or {}) | (won if is_score else {})
    last = {"winning_tile": table.wilds[-2:]} if is_score and table.melds else {}
    explain = {"explain": True} if is_score else {}
    return {
        "region": table.region,
        "hand": write_tiles(naturals) + table.wilds + table.melds,
        "context": context,
        **last,
        **explain,
    }


def _climb(rng: Random, table: _Table, path: str) -> list[Request]:
    """Change a tile or two, and keep the change if the request is slower. Slowest first."""
    catalogue = describe_region(table.region)
    turned_up = (table.deal or {}).get("turned_up")
    kinds = catalogue["turned_up_kinds"][turned_up] if turned_up else catalogue
    taken = read_tiles(table.wilds + table.melds.strip("[]") + "".join(kinds["set_aside"]))
    in_play = read_tiles("".join(catalogue["tiles"]))
    pool = [tile for tile in in_play if tile < FIRST_FLOWER and tile not in taken]

    def timed(naturals: list[Tile]) -> tuple[float, Request]:
        request = _request(table, path, naturals)
        body = json.dumps(request).encode()
        return min(_cold_seconds(path, body) for _ in range(2)), request  # a pause is not its doing

    best = list(read_tiles(table.start))
    found = [timed(best)]
    deadline = time.monotonic() + _SECONDS_A_CLIMB
    while time.monotonic() < deadline:
        naturals = best.copy()
        for _ in range(rng.choice((1, 1, 2))):
            naturals[rng.randrange(len(naturals))] = rng.choice(
                rng.choice((pool[:9], pool[:9], pool))
            )
        if max(map(naturals.count, naturals)) <= COPIES:
            found.append(timed(naturals))
            best = naturals if found[-1][0] >= max(seconds for seconds, _ in found) else best
    return [request for _, request in sorted(found, key=lambda each: -each[0])[:MAX_BATCH]]


def _worst(
    tables: tuple[_Table, ...], goals: dict[str, float], keep: Callable[[list[Request]], None]
) -> Iterator[bool]:
    rng = Random(0)
    climbs = [(table, path, _climb(rng, table, path)) for table in tables for path in goals]
    # A shared machine is slow for seconds on end, so each request's timings lie far apart.
    rounds = [
        [
            [_cold_seconds(path, json.dumps(request).encode()) for request in found[:_FINALISTS]]
            for _, path, found in climbs
        ]
        for _ in range(ROUNDS)
    ]
    for (table, path, found), *timings in zip(climbs, *rounds, strict=True):
        least = [min(each) for each in zip(*timings, strict=True)]
        hand = found[least.index(max(least))]["hand"]
        yield report(f"the worst {path}, {table.name}", 1e3 * max(least), goals[path], " ms", hand)
        if path == "/v1/score":
            keep(found)


def measure() -> Iterator[bool]:
    batches: list[list[Request]] = []
    yield from _worst(
        _BUILT_IN, {"/v1/score": 10, "/v1/waits": 100, "/v1/hints": 100}, batches.append
    )
    built_in = len(batches)
    yield from _worst(
        _OWN, dict.fromkeys(("/v1/score", "/v1/waits", "/v1/hints"), 250), batches.append
    )
    misspelt = {"context": {f"a_field_that_nobody_has_heard_of_{n}": 0 for n in range(25)}}
    new_documents = [
        {
            "region": {
                "format": 1,
                "extends": "guobiao",
                "name": str(n),
                "fans": [{"pattern": "碰碰车"}] * 20 * (n % 2),
            }
        }
        for n in range(MAX_BATCH)
    ]
    for measured, each in (
        ("the worst batch of a built-in region's hands", batches[:built_in]),
        ("the worst batch with users' documents", [*batches[built_in:], new_documents]),
        ("a batch with 20 errors in each item", [[misspelt]]),
    ):
        bodies = [
            batch_body(
                (requests * MAX_BATCH)[: min(MAX_BATCH, 500_000 // len(json.dumps(requests[0])))]
            )
            for requests in each
        ]
        yield report(
            measured, max(_cold_seconds("/v1/score/batch", body) for body in bodies), 2, " s"
        )

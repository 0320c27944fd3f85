"""A whole request in process, called as a WSGI server would, with no test client's overhead."""

import json
import tomllib
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO

from flask import Flask, request
from werkzeug.test import create_environ

from app import create_app
from app.api.operations import MAX_BATCH
from scoring import score
from scoring.regions.lookup import find_region, source_of
from tools.random_hands import Request

from .hands import crowded, fresh
from .timing import race, report

_PER_ROUND = 3 * MAX_BATCH
_ENVIRON = create_environ(method="POST", content_type="application/json")
_SERVICE = create_app()
_SHORT_DOCUMENT = {"format": 1, "extends": "quanzhou", "fans": [{"pattern": "碰碰胡", "value": 4}]}
_WHOLE_DOCUMENT = tomllib.loads(source_of(find_region("quanzhou")))

_Round = dict[str, list[bytes]]


def post(path: str, body: bytes, service: Flask = _SERVICE, also: str | None = None) -> bytes:
    """It must be answered, or refused with the code in `also`."""
    statuses = []
    sent = {"PATH_INFO": path, "CONTENT_LENGTH": str(len(body)), "wsgi.input": BytesIO(body)}
    reply = b"".join(service({**_ENVIRON, **sent}, lambda status, _: statuses.append(status)))  # type: ignore[arg-type]
    if statuses != ["200 OK"] and not (also and also.encode() in reply):
        raise RuntimeError(f"{reply.decode()} for {body!r}")
    return reply


def batch_body(requests: list[Request]) -> bytes:
    return json.dumps({"requests": requests}).encode()


def _bodies(requests: list[Request], **changes: object) -> list[bytes]:
    return [json.dumps(each | changes, ensure_ascii=False).encode() for each in requests]


def _posting(
    name: str, path: str = "/v1/score", service: Flask = _SERVICE
) -> Callable[[_Round], object]:
    return lambda given: [post(path, body, service) for body in given[name]]


def _hands() -> Iterator[bool]:
    answers: list[Request] = []
    bare = Flask("bare")

    @bare.post("/v1/score")
    def same_answer() -> Request:
        request.get_json()
        return answers.pop()

    def supply(hands: Callable[[str, int], list[Request]]) -> _Round:
        # The bare route's answers are worked out here, which warms the engine's memos for those
        # hands. So the service is timed on hands of its own.
        answers.extend(score(**hand).to_dict() for hand in hands("quanzhou", _PER_ROUND))
        return {
            "single": _bodies(hands("quanzhou", _PER_ROUND)),
            "batch": [
                batch_body(hands("quanzhou", MAX_BATCH)) for _ in range(_PER_ROUND // MAX_BATCH)
            ],
            "short document": _bodies(hands("quanzhou", _PER_ROUND), region=_SHORT_DOCUMENT),
            "whole document": _bodies(hands("quanzhou", _PER_ROUND), region=_WHOLE_DOCUMENT),
        }

    contenders = {name: _posting(name) for name in ("single", "short document", "whole document")}
    contenders |= {
        "bare": _posting("single", service=bare),
        "batch": _posting("batch", "/v1/score/batch"),
    }
    for hands in (fresh, crowded):
        times = race(partial(supply, hands), contenders)
        for measured, ours, theirs, goal in (
            ("/v1/score against a bare Flask route", "single", "bare", 2.0),
            ("a hand in a batch against a single request", "batch", "single", 0.6),
            ("a short document inline against a name", "short document", "single", 1.5),
            ("泉州's whole file inline against its name", "whole document", "single", 1.5),
        ):
            each = ", ".join(f"{1e6 * times[name] / _PER_ROUND:.0f} µs" for name in (ours, theirs))
            yield report(
                f"{measured}, {hands.__name__} hands", times[ours] / times[theirs], goal, "×", each
            )


def _without_seats(hand: Request) -> Request:
    melds = [{"type": meld["type"], "tiles": meld["tiles"]} for meld in hand["melds"]]
    return {"hand": hand["hand"], "melds": melds}


def _sheet(deals: int) -> bytes:
    people = ["a", "b", "c", "d"]
    entries = [
        {
            "players": {people[number % 4]: _without_seats(hand)},
            "wins": [
                {
                    "winners": [people[number % 4]],
                    "winning_tile": hand["winning_tile"],
                    "win_type": "self_draw",
                }
            ],
        }
        for number, hand in enumerate(fresh("quanzhou", deals))
    ]
    return json.dumps({"region": "quanzhou", "people": people, "deals": entries}).encode()


def measure() -> Iterator[bool]:
    yield from _hands()
    times = race(
        lambda: {"short": [_sheet(20) for _ in range(10)], "long": [_sheet(200)]},
        {name: _posting(name, "/v1/scoresheet") for name in ("short", "long")},
    )
    each = f"{1e3 * times['long']:.0f} ms, {1e2 * times['short']:.1f} ms"
    yield report(
        "a score sheet of 200 deals against one of 20",
        10 * times["long"] / times["short"],
        11,
        "×",
        each,
    )

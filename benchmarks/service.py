"""A whole request in process, called as a WSGI server would, with no test client's overhead."""

import json
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

from flask import Flask, request
from werkzeug.test import create_environ

from app import create_app
from app.api.operations import MAX_BATCH
from scoring import score
from tools.random_hands import Request

from .hands import fresh
from .timing import race, report

_PER_ROUND = 3 * MAX_BATCH
_ENVIRON = create_environ(method="POST", content_type="application/json")
_SERVICE = create_app()


def post(path: str, body: bytes, service: Flask = _SERVICE) -> bytes:
    def start_response(status: str, *_: object) -> None:
        if status != "200 OK":
            raise RuntimeError(f"{status} for {body!r}")

    sent = {"PATH_INFO": path, "CONTENT_LENGTH": str(len(body)), "wsgi.input": BytesIO(body)}
    return b"".join(service({**_ENVIRON, **sent}, start_response))  # type: ignore[arg-type]


def batch_body(requests: list[Request]) -> bytes:
    return json.dumps({"requests": requests}).encode()


class _Round(NamedTuple):
    singles: list[bytes]
    batches: list[bytes]


def measure() -> Iterator[bool]:
    answers: list[Request] = []
    bare = Flask("bare")

    @bare.post("/v1/score")
    def same_answer() -> Request:
        request.get_json()
        return answers.pop()

    def supply() -> _Round:
        # The bare route's answers are worked out here, which warms these hands' suits in the
        # engine's memo. So the service is timed on hands of its own.
        answers.extend(score(**hand).to_dict() for hand in fresh("quanzhou", _PER_ROUND))
        singles = [json.dumps(hand).encode() for hand in fresh("quanzhou", _PER_ROUND)]
        batches = [batch_body(fresh("quanzhou", MAX_BATCH)) for _ in range(_PER_ROUND // MAX_BATCH)]
        return _Round(singles, batches)

    times = race(
        supply,
        {
            "bare": lambda given: [post("/v1/score", body, bare) for body in given.singles],
            "single": lambda given: [post("/v1/score", body) for body in given.singles],
            "batch": lambda given: [post("/v1/score/batch", body) for body in given.batches],
        },
    )
    each = {name: f"{name} {1e6 * time / _PER_ROUND:.0f} µs" for name, time in times.items()}
    for measured, ours, theirs, goal in (
        ("/v1/score against a bare Flask route", "single", "bare", 2.5),
        ("a hand in a batch against a single request", "batch", "single", 0.6),
    ):
        ratio = times[ours] / times[theirs]
        yield report(measured, ratio, goal, "×", f"{each[ours]}, {each[theirs]}")

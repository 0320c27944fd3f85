"""From a decoded request to its answer, for the routes and the command line alike."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from ..engine import InputError, Json, Language, Text, answers, kinds, requests, settings, tiles
from .problems import ProblemError, invalid
from .unchecked import Unchecked

MAX_BATCH = 200


class Answer(Protocol):
    def to_dict(self, language: Language = ...) -> Json: ...


class Operation(NamedTuple):
    request: settings.Record
    answer: Callable[[Any], Answer]

    def run(self, request: object, language: Language = "en") -> Json:
        try:
            return self.answer(request).to_dict(language)
        except InputError as first:
            from .request_schemas import shape_errors  # marshmallow is slow to import

            # The engine reads by the same declarations as the schemas, so it refuses all that
            # they do. It stops at one fault, though, where they list every fault of shape.
            raise invalid(shape_errors(self.request, request) or [first]) from None


class _Batch(NamedTuple):
    requests: list[object]

    def to_dict(self, language: Language = "en") -> Json:
        return {"results": [_score_or_error(item, language) for item in self.requests]}


def _score_or_error(request: object, language: Language) -> Json:
    try:
        return SCORE.run(request, language)
    except ProblemError as problem:
        return {"error": problem.to_dict(language)}


class _TileCodes(NamedTuple):
    tiles: tiles.Tiles

    def to_dict(self, language: Language = "en") -> Json:
        return {"tiles": [tiles.CODES[tile] for tile in self.tiles]}


_TILES_REQUEST = settings.Record(
    "TilesRequest",
    [
        settings.Setting(
            "tiles",
            kinds.AnyTiles(),
            Text("Tiles", "牌"),
            Text("Tiles in any notation, flowers too.", "任何写法的牌，可含花牌。"),
            required=True,
        )
    ],
)
_BATCH_REQUEST = settings.Record(
    "BatchRequest",
    [
        settings.Setting(
            "requests",
            settings.ListOf(Unchecked(), MAX_BATCH),
            Text("Requests", "请求"),
            Text("Requests as /v1/score takes them.", "若干个 /v1/score 请求。"),
            required=True,
        )
    ],
)

SCORE = Operation(requests.SCORE, answers.answer_score)
SETTLE = Operation(requests.SETTLE, answers.answer_settle)
WAITS = Operation(requests.WAITS, answers.answer_waits)
TILES = Operation(_TILES_REQUEST, lambda sent: _TileCodes(**_TILES_REQUEST.read(sent, "")))
BATCH = Operation(_BATCH_REQUEST, lambda sent: _Batch(**_BATCH_REQUEST.read(sent, "")))

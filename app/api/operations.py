"""From a decoded request to its answer, for the routes and the command line alike."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from .. import engine
from ..engine import InputError, Json, Language, advice, answers, effort, objects, requests
from .problems import ProblemError, invalid

MAX_BATCH = requests.MAX_BATCH


class _Answer(Protocol):
    def to_dict(self, language: Language = ...) -> Json: ...


class Operation(NamedTuple):
    record: Callable[[], objects.Record]  # asked for late, since few commands need each
    answer: Callable[[Any], _Answer]
    lists_shapes: bool = True  # false where the answer's own refusal already has every fault

    @property
    def request(self) -> objects.Record:
        return self.record()

    def run(self, request: object, language: Language = "en") -> Json:
        try:
            return self.answer(request).to_dict(language)
        except InputError as first:
            # The engine reads by the same declarations as the schemas, so it refuses all that
            # they do. It stops at one fault, though, where they list every fault of shape.
            shapes = engine.faults.every_fault(self.request, request) if self.lists_shapes else []
            raise invalid(shapes or first.errors) from None


class _Batch(NamedTuple):
    requests: list[object]

    def to_dict(self, language: Language = "en") -> Json:
        with effort.Allowance(effort.MANY_DEALS):
            return {"results": [_score_or_error(item, language) for item in self.requests]}


def _score_or_error(request: object, language: Language) -> Json:
    try:
        return SCORE.run(request, language)
    except ProblemError as problem:
        return {"error": problem.to_dict(language)}


SCORE = Operation(lambda: requests.SCORE, answers.answer_score)
SETTLE = Operation(lambda: requests.SETTLE, answers.answer_settle)
WAITS = Operation(lambda: requests.WAITS, advice.answer_waits)
HINTS = Operation(lambda: requests.WAITS, advice.answer_hints)
BATCH = Operation(lambda: requests.BATCH, lambda sent: _Batch(**requests.BATCH.read(sent, "")))
TILES = Operation(lambda: requests.TILES, lambda sent: engine.catalogue.written_tiles(sent))
SCORESHEET = Operation(
    lambda: engine.sheet_request.SCORESHEET, lambda sent: engine.scoresheet.answer_scoresheet(sent)
)
CHECK = Operation(
    lambda: engine.format.DOCUMENT, lambda sent: engine.catalogue.check_region(sent), False
)

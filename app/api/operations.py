"""From a decoded request to its answer, for the routes and the command line alike."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from .. import engine
from ..engine import InputError, Json, Language, advice, answers, effort, errors, objects, requests
from . import codec
from .problems import ProblemError, invalid

MAX_BATCH = requests.MAX_BATCH

_DOCUMENT_TOO_LARGE = errors.malformed(
    "too_long",
    "The document is over {limit} KiB. Shorten it.",
    "玩法文件超过 {limit} KiB，请精简。",
)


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
        documents = sum(_document_in(item) is not None for item in self.requests)
        with effort.Allowance(effort.MANY_DEALS), engine.report.among(documents):
            return {"results": [_score_or_error(item, language) for item in self.requests]}


def _document_in(request: object) -> Json | None:
    region = request.get("region") if isinstance(request, dict) else None
    return region if isinstance(region, dict) else None


def _check_document_size(request: object) -> None:
    """A batch or a sheet may be larger than other requests, but a document in it may not."""
    document = _document_in(request)
    with suppress(RecursionError):  # the engine refuses such a document for its nesting
        if document and len(codec.encode(document)) > codec.MAX_BYTES:
            raise _DOCUMENT_TOO_LARGE.at("/region", limit=codec.MAX_BYTES // 1024)


def _score_item(request: object) -> _Answer:
    _check_document_size(request)
    return answers.answer_score(request)


def _keep_score(request: object) -> _Answer:
    _check_document_size(request)
    return engine.scoresheet.answer_scoresheet(request)


def _check_region(document: object) -> _Answer:
    engine.files.check_nesting(document, "")
    return engine.catalogue.check_region(document)


def _score_or_error(request: object, language: Language) -> Json:
    try:
        return _ITEM.run(request, language)
    except ProblemError as problem:
        return {"error": problem.to_dict(language)}


SCORE = Operation(lambda: requests.SCORE, answers.answer_score)
_ITEM = Operation(lambda: requests.SCORE, _score_item)
SETTLE = Operation(lambda: requests.SETTLE, answers.answer_settle)
WAITS = Operation(lambda: requests.WAITS, advice.answer_waits)
HINTS = Operation(lambda: requests.WAITS, advice.answer_hints)
BATCH = Operation(lambda: requests.BATCH, lambda sent: _Batch(**requests.BATCH.read(sent, "")))
TILES = Operation(lambda: requests.TILES, lambda sent: engine.catalogue.written_tiles(sent))
SCORESHEET = Operation(lambda: engine.sheet_request.SCORESHEET, _keep_score)
CHECK = Operation(lambda: engine.format.DOCUMENT, _check_region, lists_shapes=False)

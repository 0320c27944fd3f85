"""The blueprint, and the API's routes."""

from http import HTTPStatus

from flask import Blueprint, request

from . import codec, operations, pages
from .cors import allow_listed_origins
from .engine import InputError, Json, catalogue
from .problems import ProblemError, of_status
from .replies import json_view, language

blueprint = Blueprint("suanfan", __name__)
blueprint.after_request(allow_listed_origins)
pages.add_to(blueprint)


def _body(limit: int = codec.MAX_BYTES) -> object:
    announced = request.content_length or 0
    codec.check_size(announced, limit)
    # A chunked body is cut silently at this length, so one byte more shows that it went over.
    request.max_content_length = limit + 1
    try:
        body = request.get_data()
    except Exception as error:  # each server has exceptions of its own for a broken body
        raise of_status(HTTPStatus.BAD_REQUEST) from error
    if len(body) < announced:
        raise of_status(HTTPStatus.BAD_REQUEST)
    return codec.decode(body, limit)


@blueprint.post("/v1/score")
@json_view
def score() -> Json:
    return operations.SCORE.run(_body(), language())


@blueprint.post("/v1/score/batch")
@json_view
def score_batch() -> Json:
    return operations.BATCH.run(_body(codec.MAX_BATCH_BYTES), language())


@blueprint.post("/v1/settle")
@json_view
def settle() -> Json:
    return operations.SETTLE.run(_body(), language())


@blueprint.post("/v1/waits")
@json_view
def waits() -> Json:
    return operations.WAITS.run(_body(), language())


@blueprint.post("/v1/tiles")
@json_view
def read_tiles() -> Json:
    return operations.TILES.run(_body(), language())


@blueprint.get("/v1/regions")
@json_view
def list_regions() -> Json:
    return catalogue.list_regions(language())


@blueprint.get("/v1/regions/<name>")
@json_view
def describe_region(name: str) -> Json:
    try:
        return catalogue.describe_region(name, language())
    except InputError as error:
        raise ProblemError(HTTPStatus.NOT_FOUND, "not_found", error.message) from None


@blueprint.get("/healthz")
@json_view
def health() -> Json:
    return {"status": "ok"}

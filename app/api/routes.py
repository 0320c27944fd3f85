"""The blueprint, and the API's routes."""

from http import HTTPStatus

from flask import Blueprint

from ..engine import InputError, Json, catalogue
from . import codec, operations, pages
from .bodies import json_body
from .cors import allow_listed_origins
from .problems import ProblemError
from .replies import json_view, language

blueprint = Blueprint("suanfan", __name__)
blueprint.after_request(allow_listed_origins)
pages.add_to(blueprint)


@blueprint.post("/v1/score")
@json_view
def score() -> Json:
    return operations.SCORE.run(json_body(), language())


@blueprint.post("/v1/score/batch")
@json_view
def score_batch() -> Json:
    return operations.BATCH.run(json_body(codec.MAX_BATCH_BYTES), language())


@blueprint.post("/v1/settle")
@json_view
def settle() -> Json:
    return operations.SETTLE.run(json_body(), language())


@blueprint.post("/v1/waits")
@json_view
def waits() -> Json:
    return operations.WAITS.run(json_body(), language())


@blueprint.post("/v1/tiles")
@json_view
def read_tiles() -> Json:
    return operations.TILES.run(json_body(), language())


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

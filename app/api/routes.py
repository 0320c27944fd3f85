"""The blueprint, and the API's routes."""

from http import HTTPStatus

from flask import Blueprint, request
from werkzeug.routing import BaseConverter

from ..engine import InputError, Json, catalogue, lookup, toml_text
from . import codec, operations, pages
from .bodies import json_body, raw_body
from .cors import allow_listed_origins
from .problems import ProblemError, invalid
from .replies import json_view, language


class _RegionName(BaseConverter):
    regex = r"(?!check\Z)[^/]+"  # /v1/regions/check is a route of its own
    part_isolating = True


blueprint = Blueprint("suanfan", __name__)
blueprint.record(lambda state: state.app.url_map.converters.update(suanfan_region=_RegionName))
blueprint.after_request(allow_listed_origins)
blueprint.record(lambda _: lookup.reread_folder())  # a bad file stops the start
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


@blueprint.post("/v1/hints")
@json_view
def hints() -> Json:
    return operations.HINTS.run(json_body(), language())


@blueprint.post("/v1/scoresheet")
@json_view
def scoresheet() -> Json:
    return operations.SCORESHEET.run(json_body(codec.MAX_BATCH_BYTES), language())


@blueprint.post("/v1/tiles")
@json_view
def read_tiles() -> Json:
    return operations.TILES.run(json_body(), language())


@blueprint.get("/v1/regions")
@json_view
def list_regions() -> Json:
    return catalogue.list_regions().to_dict(language())


@blueprint.get("/v1/regions/<suanfan_region:name>")
@json_view
def describe_region(name: str) -> Json:
    try:
        return catalogue.describe(lookup.find_region(name)).to_dict(language())
    except InputError as error:
        raise ProblemError(HTTPStatus.NOT_FOUND, "not_found", error.message) from None


@blueprint.post("/v1/regions/check")
@json_view
def check_region() -> Json:
    if request.mimetype != "application/toml":
        return operations.CHECK.run(json_body(), language())
    try:
        document = toml_text.read_toml(raw_body())
    except InputError as error:
        raise invalid([error]) from None
    return operations.CHECK.run(document, language())


@blueprint.get("/v1/patterns")
@json_view
def list_patterns() -> Json:
    return catalogue.list_patterns().to_dict(language())


@blueprint.get("/healthz")
@json_view
def health() -> Json:
    return {"status": "ok"}

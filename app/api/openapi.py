"""The OpenAPI 3.1 description, made from the schemas and the regions' declarations."""

import json
from functools import cache

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema

from ..engine import Json, __version__, regions
from . import codec, operations, problems
from . import response_schemas as answers
from .openapi_schemas import Converter, named_schemas, ref
from .request_schemas import schema_of

_DESCRIPTION = """\
Scores Chinese regional mahjong: the decomposition, the fans, and who pays whom. It keeps no state.

- A possible hand that does not win is an answer: 200, with `valid` false and a `reason`.
- Errors are `application/problem+json` (RFC 9457), each with a stable `code`.
- `null` means left out. An unknown field is refused.
- Enums may grow, and answers may gain fields.
- `detail` and `formula` are for display only. `detail` and the catalogue's texts follow
  `Accept-Language`: English by default, or Chinese.
"""
_LANGUAGE = {
    "name": "Accept-Language",
    "in": "header",
    "description": "`en` (the default) or `zh`, for texts. Codes never change.",
    "schema": {"type": "string"},
}


class _Plugin(MarshmallowPlugin):
    Converter = Converter


def _content(schema: object, examples: Json | None = None, kind: str = "application/json") -> Json:
    return {kind: {"schema": schema, **({"examples": examples} if examples else {})}}


def _problem(description: str, examples: Json | None = None) -> Json:
    content = _content(answers.Problem, examples, problems.MEDIA_TYPE)
    return {"description": description, "content": content}


def _examples(route: str) -> Json:
    return {
        f"{region.id}_{example.id}": {
            "summary": f"{region.name.zh}: {example.title.en}",
            "value": {"region": region.id, **example.request},
        }
        for region in regions.REGIONS.values()
        for example in region.examples
        if example.route == route
    }


def _batch_examples() -> Json:
    good = next(iter(_examples("score").values()))["value"]
    summary = "One hand, and one that is miscounted"
    requests = [good, {**good, "hand": "123m"}]
    return {"one_bad_item": {"summary": summary, "value": {"requests": requests}}}


def _post(
    operation_id: str,
    summary: str,
    operation: operations.Operation,
    answer: object,
    examples: Json,
    limit: int = codec.MAX_BYTES,
) -> Json:
    answered = {
        name: {**example, "value": operation.run(example["value"])}
        for name, example in examples.items()
    }
    return {
        "post": {
            "operationId": operation_id,
            "summary": summary,
            "tags": ["Scoring"],
            "parameters": [_LANGUAGE],
            "requestBody": {
                "required": True,
                "content": _content(schema_of(operation.request), examples),
            },
            "responses": {
                "200": {"description": "The answer.", "content": _content(answer, answered)},
                "400": _problem("Not JSON, or nested too deeply."),
                "413": _problem(f"Over {limit // 1024} KiB."),
                "422": _problem("Malformed, or impossible at a real table."),
            },
        }
    }


def _get(operation_id: str, summary: str, answer: type[Schema], tag: str = "Catalogue") -> Json:
    return {
        "operationId": operation_id,
        "summary": summary,
        "tags": [tag],
        "parameters": [_LANGUAGE],
        "responses": {"200": {"description": "The answer.", "content": _content(answer)}},
    }


def _paths() -> dict[str, Json]:
    region = _get("describeRegion", "One region's fans, house rules and rulings", answers.Region)
    region["responses"]["404"] = _problem("No such region.")
    region["parameters"].append(
        {"name": "id", "in": "path", "description": "The region.", "schema": ref("RegionId")}
    )
    return {
        "/v1/score": _post(
            "score",
            "Score one hand: decomposition, fans and payments",
            operations.SCORE,
            answers.ScoreAnswer,
            _examples("score"),
        ),
        "/v1/settle": _post(
            "settle",
            "Settle a whole deal: several winners, everyone's gangs, a draw",
            operations.SETTLE,
            answers.SettleAnswer,
            _examples("settle"),
        ),
        "/v1/waits": _post(
            "waits",
            "What a hand waits on; for a full hand, after each discard",
            operations.WAITS,
            {"oneOf": [answers.WaitsAnswer, answers.DiscardsAnswer]},
            _examples("waits"),
        ),
        "/v1/score/batch": _post(
            "scoreBatch",
            "Score many hands; a bad one spoils no other",
            operations.BATCH,
            answers.BatchAnswer,
            _batch_examples(),
            codec.MAX_BATCH_BYTES,
        ),
        "/v1/tiles": _post(
            "readTiles",
            "Read tiles as people write them",
            operations.TILES,
            answers.TilesAnswer,
            {"mixed": {"summary": "Several notations", "value": {"tiles": "123m 3个4筒 东东 🀄"}}},
        ),
        "/v1/regions": {"get": _get("listRegions", "The regions", answers.RegionList)},
        "/v1/regions/{id}": {"get": region},
        "/healthz": {"get": _get("health", "Liveness", answers.Health, tag="Operations")},
    }


def document() -> Json:
    spec = APISpec(
        "suanfan",
        __version__,
        "3.1.0",
        [_Plugin()],
        info={"description": _DESCRIPTION},
        servers=[{"url": ".", "description": "Wherever this file was served from"}],
    )
    spec.components.schema("BatchError", schema=answers.BatchError)
    for name, schema in named_schemas().items():
        spec.components.schema(name, schema)
    for path, methods in _paths().items():
        spec.path(path, operations=methods)
    described: Json = json.loads(json.dumps(spec.to_dict()))  # shared parts become YAML aliases
    for name, schema in described["components"]["schemas"].items():
        if issubclass(getattr(answers, name, object), Schema):
            schema.pop("additionalProperties", None)  # answers may gain fields
    return described


@cache
def document_as_yaml() -> str:
    body = yaml.safe_dump(document(), allow_unicode=True, sort_keys=False, width=100)
    return f"# Generated from the schemas and the regions by `make generate`.\n{body}"

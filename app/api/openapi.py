"""The OpenAPI 3.1 description, made from the engine's declarations and the built-in regions."""

import json
from functools import cache

import yaml

from ..engine import Json, __version__, descriptions, results
from . import codec, operations, problems
from .openapi_names import add_named_schemas
from .openapi_schemas import Components, ref

_DESCRIPTION = """\
Scores Chinese regional mahjong: the decomposition, the fans, and who pays whom. It keeps no state.

- A possible hand that does not win is an answer: 200, with `valid` false and a `reason`.
- Errors are `application/problem+json` (RFC 9457), each with a stable `code`.
- `null` means left out. An unknown field is refused.
- Answers may gain fields. Values that may grow are open strings, with today's in
  `x-extensible-enum`.
- `detail` and `formula` are for display only. `detail` and the catalogue's texts follow
  `Accept-Language`: English by default, or Chinese.
"""
_LANGUAGE = {
    "name": "Accept-Language",
    "in": "header",
    "description": "`en` (the default) or `zh`, for texts. Codes never change.",
    "schema": {"type": "string"},
}
_OWN_TABLE = {"format": 1, "name": "外婆家", "fans": [{"pattern": "碰碰胡", "value": 4}]}
_COUNTED_WIN = {
    "players": {"阿美": {"fan": 4}},
    "wins": [{"winners": ["阿美"], "win_type": "self_draw"}],
}
_FINE = {"adjustments": [{"payer": "小李", "payee": "老王", "amount": 30, "note": "诈胡"}]}


def _content(schema: Json, examples: Json | None = None, kind: str = "application/json") -> Json:
    return {kind: {"schema": schema, **({"examples": examples} if examples else {})}}


def _problem(description: str) -> Json:
    return {
        "description": description,
        "content": _content(ref("Problem"), None, problems.MEDIA_TYPE),
    }


_BUSY = _problem("The worker has more than it can take.") | {
    "headers": {"Retry-After": {"description": "In seconds.", "schema": {"type": "integer"}}}
}


def _example(name: str, summary: str, value: Json) -> Json:
    return {name: {"summary": summary, "value": value}}


def _get(operation_id: str, summary: str, answer: Json, tag: str = "Catalogue") -> Json:
    return {
        "operationId": operation_id,
        "summary": summary,
        "tags": [tag],
        "parameters": [_LANGUAGE],
        "responses": {
            "200": {"description": "The answer.", "content": _content(answer)},
            "503": _BUSY,
        },
    }


def _paths(named: Components) -> dict[str, Json]:
    def post(
        name: str, summary: str, operation: operations.Operation, answer: Json, examples: Json
    ) -> Json:
        is_long = operation in (operations.BATCH, operations.SCORESHEET)
        limit = codec.MAX_BATCH_BYTES if is_long else codec.MAX_BYTES
        described = _get(
            name, summary, answer, "Catalogue" if operation is operations.CHECK else "Scoring"
        )
        content = _content(named.request(operation.request), examples)
        described["requestBody"] = {"required": True, "content": content}
        # The first is enough to show an answer, and /docs can ask for the others.
        shown = {
            k: {**e, "value": operation.run(e["value"])} for k, e in list(examples.items())[:1]
        }
        described["responses"] |= {
            "200": {"description": "The answer.", "content": _content(answer, shown)},
            "400": _problem("Not JSON, or nested too deeply."),
            "413": _problem(f"Over {limit // 1024} KiB."),
            "422": _problem("Malformed, or impossible at a real table."),
        }
        return {"post": described}

    def of_regions(route: str) -> Json:
        return {
            f"{region.id}_{example.id}": {
                "summary": f"{region.name.zh}: {example.title.en}",
                "value": {"region": region.id, **example.request},
            }
            for region in named.regions
            for example in region.examples
            if example.route == route
        }

    good = next(iter(of_regions("score").values()))["value"]
    first = good["region"]
    full = ("ready", "can_win", "waits", "special_waits")
    either_waits = [
        named.answer(results.Waits, "WaitsAnswer", without=["discards"]),
        named.answer(results.Waits, "DiscardsAnswer", without=full, always="discards"),
    ]
    region = _get(
        "describeRegion",
        "One region's fans, house rules and rulings",
        named.answer(descriptions.Region),
    )
    region["responses"]["404"] = _problem("No such region.")
    region["parameters"].append(
        {
            "name": "id",
            "in": "path",
            "required": True,
            "description": "The region.",
            "schema": {"type": "string"},
            "example": first,
        }
    )
    check = post(
        "checkRegion",
        "Check a region's document, and get its catalogue. TOML is read as application/toml",
        operations.CHECK,
        named.answer(descriptions.Region),
        _example("one_more_fan", "A table that borrows a fan", _OWN_TABLE | {"extends": first}),
    )
    del check["post"]["responses"]["200"]["content"]["application/json"]["examples"]
    health = _get("health", "Liveness", ref("Health"), tag="Operations")
    del health["responses"]["503"]
    return {
        "/v1/score": post(
            "score",
            "Score one hand: decomposition, fans and payments",
            operations.SCORE,
            named.answer(results.Score),
            of_regions("score"),
        ),
        "/v1/settle": post(
            "settle",
            "Settle a whole deal: several winners, everyone's gangs, a draw",
            operations.SETTLE,
            named.answer(results.Settlement),
            of_regions("settle"),
        ),
        "/v1/waits": post(
            "waits",
            "What a hand waits on; for a full hand, after each discard",
            operations.WAITS,
            {"oneOf": either_waits},
            of_regions("waits"),
        ),
        "/v1/hints": post(
            "hints",
            "How far any hand is from ready, and which tiles help",
            operations.HINTS,
            named.answer(results.Hints),
            _example(
                "one_away",
                "One exchange from ready",
                {"region": first, "hand": "1239m1346p789s55z"},
            ),
        ),
        "/v1/scoresheet": post(
            "scoresheet",
            "Keep an evening's score, by people's names",
            operations.SCORESHEET,
            named.answer(results.Scoresheet),
            _example(
                "a_win_and_a_fine",
                "A win that the table counted, and a fine",
                {
                    "region": first,
                    "people": ["老王", "小李", "阿美"],
                    "deals": [_COUNTED_WIN, _FINE],
                },
            ),
        ),
        "/v1/score/batch": post(
            "scoreBatch",
            "Score many hands; a bad one spoils no other",
            operations.BATCH,
            ref("BatchAnswer"),
            _example(
                "one_bad_item",
                "One hand, and one that is miscounted",
                {"requests": [good, {**good, "hand": "123m"}]},
            ),
        ),
        "/v1/tiles": post(
            "readTiles",
            "Read tiles as people write them",
            operations.TILES,
            named.answer(descriptions.WrittenTiles),
            _example("mixed", "Several notations", {"tiles": "[碰中] 123m 3个4筒 东东 +🀀"}),
        ),
        "/v1/regions": {
            "get": _get("listRegions", "The regions", named.answer(descriptions.RegionList))
        },
        "/v1/regions/{id}": {"get": region},
        "/v1/regions/check": check,
        "/v1/patterns": {
            "get": _get(
                "listPatterns",
                "The patterns that a document may pick",
                named.answer(descriptions.PatternList),
            )
        },
        "/healthz": {"get": health},
    }


def document() -> Json:
    components = Components()
    paths = _paths(components)
    add_named_schemas(components)
    described = {
        "openapi": "3.1.0",
        "info": {"title": "suanfan", "version": __version__, "description": _DESCRIPTION},
        "servers": [{"url": ".", "description": "Wherever this file was served from"}],
        "paths": paths,
        "components": {"schemas": dict(sorted(components.items()))},
    }
    unshared: Json = json.loads(json.dumps(described))  # shared parts would become YAML aliases
    return unshared


@cache
def document_as_yaml() -> str:
    body = yaml.safe_dump(document(), allow_unicode=True, sort_keys=False, width=100)
    return f"# Generated from the declarations and the regions by `make generate`.\n{body}"

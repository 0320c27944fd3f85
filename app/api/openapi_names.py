"""The schemas that the declarations refer to by name."""

from ..engine import Json, Written, format, lookup, requirements, results, seats, tiles  # noqa: A004
from .openapi_schemas import Components, growing, open_object, or_null, ref

_SETTING_TYPES = (
    *("boolean", "integer", "seat", "choice", "tile", "tiles", "seats", "amounts"),
    *("choices", "numbers", "tile_list", "text", "money"),
)


def _about(description: str, schema: Json | str) -> Json:
    return {**({"type": schema} if isinstance(schema, str) else schema), "description": description}


def _list(item: Json) -> Json:
    return {"type": "array", "items": item}


def _values(components: Components) -> dict[str, Json]:
    text = {"type": "string", "maxLength": Written.MAX_CHARACTERS}
    amounts = {"type": "object", "additionalProperties": {"type": "integer"}}
    single = [{"type": "boolean"}, {"type": "number"}, {"type": "string"}]
    return {
        "RegionId": _about(
            "A built-in region.", {"type": "string", "enum": list(lookup.BUILT_IN_IDS)}
        ),
        "RegionOrDocument": _about(
            "A region's id or Chinese name, in any letter case; or a whole document.",
            {"anyOf": [ref("RegionId"), {"type": "string"}, components.request(format.DOCUMENT)]},
        ),
        "DocumentEntry": _about(
            "A pattern and what the region makes of it. docs/region-format.md has the keys.",
            {"anyOf": [{"type": "string"}, ref("AnyObject")]},
        ),
        "Seat": _about(
            "This deal's wind; east deals. Requests may also use any case, 东南西北 or E S W N.",
            {"type": "string", "enum": list(seats.SEATS)},
        ),
        "Tile": _about(
            "1m–9m 万, 1p–9p 饼, 1s–9s 条, 1z–7z 东南西北白发中, 1f–8f 春夏秋冬梅兰竹菊.",
            {"type": "string", "enum": list(tiles.CODES)},
        ),
        "Tiles": _about(
            "Tiles in any order, as people write them: `123m456p77z`, `一二三万 东东`, `3个4筒`, "
            "`123mEEC`, `W1 B2 J1` or `🀇🀈🀉`. A hand may be `[123m][碰中]456p78s11z +9s`.",
            {"anyOf": [text, {**_list(text), "maxItems": Written.MAX_ITEMS}]},
        ),
        "HouseRules": _about(
            "A mapping changes only the keys that it names. `GET /v1/regions/{id}` gives each "
            "region's defaults and fans. A document may add switches of its own, true or false.",
            components.house_rules(),
        ),
        "AppliedRules": _about(
            "Every house rule, fit to send back as `rules`.",
            {"type": "object", "additionalProperties": or_null(ref("SettingValue"))},
        ),
        "SettingValue": _about(
            "A value of a house rule or a field.",
            {"anyOf": [*single, amounts, _list({"anyOf": single[1:]})]},
        ),
        "SettingType": _about(
            "`amounts` maps choices to whole numbers; `choices`, `numbers` and `seats` are lists; "
            "`tiles` are kinds of tile, and a `tile_list` may repeat one.",
            growing(_SETTING_TYPES),
        ),
        "ReasonCode": _about(
            "Stable. docs/errors.md lists them.", growing(requirements.REASON_CODES)
        ),
        "QuestionCode": _about("Stable. docs/api.md lists them.", growing(results.QUESTION_CODES)),
        "Counts": _about("Whole numbers, by the ids of the region's tallies.", amounts),
        "DocumentCondition": _about(
            "A pattern's name, a condition, or a list of them. docs/region-format.md has the keys.",
            {"anyOf": [ref("DocumentEntry"), _list(ref("DocumentEntry"))]},
        ),
        "PaymentKind": _about("What a payment is for.", growing(results.PAYMENT_KINDS)),
        "AnyObject": _about("Any JSON object.", {"type": "object", "additionalProperties": True}),
        # A client takes the first that fits, and a settle request needs only its region.
        "AnyRequest": _about(
            "A request to one of the scoring routes.",
            {"anyOf": [*map(ref, ("ScoreRequest", "WaitsRequest", "SettleRequest", "AnyObject"))]},
        ),
    }


def _by_seat(description: str, json_type: str, optional: tuple[str, ...]) -> Json:
    return open_object({seat: _about(description, json_type) for seat in seats.SEATS}, optional)


def _answers(components: Components) -> dict[str, Json]:
    by_kind = {
        k: _about(f"The `{k}` payments alone.", ref("Totals")) for k in results.PAYMENT_KINDS
    }
    code = _about("Stable. docs/errors.md lists them.", "string")
    detail = _about("The cause and the mend. For display only.", "string")
    pointer = "A JSON Pointer into the request as it was sent; in a batch, into the item."
    problem = {
        "type": _about("Always `about:blank`.", "string"),
        "title": _about("The name of the HTTP status.", "string"),
        "status": _about("The HTTP status.", "integer"),
        "code": code,
        "detail": detail,
        "errors": _about(
            "For 422: up to 20 of shape or of a document, or else the first of meaning.",
            _list(ref("InputError")),
        ),
    }
    refused = _about("What `/v1/score` would have refused this item with.", ref("Problem"))
    each = _about("An answer or an error for each request, in order.", _list(ref("BatchResult")))
    return {
        "Totals": _by_seat("Its gain; a loss is negative.", "number", seats.SEATS[2:]),
        "Readiness": _by_seat("Whether it was ready.", "boolean", seats.SEATS),
        "TotalsByKind": open_object(by_kind, by_kind),
        "InputError": open_object(
            {"pointer": _about(pointer, "string"), "code": code, "detail": detail}
        ),
        "Problem": open_object(problem, ["errors"]),
        "BatchError": open_object({"error": refused}),
        "BatchResult": _about(
            "One item's answer, or its error.",
            {"oneOf": [components.answer(results.Score), ref("BatchError")]},
        ),
        "BatchAnswer": open_object({"results": each}),
        "Health": open_object({"status": _about("`ok`: the worker is answering.", "string")}),
    }


def add_named_schemas(components: Components) -> None:
    components.update(_values(components) | _answers(components))

"""JSON Schema for the fields that apispec does not know: the engine's kinds, and named values."""

from typing import Any

from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import fields

from ..engine import Json, kinds, melds, money, regions, requests, seats, settings, tiles
from .request_schemas import schema_of
from .response_schemas import Named
from .unchecked import Unchecked


def ref(component: str) -> Json:
    return {"$ref": f"#/components/schemas/{component}"}


def _or_null(schema: Json) -> Json:
    if isinstance(schema.get("type"), str):
        nullable = {**schema, "type": [schema["type"], "null"]}
        return {**nullable, "enum": [*schema["enum"], None]} if "enum" in schema else nullable
    return {"anyOf": [schema, {"type": "null"}]}


def _object(properties: Json) -> Json:
    return {"type": "object", "properties": properties, "additionalProperties": False}


class Converter(OpenAPIConverter):
    def field2property(self, field: fields.Field[Any]) -> Json:
        if setting := field.metadata.get("setting"):
            return self._setting(setting)
        if not isinstance(field, Named):
            return super().field2property(field)
        schema = _or_null(ref(field.component)) if field.allow_none else ref(field.component)
        return {**schema, **field.metadata}

    def _setting(self, setting: settings.Setting[Any]) -> Json:
        schema = ref("RegionId") if setting is requests.REGION else self._kind(setting.kind)
        description = setting.description.en
        if setting.id in requests.REGIONAL_FIELDS:
            owners = [r.id for r in regions.REGIONS.values() if setting.id in r.own_fields]
            description += f" Only in {_listed(owners)}."
        # In words: generators take a `default` to mean that the field is always there.
        if setting.default is not None:
            description += f" Default: {str(setting.default).lower()}."
        return {**(schema if setting.required else _or_null(schema)), "description": description}

    def _kind(self, kind: kinds.Kind[Any]) -> Json:
        match kind:
            case settings.Record():
                return dict(self.resolve_nested_schema(schema_of(kind)))  # type: ignore[no-untyped-call]
            case melds.WrittenMeld():
                return {"anyOf": [self._kind(kind.record), ref("Tiles")]}
            case settings.ListOf():
                return {"type": "array", "items": self._kind(kind.item), "maxItems": kind.limit}
            case settings.BySeat():
                record = _or_null(self._kind(kind.record))
                return _object(
                    {s: {**record, "description": f"The {s} seat."} for s in seats.SEATS}
                )
            case settings.Unread():
                return ref("HouseRules")
            case Unchecked():
                return self._kind(requests.SCORE)
        return _single_value(kind)


def _single_value(kind: kinds.Kind[Any]) -> Json:
    match kind:
        case kinds.Flag():
            return {"type": "boolean"}
        case kinds.Whole():
            return {"type": "integer", "minimum": kind.low, "maximum": kind.high}
        case kinds.Stake():
            return {"type": "number", "exclusiveMinimum": 0, "maximum": money.MAX_BASE}
        case kinds.Wind():
            return ref("Seat")
        case kinds.Choice():
            return {"type": "string", "enum": list(kind.names)}
        case kinds.WrittenTiles():
            return ref("Tiles")
        case settings.Amounts():
            return {"type": "object", "additionalProperties": _or_null(_single_value(kind.amount))}
    raise TypeError(f"no JSON Schema for {kind!r}")


def _listed(ids: list[str]) -> str:
    return ", ".join(f"`{each}`" for each in ids)


def _house_rules() -> Json:
    offers: dict[str, dict[str, settings.Setting[Any]]] = {}
    for region in regions.REGIONS.values():
        for key, option in region.house_rules.settings.items():
            offers.setdefault(key, {})[region.id] = option
    properties = {}
    for key, by_region in offers.items():
        option, *others = by_region.values()
        schema = _single_value(option.kind)
        if "minimum" in schema:
            schema["minimum"] = min(_single_value(o.kind)["minimum"] for o in (option, *others))
        description = option.description.en
        if key == "fan_values":
            description += " Keys: the fans' ids or Chinese names."
        elif isinstance(option.kind, settings.Amounts):
            description += f" Keys: {_listed(list(option.kind.names))}."
        if len(by_region) < len(regions.REGIONS):
            description += f" Only in {_listed(list(by_region))}."
        properties[key] = {**_or_null(schema), "description": description}
    return _object(properties)


def named_schemas() -> dict[str, Json]:
    text = {"type": "string", "maxLength": kinds.WrittenTiles.MAX_CHARACTERS}
    amounts = {"type": "object", "additionalProperties": {"type": "integer"}}
    return {
        "RegionId": {
            "description": "A region. Requests may also use any letter case, or its Chinese name.",
            "type": "string",
            "enum": list(regions.REGIONS),
        },
        "Seat": {
            "description": "This deal's wind; east deals. Requests may also use any letter case, "
            "东南西北 or E S W N.",
            "type": "string",
            "enum": list(seats.SEATS),
        },
        "Tile": {
            "description": "1m–9m 万, 1p–9p 饼, 1s–9s 条, 1z–7z 东南西北白发中, "
            "1f–8f 春夏秋冬梅兰竹菊.",
            "type": "string",
            "enum": list(tiles.CODES),
        },
        "Tiles": {
            "description": "Tiles in any order, as people write them: `123m456p77z`, "
            "`一二三万 东东`, `3个4筒`, `123mEEC`, `W1 B2 J1` or `🀇🀈🀉`.",
            "anyOf": [
                text,
                {"type": "array", "items": text, "maxItems": kinds.WrittenTiles.MAX_ITEMS},
            ],
        },
        "HouseRules": {
            "description": "A mapping changes only the keys that it names. "
            "`GET /v1/regions/{id}` gives each region's defaults and fans.",
            **_house_rules(),
        },
        "SettingValue": {
            "description": "A value of a house rule or a field.",
            "anyOf": [{"type": "boolean"}, {"type": "integer"}, {"type": "string"}, amounts],
        },
        "BatchResult": {
            "description": "One item's answer, or its error.",
            "oneOf": [ref("ScoreAnswer"), ref("BatchError")],
        },
        "AnyRequest": {
            "description": "A request to one of the three scoring routes.",
            "anyOf": [ref("ScoreRequest"), ref("SettleRequest"), ref("WaitsRequest")],
        },
    }

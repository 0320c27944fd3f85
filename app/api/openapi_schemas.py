"""JSON Schema, made from the engine's declarations of requests and answers."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Annotated, Any, Literal, get_args, get_origin

from ..engine import (
    Answer,
    Json,
    Text,
    descriptions,
    fields,
    house_rules,
    lookup,
    objects,
    parts_of,
    results,
    seats,
    values,
)

# Generated clients call their classes by these.
_NAMES: dict[type, str] = {
    results.Score: "ScoreAnswer",
    results.Settlement: "SettleAnswer",
    results.Hints: "HintsAnswer",
    results.Scoresheet: "ScoresheetAnswer",
    results.Verdict: "Claim",
    results.TileGroup: "Group",
    descriptions.WrittenTiles: "TilesAnswer",
}
_PLAIN = {str: "string", Text: "string", int: "integer", bool: "boolean", Decimal: "number"}


def ref(component: str) -> Json:
    return {"$ref": f"#/components/schemas/{component}"}


def or_null(schema: Json) -> Json:
    if isinstance(schema.get("type"), str):
        nullable = {**schema, "type": [schema["type"], "null"]}
        return {**nullable, "enum": [*schema["enum"], None]} if "enum" in schema else nullable
    return {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]}


def growing(known: Iterable[str]) -> Json:
    """An enum would make a generated client fail on the first new value."""
    return {"type": "string", "x-extensible-enum": list(known)}


def open_object(properties: Json, optional: Iterable[str] = ()) -> Json:
    required = [key for key in properties if key not in optional]
    return {
        "type": "object",
        "properties": properties,
        **({"required": required} if required else {}),
    }


def _listed(ids: Iterable[str]) -> str:
    return ", ".join(f"`{each}`" for each in ids)


class Components(dict[str, Json]):
    """The named schemas, gathered as they are referred to."""

    def __init__(self) -> None:
        self.regions = [lookup.find_region(name) for name in lookup.BUILT_IN_IDS]

    def answer(
        self, answer: type[Answer], name: str = "", without: Iterable[str] = (), always: str = ""
    ) -> Json:
        name = name or _NAMES.get(answer, answer.__name__)
        if name not in self:
            parts = [part for part in parts_of(answer) if part.name not in without]
            properties = {
                part.name.lstrip("_"): (or_null if part.nullable else dict)(self._value(part.type))
                | {"description": part.description}
                for part in parts
            }
            self[name] = open_object(
                properties, [p.name for p in parts if p.optional and p.name != always]
            )
        return ref(name)

    def _value(self, hint: Any) -> Json:
        origin, inner = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return ref(inner[1].name)
        if origin is Literal:
            return growing(inner)
        if origin is tuple:
            return {"type": "array", "items": self._value(inner[0])}
        if origin is Mapping:
            return {"type": "object", "additionalProperties": self._value(inner[1])}
        return {"type": _PLAIN[hint]} if hint in _PLAIN else self.answer(hint)

    def request(self, kind: values.Kind[Any]) -> Json:
        match kind:
            case objects.Record():
                if kind.title not in self:
                    self[kind.title] = self._record(kind.settings.values())
                return ref(kind.title)
            case objects.OrShort():
                return {"anyOf": [self.request(kind.record), self.request(kind.short)]}
            case objects.ListOf():
                least = {"minItems": kind.least} if kind.least else {}
                return {
                    "type": "array",
                    "items": self.request(kind.item),
                    **least,
                    "maxItems": kind.limit,
                }
            case objects.Keyed():
                item = or_null(self.request(kind.item))
                if not kind.key.choices():
                    return {
                        "type": "object",
                        "additionalProperties": item,
                        "maxProperties": kind.limit,
                    }
                each = {seat: {**item, "description": f"The {seat} seat."} for seat in seats.SEATS}
                return {"type": "object", "properties": each, "additionalProperties": False}
        return kind.json_schema()

    def _record(self, settings: Iterable[objects.Setting[Any]]) -> Json:
        properties, optional = {}, []
        for setting in settings:
            schema, description = self.request(setting.kind), setting.description.en
            if setting.id in fields.REGIONAL_FIELDS:
                description += self._where(setting.id)
            if setting.kind is fields.MELD_TYPE.kind:  # /v1/tiles gives it as an open string
                schema = {"anyOf": [schema, {"type": "string"}]}
            # In words: generators take a `default` to mean that the field is always there.
            if setting.default is not None:
                description += f" Default: {str(setting.default).lower()}."
            if setting.waived or not setting.required:
                schema = or_null(schema)
                optional.append(setting.id)
            properties[setting.id] = {**schema, "description": description}
        return {**open_object(properties, optional), "additionalProperties": False}

    def _where(self, key: str) -> str:
        """Which built-in regions have a field, and their own values for it."""
        owners = []
        for each in self.regions:
            if own := each.fields.get(key):
                varies = own.kind is not fields.REGIONAL_FIELDS[key].kind
                owners.append(f"`{each.id}`" + f" ({_listed(own.kind.choices() or ())})" * varies)
        return f" Only in {', '.join(owners)}."

    def house_rules(self) -> Json:
        offers: dict[str, dict[str, objects.Setting[Any]]] = {}
        for each in self.regions:
            for key, rule in each.house_rules.settings.items():
                offers.setdefault(key, {})[each.id] = rule
        properties = {}
        for key, by_region in offers.items():
            rule = max(by_region.values(), key=lambda own: len(own.kind.choices() or ()))
            description = rule.description.en
            if key == house_rules.FAN_VALUES.id:
                description += " Keys: the fans' ids or Chinese names."
            elif isinstance(rule.kind, objects.Amounts):
                keys = {key: None for own in by_region.values() for key in own.kind.choices() or ()}
                description += f" Keys: {_listed(keys)}."
            if len(by_region) < len(self.regions):
                description += f" Only in {_listed(by_region)}."
            properties[key] = {**or_null(self.request(rule.kind)), "description": description}
        # The others are a document's switches. TypeScript would hold every rule to their type.
        return {**open_object(properties, properties), "additionalProperties": True}

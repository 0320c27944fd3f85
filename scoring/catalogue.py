"""The regions, described from their own declarations."""

from typing import Any

from . import fields, kinds
from .fans import Fan
from .hand.tiles import CODES
from .region import Region
from .regions import REGIONS
from .requests import REGION
from .results import Json
from .settings import Amounts, ListOf, Setting
from .text import Language, Text

# The first that fits names a setting's type.
SETTING_TYPES: dict[type, str] = {
    kinds.Flag: "boolean",
    kinds.Whole: "integer",
    kinds.SeatName: "seat",
    kinds.Choice: "choice",
    kinds.OneTile: "tile",
    kinds.TileSet: "tiles",
    ListOf: "seats",
    Amounts: "amounts",
}


def list_regions(language: Language = "en") -> Json:
    return {"regions": [_summary(region, language) for region in REGIONS.values()]}


def describe_region(name: str, language: Language = "en") -> Json:
    region = REGIONS[REGION.kind.read(name, "")]
    defaults = region.default_rules.written()
    meld_fields = [fields.MELD_DISCARDER, fields.SKIP_PAYMENT]
    if region.plays_on:
        meld_fields.append(fields.AFTER_WINS)
    placed: dict[str, Any] = {
        "deal": region.deal_fields,
        "player": region.player_fields,
        "win": region.win_fields,
        "meld": meld_fields,
    }
    return {
        **_summary(region, language),
        "tiles": [CODES[tile] for tile in sorted(region.tiles)],
        "sets": region.sets,
        "forms": [shape.form for shape in region.shapes],
        "meld_types": list(region.meld_types),
        "plays_on": region.plays_on,
        "turned_up": region.turned_up and region.turned_up.id,
        "fans": [_fan(region, fan, language) for fan in region.fans],
        "rules": [
            _setting(option, defaults[key], language)
            for key, option in region.house_rules.settings.items()
        ],
        "fields": {
            place: [_setting(setting, setting.default, language) for setting in settings]
            for place, settings in placed.items()
        },
        "rulings": [ruling.say(language) for ruling in region.rulings],
        "examples": [
            {
                "id": example.id,
                "title": example.title.say(language),
                "path": f"/v1/{example.route}",
                "request": {"region": region.id, **example.request},
            }
            for example in region.examples
        ],
    }


def _summary(region: Region, language: Language) -> Json:
    return {
        "id": region.id,
        "name": region.name.zh,
        "name_en": region.name.en,
        "summary": region.summary.say(language),
    }


def _fan(region: Region, fan: Fan, language: Language) -> Json:
    return {
        "id": fan.id,
        "name": fan.name,
        "name_en": fan.name_en,
        "value": region.default_rules.fan_values.get(fan.id),
        "usual_value": None if fan.role == "derived" else fan.value,
        "description": fan.description.say(language),
        "hides": [other.id for other in region.fans if other.name in fan.hides],
    }


def _setting(setting: Setting[Any], default: object, language: Language) -> Json:
    kind = setting.kind
    described = {
        "id": setting.id,
        "label": setting.name.say(language),
        "description": setting.description.say(language),
        "type": next(name for known, name in SETTING_TYPES.items() if isinstance(kind, known)),
        "default": default,
        "required": setting.required,
    }
    if isinstance(number := kind.amount if isinstance(kind, Amounts) else kind, kinds.Whole):
        described |= {"minimum": number.low, "maximum": number.high}
    if isinstance(named := kind.item if isinstance(kind, ListOf) else kind, kinds.Choice | Amounts):
        described["choices"] = [_choice(*item, language) for item in named.names.items()]
    return described


def _choice(key: str, name: Text, language: Language) -> Json:
    return {"id": key, "label": name.say(language)}

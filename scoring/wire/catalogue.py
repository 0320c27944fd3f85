"""Regions and patterns, described from their own declarations."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from decimal import Decimal
from functools import cache
from typing import Any

from ..effort import ONE_REQUEST, Allowance
from ..errors import InputError
from ..hand.melds import CLOSED_TYPES, MELD_TYPES
from ..hand.seats import SEAT_NAMES
from ..hand.shapes import SPLITTERS
from ..hand.tiles import CODES, FLOWERS, Tile
from ..regions.doubts import warnings_of
from ..regions.loader import load
from ..regions.lookup import find_region, served_regions
from ..results import PAYMENT_KINDS
from ..rules import fields, house_rules
from ..rules.fans import Fan
from ..rules.pattern import Pattern
from ..rules.patterns import PATTERNS
from ..rules.payments.steps import USUAL_KINDS
from ..rules.region import BROUGHT_BY, Region
from ..rules.ruleset import RuleSet, rule_set
from ..schema.objects import Keyed, ListOf, OrShort, Record, Setting
from ..schema.values import Json, Kind
from ..text import Text
from . import descriptions as described
from . import requests, statements
from .deals import rules_of
from .sheet_request import SCORESHEET

_ALWAYS_USUAL = (house_rules.MIN_FAN, house_rules.MAX_FAN, house_rules.MULTIPLE_WINNERS)
_ROUTES = {"score": requests.SCORE, "settle": requests.SETTLE}
_CLOSED = Text("Closed (闭门)", "闭门")
_OPEN_MELDS = tuple(kind for kind in MELD_TYPES if kind not in CLOSED_TYPES)
_DOCUMENT_LABELS = {
    "extends": Text("Based on", "基础玩法"),
    "fans": Text("Fans", "番种"),
    "wild_tiles": Text("Wild tiles", "百搭"),
}


def list_regions() -> described.RegionList:
    return described.RegionList(
        tuple(described.RegionSummary(**_summary(r)) for r in served_regions())
    )


def check_region(document: Any) -> described.Region:
    with Allowance(ONE_REQUEST):
        return checked(load(document, "", find_region), document)


def checked(region: Region, document: object = None) -> described.Region:
    """Its catalogue, once its examples are found to be requests that can be read."""
    for index, example in enumerate(region.examples):
        try:
            record = _ROUTES.get(example.route, requests.WAITS)
            rules_of(record.read({**example.request, "region": region}, ""))
        except InputError as error:
            pointer = f"/examples/{index}/request{error.pointer}"
            raise type(error)(pointer, error.code, error.message) from None
    return describe(region, document)


def describe(region: Region, document: object = None) -> described.Region:
    rules = rule_set(region)
    own, wild = region.fields, region.wild
    shapes = {
        *region.shapes,
        *(alt.patterns[0].shape for fan in region.fans for alt in fan.alternatives),
    }
    meld_fields: list[Setting[Any]] = [fields.MELD_DISCARDER, fields.SKIP_PAYMENT]
    if region.plays_on:
        meld_fields.append(fields.AFTER_WINS)
    meld_fields.append(fields.PAID)
    meld_fields += [own[f.id] for f in (fields.FIRST_DISCARD, fields.IN_A_ROW) if f.id in own]
    if rules[house_rules.LOSING_GANG] in ("unpaid", "to_winner"):
        meld_fields.append(fields.LED_TO_DISCARD)
    families = region.mixed_gangs.families if region.mixed_gangs else ()

    def stated(found: Iterable[statements.Statement]) -> tuple[described.Setting, ...]:
        return tuple(_statement(region, each) for each in found)

    def placed(*place: Setting[Any]) -> tuple[described.Setting, ...]:
        return tuple(
            _setting(own[f.id], own[f.id].default, region=region) for f in place if f.id in own
        )

    return described.Region(
        **_summary(region),
        unit=region.unit,
        tiles=_codes(rules.tiles),
        sets=region.sets,
        forms=tuple(form for form in SPLITTERS if form in shapes),
        meld_types=rules[house_rules.MELDS_ALLOWED],
        plays_on=region.plays_on,
        wild_tiles=_codes(wild.tiles),
        wild_field=fields.JIN.id if wild.jin != "none" else None,
        turned_up=_turned_up(region),
        set_aside=_codes(region.set_aside.tiles),
        turned_up_kinds=_turned_up_kinds(rules),
        mixed_gangs=tuple(map(_codes, families)),
        tallies=tuple(
            described.Tally(each.id, each.name.zh, each.name.en, each.about)
            for each in region.own_tallies
        ),
        stated=described.Stated(
            stated(statements.of_a_winner(rules)),
            stated(statements.of_a_loser(rules)),
            stated(statements.at_a_draw(rules)),
            statements.earning_melds(rules),
        ),
        fans=tuple(_fan(rules, fan) for fan in rules.fans),
        rules=tuple(_rules(rules)),
        fields=described.RegionFields(
            placed(*fields.DEAL_FIELDS),
            placed(*fields.PLAYER_FIELDS, fields.READY, fields.WILDS_HELD),
            placed(*fields.WIN_FIELDS),
            tuple(map(_meld_field, meld_fields)),
        ),
        payment_kinds=tuple(
            described.PaymentLabel(kind, label)
            for kind, label in PAYMENT_KINDS.items()
            if kind in _payment_kinds(rules)
        ),
        labels=_common_labels()
        | {s.id: s.name for s in (*region.own_rules, *own.values())}
        | dict(region.labels),
        rulings=region.rulings,
        warnings=tuple(described.Doubt(w.code, w.pointer, w.message) for w in warnings_of(rules)),
        examples=tuple(
            described.Example(
                each.id,
                each.title,
                f"/v1/{each.route}",
                {"region": region.id, **deepcopy(each.request)},
            )
            for each in region.examples
        ),
        document=document,
    )


def _codes(tiles: Iterable[Tile]) -> tuple[str, ...]:
    return tuple(CODES[tile] for tile in sorted(tiles))


def _turned_up(region: Region) -> str | None:
    if fields.TURNED_UP.id in region.fields:
        return fields.TURNED_UP.id
    return fields.JIN.id if region.wild.turned_up and region.wild.jin != "none" else None


def _turned_up_kinds(rules: RuleSet) -> dict[str, described.TurnedUpKinds] | None:
    if not (rules.region.wild.from_turned_up or rules.region.set_aside.from_turned_up):
        return None
    tables = {
        tile: rules.table(Decimal(1), {fields.TURNED_UP.id: tile}, {})
        for tile in sorted(rules.tiles - FLOWERS)
    }
    return {
        CODES[tile]: described.TurnedUpKinds(_codes(table.goal.wild), _codes(table.set_aside))
        for tile, table in tables.items()
    }


def _payment_kinds(rules: RuleSet) -> set[str]:
    kinds = {"win", "gang", "piao", "birds", "refund"}
    for moment, payment_rules in rules.terms.at.items():
        if moment != "opening" or rules.region.opening_wins:
            kinds.update(rule.kind or USUAL_KINDS[moment] for rule in payment_rules)
    return kinds


def _meld_field(field: Setting[Any]) -> described.Setting:
    ask_when = "after_a_win" if field is fields.AFTER_WINS else None
    return replace(_setting(field, field.default), ask_when=ask_when)


def _statement(region: Region, statement: statements.Statement) -> described.Setting:
    setting = statement.setting
    told = replace(
        _setting(setting, setting.default, region=region),
        within=statement.within,
        ask_when=statement.ask_when,
        only_if=statement.only_if,
    )
    if setting.id == fields.OPENED.id:
        return replace(told, label_off=_CLOSED, shown_by=_OPEN_MELDS)
    return told


def _summary(region: Region) -> Json:
    return {
        "id": region.id,
        "name": region.name.zh,
        "name_en": region.name.en,
        "summary": region.summary,
        "aliases": region.aliases,
        "area": region.area,
    }


def _fan(rules: RuleSet, fan: Fan) -> described.Fan:
    entry = fan.entry
    hides = tuple(other.id for other in rules.region.fans if other.id in entry.hides)
    counted = entry.tally, entry.whose
    if not entry.alternatives:  # it has no value of its own
        return described.Fan(*fan.label, None, None, entry.about, hides, None, *counted)
    usual = fan.value if entry.limit and fan.value else entry.value
    return described.Fan(
        *fan.label,
        fan.value,
        usual,
        entry.about,
        hides,
        entry.alternatives[0].main.piece.id,
        *counted,
    )


def _rules(rules: RuleSet) -> Iterator[described.Setting]:
    region, defaults = rules.region, rules.written()
    defaults["fan_values"] = {
        fan.entry.id: fan.value for fan in rules.fans if fan.entry.alternatives
    }
    for key, rule in region.house_rules.settings.items():
        usual = rule in _ALWAYS_USUAL or rule in region.own_rules or key in region.defaults
        usual |= key.startswith("bird_") and defaults["bird_effect"] != "none"
        yield _setting(rule, defaults[key], usual and key != house_rules.FAN_VALUES.id)


def _setting(
    setting: Setting[Any], default: object, usual: bool | None = None, region: Region | None = None
) -> described.Setting:
    kind, choices = setting.kind, None
    if (names := kind.choices()) is not None:
        specials = region.specials if region and setting.id == fields.SPECIAL.id else {}
        choices = tuple(
            described.Choice(
                key, name, specials[key].reading != "no_tiles", specials[key].win_types
            )
            if specials
            else described.Choice(key, name)
            for key, name in names.items()
        )
    low, high = kind.limits() or (None, None)
    return described.Setting(
        setting.id,
        setting.name,
        setting.description,
        kind.form_type,
        default,
        setting.required,
        low,
        high,
        choices,
        usual,
    )


def _settings_in(kind: Kind[Any]) -> Iterable[Setting[Any]]:
    if isinstance(kind, Record):
        for setting in kind.settings.values():
            yield from _settings_in(setting.kind)
            yield setting
    elif isinstance(kind, ListOf | Keyed | OrShort):
        yield from _settings_in(kind.record if isinstance(kind, OrShort) else kind.item)


@cache
def _common_labels() -> dict[str, Text]:
    settings = [
        *(parameter for pattern in PATTERNS.values() for parameter in pattern.parameters),
        *(option for piece in BROUGHT_BY.values() for option in piece.options),
        *(*house_rules.FIRST_RULES, *house_rules.FURTHER_RULES, house_rules.FAN_VALUES),
        *(
            s
            for record in (SCORESHEET, requests.WAITS, requests.SCORE)
            for s in _settings_in(record)
        ),
    ]
    choices = {**SEAT_NAMES, **MELD_TYPES, **fields.WIN_TYPES}
    return choices | _DOCUMENT_LABELS | {setting.id: setting.name for setting in settings}


def list_patterns() -> described.PatternList:
    return described.PatternList(tuple(map(_pattern, PATTERNS.values())))


def _pattern(pattern: Pattern) -> described.Pattern:
    parameters = tuple(
        _setting(each, None if each.default is None else each.kind.write(each.default))
        for each in pattern.parameters
    )
    names = pattern.names[0], pattern.name_en, pattern.names
    return described.Pattern(
        pattern.id,
        *names,
        pattern.fan_id,
        pattern.about,
        parameters,
        _example(pattern),
        pattern.sample,
        pattern.example_of,
    )


def _example(pattern: Pattern) -> Json:
    """Unless its words say otherwise, south wins on east's discard."""
    hand, _, words = pattern.example.partition("; ")
    request: Json = {"hand": hand}
    context: Json = {"seat": "south", "win_type": "discard", "discarder": "east"}
    for word in words.split():
        key, _, value = word.partition("=")
        if key in fields.WIN_TYPES:
            context["win_type"] = key
        else:
            said = [value] if key in ("piao", "bound_to") else value or True
            (request if key == "flowers" else context)[key] = (
                int(value) if value.isdigit() else said
            )
    if context["win_type"] == "self_draw":
        del context["discarder"]
    return {**request, "context": context}


def written_tiles(request: object) -> described.WrittenTiles:
    hand = requests.TILES.read(request, "")["tiles"]
    melds = [
        described.WrittenMeld(
            meld.type, tuple(CODES[tile] for tile in meld.group.tiles), meld.offset
        )
        for meld in hand.melds
    ]
    last = None if hand.winning_tile is None else CODES[hand.winning_tile]
    return described.WrittenTiles(
        _codes(hand.tiles), tuple(melds), last, _codes(hand.set_aside) or None
    )

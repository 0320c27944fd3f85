"""marshmallow schemas for the answers.

Answers are written by the engine's `to_dict()`, which is quicker than a dump. These describe them
in `openapi.yaml`, and the tests hold real answers to that description.
"""

from collections.abc import Iterable
from typing import Any, get_args

from marshmallow import Schema, fields, validate

from ..engine import catalogue, groups, regions, results, seats

Field = fields.Field[Any]

_REASONS = dict.fromkeys(
    [
        "incomplete_hand",
        *(needed.code for region in regions.REGIONS.values() for needed in region.conditions),
        "below_min_fan",
        "outranked",
    ]
)


def _about(description: str, optional: bool = False, null: bool = False) -> dict[str, Any]:
    return {"required": not optional, "allow_none": null, "metadata": {"description": description}}


def _text(description: str, **how: bool) -> Field:
    return fields.String(**_about(description, **how))


def _whole(description: str, **how: bool) -> Field:
    return fields.Integer(**_about(description, **how))


def _flag(description: str, **how: bool) -> Field:
    return fields.Boolean(**_about(description, **how))


def _one_of(choices: Iterable[str], description: str, **how: bool) -> Field:
    return fields.String(validate=validate.OneOf(list(choices)), **_about(description, **how))


def _nested(schema: type[Schema], description: str, **how: bool) -> Field:
    return fields.Nested(schema, **_about(description, **how))


def _list(item: type[Schema] | Field, description: str, **how: bool) -> Field:
    inner = fields.Nested(item) if isinstance(item, type) else item
    return fields.List(inner, **_about(description, **how))


class Named(fields.Field[object]):
    """A value whose schema `openapi.py` defines under this name."""

    def __init__(self, component: str, description: str = "", **how: bool) -> None:
        super().__init__(**(_about(description, **how) if description else {}))
        self.component = component


Totals = Schema.from_dict(
    {
        seat: fields.Float(**_about("Its gain; a loss is negative.", optional=turn > 1))
        for turn, seat in enumerate(seats.SEATS)
    },
    name="Totals",
)
Readiness = Schema.from_dict(
    {seat: _flag("Whether it was ready.", optional=True) for seat in seats.SEATS}, name="Readiness"
)
TotalsByKind = Schema.from_dict(
    {
        kind: _nested(Totals, f"The totals of the `{kind}` payments alone.", optional=True)
        for kind in get_args(results.PaymentKind)
    },
    name="TotalsByKind",
)


class Reason(Schema):
    code = _one_of(_REASONS, "The first that applies, for the reading that gets furthest.")
    detail = _text("The reason in a player's words. For display only.")


class Group(Schema):
    type = _one_of(get_args(groups.GroupType), "What the tiles make.")
    tiles = _list(Named("Tile"), "The real tiles.")
    reads_as = _list(Named("Tile"), "With a wild tile: what each tile is read as.", optional=True)
    concealed = _flag("False for an open meld, and a triplet that another's tile completed.")
    winning = _flag("This group took the winning tile.")


class Decomposition(Schema):
    form = _one_of(get_args(groups.Form), "The hand's shape.")
    wait = _one_of(get_args(groups.WaitType), "Where the winning tile went.", null=True)
    groups = _list(Group, "Melds and concealed groups in tile order, with the pair last.")
    winning_tile = Named("Tile", "The tile won on. In the dealer's first-turn win, the best one.")
    wild_tile = Named("Tile", "The tile that is wild in this reading.", null=True)


class _FanName(Schema):
    id = _text("Stable, in snake_case pinyin.")
    name = _text("The Chinese name.")
    name_en = _text("The English name.")


class FanLine(_FanName):
    value = _whole("What it is worth each time.")
    count = _whole("How many times it is earned.")
    groups = _list(
        fields.Integer(), "Indexes of the groups that earn it; empty for the whole hand."
    )


class Uncounted(_FanName):
    why = _one_of(("implied", "off"), "Another fan ruled it out, or this table has it off.")
    by = _text("The id of the fan that ruled it out.", null=True)


class Multiplier(_FanName):
    factor = _whole("What each payment is multiplied by.")


class Payment(Schema):
    payer = Named("Seat", "Who pays.")
    payee = Named("Seat", "Who is paid.")
    amount = fields.Float(**_about("An exact whole multiple of `base`, above 0."))
    kind = _one_of(get_args(results.PaymentKind), "What it is for.")
    formula = _text("How the amount came about, ending in the base. For display only.")
    tile = Named("Tile", "For gang money: the gang's tile.", optional=True)


class Outcome(Schema):
    valid = _flag("Whether the hand wins.")
    reason = _nested(Reason, "Why it does not.", null=True)
    fans = _list(FanLine, "The fans that count. Empty for no win, except `below_min_fan`.")
    total_fan = _whole("The sum of value × count.")
    capped_fan = _whole("`total_fan` after `max_fan`.")
    multiplier = _nested(Multiplier, "Where the way of winning multiplies the money.", null=True)


class Claim(Outcome):
    seat = Named("Seat", "Whose hand it is.")
    decomposition = _nested(Decomposition, "The reading that pays most, if any.", null=True)
    uncounted = _list(Uncounted, "With `explain`: fans shown but not scored.", optional=True)


class _Money(Schema):
    region = Named("RegionId", "The region's id.")
    payments = _list(Payment, "Who pays whom.")
    totals = _nested(Totals, "Every seat's net amount. They sum to 0.")
    totals_by_kind = _nested(TotalsByKind, "`totals`, split by the kinds of payment there are.")
    next_dealer = Named("Seat", "A seat of this deal; null while it is not over.", null=True)
    rules = Named("HouseRules", "With `explain`: every rule as applied.", optional=True)


class ScoreAnswer(Claim, _Money):
    pass


class SettleAnswer(_Money):
    claims = _list(Claim, "Each claim, win by win and in turn order from the discarder.")
    ready = _nested(Readiness, "At a draw that pays for it: the seats still in.", optional=True)


class Wait(Schema):
    tile = Named("Tile", "A tile that completes the shape.")
    remaining = _whole("Its copies that are not held, seen or turned up.")
    self_draw = _nested(Outcome, "What it is worth drawn.")
    discard = _nested(Outcome, "What it is worth discarded.")


class WaitsAnswer(Schema):
    ready = _flag("There is a wait.")
    can_win = _flag("One of the waits is a valid win. In 双辽, the player may 报听.")
    waits = _list(Wait, "In tile order.")


class Discard(WaitsAnswer):
    tile = Named("Tile", "The tile to discard.")


class DiscardsAnswer(Schema):
    discards = _list(Discard, "Each discard that leaves a wait, most live tiles first.")


class InputError(Schema):
    pointer = _text("A JSON Pointer into the request as it was sent; in a batch, into the item.")
    code = _text("Stable. docs/errors.md lists them.")
    detail = _text("The cause and the mend. For display only.")


class Problem(Schema):
    type = _text("Always `about:blank`.")
    title = _text("The name of the HTTP status.")
    status = _whole("The HTTP status.")
    code = _text("Stable. docs/errors.md lists them.")
    detail = _text("The cause and the mend. For display only.")
    errors = _list(
        InputError, "For 422: up to 20 of shape, or the first of meaning.", optional=True
    )


class BatchError(Schema):
    error = _nested(Problem, "What `/v1/score` would have refused this item with.")


class BatchAnswer(Schema):
    results = _list(Named("BatchResult"), "An answer or an error for each request, in order.")


class TilesAnswer(Schema):
    tiles = _list(Named("Tile"), "The tiles, in order.")


class RegionSummary(Schema):
    id = Named("RegionId", "What to send as `region`.")
    name = _text("The Chinese name.")
    name_en = _text("The English name.")
    summary = _text("How it is played and paid.")


class RegionList(Schema):
    regions = _list(RegionSummary, "Every region.")


class Fan(_FanName):
    value = _whole("Its default here: 0 if off, null if worked out from other fans.", null=True)
    usual_value = _whole("Its value in its own table, to switch it on with.", null=True)
    description = _text("What earns it.")
    hides = _list(fields.String(), "The ids of the fans that it rules out.")


class Choice(Schema):
    id = _text("What to send.")
    label = _text("What to show.")


class Setting(Schema):
    id = _text("The key to send it under.")
    label = _text("A short name to show.")
    description = _text("What it means.")
    type = _one_of(catalogue.SETTING_TYPES.values(), "`amounts` maps choices to whole numbers.")
    default = Named("SettingValue", "Its value when left out.", null=True)
    required = _flag("It may not be left out.")
    minimum = _whole("The lowest number that it takes.", optional=True)
    maximum = _whole("The highest number that it takes.", optional=True)
    choices = _list(Choice, "Its values, or for `amounts` its keys.", optional=True)


class RegionFields(Schema):
    deal = _list(Setting, "Fields of `context`, on every route.")
    player = _list(Setting, "Fields of a player; `/v1/score` takes them in `context`, but `ready`.")
    win = _list(Setting, "Fields of a win; `/v1/score` takes them in `context`.")
    meld = _list(Setting, "Fields of a meld, beside its type and tiles.")


class Example(Schema):
    id = _text("Unique within the region.")
    title = _text("What it shows.")
    path = _text("The route to POST it to.")
    request = Named("AnyRequest", "The whole request.")


class Region(RegionSummary):
    tiles = _list(Named("Tile"), "The kinds of tile in the set.")
    sets = _whole("How many sets a standard hand has beside its pair.")
    forms = _list(fields.String(), "The shapes that may win without a special claim.")
    meld_types = _list(fields.String(), "The melds that may be made.")
    plays_on = _flag("Play goes on after a win.")
    turned_up = _text("The deal field, if any, one copy of whose tile is out of play.", null=True)
    fans = _list(Fan, "Every fan, on or off, in the order that they are counted.")
    rules = _list(Setting, "The house rules, with this region's defaults.")
    fields_ = fields.Nested(
        RegionFields, data_key="fields", **_about("The optional fields that matter here.")
    )
    rulings = _list(fields.String(), "Where local rules are open, and what is done there.")
    examples = _list(Example, "Requests to try.")


class Health(Schema):
    status = _one_of(("ok",), "The worker is answering.")

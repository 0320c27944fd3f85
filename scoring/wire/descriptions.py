"""The answers that describe: regions, patterns and written tiles."""

from collections.abc import Mapping
from typing import Annotated as A  # noqa: N817
from typing import Any

from ..records import result
from ..results import PaymentKind, Tile
from ..schema.answers import OPTIONAL, Answer, Schema
from ..text import Text

_Request = A[Any, Schema("AnyRequest")]


@result
class Choice(Answer):
    id: A[str, "What to send."]
    label: A[Text, "What to show."]
    needs_tiles: A[bool | None, "False for a special win that needs no hand.", OPTIONAL] = None
    win_types: A[tuple[str, ...] | None, "For a special win: how it may be won.", OPTIONAL] = None


@result
class Setting(Answer):
    id: A[str, "The key to send it under."]
    label: A[Text, "A short name to show."]
    description: A[Text, "What it means."]
    type: A[A[str, Schema("SettingType")], "What kind of value it takes."]
    default: A[A[Any, Schema("SettingValue")] | None, "Its value when left out."]
    required: A[bool, "It may not be left out."]
    minimum: A[int | None, "The lowest number that it takes.", OPTIONAL]
    maximum: A[int | None, "The highest number that it takes.", OPTIONAL]
    choices: A[tuple[Choice, ...] | None, "Its values, or for `amounts` its keys.", OPTIONAL]
    usual: A[bool | None, "For a house rule: tables of this region often change it.", OPTIONAL]
    within: A[
        str | None, "Under `stated`: `counts`, `win` or `deal`, if not on the player.", OPTIONAL
    ] = None
    label_off: A[Text | None, "For a boolean: what a player calls its false.", OPTIONAL] = None
    ask_when: A[
        str | None,
        "When a form should wait for it, though it may be left out: `always`, "
        "`discarder_has_gang`, or for a gang `after_a_win`.",
        OPTIONAL,
    ] = None
    only_if: A[
        str | None, "Under `stated`: it counts only if the seat states this boolean.", OPTIONAL
    ] = None
    shown_by: A[
        tuple[str, ...] | None, "Under `stated`: the types of meld that answer it.", OPTIONAL
    ] = None


@result
class Fan(Answer):
    id: A[str, "Stable, in snake_case pinyin."]
    name: A[str, "The Chinese name."]
    name_en: A[str, "The English name."]
    value: A[int | None, "Its default here: 0 if off, null if worked out from other fans."]
    usual_value: A[int | None, "Its value in its own table, to switch it on with."]
    description: A[Text, "What earns it."]
    hides: A[tuple[str, ...], "The ids of the fans that it rules out."]
    pattern: A[str | None, "The id of its pattern in the library."]
    tally: A[str, "The id of the tally that it adds to: `fan` for 番."]
    whose: A[str, "Whose hand it looks at. Any but `winner` counts for each payment apart."]


@result
class Tally(Answer):
    id: A[str, "Its key in `counts`."]
    name: A[str, "The Chinese name."]
    name_en: A[str, "The English name."]
    description: A[Text, "What it counts."]


@result
class Stated(Answer):
    winner: A[tuple[Setting, ...], "What a winner states in place of `hand`."]
    loser: A[tuple[Setting, ...], "What the money reads of another seat, in a deal that is won."]
    draw: A[tuple[Setting, ...], "What it reads of a seat at a draw."]
    melds: A[tuple[str, ...], "The types of meld that earn money beside what is stated."]


@result
class TurnedUpKinds(Answer):
    wild: A[tuple[Tile, ...], "The kinds that are wild."]
    set_aside: A[tuple[Tile, ...], "The kinds that may be set aside."]


@result
class RegionFields(Answer):
    deal: A[tuple[Setting, ...], "Fields of `context`, on every route."]
    player: A[tuple[Setting, ...], "Fields of a player; `/v1/score` takes most in `context`."]
    win: A[tuple[Setting, ...], "Fields of a win; `/v1/score` takes them in `context`."]
    meld: A[tuple[Setting, ...], "Fields of a meld, beside its type and tiles."]


@result
class Example(Answer):
    id: A[str, "Unique within the region."]
    title: A[Text, "What it shows."]
    path: A[str, "The route to POST it to."]
    request: A[_Request, "The whole request."]


@result
class Doubt(Answer):
    code: A[str, "Stable. docs/errors.md lists them."]
    pointer: A[str, "A JSON Pointer into the region's document."]
    detail: A[Text, "The cause and the mend. For display only."]


@result
class PaymentLabel(Answer):
    id: A[PaymentKind, "A payment's `kind`."]
    label: A[Text, "What to show."]


@result
class RegionSummary(Answer):
    id: A[str, "What to send as `region`."]
    name: A[str, "The Chinese name."]
    name_en: A[str, "The English name."]
    summary: A[Text, "How it is played and paid."]
    aliases: A[tuple[str, ...], "Its other names, for a search."]
    area: A[Text | None, "The part of the country that it is from, for grouping a list."]


@result
class RegionList(Answer):
    regions: A[tuple[RegionSummary, ...], "Every region that is served."]


@result
class Region(RegionSummary):
    unit: A[str, "What fans are counted in: 番, or 台."]
    tiles: A[tuple[Tile, ...], "The kinds of tile in the set."]
    sets: A[int, "How many sets a standard hand has beside its pair."]
    forms: A[tuple[str, ...], "The shapes that may win without a special claim."]
    meld_types: A[tuple[str, ...], "The melds that may be made."]
    plays_on: A[bool, "Play goes on after a win."]
    wild_tiles: A[tuple[Tile, ...], "The tiles that are wild in every deal."]
    wild_field: A[str | None, "The deal field, if any, that names a wild tile."]
    turned_up: A[str | None, "The deal field, if any, one copy of whose tile is out of play."]
    set_aside: A[tuple[Tile, ...], "The kinds, beside flowers, that every deal sends in `flowers`."]
    turned_up_kinds: A[
        Mapping[str, TurnedUpKinds] | None,
        "Where `turned_up` makes tiles wild or sets them aside: which, for each tile turned up.",
        OPTIONAL,
    ]
    mixed_gangs: A[tuple[tuple[Tile, ...], ...], "The families of tiles that make a `mixed_gang`."]
    tallies: A[tuple[Tally, ...], "What is counted beside 番."]
    stated: A[Stated, "What a seat may state in place of its tiles."]
    fans: A[tuple[Fan, ...], "Every fan, on or off."]
    rules: A[tuple[Setting, ...], "The house rules, with this region's defaults."]
    fields: A[RegionFields, "The optional fields that matter here."]
    payment_kinds: A[tuple[PaymentLabel, ...], "The kinds of payment that it can make."]
    labels: A[Mapping[str, Text], "What to show for each id that a text has in backticks."]
    rulings: A[tuple[Text, ...], "Where local rules are open, and what is done there."]
    warnings: A[tuple[Doubt, ...], "Where the document most likely does not mean what was meant."]
    examples: A[tuple[Example, ...], "Requests to try."]
    document: A[A[Any, Schema("AnyObject")] | None, "The document that was checked.", OPTIONAL]


@result
class Pattern(Answer):
    id: A[str, "What a document writes as `pattern`."]
    name: A[str, "The usual Chinese name."]
    name_en: A[str, "The English name."]
    names: A[tuple[str, ...], "Every Chinese name. One that no other pattern has serves as its id."]
    fan_id: A[str, "The id of a fan of it, unless the document gives another."]
    description: A[Text, "What earns it."]
    parameters: A[tuple[Setting, ...], "The keys that it takes beside `pattern`."]
    example: A[
        A[Any, Schema("AnyObject")], "A `/v1/score` request that shows it, without a region."
    ]
    example_parameters: A[
        A[Mapping[str, Any], Schema("AnyObject")], "The parameters that the example is for."
    ]
    example_seat: A[str | None, "The loser who shows it there, where a winner cannot.", OPTIONAL]


@result
class PatternList(Answer):
    patterns: A[tuple[Pattern, ...], "The library."]


@result
class WrittenMeld(Answer):
    type: A[str, "`chi`, `peng`, `ming_gang`, `bu_gang`, `an_gang` or `mixed_gang`."]
    tiles: A[tuple[Tile, ...], "All of its tiles."]
    offset: A[int | None, "Its discarder: 1, 2 and 3 are the seat before, across and after."]


@result
class WrittenTiles(Answer):
    tiles: A[tuple[Tile, ...], "The concealed tiles, in order."]
    melds: A[tuple[WrittenMeld, ...], "The melds that were in brackets."]
    winning_tile: A[Tile | None, "The tile after the +."]
    flowers: A[tuple[Tile, ...] | None, "The tiles that a bracket set aside.", OPTIONAL]

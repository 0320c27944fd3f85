"""A region: what its document picked from the vocabulary, and the house rules that follow."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal, NamedTuple

from ..errors import InputError, child, malformed
from ..hand.groups import Form
from ..hand.tiles import PLAYING_TILES, Tile
from ..results import Reason
from ..schema.objects import Amounts, ListOf, Record, Setting, Values
from ..schema.values import Choice
from ..spelling import folded
from ..text import Text, quoted
from . import endings, fields, house_rules, traits, variants
from .fans import MAIN_TALLY, Alternative, Alternatives, FanEntry, Tally
from .mechanism import Mechanism
from .mixed_gangs import MixedGangs
from .patterns import MEANINGS, PATTERNS
from .patterns.holdings import AMONG, FROM_THE_OTHER, ON_FIRST_DISCARD
from .payments import shorthands
from .payments.counts import COUNTS
from .payments.steps import ALWAYS, Guard, Key, Multiplier, PaymentRule, Steps, reads
from .pieces import Picked, Piece
from .requirements import REQUIREMENTS, Requirement
from .turned_up import FROM_TURNED_UP, SetAside, TurnedUp

NOT_IN_REGION = malformed(
    "not_in_region", "{region} has no `{name}`. Leave it out.", "{region}没有 `{name}`，请去掉。"
)
_NOT_BORROWED = malformed(
    "unknown_field",
    "This table has no fan {sent}. To borrow it, send a document that `extends` this region and "
    "lists it under `fans`.",
    "本玩法没有 {sent} 这个番种。若要借用，"
    "请写一份用 `extends` 继承本玩法的文件，在 `fans` 中加上它。",
)
_CALLED_OTHERWISE = malformed(
    "unknown_field", "Here {sent} is called {name}.", "{sent} 在本玩法中叫{name}。"
)
_SET_BY_FACTOR = malformed(
    "unknown_field",
    "{sent} has no value of its own: it multiplies other fans. Change it with `{rule}`.",
    "{sent} 没有固定的番值，而是给其他番加倍。请用 `{rule}` 修改。",
)

# Every house rule that only some regions have, and the piece that brings it.
BROUGHT_BY: dict[str, Piece[Any]] = {
    option.id: piece
    for pieces in (
        *(shorthands.CURVES, shorthands.FACTORS, shorthands.DRAWS, endings.NEXT_DEALERS),
        *(REQUIREMENTS, variants.VARIANTS, PATTERNS),
    )
    for piece in reversed(list[Piece[Any]](pieces.values()))
    for option in piece.options
}
# A document could give these ids to its own switches before they were house rules, and still may.
LATER_RULES: dict[str, Setting[Any]] = {
    rule.id: rule
    for rule in (
        *(house_rules.BIRD_FROM, house_rules.MAX_PAYMENT, house_rules.ALL_AT_MAX_PAYMENT),
        *(house_rules.LOSING_GANG, house_rules.MELDS_SPOIL_WAITS),
        *(shorthands.DI_AMOUNT, endings.GANG_PASSES_A_DRAW),
    )
}
_UNITS = {"番": "fan", "台": "tai", "点": "points", "分": "points"}
_FIELDS_BY_TRAIT: dict[int, Setting[Any]] = {
    traits.AFTER_GANG: fields.AFTER_GANG,
    traits.LAST_TILE: fields.LAST_TILE,
    traits.FIRST_TURN: fields.FIRST_TURN,
    traits.DECLARED_READY: fields.DECLARED_READY,
}


class Example(NamedTuple):
    """A request, without its region, that the API description and the page both offer."""

    id: str
    title: Text
    route: str
    request: Values


class Wild(NamedTuple):
    tiles: frozenset[Tile] = frozenset()  # in every deal
    jin: Literal["none", "optional", "required"] = "none"  # one more, named for each deal
    name: Text | None = None
    turned_up: bool = False  # one copy of `jin` is out of play
    fifth_copy: bool = True
    melds: bool = False  # it may be melded, as itself
    wins_on_discard: bool = False
    from_turned_up: tuple[str, ...] = ()  # the kinds that each deal's turned-up tile makes wild

    @property
    def exists(self) -> bool:
        return bool(self.tiles or self.from_turned_up) or self.jin != "none"

    @property
    def called(self) -> Text:
        return self.name or Text("wild tile", "百搭" if self.jin == "none" else "金")


class Special(NamedTuple):
    """A win that is claimed, since tiles cannot show it."""

    id: str
    name: Text
    about: Text
    reading: Literal["usual", "spare_wild", "three_wilds", "no_tiles"]
    win_types: tuple[str, ...]
    alternatives: Alternatives
    suggested: bool  # tiles can bear it out, so an answer says where it would pay more


class OwnRequirement(NamedTuple):
    """One that a document makes of patterns."""

    alternatives: Alternatives
    reason: Reason


class LateRequirement(NamedTuple):
    """One that is asked once the fans are counted, since it reads a count or a payer."""

    applies: Guard
    needs: Guard
    reason: Reason

    @property
    def guards(self) -> tuple[Guard, Guard]:
        return self.applies, self.needs


class Places(NamedTuple):
    """Where a document's own parts stand in it, for its warnings."""

    fans: Mapping[str, str] = {}
    specials: Mapping[str, str] = {}
    requirements: Mapping[Reason, str] = {}
    counts: Mapping[str, str] = {}  # its tallies and amounts
    rules: tuple[str, ...] = ()
    slips: tuple[InputError, ...] = ()  # the warnings that only its text shows


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Region:
    """A loaded region. Pass it as `region`; `describe_region` tells what is in it."""

    id: str = "custom"
    name: Text = Text("Own table", "自定玩法")  # noqa: RUF009
    summary: Text = Text("A table's own rules.", "自己定的玩法。")  # noqa: RUF009
    aliases: tuple[str, ...] = ()
    area: Text | None = None
    unit: str = "番"
    rulings: tuple[Text, ...] = ()
    examples: tuple[Example, ...] = ()
    depth: int = 0  # how many regions it extends, one through another
    places: Places = Places()  # noqa: RUF009

    tiles: frozenset[Tile] = PLAYING_TILES
    sets: int = 4
    shapes: tuple[Form, ...] = ("standard",)  # those that need no fan of their own
    plays_on: bool = False  # after a win, until one seat is left
    wild: Wild = Wild()  # noqa: RUF009
    turned_up: TurnedUp = TurnedUp()  # noqa: RUF009
    set_aside: SetAside = SetAside()  # noqa: RUF009
    mixed_gangs: MixedGangs | None = None
    requires: tuple[Picked[list[Requirement]], ...] = ()
    own_requirements: tuple[OwnRequirement, ...] = ()
    late_requirements: tuple[LateRequirement, ...] = ()
    own_tallies: tuple[Tally, ...] = ()
    fans: tuple[FanEntry, ...] = ()
    specials: Mapping[str, Special] = field(default_factory=dict)
    opening_wins: Mapping[str, Text] = field(default_factory=dict)

    share: Picked[Steps] = Picked(shorthands.CURVES["fan"])  # noqa: RUF009
    own_share: Steps = ()  # in place of `share`
    multiplier: Picked[tuple[Multiplier, ...]] | None = None
    gang: Steps = ()
    payments: tuple[PaymentRule, ...] = ()
    pays_for_all: tuple[PaymentRule, ...] = ()
    draw: Picked[shorthands.Draw] = Picked(shorthands.DRAWS["nothing"])  # noqa: RUF009
    next_dealer: Picked[endings.NextDealer] = Picked(endings.NEXT_DEALERS["winner"])  # noqa: RUF009
    uses: tuple[Piece[Mechanism | None], ...] = ()

    switches: tuple[Setting[Any], ...] = ()  # house rules of its own, for a fan's `when`
    amounts: tuple[Setting[Any], ...] = ()  # and those for its steps
    labels: Mapping[str, Text] = field(default_factory=dict)  # its own words for fields
    defaults: Values = field(default_factory=dict)  # where they differ from the declared ones

    def __repr__(self) -> str:
        return f"<Region {self.id}>"

    @cached_property
    def tallies(self) -> dict[str, Tally]:
        main = Tally(
            MAIN_TALLY, Text(_UNITS.get(self.unit, self.unit), self.unit), fields.FAN.description
        )
        return {tally.id: tally for tally in (main, *self.own_tallies)}

    @cached_property
    def stated_tallies(self) -> dict[str, Text]:
        """Those that a seat may give in `counts`. One number cannot say whom a meld is against."""
        against_one = {
            fan.tally
            for fan in self.fans
            if any(alt.main.parameters.get(FROM_THE_OTHER.id) for alt in fan.alternatives)
        }
        return {tally.id: tally.name for tally in self.own_tallies if tally.id not in against_one}

    @cached_property
    def named(self) -> list[Key]:
        """What its own steps and their conditions read."""
        parts = [(self.own_share, ALWAYS), (self.gang, ALWAYS)]
        parts += [(rule.steps, rule.guard) for rule in (*self.payments, *self.pays_for_all)]
        parts += [((), guard) for each in self.late_requirements for guard in each.guards]
        return list(dict.fromkeys(key for part in parts for key, _ in reads(*part)))

    @property
    def alternatives(self) -> Iterator[Alternative]:
        for owners in (self.fans, self.own_requirements, self.specials.values()):
            for owner in owners:
                yield from owner.alternatives
        for key in self.named:
            if not isinstance(key, str) and not isinstance(key.subject, str):
                yield from key.subject

    @cached_property
    def steps_to_compile(self) -> int:
        return 600 + 25 * sum(len(alt.patterns) for alt in self.alternatives) + 50 * len(self.named)

    @cached_property
    def pieces(self) -> list[Piece[Any]]:
        share = None if self.own_share else self.share
        picks = (*self.requires, self.draw, share, self.multiplier, self.next_dealer)
        picked: list[Piece[Any]] = [pick.piece for pick in picks if pick]
        patterns = [pattern for alt in self.alternatives for pattern in alt.patterns]
        return list(dict.fromkeys([*picked, *self.uses, *patterns]))

    @cached_property
    def multiplied_wins(self) -> dict[str, Text]:
        specials = {key: special.name for key, special in self.specials.items()}
        return shorthands.MULTIPLIED_WINS | specials

    @cached_property
    def own_rules(self) -> list[Setting[Any]]:
        """The house rules that not every region has."""
        options = {option.id: option for piece in self.pieces for option in piece.options}
        for name, brought in shorthands.BROUGHT_BY_NAME.items():
            if name in self.named and name not in options:
                options |= {option.id: option for option in brought}
        if multipliers := options.get(shorthands.MULTIPLIERS.id):
            kind, ones = Amounts(self.multiplied_wins), dict.fromkeys(self.multiplied_wins, 1)
            options[multipliers.id] = replace(multipliers, kind=kind, default=ones)
        return [*options.values(), *self.switches, *self.amounts]

    @cached_property
    def house_rules(self) -> Record:
        # A limit hand has no value here until one is sent, so that it goes on following the cap.
        values = {fan.id: fan.value for fan in self.fans if not fan.limit}
        fan_values = replace(house_rules.FAN_VALUES, kind=_FanValues(self), default=values)
        rules = [*house_rules.FIRST_RULES, *self.own_rules, *house_rules.FURTHER_RULES, fan_values]
        if self.mixed_gangs:
            rules += house_rules.WITH_MIXED_GANGS.values()
        return Record("HouseRules", [*rules, *self.switches])  # each keeps its place, and its id

    def rule_values(self, changes: Values) -> dict[str, Any]:
        """Every house rule. A mapping changes only the keys that it names."""
        values = {key: rule.default for key, rule in self.house_rules.settings.items()}
        for changed in (self.defaults, changes):
            for key in filter(values.__contains__, changed):
                old, new = values[key], changed[key]
                values[key] = {**old, **new} if isinstance(old, dict) else new
            if (
                "di" in changed
                and "di_amount" not in changed
                and isinstance(values.get("di_amount"), Decimal)
            ):
                values["di_amount"] = None  # the later word on the 底 holds
        return {key: value for key, value in values.items() if value is not None}

    @cached_property
    def fields(self) -> dict[str, Setting[Any]]:
        """The fields that can change its answers, in its own words."""
        found: list[Setting[Any]] = [fields.BIRDS, fields.LIABLE, fields.STAKE]
        found += [*self._brought_fields(), *self._own_fields()]
        return {
            f.id: replace(f, name=self.labels[f.id]) if f.id in self.labels else f for f in found
        }

    def _brought_fields(self) -> Iterator[Setting[Any]]:
        for piece in self.pieces:
            yield from piece.fields
        for key in self.named:
            if isinstance(key, str) and key in COUNTS:
                yield from COUNTS[key].fields
        seen, values = 0, self.rule_values({})
        for alt in self.alternatives:
            for picked in (alt.main, *alt.also, *alt.never):
                test = picked.made(values)
                seen |= test.needs | test.bars
                yield from _fields_named_by(picked.parameters)
        if any(special.reading == "spare_wild" for special in self.specials.values()):
            seen |= traits.FIRST_TURN  # the dealer's first hand may pair any tile with it
        yield from (needed for trait, needed in _FIELDS_BY_TRAIT.items() if seen & trait)

    def _own_fields(self) -> Iterator[Setting[Any]]:
        """Those whose values, name or need it says itself."""
        wild, required = self.wild, self.turned_up.required
        if wild.jin != "none":
            name = wild.name or fields.JIN.name
            yield replace(fields.JIN, name=name, required=wild.jin == "required")
        if wild.from_turned_up or self.set_aside.from_turned_up or required:
            needed = bool(wild.from_turned_up) if required is None else required
            yield replace(fields.TURNED_UP, required=needed)
        if self.specials:
            names = {key: special.name for key, special in self.specials.items()}
            yield replace(fields.SPECIAL, kind=Choice(names))
        if self.opening_wins:
            openings = ListOf(Choice(self.opening_wins), len(self.opening_wins), distinct=True)
            yield replace(fields.OPENING_WINS, kind=openings)
        if self.stated_tallies:
            yield replace(fields.COUNTS, kind=Amounts(self.stated_tallies))


def _fields_named_by(parameters: Values) -> Iterator[Setting[Any]]:
    if parameters.get(FROM_TURNED_UP.id):
        yield fields.TURNED_UP
    if parameters.get(ON_FIRST_DISCARD.id):
        yield fields.FIRST_DISCARD
    places = parameters.get(AMONG.id, ())
    if fields.FIRST_DISCARDS.id in places:
        yield fields.FIRST_DISCARDS
    if fields.DISCARDS.id in places or fields.FIRST_DISCARDS.id in places:
        yield fields.DISCARDS


class _FanValues(Amounts):
    def __init__(self, region: Region) -> None:
        super().__init__({fan.id: fan.name for fan in region.fans})
        self._fans, self._uses = region.fans, region.uses

    def unknown(self, word: str, pointer: str) -> InputError:
        name, place, sent = folded(word), child(pointer, word), quoted(word)
        for piece in self._uses:
            if any(name in (key, called.zh) for key, called in piece.fans.items()):
                return _SET_BY_FACTOR.at(place, sent=sent, rule=piece.options[0].id)
        patterns = MEANINGS.get(name) or [p for p in PATTERNS.values() if p.fan_id == name]
        for fan in self._fans:
            if fan.alternatives[0].main.piece in patterns and not fan.alternatives[0].also:
                return _CALLED_OTHERWISE.at(place, sent=sent, name=fan.name.zh)
        return _NOT_BORROWED.at(place, sent=sent) if patterns else super().unknown(word, pointer)

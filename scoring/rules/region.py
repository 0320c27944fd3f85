"""A region: what its document picked from the vocabulary, and the house rules that follow."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from ..errors import InputError, child, malformed
from ..hand.groups import Form
from ..hand.tiles import PLAYING_TILES, Tile
from ..schema.objects import Amounts, ListOf, Record, Setting, Values
from ..schema.values import Choice
from ..spelling import folded
from ..text import Text, quoted
from . import curves, endings, fields, house_rules, traits, variants
from .fans import FanEntry, Way, Ways
from .patterns import MEANINGS, PATTERNS
from .pieces import Picked, Piece
from .requirements import REQUIREMENTS, Requirement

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
    "{sent} has no value of its own: it multiplies other fans. Change it with `bao_factors`.",
    "{sent} 没有固定的番值，而是给其他番加倍。请用 `bao_factors` 修改。",
)

# Every house rule that only some regions have, and the piece that brings it.
BROUGHT_BY: dict[str, Piece[Any]] = {
    option.id: piece
    for pieces in (
        *(curves.CURVES, curves.FACTORS, endings.DRAWS, endings.NEXT_DEALERS),
        *(REQUIREMENTS, variants.VARIANTS, PATTERNS),
    )
    for piece in reversed(list[Piece[Any]](pieces.values()))
    for option in piece.options
}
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
    ways: Ways


class OwnRequirement(NamedTuple):
    """One that a document makes of patterns."""

    about: Text
    ways: Ways


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Region:
    """A loaded region. Pass it as `region`; `describe_region` tells what is in it."""

    id: str = "custom"
    name: Text = Text("Own table", "自定玩法")  # noqa: RUF009
    summary: Text = Text("A table's own rules.", "自己定的玩法。")  # noqa: RUF009
    aliases: tuple[str, ...] = ()
    unit: str = "番"
    rulings: tuple[Text, ...] = ()
    examples: tuple[Example, ...] = ()
    depth: int = 0  # how many regions it extends, one through another

    tiles: frozenset[Tile] = PLAYING_TILES
    sets: int = 4
    shapes: tuple[Form, ...] = ("standard",)  # those that need no fan of their own
    plays_on: bool = False  # after a win, until one seat is left
    wild: Wild = Wild()  # noqa: RUF009
    requires: tuple[Picked[list[Requirement]], ...] = ()
    own_requirements: tuple[OwnRequirement, ...] = ()
    fans: tuple[FanEntry, ...] = ()
    specials: Mapping[str, Special] = field(default_factory=dict)
    opening_wins: Mapping[str, Text] = field(default_factory=dict)

    share: Picked[curves.Curve] = Picked(curves.CURVES["fan"])  # noqa: RUF009
    multiplier: Picked[curves.Factor] | None = None
    draw: Picked[endings.Draw | None] = Picked(endings.DRAWS["nothing"])  # noqa: RUF009
    next_dealer: Picked[endings.NextDealer] = Picked(endings.NEXT_DEALERS["winner"])  # noqa: RUF009
    uses: tuple[Piece[None], ...] = ()

    switches: tuple[Setting[Any], ...] = ()  # house rules of its own, for a fan's `when`
    defaults: Values = field(default_factory=dict)  # where they differ from the declared ones

    def __repr__(self) -> str:
        return f"<Region {self.id}>"

    @property
    def ways(self) -> Iterator[Way]:
        for owners in (self.fans, self.own_requirements, self.specials.values()):
            for owner in owners:
                yield from owner.ways

    @cached_property
    def pieces(self) -> list[Piece[Any]]:
        picks = (*self.requires, self.draw, self.share, self.multiplier, self.next_dealer)
        picked: list[Piece[Any]] = [pick.piece for pick in picks if pick]
        patterns = [pattern for way in self.ways for pattern in way.patterns]
        return list(dict.fromkeys([*picked, *self.uses, *patterns]))

    @cached_property
    def ways_to_win(self) -> dict[str, Text]:
        return curves.WAYS_TO_WIN | {key: special.name for key, special in self.specials.items()}

    @cached_property
    def own_rules(self) -> list[Setting[Any]]:
        """The house rules that not every region has."""
        options = {option.id: option for piece in self.pieces for option in piece.options}
        if curves.MULTIPLIERS.id in options:
            kind, ones = Amounts(self.ways_to_win), dict.fromkeys(self.ways_to_win, 1)
            options[curves.MULTIPLIERS.id] = replace(curves.MULTIPLIERS, kind=kind, default=ones)
        return [*options.values(), *self.switches]

    @cached_property
    def house_rules(self) -> Record:
        # A limit hand has no value here until one is sent, so that it goes on following the cap.
        values = {fan.id: fan.value for fan in self.fans if not fan.limit}
        fan_values = replace(house_rules.FAN_VALUES, kind=_FanValues(self), default=values)
        rules = (*house_rules.FIRST_RULES, *self.own_rules, *house_rules.FURTHER_RULES, fan_values)
        return Record("HouseRules", rules)

    def rule_values(self, changes: Values) -> dict[str, Any]:
        """Every house rule. A mapping changes only the keys that it names."""
        values = {key: rule.default for key, rule in self.house_rules.settings.items()}
        for changed in (self.defaults, changes):
            for key in filter(values.__contains__, changed):
                old, new = values[key], changed[key]
                values[key] = {**old, **new} if isinstance(old, dict) else new
        return values

    @cached_property
    def fields(self) -> dict[str, Setting[Any]]:
        """The fields that can change its answers."""
        found: list[Setting[Any]] = [fields.BIRDS, fields.LIABLE]
        found += [brought for piece in self.pieces for brought in piece.fields]
        seen, values = 0, self.rule_values({})
        for way in self.ways:
            for picked in (way.main, *way.also, *way.never):
                test = picked.made(values)
                seen |= test.needs | test.bars
        if any(special.reading == "spare_wild" for special in self.specials.values()):
            seen |= traits.FIRST_TURN  # the dealer's first hand may pair any tile with it
        found += [needed for trait, needed in _FIELDS_BY_TRAIT.items() if seen & trait]
        if self.wild.jin != "none":
            name = self.wild.name or fields.JIN.name
            found.append(replace(fields.JIN, name=name, required=self.wild.jin == "required"))
        if self.specials:
            names = {key: special.name for key, special in self.specials.items()}
            found.append(replace(fields.SPECIAL, kind=Choice(names)))
        if self.opening_wins:
            openings = ListOf(Choice(self.opening_wins), len(self.opening_wins), distinct=True)
            found.append(replace(fields.OPENING_WINS, kind=openings))
        return {each.id: each for each in found}


class _FanValues(Amounts):
    def __init__(self, region: Region) -> None:
        super().__init__({fan.id: fan.name for fan in region.fans})
        self._fans, self._has_bao = region.fans, variants.BAO in region.uses

    def unknown(self, word: str, pointer: str) -> InputError:
        name, place, sent = folded(word), child(pointer, word), quoted(word)
        if self._has_bao and any(name in (key, n.zh) for key, n in variants.BAO_NAMES.items()):
            return _SET_BY_FACTOR.at(place, sent=sent)
        patterns = MEANINGS.get(name) or [p for p in PATTERNS.values() if p.fan_id == name]
        for fan in self._fans:
            if fan.ways[0].main.piece in patterns and not fan.ways[0].also:
                return _CALLED_OTHERWISE.at(place, sent=sent, name=fan.name.zh)
        return _NOT_BORROWED.at(place, sent=sent) if patterns else super().unknown(word, pointer)

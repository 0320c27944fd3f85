"""What a seat may state in place of its tiles, as far as a table's money reads it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from ..rules import fields, traits
from ..rules.fans import MAIN_TALLY, Ways
from ..rules.pattern import Shown
from ..rules.payments.steps import Condition, Key
from ..rules.ruleset import RuleSet
from ..schema.objects import Setting
from ..schema.values import Whole
from ..text import Text

_OF_THE_HAND = Text(
    "The hand's own {unit}. What depends on the dealer or on who pays is added for you.",
    "只报这手牌自己的{unit}；与庄家、付钱者有关的部分会自动加上。",
)
_OF_A_LOSER = Text("The seat's own {unit}.", "这一家自己的{unit}。")
_OF_A_WAIT = Text(
    "For a seat that is ready: the {unit} of its best wait.", "听牌的一家报最大的叫有几{unit}。"
)


class Statement(NamedTuple):
    setting: Setting[Any]
    within: str | None = None  # where it goes, if not on the player


def of_a_winner(rules: RuleSet) -> list[Statement]:
    reads = rules.terms.reads
    found = _statements(rules, (*reads["win"].payee, *reads["end"].payee), wins=True)
    return [_fan(rules, _OF_THE_HAND), *found]


def of_a_loser(rules: RuleSet) -> list[Statement]:
    reads = rules.terms.reads
    keys = (*reads["win"].others, *reads["end"].others)
    fan = [_fan(rules, _OF_A_LOSER)] if MAIN_TALLY in keys else []
    return [*fan, *_statements(rules, keys, wins=False)]


def at_a_draw(rules: RuleSet) -> list[Statement]:
    terms = rules.terms
    keys = (*terms.reads["draw"].payee, *terms.reads["draw"].others)
    found = _statements(rules, keys, wins=False)
    if terms.pays_best_waits:
        others = [each for each in found if each.setting.id != fields.READY.id]
        return [Statement(_own(rules, fields.READY)), _fan(rules, _OF_A_WAIT), *others]
    return [_fan(rules, _OF_A_LOSER), *found] if MAIN_TALLY in keys else found


def _fan(rules: RuleSet, about: Text) -> Statement:
    unit = Text(*[rules.region.unit] * 2)
    said = about.format(unit=Text({"番": "fan", "台": "tai"}.get(unit.en, unit.en), unit.zh))
    return Statement(replace(fields.FAN, description=said, required=True))


def _own(rules: RuleSet, field: Setting[Any]) -> Setting[Any]:
    return replace(field, name=rules.region.labels.get(field.id, field.name))


def _statements(rules: RuleSet, keys: Iterable[Key], wins: bool) -> list[Statement]:
    found = {each.setting.id: each for key in keys for each in _for_key(rules, key, wins)}
    return list(found.values())


def _for_key(rules: RuleSet, key: Key, wins: bool) -> Iterator[Statement]:
    region, need = rules.region, rules.terms.need(key, wins)
    if key == "winning_number" and wins:
        yield Statement(replace(fields.WINNING_TILE, required=True), "win")
    elif key == fields.WILDS_DISCARDED.id:
        yield Statement(_own(rules, fields.WILDS_DISCARDED))
    elif isinstance(key, str) and key in region.tallies and key != MAIN_TALLY:
        tally, required = region.tallies[key], need.shown == Shown.TILES
        none = None if required else int(tally.multiplies)
        yield Statement(Setting(key, Whole(), tally.name, tally.about, none, required), "counts")
    elif isinstance(key, Condition) and isinstance(key.subject, tuple):
        yield from _for_patterns(rules, key.subject, wins)


def _for_patterns(rules: RuleSet, ways: Ways, wins: bool) -> Iterator[Statement]:
    for way in ways:
        for part, pattern in zip((way.main, *way.also, *way.never), way.patterns, strict=True):
            test = part.made(rules.values)
            for trait, field in _STANCES:
                if (test.needs | test.bars) & trait:
                    yield Statement(_own(rules, field))
            stated_by = pattern.stated_by
            if (
                stated_by
                and stated_by.id in rules.region.fields
                and not (wins and stated_by is fields.READY)
            ):
                yield Statement(replace(_own(rules, stated_by), required=True))


_STANCES = ((traits.OPEN, fields.OPENED), (traits.DECLARED_READY, fields.DECLARED_READY))

"""What a seat may state in place of its tiles, as far as a table's money reads it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any, Literal, NamedTuple

from ..rules import fields, house_rules, traits, variants
from ..rules.fans import MAIN_TALLY
from ..rules.matching import ALWAYS, Test
from ..rules.pattern import Shown
from ..rules.payments.steps import Condition, Key
from ..rules.pieces import Picked
from ..rules.ruleset import RuleSet
from ..schema.objects import Setting
from ..schema.values import Choice, Whole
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
    # When a form should wait for it, though a request may leave it out
    ask_when: Literal["always", "discarder_has_gang"] | None = None
    only_if: str | None = None


def of_a_winner(rules: RuleSet) -> list[Statement]:
    """And what else its win needs, where there are no tiles to show it."""
    reads, own = rules.terms.reads, rules.region.fields
    keys = (*reads["win"].payee, *reads["end"].payee)
    fan = replace(_fan(rules, _OF_THE_HAND), kind=Whole(_least_fan(rules)), required=True)
    found = [Statement(fan)]
    for each in _statements(rules, keys, wins=True):
        found.append(_always(each) if isinstance(each.setting.default, bool) else each)
    conditions = [key for key in (*keys, *reads["win"].others) if isinstance(key, Condition)]
    parts = [part for key in conditions for part in _parts(key)]
    if claimed := [part.parameters["special"] for part in parts if "special" in part.parameters]:
        names = {key: each.name for key, each in rules.region.specials.items() if key in claimed}
        found.append(Statement(replace(own["special"], kind=Choice(names), required=True), "win"))
    seen = _traits_seen(rules, parts)
    if seen & traits.AFTER_GANG or rules[house_rules.LOSING_GANG] != "paid":
        found.append(Statement(_own(rules, fields.AFTER_GANG), "win", "discarder_has_gang"))
    if seen & traits.LAST_TILE or variants.LAST_TILE_BIRDS in rules.region.uses:
        found.append(Statement(_own(rules, fields.LAST_TILE), "win"))
    if any(fields.PIAO in part.piece.fields for part in parts):
        found.append(Statement(own[fields.PIAO.id], "deal", "always"))
    if fields.BOUND_TO.id in own:
        found.append(Statement(own[fields.BOUND_TO.id]))
    return found


def of_a_loser(rules: RuleSet) -> list[Statement]:
    """A seat that is sent is taken as complete, so what a win reads of it is required."""
    reads = rules.terms.reads
    keys = (*reads["win"].others, *reads["end"].others)
    found = _statements(rules, reads["end"].others, wins=False)
    for each in _statements(rules, reads["win"].others, wins=False):
        found.append(each._replace(setting=replace(each.setting, required=True)))
    if MAIN_TALLY in keys:
        fan = replace(_fan(rules, _OF_A_LOSER), required=MAIN_TALLY in reads["win"].others)
        all_or_none = variants.LOSERS_SETTLE in rules.region.uses
        found.insert(0, _always(Statement(fan)) if all_or_none else Statement(fan))
    return list({each.setting.id: each for each in found}.values())


def at_a_draw(rules: RuleSet) -> list[Statement]:
    terms = rules.terms
    keys = (*terms.reads["draw"].payee, *terms.reads["draw"].others)
    found = _statements(rules, keys, wins=False)
    if terms.pays_best_waits:
        ready = Statement(replace(_own(rules, fields.READY), required=True))
        others = [each for each in found if each.setting.id != fields.READY.id]
        found = [ready, Statement(_fan(rules, _OF_A_WAIT), only_if=fields.READY.id), *others]
    elif MAIN_TALLY in keys:
        found.insert(0, Statement(_fan(rules, _OF_A_LOSER)))
    if any(each.setting.id == fields.READY.id for each in found):
        found = [
            each._replace(only_if=fields.READY.id)
            if each.setting.id == fields.DECLARED_READY.id
            else each
            for each in found
        ]
    return list(map(_always, found))


def earning_melds(rules: RuleSet) -> tuple[str, ...]:
    """Gangs that have money of their own, and the melds of a tally that cannot be stated."""
    types = {kind for kind, amount in rules.values["gang_money"].items() if amount}
    for fan in rules.region.fans:
        if fan.tally != MAIN_TALLY and fan.tally not in rules.region.stated_tallies:
            for alt in fan.alternatives:
                types.update(alt.main.parameters.get("types", ("peng", "ming_gang", "bu_gang")))
    return tuple(kind for kind in rules[house_rules.MELDS_ALLOWED] if kind in types)


def _always(statement: Statement) -> Statement:
    return statement if statement.setting.required else statement._replace(ask_when="always")


def _fan(rules: RuleSet, about: Text) -> Setting[int]:
    return replace(fields.FAN, description=about.format(unit=rules.region.tallies[MAIN_TALLY].name))


def _least_fan(rules: RuleSet) -> int:
    """Where any win earns some fan, none has less than the lowest that could take its place."""
    own = list(rules.walks[MAIN_TALLY].by_bit.values())
    if not any(fan.test == ALWAYS or fan.role == "fallback" for fan in own):
        return rules.min_fan
    plain = sum(fan.bit for fan in own if fan.test == ALWAYS)
    rivals = [f for f in own if not plain or (f.bit | f.hiding | f.excluding) & plain]
    return max(rules.min_fan, min(fan.value for fan in rivals))


def _parts(condition: Condition) -> list[Picked[Test]]:
    alternatives = () if isinstance(condition.subject, str) else condition.subject
    return [part for alt in alternatives for part in (alt.main, *alt.also, *alt.never)]


def _traits_seen(rules: RuleSet, parts: Iterable[Picked[Test]]) -> int:
    tests = [part.made(rules.values) for part in parts]
    return reduce(or_, [test.needs | test.bars for test in tests], 0)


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
    elif isinstance(key, str) and key in region.stated_tallies:
        tally, required = region.tallies[key], need.shown == Shown.TILES
        none = None if required else int(tally.multiplies)
        yield Statement(Setting(key, Whole(), tally.name, tally.about, none, required), "counts")
    elif isinstance(key, Condition):
        seen = _traits_seen(rules, _parts(key))
        yield from (Statement(_own(rules, field)) for trait, field in _STANCES if seen & trait)
        for name in need.stated_by:
            if name in region.fields and not (wins and name == fields.READY.id):
                yield Statement(replace(region.fields[name], required=True))


_STANCES = ((traits.OPEN, fields.OPENED), (traits.DECLARED_READY, fields.DECLARED_READY))

"""A region under one table's house rules, compiled once."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

from ..effort import spend
from ..errors import impossible
from ..hand.groups import Form
from ..hand.seats import SEAT_NAMES, SEATS, Seat
from ..hand.shanten import Goal
from ..hand.shapes import SPLITTERS
from ..hand.tiles import CODES, COPIES, FLOWERS, PLAYING_TILES, Tile
from ..recent import RECENT
from ..results import Reason
from ..schema.objects import Setting, Values
from ..text import Text, joined
from . import fields, house_rules, requirements, traits, variants
from .bao import BAO_FANS
from .conflicts import conflicts
from .counting import Walk
from .fans import Fan, FanEntry, in_counting_order, test_of
from .matching import NEVER, Test, narrowed, where
from .payment import Terms
from .region import BROUGHT_BY, NOT_IN_REGION, Region, Special
from .requirements import REASON_CODES, Requirement
from .sights import Sights

T = TypeVar("T")

_SEAT_NOT_IN_PLAY = impossible(
    "seat_not_in_play",
    "A table of {count} has no {seat}. Its seats are {seats}.",
    "{count} 人桌没有{seat}，只有{seats}。",
)
_NOT_THERE = Text("{name} was claimed, and is not there. {about}", "所报的{name}不成立。{about}")
_NOT_MET = Text("This table asks for more: {about}", "本桌胡牌还须满足：{about}")


class Claimed(NamedTuple):
    """A special win under these rules."""

    special: Special
    requirement: Requirement
    walk: Walk
    likeness: str  # the same for specials that differ only in what they multiply by


class RuleSet:
    """Every house rule's value, and all that follows from them. Never changed once made."""

    def __init__(self, region: Region, values: Values) -> None:
        spend(300 + 25 * sum(len(way.patterns) for way in region.ways))
        self.region, self.values = region, values
        self.min_fan, self.max_fan = self[house_rules.MIN_FAN], self[house_rules.MAX_FAN]
        self.min_share = self[variants.MIN_SHARE]
        self.seats = SEATS[: self[house_rules.PLAYER_COUNT]]
        self.tiles = (region.tiles | region.wild.tiles) - self[house_rules.REMOVED_TILES]
        if self[variants.WITH_FLOWERS] is False:
            self.tiles -= FLOWERS - region.wild.tiles

        self.share = region.share.made(values)
        self.terms = Terms(self.share, values)
        plays_birds = self[house_rules.BIRD_EFFECT] != "none"
        self.turns_up_birds = self[house_rules.BIRD_WIN_TYPES] if plays_birds else ()
        self.draw = region.draw.made(values)
        self.next_dealer = region.next_dealer.made(values)
        named = region.multiplier and replace(
            region.multiplier, parameters={"ways_to_win": region.ways_to_win}
        )
        self.multiplier = named.made(values) if named else None

        self.fans = [Fan(fan, self._value(fan), test_of(fan.ways, values)) for fan in region.fans]
        on = in_counting_order([fan for fan in self.fans if fan.value and fan.test is not NEVER])
        if variants.BAO in region.uses:
            self.fans += BAO_FANS
        self.walk = Walk(on)
        self.losers_walk = Walk(
            f for f in on if all(p.holding for w in f.entry.ways for p in w.patterns)
        )
        self.forms = self._forms(on)
        self.forms_with_melds = [f for f in self.forms if f in ("standard", "knitted_straight")]
        # The wins that need no shape, and whether each is of no fan.
        self.shapeless = [(fan.test, False) for fan in on if fan.entry.any_shape]
        if self[variants.FOUR_WILDS_WIN]:
            self.shapeless.append((where(traits.FOUR_WILDS), True))

        ways = self[house_rules.WIN_TYPES_ALLOWED]
        # All that is asked of a win that is taken on trust.
        self.way_of_winning = [requirements.won_by(ways)] * (len(ways) < len(fields.WIN_TYPES))
        self.requirements = sorted(
            self._requirements(on), key=lambda needed: REASON_CODES.index(needed.reason.code)
        )
        about_wilds = ("jin_discarded", "too_many_jin")
        self.requirements_without_wilds = [
            r for r in self.requirements if r.reason.code not in about_wilds
        ]
        # Those that come first, and that every reading of a claim meets or fails alike.
        self.outright_requirements = list(takewhile(_is_outright, self.requirements))
        self.specials = {key: self._claimed(each, on) for key, each in region.specials.items()}
        asked = [*self.requirements, *(claimed.requirement for claimed in self.specials.values())]
        self.playable = region.tiles & PLAYING_TILES
        self.sights = Sights([*(f.test for f in on), *(r.test for r in asked)], self.playable)
        self.steps_a_reading = 8 + 2 * sum(1 + len(w.patterns) for w in region.ways) // 3
        self._goals: dict[Tile | None, Goal] = {}

    def __getitem__(self, rule: Setting[T]) -> T:
        """None for a rule that this region lacks."""
        value: T = self.values.get(rule.id)  # type: ignore[assignment]
        return value

    def _value(self, fan: FanEntry) -> int:
        value: int = self.values["fan_values"].get(fan.id, self.max_fan or fan.value)
        return value

    def _forms(self, on: Iterable[Fan]) -> list[Form]:
        """A special shape wins where its own fan is on."""
        ways = [way for fan in on for way in fan.entry.ways if way.applies(self.values)]
        shapes = {*self.region.shapes, *(way.patterns[0].shape for way in ways if not way.also)}
        return [form for form in SPLITTERS if form in shapes]

    def _requirements(self, on: Iterable[Fan]) -> Iterable[Requirement]:
        region, wild = self.region, self.region.wild
        yield from self.way_of_winning
        if (wild.tiles or wild.jin != "none") and not wild.wins_on_discard:
            yield requirements.wild_not_discarded(wild.called)
        if ranks := self[house_rules.PAIR_RANKS]:
            yield requirements.pair_of(ranks, unless=[fan.test for fan in on if fan.entry.any_pair])
        for picked in region.requires:
            yield from picked.made(self.values)
        for own in region.own_requirements:
            if any(way.applies(self.values) for way in own.ways):
                reason = Reason("requirement_not_met", _NOT_MET.format(about=own.about))
                yield Requirement(test_of(own.ways, self.values), reason)

    def _claimed(self, special: Special, on: Iterable[Fan]) -> Claimed:
        way: Test = requirements.won_by(special.win_types).test
        met = narrowed(test_of(special.ways, self.values), [way], [])
        reason = Reason(
            "special_not_met", _NOT_THERE.format(name=special.name, about=special.about)
        )
        walk = self.losers_walk if special.reading == "three_wilds" else self.walk
        if special.reading == "no_tiles":
            own = {fields.SPECIAL.id: special.id}
            walk = Walk(f for f in on if any(w.main.parameters == own for w in f.entry.ways))
        how = special.reading, special.win_types, special.ways
        asked_for = any(
            pattern.id == "claimed" for way in self.region.ways for pattern in way.patterns
        )
        alike = [
            s
            for s in self.region.specials.values()
            if (s.reading, s.win_types, s.ways) == how and not asked_for
        ]
        return Claimed(special, Requirement(met, reason), walk, (*alike, special)[0].id)

    def goal(self, jin: Tile | None) -> Goal:
        """What a hand may become in a deal with this 金."""
        if jin not in self._goals:
            wild = self.region.wild
            supply = [
                (1 if t in FLOWERS else COPIES) * (t in self.tiles) for t in range(len(CODES))
            ]
            if jin is not None and wild.turned_up and supply[jin]:
                supply[jin] -= 1
            self._goals[jin] = Goal(
                sets=self.region.sets,
                forms=frozenset(self.forms),
                supply=tuple(supply),
                wild=wild.tiles if jin is None else wild.tiles | {jin},
                faces=self.playable,
                fifth_copy=wild.fifth_copy,
                palettes=(self.playable,),
            )
        return self._goals[jin]

    def seated(self, seat: Seat, pointer: str) -> Seat:
        """The seat, if this table has it."""
        if seat not in self.seats:
            seats = joined(SEAT_NAMES[other] for other in self.seats)
            count = len(self.seats)
            raise _SEAT_NOT_IN_PLAY.at(pointer, count=count, seat=SEAT_NAMES[seat], seats=seats)
        return seat

    def written(self) -> dict[str, Any]:
        """Every rule as JSON, fit to be sent back."""
        rules = self.region.house_rules.settings
        return {key: rules[key].kind.write(value) for key, value in self.values.items()}


def _is_outright(needed: Requirement) -> bool:
    return REASON_CODES.index(needed.reason.code) <= REASON_CODES.index("not_declared_ready")


def rule_set(region: Region, sent: Values | None = None) -> RuleSet:
    """The region with a caller's `rules`."""
    if not sent:
        return RECENT.get(_compiled, region, ())
    foreign = [key for key in sent if key in BROUGHT_BY and key not in region.house_rules.settings]
    for key in foreign:
        if sent[key] is not None:
            raise NOT_IN_REGION.at(f"/rules/{key}", region=region.name, name=key)
    own = {key: value for key, value in sent.items() if key not in foreign}
    changes = region.house_rules.read(own, "/rules").items()
    frozen = tuple((k, tuple(v.items()) if type(v) is dict else v) for k, v in changes)
    return RECENT.get(_compiled, region, frozen)


def _compiled(region: Region, frozen: tuple[tuple[str, Any], ...]) -> tuple[RuleSet, int]:
    """With about how many bytes it takes once it has been used."""
    rules = region.house_rules.settings
    changes = {key: dict(v) if isinstance(rules[key].default, dict) else v for key, v in frozen}
    values = region.rule_values(changes)
    for conflict in conflicts(region, values, changes, "/rules"):
        raise conflict
    patterns = sum(len(way.patterns) for way in region.ways)
    return RuleSet(region, values), 50_000 + 1000 * len(region.fans) + 120 * patterns

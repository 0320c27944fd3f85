"""A region under one table's house rules, compiled once."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar
from weakref import ref

from ..effort import spend
from ..errors import impossible
from ..hand.groups import Form
from ..hand.seats import SEAT_NAMES, SEATS, Seat
from ..hand.shanten import Goal
from ..hand.shapes import SPLITTERS
from ..hand.tiles import CODES, COPIES, FLOWERS, PLAYING_TILES, Tile
from ..memo import Memo
from ..recent import RECENT
from ..results import Reason
from ..schema.objects import Setting, Values
from ..text import Text, joined
from . import fields, house_rules, requirements, traits, variants
from .conflicts import conflicts
from .counting import Walk
from .deal import Claim, Hand, Table
from .fans import MAIN_TALLY, Fan, FanEntry, in_counting_order, test_of, tests_of
from .matching import NEVER, WINNING_FACE, Test, first_of, narrowed, where
from .mechanism import Mechanism
from .payments.terms import Terms
from .region import BROUGHT_BY, LATER_RULES, NOT_IN_REGION, Region, Special
from .requirements import REASON_CODES, Requirement
from .search_plan import SearchPlanner
from .turned_up import indicated

T = TypeVar("T")

_SEAT_NOT_IN_PLAY = impossible(
    "seat_not_in_play",
    "A table of {count} has no {seat}. Its seats are {seats}.",
    "{count} 人桌没有{seat}，只有{seats}。",
)
_NOT_THERE = Text("{name} was claimed, and is not there. {about}", "所报的{name}不成立。{about}")


class SpecialWin(NamedTuple):
    """A special win under these rules."""

    declared: Special
    requirement: Requirement
    walk: Walk
    likeness: str  # the same for specials that differ only in what they multiply by
    gate: int  # the traits of a claim that tell whether it could be one,
    needs: int  # and those of them that it must have
    counts_wilds: bool  # it needs no tiles, and yet its fans ask how many wild ones are held


class RuleSet:
    """Every house rule's value, and all that follows from them. Never changed once made."""

    def __init__(self, region: Region, chosen: Values) -> None:
        self.region, self._chosen = region, chosen
        # A switch of an older document may bear the id of a house rule that came later.
        taken = {s.id: LATER_RULES[s.id].default for s in region.switches if s.id in LATER_RULES}
        self.values = values = {**chosen, **taken}
        self.min_fan, self.max_fan = self[house_rules.MIN_FAN], self[house_rules.MAX_FAN]
        self.min_share = self[variants.MIN_SHARE]
        self.seats = SEATS[: self[house_rules.PLAYER_COUNT]]
        self.tiles = (region.tiles | region.wild.tiles) - self[house_rules.REMOVED_TILES]
        if self[variants.WITH_FLOWERS] is False:
            self.tiles -= FLOWERS - region.wild.tiles
        aside = region.set_aside
        self.playable = region.tiles & PLAYING_TILES - (
            frozenset() if aside.may_be_held else aside.tiles
        )
        plays_birds = self[house_rules.BIRD_EFFECT] != "none"
        self.turns_up_birds = self[house_rules.BIRD_WIN_TYPES] if plays_birds else ()
        self.next_dealer = region.next_dealer.made(values)

        self.fan_entries = {fan.id: fan for fan in region.fans}
        self.fans = [
            Fan(fan, self._value(fan), *tests_of(fan.alternatives, chosen)) for fan in region.fans
        ]
        on = [fan for fan in self.fans if fan.value and fan.test is not NEVER]
        self.terms = Terms(region, values, on)
        own = [fan for fan in on if fan.entry.whose == "winner"]
        self._count_by_tally(own)
        self.mechanisms = list(self._mechanisms(own))
        self.fans += [fan for mechanism in self.mechanisms for fan in mechanism.fans]
        self._set_shapes(own)
        self._set_requirements(own)
        self.specials = {key: self._special(each) for key, each in region.specials.items()}
        self.suggested_specials = [s for s in self.specials.values() if s.declared.suggested]
        self.planner = SearchPlanner(self._every_test(own), self.playable)
        self.shapeless_planner = SearchPlanner(self._tests_without_a_shape(own), self.playable)
        self._steps_a_reading = (
            8 + 2 * sum(1 + len(alt.patterns) for alt in region.alternatives) // 3
        )
        self._goals: Memo[Goal] = Memo(64)

    def _count_by_tally(self, own: Sequence[Fan]) -> None:
        in_order = {
            key: in_counting_order([fan for fan in own if fan.entry.tally == key])
            for key in self.region.tallies
        }
        self.walks = {key: Walk(fans) for key, fans in in_order.items()}
        self.losers_walks = {k: Walk(f for f in in_order[k] if f.entry.losers) for k in in_order}
        self.walk_of_any_win = Walk(
            fan
            for fan in in_order[MAIN_TALLY]
            if any(
                alt.main.piece.id in ("any_win", "no_other_fan") for alt in fan.entry.alternatives
            )
        )

    def _mechanisms(self, own: Iterable[Fan]) -> Iterable[Mechanism]:
        for piece in self.region.uses:
            if mechanism := piece.make(self.values):
                yield mechanism
        for fan in own:
            if make := fan.entry.alternatives[0].patterns[0].mechanism:
                yield make(fan.test)

    def _set_shapes(self, own: Sequence[Fan]) -> None:
        """A special shape wins where a fan of it is on: with `with`, only where that fan fits."""
        alternatives = [
            alt for fan in own for alt in fan.entry.alternatives if alt.applies(self._chosen)
        ]
        free = {
            *self.region.shapes,
            *(alt.patterns[0].shape for alt in alternatives if not alt.also),
        }
        self.shapes_on_condition: dict[Form, Test] = {}
        for form in SPLITTERS.keys() - free:
            if tests := [
                alt.test(self._chosen) for alt in alternatives if alt.patterns[0].shape == form
            ]:
                self.shapes_on_condition[form] = first_of(tests)
        self.forms = [f for f in SPLITTERS if f in free or f in self.shapes_on_condition]
        self.forms_with_melds = [f for f in self.forms if f in ("standard", "knitted_straight")]
        # The wins that need no shape, and whether each is of no fan.
        self.shapeless = [(fan.test, False) for fan in own if fan.entry.any_shape]
        if self[variants.FOUR_WILDS_WIN]:
            self.shapeless.append((where(traits.FOUR_WILDS), True))

    def _set_requirements(self, own: Sequence[Fan]) -> None:
        win_types = self[house_rules.WIN_TYPES_ALLOWED]
        # All that is asked of a win that is taken on trust.
        self.win_type_requirements = (
            [requirements.won_by(win_types)] if len(win_types) < len(fields.WIN_TYPES) else []
        )
        self.requirements = sorted(
            self._requirements(own), key=lambda needed: REASON_CODES.index(needed.reason.code)
        )
        about_wilds = ("jin_discarded", "too_many_jin")
        self.requirements_without_wilds = [
            r for r in self.requirements if r.reason.code not in about_wilds
        ]
        # Those that come first, and that every reading of a claim meets or fails alike.
        self.outright_requirements = list(takewhile(self._is_outright, self.requirements))

    def _is_outright(self, needed: Requirement) -> bool:
        is_own = any(needed.reason is own.reason for own in self.region.own_requirements)
        place = REASON_CODES.index(needed.reason.code)
        return not is_own and place <= REASON_CODES.index("not_declared_ready")

    def _every_test(self, own: Iterable[Fan]) -> Iterable[Test]:
        """All that a winner's reading is asked."""
        yield from (fan.test for fan in own)
        yield from (needed.test for needed in self.requirements)
        yield from (special.requirement.test for special in self.specials.values())
        read = {key for each in self.terms.reads.values() for key in each.payee}
        yield from (test for key, test in self.terms.tests.items() if key in read)
        if "winning_number" in read:
            yield where(find=bool, depends_on=WINNING_FACE)

    def _tests_without_a_shape(self, own: Sequence[Fan]) -> Iterable[Test]:
        """It leaves out the fans that every win without a shape would shut out."""
        wins = [fan for fan in own if fan.entry.any_shape]
        beside = [f for f in own if not all(w.rank > f.rank and w.excludes(f) for w in wins)]
        return self._every_test(beside) if wins else ()

    def __getitem__(self, rule: Setting[T]) -> T:
        """None for a rule that this region lacks."""
        value: T = self.values.get(rule.id)  # type: ignore[assignment]
        return value

    def _value(self, fan: FanEntry) -> int:
        value: int = self.values["fan_values"].get(fan.id, self.max_fan or fan.value)
        return value

    def _requirements(self, on: Iterable[Fan]) -> Iterable[Requirement]:
        region, wild = self.region, self.region.wild
        yield from self.win_type_requirements
        if wild.exists and not wild.wins_on_discard:
            yield requirements.wild_not_discarded(wild.called)
        if ranks := self[house_rules.PAIR_RANKS]:
            yield requirements.pair_of(ranks, unless=[fan.test for fan in on if fan.entry.any_pair])
        for picked in region.requires:
            yield from picked.made(self.values)
        for own in region.own_requirements:
            if any(alt.applies(self._chosen) for alt in own.alternatives):
                yield Requirement(test_of(own.alternatives, self._chosen), own.reason)

    def _special(self, special: Special) -> SpecialWin:
        won: Test = requirements.won_by(special.win_types).test
        met = narrowed(test_of(special.alternatives, self._chosen), [won], [])
        reason = Reason(
            "special_not_met", _NOT_THERE.format(name=special.name, about=special.about)
        )
        walk = (self.losers_walks if special.reading == "three_wilds" else self.walks)[MAIN_TALLY]
        counts_wilds = False
        if special.reading == "no_tiles":
            own = {fields.SPECIAL.id: special.id}
            fans = walk.by_bit.values()
            walk = Walk(
                f for f in fans if any(alt.main.parameters == own for alt in f.entry.alternatives)
            )
            asked = [
                p
                for f in walk.by_bit.values()
                for alt in f.entry.alternatives
                for p in alt.patterns
            ]
            counts_wilds = any(pattern.stated_by is fields.WILDS_HELD for pattern in asked)
        how = special.reading, special.win_types, special.alternatives
        asked_for = any(
            pattern.id == "claimed" for alt in self.region.alternatives for pattern in alt.patterns
        )
        alike = [
            s
            for s in self.region.specials.values()
            if (s.reading, s.win_types, s.alternatives) == how and not asked_for
        ]
        needs = met.needs & traits.OF_A_CLAIM | (
            traits.WILD_HELD if "wild" in special.reading else 0
        )
        return SpecialWin(
            *(special, Requirement(met, reason), walk, (*alike, special)[0].id),
            *(needs | met.bars & traits.OF_A_CLAIM, needs),
            counts_wilds and fields.WILDS_HELD.id in self.region.fields,
        )

    def table(
        self,
        base: Decimal,
        context: Values,
        hands: Mapping[Seat, Hand],
        would_win: Callable[[Claim, Tile], bool] = lambda *_: True,
        steps_a_reading: int | None = None,
    ) -> Table:
        """What holds for every seat in a deal with this context."""
        region, jin, up = self.region, context.get("jin"), context.get("turned_up")
        turned = region.turned_up.kinds(up)
        aside = region.set_aside.tiles
        if turned:
            aside |= indicated(turned, region.set_aside.from_turned_up)
        goal = self._goals.get((jin, up)) or self._goals.keep((jin, up), self._goal(jin, up))
        steps = self._steps_a_reading if steps_a_reading is None else steps_a_reading
        return Table(base, context, goal, self.seats, turned, aside, hands, would_win, steps)

    def _goal(self, jin: Tile | None, turned_up: Tile | None) -> Goal:
        """What a hand may become in a deal with these tiles."""
        wild = self.region.wild
        supply = [
            (1 if t in FLOWERS else COPIES) if t in self.tiles else 0 for t in range(len(CODES))
        ]
        for tile in (jin if wild.turned_up else None, turned_up):
            if tile is not None and supply[tile]:
                supply[tile] -= 1
        wilds = wild.tiles | indicated(self.region.turned_up.kinds(turned_up), wild.from_turned_up)
        return Goal(
            sets=self.region.sets,
            forms=frozenset(self.forms),
            supply=tuple(supply),
            wild=wilds if jin is None else wilds | {jin},
            faces=self.playable,
            fifth_copy=wild.fifth_copy,
            palettes=(self.playable,),
        )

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
        return {
            key: rule.kind.write(self._chosen[key]) if key in self._chosen else None
            for key, rule in rules.items()
        }


def rule_set(region: Region, sent: Values | None = None) -> RuleSet:
    """The region with a caller's `rules`."""
    changes = _changes(region, sent) if sent else ()
    spend(region.steps_to_compile, once=(ref(region), changes))  # a batch must not hold it
    return RECENT.get(_compiled, region, changes)


def _changes(region: Region, sent: Values) -> tuple[tuple[str, Any], ...]:
    foreign = [key for key in sent if key in BROUGHT_BY and key not in region.house_rules.settings]
    for key in foreign:
        if sent[key] is not None:
            raise NOT_IN_REGION.at(f"/rules/{key}", region=region.name, name=key)
    own = {key: value for key, value in sent.items() if key not in foreign}
    changes = region.house_rules.read(own, "/rules").items()
    return tuple((k, tuple(v.items()) if type(v) is dict else v) for k, v in changes)


def _compiled(region: Region, frozen: tuple[tuple[str, Any], ...]) -> tuple[RuleSet, int]:
    """With about how many bytes it takes once it has been used."""
    rules = region.house_rules.settings
    changes = {key: dict(v) if isinstance(rules[key].default, dict) else v for key, v in frozen}
    values = region.rule_values(changes)
    for conflict in conflicts(region, values, changes, "/rules"):
        raise conflict
    patterns = sum(len(alt.patterns) for alt in region.alternatives)
    return RuleSet(region, values), 50_000 + 1000 * len(region.fans) + 120 * patterns

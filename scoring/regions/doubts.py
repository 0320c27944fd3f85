"""Warnings: where a document loads, and most likely does not mean what its author meant.

They are about the document's own parts, under its own house rules.
"""

from collections.abc import Iterator, Sequence

from ..errors import InputError, malformed
from ..rules import traits
from ..rules.fans import MAIN_TALLY, Alternatives, Fan, FanEntry
from ..rules.pattern import Shown
from ..rules.patterns import runs, sets, shapes, tiles
from ..rules.region import Special
from ..rules.ruleset import RuleSet
from ..text import Text, joined
from .idle_rules import idle_parts
from .worlds import Reach, Worlds

_MOST = 20

_NEVER = malformed(
    "fan_never_counts",
    "{name} can never count: no hand that wins at this table shows it. Check its pattern and "
    "`tiles` against the table's tiles, ways to win and `requires`.",
    "{name}永远计不到：本桌能胡的牌都不符合它。请对照本桌的用牌、可胡方式和 `requires`，"
    "检查它的牌型和 `tiles`。",
)
_ALWAYS_HIDDEN = malformed(
    "fan_never_counts",
    "{name} can never count: every hand that shows it also has {hider}, which hides it. "
    "`hides` belongs on the higher fan.",
    "{name}永远计不到：有它的牌一定也有{hider}，而后者排斥它。`hides` 应写在较大的番种上。",
)
_NEVER_ALONE = malformed(
    "fan_never_counts",
    "{name} can never count: it needs a hand with no other fan, and {plain} counts for every win. "
    'To score it in place of that, write hides = ["{plain}"].',
    "{name}永远计不到：它要求没有别的番，而每次胡牌都会计{plain}。若要用它代替后者，"
    '请写上 hides = ["{plain}"]。',
)
_RULED_OUT = malformed(
    "fan_never_counts",
    "Under this requirement these fans can never count: {names}. Let them through with `or`, or "
    "switch them off in `fan_values`.",
    "有了这个条件，这些番种永远计不到：{names}。请用 `or` 放行，或在 `fan_values` 中关掉它们。",
)
_ALWAYS = malformed(
    "fan_always_counts",
    "{name} counts for every win at this table. If that is meant, use the pattern any_win.",
    "本桌每次胡牌都会计{name}。若本意如此，请改用 any_win 这个牌型。",
)
_ERASES = malformed(
    "alone_erases_higher",
    "{name} stands alone, so a hand that also has {higher} scores {value} and not {more}. List the "
    "higher fan in `adds_to`, or let it hide this one.",
    "{name}单独计算，所以同时有{higher}的牌只得 {value}，而不是 {more}。"
    "请把较大的番种写进 `adds_to`，或让它排斥这一个。",
)
_ADDS_TO_PLAIN = malformed(
    "adds_to_plain_win",
    "Every other pattern of this table hides {plain}, and {name} adds to it. Most likely it needs "
    'hides = ["{plain}"].',
    '本桌其他牌型都不再计{plain}，{name}却会与它相加。多半应写上 hides = ["{plain}"]。',
)
_WINNER_ONLY = malformed(
    "losers_miss_fan",
    "The losers count their own hands here, and only a winner counts {name}. Write "
    "`losers = true` if a loser's set earns it too, or `losers = false` if it does not.",
    "本桌没胡的各家也要算自己的牌，{name}却只有胡牌者才计。"
    "若没胡的一家也计，请写 `losers = true`；若不计，请写 `losers = false`。",
)
_PAYS_NOTHING = malformed(
    "special_pays_nothing",
    'Claiming {name} earns nothing. Add a fan with pattern = "claimed" and special = "{id}", or '
    "give it a factor in `multipliers`.",
    '报{name}得不到任何好处。请加一个 pattern = "claimed"、special = "{id}" 的番种，'
    "或在 `multipliers` 中给它倍数。",
)
_PAYS_LESS = malformed(
    "special_pays_less",
    "Claiming {name} multiplies a share by {factor}, and the same win unclaimed by {usual}. Raise "
    "it in `multipliers`.",
    "报了{name}只乘 {factor} 倍，不报反而乘 {usual} 倍。请在 `multipliers` 中调高。",
)
_OF_A_WHOLE_HAND = frozenset(
    pattern
    for subject in (shapes, tiles, sets, runs)
    for pattern in subject.PATTERNS
    if not (pattern.holding or pattern.id.startswith("each_") or pattern.shown == Shown.SITUATION)
)
# A loser can hold these, but they have always been a winner's unless a document says otherwise.
_OF_ONE_SET = (
    "each_dragon_triplet",
    "each_orphan_triplet",
    "seat_wind_triplet",
    "round_wind_triplet",
)


def warnings_of(rules: RuleSet) -> list[InputError]:
    """They have a pointer into the document, a code and two languages, as its faults would."""
    on = [fan for fan in rules.fans if fan.value and fan.tests and fan.entry.alternatives]
    found = [
        *rules.region.places.slips,
        *_Fans(rules, [fan for fan in on if fan.entry.whose == "winner"]).doubts(),
        *_of_specials(rules, on),
        *idle_parts(rules),
    ]
    return found[:_MOST]


class _Fans:
    def __init__(self, rules: RuleSet, on: Sequence[Fan]) -> None:
        self._rules, self._on, self._places = rules, on, rules.region.places
        hidden = {key for fan in on for key in fan.entry.hides}
        self._never_hidden = [fan for fan in on if fan.entry.id not in hidden]
        self._worlds = worlds = Worlds(rules)
        self._reach = {fan: worlds.of(fan.entry.alternatives) or Reach(0, 0) for fan in on}
        self._allowed = self._inherited = worlds.allowed()
        for needed in rules.region.own_requirements:
            if reach := worlds.of(needed.alternatives):
                self._allowed &= reach.may
                if needed.reason not in self._places.requirements:
                    self._inherited &= reach.may

    def doubts(self) -> Iterator[InputError]:
        for fan in self._on:
            if place := self._places.fans.get(fan.entry.id):
                yield from self._of_a_new_fan(fan, place)
            yield from self._erased_by(fan)
        inherited = [fan for fan in self._on if fan.entry.id not in self._places.fans]
        for needed in self._rules.region.own_requirements:
            place, reach = (
                self._places.requirements.get(needed.reason),
                self._worlds.of(needed.alternatives),
            )
            if place and reach:
                ruled_out = [
                    _name(fan)
                    for fan in inherited
                    if (may := self._reach[fan].may & self._inherited) and not may & reach.may
                ]
                if ruled_out:
                    yield _RULED_OUT.at(place, names=joined(ruled_out))

    def _of_a_new_fan(self, fan: Fan, place: str) -> Iterator[InputError]:
        may = self._reach[fan].may & self._allowed
        if not may:
            if not self._is_won_without_tiles(fan.entry.alternatives):
                yield _NEVER.at(place, name=_name(fan))
            return
        if self._is_sure(fan) and not _is_any_win(fan):
            yield _ALWAYS.at(place, name=_name(fan))
        for hider in self._never_hidden:
            if fan.entry.id in hider.entry.hides and not may & ~self._reach[hider].must:
                yield _ALWAYS_HIDDEN.at(place, name=_name(fan), hider=_name(hider))
        if fan.role == "fallback":
            yield from self._beside_a_sure_fan(fan, place)
        if self._is_missed_by_losers(fan.entry):
            yield _WINNER_ONLY.at(place, name=_name(fan))
        if _is_a_pattern(fan) and not (fan.entry.alone or fan.entry.best_of):
            yield from self._beside_a_plain_win(fan, place)

    def _is_sure(self, fan: Fan) -> bool:
        """Every win that the table allows shows it."""
        return not self._allowed & ~self._reach[fan].must

    def _beside_a_sure_fan(self, fan: Fan, place: str) -> Iterator[InputError]:
        for plain in self._never_hidden:
            is_in_the_way = plain.entry.toward_minimum and plain.entry.tally == fan.entry.tally
            if is_in_the_way and self._is_sure(plain):
                yield _NEVER_ALONE.at(place, name=_name(fan), plain=_name(plain))

    def _is_missed_by_losers(self, entry: FanEntry) -> bool:
        is_read = any(entry.tally in reads.others for reads in self._rules.terms.reads.values())
        is_a_set = entry.alternatives[0].main.piece.id in _OF_ONE_SET
        return is_read and is_a_set and not entry.losers_were_named

    def _beside_a_plain_win(self, fan: Fan, place: str) -> Iterator[InputError]:
        others = [other for other in self._on if other is not fan and _is_a_pattern(other)]
        others = [o for o in others if o.entry.id not in self._places.fans] or others
        for plain in filter(_is_any_win, self._on):
            key = plain.entry.id
            hidden_by_all = len(others) > 1 and all(key in other.entry.hides for other in others)
            if (
                hidden_by_all
                and key not in fan.entry.hides
                and fan.entry.tally == plain.entry.tally
            ):
                yield _ADDS_TO_PLAIN.at(place, name=_name(fan), plain=_name(plain))

    def _erased_by(self, fan: Fan) -> Iterator[InputError]:
        entry = fan.entry
        is_at_the_cap = entry.tally == MAIN_TALLY and 0 < self._rules.max_fan <= fan.value
        if not entry.alone or is_at_the_cap or self._is_won_without_tiles(entry.alternatives):
            return
        may = self._reach[fan].may & self._allowed
        for higher in sorted(self._on, key=lambda other: -other.value):
            place = self._places.fans.get(entry.id) or self._places.fans.get(higher.entry.id)
            is_meant = entry.id in higher.entry.hides or higher.entry.id in entry.hides
            is_erased = fan.excludes(higher) and entry.tally == higher.entry.tally and not is_meant
            is_erased = is_erased and _may_share_a_reading(fan, higher)
            if place and is_erased and higher.value > fan.value and may & self._reach[higher].may:
                values = {"value": fan.value, "more": higher.value}
                yield _ERASES.at(place, name=_name(fan), higher=_name(higher), **values)
                return

    def _is_won_without_tiles(self, alternatives: Alternatives) -> bool:
        special = self._rules.region.specials.get(
            alternatives[0].main.parameters.get("special", "")
        )
        return special is not None and special.reading == "no_tiles"


def _name(fan: Fan) -> Text:
    """As the document writes it."""
    return Text(fan.entry.name.zh, fan.entry.name.zh)


def _may_share_a_reading(one: Fan, other: Fan) -> bool:
    needed = (one.test.needs | other.test.needs) & traits.FORMS
    return any(not needed & ~form for form in traits.BY_FORM.values())


def _is_any_win(fan: Fan) -> bool:
    return fan.entry.alternatives[0].main.piece.id in ("any_win", "no_other_fan")


def _is_a_pattern(fan: Fan) -> bool:
    return fan.entry.alternatives[0].main.piece in _OF_A_WHOLE_HAND


def _of_specials(rules: RuleSet, on: Sequence[Fan]) -> Iterator[InputError]:
    region = rules.region
    conditions = [key.subject for key in region.named if not isinstance(key, str)]
    rewarded = {
        part.parameters.get("special")
        for alternatives in (*(fan.entry.alternatives for fan in on), *conditions)
        if not isinstance(alternatives, str)
        for alt in alternatives
        for part in (alt.main, *alt.also)
    }
    for key, place in region.places.specials.items():
        yield from _of_a_special(rules, region.specials[key], place, key in rewarded)


def _of_a_special(
    rules: RuleSet, special: Special, place: str, is_rewarded: bool
) -> Iterator[InputError]:
    factors = rules.values.get("multipliers", {})
    factor = factors.get(special.id, 1)
    usual = max(factors.get(win_type, 1) for win_type in special.win_types)
    if factor < usual:
        yield _PAYS_LESS.at(place, name=special.name, factor=factor, usual=usual)
    elif factor == usual and not is_rewarded and special.reading != "three_wilds":
        yield _PAYS_NOTHING.at(place, name=special.name, id=special.id)

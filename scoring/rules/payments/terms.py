"""A table's money under its house rules: its payment rules for each moment, and what they read."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from ...schema.objects import Values
from .. import house_rules, variants
from ..counting import Walk
from ..fans import MAIN_TALLY, Fan, in_counting_order, test_of
from ..fields import READY
from ..pattern import Shown
from ..region import Region
from . import shorthands
from .reads import SOME_AND_MANY, Need, Part, Reads, need_of, sorted_by_seat, telling_values
from .steps import ALWAYS, Condition, Key, Moment, PaymentRule, Step, Steps, every_step, reads

_SERIALS = count()


class Terms:
    def __init__(self, region: Region, values: Values, fans: Sequence[Fan]) -> None:
        """`fans` are those that are on."""
        self.serial = next(_SERIALS)  # for memos, which must not keep a whole table alive
        self.rules = dict(numbers_in(values))
        self.max_fan = house_rules.MAX_FAN.of(values)
        self.tallies = region.tallies
        self._own_fans = [fan.entry for fan in fans if fan.entry.whose == "winner"]
        of_payers = [fan for fan in fans if fan.entry.whose != "winner"]
        self.payers_conditions = {
            f: Condition(f.entry.alternatives, f.entry.whose) for f in of_payers
        }
        self.payers_walks = {
            key: Walk(in_counting_order([fan for fan in of_payers if fan.entry.tally == key]))
            for key in {fan.entry.tally for fan in of_payers}
        }

        self.share = region.own_share or region.share.made(values)
        self.multipliers = (
            replace(region.multiplier, parameters={"names": region.multiplied_wins}).made(values)
            if region.multiplier
            else ()
        )
        self.win = shorthands.owed_for_a_win(values, bool(self.multipliers))
        self.birds = shorthands.BIRDS[house_rules.BIRD_EFFECT.of(values)]
        self.side_bets = shorthands.side_bets(values)
        self.pays_for_all = region.pays_for_all
        self.requirements = region.late_requirements
        self.gang = region.gang or (Step("start", "gang_money"),)
        self.draw = region.draw.made(values)
        self.at = self._by_moment(region, values)
        # A named curve ranks readings by their 番, even where `points` pays less for more.
        self.ranks_by_money = bool(region.own_share or self.at["win"] or self.pays_for_all)

        of_a_win = [(self.win, ALWAYS), (self.side_bets, ALWAYS)]
        of_a_win += _parts([*self.at["win"], *self.pays_for_all])
        of_a_win += [((), guard) for each in self.requirements for guard in each.guards]
        parts: dict[Moment, list[Part]] = {moment: _parts(at) for moment, at in self.at.items()}
        parts |= {"win": of_a_win, "gang": [(self.gang, ALWAYS)]}
        self.reads = {moment: self._reads(each, moment) for moment, each in parts.items()}
        self.multiplier_reads = self._reads([_naming("multiplier")], "gang").payee
        self.share_reads = self._reads([_naming("share"), _naming("multiplier")], "gang").payee
        self.pays_best_waits = "share" in self.reads["draw"].names
        self.tests = {
            key: test_of(key.subject, values)
            for each in self.reads.values()
            for key in each.names
            if isinstance(key, Condition) and isinstance(key.subject, tuple)
        }
        self._needs: dict[tuple[Key, bool], Need] = {}
        self.end_needs_losers = any(
            self.need(key, False).shown > Shown.SITUATION for key in self.reads["end"].others
        )
        self._telling = telling_values(self._expanded(of_a_win + parts["opening"]), self.rules)
        self.size = max(map(self._size, parts.values()))

    def _by_moment(self, region: Region, values: Values) -> dict[Moment, list[PaymentRule]]:
        rules = [*self.draw.rules, *region.payments]
        if variants.LOSERS_SETTLE in region.uses:
            rules.insert(0, shorthands.FAN_DIFFERENCE)
        if not any("opening" in rule.moments for rule in rules):
            rules.append(PaymentRule(("opening",), shorthands.owed_for_a_win(values, False)))
        moments: tuple[Moment, ...] = ("opening", "win", "end", "draw")
        return {moment: [rule for rule in rules if moment in rule.moments] for moment in moments}

    def _expanded(self, parts: Iterable[Part]) -> Iterator[Part]:
        """With the steps of the share and the multiplier, each time that they are named."""
        for part in parts:
            yield part
            for key, _ in reads(*part):
                if key == "share":
                    yield self.share, ALWAYS
                elif key == "multiplier":
                    yield from ((each.steps, each.guard) for each in self.multipliers)

    def _reads(self, parts: list[Part], moment: Moment) -> Reads:
        found = [
            (MAIN_TALLY if key == "total_fan" else key, whose)
            for part in self._expanded(parts)
            for key, whose in reads(*part)
        ]
        if moment in ("win", "opening"):
            found += [
                (condition, condition.whose)
                for fan, condition in self.payers_conditions.items()
                if (fan.entry.tally, "winner") in found
            ]
        return sorted_by_seat(found, self.tallies)

    def _size(self, parts: list[Part]) -> int:
        """About how many steps one payment takes at most."""
        size = 0
        for steps, guard in self._expanded(parts):
            named = [key for key, _ in reads(steps, guard)]
            size += len(named) + sum(1 for _ in every_step(steps))
            size += sum(key in self.tallies for key in named) * len(self.payers_conditions)
        return size

    def need(self, key: Key, wins: bool) -> Need:
        """How much must be sent of a winner, or of another seat, for this to be known of it."""
        if (key, wins) not in self._needs:
            self._needs[key, wins] = need_of(key, self._own_fans, self.tallies, wins)
        return self._needs[key, wins]

    def asks_who_is_ready(self, moment: Moment) -> bool:
        reads = self.reads[moment]
        return any(
            READY.id in self.need(key, False).stated_by for key in reads.payee + reads.others
        )

    def telling_values(self, key: Key) -> list[int]:
        """Values of one count of a seat, between which the money of a win could differ."""
        return sorted({0, *self._telling.get(key, SOME_AND_MANY)})


def _parts(rules: Iterable[PaymentRule]) -> list[Part]:
    return [(rule.steps, rule.guard) for rule in rules]


def _naming(count_name: str) -> Part:
    steps: Steps = (Step("start", count_name),)
    return steps, ALWAYS


def numbers_in(house_rules: Values) -> Iterator[tuple[str, Any]]:
    """The house rules that a step may name: numbers, lists of them, and each of a mapping's."""
    for key, value in house_rules.items():
        if isinstance(value, dict):
            if key != "fan_values":
                yield from ((f"{key}.{part}", amount) for part, amount in value.items())
        elif type(value) is int or (type(value) is tuple and value and type(value[0]) is int):
            yield key, value

"""What money reads off one seat: its tallies, its counts and the patterns that it shows."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..hand.groups import Group, Reading
from ..hand.melds import meld_group
from ..hand.tiles import number_of
from ..rules import fields
from ..rules.counting import count_once, lines_of
from ..rules.deal import NO_TILE, Hand, Meld, Table, Win, claim_of
from ..rules.facts import Facts
from ..rules.fans import MAIN_TALLY, Counted, Fan, FanEntry
from ..rules.pattern import Shown
from ..rules.payments.counts import FAN_PREFIX, LINES_PREFIX
from ..rules.payments.steps import Condition, Key
from ..rules.ruleset import RuleSet
from ..text import Text
from .readings import loose_reading

_STATED = Fan(
    FanEntry("bao_fan", Text("Counted by the table", "报番"), fields.FAN.description, (), 0), 0
)


def stated_fan(total: int, fan: Fan = _STATED) -> Counted:
    return Counted([(fan, total, ())], [], total)


class Standing(dict[Key, Any]):
    """Each is worked out when it is first asked for. It is None if the request does not show it."""

    __slots__ = ("_counted", "facts", "rules", "wins")

    def __init__(self, rules: RuleSet, facts: Facts, fans: Counted | None = None) -> None:
        """`fans` are the 番 of a hand that wins."""
        self.rules, self.facts, self.wins = rules, facts, fans is not None
        self._counted: dict[str, Counted] = {}
        if fans:
            self._counted[MAIN_TALLY] = fans
            self[MAIN_TALLY] = rules.region.tallies[MAIN_TALLY].total(fans)

    def __missing__(self, key: Key) -> Any:
        value = self[key] = self.as_it_lies(key) if self.is_known(key) else None
        return value

    def as_it_lies(self, key: Key) -> Any:
        """Taking what was sent of the seat as all that there is."""
        if isinstance(key, Condition):
            found = self.rules.terms.tests[key].matches(self.facts)
            return int(found) if isinstance(found, int) else len(found)
        claim, tallies = self.facts.claim, self.rules.region.tallies
        if key in tallies:
            return tallies[key].total(self.counted(key))
        if key == "winning_number":
            tile = self.facts.winning_face if claim.tiles else None
            return number_of(claim.win.tile if tile is None else tile) if self.wins else 0
        if key.startswith(LINES_PREFIX):
            tally = key.removeprefix(LINES_PREFIX)
            return () if self._stated(tally) is not None else lines_of(self.counted(tally))
        if key.startswith(FAN_PREFIX):
            entry = self.rules.fan_entries[key.removeprefix(FAN_PREFIX)]
            return sum(fan.entry is entry for fan, _, _ in self.counted(entry.tally).kept)
        return claim.hand.details.get(key, 0)

    def is_known(self, key: Key) -> bool:
        claim = self.facts.claim
        hand = claim.hand
        if hand.concealed is not None or (isinstance(key, str) and key.startswith(LINES_PREFIX)):
            return True
        if self.wins and fields.FAN.id not in hand.details:  # a special win that needs no tiles
            return key != "winning_number" or claim.win.tile != NO_TILE
        if key == "winning_number":
            return not self.wins or claim.win.tile != NO_TILE
        if isinstance(key, str) and self._stated(key) is not None:
            return True
        need = self.rules.terms.need(key, self.wins)
        if not hand.was_sent:
            return need.shown == Shown.SITUATION
        if any(field not in hand.details for field in need.stated_by):
            return False
        if need.names_tiles and not all(meld.group.tiles for meld in hand.melds):
            return False
        only_opened = hand.details.get(fields.OPENED.id) and not hand.melds
        return need.shown <= (Shown.STANCE if only_opened else Shown.MELDS)

    def counted(self, tally: str) -> Counted:
        if tally not in self._counted:
            self._counted[tally] = self._count(tally)
        return self._counted[tally]

    def _count(self, tally: str) -> Counted:
        walk = (self.rules.walks if self.wins else self.rules.losers_walks)[tally]
        if (stated := self._stated(tally)) is None:
            return count_once(walk, self.facts)
        if tally == MAIN_TALLY:
            return stated_fan(stated)
        for fan in walk.by_bit.values():
            if fan.role == "fallback" and not stated:  # as 无花 is, for a hand with no 花
                return stated_fan(fan.value, fan)
        own = self.rules.region.tallies[tally]
        return stated_fan(stated, Fan(FanEntry(own.id, own.name, own.about, (), 0), stated))

    def _stated(self, tally: str) -> int | None:
        details = self.facts.claim.hand.details
        said: Mapping[str, int] = details if tally == MAIN_TALLY else details.get("counts", {})
        return said.get(tally)


def of_a_winner(rules: RuleSet, facts: Facts, fans: Counted) -> Standing:
    """One that is taken on trust has no reading, and is seen by its melds."""
    claim = facts.claim
    if claim.hand.melds and not facts.groups:
        facts = Facts(claim, loose_reading(claim))
    return Standing(rules, facts, fans)


def with_its_robbed_peng(hand: Hand, win: Win) -> Hand:
    """A request may leave out the peng that was robbed, and it still counts as a meld."""
    if win.type != "rob_gang" or hand.seat != win.discarder or hand.concealed is not None:
        return hand
    robbed = (
        meld_group("peng", (win.tile,), "") if win.tile != NO_TILE else Group((), "triplet", False)
    )
    pengs = [meld.group.tiles for meld in hand.melds if meld.type == "peng"]
    if any(not tiles or not robbed.tiles or tiles == robbed.tiles for tiles in pengs):
        return hand
    return replace(hand, melds=(*hand.melds, Meld(robbed, "peng", hand.pointer)))


def of_a_loser(rules: RuleSet, table: Table, hand: Hand, win: Win) -> Standing:
    """`win` has no tile: it only tells how the deal went."""
    claim = claim_of(table, hand, win)
    has_tiles = hand.concealed or hand.melds
    return Standing(rules, Facts(claim, loose_reading(claim) if has_tiles else Reading("any", ())))

"""How far a hand is from one that the table lets win, and which tiles bring it nearer.

The shapes alone are not enough where the pair must be of `pair_ranks`, or a win needs no shape.
A fan that only limits the tiles, bars sequences or asks for melds becomes an aim of the search. Any
other counts once the hand is ready for it, which the judge can tell. So does a win by four wild
tiles: as an aim it would put every hand within three of ready, and make every discard look alike.
"""

from collections.abc import Iterator
from itertools import combinations

from ..effort import spend
from ..hand import shanten
from ..hand.shanten import Aim, Goal
from ..hand.tiles import HONORS, PLAYING_TILES, SUITS, Tile, Tiles, ranked
from ..hand.traits import GROUP_TRAITS, HONOR, SEQUENCE, SET_TRAITS, of_tiles
from ..records import record
from ..results import Reason
from ..rules import traits
from ..rules.deal import NO_TILE, Hand, Table, Win, claim_of
from ..rules.fans import Fan
from ..rules.house_rules import PAIR_RANKS
from ..rules.matching import Test
from ..rules.requirements import REASON_CODES
from ..rules.ruleset import RuleSet
from . import waiting

# What a test may bar and still be an aim, and what any hand of its tiles is taken to have.
_CAN_BE_AVOIDED = GROUP_TRAITS & ~SET_TRAITS | SEQUENCE | traits.TWO_SUITS | traits.THREE_SUITS
_TAKEN_FOR_GRANTED = traits.SOME_SUIT | HONOR | traits.DECLARED_READY
_ABOUT_WILDS = traits.BY_WILDS[-1] | traits.WILD_CAME_LAST


@record
class Distance:
    shanten: int | None
    useful: Tiles


@record
class Hint:
    """For a hand one tile short."""

    at: waiting.Position
    distance: Distance
    searched: Distance  # the same, unless the hand is ready for a win that no search aims at
    can_win: bool | None  # None unless it is ready
    reason: Reason | None  # why it cannot


def aimed_goal(rules: RuleSet, table: Table, hand: Hand) -> Goal:
    """The table's shapes, less those with a wrong pair, and with the wins that need none."""
    goal = waiting.goal_of(rules, table, hand)
    if aside := table.set_aside - goal.wild:  # no hand is built of tiles that are laid out
        supply = [0 if tile in aside else copies for tile, copies in enumerate(goal.supply)]
        goal = goal._replace(supply=tuple(supply))
    on = [fan for fan in rules.fans if fan.value and fan.entry.whose == "winner"]
    if ranks := PAIR_RANKS.of(rules.values):
        aims = [Aim(pair=ranked(*ranks))]
        for fan in on:
            if fan.entry.any_pair:
                aims += _aims(rules, table, hand, fan, traits.BY_FORM["standard"])
        goal = goal._replace(aims=tuple(dict.fromkeys(aims)))
    shapeless = [
        aim.among
        for fan in on
        if fan.entry.any_shape
        for aim in _aims(rules, table, hand, fan, traits.BY_FORM["any"])
    ]
    return goal._replace(shapeless=tuple(dict.fromkeys(shapeless)))


def _aims(rules: RuleSet, table: Table, hand: Hand, fan: Fan, form: int) -> Iterator[Aim]:
    """The hands of this form that earn a fan, as far as a search can describe them."""
    known = form
    for meld in hand.melds:
        known |= meld.group.traits
    wins = [Win((hand.seat,), NO_TILE, win_type) for win_type in ("self_draw", "discard")]
    claims = [known | claim_of(table, hand, win).traits for win in wins]
    for test in fan.tests:
        if any(_can_be_aimed_at(test, claim) for claim in claims):
            for among in _palettes(test.bars):
                if among.issuperset(hand.melded):
                    yield Aim(among, sequences=not test.bars & SEQUENCE)


def _can_be_aimed_at(test: Test, known: int) -> bool:
    if test.find or (test.needs | test.bars) & _ABOUT_WILDS:
        return False
    lacking = test.needs & ~(known | _TAKEN_FOR_GRANTED)
    return not (lacking or test.bars & (known | ~(traits.SETTLED | _CAN_BE_AVOIDED)))


def _palettes(bars: int) -> Iterator[frozenset[Tile]]:
    """The largest sets of tiles in which no hand has a barred tile, or too many suits."""
    allowed = frozenset(tile for tile in PLAYING_TILES if not of_tiles([tile]) & bars)
    most = 1 if bars & traits.TWO_SUITS else 2 if bars & traits.THREE_SUITS else len(SUITS)
    for suits in combinations(SUITS.values(), most):
        yield allowed & HONORS.union(*suits)


def hint(rules: RuleSet, table: Table, goal: Goal, at: waiting.Position) -> Hint:
    """`goal` is the hand's `aimed_goal`."""
    searched = _searched(table, goal, at)
    if at.shanten != 0 and not waiting.may_wait_without_shape(rules, table, at.hand):
        return Hint(at, searched, searched, None, None)
    is_plain = not (rules.shapeless or table.set_aside or PAIR_RANKS.of(rules.values))
    waits = []
    for wait in waiting.completions(rules, table, at):
        if is_plain and wait.can_win:  # judging the other waits would change nothing
            return Hint(at, searched, searched, True, None)
        waits.append(wait)
    if winning := [wait for wait in waits if wait.can_win]:
        tiles = {wait.tile for wait in winning if not _stands_in(wait)}
        tiles.update(searched.useful if searched.shanten == 0 else ())
        return Hint(at, Distance(0, tuple(sorted(tiles))), searched, True, None)
    if searched.shanten != 0:
        return Hint(at, searched, searched, None, None)
    reasons = [won.reason for wait in waits for won in (wait.drawn, wait.discarded) if won.reason]
    furthest = max(reasons, key=lambda reason: REASON_CODES.index(reason.code), default=None)
    return Hint(at, searched, searched, False, furthest)


def _searched(table: Table, goal: Goal, at: waiting.Position) -> Distance:
    if (goal.aims, goal.supply) == (table.goal.aims, table.goal.supply) and not goal.shapeless:
        return Distance(at.shanten, at.useful)
    tiles = at.hand.concealed or ()
    wilds = sum(tile in goal.wild for tile in tiles)
    spend(150 * (1 + wilds) * len(goal.aims) + 10 * len(goal.shapeless))
    return Distance(*shanten.useful(goal, tiles, at.hand.melded))


def _stands_in(wait: waiting.Completion) -> bool:
    """Such a tile wins in place of a wait, and is none itself."""
    return bool(wait.drawn.facts and wait.drawn.facts.reading.stands_in)

"""How far a hand is from ready, and what it waits on. Each wait goes to the one judge."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import field, replace

from ..effort import spend
from ..hand import shanten
from ..hand.seats import seat_before
from ..hand.tiles import COPIES, FLOWERS, SUITS, Tile, Tiles, each_taken_out
from ..records import record
from ..results import Reason
from ..rules import house_rules, requirements
from ..rules.deal import Deal, Hand, Table, Win, claim_of
from ..rules.fields import BOUND_TO, DECLARED_READY, SPECIAL, VOID_SUIT
from ..rules.payments.steps import Number
from ..rules.requirements import Requirement
from ..rules.ruleset import RuleSet
from .judge import judge_drawn_and_discarded
from .ranking import Judgement, may_win_shapeless
from .specials import claimable
from .worth import plain_share


@record
class Completion:
    tile: Tile
    remaining: int
    drawn: Judgement
    discarded: Judgement

    @property
    def can_win(self) -> bool:
        return not (self.drawn.reason and self.discarded.reason)


@record
class Position:
    """A hand one tile short, and the tiles that would bring it nearer."""

    hand: Hand
    seen: Tiles
    shanten: int | None
    useful: Tiles
    judged: dict[Tile, tuple[Judgement, Judgement]] = field(default_factory=dict)  # so far


def in_view(rules: RuleSet, deal: Deal, hand: Hand) -> Tiles:
    """The tiles that one seat can see, beside those that it holds."""
    seen = deal.seen
    for other in deal.hands.values():
        seen += other.flowers + other.details.get("discards", ())
        if other is not hand:
            seen += other.melded
    for mechanism in rules.mechanisms:
        known = replace(deal, table=mechanism.as_known_to(hand, deal.table))
        seen += tuple(tile for tile, _ in mechanism.tiles_in_view(known))
    return seen


def goal_of(rules: RuleSet, table: Table, hand: Hand) -> shanten.Goal:
    goal = table.goal
    if VOID_SUIT.id not in rules.region.fields:
        return goal
    void = VOID_SUIT.of(hand.details)
    return goal._replace(palettes=tuple(goal.faces - SUITS[s] for s in SUITS if void in (s, None)))


def position(rules: RuleSet, table: Table, hand: Hand, seen: Tiles = ()) -> Position:
    goal, tiles = goal_of(rules, table, hand), hand.concealed or ()
    spend(300 * (1 + sum(tile in goal.wild for tile in tiles)))
    return Position(hand, seen, *shanten.useful(goal, tiles, hand.melded))


def shanten_of(rules: RuleSet, table: Table, hand: Hand) -> int | None:
    return shanten.shanten(goal_of(rules, table, hand), hand.concealed or (), hand.melded)


def after_each_discard(
    rules: RuleSet, table: Table, hand: Hand, seen: Tiles
) -> dict[Tile, Position]:
    tiles = hand.concealed or ()
    nearer = shanten.after_each_discard(goal_of(rules, table, hand), tiles, hand.melded)
    shared: dict[Tile, tuple[Judgement, Judgement]] = {}  # one wild flower is as good as another
    return {
        tile: Position(
            replace(hand, concealed=rest),
            (*seen, tile),
            *nearer[tile],
            shared if tile in FLOWERS else {},
        )
        for tile, rest in each_taken_out(tiles)
    }


def barred(rules: RuleSet, table: Table, hand: Hand, may_discard: int) -> Reason | None:
    """Where its suits keep a hand from being ready, whatever its shape."""
    goal = goal_of(rules, table, hand)
    if VOID_SUIT.id not in rules.region.fields:
        return None
    for palette in goal.palettes:
        wrong = [tile for tile in hand.held if tile not in palette and tile not in goal.wild]
        if len(wrong) <= may_discard and palette.issuperset(set(hand.melded) - goal.wild):
            return None
    return requirements.VOID_SUIT.reason


def may_wait_without_shape(rules: RuleSet, table: Table, hand: Hand, may_discard: int = 0) -> bool:
    """For a win that needs no shape. A quick look, which rules out nearly every hand."""
    tiles, wild = hand.concealed or (), table.goal.wild
    wilds = sum([tile in wild for tile in tiles])
    rests = (
        [rest for _, rest in each_taken_out(tiles)] if may_discard and rules.shapeless else [tiles]
    )
    return any(
        may_win_shapeless(wins, tuple(t for t in rest + hand.melded if t not in wild), wilds + 1)
        for wins, _ in rules.shapeless
        for rest in rests
    )


def completions(
    rules: RuleSet, table: Table, at: Position, needed: Sequence[Requirement] | None = None
) -> Iterator[Completion]:
    """Each tile that completes the shape, or wins without one, and that could still come."""
    tiles = set(at.useful if at.shanten == 0 else ())
    for mechanism in rules.mechanisms:
        table = mechanism.as_known_to(at.hand, table)
        if tiles:
            tiles.update(mechanism.more_waits(table))
    if rules.shapeless and may_wait_without_shape(rules, table, at.hand):
        tiles |= table.goal.wild | table.goal.faces
    return (wait for wait in _judged(rules, table, at, tiles, needed) if wait.drawn.facts)


def special_completions(rules: RuleSet, table: Table, at: Position) -> Iterator[Completion]:
    """A wild tile that completes no shape, and yet makes a special win."""
    for wait in _judged(
        rules, table, at, table.goal.wild if rules.suggested_specials else (), None
    ):
        if not wait.drawn.facts and claimable(rules, wait.drawn):
            yield wait


def _judged(
    rules: RuleSet,
    table: Table,
    at: Position,
    tiles: Iterable[Tile],
    needed: Sequence[Requirement] | None,
) -> Iterator[Completion]:
    hand = replace(at.hand, details={DECLARED_READY.id: True, **at.hand.details})
    winners, before = (hand.seat,), seat_before(hand.seat, rules.seats)
    claimed = {key: hand.details[key] for key in (SPECIAL.id, BOUND_TO.id) if key in hand.details}
    held, shown = hand.held, hand.melded + at.seen
    for tile in sorted(tiles):
        if (elsewhere := table.goal.supply[tile] - held.count(tile)) > 0:
            if tile not in at.judged:
                how = {"last_copy": shown.count(tile) >= COPIES - 1, **claimed}
                drawn = claim_of(table, hand, Win(winners, tile, "self_draw", None, (), how))
                discarded = claim_of(table, hand, Win(winners, tile, "discard", before, (), how))
                at.judged[tile] = judge_drawn_and_discarded(rules, drawn, discarded, needed)
            yield Completion(tile, elsewhere - at.seen.count(tile), *at.judged[tile])


def _as_a_draw_sees_it(rules: RuleSet, table: Table, hand: Hand) -> Table:
    """Unless melds spoil a wait, a tile is one so long as the concealed hand lacks a copy of it."""
    if rules[house_rules.MELDS_SPOIL_WAITS] is not False:
        return table
    goal = table.goal
    supply = [
        COPIES + hand.melded.count(tile) if copies and tile not in goal.wild | FLOWERS else copies
        for tile, copies in enumerate(goal.supply)
    ]
    return replace(table, goal=goal._replace(supply=tuple(supply)))


def is_ready(rules: RuleSet, table: Table, hand: Hand) -> bool:
    table = _as_a_draw_sees_it(rules, table, hand)
    return any(completions(rules, table, position(rules, table, hand)))


def best_wait(rules: RuleSet, table: Table, hand: Hand) -> Judgement | None:
    """The wait that is worth most on a plain discard. A hand is ready by its shape alone."""

    def worth(wait: Judgement) -> Number:
        if wait.counted is None or wait.standing is None:
            return -1
        return plain_share(rules, wait.standing) if rules.region.own_share else wait.counted.total

    table = _as_a_draw_sees_it(rules, table, hand)
    suits = [needed for needed in rules.requirements if needed is requirements.VOID_SUIT]
    as_said = replace(hand, details={DECLARED_READY.id: False, **hand.details})
    waits = completions(rules, table, position(rules, table, as_said), suits)
    return max((wait.discarded for wait in waits), key=worth, default=None)

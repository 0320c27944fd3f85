"""Of a claim's readings, the one that meets the most requirements, then pays most.

docs/wild-search.md says which readings of a wild hand get this far.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from operator import and_
from typing import TypeAlias

from ..hand.groups import Form, Reading
from ..hand.shapes import SHAPE_NAMES
from ..hand.tiles import Tiles, each_taken_out
from ..hand.traits import of_tiles
from ..records import record
from ..results import Reason
from ..rules import traits
from ..rules.counting import Walk, count_once
from ..rules.deal import LOSERS, NO_TILE, Claim, claim_of
from ..rules.facts import Facts
from ..rules.fans import MAIN_TALLY, Counted
from ..rules.matching import Test
from ..rules.payments.interpreter import NotSentError, written
from ..rules.payments.steps import Number
from ..rules.requirements import Requirement
from ..rules.ruleset import RuleSet
from ..text import Text, joined
from .assumptions import bill
from .birds import birds_of
from .readings import each_play_of_wilds, faces_without_a_shape, shaped_readings, shapeless_reading
from .scene import Scene, scene_of
from .standing import Standing, of_a_winner
from .worth import not_shown, plain_share

_INCOMPLETE = Text(
    "The tiles do not make a complete hand. This table plays: {shapes}.",
    "这手牌没有成胡。本桌可胡的牌型：{shapes}。",
)
_BELOW_MINIMUM = Text(
    "The hand has {counted} {unit} towards the minimum, and this table asks for {minimum}.",
    "这手牌计入起胡的只有 {counted} {unit}，本桌 {minimum} {unit}起胡。",
)
_BELOW_SHARE = Text(
    "The hand's share is {share}, and this table asks for {minimum}.",
    "这手牌一份只有 {share} 分，本桌 {minimum} 分起胡。",
)
# How far a hand gets once its fans are counted.
_DENIED, _BELOW_MIN_FAN, _BELOW_MIN_SHARE, _WINS = range(4)

Reader: TypeAlias = Callable[[RuleSet, Claim], list[Reading]]


@record
class Judgement:
    claim: Claim
    reason: Reason | None  # why it is no win
    facts: Facts | None = None  # of the best reading, if there is one
    counted: Counted | None = None  # its 番, if the hand got as far as being counted
    standing: Standing | None = None  # and then what money reads of it
    stage: int = -1
    worth: Number = 0  # what the losers would pay, where that ranks its readings

    @property
    def is_denied(self) -> bool:
        """By a requirement that reads a count or a payer."""
        return self.stage == _DENIED


def best_reading(
    rules: RuleSet,
    claim: Claim,
    needed: Sequence[Requirement],
    read: Reader = shaped_readings,
    walk: Walk | None = None,
) -> Judgement | None:
    """Ties go to the first. `walk` takes the place of the table's 番."""
    best: Judgement | None = None
    best_rank: tuple[Number, ...] = (-1,)
    hands = list(_each_reading(rules, claim, read, always_each_last=bool(walk)))
    by_money = rules.terms.ranks_by_money and len(hands) > 1
    scene = _scene(rules, claim) if hands and (by_money or rules.terms.requirements) else None
    for facts in hands:
        for met, requirement in enumerate(needed):
            if not requirement.test.matches(facts):
                if met > best_rank[0]:
                    best_rank, best = (met,), Judgement(facts.claim, requirement.reason, facts)
                break
        else:
            counted = _count(rules, walk, facts)
            at_best = len(needed) + _WINS, 0, counted.total, counted.preference
            if by_money or at_best > best_rank:
                judgement = _judged(rules, facts, counted, scene)
                worth = judgement.worth if by_money else 0
                rank = len(needed) + judgement.stage, worth, counted.total, counted.preference
                if rank > best_rank:
                    best_rank, best = rank, judgement
    return best


def _each_reading(
    rules: RuleSet, claim: Claim, read: Reader, always_each_last: bool
) -> Iterator[Facts]:
    """A special win that reads the hand its own way has no shapeless readings beside that."""
    variants = _with_each_tile_last(rules, claim, always_each_last) if claim.dealt else (claim,)
    for variant in variants:
        for reading in read(rules, variant):
            facts = Facts(variant, reading)
            if (only := rules.shapes_on_condition.get(reading.form)) is None or only.matches(facts):
                yield facts
        if rules.shapeless and not always_each_last:
            yield from _shapeless_wins(rules, variant)


def _count(rules: RuleSet, walk: Walk | None, facts: Facts) -> Counted:
    if facts.reading.fanless:
        return count_once(rules.walk_of_any_win, facts)
    counted = count_once(walk or rules.walks[MAIN_TALLY], facts)
    for mechanism in rules.mechanisms:
        counted = mechanism.recounted(counted, facts)
    return counted


def _shapeless_wins(rules: RuleSet, claim: Claim) -> Iterator[Facts]:
    """The fans that win without a shape share their readings, and a win of no fan has its own."""
    possible = [
        (wins, fanless)
        for wins, fanless in rules.shapeless
        if may_win_shapeless(wins, claim.naturals, len(claim.wilds))
    ]
    if not possible:
        return
    for played in each_play_of_wilds(rules, claim):
        for fanless in dict.fromkeys(fanless for _, fanless in possible):
            tests = [wins for wins, kind in possible if kind == fanless]
            choices: Iterable[Tiles] = [()]
            if played.wilds and not fanless:
                choices = faces_without_a_shape(
                    rules, played, reduce(and_, [t.bars for t in tests])
                )
            for faces in choices:
                facts = Facts(claim, shapeless_reading(played, faces, fanless))
                if any(wins.matches(facts) for wins in tests):
                    yield facts


def may_win_shapeless(wins: Test, naturals: Tiles, wilds: int) -> bool:
    """A quick look, which rules out nearly every hand."""
    too_few = wins.needs & traits.BY_WILDS[-1] & ~traits.BY_WILDS[min(wilds, 4)]
    return not (too_few or wins.bars & of_tiles(naturals))


def _with_each_tile_last(rules: RuleSet, claim: Claim, always: bool) -> Iterable[Claim]:
    """No tile came last in the dealer's first hand. Where no test can tell, the first will do."""
    if claim.win.tile == NO_TILE or not claim.tiles:
        yield claim
        return
    for tile, rest in each_taken_out(claim.tiles):
        if tile in claim.wilds and tile != claim.wilds[0] and not rules.planner.own_faces_matter:
            continue  # one wild tile is as good as another
        yield claim_of(
            claim.table, replace(claim.hand, concealed=rest), replace(claim.win, tile=tile)
        )
        if not (always or rules.planner.last_tile_matters):
            return


def judged_as_counted(rules: RuleSet, facts: Facts, counted: Counted) -> Judgement:
    scene = _scene(rules, facts.claim) if rules.terms.requirements else None
    return _judged(rules, facts, counted, scene)


def _scene(rules: RuleSet, claim: Claim) -> Scene:
    """Until the claims are judged, every seat that makes none is taken to lose."""
    win = claim.win
    losers = win.details.get(LOSERS) or tuple([s for s in rules.seats if s not in win.winners])
    turned = birds_of(rules, win)
    return scene_of(rules, claim.table, win, claim.hand.seat, losers, len(rules.seats), turned)


def _judged(rules: RuleSet, facts: Facts, counted: Counted, scene: Scene | None) -> Judgement:
    claim, standing = facts.claim, of_a_winner(rules, facts, counted)
    reason, stage = None, _WINS
    worth: Number = 0
    if scene:
        try:
            paid = bill(rules, scene, standing, judging=True, asking=False).paid
        except NotSentError as error:
            raise not_shown(rules, standing, error.key) from None
        worth = sum([transfer.bases for transfer in paid.transfers])
        if paid.denied:
            reason, stage = paid.denied, _DENIED
    if not reason and (towards := counted.total - counted.bonus) < rules.min_fan:
        reason, stage = (
            _below_minimum(towards, rules.min_fan, rules.region.tallies[MAIN_TALLY].name),
            _BELOW_MIN_FAN,
        )
    if not reason and rules.min_share and (share := plain_share(rules, standing)) < rules.min_share:
        reason, stage = _below_share(written(share), rules.min_share), _BELOW_MIN_SHARE
    return Judgement(claim, reason, facts, counted, standing, stage, worth)


@lru_cache(64)
def incomplete(*forms: Form) -> Reason:
    shapes = joined(SHAPE_NAMES[form] for form in forms)
    return Reason("incomplete_hand", _INCOMPLETE.format(shapes=shapes))


@lru_cache(256)
def _below_minimum(counted: int, minimum: int, unit: Text) -> Reason:
    return Reason(
        "below_min_fan", _BELOW_MINIMUM.format(counted=counted, minimum=minimum, unit=unit)
    )


@lru_cache(256)
def _below_share(share: str, minimum: int) -> Reason:
    return Reason("below_min_share", _BELOW_SHARE.format(share=share, minimum=minimum))

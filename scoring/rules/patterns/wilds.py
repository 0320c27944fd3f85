"""Patterns of where wild tiles lie in a reading."""

from ...effort import request_memo
from ...hand.shanten import Goal
from ...hand.spare_copies import UNLIMITED
from ...hand.split_keys import naturals_of, split_keys
from ...hand.tiles import COPIES, Tiles
from ...hand.wild import WildHand
from .. import traits
from ..facts import Facts
from ..matching import Dependency, Matches, where
from ..pattern import pattern

_OWN_FACES = Dependency(own_faces=True)


def _standing_in(hand: Facts) -> int:
    """A reading without a shape leaves such tiles out, and any other marks their places."""
    claim = hand.claim
    natural = sum([len(naturals_of(group)) for group in hand.groups])
    return len(claim.tiles) + len(claim.hand.melded) - natural if hand.groups else 0


def _real_fours(hand: Facts) -> int:
    real = [tile for group in hand.groups for tile in naturals_of(group)]
    return sum(real.count(tile) == COPIES for tile in set(real))


def _waits_on_anything(hand: Facts) -> bool:
    """It is the same for every reading and every winning tile."""
    goal, before = hand.claim.table.goal, hand.claim.hand.concealed or ()
    key = _is_whole_but_for_a_wild, before, goal.wild, goal.forms
    memo: dict[object, bool] = request_memo()
    if key not in memo:
        memo[key] = _is_whole_but_for_a_wild(goal, before, bool(hand.claim.hand.melds))
    return memo[key]


def _is_whole_but_for_a_wild(goal: Goal, before: Tiles, has_melds: bool) -> bool:
    naturals = tuple(tile for tile in before if tile not in goal.wild)
    wilds = tuple(tile for tile in before if tile in goal.wild)
    if not wilds:
        return False
    odd = sum(naturals.count(tile) % 2 for tile in set(naturals))
    if "seven_pairs" in goal.forms and not has_melds and odd < len(wilds):
        return True
    any_split = split_keys(goal.faces, frozenset(), frozenset(), frozenset(), False, False, False)
    return any(True for _ in WildHand(naturals, wilds[1:], any_split, UNLIMITED).splits("standard"))


def _wilds_that_waited(hand: Facts) -> Matches:
    reading = hand.reading
    if reading.winning is None:
        return False
    return len(set(hand.groups[reading.winning].wild_at) - {reading.place})


PATTERNS = (
    pattern(
        "each_wild_standing_in ruan_hu 软胡 代牌: Wild tile standing in",
        "Each wild tile that stands for another tile. A reading may play any as itself instead.",
        "每张代替别的牌的百搭。百搭也可以当本牌用，那样就不算。",
        "12m456p234789s57z +5z; self_draw jin=7z",
        where(traits.WILD_HELD, find=_standing_in, depends_on=_OWN_FACES),
    ),
    pattern(
        "no_wild_standing_in ying_hu 硬胡 素胡: Hard win",
        "No wild tile stands for another tile: any that are held read as themselves.",
        "没有百搭代替别的牌；手里的百搭都当本牌用。",
        "123m456p234789s5z +5z; self_draw jin=2m",
        where(
            find=lambda hand: not (hand.claim.wilds and _standing_in(hand)), depends_on=_OWN_FACES
        ),
    ),
    pattern(
        "each_real_four_in_seven_pairs ying_hao_hua 硬豪华: Four real tiles in seven pairs",
        "Seven pairs with four real tiles alike, once for each such four. Wild tiles are one only "
        "where all four read as themselves.",
        "七对中有四张真正相同的牌，每有一组计一次。百搭只有四张都当本牌用才算。",
        "111122m3344p556s +6s",
        where(traits.SEVEN_PAIRS, find=_real_fours, depends_on=_OWN_FACES),
    ),
    pattern(
        "waits_on_anything bao_tou 爆头 飘混: Wait on any tile",
        "Before the last tile, the hand less one wild tile was already all sets, or six pairs. It "
        "counts beside any reading.",
        "胡牌前的手牌去掉一张百搭，已经全是面子或六个对子。无论怎样拆牌都计。",
        "123m456p234789s7z +5z; self_draw jin=7z",
        where(traits.WILD_HELD, find=_waits_on_anything, depends_on=Dependency(last_tile=True)),
    ),
    pattern(
        "each_wild_in_the_pair hun_zuo_jiang 百搭作将: Wild tile in the pair",
        "Each wild tile in the pair beside the sets.",
        "将牌中的每张百搭。",
        "123m456p23789s57z +4s; self_draw jin=7z",
        where(
            traits.WILD_HELD | traits.STANDARD,
            find=lambda hand: len(hand.groups[-1].wild_at),
            depends_on=Dependency(wild_places=True),
        ),
    ),
    pattern(
        "each_wild_that_waited hun_diao 混吊: Wild tile beside the winning tile",
        "Each wild tile in the set or pair that took the winning tile, apart from that tile.",
        "胡的那张所在的面子或将中，除它以外的每张百搭。",
        "123m456p234s5577z +9s; self_draw jin=7z",
        where(
            traits.WILD_HELD,
            find=_wilds_that_waited,
            depends_on=Dependency(wait=True, wild_places=True),
        ),
    ),
)

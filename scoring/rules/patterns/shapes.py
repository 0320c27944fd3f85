"""Patterns of a hand's whole shape."""

from collections.abc import Iterator
from functools import partial
from itertools import compress
from operator import eq

from ...hand.tiles import COPIES, HONORS, TERMINALS, Tile, Tiles, without
from ...hand.traits import HONOR, MIXED_GANG, SEQUENCE, TRIPLET, kinds
from .. import traits
from ..deal import Claim
from ..facts import Facts
from ..matching import ALWAYS, NOTHING, Dependency, Matches, Test, each, where
from ..pattern import Shown, pattern

_GATES = [tuple(one + n for n in (0, 0, *range(9), 8, 8)) for one in (0, 9, 18)]
_FOURS = Dependency(fours=True)


def _nine_gates(nine_sided: bool) -> Test:
    def find(hand: Facts) -> Matches:
        tiles = tuple(hand.tiles)
        over = without(tiles, _GATES[tiles[0] // 9])
        if over is None or len(over) != 1 or (nine_sided and over != (hand.winning_face,)):
            return False
        return each([i for i in hand.having(TRIPLET) if hand.groups[i].tiles[0] in TERMINALS][:1])

    depends_on = Dependency(exactly=partial(_gaps_in_the_gates, nine_sided), last_tile=nine_sided)
    return where(
        traits.STANDARD, traits.TWO_SUITS | HONOR | traits.MELDED, find, depends_on, "reaches"
    )


def _gaps_in_the_gates(nine_sided: bool, claim: Claim) -> Iterator[Tiles]:
    naturals, last = claim.naturals, claim.win.tile
    if len(claim.tiles) == len(_GATES[0]) + 1:
        for gates in [_GATES[naturals[0] // 9]] if naturals else _GATES:
            extras = set(gates) & {last} if nine_sided and last in naturals else set(gates)
            for extra in sorted(extras):
                if (gaps := without(tuple(sorted((*gates, extra))), naturals)) is not None:
                    yield gaps


def _shifted_pairs(hand: Facts) -> bool:
    pairs = [group.tiles[0] for group in hand.groups]
    return pairs == list(range(pairs[0], pairs[0] + 7))


def _fours_alike(hand: Facts) -> Matches:
    """For each tile of which four lie outside gangs, the groups that they are in."""
    tiles: list[Tile] = []
    for group in hand.groups:
        if group.type != "gang":
            tiles += group.tiles
    tiles.sort()
    return [
        tuple([index for index, group in enumerate(hand.groups) if tile in group.tiles])
        for tile in dict.fromkeys(compress(tiles, map(eq, tiles, tiles[COPIES - 1 :])))
    ]


def _whole_knit(hand: Facts) -> Matches:
    knitted = {i: group for i, group in enumerate(hand.groups) if group.type == "knitted"}
    return all(len(group.tiles) == 3 for group in knitted.values()) and [tuple(knitted)]


PATTERNS = (
    pattern(
        "any_win ping_hu 平胡 底胡 屁胡 鸡胡 小胡: Basic win",
        "Any win.",
        "任何胡牌。",
        "123m456p234789s5z +5z",
        ALWAYS,
        shown=Shown.SITUATION,
    ),
    pattern(
        "no_other_fan wu_fan_hu 无番和 无番胡: Chicken hand",
        "No other fan counts, flowers aside.",
        "除花牌外数不出任何番。",
        "66677m789p77z [444s] +7m",
        where(role="fallback"),
        shown=Shown.SITUATION,
    ),
    pattern(
        "sets_and_a_pair ji_ben_hu_xing 基本胡型: Sets and a pair",
        "The standard shape: sets and a pair.",
        "基本牌型：面子加一对将。",
        "123m456p234789s5z +5z",
        where(traits.STANDARD),
    ),
    pattern(
        "all_triplets peng_peng_hu 碰碰胡 碰碰和 对对胡 对对和 对对糊 大对子: All triplets",
        "Every set is a triplet or a gang, mixed gangs too.",
        "每副面子都是刻子或杠，杂杠也算。",
        "8899m444s [666p] [777m] +8m",
        where(traits.STANDARD, SEQUENCE),
    ),
    pattern(
        "all_sequences ping_hu 平糊 平胡: All sequences",
        "Every set is a sequence, with any pair.",
        "每副面子都是顺子，任何牌都可作将。",
        "123m456p234789s5z +5z",
        where(traits.STANDARD, TRIPLET | MIXED_GANG),
    ),
    pattern(
        "all_sequences_without_honors ping_hu 平和: All sequences",
        "Sequences and a pair that is no honour. A knitted straight counts as three of them.",
        "全是顺子，序数牌作将；组合龙算三副顺子。",
        "1122334p567s [345m] +1p",
        where(traits.ONE_PAIR, TRIPLET | MIXED_GANG | HONOR),
    ),
    pattern(
        "seven_pairs qi_dui 七对 七对子 七小对 小七对: Seven pairs",
        "Seven pairs. Four alike are two pairs.",
        "七个对子，四张相同算两对。",
        "33m2p112233s5566z +2p",
        where(traits.SEVEN_PAIRS),
        shape="seven_pairs",
    ),
    pattern(
        "each_four_in_seven_pairs hao_hua_qi_dui 豪华七对 豪华七小对 龙七对: Luxury seven pairs",
        "Seven pairs with four alike, once for each such four.",
        "七对中有四张相同，每有一组计一次。",
        "111122m3344p556s +6s",
        where(traits.SEVEN_PAIRS | traits.SHARED_TILE, 0, _fours_alike, _FOURS, "points"),
    ),
    pattern(
        "seven_pairs_on_the_fourth long_qi_dui 龙七对: Dragon seven pairs",
        "Seven pairs where the winning tile, as read, is the fourth of its kind.",
        "七对，且胡的那张是同一种牌的第四张。",
        "11122m3344p5566s +1m",
        where(
            traits.SEVEN_PAIRS,
            find=lambda hand: hand.tiles.count(hand.winning_face or 0) >= COPIES,
            depends_on=Dependency(fours=True, wait=True),
        ),
    ),
    pattern(
        "seven_shifted_pairs lian_qi_dui 连七对: Seven shifted pairs",
        "Seven pairs of one suit, each one higher than the last.",
        "同一花色数字相连的七个对子。",
        "3344556677889m +9m",
        where(traits.SEVEN_PAIRS, traits.TWO_SUITS | HONOR, _shifted_pairs, Dependency(which=bool)),
    ),
    pattern(
        "each_four_alike si_gui_yi 四归一 根: Tile hog",
        "Each four alike that is no gang.",
        "每有四张相同而没有杠。",
        "45556s77z [333p] [777m] +5s",
        where(traits.SHARED_TILE, traits.NO_SHAPE, _fours_alike, _FOURS, "points"),
    ),
    pattern(
        "nine_gates jiu_lian_bao_deng 九莲宝灯: Nine gates",
        "No meld, and a wait with exactly 1112345678999 of one suit.",
        "没有吃、碰、杠，手持同一花色的一一一二三四五六七八九九九听牌。",
        "1112345678999m +6m",
        _nine_gates(nine_sided=True),
    ),
    pattern(
        "holds_nine_gates jiu_zi_lian_huan 九子连环: Nine gates, on any wait",
        "No meld, and the fourteen tiles are of one suit and hold 1112345678999.",
        "没有吃、碰、杠，十四张同一花色，其中有一一一二三四五六七八九九九。",
        "1112245678999m +3m",
        _nine_gates(nine_sided=False),
    ),
    pattern(
        "thirteen_orphans shi_san_yao 十三幺 十三么: Thirteen orphans",
        "One of each 1, 9 and honour, and a second of any of them.",
        "每种一、九和字牌各一张，其中一种成对。",
        "19m19p199s123567z +4z",
        where(traits.THIRTEEN_ORPHANS),
        shape="thirteen_orphans",
    ),
    pattern(
        "pairs_and_triplet li_gu_li_gu 呖咕呖咕 八对半: Seven pairs and a triplet",
        "In a game of five sets: seven pairs and a triplet, with no meld.",
        "五副面子的玩法中，七个对子加一副刻子，没有吃碰杠。",
        "224477m1199p3366s33z +3z",
        where(traits.PAIRS_AND_TRIPLET),
        shape="pairs_and_triplet",
    ),
    pattern(
        "knitted_straight zu_he_long 组合龙: Knitted straight",
        "All of 147, 258 and 369, each in a suit of its own.",
        "一四七、二五八、三六九各占一种花色，九张俱全。",
        "47m369p258s55z [456p] +1m",
        where(traits.KNITTED, find=_whole_knit, depends_on=NOTHING),
        shape="knitted_straight",
    ),
    pattern(
        "honors_and_knitted quan_bu_kao 全不靠: Lesser honours and knitted tiles",
        "Fourteen singles from the honours and from 147, 258 and 369, each in its own suit.",
        "字牌和各占一种花色的一四七、二五八、三六九中的十四张单牌。",
        "69m258p17s123467z +4s",
        where(traits.HONORS_AND_KNITTED),
        shape="honors_and_knitted",
    ),
    pattern(
        "greater_honors_and_knitted qi_xing_bu_kao 七星不靠: Greater honours and knitted tiles",
        "All seven honours, and seven singles from 147, 258 and 369, each in its own suit.",
        "七种字牌各一张，加上各占一种花色的一四七、二五八、三六九中的七张。",
        "258p147s1234567z +9m",
        where(traits.HONORS_AND_KNITTED | kinds(HONORS)),
    ),
    pattern(
        "no_shape luan_pai 不成形: No shape",
        "A win that has no shape, by a fan with `any_shape`.",
        "靠带 `any_shape` 的番种胡牌，本身不成牌型。",
        "225588m2258p258s +8s",
        where(traits.NO_SHAPE),
    ),
)

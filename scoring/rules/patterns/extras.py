"""Patterns of flowers and wild tiles."""

from ...hand.seats import SEATS
from ...hand.tiles import PLANTS, SEASONS, Tile
from ...schema.objects import Setting, Values
from ...schema.values import Choice, Whole
from ...text import Text
from .. import traits
from ..fields import WILDS_HELD
from ..matching import NOTHING, Find, Test, where
from ..pattern import Shown, pattern

_THIRD_FLOWER = Setting(
    "third_flower",
    Choice(
        {"菊": Text("Chrysanthemum (菊)", "菊"), "竹": Text("Bamboo (竹)", "竹")},
        aliases={"8f": "菊", "7f": "竹"},
    ),
    Text("West's flower", "三号花"),
    Text("Which of the two is numbered 3, and so is west's.", "菊和竹哪一张是三号，即西家的正花。"),
    default="菊",
)
_COUNT = Setting(
    "count",
    Whole(1, 8),
    Text("Count", "数目"),
    Text("How many flowers.", "几张花。"),
    required=True,
)


def _of_flowers(find: Find) -> Test:
    return where(traits.FLOWER, find=find, depends_on=NOTHING)


def _series(*series: frozenset[Tile]) -> Test:
    return _of_flowers(lambda hand: sum([one.issubset(hand.claim.hand.flowers) for one in series]))


def _seat_flowers(given: Values) -> Test:
    plum, orchid, bamboo, chrysanthemum = sorted(PLANTS)
    last_two = (
        (bamboo, chrysanthemum) if _THIRD_FLOWER.of(given) == "竹" else (chrysanthemum, bamboo)
    )
    own = dict(
        zip(SEATS, zip(sorted(SEASONS), (plum, orchid, *last_two), strict=True), strict=True)
    )
    return _of_flowers(
        lambda hand: sum(map(hand.claim.hand.flowers.count, own[hand.claim.hand.seat]))
    )


PATTERNS = (
    pattern(
        "each_flower hua_pai 花牌: Flower",
        "Each flower.",
        "每张花牌。",
        "123m456p234789s5z +5z; flowers=15f",
        _of_flowers(lambda hand: len(hand.claim.hand.flowers)),
        holding=True,
        shown=Shown.MELDS,
    ),
    pattern(
        "each_seat_flower zheng_hua 正花: Seat flower",
        "Each flower of the winner's seat: east has spring and plum, south summer and "
        "orchid, west autumn and `third_flower`, and north the rest.",
        "每张本门的花：东家春、梅，南家夏、兰，西家秋和 `third_flower`，其余归北家。",
        "123m456p234789s5z +5z; flowers=26f",
        _seat_flowers,
        options=(_THIRD_FLOWER,),
        holding=True,
        shown=Shown.MELDS,
    ),
    pattern(
        "four_seasons si_ji 四季: Four seasons",
        "All four seasons (春夏秋冬), on top of the flowers.",
        "集齐春夏秋冬，花牌另计。",
        "123m456p234789s5z +5z; flowers=1234f",
        _series(SEASONS),
        holding=True,
        shown=Shown.MELDS,
    ),
    pattern(
        "four_gentlemen si_jun_zi 四君子: Four gentlemen",
        "All four plants (梅兰竹菊), on top of the flowers.",
        "集齐梅兰竹菊，花牌另计。",
        "123m456p234789s5z +5z; flowers=5678f",
        _series(PLANTS),
        holding=True,
        shown=Shown.MELDS,
    ),
    pattern(
        "each_flower_series hua_gang 花杠 一台花: Series of flowers",
        "Each whole series: the four seasons (春夏秋冬), or the four plants (梅兰竹菊).",
        "每集齐一套春夏秋冬或梅兰竹菊。",
        "123m456p234789s5z +5z; flowers=1234f",
        _series(SEASONS, PLANTS),
        holding=True,
        shown=Shown.MELDS,
    ),
    pattern(
        "no_flowers wu_hua 无花: No flowers",
        "No flower.",
        "一张花都没有。",
        "123m456p234789s5z +5z",
        where(bars=traits.FLOWER),
        shown=Shown.MELDS,
    ),
    pattern(
        "flower_count hua_shu 花牌张数: So many flowers",
        "Exactly `count` flowers.",
        "恰好有 `count` 张花。",
        "123m456p234789s5z +5z; flowers=1234567f",
        lambda given: _of_flowers(lambda hand: len(hand.claim.hand.flowers) == _COUNT.of(given)),
        _COUNT,
        sample={"count": 7},
        shown=Shown.MELDS,
    ),
    pattern(
        "each_wild jin 金 百搭: Wild tile",
        "Each wild tile held.",
        "手里每有一张百搭。",
        "12m456p234789s57z +5z; self_draw jin=7z",
        where(traits.WILD_HELD, find=lambda hand: hand.claim.wilds_held, depends_on=NOTHING),
        holding=True,
        stated_by=WILDS_HELD,
    ),
    pattern(
        "no_wild wu_jin 无金 无鬼 无红中 无百搭 无癞子: No wild tile",
        "A wild tile is in play, and none is held.",
        "本局有百搭，而手里没有。",
        "123m456p234789s5z +5z; jin=7z",
        where(traits.WILD_IN_PLAY, traits.WILD_HELD),
        stated_by=WILDS_HELD,
    ),
    pattern(
        "three_wilds san_jin 三金: Three wild tiles",
        "At least three wild tiles.",
        "至少有三张百搭。",
        "456p234789s5777z +5z; self_draw jin=7z",
        where(traits.THREE_WILDS),
        stated_by=WILDS_HELD,
    ),
    pattern(
        "four_wilds si_gui_hu 四鬼和 四金 四红中: Four wild tiles",
        "At least four wild tiles.",
        "至少有四张百搭。",
        "456p234789s7777z +5z; self_draw jin=7z",
        where(traits.FOUR_WILDS),
        stated_by=WILDS_HELD,
    ),
)

"""Patterns of triplets and gangs."""

from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import combinations

from ...hand.seats import WIND_TILES, Seat
from ...hand.tiles import DRAGONS, PLAYING_TILES, WINDS, Tile
from ...hand.traits import (
    CONCEALED_GANG,
    CONCEALED_TRIPLET,
    DRAGON_TRIPLET,
    GANG,
    OPEN_GANG,
    ORPHAN_TRIPLET,
    TRIPLET,
    WIND_TRIPLET,
    kinds,
)
from ...schema.objects import Values, flag
from ...text import Text
from .. import traits
from ..facts import Facts
from ..fields import ROUND_WIND
from ..matching import NOTHING, Dependency, Matches, Test, each, where, within
from ..pattern import Shown, pattern
from .tiles import TILES

_OF_TILES = replace(TILES, required=False, default=PLAYING_TILES)
_NATURAL = flag(
    "natural",
    Text("Without a wild tile", "不含百搭"),
    Text("A triplet with a wild tile in it does not count.", "含百搭的刻子不算。"),
)


def _any(count: int, trait: int, among: frozenset[Tile] | None = None) -> Test:
    """Each choice of so many sets that have this trait."""
    shift = (0, traits.TWICE, traits.THRICE)[min(count, 3) - 1]
    depends_on = NOTHING
    if not trait & (GANG | OPEN_GANG | CONCEALED_GANG):
        least = (among, 3 * count) if among else None
        depends_on = Dependency(
            which=lambda g: g.traits & trait, wait=trait == CONCEALED_TRIPLET, least=least
        )

    def find(hand: Facts) -> Matches:
        sets = hand.having(trait)
        # With five sets, one left over would earn the very fans that this one is meant to hide.
        if count > 1 and hand.claim.table.goal.sets > 4:
            return len(sets) >= count and [tuple(sets)]
        return list(combinations(sets, count))

    return where(trait << shift, find=find, depends_on=depends_on)


def _all_of(honors: frozenset[Tile], pairs: int) -> Test:
    """Triplets of all these honours, but for as many as are the pair."""
    wanted = kinds(honors)

    def find(hand: Facts) -> Matches:
        sets = [index for index in hand.having(wanted) if hand.groups[index].traits & TRIPLET]
        left = honors.difference(hand.groups[index].tiles[0] for index in sets)
        if pairs:
            return left == {hand.groups[-1].tiles[0]} and [(*sets, len(hand.groups) - 1)]
        return not left and [tuple(sets)]

    depends_on = Dependency(
        which=lambda g: g.traits & wanted, least=(honors, 3 * len(honors) - pairs)
    )
    return where(traits.STANDARD | wanted, find=find, depends_on=depends_on)


def _wind(wind: Callable[[Facts], Seat]) -> Test:
    def find(hand: Facts) -> Matches:
        tile = WIND_TILES[wind(hand)]
        return each(i for i in hand.having(WIND_TRIPLET) if hand.groups[i].tiles[0] == tile)

    depends_on = Dependency(which=lambda group: group.traits & WIND_TRIPLET, least=(WINDS, 3))
    return where(WIND_TRIPLET, find=find, depends_on=depends_on)


def _each(needs: int, bars: int = 0, concealment: bool = False) -> Callable[[Values], Test]:
    def make(given: Values) -> Test:
        tiles, natural = _OF_TILES.of(given), _NATURAL.of(given)
        wanted = needs if tiles >= PLAYING_TILES else kinds(tiles)  # a meld's may be left out
        seen = needs | bars

        def find(hand: Facts) -> Matches:
            return [
                (index,)
                for index, group in enumerate(hand.groups)
                if group.traits & seen == needs and group.traits & wanted
                if not (natural and group.wild_at)
            ]

        depends_on = Dependency(
            which=lambda g: g.traits & TRIPLET and g.tiles[0] in tiles, wait=concealment
        )
        if natural or needs & (GANG | OPEN_GANG | CONCEALED_GANG):
            depends_on = Dependency(natural=natural)
        return where(needs, find=find, depends_on=depends_on)

    return make


def _pairs(hand: Facts, tiles: Collection[Tile]) -> int:
    """Of different kinds. In a hand that is not complete, any two alike are one."""
    kinds_paired = {
        tile
        for group in hand.groups
        if group.type in ("pair", "singles")
        for tile in group.tiles
        if group.tiles.count(tile) == 2 and tile in tiles
    }
    return len(kinds_paired)


def _pair_of(tiles: frozenset[Tile], wanted: Callable[[Facts], Collection[Tile]]) -> Test:
    depends_on = Dependency(which=lambda group: group.type == "pair" and group.tiles[0] in tiles)
    return where(find=lambda hand: _pairs(hand, wanted(hand)), depends_on=depends_on)


def _each_pair(given: Values) -> Test:
    tiles = _OF_TILES.of(given)
    wanted = kinds(tiles)
    one = Dependency(whether=lambda group: group.type == "pair" and group.traits & wanted)
    test = _pair_of(tiles, lambda _: tiles)
    # Beside sets there is one pair, so the search need not tell which it is.
    dependencies = within(test.dependencies, 0, traits.STANDARD) + within([one], traits.STANDARD, 0)
    return replace(test, dependencies=dependencies)


def _open_and_concealed(hand: Facts) -> Matches:
    concealed = hand.having(CONCEALED_GANG)
    return [(min(a, b), max(a, b)) for a in hand.having(OPEN_GANG) for b in concealed]


PATTERNS = (
    pattern(
        "big_four_winds da_si_xi 大四喜: Big four winds",
        "Triplets or gangs of all four winds.",
        "东南西北四副刻子或杠。",
        "11p22444z [111z] [333z] +2z",
        _all_of(WINDS, pairs=0),
    ),
    pattern(
        "little_four_winds xiao_si_xi 小四喜: Little four winds",
        "Triplets or gangs of three winds, and a pair of the fourth.",
        "三副风刻或风杠，第四种风作将。",
        "123p3334z [111z] [222z] +4z",
        _all_of(WINDS, pairs=1),
    ),
    pattern(
        "three_wind_triplets san_feng_ke 三风刻: Big three winds",
        "Triplets or gangs of three winds.",
        "三副风刻或风杠。",
        "45m77p333z [222z] [444z] +6m",
        _any(3, WIND_TRIPLET, WINDS),
    ),
    pattern(
        "round_wind_triplet quan_feng_ke 圈风刻 圈风: Prevalent wind",
        "A triplet or gang of the round's wind.",
        "圈风的刻子或杠。",
        "66p66s [333m] [111z] [789m] +6p",
        _wind(lambda hand: ROUND_WIND.of(hand.claim.table.context)),
        fields=(ROUND_WIND,),
    ),
    pattern(
        "seat_wind_triplet men_feng_ke 门风刻 门风: Seat wind",
        "A triplet or gang of the winner's own wind.",
        "本门风的刻子或杠。",
        "22m66p567s [222z] [678m] +6p",
        _wind(lambda hand: hand.claim.hand.seat),
    ),
    pattern(
        "big_three_dragons da_san_yuan 大三元: Big three dragons",
        "Triplets or gangs of all three dragons.",
        "中发白三副刻子或杠。",
        "23m99p666z [555z] [777z] +4m",
        _all_of(DRAGONS, pairs=0),
    ),
    pattern(
        "little_three_dragons xiao_san_yuan 小三元: Little three dragons",
        "Triplets or gangs of two dragons, and a pair of the third.",
        "两副箭刻或箭杠，第三种箭牌作将。",
        "123m45p77z [555z] [666z] +6p",
        _all_of(DRAGONS, pairs=1),
    ),
    pattern(
        "two_dragon_triplets shuang_jian_ke 双箭刻: Two dragon triplets",
        "Triplets or gangs of two dragons.",
        "两副箭刻或箭杠。",
        "567m4466z [678p] [555z] +6z",
        _any(2, DRAGON_TRIPLET, DRAGONS),
    ),
    pattern(
        "each_dragon_triplet jian_ke 箭刻 三元牌: Dragon triplet",
        "Each triplet or gang of a dragon.",
        "每副中、发或白的刻子或杠。",
        "45m22567p666z [234s] +3m",
        _any(1, DRAGON_TRIPLET, DRAGONS),
    ),
    pattern(
        "each_orphan_triplet yao_jiu_ke 幺九刻: Triplet of terminals or honours",
        "Each triplet or gang of 1s, 9s or honours.",
        "每副一、九或字牌的刻子或杠。",
        "234456p99s33z [678m] +9s",
        _any(1, ORPHAN_TRIPLET),
    ),
    pattern(
        "five_concealed_triplets wu_an_ke 五暗刻: Five concealed triplets",
        "Five concealed triplets or gangs.",
        "五副暗刻或暗杠。",
        "222555m333888p4666s +4s",
        _any(5, CONCEALED_TRIPLET),
    ),
    pattern(
        "four_concealed_triplets si_an_ke 四暗刻: Four concealed triplets",
        "Four concealed triplets or gangs.",
        "四副暗刻或暗杠。",
        "222555m333p4666s +4s",
        _any(4, CONCEALED_TRIPLET),
    ),
    pattern(
        "three_concealed_triplets san_an_ke 三暗刻: Three concealed triplets",
        "Three concealed triplets or gangs.",
        "三副暗刻或暗杠。",
        "888m444p6667s [123s] +7s",
        _any(3, CONCEALED_TRIPLET),
    ),
    pattern(
        "two_concealed_triplets shuang_an_ke 双暗刻: Two concealed triplets",
        "Two concealed triplets or gangs. One that a discard completes is not concealed.",
        "两副暗刻或暗杠；点和凑成的刻子不算暗刻。",
        "333m555p5577s [123s] +7s",
        _any(2, CONCEALED_TRIPLET),
    ),
    pattern(
        "each_triplet ke_zi 刻子: Triplet",
        "Each triplet or gang.",
        "每副刻子或杠。",
        "111m456p234789s5z +5z",
        _each(TRIPLET),
        _OF_TILES,
        _NATURAL,
        holding=True,
    ),
    pattern(
        "each_open_triplet ming_ke 明刻: Open triplet",
        "Each peng, or triplet that another player's tile completed. A gang is none.",
        "每副碰，或胡别家的牌凑成的刻子；杠不算。",
        "456p234789s5z [111m] +5z",
        _each(TRIPLET, CONCEALED_TRIPLET | GANG, concealment=True),
        _OF_TILES,
        _NATURAL,
        holding=True,
    ),
    pattern(
        "each_concealed_triplet an_ke 暗刻: Concealed triplet",
        "Each concealed triplet. A gang is none.",
        "每副暗刻；杠不算。",
        "111m456p234789s5z +5z",
        _each(CONCEALED_TRIPLET, GANG, concealment=True),
        _OF_TILES,
        _NATURAL,
        holding=True,
    ),
    pattern(
        "each_pair dui_zi 对子 将牌: Pair",
        "The pair beside the sets, or each different pair of seven, if it is of `tiles`.",
        "属于 `tiles` 的将牌；七对中每种对子各计一次。",
        "123m456p234789s5z +5z",
        _each_pair,
        _OF_TILES,
        sample={"tiles": "dragons"},
        holding=True,
    ),
    pattern(
        "seat_wind_pair men_feng_dui 门风对: Pair of the seat wind",
        "A pair of the seat's own wind.",
        "本门风的对子。",
        "123m456p234789s2z +2z",
        _pair_of(WINDS, lambda hand: [WIND_TILES[hand.claim.hand.seat]]),
        holding=True,
    ),
    pattern(
        "round_wind_pair quan_feng_dui 圈风对: Pair of the round wind",
        "A pair of the round's wind.",
        "圈风的对子。",
        "123m456p234789s1z +1z",
        _pair_of(WINDS, lambda hand: [WIND_TILES[ROUND_WIND.of(hand.claim.table.context)]]),
        fields=(ROUND_WIND,),
        holding=True,
    ),
    pattern(
        "four_gangs si_gang 四杠 十八罗汉: Four gangs",
        "Four gangs.",
        "四个杠。",
        "9m [ming_gang 7s] [ming_gang 8p] [ming_gang 3p] [an_gang 2s] +9m",
        _any(4, GANG),
        shown=Shown.MELDS,
    ),
    pattern(
        "three_gangs san_gang 三杠: Three gangs",
        "Three gangs.",
        "三个杠。",
        "45m55z [ming_gang 3p] [an_gang 4s] [ming_gang 6m] +3m",
        _any(3, GANG),
        shown=Shown.MELDS,
    ),
    pattern(
        "two_concealed_gangs shuang_an_gang 双暗杠: Two concealed gangs",
        "Two concealed gangs.",
        "两个暗杠。",
        "68m22z [456s] [an_gang 8p] [an_gang 3s] +7m",
        _any(2, CONCEALED_GANG),
        shown=Shown.MELDS,
    ),
    pattern(
        "two_open_gangs shuang_ming_gang 双明杠: Two open gangs",
        "Two open gangs.",
        "两个明杠。",
        "78p22z [123s] [ming_gang 4p] [ming_gang 5m] +9p",
        _any(2, OPEN_GANG),
        shown=Shown.MELDS,
    ),
    pattern(
        "two_gangs shuang_gang 双杠: Two gangs",
        "Two gangs of any kind.",
        "任意两个杠。",
        "1223345p [ming_gang 4m] [an_gang 2s] +5p",
        _any(2, GANG),
        shown=Shown.MELDS,
    ),
    pattern(
        "open_and_concealed_gangs ming_an_gang 明暗杠: Open and concealed gangs",
        "An open gang and a concealed one.",
        "一个明杠和一个暗杠。",
        "1223345p [ming_gang 4m] [an_gang 2s] +5p",
        where(OPEN_GANG | CONCEALED_GANG, find=_open_and_concealed, depends_on=NOTHING),
        shown=Shown.MELDS,
    ),
    pattern(
        "each_gang gang 杠: Gang",
        "Each gang.",
        "每个杠。",
        "456p234789s5z [an_gang 1m] +5z",
        _each(GANG),
        _OF_TILES,
        holding=True,
        shown=Shown.MELDS,
    ),
    pattern(
        "each_open_gang ming_gang 明杠: Open gang",
        "Each open gang, added gangs too.",
        "每个明杠，含补杠。",
        "66p444678s11z [ming_gang 8m] +6p",
        _each(OPEN_GANG),
        _OF_TILES,
        holding=True,
        shown=Shown.MELDS,
    ),
    pattern(
        "each_concealed_gang an_gang 暗杠: Concealed gang",
        "Each concealed gang.",
        "每个暗杠。",
        "78s66z [345m] [123s] [an_gang 3p] +6s",
        _each(CONCEALED_GANG),
        _OF_TILES,
        holding=True,
        shown=Shown.MELDS,
    ),
)

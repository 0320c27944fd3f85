"""Patterns of which tiles a hand is made of."""

from collections.abc import Set

from ...hand.groups import Group
from ...hand.notation import tile_set
from ...hand.tiles import HONORS, ORPHANS, PLAYING_TILES, TERMINALS, Tile, ranked
from ...hand.traits import DRAGON, HONOR, ORPHAN, SEQUENCE, WIND, kinds
from ...schema.objects import Setting, Values
from ...schema.tiles import TileSet
from ...text import Text
from .. import traits
from ..matching import Dependency, Test, where
from ..pattern import pattern

TILES = Setting(
    "tiles",
    TileSet(),
    Text("Tiles", "牌"),
    Text(
        "In any notation, or by class: suits, honors, winds, dragons, terminals, flowers or all.",
        "任何写法的牌，或写类别：suits、honors、winds、dragons、terminals、flowers、all。",
    ),
    required=True,
)
_REVERSIBLE_TILES = Setting(
    "tui_bu_dao_tiles",
    TileSet(),
    Text("Reversible tiles (推不倒)", "推不倒的牌"),
    Text("The tiles that a hand of reversible tiles may be made of.", "可以组成推不倒的牌。"),
    default=tile_set("1234589p245689s5z"),
)


def _only(tiles: Set[Tile], needs: int = 0, bars: int = 0) -> Test:
    return where(needs, bars | kinds(PLAYING_TILES - tiles))


def _in_every_group(tiles: Set[Tile]) -> Test:
    wanted = kinds(tiles)

    def lacks(group: Group) -> bool:
        return not group.traits & wanted

    return where(
        bars=traits.HONORS_AND_KNITTED | traits.NO_SHAPE,
        find=lambda hand: hand.groups[-1].traits & wanted > 0 and not any(map(lacks, hand.groups)),
        depends_on=Dependency(whether=lacks),
    )


def _some(given: Values) -> Test:
    wanted = kinds(TILES.of(given))
    return where(
        find=lambda hand: hand.traits & wanted > 0, depends_on=Dependency(any_of=(wanted,))
    )


PATTERNS = (
    pattern(
        "full_flush qing_yi_se 清一色: Full flush",
        "One suit, and no honours.",
        "只有一种花色，没有字牌。",
        "2223367899m [456m] +3m",
        where(traits.SOME_SUIT, traits.TWO_SUITS | HONOR),
    ),
    pattern(
        "half_flush hun_yi_se 混一色 凑一色: Half flush",
        "One suit, and honours.",
        "一种花色加字牌。",
        "12334678m55z [234m] +2m",
        where(traits.SOME_SUIT | HONOR, traits.TWO_SUITS),
    ),
    pattern(
        "lacks_a_suit que_yi_men 缺一门: One voided suit",
        "One of the three suits is missing.",
        "万、饼、条缺一种。",
        "444789m88s66z [678m] +8s",
        where(bars=traits.THREE_SUITS),
    ),
    pattern(
        "three_suits san_men_qi 三门齐: Three suits",
        "All three suits.",
        "万、饼、条俱全。",
        "123m456p234789s5z +5z",
        where(traits.THREE_SUITS),
    ),
    pattern(
        "all_types wu_men_qi 五门齐: All types",
        "All three suits, a wind and a dragon.",
        "万、饼、条、风、箭俱全。",
        "567m34p22555z [789s] +5p",
        where(traits.THREE_SUITS | WIND | DRAGON),
    ),
    pattern(
        "no_honors wu_zi 无字: No honours",
        "No winds or dragons.",
        "没有字牌。",
        "888p1235578s [222m] +6s",
        where(bars=HONOR),
    ),
    pattern(
        "all_simples duan_yao 断幺 断幺九: All simples",
        "No 1s, 9s or honours.",
        "没有一、九和字牌。",
        "456m2345666p [678s] +5p",
        where(bars=ORPHAN),
    ),
    pattern(
        "all_honors zi_yi_se 字一色 全番子 风一色: All honours",
        "Only honours.",
        "只有字牌。",
        "4455577z [666z] [333z] +4z",
        _only(HONORS),
    ),
    pattern(
        "all_terminals qing_yao_jiu 清幺九 清么九: All terminals",
        "Only 1s and 9s.",
        "只有一和九。",
        "11m99p999s [999m] [111p] +1m",
        _only(TERMINALS),
    ),
    pattern(
        "terminals_and_honors hun_yao_jiu 混幺九 混么九: All terminals and honours",
        "Only 1s, 9s and honours.",
        "只有一、九和字牌。",
        "11m11z [444z] [999s] [111p] +1z",
        _only(ORPHANS),
    ),
    pattern(
        "all_green lv_yi_se 绿一色: All green",
        "Only 2, 3, 4, 6 and 8 of bamboo, and green dragons.",
        "只有二、三、四、六、八条和发财。",
        "22233444s66z [234s] +3s",
        _only(tile_set("23468s6z")),
    ),
    pattern(
        "upper_tiles quan_da 全大: Upper tiles",
        "Only 7s, 8s and 9s.",
        "只有七、八、九。",
        "78m777p99s [888p] [789s] +9m",
        _only(ranked(7, 8, 9)),
    ),
    pattern(
        "middle_tiles quan_zhong 全中: Middle tiles",
        "Only 4s, 5s and 6s.",
        "只有四、五、六。",
        "55m45566p666s [444m] +4p",
        _only(ranked(4, 5, 6)),
    ),
    pattern(
        "lower_tiles quan_xiao 全小: Lower tiles",
        "Only 1s, 2s and 3s.",
        "只有一、二、三。",
        "12223m33p [222s] [333s] +3p",
        _only(ranked(1, 2, 3)),
    ),
    pattern(
        "above_five da_yu_wu 大于五: Upper four",
        "Only 6s to 9s.",
        "只有六到九。",
        "6699m777p678s [888m] +6m",
        _only(ranked(6, 7, 8, 9)),
    ),
    pattern(
        "below_five xiao_yu_wu 小于五: Lower four",
        "Only 1s to 4s.",
        "只有一到四。",
        "2244s [123p] [234m] [111m] +4s",
        _only(ranked(1, 2, 3, 4)),
    ),
    pattern(
        "two_five_eight jiang_jiang_hu 将将胡 将一色: All 2s, 5s and 8s",
        "Only 2s, 5s and 8s.",
        "只有二、五、八。",
        "222555m888p5s [888s] +5s",
        _only(ranked(2, 5, 8)),
    ),
    pattern(
        "all_even_triplets quan_shuang_ke 全双刻: All even triplets",
        "Triplets or gangs and a pair, all of 2s, 4s, 6s and 8s.",
        "刻子或杠和将牌都是二、四、六、八。",
        "44666m44p [888s] [222s] +4m",
        _only(ranked(2, 4, 6, 8), traits.STANDARD, SEQUENCE),
    ),
    pattern(
        "reversible_tiles tui_bu_dao 推不倒: Reversible tiles",
        "Only tiles that look the same upside down, as `tui_bu_dao_tiles` lists them.",
        "只有图案不分上下的牌，以 `tui_bu_dao_tiles` 为准。",
        "345p5688s [222s] [123p] +4s",
        lambda given: _only(_REVERSIBLE_TILES.of(given)),
        options=(_REVERSIBLE_TILES,),
    ),
    pattern(
        "only_tiles xian_pai 限定牌: Only these tiles",
        "No tile but those in `tiles`.",
        "只有 `tiles` 中的牌。",
        "111333m555p777s9s +9s",
        lambda given: _only(TILES.of(given)),
        TILES,
        sample={"tiles": "13579m13579p13579s"},
    ),
    pattern(
        "some_tile dai_pai 带指定牌: One of these tiles",
        "At least one of the tiles in `tiles`.",
        "至少有一张 `tiles` 中的牌。",
        "123m456p234789s5z +5z",
        _some,
        TILES,
        sample={"tiles": "dragons"},
    ),
    pattern(
        "outside_hand quan_dai_yao 全带幺 混带幺 带幺九: Outside hand",
        "Every set and pair has a 1, a 9 or an honour.",
        "每副牌和将牌都带一、九或字牌。",
        "78m111p33z [789p] [123s] +9m",
        _in_every_group(ORPHANS),
    ),
    pattern(
        "all_fives quan_dai_wu 全带五: All fives",
        "Every set and the pair has a 5.",
        "每副牌和将牌都带五。",
        "34m555p55s [345s] [345m] +5m",
        _in_every_group(ranked(5)),
    ),
    pattern(
        "in_every_group quan_dai 全带指定牌: These tiles in every set",
        "Every set and pair has one of the tiles in `tiles`.",
        "每副牌和将牌都带 `tiles` 中的牌。",
        "123789m123p999s1s +1s",
        lambda given: _in_every_group(TILES.of(given)),
        TILES,
        sample={"tiles": "terminals"},
    ),
)

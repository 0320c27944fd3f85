"""Patterns of how a hand was won, and on what wait."""

from collections.abc import Callable
from dataclasses import replace

from ...hand.seats import DEALER
from ...hand.shapes import standard_completions
from ...hand.tiles import COPIES, PLAYING_TILES, without
from ...hand.traits import CONCEALED_GANG, kinds
from ...schema.objects import Values
from .. import fields, traits
from ..facts import Facts, tiles_waited_on
from ..matching import NOTHING, WINNING_FACE, Dependency, Matches, Test, where
from ..pattern import Shown, pattern
from ..traits import AFTER_GANG, DEALER_WINS, FIRST_TURN, LAST_TILE, SELF_DRAWN
from .tiles import TILES

_LAST_TILE = Dependency(last_tile=True)
_ON_TILES = replace(TILES, required=False, default=PLAYING_TILES)
_SPECIAL = replace(fields.SPECIAL, required=True)


def _winning_group(hand: Facts) -> Matches:
    return [] if hand.reading.winning is None else [(hand.reading.winning,)]


def _wait(needs: int, bars: int = 0) -> Callable[[Values], Test]:
    def make(given: Values) -> Test:
        tiles = _ON_TILES.of(given)
        wanted = kinds(tiles)
        depends_on = Dependency(
            which=None if tiles >= PLAYING_TILES else lambda g: g.traits & wanted, wait=True
        )
        return where(
            needs,
            bars,
            lambda hand: hand.winning_face in tiles and _winning_group(hand),
            depends_on,
            "points",
        )

    return make


def _sole(wait: int) -> Test:
    """As the national standard has it. The dealer's first hand waited on nothing."""

    def find(hand: Facts) -> Matches:
        claim = hand.claim
        if claim.dealt:
            return False
        if hand.reading.form != "knitted_straight" or claim.wilds:
            waits = tiles_waited_on(claim, fifth_copies=True)
        else:
            knit = tuple(tile for g in hand.groups if g.type == "knitted" for tile in g.tiles)
            rest = without(claim.hand.concealed or (), knit) or ()
            waits = set(filter(claim.table.goal.supply.__getitem__, standard_completions(rest)))
        return len(waits) == 1 and _winning_group(hand)

    return where(wait, find=find, depends_on=NOTHING, role="points")


def _last_copy(hand: Facts) -> bool:
    claim = hand.claim
    shown = claim.hand.melds and claim.hand.melded.count(claim.win.tile) == COPIES - 1
    return bool(shown) or fields.LAST_COPY.of(claim.win.details)


def _winning_tile(given: Values) -> Test:
    tiles = TILES.of(given)
    depends_on = Dependency(
        which=lambda group: not tiles.isdisjoint(group.tiles), wait=True, last_tile=True
    )
    return where(find=lambda hand: hand.winning_face in tiles, depends_on=depends_on)


def _waits_on(given: Values) -> Test:
    tiles = TILES.of(given)
    return where(
        find=lambda hand: not tiles.isdisjoint(tiles_waited_on(hand.claim)), depends_on=_LAST_TILE
    )


def _only_one_wins(hand: Facts) -> bool:
    claim = hand.claim
    others = tiles_waited_on(claim) - {hand.winning_face}
    return not any(claim.table.would_win(claim, tile) for tile in sorted(others))


def _claimed(given: Values) -> Test:
    special = _SPECIAL.of(given)
    return where(
        traits.CLAIMED, 0, lambda hand: _SPECIAL.of(hand.claim.win.details) == special, NOTHING
    )


PATTERNS = (
    pattern(
        "self_drawn zi_mo 自摸: Self-draw",
        "The winning tile is drawn.",
        "自己摸到所和的牌。",
        "22245p567s66z [789m] +3p; self_draw",
        where(SELF_DRAWN),
        shown=Shown.SITUATION,
    ),
    pattern(
        "on_a_discard dian_pao 点炮胡: Win on a discard",
        "A win on a discard.",
        "胡别家打出的牌。",
        "123m456p234789s5z +5z",
        where(traits.DISCARDED),
        shown=Shown.SITUATION,
    ),
    pattern(
        "robbed_gang qiang_gang_hu 抢杠和 抢杠 抢杠胡: Robbing a gang",
        "A win on the tile that another player adds to a peng.",
        "胡别家补杠的那张牌。",
        "56s22z [345m] [789p] [888s] +7s; rob_gang",
        where(traits.ROBBED),
        shown=Shown.SITUATION,
    ),
    pattern(
        "drawn_after_gang gang_shang_kai_hua 杠上开花 杠上花 杠开 杠上自摸: Win on a replacement",
        "The tile drawn after a gang wins.",
        "杠后补到的牌自摸。",
        "56678m456p99s [ming_gang 5s] +7m; self_draw after_gang",
        where(AFTER_GANG | SELF_DRAWN),
        shown=Shown.SITUATION,
    ),
    pattern(
        "discard_after_gang gang_shang_pao 杠上炮: Discard after a gang",
        "A win on the tile that another player's gang led to.",
        "胡别家杠后交出的牌。",
        "123m456p234789s5z +5z; after_gang",
        where(AFTER_GANG, SELF_DRAWN),
        shown=Shown.SITUATION,
    ),
    pattern(
        "last_tile hai_di 海底: Last tile",
        "The wall's last tile, or the discard after it.",
        "胡牌墙的最后一张，或摸它之后打出的牌。",
        "123m456p234789s5z +5z; last_tile",
        where(LAST_TILE),
        shown=Shown.SITUATION,
    ),
    pattern(
        "last_tile_drawn miao_shou_hui_chun 妙手回春 海底捞月 海底捞: Last tile draw",
        "A self-draw of the wall's last tile.",
        "自摸牌墙的最后一张。",
        "34577m567p23s [444s] +1s; self_draw last_tile",
        where(LAST_TILE | SELF_DRAWN),
        shown=Shown.SITUATION,
    ),
    pattern(
        "last_discard hai_di_lao_yue 海底捞月 海底炮 河底捞鱼: Last tile claim",
        "A win on the deal's last discard.",
        "胡本局打出的最后一张。",
        "567m23345s22z [678p] +1s; last_tile",
        where(LAST_TILE, SELF_DRAWN),
        shown=Shown.SITUATION,
    ),
    pattern(
        "last_copy hu_jue_zhang 和绝张 绝张: Last copy",
        "The other three copies of the winning tile are in view.",
        "所和的牌另外三张都已亮明。",
        "88m56p345s [123m] [777p] +7p",
        where(find=_last_copy, depends_on=NOTHING),
        fields=(fields.LAST_COPY,),
    ),
    pattern(
        "dealt_win tian_hu 天胡 天和 天糊: Heavenly hand",
        "The dealer's first-turn self-draw.",
        "庄家起手自摸。",
        "123m456p234789s5z +5z; self_draw first_turn seat=east",
        where(traits.DEALT),
        shown=Shown.SITUATION,
    ),
    pattern(
        "first_draw di_hu 地胡 地和: Earthly hand",
        "Another player's first-turn self-draw.",
        "闲家摸第一张牌就自摸。",
        "123m456p234789s5z +5z; self_draw first_turn",
        where(FIRST_TURN | SELF_DRAWN, DEALER_WINS),
        shown=Shown.SITUATION,
    ),
    pattern(
        "first_turn_discard di_hu 地胡 地和 人胡 人和: Earthly hand",
        "A first-turn win on a discard.",
        "闲家第一巡胡别家打出的牌。",
        "123m456p234789s5z +5z; first_turn",
        where(FIRST_TURN, SELF_DRAWN),
        shown=Shown.SITUATION,
    ),
    pattern(
        "dealers_first_discard di_hu 地糊 地胡 地和: Earthly hand",
        "A win on the dealer's first discard.",
        "胡庄家打出的第一张牌。",
        "123m456p234789s5z +5z; first_turn",
        where(FIRST_TURN, find=lambda hand: hand.claim.win.discarder == DEALER, depends_on=NOTHING),
        shown=Shown.SITUATION,
    ),
    pattern(
        "first_turn_win di_hu 地胡 地和: Earthly hand",
        "Any first-turn win of another player than the dealer.",
        "闲家第一巡胡牌，自摸、点炮都算。",
        "123m456p234789s5z +5z; first_turn",
        where(FIRST_TURN, DEALER_WINS),
        shown=Shown.SITUATION,
    ),
    pattern(
        "dealer_wins zhuang_jia 庄家: Dealer",
        "The winner is the dealer.",
        "胡牌者是庄家。",
        "123m456p234789s5z +5z; self_draw seat=east",
        where(DEALER_WINS),
        shown=Shown.SITUATION,
    ),
    pattern(
        "declared bao_ting 报听: Declared ready",
        "The winner declared that the hand is ready.",
        "胡牌者已经报听。",
        "123m456p234789s5z +5z; declared_ready",
        where(traits.DECLARED_READY),
        shown=Shown.STANCE,
    ),
    pattern(
        "chose_piao piao_hu 飘胡: Win with 飘",
        "The winner chose the side bet (飘).",
        "胡牌者选了飘。",
        "123m456p234789s5z +5z; piao=south",
        where(
            find=lambda hand: (
                hand.claim.hand.seat in (fields.PIAO.of(hand.claim.table.context) or ())
            ),
            depends_on=NOTHING,
        ),
        fields=(fields.PIAO,),
        shown=Shown.SITUATION,
    ),
    pattern(
        "claimed te_shu_hu_fa 特殊胡法: Special win",
        "The winner claimed this `special`, and it holds.",
        "胡牌者报了这个 `special`，且成立。",
        "123m456p234789s5z +5z; special=tian_ting",
        _claimed,
        _SPECIAL,
        sample={"special": "tian_ting"},
        shown=Shown.SITUATION,
    ),
    pattern(
        "concealed_hand men_qing 门清 门前清: Concealed hand",
        "No chi, peng or open gang, however the hand wins.",
        "没有吃、碰、明杠，点炮胡也算。",
        "123m456p234789s5z +5z",
        where(bars=traits.OPEN),
        shown=Shown.STANCE,
    ),
    pattern(
        "concealed_and_drawn bu_qiu_ren 不求人 门清自摸: Fully concealed hand",
        "No chi, peng or open gang, and a self-draw.",
        "没有吃、碰、明杠，自摸。",
        "234m678p45667s22z +5s; self_draw",
        where(SELF_DRAWN, traits.OPEN),
        shown=Shown.STANCE,
    ),
    pattern(
        "no_melds men_qian_qing 无副露: Concealed hand",
        "No meld at all, not even a concealed gang.",
        "没有吃、碰、杠，暗杠也不能有。",
        "123m456p234789s5z +5z",
        where(bars=traits.MELDED),
        shown=Shown.MELDS,
    ),
    pattern(
        "open_hand kai_men 开门: Open hand",
        "A chi, a peng or an open gang.",
        "有吃、碰或明杠。",
        "456p234789s5z [123m] +5z",
        where(traits.OPEN),
        shown=Shown.STANCE,
    ),
    pattern(
        "has_chi chi_pai 有吃牌: A chi",
        "At least one chi.",
        "至少吃过一次。",
        "456p234789s5z [123m] +5z",
        where(traits.CHI),
        shown=Shown.MELDS,
    ),
    pattern(
        "all_melded jin_gou_diao 金钩钓 大吊车: Golden hook",
        "Every set is a meld, concealed gangs too, and the last tile makes the pair.",
        "每副面子都是吃、碰或杠来的（含暗杠），手里只剩一张单吊。",
        "2z [111m] [333p] [555s] [an_gang 9m] +2z",
        where(traits.ALL_MELDED | traits.STANDARD),
    ),
    pattern(
        "all_melded_openly shou_ba_yi 手把一: One tile in hand",
        "Every set is a chi, a peng or an open gang, and the last tile makes the pair.",
        "每副面子都是吃、碰或明杠，手里只剩一张单吊。",
        "2z [123m] [345p] [567s] [234m] +2z; self_draw",
        where(traits.ALL_MELDED | traits.STANDARD, CONCEALED_GANG),
    ),
    pattern(
        "melded_hand quan_qiu_ren 全求人: Melded hand",
        "Every set is an open meld, and another player's tile completes the pair.",
        "每副面子都是吃、碰或明杠，单钓别家的牌。",
        "2z [123m] [345p] [567s] [234m] +2z",
        where(traits.ALL_MELDED | traits.STANDARD, CONCEALED_GANG | SELF_DRAWN),
    ),
    pattern(
        "edge_wait bian_hu 边胡: Edge wait",
        "3 on 12, or 7 on 89.",
        "一二胡三，或八九胡七。",
        "12m456p234789s55z +3m",
        _wait(traits.EDGE),
        _ON_TILES,
    ),
    pattern(
        "closed_wait jia_hu 夹胡 卡张: Closed wait",
        "The middle of a sequence.",
        "胡顺子中间的一张。",
        "13m456p234789s55z +2m",
        _wait(traits.CLOSED),
        _ON_TILES,
    ),
    pattern(
        "single_wait dan_diao 单吊: Single wait",
        "The winning tile makes the pair.",
        "胡的牌作将。",
        "123m456p234789s5z +5z",
        _wait(traits.SINGLE),
        _ON_TILES,
    ),
    pattern(
        "two_sided_wait liang_mian 两面听: Two-sided wait",
        "Either end of two in a row.",
        "两张相连，胡两头之一。",
        "23m456p234789s55z +1m",
        _wait(traits.TWO_SIDED),
        _ON_TILES,
    ),
    pattern(
        "double_pair_wait dui_dao 对倒 对碰: Double-pair wait",
        "The winning tile makes one of two pairs a triplet.",
        "两个对子，胡其中之一成刻子。",
        "11m456p234789s55z +1m",
        _wait(traits.DOUBLE_PAIR),
        _ON_TILES,
    ),
    pattern(
        "sole_wait du_ting 独听: Sole wait",
        "The hand waits on one tile only, read as the pair, a middle or an edge. A tile held "
        "four times is no wait.",
        "只听一张，且是单吊、夹张或边张。自己已有四张的牌不算听。",
        "123m456p234789s5z +5z",
        where(
            bars=traits.TWO_SIDED | traits.DOUBLE_PAIR | traits.NO_SHAPE,
            find=lambda hand: len(tiles_waited_on(hand.claim)) == 1 and _winning_group(hand),
            depends_on=_LAST_TILE,
            role="points",
        ),
    ),
    pattern(
        "only_winning_tile dan_zhang 单张 独胡: Only winning tile",
        "No other tile would have made a win that meets the table's requirements.",
        "换任何别的牌，都胡不成符合本桌条件的牌。",
        "123m456p234789s5z +5z",
        where(bars=traits.NO_SHAPE, find=_only_one_wins, depends_on=WINNING_FACE),
    ),
    pattern(
        "winning_tile hu_zhi_ding_pai 胡指定牌: Win on these tiles",
        "The winning tile, as read, is one of `tiles`.",
        "胡的那张（按所代替的牌）属于 `tiles`。",
        "123m456p234789s5z +5z",
        _winning_tile,
        TILES,
        sample={"tiles": "honors"},
    ),
    pattern(
        "waits_on ting_zhi_ding_pai 听指定牌: Wait on these tiles",
        "One of the tiles that the hand waited on is in `tiles`, whichever won.",
        "所听的牌中有属于 `tiles` 的，不论胡的是哪一张。",
        "123m56p234789s55z +4p",
        _waits_on,
        TILES,
        sample={"tiles": "7p"},
    ),
    pattern(
        "sole_edge_wait bian_zhang 边张: Edge wait",
        "A sole wait for 3 on 12, or 7 on 89.",
        "只听一二的三，或八九的七。",
        "2233389m456s [345p] +7m",
        _sole(traits.EDGE),
        fields=(fields.FIRST_TURN,),
    ),
    pattern(
        "sole_closed_wait kan_zhang 坎张: Closed wait",
        "A sole wait for the middle of a sequence.",
        "只听顺子中间的一张。",
        "123m678p57s55z [444m] +6s",
        _sole(traits.CLOSED),
        fields=(fields.FIRST_TURN,),
    ),
    pattern(
        "sole_single_wait dan_diao_jiang 单钓将: Single wait",
        "A sole wait for the pair.",
        "只听一张作将。",
        "123p234789s7z [678m] +7z",
        _sole(traits.SINGLE),
        fields=(fields.FIRST_TURN,),
    ),
)

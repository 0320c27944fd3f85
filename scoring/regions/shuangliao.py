"""双辽麻将: 报听, narrow waits, 飘 and 大宝."""

from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter

from ..counting import Match, Tally, count_once
from ..deal import Claim, claim_of
from ..facts import Facts
from ..fans import Matches, condition, fan
from ..fields import AFTER_GANG, DECLARED_READY, FIRST_TURN
from ..groups import Reading
from ..judge import Judgement
from ..kinds import Choice, Flag, OneTile, SeatName, Whole
from ..notation import tile_set
from ..payments import Transfer, liable
from ..readings import natural_readings
from ..region import Example, Region
from ..seats import SEATS, Seat
from ..settings import Amounts, ListOf, Setting
from ..shapes import standard_completions
from ..text import Text
from ..tiles import COPIES, HONORS, ORPHANS, PLAYING_TILES, Tile

PIAO = Setting(
    "piao",
    ListOf(SeatName(), len(SEATS)),
    Text("Chose 飘", "飘"),
    Text("The seats that chose the side stake 飘.", "开局选择了飘的各家。"),
)
BAO = Setting(
    "bao",
    OneTile(),
    Text("Treasure tile (大宝)", "大宝"),
    Text("The 大宝 tile.", "本局的大宝。"),
)
BAO_SETTER = Setting(
    "bao_setter",
    SeatName(),
    Text("大宝 set by", "定宝者"),
    Text("The seat that rolled for the 大宝.", "掷骰定宝的一家。"),
)

HALF_FLUSH = Setting(
    "half_flush",
    Choice(
        {
            "plain": Text("Wins, without 清一色", "可胡，不算清一色"),
            "flush": Text("Counts as 清一色", "算清一色"),
            "barred": Text("May not win", "不能胡"),
        }
    ),
    Text("One suit with honours", "混一色"),
    Text("What a hand of one suit with honours is.", "一种花色加字牌的牌怎么算。"),
    default="plain",
)
SOLE_WAIT = Setting(
    "sole_wait",
    Flag(),
    Text("Sole wait only", "必须独听"),
    Text("The hand must wait on one tile only, except 天胡.", "必须只听一张牌，天胡除外。"),
    default=False,
)
PIAO_STAKE = Setting(
    "piao_stake",
    Whole(),
    Text("飘 stake", "飘注"),
    Text(
        "What whoever pays a win adds if they chose 飘, and again if the winner did, in bases.",
        "付胡牌钱的一家若选了飘要加付几倍底分；胡牌者也飘则再加一份。",
    ),
    default=10,
)
BAO_FACTORS = Setting(
    "bao_factors",
    Amounts(
        {
            "mo_bao": Text("Drawn treasure", "摸宝"),
            "dui_bao": Text("Setter's treasure", "对宝"),
            "tong_bao": Text("Matching treasure", "通宝"),
        }
    ),
    Text("大宝 factors", "大宝倍数"),
    Text(
        "What each kind of 宝 multiplies by. 0 and 1 both add nothing.",
        "各种宝的倍数，0 和 1 都表示不加番。",
    ),
    default={"mo_bao": 2, "dui_bao": 2, "tong_bao": 2},
)
BAO_SCOPE = Setting(
    "bao_scope",
    Choice({"wait": Text("The wait's 番", "只翻基础番"), "total": Text("All the 番", "全部翻倍")}),
    Text("大宝 multiplies", "大宝翻倍范围"),
    Text(
        "Whether a 宝 multiplies the wait alone or the extras too.",
        "宝只翻听口的番，还是连附加番一起翻。",
    ),
    default="wait",
)

(_FIVE_WAN,) = tile_set("5m")


def _waits(claim: Claim) -> list[Tile]:
    completions = standard_completions(claim.hand.concealed or ())
    return [tile for tile in completions if claim.hand.held.count(tile) < COPIES]


# To win, the hand as read needs all of these


@condition("not_declared_ready")
def _declared(hand: Facts) -> bool:
    """The player did not declare 报听, and may not win without it.

    没有报听，不能胡牌。
    """
    return hand.win.first_turn or bool(DECLARED_READY.sent(hand.player.details))


@condition("suits_not_allowed")
def _three_suits_or_one(hand: Facts) -> bool:
    """A hand needs three suits, or one. Two suits or honours alone may not win.

    必须三门齐或只有一门。两门或全是字牌都不能胡。
    """
    return hand.suits in (1, 3)


@condition("suits_not_allowed")
def _half_flush_allowed(hand: Facts) -> bool:
    """This table does not let one suit with honours win.

    本桌一种花色加字牌不能胡。
    """
    return hand.suits == 3 or hand.rules[HALF_FLUSH] != "barred" or hand.kinds.isdisjoint(HONORS)


@condition("no_terminal_or_honor")
def _has_yao(hand: Facts) -> bool:
    """The hand needs a 1, a 9 or an honour (有幺).

    必须有幺：手里要有一、九或字牌。
    """
    return not hand.kinds.isdisjoint(ORPHANS)


@condition("wait_not_allowed")
def _narrow_wait(hand: Facts) -> bool:
    """A two-sided or double-pair wait may not win. It takes 夹胡, 边胡 or 单吊.

    两面听和对倒不能胡，至少要夹胡、边胡或单吊。
    """
    return hand.wait in ("closed", "edge", "single")


@condition("wait_not_allowed")
def _sole_wait(hand: Facts) -> bool:
    """The hand waits on several tiles, and this table asks for just one.

    这手牌听不止一张，本桌要求只听一张。
    """
    return not hand.rules[SOLE_WAIT] or hand.win.dealt or len(_waits(hand.claim)) == 1


# Waits: only the highest counts


@fan("手把一", "One tile in hand", 4)
def shou_ba_yi(hand: Facts) -> Matches:
    """Four melds, none a concealed gang, and a wait on the one tile left.

    四副吃、碰或明杠，手里只剩一张单吊。
    """
    return hand.winning_group_if(len(hand.melds) == 4 and not hand.concealed_gangs)


@fan("夹五魁", "Closed five of 万", 4)
def jia_wu_kui(hand: Facts) -> Matches:
    """5万 between 4万 and 6万.

    四六万夹五万。
    """
    closed = hand.winning_group_if(hand.wait == "closed")
    return [(index,) for (index,) in closed if hand.groups[index].tiles[1] == _FIVE_WAN]


@fan("边胡", "Edge wait", 4)
def bian_hu(hand: Facts) -> Matches:
    """3 on 12, or 7 on 89.

    一二胡三，或八九胡七。
    """
    return hand.winning_group_if(hand.wait == "edge")


@fan("夹胡", "Closed wait", 2)
def jia_hu(hand: Facts) -> Matches:
    """The middle of a sequence.

    胡顺子中间的一张。
    """
    return hand.winning_group_if(hand.wait == "closed")


@fan("单吊", "Single wait", 2)
def dan_diao(hand: Facts) -> Matches:
    """The winning tile makes the pair.

    胡的牌作将。
    """
    return hand.winning_group_if(hand.wait == "single")


# Extras


@fan("飘胡", "Win with 飘", 1)
def piao_hu(hand: Facts) -> Matches:
    """The winner chose 飘.

    胡牌者选了飘。
    """
    return hand.player.seat in (PIAO.sent(hand.table.context) or ())


@fan("清一色", "Full flush", 3)
def qing_yi_se(hand: Facts) -> Matches:
    """One suit, and no honours unless `half_flush` lets them in.

    只有一种花色；除非 `half_flush` 另有规定，不能有字牌。
    """
    return hand.suits == 1 and (hand.kinds.isdisjoint(HONORS) or hand.rules[HALF_FLUSH] == "flush")


@fan("杠开", "Win on a replacement", 1)
def gang_kai(hand: Facts) -> Matches:
    """The tile drawn after a gang wins.

    杠后补到的牌自摸。
    """
    return hand.self_drawn and hand.win.after_gang


@fan("天胡", "Heavenly hand", 1)
def tian_hu(hand: Facts) -> Matches:
    """The dealer's first-turn self-draw.

    庄家起手自摸。
    """
    return hand.win.dealt


@fan("地胡", "Earthly hand", 1)
def di_hu(hand: Facts) -> Matches:
    """Another player's first-turn self-draw.

    闲家摸第一张牌就自摸。
    """
    return hand.win.first_turn and hand.self_drawn and not hand.win.dealt


# 大宝: only the best paying counts, and its line is the increase


def _won_on_bao(claim: Claim) -> bool:
    return claim.win.tile == BAO.sent(claim.table.context) and not claim.win.dealt


@fan("对宝", "Setter's treasure", 0, role="derived")
def dui_bao(hand: Facts) -> Matches:
    """The seat that rolled for the 宝 draws it, as itself or standing in.

    定宝者自己摸到宝，无论正好是所听的牌还是代替它。
    """
    is_setter = hand.player.seat == BAO_SETTER.sent(hand.table.context)
    return hand.winning_group_if(_won_on_bao(hand.claim) and hand.self_drawn and is_setter)


@fan("通宝", "Matching treasure", 0, role="derived")
def tong_bao(hand: Facts) -> Matches:
    """The 宝 completes the hand as itself, drawn or discarded.

    宝正好是所胡的牌，自摸、点炮都算。
    """
    return hand.winning_group_if(_won_on_bao(hand.claim) and hand.reading.wild is None)


@fan("摸宝", "Drawn treasure", 0, role="derived")
def mo_bao(hand: Facts) -> Matches:
    """The 宝 is drawn, and stands for another tile that the hand waits on.

    摸到宝，代替所听的另一张牌。
    """
    return hand.winning_group_if(hand.reading.wild is not None)


_WAITS = (shou_ba_yi, jia_wu_kui, bian_hu, jia_hu, dan_diao)
_EXTRAS = (piao_hu, qing_yi_se, gang_kai, tian_hu, di_hu)
_BAOS = (dui_bao, tong_bao, mo_bao)


def _read(claim: Claim) -> list[Reading]:
    readings = natural_readings(claim)
    if _won_on_bao(claim) and claim.win.self_drawn:
        for tile in _waits(claim):
            if tile != claim.win.tile:
                as_tile = claim_of(claim.table, claim.hand, replace(claim.win, tile=tile))
                readings += [_stood_in(r, tile, claim.win.tile) for r in natural_readings(as_tile)]
    return readings


def _stood_in(reading: Reading, tile: Tile, bao: Tile) -> Reading:
    groups = [
        group._replace(wild_at=(group.tiles.index(tile),)) if index == reading.winning else group
        for index, group in enumerate(reading.groups)
    ]
    return replace(reading, groups=tuple(groups), wild=bao)


def _tally(hand: Facts) -> Tally:
    shown = count_once(hand).kept
    waits = _highest([match for match in shown if match.fan in _WAITS])
    extras = [match for match in shown if match.fan in _EXTRAS]
    total = waits.total + sum([match.value for match in extras])
    if not _won_on_bao(hand.claim):
        return Tally(waits.kept + extras, waits.hidden, total)
    multiplied = total if hand.rules[BAO_SCOPE] == "total" else waits.total
    increases = [
        Match(bao, multiplied * (hand.rules[BAO_FACTORS][bao.id] - 1), (hand.reading.winning or 0,))
        for bao in _BAOS
        if bao.test(hand)
    ]
    baos = _highest([match for match in increases if match.value > 0])
    preference = len(_BAOS) - _BAOS.index(baos.kept[0].fan) if baos.kept else 0
    kept = waits.kept + extras + baos.kept
    return Tally(kept, waits.hidden + baos.hidden, total + baos.total, preference)


def _highest(matches: list[Match]) -> Tally:
    """Keep the match that is worth most; of equals, the first."""
    if not matches:
        return Tally([], [], 0)
    best = max(matches, key=attrgetter("value"))
    hidden = [(match.fan, best.fan) for match in matches if match is not best]
    return Tally([best], hidden, best.value)


def _pay_win(winner: Judgement, losers: Sequence[Seat]) -> list[Transfer]:
    table, hand, win = winner.claim.table, winner.claim.hand, winner.claim.win
    payers = liable(win, losers)
    transfers = [Transfer(payer, hand.seat, winner.capped) for payer in payers]
    if piao := PIAO.sent(table.context):
        stake = table.rules[PIAO_STAKE]
        for payer in payers:
            stakes = (payer in piao) + (hand.seat in piao)
            formula = f"({stake} + {stake})" if stakes > 1 else ""
            transfers.append(Transfer(payer, hand.seat, stakes * stake, "piao", formula))
    return transfers


_RULINGS = (
    Text(
        "Local rules do not speak of 一炮多响; by default the first claimant in turn wins. Change "
        "it with `multiple_winners`.",
        "当地规则没有提到一炮多响，默认按顺序最先的一家胡，可用 `multiple_winners` 修改。",
    ),
    Text(
        "Local rules leave one suit with honours open; by default it wins, without 清一色. Change "
        "it with `half_flush`.",
        "当地规则没有说明一种花色加字牌怎么算，默认可胡但不算清一色，可用 `half_flush` 修改。",
    ),
    Text(
        "Any reading that makes the winning tile a 夹胡, 边胡 or 单吊 will do, even if the hand "
        "has other waits. Demand a single one with `sole_wait`.",
        "只要胡的那张能看成夹胡、边胡或单吊即可，同时还听别的牌也不妨碍。"
        "可用 `sole_wait` 要求只听一张。",
    ),
    Text("Of the five waits, only the highest counts.", "五种听口只计最高的一种。"),
    Text(
        "Local rules call 夹五魁 high without a value, and show it only in 万; the default is 4. "
        "Change it with `fan_values`. Switched off, it is a 夹胡.",
        "当地规则只说夹五魁是高番，没有给出番数，且只举了万子；默认 4 番，可用 `fan_values` 修改。"
        "关掉后按夹胡计。",
    ),
    Text(
        "大宝 applies only when the winning tile is the 宝, and never to 天胡. A 宝 held earlier "
        "is an ordinary tile, and a discarded one stands for nothing.",
        "只有胡的那张是宝才算大宝，天胡不算。先前留在手里的宝是普通牌，"
        "别家打出的宝不能代替其他牌。",
    ),
    Text(
        "Local rules double now the wait and now all the 番; by default a 宝 multiplies the wait "
        "alone. Change it with `bao_scope` and `bao_factors`.",
        "当地规则时而说翻基础番，时而说翻总番；默认只翻听口的番，"
        "可用 `bao_scope` 和 `bao_factors` 修改。",
    ),
    Text(
        "Only one 宝 counts, the best paying. Ties go to 对宝, then 通宝, then 摸宝.",
        "宝只计一种，取最大的；相同时依次为对宝、通宝、摸宝。",
    ),
    Text(
        "On a self-draw each of the three pays the 番 in full. A robbed player pays as a "
        "discarder.",
        "自摸时三家各付全额。被抢杠者按点炮付。",
    ),
    Text(
        "Whoever pays a win also pays 10 bases if they chose 飘, and again if the winner did. "
        "Change it with `piao_stake`.",
        "付胡牌钱的一家若选了飘，加付 10 倍底分；胡牌者也飘则再加一份。可用 `piao_stake` 修改。",
    ),
)

_EXAMPLES = (
    Example(
        "mo_bao",
        Text("摸宝 with 飘", "摸宝带飘"),
        "score",
        {
            "hand": "123m46p234789s55z",
            "winning_tile": "9m",
            "context": {
                "seat": "south",
                "win_type": "self_draw",
                "declared_ready": True,
                "piao": ["south", "west"],
                "bao": "9m",
                "bao_setter": "west",
            },
        },
    ),
    Example(
        "jia_wu_kui",
        Text("夹五魁 with a gang", "夹五魁带杠"),
        "score",
        {
            "hand": "46m123p789s55z",
            "melds": [{"type": "an_gang", "tiles": "2222s"}],
            "winning_tile": "5m",
            "context": {
                "seat": "west",
                "win_type": "discard",
                "discarder": "east",
                "declared_ready": True,
            },
        },
    ),
    Example(
        "may_declare",
        Text("May this hand 报听?", "能不能报听"),
        "waits",
        {"hand": "12345m456p789s55z"},
    ),
)

REGION = Region(
    id="shuangliao",
    name=Text("Shuangliao", "双辽"),
    summary=Text(
        "The game of Shuangliao, Jilin. A win needs 报听, three suits or one, a 1, 9 or honour, "
        "and a narrow wait. The discarder pays the 番; on a self-draw all three do.",
        "吉林双辽玩法。胡牌须报听、三门齐或一门、有幺，且是夹胡、边胡或单吊。点炮者一家付，"
        "自摸三家付。",
    ),
    rulings=_RULINGS,
    examples=_EXAMPLES,
    tiles=PLAYING_TILES,
    conditions=(
        *(_declared, _three_suits_or_one, _half_flush_allowed),
        *(_has_yao, _narrow_wait, _sole_wait),
    ),
    fans=_WAITS + _EXTRAS + _BAOS,
    options=(HALF_FLUSH, SOLE_WAIT, PIAO_STAKE, BAO_FACTORS, BAO_SCOPE),
    defaults={"gang_money": {"ming_gang": 1, "bu_gang": 1, "an_gang": 2}},
    deal_fields=(PIAO, BAO, BAO_SETTER),
    player_fields=(DECLARED_READY,),
    win_fields=(AFTER_GANG, FIRST_TURN),
    read=_read,
    tally=_tally,
    pay_win=_pay_win,
)

"""泉州麻将, the 13-tile game."""

from collections.abc import Sequence

from ..deal import Claim
from ..errors import malformed
from ..facts import Facts
from ..fans import Matches, each, fan
from ..fields import AFTER_GANG, FIRST_TURN, READY
from ..groups import Group, Reading
from ..judge import Judgement
from ..kinds import Whole
from ..options import REMOVED_TILES, player_count
from ..payments import Closing, Ending, Transfer, liable
from ..readings import wild_readings
from ..region import Example, Region
from ..seats import SEAT_NAMES, Seat
from ..settings import Setting
from ..shapes import SEVEN_PAIRS, STANDARD, THIRTEEN_ORPHANS
from ..text import Text
from ..tiles import FIRST_HONOR, HONORS, WINDS, suit_of
from ..waiting import is_ready
from . import _minnan
from ._minnan import JIN

READY_MONEY = Setting(
    "ready_money",
    Whole(),
    Text("Not-ready money", "未听罚分"),
    Text(
        "At a draw, what each player who is not ready pays each who is, in bases.",
        "流局时，未听牌者付给每位听牌者几倍底分。",
    ),
    default=1,
)

READINESS_UNKNOWN = malformed(
    "missing_field",
    "A draw pays for being ready. Send hand or ready for every seat; {seat} has neither.",
    "流局要查听牌。每一家都须提供手牌或是否听牌，{seat}两者都没有。",
)

# Patterns, which add to each other


@fan("天胡", "Heavenly hand", 16, hides="平胡")
def tian_hu(hand: Facts) -> Matches:
    """The dealer's first-turn self-draw.

    庄家起手自摸。
    """
    return hand.win.dealt


@fan("地胡", "Earthly hand", 16, hides="平胡")
def di_hu(hand: Facts) -> Matches:
    """A first-turn win on a discard.

    闲家第一巡胡别家打出的牌。
    """
    return hand.win.first_turn and not hand.self_drawn


@fan("十三幺", "Thirteen orphans", 16, hides="平胡")
def shi_san_yao(hand: Facts) -> Matches:
    """One of each 1, 9 and honour, and a second of any of them.

    每种一、九和字牌各一张，其中一种成对。
    """
    return hand.form == "thirteen_orphans"


@fan("大四喜", "Big four winds", 16, hides="平胡")
def da_si_xi(hand: Facts) -> Matches:
    """Triplets or gangs of all four winds.

    东南西北四副刻子或杠。
    """
    return hand.all_triplets_of(WINDS)


@fan("小四喜", "Little four winds", 8, hides="平胡")
def xiao_si_xi(hand: Facts) -> Matches:
    """Triplets or gangs of three winds, and a pair of the fourth.

    三副风刻或风杠，第四种风作将。
    """
    return hand.triplets_and_pair_of(WINDS)


@fan("清一色", "Full flush", 8, hides="平胡")
def qing_yi_se(hand: Facts) -> Matches:
    """One suit, and no honours.

    只有一种花色，没有字牌。
    """
    return hand.suits == 1 and hand.kinds.isdisjoint(HONORS)


@fan("七对", "Seven pairs", 4, hides="平胡")
def qi_dui(hand: Facts) -> Matches:
    """Seven pairs. Four alike are two pairs.

    七个对子，四张相同算两对。
    """
    return hand.form == "seven_pairs"


@fan("平胡", "Basic win", 1)
def ping_hu(hand: Facts) -> Matches:
    """A win in which no other pattern counts.

    没有其他牌型的胡牌。
    """
    return True


# Extras, which always add


@fan("自摸", "Self-draw", 1)
def zi_mo(hand: Facts) -> Matches:
    """The winning tile is drawn, or robbed from a gang.

    自己摸到胡的牌，抢杠也算。
    """
    return hand.win.type != "discard"


@fan("门清", "Concealed hand", 1)
def men_qing(hand: Facts) -> Matches:
    """No chi, peng or open gang, however the hand wins.

    没有吃、碰、明杠，点炮胡也算。
    """
    return hand.concealed


@fan("杠上开花", "Win on a replacement", 2)
def gang_shang_kai_hua(hand: Facts) -> Matches:
    """The tile drawn after a gang wins.

    杠后补到的牌自摸。
    """
    return hand.self_drawn and hand.win.after_gang


@fan("无金", "No wild tile", 0)
def wu_jin(hand: Facts) -> Matches:
    """金 is in play, and none is held.

    本局有金，而手里没有金。
    """
    return JIN.id in hand.table.context and not _minnan.jin_held(hand)


@fan("明杠", "Open gang", 0)
def ming_gang(hand: Facts) -> Matches:
    """Each open gang, added gangs too.

    每个明杠，含补杠。
    """
    return each(hand.open_gangs)


@fan("暗杠", "Concealed gang", 0)
def an_gang(hand: Facts) -> Matches:
    """Each concealed gang.

    每个暗杠。
    """
    return each(hand.concealed_gangs)


def _outline(group: Group) -> int:
    """The fans above see a group's suit, and which wind it is a triplet or a pair of."""
    tile = group.tiles[0]
    bits = 1 << suit_of(tile)
    if tile in WINDS:
        bits |= 1 << (tile - FIRST_HONOR + (8 if group.type == "pair" else 4))
    return bits


def _read(claim: Claim) -> list[Reading]:
    return wild_readings(claim, JIN.sent(claim.table.context), _outline)


def _pay_win(winner: Judgement, losers: Sequence[Seat]) -> list[Transfer]:
    table, hand, win = winner.claim.table, winner.claim.hand, winner.claim.win
    share, formula = winner.capped, ""
    if win.type == "rob_gang":
        shares = len(table.rules.seats) - 1
        share, formula = share * shares, f"{share} × {shares}"
    return [Transfer(payer, hand.seat, share, "win", formula) for payer in liable(win, losers)]


def _close(ending: Ending) -> Closing:
    table, hands = ending.deal.table, ending.deal.hands
    if ending.wins:
        return Closing(ending.transfers)
    ready = {}
    for seat in table.rules.seats:
        hand = hands.get(seat)
        if hand is None or (hand.concealed is None and READY.id not in hand.details):
            pointer = hand.pointer if hand else f"/players/{seat}"
            raise READINESS_UNKNOWN.at(pointer, seat=SEAT_NAMES[seat])
        ready[seat] = hand.details[READY.id] if hand.concealed is None else is_ready(table, hand)
    fines = [
        Transfer(payer, payee, table.rules[READY_MONEY], "not_ready")
        for payer in ready
        for payee in ready
        if ready[payee] and not ready[payer]
    ]
    return Closing([*ending.transfers, *fines], ready)


_RULINGS = (
    Text(
        "Patterns add to each other, and extras add even where a pattern implies them: a "
        "concealed 七对 is 4 + 1, and 天胡 is 16 + 1 + 1. Change any value with `fan_values`.",
        "牌型之间可以叠加；附加番即使被牌型包含也照加：门清七对是 4 + 1，天胡是 16 + 1 + 1。"
        "番值可用 `fan_values` 修改。",
    ),
    Text(
        "Local rules give no value for a full set of flowers; the default is 2, on top of the "
        "flowers. Change it with `fan_values`. Flowers count towards `min_fan`.",
        "当地规则没有给出集齐一套花的番数，默认在花牌之外加 2 番，可用 `fan_values` 修改。"
        "花牌计入起胡番数。",
    ),
    Text(
        "Local rules leave open how 金 changes the score; by default it does not. Give 金 or 无金 "
        "a value with `fan_values`.",
        "当地规则没有说明金如何影响计分，默认不影响。可用 `fan_values` 给金或无金设番值。",
    ),
    Text(
        "金 cannot be melded, and a discarded 金 wins nothing. Patterns judge the hand as read, "
        "and 金 may stand for any tile, even a removed one.",
        "金不能吃、碰、杠，打出的金不能胡。牌型按金所代替的牌判断，金可以代替任何牌，"
        "包括已去掉的牌。",
    ),
    Text(
        "A robbed player pays each robber all the shares of a self-draw: three at a table of four.",
        "被抢杠者向每位抢杠者包付自摸的全部份额，四人桌即三份。",
    ),
    Text(
        "Local rules promise a gang extra points without a figure; the default is 1 from each "
        "player, and 2 for a concealed gang, win, lose or draw. To reward only the winner's gangs, "
        "zero `gang_money` and give 明杠 and 暗杠 a value with `fan_values`.",
        "当地规则只说杠有加分，没有给出数目；默认明杠、补杠每家 1 倍底分，暗杠 2 倍，"
        "无论输赢或流局。若只奖励胡牌者的杠，请把 `gang_money` 设为 0，"
        "再用 `fan_values` 给明杠、暗杠设番值。",
    ),
    Text(
        "Local rules leave open what a player who is not ready pays at a draw; the default is 1 to "
        "each who is. Change it with `ready_money`.",
        "当地规则没有说明流局未听牌付多少，默认付给每位听牌者 1 倍底分，可用 `ready_money` 修改。",
    ),
    Text(
        "Local rules leave open which tiles three players remove; the default is none. Name them "
        "with `removed_tiles`.",
        "当地规则没有说明三人玩法去掉哪些牌，默认不去，可用 `removed_tiles` 指定。",
    ),
    Text(
        "Of several winners, the first after the discarder deals next.",
        "一炮多响时，点炮者之后最近的胡牌者坐庄。",
    ),
)

_EXAMPLES = (
    Example(
        "self_draw",
        Text("平胡 self-drawn: 20 from each", "平胡自摸：每家 20"),
        "score",
        {
            "base": 10,
            "hand": "456p234789s5z",
            "melds": [{"type": "chi", "tiles": "123m"}],
            "winning_tile": "5z",
            "context": {"seat": "south", "win_type": "self_draw"},
        },
    ),
    Example(
        "seven_pairs",
        Text("Concealed 七对 on a discard: 50", "门清七对点炮：50"),
        "score",
        {
            "base": 10,
            "hand": "1122m33447p5566s",
            "winning_tile": "7p",
            "context": {"seat": "south", "win_type": "discard", "discarder": "west"},
        },
    ),
    Example(
        "full_flush",
        Text("清一色 self-drawn: 90 from each", "清一色自摸：每家 90"),
        "score",
        {
            "base": 10,
            "hand": "2345677899m",
            "melds": [{"type": "chi", "tiles": "123m"}],
            "winning_tile": "9m",
            "context": {"seat": "east", "win_type": "self_draw"},
        },
    ),
    Example(
        "jin_waits",
        Text("Waits with 金", "有金听牌"),
        "waits",
        {"hand": "123m46p234789s57z", "context": {"jin": "7z"}},
    ),
    Example(
        "two_winners",
        Text("一炮多响 with a gang", "一炮多响带杠"),
        "settle",
        {
            "base": 10,
            "players": {
                "south": {"hand": "1122m33447p5566s"},
                "west": {"hand": "56p123789s11z", "melds": [{"type": "peng", "tiles": "999m"}]},
                "north": {"melds": [{"type": "an_gang", "tiles": "7777z"}]},
            },
            "wins": [
                {
                    "winners": ["south", "west"],
                    "winning_tile": "7p",
                    "win_type": "discard",
                    "discarder": "east",
                }
            ],
        },
    ),
    Example(
        "draw",
        Text("A draw: two are ready", "流局查听"),
        "settle",
        {
            "base": 10,
            "players": {
                "east": {"hand": "147m258p369s3456z"},
                "south": {"hand": "1122m33447p5566s"},
                "west": {"ready": True},
                "north": {"ready": False},
            },
            "wall_exhausted": True,
        },
    ),
)

REGION = Region(
    id="quanzhou",
    name=Text("Quanzhou", "泉州"),
    summary=Text(
        "The 13-tile game of Quanzhou, Fujian: patterns that add, flowers, and an optional wild "
        "tile. The discarder pays the 番 to each winner; on a self-draw every other player does.",
        "福建泉州的十三张玩法：番种叠加，有花牌，可带金。点炮者向每位胡牌者按番付钱，"
        "自摸则各家都付。",
    ),
    rulings=_RULINGS,
    examples=_EXAMPLES,
    shapes=(STANDARD, SEVEN_PAIRS, THIRTEEN_ORPHANS),
    conditions=(_minnan.jin_not_discarded,),
    fans=(
        *(tian_hu, di_hu, shi_san_yao, da_si_xi, xiao_si_xi, qing_yi_se, qi_dui, ping_hu),
        *(zi_mo, men_qing, gang_shang_kai_hua),
        *(_minnan.hua_pai, _minnan.si_ji, _minnan.si_jun_zi, _minnan.jin, wu_jin),
        *(ming_gang, an_gang),
    ),
    options=(READY_MONEY, player_count(fewest=3), REMOVED_TILES),
    defaults={
        "multiple_winners": True,
        "gang_money": {"ming_gang": 1, "bu_gang": 1, "an_gang": 2},
        "fan_values": {"金": 0},
    },
    deal_fields=(JIN,),
    player_fields=(READY,),
    win_fields=(AFTER_GANG, FIRST_TURN),
    check=_minnan.check_jin_not_melded,
    read=_read,
    pay_win=_pay_win,
    close=_close,
)

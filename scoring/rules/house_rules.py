"""The house rules that every region takes. A piece of the vocabulary declares its own."""

from dataclasses import replace
from typing import Any

from ..hand.melds import GANG_TYPES, MELD_TYPES, USUAL_MELD_TYPES
from ..hand.seats import SEATS
from ..hand.tiles import Tile
from ..schema.objects import Amounts, ListOf, Setting, flag
from ..schema.tiles import TileSet
from ..schema.values import Choice, Whole
from ..text import Text
from .fields import MELD_TYPE, WIN_TYPE, WIN_TYPES

LARGE_AMOUNT = Whole(0, 1_000_000)

MIN_FAN = Setting(
    "min_fan",
    Whole(),
    Text("Minimum fan", "起胡番数"),
    Text("A hand worth less does not win.", "不足此番数不能胡。"),
    default=0,
)
MAX_FAN = Setting(
    "max_fan",
    Whole(),
    Text("Cap", "封顶番数"),
    Text("The most fan that is paid for. 0 is no cap.", "最多按此番数付钱，0 为不封顶。"),
    default=0,
)
MULTIPLE_WINNERS = flag(
    "multiple_winners",
    Text("Several winners", "一炮多响"),
    Text(
        "Every valid claim on one tile is paid (一炮多响). Otherwise only the first in turn is.",
        "同一张牌可以多家同时胡；否则只有按顺序最先的一家能胡（截胡）。",
    ),
)
GANG_MONEY = Setting(
    "gang_money",
    Amounts({key: name for key, name in USUAL_MELD_TYPES.items() if key in GANG_TYPES}),
    Text("Gang money", "杠钱"),
    Text(
        "What each other player pays for a gang, in bases, whoever wins. It is never capped.",
        "每个杠向其他各家收几倍底分，与谁胡牌无关，不受封顶限制。",
    ),
    default={"ming_gang": 0, "bu_gang": 0, "an_gang": 0},
)
GANG_DISCARDER_PAYS = flag(
    "gang_discarder_pays",
    Text("Discarder pays a gang", "点杠者付杠钱"),
    Text("A gang on a discard is paid once, by its discarder.", "明杠的杠钱只由点杠者付一份。"),
)
DRAW_CANCELS_GANGS = flag(
    "draw_cancels_gangs",
    Text("A draw cancels gangs", "荒庄荒杠"),
    Text("A draw with no winner pays no gang money.", "无人胡牌而流局时，不算杠钱。"),
)
SHARES = Setting(
    "shares",
    Amounts(
        {
            "discarder": Text("The discarder", "点炮者"),
            "others": Text("Each other loser", "其他输家"),
            "self_draw": Text("Each loser on a self-draw", "自摸时每家"),
        }
    ),
    Text("Who pays", "各家付几份"),
    Text(
        "How many shares of a win the discarder pays, each other loser pays on a discard, and each "
        "loser pays on a self-draw.",
        "点炮者付几份，点炮时其他输家各付几份，自摸时每位输家各付几份。",
    ),
    default={"discarder": 1, "others": 0, "self_draw": 1},
)
ROBBED_PAYS = Setting(
    "robbed_pays",
    Choice(
        {"discard": Text("As a discard", "按点炮付"), "all": Text("A whole self-draw", "包付自摸")}
    ),
    Text("A robbed gang is paid", "被抢杠怎么付"),
    Text(
        "As a discard; or the robbed player alone pays their own part of a self-draw, once for "
        "every other seat.",
        "按点炮付；或由被抢杠者一家包付：按自己应付的自摸份额，替每家各付一次。",
    ),
    default="discard",
)
DEALER_FACTOR = Setting(
    "dealer_factor",
    Whole(),
    Text("Dealer's factor", "庄家倍数"),
    Text(
        "Multiplies each payment for a win that the dealer makes or receives.",
        "庄家付或收的胡牌钱乘以几倍。",
    ),
    default=1,
)
WIN_TYPES_ALLOWED = Setting(
    "win_types",
    ListOf(WIN_TYPE.kind, len(WIN_TYPES), least=1, distinct=True),
    Text("Ways to win", "可胡方式"),
    Text("A complete hand that is won another way is no win.", "以其他方式成胡不算胡。"),
    default=tuple(WIN_TYPES),
)
MELDS_ALLOWED = Setting(
    "meld_types",
    ListOf(Choice(USUAL_MELD_TYPES), len(USUAL_MELD_TYPES), distinct=True),
    Text("Melds allowed", "允许的吃碰杠"),
    Text("The melds that may be made.", "可以吃、碰、杠中的哪些。"),
    default=tuple(USUAL_MELD_TYPES),
)
PAIR_RANKS = Setting(
    "pair_ranks",
    ListOf(Whole(1, 9), 9, distinct=True),
    Text("Ranks of the pair", "将牌点数"),
    Text(
        "The pair beside the sets must be a suit tile of these ranks, such as 2, 5 and 8. With "
        "none, any pair will do.",
        "将必须是这些点数的序数牌，如二五八将。不写则任何牌都可作将。",
    ),
    default=(),
)
PLAYER_COUNT = Setting(
    "player_count",
    Whole(2, len(SEATS)),
    Text("Players", "人数"),
    Text("How many play. Seats fill from east.", "几个人打，从东家起依次入座。"),
    default=len(SEATS),
)
REMOVED_TILES: Setting[frozenset[Tile]] = Setting(
    "removed_tiles",
    TileSet(),
    Text("Removed tiles", "去掉的牌"),
    Text(
        "Kinds of tile taken out of the set. No hand holds them or waits on them.",
        "从整副牌中拿掉的牌，不会出现在手里，也不算听的牌。",
    ),
    default=frozenset(),
)
BIRD_EFFECT = Setting(
    "bird_effect",
    Choice(
        {
            "none": Text("No birds", "不扎鸟"),
            "add": Text("Each hit adds an amount", "每中一鸟加定额"),
            "stake": Text("Each hit adds the payment again", "每中一鸟加一倍"),
            "double": Text("Each hit doubles", "每中一鸟翻一番"),
            "face": Text("Every bird adds its number, or 10 for an honour", "一码全中"),
        }
    ),
    Text("Birds (扎鸟, 买马)", "扎鸟、买马"),
    Text("What each bird that hits does to a payment for a win.", "每中一个鸟或马，胡牌钱怎么加。"),
    default="none",
)
BIRD_VALUE = Setting(
    "bird_value",
    Whole(),
    Text("A bird's amount", "每鸟定额"),
    Text("What a hit adds, in bases, where it adds an amount.", "加定额时，每中一鸟加几倍底分。"),
    default=1,
)
BIRD_HITS = Setting(
    "bird_hits",
    Choice(
        {
            "winner": Text("It points at the winner", "指向胡牌者"),
            "either": Text("It points at the winner or the payer", "指向胡牌者或付钱者"),
            "one_five_nine": Text("It is a 1, 5, 9 or a wild red dragon", "一五九或百搭红中"),
        }
    ),
    Text("A bird hits when", "怎样算中鸟"),
    Text(
        "1, 5, 9 and 东 point at east; 2, 6, 南 and 中 at south; 3, 7, 西 and 发 at west; 4, 8, 北 "
        "and 白 at north.",
        "一五九、东指东家；二六、南、中指南家；三七、西、发指西家；四八、北、白指北家。",
    ),
    default="winner",
)
BIRD_FROM = Setting(
    "bird_from",
    Choice({"dealer": Text("The dealer", "从庄家数"), "winner": Text("The winner", "从胡牌者数")}),
    Text("Birds are counted from", "鸟从哪家数起"),
    Text("The seat that a 1 points at. The others follow in turn.", "一指向哪一家，其余依次类推。"),
    default="dealer",
)
BIRD_COUNT = Setting(
    "bird_count",
    Whole(),
    Text("Most birds", "最多几个鸟"),
    Text("How many birds a win turns up at most.", "每次胡牌最多翻几张。"),
    default=2,
)
BIRD_WIN_TYPES = Setting(
    "bird_win_types",
    ListOf(WIN_TYPE.kind, len(WIN_TYPES), distinct=True),
    Text("Wins with birds", "哪些胡法扎鸟"),
    Text("The wins after which birds are turned up.", "哪些方式胡牌后翻鸟。"),
    default=tuple(WIN_TYPES),
)
MAX_PAYMENT = Setting(
    "max_payment",
    LARGE_AMOUNT,
    Text("Most that one pays", "每家封顶"),
    Text(
        "The most that one seat owes for one win with its birds, in bases, before anyone pays for "
        "another. The birds' part is cut first. 0 is no cap.",
        "一次胡牌连鸟钱在内，一家最多付几倍底分，先减鸟钱；在包赔之前计算。0 为不封顶。",
    ),
    default=0,
)
ALL_AT_MAX_PAYMENT = Setting(
    "all_at_max_payment",
    LARGE_AMOUNT,
    Text("When all three reach it (金顶)", "金顶"),
    Text(
        "What each pays instead, in bases, where three losers all reach `max_payment`. 0 is off.",
        "三家都达到 `max_payment` 时，每家改付几倍底分。0 为不用。",
    ),
    default=0,
)
LOSING_GANG = Setting(
    "losing_gang",
    Choice(
        {
            "paid": Text("It is paid", "照收"),
            "disputed": Text("It is paid, and the answer asks", "照收，但先问一声"),
            "unpaid": Text("It earns nothing", "不收"),
            "to_winner": Text("Its money goes to the winner (呼叫转移)", "呼叫转移"),
        }
    ),
    Text("A gang before a losing discard", "杠上炮的杠钱"),
    Text(
        "What becomes of the money of a gang that led to a losing discard (杠上炮).",
        "开杠后点炮（杠上炮），这个杠的钱怎么算。",
    ),
    default="paid",
)

# Only a table that asks who is ready has this one.
MELDS_SPOIL_WAITS = flag(
    "melds_spoil_waits",
    Text("Melded copies spoil a wait", "吃碰杠占满不算听"),
    Text(
        "A tile is no wait if the player has all four, melds counted. Otherwise only four in the "
        "concealed hand spoil it.",
        "所听的牌自己连吃碰杠已有四张，就不算听；否则只有手牌中四张俱全才不算。",
    ),
    default=True,
)

# A table with mixed gangs has these in place of the usual ones.
WITH_MIXED_GANGS: dict[str, Setting[Any]] = {
    MELDS_ALLOWED.id: replace(
        MELDS_ALLOWED,
        kind=ListOf(MELD_TYPE.kind, len(MELD_TYPES), distinct=True),
        default=tuple(MELD_TYPES),
    ),
    GANG_MONEY.id: replace(
        GANG_MONEY,
        kind=Amounts({key: MELD_TYPES[key] for key in GANG_TYPES}),
        default=dict.fromkeys(GANG_TYPES, 0),
    ),
}

FIRST_RULES: tuple[Setting[Any], ...] = (
    *(MIN_FAN, MAX_FAN, MULTIPLE_WINNERS, GANG_MONEY, GANG_DISCARDER_PAYS),
)
FURTHER_RULES: tuple[Setting[Any], ...] = (
    *(PLAYER_COUNT, REMOVED_TILES, DRAW_CANCELS_GANGS, SHARES, ROBBED_PAYS, DEALER_FACTOR),
    *(WIN_TYPES_ALLOWED, MELDS_ALLOWED, PAIR_RANKS),
    *(BIRD_EFFECT, BIRD_VALUE, BIRD_HITS, BIRD_COUNT, BIRD_WIN_TYPES, BIRD_FROM),
    *(MAX_PAYMENT, ALL_AT_MAX_PAYMENT, LOSING_GANG),
)

# Each region makes its own from this, with its fans as the keys.
FAN_VALUES = Setting(
    "fan_values",
    Amounts({}),
    Text("Fan values", "番值"),
    Text(
        "What each fan is worth. 0 switches it off: it then hides nothing, "
        "and a special shape without its own fan is no win.",
        "各番种的番数。0 表示不用此番：它不再排斥其他番，特殊牌型的番关掉后该牌型不能胡。",
    ),
)

"""The fields of a request. A region has the common ones, and those that its pieces bring."""

from decimal import Decimal
from typing import Any

from ..hand.melds import MELD_TYPES, MIXED_GANG_NAMES
from ..hand.seats import DEALER, SEATS
from ..hand.tiles import COPIES
from ..schema.objects import ListOf, Setting, Unread, flag
from ..schema.seats import SeatName, Wind
from ..schema.tiles import AnyTiles, OneTile, PlayingTiles, WholeHand
from ..schema.values import Choice, Flag, Money, String, Whole
from ..text import Text

# The table

BASE = Setting(
    "base",
    Money(),
    Text("Base", "底分"),
    Text(
        "The stake that every amount is a whole multiple of, with at most two decimals.",
        "所有金额都是底分的整数倍，最多两位小数。",
    ),
    default=Decimal(1),
)
RULES = Setting(
    "rules",
    Unread("HouseRules"),
    Text("House rules", "房规"),
    Text("House rules that differ from the region's defaults.", "与本玩法默认值不同的房规。"),
)
EXPLAIN = flag(
    "explain",
    Text("Explain", "说明"),
    Text(
        "Also list the fans that were not counted, and the house rules as applied.",
        "同时列出未计的番种和实际采用的房规。",
    ),
)
ROUND_WIND = Setting(
    "round_wind",
    Wind(),
    Text("Round wind", "圈风"),
    Text("The wind of this round.", "本圈的圈风。"),
    default=DEALER,
)
WALL_EXHAUSTED = flag(
    "wall_exhausted",
    Text("Draw", "流局"),
    Text("The wall has ended.", "牌墙已摸完。"),
)
SEEN = Setting(
    "seen",
    AnyTiles(),
    Text("Seen", "已见的牌"),
    Text(
        "Other tiles in view: discards and other seats' melds. A turned-up wild tile is "
        "already counted.",
        "其他已亮明的牌：牌河和别家的吃碰杠。翻开的金已经算在内。",
    ),
)

# A seat

SEAT = Setting(
    "seat",
    SeatName(),
    Text("Seat", "座位"),
    Text("Whose hand this is, as this deal's wind. East deals.", "这手牌的门风，东家为庄。"),
    required=True,
)
HAND = Setting(
    "hand",
    WholeHand(),
    Text("Hand", "手牌"),
    Text(
        "The concealed tiles, with or without the winning tile: the count tells. Melds may stand "
        "in brackets, and + before the winning tile.",
        "未亮明的牌，可含可不含胡的那张，按张数判断。吃碰杠可写在方括号里，胡的那张前可写加号。",
    ),
    required=True,
)
FLOWERS = Setting(
    "flowers",
    AnyTiles(),
    Text("Flowers", "花牌"),
    Text(
        "The flowers set aside, and any other tiles that the region sets aside as it does flowers.",
        "补花时亮出的花牌，以及本玩法中像花牌一样亮在一旁的牌。",
    ),
)
DECLARED_READY = flag(
    "declared_ready",
    Text("Declared ready", "已报听"),
    Text("The player declared that the hand is ready (报听).", "这一家已经报听。"),
)
READY = Setting(
    "ready",
    Flag(),
    Text("Ready", "听牌"),
    Text(
        "In place of `hand`, where a deal's end pays for it: whether the player was ready.",
        "一局结束要查听牌时，代替 `hand`：这一家是否听牌。",
    ),
)
STAKE = Setting(
    "stake",
    Whole(),
    Text("Own side bet", "漂"),
    Text(
        "The seat's side bet, in bases. Whoever pays a share of a win adds their own and the "
        "winner's.",
        "这一家下的漂（跑、炮子），为几倍底分。付胡牌钱的一家加付自己的和胡牌者的各一份。",
    ),
    default=0,
)

# A meld

MELD_TYPE = Setting(
    "type",
    Choice(MELD_TYPES, dict.fromkeys(MIXED_GANG_NAMES, "mixed_gang")),
    Text("Type", "类型"),
    Text(
        "`ming_gang` takes a discard, `bu_gang` adds to a peng, and `an_gang` is concealed. A "
        "`mixed_gang` is of different tiles, where the region has one.",
        "明杠是杠别家打出的牌，补杠是碰后加杠，暗杠是自己摸齐四张。杂杠（喜杠、蛋）由不同的牌组成。",
    ),
    required=True,
)
MELD_TILES = Setting(
    "tiles",
    PlayingTiles(),
    Text("Tiles", "牌"),
    Text(
        "The meld's tiles. One of tiles alike may give its tile once. A seat that sends no `hand` "
        "may leave them out where they do not matter.",
        "吃碰杠的牌。相同的牌可只写一张。不提供 `hand` 的一家，在不影响算分时可以不写。",
    ),
)
MELD_DISCARDER = Setting(
    "discarder",
    SeatName(),
    Text("From", "供牌者"),
    Text(
        "Who gave the tile. Needed only for a gang that its discarder pays for.",
        "打出这张牌的一家。只有明杠由点杠者付钱时才必须写。",
    ),
)
SKIP_PAYMENT = flag(
    "skip_payment",
    Text("No gang money", "不计杠钱"),
    Text("This gang earns no money.", "这个杠不收杠钱。"),
)
PAID = flag(
    "paid",
    Text("Already paid", "已当场付清"),
    Text(
        "This gang was paid on the spot. Its money is left out, and handed back if the deal's end "
        "takes gang money back.",
        "这个杠已当场付清，不再计入；若本局结束时要退杠钱，则列出退款。",
    ),
)
AFTER_WINS = Setting(
    "after_wins",
    Whole(),
    Text("Wins before it", "此前胡牌次数"),
    Text(
        "Where play goes on after a win: how many wins came before this gang.",
        "胡牌后继续打的玩法中，这个杠之前已有几次胡牌。",
    ),
    default=0,
)
FIRST_DISCARD = flag(
    "first_discard",
    Text("On the first discard", "碰杠首张"),
    Text(
        "The meld was made on the deal's first discard of its kind.",
        "这组吃碰杠要的是本局打出的第一张这种牌。",
    ),
)
IN_A_ROW = Setting(
    "in_a_row",
    Whole(1, 5),
    Text("Gangs in a row", "第几连杠"),
    Text("This is the nth gang in a row, with no discard between.", "这是连续开的第几个杠。"),
    default=1,
)
LED_TO_DISCARD = flag(
    "led_to_discard",
    Text("Led to the losing discard", "杠后点炮的杠"),
    Text(
        "Of a seat's several gangs, this is the one that its losing discard followed.",
        "一家有几个杠时，点炮之前刚开的是这一个。",
    ),
)

# A win

WINNERS = Setting(
    "winners",
    ListOf(SeatName(), len(SEATS) - 1),
    Text("Winners", "胡牌者"),
    Text("Every seat that claims the tile, in any order.", "胡这张牌的各家，顺序不限。"),
    required=True,
)
WINNING_TILE = Setting(
    "winning_tile",
    OneTile(may_be_flower=True),
    Text("Winning tile", "胡的牌"),
    Text(
        "The tile won on. In the dealer's first-turn win it may be left out: the best is taken.",
        "胡的那张牌。庄家天胡可以不写，按最有利的一张计。",
    ),
)
WIN_TYPES = {
    "self_draw": Text("Self-draw", "自摸"),
    "discard": Text("Discard", "点炮"),
    "rob_gang": Text("Robbing a gang", "抢杠"),
}
_WIN_WORDS = {
    "self_draw": "自摸",
    "discard": "点 点炮 放炮 放枪 食糊 食胡 放铳 点铳 出铳 出冲 接炮",
    "rob_gang": "抢杠",
}
WIN_TYPE = Setting(
    "win_type",
    Choice(
        WIN_TYPES,
        {
            word + ending: win_type
            for win_type, words in _WIN_WORDS.items()
            for word in words.split()
            for ending in ("", "胡", "和", "糊")
        },
    ),
    Text("Won by", "胡牌方式"),
    Text("Where the winning tile came from.", "胡的那张牌从何而来。"),
    required=True,
)
DISCARDER = Setting(
    "discarder",
    SeatName(),
    Text("Discarder", "点炮者"),
    Text(
        "Who discarded or was robbed. Required for those two, and refused on a self-draw.",
        "点炮或被抢杠的一家。这两种情况必须写，自摸不能写。",
    ),
)
AFTER_GANG = flag(
    "after_gang",
    Text("After a gang", "杠后"),
    Text(
        "Drawn: the winner's replacement after a gang (杠上开花). Otherwise: the tile that the "
        "discarder's gang led to (杠上炮).",
        "自摸时指杠后补到的牌（杠上开花）；否则指点炮者杠后交出的牌（杠上炮）。",
    ),
)
LAST_TILE = flag(
    "last_tile",
    Text("Last tile", "海底"),
    Text("The wall's last tile, or the discard after it.", "牌墙的最后一张，或摸它之后打出的牌。"),
)
LAST_COPY = flag(
    "last_copy",
    Text("Last copy", "绝张"),
    Text(
        "The other three copies are in view. Taken as true where the winner's melds show them.",
        "另外三张都已亮明。若都在胡牌者自己的吃碰杠中，则自动成立。",
    ),
)
FIRST_TURN = flag(
    "first_turn",
    Text("First turn", "第一巡"),
    Text(
        "The winner has not discarded yet, and nobody has melded.",
        "胡牌者还没出过牌，且无人吃、碰、杠。",
    ),
)
BIRDS = Setting(
    "birds",
    AnyTiles(),
    Text("Birds", "扎鸟"),
    Text(
        "The wall tiles turned up after the win, as birds (扎鸟) or horses (买马). An empty "
        "string says that there were none.",
        "胡牌后翻出的鸟或马。写空字符串表示没有翻。",
    ),
)
BIRDS_HIT = Setting(
    "birds_hit",
    Whole(),
    Text("Birds that hit", "中鸟个数"),
    Text(
        "In place of `birds`: how many hit, where that is the same for every payment.",
        "代替 `birds`：中了几个。只能用于每笔钱中鸟数都一样的情况。",
    ),
)
LIABLE = Setting(
    "liable",
    SeatName(),
    Text("Pays for all", "包牌者"),
    Text(
        "The seat that pays everyone's part of this win (包), birds included. On a player, it is "
        "for that winner alone.",
        "替各家包付这次胡牌的一家，含鸟钱。写在某一家名下，则只针对这位胡牌者。",
    ),
)

# What only some regions have

PIAO = Setting(
    "piao",
    ListOf(SeatName(), len(SEATS)),
    Text("Side bet (飘)", "飘"),
    Text("The seats that chose the side bet (飘).", "开局选择了飘的各家。"),
)
BAO = Setting(
    "bao",
    OneTile(),
    Text("Treasure tile (大宝)", "大宝"),
    Text("The deal's treasure tile (大宝).", "本局的大宝。"),
)
BAO_SETTER = Setting(
    "bao_setter",
    SeatName(),
    Text("Treasure set by", "定宝者"),
    Text(
        "The seat that rolled for the treasure. Without it there is no setter's treasure (对宝).",
        "掷骰定宝的一家。不写则不算对宝。",
    ),
)
JIN = Setting(
    "jin",
    OneTile(),
    Text("Wild tile (金)", "金"),
    Text(
        "This deal's wild tile. Each copy stands for any tile.",
        "本局的百搭，每一张都可以代替任何牌。",
    ),
)
DEALER_STREAK = Setting(
    "dealer_streak",
    Whole(),
    Text("Dealer's streak", "连庄次数"),
    Text("How many times in a row the dealer has stayed.", "庄家已经连庄几次。"),
    default=0,
)
VOID_SUIT = Setting(
    "void_suit",
    Choice(
        {"m": Text("Characters", "万"), "p": Text("Dots", "筒"), "s": Text("Bamboo", "条")},
        aliases={"饼": "p", "索": "s"},
    ),
    Text("Void suit (定缺)", "定缺"),
    Text("The suit that the player gave up at the start.", "开局时定缺的花色。"),
)
WILDS_DISCARDED = Setting(
    "wilds_discarded",
    Whole(0, 3 * COPIES),
    Text("Wild tiles thrown away", "打出的百搭张数"),
    Text("How many wild tiles the player threw away in this deal.", "这一家本局打出了几张百搭。"),
    default=0,
)
OPENING_WINS = Setting(
    "opening_wins",
    ListOf(String(), 12),
    Text("Opening wins (起手胡)", "起手胡"),
    Text("What the player's first hand showed, on their word.", "起手亮出的牌型，以所报为准。"),
)
OPENING_DICE = Setting(
    "opening_dice",
    ListOf(Whole(1, 6), 2),
    Text("Opening dice", "起手胡骰子"),
    Text("The dice thrown for an opening win, as its birds.", "起手胡掷出的骰子点数，当作它的鸟。"),
)
SPECIAL = Setting(
    "special",
    String(),
    Text("Special win", "特殊胡法"),
    Text(
        "The special win claimed. It is checked, and never inferred. An empty string says that "
        "none is claimed. On a player, it is that seat's own.",
        "所报的特殊胡法。会核对是否成立，但不报就不算；写空字符串表示不报。写在某一家名下，则只算这一家的。",
    ),
)
TURNED_UP = Setting(
    "turned_up",
    OneTile(),
    Text("Turned-up tile", "翻开的牌"),
    Text(
        "The tile that indicates the wild tiles or a chicken. It counts as a copy.",
        "用来指示百搭或鸡的那张牌，本身算一张。",
    ),
)
BOUND_TO = Setting(
    "bound_to",
    ListOf(SeatName(), len(SEATS) - 1),
    Text("Bound seats (承包)", "承包"),
    Text("The seats that are bound to this winner (承包).", "与这位胡牌者有承包关系的各家。"),
)
DISCARDS = Setting(
    "discards",
    PlayingTiles(),
    Text("Discards that count", "打出的牌"),
    Text(
        "The seat's discards that count and still lie on the table.",
        "这一家打出、仍留在桌上且要计数的牌。",
    ),
)
FIRST_DISCARDS = Setting(
    "first_discards",
    PlayingTiles(),
    Text("First discards", "首张打出的牌"),
    Text(
        "Those of `discards` that were the deal's first of their kind.",
        "`discards` 中，本局第一个打出的那几种牌。",
    ),
)
COUNTS = Setting(
    "counts",
    Unread("Counts"),
    Text("Counts", "计数"),
    Text(
        "Whole numbers by the ids of the region's tallies: a count of the table's own, or one "
        "that the seat's tiles would show, stated in their place.",
        "按本玩法各项计数的 id 写整数：本桌自定的数，或代替牌面直接报出的数。",
    ),
)

# A table that has counted for itself

FAN = Setting(
    "fan",
    Whole(),
    Text("Counted fans", "报番"),
    Text(
        "In place of `hand`, taken on trust: a winner's fan, or where the deal's end pays, "
        "a loser's, or those of a ready seat's best wait.",
        "代替 `hand`，以所报为准：胡牌者的番数；"
        "若本局结束时要算，也可以是输家的番数或听牌者最大的叫。",
    ),
)
WILDS_HELD = Setting(
    "wilds_held",
    Whole(0, 3 * COPIES),
    Text("Wild tiles held", "手里的百搭张数"),
    Text(
        "With `fan`: how many wild tiles the winner held.", "与 `fan` 同用：胡牌者手里有几张百搭。"
    ),
)

OPENED = flag(
    "opened",
    Text("Open (开门)", "开门"),
    Text(
        "In place of `hand` and its melds: the seat has a chi, a peng or an open gang.",
        "代替 `hand` 和吃碰杠：这一家吃、碰或明杠过。",
    ),
)

DEAL_FIELDS: tuple[Setting[Any], ...] = (
    *(ROUND_WIND, PIAO, BAO, BAO_SETTER, JIN, TURNED_UP, DEALER_STREAK),
)
PLAYER_FIELDS: tuple[Setting[Any], ...] = (
    *(DECLARED_READY, VOID_SUIT, WILDS_DISCARDED, OPENING_WINS, OPENING_DICE),
    *(STAKE, BOUND_TO, DISCARDS, FIRST_DISCARDS, COUNTS),
)
WIN_FLAGS = (AFTER_GANG, LAST_TILE, LAST_COPY, FIRST_TURN)
WIN_FIELDS: tuple[Setting[Any], ...] = (SPECIAL, *WIN_FLAGS, BIRDS, BIRDS_HIT, LIABLE)
MELD_FIELDS: tuple[Setting[Any], ...] = (
    *(MELD_DISCARDER, SKIP_PAYMENT, AFTER_WINS, PAID, FIRST_DISCARD, IN_A_ROW, LED_TO_DISCARD),
)

# Refused in a region that lacks them. The others are accepted even where they score nothing.
REGIONAL_FIELDS: dict[str, Setting[Any]] = {
    field.id: field
    for field in (*DEAL_FIELDS, *PLAYER_FIELDS, WILDS_HELD, SPECIAL, FIRST_DISCARD, IN_A_ROW)
    if field not in (ROUND_WIND, DECLARED_READY, STAKE)
}

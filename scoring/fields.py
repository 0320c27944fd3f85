"""The request fields that every region shares. A region declares its own beside its rules."""

from decimal import Decimal

from .hand.seats import DEALER, SEATS
from .kinds import (
    AnyTiles,
    Choice,
    Flag,
    Flowers,
    OneTile,
    PlayingTiles,
    SeatName,
    Stake,
    Whole,
    Wind,
)
from .settings import ListOf, Setting, Unread
from .text import Text


def flag(key: str, name: Text, description: Text) -> Setting[bool]:
    return Setting(key, Flag(), name, description, default=False)


# The table

BASE = Setting(
    "base",
    Stake(),
    Text("Base", "底分"),
    Text(
        "The stake that every amount is a whole multiple of, with at most two decimals.",
        "所有金额都是底分的整数倍，最多两位小数。",
    ),
    default=Decimal(1),
)
RULES = Setting(
    "rules",
    Unread(),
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
        "Other tiles in view: discards and other seats' melds. A turned-up 金 is already counted.",
        "其他已亮明的牌：牌河和别家的副露。翻开的金已经算在内。",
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
    PlayingTiles(),
    Text("Hand", "手牌"),
    Text(
        "The concealed tiles. A winner's may include the winning tile: the count tells.",
        "未亮明的牌。胡牌者的手牌可含可不含胡的那张，按张数判断。",
    ),
    required=True,
)
FLOWERS = Setting(
    "flowers",
    Flowers(),
    Text("Flowers", "花牌"),
    Text("The flowers set aside.", "补花时亮出的花牌。"),
)
DECLARED_READY = flag(
    "declared_ready",
    Text("Declared ready", "已报听"),
    Text("The player declared 报听.", "这一家已经报听。"),
)
READY = Setting(
    "ready",
    Flag(),
    Text("Ready", "听牌"),
    Text(
        "At a draw, in place of hand: whether the player was ready.",
        "流局时代替手牌：这一家是否听牌。",
    ),
)

# A meld

MELD_TYPES = {
    "chi": Text("chi", "吃"),
    "peng": Text("peng", "碰"),
    "ming_gang": Text("open gang", "明杠"),
    "bu_gang": Text("added gang", "补杠"),
    "an_gang": Text("concealed gang", "暗杠"),
}
MELD_TYPE = Setting(
    "type",
    Choice(MELD_TYPES),
    Text("Type", "类型"),
    Text(
        "A ming_gang takes a discard, a bu_gang adds to a peng, and an an_gang is concealed.",
        "明杠是杠别家打出的牌，补杠是碰后加杠，暗杠是自己摸齐四张。",
    ),
    required=True,
)
MELD_TILES = Setting(
    "tiles",
    PlayingTiles(),
    Text("Tiles", "牌"),
    Text(
        "The meld's tiles. Any but a chi may give its tile once.", "副露的牌。除吃以外可只写一张。"
    ),
    required=True,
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
    Text(
        "Leave this gang's money out: it was paid on the spot, or earns none.",
        "不计这个杠的杠钱：已当场结清，或本就不收钱。",
    ),
)
AFTER_WINS = Setting(
    "after_wins",
    Whole(),
    Text("Wins before it", "此前胡牌次数"),
    Text(
        "Where play goes on after a win: how many entries of wins came before this gang.",
        "胡牌后继续打的玩法中，这个杠之前已有几次胡牌。",
    ),
    default=0,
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
    OneTile(),
    Text("Winning tile", "胡的牌"),
    Text(
        "The tile won on. In the dealer's first-turn win it may be left out: the best is taken.",
        "胡的那张牌。庄家天胡可以不写，按最有利的一张计。",
    ),
)
WIN_TYPE = Setting(
    "win_type",
    Choice(
        {
            "self_draw": Text("Self-draw", "自摸"),
            "discard": Text("Discard", "点炮"),
            "rob_gang": Text("Robbing a gang", "抢杠"),
        }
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
        "另外三张都已亮明。若都在胡牌者自己的副露中，则自动成立。",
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
WIN_FLAGS = (AFTER_GANG, LAST_TILE, LAST_COPY, FIRST_TURN)

ACCEPTED_EVERYWHERE = frozenset(
    setting.id for setting in (ROUND_WIND, DECLARED_READY, READY, *WIN_FLAGS)
)

"""国标麻将, the national standard. Its fans are declared by subject, and ordered in `table`."""

from collections.abc import Sequence

from ... import shapes
from ...fields import ROUND_WIND, WIN_FLAGS
from ...judge import Judgement
from ...kinds import Whole
from ...payments import Transfer, liable
from ...region import Example, Region
from ...seats import AFTER_DEALER, Seat
from ...settings import Setting
from ...text import Text
from .facts import NationalFacts
from .table import FANS, tally
from .tile_kinds import REVERSIBLE_TILES

ANTE = Setting(
    "ante",
    Whole(),
    Text("Ante", "底"),
    Text(
        "What everyone who did not win pays a winner, in bases, before any 番.",
        "未和的各家在番数之外付给和牌者几倍底分。",
    ),
    default=8,
)


def _pay_win(winner: Judgement, losers: Sequence[Seat]) -> list[Transfer]:
    table, hand, win = winner.claim.table, winner.claim.hand, winner.claim.win
    ante, fan = table.rules[ANTE], winner.capped
    return [
        Transfer(payer, hand.seat, ante + fan, "win", f"({ante} + {fan})")
        if payer in liable(win, losers)
        else Transfer(payer, hand.seat, ante)
        for payer in losers
    ]


_RULINGS = (
    Text(
        "双暗杠 is 6 and hides 双暗刻. 明暗杠 is 5. 三杠 and 四杠 add only the 暗刻 fan.",
        "双暗杠 6 番，不计双暗刻。明暗杠 5 番。三杠、四杠只加计暗刻类的番。",
    ),
    Text(
        "绿一色 hides 混一色. 清幺九 hides 双同刻 but not 三同刻.",
        "绿一色不计混一色。清幺九不计双同刻，但计三同刻。",
    ),
    Text(
        "九莲宝灯 needs the nine-sided wait, and hides one 幺九刻. Hands that are always concealed "
        "score 自摸, never 不求人 or 门前清.",
        "九莲宝灯必须九面听，少计一个幺九刻。必然门清的牌型自摸只计自摸，不计不求人、门前清。",
    ),
    Text(
        "七对 combines with 四归一, 字一色, 绿一色, 清幺九 and 混幺九. 全不靠 combines with "
        "组合龙.",
        "七对可加计四归一、字一色、绿一色、清幺九、混幺九。全不靠可加计组合龙。",
    ),
    Text(
        "A wait fan needs a sole wait, and a wait on a fifth copy or through 七对 counts as a "
        "second one. The wait beside a 组合龙 can score.",
        "边张、坎张、单钓将必须只听一张；听第五张或七对的听张也算另一张。"
        "组合龙之外部分的听牌可以计番。",
    ),
    Text(
        "A triplet completed by a discard is not concealed, unless the tile can be read into a "
        "concealed sequence.",
        "点和凑成的刻子不算暗刻，除非这张牌可以看作手中顺子的一部分。",
    ),
    Text(
        "和绝张 is seen in the winner's own melds. Where the three copies lie anywhere else, send "
        "`last_copy`.",
        "和绝张只会从和牌者自己的副露中看出；三张亮在别处时，请设置 `last_copy`。",
    ),
    Text(
        "With 七对 or 全不靠 switched off that shape is no win, even as 连七对 or 七星不靠.",
        "关掉七对或全不靠后，该牌型不能和，连七对、七星不靠也不例外。",
    ),
    Text(
        "A house value changes what a fan pays, never which fans count. With several winners, "
        "only those who did not win pay the ante. The deal always passes to south.",
        "改番值只改变分数，不改变计哪些番。一炮多响时只有未和者付底。每盘之后都由南家坐庄。",
    ),
)

_EXAMPLES = (
    Example(
        "half_flush",
        Text("混一色 on a discard, explained", "混一色点和"),
        "score",
        {
            "hand": "12356789p33z",
            "melds": [{"type": "peng", "tiles": "777z"}],
            "winning_tile": "7p",
            "context": {"seat": "south", "win_type": "discard", "discarder": "west"},
            "explain": True,
        },
    ),
    Example(
        "knitted_straight",
        Text("组合龙 with flowers", "组合龙带花"),
        "score",
        {
            "hand": "147m25p369s22z",
            "melds": [{"type": "chi", "tiles": "678s"}],
            "flowers": "15f",
            "winning_tile": "8p",
            "context": {"seat": "north", "win_type": "self_draw"},
        },
    ),
    Example(
        "nine_gates", Text("九莲宝灯's nine waits", "九莲宝灯"), "waits", {"hand": "1112345678999m"}
    ),
    Example(
        "two_winners",
        Text("一炮多响 as a house rule", "房规一炮多响"),
        "settle",
        {
            "players": {
                "south": {"hand": "12356789p33z", "melds": [{"type": "peng", "tiles": "777z"}]},
                "west": {"hand": "89p456789s11z", "melds": [{"type": "chi", "tiles": "123s"}]},
            },
            "wins": [
                {
                    "winners": ["south", "west"],
                    "winning_tile": "7p",
                    "win_type": "discard",
                    "discarder": "east",
                }
            ],
            "rules": {"multiple_winners": True},
        },
    ),
)

REGION = Region(
    id="guobiao",
    name=Text("Chinese Official", "国标"),
    summary=Text(
        "The national standard (MCR): 81 fans and 明暗杠, and 8 to win. Each other player pays the "
        "ante; the discarder adds the 番, and on a self-draw all three do.",
        "国标麻将：81 个番种加明暗杠，8 番起和。各家都付底，点炮者另付番数，自摸则三家都付。",
    ),
    aliases=("mcr",),
    rulings=_RULINGS,
    examples=_EXAMPLES,
    shapes=(
        *(shapes.STANDARD, shapes.SEVEN_PAIRS, shapes.THIRTEEN_ORPHANS),
        *(shapes.KNITTED_STRAIGHT, shapes.HONORS_AND_KNITTED),
    ),
    fans=FANS,
    options=(ANTE, REVERSIBLE_TILES),
    defaults={"min_fan": 8},
    deal_fields=(ROUND_WIND,),
    win_fields=WIN_FLAGS,
    facts=NationalFacts,
    tally=tally,
    pay_win=_pay_win,
    next_dealer=lambda ending: AFTER_DEALER,
)

"""What the catalogue says of it beyond its tables: rulings and examples."""

from ...region import Example
from ...text import Text

RULINGS = (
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

EXAMPLES = (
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

"""What the catalogue says of it beyond its tables: rulings and examples."""

from ...region import Example
from ...text import Text

RULINGS = (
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

EXAMPLES = (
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

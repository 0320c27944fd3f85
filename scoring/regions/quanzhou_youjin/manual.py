"""What the catalogue says of it beyond its tables: rulings and examples."""

from ...region import Example
from ...text import Text

RULINGS = (
    Text(
        "A triplet with a 金 in it scores nothing, and neither do three 金.",
        "含金的刻子不计番，三张金也不算刻子。",
    ),
    Text(
        "One 金 is turned up, so only three can be held. 金 cannot be melded, and a discarded 金 "
        "wins nothing.",
        "翻开了一张金，所以最多只有三张在手。金不能吃、碰、杠，打出的金不能胡。",
    ),
    Text(
        "By default a hand with any 金 must be self-drawn. Change it with `max_jin_on_discard`.",
        "默认手里有金就只能自摸，可用 `max_jin_on_discard` 修改。",
    ),
    Text(
        "游金, 双游 and 三游 look the same in the tiles, so a special win is only ever claimed, in "
        "`special`. Change what each pays with `multipliers`.",
        "游金、双游、三游从牌面上分不出来，所以特殊胡法必须在 `special` 中报出。"
        "倍数可用 `multipliers` 修改。",
    ),
    Text(
        "When every loser's hand is sent, each pair of losers settles the difference of their 番, "
        "uncapped and unmultiplied. A loser counts 金, flowers, melds and any three alike; so does "
        "a 三金倒.",
        "提供了所有输家的手牌时，输家两两结算番差，不封顶也不翻倍。"
        "输家的番包括金、花、副露和手里任何三张相同的牌；三金倒也这样计番。",
    ),
    Text(
        "The dealer stays after their own win and after a draw, which pays nothing.",
        "庄家胡牌或流局则连庄，流局不付钱。",
    ),
)

EXAMPLES = (
    Example(
        "you_jin",
        Text("游金 against a dealer on a streak", "游金，庄家连庄"),
        "score",
        {
            "hand": "1239m456p222s",
            "melds": [{"type": "bu_gang", "tiles": "1111p"}, {"type": "chi", "tiles": "789s"}],
            "flowers": "2f",
            "winning_tile": "7m",
            "context": {
                "seat": "south",
                "win_type": "self_draw",
                "jin": "9m",
                "dealer_streak": 2,
                "special": "you_jin",
            },
        },
    ),
    Example(
        "san_jin_dao",
        Text("三金倒, in any shape", "三金倒"),
        "score",
        {
            "hand": "14799m258p369s11145z",
            "winning_tile": "9m",
            "context": {
                "seat": "west",
                "win_type": "self_draw",
                "jin": "9m",
                "special": "san_jin_dao",
            },
        },
    ),
    Example(
        "fan_differences",
        Text("The losers settle their 番", "输家互算番差"),
        "settle",
        {
            "players": {
                "east": {"hand": "147m258p369s2345677z", "flowers": "12f"},
                "south": {
                    "hand": "123456m789p234s1z",
                    "melds": [{"type": "chi", "tiles": "567s"}],
                    "flowers": "678f",
                },
                "west": {"hand": "258m369p147s2345667z"},
                "north": {
                    "hand": "368m247p258s2345z",
                    "melds": [{"type": "peng", "tiles": "111p"}],
                    "flowers": "345f",
                },
            },
            "wins": [{"winners": ["south"], "winning_tile": "1z", "win_type": "self_draw"}],
            "context": {"jin": "9m"},
        },
    ),
)

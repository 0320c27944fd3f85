"""What the catalogue says of it beyond its tables: rulings and examples."""

from ...region import Example
from ...text import Text

RULINGS = (
    Text(
        "Tables differ on the cap; the default is 3 番, a share of 8. Change it with `max_fan`.",
        "各地封顶不同，默认 3 番（8 倍）封顶，可用 `max_fan` 修改。",
    ),
    Text(
        "Tables differ on a self-draw; by default each payer adds one base. Change it with "
        "`self_draw_bonus`.",
        "各地自摸算法不同，默认每家加一份底分，可用 `self_draw_bonus` 修改。",
    ),
    Text(
        "A winner pays and collects nothing that happens later, so each gang says in `after_wins` "
        "how many wins came before it. Mark one that earns nothing, because it was added late or "
        "led to 杠上炮, with `skip_payment`.",
        "胡牌后的输赢与胡牌者无关，所以每个杠要用 `after_wins` 写明此前已有几次胡牌。"
        "过手补杠、杠上炮等不收钱的杠请标上 `skip_payment`。",
    ),
    Text(
        "At a draw, each player who is not ready pays each ready one the share of that player's "
        "best wait, as on a plain discard (查大叫), and their own gangs earn nothing (退税). A "
        "hand with three suits or its void suit is not ready, and pays no further fine.",
        "流局时，未听牌者向每位听牌者按其最大的叫（按普通点炮计）赔付（查大叫），"
        "自己的杠钱全部退回（退税）。手里有三门或有定缺花色算未听牌，不另罚。",
    ),
    Text(
        "A draw is settled only when `wall_exhausted` is sent, even after a win on the last tile. "
        "Until then `next_dealer` is null. A hand is ready by its shape, whatever `min_fan` is.",
        "即使有人胡了海底，也要设置 `wall_exhausted` 才会查大叫；在此之前 `next_dealer` 为 null。"
        "是否听牌只看牌型，与起胡番数无关。",
    ),
    Text(
        "A tile robbed from a gang that followed another gang counts both 抢杠 and 杠上炮: send "
        "`after_gang` only for that.",
        "连续开杠时第二个杠被抢，抢杠和杠上炮都计；只有这种情况才同时设置 `after_gang`。",
    ),
    Text(
        "The first winner deals next, or the discarder where the first win had several winners. "
        "With no winner the dealer stays.",
        "最先胡牌者坐庄；若第一次就是一炮多响，则点炮者坐庄。无人胡牌则连庄。",
    ),
)

EXAMPLES = (
    Example(
        "seven_pairs",
        Text("七对 with a 根", "七对带根"),
        "score",
        {
            "hand": "111122m3344556p",
            "winning_tile": "6p",
            "context": {"seat": "south", "win_type": "self_draw", "void_suit": "s"},
        },
    ),
    Example(
        "three_wins",
        Text("Three wins, and a gang between", "血战三家，中途开杠"),
        "settle",
        {
            "players": {
                "south": {"hand": "123456m1112349p"},
                "west": {"hand": "223p1133557799s"},
                "north": {
                    "hand": "456p2224568s",
                    "melds": [{"type": "an_gang", "tiles": "7777p", "after_wins": 1}],
                },
            },
            "wins": [
                {
                    "winners": ["south"],
                    "winning_tile": "9p",
                    "win_type": "discard",
                    "discarder": "east",
                },
                {"winners": ["west"], "winning_tile": "3p", "win_type": "self_draw"},
                {
                    "winners": ["north"],
                    "winning_tile": "8s",
                    "win_type": "discard",
                    "discarder": "east",
                },
            ],
        },
    ),
    Example(
        "draw",
        Text("A draw: 查大叫 and 退税", "流局查大叫、退税"),
        "settle",
        {
            "players": {
                "east": {"hand": "1112223334445m"},
                "south": {"hand": "56789m11123499p"},
                "west": {"hand": "229p1133557799s"},
                "north": {"hand": "4567788p246s", "melds": [{"type": "an_gang", "tiles": "8888s"}]},
            },
            "wall_exhausted": True,
        },
    ),
)

"""The house rules that the engine itself applies. A region declares the rest beside its fans."""

from collections.abc import Iterable, Mapping

from .fans import Fan
from .fields import MELD_TYPES
from .hand.seats import SEATS
from .hand.tiles import Tile
from .kinds import Flag, TileSet, Whole
from .settings import Amounts, Setting
from .text import Text

MIN_FAN = Setting(
    "min_fan",
    Whole(),
    Text("Minimum 番", "起胡番数"),
    Text("A hand worth less does not win.", "不足此番数不能胡。"),
    default=0,
)
MAX_FAN = Setting(
    "max_fan",
    Whole(),
    Text("Cap", "封顶番数"),
    Text("The most 番 that is paid for. 0 is no cap.", "最多按此番数付钱，0 为不封顶。"),
    default=0,
)
MULTIPLE_WINNERS = Setting(
    "multiple_winners",
    Flag(),
    Text("Several winners", "一炮多响"),
    Text(
        "Every valid claim on one tile is paid (一炮多响). Otherwise only the first in turn is.",
        "同一张牌可以多家同时胡；否则只有按顺序最先的一家能胡（截胡）。",
    ),
    default=False,
)
GANG_MONEY = Setting(
    "gang_money",
    Amounts({key: name for key, name in MELD_TYPES.items() if key.endswith("gang")}),
    Text("Gang money", "杠钱"),
    Text(
        "What each other player pays for a gang, in bases, whoever wins. It is never capped.",
        "每个杠向其他各家收几倍底分，与谁胡牌无关，不受封顶限制。",
    ),
    default={"ming_gang": 0, "bu_gang": 0, "an_gang": 0},
)
GANG_DISCARDER_PAYS = Setting(
    "gang_discarder_pays",
    Flag(),
    Text("Discarder pays a gang", "点杠者付杠钱"),
    Text("A gang on a discard is paid once, by its discarder.", "明杠的杠钱只由点杠者付一份。"),
    default=False,
)
COMMON_OPTIONS = (MIN_FAN, MAX_FAN, MULTIPLE_WINNERS, GANG_MONEY, GANG_DISCARDER_PAYS)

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


def player_count(fewest: int) -> Setting[int]:
    return Setting(
        "player_count",
        Whole(fewest, len(SEATS)),
        Text("Players", "人数"),
        Text("How many play. Seats fill from east.", "几个人打，从东家起依次入座。"),
        default=len(SEATS),
    )


def fan_values(fans: Iterable[Fan]) -> Setting[Mapping[str, int]]:
    priced = [fan for fan in fans if fan.role != "derived"]
    return Setting(
        "fan_values",
        Amounts({fan.id: Text(fan.name_en, fan.name) for fan in priced}),
        Text("Fan values", "番值"),
        Text(
            "What each fan is worth. 0 switches it off: it then hides nothing, "
            "and a special shape without its own fan is no win.",
            "各番种的番数。0 表示不用此番：它不再排斥其他番，特殊牌型的番关掉后该牌型不能胡。",
        ),
        default={fan.id: fan.value for fan in priced},
    )

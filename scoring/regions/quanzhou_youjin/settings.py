"""游金's own fields and house rules."""

from dataclasses import replace

from ...kinds import Choice, Whole
from ...settings import Amounts, Setting
from ...text import Text
from .. import _minnan

_SPECIALS = {
    "san_jin_dao": Text("Three wild tiles", "三金倒"),
    "you_jin": Text("Roaming wild tile", "游金"),
    "shuang_you": Text("Double roam", "双游"),
    "san_you": Text("Triple roam", "三游"),
}
WAYS_TO_WIN = {
    "discard": Text("Win on a discard", "平胡"),
    "self_draw": Text("Self-draw", "自摸"),
    "rob_gang": Text("Robbing a gang", "抢杠"),
    **_SPECIALS,
}

JIN = replace(_minnan.JIN, required=True)
DEALER_STREAK = Setting(
    "dealer_streak",
    Whole(),
    Text("Dealer's streak", "连庄次数"),
    Text("How many times in a row the dealer has stayed.", "庄家已经连庄几次。"),
    default=0,
)
SPECIAL = Setting(
    "special",
    Choice(_SPECIALS),
    Text("Special win", "特殊胡法"),
    Text(
        "The special win claimed. It is checked, and never inferred.",
        "所报的特殊胡法。会核对是否成立，但不报就不算。",
    ),
)

DI = Setting(
    "di",
    Whole(),
    Text("Ante (底)", "底"),
    Text(
        "What is added to the 番. Where the dealer pays or is paid it is × (2 + the streak).",
        "加在番数上的底。庄家付或收时，底乘以（2 + 连庄次数）。",
    ),
    default=5,
)
MULTIPLIERS = Setting(
    "multipliers",
    Amounts(WAYS_TO_WIN),
    Text("Multipliers", "倍数"),
    Text("What each way to win multiplies 底 + 番 by.", "各种胡法把（底 + 番）乘以几倍。"),
    default={
        "discard": 1,
        "self_draw": 2,
        "rob_gang": 2,
        "san_jin_dao": 3,
        "you_jin": 4,
        "shuang_you": 8,
        "san_you": 16,
    },
)
MAX_JIN_ON_DISCARD = Setting(
    "max_jin_on_discard",
    Whole(),
    Text("Most 金 on a discard", "平胡最多带金"),
    Text(
        "A hand with more 金 may not win on a discard or by robbing.",
        "手里的金多于此数，就不能胡点炮或抢杠。",
    ),
    default=0,
)

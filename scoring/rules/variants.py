"""Named ways to play, which a document lists in `uses`, with the house rules and fields of each."""

from typing import Any

from ..schema.objects import Setting, flag
from ..schema.values import Whole
from ..text import Text
from . import fields, treasure
from .mechanism import Mechanism
from .payments.shorthands import ANTE, EACH_OPENING_PAYS, PIAO_STAKE, SELF_DRAW_BONUS
from .pieces import Piece, by_id

MIN_SHARE = Setting(
    "min_share",
    Whole(),
    Text("Minimum share", "起胡分数"),
    Text(
        "A hand whose share, once multiplied, is less does not win.", "加倍之后一份不足此数不能胡。"
    ),
    default=0,
)
WITH_FLOWERS = flag(
    "flowers",
    Text("Flowers", "花牌"),
    Text("The table plays with the eight flowers.", "本桌使用八张花牌。"),
)
FOUR_WILDS_WIN = flag(
    "four_wilds_win",
    Text("Four wild tiles win", "四张百搭直接胡"),
    Text("Four wild tiles are a win of no fan, in any shape.", "四张百搭不论牌型都能胡，不计番。"),
)


def _variant(name: str, en: str, zh: str, *brought: Setting[Any]) -> Piece[Mechanism | None]:
    own = tuple(s for s in brought if s in fields.REGIONAL_FIELDS.values() or s in fields.WIN_FLAGS)
    options = tuple(setting for setting in brought if setting not in own)
    return Piece(name, Text(en, zh), lambda _: None, options=options, fields=own)


LOSERS_SETTLE = _variant(
    "losers_settle",
    "After a win, each two losers settle the difference of their fan.",
    "有人胡牌后，输家两两结算番差。",
)
FLOWER_REPLACEMENT = _variant(
    "flower_replacement",
    "A flower's replacement counts as `after_gang` too.",
    "补花补到的牌也算 `after_gang`。",
)
LAST_TILE_BIRDS = _variant(
    "last_tile_birds",
    "After a win on the last tile, the winning tile is every bird.",
    "海底胡牌后不再翻鸟，胡的那张就是所有的鸟。",
    fields.LAST_TILE,
)
TWO_REPLACEMENTS = _variant(
    "two_replacements",
    "A gang turns up two tiles. Different seats may win on each, which is sent as two wins.",
    "开杠翻两张牌，可以各有人胡，写成两次胡牌。",
    fields.AFTER_GANG,
)
OPENING_WINS = _variant(
    "opening_wins",
    "What `opening_wins` lists is paid at the start, as a self-draw of no fan.",
    "`opening_wins` 所列的起手胡按没有番的自摸付钱。",
    *(EACH_OPENING_PAYS, fields.OPENING_WINS, fields.OPENING_DICE),
)

VARIANTS = by_id(
    _variant("ante", "Every loser also pays `ante`.", "每位输家另付 `ante`。", ANTE),
    _variant(
        "self_draw_bonus",
        "A self-draw adds a base to each payment, as `self_draw_bonus` says. For its other choice, "
        "give a fan a `when`.",
        "自摸按 `self_draw_bonus` 每家加一份底分；若选加番，请给番种写上 `when`。",
        SELF_DRAW_BONUS,
    ),
    _variant("min_share", "A win needs `min_share`.", "一份须达到 `min_share`。", MIN_SHARE),
    _variant("piao", "The side bet 飘.", "可以下飘。", PIAO_STAKE, fields.PIAO),
    treasure.VARIANT,
    LOSERS_SETTLE,
    _variant(
        "optional_flowers",
        "The house rule `flowers` says whether they are in the set.",
        "由房规 `flowers` 决定用不用花牌。",
        WITH_FLOWERS,
    ),
    FLOWER_REPLACEMENT,
    _variant(
        "four_wilds_win",
        "The house rule `four_wilds_win` lets four wild tiles win.",
        "由房规 `four_wilds_win` 决定四张百搭能否直接胡。",
        FOUR_WILDS_WIN,
    ),
    LAST_TILE_BIRDS,
    TWO_REPLACEMENTS,
    OPENING_WINS,
)

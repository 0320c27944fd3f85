"""What data cannot say: named ways to play, which a document lists in `uses`.

They are declared here with the house rules and fields that they bring. The engine carries them out.
"""

from typing import Any

from ..schema.objects import Amounts, Setting, flag
from ..schema.values import Choice, Whole
from ..text import Text
from . import fields
from .pieces import Piece, by_id

ANTE = Setting(
    "ante",
    Whole(),
    Text("Ante", "底"),
    Text(
        "What everyone who did not win pays a winner, in bases, before any fan.",
        "未和的各家在番数之外付给和牌者几倍底分。",
    ),
    default=8,
)
SELF_DRAW_BONUS = Setting(
    "self_draw_bonus",
    Choice(
        {
            "base": Text("One more base", "自摸加底"),
            "fan": Text("One more fan", "自摸加番"),
            "none": Text("Nothing", "不加"),
        }
    ),
    Text("Self-draw bonus", "自摸奖励"),
    Text("What a self-draw adds for each payer.", "自摸时每家多付什么。"),
    default="base",
)
MIN_SHARE = Setting(
    "min_share",
    Whole(),
    Text("Minimum share", "起胡分数"),
    Text(
        "A hand whose share, once multiplied, is less does not win.", "加倍之后一份不足此数不能胡。"
    ),
    default=0,
)
PIAO_STAKE = Setting(
    "piao_stake",
    Whole(),
    Text("Side bet's stake (飘)", "飘注"),
    Text(
        "What whoever pays a win adds if they chose the side bet, and again if the winner did, in "
        "bases.",
        "付胡牌钱的一家若选了飘要加付几倍底分；胡牌者也飘则再加一份。",
    ),
    default=10,
)
BAO_NAMES = {
    "mo_bao": Text("Drawn treasure", "摸宝"),
    "dui_bao": Text("Setter's treasure", "对宝"),
    "tong_bao": Text("Matching treasure", "通宝"),
}
BAO_FACTORS = Setting(
    "bao_factors",
    Amounts(BAO_NAMES),
    Text("Treasure factors (大宝)", "大宝倍数"),
    Text(
        "What each kind of treasure multiplies by. 0 and 1 both add nothing.",
        "各种宝的倍数，0 和 1 都表示不加番。",
    ),
    default=dict.fromkeys(BAO_NAMES, 2),
)
BAO_SCOPE = Setting(
    "bao_scope",
    Choice(
        {"wait": Text("The wait's fan", "只翻基础番"), "total": Text("All the fan", "全部翻倍")}
    ),
    Text("A treasure multiplies", "大宝翻倍范围"),
    Text(
        "Whether a treasure multiplies the wait alone or the extras too.",
        "宝只翻听口的番，还是连附加番一起翻。",
    ),
    default="wait",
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
EACH_OPENING_PAYS = flag(
    "each_opening_pays",
    Text("Each opening win pays", "起手胡逐个计"),
    Text(
        "A player is paid for each opening win that they show, and not just once.",
        "一家亮出几种起手胡就收几次，而不是只收一次。",
    ),
)


def _variant(name: str, en: str, zh: str, *brought: Setting[Any]) -> Piece[None]:
    own = tuple(s for s in brought if s in fields.REGIONAL_FIELDS.values() or s in fields.WIN_FLAGS)
    options = tuple(setting for setting in brought if setting not in own)
    return Piece(name, Text(en, zh), lambda _: None, options=options, fields=own)


BAO = _variant(
    "bao",
    "A treasure tile (大宝) that comes last multiplies the wait's fan, and when drawn may stand "
    "for another wait.",
    "胡的那张是大宝则听口的番加倍；摸到的宝还可以代替所听的牌。",
    *(BAO_FACTORS, BAO_SCOPE, fields.BAO, fields.BAO_SETTER),
)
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
    BAO,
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
    OPENING_WINS,
)

"""双辽's own fields and house rules."""

from ...hand.seats import SEATS
from ...kinds import Choice, Flag, OneTile, SeatName, Whole
from ...settings import Amounts, ListOf, Setting
from ...text import Text

PIAO = Setting(
    "piao",
    ListOf(SeatName(), len(SEATS)),
    Text("Chose 飘", "飘"),
    Text("The seats that chose the side stake 飘.", "开局选择了飘的各家。"),
)
BAO = Setting(
    "bao",
    OneTile(),
    Text("Treasure tile (大宝)", "大宝"),
    Text("The 大宝 tile.", "本局的大宝。"),
)
BAO_SETTER = Setting(
    "bao_setter",
    SeatName(),
    Text("大宝 set by", "定宝者"),
    Text(
        "The seat that rolled for the 大宝. Without it there is no 对宝.",
        "掷骰定宝的一家。不写则不算对宝。",
    ),
)

HALF_FLUSH = Setting(
    "half_flush",
    Choice(
        {
            "plain": Text("Wins, without 清一色", "可胡，不算清一色"),
            "flush": Text("Counts as 清一色", "算清一色"),
            "barred": Text("May not win", "不能胡"),
        }
    ),
    Text("One suit with honours", "混一色"),
    Text("What a hand of one suit with honours is.", "一种花色加字牌的牌怎么算。"),
    default="plain",
)
SOLE_WAIT = Setting(
    "sole_wait",
    Flag(),
    Text("Sole wait only", "必须独听"),
    Text("The hand must wait on one tile only, except 天胡.", "必须只听一张牌，天胡除外。"),
    default=False,
)
PIAO_STAKE = Setting(
    "piao_stake",
    Whole(),
    Text("飘 stake", "飘注"),
    Text(
        "What whoever pays a win adds if they chose 飘, and again if the winner did, in bases.",
        "付胡牌钱的一家若选了飘要加付几倍底分；胡牌者也飘则再加一份。",
    ),
    default=10,
)
BAO_FACTORS = Setting(
    "bao_factors",
    Amounts(
        {
            "mo_bao": Text("Drawn treasure", "摸宝"),
            "dui_bao": Text("Setter's treasure", "对宝"),
            "tong_bao": Text("Matching treasure", "通宝"),
        }
    ),
    Text("大宝 factors", "大宝倍数"),
    Text(
        "What each kind of 宝 multiplies by. 0 and 1 both add nothing.",
        "各种宝的倍数，0 和 1 都表示不加番。",
    ),
    default={"mo_bao": 2, "dui_bao": 2, "tong_bao": 2},
)
BAO_SCOPE = Setting(
    "bao_scope",
    Choice({"wait": Text("The wait's 番", "只翻基础番"), "total": Text("All the 番", "全部翻倍")}),
    Text("大宝 multiplies", "大宝翻倍范围"),
    Text(
        "Whether a 宝 multiplies the wait alone or the extras too.",
        "宝只翻听口的番，还是连附加番一起翻。",
    ),
    default="wait",
)

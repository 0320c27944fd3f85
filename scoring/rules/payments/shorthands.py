"""Short ways to write money, and the steps that each of them stands for.

A document's `share`, `multiplier`, `draw` and `uses` may name these, and house rules fill them in.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ...schema.objects import Amounts, ListOf, Setting, Values, flag
from ...schema.values import Choice, Money, Whole
from ...text import Text
from .. import fields, house_rules
from ..fans import Alternative, Whose
from ..patterns import PATTERNS
from ..pieces import Picked, Piece, by_id
from .steps import ALWAYS, Condition, Multiplier, PaymentRule, Step, Steps, when


def _shows(pattern: str, whose: Whose = "winner", **parameters: object) -> Condition:
    return Condition((Alternative(Picked(PATTERNS[pattern], parameters)),), whose)


_DEALER = _shows("dealer", "either")
_SOME_FAN = Condition("fan")
_FAN = Step("add", "fan")

# How 番 become a share

DI = Setting(
    "di",
    Whole(),
    Text("Flat part (底)", "底"),
    Text("What is added to the fan in each share, in bases.", "每一份中加在番数上的底。"),
    default=5,
)
DI_AMOUNT = Setting(
    "di_amount",
    Money(),
    Text("Flat part (底), in money", "底的金额"),
    Text(
        "The flat part as an amount of money, in place of `di`. For stakes of 50 and 20, this is "
        "50 and `base` is 20.",
        "直接写底的金额，代替 `di`。如 50 底 20 一台，这里写 50，`base` 写 20。",
    ),
)
POINTS = Setting(
    "points",
    ListOf(house_rules.LARGE_AMOUNT, 100, least=1),
    Text("Points by fan", "番数对应的分"),
    Text(
        "The share at 0 fan, at 1 fan and so on. The last serves beyond.",
        "0 番、1 番……各为一份多少分，超出部分按最后一项。",
    ),
    default=(1,),
)
_SHARE_VALUES = Setting(
    "share_values",
    Amounts(
        {
            "xiao_hu": Text("Small win (小胡)", "小胡"),
            "da_hu": Text("Each big win (大胡)", "大胡"),
            "dealer_xiao_hu": Text("Small win, with the dealer", "庄家小胡"),
            "dealer_da_hu": Text("Each big win, with the dealer", "庄家大胡"),
        }
    ),
    Text("Shares", "小胡、大胡的分"),
    Text(
        "The share of a win of no fan, and of each fan; and both where the dealer pays or is paid.",
        "没有番的小胡一份多少，大胡每番多少；庄家付或收时另有两个数。",
    ),
    default={"xiao_hu": 1, "da_hu": 6, "dealer_xiao_hu": 2, "dealer_da_hu": 7},
)
_STARTS_AT = Setting(
    "starts_at",
    Whole(),
    Text("Starts at", "起算番数"),
    Text("The fan whose share is 1. Fewer are 1 too.", "一份为 1 的番数，更少的也按 1。"),
    default=0,
)
_GROWING_DI = replace(
    DI,
    description=Text(
        "What is added to the fan. Where the dealer pays or is paid it is × (2 + the streak).",
        "加在番数上的底。庄家付或收时，底乘以（2 + 连庄次数）。",
    ),
)
# The house rules that a document's own steps get by naming them.
BROUGHT_BY_NAME = {DI.id: (DI, DI_AMOUNT), POINTS.id: (POINTS,)}


def _doubling(given: Values) -> Steps:
    if starts_at := _STARTS_AT.of(given):
        return (Step("double", (_FAN, Step("subtract", starts_at)), in_full=False),)
    return (Step("double", "fan"),)


_DI_BY_STREAK = (Step("start", "dealer_streak"), Step("add", 2), Step("times", "di"))
_STREAK_PART = (Step("start", "dealer_streak"), Step("times", 2), Step("add", 1))

CURVES: dict[str, Piece[Steps]] = by_id(
    Piece("fan", Text("The fan count itself.", "一份就是番数。"), lambda _: (_FAN,)),
    Piece(
        "doubling",
        Text("2 to the power of the fan.", "每多一番翻一倍。"),
        _doubling,
        parameters=(_STARTS_AT,),
    ),
    Piece(
        "di_plus_fan",
        Text("A constant, `di`, plus the fan.", "`di` 加番数。"),
        lambda _: (Step("start", "di"), _FAN),
        options=(DI, DI_AMOUNT),
    ),
    Piece(
        "growing_di_plus_fan",
        Text(
            "The same, with `di` × (2 + `dealer_streak`) where the dealer pays or is paid.",
            "同上，但庄家付或收时，`di` 乘以（2 + `dealer_streak`）。",
        ),
        lambda _: (
            Step("start", "di"),
            Step("start", _DI_BY_STREAK, when(_DEALER), in_full=False),
            _FAN,
        ),
        options=(_GROWING_DI, DI_AMOUNT),
        fields=(fields.DEALER_STREAK,),
    ),
    Piece(
        "di_plus_fan_and_streak",
        Text(
            "`di` plus the fan, plus 2 × `dealer_streak` + 1 where the dealer pays or is paid.",
            "`di` 加番数；庄家付或收时，再加 2 × `dealer_streak` + 1。",
        ),
        lambda _: (
            Step("start", "di"),
            _FAN,
            Step("add", _STREAK_PART, when(_DEALER), in_full=False),
        ),
        options=(DI, DI_AMOUNT),
        fields=(fields.DEALER_STREAK,),
    ),
    Piece(
        "table",
        Text("Looked up in `points`.", "按 `points` 查表。"),
        lambda _: (Step("start", "fan", table="points"),),
        options=(POINTS,),
    ),
    Piece(
        "small_and_big",
        Text(
            "One amount for a win of no fan and another for each fan, from `share_values`.",
            "小胡一个数，大胡每番一个数，见 `share_values`。",
        ),
        lambda _: (
            Step("start", "share_values.xiao_hu"),
            Step("start", "share_values.dealer_xiao_hu", when(_DEALER)),
            Step("start", "share_values.da_hu", when(_SOME_FAN)),
            Step("start", "share_values.dealer_da_hu", when(_SOME_FAN, _DEALER)),
            Step("times", "fan", when(_SOME_FAN)),
        ),
        options=(_SHARE_VALUES,),
    ),
)

# What multiplies a share

MULTIPLIED_WINS = {
    "discard": Text("Win on a discard", "平胡"),
    "self_draw": Text("Self-draw", "自摸"),
    "rob_gang": Text("Robbing a gang", "抢杠"),
}
_WON_BY = {"discard": "on_a_discard", "self_draw": "self_drawn", "rob_gang": "robbed_gang"}
# Each region makes its own from this, with its special wins as further keys.
MULTIPLIERS = Setting(
    "multipliers",
    Amounts(MULTIPLIED_WINS),
    Text("Multipliers", "倍数"),
    Text("What each way to win multiplies a share by.", "各种胡法把每一份乘以几倍。"),
)


def _by_way(given: Values) -> tuple[Multiplier, ...]:
    names: Mapping[str, Text] = given["names"]
    return tuple(
        Multiplier(
            key,
            names[key],
            when(_shows(_WON_BY[key]) if key in _WON_BY else _shows("claimed", special=key)),
            (Step("start", f"multipliers.{key}"),),
        )
        for key in reversed(list(names))  # a special before the way that it was won
    )


_HELD, _THROWN = _shows("each_wild"), Condition("wilds_discarded")
_WILD_FACTOR = (Step("double", "wilds_discarded"), Step("times", 2, when(unless=[_HELD])))
_BY_WILDS = tuple(
    Multiplier(key, name, guard, _WILD_FACTOR)
    for key, name, guard in (
        ("da_gui", Text("Wild tiles thrown away", "打鬼"), when(_HELD, _THROWN)),
        ("you_gui", Text("Wild tile held", "有鬼"), when(_HELD)),
        ("wu_gui_da_gui", Text("No wild tile, and some thrown away", "无鬼、打鬼"), when(_THROWN)),
        ("wu_gui", Text("No wild tile", "无鬼"), ALWAYS),
    )
)

FACTORS: dict[str, Piece[tuple[Multiplier, ...]]] = by_id(
    Piece(
        "by_way",
        Text(
            "By how the hand was won, or by the `special` claimed, as `multipliers` says.",
            "按胡牌方式或所报的 `special` 乘以 `multipliers` 中的倍数。",
        ),
        _by_way,
        options=(MULTIPLIERS,),
    ),
    Piece(
        "by_wilds",
        Text(
            "Doubled where no wild tile is held, and again for each of `wilds_discarded`.",
            "手里没有百搭翻一倍；`wilds_discarded` 每多一张再翻一倍。",
        ),
        lambda _: _BY_WILDS,
        fields=(fields.WILDS_DISCARDED, fields.WILDS_HELD),
    ),
)

# A draw


class Draw(NamedTuple):
    rules: tuple[PaymentRule, ...] = ()
    takes_gangs_back: bool = False  # from the seats that are not ready


_READY_MONEY = Setting(
    "ready_money",
    Whole(),
    Text("Not-ready money", "未听罚分"),
    Text(
        "At a draw, what each player who is not ready pays each who is, in bases.",
        "流局时，未听牌者付给每位听牌者几倍底分。",
    ),
    default=1,
)


def _not_ready_pays(count: str) -> tuple[PaymentRule, ...]:
    guard = when(_shows("ready"), unless=[_shows("ready", "payer")])
    return (PaymentRule(("draw",), (Step("start", count),), guard),)


DRAWS: dict[str, Piece[Draw]] = by_id(
    Piece("nothing", Text("A draw pays only gang money.", "流局只算杠钱。"), lambda _: Draw()),
    Piece(
        "ready_money",
        Text(
            "Each player who is not ready pays `ready_money` to each who is.",
            "未听牌者向每位听牌者付 `ready_money`。",
        ),
        lambda _: Draw(_not_ready_pays("ready_money")),
        options=(_READY_MONEY, house_rules.MELDS_SPOIL_WAITS),
        fields=(fields.READY,),
    ),
    Piece(
        "best_wait",
        Text(
            "Each player who is not ready pays each who is the share of that player's best wait "
            "(查大叫), and their own gangs earn nothing (退税).",
            "未听牌者按每位听牌者最大的叫赔付（查大叫），自己的杠钱退回（退税）。",
        ),
        lambda _: Draw(_not_ready_pays("share"), takes_gangs_back=True),
        options=(house_rules.MELDS_SPOIL_WAITS,),
        fields=(fields.READY,),
    ),
)

# What `uses` and the house rules add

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
EACH_OPENING_PAYS = flag(
    "each_opening_pays",
    Text("Each opening win pays", "起手胡逐个计"),
    Text(
        "A player is paid for each opening win that they show, and not just once.",
        "一家亮出几种起手胡就收几次，而不是只收一次。",
    ),
)

FAN_DIFFERENCE = PaymentRule(
    ("end",),
    (
        Step("start", "total_fan", in_full=False),
        Step("subtract", "total_fan", whose="payer", in_full=False),
    ),
    when(unless=[_shows("winner", "either")]),
)
_PAYS_A_SHARE = when(Condition("shares"))


def owed_for_a_win(rules: Values, multiplied: bool) -> Steps:
    """The share, its multiplier, `shares`, the ante or the bonus, and then `dealer_factor`."""
    part = [Step("start", "share")]
    if multiplied:
        part.append(Step("times", "multiplier"))
    part.append(Step("times", "shares", when(Condition("shares", at_least=2))))
    steps: Steps = (Step("add", tuple(part), _PAYS_A_SHARE),)
    if ANTE.id in rules:
        steps = (Step("start", ANTE.id), *steps)
    if rules.get(SELF_DRAW_BONUS.id) == "base":
        steps = (Step("start", steps), Step("add", 1, when(_shows("self_drawn"))))
    if house_rules.DEALER_FACTOR.of(rules) != 1:
        steps = (Step("start", steps), Step("times", "dealer_factor", when(_DEALER)))
    return steps


def side_bets(rules: Values) -> Steps:
    """What a payer of a share adds for their own bet, and for the winner's."""
    sides: tuple[Whose, ...] = ("payer", "winner")
    steps = [Step("add", "stake", when(Condition("stake", side)), side) for side in sides]
    if rules.get(PIAO_STAKE.id):
        steps += [Step("add", PIAO_STAKE.id, when(_shows("chose_piao", side))) for side in sides]
    return tuple(steps)


# The increase that birds make to a payment, by `bird_effect`. For `face`, a hit is a bird's number.
BIRDS: dict[str, Steps] = {
    "none": (),
    "add": (Step("start", "birds_hit"), Step("times", "bird_value")),
    "stake": (Step("start", "owed"), Step("times", "birds_hit")),
    "double": (
        Step("start", "owed"),
        Step("times", (Step("double", "birds_hit"), Step("subtract", 1))),
    ),
    "face": (Step("start", "birds_hit"),),
}

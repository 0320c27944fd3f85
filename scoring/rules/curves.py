"""How 番 become a share, and what multiplies it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from typing import TypeAlias

from ..errors import malformed
from ..results import Multiplier
from ..schema.objects import Amounts, ListOf, Setting, Values
from ..schema.values import Whole
from ..text import Text
from .deal import Claim
from .fields import DEALER_STREAK, FAN, SPECIAL, WILDS_DISCARDED, WILDS_HELD
from .pieces import Piece, by_id

# From the capped 番 and the dealer's streak, to a share and its formula. The streak is None where
# the dealer neither pays nor is paid.
Curve: TypeAlias = Callable[[int, int | None], tuple[int, str]]
Factor: TypeAlias = Callable[[Claim], Multiplier]

_PAST_ANY_AMOUNT = 64  # doublings; more would only be slower to refuse

DI = Setting(
    "di",
    Whole(),
    Text("Flat part (底)", "底"),
    Text("What is added to the fan in each share, in bases.", "每一份中加在番数上的底。"),
    default=5,
)
POINTS = Setting(
    "points",
    ListOf(Whole(), 100, least=1),
    Text("Points by fan", "番数对应的分"),
    Text(
        "The share at 0 fan, at 1 fan and so on. The last serves beyond.",
        "0 番、1 番……各为一份多少分，超出部分按最后一项。",
    ),
    default=(1,),
)
SHARE_VALUES = Setting(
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


def doubled(times: int) -> int:
    return 1 << min(times, _PAST_ANY_AMOUNT)


def _doubling(given: Values) -> Curve:
    def curve(fan: int, _: int | None) -> tuple[int, str]:
        power = max(fan - _STARTS_AT.of(given), 0)
        return doubled(power), f"2^{power}"

    return curve


def _sum_of(terms: Callable[[int, int, int | None], tuple[int, ...]]) -> Callable[[Values], Curve]:
    def make(given: Values) -> Curve:
        def curve(fan: int, streak: int | None) -> tuple[int, str]:
            parts = terms(DI.of(given), fan, streak)
            return sum(parts), f"({' + '.join(map(str, parts))})"

        return curve

    return make


def _table(given: Values) -> Curve:
    shares = [(share, str(share)) for share in POINTS.of(given)]
    return lambda fan, _: shares[min(fan, len(shares) - 1)]


def _small_and_big(given: Values) -> Curve:
    def curve(fan: int, streak: int | None) -> tuple[int, str]:
        key = "dealer_" * (streak is not None) + ("da_hu" if fan else "xiao_hu")
        each = SHARE_VALUES.of(given)[key]
        return (each * fan, f"{each} × {fan}") if fan else (each, str(each))

    return curve


CURVES: dict[str, Piece[Curve]] = by_id(
    Piece(
        "fan", Text("The fan count itself.", "一份就是番数。"), lambda _: lambda n, _: (n, str(n))
    ),
    Piece(
        "doubling",
        Text("2 to the power of the fan.", "每多一番翻一倍。"),
        _doubling,
        parameters=(_STARTS_AT,),
    ),
    Piece(
        "di_plus_fan",
        Text("A constant, `di`, plus the fan.", "`di` 加番数。"),
        _sum_of(lambda di, fan, _: (di, fan)),
        options=(DI,),
    ),
    Piece(
        "growing_di_plus_fan",
        Text(
            "The same, with `di` × (2 + `dealer_streak`) where the dealer pays or is paid.",
            "同上，但庄家付或收时，`di` 乘以（2 + `dealer_streak`）。",
        ),
        _sum_of(lambda di, fan, streak: (di if streak is None else di * (2 + streak), fan)),
        options=(
            replace(
                DI,
                description=Text(
                    "What is added to the fan. Where the dealer pays or is paid it is × (2 + the "
                    "streak).",
                    "加在番数上的底。庄家付或收时，底乘以（2 + 连庄次数）。",
                ),
            ),
        ),
        fields=(DEALER_STREAK,),
    ),
    Piece(
        "di_plus_fan_and_streak",
        Text(
            "`di` plus the fan, plus 2 × `dealer_streak` + 1 where the dealer pays or is paid.",
            "`di` 加番数；庄家付或收时，再加 2 × `dealer_streak` + 1。",
        ),
        _sum_of(lambda di, fan, streak: (di, fan) if streak is None else (di, fan, 2 * streak + 1)),
        options=(DI,),
        fields=(DEALER_STREAK,),
    ),
    Piece(
        "table",
        Text("Looked up in `points`.", "按 `points` 查表。"),
        _table,
        options=(POINTS,),
    ),
    Piece(
        "small_and_big",
        Text(
            "One amount for a win of no fan and another for each fan, from `share_values`.",
            "小胡一个数，大胡每番一个数，见 `share_values`。",
        ),
        _small_and_big,
        options=(SHARE_VALUES,),
    ),
)

WAYS_TO_WIN = {
    "discard": Text("Win on a discard", "平胡"),
    "self_draw": Text("Self-draw", "自摸"),
    "rob_gang": Text("Robbing a gang", "抢杠"),
}
# Each region makes its own from this, with its special wins as further keys.
MULTIPLIERS = Setting(
    "multipliers",
    Amounts(WAYS_TO_WIN),
    Text("Multipliers", "倍数"),
    Text("What each way to win multiplies a share by.", "各种胡法把每一份乘以几倍。"),
)

_WILDS_UNKNOWN = malformed(
    "missing_field",
    "A hand without a wild tile pays double. Send `wilds_held` beside `fan`.",
    "手里没有百搭要加倍。请在 `fan` 之外写明 `wilds_held`。",
)


def _by_way(given: Values) -> Factor:
    @cache
    def factor(way: str) -> Multiplier:
        name = given["ways_to_win"][way]
        return Multiplier(way, name.zh, name.en, MULTIPLIERS.of(given)[way])

    return lambda claim: factor(SPECIAL.of(claim.win.details) or claim.win.type)


def _by_wilds(claim: Claim) -> Multiplier:
    details = claim.hand.details
    if FAN.id in details and WILDS_HELD.id not in details:
        raise _WILDS_UNKNOWN.at(f"{claim.hand.details_pointer}/{WILDS_HELD.id}")
    return _wild_multiplier(
        not (claim.wilds or WILDS_HELD.of(details)), WILDS_DISCARDED.of(details)
    )


@lru_cache(32)
def _wild_multiplier(none_held: bool, thrown: int) -> Multiplier:
    return Multiplier(*_WILD_NAMES[none_held, bool(thrown)], doubled(none_held + thrown))


_WILD_NAMES = {
    (False, False): ("you_gui", "有鬼", "Wild tile held"),
    (True, False): ("wu_gui", "无鬼", "No wild tile"),
    (False, True): ("da_gui", "打鬼", "Wild tiles thrown away"),
    (True, True): ("wu_gui_da_gui", "无鬼、打鬼", "No wild tile, and some thrown away"),
}

FACTORS: dict[str, Piece[Factor]] = by_id(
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
        lambda _: _by_wilds,
        fields=(WILDS_DISCARDED, WILDS_HELD),
    ),
)

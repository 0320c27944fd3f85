"""The treasure tile (宝): one that wins for any ready hand that draws it, and may multiply fans.

A table has it through `uses = ["bao"]`, or through a fan of the pattern `treasure_drawn`.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from operator import itemgetter

from ..hand.groups import Reading
from ..hand.tiles import Tile
from ..schema.objects import Amounts, Setting, Values
from ..schema.values import Choice
from ..text import Text
from . import traits
from .deal import Claim, Deal, Hand, Table, claim_of
from .facts import Facts, tiles_waited_on
from .fans import Counted, Fan, FanEntry
from .fields import BAO, BAO_SETTER, DECLARED_READY, SPECIAL
from .matching import ALWAYS, NOTHING, Find, Test, where
from .mechanism import Mechanism
from .pattern import pattern
from .pieces import Piece

_NAMES = {
    "mo_bao": Text("Drawn treasure", "摸宝"),
    "dui_bao": Text("Setter's treasure", "对宝"),
    "tong_bao": Text("Matching treasure", "通宝"),
}
_FACTORS = Setting(
    "bao_factors",
    Amounts(_NAMES),
    Text("Treasure factors (大宝)", "大宝倍数"),
    Text(
        "What each kind of treasure multiplies by. 0 and 1 both add nothing.",
        "各种宝的倍数，0 和 1 都表示不加番。",
    ),
    default=dict.fromkeys(_NAMES, 2),
)
_SCOPE = Setting(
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


def _came_last(claim: Claim) -> bool:
    return claim.win.tile == claim.table.context.get(BAO.id) and not claim.dealt


class _Treasure(Mechanism):
    """Drawn, it stands for any tile that the hand waits on, where the hand then passes a test."""

    def __init__(self, passes: Test) -> None:
        self._passes = passes

    def as_known_to(self, hand: Hand, table: Table) -> Table:
        if hand.details.get(DECLARED_READY.id) is not False:
            return table
        return replace(table, context={k: v for k, v in table.context.items() if k != BAO.id})

    def more_waits(self, table: Table) -> Iterable[Tile]:
        return [table.context[BAO.id]] if BAO.id in table.context else []

    def more_readings(self, claim: Claim, read: Callable[[Claim], list[Reading]]) -> list[Reading]:
        if not (_came_last(claim) and claim.self_drawn):
            return []
        readings = [
            replace(reading, stands_in=True)
            for tile in sorted(tiles_waited_on(claim) - {claim.win.tile})
            for reading in read(claim_of(claim.table, claim.hand, replace(claim.win, tile=tile)))
        ]
        return [reading for reading in readings if self._passes.matches(Facts(claim, reading))]


class _TurnedUpTreasure(_Treasure):
    def tiles_in_view(self, deal: Deal) -> Iterable[tuple[Tile, str]]:
        """A special win on the treasure may have taken that very tile."""
        tile = deal.table.context.get(BAO.id)
        said = [*(win.details for win in deal.wins), *(h.details for h in deal.hands.values())]
        is_won_on = any(win.tile == tile for win in deal.wins)
        if tile is None or (is_won_on and any(each.get(SPECIAL.id) for each in said)):
            return ()
        return [(tile, f"/context/{BAO.id}")]


def _fan(key: str, en: str, zh: str, earned: Find) -> Fan:
    entry = FanEntry(key, _NAMES[key], Text(en, zh), (), 0)
    return Fan(entry, 0, where(find=lambda hand: _came_last(hand.claim) and earned(hand)))


def _drawn_by_its_setter(hand: Facts) -> bool:
    claim = hand.claim
    return claim.self_drawn and claim.hand.seat == BAO_SETTER.of(claim.table.context)


class _MultiplyingTreasure(_Treasure):
    """The line of each of its fans is the increase that it makes."""

    # Ties go to the first.
    fans = (
        _fan(
            "dui_bao",
            "The seat that rolled for the treasure draws it, as itself or standing in.",
            "定宝者自己摸到宝，无论正好是所听的牌还是代替它。",
            _drawn_by_its_setter,
        ),
        _fan(
            "tong_bao",
            "The treasure completes the hand as itself, drawn or discarded.",
            "宝正好是所胡的牌，自摸、点炮都算。",
            lambda hand: not hand.reading.stands_in,
        ),
        _fan(
            "mo_bao",
            "The treasure is drawn, and stands for another tile that the hand waits on.",
            "摸到宝，代替所听的另一张牌。",
            lambda hand: hand.reading.stands_in,
        ),
    )

    def __init__(self, rules: Values) -> None:
        super().__init__(ALWAYS)
        self._factors: Mapping[str, int] = _FACTORS.of(rules)
        self._multiplies_all = _SCOPE.of(rules) == "total"

    def recounted(self, counted: Counted, hand: Facts) -> Counted:
        if not _came_last(hand.claim):
            return counted
        multiplied = sum(
            value for fan, value, _ in counted.kept if self._multiplies_all or _is_a_wait(fan, hand)
        )
        increases = [
            (fan, multiplied * (self._factors[fan.entry.id] - 1), (hand.reading.winning or 0,))
            for fan in self.fans
            if multiplied and self._factors[fan.entry.id] > 1 and fan.test.matches(hand)
        ]
        if not increases:
            return counted
        match = best, increase, _ = max(increases, key=itemgetter(1))
        return Counted(
            [*counted.kept, match],
            counted.hidden + [(fan, best) for fan, _, _ in increases if fan is not best],
            counted.total + increase,
            counted.bonus,
            preference=len(self.fans) - self.fans.index(best),
        )


def _is_a_wait(fan: Fan, hand: Facts) -> bool:
    """Whether the alternative by which this hand earned the fan asks for a wait."""
    earned_by = next(test for test in fan.tests if test.matches(hand))
    return bool(earned_by.needs & traits.WAITS)


VARIANT: Piece[Mechanism | None] = Piece(
    "bao",
    Text(
        "A treasure tile (大宝) that comes last multiplies the wait's fan, and when drawn may "
        "stand for another wait.",
        "胡的那张是大宝则听口的番加倍；摸到的宝还可以代替所听的牌。",
    ),
    _MultiplyingTreasure,
    options=(_FACTORS, _SCOPE),
    fields=(BAO, BAO_SETTER),
    fans=_NAMES,
)

PATTERNS = (
    pattern(
        "treasure_drawn mo_bao 摸宝: Drawn treasure",
        "The winner draws a copy of the turned-up treasure, `bao`. With this fan it wins whether "
        "it fits or not, as the hand's best wait.",
        "摸到与翻开的 `bao` 相同的牌。有这个番种，宝不论是否正好是所听的牌都能胡，按最大的叫计。",
        "123m456p234789s5z +1z; self_draw bao=1z",
        where(traits.SELF_DRAWN, find=lambda hand: _came_last(hand.claim), depends_on=NOTHING),
        fields=(BAO,),
        mechanism=_TurnedUpTreasure,
    ),
    pattern(
        "treasure_fits chong_bao 冲宝: Win on the treasure",
        "The winning tile is the treasure, `bao`, and completes the hand as itself.",
        "胡的那张是 `bao`，且正好是所听的牌。",
        "123m456p234789s5z +5z; self_draw bao=5z",
        where(
            find=lambda hand: _came_last(hand.claim) and not hand.reading.stands_in,
            depends_on=NOTHING,
        ),
        fields=(BAO,),
    ),
)

"""大宝: the fans of a win on the treasure tile. Each one's line is the increase that it makes."""

from collections.abc import Mapping
from operator import itemgetter

from ..text import Text
from . import fields, traits
from .counting import Tally
from .deal import Claim
from .facts import Facts
from .fans import Fan, FanEntry
from .matching import Find, where
from .variants import BAO_NAMES


def won_on_bao(claim: Claim) -> bool:
    return claim.win.tile == claim.table.context.get(fields.BAO.id) and not claim.dealt


def _fan(key: str, en: str, zh: str, earned: Find) -> Fan:
    entry = FanEntry(key, BAO_NAMES[key], Text(en, zh), (), 0)
    return Fan(entry, 0, where(find=lambda hand: won_on_bao(hand.claim) and earned(hand)))


def _drawn_by_its_setter(hand: Facts) -> bool:
    claim = hand.claim
    return claim.self_drawn and claim.hand.seat == fields.BAO_SETTER.of(claim.table.context)


# Ties go to the first.
BAO_FANS = (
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


def with_bao(tally: Tally, hand: Facts, factors: Mapping[str, int], whole: bool) -> Tally:
    """Add the one that pays best. It multiplies the fans of the wait, or the `whole` tally."""
    multiplied = sum(
        [value for fan, value, _ in tally.kept if whole or fan.test.needs & traits.WAITS]
    )
    increases = [
        (bao, increase, (hand.reading.winning or 0,))
        for bao in BAO_FANS
        if (increase := multiplied * (factors[bao.entry.id] - 1)) > 0 and bao.test.matches(hand)
    ]
    if not increases:
        return tally
    match = best, increase, _ = max(increases, key=itemgetter(1))
    hidden = [(bao, best) for bao, _, _ in increases if bao is not best]
    preference = len(BAO_FANS) - BAO_FANS.index(best)
    return Tally(
        [*tally.kept, match], tally.hidden + hidden, tally.total + increase, tally.bonus, preference
    )

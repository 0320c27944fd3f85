"""One ranking over several evenings."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal

from ...engine import Json
from ..display.evening import Evening
from .people import People, as_first_spelt

_COUNTS = ("evenings", "deals", "wins", "losing_discards")


def _counted(evening: Evening) -> Iterator[tuple[str, str]]:
    """A name, for each time that it adds one to a count."""
    sat = set()
    for deal, sent in zip(evening.answer["deals"], evening.sent, strict=True):
        if not deal["settlement"]:
            continue
        seated = People(deal["seats"].values())
        winners = [deal["seats"][c["seat"]] for c in deal["settlement"]["claims"] if c["valid"]]
        sat.update(seated.names)
        yield from ((name, "deals") for name in seated.names)
        yield from ((name, "wins") for name in winners)
        for win in sent.get("wins") or ():
            discarder = seated.meant_by(win.get("discarder") or "")
            if discarder and any(seated.meant_by(name) in winners for name in win["winners"]):
                yield discarder, "losing_discards"
    yield from ((name, "evenings") for name in sat)


def ranking(evenings: Sequence[Evening]) -> list[Json]:
    """Equal totals share a rank. Whoever never played, such as a kitty, comes last and has none."""
    everyone = as_first_spelt(name for each in evenings for name in each.answer["totals"])
    totals: dict[str | None, Decimal] = defaultdict(Decimal)
    counts: dict[str | None, Counter[str]] = defaultdict(Counter)
    for evening in evenings:
        for name, amount in evening.answer["totals"].items():
            totals[everyone.meant_by(name)] += Decimal(str(amount))
        for name, count in _counted(evening):
            counts[everyone.meant_by(name)][count] += 1
    in_order = sorted(totals, key=lambda name: (not counts[name], -totals[name]))
    ranks: dict[Decimal, int] = {}
    return [
        {
            "rank": ranks.setdefault(totals[name], place) if counts[name] else None,
            "name": name,
            "total": float(totals[name]) if totals[name] % 1 else int(totals[name]),
            **{count: counts[name][count] for count in _COUNTS},
        }
        for place, name in enumerate(in_order, start=1)
    ]

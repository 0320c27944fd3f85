"""Birds (扎鸟, 买马): which payments each of them hits."""

from collections.abc import Sequence

from ..errors import malformed
from ..hand.seats import SEATS, Seat
from ..hand.tiles import FIRST_FLOWER, FIRST_HONOR, Tile, Tiles, number_of, rank_of
from ..rules import variants
from ..rules.deal import Table, Win
from ..rules.ruleset import RuleSet
from ..text import Text

_RED_DRAGON = FIRST_FLOWER - 1
_HONORS_POINT_AT = (0, 1, 2, 3, 3, 2, 1)  # 东南西北, then 白发中

_COUNT_NOT_ENOUGH = malformed(
    "missing_field",
    "A count of birds cannot settle this win: {why}. Give their tiles in `birds`.",
    "只写中了几个算不出这次的钱：{why}。请在 `birds` 中写出是哪几张。",
)
_BY_FACE = Text("each is paid by its number", "每个鸟按点数算钱")
_BY_SEAT = Text("it matters whom each of them hits", "还要看每个鸟中的是哪一家")

Hits = Sequence[tuple[Tile, tuple[Seat, ...]]]  # each bird, with the payers that it hits


def birds_of(rules: RuleSet, win: Win) -> Tiles | None:
    """None where the table turns some up for this win, and they were left out."""
    if win.type not in rules.turns_up_birds:
        return ()
    if variants.LAST_TILE_BIRDS in rules.region.uses and win.details.get("last_tile"):
        return (win.tile,) * int(rules.values["bird_count"])
    if "birds_hit" in win.details:
        return ()
    sent: Tiles | None = win.details.get("birds")
    return sent if rules.values["bird_count"] else ()


def check_count(rules: RuleSet, win: Win, payers: Sequence[Seat]) -> None:
    """A count in place of the tiles will do only where every payment has the same hits."""
    values = rules.values
    if not win.details.get("birds_hit"):
        return
    if values["bird_effect"] == "face":
        raise _COUNT_NOT_ENOUGH.at(f"{win.pointer}/birds_hit", why=_BY_FACE)
    by_payer = values["bird_hits"] == "either" and len(payers) > 1
    if by_payer or (values["bird_hits"] != "one_five_nine" and len(win.winners) > 1):
        raise _COUNT_NOT_ENOUGH.at(f"{win.pointer}/birds_hit", why=_BY_SEAT)


def hits(rules: RuleSet, table: Table, bird: Tile, payer: Seat, winner: Seat) -> int:
    """How many hits one bird makes on one payment. For `face`, that is its number."""
    values = rules.values
    if bird >= FIRST_FLOWER:
        return 0
    if values["bird_effect"] == "face":
        return number_of(bird)
    if values["bird_hits"] == "one_five_nine":
        is_wild_red = bird == _RED_DRAGON and bird in table.goal.wild
        return is_wild_red or (bird < FIRST_HONOR and rank_of(bird) in (1, 5, 9))
    steps = rank_of(bird) - 1 if bird < FIRST_HONOR else _HONORS_POINT_AT[bird - FIRST_HONOR]
    if values["bird_from"] == "winner":
        steps += SEATS.index(winner)
    seat = SEATS[steps % len(SEATS)]
    return seat == winner or (seat == payer and values["bird_hits"] == "either")

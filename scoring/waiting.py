"""What a hand waits on. Each tile goes to the one judge: there is no second scorer."""

from collections.abc import Iterator
from dataclasses import replace

from .deal import Hand, Table, Win, claim_of
from .fields import DECLARED_READY
from .hand.seats import seat_before
from .hand.tiles import COPIES, PLAYING_TILES, Tile, Tiles, each_taken_out
from .judge import Judgement, judge
from .records import record


@record
class Completion:
    tile: Tile
    remaining: int
    drawn: Judgement
    discarded: Judgement


def completions(table: Table, hand: Hand, seen: Tiles = ()) -> Iterator[Completion]:
    """Each tile that completes the shape and that the player could still come by."""
    if not table.region.may_be_ready(hand):
        return
    hand = replace(hand, details={**hand.details, DECLARED_READY.id: True})
    winners = (hand.seat,)
    discarder = seat_before(hand.seat, table.rules.seats)
    unobtainable = hand.held + table.turned_up
    in_view = hand.melded + seen
    for tile in sorted(table.rules.tiles & PLAYING_TILES):
        elsewhere = COPIES - unobtainable.count(tile)
        if not elsewhere:
            continue
        last_copy = in_view.count(tile) >= COPIES - 1
        win = Win(winners, tile, "self_draw", True, last_copy=last_copy)
        drawn = judge(claim_of(table, hand, win))
        if drawn.facts is not None:
            win = Win(winners, tile, "discard", False, discarder, last_copy=last_copy)
            discarded = judge(claim_of(table, hand, win))
            yield Completion(tile, elsewhere - seen.count(tile), drawn, discarded)


def is_ready(table: Table, hand: Hand) -> bool:
    return any(completions(table, hand))


def after_each_discard(table: Table, hand: Hand, seen: Tiles) -> dict[Tile, list[Completion]]:
    """The discards of a full hand that leave a wait, most live tiles first."""
    choices = {}
    for tile, rest in each_taken_out(hand.concealed or ()):
        if waits := list(completions(table, replace(hand, concealed=rest), (*seen, tile))):
            choices[tile] = waits
    return dict(sorted(choices.items(), key=lambda item: -sum(w.remaining for w in item[1])))

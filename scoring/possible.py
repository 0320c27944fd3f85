"""Could a real table show this deal?

What depends on who has already won and left is checked as the deal is settled.
"""

from . import impossible, malformed
from .deal import Deal, Hand, Meld, Win
from .fields import MELD_TYPES, READY
from .hand.seats import DEALER, SEAT_NAMES, SEATS, seat_before
from .hand.tiles import CODES, COPIES, FLOWERS, Tiles, tile_text

_COPIES_IN_A_SET = [1 if tile in FLOWERS else COPIES for tile in range(len(CODES))]


def check_possible(deal: Deal) -> None:
    _check_ending(deal)
    for hand in deal.hands.values():
        for meld in hand.melds:
            _check_meld(deal, hand, meld)
        if READY.id in hand.details:
            _check_ready(deal, hand)
    deal.table.region.check(deal)
    _check_tiles(deal)
    for turn, win in enumerate(deal.wins):
        if win.type == "rob_gang":
            _check_robbed(deal, win)
        if win.first_turn:
            _check_first_turn(deal, win, turn)
        if win.after_gang:
            _check_after_gang(deal, win, turn)
        if win.last_copy:
            _check_last_copy(deal, win, turn)


def _check_ending(deal: Deal) -> None:
    region = deal.table.region
    if region.plays_on:
        return
    if len(deal.wins) > 1:
        raise impossible.ONE_WIN_ONLY.at("/wins/1", region=region.name)
    if deal.wins and deal.wall_exhausted:
        raise impossible.WON_AND_DRAWN.at("/wall_exhausted", region=region.name)


def _check_ready(deal: Deal, hand: Hand) -> None:
    if hand.concealed is not None:
        raise malformed.HAND_AND_READY.at(f"{hand.pointer}/ready")
    if not deal.wall_exhausted:
        raise malformed.READY_WITHOUT_DRAW.at(f"{hand.pointer}/ready")


def _check_meld(deal: Deal, hand: Hand, meld: Meld) -> None:
    region = deal.table.region
    if meld.type not in region.meld_types:
        raise impossible.MELD_NOT_IN_PLAY.at(
            meld.pointer, region=region.name, type=MELD_TYPES[meld.type]
        )
    if meld.after_wins is not None:
        pointer = f"{meld.pointer}/after_wins"
        if not region.plays_on:
            raise malformed.NOT_IN_REGION.at(pointer, region=region.name, name="after_wins")
        if meld.after_wins > len(deal.wins):
            raise impossible.AFTER_UNSENT_WIN.at(pointer, count=len(deal.wins))
    if meld.discarder is not None:
        pointer = f"{meld.pointer}/discarder"
        seat = SEAT_NAMES[hand.seat]
        before = seat_before(hand.seat, deal.table.rules.seats)
        if meld.type == "an_gang":
            raise impossible.DISCARDED_AN_GANG.at(pointer)
        if deal.table.rules.seated(meld.discarder, pointer) == hand.seat:
            raise impossible.OWN_DISCARD.at(pointer, seat=seat)
        if meld.type == "chi" and meld.discarder != before:
            raise impossible.CHI_FROM_ELSEWHERE.at(pointer, seat=seat, before=SEAT_NAMES[before])


def _check_tiles(deal: Deal) -> None:
    """No fifth copy, no second flower and no tile that the table lacks, anywhere."""
    in_play = deal.table.rules.tiles
    spare = list(_COPIES_IN_A_SET)

    def take(tiles: Tiles, pointer: str, field: str = "") -> None:
        for tile in tiles:
            if tile not in in_play:
                raise impossible.TILE_NOT_IN_PLAY.at(pointer + field, tile=tile_text(tile))
            if not spare[tile]:
                fault = impossible.FLOWER_TWICE if tile in FLOWERS else impossible.FIFTH_COPY
                raise fault.at(pointer + field, tile=tile_text(tile))
            spare[tile] -= 1

    take(deal.table.turned_up, "/context")
    for hand in deal.hands.values():
        take(hand.concealed or (), hand.pointer, "/hand")
        for meld in hand.melds:
            take(meld.group.tiles, meld.pointer)
        take(hand.flowers, hand.pointer, "/flowers")
    for win in deal.wins:
        take((win.tile,), win.tile_pointer)
    take(deal.seen, "/seen")


def _shows_every_meld(deal: Deal, hand: Hand) -> bool:
    """A seat sent without its hand may have more melds than were sent."""
    return hand.concealed is not None or len(hand.melds) == deal.table.region.sets


def _check_robbed(deal: Deal, win: Win) -> None:
    pointer, tile = f"{win.pointer}/win_type", tile_text(win.tile)
    if win.last_tile:
        raise impossible.ROBBED_LAST_TILE.at(f"{win.pointer}/last_tile")
    if sum(other.tile == win.tile for other in deal.wins) > 1:
        raise impossible.ROBBED_TILE_ELSEWHERE.at(pointer, tile=tile)
    for hand in deal.hands.values():
        robbed = hand.seat == win.discarder
        if robbed and any(meld.group.tiles == (win.tile,) * 3 for meld in hand.melds):
            continue
        if robbed and _shows_every_meld(deal, hand):
            raise impossible.NOTHING_TO_ROB.at(pointer, seat=SEAT_NAMES[hand.seat], tile=tile)
        if win.tile in hand.held:
            raise impossible.ROBBED_TILE_ELSEWHERE.at(pointer, tile=tile)


def _check_first_turn(deal: Deal, win: Win, turn: int) -> None:
    pointer = f"{win.pointer}/first_turn"
    # Where play goes on, the other seats may have melded after this win.
    frozen = win.winners if deal.table.region.plays_on else deal.hands
    # Three copies are in view only once three seats have discarded.
    fourth_draw = win.self_drawn and win.winners[0] == SEATS[-1]
    too_early = {
        f"wins/{turn}": turn > 0 and DEALER in win.winners,
        "melds": any(deal.hands[seat].melds for seat in frozen),
        "rob_gang": win.type == "rob_gang",
        "after_gang": win.after_gang,
        "last_tile": win.last_tile,
        "last_copy": win.last_copy and not fourth_draw and turn == 0,
    }
    for other, clashes in too_early.items():
        if clashes:
            raise impossible.FIRST_TURN_WITH.at(pointer, other=other)
    for seat in win.winners:
        if turn == 0 and win.discarder and SEATS.index(win.discarder) > SEATS.index(seat):
            raise impossible.FIRST_TURN_PASSED.at(
                pointer, discarder=SEAT_NAMES[win.discarder], seat=SEAT_NAMES[seat]
            )


def _check_after_gang(deal: Deal, win: Win, turn: int) -> None:
    seat = win.discarder or win.winners[0]
    hand = deal.hands.get(seat)
    if hand is None or not _shows_every_meld(deal, hand):
        return
    gangs = [meld for meld in hand.melds if meld.group.type == "gang"]
    # When a gang was made matters only to its money.
    if not any(gang.skip_payment or (gang.after_wins or 0) == turn for gang in gangs):
        raise impossible.NO_GANG_BEFORE.at(f"{win.pointer}/after_gang", seat=SEAT_NAMES[seat])


def _check_last_copy(deal: Deal, win: Win, turn: int) -> None:
    shown = {seat for earlier in deal.wins[:turn] for seat in earlier.winners}
    for hand in deal.hands.values():
        if hand.seat not in shown and win.tile in (hand.concealed or ()):
            raise impossible.NOT_LAST_COPY.at(
                f"{win.pointer}/last_copy", seat=SEAT_NAMES[hand.seat], tile=tile_text(win.tile)
            )

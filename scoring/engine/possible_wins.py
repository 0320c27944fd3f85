"""Could a win have come about as it is told?"""

from ..errors import impossible, malformed
from ..hand.melds import GANG_TYPES
from ..hand.seats import DEALER, SEAT_NAMES, SEATS, Seat, in_turn_after
from ..hand.tiles import FLOWERS, tile_text
from ..rules import variants
from ..rules.deal import NO_TILE, Deal, Hand, Win
from ..rules.patterns.seats import BOUND_SEATS
from ..rules.ruleset import RuleSet
from ..text import Text

OWN_DISCARD = impossible(
    "impossible_discarder",
    "{seat} cannot claim their own tile. Name another seat as the discarder.",
    "{seat}不能要自己打出的牌。请改为另一家。",
)
_LIABLE_WINNER = impossible(
    "impossible_win",
    "{seat} claims this win, and so cannot pay for it. Name another seat as `liable`.",
    "{seat}是胡牌者，不能自己包牌。请把 `liable` 改为另一家。",
)
_TWO_SPECIALS = malformed(
    "conflicting_fields",
    "The win's `special` holds for each of its winners, and this one names another. Send each "
    "winner's on that player alone.",
    "写在胡牌上的 `special` 对每位胡牌者都算，而这一家又另报了一种。请各自写在各家名下。",
)
_NOT_BOUND = impossible(
    "impossible_win",
    "At this table {seat} cannot be bound to this winner. Correct `bound_to`.",
    "本桌{seat}不能与这位胡牌者形成承包。请改正 `bound_to`。",
)


def check_win(rules: RuleSet, deal: Deal, win: Win, turn: int) -> None:
    said = win.details
    if win.type == "rob_gang":
        _check_robbed(rules, deal, win)
    for seat in win.first_turn:
        _check_first_turn(rules, deal, win, turn, seat)
    if said.get("after_gang"):
        _check_after_gang(rules, deal, win, turn)
    if said.get("last_copy"):
        _check_last_copy(deal, win, turn)
    for seat in win.winners:
        if said or deal.hands[seat].details:
            _check_claim(rules, deal, win, deal.hands[seat])
    if "birds" in said or "birds_hit" in said or "last_tile" in said:
        _check_birds(rules, win)


def _check_claim(rules: RuleSet, deal: Deal, win: Win, hand: Hand) -> None:
    """What one winner says, on the win or for itself."""
    claimed = win.as_claimed_by(hand)
    if claimed.details.get("special"):
        if win.details.get("special") not in (None, "", claimed.details["special"]):
            raise _TWO_SPECIALS.at(f"{hand.details_pointer}/special")
        if win.discarder:
            _check_robbed_flower(rules, deal, claimed, hand)
    if "liable" in claimed.details:
        for said, pointer in ((win.details, win.pointer), (hand.details, hand.details_pointer)):
            liable, place = said.get("liable"), f"{pointer}/liable"
            claimants = win.winners if rules.region.plays_on else _claimants(deal)
            if liable and rules.seated(liable, place) in claimants:
                raise _LIABLE_WINNER.at(place, seat=SEAT_NAMES[liable])
    for index, seat in enumerate(claimed.details.get("bound_to", ())):
        if seat not in _may_be_bound(rules, hand.seat):
            raise _NOT_BOUND.at(f"{hand.details_pointer}/bound_to/{index}", seat=SEAT_NAMES[seat])


def _claimants(deal: Deal) -> list[Seat]:
    return [seat for win in deal.wins for seat in win.winners]


def _may_be_bound(rules: RuleSet, winner: Seat) -> set[Seat]:
    others = in_turn_after(winner, rules.seats)[:-1]
    by_choice = {"any": others, "after": others[:1], "before": others[-1:]}
    parts = [
        part for alt in rules.region.alternatives for part in (alt.main, *alt.also, *alt.never)
    ]
    choices = {BOUND_SEATS.of(p.parameters) for p in parts if BOUND_SEATS in p.piece.parameters}
    return {seat for choice in choices for seat in by_choice[choice]}


def _shows_every_meld(rules: RuleSet, hand: Hand) -> bool:
    """A seat sent without its hand may have more melds than were sent."""
    return hand.concealed is not None or len(hand.melds) == rules.region.sets


_ROBBED_LAST_TILE = impossible(
    "impossible_flag",
    "No gang is made on the last tile, so none can be robbed. Drop `last_tile` or change "
    "`win_type`.",
    "最后一张牌不能开杠，也就无杠可抢。请去掉 `last_tile`，或改变 `win_type`。",
)
_NO_ADDED_GANGS = impossible(
    "impossible_win",
    "`meld_types` allows no added gang, so there is none to rob. Change it, or `win_type`.",
    "`meld_types` 不允许补杠，也就无杠可抢。请修改它，或改变 `win_type`。",
)
_ROBBED_TILE_ELSEWHERE = impossible(
    "impossible_win",
    "The robbed seat has the other three {tile} as a peng, so no other can be in a hand or a "
    "meld. Check the tiles, or change `win_type`.",
    "被抢杠者碰了另外三张{tile}，别处不可能再有。请检查牌，或改变 `win_type`。",
)
_NOTHING_TO_ROB = impossible(
    "impossible_win",
    "{seat} has no peng of {tile} to add to. Send a robbed gang as the peng it was.",
    "{seat}没有碰过{tile}，无杠可抢。被抢的杠请写成原来的碰。",
)


def _check_robbed(rules: RuleSet, deal: Deal, win: Win) -> None:
    pointer = f"{win.pointer}/win_type"
    if win.details.get("last_tile"):
        raise _ROBBED_LAST_TILE.at(f"{win.pointer}/last_tile")
    if "bu_gang" not in rules.values["meld_types"] and "rob_gang" in rules.values["win_types"]:
        raise _NO_ADDED_GANGS.at(pointer)
    if win.tile == NO_TILE:
        return
    tile = tile_text(win.tile)
    if sum(other.tile == win.tile for other in deal.wins) > 1:
        raise _ROBBED_TILE_ELSEWHERE.at(pointer, tile=tile)
    for hand in deal.hands.values():
        robbed = hand.seat == win.discarder
        if robbed and any(meld.group.tiles == (win.tile,) * 3 for meld in hand.melds):
            continue
        has_unnamed = any(meld.type == "peng" and not meld.group.tiles for meld in hand.melds)
        if robbed and _shows_every_meld(rules, hand) and not has_unnamed:
            raise _NOTHING_TO_ROB.at(pointer, seat=SEAT_NAMES[hand.seat], tile=tile)
        if win.tile in hand.held:
            raise _ROBBED_TILE_ELSEWHERE.at(pointer, tile=tile)


_FIRST_TURN_WITH = impossible(
    "impossible_flag",
    "`first_turn` is too early for {other}. Drop one of the two.",
    "`first_turn` 时不可能已有{other}。请去掉其中一项。",
)
_FIRST_TURN_PASSED = impossible(
    "impossible_flag",
    "{discarder} plays after {seat}, who has then had a turn. Drop `first_turn` or check seats.",
    "{discarder}在{seat}之后出牌，此时{seat}已过第一巡。请去掉 `first_turn`，或检查座位。",
)


def _check_first_turn(rules: RuleSet, deal: Deal, win: Win, turn: int, seat: Seat) -> None:
    said = win.details
    pointer = f"{win.pointer if said.get('first_turn') else deal.hands[seat].pointer}/first_turn"
    # Where play goes on, the other seats may have melded after this win.
    frozen = win.winners if rules.region.plays_on else deal.hands
    # Three copies are in view only once three seats have discarded.
    fourth_draw = win.discarder is None and seat == SEATS[-1]
    too_early = {
        Text("an earlier win", "别家先胡"): turn > 0 and DEALER in win.first_turn,
        Text("a meld", "吃、碰、杠"): any(deal.hands[other].melds for other in frozen),
        Text("a robbed gang", "抢杠"): win.type == "rob_gang",
        Text("a tile after a gang", "杠后的牌"): said.get("after_gang")
        and variants.FLOWER_REPLACEMENT not in rules.region.uses,
        Text("the last tile", "海底牌"): said.get("last_tile"),
        Text("a last copy", "绝张"): said.get("last_copy") and not fourth_draw and not turn,
    }
    for other in filter(too_early.get, too_early):
        raise _FIRST_TURN_WITH.at(pointer, other=other)
    if turn == 0 and win.discarder and SEATS.index(win.discarder) > SEATS.index(seat):
        raise _FIRST_TURN_PASSED.at(
            pointer, discarder=SEAT_NAMES[win.discarder], seat=SEAT_NAMES[seat]
        )


_NO_GANG_BEFORE = impossible(
    "impossible_flag",
    "`after_gang` needs a gang that {seat} has just made. Send that gang, or drop it.",
    "`after_gang` 需要{seat}刚刚开过杠。请补上这个杠，或去掉这一项。",
)
_GANG_AT_ANOTHER_TIME = impossible(
    "impossible_flag",
    "`after_gang` needs a gang that {seat} has just made, so that its `after_wins` is {count}. "
    "Correct that, or drop `after_gang`.",
    "`after_gang` 需要{seat}刚刚开过杠，即这个杠的 `after_wins` 为 {count}。"
    "请改正，或去掉 `after_gang`。",
)


def _check_after_gang(rules: RuleSet, deal: Deal, win: Win, turn: int) -> None:
    seat = win.discarder or win.winners[0]
    hand = deal.hands.get(seat)
    if hand is None or not _shows_every_meld(rules, hand):
        return
    if hand.flowers and variants.FLOWER_REPLACEMENT in rules.region.uses:
        return
    gangs = [meld for meld in hand.melds if meld.type in GANG_TYPES]
    # When a gang was made matters only to its money.
    if not any(gang.skip_payment or (gang.after_wins or 0) == turn for gang in gangs):
        fault = _GANG_AT_ANOTHER_TIME if gangs else _NO_GANG_BEFORE
        raise fault.at(f"{win.pointer}/after_gang", seat=SEAT_NAMES[seat], count=turn)


_NOT_LAST_COPY = impossible(
    "impossible_flag",
    "{seat} holds a concealed {tile}, so the other three are not all in view. Drop `last_copy`.",
    "{seat}手里还有{tile}，另外三张不可能都已亮明。请去掉 `last_copy`。",
)


def _check_last_copy(deal: Deal, win: Win, turn: int) -> None:
    shown = {seat for earlier in deal.wins[:turn] for seat in earlier.winners}
    for hand in deal.hands.values():
        if hand.seat not in shown and win.tile in (hand.concealed or ()):
            seat, tile = SEAT_NAMES[hand.seat], tile_text(win.tile)
            raise _NOT_LAST_COPY.at(f"{win.pointer}/last_copy", seat=seat, tile=tile)


_LAST_FLOWER_ELSEWHERE = impossible(
    "impossible_discarder",
    "{seat} holds the one flower that the winner lacks. Name that seat as the discarder.",
    "胡牌者所缺的那张花在{seat}。请把点炮者改为这一家。",
)


def _check_robbed_flower(rules: RuleSet, deal: Deal, win: Win, winner: Hand) -> None:
    """A win without tiles, by a seat that is one flower short, takes that flower."""
    if rules.region.specials[win.details["special"]].reading != "no_tiles":
        return
    if len(winner.flowers) == len(FLOWERS) - 1:
        for hand in deal.hands.values():
            if hand.flowers and hand.seat not in (*win.winners, win.discarder):
                pointer = f"{win.pointer}/discarder"
                raise _LAST_FLOWER_ELSEWHERE.at(pointer, seat=SEAT_NAMES[hand.seat])


_NO_BIRDS = impossible(
    "birds_not_in_play",
    "By `{rule}`, this win turns up no birds. Leave `birds` out, or change that rule.",
    "按 `{rule}`，这次胡牌不扎鸟。请去掉 `birds`，或修改这条房规。",
)
_BIRDS_TWICE = malformed(
    "conflicting_fields",
    "`birds_hit` stands in place of `birds`. Send one of them.",
    "`birds_hit` 是用来代替 `birds` 的，请只写一个。",
)
_TOO_MANY_BIRDS = impossible(
    "birds_not_in_play",
    "By `bird_count`, a win turns up at most {count}. Remove the rest, or change that rule.",
    "按 `bird_count`，最多翻 {count} 张。请去掉多余的，或修改这条房规。",
)
_LAST_TILE_IS_BIRDS = impossible(
    "birds_not_in_play",
    "After a win on the last tile, the winning tile is every bird. Leave `birds` out.",
    "海底胡牌后，胡的那张就是鸟。请去掉 `birds`。",
)
_LAST_TILE_UNKNOWN = malformed(
    "missing_field",
    "After a win on the last tile, the winning tile is every bird. Send `winning_tile`.",
    "海底胡牌后，胡的那张就是鸟。请写明 `winning_tile`。",
)


def _check_birds(rules: RuleSet, win: Win) -> None:
    values, key = rules.values, "birds_hit" if "birds_hit" in win.details else "birds"
    pointer = f"{win.pointer}/{key}"
    if key == "birds_hit" and "birds" in win.details:
        raise _BIRDS_TWICE.at(pointer)
    birds = win.details.get("birds_hit", len(win.details.get("birds", ())))
    barred_by = "bird_effect" if values["bird_effect"] == "none" else None
    if not barred_by and win.type not in values["bird_win_types"]:
        barred_by = "bird_win_types"
    if barred_by:
        if birds:
            raise _NO_BIRDS.at(pointer, rule=barred_by)
    elif win.details.get("last_tile") and variants.LAST_TILE_BIRDS in rules.region.uses:
        if birds:
            raise _LAST_TILE_IS_BIRDS.at(pointer)
        if win.tile == NO_TILE:
            raise _LAST_TILE_UNKNOWN.at(win.tile_pointer)
    elif birds > values["bird_count"]:
        raise _TOO_MANY_BIRDS.at(pointer, count=values["bird_count"])

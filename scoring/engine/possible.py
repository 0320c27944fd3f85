"""Could a real table show this deal?

What depends on who has already won and left is checked as the deal is settled.
"""

from ..errors import impossible, malformed
from ..hand.melds import MELD_TYPES
from ..hand.seats import SEAT_NAMES, Seat, seat_before
from ..rules import variants
from ..rules.deal import Deal, Hand, Meld
from ..rules.fans import MAIN_TALLY
from ..rules.fields import (
    BOUND_TO,
    COUNTS,
    FAN,
    LIABLE,
    OPENED,
    OPENING_DICE,
    OPENING_WINS,
    READY,
    SPECIAL,
    WILDS_HELD,
)
from ..rules.region import NOT_IN_REGION
from ..rules.ruleset import RuleSet
from .possible_tiles import check_copies, check_discards, check_set_aside, check_wilds
from .possible_wins import OWN_DISCARD, check_win

_ONE_WIN_ONLY = impossible(
    "impossible_order",
    "In {region} a win ends the deal. Send one entry, with every seat that claims the tile.",
    "{region}有人胡牌即结束。请只写一次胡牌，把同时胡这张牌的各家写在一起。",
)
_WON_AND_DRAWN = impossible(
    "impossible_order",
    "In {region} a deal ends in a win or a draw. Send `wins` or `wall_exhausted`, not both.",
    "{region}一局要么胡牌，要么流局。`wins` 和 `wall_exhausted` 只能有一个。",
)
_AFTER_UNSENT_WIN = impossible(
    "impossible_order",
    "The deal has {count} wins, so this cannot follow more. Lower `after_wins`.",
    "本局只有 {count} 次胡牌，`after_wins` 不能比它大。请调小。",
)
_MELD_NOT_IN_PLAY = impossible(
    "meld_not_in_play",
    "This table has no {type}. Tiles that were drawn belong in `hand`; or change `meld_types`.",
    "本桌不能{type}。自己摸到的牌请写在 `hand` 中；或在 `meld_types` 中允许它。",
)
_CHI_FROM_ELSEWHERE = impossible(
    "impossible_discarder",
    "{seat} may chi only from the seat before, {before}. Correct the discarder or the seat.",
    "{seat}只能吃上家（{before}）的牌。请改正供牌者或座位。",
)
_DISCARDED_AN_GANG = impossible(
    "impossible_discarder",
    "A concealed gang takes no discard. Leave its discarder out, or make it an open gang.",
    "暗杠没有点杠者。请去掉供牌者，或改为明杠。",
)
_NOT_BOTH = malformed(
    "conflicting_fields",
    "Send `{one}` or `{other}`, not both.",
    "`{one}` 和 `{other}` 只能提供一个。",
)
_ONLY_WITH = malformed(
    "conflicting_fields",
    "`{name}` goes with `{other}`. Send that too, or leave it out.",
    "`{name}` 须与 `{other}` 同用。请补上后者，或去掉前者。",
)
_FAN_UNUSED = malformed(
    "conflicting_fields",
    "{seat} claims no win, and this deal pays nothing for its `fan`. Name it as a winner, or leave "
    "`fan` out.",
    "{seat}没有报胡，本局用不到它的 `fan`。请把它列为胡牌者，或去掉 `fan`。",
)
_SOME_LOSERS = malformed(
    "missing_field",
    "The losers settle their fan with each other. Send the hand of {seat} too, or no loser's hand.",
    "输家之间要互算番差。请把{seat}的手牌也写上，或者输家的手牌都不写。",
)
_ONLY_OF_A_WINNER = malformed(
    "conflicting_fields",
    "`{name}` is for a winner, and {seat} claims no win. Leave it out.",
    "`{name}` 只用于胡牌者，而{seat}没有报胡。请去掉。",
)
_SHOWN_BY_TILES = malformed(
    "conflicting_fields",
    "The tiles of `hand` show {name}. State it in `counts` only for a seat without `hand`.",
    "{name}可以从 `hand` 的牌中数出。只有不提供 `hand` 的一家才写在 `counts` 中。",
)
_OPEN_AFTER_ALL = malformed(
    "conflicting_fields",
    "The seat has an open meld, so it is `opened`. Correct the one or the other.",
    "这一家有吃、碰或明杠，已经开门。请改正 `opened` 或吃碰杠。",
)


def check_possible(rules: RuleSet, deal: Deal) -> None:
    region = rules.region
    if not region.plays_on:
        _check_one_ending(rules, deal)
    for hand in deal.hands.values():
        for meld in hand.melds:
            _check_meld(rules, deal, hand, meld)
        if not _SAID_OF_A_SEAT.isdisjoint(hand.details):
            _check_details(rules, deal, hand)
    if deal.table.goal.wild:
        check_wilds(rules, deal)
    if variants.LOSERS_SETTLE in region.uses:
        _check_losers_are_all_sent(rules, deal)
    if deal.table.set_aside:
        check_set_aside(rules, deal)
    if "first_discards" in region.fields:
        check_discards(deal)
    check_copies(rules, deal)
    for turn, win in enumerate(deal.wins):
        check_win(rules, deal, win, turn if region.plays_on else 0)


def _check_one_ending(rules: RuleSet, deal: Deal) -> None:
    if len(deal.wins) > 1 and not _on_a_gangs_two_tiles(rules, deal):
        raise _ONE_WIN_ONLY.at("/wins/1", region=rules.region.name)
    if deal.wins and deal.wall_exhausted:
        raise _WON_AND_DRAWN.at("/wall_exhausted", region=rules.region.name)


def _on_a_gangs_two_tiles(rules: RuleSet, deal: Deal) -> bool:
    if variants.TWO_REPLACEMENTS not in rules.region.uses or len(deal.wins) != 2:
        return False
    one, other = deal.wins
    return (
        all(win.type == "discard" and win.details.get("after_gang") for win in deal.wins)
        and one.discarder == other.discarder
        and set(one.winners).isdisjoint(other.winners)
    )


def _check_losers_are_all_sent(rules: RuleSet, deal: Deal) -> None:
    if not deal.wins or len(deal.hands) == len(deal.wins[0].winners):
        return
    others = [s for s in rules.seats if not any(s in win.winners for win in deal.wins)]
    unsent = [seat for seat in others if not _can_be_counted(deal.hands.get(seat))]
    if 0 < len(unsent) < len(others):
        raise _SOME_LOSERS.at(deal.seats_pointer, seat=SEAT_NAMES[unsent[0]])


def _can_be_counted(hand: Hand | None) -> bool:
    return hand is not None and (hand.concealed is not None or FAN.id in hand.details)


_SAID_OF_A_SEAT = frozenset(
    field.id for field in (READY, FAN, WILDS_HELD, OPENING_DICE, OPENED, COUNTS, LIABLE, BOUND_TO)
)


def _check_details(rules: RuleSet, deal: Deal, hand: Hand) -> None:
    said, at, terms = hand.details, hand.details_pointer, rules.terms
    claims = [win.as_claimed_by(hand) for win in deal.wins if hand.seat in win.winners]
    for key in (READY.id, FAN.id, WILDS_HELD.id, OPENED.id):
        if key in said and hand.concealed is not None:
            raise _NOT_BOTH.at(f"{at}/{key}", one="hand", other=key)
    is_asked = terms.asks_who_is_ready("win") or terms.asks_who_is_ready("end")
    has_no_tiles = FAN.id in said or any(claim.details.get(SPECIAL.id) for claim in claims)
    for key, other, is_there in (
        (READY.id, "wall_exhausted", deal.wall_exhausted or is_asked),
        (WILDS_HELD.id, FAN.id, has_no_tiles),
        (OPENING_DICE.id, OPENING_WINS.id, said.get(OPENING_WINS.id)),
        (OPENING_DICE.id, "bird_effect", rules.values["bird_effect"] != "none"),
    ):
        if said.get(key, ()) != () and not is_there:
            raise _ONLY_WITH.at(f"{at}/{key}", name=key, other=other)
    if said.get(OPENED.id) is False and any(meld.is_open for meld in hand.melds):
        raise _OPEN_AFTER_ALL.at(f"{at}/{OPENED.id}")
    for tally in said.get(COUNTS.id, ()):
        if hand.concealed is not None and any(fan.tally == tally for fan in rules.region.fans):
            raise _SHOWN_BY_TILES.at(f"{at}/{COUNTS.id}", name=rules.region.tallies[tally].name)
    if not claims and hand.pointer:  # the one hand of `waits` may yet win
        _check_loser(rules, deal, hand)


def _check_loser(rules: RuleSet, deal: Deal, hand: Hand) -> None:
    said, at, reads = hand.details, hand.details_pointer, rules.terms.reads
    for key in (LIABLE.id, BOUND_TO.id):
        if said.get(key):
            raise _ONLY_OF_A_WINNER.at(f"{at}/{key}", name=key, seat=SEAT_NAMES[hand.seat])
    if FAN.id not in said:
        return
    for_a_wait = deal.wall_exhausted and rules.terms.pays_best_waits
    if for_a_wait and READY.of(said) is False:
        raise _NOT_BOTH.at(f"{at}/fan", one=READY.id, other=FAN.id)
    read = reads["draw"].others if deal.wall_exhausted else ()
    if deal.wins or deal.seats_pointer != "/players":
        read += reads["win"].others + reads["end"].others
    if not (for_a_wait or MAIN_TALLY in read):
        raise _FAN_UNUSED.at(f"{at}/fan", seat=SEAT_NAMES[hand.seat])


def _check_meld(rules: RuleSet, deal: Deal, hand: Hand, meld: Meld) -> None:
    if meld.type not in rules.values["meld_types"]:
        raise _MELD_NOT_IN_PLAY.at(meld.pointer, type=MELD_TYPES[meld.type])
    if meld.after_wins is not None:
        if not rules.region.plays_on:
            raise NOT_IN_REGION.at(
                meld.at("after_wins"), region=rules.region.name, name="after_wins"
            )
        if meld.after_wins > len(deal.wins):
            raise _AFTER_UNSENT_WIN.at(meld.at("after_wins"), count=len(deal.wins))
    if meld.first_discard and not meld.is_open:
        raise _DISCARDED_AN_GANG.at(meld.at("first_discard"))
    if meld.paid and meld.skip_payment:
        raise _NOT_BOTH.at(meld.at("paid"), one="paid", other="skip_payment")
    if meld.discarder is not None:
        _check_discarder(rules, hand, meld, meld.discarder)


def _check_discarder(rules: RuleSet, hand: Hand, meld: Meld, discarder: Seat) -> None:
    pointer, seat = meld.at("discarder"), SEAT_NAMES[hand.seat]
    before = seat_before(hand.seat, rules.seats)
    if not meld.is_open:
        raise _DISCARDED_AN_GANG.at(pointer)
    if rules.seated(discarder, pointer) == hand.seat:
        raise OWN_DISCARD.at(pointer, seat=seat)
    if meld.type == "chi" and discarder != before:
        raise _CHI_FROM_ELSEWHERE.at(pointer, seat=seat, before=SEAT_NAMES[before])

"""Could a real table show this deal?

What depends on who has already won and left is checked as the deal is settled.
"""

from ..errors import impossible, malformed
from ..hand.melds import MELD_TYPES
from ..hand.seats import SEAT_NAMES, seat_before
from ..rules import variants
from ..rules.deal import Deal, Hand, Meld
from ..rules.fields import FAN, OPENING_DICE, OPENING_WINS, READY, WILDS_HELD
from ..rules.region import NOT_IN_REGION
from ..rules.ruleset import RuleSet
from .closing import check_losers_are_all_sent
from .possible_tiles import check_copies, check_wilds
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


def check_possible(rules: RuleSet, deal: Deal) -> None:
    region = rules.region
    if not region.plays_on:
        if len(deal.wins) > 1:
            raise _ONE_WIN_ONLY.at("/wins/1", region=region.name)
        if deal.wins and deal.wall_exhausted:
            raise _WON_AND_DRAWN.at("/wall_exhausted", region=region.name)
    for hand in deal.hands.values():
        for meld in hand.melds:
            _check_meld(rules, deal, hand, meld)
        if not _SAID_OF_A_SEAT.isdisjoint(hand.details):
            _check_details(rules, deal, hand)
    if deal.table.goal.wild:
        check_wilds(rules, deal)
    if variants.LOSERS_SETTLE in region.uses:
        check_losers_are_all_sent(rules, deal)
    check_copies(rules, deal)
    for turn, win in enumerate(deal.wins):
        check_win(rules, deal, win, turn)


_SAID_OF_A_SEAT = frozenset(field.id for field in (READY, FAN, WILDS_HELD, OPENING_DICE))


def _check_details(rules: RuleSet, deal: Deal, hand: Hand) -> None:
    said, at = hand.details, hand.details_pointer
    for key in (READY.id, FAN.id, WILDS_HELD.id):
        if key in said and hand.concealed is not None:
            raise _NOT_BOTH.at(f"{at}/{key}", one="hand", other=key)
    for key, other, is_there in (
        (READY.id, "wall_exhausted", deal.wall_exhausted),
        (WILDS_HELD.id, FAN.id, FAN.id in said),
        (OPENING_DICE.id, OPENING_WINS.id, said.get(OPENING_WINS.id)),
        (OPENING_DICE.id, "bird_effect", rules.values["bird_effect"] != "none"),
    ):
        if said.get(key, ()) != () and not is_there:
            raise _ONLY_WITH.at(f"{at}/{key}", name=key, other=other)
    if FAN.id in said and not any(hand.seat in win.winners for win in deal.wins):
        for_a_wait = deal.wall_exhausted and rules.draw and rules.draw.flat is None
        if for_a_wait and READY.of(said) is False:
            raise _NOT_BOTH.at(f"{at}/fan", one=READY.id, other=FAN.id)
        if not (for_a_wait or (deal.wins and variants.LOSERS_SETTLE in rules.region.uses)):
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
    if meld.paid and meld.skip_payment:
        raise _NOT_BOTH.at(meld.at("paid"), one="paid", other="skip_payment")
    if meld.discarder is not None:
        pointer, seat = meld.at("discarder"), SEAT_NAMES[hand.seat]
        before = seat_before(hand.seat, rules.seats)
        if meld.type == "an_gang":
            raise _DISCARDED_AN_GANG.at(pointer)
        if rules.seated(meld.discarder, pointer) == hand.seat:
            raise OWN_DISCARD.at(pointer, seat=seat)
        if meld.type == "chi" and meld.discarder != before:
            raise _CHI_FROM_ELSEWHERE.at(pointer, seat=seat, before=SEAT_NAMES[before])

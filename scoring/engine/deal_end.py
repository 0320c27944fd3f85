"""What the seats pay each other once a deal is over, by a win or by a draw."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, permutations

from ..effort import spend
from ..errors import InputError, impossible, malformed
from ..hand.seats import SEAT_NAMES, Seat
from ..records import record
from ..rules import house_rules
from ..rules.deal import AGAINST, LEFT_OUT, NO_TILE, Deal, Hand, Win, claim_of
from ..rules.facts import Facts
from ..rules.fans import MAIN_TALLY, Counted
from ..rules.fields import FAN, READY
from ..rules.patterns.seats import is_ready
from ..rules.payments.interpreter import Amount, NotSentError, Parties, Transfer
from ..rules.payments.steps import USUAL_KINDS, Moment
from ..rules.ruleset import RuleSet
from . import waiting
from .judge import on_trust
from .ranking import Judgement
from .standing import Standing, of_a_loser, of_a_winner
from .worth import table_numbers

_READINESS_UNKNOWN = malformed(
    "missing_field",
    "A draw pays for being ready. Send `hand` or `ready` for every seat; {seat} has neither.",
    "流局要查听牌。每一家都须提供手牌或是否听牌，{seat}两者都没有。",
)
_WAIT_UNKNOWN = malformed(
    "missing_field",
    "At a draw every seat still in shows its best wait (查大叫). For {seat}, send `hand`, or that "
    "wait's fan as `fan`, or say that it is not `ready`.",
    "流局时未胡的各家都要查大叫。请提供{seat}的 `hand`，或在 `fan` 中写其最大的叫，或说明未听牌。",
)
_SPECIAL_RULED_OUT = impossible(
    "impossible_flag",
    "The hand of {seat} rules out its `special`. Correct the one or the other.",
    "{seat}的牌与所报的 `special` 不符，请改正。",
)


@record
class Closing:
    transfers: Sequence[Transfer] = ()
    ready: Mapping[Seat, bool] | None = None
    losers: Mapping[Seat, Counted] | None = None
    lose_gangs: Sequence[Seat] = ()  # their gangs earn nothing
    asks_for: Sequence[Seat] = ()  # nothing was settled, for want of these


NOT_CLOSED = Closing()


def after_a_win(rules: RuleSet, deal: Deal, winners: Mapping[Seat, Judgement]) -> Closing:
    """`winners` are in the order that they won."""
    if not rules.terms.at["end"]:
        return NOT_CLOSED
    in_play = [seat for seat in rules.seats if seat not in winners]
    were_sent = any(seat in deal.hands and deal.hands[seat].was_sent for seat in in_play)
    if len(in_play) > 1 and not were_sent and rules.terms.end_needs_losers:
        return Closing(asks_for=in_play)
    last = list(winners.values())[-1].claim.win
    how = {key: last.details.get(key) for key in ("after_gang", "last_tile")}
    ended = Win(tuple(winners), NO_TILE, last.type, last.discarder, (), how)
    hands = {seat: _with_readiness(rules, deal, seat, ended) for seat in rules.seats}
    seats = _Seats(rules, deal, "end", ended, hands, winners)
    pairs = [pair for two in combinations(rules.seats, 2) for pair in (two, two[::-1])]
    closing = seats.settle(pairs)
    losers = {seat: seats.standing(seat, "") for seat in in_play}
    is_counted = all(standing[MAIN_TALLY] is not None for standing in losers.values())
    if MAIN_TALLY not in rules.terms.reads["end"].others or not is_counted:
        return closing
    return replace(closing, losers={seat: s.counted(MAIN_TALLY) for seat, s in losers.items()})


def at_a_draw(rules: RuleSet, deal: Deal, seats: Sequence[Seat]) -> Closing:
    """`seats` are those that did not win."""
    terms = rules.terms
    hands = {seat: _hand(deal, seat) for seat in seats}
    waits: dict[Seat, Judgement | None] = {}
    ready = None
    if terms.pays_best_waits:
        waits = {seat: _best_wait(rules, deal, hand) for seat, hand in hands.items()}
        ready = {seat: wait is not None for seat, wait in waits.items()}
    elif terms.asks_who_is_ready("draw"):
        ready = {seat: _is_ready(rules, deal, hand) for seat, hand in hands.items()}
    if ready:
        hands = {s: replace(h, details={**h.details, READY.id: ready[s]}) for s, h in hands.items()}
    drawn = _Seats(rules, deal, "draw", Win((), NO_TILE, "discard"), hands, {}, waits)
    closing = drawn.settle(permutations(seats, 2))
    if len(seats) == len(rules.seats) and rules.values["draw_cancels_gangs"]:
        return replace(closing, ready=ready, lose_gangs=seats)
    not_ready = [seat for seat in seats if ready and not ready[seat]]
    return replace(
        closing, ready=ready, lose_gangs=not_ready if terms.draw.takes_gangs_back else ()
    )


def _hand(deal: Deal, seat: Seat) -> Hand:
    pointer = f"{deal.seats_pointer}/{seat}"
    return deal.hands.get(seat) or Hand(seat, None, (), (), LEFT_OUT, pointer, pointer)


def _with_readiness(rules: RuleSet, deal: Deal, seat: Seat, ended: Win) -> Hand:
    """It is worked out once here, since several fans may ask."""
    hand = _hand(deal, seat)
    is_known = seat in ended.winners or hand.concealed is not None
    if not (is_known and rules.terms.asks_who_is_ready("end")):
        return hand
    ready = is_ready(claim_of(deal.table, hand, ended), rules[house_rules.MELDS_SPOIL_WAITS])
    return replace(hand, details={**hand.details, READY.id: ready})


def _is_ready(rules: RuleSet, deal: Deal, hand: Hand) -> bool:
    if hand.concealed is not None:
        return waiting.is_ready(rules, deal.table, hand)
    if READY.id not in hand.details:
        raise _READINESS_UNKNOWN.at(hand.pointer, seat=SEAT_NAMES[hand.seat])
    return READY.of(hand.details)


def _best_wait(rules: RuleSet, deal: Deal, hand: Hand) -> Judgement | None:
    if hand.concealed is not None:
        best = waiting.best_wait(rules, deal.table, hand)
        if best and best.reason and best.reason.code == "special_not_met":
            raise _SPECIAL_RULED_OUT.at(f"{hand.pointer}/special", seat=SEAT_NAMES[hand.seat])
        return best
    if READY.of(hand.details) is False:
        return None
    if FAN.id not in hand.details:
        raise _wait_unknown(deal, hand)
    return on_trust(rules, claim_of(deal.table, hand, Win((hand.seat,), NO_TILE, "discard")))


def _wait_unknown(deal: Deal, hand: Hand) -> InputError:
    pointer = f"{hand.pointer}/hand" if hand.seat in deal.hands else hand.pointer
    return _WAIT_UNKNOWN.at(pointer, seat=SEAT_NAMES[hand.seat])


class _Seats:
    """The seats at a deal's end, each as it stands against any other."""

    def __init__(
        self,
        rules: RuleSet,
        deal: Deal,
        moment: Moment,
        ended: Win,
        hands: Mapping[Seat, Hand],
        winners: Mapping[Seat, Judgement],
        waits: Mapping[Seat, Judgement | None] | None = None,
    ) -> None:
        self._rules, self._table, self._moment, self._ended = rules, deal.table, moment, ended
        self._hands, self._winners, self._waits = hands, winners, waits or {}
        self._givers = {
            seat: {meld.discarder for meld in hand.melds if meld.is_open}
            for seat, hand in hands.items()
        }
        self._standings: dict[tuple[Seat, Seat], Standing] = {}

    def settle(self, pairs: Iterable[tuple[Seat, Seat]]) -> Closing:
        """Nothing at all, unless every seat that counts was sent."""
        terms, kind = self._rules.terms, USUAL_KINDS[self._moment]
        if not terms.at[self._moment]:
            return NOT_CLOSED
        try:
            sides = [self._parties(payer, payee) for payer, payee in pairs]
            found = [side.by_rule(rule, kind) for rule in terms.at[self._moment] for side in sides]
        except NotSentError as error:
            keys = terms.reads[self._moment].others
            unknown = [
                s for s in self._hands if None in map(self.standing(s, "").__getitem__, keys)
            ]
            return Closing(asks_for=[s for s in self._hands if s in (*unknown, error.seat)])
        return Closing([transfer for transfer in found if transfer])

    def _parties(self, payer: Seat, payee: Seat) -> Parties:
        rules, ended = self._rules, self._ended
        spend(10 + rules.terms.size)
        against = {payer: payee, payee: payer}
        standings = {seat: self.standing(seat, against.get(seat, "")) for seat in self._hands}
        losers = [seat for seat in self._hands if seat not in self._winners]
        numbers = table_numbers(rules, self._table) | {"losers": len(losers), "birds_hit": 0}
        parties = Parties(
            *(rules.terms, payer, payee, standings, numbers, losers, ended.discarder),
            names_payees_fans=True,
        )
        if self._waits:
            wait = self._waits[payee]
            numbers["share"] = Amount(0, "0")
            if wait and wait.standing is not None:
                on_its_wait = {**standings, payee: wait.standing}
                waiting_on_it = replace(parties, standings=on_its_wait, names_payees_fans=False)
                numbers["share"] = waiting_on_it.work_out(rules.terms.share)
        return parties

    def standing(self, seat: Seat, other: Seat) -> Standing:
        """It is the same against all who gave none of its melds."""
        if not self._givers[seat] & {other, None}:
            other = ""
        if (seat, other) not in self._standings:
            self._standings[seat, other] = self._standing(seat, other)
        return self._standings[seat, other]

    def _standing(self, seat: Seat, other: Seat) -> Standing:
        rules, hand, ended = self._rules, self._hands[seat], self._ended
        against = {AGAINST: other} if other else {}
        won = self._winners.get(seat)
        if won and won.facts and won.counted:
            claim = won.claim
            win = replace(
                claim.win, winners=ended.winners, details={**claim.win.details, **against}
            )
            # There is only one winning tile, and it goes to the last of those who won on it.
            sharing = [s for s, j in self._winners.items() if j.claim.win.pointer == win.pointer]
            tiles = claim.tiles if seat == sharing[-1] else hand.concealed or ()
            claim = replace(claim, hand=hand, win=win, tiles=tiles)
            return of_a_winner(rules, Facts(claim, won.facts.reading), won.counted)
        if against:
            ended = replace(ended, details={**ended.details, **against})
        standing = of_a_loser(rules, self._table, hand, ended)
        if hand.concealed is None and FAN.id not in hand.details:
            standing[MAIN_TALLY] = None  # melds alone are never taken for all of its 番
        return standing

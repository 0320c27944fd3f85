"""A deal's money: a fold over its wins, with the seats that are still in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..errors import impossible
from ..hand.melds import GANG_TYPES
from ..hand.seats import SEAT_NAMES, Seat
from ..records import record
from ..results import Question, Reason
from ..rules import fields
from ..rules.deal import LOSERS, NO_TILE, Deal, Hand, Win, claim_of
from ..rules.endings import Ending
from ..rules.payments.interpreter import NotSentError, Transfer
from ..rules.payments.shorthands import EACH_OPENING_PAYS
from ..rules.ruleset import RuleSet
from ..text import Text
from . import birds, deal_end, questions
from .assumptions import bill
from .deal_end import NOT_CLOSED, Closing
from .gangs import Gang, after_a_losing_discard, cancelled, gang_money
from .judge import judge, on_trust
from .ranking import Judgement
from .scene import Scene, scene_of
from .specials import claimable
from .win_money import Paid
from .worth import not_shown

_OUTRANKED = Reason(
    "outranked",
    Text(
        "A seat earlier in turn wins on the same tile, and this table pays one winner (截胡).",
        "顺序在前的一家胡了同一张牌，本桌不算一炮多响（被截胡）。",
    ),
)
_DEAL_OVER = impossible(
    "impossible_order",
    "The deal was over before this. Remove it, or check the order of the wins.",
    "在此之前本局已经结束。请去掉它，或检查胡牌的先后。",
)
_ALREADY_OUT = impossible(
    "impossible_order",
    "{seat} had won and left the table by then. Check the order of the wins, and `after_wins`.",
    "此时{seat}已经胡牌离场。请检查胡牌的先后和 `after_wins`。",
)


@record
class Outcome:
    """What became of one claim."""

    judgement: Judgement
    specials: Mapping[str, int] | None  # those that it could have claimed for more
    hits: birds.Hits = ()


@record
class Settled:
    outcomes: Sequence[Outcome]
    transfers: Sequence[Transfer]
    next_dealer: Seat | None  # None while the deal goes on
    closing: Closing
    cancelled: Sequence[Transfer]
    questions: Sequence[Question]


def settle_deal(rules: RuleSet, deal: Deal) -> Settled:
    return _Fold(rules, deal).settled()


class _Fold:
    def __init__(self, rules: RuleSet, deal: Deal) -> None:
        self.rules, self.deal = rules, deal
        self.seats = rules.seats  # those still in
        self.stopped = False  # nobody can draw or discard any more
        self.winners: dict[Seat, Judgement] = {}
        self.first: tuple[Sequence[Seat], Seat | None] = (), None  # winners, and their discarder
        self.pays_gangs: Seat | None = None
        self.outcomes: list[Outcome] = []
        self.questions: dict[str, Question] = {}  # by pointer, since two wins may ask the same
        self.gangs_in_doubt: list[Gang] = []

    def settled(self) -> Settled:
        rules, deal = self.rules, self.deal
        # In turn, the gangs that were made and what was paid after them.
        turns: list[tuple[list[Gang], list[Transfer]]] = []
        paid = self._openings() if rules.region.opening_wins else []
        # Where a win ends the deal, two entries are of one moment: a gang's two tiles.
        for wins in [(win,) for win in deal.wins] if rules.region.plays_on else [deal.wins]:
            gangs = self._gangs(len(turns))
            if turns:
                self._check_in_time(wins[0])
            winners = self._claims(wins, paid)
            if winners and wins[0].type == "discard" and wins[0].details.get("after_gang"):
                gangs, in_doubt = after_a_losing_discard(
                    rules, deal.table, gangs, wins[0].discarder or "", winners
                )
                self.gangs_in_doubt += in_doubt
            turns.append((gangs, paid))
            paid = []
        if rules.region.plays_on:
            turns.append((self._gangs(len(turns)), paid))
        return self._closed(turns)

    def _closed(self, turns: Sequence[tuple[list[Gang], list[Transfer]]]) -> Settled:
        rules, deal = self.rules, self.deal
        won_out = len(self.seats) == 1 if rules.region.plays_on else bool(self.winners)
        closing, next_dealer = NOT_CLOSED, None
        if won_out:
            closing = deal_end.after_a_win(rules, deal, self.winners)
        elif deal.wall_exhausted:
            closing = deal_end.at_a_draw(rules, deal, self.seats)
        if won_out or deal.wall_exhausted:
            next_dealer = rules.next_dealer(Ending(*self.first, any(g for g, _ in turns)))
        lost_by = (*closing.lose_gangs, self.pays_gangs) if self.pays_gangs else closing.lose_gangs
        transfers: list[Transfer] = []
        struck_out: list[Transfer] = []
        for gangs, paid in turns:
            if gangs:
                transfers += gang_money(rules, deal.table, gangs, lost_by, self.pays_gangs)
            if gangs and lost_by:
                struck_out += cancelled(rules, deal.table, gangs, lost_by)
            transfers += paid
        transfers += closing.transfers
        for gang in self.gangs_in_doubt:
            if gang.owner not in lost_by:
                self._ask(questions.about_a_gang(gang.owner, gang.meld))
        for seat in closing.asks_for:
            self._ask(questions.about_a_loser(deal, seat))
        asked = tuple(self.questions.values())
        return Settled(self.outcomes, transfers, next_dealer, closing, struck_out, asked)

    def _ask(self, question: Question) -> None:
        self.questions.setdefault(question.pointer, question)

    def _openings(self) -> list[Transfer]:
        """Each is paid as a self-draw of no 番, unless the table has rules of its own for it."""
        rules, table = self.rules, self.deal.table
        transfers: list[Transfer] = []
        for seat, hand in self.deal.hands.items():
            if not (claimed := fields.OPENING_WINS.of(hand.details)):
                continue
            win = Win((seat,), NO_TILE, "self_draw")
            nothing = {"fan": 0, "counts": {tally.id: 0 for tally in rules.region.own_tallies}}
            shown = on_trust(rules, claim_of(table, Hand(seat, (), details=nothing), win))
            thrown = fields.OPENING_DICE.of(hand.details) or ()
            dice = tuple(number - 1 for number in thrown)  # as birds: the 万 of those numbers
            losers = tuple(other for other in rules.seats if other != seat)
            scene = scene_of(rules, table, win, seat, losers, len(rules.seats), dice, "opening")
            times = len(claimed) if rules[EACH_OPENING_PAYS] else 1
            transfers += self._billed(shown, scene, judging=False).transfers * times
        return transfers

    def _claims(self, wins: Sequence[Win], paid: list[Transfer]) -> tuple[Seat, ...]:
        """Judge every claim of one moment, add what they are paid, and return who won."""
        rules, deal = self.rules, self.deal
        judgements = []
        winners: dict[Seat, Judgement] = {}
        for win in wins:
            for seat in win.winners:
                hand = deal.hands[seat]
                judgement = judge(rules, claim_of(deal.table, hand, win.as_claimed_by(hand)))
                if judgement.reason is None and winners and not rules.values["multiple_winners"]:
                    judgement = Judgement(judgement.claim, _OUTRANKED, judgement.facts)
                elif judgement.reason is None:
                    winners[seat] = judgement
                judgements.append(judgement)
        seats_in = len(self.seats)
        if winners:
            if not self.winners:
                self.first = tuple(winners), wins[0].discarder
            self.winners |= winners
            self.seats = tuple([seat for seat in self.seats if seat not in winners])
            self.stopped = wins[0].details.get("last_tile", False) or len(self.seats) == 1
        for judgement in map(self._against_the_losers, judgements):
            self.outcomes.append(self._outcome(judgement, seats_in, paid))
        return tuple(winners)

    def _against_the_losers(self, judgement: Judgement) -> Judgement:
        """A claim that failed leaves one more payer, so that another reading may now pay most."""
        rules, claim = self.rules, judgement.claim
        if judgement.reason or not rules.terms.ranks_by_money:
            return judgement
        if set(rules.seats).difference(claim.win.winners) == set(self.seats):
            return judgement
        win = replace(claim.win, details={**claim.win.details, LOSERS: self.seats})
        again = judge(rules, claim_of(claim.table, claim.hand, win))
        if again.reason:
            return judgement
        self.winners[claim.hand.seat] = again
        return again

    def _outcome(self, judgement: Judgement, seats_in: int, paid: list[Transfer]) -> Outcome:
        rules, claim = self.rules, judgement.claim
        seat, win = claim.hand.seat, claim.win
        specials = claimable(rules, judgement) if rules.specials else None
        if specials and "special" not in win.details and judgement.reason is not _OUTRANKED:
            names = [rules.region.specials[key].name for key in specials]
            self._ask(questions.about_a_special(win, seat, names))
        if judgement.reason and not judgement.is_denied:
            return Outcome(judgement, specials)
        turned = birds.birds_of(rules, win)
        losers = tuple([other for other in self.seats if other != seat])
        scene = scene_of(rules, claim.table, win, seat, losers, seats_in, turned)
        money = self._billed(judgement, scene, judging=judgement.is_denied)
        if judgement.is_denied:
            return Outcome(judgement, specials)
        birds.check_count(rules, win, money.payers)
        paid += money.transfers
        self.pays_gangs = self.pays_gangs or money.pays_gangs
        if turned is None and money.has_room:
            self._ask(questions.about_birds(win))
        if not turned:
            return Outcome(judgement, specials)
        hits = [
            (bird, tuple(p for p in money.payers if birds.hits(rules, claim.table, bird, p, seat)))
            for bird in turned
        ]
        return Outcome(judgement, specials, hits)

    def _billed(self, judgement: Judgement, scene: Scene, judging: bool) -> Paid:
        standing = judgement.standing
        assert standing is not None  # it was counted
        try:
            found = bill(self.rules, scene, standing, judging=judging, asking=True)
        except NotSentError as error:
            raise not_shown(self.rules, standing, error.key) from None
        for seat in found.asks_for:
            self._ask(questions.about_a_payer(self.deal, seat))
        return found.paid

    def _gangs(self, after_wins: int) -> list[Gang]:
        """Those made after so many wins, by tile, so that the order of melds changes nothing."""
        gangs = []
        for hand in self.deal.hands.values():
            for meld in hand.melds:
                if (meld.after_wins or 0) != after_wins:
                    continue
                if after_wins:
                    self._check_still_in(hand.seat, meld.at("after_wins"))
                    if self.stopped:
                        raise _DEAL_OVER.at(meld.at("after_wins"))
                    # The discard of a bu_gang made its peng, which may have been long before.
                    if meld.type != "bu_gang":
                        self._check_still_in(meld.discarder, meld.at("discarder"))
                if meld.type in GANG_TYPES:
                    gangs.append(Gang(hand.seat, meld, self.seats))
        return sorted(gangs, key=lambda gang: gang.meld.group.tiles) if len(gangs) > 1 else gangs

    def _check_in_time(self, win: Win) -> None:
        if self.stopped:
            raise _DEAL_OVER.at(win.pointer)
        for seat in win.winners:
            self._check_still_in(seat, f"{win.pointer}/winners")
        self._check_still_in(win.discarder, f"{win.pointer}/discarder")
        self._check_still_in(win.details.get("liable"), f"{win.pointer}/liable")
        for hand in map(self.deal.hands.__getitem__, win.winners):
            self._check_still_in(hand.details.get("liable"), f"{hand.details_pointer}/liable")

    def _check_still_in(self, seat: Seat | None, pointer: str) -> None:
        if seat is not None and seat not in self.seats:
            raise _ALREADY_OUT.at(pointer, seat=SEAT_NAMES[seat])

"""What a win is paid: the formula, then birds, `liable` and the side bet."""

from collections.abc import Sequence

from ..hand.seats import SEATS, Seat
from ..hand.tiles import FIRST_FLOWER, FIRST_HONOR, Tile, Tiles, rank_of
from ..rules import fields, variants
from ..rules.curves import doubled
from ..rules.deal import Hand, Table, Win
from ..rules.payment import Transfer, pay
from ..rules.ruleset import RuleSet
from .ranking import Judgement

_RED_DRAGON = FIRST_FLOWER - 1
_HONORS_POINT_AT = (0, 1, 2, 3, 3, 2, 1)  # 东南西北, then 白发中


def _birds_of(rules: RuleSet, win: Win) -> Tiles:
    if variants.LAST_TILE_BIRDS in rules.region.uses and win.details.get("last_tile"):
        return (win.tile,) * int(rules.values["bird_count"])
    return fields.BIRDS.of(win.details) or ()


def _hits(rules: RuleSet, table: Table, bird: Tile, paid: Transfer) -> bool:
    if rules.values["bird_hits"] == "one_five_nine":
        is_wild_red = bird == _RED_DRAGON and bird in table.goal.wild
        return is_wild_red or (bird < FIRST_HONOR and rank_of(bird) in (1, 5, 9))
    if bird >= FIRST_FLOWER:
        return False
    seat = SEATS[
        (rank_of(bird) - 1) % 4 if bird < FIRST_HONOR else _HONORS_POINT_AT[bird - FIRST_HONOR]
    ]
    return seat == paid.payee or (seat == paid.payer and rules.values["bird_hits"] == "either")


def _for_birds(rules: RuleSet, table: Table, birds: Tiles, paid: Transfer, kind: str) -> Transfer:
    """The increase that birds make to one payment."""
    hits = sum([_hits(rules, table, bird, paid) for bird in birds])
    effect, each = rules.values["bird_effect"], rules.values["bird_value"]
    if effect == "add":
        bases, formula = hits * each, f"{hits} × {each}"
    elif effect == "stake":
        bases, formula = paid.bases * hits, f"{paid.bases} × {hits}"
    else:
        bases, formula = paid.bases * (doubled(hits) - 1), f"{paid.bases} × (2^{hits} − 1)"
    return Transfer(paid.payer, paid.payee, bases, kind, formula)


def _all_from(liable: Seat, transfers: Sequence[Transfer]) -> list[Transfer]:
    parts = [transfer for transfer in transfers if transfer.bases]
    if not parts:
        return []
    terms = " + ".join(str(part.bases) for part in parts)
    formula = f"({terms})" if len(parts) > 1 else parts[0].formula
    return [Transfer(liable, parts[0].payee, sum(p.bases for p in parts), parts[0].kind, formula)]


Hits = Sequence[tuple[Tile, tuple[Seat, ...]]]  # each bird, with the payers that it hits


def pay_win(
    rules: RuleSet, winner: Judgement, losers: tuple[Seat, ...], seats_in: int
) -> tuple[list[Transfer], Hits]:
    claim = winner.claim
    table, payee, win = claim.table, claim.hand.seat, claim.win
    how = win.type, win.discarder, seats_in
    factor = rules.multiplier(claim).factor if rules.multiplier else None
    streak = table.context.get("dealer_streak", 0)
    won = [*pay(rules.terms, payee, losers, how, winner.capped, factor, streak)]
    extra, hits = [], []
    if win.type in rules.turns_up_birds and (birds := _birds_of(rules, win)):
        extra = [_for_birds(rules, table, birds, paid, "birds") for paid in won]
        hits = [(b, tuple(p.payer for p in won if _hits(rules, table, b, p))) for b in birds]
    if liable := win.details.get("liable"):
        won, extra = _all_from(liable, won), _all_from(liable, extra)
    if (piao := table.context.get("piao")) and (stake := rules[variants.PIAO_STAKE]):
        for payer in [seat for seat in losers if rules.terms.shares_of(seat, *how)]:
            stakes = (payer in piao) + (payee in piao)
            formula = f"({stake} + {stake})" if stakes > 1 else ""
            extra.append(Transfer(payer, payee, stakes * stake, "piao", formula))
    return won + extra, hits


def pay_openings(rules: RuleSet, table: Table, hand: Hand) -> list[Transfer]:
    """Each is paid as a self-draw of no 番, with its dice as birds."""
    claimed = len(fields.OPENING_WINS.of(hand.details))
    losers = tuple(seat for seat in rules.seats if seat != hand.seat)
    how, streak = ("self_draw", None, len(rules.seats)), fields.DEALER_STREAK.of(table.context)
    won = pay(rules.terms, hand.seat, losers, how, 0, None, streak)
    dice = tuple(number - 1 for number in fields.OPENING_DICE.of(hand.details) or ())  # as 万
    once = [paid._replace(kind="opening") for paid in won]
    once += [_for_birds(rules, table, dice, paid, "opening") for paid in won if dice]
    return once * (claimed if rules[variants.EACH_OPENING_PAYS] else min(claimed, 1))

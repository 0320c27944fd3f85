"""The one way to pay a win: the share, `shares`, the ante or bonus, the dealer, birds, `liable`."""

from collections.abc import Mapping, Sequence

from ..hand.seats import DEALER, SEATS, Seat
from ..hand.tiles import FIRST_FLOWER, FIRST_HONOR, Tile, Tiles, rank_of
from ..records import record
from ..rules import fields, variants
from ..rules.curves import doubled
from ..rules.deal import Hand, Table, Win
from ..rules.ruleset import RuleSet
from .judge import Judgement

_RED_DRAGON = FIRST_FLOWER - 1
_HONORS_POINT_AT = (0, 1, 2, 3, 3, 2, 1)  # 东南西北, then 白发中


@record
class Transfer:
    payer: Seat
    payee: Seat
    bases: int
    kind: str = "win"
    formula: str = ""  # how `bases` came about, where it is more than one number
    tile: Tile | None = None


def share_between(
    rules: RuleSet, table: Table, fan: int, payer: Seat, payee: Seat
) -> tuple[int, str]:
    with_dealer = DEALER in (payer, payee)
    return rules.share(fan, table.context.get("dealer_streak", 0) if with_dealer else None)


def _shares(rules: RuleSet, win: Win, losers: Sequence[Seat], seats_in: int) -> dict[Seat, int]:
    """How many shares each loser pays."""
    shares = rules.values["shares"]
    if win.discarder is None:
        return dict.fromkeys(losers, shares["self_draw"])
    own, others = shares["discarder"], shares["others"]
    if win.type == "rob_gang" and rules.values["robbed_pays"] == "all":
        own, others = shares["self_draw"] * (seats_in - 1), 0
    return {seat: own if seat == win.discarder else others for seat in losers}


def _for_the_win(
    rules: RuleSet,
    table: Table,
    payee: Seat,
    fan: int,
    shares: Mapping[Seat, int],
    drawn: bool,
    factor: int | None,
) -> list[Transfer]:
    values = rules.values
    ante, dealer_factor = values.get(variants.ANTE.id), values["dealer_factor"]
    bonus = drawn and values.get(variants.SELF_DRAW_BONUS.id) == "base"
    transfers = []
    for payer, count in shares.items():
        if not (count or ante or bonus):
            continue
        bases, formula = share_between(rules, table, fan, payer, payee) if count else (0, "0")
        if count and factor is not None:
            bases, formula = bases * factor, f"{formula} × {factor}"
        if count > 1:
            bases, formula = bases * count, f"{formula} × {count}"
        if ante is not None:
            bases, formula = ante + bases, f"({ante} + {formula})" if count else str(ante)
        if bonus:
            bases, formula = bases + 1, f"({formula} + 1)"
        if dealer_factor != 1 and DEALER in (payer, payee):
            bases, formula = bases * dealer_factor, f"{formula} × {dealer_factor}"
        if bases:
            transfers.append(Transfer(payer, payee, bases, "win", formula))
    return transfers


def birds_of(rules: RuleSet, win: Win) -> Tiles:
    if rules.values["bird_effect"] == "none" or win.type not in rules.values["bird_win_types"]:
        return ()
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


@record
class Paid:
    transfers: list[Transfer]
    birds: Sequence[tuple[Tile, tuple[Seat, ...]]] = ()  # each with the payers that it hits


def pay_win(rules: RuleSet, winner: Judgement, losers: Sequence[Seat], seats_in: int) -> Paid:
    claim = winner.claim
    table, payee, win = claim.table, claim.hand.seat, claim.win
    shares = _shares(rules, win, losers, seats_in)
    factor = rules.multiplier(claim).factor if rules.multiplier else None
    won = _for_the_win(rules, table, payee, winner.capped, shares, win.discarder is None, factor)
    extra, hits = [], []
    if birds := birds_of(rules, win):
        extra = [_for_birds(rules, table, birds, paid, "birds") for paid in won]
        hits = [(b, tuple(p.payer for p in won if _hits(rules, table, b, p))) for b in birds]
    if liable := win.details.get("liable"):
        won, extra = _all_from(liable, won), _all_from(liable, extra)
    if (piao := table.context.get("piao")) and (stake := rules[variants.PIAO_STAKE]):
        for payer in filter(shares.get, shares):
            stakes = (payer in piao) + (payee in piao)
            formula = f"({stake} + {stake})" if stakes > 1 else ""
            extra.append(Transfer(payer, payee, stakes * stake, "piao", formula))
    return Paid(won + extra, hits)


def pay_openings(rules: RuleSet, table: Table, hand: Hand) -> list[Transfer]:
    """Each is paid as a self-draw of no 番, with its dice as birds."""
    claimed = len(fields.OPENING_WINS.of(hand.details))
    losers = [seat for seat in rules.seats if seat != hand.seat]
    shares = dict.fromkeys(losers, rules.values["shares"]["self_draw"])
    won = _for_the_win(rules, table, hand.seat, 0, shares, True, None)
    dice = tuple(number - 1 for number in fields.OPENING_DICE.of(hand.details) or ())  # as 万
    once = [Transfer(paid.payer, paid.payee, paid.bases, "opening", paid.formula) for paid in won]
    once += [_for_birds(rules, table, dice, paid, "opening") for paid in won if dice]
    return once * (claimed if rules[variants.EACH_OPENING_PAYS] else min(claimed, 1))

"""Gang money, which a losing discard may move, and a deal's end may take back."""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import repeat

from ..effort import spend
from ..errors import malformed
from ..hand.groups import Reading
from ..hand.seats import Seat
from ..hand.tiles import number_of
from ..records import record
from ..rules import house_rules
from ..rules.deal import NO_TILE, Hand, Meld, Table, Win, claim_of
from ..rules.facts import Facts
from ..rules.mixed_gangs import FIRST_TILES
from ..rules.pattern import Shown
from ..rules.payments.interpreter import Amount, Parties, Transfer
from ..rules.ruleset import RuleSet
from .standing import Standing
from .win_money import all_from
from .worth import table_numbers

_NO_DISCARDER = malformed(
    "missing_field",
    "At this table the discarder pays for an open gang. Name this one's discarder.",
    "本桌的明杠由点杠者付钱，请指明是哪一家点的杠。",
)
_NO_TILES = malformed(
    "missing_field",
    "At this table a gang's money depends on its tiles. Send them.",
    "本桌的杠钱要看杠的是什么牌，请写明。",
)
_WHICH_GANG = malformed(
    "missing_field",
    "By `losing_gang`, it matters which gang the losing discard followed. Mark that one with "
    "`led_to_discard`.",
    "按 `losing_gang`，须知道点炮前刚开的是哪个杠。请给它标上 `led_to_discard`。",
)


@record
class Gang:
    owner: Seat
    meld: Meld
    seats: Sequence[Seat]  # those still in when it was made
    goes_to: Sequence[Seat] = ()  # the winners on the discard that it led to (呼叫转移)


def gang_money(
    rules: RuleSet,
    table: Table,
    gangs: Sequence[Gang],
    lost_by: Container[Seat] = (),
    paid_by: Seat | None = None,
) -> list[Transfer]:
    """What is still to pay, and what is handed back by those who lose their gangs' money."""
    transfers: list[Transfer] = []
    for gang in gangs:
        is_lost = gang.owner in lost_by and not gang.goes_to
        if is_lost and gang.meld.paid:
            transfers += [
                Transfer(t.payee, t.payer, t.bases, "refund", t.formula, t.tile)
                for t in _money(rules, table, gang)
            ]
        elif not (is_lost or gang.meld.paid):
            money = _money(rules, table, gang)
            transfers += all_from(paid_by, money) if paid_by else money
        if gang.goes_to:
            transfers += _passed_on(gang, _money(rules, table, gang))
    return transfers


def cancelled(
    rules: RuleSet, table: Table, gangs: Sequence[Gang], lost_by: Container[Seat]
) -> list[Transfer]:
    return gang_money(rules, table, [g for g in gangs if g.owner in lost_by and not g.goes_to])


def _passed_on(gang: Gang, money: Sequence[Transfer]) -> list[Transfer]:
    """Several winners get equal parts, rounded up."""
    if not money:
        return []
    each = -(-sum(transfer.bases for transfer in money) // len(gang.goes_to))
    formula = f"呼叫转移 {each}"
    return [
        Transfer(gang.owner, seat, each, "gang", formula, money[0].tile) for seat in gang.goes_to
    ]


def after_a_losing_discard(
    rules: RuleSet, table: Table, gangs: Sequence[Gang], discarder: Seat, winners: Sequence[Seat]
) -> tuple[list[Gang], list[Gang]]:
    """The gangs of one turn as `losing_gang` leaves them, and those of them that are in doubt."""
    rule = rules[house_rules.LOSING_GANG]
    own = [gang for gang in gangs if gang.owner == discarder]
    own = [gang for gang in own if gang.meld.led_to_discard] or own
    if rule == "paid" or any(gang.meld.skip_payment for gang in own):
        return list(gangs), []
    earning = [gang for gang in own if _money(rules, table, gang)]
    if rule == "disputed":
        is_answered = any(gang.meld.skip_payment is False for gang in own)
        return list(gangs), [] if is_answered else [g for g in earning if not g.meld.paid]
    if not earning:
        return list(gangs), []
    if len({(g.meld.paid, *(t[:3] for t in _money(rules, table, g))) for g in own}) > 1:
        raise _WHICH_GANG.at(own[0].meld.at("led_to_discard"))
    others = [gang for gang in gangs if gang is not own[0]]
    return others + ([replace(own[0], goes_to=winners)] if rule == "to_winner" else []), []


def _money(rules: RuleSet, table: Table, gang: Gang) -> list[Transfer]:
    meld, seats, tiles = gang.meld, gang.seats, gang.meld.group.tiles
    each = rules.values["gang_money"][meld.type]
    if meld.skip_payment or not (each or rules.region.gang):
        return []
    if meld.type == "ming_gang" and rules.values["gang_discarder_pays"]:
        if meld.discarder is None:
            raise _NO_DISCARDER.at(meld.at("discarder"))
        seats = (meld.discarder,)
    if not tiles and _needs_tiles(rules, meld):
        raise _NO_TILES.at(meld.at("tiles"))
    numbers = table_numbers(rules, table) | {
        "gang_money": each,
        "gang_number": number_of(tiles[0]) if tiles else 0,
        "gangs_just_before": meld.in_a_row - 1,
        "added_tiles": len(tiles) - FIRST_TILES if meld.type == "mixed_gang" else 0,
    }
    spend(len(seats) * rules.terms.size)
    reads = rules.terms.reads["gang"]
    standings = _standings(rules, table, gang) if reads.payee or reads.others else {}
    payers = [seat for seat in seats if seat != gang.owner]

    def owed_by(payer: Seat) -> Amount:
        sides = Parties(rules.terms, payer, gang.owner, standings, numbers, payers, meld.discarder)
        return sides.work_out(rules.terms.gang)

    # Where no step looks at a payer, each pays the same.
    owed = map(owed_by, payers) if reads.others else repeat(owed_by(payers[0]))
    return [
        Transfer(payer, gang.owner, bases, "gang", formula, tiles[0] if tiles else None)
        for payer, (bases, formula) in zip(payers, owed, strict=False)
        if bases
    ]


def _needs_tiles(rules: RuleSet, meld: Meld) -> bool:
    reads = rules.terms.reads["gang"]
    needs = [rules.terms.need(key, True) for key in reads.payee]
    return (
        "gang_number" in reads.names
        or ("added_tiles" in reads.names and meld.type == "mixed_gang")
        or any(need.names_tiles or need.shown == Shown.TILES for need in needs)
    )


def _standings(rules: RuleSet, table: Table, gang: Gang) -> dict[Seat, Standing]:
    """To a condition, the gang is all that its owner holds, and the other seats hold nothing."""
    made = Win((gang.owner,), NO_TILE, "discard", gang.meld.discarder)
    standings = {}
    for seat in rules.seats if rules.terms.reads["gang"].others else (gang.owner,):
        melds = (gang.meld,) if seat == gang.owner else ()
        claim = claim_of(table, Hand(seat, (), melds), made)
        reading = Reading("any", tuple(meld.group for meld in melds))
        standings[seat] = Standing(rules, Facts(claim, reading))
    return standings

"""What a winning hand is worth by itself, apart from who pays."""

from ..errors import InputError, malformed
from ..memo import Memo
from ..results import Multiplier
from ..rules import fields
from ..rules.deal import Table
from ..rules.payments.interpreter import Amount, NotSentError, Parties
from ..rules.payments.steps import Key, Number
from ..rules.ruleset import RuleSet
from .scene import di_of
from .standing import Standing

_NOT_SHOWN = malformed(
    "missing_field",
    "The money here depends on what the tiles would have shown. Send `{name}` beside `fan`.",
    "这里的算法要用到牌面上的信息。请在 `fan` 之外写明 `{name}`。",
)
_COUNT_NOT_SHOWN = malformed(
    "missing_field",
    "The money here depends on the winner's “{name}”. Send it as `counts.{id}`, beside `fan`.",
    "这里的算法要用到胡牌者的{name}。请在 `fan` 之外，把它写在 `counts.{id}` 中。",
)
_TILES_NEEDED = malformed(
    "missing_field",
    "The money here depends on the winner's tiles. Send `hand` in place of `fan`.",
    "这里的算法要看胡牌者的牌。请写 `hand`，不要写 `fan`。",
)
_MULTIPLIERS: Memo[Multiplier] = Memo(256)
_SHARES: Memo[Number] = Memo(1024)


def multiplier_of(rules: RuleSet, winner: Standing) -> Multiplier | None:
    terms = rules.terms
    if not terms.multipliers:
        return None
    key = terms.serial, *map(winner.__getitem__, terms.multiplier_reads)
    if found := _MULTIPLIERS.get(key):
        return found
    try:
        index, factor = _alone(rules, winner).multiplier()
    except NotSentError as error:
        raise not_shown(rules, winner, error.key) from None
    each = terms.multipliers[index]
    return _MULTIPLIERS.keep(key, Multiplier(each.id, each.name.zh, each.name.en, int(factor)))


def plain_share(rules: RuleSet, winner: Standing) -> Number:
    """With its multiplier, and without the dealer or any other payer."""
    terms, table = rules.terms, winner.facts.claim.table
    streak, di = fields.DEALER_STREAK.of(table.context), di_of(rules, table)
    key = terms.serial, streak, di, *map(winner.__getitem__, terms.share_reads)
    if (found := _SHARES.get(key)) is not None:
        return found
    parties = _alone(rules, winner)
    try:
        return _SHARES.keep(key, parties.count("share").bases * parties.multiplier()[1])
    except NotSentError as error:
        raise not_shown(rules, winner, error.key) from None


def _alone(rules: RuleSet, winner: Standing) -> Parties:
    claim = winner.facts.claim
    numbers = table_numbers(rules, claim.table) | {"losers": len(rules.seats) - 1, "birds_hit": 0}
    return Parties(rules.terms, None, claim.hand.seat, {claim.hand.seat: winner}, numbers)


def table_numbers(rules: RuleSet, table: Table) -> dict[str, Number | Amount]:
    """The counts that hold for the whole deal."""
    numbers: dict[str, Number | Amount] = {"dealer_streak": fields.DEALER_STREAK.of(table.context)}
    if (di := di_of(rules, table)) is not None:
        numbers["di"] = di
    return numbers


def not_shown(rules: RuleSet, winner: Standing, key: Key) -> InputError:
    """The refusal of a win without tiles, which asks for what would stand in their place."""
    claim = winner.facts.claim
    hand = claim.hand
    if key == "winning_number":
        return _NOT_SHOWN.at(claim.win.tile_pointer, name=fields.WINNING_TILE.id)
    if isinstance(key, str) and key in rules.region.tallies:
        name = rules.region.tallies[key].name
        return _COUNT_NOT_SHOWN.at(f"{hand.details_pointer}/counts/{key}", name=name, id=key)
    for field in rules.terms.need(key, True).stated_by:
        if field not in hand.details and field in rules.region.fields:
            return _NOT_SHOWN.at(f"{hand.details_pointer}/{field}", name=field)
    return _TILES_NEEDED.at(f"{hand.pointer}/hand")

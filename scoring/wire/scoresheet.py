"""A whole evening: a fold over the one settlement."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from ..effort import MANY_DEALS, ONE_REQUEST, Allowance
from ..engine.debts import fewest_payments
from ..engine.evening import Turn
from ..errors import InputError, child, impossible, malformed
from ..hand.seats import SEAT_NAMES, SEATS
from ..money import EXACT, bounded
from ..results import Debt, Question, Scoresheet, Seating, Settlement, SheetDeal
from ..rules import fields
from ..rules.deal import LEFT_OUT
from ..rules.house_rules import PLAYER_COUNT
from ..rules.region import Region
from ..rules.ruleset import RuleSet, rule_set
from ..schema.objects import Amounts, Values
from ..text import Text, joined
from . import named_fans
from .answers import settlement_of
from .sheet_request import SCORESHEET, seated

_COUNT_DIFFERS = malformed(
    "conflicting_fields",
    "`people` seats {count}, and that is `player_count`. Leave the rule out, or make them agree.",
    "`people` 中上桌的有 {count} 人，这就是 `player_count`。请去掉这条房规，或使两者一致。",
)
_SENT_TWICE = malformed(
    "conflicting_fields",
    "`{name}` is both in the deal and in its `context`. Send it once.",
    "`{name}` 在本局和它的 `context` 中各写了一次，请只保留一个。",
)
_COUNTED_TWICE = malformed(
    "conflicting_fields",
    "The fans' names stand in place of `fan` and `hand`. Give one of the three.",
    "番种名称是用来代替 `fan` 和 `hand` 的，三者只写一个。",
)
_PAYS_ITSELF = impossible(
    "impossible_payment",
    "The payer and the payee are the same person. Correct one of them.",
    "付款人和收款人是同一个人，请改正。",
)
_NOT_OVER = impossible(
    "deal_not_over",
    "This deal is not over: {why} Correct it, or set `wall_exhausted` if it was a draw.",
    "这一局还没有结束：{why}请改正；若是流局，请设置 `wall_exhausted`。",
)
_NO_WIN = Text("{name} does not win. {detail}", "{name}不能胡。{detail}")
_TOO_FEW_WINS = Text("it has too few wins to end it.", "胡牌的人还不够结束本局。")
_SITS = Text("{name} is {seat}", "{name}是{seat}")
_WHO_SITS = Text("{message} (Here {seats}.)", "{message}（本局{seats}。）")
_PLAY = ("players", "wins", "wall_exhausted")
_BETWEEN_DEALS = ("adjustments", "people", "rules")  # an entry may hold these and no deal


def answer_scoresheet(request: object) -> Scoresheet:
    with Allowance(MANY_DEALS):
        values = SCORESHEET.read(request, "")
        region, people = values["region"], [str(name) for name in values["people"]]
        turn = Turn(people[: _table_size(values)])
        last: Turn | None = None  # of the last deal that was played
        house, rules = _changed_rules(region, {}, values, turn, "")
        shared = {key: values[key] for key in ("base", "explain") if key in values}
        running = dict.fromkeys(people, Decimal(0))
        deals = []
        for index, entry in enumerate(values.get("deals", ())):
            pointer = f"/deals/{index}"
            if "people" in entry:
                turn = turn.played_by([name.among(people) for name in entry["people"]])
            if "people" in entry or "rules" in entry:
                house, rules = _changed_rules(region, house, entry, turn, pointer)
            turn = _as_told(turn, last, entry, people, pointer)
            settlement = None
            if any(map(entry.get, _PLAY)) or not any(map(entry.get, _BETWEEN_DEALS)):
                settlement = _settled(rules, turn, shared | entry, people, pointer)
            deals.append(_sheet_deal(turn, settlement, entry, running, pointer))
            running = dict(deals[-1].running)
            if settlement and settlement.next_dealer:
                dealer = turn.seats[settlement.next_dealer]
                last, turn = turn, turn.passed_to(turn.people.index(dealer))
        debts = tuple(Debt(*payment, None) for payment in fewest_payments(running))
        return Scoresheet(region.id, tuple(deals), running, debts, Seating(**_seating(turn)))


def _table_size(sheet: Values) -> int:
    """As the rules say; or everyone, if they fit one table; or as many as the region seats."""
    if (told := sheet.get("rules", {}).get(PLAYER_COUNT.id)) is not None:
        return PLAYER_COUNT.kind.read(told, f"/rules/{PLAYER_COUNT.id}")
    if len(sheet["people"]) <= len(SEATS):
        return len(sheet["people"])
    return PLAYER_COUNT.of(rule_set(sheet["region"]).values)


def _changed_rules(
    region: Region, earlier: Values, entry: Values, turn: Turn, pointer: str
) -> tuple[Values, RuleSet]:
    """The house rules so far with an entry's laid over them: as they are sent, and compiled."""
    changes = {key: value for key, value in entry.get("rules", {}).items() if value is not None}
    count = len(turn.people)
    if changes.setdefault(PLAYER_COUNT.id, count) != count:
        raise _COUNT_DIFFERS.at(f"{pointer}/rules/{PLAYER_COUNT.id}", count=count)
    for key, value in changes.items():
        rule = region.house_rules.settings.get(key)
        if rule and isinstance(rule.kind, Amounts):  # changing one fan's value keeps the others
            amounts = rule.kind.read(value, f"{pointer}/rules/{key}")
            changes[key] = {**earlier.get(key, {}), **amounts}
    try:
        # The nulls go too, since a misspelt rule is refused even where it says nothing.
        rules = rule_set(region, {**entry.get("rules", {}), **earlier, **changes})
    except InputError as error:
        raise type(error)(pointer + error.pointer, error.code, error.message) from None
    return {**earlier, **changes}, rules


def _as_told(
    turn: Turn, last: Turn | None, entry: Values, people: Sequence[str], pointer: str
) -> Turn:
    """The turn that the rules give, unless the entry says otherwise."""
    if "dealer" in entry:
        chair = turn.people.index(turn.seats[entry["dealer"].seat(turn.seats, people)])
        if chair != turn.chair:
            turn = Turn(turn.people, chair, (last.passed_to(chair) if last else turn).round_wind)
    context = entry.get("context", {})
    for key, attribute in (("round_wind", "round_wind"), ("dealer_streak", "streak")):
        if key in entry and key in context:
            raise _SENT_TWICE.at(f"{pointer}/{key}", name=key)
        if (told := entry.get(key, context.get(key))) is not None:
            turn = turn._replace(**{attribute: told})
    return turn


def _settled(
    rules: RuleSet, turn: Turn, entry: Values, people: Sequence[str], pointer: str
) -> Settlement:
    names = turn.seats
    deal = seated({k: v for k, v in entry.items() if k not in _BETWEEN_DEALS}, names, people)
    # The engine points into a deal that stands alone, where every seat is a wind.
    sent = {
        seat: (place.removeprefix(pointer), said)
        for seat, (place, said) in deal.get("players", {}).items()
    }
    deal["players"] = {
        seat: sent.get(seat, (child("/players", name), LEFT_OUT)) for seat, name in names.items()
    }
    deal["context"] = {
        **deal.get("context", {}),
        "round_wind": turn.round_wind,
        "dealer_streak": turn.streak,
    }
    if fields.DEALER_STREAK.id not in rules.region.fields:
        del deal["context"][fields.DEALER_STREAK.id]
    try:
        with Allowance(ONE_REQUEST):
            settlement = settlement_of(rules, _with_fans_counted(rules, deal))
    except InputError as error:
        place = error.pointer if error.pointer in ("/rules", "/region") else pointer + error.pointer
        raise type(error)(place, error.code, _with_names(error.message, names)) from None
    if settlement.next_dealer is None:
        why = next((why for _, why in failed_claims(settlement, names)), _TOO_FEW_WINS)
        raise _NOT_OVER.at(pointer, why=why)
    return settlement


def _with_fans_counted(rules: RuleSet, deal: Values) -> Values:
    players = dict(deal["players"])
    wins = {seat: win for win in deal.get("wins", ()) for seat in win["winners"]}
    for seat, (place, said) in deal["players"].items():
        if "fans" in said:
            if "fan" in said or "hand" in said:
                raise _COUNTED_TWICE.at(f"{place}/fans")
            fan = named_fans.total(rules, said["fans"], wins.get(seat), f"{place}/fans")
            players[seat] = place, {**said, "fan": fan}
    return {**deal, "players": players}


def failed_claims(settlement: Settlement, names: Mapping[str, str]) -> Iterator[tuple[str, Text]]:
    """Each person whose hand is no win, and why. One that was outranked is a win."""
    for claim in settlement.claims:
        if (reason := claim.reason) and reason.code != "outranked":
            detail = Text(reason.detail, reason.to_dict("zh")["detail"])
            yield names[claim.seat], _NO_WIN.format(name=names[claim.seat], detail=detail)


def _with_names(message: Text, names: Mapping[str, str]) -> Text:
    named = [seat for seat in names if re.search(rf"\b{seat}\b", message.en)]
    seats = [_SITS.format(name=names[seat], seat=SEAT_NAMES[seat]) for seat in named]
    return _WHO_SITS.format(message=message, seats=joined(seats)) if seats else message


def _by_name(question: Question, pointer: str, names: Mapping[str, str]) -> Question:
    """As the sheet asks it. Its pointer already names the person, within the deal."""
    detail = _with_names(Text(question.detail, question.to_dict("zh")["detail"]), names)
    return Question(question.code, pointer + question.pointer, detail, question.seat)


def _sheet_deal(
    turn: Turn,
    settlement: Settlement | None,
    entry: Values,
    before: Mapping[str, Decimal],
    pointer: str,
) -> SheetDeal:
    totals = dict.fromkeys(before, Decimal(0))
    if settlement:
        totals |= {name: settlement.totals[seat] for seat, name in turn.seats.items()}
    adjustments = []
    for sent in entry.get("adjustments", ()):
        payer, payee = sent["payer"].among(totals), sent["payee"].among(totals)
        if payer == payee:
            raise _PAYS_ITSELF.at(sent["payee"].pointer)
        totals[payer] = bounded(EXACT.subtract(totals[payer], sent["amount"]))
        totals[payee] = bounded(EXACT.add(totals[payee], sent["amount"]))
        adjustments.append(Debt(payer, payee, sent["amount"], sent.get("note")))
    asked = settlement.questions if settlement else ()
    return SheetDeal(
        **_seating(turn),
        settlement=settlement,
        questions=tuple(_by_name(q, pointer, turn.seats) for q in asked),
        adjustments=tuple(adjustments),
        totals=totals,
        running={name: bounded(EXACT.add(before[name], totals[name])) for name in totals},
    )


def _seating(turn: Turn) -> dict[str, Any]:
    return {
        "dealer": turn.dealer,
        "round_wind": turn.round_wind,
        "dealer_streak": turn.streak,
        "seats": turn.seats,
    }

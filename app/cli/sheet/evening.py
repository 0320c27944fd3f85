"""From a saved sheet to its answer, or to every row that is wrong."""

import re
from collections.abc import Iterator
from itertools import product

from ...api import operations
from ...engine import InputError, Json, Language, Text, errors, scoresheet, seats, sheet_request
from . import columns, deals, table
from .deals import Deal
from .table import Fault, SheetError

_TOO_MANY = Text(
    "A sheet holds {limit} deals and fines. Start another from here.",
    "一张记分表最多 {limit} 局（含罚款）。请从这一行起另建一张。",
)


def _deal_index(error: InputError) -> int | None:
    return next(map(int, error.pointer.split("/")[2:3]), None)


def _refusals(settings: Json, requests: list[Json]) -> list[InputError]:
    """Of the first bad deal. A winner who does not win is a bad row, however the deal ends."""
    try:
        sheet = scoresheet.answer_scoresheet(settings | {"deals": requests})
    except InputError as error:
        index = _deal_index(error)
        return (_refusals(settings, requests[:index]) if index else []) or list(error.errors)
    for index, deal in enumerate(sheet.deals):
        failed = scoresheet.failed_claims(deal.settlement, deal.seats) if deal.settlement else ()
        if found := [_no_win(index, requests[index], *claim) for claim in failed]:
            return found
    return []


def _no_win(index: int, deal: Json, name: str, why: Text) -> InputError:
    key = "hand" if "hand" in deal["players"][name] else "fan"
    return InputError(f"{errors.child(f'/deals/{index}/players', name)}/{key}", "no_win", why)


def _refusals_whoever_deals(settings: Json, deal: Deal) -> list[InputError]:
    """After a bad deal the dealer and the round are unknown: only what none can mend counts."""
    context = deal.request.get("context", {})
    winds = seats.SEAT_NAMES if "round_wind" in deal.columns else [None]
    refusals: list[InputError] = []
    for wind, dealer in product(winds, settings["people"]):
        guess = {"dealer": dealer, **deal.request, "context": {"round_wind": wind, **context}}
        if not (found := _refusals(settings, [guess])):
            return []
        refusals = refusals or found
    return refusals


def _located(error: InputError, deal: Deal | None, headings: dict[str, str]) -> Fault:
    if deal is None:
        return Fault(0, "", error.message)
    inside = "".join(f"/{token}" for token in error.pointer.split("/")[3:])
    line, key = deal.source_of(inside) if inside else deal.source_of_claim()
    return Fault(line, headings.get(key, key), error.message)


def _bad_deals(settings: Json, read: list[Deal], sheet: table.Table) -> Iterator[Fault]:
    """The engine stops at the first, so those after it are tried one by one."""
    first_bad_line = min((fault.line for fault in sheet.faults), default=float("inf"))
    certain = [deal for deal in read if deal.line < first_bad_line]
    checked = len(certain)
    for error in _refusals(settings, [deal.request for deal in certain]):
        index = _deal_index(error)
        checked = checked if index is None else min(checked, index + 1)
        yield _located(error, None if index is None else read[index], sheet.headings)
    for deal in read[checked:]:
        for error in _refusals_whoever_deals(settings, deal):
            yield _located(error, deal, sheet.headings)


def _by_heading(message: Text, names: dict[str, columns.Column]) -> Text:
    """The engine's words, with the sheet's columns in place of the request's fields."""

    def swapped(language: Language) -> str:
        return re.sub(
            r"`(\w+)`",
            lambda key: f"`{names[key[1]].heading(language)}`" if key[1] in names else key[0],
            message.say(language),
        )

    return Text(swapped("en"), swapped("zh"))


def answer(written: str, settings: Json, known: list[columns.Column], language: Language) -> Json:
    """`settings` is a request with no deals, which the engine has accepted."""
    names = columns.by_name(known)
    sheet = table.read(written, names)
    read = list(deals.read(sheet, known, settings["people"], settings["region"].plays_on))
    if too_many := read[sheet_request.MAX_DEALS :]:
        message = _TOO_MANY.format(limit=sheet_request.MAX_DEALS)
        raise SheetError(Fault(too_many[0].line, "", message))
    if faults := [*sheet.faults, *_bad_deals(settings, read, sheet)]:
        raise SheetError(*(f._replace(message=_by_heading(f.message, names)) for f in faults))
    return operations.SCORESHEET.run(settings | {"deals": [d.request for d in read]}, language)

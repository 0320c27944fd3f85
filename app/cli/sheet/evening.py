"""From a table to its answer, or to every row that is wrong."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ...api import operations
from ...engine import InputError, Json, Language, Text, errors, scoresheet, seats, sheet_request
from .. import asking
from ..display.evening import Evening, Own
from . import columns, deals, export, people, rows, table
from .cells import Context
from .deals import Deal
from .faults import Fault, SheetError, unreadable

_NOBODY_SITS = Text(
    "Say who sits at the first deal, in turn order: in a `people` column, or with --people.",
    "请按出牌顺序写明第一局上桌的人：填在 `people` 列，或用 --people。",
)
_TOO_MANY = Text(
    "A sheet holds {limit} deals and fines. Start another from here.",
    "一张记分表最多 {limit} 局（含罚款）。请从这一行起另建一张。",
)


class Club(NamedTuple):
    """What holds for every evening."""

    settings: Json  # a request with no deals, whose people are those of --people
    people: people.People
    columns: list[columns.Column]


def _deal_index(error: InputError) -> int | None:
    found = re.match(r"/deals/(\d+)", error.pointer)
    return int(found[1]) if found else None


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
    key = next((key for key in ("hand", "fans") if key in deal["players"][name]), "fan")
    return InputError(f"{errors.child(f'/deals/{index}/players', name)}/{key}", "no_win", why)


def _refusals_whoever_deals(settings: Json, deal: Deal) -> list[InputError]:
    """After a bad deal the dealer and the round are unknown: only what none can mend counts."""
    context = deal.request.get("context", {})
    winds = seats.SEAT_NAMES if "round_wind" in deal.columns else [None]
    refusals: list[InputError] = []
    settings = settings | {"rules": settings["rules"] | deal.rules}
    for wind, dealer in product(winds, deal.seated):
        guess = {"people": deal.seated, "dealer": dealer, **deal.request}
        guess["context"] = {"round_wind": wind, **context}
        if not (found := _refusals(settings, [guess])):
            return []
        refusals = refusals or found
    # A fault outside the deal is in rules that an earlier row changed, and is that row's.
    return [error for error in refusals if _deal_index(error) is not None]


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
        if sheet.faults and error.pointer.startswith("/people"):  # a bad cell has said why
            return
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


def _present(sheet: table.Table, club: Club) -> list[str]:
    """Those whom the sheet seats or fines."""
    written = list(sheet.rows.values())
    names = [name for row in written for name in people.seated(row.get("people", ""))]
    names += [row[key] for row in written for key in ("payer", "payee") if key in row]
    return list(dict.fromkeys(filter(None, map(club.people.meant_by, names))))


def _seats_its_first_deal(sheet: table.Table) -> bool:
    """Whether a row names who sits before any deal but that row's own has been played."""
    played: set[object] = set()
    for line, row in sheet.rows.items():
        deal = row.get("deal", line)
        if "people" in row:
            return played <= {deal}
        if not row.keys().isdisjoint(("winner", "player", "draw")):
            played.add(deal)
    return False


def _own(deal: Deal, sheet: table.Table) -> Own:
    fines = {fine.get("note") for fine in deal.request.get("adjustments", ())}  # shown with those
    records: dict[str, dict[str, None]] = {}
    for line in deal.lines:
        for heading, cell in sheet.records.get(line, {}).items():
            if cell not in fines and not export.is_guide(cell):
                records.setdefault(heading, {})[" ".join(cell.split())] = None
    written = sheet.rows[deal.line].get("deal", "")
    number = rows.deal_number(written) if written.isdecimal() else None
    kept = {heading: "; ".join(cells) for heading, cells in records.items()}
    return Own(written if number is None else number, kept)


def _checked(sheet: table.Table, club: Club) -> tuple[Json, list[Deal]]:
    """The request without its deals, and those, which the engine has accepted."""
    settings, seated = club.settings, []
    if _seats_its_first_deal(sheet):
        settings = settings | {"people": _present(sheet, club)}
    elif settings["people"]:
        seated = list(scoresheet.answer_scoresheet(settings).next.seats.values())
    else:
        raise unreadable(_NOBODY_SITS)
    read = list(deals.read(sheet, club.columns, Context(settings["region"], club.people), seated))
    if too_many := read[sheet_request.MAX_DEALS :]:
        message = _TOO_MANY.format(limit=sheet_request.MAX_DEALS)
        raise SheetError(Fault(too_many[0].line, "", message))
    if faults := [*sheet.faults, *_bad_deals(settings, read, sheet)]:
        raise SheetError(*faults)
    return settings, read


def settled(title: str, sheet: table.Table, club: Club, language: Language) -> Evening:
    try:
        settings, read = _checked(sheet, club)
    except SheetError as error:
        names = columns.by_name(club.columns)
        faults = [
            fault._replace(message=_by_heading(fault.message, names)) for fault in error.faults
        ]
        raise SheetError(*faults) from None
    sent = [deal.request for deal in read]
    answer = operations.SCORESHEET.run(settings | {"deals": sent}, language)
    screen = asking.screen_for(settings["region"], language)
    headings = {column.id: column.heading(language) for column in club.columns}
    return Evening(title, answer, screen, sent, [_own(deal, sheet) for deal in read], headings)

"""From a request's values to a deal. A `/v1/score` request is a deal with one win."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from . import impossible, malformed
from .deal import Deal, Hand, Table, Win
from .fields import BASE
from .hand.seats import DEALER, SEAT_NAMES, SEATS, Seat, in_turn_after
from .hand.tiles import Tile, Tiles, tile_text, without
from .kinds import OneTile, SeatName
from .region import Region
from .regions import REGIONS
from .requests import HOUSE_RULES, REGIONAL_FIELDS
from .rules import Rules
from .settings import ListOf, Setting, Values

_NOTHING: Values = {}


def scored_deal(request: Values) -> Deal:
    context = request["context"]
    table = _table(request)
    seat = table.rules.seated(context["seat"], "/context/seat")
    tile = request.get("winning_tile")
    win = _win(table, (seat,), tile, context, "/context", "/winning_tile", request["hand"])
    return Deal(table, {seat: _hand(table, seat, request, context, "", win)}, (win,))


def settled_deal(request: Values) -> Deal:
    table = _table(request)
    players = request.get("players", _NOTHING)
    for seat, (pointer, sent) in players.items():
        table.rules.seated(seat, pointer)
        _check_regional(table, sent, pointer)
    wins = tuple(
        _listed_win(table, sent, players, f"/wins/{index}")
        for index, sent in enumerate(request.get("wins", ()))
    )
    last_claims = {seat: win for win in wins for seat in win.winners}
    hands = {}
    for seat in sorted(players, key=SEATS.index):
        pointer, sent = players[seat]
        hands[seat] = _hand(table, seat, sent, sent, pointer, last_claims.get(seat))
    return Deal(table, hands, wins, request.get("wall_exhausted", False))


def waiting_deal(request: Values) -> Deal:
    """A deal of one hand, which may still hold a tile to discard."""
    table = _table(request)
    context = table.context
    seat = table.rules.seated(context.get("seat", DEALER), "/context/seat")
    hand = _hand(table, seat, {**request, "hand": None}, context, "", None)
    _is_full(table, request["hand"], len(hand.melds), "")
    hand = replace(hand, concealed=request["hand"])
    return Deal(table, {seat: hand}, seen=request.get("seen", ()))


def _table(request: Values) -> Table:
    region = REGIONS[request["region"]]
    rules = _rules(region, request["rules"]) if "rules" in request else region.default_rules
    context = request.get("context", _NOTHING)
    table = Table(region, rules, request.get("base", BASE.default), context)
    _check_regional(table, context, "/context")
    for setting in region.deal_fields:
        if setting.required and setting.id not in context:
            raise malformed.MISSING.at(f"/context/{setting.id}", name=setting.id)
    return table


def _rules(region: Region, sent: Values) -> Rules:
    offered = region.house_rules.settings
    for key, value in sent.items():
        if key in HOUSE_RULES and key not in offered and value is not None:
            raise malformed.NOT_IN_REGION.at(f"/rules/{key}", region=region.name, name=key)
    return region.default_rules.changed(
        {key: value for key, value in sent.items() if key in offered or key not in HOUSE_RULES}
    )


def _check_regional(table: Table, sent: Values, pointer: str) -> None:
    for key in filter(REGIONAL_FIELDS.__contains__, sent):
        if key not in table.region.own_fields:
            raise malformed.NOT_IN_REGION.at(f"{pointer}/{key}", region=table.region.name, name=key)
        _check_in_play(table, REGIONAL_FIELDS[key], sent[key], f"{pointer}/{key}")


def _check_in_play(table: Table, setting: Setting[Any], value: Any, pointer: str) -> None:
    kind = setting.kind
    if isinstance(kind, OneTile) and value not in table.rules.tiles:
        raise impossible.TILE_NOT_IN_PLAY.at(pointer, tile=tile_text(value))
    if isinstance(kind, SeatName):
        table.rules.seated(value, pointer)
    if isinstance(kind, ListOf) and isinstance(kind.item, SeatName):
        _check_seats(table, value, pointer)


def _check_seats(table: Table, seats: Sequence[Seat], pointer: str) -> None:
    for index, seat in enumerate(seats):
        if table.rules.seated(seat, f"{pointer}/{index}") in seats[:index]:
            raise malformed.NAMED_TWICE.at(f"{pointer}/{index}", name=SEAT_NAMES[seat])


def _listed_win(table: Table, sent: Values, players: Values, pointer: str) -> Win:
    _check_regional(table, sent, pointer)
    winners = tuple(sent["winners"])
    if not winners:
        raise malformed.NO_WINNER.at(f"{pointer}/winners")
    _check_seats(table, winners, f"{pointer}/winners")
    for seat in winners:
        place, player = players.get(seat, (f"/players/{seat}", _NOTHING))
        if "hand" not in player:
            place += "/hand" * (seat in players)
            raise malformed.NO_WINNING_HAND.at(place, seat=SEAT_NAMES[seat])
    if len(winners) > 1 and sent["win_type"] == "self_draw":
        raise impossible.SHARED_SELF_DRAW.at(f"{pointer}/winners")
    tile, held = sent.get("winning_tile"), players[winners[0]][1]["hand"]
    return _win(table, winners, tile, sent, pointer, f"{pointer}/winning_tile", held)


def _win(
    table: Table,
    winners: tuple[Seat, ...],
    tile: Tile | None,
    sent: Values,
    pointer: str,
    tile_pointer: str,
    held: Tiles,
) -> Win:
    self_drawn = sent["win_type"] == "self_draw"
    discarder = sent.get("discarder")
    if discarder is None:
        if not self_drawn:
            raise malformed.NO_DISCARDER.at(f"{pointer}/discarder")
    elif self_drawn:
        raise impossible.DISCARDED_SELF_DRAW.at(f"{pointer}/discarder")
    elif table.rules.seated(discarder, f"{pointer}/discarder") in winners:
        raise impossible.OWN_DISCARD.at(f"{pointer}/discarder", seat=SEAT_NAMES[discarder])
    elif len(winners) > 1:
        winners = in_turn_after(discarder, winners)
    first_turn = sent.get("first_turn", False)
    if tile is None:
        if not (first_turn and self_drawn and winners[0] == DEALER):
            raise malformed.NO_WINNING_TILE.at(tile_pointer)
        if len(held) % 3 == 1 or not held:
            raise impossible.SHORT_FIRST_HAND.at(tile_pointer)
        tile = held[-1]  # any will do: the judge tries each
    return Win(
        winners,
        tile,
        sent["win_type"],
        self_drawn,
        discarder,
        sent.get("after_gang", False),
        sent.get("last_tile", False),
        sent.get("last_copy", False),
        first_turn,
        sent,
        pointer,
        tile_pointer,
    )


def _hand(
    table: Table, seat: Seat, sent: Values, details: Values, pointer: str, win: Win | None
) -> Hand:
    melds = tuple(sent.get("melds", ()))
    if len(melds) > table.region.sets:
        raise impossible.TOO_MANY_MELDS.at(f"{pointer}/melds", limit=table.region.sets)
    tiles = sent.get("hand")
    if tiles is not None and win is None:
        short = _resting_size(table, len(melds))
        if len(tiles) != short:
            raise impossible.WRONG_RESTING_COUNT.at(
                f"{pointer}/hand", melds=len(melds), short=short, count=len(tiles)
            )
    elif tiles is not None and win is not None and _is_full(table, tiles, len(melds), pointer):
        tiles = without(tiles, (win.tile,))
        if tiles is None:
            raise impossible.WINNING_TILE_NOT_HELD.at(win.tile_pointer, tile=tile_text(win.tile))
    return Hand(seat, tiles, melds, sent.get("flowers", ()), details, pointer)


def _resting_size(table: Table, melds: int) -> int:
    return 3 * (table.region.sets - melds) + 1


def _is_full(table: Table, tiles: Tiles, melds: int, pointer: str) -> bool:
    """Whether a hand holds its last tile. Any count but that and one fewer is refused."""
    short = _resting_size(table, melds)
    if not short <= len(tiles) <= short + 1:
        raise impossible.WRONG_TILE_COUNT.at(
            f"{pointer}/hand", melds=melds, short=short, full=short + 1, count=len(tiles)
        )
    return len(tiles) > short

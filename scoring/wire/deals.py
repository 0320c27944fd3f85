"""From a request's values to a deal. A `/v1/score` request is a deal with one win."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from ..engine.judge import would_win
from ..engine.possible_tiles import TILE_NOT_IN_PLAY
from ..engine.possible_wins import OWN_DISCARD
from ..errors import impossible, malformed
from ..hand.seats import DEALER, SEAT_NAMES, SEATS, Seat, in_turn_after
from ..hand.tiles import FIRST_FLOWER, Tile, tile_text
from ..rules import fields, variants
from ..rules.deal import NO_TILE, Deal, Hand, Table, Win
from ..rules.region import NOT_IN_REGION
from ..rules.ruleset import RuleSet, rule_set
from ..schema.objects import MISSING, NAMED_TWICE, Values
from ..schema.seats import SeatName
from ..schema.tiles import OneTile
from .hands import check_no_flower, hand_of

_NOTHING: Values = {}
_REGIONAL = frozenset(fields.REGIONAL_FIELDS)
_Players = dict[Seat, tuple[str, Values]]  # each with its pointer

_NO_WINNER = malformed("missing_field", "Name at least one winner.", "请至少写一位胡牌者。")
_NO_WINNING_HAND = malformed(
    "missing_field",
    "{seat} claims a win. Send that seat's `hand`, or its `fan`.",
    "{seat}报了胡，请提供这一家的 `hand` 或 `fan`。",
)
_NO_WINNING_TILE = malformed(
    "missing_field",
    "Name the winning tile. Only the dealer's first-turn win has none.",
    "请指明胡的那张牌。只有庄家天胡可以不写。",
)
_TWO_WINNING_TILES = malformed(
    "conflicting_fields",
    "The winning tile is given as {one} and as {other}. Make the + in `hand` agree with the rest.",
    "胡的牌一处写的是{one}，另一处是{other}。请让 `hand` 中加号后的牌与别处一致。",
)
_NO_DISCARDER = malformed(
    "missing_field",
    "Name the seat that discarded the tile or was robbed of it.",
    "请指明点炮或被抢杠的是哪一家。",
)
_FIRST_TURN_OF_A_LOSER = malformed(
    "conflicting_fields",
    "`first_turn` is for a winner, and {seat} claims no win. Leave it out.",
    "`first_turn` 只用于胡牌者，而{seat}没有报胡。请去掉。",
)
_SHORT_FIRST_HAND = impossible(
    "wrong_tile_count",
    "The hand is one tile short. Send every tile, or name the winning tile.",
    "手牌少一张。请写全手牌，或指明胡的那张牌。",
)
_DISCARDED_SELF_DRAW = impossible(
    "impossible_discarder",
    "A self-draw has no discarder. Leave it out, or change `win_type`.",
    "自摸没有点炮者。请去掉 `discarder`，或改变 `win_type`。",
)
_SHARED_SELF_DRAW = impossible(
    "impossible_win",
    "Only one seat can draw a tile. Name one winner, or change `win_type`.",
    "自摸只能有一家。请只写一位胡牌者，或改变 `win_type`。",
)
_NOT_ANOTHER_SEAT = malformed(
    "conflicting_fields",
    "{seat} is the seat of `hand`, and so is none of `others`. Check the seats.",
    "{seat}就是 `hand` 的那一家，不能再写在 `others` 中。请检查座位。",
)
_OTHER_BIRDS = impossible(
    "birds_not_in_play",
    "The same birds serve both wins. List them on one, or alike on both.",
    "两次胡牌共用同样的鸟。请只写在一处，或两处写得一样。",
)


def rules_of(request: Values) -> RuleSet:
    return rule_set(request["region"], request.get("rules"))


def scored_deal(rules: RuleSet, request: Values) -> Deal:
    hands: dict[Seat, Hand] = {}
    table = _table(rules, request, hands)
    context = table.context
    seat = rules.seated(context["seat"], "/context/seat")
    if "hand" not in request and _needs_tiles(rules, context, _NOTHING):
        raise MISSING.at("/hand", name="hand")
    last = request.get("winning_tile"), "/winning_tile"
    win = _win(rules, table, {seat: ("", request)}, context, "/context", last)
    hands[seat] = hand_of(rules, table, seat, request, context, ("", "/context"), win)
    if "others" in request:
        _add_others(rules, table, hands, request["others"])
    return Deal(table, hands, (win,), seats_pointer="/others")


def settled_deal(rules: RuleSet, request: Values) -> Deal:
    seats = request.get("players", _NOTHING)
    hands: dict[Seat, Hand] = {}
    has_tiles = any("hand" in sent for _, sent in seats.values())
    table = _table(rules, request, hands, has_tiles)
    players = _players(rules, seats)
    listed = request.get("wins", ())
    if len(listed) > 1 and variants.TWO_REPLACEMENTS in rules.region.uses:
        listed = _with_the_same_birds(listed)
    wins = tuple(
        _listed_win(rules, table, sent, players, f"/wins/{index}")
        for index, sent in enumerate(listed)
    )
    last_claims = {seat: win for win in wins for seat in win.winners}
    for seat in sorted(players, key=SEATS.index):
        hands[seat] = _player(rules, table, seat, *players[seat], last_claims.get(seat))
    return Deal(table, hands, wins, request.get("wall_exhausted", False))


def waiting_deal(rules: RuleSet, request: Values) -> tuple[Deal, Hand]:
    """With the hand that waits, which may still hold a tile to discard."""
    hands: dict[Seat, Hand] = {}
    table = _table(rules, request, hands)
    seat = rules.seated(table.context.get("seat", DEALER), "/context/seat")
    written = request["hand"]
    if written.winning_tile is not None:
        written = replace(written, tiles=tuple(sorted((*written.tiles, written.winning_tile))))
    unfinished = Win((seat,), NO_TILE, "self_draw")
    sent = {**request, "hand": written}
    hands[seat] = hand_of(rules, table, seat, sent, table.context, ("", "/context"), unfinished)
    if "others" in request:
        _add_others(rules, table, hands, request["others"])
    if rules.region.plays_on:
        for key, hand in hands.items():
            hands[key] = replace(hand, melds=tuple(replace(m, after_wins=None) for m in hand.melds))
    return Deal(table, hands, seen=request.get("seen", ()), seats_pointer="/others"), hands[seat]


def _players(rules: RuleSet, seats: _Players) -> _Players:
    return {
        rules.seated(seat, pointer): (pointer, _regional(rules, sent, pointer))
        for seat, (pointer, sent) in seats.items()
    }


def _player(
    rules: RuleSet, table: Table, seat: Seat, pointer: str, sent: Values, win: Win | None
) -> Hand:
    if sent.get("first_turn") and win is None:
        raise _FIRST_TURN_OF_A_LOSER.at(f"{pointer}/first_turn", seat=SEAT_NAMES[seat])
    return hand_of(rules, table, seat, sent, sent, (pointer, pointer), win)


def _add_others(rules: RuleSet, table: Table, hands: dict[Seat, Hand], others: _Players) -> None:
    """The hands stay in turn order."""
    for seat, (pointer, sent) in _players(rules, others).items():
        if seat in hands:
            raise _NOT_ANOTHER_SEAT.at(pointer, seat=SEAT_NAMES[seat])
        hands[seat] = _player(rules, table, seat, pointer, sent, None)
    for seat in sorted(hands, key=SEATS.index):
        hands[seat] = hands.pop(seat)


def _with_the_same_birds(wins: Sequence[Values]) -> Sequence[Values]:
    """Birds are turned up once for both of a gang's tiles, so either win may list them."""
    listed = {win["birds"]: index for index, win in enumerate(wins) if "birds" in win}
    if len(listed) > 1:
        raise _OTHER_BIRDS.at(f"/wins/{max(listed.values())}/birds")
    return [{**win, "birds": birds} for birds in listed for win in wins] or wins


def _table(
    rules: RuleSet, request: Values, hands: Mapping[Seat, Hand], has_tiles: bool = True
) -> Table:
    """`hands` are filled in afterwards, since reading one takes the table."""
    context = _regional(rules, request.get("context", _NOTHING), "/context")
    for key in ("jin", "turned_up"):
        field = rules.region.fields.get(key)
        if field and field.required and has_tiles and key not in context:
            raise MISSING.at(f"/context/{key}", name=key)
    base = request.get("base", fields.BASE.default)
    return rules.table(base, context, hands, partial(would_win, rules))


def _regional(rules: RuleSet, sent: Values, pointer: str) -> Values:
    """The same, once the fields that only some regions have are read as this one has them."""
    if _REGIONAL.isdisjoint(sent):
        return sent
    for key in [key for key in sent if key in _REGIONAL]:
        place, value = f"{pointer}/{key}", sent[key]
        own = rules.region.fields.get(key)
        if own is None:
            raise NOT_IN_REGION.at(place, region=rules.region.name, name=key)
        if value == "":  # no special win is claimed
            continue
        if own.kind is not fields.REGIONAL_FIELDS[key].kind:
            sent = {**sent, key: own.kind.read(value, place)}
        elif isinstance(own.kind, OneTile) and value not in rules.tiles:
            raise TILE_NOT_IN_PLAY.at(place, tile=tile_text(value))
        elif isinstance(own.kind, SeatName):
            rules.seated(value, place)
        elif own.kind.form_type == "seats":
            _check_seats(rules, value, place)
    return sent


def _check_seats(rules: RuleSet, seats: Sequence[Seat], pointer: str) -> None:
    for index, seat in enumerate(seats):
        if rules.seated(seat, f"{pointer}/{index}") in seats[:index]:
            raise NAMED_TWICE.at(f"{pointer}/{index}", name=SEAT_NAMES[seat])


def _needs_tiles(rules: RuleSet, win: Values, player: Values) -> bool:
    special = player.get("special") or win.get("special")
    return not special or rules.region.specials[special].reading != "no_tiles"


def _listed_win(rules: RuleSet, table: Table, sent: Values, players: _Players, pointer: str) -> Win:
    sent = _regional(rules, sent, pointer)
    winners = sent["winners"]
    if not winners:
        raise _NO_WINNER.at(f"{pointer}/winners")
    _check_seats(rules, winners, f"{pointer}/winners")
    for seat in winners:
        place, player = players.get(seat, (f"/players/{seat}", _NOTHING))
        if "hand" not in player and "fan" not in player and _needs_tiles(rules, sent, player):
            pointer = f"{place}/hand" if seat in players else place
            raise _NO_WINNING_HAND.at(pointer, seat=SEAT_NAMES[seat])
        players[seat] = place, player
    if len(winners) > 1 and sent["win_type"] == "self_draw":
        raise _SHARED_SELF_DRAW.at(f"{pointer}/winners")
    last = sent.get("winning_tile"), f"{pointer}/winning_tile"
    return _win(rules, table, {seat: players[seat] for seat in winners}, sent, pointer, last)


def _win(
    rules: RuleSet,
    table: Table,
    claimants: _Players,
    sent: Values,
    pointer: str,
    last: tuple[Tile | None, str],
) -> Win:
    """`last` is the winning tile as it was sent, and its pointer."""
    tile, tile_pointer = _winning_tile(claimants, *last)
    if tile is not None and tile >= FIRST_FLOWER:
        check_no_flower(table, (tile,), tile_pointer)
    winners = _in_turn(rules, tuple(claimants), sent, f"{pointer}/discarder")
    discarder = sent.get("discarder")
    first_turn: tuple[Seat, ...] = ()
    for seat in winners:
        if sent.get("first_turn") or claimants[seat][1].get("first_turn"):
            first_turn += (seat,)
    if tile is None:
        hands = [
            player["hand"].tiles
            for _, player in claimants.values()
            if "hand" in player and _needs_tiles(rules, sent, player)
        ]
        if not hands:
            tile = NO_TILE
        elif discarder or first_turn != (DEALER,):
            raise _NO_WINNING_TILE.at(tile_pointer)
        elif len(hands[0]) % 3 == 1 or not hands[0]:
            raise _SHORT_FIRST_HAND.at(tile_pointer)
        else:
            tile = hands[0][-1]  # any will do: the judge tries each
    return Win(winners, tile, sent["win_type"], discarder, first_turn, sent, pointer, tile_pointer)


def _in_turn(
    rules: RuleSet, winners: tuple[Seat, ...], sent: Values, pointer: str
) -> tuple[Seat, ...]:
    """The winners in turn from the discarder, who is checked."""
    discarder = sent.get("discarder")
    if discarder is None:
        if sent["win_type"] != "self_draw":
            raise _NO_DISCARDER.at(pointer)
        return winners
    if sent["win_type"] == "self_draw":
        raise _DISCARDED_SELF_DRAW.at(pointer)
    if rules.seated(discarder, pointer) in winners:
        raise OWN_DISCARD.at(pointer, seat=SEAT_NAMES[discarder])
    return in_turn_after(discarder, winners) if len(winners) > 1 else winners


def _winning_tile(claimants: _Players, tile: Tile | None, pointer: str) -> tuple[Tile | None, str]:
    """It may also be marked with a + in a hand."""
    for place, player in claimants.values():
        marked = player["hand"].winning_tile if "hand" in player else None
        if marked is not None and tile is None:
            tile, pointer = marked, f"{place}/hand"
        elif marked is not None and tile is not None and marked != tile:
            raise _TWO_WINNING_TILES.at(pointer, one=tile_text(tile), other=tile_text(marked))
    return tile, pointer

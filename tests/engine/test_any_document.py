"""What holds under any region document. A refusal is an answer; any other exception is a fault."""

from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from scoring import InputError, load_region, score, scoresheet, settle, waits
from scoring.hand.notation import read_tiles, write_tiles
from scoring.hand.tiles import CODES, FLOWERS
from tests.engine.random_documents import loaded_document
from tests.engine.test_properties import as_deal, assert_adds_up, without_pointers
from tests.tables import Table

_DEALS_A_DOCUMENT = 4


def tried(route, **request):
    try:
        return route(**request)
    except InputError:
        return None


def for_the_win(answer):
    """What each seat pays the winner, leaving out what others earn and the deal's end."""
    paid = Counter()
    for payment in answer.payments:
        if payment.kind in ("win", "birds"):
            paid[payment.payer] += payment.amount
    return paid


def shuffled(rng, value, key=None):
    """Every table's keys in another order, and the fans too."""
    if isinstance(value, dict):
        return {k: shuffled(rng, value[k], k) for k in rng.sample(list(value), len(value))}
    if isinstance(value, list):
        items = [shuffled(rng, item) for item in value]
        return rng.sample(items, len(items)) if key == "fans" else items
    return value


def score_and_settle_agree(table, region, _document):
    request = table.score_request() | {"region": region}
    answer, deal = tried(score, **request), tried(settle, **as_deal(request))
    assert (answer is None) == (deal is None), request
    if answer is None:
        return False
    assert_adds_up(answer)
    whole = deal.to_dict()
    (claim,) = whole.pop("claims")
    whole.pop("losers", None)
    assert without_pointers(whole | claim) == without_pointers(answer.to_dict()), request
    return answer.valid


def settle_and_the_sheet_agree(table, region, _document):
    deal = table.settle_request() | {"region": region}
    answer = tried(settle, **deal)
    if answer is None or answer.next_dealer is None:  # a sheet takes only deals that are over
        return False
    assert_adds_up(answer)
    stakes = {key: deal.pop(key) for key in ("region", "base", "rules")}
    (entry,) = scoresheet(**stakes, people=table.seats, deals=[deal]).deals
    assert entry.totals == answer.totals, deal
    assert [each.code for each in entry.questions] == [each.code for each in answer.questions]
    return bool(answer.payments)


def waits_and_score_agree(table, region, _document):
    seat = table.rng.choice(table.seats)
    player, tile = table.player(seat)
    hand = {key: player.get(key) for key in ("hand", "melds", "flowers")} | {"region": region}
    # Until a seat draws the treasure, `waits` does not let on what it is.
    context = {"seat": seat, **{k: v for k, v in table.context.items() if "bao" not in k}}
    drawn = context | {"win_type": "self_draw", "declared_ready": True}
    listed = tried(waits, **hand, context=context)
    answer = tried(score, **hand, winning_tile=CODES[tile], context=drawn)
    if not (listed and answer and answer.valid):
        return False
    outcomes = {wait.tile: wait.self_draw for wait in listed.waits}
    assert CODES[tile] in outcomes, (hand, context, tile)
    outcome = outcomes[CODES[tile]]
    assert (outcome.reason, outcome.total_fan) == (None, answer.total_fan), (hand, context, tile)
    return True


def order_changes_nothing(table, region, document):
    request = table.score_request() | {"region": region}
    answer = tried(score, **request)
    if not (answer and answer.valid):
        return False
    other = score(**request | {"region": shuffled(table.rng, document)})
    assert other.totals == answer.totals, request
    return True


def a_seat_that_is_not_asked_for_changes_nothing(table, region, _document):
    request = table.score_request() | {"region": region, "others": {}}
    others = [seat for seat in table.seats if seat != request["context"]["seat"]]
    sent = {seat: table.in_view(seat) for seat in others if table.chance(0.6)}
    answer = tried(score, **request | {"others": sent})
    if answer is None or answer.questions:
        return False
    for seat in [seat for seat in others if seat not in sent]:
        told = table.rng.choice((table.as_stated, table.in_view, lambda s: table.player(s)[0]))
        added = {key: value for key, value in told(seat).items() if key != "stake"}
        if fuller := tried(score, **request | {"others": sent | {seat: added}}):
            assert for_the_win(fuller) == for_the_win(answer), (request, sent, seat, added)
    return answer.valid and len(sent) < len(others)


def a_wild_tile_pays_as_its_best_substitution(table, region, document):
    """Only where nothing in the document tells a wild tile from the one that it stands for."""
    if not table.wilds or any(word in str(document) for word in _SEES_REAL_TILES):
        return False
    request = table.score_request() | {"region": region}
    tiles = list(read_tiles(request["hand"]))
    wild = next((tile for tile in tiles if tile in table.wilds), None)
    request["context"] = {k: v for k, v in request["context"].items() if k != "special"}
    if wild is None or not (answer := tried(score, **request)):
        return False
    tiles.remove(wild)
    compared = False
    counts_alike = any(word in str(document) for word in ("each_pair", "wind_pair", "four"))
    for face in sorted(table.plain - FLOWERS):
        other = tried(score, **request | {"hand": write_tiles([*tiles, face])})
        if other and other.valid and other.decomposition.form == "any" and counts_alike:
            continue  # in a win without a shape, a wild tile makes no pair or four
        if other and other.valid and answer.reason is None:
            assert sum(for_the_win(answer).values()) >= sum(for_the_win(other).values()), (
                request,
                face,
            )
            compared = True
        elif other and other.valid:
            assert answer.reason.code != "incomplete_hand", (request, face)
    return compared


_SEES_REAL_TILES = (
    *("wilds'", "each_wild", "no_wild", "extends", "each_tile", "sole_", "only_winning"),
    *("waits_on", "real_four", "narrow_wait", "bao", "fourth_", "nine_gates", "treasure"),
)
PROPERTIES = (
    score_and_settle_agree,
    settle_and_the_sheet_agree,
    waits_and_score_agree,
    order_changes_nothing,
    a_seat_that_is_not_asked_for_changes_nothing,
    a_wild_tile_pays_as_its_best_substitution,
)


def check(seeds):
    """How often each property met a deal that put it to the test."""
    met = Counter()
    for seed in seeds:
        rng = Random(seed)
        document, catalogue = loaded_document(rng)
        region = load_region(document)
        for holds in PROPERTIES * _DEALS_A_DOCUMENT:
            try:
                met[holds] += holds(Table(rng, catalogue), region, deepcopy(document))
            except Exception as error:
                error.add_note(f"{holds.__name__}, with seed {seed}: {document}")
                raise
    return met


def test_a_few_documents():
    met = check(range(25))
    assert [holds.__name__ for holds in PROPERTIES if not met[holds]] == []


@pytest.mark.slow
@pytest.mark.parametrize("first", range(25, 825, 200))
def test_many_documents(first):
    assert min(check(range(first, first + 200)).values()) > 5

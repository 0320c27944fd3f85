"""What holds for every hand and deal, in every region, whatever its house rules."""

from collections import Counter
from copy import deepcopy

import pytest
from hypothesis import assume, given, settings

from scoring import InputError, score, settle, waits
from scoring.hand.notation import read_tiles, tile_set
from scoring.hand.tiles import CHINESE_NAMES, CODES, COPIES, FLOWERS
from tests.catalogues import REGION_IDS
from tests.deals import RANDOMS, SCORE_REQUESTS, held, house_table, whole_deals
from tests.hands import refusal
from tests.tables import DEAL_FIELDS, PLAYER_FIELDS

DECLARED = {"declared_ready": True}

each_region = pytest.mark.parametrize("region", REGION_IDS)


def answered(route, **request):
    """House rules may make an amount too large, which says nothing of the property."""
    try:
        return route(**request)
    except InputError as error:
        assume(error.code != "amount_too_large")
        raise


def assert_adds_up(answer):
    net = Counter()
    for payment in answer.payments:
        assert payment.amount > 0
        assert payment.payer != payment.payee
        net[payment.payer] -= payment.amount
        net[payment.payee] += payment.amount
    assert sum(answer.totals.values()) == 0
    assert net.keys() <= answer.totals.keys()
    for seat, total in answer.totals.items():
        assert total == net[seat] == sum(part[seat] for part in answer.totals_by_kind.values())


def assert_in_whole_bases(answer, request):
    """A flat part in money need not be whole, nor an odd amount that is multiplied by 1.5."""
    if request["rules"].keys().isdisjoint(("di_amount", "big_hand")):
        base = round(request["base"] * 100)
        assert [paid for paid in answer.payments if paid.amount * 100 % base] == []


def without_pointers(answer):
    """Each route points into its own request."""
    return answer | {"questions": [each | {"pointer": ""} for each in answer["questions"]]}


def as_deal(request):
    context = dict(request["context"])
    seat = context.pop("seat")
    player = {key: request.get(key) for key in ("hand", "melds", "flowers")}
    player |= {key: context.pop(key) for key in PLAYER_FIELDS if key in context}
    table = {key: context.pop(key) for key in DEAL_FIELDS if key in context}
    return {key: request[key] for key in ("region", "base", "rules")} | {
        "context": table,
        "players": {seat: player, **request.get("others", {})},
        "wins": [{"winners": [seat], "winning_tile": request["winning_tile"], **context}],
    }


@each_region
@settings(max_examples=15)
@given(rng=RANDOMS)
def test_a_score_adds_up_and_agrees_with_settle(region, rng):
    request = house_table(rng, region).score_request()
    answer = answered(score, **request, explain=True)
    assert_adds_up(answer)
    assert_in_whole_bases(answer, request)
    assert answer.total_fan == sum(fan.value * fan.count for fan in answer.fans)
    deal = settle(**as_deal(request), explain=True).to_dict()
    (claim,) = deal.pop("claims")
    deal.pop("losers", None)  # only a whole deal lists them
    assert without_pointers(deal | claim) == without_pointers(answer.to_dict())


@each_region
@settings(max_examples=6)
@given(rng=RANDOMS)
def test_waits_agree_with_score_on_every_tile(region, rng):
    table = house_table(rng, region)
    seat, discarder = rng.sample(table.seats, 2)
    player, _ = table.player(seat)
    hand = table.request(**{key: player.get(key) for key in ("hand", "melds", "flowers")})
    context = {"seat": seat, **table.context}
    ways = {"win_type": "self_draw"}, {"win_type": "discard", "discarder": discarder}
    expected = {}
    for tile in sorted(tile_set("".join(table.catalogue["tiles"])) - (FLOWERS - table.wilds)):
        try:
            drawn, discarded = (
                score(**hand, winning_tile=CODES[tile], context=context | way | DECLARED)
                for way in ways
            )
        except InputError as error:
            refused = error.code
        else:
            refused = None
        assume(refused != "amount_too_large")
        assert refused in (None, "too_many_copies", "tile_not_in_play", "misplaced_tile")
        barred = not refused and table.plays_on and len({t // 9 for t in held(player)}) > 2
        if not refused and not barred and drawn.decomposition:
            expected[CODES[tile]] = [(s.reason, s.fans, s.total_fan) for s in (drawn, discarded)]
    assert expected == {
        wait.tile: [(o.reason, o.fans, o.total_fan) for o in (wait.self_draw, wait.discard)]
        for wait in waits(**hand, context=context).waits
    }


@each_region
@settings(max_examples=8)
@given(rng=RANDOMS)
def test_a_whole_deal_adds_up(region, rng):
    table = house_table(rng, region)
    deal = table.plain_deal()
    claims = sum(len(win["winners"]) for win in deal["wins"])
    drawn = claims < len(table.seats) - 1 if table.plays_on else not claims
    answer = answered(settle, **deal, wall_exhausted=drawn)
    assert_adds_up(answer)
    assert_in_whole_bases(answer, deal)
    assert len(answer.claims) == claims


@settings(max_examples=70)
@given(SCORE_REQUESTS)
def test_a_decomposition_shows_exactly_the_hands_tiles(request):
    answer = score(**request)
    assume(answer.decomposition and answer.decomposition.groups)
    assume("first_turn" not in request["context"])
    groups = answer.decomposition.groups
    shown = read_tiles("".join(tile for group in groups for tile in group.tiles))
    assert shown == tuple(sorted(held(request) + read_tiles(request["winning_tile"])))
    (winning,) = [group for group in groups if group.winning]
    assert request["winning_tile"] in winning.tiles


@settings(max_examples=70)
@given(SCORE_REQUESTS, RANDOMS)
def test_order_and_spelling_change_nothing(request, rng):
    def respelt(text):
        tiles = [rng.choice((CODES, CHINESE_NAMES))[tile] for tile in read_tiles(text)]
        rng.shuffle(tiles)
        return rng.choice((tiles, "、".join(tiles)))

    melds = [meld | {"tiles": respelt(meld["tiles"])} for meld in request["melds"]]
    rng.shuffle(melds)
    is_short = len(read_tiles(request["hand"])) % 3 == 1
    hand = respelt(request["hand"] + request["winning_tile"] * rng.randrange(1 + is_short))
    assert score(**request | {"hand": hand, "melds": melds}) == score(**request)


@settings(max_examples=30)
@given(whole_deals("sichuan"), RANDOMS)
def test_a_sichuan_winners_total_never_changes_through_a_later_win_or_gang(deal, rng):
    assume(len(deal["wins"]) > 1 and len(deal["wins"][0]["winners"]) == 1)
    (first,) = deal["wins"][0]["winners"]
    early = deepcopy(deal) | {"wins": deal["wins"][:1]}
    for seat in deal["players"].keys() - {first}:
        early["players"][seat].pop("liable", None)
    assume(settle(**early).claims[0].valid)
    for seat in deal["players"].keys() - {first}:
        for now, before in zip(
            deal["players"][seat]["melds"], early["players"][seat]["melds"], strict=True
        ):
            if now["type"] in ("an_gang", "bu_gang") and rng.random() < 0.7:
                now["after_wins"], before["type"], before["tiles"] = 1, "peng", now["tiles"][3:]
                before.pop("skip_payment", None)
    assert settle(**deal).totals[first] == settle(**early).totals[first]


@settings(max_examples=30)
@given(whole_deals(), RANDOMS)
def test_no_tile_is_used_five_times(deal, rng):
    hands = deal["players"].values()
    counts = Counter(tile for player in hands for tile in held(player))
    tile, count = counts.most_common(1)[0]
    others = [(p, t) for p in hands for t in read_tiles(p["hand"]) if t != tile]
    assume(len(others) > COPIES)
    for player, swapped in rng.sample(others, COPIES + 1 - count):
        tiles = list(read_tiles(player["hand"]))
        tiles[tiles.index(swapped)] = tile
        player["hand"] = "".join(CODES[each] for each in tiles)
    assert refusal(settle, **deal).startswith("too_many_copies")

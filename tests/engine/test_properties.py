from collections import Counter
from copy import deepcopy

from hypothesis import assume, given, settings

from scoring import InputError, score, settle, waits
from scoring.hand.notation import read_tiles
from scoring.hand.tiles import CHINESE_NAMES, CODES, COPIES, PLAYING_TILES
from scoring.regions import REGIONS
from tests.deals import RANDOMS, SCORE_REQUESTS, held, whole_deals
from tests.hands import refusal

TABLE_FIELDS = ("round_wind", "jin", "bao", "piao")


def assert_adds_up(answer, base=1):
    net = Counter()
    for payment in answer.payments:
        assert payment.amount > 0
        assert payment.amount * 100 % round(base * 100) == 0
        net[payment.payer] -= payment.amount
        net[payment.payee] += payment.amount
    assert sum(answer.totals.values()) == 0
    for seat, total in answer.totals.items():
        assert total == net[seat] == sum(part[seat] for part in answer.totals_by_kind.values())


@given(SCORE_REQUESTS)
def test_a_score_adds_up_and_shows_exactly_the_hands_tiles(request):
    answer = score(**request)
    assert_adds_up(answer, request["base"])
    assert answer.total_fan == sum(fan.value * fan.count for fan in answer.fans)
    if answer.decomposition:
        groups = answer.decomposition.groups
        shown = read_tiles("".join(tile for group in groups for tile in group.tiles))
        assert shown == tuple(sorted(held(request) + read_tiles(request["winning_tile"])))
        (winning,) = [group for group in groups if group.winning]
        assert request["winning_tile"] in winning.tiles


@given(SCORE_REQUESTS, RANDOMS)
def test_order_and_spelling_change_nothing(request, rng):
    def respelt(text):
        tiles = [rng.choice((CODES, CHINESE_NAMES))[tile] for tile in read_tiles(text)]
        rng.shuffle(tiles)
        return rng.choice((tiles, "、".join(tiles)))

    melds = [meld | {"tiles": respelt(meld["tiles"])} for meld in request["melds"]]
    rng.shuffle(melds)
    hand = respelt(request["hand"] + request["winning_tile"] * rng.randrange(2))
    assert score(**request | {"hand": hand, "melds": melds}) == score(**request)


@given(SCORE_REQUESTS)
def test_score_agrees_with_settle(request):
    context = dict(request["context"])
    seat = context.pop("seat")
    player = {key: request.get(key) for key in ("hand", "melds", "flowers")}
    player["declared_ready"] = context.pop("declared_ready", None)
    table = {key: context.pop(key, None) for key in TABLE_FIELDS}
    deal = settle(
        region=request["region"],
        base=request["base"],
        context=table,
        players={seat: player},
        wins=[{"winners": [seat], "winning_tile": request["winning_tile"], **context}],
        explain=True,
    ).to_dict()
    (claim,) = deal.pop("claims")
    assert deal | claim == score(**request, explain=True).to_dict()


@settings(max_examples=90)
@given(SCORE_REQUESTS)
def test_waits_agree_with_score_over_all_34_tiles(request):
    context = {key: request["context"].get(key) for key in ("seat", *TABLE_FIELDS)}
    hand = {key: request.get(key) for key in ("region", "hand", "melds", "flowers")}
    discarder = "west" if context["seat"] == "east" else "east"
    expected = {}
    for tile in sorted(PLAYING_TILES):
        try:
            drawn, discarded = (
                score(
                    **hand,
                    winning_tile=CODES[tile],
                    context=context | how | {"declared_ready": True},
                )
                for how in (
                    {"win_type": "self_draw"},
                    {"win_type": "discard", "discarder": discarder},
                )
            )
        except InputError as error:
            refused = error.code
        else:
            refused = None
        assert refused in (None, "too_many_copies", "tile_not_in_play")
        if not refused and drawn.decomposition:
            expected[CODES[tile]] = [(s.reason, s.fans, s.total_fan) for s in (drawn, discarded)]
    assert expected == {
        wait.tile: [(o.reason, o.fans, o.total_fan) for o in (wait.self_draw, wait.discard)]
        for wait in waits(**hand, context=context).waits
    }


@given(whole_deals())
def test_a_whole_deal_adds_up(deal):
    drawn = REGIONS[deal["region"]].plays_on or not deal["wins"]
    answer = settle(**deal, wall_exhausted=drawn)
    assert_adds_up(answer)
    assert len(answer.claims) == len(deal["wins"])


@given(whole_deals("sichuan"), RANDOMS)
def test_a_sichuan_winners_total_never_changes_through_a_later_win_or_gang(deal, rng):
    assume(len(deal["wins"]) > 1)
    (first,) = deal["wins"][0]["winners"]
    early = deepcopy(deal) | {"wins": deal["wins"][:1]}
    for seat in deal["players"].keys() - {first}:
        for now, before in zip(
            deal["players"][seat]["melds"], early["players"][seat]["melds"], strict=True
        ):
            if now["type"] in ("an_gang", "bu_gang") and rng.random() < 0.7:
                now["after_wins"], before["type"], before["tiles"] = 1, "peng", now["tiles"][3:]
    assert settle(**deal).totals[first] == settle(**early).totals[first]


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

"""Hypothesis strategies for possible hands and whole deals, in every region."""

from collections import Counter
from random import Random

from hypothesis import strategies as st

from scoring.hand.notation import read_tiles, write_tiles
from scoring.hand.seats import SEATS
from scoring.hand.tiles import CODES, COPIES, PLAYING_TILES, SUITS
from scoring.regions import REGIONS
from tools.random_hands import national_request, plain_layout, request_from

RANDOMS = st.integers(0, 2**32).map(Random)


def held(player):
    return read_tiles(player["hand"] + "".join(meld["tiles"] for meld in player["melds"]))


def _sichuan_hand(rng, seat):
    palette = frozenset().union(*rng.sample(list(SUITS.values()), 2))
    request = request_from(rng, plain_layout(rng, palette))
    if not request or any(meld["type"] == "chi" for meld in request["melds"]):
        return None
    for meld in request["melds"]:
        if meld["type"] == "ming_gang":
            meld["discarder"] = rng.choice(
                [s for s in SEATS if s != (seat or request["context"]["seat"])]
            )
    return request


def _hand(rng, region, seat=None):
    if region == "sichuan":
        return _sichuan_hand(rng, seat)
    if region in ("guobiao", "jiangyou"):
        return national_request(rng)
    return request_from(rng, plain_layout(rng, sets=REGIONS[region].sets), spoil=rng.random() < 0.1)


def score_request(rng, region):
    while not (request := _hand(rng, region)):
        pass
    context, tiles = request["context"], list(read_tiles(request["hand"]))
    unused = sorted(PLAYING_TILES - {*held(request), *read_tiles(request["winning_tile"])})
    if region == "quanzhou_youjin" or (region == "quanzhou" and rng.random() < 0.5):
        jin = rng.choice(unused)
        for place in rng.sample(range(len(tiles)), min(len(tiles), rng.randint(0, 3))):
            tiles[place] = jin
        request["hand"], context["jin"] = write_tiles(tiles), CODES[jin]
    if region == "shuangliao":
        bao = rng.choice([request["winning_tile"], CODES[rng.choice(unused)]])
        context |= {"declared_ready": True, "bao": bao, "piao": rng.sample(SEATS, 2)}
    return {"region": region, "base": rng.choice((1, 0.1, 2.55)), **request}


SCORE_REQUESTS = st.builds(score_request, RANDOMS, st.sampled_from(list(REGIONS)))


def whole_deal(rng, region):
    """Four hands, each one tile short, dealt from one set; and the tile that each waits on."""
    used = Counter()
    context = {}
    if region == "quanzhou_youjin":
        jin = rng.choice(sorted(PLAYING_TILES))
        used[jin], context = COPIES, {"jin": CODES[jin]}
    players, wanted = {}, {}
    for seat in SEATS:
        while True:
            if hand := _hand(rng, region, seat):
                needed = Counter(held(hand) + read_tiles(hand["winning_tile"]))
                if max((used + needed).values()) <= COPIES:
                    break
        used += needed
        players[seat] = {"hand": hand["hand"], "melds": hand["melds"], "declared_ready": True}
        wanted[seat] = hand["winning_tile"]
    still_in = list(SEATS)
    wins = []
    for _ in range(rng.randint(0, 3 if REGIONS[region].plays_on else 1)):
        winner, other = rng.sample(still_in, 2)
        still_in.remove(winner)
        how = rng.choice([{"win_type": "self_draw"}, {"win_type": "discard", "discarder": other}])
        wins.append({"winners": [winner], "winning_tile": wanted[winner], **how})
    return {"region": region, "players": players, "wins": wins, "context": context}


def whole_deals(*regions):
    return st.builds(whole_deal, RANDOMS, st.sampled_from(regions or list(REGIONS)))

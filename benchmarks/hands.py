"""Distinct winning hands for the benchmarks, so that no cache of whole answers could help."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from scoring.hand.notation import read_tiles, write_tiles
from scoring.hand.tiles import COPIES, PLAYING_TILES
from tools.random_hands import Request, plain_layout, request_from


def _plain_hands() -> Iterator[Request]:
    rng = Random(0)
    seen = set()
    while True:
        request = request_from(rng, plain_layout(rng))
        if request and (key := hash((request["hand"], str(request["melds"])))) not in seen:
            seen.add(key)
            yield request


_HANDS = _plain_hands()


def fresh(region: str, count: int) -> list[Request]:
    """Requests for hands that this process has not been given before."""
    return [
        {**hand, "region": region, "context": {**hand["context"], "declared_ready": True}}
        for hand in islice(_HANDS, count)
    ]


def concealed(region: str, count: int) -> list[Request]:
    """The same, but only hands without melds, which have the most to split."""
    hands = (hand for _ in range(100 * count) for hand in fresh(region, 1) if not hand["melds"])
    return list(islice(hands, count))


def with_jin(rng: Random, request: Request) -> Request:
    """The same 泉州 hand with one to four of its concealed tiles turned into 金."""
    tiles = list(read_tiles(request["hand"]))
    others = [request["winning_tile"], *(meld["tiles"] for meld in request["melds"])]
    jin = rng.choice(sorted(PLAYING_TILES - {*tiles, *read_tiles("".join(others))}))
    for place in rng.sample(range(len(tiles)), min(len(tiles), rng.randint(1, COPIES))):
        tiles[place] = jin
    context = {**request["context"], "jin": write_tiles([jin])}
    return {**request, "hand": write_tiles(tiles), "context": context}

"""Distinct hands for the benchmarks, so that no cache of whole answers could help."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from random import Random

from scoring import describe_region
from scoring.hand.groups import SEQUENCES, TRIPLETS
from scoring.hand.notation import read_tiles, tile_set, write_tiles
from scoring.hand.seats import DEALER, SEATS
from scoring.hand.tiles import COPIES, PLAYING_TILES, SUITS, Tile
from tools.random_hands import Layout, Request, plain_layout, request_from

_RNG = Random(0)
_Lay = Callable[[frozenset[Tile], int], Layout]


def _plain(tiles: frozenset[Tile], sets: int) -> Layout:
    return plain_layout(_RNG, tiles, sets)


def _crowded(tiles: frozenset[Tile], sets: int) -> Layout:
    """Concealed, and leaning to one suit, few ranks and many triplets: the slowest to score."""
    low = _RNG.randrange(7)
    near = {tile for tile in tiles if low <= tile % 9 < low + _RNG.choice((3, 4, 5, 9))}
    one_suit = tiles & _RNG.choice(list(SUITS.values()))
    palette = sorted(_RNG.choice((one_suit, one_suit & near, tiles & near, tiles)) or tiles)
    if sets == 4 and _RNG.random() < 0.12:
        return Layout([], _RNG.choices(palette, k=7) * 2)
    runs = [SEQUENCES[tile] for tile in palette if tile in SEQUENCES and tile + 2 in palette]
    groups = [
        _RNG.choice(runs) if runs and _RNG.random() < 0.45 else TRIPLETS[_RNG.choice(palette)]
        for _ in range(sets)
    ]
    return Layout(
        [], [tile for group in groups for tile in group.tiles] + [_RNG.choice(palette)] * 2
    )


@cache
def _supply(region: str, lay: _Lay) -> Iterator[Request]:
    catalogue = describe_region(region)
    unheld = tile_set("".join([*catalogue["wild_tiles"], *catalogue["set_aside"]]))
    tiles = tile_set("".join(catalogue["tiles"])) & PLAYING_TILES - unheld
    players = next(rule["default"] for rule in catalogue["rules"] if rule["id"] == "player_count")
    lacks_a_suit = any(field["id"] == "void_suit" for field in catalogue["fields"]["player"])
    needs_jin = any(field["required"] for field in catalogue["fields"]["deal"])
    seen = set()
    while True:
        *suited, jin = sorted(tiles) if needs_jin else [*sorted(tiles), None]
        palette = frozenset(t for t in suited if t is not None) - (
            SUITS["s"] if lacks_a_suit else set()
        )
        request = request_from(_RNG, lay(palette, catalogue["sets"]))
        if (
            not request
            or (key := hash((request["hand"], request["winning_tile"], str(request["melds"]))))
            in seen
        ):
            continue
        seen.add(key)
        context = request["context"] | {"declared_ready": True}
        if not {context["seat"], context.get("discarder", DEALER)} <= set(SEATS[:players]):
            continue
        if jin is not None:
            context["jin"] = write_tiles([jin])
        if any(meld["type"] not in catalogue["meld_types"] for meld in request["melds"]):
            continue
        for meld in request["melds"]:
            if meld["type"] == "ming_gang":
                meld["discarder"] = "east" if context["seat"] != "east" else "south"
        yield {**request, "region": region, "context": context}


def fresh(region: str, count: int) -> list[Request]:
    """Winning hands, often with melds, that this process has not been given before."""
    return list(islice(_supply(region, _plain), count))


def concealed(region: str, count: int) -> list[Request]:
    """The same, but only hands without melds, which have more to split."""
    return list(islice((hand for hand in _supply(region, _plain) if not hand["melds"]), count))


def crowded(region: str, count: int) -> list[Request]:
    return list(islice(_supply(region, _crowded), count))


def dealt(count: int) -> list[str]:
    """Fourteen tiles straight from the wall."""
    wall = sorted(PLAYING_TILES) * COPIES
    return [write_tiles(_RNG.sample(wall, 14)) for _ in range(count)]


def with_jin(rng: Random, request: Request) -> Request:
    """The same 泉州 hand with one to four of its concealed tiles turned into 金."""
    tiles = list(read_tiles(request["hand"]))
    others = [request["winning_tile"], *(meld["tiles"] for meld in request["melds"])]
    jin = rng.choice(sorted(PLAYING_TILES - {*tiles, *read_tiles("".join(others))}))
    for place in rng.sample(range(len(tiles)), min(len(tiles), rng.randint(1, COPIES))):
        tiles[place] = jin
    context = {**request["context"], "jin": write_tiles([jin])}
    return {**request, "hand": write_tiles(tiles), "context": context}

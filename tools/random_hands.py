"""Seeded hands that a real table could show, as `/v1/score` requests without a region."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import permutations
from random import Random
from typing import Any, NamedTuple

from scoring.hand.groups import SEQUENCES, TRIPLETS
from scoring.hand.notation import tile_set, write_tiles
from scoring.hand.seats import SEATS
from scoring.hand.tiles import (
    COPIES,
    DRAGONS,
    FLOWERS,
    HONORS,
    ORPHANS,
    PLAYING_TILES,
    SUITED,
    SUITS,
    TERMINALS,
    WINDS,
    Tile,
    Tiles,
    ranked,
)

Request = dict[str, Any]

_MELD_TYPES = ("chi", "peng", "ming_gang", "bu_gang", "an_gang")

# Narrow choices of tiles, from which rare hands come often.
_PALETTES = [
    *[PLAYING_TILES] * 6,
    *(SUITED, HONORS, ORPHANS, TERMINALS, tile_set("23468s6z"), tile_set("1234589p245689s5z")),
    *(WINDS | ranked(3, 4, 5), DRAGONS | ranked(1, 2, 3), ranked(2, 4, 6, 8)),
    *(ranked(*range(low, low + size)) for size in (3, 4, 5) for low in range(1, 11 - size)),
    ranked(1, 2, 3, 5, 7, 8, 9),
    *(suit | extra for suit in SUITS.values() for extra in (frozenset[Tile](), HONORS)),
    *(suit & ranked(*range(low, low + 5)) for suit in SUITS.values() for low in (1, 3, 5)),
    *(suit & ranked(1, 2, 3, 5, 7, 8, 9) for suit in SUITS.values()),
]


class Layout(NamedTuple):
    """A complete hand: sets that may be melded, and tiles that stay concealed."""

    sets: list[Tiles]
    loose: list[Tile]


def _sets(rng: Random, palette: frozenset[Tile], count: int, triplet_odds: float) -> list[Tiles]:
    triplets = [TRIPLETS[tile].tiles for tile in sorted(palette)]
    sequences = [group.tiles for group in SEQUENCES.values() if palette.issuperset(group.tiles)]
    return [
        rng.choice(triplets if not sequences or rng.random() < triplet_odds else sequences)
        for _ in range(count)
    ]


def plain_layout(
    rng: Random, palette: frozenset[Tile] = PLAYING_TILES, sets: int = 4, triplet_odds: float = 0.3
) -> Layout:
    """Sets and a pair, by default about as often triplets as at a real table."""
    return Layout(_sets(rng, palette, sets, triplet_odds), [rng.choice(sorted(palette))] * 2)


def _knit(rng: Random) -> list[Tile]:
    lows = rng.choice(list(permutations(range(3))))
    return [9 * suit + low + step for suit, low in enumerate(lows) for step in (0, 3, 6)]


def _run(rng: Random) -> list[Tiles]:
    """Evenly spaced sets, in one suit or in several."""
    count = rng.choice((2, 3, 3, 4))
    groups, last = rng.choice(((SEQUENCES, 6), (SEQUENCES, 6), (TRIPLETS, 8)))
    step = rng.choice([step for step in (0, 1, 2, 3, 6) if step * (count - 1) <= last])
    first = rng.randint(0, last - step * (count - 1))
    pure = count == 4 or rng.random() < 0.5
    suits = [rng.randrange(3)] * count if pure else rng.sample(range(3), count)
    return [groups[9 * suit + first + step * n].tiles for n, suit in enumerate(suits)]


def rare_layout(rng: Random) -> Layout:
    """Any shape of the national table, leaning towards those that play seldom brings."""
    palette = rng.choice(_PALETTES)
    pair = [rng.choice(sorted(palette))] * 2
    one = 9 * rng.randrange(3)
    odds = rng.choice((0.0, 0.2, 0.5, 1.0))
    roll = rng.random()
    if roll < 0.01:
        return Layout([], [*sorted(ORPHANS), rng.choice(sorted(ORPHANS))])
    if roll < 0.03:
        return Layout([], [one + n for n in (0, 0, *range(9), 8, 8, rng.randrange(9))])
    if roll < 0.04:
        low = one + rng.randrange(3)
        return Layout([], [*range(low, low + 7)] * 2)
    if roll < 0.07:
        return Layout([], rng.sample(_knit(rng) + sorted(HONORS), 14))
    if roll < 0.13:
        return Layout(_sets(rng, palette, 1, odds), _knit(rng) + pair)
    if roll < 0.23:
        return Layout([], rng.choices(sorted(palette), k=7) * 2)
    if roll < 0.24:
        first, second, third = rng.choice([[one] * 3, rng.sample((0, 9, 18), 3)])
        lows = (first, first + 6, second, second + 6)
        return Layout([SEQUENCES[low].tiles for low in lows], [third + 4] * 2)
    if roll > 0.8:
        return plain_layout(rng)
    sets = _run(rng) if roll < 0.5 else []
    if roll < 0.27:
        honors = rng.choice((WINDS, DRAGONS))
        sets = [
            TRIPLETS[tile].tiles for tile in rng.sample(sorted(honors), rng.randint(2, len(honors)))
        ]
    return Layout(sets + _sets(rng, palette, 4 - len(sets), odds), pair)


def lay_down(
    rng: Random, layout: Layout, meld_types: Container[str] = _MELD_TYPES
) -> tuple[list[Tile], list[tuple[str, Tiles]]]:
    """Meld some of the sets: the tiles that stay concealed, and each meld with its type."""
    concealed = list(layout.loose)
    melds = []
    meld_odds, gang_odds = rng.choice((0, 0, 0.3, 0.6, 1)), rng.choice((0, 0.1, 0.3, 0.9))
    for tiles in layout.sets:
        alike = tiles[0] == tiles[1]
        if alike and rng.random() < gang_odds:
            meld = rng.choice(("ming_gang", "bu_gang", "an_gang", "an_gang")), tiles[:1] * COPIES
        elif rng.random() < meld_odds:
            meld = "peng" if alike else "chi", tiles
        else:
            meld = None
        if meld and meld[0] in meld_types:
            melds.append(meld)
        else:
            concealed += tiles
    return concealed, melds


def _context(
    rng: Random, tile: Tile, rest: list[Tile], melded: Sequence[Tile], gang: bool
) -> Request:
    seat, discarder = rng.sample(SEATS, 2)
    context: Request = {"seat": seat, "round_wind": rng.choice(SEATS)}
    may_rob = tile not in rest and tile not in melded
    win_type = rng.choice(["self_draw", "discard"] * 4 + ["rob_gang"] * may_rob)
    context["win_type"] = win_type
    if win_type != "self_draw":
        context["discarder"] = discarder
    possible = {
        "after_gang": gang or win_type != "self_draw",
        "last_tile": win_type != "rob_gang",
        "last_copy": tile not in rest,
    }
    context |= {flag: True for flag, may in possible.items() if may and rng.random() < 0.1}
    if not melded and len(context) == 3 and seat != SEATS[0] and rng.random() < 0.1:
        context["first_turn"] = True
    return context


def request_from(rng: Random, layout: Layout, spoil: bool = False) -> Request | None:
    """Meld some sets and pick how the hand was won. None if it would need a fifth copy."""
    concealed, melds = lay_down(rng, layout)
    if spoil:
        concealed[rng.randrange(len(concealed))] = rng.choice(sorted(PLAYING_TILES))
    melded = [tile for _, tiles in melds for tile in tiles]
    if max(Counter(concealed + melded).values()) > COPIES:
        return None
    tile = concealed.pop(rng.randrange(len(concealed)))
    has_gang = any(len(tiles) == COPIES for _, tiles in melds)
    return {
        "hand": write_tiles(concealed),
        "melds": [{"type": meld_type, "tiles": write_tiles(tiles)} for meld_type, tiles in melds],
        "winning_tile": write_tiles([tile]),
        "context": _context(rng, tile, concealed, melded, has_gang),
    }


def national_request(rng: Random) -> Request:
    """A rare hand, at times with flowers, and one time in ten with a tile swapped for another."""
    while not (request := request_from(rng, rare_layout(rng), spoil=rng.random() < 0.1)):
        pass
    if rng.random() < 0.2:
        request["flowers"] = write_tiles(rng.sample(sorted(FLOWERS), rng.randint(1, len(FLOWERS))))
    return request

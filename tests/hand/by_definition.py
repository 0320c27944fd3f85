"""Shanten by its definition, for tables small enough to list every complete hand."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, permutations, product

from scoring.hand.tiles import HONORS, ORPHANS, PLAYING_TILES

KNITS = [
    [9 * suit + rank for suit, low in enumerate(lows) for rank in range(low, 9, 3)]
    for lows in permutations(range(3))
]


def sets_and_a_pair(kinds, count, pairs=PLAYING_TILES, sequences=True):
    sets = [[tile] * 3 for tile in kinds] + [
        [tile, tile + 1, tile + 2]
        for tile in kinds
        if sequences and tile < 27 and tile % 9 < 7 and {tile + 1, tile + 2} <= kinds
    ]
    for chosen in combinations_with_replacement(sets, count):
        for pair in kinds & pairs:
            yield [pair, pair, *(tile for tiles in chosen for tile in tiles)]


def shapes(goal, kinds, sets):
    """Every complete hand, as read, of these kinds and with this many sets not melded."""
    forms = goal.forms if goal.sets == 4 else goal.forms & {"standard"}
    if "standard" in forms:
        for aim in goal.aims:
            yield from sets_and_a_pair(kinds & aim.among, sets, aim.pair, aim.sequences)
    if "seven_pairs" in forms and sets == 4:
        yield from (2 * pairs for pairs in combinations_with_replacement(kinds, 7))
    if "thirteen_orphans" in forms and sets == 4 and kinds >= ORPHANS:
        yield from ([*ORPHANS, pair] for pair in ORPHANS)
    for knit in KNITS:
        if "knitted_straight" in forms and sets >= 3 and kinds >= set(knit):
            yield from (knit + rest for rest in sets_and_a_pair(kinds, sets - 3))
        if "honors_and_knitted" in forms and sets == 4:
            yield from combinations(kinds & {*knit, *HONORS}, 14)


class Definition:
    """Lists the natural tiles of every complete hand that could be held. The rest are wild."""

    def __init__(self, goal, melded, sets):
        self.goal = goal
        self.supply = Counter(dict(enumerate(goal.supply))) - Counter(melded)
        self.size = 3 * sets + 2
        wilds = sum(self.supply[tile] for tile in goal.wild)
        natural = {tile: self.supply[tile] for tile in PLAYING_TILES - goal.wild}
        kinds = {tile for tile in natural if natural[tile]} | (goal.faces if wilds else set())
        self.hands = set()
        for palette in goal.palettes:
            if palette >= set(melded):
                for shape in shapes(goal, kinds & palette, sets):
                    read = Counter(shape)
                    real = {tile: min(read[tile], natural.get(tile, 0)) for tile in read}
                    fits = goal.fifth_copy or max(read.values()) <= 4
                    if fits and self.size - sum(real.values()) <= wilds:
                        self.hands.add(as_bits(real))
                for allowed in goal.shapeless:
                    tiles = sorted(allowed & palette)
                    for copies in product(*(range(natural.get(tile, 0) + 1) for tile in tiles)):
                        if 0 <= self.size - sum(copies) <= wilds:
                            self.hands.add(as_bits(dict(zip(tiles, copies, strict=True))))

    def shanten(self, concealed):
        """A wild tile in hand is always kept, if need be in place of a natural one."""
        held = as_bits(Counter(tile for tile in concealed if tile not in self.goal.wild))
        wilds = sum(tile in self.goal.wild for tile in concealed)
        kept = max(((hand & held).bit_count() for hand in self.hands), default=None)
        return None if kept is None else self.size - kept - wilds - 1

    def useful(self, concealed):
        now = self.shanten(concealed)
        drawable = sorted(self.supply - Counter(concealed)) if self.hands else []
        return now, tuple(tile for tile in drawable if self.shanten((*concealed, tile)) < now)


def as_bits(counts):
    """A bit for each copy, so that the tiles two hands share are an `&`."""
    return sum((2**copies - 1) << 4 * tile for tile, copies in counts.items())

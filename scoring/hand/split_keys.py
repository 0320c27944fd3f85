"""The key of a split: its answers to all that a table's tests ask, as the bits of one number.

One suit with four wild tiles has some 800 splits, nearly all worth the same. Each group has a key,
and a split's key is the sum of its groups'. Splits with the same key score alike, so the search
keeps one of them. docs/wild-search.md shows the fields of a key.
"""

from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple, TypeAlias

from .groups import PAIRS, SEQUENCES, TRIPLETS, Group, Groups
from .shapes import ranks
from .tiles import COPIES, FIRST_FLOWER, Tile, Tiles, suit_of

Splits: TypeAlias = dict[int, Groups]  # by their keys
Classes: TypeAlias = list[tuple[int, list[Group]]]  # groups that have the same key

# Every concealed group that there is, as read.
FACES = (*PAIRS.values(), *TRIPLETS.values(), *SEQUENCES.values())
_FACE_OF = {face.tiles: face for face in FACES}

# The lowest bits count what the wild tiles read as, a byte for each tile.
_TILE_COUNTS = 8 * FIRST_FLOWER
_EACH_TILE = sum(1 << 8 * tile for tile in range(FIRST_FLOWER))


class Opening(NamedTuple):
    """A group that could hold the lowest natural tile that is left in a suit."""

    naturals: int  # as `ranks`
    faces: Tiles  # what its wild tiles read as
    group: Group
    bits: int
    says_all: bool  # whatever else its suit holds, these are the suit's bits


class SplitKeys:
    """It gives groups their keys, from the questions that a hand's tests ask."""

    def __init__(
        self,
        playable: frozenset[Tile],  # what a wild tile may read as
        whether: frozenset[frozenset[Group]],  # for each: is any of these faces there?
        which: frozenset[Group],  # how many times is each of these there?
        together: frozenset[Groups],  # the same, but only where all of them are there
        natural: bool,  # which triplets have no wild tile?
        fours: bool,  # how many tiles are there four of?
        wild_places: bool,  # how many wild tiles are in the pair, and in the winning group?
    ) -> None:
        self.playable, self.natural, self.fours = playable, natural, fours
        self.wild_places = wild_places
        self.first = first = _TILE_COUNTS if fours else 0  # the lowest bit that tells of faces
        self._bits: dict[Group, int] = {}
        counts = []
        for faces in (which, *together):
            counts.append([7 << first + 3 * number for number in range(len(faces))])
            for face in faces:
                self._bits[face] = self._bits.get(face, 0) | 1 << first
                first += 3
        self._together = [(~sum(each), each) for each in counts[1:]]
        self.summarizes = bool(fours or together)  # else a split's bits are their own `summary`
        self.counted = (1 << first) - 1  # these bits are added up, and the rest are ORed
        for number, faces in enumerate(whether):
            for face in faces:
                self._bits[face] = self._bits.get(face, 0) | 1 << first + number
        self._first_natural = first + len(whether)
        self._of: dict[Group, int] = {}
        self._openings: dict[Tile, list[Opening]] = {}
        self._alone: dict[tuple[int, Tile | None], Classes] = {}

    def of(self, group: Group) -> int:
        if (bits := self._of.get(group)) is None:
            bits = self._of[group] = self._bits_of(group)
        return bits

    def _bits_of(self, group: Group) -> int:
        bits = self._bits.get(_FACE_OF[group.tiles], 0)
        if self.fours:
            bits += tile_counts(wild_faces(group))
        if self.natural and group.type == "triplet" and not group.wild_at:
            bits |= 1 << self._first_natural + group.tiles[0]
        if self.wild_places and group.type == "pair":
            bits |= len(group.wild_at) << self._first_natural + FIRST_FLOWER
        return bits

    def add(self, bits: int, more: int) -> int:
        return (bits | more) + (bits & more & self.counted)

    def summary(self, bits: int, naturals: int, tile: Tile | None = None) -> object:
        """What matters of a whole split, given the `tile_counts` of its natural tiles."""
        for others, each_count in self._together:
            if not all(map(bits.__and__, each_count)):
                bits &= others
        if not self.fours:
            return bits
        counts = (bits & (1 << _TILE_COUNTS) - 1) + naturals
        fours = counts + (128 - COPIES) * _EACH_TILE & 128 * _EACH_TILE
        return bits >> _TILE_COUNTS, fours.bit_count(), tile is not None and fours >> 8 * tile & 128

    def openings(self, low: Tile) -> list[Opening]:
        """Each group whose lowest natural tile is `low`, with fewest wild tiles first."""
        if low not in self._openings:
            fullest = self._fullest(suit_of(low))
            self._openings[low] = [
                Opening(ranks(naturals_of(g)), wild_faces(g), g, self.of(g), self.of(g) == fullest)
                for g in _groups_led_by(low)
                if self.playable.issuperset(wild_faces(g))
            ]
        return self._openings[low]

    def _fullest(self, suit: int) -> int | None:
        """The bits to which no group of this suit could add anything, if there are such."""
        lows = [tile for tile in PAIRS if suit_of(tile) == suit]
        bits = reduce(or_, [self.of(group) for low in lows for group in _groups_led_by(low)])
        return None if bits & self.counted else bits

    def all_wild(self, size: int, own: Tile | None) -> Classes:
        """The groups of wild tiles alone, by their bits. The tile's `own` face comes first."""
        if (size, own) not in self._alone:
            found: dict[int, list[Group]] = {}
            for face in sorted(FACES, key=lambda face: face.tiles != (own,) * size):
                if len(face.tiles) == size and self.playable.issuperset(face.tiles):
                    group = with_wilds(face, tuple(range(size)))
                    found.setdefault(self.of(group), []).append(group)
            self._alone[size, own] = list(found.items())
        return self._alone[size, own]


split_keys = lru_cache(64)(SplitKeys)  # one object for the same questions, to share its memos


def finest(playable: frozenset[Tile]) -> SplitKeys:
    """The keys that merge no two readings that a fan could tell apart."""
    return split_keys(playable, frozenset(), frozenset(FACES), frozenset(), True, False, True)


def tile_counts(tiles: Tiles) -> int:
    return sum([1 << 8 * tile for tile in tiles])


@cache
def with_wilds(face: Group, wild_at: tuple[int, ...], concealed: bool = True) -> Group:
    if concealed and not wild_at:
        return face
    return Group(face.tiles, face.type, concealed, wild_at)


def with_wild_faces(split: Groups, faces: Tiles) -> Iterator[Groups]:
    """Each way for wild tiles to be these of a split's tiles."""
    if not faces:
        yield split
        return
    for index, group in enumerate(split):
        if copies := naturals_of(group).count(faces[0]):
            wild_at = sorted((*group.wild_at, group.tiles.index(faces[0]) + copies - 1))
            marked = with_wilds(_FACE_OF[group.tiles], tuple(wild_at))
            yield from with_wild_faces((*split[:index], marked, *split[index + 1 :]), faces[1:])


@lru_cache(1024)
def naturals_of(group: Group) -> Tiles:
    return tuple([tile for place, tile in enumerate(group.tiles) if place not in group.wild_at])


@lru_cache(1024)
def wild_faces(group: Group) -> Tiles:
    return tuple([group.tiles[place] for place in group.wild_at])


@cache
def _groups_led_by(low: Tile) -> Groups:
    """With fewest wild tiles first. Of two that differ only in where those lie, the first."""

    def every() -> Iterator[Group]:
        sequences = [SEQUENCES[start] for start in (low, low - 1, low - 2) if start in SEQUENCES]
        for wilds in range(3):
            for face in (TRIPLETS[low], *sequences, PAIRS[low]):
                for wild_at in combinations(reversed(range(len(face.tiles))), wilds):
                    yield with_wilds(face, tuple(sorted(wild_at)))

    found: dict[tuple[Tiles, int], dict[Tiles, Group]] = {}
    for group in every():
        if (naturals := naturals_of(group))[:1] == (low,):
            found.setdefault((naturals, len(group.tiles)), {}).setdefault(group.tiles, group)
    return tuple(group for alike in found.values() for group in alike.values())

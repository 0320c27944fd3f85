"""What fans and conditions ask about one reading, worked out once."""

from collections.abc import Container
from itertools import compress
from operator import eq

from .deal import Claim, Hand, Table
from .hand.groups import Reading
from .hand.tiles import SUITS, Tile

_WAN, _BING, _TIAO = SUITS.values()


class Holding:
    """Tiles as they are read, whether or not they won. Sets are kept by their group's index."""

    def __init__(self, table: Table, player: Hand, reading: Reading) -> None:
        self.table = table
        self.rules = table.rules
        self.player = player
        self.melds = player.melds
        self.flowers = player.flowers
        self.reading = reading
        self.form = reading.form
        self.groups = reading.groups

        tiles: list[Tile] = []
        self.sequences: dict[int, Tile] = {}  # to the lowest tile
        self.triplets: dict[int, Tile] = {}  # gangs too
        self.open_gangs: list[int] = []
        self.concealed_gangs: list[int] = []
        for index, group in enumerate(reading.groups):
            faces, group_type = group.tiles, group.type
            tiles += faces
            if group_type == "sequence":
                self.sequences[index] = faces[0]
            elif group_type == "triplet":
                self.triplets[index] = faces[0]
            elif group_type == "gang":
                self.triplets[index] = faces[0]
                (self.concealed_gangs if group.concealed else self.open_gangs).append(index)
        self.tiles = tiles
        self.kinds = kinds = frozenset(tiles)
        self.suits = 3 - kinds.isdisjoint(_WAN) - kinds.isdisjoint(_BING) - kinds.isdisjoint(_TIAO)
        self.concealed = len(self.melds) == len(self.concealed_gangs)

    @property
    def pair(self) -> Tile | None:
        """The tile of the one pair beside the sets."""
        has_one = self.form in ("standard", "knitted_straight")
        return self.groups[-1].tiles[0] if has_one else None

    def triplets_of(self, kinds: Container[Tile]) -> list[int]:
        return [index for index, tile in self.triplets.items() if tile in kinds]

    def all_triplets_of(self, kinds: frozenset[Tile]) -> list[tuple[int, ...]]:
        """The match, if there is one, of a triplet of every one of these tiles."""
        if self.kinds >= kinds and kinds.issubset(self.triplets.values()):
            return [tuple(self.triplets_of(kinds))]
        return []

    def triplets_and_pair_of(self, kinds: frozenset[Tile]) -> list[tuple[int, ...]]:
        """The match, if there is one, of a pair of one of these and triplets of the rest."""
        if self.kinds >= kinds and kinds.difference(self.triplets.values()) == {self.pair}:
            return [(*self.triplets_of(kinds), len(self.groups) - 1)]
        return []

    def four_alike(self) -> list[tuple[int, ...]]:
        """For each tile whose four copies are all there and are no gang, the groups it is in."""
        if len(self.kinds) == 3 * len(self.sequences) + len(self.triplets) + 1:
            return []  # no two groups share a tile
        tiles = sorted(self.tiles)
        spreads = []
        for tile in compress(tiles, map(eq, tiles, tiles[3:])):
            spread = [index for index, group in enumerate(self.groups) if tile in group.tiles]
            if len(spread) > 1:
                spreads.append(tuple(spread))
        return spreads


class Facts(Holding):
    """A reading of a claimed win."""

    def __init__(self, claim: Claim, reading: Reading) -> None:
        super().__init__(claim.table, claim.hand, reading)
        self.claim = claim
        self.win = claim.win
        self.self_drawn = claim.win.self_drawn
        self.wait = reading.wait

    def winning_group_if(self, earned: bool) -> list[tuple[int, ...]]:
        """The match of a fan that is about the wait."""
        winning = self.reading.winning
        return [(winning,)] if earned and winning is not None else []

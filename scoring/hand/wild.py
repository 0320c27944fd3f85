"""The wild search: it splits a hand suit by suit, and keeps one split for each key.

docs/wild-search.md follows one hand through it.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, product

from ..effort import request_memo, spend
from .groups import PAIRS, TRIPLETS, Form, Group, Groups, GroupType
from .shapes import KNIT_TILES, KNITS, by_suit, ranks
from .spare_copies import UNLIMITED, WITHIN_REACH, SpareCopies, taken, usable_by
from .split_keys import (
    Classes,
    SplitKeys,
    Splits,
    finest,
    naturals_of,
    tile_counts,
    wild_faces,
    with_wilds,
)
from .tiles import HONORS, ORPHANS, Tile, Tiles, without

_Memo = dict[object, Splits]
_NOTHING_LEFT: Splits = {0: ()}
_BORROW = sum(8 << 4 * rank for rank in range(9))  # set by taking out a tile that is not there


def _steps_to_add(counted: int) -> int:
    """The more that keys count, the longer they are."""
    return 3 + (counted.bit_length() // 100) ** 2 // 2


def _join(left: Splits, right: Splits, into: Splits, counted: int) -> Splits:
    if len(left) + len(right) > 8:
        spend(len(left) * len(right) * _steps_to_add(counted) // 6)
    for left_bits, left_groups in left.items():
        for right_bits, right_groups in right.items():
            bits = (left_bits | right_bits) + (left_bits & right_bits & counted)
            if bits not in into:
                into[bits] = left_groups + right_groups
    return into


def _split_suit(
    one: Tile, held: int, size: int, wilds: int, keys: SplitKeys, copies: SpareCopies, memo: _Memo
) -> Splits:
    """A suit's `ranks` and exactly this many wild tiles as sets, with a pair if two are over.

    `one` is the suit's first tile, and `size` how many tiles there are, the wild ones included.
    """
    if not held:
        return {} if wilds else _NOTHING_LEFT
    low = one + ((held & -held).bit_length() - 1) // 4
    if copies != UNLIMITED:
        copies = usable_by(copies, wilds, WITHIN_REACH[low])
    memo_key = one, held, wilds, keys, copies
    if (splits := memo.get(memo_key)) is not None:
        return splits
    if copies.bit_count() > wilds + 1:  # so many spare copies most often forbid nothing
        splits = _split_suit(one, held, size, wilds, keys, UNLIMITED, memo)
        if all(taken(copies, sum(map(wild_faces, s), ())) is not None for s in splits.values()):
            return memo.setdefault(memo_key, splits)
    spend(8 + 3 * wilds)
    splits = {}
    for naturals, faces, group, bits, says_all in keys.openings(low):
        spare, left, fewer = wilds - len(faces), held - naturals, size - len(group.tiles)
        if spare < 0:
            break
        if (
            left & _BORROW
            or fewer % 3 == 1
            or 3 * spare > 2 * fewer
            or (says_all and bits in splits)
        ):
            continue
        less = taken(copies, faces) if faces and copies != UNLIMITED else copies
        if less is not None and (rest := _split_suit(one, left, fewer, spare, keys, less, memo)):
            _join({bits: (group,)}, rest, splits, keys.counted)
    return memo.setdefault(memo_key, splits)


def _mixed_sets(
    naturals: Tiles, wilds: int, keys: SplitKeys, copies: SpareCopies, memo: _Memo
) -> Splits:
    """Sets, with a pair if the count leaves two over, each of them with a natural tile."""
    has_pair = (len(naturals) + wilds) % 3 == 2
    # The splits of the suits so far, by the wild tiles and the pairs that are still to place.
    states: dict[tuple[int, int], Splits] = {(wilds, has_pair): _NOTHING_LEFT}
    suits = [(suit[0] // 9 * 9, ranks(suit), len(suit)) for suit in by_suit(naturals) if suit]
    for suit in suits:
        one, held, count = suit
        earlier, states = states, {}
        for (spare, pairs), splits in earlier.items():
            fewest = spare if suit is suits[-1] else 0  # the last suit takes all that are left
            for used in range(fewest, spare + 1):
                size = count + used
                if size % 3 in (0, 2 * pairs) and (
                    more := _split_suit(one, held, size, used, keys, copies, memo)
                ):
                    into = states.setdefault((spare - used, pairs - size % 3 // 2), {})
                    _join(splits, more, into, keys.counted)
    return states.get((0, 0), {})


def _mixed_pairs(naturals: Tiles, wilds: int, keys: SplitKeys, copies: SpareCopies) -> Splits:
    odd = tuple(sorted(tile for tile in set(naturals) if naturals.count(tile) % 2))
    if len(odd) != wilds or taken(copies, odd) is None:
        return {}
    groups = [PAIRS[tile] for tile in (without(naturals, odd) or ())[::2]]
    groups += [with_wilds(PAIRS[tile], (1,)) for tile in odd]
    bits = 0
    for group in groups:
        bits = keys.add(bits, keys.of(group))
    return {bits: tuple(groups)}


def _alone(
    classes: Classes, others: int, copies: SpareCopies
) -> tuple[Splits, list[tuple[Group, SpareCopies]]]:
    """Groups of wild tiles alone: those that cramp no other wild tile, and those that do."""
    spend(len(classes))
    if copies == UNLIMITED:
        return {bits: (alike[0],) for bits, alike in classes}, []
    free: Splits = {}
    tight = []
    before = usable_by(copies, others)
    spend(30)
    for bits, alike in classes:
        cramping = []
        for group in alike:
            if (less := taken(copies, group.tiles)) is None:
                continue
            if usable_by(less, others) == before:
                free[bits] = (group,)
                break
            cramping.append((group, less))
        else:
            tight += cramping
    return free, tight


def may_make(form: Form, naturals: Tiles, wilds: int) -> bool:
    """A quick look, which rules out nearly every special shape."""
    if form in ("seven_pairs", "pairs_and_triplet"):
        return 2 * len(set(naturals)) <= len(naturals) + wilds
    return form != "thirteen_orphans" or ORPHANS.issuperset(naturals)


class WildHand:
    """Concealed tiles of which some are wild, and the ways to split them."""

    __slots__ = ("copies", "keys", "memo", "naturals", "others", "own", "wilds")

    def __init__(
        self,
        naturals: Tiles,
        wilds: Tiles,
        keys: SplitKeys,
        copies: SpareCopies,
        others: Tiles = (),
    ) -> None:
        self.naturals, self.wilds, self.keys, self.copies = naturals, len(wilds), keys, copies
        self.memo: _Memo = request_memo()
        self.own = wilds[0] if wilds else None
        self.others = tile_counts(naturals + others) if keys.fours else 0  # towards four alike

    def splits(self, form: Form) -> Iterable[Groups]:
        if form not in ("standard", "seven_pairs"):
            return self._special(form)
        splits = self._groups(form, self.naturals, self.wilds, self.copies)
        if not self.keys.summarizes:
            return splits.values()
        spend(len(splits))
        distinct: dict[object, Groups] = {}
        for bits, split in splits.items():
            distinct.setdefault(self.keys.summary(bits, self.others), split)
        return distinct.values()

    def splits_around(
        self, form: Form, candidates: Iterable[tuple[Group, int]]
    ) -> Iterable[tuple[Groups, Group, int]]:
        """The splits that differ, or whose winning group does, with that group and the place."""
        keys = self.keys
        distinct: dict[object, tuple[Groups, Group, int]] = {}
        for group, place in candidates:
            left, copies = (
                without(self.naturals, naturals_of(group)),
                taken(self.copies, wild_faces(group)),
            )
            wilds = self.wilds - len(group.wild_at)
            if left is None or copies is None or wilds < 0:
                continue
            rest = self._groups(form, left, wilds, copies)
            spend(5 + len(rest) * _steps_to_add(keys.counted))
            own = keys.of(group)
            likeness = own >> keys.first, group.wait(place), self._waiting_wilds(group, place)
            for bits, split in rest.items():
                whole = keys.summary(keys.add(bits, own), self.others, group.tiles[place])
                if (whole, likeness) not in distinct:
                    distinct[whole, likeness] = (*split, group), group, place
        return distinct.values()

    def _waiting_wilds(self, group: Group, place: int) -> int:
        return len(group.wild_at) - (place in group.wild_at) if self.keys.wild_places else 0

    def places(self, form: Form, tile: Tile | None) -> Iterator[tuple[Group, int]]:
        """Each group and place that could have taken this tile; None is a wild one."""
        lows = [low for low in sorted(set(self.naturals)) if tile is None or 0 <= tile - low <= 2]
        groups = [opening.group for low in lows for opening in self.keys.openings(low)]
        if tile is None:
            for size in (2, 3):
                groups += [g for _, alike in self._all_wild(form, size) for g in alike]
        for group in groups:
            if form == "standard" or group.type == "pair":
                yield from ((group, place) for place in places_in(group, tile))

    def _groups(self, form: Form, naturals: Tiles, wilds: int, copies: SpareCopies) -> Splits:
        """Pairs, or sets with a pair if two are left over. Wild tiles alone may be a group."""
        keys = self.keys
        if not may_make(form, naturals, wilds):
            return {}
        copies = copies if copies == UNLIMITED else usable_by(copies, wilds)
        memo_key = form, naturals, wilds, keys, copies, self.own, form == "standard" or self.others
        if (splits := self.memo.get(memo_key)) is not None:
            return splits
        spend(20 + 4 * wilds)
        if form == "standard":
            splits = dict(_mixed_sets(naturals, wilds, keys, copies, self.memo))
            sizes = [2, 3] if (len(naturals) + wilds) % 3 == 2 else [3]
        else:
            splits, sizes = _mixed_pairs(naturals, wilds, keys, copies), [2]
        for size in sizes:
            if size <= wilds and (rest := self._groups(form, naturals, wilds - size, copies)):
                free, tight = _alone(self._all_wild(form, size), wilds - size, copies)
                _join(rest, free, splits, keys.counted)
                for group, less in tight:
                    fewer = self._groups(form, naturals, wilds - size, less)
                    _join(fewer, {keys.of(group): (group,)}, splits, keys.counted)
        return self.memo.setdefault(memo_key, splits)

    def _all_wild(self, form: Form, size: int) -> Classes:
        classes = self.keys.all_wild(size, self.own)
        if form == "standard" or not self.keys.fours:
            return classes
        # To make four alike, one pair of a tile that is not held is as good as another.
        kept = []
        unheld: list[int] = []
        for bits, alike in classes:
            if alike[0].tiles[0] not in self.naturals:
                if unheld.count(bits >> self.keys.first) >= self.wilds // 2:
                    continue
                unheld.append(bits >> self.keys.first)
            kept.append((bits, alike))
        return kept

    def _special(self, form: Form) -> Iterator[Groups]:
        """The shapes that are mostly fixed tiles. They have few splits, so none are merged."""
        kinds = set(self.naturals)
        if form == "pairs_and_triplet":
            yield from self._beside_triplet()
            return
        if form == "thirteen_orphans":
            if kinds <= ORPHANS <= self.keys.playable and len(self.naturals) <= len(kinds) + 1:
                pair = max(self.naturals, key=self.naturals.count)
                second = PAIRS[pair]
                if self.naturals.count(pair) == 1:
                    second = with_wilds(second, (1,))
                yield _filled(sorted(ORPHANS - {pair}), "singles", kinds), second
            return
        for knit, knitted in zip(KNITS, KNIT_TILES, strict=True):
            if form == "knitted_straight":
                yield from self._beside_knit(knit, kinds & knitted)
            elif len(kinds) == len(self.naturals) and kinds <= knitted | HONORS:
                for added in combinations(sorted((knitted | HONORS) - kinds), self.wilds):
                    *suits, honors = by_suit(tuple(sorted((*kinds, *added))))
                    spend(30)
                    yield (
                        *(_filled(s, "knitted", kinds) for s in suits),
                        _filled(honors, "singles", kinds),
                    )

    def _beside_triplet(self) -> Iterator[Groups]:
        fine = WildHand((), (), finest(self.keys.playable), UNLIMITED)
        for tile, wilds in product(sorted(self.keys.playable), range(min(self.wilds, 3) + 1)):
            left = without(self.naturals, (tile,) * (3 - wilds))
            if left is not None and (copies := taken(self.copies, (tile,) * wilds)) is not None:
                triplet = with_wilds(TRIPLETS[tile], tuple(range(3 - wilds, 3)))
                rests = fine._groups("seven_pairs", left, self.wilds - wilds, copies)
                yield from ((triplet, *rest) for rest in rests.values())

    def _beside_knit(self, knit: Groups, held: set[Tile]) -> Iterator[Groups]:
        fine = WildHand((), (), finest(self.keys.playable), UNLIMITED)
        for wilds in range(9 - len(held), min(self.wilds, 9) + 1):
            for used in combinations(sorted(held), 9 - wilds):
                spend(20)
                groups = tuple(_filled(group.tiles, "knitted", set(used)) for group in knit)
                copies = taken(self.copies, tuple(t for group in groups for t in wild_faces(group)))
                if copies is not None:
                    left = without(self.naturals, used) or ()
                    rests = fine._groups("standard", left, self.wilds - wilds, copies)
                    yield from (groups + rest for rest in rests.values())


def _filled(tiles: Iterable[Tile], group_type: GroupType, held: set[Tile]) -> Group:
    faces = tuple(tiles)
    return Group(faces, group_type, True, tuple(at for at, t in enumerate(faces) if t not in held))


def places_in(group: Group, tile: Tile | None) -> tuple[int, ...]:
    """Where in a concealed group this tile could lie, to any effect. None is a wild one."""
    if tile is None:
        return group.wild_at[::-1] if group.tiles[0] != group.tiles[-1] else group.wild_at[-1:]
    if tile in group.tiles and (place := group.tiles.index(tile)) not in group.wild_at:
        return (place,)
    return ()

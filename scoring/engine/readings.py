"""The readings of a claim: each split of its tiles, with each place for the winning tile.

Of those that no test can tell apart, one is enough: see docs/wild-search.md.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice, product
from operator import attrgetter

from ..effort import spend
from ..hand.groups import OPEN_TRIPLETS, PAIRS, TRIPLETS, Form, Group, Groups, Reading
from ..hand.shapes import SPLITTERS
from ..hand.spare_copies import UNLIMITED, SpareCopies, fewer_than, within_four
from ..hand.split_keys import SplitKeys, wild_faces, with_wild_faces, with_wilds
from ..hand.tiles import Tile, Tiles, without
from ..hand.traits import SET_TRAITS, of_tiles
from ..hand.wild import WildHand, may_make, places_in
from ..rules import traits
from ..rules.deal import Claim
from ..rules.ruleset import RuleSet
from ..rules.search_plan import SearchPlan

_ORDER = attrgetter("order")
_FORMS_WITH_A_WAIT = frozenset({"standard", "seven_pairs", "knitted_straight", "pairs_and_triplet"})


def shaped_readings(rules: RuleSet, claim: Claim) -> list[Reading]:
    readings = readings_as_held(rules, claim)
    for mechanism in rules.mechanisms:
        readings += mechanism.more_readings(claim, partial(readings_as_held, rules))
    return readings


def readings_as_held(rules: RuleSet, claim: Claim) -> list[Reading]:
    if not claim.wilds:
        return _as_played(rules, claim)
    return [r for played in each_play_of_wilds(rules, claim) for r in _as_played(rules, played)]


def each_play_of_wilds(rules: RuleSet, claim: Claim) -> Iterator[Claim]:
    """Where a test can tell, any of the wild tiles may be played as natural ones instead."""
    yield claim
    if not rules.planner.own_faces_matter:
        return
    kinds = sorted(claim.table.goal.faces.intersection(claim.wilds))
    for counts in islice(product(*[range(claim.wilds.count(k) + 1) for k in kinds]), 1, None):
        own = tuple(kind for kind, count in zip(kinds, counts, strict=True) for _ in range(count))
        wilds, naturals = without(claim.wilds, own) or (), tuple(sorted(claim.naturals + own))
        played = replace(claim, wilds=wilds, naturals=naturals)
        if claim.win.tile in wilds or claim.win.tile not in own:
            yield played
        if claim.win.tile in own:
            yield replace(played, traits=claim.traits & ~traits.WILD_CAME_LAST)


def _as_played(rules: RuleSet, claim: Claim) -> list[Reading]:
    readings = []
    forms = rules.forms_with_melds if claim.hand.melds else rules.forms
    if claim.wilds:
        for form in forms:
            if may_make(form, claim.naturals, len(claim.wilds)):
                readings += _wild_readings(claim, form, rules.planner.plan(claim, form))
    else:
        every_place = rules.planner.winning_group_matters
        for form in forms:
            for split in SPLITTERS[form](claim.tiles):
                readings += _placed(claim, form, split, claim.win.tile, every_place)
    return readings


def _wild_readings(claim: Claim, form: Form, plan: SearchPlan) -> list[Reading]:
    """One for each key, and for each kind of winning group where a test depends on that."""
    copies = _spare_copies(claim)
    readings = _searched(claim, form, plan, copies)
    if not readings:
        return []
    for exactly in plan.exactly:
        # A test asks whether the wild tiles read as just these. One reading that does may be all
        # that was kept of its key, so look as well for those that lack one of the tiles.
        wanted = list(filter(plan.keys.playable.issuperset, exactly(claim)))
        if not wanted:
            continue
        for faces in sorted(set(map(_faces, readings)).intersection(wanted)):
            for lacking in set(faces):
                less = fewer_than(copies, lacking, faces.count(lacking))
                readings += _searched(claim, form, plan, less)
        for faces in wanted:
            readings += _read_as(claim, form, plan, faces)
    return readings


def _read_as(claim: Claim, form: Form, plan: SearchPlan, faces: Tiles) -> Iterator[Reading]:
    tile = _last_natural(claim)
    place_matters = plan.wait or plan.keys.natural
    for split in SPLITTERS[form](tuple(sorted(claim.naturals + faces))):
        for marked in islice(with_wild_faces(split, faces), None if place_matters else 1):
            yield from _placed(claim, form, marked, tile, place_matters or tile is None)


def _faces(reading: Reading) -> Tiles:
    return tuple(sorted([face for group in reading.groups for face in wild_faces(group)]))


def _last_natural(claim: Claim) -> Tile | None:
    return None if claim.traits & traits.WILD_CAME_LAST else claim.win.tile


def _searched(claim: Claim, form: Form, plan: SearchPlan, copies: SpareCopies) -> list[Reading]:
    hand, tile = _wild_hand(claim, plan.keys, copies), _last_natural(claim)
    is_merged = form in ("standard", "seven_pairs")
    if plan.wait and is_merged:
        around = hand.splits_around(form, hand.places(form, tile))
        return [_reading(claim, form, _with_melds(claim, s), group, at) for s, group, at in around]
    every = not is_merged or (hand.keys.natural and not claim.self_drawn)
    return [r for split in hand.splits(form) for r in _placed(claim, form, split, tile, every)]


def _spare_copies(claim: Claim) -> SpareCopies:
    return UNLIMITED if claim.table.goal.fifth_copy else within_four(claim.naturals)


def _wild_hand(claim: Claim, keys: SplitKeys, copies: SpareCopies) -> WildHand:
    melded = [t for m in claim.hand.melds if m.group.type != "gang" for t in m.group.tiles]
    return WildHand(claim.naturals, claim.wilds, keys, copies, tuple(melded))


def _with_melds(claim: Claim, concealed: Iterable[Group]) -> Groups:
    """All of a hand's groups, in an order that does not depend on how they were sent."""
    groups = [*concealed]
    for meld in claim.hand.melds:
        groups.append(meld.group)
    groups.sort(key=_ORDER)
    return tuple(groups)


def _placed(
    claim: Claim, form: Form, split: Groups, tile: Tile | None, every: bool
) -> list[Reading]:
    """A reading for the first place that the tile could have taken, or for every one."""
    groups = _with_melds(claim, split)
    readings = []
    previous = None
    for group in groups:
        if (tile is None or tile in group.tiles) and group in split and group is not previous:
            previous = group
            for place in places_in(group, tile):
                readings.append(_reading(claim, form, groups, group, place))
                if not every:
                    return readings
    return readings


def _reading(claim: Claim, form: Form, groups: Groups, group: Group, place: int) -> Reading:
    index = groups.index(group)
    if group.type == "triplet" and claim.win.discarder:
        low, wild_at = group.tiles[0], group.wild_at
        opened = with_wilds(TRIPLETS[low], wild_at, False) if wild_at else OPEN_TRIPLETS[low]
        groups = (*groups[:index], opened, *groups[index + 1 :])
    wait = group.wait(place) if form in _FORMS_WITH_A_WAIT else None
    return Reading(form, groups, index, place, wait)


def spare_wild_readings(rules: RuleSet, claim: Claim) -> Iterator[Reading]:
    """Sets and a spare wild tile, which pairs with the winning tile."""
    tile = claim.win.tile
    hand = _wild_hand(claim, rules.planner.plan(claim, "standard").keys, _spare_copies(claim))
    if tile in claim.wilds:
        places = hand.places("standard", None)
        pairs = [(g, place) for g, place in places if g.type == "pair" and len(g.wild_at) == 2]
    else:
        pairs = [(with_wilds(PAIRS[tile], (1,)), 0)]
    for split, pair, place in hand.splits_around("standard", pairs):
        yield _reading(claim, "standard", _with_melds(claim, split), pair, place)


def shapeless_reading(claim: Claim, faces: Tiles = (), fanless: bool = False) -> Reading:
    """Its melds, and its tiles as they lie. Wild ones beyond `faces` are left out, as fitting."""
    tiles = claim.naturals + faces
    loose = Group(tiles, "singles", wild_at=tuple(range(len(claim.naturals), len(tiles))))
    singles = (loose,) if claim.tiles else ()
    return Reading("any", _with_melds(claim, ()) + singles, fanless=fanless)


def faces_without_a_shape(rules: RuleSet, claim: Claim, bars: int) -> Iterable[Tiles]:
    """What the wild tiles may add, such as the honour of a half flush. The first adds nothing."""
    held = of_tiles(claim.naturals + claim.hand.melded)
    asked = rules.shapeless_planner.plan(claim, "any").any_of
    if not (lacking := [mask for mask in asked if mask & ~SET_TRAITS and not mask & held]):
        return [()]
    adding: dict[frozenset[int], Tile] = {}  # a tile for each choice of them that one can supply
    for tile in sorted(rules.playable):
        if not (own := of_tiles([tile])) & bars:
            adding.setdefault(frozenset([mask for mask in lacking if mask & own]), tile)
    found: dict[frozenset[int], Tiles] = {frozenset(): ()}
    for _ in claim.wilds:
        spend(len(found) * len(adding))
        for (supplied, faces), (more, tile) in product(list(found.items()), adding.items()):
            found.setdefault(supplied | more, (*faces, tile))
    return found.values()


def loose_reading(claim: Claim) -> Reading:
    """A hand that need not be complete: its melds, its wild tiles, any three alike, the rest."""
    groups = []
    if wilds := claim.wilds:
        alike = len(wilds) == wilds.count(wilds[0]) == 3
        groups.append(
            Group(wilds, "triplet" if alike else "singles", True, tuple(range(len(wilds))))
        )
    rest = list(claim.naturals)
    for tile in sorted(set(rest)):
        if rest.count(tile) >= 3:
            groups.append(TRIPLETS[tile])
            del rest[rest.index(tile) : rest.index(tile) + 3]
    shown = _with_melds(claim, groups) + ((Group(tuple(rest), "singles"),) if rest else ())
    for index, group in enumerate(shown):
        if group.concealed and claim.win.tile in group.tiles:
            return Reading("three_jin", shown, index, group.tiles.index(claim.win.tile))
    return Reading("three_jin", shown)

"""Reading a hand with 金: plainly, as a special win, or as a loser's."""

from dataclasses import replace

from ...deal import Claim, Hand, Table
from ...hand.groups import TRIPLETS, Group, Groups, Reading
from ...hand.tiles import Tile, Tiles, without
from ...hand.wild import split_with_wild
from ...readings import wild_readings, with_melds
from .fans import outline
from .settings import JIN, SPECIAL

_ROAMS = ("you_jin", "shuang_you", "san_you")


def jin_of(table: Table) -> Tile:
    tile: Tile = table.context[JIN.id]
    return tile


def read(claim: Claim) -> list[Reading]:
    """The readings of the special claimed. If it is not met, any, so that the shape still shows."""
    return special_readings(claim) or wild_readings(claim, jin_of(claim.table), outline)


def special_readings(claim: Claim) -> list[Reading]:
    special = SPECIAL.sent(claim.win.details)
    if special is None or not claim.win.self_drawn:
        return []
    return _roaming_readings(claim) if special in _ROAMS else _three_jin_readings(claim)


def _roaming_readings(claim: Claim) -> list[Reading]:
    """Five sets and a spare 金, which pairs with the winning tile."""
    jin, tile = jin_of(claim.table), claim.win.tile
    sets = without(claim.hand.concealed or (), (jin,))
    if sets is None:
        return []
    pair = Group((tile, tile), "pair", True, (0, 1) if tile == jin else (1,))
    hands = [
        with_melds(claim.hand, (*split, pair))
        for split in split_with_wild("standard", sets, jin, outline)
    ]
    return [Reading("standard", groups, len(groups) - 1, "single", jin) for groups in hands]


def _three_jin_readings(claim: Claim) -> list[Reading]:
    jin, tile = jin_of(claim.table), claim.win.tile
    if claim.tiles.count(jin) < 3:
        return []
    groups = loose_groups(claim.hand, claim.tiles, jin)
    winning = next(i for i, group in enumerate(groups) if group.concealed and tile in group.tiles)
    return [Reading("three_jin", groups, winning, None, jin)]


def loose_groups(hand: Hand, tiles: Tiles, jin: Tile) -> Groups:
    """A hand that need not be complete: its melds, its 金, any three alike, and the rest."""
    wilds = tiles.count(jin)
    groups = []
    if wilds:
        group = Group((jin,) * wilds, "triplet" if wilds == 3 else "singles")
        groups.append(replace(group, wild_at=tuple(range(wilds))))
    rest = [tile for tile in tiles if tile != jin]
    for tile in sorted(set(rest)):
        if rest.count(tile) >= 3:
            groups.append(TRIPLETS[tile])
            del rest[rest.index(tile) : rest.index(tile) + 3]
    return with_melds(hand, groups) + ((Group(tuple(rest), "singles"),) if rest else ())

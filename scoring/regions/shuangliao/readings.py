"""Reading a hand in which a drawn 宝 may stand in."""

from dataclasses import replace

from ...deal import Claim, claim_of
from ...hand.groups import Reading
from ...hand.shapes import standard_completions
from ...hand.tiles import COPIES, Tile
from ...readings import natural_readings
from .settings import BAO


def tiles_waited_on(claim: Claim) -> list[Tile]:
    completions = standard_completions(claim.hand.concealed or ())
    return [tile for tile in completions if claim.hand.held.count(tile) < COPIES]


def won_on_bao(claim: Claim) -> bool:
    return claim.win.tile == BAO.sent(claim.table.context) and not claim.win.dealt


def read(claim: Claim) -> list[Reading]:
    readings = natural_readings(claim)
    if won_on_bao(claim) and claim.win.self_drawn:
        for tile in tiles_waited_on(claim):
            if tile != claim.win.tile:
                as_tile = claim_of(claim.table, claim.hand, replace(claim.win, tile=tile))
                readings += [_stood_in(r, tile, claim.win.tile) for r in natural_readings(as_tile)]
    return readings


def _stood_in(reading: Reading, tile: Tile, bao: Tile) -> Reading:
    groups = [
        replace(group, wild_at=(group.tiles.index(tile),)) if index == reading.winning else group
        for index, group in enumerate(reading.groups)
    ]
    return replace(reading, groups=tuple(groups), wild=bao)

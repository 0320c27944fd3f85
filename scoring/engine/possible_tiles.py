"""Could one set of tiles show this deal?"""

from ..errors import impossible
from ..hand.tiles import FLOWERS, Tile, Tiles, tile_text, without
from ..rules.deal import NO_TILE, Deal
from ..rules.fields import WILDS_DISCARDED, WILDS_HELD
from ..rules.ruleset import RuleSet

TILE_NOT_IN_PLAY = impossible(
    "tile_not_in_play",
    "This table plays without {tile}. Check the tile, the region and the house rules.",
    "本桌不用{tile}。请检查这张牌、玩法和房规。",
)
_FIFTH_COPY = impossible(
    "too_many_copies",
    "This makes a fifth {tile}, and a set has four. Check every hand and meld; the winning tile, "
    "birds and a turned-up tile count too.",
    "出现了第五张{tile}，而一副牌只有四张。请检查各家手牌和吃碰杠；胡的那张、鸟和翻开的那张也算在内。",
)
_FLOWER_TWICE = impossible(
    "too_many_copies",
    "{tile} is there twice, and a set has one of each flower. Remove one.",
    "{tile}出现了两次，而每种花牌只有一张。请去掉一张。",
)
_WILD_MELDED = impossible(
    "jin_in_meld",
    "{tile} is a {wild}, which is never melded, nor robbed from a gang. Check the tiles, and which "
    "one is wild.",
    "{tile}是{wild}，不能吃、碰、杠，也就不会被抢杠。请检查牌和所设的{wild}。",
)
_WILD_SET_ASIDE = impossible(
    "misplaced_tile",
    "{tile} is a {wild} at this table, and stays in the hand. Send it in `hand`.",
    "{tile}在本桌是{wild}，要留在手里。请写在 `hand` 中。",
)
_TOO_MANY_WILDS = impossible(
    "too_many_copies",
    "The set has {count} wild tiles, and this makes more. Count those held and `wilds_discarded`.",
    "整副牌只有 {count} 张百搭，这样就超出了。请核对手里的张数和 `wilds_discarded`。",
)
_SET_ASIDE_MELDED = impossible(
    "misplaced_tile",
    "{tile} is set aside at this table, and never melded. Send it in `flowers`.",
    "{tile}在本桌要亮在一旁，不能吃、碰、杠。请写在 `flowers` 中。",
)
_SET_ASIDE_HELD = impossible(
    "misplaced_tile",
    "{tile} is set aside at this table, as a flower is. Send it in `flowers`.",
    "{tile}在本桌像花牌一样亮在一旁。请写在 `flowers` 中。",
)
_NOT_DISCARDED = impossible(
    "impossible_flag",
    "Each of `first_discards` is one of the seat's `discards`. List it there too.",
    "`first_discards` 中的牌都属于这一家的 `discards`，请在那里也写上。",
)
_FIRST_TWICE = impossible(
    "impossible_flag",
    "Only one {tile} can be the deal's first discard of its kind. Correct one of them.",
    "本局第一张打出的{tile}只能有一张，请改正。",
)


def check_wilds(rules: RuleSet, deal: Deal) -> None:
    wild, called = deal.table.goal.wild, rules.region.wild.called
    never_melded = frozenset() if rules.region.wild.melds else wild
    for hand in deal.hands.values():
        for meld in hand.melds:
            for tile in never_melded.intersection(meld.group.tiles):
                raise _WILD_MELDED.at(meld.pointer, tile=tile_text(tile), wild=called)
        for tile in sorted(wild.intersection(hand.flowers) - deal.table.set_aside):
            raise _WILD_SET_ASIDE.at(f"{hand.pointer}/flowers", tile=tile_text(tile), wild=called)
    for win in deal.wins:
        if win.type == "rob_gang" and win.tile in never_melded:
            raise _WILD_MELDED.at(win.tile_pointer, tile=tile_text(win.tile), wild=called)


def check_set_aside(rules: RuleSet, deal: Deal) -> None:
    """Such a tile is never melded; and at most tables it leaves the hand at once, as a flower."""
    aside = deal.table.set_aside
    never_held = frozenset() if rules.region.set_aside.may_be_held else aside
    for hand in deal.hands.values():
        for meld in hand.melds:
            for tile in sorted(aside.intersection(meld.group.tiles)):
                raise _SET_ASIDE_MELDED.at(meld.pointer, tile=tile_text(tile))
        for tile in sorted(never_held.intersection(hand.concealed or ())):
            raise _SET_ASIDE_HELD.at(f"{hand.pointer}/hand", tile=tile_text(tile))
    for win in deal.wins:
        if win.tile in (aside if win.type == "rob_gang" else never_held):
            raise _SET_ASIDE_HELD.at(win.tile_pointer, tile=tile_text(win.tile))


def check_discards(deal: Deal) -> None:
    """Of each kind, only one discard was the deal's first."""
    firsts: list[Tile] = []
    for hand in deal.hands.values():
        pointer = f"{hand.details_pointer}/first_discards"
        own = hand.details.get("first_discards", ())
        if without(hand.details.get("discards", ()), own) is None:
            raise _NOT_DISCARDED.at(pointer)
        found = [(tile, pointer) for tile in own]
        for meld in hand.melds:
            if meld.first_discard and meld.type != "chi":
                found += [(tile, meld.at("first_discard")) for tile in meld.group.tiles[:1]]
        for tile, place in found:
            if tile in firsts:
                raise _FIRST_TWICE.at(place, tile=tile_text(tile))
            firsts.append(tile)


def check_copies(rules: RuleSet, deal: Deal) -> None:
    """No fifth copy, no second flower and no tile that the table lacks, anywhere."""
    goal = deal.table.goal
    spare = list(goal.supply)
    for tiles, pointer, field in _every_tile(rules, deal):
        for tile in tiles:
            if not spare[tile]:
                fault = _FLOWER_TWICE if tile in FLOWERS else _FIFTH_COPY
                fault = fault if tile in rules.tiles else TILE_NOT_IN_PLAY
                raise fault.at(pointer + field, tile=tile_text(tile))
            spare[tile] -= 1
    if goal.wild and WILDS_HELD.id in rules.region.fields:
        _check_wilds_told_of(deal, sum(spare[tile] for tile in goal.wild))


def _every_tile(rules: RuleSet, deal: Deal) -> list[tuple[Tiles, str, str]]:
    """With where each was sent."""
    found = []
    for hand in deal.hands.values():
        found.append((hand.concealed or (), hand.pointer, "/hand"))
        for meld in hand.melds:
            found.append((meld.group.tiles, meld.pointer, ""))
        if hand.flowers:
            found.append((hand.flowers, hand.pointer, "/flowers"))
        if "discards" in hand.details:
            found.append((hand.details["discards"], hand.details_pointer, "/discards"))
    for win in deal.wins:
        if win.tile != NO_TILE:
            found.append(((win.tile,), win.tile_pointer, ""))
        if "birds" in win.details and (rules.region.plays_on or win is deal.wins[0]):
            found.append((win.details["birds"], win.pointer, "/birds"))
    for mechanism in rules.mechanisms:
        found += [((tile,), pointer, "") for tile, pointer in mechanism.tiles_in_view(deal)]
    if deal.seen:
        found.append((deal.seen, "/seen", ""))
    return found


def _check_wilds_told_of(deal: Deal, spare: int) -> None:
    goal = deal.table.goal
    # Those thrown away may be among those seen, and one of them may be a winning tile.
    spare += sum(tile in goal.wild for tile in deal.seen)
    spare += sum(win.tile in goal.wild and win.discarder is not None for win in deal.wins)
    for hand in deal.hands.values():
        for field in (WILDS_HELD, WILDS_DISCARDED):
            spare -= field.of(hand.details) or 0
            if spare < 0:
                count = sum(goal.supply[tile] for tile in goal.wild)
                raise _TOO_MANY_WILDS.at(f"{hand.details_pointer}/{field.id}", count=count)

"""Wild hands near a pattern's example, where one reading earns the pattern and another does not."""

import re
from collections import Counter
from dataclasses import replace

from scoring.hand.groups import PAIRS, SEQUENCES, TRIPLETS
from scoring.hand.tiles import CODES, COPIES, PLAYING_TILES, without
from scoring.rules.deal import Meld, claim_of
from scoring.wire import requests
from scoring.wire.deals import rules_of, scored_deal

_PAIRS, _SETS = list(PAIRS.values()), [*SEQUENCES.values(), *TRIPLETS.values()]
_MELD_TYPES = {"sequence": "chi", "triplet": "peng"}


def read(region, request):
    """The rule set and the winner's claim that a request to score makes."""
    values = requests.SCORE.read({**request, "region": region}, "")
    rules = rules_of(values)
    deal = scored_deal(rules, values)
    win = deal.wins[0]
    hand = deal.hands[win.winners[0]]
    return rules, claim_of(deal.table, hand, win.as_claimed_by(hand))


def written(claim):
    """On one line, to be read in a failure."""
    melds = [f"[{m.type} {_codes(m.group.tiles)}]" for m in claim.hand.melds]
    words = [f"+{CODES[claim.win.tile]}", f"seat={claim.hand.seat}"]
    words += [f"jin={CODES[tile]}" for tile in claim.table.goal.wild]
    if claim.self_drawn:
        words.append("self_draw first_turn" if claim.dealt else "self_draw")
    if not claim.table.goal.fifth_copy:
        words.append("(no fifth copy)")
    return " ".join([_codes(claim.hand.concealed), *melds, *words])


def _codes(tiles):
    return re.sub(r"([mpsz])(?=\d\1)", "", "".join(CODES[tile] for tile in tiles))


def near(rng, example, reading):
    """A claim like the example, which has this reading, with up to three of its tiles wild."""
    while True:
        groups, melds = _regrouped(rng, example, reading)
        tiles = [tile for group in groups for tile in group.tiles]
        melded = [tile for meld in melds for tile in meld.group.tiles]
        places = _wild_places(rng, groups)
        # A wild tile that stands where it would as itself may be played either way.
        unheld = sorted(PLAYING_TILES.difference(tiles, melded))
        jin = tiles[places[0]] if places and rng.random() < 0.2 else rng.choice(unheld)
        last = rng.randrange(len(tiles))
        if example.win.tile in tiles and rng.random() < 0.5:
            last = tiles.index(example.win.tile)
        for place in places:
            tiles[place] = jin
        is_possible = jin not in melded and max(Counter(tiles + melded).values()) <= COPIES
        if is_possible and tiles.count(jin) <= 3:
            return _claim(rng, example, tiles, tiles[last], melds, jin)


def _regrouped(rng, example, reading):
    """The concealed groups and the melds, with one group perhaps swapped for any other."""
    melded = [meld.group for meld in example.hand.melds]
    groups = [g for g in reading.groups if g not in melded or g.type in _MELD_TYPES]
    melds = [meld for meld in example.hand.melds if meld.group.type not in _MELD_TYPES]
    swapped = rng.randrange(len(groups))
    if rng.random() < 0.3 and groups[swapped].type in ("pair", *_MELD_TYPES):
        groups[swapped] = rng.choice(_PAIRS if groups[swapped].type == "pair" else _SETS)
    chance = rng.choice((0, 0.5, 0.8)) if reading.form == "standard" else 0
    concealed = []
    for group in groups:
        if group.type in _MELD_TYPES and rng.random() < chance:
            laid = replace(group, concealed=False, wild_at=())
            melds.append(Meld(laid, _MELD_TYPES[group.type], ""))
        else:
            concealed.append(group)
    return concealed, tuple(melds)


def _wild_places(rng, groups):
    """Wild tiles have most choice where they share a group, so they most often do."""
    sizes = [len(group.tiles) for group in groups]
    if rng.random() < 0.3:
        return rng.sample(range(sum(sizes)), min(sum(sizes), rng.choice((0, 1, 2, 3))))
    index = rng.randrange(len(groups))
    first = sum(sizes[:index])
    return rng.sample(range(first, first + sizes[index]), min(sizes[index], rng.choice((2, 2, 3))))


def _claim(rng, example, tiles, last, melds, jin):
    win, seat = replace(example.win, tile=last), example.hand.seat
    if not melds and tiles.count(jin) < 3 and rng.random() < 0.25:
        seat = "east"
        win = replace(win, winners=(seat,), first_turn=(seat,), type="self_draw", discarder=None)
    elif rng.random() < 0.3:
        win = replace(win, type="self_draw", discarder=None)
    concealed = without(tuple(sorted(tiles)), (last,))
    goal = example.table.goal._replace(wild=frozenset({jin}), fifth_copy=rng.random() < 0.7)
    hand = replace(example.hand, seat=seat, concealed=concealed, melds=melds)
    return claim_of(replace(example.table, goal=goal), hand, win)

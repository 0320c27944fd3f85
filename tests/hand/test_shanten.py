from random import Random

import pytest

from scoring.hand.notation import read_tiles, tile_set, write_tiles
from scoring.hand.shanten import Aim, Goal, after_each_discard, shanten, useful
from scoring.hand.suit_gaps import PER_SIZE, Stock, suit_gaps
from scoring.hand.tiles import FLOWERS, HONORS, ORPHANS, PLAYING_TILES, SUITED, SUITS, without
from tests.hand.by_definition import KNITS, Definition, shapes

SPECIAL = ("seven_pairs", "thirteen_orphans", "knitted_straight", "honors_and_knitted")


def goal(*special, sets=4, tiles=PLAYING_TILES, wild="", **changes):
    wild = tile_set(wild)
    supply = tuple((1 if tile in FLOWERS else 4) * (tile in tiles | wild) for tile in range(42))
    forms = frozenset({"standard", *special})
    return Goal(sets, forms, supply, wild, PLAYING_TILES, True, (PLAYING_TILES,))._replace(
        **changes
    )


PLAIN = goal()
NATIONAL = goal(*SPECIAL)
RED_DRAGONS = goal("seven_pairs", tiles=SUITED, wild="中", faces=SUITED, fifth_copy=False)
NO_BAMBOO = goal("seven_pairs", tiles=SUITED, palettes=(SUITS["m"] | SUITS["p"],))
TWO_SUITS = NO_BAMBOO._replace(palettes=tuple(SUITED - suit for suit in SUITS.values()))
NO_TWO = PLAYING_TILES - tile_set("2m")


@pytest.mark.parametrize(
    ("table", "concealed", "melded", "away", "helping"),
    [
        (PLAIN, "1112345678999m", "", 0, "123456789m"),
        (PLAIN, "46p234789s55z", "123m", 0, "5p"),
        (PLAIN, "46p234789s55z", "5555p", 1, "234678p5z"),
        (PLAIN, "123456789m1111z", "", 1, "123456789m123456789p123456789s234567z"),
        (PLAIN, "5z", "123456789m123p", 0, "5z"),
        (goal(sets=5), "123456789m12345p11z", "", 0, "36p"),
        (goal(tiles=NO_TWO), "13m11z", "123456789p", 1, "1345m1z"),
        (goal(tiles=NO_TWO, wild="中"), "13m11z", "123456789p", 0, "7z"),
        (goal(wild="中"), "1346p789s557z", "123m", 0, "25p7z"),
        (goal(wild="梅兰"), "13p11z", "123456789m", 0, "2p56f"),
        (goal(wild="中"), "1m", "7777z", 0, "1m"),
        (goal(wild="中"), "13m11z", "2222m7777z", 1, "1345m1z"),
        (goal(wild="梅兰"), "1p11z5f", "123456789m", 0, "123p1z6f"),
        (NATIONAL, "1155m2299p33s167z", "", 1, "167z"),
        (NATIONAL, "1111m2299p33s116z", "", 0, "6z"),
        (NATIONAL, "19m19p19s1234567z", "", 0, "19m19p19s1234567z"),
        (NATIONAL, "159m19p19s113456z", "", 1, "27z"),
        (NATIONAL, "147m258p369s1234z", "", 0, "567z"),
        (NATIONAL, "147m258p36s11z", "555z", 0, "9s"),
        (NATIONAL, "1114789m258p369s", "", 0, "7m"),
        (RED_DRAGONS, "1111m99p7z", "123456s", 0, "23m7z"),
        (NO_BAMBOO, "123456m234p5599s", "", 4, None),
        (TWO_SUITS, "123456m234p5599s", "", 3, None),
        (TWO_SUITS, "3345678m567p", "888s", 3, "123456789m123456789s"),
        (goal(sets=5, wild="中"), "333367888m12567p77z", "", 0, "12458m3p7z"),
        (NO_BAMBOO, "123456m2345p", "555s", None, ""),
    ],
)
def test_shanten_and_useful_tiles(table, concealed, melded, away, helping):
    found, tiles = useful(table, read_tiles(concealed), read_tiles(melded))
    assert found == away
    if helping is not None:
        assert write_tiles(tiles) == write_tiles(tile_set(helping))


def test_a_knitted_straight_has_room_for_only_one_meld():
    table = goal(forms=frozenset({"knitted_straight"}))
    assert shanten(table, read_tiles("147m258p36s11z"), read_tiles("555z")) == 0
    assert shanten(table, read_tiles("147m258p3s"), read_tiles("555666z")) is None


def test_a_wild_tile_is_a_fifth_copy_only_where_the_table_allows():
    hand = read_tiles("11117z")
    assert shanten(goal(wild="中"), hand, ()) == -1
    assert shanten(goal(wild="中", fifth_copy=False), hand, ()) == 0


def test_each_tile_that_the_table_lacks_takes_a_wild_tile_of_its_own():
    tiles = PLAYING_TILES - tile_set("2m2s")
    hand = read_tiles("13m13s11z梅")
    assert shanten(goal(tiles=tiles, wild="梅兰"), hand, ()) == 0
    assert shanten(goal(tiles=tiles, wild="梅"), hand, ()) == 1

    tiles = PLAYING_TILES - tile_set("中发")
    hand = read_tiles("119m19p19s12345z梅")
    assert shanten(goal("thirteen_orphans", tiles=tiles, wild="梅兰"), hand, ()) == 0
    assert shanten(goal("thirteen_orphans", tiles=tiles, wild="梅"), hand, ()) == 6


def test_an_imaginary_honour_stands_for_only_the_blocks_that_no_held_tile_begins():
    stock = Stock(
        "sets", bytes([0, 2, 3, 5]), bytes([4] * 7), bytes([4] * 7), 0, bytes([1] * 7), True
    )
    gaps = suit_gaps(stock, bytes([2, 0, 0, 0, 0, 0, 0]), idle_blocks=False)
    east, imaginary = 1, 1 << 7
    assert {size: gaps[size * PER_SIZE] for size in stock.sizes} == {
        0: (0, 0),
        2: (0, 0),
        3: (1, east),
        5: (3, imaginary),
    }


def small_table(rng):
    """Few kinds of tile, so that every hand can be listed, and copies often run out."""
    special = rng.choice([None, None, *SPECIAL])
    low = rng.choice([0, 3, 5, 7, 13, 24])
    faces = {*range(low, low + rng.randint(3, 5)), *rng.sample(range(34), 2)}
    faces |= {
        "thirteen_orphans": ORPHANS,
        "knitted_straight": {*rng.choice(KNITS)},
        "honors_and_knitted": {*rng.choice(KNITS), *HONORS},
    }.get(special, set())
    wild = frozenset(rng.sample([*sorted(faces), 33, 38, 39], rng.choice([0, 0, 1, 1, 2, 3])))
    supply = [0] * 42
    for tile in faces | wild:
        supply[tile] = 1 if tile in FLOWERS else rng.choice([4, 4, 4, 4, 4, 4, 3, 1, 0])
    forms = {special or "standard", *(["standard"] if len(faces) < 10 else [])}
    palettes = [faces - {*rng.sample(sorted(faces), 2)} for _ in range(rng.choice([0, 0, 0, 1, 3]))]
    table = Goal(
        4 if special else rng.randint(1, 5),
        frozenset(forms),
        tuple(supply),
        wild,
        frozenset(faces),
        rng.random() < 0.5,
        tuple(map(frozenset, palettes or [faces])),
    )
    return with_aims(rng, table) if rng.random() < 0.5 else table


def with_aims(rng, table):
    def some(least):
        return frozenset(
            rng.sample(sorted(table.faces), rng.randint(least, min(len(table.faces), 4)))
        )

    aims = [Aim(pair=some(1)), Aim(some(2)), Aim(sequences=False), Aim(some(3), some(2), False)]
    shapeless = (some(1),) if rng.random() < 0.4 else ()
    return table._replace(aims=tuple(rng.sample(aims, rng.randint(1, 3))), shapeless=shapeless)


def deal(rng, table):
    """The wall after any melds, their tiles, and how many sets are left to make."""
    wall = tuple(tile for tile, copies in enumerate(table.supply) for _ in range(copies))
    melded, sets = (), table.sets
    while sets and rng.random() < 0.25:
        tile = rng.choice(sorted(table.faces))
        meld = rng.choice([(tile,) * 3, (tile,) * 4, (tile, tile + 1, tile + 2)])
        if table.wild.isdisjoint(meld) and (left := without(wall, meld)):
            wall, melded, sets = left, melded + meld, sets - 1
    return wall, melded, sets


def full_hand(rng, wall, sets, complete):
    """Random tiles, or what the wall has of a complete hand and random tiles for the rest."""
    hand, wall, kept = [], list(wall), rng.choice([0.8, 0.9, 1])
    for tile in rng.choice(complete) if complete and rng.random() < 0.6 else ():
        if tile in wall and rng.random() < kept:
            hand.append(wall.pop(wall.index(tile)))
    return tuple(sorted(hand + rng.sample(wall, 3 * sets + 2 - len(hand))))


def check_against_the_definition(seeds):
    seen = set()
    for seed in seeds:
        rng = Random(seed)
        table = small_table(rng)
        wall, melded, sets = deal(rng, table)
        if len(wall) < 3 * sets + 2:
            continue
        definition = Definition(table, melded, sets)
        complete = list(shapes(table, table.faces, sets))
        for _ in range(3):
            hand = full_hand(rng, wall, sets, complete)
            away = shanten(table, hand, melded)
            assert away == definition.shanten(hand), (seed, write_tiles(hand))
            expected = {tile: definition.useful(without(hand, (tile,))) for tile in set(hand)}
            assert after_each_discard(table, hand, melded) == expected, (seed, write_tiles(hand))
            seen |= {(form, away) for form in table.forms}
    assert seen >= {(form, away) for form in ("standard", *SPECIAL) for away in (None, -1, 0, 1)}


@pytest.mark.parametrize(
    ("forms", "wall", "wild", "changes", "hand"),
    [
        (
            "standard",
            "888999m111125555p",
            "5p",
            {"fifth_copy": False, "palettes": (tile_set("89m12p"),)},
            "888999m11125555p",
        ),
        ("standard", "444555566668888m6f", "5m6f", {"sets": 1}, "55588m"),
        (
            "standard seven_pairs",
            "6666m555566677778888p5z6f",
            "6f",
            {"fifth_copy": False},
            "66m5555677888p5z6f",
        ),
        ("standard seven_pairs", "2222m1111p7777888999s", "9s", {}, "222m1111p7777889s"),
        (
            "knitted_straight",
            "333366669999m222255557777888p44447777s",
            "5p",
            {"palettes": (tile_set("369m258p147s"),)},
            "36999m255777p447s",
        ),
        (
            "knitted_straight",
            "11114444666677779999m33355558888p333366679999s",
            "7s",
            {"palettes": (tile_set("146789m2358p3679s"),)},
            "14466779m3p33379s",
        ),
    ],
)
def test_tables_whose_copies_run_out_agree_with_the_definition(forms, wall, wild, changes, hand):
    wall, hand = read_tiles(wall), read_tiles(hand)
    faces = PLAYING_TILES.intersection(wall).union(*changes.get("palettes", ()))
    supply = tuple(map(wall.count, range(42)))
    table = Goal(4, frozenset(forms.split()), supply, tile_set(wild), faces, True, (faces,))
    table = table._replace(**changes)
    definition = Definition(table, (), table.sets)
    expected = {tile: definition.useful(without(hand, (tile,))) for tile in set(hand)}
    assert after_each_discard(table, hand, ()) == expected


def test_small_tables_agree_with_the_definition():
    check_against_the_definition(range(200))


@pytest.mark.slow
def test_many_small_tables_agree_with_the_definition():
    check_against_the_definition(range(200, 2000))

"""Documents made of patterns, for the tests of the library and of the wild search."""

from scoring import InputError, load_region, read_tiles
from scoring.hand.shapes import SPLITTERS
from scoring.hand.tiles import CODES, without
from scoring.wire.catalogue import list_patterns

LIBRARY = list_patterns().to_dict()["patterns"]
EVERY_SHAPE = [
    "standard",
    "seven_pairs",
    "thirteen_orphans",
    "knitted_straight",
    "honors_and_knitted",
]


def table(fans, **more):
    return {
        "format": 1,
        "tiles": "all",
        "share": "fan",
        "shapes": EVERY_SHAPE,
        "wild": {"jin": "optional"},
        "specials": [{"id": "tian_ting", "name": "天听"}],
        "fans": fans,
        **more,
    }


def part(pattern):
    return {"pattern": pattern["id"], **pattern["example_parameters"]}


def sets_in(pattern):
    hand = read_tiles(pattern["example"]["hand"])
    return len(hand["tiles"]) // 3 + len(hand["melds"])


def random_table(rng, star):
    """The pattern `star` and some others, with random values, conditions and exclusions."""
    for _ in range(100):
        fans = []
        for number, pattern in enumerate([star, *rng.sample(LIBRARY, rng.choice((0, 2, 6, 14)))]):
            fan = {**part(pattern), "id": f"f{number}", "name": f"f{number}"}
            fan["value"] = rng.choice((1, 2, 3, 8, 20))
            fan["hidden_by"] = [f["id"] for f in fans if rng.random() < 0.2]
            for key in ("with", "without", "or"):
                if rng.random() < 0.08:
                    fan[key] = [part(rng.choice(LIBRARY))]
            for key, value in (("best_of", "one"), ("alone", True), ("any_pair", True)):
                if rng.random() < 0.05:
                    fan[key] = value
            fans.append({**fan, "any_shape": pattern["id"] == "no_shape"})
        needs = ["void_suit", "narrow_wait", "terminal_or_honor", "three_suits_or_one"]
        needs.append({"without": [part(rng.choice(LIBRARY))]})
        document = table(
            fans,
            sets=sets_in(star),
            shapes=EVERY_SHAPE if sets_in(star) == 4 else ["standard"],
            wild={"jin": "optional", "fifth_copy": rng.random() < 0.5, "wins_on_discard": True},
            requires=[need for need in needs if rng.random() < 0.06],
            rules={
                "pair_ranks": [2, 5, 8] if rng.random() < 0.1 else [],
                "min_fan": rng.choice((0, 0, 5)),
            },
        )
        try:
            return document, load_region(document)
        except InputError:  # such as a fan of a shape that five sets cannot make
            continue
    raise AssertionError(f"no table has {star['id']}")


def with_more_melds(rng, hand):
    """Some of the sets that lay complete before the win, melded."""
    before = tuple(sorted(map(CODES.index, hand["tiles"])))
    whole = tuple(sorted((*before, CODES.index(hand["winning_tile"]))))
    melds = list(hand["melds"])
    for split in SPLITTERS["standard"](whole)[:1]:
        for group in split:
            rest = without(before, group.tiles)
            if group.type != "pair" and rest is not None and rng.random() < 0.4:
                meld_type = "chi" if group.type == "sequence" else "peng"
                melds.append({"type": meld_type, "tiles": [CODES[tile] for tile in group.tiles]})
                before = rest
    return {**hand, "tiles": [CODES[tile] for tile in before], "melds": melds}


def with_wilds(rng, example, most):
    """The example with some of its concealed tiles turned into a wild tile that it lacks."""
    hand = read_tiles(example["hand"])
    if rng.random() < 0.4:
        hand = with_more_melds(rng, hand)
    tiles = [*hand["tiles"], hand["winning_tile"]]
    melded = [tile for meld in hand["melds"] for tile in meld["tiles"]]
    jin = example["context"].get("jin") or rng.choice(sorted({*CODES[:34]} - {*tiles, *melded}))
    for place in rng.sample(range(len(tiles)), min(len(tiles), rng.randint(1, most))):
        if tiles.count(jin) < most:
            tiles[place] = jin
    context = {**example["context"], "jin": jin}
    if len(context) == 4 and rng.random() < 0.5:
        context = {"seat": "south", "win_type": "self_draw", "jin": jin}
        if not melded and rng.random() < 0.15:
            context |= {"seat": "east", "first_turn": True}
    return {
        "hand": tiles[:-1],
        "winning_tile": tiles[-1],
        "melds": [{"type": meld["type"], "tiles": meld["tiles"]} for meld in hand["melds"]],
        "flowers": example.get("flowers"),
        "context": context,
    }

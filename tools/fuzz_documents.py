"""Spoil region documents at random: python -m tools.fuzz_documents COUNT [FILE ...].

Each must be refused with `InputError`, or load and then answer or refuse whatever it is asked.
"""

import json
import sys
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from random import Random
from typing import Any

from scoring import InputError, describe_region, hints, load_region, score, settle, waits
from scoring.hand.notation import read_tiles
from scoring.hand.tiles import CODES
from scoring.regions.lookup import BUILT_IN_IDS, find_region, source_of
from scoring.rules.patterns import PATTERNS

from .random_hands import plain_layout, request_from

_ODD: list[Any] = [
    None,
    True,
    False,
    0,
    1,
    3,
    5,
    1000,
    -1,
    1.5,
    "",
    "中",
    "1f",
    "suits",
    "{",
    [],
    {},
    [[]],
    [{}],
]


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list) and key not in ("examples", "rulings"):
            yield from _places(value[key])


def mutated(rng: Random, document: Any, donors: Sequence[Any]) -> Any:
    """With a few values removed, made odd, or grafted from other documents."""
    for _ in range(rng.randint(1, 3)):
        holder, key = rng.choice(list(_places(document)))
        donor = rng.choice(donors)
        roll = rng.random()
        if roll < 0.15:
            del holder[key]
        elif roll < 0.35:
            holder[key] = deepcopy(rng.choice(_ODD))
        elif roll < 0.55 and isinstance(document.get("fans"), list):
            document["fans"].append(
                {"pattern": rng.choice(list(PATTERNS)), "value": rng.choice((1, 1000))}
            )
        elif roll < 0.8:
            grafted = rng.choice(list(donor))
            document[grafted] = deepcopy(donor[grafted])
        else:
            source, grafted = rng.choice(list(_places(donor)))
            holder[grafted if isinstance(holder, dict) and isinstance(grafted, str) else key] = (
                deepcopy(source[grafted])
            )
    return document


def _requests(rng: Random, catalogue: Any) -> Iterator[tuple[Any, Any]]:
    palette = frozenset(read_tiles("".join(t for t in catalogue["tiles"] if t[1] != "f")))
    sent = palette and request_from(rng, plain_layout(rng, palette, catalogue["sets"]))
    if not sent:
        return
    tiles = [CODES[tile] for tile in read_tiles(sent["hand"])]
    deal = {"jin": rng.choice(catalogue["tiles"])} if catalogue["wild_field"] else {}
    for wild in [*catalogue["wild_tiles"], *deal.values()] * rng.randrange(3):
        tiles[rng.randrange(len(tiles))] = wild
    specials = [
        c["id"] for f in catalogue["fields"]["win"] if f["id"] == "special" for c in f["choices"]
    ]
    special = rng.choice([None, None, *specials])
    hand = {"hand": tiles, "melds": sent["melds"]}
    yield (
        score,
        sent | hand | {"context": sent["context"] | deal | {"special": special}, "explain": True},
    )
    yield rng.choice((waits, hints)), hand | {"context": deal}
    others = dict.fromkeys(("south", "west", "north"), rng.choice(({"ready": False}, {"fan": 2})))
    yield settle, {"players": {"east": hand, **others}, "wall_exhausted": True, "context": deal}
    win = {"winners": ["west"], "win_type": "self_draw", "special": special}
    yield settle, {"players": {"west": {"fan": 3}}, "wins": [win], "context": deal, "explain": True}


def tried(rng: Random, document: Any) -> bool:
    """Whether it loads. Anything but `InputError` is a fault of ours, and is raised."""
    try:
        region = load_region(document)
    except InputError as error:
        json.dumps([each.to_dict("zh") for each in error.errors])
        return False
    catalogue = json.loads(json.dumps(describe_region(region)))
    for _ in range(3):
        for ask, request in _requests(rng, catalogue):
            with suppress(InputError):
                json.dumps(ask(region=region, **request).to_dict("zh"))
    return True


if __name__ == "__main__":
    texts = [source_of(find_region(name)) for name in BUILT_IN_IDS]
    texts += [Path(name).read_text(encoding="utf-8") for name in sys.argv[2:]]
    documents = list(map(tomllib.loads, texts))
    loaded = 0
    for seed in range(int(sys.argv[1])):
        random = Random(seed)
        try:
            loaded += tried(random, mutated(random, deepcopy(random.choice(documents)), documents))
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    print(f"{int(sys.argv[1]):,} documents: {loaded:,} loaded and answered, the rest were refused")

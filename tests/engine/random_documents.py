"""Seeded region documents from the whole vocabulary: the shorthands, and money written as steps."""

from functools import cache

from scoring import InputError, describe_region, load_region
from tests.catalogues import REGION_IDS, patterns
from tests.released.documents import random_document

_WHOSE = ("winner", "payer", "payer", "either", "both", "discarder", "dealer", "all_losers")
_WHOSE += ("three_losers", "everyone")
_OF_A_SEAT = (
    *("dealer", "discarder", "seat_before", "seat_after", "bound", "winner", "self_drawn"),
    *("on_a_discard", "robbed_gang", "declared", "concealed_hand", "open_hand", "each_gang"),
    *("each_flower", "ready", "each_dragon_triplet", "has_chi", "each_wild"),
)
_OF_A_TALLY = (
    *({"pattern": name} for name in ("each_flower", "each_gang", "each_triplet", "all_triplets")),
    {"pattern": "each_tile", "tiles": "1s8p", "among": ["hand", "melds", "discards"]},
    {"pattern": "each_meld", "types": ["peng", "ming_gang"], "from_the_other": True},
    {"pattern": "each_meld", "types": ["chi"]},
    {"pattern": "closed_wait"},
)
_OF_A_WIN = ("fan", "total_fan", "hua", "bei", "la", "stake", "winning_number")
_OF_AN_END = ("fan", "hua", "la")
_OF_THE_TABLE = ("dealer_streak", "losers", "unit")


def _maybe(rng, odds, **keys):
    return keys if rng.random() < odds else {}


def _condition(rng, counts):
    whose = _maybe(rng, 0.6, whose=rng.choice(_WHOSE))
    if rng.random() < 0.7:
        narrowed = _maybe(rng, 0.2, **{rng.choice(("with", "without")): [rng.choice(_OF_A_SEAT)]})
        return {"pattern": rng.choice(_OF_A_SEAT), **narrowed, **whose}
    bound = {rng.choice(("at_least", "at_most")): rng.choice((1, 2, 3, "unit"))}
    return {"count": rng.choice(counts), **bound, **whose}


def _guard(rng, counts, odds):
    return {key: _condition(rng, counts) for key in ("if", "unless") if rng.random() < odds}


def _step(rng, counts, nested=False):
    verb = rng.choice(("add", "add", "subtract", "times", "double", "at_most", "at_least"))
    verb = rng.choice((verb, verb, verb, verb, "start", "round_up"))
    roll = rng.random()
    if verb == "double":  # by little, or every amount would be too large
        step = {verb: rng.choice(counts), "table": [0, 1, 2, 3]}
    elif roll < 0.35:
        step = {verb: rng.choice((2, 3, 1.5) if verb == "times" else (1, 2, 5, 40))}
    elif roll < 0.45 and not nested:
        step = {verb: _steps(rng, counts, nested=True)}
    elif roll < 0.55:
        step = {verb: rng.choice(_OF_THE_TABLE), **_maybe(rng, 0.3, table="ladder")}
    else:
        step = {verb: rng.choice(counts), **_maybe(rng, 0.4, whose=rng.choice(_WHOSE))}
    return step | _guard(rng, counts, 0.2)


def _steps(rng, counts, nested=False):
    more = [_step(rng, counts, nested) for _ in range(rng.randint(1, 3))]
    return [{"start": rng.choice((2, 4, "unit"))}, *more]


def _payment(rng):
    on = rng.choice(("win", "win", "end", "draw", ["end", "draw"]))
    counts = _OF_A_WIN if on == "win" else _OF_AN_END
    kind = _maybe(rng, 0.4, kind=rng.choice(("other", "chickens")))
    return {"on": on, "steps": _steps(rng, counts), **_guard(rng, counts, 0.5), **kind}


def _pays_for_all(rng):
    steps = [{"start": rng.choice(("owed", "total"))}, {"times": 2}]
    return {
        "if": {"pattern": rng.choice(("discarder", "bound", "seat_before")), "whose": "payer"},
        **_maybe(rng, 0.5, unless=_condition(rng, _OF_A_WIN)),
        **_maybe(rng, 0.4, steps=steps),
        **_maybe(rng, 0.3, gangs=True),
    }


def _more_fans(rng):
    fans = [
        {**rng.choice(_OF_A_TALLY), "tally": tally, "value": rng.randint(1, 3)}
        for tally in ("hua", "hua", "bei")
    ]
    fans += [
        {"pattern": rng.choice(_OF_A_SEAT), "whose": rng.choice(_WHOSE[1:]), "value": 1}
        for _ in range(rng.randrange(3))
    ]
    return [fan | {"id": f"more{n}", "name": f"另{n}"} for n, fan in enumerate(fans)]


def _with_steps(rng, document):
    gang = [{"start": "gang_money"}, {"add": rng.choice(("gang_number", "added_tiles", 1))}]
    gang.append({"double": "gangs_just_before", **_maybe(rng, 0.5, unless="dealer")})
    late = _condition(rng, _OF_A_WIN) | {"if": rng.choice(("self_drawn", "on_a_discard"))}
    document = document | {
        "fans": document["fans"] + _more_fans(rng),
        "tallies": [
            {"id": "hua", "name": "花"},
            {"id": "bei", "name": "倍", "multiplies": True},
            {"id": "la", "name": "拉庄"},
        ],
        "amounts": [
            {"id": "unit", "name": "单位", "default": 2},
            {"id": "ladder", "name": "阶梯", "default": [1, 2, 4]},
        ],
        "payments": [_payment(rng) for _ in range(rng.choice((0, 0, 1, 2)))],
        "pays_for_all": [_pays_for_all(rng) for _ in range(rng.choice((0, 0, 1, 2)))],
        "requires": [*document.get("requires", ()), *([late] if rng.random() < 0.2 else ())],
        **_maybe(rng, 0.3, gang=gang),
    }
    if rng.random() < 0.75:
        document["share"] = [*_steps(rng, _OF_A_WIN), {"add": "fan"}]
        document.get("rules", {}).pop("points", None)
    if "extends" in document:
        return document
    document["rules"] |= _maybe(rng, 0.3, max_payment=30, all_at_max_payment=rng.choice((0, 50)))
    document["rules"] |= _maybe(rng, 0.4, multiple_winners=True)
    if "wild" not in document and rng.random() < 0.3:
        document["wild"] = {"from_turned_up": rng.choice((["next"], ["same", "next"]))}
    if document["tiles"] != "suits":
        document |= _maybe(rng, 0.2, mixed_gangs={"families": ["winds", "1m1p1s"]})
        document |= _maybe(rng, 0.2, set_aside={"tiles": "发"})
    return document


@cache
def _library():
    return [each for each in patterns() if each["id"] != "claimed"]


def loaded_document(rng):
    """A document that loads, with its catalogue."""
    while True:
        document = random_document(rng, _library(), rng.choice(_library()), REGION_IDS)
        if rng.random() < 0.85:
            document = _with_steps(rng, document)
        try:
            return document, describe_region(load_region(document))
        except InputError:
            continue

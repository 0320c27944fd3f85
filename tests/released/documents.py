"""Random region documents, from the whole vocabulary of the format. Many do not load."""

_SHAPES = ("seven_pairs", "thirteen_orphans", "knitted_straight", "honors_and_knitted")
_REQUIRES = (
    *("few_wilds_on_discard", "declared_ready", "three_suits_or_one", "void_suit"),
    *("terminal_or_honor", "narrow_wait"),
)
_USES = (
    *("ante", "self_draw_bonus", "min_share", "piao", "bao", "losers_settle", "optional_flowers"),
    *("flower_replacement", "four_wilds_win", "last_tile_birds"),
)
_SHARES = (
    *("fan", "doubling", {"curve": "doubling", "starts_at": 1}, "di_plus_fan", "table"),
    *("growing_di_plus_fan", "di_plus_fan_and_streak", "small_and_big"),
)
# Patterns that random hands often have, so that fans meet each other.
_COMMON = ("自摸", "门前清", "碰碰胡", "清一色", "混一色", "断幺", "七对", "杠上开花", "缺一门")
_FAN_ODDS = {"alone": 0.05, "limit": 0.03, "any_pair": 0.05}
_PAYMENT_RULES = {
    "bird_effect": ("none", "double", "add", "multiply"),
    "max_fan": (6, 13),
    "min_fan": (0, 2),
    "pair_ranks": ([2, 5, 8],),
}


def _some(rng, choices, odds):
    return [choice for choice in choices if rng.random() < odds]


def _part(pattern):
    return {"pattern": pattern["id"], **pattern["example_parameters"]}


def _fans(rng, patterns, common):
    fans = []
    for number, pattern in enumerate(patterns):
        earlier = [fan["id"] for fan in fans]
        optional = {
            "hidden_by": _some(rng, earlier, 0.3),
            "hides": _some(rng, earlier, 0.3),
            "adds_to": _some(rng, earlier, 0.5),
            "with": [_part(rng.choice(common))],
            "without": [_part(rng.choice(common))],
            "or": [_part(rng.choice(common))],
            "when": {"festive": rng.random() < 0.7},
            "counts_extra": 1,
            "toward_minimum": False,
        }
        fan = {**_part(pattern), "id": f"f{number}", "name": f"番{number}"}
        fan["value"] = rng.choice((1, 1, 2, 3, 4, 8))
        fan |= {key: optional[key] for key in _some(rng, optional, 0.07)}
        fan |= {key: True for key, odds in _FAN_ODDS.items() if rng.random() < odds}
        if pattern["id"] == "no_shape":
            fan["any_shape"] = True
        fans.append(fan)
    if len(fans) > 1 and rng.random() < 0.3:
        for fan in rng.sample(fans, 2):
            fan["best_of"] = "one"
    return fans


def _wild(rng):
    flags = _some(rng, ("fifth_copy", "melds", "wins_on_discard"), 0.5)
    wild = {flag: rng.random() < 0.5 for flag in flags}
    if rng.random() < 0.5:
        return {"wild_tiles": rng.choice(("5z", "7z", "1s")), "wild": wild}
    jin = {"jin": rng.choice(("optional", "required")), "turned_up": rng.random() < 0.5}
    return {"wild": wild | jin}


def _ways_to_pay(rng):
    document = {
        "share": rng.choice(_SHARES),
        "draw": rng.choice(("nothing", "ready_money", "best_wait")),
        "next_dealer": rng.choice(("winner", "winner_or_discarder", "dealer_keeps", "in_turn")),
        "uses": _some(rng, _USES, 0.15),
        "plays_on": rng.random() < 0.2,
        "rules": {key: rng.choice(_PAYMENT_RULES[key]) for key in _some(rng, _PAYMENT_RULES, 0.15)},
    }
    if document["share"] == "table":
        document["rules"]["points"] = [1, 2, 4, 8, 12, 16, 24]
    if rng.random() < 0.35:
        document["multiplier"] = rng.choice(("by_way", "by_wilds"))
    if document.get("multiplier") == "by_way":
        document["rules"]["multipliers"] = {"self_draw": 3}
    return document


def random_document(rng, library, star, parents):
    """A table with the pattern `star` among its fans."""
    common = [pattern for pattern in library if pattern["name"] in _COMMON]
    others = rng.sample(common, rng.randint(1, 4)) + rng.sample(library, rng.choice((0, 3, 8)))
    reading = rng.choice(("usual", "usual", "usual", "spare_wild", "three_wilds", "no_tiles"))
    patterns = {pattern["id"]: pattern for pattern in (star, *others)}
    document = {"format": 1, "name": "外婆家", "fans": _fans(rng, patterns.values(), common)}
    if any("when" in fan for fan in document["fans"]):
        document["switches"] = [{"id": "festive", "name": "过年", "default": True}]
    if rng.random() < 0.25:
        return document | {"extends": rng.choice(parents)}
    if "any_win" not in patterns:
        document["fans"].append({"pattern": "any_win", "value": 1})
    if rng.random() < 0.3:
        document["specials"] = [{"id": "tian_ting", "name": "天听", "reading": reading}]
        document["fans"].append(
            {"pattern": "claimed", "special": "tian_ting", "id": "said", "name": "报", "value": 5}
        )
    if rng.random() < 0.1:
        document["opening_wins"] = [{"id": "ban_ban_hu", "name": "板板胡"}]
    if rng.random() < 0.4:
        document |= _wild(rng)
    five_sets = rng.random() < 0.15
    return document | {
        "tiles": rng.choice(("all", "all", "all", ["suits", "honors"], "suits")),
        "sets": 5 if five_sets else 4,
        "shapes": ["standard", *_some(rng, _SHAPES, 0 if five_sets else 0.3)],
        "requires": _some(rng, [*_REQUIRES, {"without": [_part(rng.choice(common))]}], 0.06),
        **_ways_to_pay(rng),
    }

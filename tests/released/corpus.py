"""The calls to record: every route and region, with good requests and spoilt ones."""

from copy import deepcopy

from scoring.hand.notation import read_tiles, write_tiles
from scoring.hand.seats import SEATS
from tests.tables import Table, random_rules

LANGUAGES = ("en", "zh")
_PEOPLE = dict(zip(SEATS, ("老王", "小李", "阿美", "张姐"), strict=True))

_TOML = (
    'format = 1\nextends = "四川"\n[[fans]]\npattern = "一条龙"\nvalue = 2\n',
    'format = 1\nextends = "sichuan"\n[rules]\nmax_fan = 5\n',
    *("format = 2", "format = ", ""),
)
_WRITTEN_TILES = (
    *("123m456p77z", "１２３Ｍ", "一二三万", "123万 4筒5筒6饼", "幺鸡 2索 3条", "春 梅 8f"),
    *("东风 東 红中 發 发财 白板", "2个2万、5万6万7万、3个4筒", "三张东风", "123mEESSCFP"),
    *("W1 B2 T3 F1 J1", "🀇🀈🀉🀄️", "1m|2m，3m", ["1m", "东"], "", [], "11111m", "123", "0m", "8z"),
    *("123w456t", "m123", "1E", "F1 2m", "x", "1m" * 300, 7, [7], None),
    *("1m;2m", "么鸡/2条", "一对西风。", "[123m]4p", "12m +3m", "[碰中] [暗杠1111m] 23p 东东 +4p"),
)
_STRAY_VALUES = (None, True, -1, 2, 1.5, 1001, "", "north", "9m", "1f", "55z", "东", [], [1], {})
_STRAY_FIELDS = {
    "context": {
        **dict.fromkeys(("after_gang", "last_tile", "last_copy", "first_turn"), True),
        "declared_ready": True,
        "win_type": "rob_gang",
        "discarder": "east",
        "seat": "north",
        "jin": "5m",
        "bao": "5m",
        "special": "you_jin",
        "void_suit": "s",
        "dealer_streak": 1,
        "lasttile": True,
    },
    "rules": {
        "ante": 1,
        "di": 1,
        "sole_wait": True,
        "player_count": 2,
        "removed_tiles": "5p",
        "minfan": 1,
        "fan_values": {"摸宝": 1, "混一色": 3},
        "gang_money": {"peng": 1},
    },
}
_STRAY_MELDS = (
    *("123m", "5555p", "135s", "碰111万", {"type": "暗杠", "tiles": "7z"}, {"type": "an_gang"}),
    {"type": "ming_gang", "tiles": "9p"},
    {"type": "an_gang", "tiles": "9p", "after_wins": 1},
    {"type": "chi", "tiles": "789s", "discarder": "west"},
)


def _places(value):
    """Each (container, key) inside a request."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def _spoil(rng, request):
    places = list(_places(request))
    holder, key = rng.choice(places)
    melds = [each[key] for each, key in places if key == "melds" and isinstance(each[key], list)]
    part = rng.choice(list(_STRAY_FIELDS))
    wins = request.get("wins") if part == "context" else None
    record = wins[0] if isinstance(wins, list) and wins else request.get(part)
    roll = rng.random()
    if roll < 0.4 and isinstance(record, dict):
        record.update([deepcopy(rng.choice(list(_STRAY_FIELDS[part].items())))])
    elif roll < 0.55 and melds:
        rng.choice(melds)[:1] = [deepcopy(rng.choice(_STRAY_MELDS))]
    elif roll < 0.7:
        del holder[key]
    else:
        holder[key] = deepcopy(rng.choice((*_STRAY_VALUES, *SEATS)))


def _some_rules(rng, catalogue):
    return random_rules(rng, catalogue) if rng.random() < 0.5 else {}


def _deal(table):
    """At times the winners' 番 are counted by the table, and their tiles are not sent."""
    request = deepcopy(table.settle_request())
    if table.chance(0.3):
        for win in request["wins"]:
            del win["winning_tile"]
            for seat in win["winners"]:
                gangs = [m for m in request["players"][seat]["melds"] if "gang" in m["type"]]
                request["players"][seat] = {"fan": table.rng.randint(1, 12), "melds": gangs}
    return request


def _unready(table):
    """A hand for hints, up to a few exchanges from ready."""
    request = deepcopy(table.waits_request())
    tiles = read_tiles(request["hand"])
    drawn = read_tiles(table.draw(min(len(tiles), table.rng.randrange(5)), table.plain))
    kept = table.rng.sample(tiles, len(tiles) - len(drawn))
    return request | {"hand": write_tiles([*kept, *drawn])}


def _by_name(value):
    if isinstance(value, dict):
        return {_by_name(k): v if k == "round_wind" else _by_name(v) for k, v in value.items()}
    if isinstance(value, list):
        return [_by_name(item) for item in value]
    return _PEOPLE.get(value, value)


def _sheet(table):
    rng, deals = table.rng, []
    people = [_PEOPLE[seat] for seat in table.seats]
    for _ in range(rng.randint(1, 3)):
        deal = _deal(Table(rng, table.catalogue, table.sent_rules))
        if table.plays_on or not deal["wins"]:  # a sheet takes only deals that are over
            deal["wall_exhausted"] = sum(len(w["winners"]) for w in deal["wins"]) < len(people) - 1
        entry = _by_name({k: v for k, v in deal.items() if k not in ("region", "base", "rules")})
        context = entry.get("context", {})
        entry |= {
            key: context.pop(key) for key in ("round_wind", "dealer_streak") if key in context
        }
        if table.chance(0.7):
            entry.pop("round_wind", None)
            entry.pop("dealer_streak", None)
        if table.chance(0.3):
            entry["dealer"] = people[0]
        if table.chance(0.2):
            payer, payee = rng.sample(people, 2)
            entry["adjustments"] = [{"payer": payer, "payee": payee, "amount": 2.5, "note": "诈胡"}]
        deals.append(entry)
    return deepcopy(table.request(people=people, deals=deals))


_MAKERS = {
    "score": Table.score_request,
    "settle": _deal,
    "waits": Table.waits_request,
    "hints": _unready,
    "scoresheet": _sheet,
}
_ROUTES = ("score",) * 8 + ("settle",) * 6 + ("waits", "hints", "scoresheet") * 2


def _request(rng, catalogue, route, document=None):
    request = deepcopy(_MAKERS[route](Table(rng, catalogue, _some_rules(rng, catalogue))))
    if document:
        request["region"] = deepcopy(document)
    if route not in ("waits", "hints") and rng.random() < 0.5:
        request["explain"] = True
    for _ in range(rng.choice((0,) * 8 + (1, 1, 2))):
        _spoil(rng, request)
    return request


def random_calls(rng, catalogues, count):
    for number in range(count):
        catalogue = catalogues[number % len(catalogues)]
        route = rng.choice(_ROUTES)
        call = {"path": f"/v1/{route}", "body": _request(rng, catalogue, route)}
        if route == "score" and rng.random() < 0.02:
            requests = [call["body"], *(_request(rng, each, route) for each in catalogues), 7]
            call = {"path": "/v1/score/batch", "body": {"requests": requests}}
        yield call | {"language": rng.choice(LANGUAGES)}


def document_calls(rng, document, catalogue, star, count):
    """Random requests under a document that loads, and the example of its pattern `star`."""
    yield {"path": "/v1/score", "body": {"region": document, **star["example"], "explain": True}}
    for route in rng.choices(_ROUTES, k=count):
        yield {"path": f"/v1/{route}", "body": _request(rng, catalogue, route, document)}


def fixed_calls(catalogues):
    examples = [example for catalogue in catalogues for example in catalogue["examples"]]
    names = [catalogue["id"] for catalogue in catalogues] + ["四川麻將", "nowhere"]
    hand = next(example["request"] for example in examples if example["path"] == "/v1/score")
    calls = [
        *({"path": path} for path in ("/healthz", "/v1/regions", "/v1/score", "/v1/nowhere")),
        {"path": "/v1/patterns"},
        *(
            {"path": "/v1/regions/check", "body": text, "type": "application/toml"}
            for text in _TOML
        ),
        *({"path": f"/v1/regions/{name}"} for name in names),
        *({"path": example["path"], "body": example["request"]} for example in examples),
        *({"path": "/v1/tiles", "body": {"tiles": tiles}} for tiles in _WRITTEN_TILES),
        *({"path": "/v1/score", "body": body} for body in ("", "{", "[]", "{}", "[" * 5000)),
        *({"path": "/v1/score", "body": hand, "padding": size} for size in (40_000, 70_000)),
        *({"path": "/v1/score/batch", "body": {"requests": [{}] * size}} for size in (0, 1, 201)),
        {"path": "/v1/score/batch", "body": {"requests": [hand]}, "padding": 600_000},
        {"path": "/v1/regions", "method": "DELETE"},
    ]
    return [call | {"language": language} for call in calls for language in LANGUAGES]

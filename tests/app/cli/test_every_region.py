"""Whatever a request can say of a region, the options and a sheet's columns can say too."""

import csv
import io
import json
import shlex

import pytest

from scoring import score, settle
from tests.app.cli.test_commands import run
from tests.catalogues import REGION_IDS, catalogue

SEATS = ("east", "south", "west", "north")
OF_THE_DEAL = ("round_wind", "piao", "bao", "bao_setter", "jin", "turned_up", "dealer_streak")
OF_THE_WIN = ("win_type", "discarder", "after_gang", "last_tile", "last_copy", "birds")
EXAMPLES = [
    pytest.param(example["path"], example["request"], id=f"{region} {example['id']}")
    for region in REGION_IDS
    for example in catalogue(region)["examples"]
    if example["path"] in ("/v1/score", "/v1/settle")
]


def word(value):
    if isinstance(value, list):
        return ",".join(map(word, value))
    return value if isinstance(value, str) else json.dumps(value)


def flat(fields):
    """`{"counts": {"hua": 1}}` as `{"counts.hua": "1"}`."""
    words = {key: word(value) for key, value in fields.items() if not isinstance(value, dict)}
    for key, inner in fields.items():
        if isinstance(inner, dict):
            words |= {f"{key}.{name}": word(value) for name, value in inner.items()}
    return words


def but(fields, *keys):
    return {key: value for key, value in fields.items() if key not in keys}


def meld_parts(meld):
    """Its type, tiles and discarder in one word, and what else is said of it."""
    if isinstance(meld, str):
        return meld, {}
    parts = [word(meld[key]) if key in meld else "" for key in ("type", "tiles", "discarder")]
    return ":".join(parts).rstrip(":"), flat(but(meld, "type", "tiles", "discarder"))


def meld_option(meld):
    written, said = meld_parts(meld)
    return ":".join([written, *map("=".join, said.items())])


def rule_options(request):
    return [f"--rule={name}={value}" for name, value in flat(request.get("rules", {})).items()]


def as_options(request):
    context = request["context"]
    options = [request["region"], word(request.get("hand", "")), *rule_options(request)]
    options += [f"--meld={meld_option(meld)}" for meld in request.get("melds", ())]
    options += {"self_draw": ["--self-draw"], "rob_gang": ["--rob-gang"]}.get(
        context["win_type"], []
    )
    rest = but(
        request | context, "region", "hand", "rules", "melds", "context", "others", "win_type"
    )
    for key, value in rest.items():
        flag = "--" + key.replace("_", "-")
        if isinstance(value, dict):
            options += [f"{flag}={name}={number}" for name, number in value.items()]
        elif isinstance(value, list):
            options += [f"{flag}={word(item)}" for item in value]
        elif value is not False:
            options.append(flag if value is True else f"{flag}={word(value)}")
    for seat, said in request.get("others", {}).items():
        things = [f"{name}={value}" for name, value in flat(but(said, "melds")).items()]
        things += [f"meld={meld_option(meld)}" for meld in said.get("melds", ())]
        options += [f"--other={seat}:{thing}" for thing in things or [""]]
    return shlex.join(["score", *options, "--json"])


def as_a_deal(request):
    context = request["context"]
    seat = context["seat"]
    own = {key: request[key] for key in ("hand", "melds", "flowers") if key in request}
    win = {
        key: (context | request)[key]
        for key in (*OF_THE_WIN, "winning_tile")
        if key in context | request
    }
    return {
        **request,
        "players": request.get("others", {})
        | {seat: own | but(context, "seat", *OF_THE_DEAL, *OF_THE_WIN)},
        "wins": [{"winners": [seat], **win}],
        "context": {key: context[key] for key in OF_THE_DEAL if key in context},
    }


def as_rows(deal, people):
    """Everyone is named after their wind."""
    players = deal.get("players", {})
    rows = [
        {
            "people": ",".join(people),
            "draw": deal.get("wall_exhausted", False),
            **deal.get("context", {}),
        }
    ]
    for order, win in enumerate(deal.get("wins", ()), start=1):
        rows += [{"winner": seat, "order": order, **but(win, "winners")} for seat in win["winners"]]
    for seat, said in players.items():
        own = next((row for row in rows if row.get("winner") == seat), None)
        if own is None:
            rows.append(own := {"player": seat, "stake": 0})
        own |= but(said, "melds")
        for written, more in map(meld_parts, said.get("melds", ())):
            rows.append({"player": seat, "gangs": written, **more})
    cells = [
        {"deal": 1}
        | {k: v or "none" for k, v in flat(row).items() if v or k in ("birds", "special")}
        for row in rows
    ]
    table = csv.DictWriter(
        saved := io.StringIO(), list({key: None for row in cells for key in row})
    )
    table.writeheader()
    table.writerows(cells)
    return saved.getvalue()


def check_the_options(request):
    result = run(as_options(request))
    assert result.exit_code == 0, result.stderr
    assert json.loads(result.stdout) == score(**request).to_dict()
    assert run(as_options(request).removesuffix(" --json")).stdout


def check_the_sheet(path, request):
    expected = (score if path == "/v1/score" else settle)(**request).to_dict()
    deal = as_a_deal(request) if path == "/v1/score" else request
    options = [
        "--region",
        request["region"],
        f"--base={request.get('base', 1)}",
        *rule_options(request),
    ]
    result = run(
        shlex.join(["scoresheet", "-", *options, "--json"]), as_rows(deal, expected["totals"])
    )
    assert result.exit_code == 0, result.stderr
    (entry,) = json.loads(result.stdout)["deals"]
    assert entry["totals"] == expected["totals"]
    assert [q["code"] for q in entry["questions"]] == [q["code"] for q in expected["questions"]]


@pytest.mark.parametrize(("path", "request_"), EXAMPLES)
def test_a_regions_examples(path, request_):
    if path == "/v1/score":
        check_the_options(request_)
    if path == "/v1/settle" or score(**request_).next_dealer:
        check_the_sheet(path, request_)

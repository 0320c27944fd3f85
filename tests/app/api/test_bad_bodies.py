import json
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.api import operations
from scoring.schema.faults import every_fault
from tests.app.api.test_routes import GOOD, assert_problem
from tests.catalogues import REGION_IDS, catalogue

ROUTES = [
    "/v1/score",
    "/v1/settle",
    "/v1/waits",
    "/v1/hints",
    "/v1/tiles",
    "/v1/scoresheet",
    "/v1/regions/check",
    "/v1/score/batch",
]
EXAMPLES = [
    (example["path"].removeprefix("/v1/"), example["request"])
    for region in REGION_IDS
    for example in catalogue(region)["examples"]
]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"", 400, "bad_json"),
        (b"{'region': 1}", 400, "bad_json"),
        (b"[" * 16000, 400, "bad_json"),
        (b'{"base": NaN}', 400, "bad_json"),
        (b'{"base": -Infinity}', 400, "bad_json"),
        (b'{"base": ' + b"9" * 5000 + b"}", 400, "bad_json"),
        ('{"region": "泉州"}'.encode("gbk"), 400, "bad_json"),
        ("{}".encode("utf-16"), 400, "bad_json"),
        (b'{"base": 1, "base": 2}', 400, "bad_json"),
        (b" " * (512 * 1024 + 1), 413, "too_large"),
        (b'{"' + b"x" * 16000 + b'": 1}', 422, "invalid_request"),
        (b"[]", 422, "invalid_request"),
        (b"[" * 500 + b"]" * 500, 422, "invalid_request"),
        (b'{"\\ud800": "\\udfff"}', 422, "invalid_request"),
        (json.dumps(dict.fromkeys(range(1400), 0)).encode(), 422, "invalid_request"),
    ],
    ids=lambda value: repr(value)[:16],
)
def test_a_bad_body_gets_a_small_problem(client, route, body, status, code):
    reply = client.post(route, data=body)
    assert_problem(reply, status, code)
    assert len(reply.json.get("errors", ())) <= 20
    assert len(reply.data) < 4096


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        ("base", "1e999", "out_of_range"),
        ("base", "1e-999", "out_of_range"),
        ("base", "9" * 4000, "out_of_range"),
        ("rules", '{"min_fan": 1e999}', "out_of_range"),
        ("rules", '{"fan_values": {"\\ud800": 1}}', "unknown_field"),
        ("melds", json.dumps([{}] * 3000), "too_long"),
        ("hand", '"999999999个1万"', "bad_tiles"),
        ("hand", '"\\ud800"', "bad_tiles"),
        ("hand", json.dumps("1" * 15000), "too_long"),
        ("region", json.dumps("x" * 15000), "unknown_value"),
    ],
    ids=lambda value: ascii(value)[:16],
)
def test_a_bad_value_gets_a_small_problem(client, field, value, code):
    reply = client.post("/v1/score", data=json.dumps(GOOD | {field: "?"}).replace('"?"', value))
    assert [error["code"] for error in reply.json["errors"]] == [code]
    assert len(reply.data) < 1024


@pytest.mark.parametrize(
    ("route", "limit"), [("/v1/score", 64 * 1024), ("/v1/score/batch", 512 * 1024)]
)
def test_the_size_limit_is_exact(client, route, limit):
    body = json.dumps({"requests": [GOOD]} if "batch" in route else GOOD)
    assert client.post(route, data=body.ljust(limit)).status_code == 200
    assert client.post(route, data=body.ljust(limit + 1)).status_code == 413


@pytest.mark.parametrize(("route", "example"), EXAMPLES)
@pytest.mark.parametrize("end", ["minimum", "maximum"])
@pytest.mark.parametrize("base", [0.01, 1_000_000])
def test_house_rules_at_their_limits(client, route, example, end, base):
    rules = {}
    for rule in client.get(f"/v1/regions/{example['region']}").json["rules"]:
        if rule["type"] == "amounts":
            rules[rule["id"]] = {choice["id"]: rule[end] for choice in rule["choices"]}
        elif rule["type"] == "integer" and rule["id"] not in ("player_count", "bird_count"):
            rules[rule["id"]] = rule[end]
    reply = client.post(f"/v1/{route}", json=example | {"rules": rules, "base": base})
    assert reply.status_code == 200 or reply.json["errors"][0]["code"] == "amount_too_large"


JSON_VALUES = st.recursive(
    st.sampled_from(
        [None, True, False, 0, 1, 2.0, -1, 0.5, "", "1m", "123m", "east", "south", "peng"]
    ),
    lambda inner: (
        st.lists(inner, max_size=7)
        | st.dictionaries(
            st.sampled_from(["type", "tiles", "hand", "east", "x"]), inner, max_size=5
        )
    ),
    max_leaves=6,
)


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


@settings(max_examples=300)
@given(st.sampled_from(EXAMPLES), st.integers(0, 999), JSON_VALUES)
def test_any_value_anywhere_is_answered_or_refused_and_the_schema_is_never_passed(
    client, example, where, value
):
    route, request = deepcopy(example)
    every_place = list(places(request))
    holder, key = every_place[where % len(every_place)]
    holder[key] = value
    misshapen = every_fault(getattr(operations, route.upper()).request, request)
    assert client.post(f"/v1/{route}", json=request).status_code in (
        [422] if misshapen else [200, 422]
    )

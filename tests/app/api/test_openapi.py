from copy import deepcopy
from functools import cache

import pytest
import yaml
from hypothesis import given
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from tests.catalogues import REGION_IDS
from tests.deals import SCORE_REQUESTS, whole_deals
from tools.processes import ROOT

TEXT = (ROOT / "openapi.yaml").read_text(encoding="utf-8")
SPEC = yaml.safe_load(TEXT)
SCHEMAS = SPEC["components"]["schemas"]
REQUESTS = {
    path: methods["post"]["requestBody"]["content"]["application/json"]
    for path, methods in SPEC["paths"].items()
    if "post" in methods
}


@cache
def closed_components():
    """Answers may gain fields, but none that the file does not describe."""
    schemas = deepcopy(SCHEMAS)
    for schema in schemas.values():
        if schema.get("properties"):
            schema["additionalProperties"] = False
    return {"schemas": schemas}


def assert_fits(value, schema):
    Draft202012Validator(schema | {"components": closed_components()}).validate(value)


def assert_described(reply, path):
    described = SPEC["paths"][path][reply.request.method.lower()]["responses"][
        str(reply.status_code)
    ]
    assert_fits(reply.json, described["content"][reply.content_type]["schema"])


def test_the_file_is_valid_and_is_what_the_service_serves(client):
    validate(SPEC)
    assert SPEC["openapi"] == "3.1.0"
    assert client.get("/openapi.yaml").text == TEXT, "run `make generate`"


def test_every_api_route_is_described(client):
    routes = {
        rule.rule.replace("<suanfan_region:name>", "{id}")
        for rule in client.application.url_map.iter_rules()
    }
    assert set(SPEC["paths"]) == {route for route in routes if route.startswith(("/v1", "/health"))}


def test_every_field_is_described():
    assert [
        f"{name}.{key}"
        for name, schema in SCHEMAS.items()
        for key, field in schema.get("properties", {}).items()
        if not field.get("description")
    ] == []


@pytest.mark.parametrize(
    ("path", "name"), [(path, name) for path, body in REQUESTS.items() for name in body["examples"]]
)
def test_each_example_runs_and_gives_any_answer_shown(client, path, name):
    request = REQUESTS[path]["examples"][name]["value"]
    assert_fits(request, REQUESTS[path]["schema"])
    reply = client.post(path, json=request)
    assert_described(reply, path)
    shown = SPEC["paths"][path]["post"]["responses"]["200"]["content"]["application/json"]
    if name in shown.get("examples", ()):
        assert reply.json == shown["examples"][name]["value"]
    assert all(claim.get("valid", True) for claim in reply.json.get("claims", [reply.json]))


@given(SCORE_REQUESTS)
def test_real_scores_fit(client, request_):
    assert_described(client.post("/v1/score", json=request_ | {"explain": True}), "/v1/score")


@given(whole_deals())
def test_real_settlements_fit(client, deal):
    reply = client.post("/v1/settle", json=deal | {"wall_exhausted": not deal["wins"]})
    assert reply.status_code == 200
    assert_described(reply, "/v1/settle")


@pytest.mark.parametrize("path", REQUESTS)
@pytest.mark.parametrize("body", ["", "{}", " " * 600_000], ids=len)
def test_real_problems_fit(client, path, body):
    assert_described(client.post(path, data=body), path)


@pytest.mark.parametrize("region", [*REGION_IDS, "nowhere"])
def test_real_regions_fit(client, region):
    assert_described(client.get(f"/v1/regions/{region}"), "/v1/regions/{id}")


@pytest.mark.parametrize("path", ["/v1/regions", "/v1/patterns", "/healthz"])
def test_the_other_answers_fit(client, path):
    assert_described(client.get(path), path)

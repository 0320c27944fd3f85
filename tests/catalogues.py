"""What the service says of its regions."""

from functools import cache

from app import create_app

_CLIENT = create_app().test_client()

REGION_IDS = tuple(region["id"] for region in _CLIENT.get("/v1/regions").json["regions"])


@cache
def catalogue(region):
    return _CLIENT.get(f"/v1/regions/{region}").json


def default_rules(region):
    return {rule["id"]: rule["default"] for rule in catalogue(region)["rules"]}


def fan_values(region):
    return {fan["name"]: fan["value"] for fan in catalogue(region)["fans"]}


def catalogue_under(region, rules):
    """The catalogue with these house rules as its defaults, or None if they conflict."""
    document = {"format": 1, "extends": region, "rules": rules}
    reply = _CLIENT.post("/v1/regions/check", json=document)
    if reply.status_code == 200:
        return reply.json | {"id": region}
    assert reply.json["errors"][0]["pointer"].startswith("/rules"), reply.json
    return None


def patterns():
    return _CLIENT.get("/v1/patterns").json["patterns"]

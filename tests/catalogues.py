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

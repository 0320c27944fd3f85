import re
from urllib.parse import urljoin

import pytest
from flask import Flask, abort, request

from app import blueprint
from tests.app.api.test_routes import GOOD, assert_problem
from tools.processes import ROOT


@pytest.fixture
def host():
    host = Flask("host")
    host.config["MAX_CONTENT_LENGTH"] = 10
    host.register_error_handler(404, lambda error: ("the host's 404", 404))
    host.register_error_handler(401, lambda error: ("the host's 401", 401))
    host.before_request(lambda: abort(401) if "locked" in request.args else None)
    host.add_url_rule("/own", "own", lambda: {"名": 1})
    return host


@pytest.mark.parametrize("prefix", ["", "/games/mahjong"])
def test_the_blueprint_works_under_any_prefix_and_leaves_its_host_alone(host, prefix):
    config = dict(host.config)
    host.register_blueprint(blueprint, url_prefix=prefix)
    client = host.test_client()

    assert '"name":"平胡"' in client.post(f"{prefix}/v1/score", json=GOOD).text
    assert_problem(client.post(f"{prefix}/v1/score", data="{"), 400, "bad_json")
    assert_problem(client.get(f"{prefix}/v1/regions/nowhere"), 404, "not_found")
    for page in ("", "docs", "openapi.yaml", "suanfan-assets/swagger-ui/swagger-ui.css"):
        with client.get(f"{prefix}/{page}") as reply:
            assert reply.status_code == 200

    assert dict(host.config) == config
    assert client.get("/own").text == '{"\\u540d":1}\n'
    assert client.get("/nowhere").text == "the host's 404"
    assert client.get(f"{prefix}/v1/regions?locked").text == "the host's 401"


def test_cors_covers_only_the_blueprint(host, monkeypatch):
    monkeypatch.setenv("SUANFAN_CORS_ORIGINS", "*")
    host.register_blueprint(blueprint, url_prefix="/mj")
    client = host.test_client()
    assert client.get("/mj/healthz").access_control_allow_origin == "*"
    assert client.get("/own").access_control_allow_origin is None


@pytest.mark.parametrize("strict", [True, False])
@pytest.mark.parametrize("typed", ["/mj", "/mj/", "/mj/docs", "/mj/docs/"])
def test_a_page_finds_its_scripts_with_or_without_a_slash(host, strict, typed):
    host.url_map.strict_slashes = strict
    host.register_blueprint(blueprint, url_prefix="/mj")
    client = host.test_client()
    with client.get(typed) as first:
        url = urljoin(typed, first.location or "")
    with client.get(url) as page:
        script = re.search(r'<script[^>]* src="(.+?)"', page.text)[1]
    with client.get(urljoin(url, script)) as reply:
        assert reply.mimetype == "text/javascript"


def test_no_assets_type_comes_from_the_system(client, monkeypatch):
    monkeypatch.setattr("mimetypes.guess_type", lambda *_, **__: ("text/plain", None))
    assets = ROOT / "app/assets"
    for path in {path.suffix: path for path in assets.rglob("*.*")}.values():
        with client.get(f"/suanfan-assets/{path.relative_to(assets).as_posix()}") as reply:
            assert reply.mimetype not in ("text/plain", "application/octet-stream")

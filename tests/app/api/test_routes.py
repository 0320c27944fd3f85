import json

import pytest

from app.api import operations
from scoring import score
from scoring.regions.lookup import BUILT_IN_IDS
from tools.one_line import request

GOOD = {"region": "泉州", "base": 0.1, **request("123m456p234789s5z +5z self_draw")}
NO_WIN = GOOD | {"winning_tile": "6z"}


def assert_problem(reply, status, code):
    assert (reply.status_code, reply.content_type) == (status, "application/problem+json")
    assert (reply.json["status"], reply.json["code"]) == (status, code)
    assert {"type", "title", "detail"} <= reply.json.keys()


def test_an_answer_is_the_librarys_in_plain_utf8(client):
    reply = client.post("/v1/score", json=GOOD)
    assert reply.json == score(**GOOD).to_dict()
    assert '"name":"平胡"' in reply.text
    assert '"amount":0.3,' in reply.text


@pytest.mark.parametrize("media_type", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_a_body_is_json_whatever_it_is_called(client, media_type):
    body = "\ufeff" + json.dumps(GOOD, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert client.post("/v1/score", data=body, content_type=media_type).json["total_fan"] == 3


def test_a_hand_that_does_not_win_is_no_error(client):
    reply = client.post("/v1/score", json=NO_WIN)
    assert (reply.status_code, reply.json["reason"]["code"]) == (200, "incomplete_hand")


def test_every_fault_of_shape_is_listed_in_the_order_sent(client):
    body = {
        "region": "泉州",
        "wins": [{"winners": ["south", 2], "last_tile": "yes"}],
        "players": {"南": {"melds": [{"tiles": "555p"}, 5], "hnad": "1m"}, "west": []},
        "_schema": 1,
    }
    reply = client.post("/v1/settle", data=json.dumps(body))
    assert_problem(reply, 422, "invalid_request")
    assert [(error["pointer"], error["code"]) for error in reply.json["errors"]] == [
        ("/wins/0/winners/1", "seat_is_number"),
        ("/wins/0/last_tile", "wrong_type"),
        ("/wins/0/win_type", "missing_field"),
        ("/players/南/melds/0/type", "missing_field"),
        ("/players/南/melds/1", "wrong_type"),
        ("/players/南/hnad", "unknown_field"),
        ("/players/west", "wrong_type"),
        ("/_schema", "unknown_field"),
    ]


def test_only_the_first_fault_of_meaning_is_given(client):
    reply = client.post("/v1/score", data=json.dumps(GOOD | {"hand": "8z", "winning_tile": "9z"}))
    assert [error["pointer"] for error in reply.json["errors"]] == ["/hand"]


def test_a_bad_item_spoils_no_other(client):
    items = [GOOD, GOOD | {"hand": "1m"}, None, NO_WIN]
    results = client.post("/v1/score/batch", json={"requests": items}).json["results"]
    assert results == [
        score(**GOOD).to_dict(),
        {"error": client.post("/v1/score", json=items[1]).json},
        {"error": client.post("/v1/score", data="null").json},
        score(**NO_WIN).to_dict(),
    ]


def test_a_batch_holds_200(client):
    assert (
        len(client.post("/v1/score/batch", json={"requests": [GOOD] * 200}).json["results"]) == 200
    )
    reply = client.post("/v1/score/batch", json={"requests": [GOOD] * 201})
    assert reply.json["errors"][0]["code"] == "too_long"


def test_tiles_are_read(client):
    assert client.post("/v1/tiles", json={"tiles": "春 两个东 1M"}).json == {
        "tiles": ["1m", "1z", "1z", "1f"],
        "melds": [],
        "winning_tile": None,
    }


def test_the_catalogue(client):
    assert [region["id"] for region in client.get("/v1/regions").json["regions"]] == list(
        BUILT_IN_IDS
    )
    region = client.get("/v1/regions/江油麻将").json
    an_gang = next(fan for fan in region["fans"] if fan["name"] == "暗杠")
    assert (an_gang["value"], an_gang["usual_value"]) == (0, 2)
    defaults = {rule["id"]: rule["default"] for rule in region["rules"]}
    assert defaults == score(**GOOD | {"region": "江油", "explain": True}).rules


@pytest.mark.parametrize("path", ["/nowhere", "/v1/regions/x", "/v1//regions", "/suanfan-assets/x"])
def test_not_found(client, path):
    assert_problem(client.get(path), 404, "not_found")


@pytest.mark.parametrize("path", ["/v1/score", "/v1/regions/check"])
def test_wrong_method(client, path):
    reply = client.get(path)
    assert_problem(reply, 405, "method_not_allowed")
    assert set(reply.allow) == {"OPTIONS", "POST"}


def test_health(client):
    assert client.get("/healthz").json == {"status": "ok"}


def test_an_unexpected_error_is_logged_and_not_shown(client, monkeypatch, caplog):
    def fail(request):
        raise RuntimeError("the secret cause")

    monkeypatch.setattr(operations, "SCORE", operations.SCORE._replace(answer=fail))
    reply = client.post("/v1/score", json=GOOD)
    assert_problem(reply, 500, "internal_error")
    assert "secret" not in reply.text
    assert "the secret cause" in caplog.text


@pytest.mark.parametrize(
    ("header", "chinese"),
    [
        ("zh", True),
        ("zh-CN,en;q=0.5", True),
        ("fr, zh-Hant-TW;q=0.8, en;q=0.7", True),
        ("en-GB,zh;q=0.9", False),
        ("zh;q=0", False),
        ("*", False),
        (";;;q=x", False),
    ],
)
def test_texts_follow_accept_language_and_codes_do_not(client, header, chinese):
    headers = {"Accept-Language": header}
    reason = client.post("/v1/score", json=NO_WIN, headers=headers).json["reason"]
    (error,) = client.post("/v1/score", json=GOOD | {"explain": 1}, headers=headers).json["errors"]
    assert (reason["code"], error["code"]) == ("incomplete_hand", "wrong_type")
    for text in (
        reason["detail"],
        error["detail"],
        client.post("/v1/score", data="{", headers=headers).json["detail"],
        client.get("/nowhere", headers=headers).json["detail"],
        client.get("/v1/regions/sichuan", headers=headers).json["fans"][0]["description"],
    ):
        assert text.endswith("。") == chinese


@pytest.mark.parametrize(
    ("listed", "origin", "allowed"),
    [
        ("", "https://a.example", None),
        ("https://a.example/, https://B.example", "https://b.example", "https://b.example"),
        ("https://a.example", "https://a.example.org", None),
        ("*", "https://a.example", "*"),
    ],
)
def test_cors_is_off_until_origins_are_listed(client, monkeypatch, listed, origin, allowed):
    monkeypatch.setenv("SUANFAN_CORS_ORIGINS", listed)
    headers = {"Origin": origin}
    preflight = client.options("/v1/score", headers=headers)
    for reply in (
        preflight,
        client.post("/v1/score", headers=headers),
        client.get("/x", headers=headers),
    ):
        assert reply.access_control_allow_origin == allowed
    assert (
        {"content-type", "authorization"} <= preflight.access_control_allow_headers.as_set()
        if allowed
        else "Access-Control-Allow-Headers" not in preflight.headers
    )


@pytest.mark.parametrize(
    ("listed", "origin", "status"),
    [
        ("https://A.example:443/", "https://a.example", 204),
        ("http://a.example:80", "http://a.example", 204),
        ("http://a.example:443", "http://a.example:443", 204),
        ("http://a.example:443", "http://a.example", 404),
        ("https://a.example:8443", "https://a.example", 404),
        ("", "https://a.example", 404),
    ],
)
def test_a_listed_origin_may_learn_that_a_route_is_unknown(
    client, monkeypatch, listed, origin, status
):
    monkeypatch.setenv("SUANFAN_CORS_ORIGINS", listed)
    headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
    preflight = client.options("/v1/scores", headers=headers)
    assert preflight.status_code == status
    assert preflight.access_control_allow_origin == (origin if status == 204 else None)
    assert client.post("/v1/scores", headers=headers).json["code"] == "not_found"


@pytest.mark.parametrize("melds", ["[碰2m][暗杠3m]", "[2222m,1][3333m,2]", "[2222m,3][3333m,5]"])
def test_what_was_read_from_a_hand_scores_as_the_hand_does(client, melds):
    hand = f"{melds}456m7899s +9s"
    request = {"region": "sichuan", "context": {"seat": "south", "win_type": "self_draw"}}
    read = client.post("/v1/tiles", json={"tiles": hand}).json
    parts = {"hand": read["tiles"], "melds": read["melds"], "winning_tile": read["winning_tile"]}
    whole = client.post("/v1/score", json=request | {"hand": hand}).json
    assert whole["valid"]
    assert client.post("/v1/score", json=request | parts).json == whole


@pytest.mark.parametrize(("discarder", "faults"), [("east", []), ("west", ["/melds/0/offset"])])
def test_a_melds_offset_and_discarder_must_agree(client, discarder, faults):
    meld = {"type": "ming_gang", "tiles": "2m", "offset": 1, "discarder": discarder}
    request = {"region": "sichuan", "hand": "456m1237899s +9s", "melds": [meld]}
    context = {"seat": "south", "win_type": "self_draw"}
    answer = client.post("/v1/score", json=request | {"context": context}).json
    assert [error["pointer"] for error in answer.get("errors", [])] == faults

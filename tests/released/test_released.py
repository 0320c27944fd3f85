"""A program written against a release keeps working: its recorded answers still hold."""

from copy import deepcopy

import pytest

from .calls import answer
from .corrections import correction
from .differences import differences
from .record import HERE, recorded

RELEASES = {path.name.removesuffix(".json.xz"): recorded(path) for path in HERE.glob("*.json.xz")}
FIRST = RELEASES["1.0.0"]
ROUTES = ("score", "settle", "waits", "hints", "scoresheet", "regions/check")


def route_of(call):
    route = call["path"].removeprefix("/v1/")
    body = call.get("body")
    if isinstance(body, dict) and isinstance(body.get("region"), dict):
        return "inline"
    return route if route in ROUTES else "other"


PARTS = sorted({(release, route_of(call)) for release in RELEASES for call, _ in RELEASES[release]})


@pytest.mark.parametrize(
    ("release", "route"),
    [pytest.param(*part, marks=() if part[1] == "settle" else pytest.mark.slow) for part in PARTS],
)
def test_every_released_field_is_unchanged(client, release, route):
    changed = [
        f"{lines[0]:.600}\n  in {call!s:.900}"
        for call, old in RELEASES[release]
        if route_of(call) == route
        and (lines := differences(release, call, old, answer(client, call)))
    ]
    assert not changed, f"{len(changed)} answers changed:\n" + "\n".join(changed[:5])


@pytest.mark.parametrize("release", RELEASES)
def test_corrections_excuse_few_answers(release):
    exchanges = RELEASES[release]
    excused = [c for c, old in exchanges if correction(release, c, old["status"], old["body"])]
    assert len(excused) < len(exchanges) * 0.04


def test_a_correction_excuses_nothing_of_the_release_that_made_it():
    call = {"path": "/v1/score", "body": {}, "padding": 40_000}
    assert correction("1.0.0", call, 413, {})
    assert not correction("1.1.0", call, 413, {})


def first_with(key, language):
    return next(
        (call, old) for call, old in FIRST if old["body"].get(key) and call["language"] == language
    )


@pytest.mark.parametrize(
    ("key", "language", "change", "noticed"),
    [
        ("payments", "en", lambda body: body.update(novelty=1), False),
        ("payments", "en", lambda body: body.pop("next_dealer"), True),
        ("payments", "en", lambda body: body["payments"].pop(), True),
        ("payments", "en", lambda body: body["payments"][0].update(formula="1"), True),
        ("payments", "en", lambda body: body["totals_by_kind"].update(birds={}), True),
        ("payments", "en", lambda body: body.update(valid=int(body["valid"])), True),
        ("errors", "en", lambda body: body["errors"][0].update(code="other"), True),
        ("errors", "en", lambda body: body.update(detail="Send 金 as `jin`."), False),
        ("errors", "en", lambda body: body.update(detail="请填写 `jin`。"), True),
        ("errors", "zh", lambda body: body.update(detail="Send 金 as `jin`."), True),
        ("rulings", "zh", lambda body: body["rules"].insert(0, {"id": "novelty"}), False),
        ("rulings", "zh", lambda body: body["rules"].pop(), True),
        ("rulings", "zh", lambda body: body["rulings"].append("In English."), True),
        ("rulings", "zh", lambda body: body["fans"][0].update(name="别名"), True),
        ("rulings", "zh", lambda body: body["tiles"].append("1f"), True),
    ],
)
def test_the_comparison_notices_a_break_and_allows_an_addition(key, language, change, noticed):
    call, old = first_with(key, language)
    new = deepcopy(old)
    change(new["body"])
    assert bool(differences("1.0.0", call, old, new)) == noticed

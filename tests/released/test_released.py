"""A program written against a release keeps working: its recorded answers still hold."""

from copy import deepcopy

import pytest

from .calls import answer
from .corrections import correction
from .differences import differences
from .record import HERE, recorded

RELEASES = {path.name.removesuffix(".json.xz"): recorded(path) for path in HERE.glob("*.json.xz")}
FIRST = RELEASES["1.0.0"]
ROUTES = ("/v1/score", "/v1/settle", "/v1/waits", "other")


def route_of(call):
    return call["path"] if call["path"] in ROUTES else "other"


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("release", RELEASES)
def test_every_released_field_is_unchanged(client, release, route):
    changed = [
        f"{lines[0]:.600}\n  in {call!s:.900}"
        for call, old in RELEASES[release]
        if route_of(call) == route and (lines := differences(call, old, answer(client, call)))
    ]
    assert not changed, f"{len(changed)} answers changed:\n" + "\n".join(changed[:5])


def test_corrections_excuse_few_answers():
    excused = [call for call, old in FIRST if correction(call, old["status"], old["body"])]
    assert len(excused) < len(FIRST) * 0.04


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
    assert bool(differences(call, old, new)) == noticed

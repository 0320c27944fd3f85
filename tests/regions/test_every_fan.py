"""Each fan of each region, with a hand that earns it and a near miss.

`fans/<region>.toml` maps a fan to those two one-line hands, and at times to rules of its own. The
near miss wins without showing the fan at all; after `?` it shows it hidden, after `!` it is no win.
Where one line cannot say it all, a hand is a table of its `line` and more fields of the request.
"""

import tomllib
from pathlib import Path

import pytest

from scoring import score
from tests.catalogues import REGION_IDS, catalogue, default_rules
from tools.one_line import request

FILES = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(Path(__file__).with_name("fans").glob("*.toml"))
}
FILES["jiangyou"] = FILES["guobiao"] | {"rules": default_rules("guobiao") | {"min_fan": 0}}

each_fan = pytest.mark.parametrize(
    ("region", "name"), [(region, name) for region, file in FILES.items() for name in file["hands"]]
)


def judged(region, name, place):
    """The answer, and the mark before the hand."""
    file = FILES[region]
    hand = file["hands"][name][place]
    fields = file.get("fields", {}) | ({"line": hand} if isinstance(hand, str) else hand)
    line = fields.pop("line")
    sent = request(f"{line.lstrip('!?')} {file.get('context', '')}") | fields
    rules = file.get("rules", {}) | dict(*file["hands"][name][2:])
    return score(region=region, **sent, rules=rules, explain=True), line[0]


def names(fans):
    return {fan.name for fan in fans or ()}


def counted(answer):
    """In the hand's 番, in another of its tallies, or for some payment."""
    parts = [answer, *(answer.tallies or ()), *answer.payments]
    return {name for part in parts for name in names(part.fans)}


@pytest.mark.parametrize("region", REGION_IDS)
def test_no_fan_lacks_its_two_hands(region):
    assert set(FILES[region]["hands"]) == {fan["name"] for fan in catalogue(region)["fans"]}


@each_fan
def test_the_hand_earns_it(region, name):
    answer, _ = judged(region, name, 0)
    assert (answer.reason, name in counted(answer)) == (None, True)


@each_fan
def test_the_near_miss_does_not(region, name):
    answer, mark = judged(region, name, 1)
    assert name not in counted(answer)
    assert answer.valid == (mark != "!")
    assert (name in names(answer.uncounted)) == (mark == "?")

"""Each fan of each region, with a hand that earns it and a near miss.

`fans/<region>.toml` maps a fan to those two one-line hands, and at times to rules of its own. The
near miss wins without showing the fan at all; after `?` it shows it hidden, after `!` it is no win.
"""

import tomllib
from pathlib import Path

import pytest

from tests.catalogues import REGION_IDS, catalogue, default_rules
from tests.hands import scored

FILES = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(Path(__file__).with_name("fans").glob("*.toml"))
}
FILES["jiangyou"] = FILES["guobiao"] | {"rules": default_rules("guobiao") | {"min_fan": 0}}

each_fan = pytest.mark.parametrize(
    ("region", "name"), [(region, name) for region, file in FILES.items() for name in file["hands"]]
)


def judged(region, name, line, **more_rules):
    file = FILES[region]
    rules = file.get("rules", {}) | dict(*file["hands"][name][2:]) | more_rules
    return scored(region, f"{line} {file.get('context', '')}", rules=rules, explain=True)


def names(fans):
    return {fan.name for fan in fans}


@pytest.mark.parametrize("region", REGION_IDS)
def test_no_fan_lacks_its_two_hands(region):
    assert set(FILES[region]["hands"]) == {fan["name"] for fan in catalogue(region)["fans"]}


@each_fan
def test_the_hand_earns_it(region, name):
    answer = judged(region, name, FILES[region]["hands"][name][0])
    assert (answer.reason, name in names(answer.fans)) == (None, True)


@each_fan
def test_the_near_miss_does_not(region, name):
    line = FILES[region]["hands"][name][1]
    answer = judged(region, name, line.lstrip("!?"))
    assert name not in names(answer.fans)
    assert answer.valid == (line[0] != "!")
    assert (name in names(answer.uncounted)) == (line[0] == "?")

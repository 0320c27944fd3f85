"""The page's words and sources. These need no browser."""

import json
import re
from typing import get_args

import pytest

from scoring import catalogue, fields, results
from scoring.hand import groups, seats, tiles
from scoring.regions import REGIONS
from scoring.requests import REGIONAL_FIELDS
from tools.processes import ROOT

FOLDER = ROOT / "app/assets/calculator"
STRINGS = json.loads((FOLDER / "strings.json").read_text("utf-8"))
SCRIPTS = "\n".join(path.read_text("utf-8") for path in sorted(FOLDER.rglob("*.js")))
NAMED = set(re.findall(r'\bt\(\s*"([^"]+)"', SCRIPTS))
FAMILIES = set(re.findall(r'\bterm\(\s*"([^"]+)"', SCRIPTS))


def test_every_string_has_both_languages_with_the_same_blanks():
    for key, wordings in STRINGS.items():
        assert set(wordings) == {"zh", "en"}, key
        assert all(text.strip() for text in wordings.values()), key
        chinese, english = (set(re.findall(r"{\w+}", wordings[code])) for code in ("zh", "en"))
        assert chinese == english, key


def test_no_string_is_left_in_the_other_language():
    for key, wordings in STRINGS.items():
        if key != "other_language":
            assert not re.search("[一-鿿]", wordings["en"]), key
            assert not re.search("[A-Za-z]", re.sub(r"{\w+}|curl", "", wordings["zh"])), key


def test_every_string_that_is_asked_for_exists():
    assert not NAMED - set(STRINGS)
    assert not re.findall(r'\bt\((?!\s*"|key)', SCRIPTS), "a computed key cannot be checked"


def test_every_string_is_used():
    assert not [key for key in set(STRINGS) - NAMED if key.rpartition(".")[0] not in FAMILIES]


@pytest.mark.parametrize(
    ("family", "codes"),
    [
        ("seat", seats.SEATS),
        ("wind", seats.SEATS),
        ("meld", fields.MELD_TYPES),
        ("win_type", fields.WIN_TYPE.kind.names),
        ("form", get_args(groups.Form)),
        ("wait", get_args(groups.WaitType)),
        ("group", get_args(groups.GroupType)),
        ("kind", get_args(results.PaymentKind)),
        ("tile", [code for code in tiles.CODES if code.endswith(("z", "f"))]),
    ],
)
def test_every_code_of_the_api_has_words(family, codes):
    assert {key for key in STRINGS if key.startswith(f"{family}.")} == {
        f"{family}.{code}" for code in codes
    }


def test_every_type_of_setting_has_a_control():
    controls = (FOLDER / "views/settings.js").read_text("utf-8").partition("const CONTROLS")[2]
    for name in catalogue.SETTING_TYPES.values():
        assert re.search(rf"^  {name}[:(]", controls, re.MULTILINE), name


def test_the_scripts_name_no_region_and_no_field_of_one():
    words = set(re.findall(r"\w+", SCRIPTS))
    assert not words & {*REGIONS, *REGIONAL_FIELDS}

"""The page's words and sources. These need no browser."""

import json
import re
from typing import get_args

from scoring.hand import groups
from tests.catalogues import REGION_IDS, catalogue
from tools.processes import ROOT

CATALOGUES = [catalogue(region) for region in REGION_IDS]
FOLDER = ROOT / "app/assets/calculator"
FILES = [json.loads(path.read_text("utf-8")) for path in sorted(FOLDER.rglob("strings.json"))]
STRINGS = {key: wordings for strings in FILES for key, wordings in strings.items()}
SCRIPTS = "\n".join(path.read_text("utf-8") for path in sorted(FOLDER.rglob("*.js")))
NAMED = set(re.findall(r'\bt\(\s*"([^"]+)"', SCRIPTS))
FAMILIES = set(re.findall(r'\bterm\(\s*"([^"]+)"', SCRIPTS))


def settings(region):
    places = [*region["fields"].values(), region["stated"]["loser"], region["stated"]["draw"]]
    return [*region["rules"], *(one for place in places for one in place)]


def worded(family):
    return {key.partition(".")[2] for key in STRINGS if key.startswith(f"{family}.")}


def test_no_two_files_have_the_same_key():
    assert len(STRINGS) == sum(map(len, FILES))


def test_every_string_has_both_languages_with_the_same_blanks():
    for key, wordings in STRINGS.items():
        assert set(wordings) == {"zh", "en"}, key
        assert all(text.strip() for text in wordings.values()), key
        chinese, english = (set(re.findall(r"{\w+}", wordings[code])) for code in ("zh", "en"))
        assert chinese == english, key


def test_no_string_is_left_in_the_other_language():
    for key, wordings in STRINGS.items():
        if key != "other_language":
            # English may give a Chinese term after its own, in brackets.
            assert not re.search("[一-鿿]", re.sub(r"\w \(\w+\)", "", wordings["en"])), key
            assert not re.search("[A-Za-z]", re.sub(r"{\w+}|curl|JSON|TOML", "", wordings["zh"])), (
                key
            )


def test_every_string_that_is_asked_for_exists():
    assert not NAMED - set(STRINGS)
    assert not re.findall(r'\bt\((?!\s*"|key)', SCRIPTS), "a computed key cannot be checked"


def test_every_string_is_used():
    assert not [key for key in set(STRINGS) - NAMED if key.rpartition(".")[0] not in FAMILIES]


def test_every_code_of_the_api_has_words():
    assert worded("wait") == set(get_args(groups.WaitType))
    assert worded("group") == set(get_args(groups.GroupType))
    assert worded("form") >= set(get_args(groups.Form))
    for region in CATALOGUES:
        assert region["unit"] in worded("unit")
        assert worded("meld") >= set(region["meld_types"])
        assert worded("tile") >= {code for code in region["tiles"] if code[1] in "zf"}


def test_every_type_of_setting_has_a_control():
    controls = (FOLDER / "views/setting.js").read_text("utf-8").partition("const CONTROLS")[2]
    for name in {setting["type"] for region in CATALOGUES for setting in settings(region)}:
        assert re.search(rf"^  {name}[:(]", controls, re.MULTILINE), name


def test_the_scripts_name_no_region():
    assert not set(re.findall(r"\w+", SCRIPTS)) & set(REGION_IDS)

"""What keeps the code in the shape that docs/architecture.md describes."""

import ast
import re
import sys
from string import Formatter

import pytest

from scoring.regions import REGIONS
from tools.processes import ROOT

SOURCES = {
    path.relative_to(ROOT).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
    for folder in ("scoring", "app")
    for path in (ROOT / folder).rglob("*.py")
}


def nodes(kind, under=""):
    for path, tree in SOURCES.items():
        if path.startswith(under):
            yield from ((path, node) for node in ast.walk(tree) if isinstance(node, kind))


def calls(*names):
    return [call for _, call in nodes(ast.Call) if getattr(call.func, "id", None) in names]


def test_the_engine_imports_only_the_standard_library():
    imported = {alias.name for _, node in nodes(ast.Import, "scoring/") for alias in node.names}
    imported |= {node.module for _, node in nodes(ast.ImportFrom, "scoring/") if not node.level}
    assert {name.split(".")[0] for name in imported} <= sys.stdlib_module_names


def test_nothing_outside_the_regions_asks_which_region_it_is():
    naming = {path for path, node in nodes(ast.Constant) if node.value in list(REGIONS)}
    assert {path for path in naming if not path.startswith("scoring/regions/")} == set()


def assert_both_languages(english, chinese):
    def blanks(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    assert re.search("[a-z]", english), english
    assert re.search("[\u4e00-\u9fff]", chinese), english
    assert blanks(english) == blanks(chinese), english


def test_every_message_has_both_languages():
    texts = [call.args[-2:] for call in calls("Text", "malformed", "impossible")]
    written = [pair for pair in texts if all(isinstance(text, ast.Constant) for text in pair)]
    assert len(written) > 200
    for english, chinese in written:
        assert_both_languages(english.value, chinese.value)


@pytest.mark.parametrize("region", REGIONS.values(), ids=REGIONS)
def test_every_fan_and_condition_has_both_languages(region):
    for text in [*(fan.description for fan in region.fans), *(c.detail for c in region.conditions)]:
        assert_both_languages(*text)


def test_every_code_is_documented():
    codes = {
        call.args[0].value
        for call in calls("malformed", "impossible", "condition", "Reason")
        if isinstance(call.args[0], ast.Constant)
    }
    documented = re.findall(r"`(\w+)`", (ROOT / "docs/errors.md").read_text(encoding="utf-8"))
    assert {"bad_tiles", "outranked", "too_many_jin"} <= codes <= set(documented)

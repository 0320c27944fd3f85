"""What keeps the code in the shape that docs/architecture.md describes."""

import ast
import json
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from string import Formatter

import pytest

from scoring import describe_region
from scoring.regions.lookup import BUILT_IN_IDS
from scoring.rules.requirements import REASON_CODES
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


LAYERS = {
    **dict.fromkeys(
        ("text", "errors", "spelling", "money", "effort", "recent", "records", "memo"), 0
    ),
    "hand": 1,
    "schema": 2,
    "results": 3,
    "rules": 4,
    "regions": 5,
    "engine": 5,
    "wire": 6,
    "api": 7,
    "__init__": 8,
}


def imports(path):
    """The engine's modules that this one imports, anywhere in it and for types too."""
    for node in ast.walk(SOURCES[path]):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = "/".join(
                [*path.split("/")[: -node.level], *filter(None, (node.module or "").split("."))]
            )
            for alias in node.names:
                known = (
                    f"{base}/{alias.name}.py",
                    f"{base}/{alias.name}/__init__.py",
                    f"{base}.py",
                    f"{base}/__init__.py",
                )
                yield next(name for name in known if name in SOURCES)


ENGINE = {path: set(imports(path)) for path in SOURCES if path.startswith("scoring/")}


def test_imports_go_one_way():
    def part(path):
        return path.split("/")[1].removesuffix(".py")

    for path, imported in ENGINE.items():
        for other in imported:
            own, used = LAYERS[part(path)], LAYERS[part(other)]
            assert used < own or part(other) == part(path) or own == used == 0, (path, other)


def test_imports_make_no_circle():
    assert len(list(TopologicalSorter(ENGINE).static_order())) == len(ENGINE)


def test_the_engine_imports_only_the_standard_library_and_for_refusals_marshmallow():
    imported = {
        (p, alias.name) for p, node in nodes(ast.Import, "scoring/") for alias in node.names
    }
    imported |= {
        (p, node.module) for p, node in nodes(ast.ImportFrom, "scoring/") if not node.level
    }
    outside = {
        (p, name) for p, name in imported if name.split(".")[0] not in sys.stdlib_module_names
    }
    assert outside == {("scoring/schema/faults.py", "marshmallow")}


def test_no_code_names_a_region():
    naming = re.compile(rf"\b({'|'.join(BUILT_IN_IDS)})\b")
    code = [
        p
        for folder in ("scoring", "app")
        for kind in ("py", "js", "json")
        for p in (ROOT / folder).rglob(f"*.{kind}")
    ]
    assert [path.name for path in code if naming.search(path.read_text(encoding="utf-8"))] == []


def test_texts_survive_python_oo():
    script = "import json, scoring; print(json.dumps(scoring.describe_region('双辽', 'zh')))"
    printed = subprocess.check_output([sys.executable, "-OO", "-c", script], cwd=ROOT)
    assert json.loads(printed) == describe_region("双辽", "zh")


def assert_both_languages(english, chinese):
    def blanks(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    if re.search("[a-z]", re.sub("{.*?}", "", english)):  # some only join others
        assert re.search("[\u4e00-\u9fff]", chinese), english
    assert blanks(english) == blanks(chinese), english


def test_every_message_has_both_languages():
    texts = [call.args[-2:] for call in calls("Text", "malformed", "impossible")]
    written = [pair for pair in texts if all(isinstance(text, ast.Constant) for text in pair)]
    assert len(written) > 200
    for english, chinese in written:
        assert_both_languages(english.value, chinese.value)


def texts_in(catalogue):
    if isinstance(catalogue, dict):
        for key, value in catalogue.items():
            if key in ("description", "label", "summary", "title", "rulings"):
                yield from value if isinstance(value, list) else [value]
            elif key not in ("request", "labels"):
                yield from texts_in(value)
    elif isinstance(catalogue, list):
        for item in catalogue:
            yield from texts_in(item)


def assert_names_fields_one_way(text, labels):
    """By id in backticks, so that the page can show its own label instead."""
    assert {name for name in re.findall("`(.*?)`", text) if "{" not in name} <= set(labels), text
    bare = re.findall(r"[a-z]+(?:_[a-z]+)+", re.sub(r"`[^`]*`|\{[^}]*}|\[[^]]*]", "", text))
    assert bare == [], text


@pytest.mark.parametrize("region", BUILT_IN_IDS)
def test_every_catalogue_text_has_both_languages_and_names_fields_one_way(region):
    english, chinese = (describe_region(region, language) for language in ("en", "zh"))
    for pair in zip(texts_in(english), texts_in(chinese), strict=True):
        assert re.search("[\u4e00-\u9fff]", pair[1]), pair
        assert not re.search("true|false", pair[1]), pair
        for text in pair:
            assert_names_fields_one_way(text, english["labels"])


_OF_DOCUMENTS = ("scoring/regions/", "scoring/rules/payments/counts.py")


def test_every_message_about_a_request_names_fields_one_way():
    labels = describe_region(BUILT_IN_IDS[0])["labels"]
    for path, call in nodes(ast.Call, "scoring/"):
        is_text = getattr(call.func, "id", None) in ("Text", "malformed", "impossible", "_needs")
        if is_text and not path.startswith(_OF_DOCUMENTS):  # those speak of a file's own keys
            for text in call.args[-2:]:
                if isinstance(text, ast.Constant):
                    assert_names_fields_one_way(text.value, labels)


def test_every_code_is_documented():
    codes = {
        call.args[0].value
        for call in calls("malformed", "impossible", "Reason")
        if isinstance(call.args[0], ast.Constant)
    }
    codes |= set(REASON_CODES)
    documented = re.findall(r"`(\w+)`", (ROOT / "docs/errors.md").read_text(encoding="utf-8"))
    assert {"bad_tiles", "outranked", "too_many_jin"} <= codes <= set(documented)

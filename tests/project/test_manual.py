"""The hand-written pages list what the code has, and name nothing that it lacks."""

import re

import pytest

from scoring import describe_region
from scoring.regions.lookup import BUILT_IN_IDS
from scoring.results import PAYMENT_KINDS, QUESTION_CODES
from scoring.rules import fields
from tools.processes import ROOT


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def section(name, heading):
    return page(name).split(f"\n## {heading}\n")[1].split("\n## ")[0]


def rows(text):
    """The cells of each table's rows, without its heading."""
    lines = re.findall(r"^\|(?!-)(.*)\|$(?!\n\|-)", text, re.MULTILINE)
    return [[cell.strip() for cell in line.split("|")] for line in lines]


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


@pytest.mark.parametrize(
    ("heading", "codes"), [("Questions", QUESTION_CODES), ("Money", PAYMENT_KINDS)]
)
def test_the_api_page_has_a_row_for_each_code(heading, codes):
    listed = [row[0].strip("`") for row in rows(section("docs/api.md", heading))]
    assert sorted(listed) == sorted(codes)


def test_the_api_page_names_every_optional_field():
    declared = (*fields.DEAL_FIELDS, *fields.WIN_FIELDS, *fields.PLAYER_FIELDS, *fields.MELD_FIELDS)
    assert {field.id for field in declared} <= set(quoted(section("docs/api.md", "Fields")))


def test_the_api_page_says_which_regions_take_each_field():
    users = {}
    for catalogue in map(describe_region, BUILT_IN_IDS):
        for place in catalogue["fields"].values():
            for field in place:
                users.setdefault(field["id"], set()).add(catalogue["name"])
    listed = {
        field: set(row[2].split(", "))
        for row in rows(section("docs/api.md", "Fields"))
        for field in quoted(row[0])
        if len(row) == 3 and row[2] and not row[2].isascii()
    }
    assert "turned_up" in listed
    assert listed == {field: users[field] for field in listed}


@pytest.mark.parametrize(
    ("name", "heading"), [("README.md", "Regions"), ("README.zh-CN.md", "玩法")]
)
def test_the_readme_has_a_row_for_each_region(name, heading):
    linked = [re.search(r"(\w+)\.md", row[0])[1] for row in rows(section(name, heading))]
    assert sorted(linked) == sorted(BUILT_IN_IDS)


@pytest.mark.parametrize(
    ("heading", "folder"),
    [("In the engine", "scoring"), ("In the service and the calculator", "app")],
)
def test_the_glossary_says_where_each_name_is(heading, folder):
    for names, where, _ in rows(section("docs/glossary.md", heading)):
        paths = [ROOT / folder / path for path in quoted(where)]
        assert all(path.exists() for path in paths), where
        for name in quoted(names):
            definition = re.compile(rf"^(class {name}\b|{name}(:| =))", re.MULTILINE)
            assert any(definition.search(page(path)) for path in paths), name


def test_the_architecture_names_files_that_exist():
    paths = re.findall(r"`([\w/]+(?:\.py|/))`", page("docs/architecture.md"))
    folders = (ROOT, ROOT / "scoring", ROOT / "scoring/rules", ROOT / "app")
    assert "wire/answers.py" in paths
    assert [path for path in paths if not any((f / path).exists() for f in folders)] == []

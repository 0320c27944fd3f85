"""The docs' examples are run as they are written."""

import csv
import doctest
import json
import re
import shlex
import shutil
import subprocess
import tomllib

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

from app.cli import suanfan
from scoring import load_region
from scoring.regions.lookup import BUILT_IN_IDS
from tests.prerequisites import need
from tools.generate import generated
from tools.processes import ROOT, gunicorn

PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]
}
DOCUMENTED_URL = "http://127.0.0.1:8000"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.DOTALL | re.MULTILINE)


def every_block(language):
    return [
        pytest.param(block, id=f"{page} {number}")
        for page in PAGES
        for number, block in enumerate(blocks(page, language))
    ]


@pytest.fixture(scope="module")
def url():
    with gunicorn() as server:
        yield server.url


@pytest.fixture
def beside_the_documents(tmp_path, monkeypatch):
    """In a folder where each document that the docs show is saved under its id."""
    for page in PAGES:
        for block in blocks(page, "toml"):
            name = tomllib.loads(block).get("id", "unnamed")
            (tmp_path / f"{name}.toml").write_text(block, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


def as_shown(answer, shown):
    """The answer, without the fields that the docs leave out."""
    if isinstance(shown, dict):
        return {key: as_shown(answer[key], part) for key, part in shown.items()}
    if isinstance(shown, list):
        return [as_shown(*pair) for pair in zip(answer, shown, strict=True)]
    return answer


@pytest.mark.parametrize("block", every_block("console"))
@pytest.mark.usefixtures("beside_the_documents")
def test_commands(block, url):
    command, shown = re.fullmatch(r"\$ ((?:[^'\n]|'[^']*')*)\n(.*)", block, re.DOTALL).groups()
    program, *arguments = shlex.split(command.replace(DOCUMENTED_URL, url))
    if program == "suanfan":
        assert CliRunner().invoke(suanfan, arguments).output == shown
    else:
        need(shutil.which(program), program)
        answer = json.loads(subprocess.check_output([program, *arguments]))
        assert as_shown(answer, json.loads(shown)) == json.loads(shown)


def commands_named(page):
    """Those in a sentence, a table or an `sh` block, which show no output."""
    lines = [line for block in blocks(page, "sh") for line in block.splitlines()]
    quoted = re.findall(r"(?<!`)`([^`]+)`", re.sub(r"(?ms)^```.*?^```", "", PAGES[page]))
    return [shlex.split(c, comments=True) for c in lines + quoted if re.match("(suanfan|make) ", c)]


def fill_in(workbook, rows):
    """As the reader would, with the page's own example."""
    book = Workbook()
    for row in csv.reader(rows.splitlines()):
        book.active.append(row)
    book.save(workbook)


def is_only_mentioned(arguments):
    """A synopsis such as `score REGION HAND`, or the name of a command that needs more."""
    has_blanks = any(re.fullmatch(r"\[?[A-Z]{2,}\W*|…", argument) for argument in arguments)
    return has_blanks or arguments in ([arguments[0]], ["regions", "check"], ["regions", "export"])


@pytest.mark.parametrize("page", [page for page in PAGES if commands_named(page)])
@pytest.mark.usefixtures("beside_the_documents")
def test_commands_that_show_no_output(page):
    targets = re.findall(r"[\w-]+", re.search(r"\.PHONY:(.*)", (ROOT / "Makefile").read_text())[1])
    for program, *arguments in commands_named(page):
        if program == "make":
            assert {argument for argument in arguments if "=" not in argument} <= set(targets)
            continue
        if is_only_mentioned(arguments) or arguments[0] == "serve":
            arguments.append("--help")
        result = CliRunner().invoke(suanfan, arguments)
        assert result.exit_code == 0, (arguments, result.output)
        if "--template" in arguments and arguments[-1].endswith(".xlsx"):
            fill_in(arguments[-1], blocks(page, "csv")[0])


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "pycon")])
@pytest.mark.usefixtures("beside_the_documents")
def test_python(page):
    examples = "\n".join(blocks(page, "pycon"))
    session = doctest.DocTestParser().get_doctest(examples, {"__name__": __name__}, page, page, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(session)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


@pytest.mark.parametrize("block", every_block("js"))
def test_javascript(block, url):
    need(shutil.which("node"), "node")
    script = block.replace(DOCUMENTED_URL, url).encode()
    printed = subprocess.check_output(["node", "--input-type=module"], input=script).decode()
    assert printed.splitlines() == re.findall(r"console\.log\(.*// (.*)", block)


@pytest.mark.parametrize(("path", "text"), generated().items(), ids=[p.name for p in generated()])
def test_generated_files_are_fresh(path, text):
    assert path.read_text(encoding="utf-8") == text, "run `make generate`"


def test_every_region_has_a_page():
    assert {f"docs/regions/{region}.md" for region in BUILT_IN_IDS} <= PAGES.keys()


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"]\((?!https?:)([^)#]*)#?([^)]*)", PAGES[page]):
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


@pytest.mark.parametrize("block", every_block("toml"))
def test_documents_load(block):
    document = tomllib.loads(block)
    assert load_region(document).id == document.get("id", "custom")

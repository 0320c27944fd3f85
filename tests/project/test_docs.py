"""The docs' examples are run as they are written."""

import doctest
import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from app.cli import suanfan
from scoring.regions import REGIONS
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


def as_shown(answer, shown):
    """The answer, without the fields that the docs leave out."""
    if isinstance(shown, dict):
        return {key: as_shown(answer[key], part) for key, part in shown.items()}
    if isinstance(shown, list):
        return [as_shown(*pair) for pair in zip(answer, shown, strict=True)]
    return answer


@pytest.mark.parametrize("block", every_block("console"))
def test_commands(block, url):
    command, shown = re.fullmatch(r"\$ ((?:[^'\n]|'[^']*')*)\n(.*)", block, re.DOTALL).groups()
    program, *arguments = shlex.split(command.replace(DOCUMENTED_URL, url))
    if program == "suanfan":
        assert CliRunner().invoke(suanfan, arguments).output == shown
    else:
        need(shutil.which(program), program)
        answer = json.loads(subprocess.check_output([program, *arguments]))
        assert as_shown(answer, json.loads(shown)) == json.loads(shown)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "pycon")])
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
    assert {f"docs/regions/{region}.md" for region in REGIONS} <= PAGES.keys()


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"]\((?!https?:)([^)#]*)#?([^)]*)", PAGES[page]):
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_a_region_is_one_module_and_one_line(tmp_path):
    """Follow docs/adding-a-region.md in a copy of the checkout."""
    for folder in ("scoring", "app"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    module, trial = blocks("docs/adding-a-region.md", "python")
    (tmp_path / "scoring/regions/kitchen.py").write_text(module, encoding="utf-8")
    listing = tmp_path / "scoring/regions/__init__.py"
    text = listing.read_text(encoding="utf-8").replace(
        "import guobiao,", "import guobiao, kitchen,"
    )
    listing.write_text(text.replace("sichuan.REGION,", "sichuan.REGION, kitchen.REGION,"), "utf-8")
    everywhere = """
from app import app
client = app.test_client()
print(client.get("/v1/regions/厨房").json["rules"][-2]["id"])
waits = client.post("/v1/waits", json={"region": "kitchen", "hand": "1112223334445m"})
print(waits.json["can_win"])
print("lucky_tile" in client.get("/openapi.yaml").text)
"""
    run = {"cwd": tmp_path, "encoding": "utf-8", "env": os.environ | {"PYTHONUTF8": "1"}}
    printed = subprocess.check_output([sys.executable, "-c", trial + everywhere], **run)
    shown = re.findall(r"print\(.*# (.*)", trial)
    assert printed.splitlines() == [*shown, "dealer_factor", "True", "True"]

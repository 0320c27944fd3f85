"""The package as users get it: built, and installed outside the checkout with nothing else."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.app.api.test_routes import GOOD
from tests.catalogues import REGION_IDS
from tools.processes import LOOPBACK, ROOT, free_port, running

pytestmark = pytest.mark.packaging

HOST_APP = """
import flask, scoring
from suanfan.app import blueprint

app = flask.Flask(__name__)
app.register_blueprint(blueprint, url_prefix="/mj")
app.add_url_rule("/", "own", lambda: scoring.OWN)
"""
TYPED_USER = """
from suanfan import Context, score
drawn = Context(seat="south", win_type="self_draw", lasttile=True)
fan: str = score(region="quanzhou", hand="", context=drawn).total_fan
"""


def output(*command, folder, **options):
    return subprocess.check_output(command, cwd=folder, encoding="utf-8", **options)


def install(source, folder):
    output(sys.executable, "-m", "venv", "venv", folder=folder)
    output("venv/bin/pip", "install", "-q", "-c", ROOT / "constraints.txt", source, folder=folder)
    return folder / "venv/bin"


def assert_serves(url):
    with urlopen(f"{url}/v1/score", json.dumps(GOOD).encode()) as reply:
        assert json.load(reply)["total_fan"] == 3
    with urlopen(f"{url}/v1/regions") as reply:
        assert tuple(region["id"] for region in json.load(reply)["regions"]) == REGION_IDS
    assets = [path for path in (ROOT / "app/assets").rglob("*") if path.is_file()]
    paths = [f"suanfan-assets/{path.relative_to(ROOT / 'app/assets')}" for path in assets]
    for path in ["", "docs", "openapi.yaml", "suanfan-assets/swagger-ui/swagger-ui.css", *paths]:
        with urlopen(f"{url}/{path}") as reply:
            assert reply.read()


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    """The bin folder of a new environment that holds the wheel."""
    folder = tmp_path_factory.mktemp("wheel")
    output(sys.executable, "-m", "build", "--outdir", folder, ROOT, folder=folder)
    return install(*folder.glob("*.whl"), folder)


def test_the_wheel_holds_every_source_file(tools):
    (installed,) = tools.parent.glob("lib/*/site-packages/suanfan")
    for source, target in ((ROOT / "scoring", installed), (ROOT / "app", installed / "app")):
        files = (path.relative_to(source) for path in source.rglob("*.*"))
        wanted = [file for file in files if not {"__pycache__", "command"} & {*file.parts}]
        assert [file for file in wanted if not (target / file).exists()] == []


def test_the_wheel_serves(tools, tmp_path):
    port = free_port()
    command = [tools / "suanfan", "serve", "--port", str(port), "--workers", "1"]
    with running(command, port, folder=tmp_path) as server:
        assert_serves(server.url)


def test_the_wheel_mounts_in_a_host_with_its_own_app_and_scoring(tools, tmp_path):
    (tmp_path / "app.py").write_text(HOST_APP)
    (tmp_path / "scoring.py").write_text("OWN = 'the host'")
    port = free_port()
    with running(
        [tools / "gunicorn", "-b", f"{LOOPBACK}:{port}", "app:app"], port, folder=tmp_path
    ) as server:
        assert_serves(f"{server.url}/mj")
        with urlopen(server.url) as reply:
            assert reply.read() == b"the host"


def test_the_wheel_ships_its_types(tools, tmp_path):
    (tmp_path / "user.py").write_text(TYPED_USER)
    command = [sys.executable, "-m", "mypy", "--python-executable", tools / "python", "user.py"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert re.findall(r"error:.*\[(.*)]", report) == ["typeddict-unknown-key", "assignment"]


def test_from_a_git_url_without_gunicorn_the_library_and_commands_work(tmp_path):
    tools = install(f"git+{ROOT.as_uri()}", tmp_path)
    output(tools / "pip", "uninstall", "-qy", "gunicorn", "gevent", folder=tmp_path)
    code = """
import importlib.metadata, sys, suanfan
needs = importlib.metadata.requires("suanfan")
print("flask" in sys.modules, *(need for need in needs if "gunicorn" in need))
"""
    assert re.fullmatch(
        r'False gunicorn.*; sys_platform != "win32"\n',
        output(tools / "python", "-c", code, folder=tmp_path),
    )
    for arguments, stdin, expected in (
        ("score 泉州 123m456p234789s5z -w 5z -s S --self-draw", None, "门清"),
        ("waits 双辽 123m46p234789s55z", None, "夹胡"),
        ("regions 国标", None, "九莲宝灯"),
        ("settle -", '{"region": "国标", "wall_exhausted": true}', "Next dealer: south"),
        ("hints 泉州 1245m4568p2379s55z", None, "2 from ready"),
        ("patterns", None, "all_triplets"),
        ("regions export 四川", None, 'id = "sichuan"'),
        ("regions check -", 'format = 1\nextends = "泉州"', "has no faults"),
        ("scoresheet - --region 泉州 --people 甲,乙", "胡牌者,番\n甲,3", "乙  →  甲  3"),
        ("batch -", json.dumps(GOOD), '"total_fan":3'),
    ):
        assert expected in output(
            tools / "suanfan", *arguments.split(), folder=tmp_path, input=stdin
        )


def test_the_dockerfiles_steps_work_when_replayed(tmp_path):
    """With no Docker engine: its COPY, RUN, ENV, CMD and HEALTHCHECK, in a clean folder."""
    text = (
        (ROOT / "Dockerfile").read_text().replace("\\\n", "").replace("/opt/", f"{tmp_path}/opt/")
    )
    steps = re.findall(r"^([A-Z]+) (.*)", text, re.MULTILINE)
    source = tmp_path / "src"
    source.mkdir()
    environment = {"PATH": f"{Path(sys.executable).parent}:{os.defpath}"}
    for instruction, rest in steps:
        if instruction == "COPY" and not rest.startswith("--from"):
            *names, target = rest.split()
            for name in names:
                (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(
                    ROOT / name, source / target
                )
        elif instruction == "RUN":
            output("sh", "-c", rest, folder=source, env=os.environ | environment)
        elif instruction == "ENV":
            environment |= dict(
                pair.split("=") for pair in shlex.split(rest.replace("$PATH", os.defpath))
            )
    shutil.rmtree(source)
    port = free_port()
    environment |= {"SUANFAN_HOST": LOOPBACK, "SUANFAN_PORT": str(port)}
    command, check = (
        json.loads(dict(steps)["CMD"]),
        json.loads(dict(steps)["HEALTHCHECK"].split("CMD")[1]),
    )
    with running(command, port, environment, folder=tmp_path) as server:
        assert_serves(server.url)
        assert subprocess.call(check, env=environment) == 0
    assert subprocess.run(check, env=environment, capture_output=True).returncode == 1

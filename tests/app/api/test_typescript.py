"""A client that openapi-typescript makes from the description can call every route."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from app.api.openapi import document
from scoring import describe_region
from scoring.regions.lookup import BUILT_IN_IDS
from tests.prerequisites import need
from tools.processes import ROOT

TOOLS = ROOT / "node_modules/.bin"


def bodies(paths):
    for path, methods in paths.items():
        if post := methods.get("post"):
            examples = post["requestBody"]["content"]["application/json"]["examples"]
            yield from ((path, example["value"]) for example in examples.values())
    for region in BUILT_IN_IDS:
        rules = {rule["id"]: rule["default"] for rule in describe_region(region)["rules"]}
        yield "/v1/settle", {"region": region, "rules": rules}


@pytest.mark.slow
def test_a_call_of_every_route_compiles_under_strict(tmp_path):
    need((TOOLS / "openapi-typescript").exists(), "openapi-typescript (npm ci)")
    paths = document()["paths"]
    source = Path(__file__).with_name("typed_calls.ts").read_text(encoding="utf-8")
    for path, body in bodies(paths):
        source += f'await client.POST("{path}", {{ body: {json.dumps(body)} }});\n'
    assert set(re.findall(r'client\.\w+\("(.+?)"', source)) == set(paths)

    (tmp_path / "calls.ts").write_text(source, encoding="utf-8")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "node_modules").symlink_to(TOOLS.parent)
    generate = [TOOLS / "openapi-typescript", ROOT / "openapi.yaml", "-o", "suanfan.d.ts"]
    options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"]
    for command in (generate, [TOOLS / "tsc", *options, "calls.ts"]):
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout + run.stderr

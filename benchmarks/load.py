"""Requests a second and p99 under wrk on loopback, with one worker and with two."""

import json
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.processes import gunicorn

from .hands import fresh

_SCRIPT = """
local bodies, sent = {}, 0
for line in io.lines("hands.jsonl") do bodies[#bodies + 1] = line end
request = function()
  sent = sent % #bodies + 1
  return wrk.format("POST", nil, nil, bodies[sent])
end
"""


def measure() -> Iterator[bool]:
    if not shutil.which("wrk"):
        print("skipped: wrk is not installed")
        return
    with TemporaryDirectory() as folder:
        hands = "".join(json.dumps(request) + "\n" for request in fresh("quanzhou", 50_000))
        Path(folder, "hands.jsonl").write_text(hands)
        Path(folder, "post.lua").write_text(_SCRIPT)
        for workers in (1, 2):
            with gunicorn(workers) as server:
                command = ["wrk", "-t1", "-c16", "-s", "post.lua", f"{server.url}/v1/score"]
                for options in (["-d2s"], ["-d10s", "--latency"]):  # the first warms up
                    output = subprocess.check_output(command + options, cwd=folder, text=True)
            (rate,) = re.findall(r"Requests/sec:\s+(\d+)", output)
            (p99,) = re.findall(r"^ +99% +(\S+)", output, re.MULTILINE)
            errors = re.findall(r"(?:Non-2xx|Socket errors).*", output)
            print(f"{'':6} wrk, {workers} worker(s): {rate} requests/s, p99 {p99}", *errors)
            yield not errors

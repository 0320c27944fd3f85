"""Run schemathesis, seeded, against a real server: python -m tools.fuzz_api EXAMPLES."""

import subprocess
import sys
from pathlib import Path

from .processes import ROOT, gunicorn

if __name__ == "__main__":
    with gunicorn() as server:
        command = [
            str(Path(sys.executable).with_name("schemathesis")),
            *("--config-file", "tools/schemathesis.toml", "run", "openapi.yaml"),
            *("--url", server.url, "--max-examples", sys.argv[1]),
        ]
        sys.exit(subprocess.call(command, cwd=ROOT))

"""Record a release's answers: python -m tests.released.record PYTHON

PYTHON is the interpreter of an environment in which that release is installed.
"""

import json
import lzma
import subprocess
import sys
from pathlib import Path
from random import Random

from . import calls, corpus

HERE = Path(__file__).parent
RANDOM_CALLS = 2100


def ask(python, sent):
    # -I keeps this checkout off the release's import path.
    command = [python, "-I", calls.__file__]
    return json.loads(subprocess.check_output(command, input=json.dumps(sent), text=True))


def catalogues_of(python):
    def get(*paths):
        answers = ask(python, [{"path": path, "language": "en"} for path in paths])["answers"]
        return [answer["body"] for answer in answers]

    (listing,) = get("/v1/regions")
    return get(*(f"/v1/regions/{region['id']}" for region in listing["regions"]))


def record(python):
    catalogues = catalogues_of(python)
    sent = [
        *corpus.fixed_calls(catalogues),
        *corpus.random_calls(Random(0), catalogues, RANDOM_CALLS),
    ]
    released = ask(python, sent)
    exchanges = list(zip(sent, released["answers"], strict=True))
    text = json.dumps(exchanges, ensure_ascii=False, separators=(",", ":"))
    path = HERE / f"{released['version']}.json.xz"
    path.write_bytes(lzma.compress(text.encode(), preset=9 | lzma.PRESET_EXTREME))
    return path


def recorded(path):
    """Each call with its answer."""
    return json.loads(lzma.decompress(path.read_bytes()))


if __name__ == "__main__":
    print(record(sys.argv[1]))

"""Record a release's answers: python -m tests.released.record PYTHON

PYTHON is the interpreter of an environment in which that release is installed.
"""

import json
import lzma
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

from . import calls, corpus, documents

HERE = Path(__file__).parent
RANDOM_CALLS = 2000
DOCUMENTS_PER_PATTERN = 2
CALLS_PER_DOCUMENT = 3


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


def calls_with_documents(python, rng, parents):
    """For each pattern, a few documents that have it and load, and one that is refused."""
    (answer,) = ask(python, [{"path": "/v1/patterns", "language": "en"}])["answers"]
    library = answer["body"]["patterns"]
    stars = [star for star in library for _ in range(10)]
    checks = [
        {
            "path": "/v1/regions/check",
            "body": documents.random_document(rng, library, star, parents),
            "language": rng.choice(corpus.LANGUAGES),
        }
        for star in stars
    ]
    taken = Counter()
    for star, check, answer in zip(stars, checks, ask(python, checks)["answers"], strict=True):
        loads = answer["status"] == 200
        taken[star["id"], loads] += 1
        if taken[star["id"], loads] > (DOCUMENTS_PER_PATTERN if loads else 1):
            continue
        yield check
        if loads:
            document, catalogue = check["body"], answer["body"]
            for call in corpus.document_calls(rng, document, catalogue, star, CALLS_PER_DOCUMENT):
                yield call | {"language": check["language"]}


def record(python):
    catalogues = catalogues_of(python)
    sent = [
        *corpus.fixed_calls(catalogues),
        *corpus.random_calls(Random(0), catalogues, RANDOM_CALLS),
        *calls_with_documents(python, Random(1), [catalogue["id"] for catalogue in catalogues]),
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

"""python -m benchmarks [PART ...]. Exits with 1 if a goal is missed."""

import sys

from . import advice, command, library, load, memory, season, service, worst

PARTS = {
    "library": library.measure,
    "service": service.measure,
    "advice": advice.measure,
    "command": command.measure,
    "season": season.measure,
    "worst": worst.measure,
    "memory": memory.measure,
    "load": load.measure,
}

met = [result for part in sys.argv[1:] or PARTS for result in PARTS[part]()]
sys.exit(0 if all(met) else 1)

"""python -m benchmarks [PART ...], or all of them. Exits with 1 if a goal is missed."""

import sys
import time
from importlib import import_module

PARTS = (
    *("library", "released", "regions", "service", "advice", "command", "season"),
    *("worst", "bounds", "memory", "load", "page"),
)

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"There is no part {', '.join(sorted(unknown))}. The parts: {', '.join(PARTS)}.")

met = []
for part in sys.argv[1:] or PARTS:
    started = time.monotonic()
    print(f"{part}:", flush=True)
    met += import_module(f".{part}", __package__).measure()
    print(f"{'':6} {time.monotonic() - started:.0f} s", flush=True)
sys.exit(0 if all(met) else 1)

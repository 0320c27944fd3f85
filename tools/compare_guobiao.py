"""Compare 国标 totals with PyMahjongGB's: python -m tools.compare_guobiao [HANDS]."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

from scoring import score

from .national_examples import EXAMPLES
from .random_hands import national_request
from .reference import arguments, reference_fans

_CHUNK = 10_000
NO_WIN = "no win"


def compare(seed: int, hands: int = _CHUNK) -> tuple[Counter[str], list[str]]:
    """How many hands had each fan, and a line for each hand whose total differs."""
    rng = Random(seed)
    seen: Counter[str] = Counter()
    differences = []
    for _ in range(hands):
        request = national_request(rng)
        ours = score(region="guobiao", rules={"min_fan": 0}, **request)
        theirs = reference_fans(arguments(request))
        seen.update([fan.name for fan in ours.fans] or [NO_WIN])
        their_total = theirs and sum(points for points, _ in theirs)
        if (ours.total_fan if ours.valid else None) != their_total:
            lines = [(fan.value * fan.count, fan.name) for fan in ours.fans]
            differences.append(f"{request}\n  ours   {lines}\n  theirs {theirs}")
    return seen, differences


def main(hands: int) -> int:
    chunks = -(-hands // _CHUNK)
    seen: Counter[str] = Counter()
    differences: list[str] = []
    with ProcessPoolExecutor() as pool:
        for more_seen, more_differences in pool.map(compare, range(chunks)):
            seen += more_seen
            differences += more_differences
    for name in (*EXAMPLES, NO_WIN):
        print(f"{seen[name]:>9,}  {name}")
    for difference in differences[:20]:
        print(difference)
    missing = [name for name in EXAMPLES if not seen[name]]
    print(f"{chunks * _CHUNK:,} hands, {len(differences)} differences, fans never seen: {missing}")
    return 1 if differences or missing else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000))

"""`suanfan.score` in the regions of 1.1.0, against that release on the same hands."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from random import Random

from scoring import score
from tools.random_hands import Request

from . import releases
from .hands import crowded, fresh, with_jin
from .timing import race, report

_EACH = 150
_RNG = Random(0)


def _scored(scorer: Callable[..., object], hands: list[Request]) -> None:
    for request in hands:
        scorer(**request)


def _hands(region: str) -> list[Request]:
    return fresh(region, _EACH) + crowded(region, _EACH)


def _wild_hands() -> list[Request]:
    return [with_jin(_RNG, request) for request in fresh("quanzhou", _EACH)]


def measure() -> Iterator[bool]:
    released = releases.engine("1.1.0")
    regions = import_module(".regions.shelf", released.__name__).BUILT_IN_IDS
    supplies: dict[str, Callable[[], list[Request]]] = {r: partial(_hands, r) for r in regions}
    for name, supply in (supplies | {"quanzhou with 金": _wild_hands}).items():
        contenders = {"now": partial(_scored, score), "1.1.0": partial(_scored, released.score)}
        times, count = race(supply, contenders), len(supply())
        each = ", ".join(f"{1e6 * time / count:.0f} µs" for time in times.values())
        yield report(f"score {name} against 1.1.0", times["now"] / times["1.1.0"], 1.1, "×", each)

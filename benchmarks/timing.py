"""CPU time, in interleaved rounds so that a busy machine slows every contender alike."""

import time
from collections.abc import Callable, Mapping
from operator import truediv
from statistics import median
from typing import TypeVar

T = TypeVar("T")

ROUNDS = 15


def cpu_seconds(work: Callable[[T], object], given: T) -> float:
    start = time.process_time()
    work(given)
    return time.process_time() - start


def race(
    supply: Callable[[], T], contenders: Mapping[str, Callable[[T], object]]
) -> dict[str, float]:
    """Each contender's median part of a round, in the seconds of a median round.

    Every round gives all of them the same new input.
    """
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for number in range(ROUNDS):
        given = supply()
        for name in sorted(contenders, reverse=bool(number % 2)):
            times[name].append(cpu_seconds(contenders[name], given))
    wholes = [sum(each) for each in zip(*times.values(), strict=True)]
    return {name: median(map(truediv, own, wholes)) * median(wholes) for name, own in times.items()}


def report(measure: str, value: float, goal: float | None, unit: str, detail: str = "") -> bool:
    met = goal is None or value <= goal
    verdict = "ok" if met else "MISSED"
    aim = "" if goal is None else f" (goal {goal:g}{unit})"
    print(f"{verdict:6} {measure}: {round(value, 2):g}{unit}{aim}  {detail}", flush=True)
    return met

"""A club's workbook: twelve people at three tables, for four weeks and for forty."""

from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from app.cli import suanfan
from app.cli.sheet import workbook

from .timing import race, report

_WEEKS, _TABLES, _DEALS = 4, 3, 16


def _evening(rng: Random, seated: list[str]) -> Iterator[Sequence[object]]:
    yield "局", "上桌", "胡牌者", "点炮者", "台"
    for deal in range(1, _DEALS + 1):
        winner, discarder = rng.sample(seated, 2)
        people = "、".join(seated) if deal == 1 else ""
        yield deal, people, winner, rng.choice([discarder, discarder, "自摸"]), rng.randint(1, 8)


def _saved(folder: str, weeks: int) -> Path:
    rng = Random(0)
    members = [f"会员{number}" for number in range(4 * _TABLES)]
    pages = []
    for week in range(weeks):
        rng.shuffle(members)
        for table in range(_TABLES):
            pages.append((f"{week}-{table}", list(_evening(rng, members[table::_TABLES]))))
    path = Path(folder, f"{weeks}.xlsx")
    path.write_bytes(workbook.write(pages))
    return path


def _rank(path: Path) -> None:
    with redirect_stdout(StringIO()):
        suanfan(["scoresheet", str(path), "--region", "台湾"], standalone_mode=False)


def measure() -> Iterator[bool]:
    """Within one process, so that the command's start does not flatter the longer season."""
    with TemporaryDirectory() as folder:
        short, long = _saved(folder, _WEEKS), _saved(folder, 10 * _WEEKS)
        times = race(lambda: None, {"short": lambda _: _rank(short), "long": lambda _: _rank(long)})
    each = f"{times['long']:.2f} s, {times['short']:.2f} s"
    yield report("a workbook of 40 weeks against 4", times["long"] / times["short"], 11, "×", each)

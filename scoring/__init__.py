"""Score Chinese regional mahjong.

The names in `__all__` are the public API, with the types of an answer's parts in `results`. They
keep working from release to release. Other submodules are internal.
"""

from .api import (
    Context,
    Meld,
    Player,
    Win,
    describe_region,
    hints,
    load_region,
    read_tiles,
    score,
    scoresheet,
    settle,
    waits,
)
from .errors import ImpossibleError, InputError, MalformedError
from .results import Hints, Score, Scoresheet, Settlement, Waits
from .rules.region import Region

__version__ = "1.2.0"

__all__ = [
    "Context",
    "Hints",
    "ImpossibleError",
    "InputError",
    "MalformedError",
    "Meld",
    "Player",
    "Region",
    "Score",
    "Scoresheet",
    "Settlement",
    "Waits",
    "Win",
    "describe_region",
    "hints",
    "load_region",
    "read_tiles",
    "score",
    "scoresheet",
    "settle",
    "waits",
]

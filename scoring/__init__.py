"""Score Chinese regional mahjong.

The names in `__all__` are the public API, with the types of an answer's parts in `results`. They
keep working from release to release. Other submodules are internal.
"""

from .api import Context, Meld, Player, Win, score, settle, waits
from .errors import ImpossibleError, InputError, MalformedError
from .results import Score, Settlement, Waits

__version__ = "1.0.0"

__all__ = [
    "Context",
    "ImpossibleError",
    "InputError",
    "MalformedError",
    "Meld",
    "Player",
    "Score",
    "Settlement",
    "Waits",
    "Win",
    "score",
    "settle",
    "waits",
]

"""The one module that knows both of the engine's names: `scoring` here, `suanfan` installed."""

from typing import TYPE_CHECKING

# fmt: off
# isort: off
if TYPE_CHECKING or __package__ == "app":
    from scoring import (
        __version__, answers, catalogue, errors, kinds, malformed, melds, money,
        regions, requests, results, settings, spelling, text,
    )
    from scoring.hand import groups, seats, tiles
else:
    from suanfan import (
        __version__, answers, catalogue, errors, kinds, malformed, melds, money,
        regions, requests, results, settings, spelling, text,
    )
    from suanfan.hand import groups, seats, tiles

InputError = errors.InputError
Json = results.Json
Language = text.Language
Text = text.Text

__all__ = [
    "InputError", "Json", "Language", "Text",
    "__version__", "answers", "catalogue", "errors", "groups", "kinds", "malformed", "melds",
    "money", "regions", "requests", "results", "seats", "settings", "spelling", "text", "tiles",
]

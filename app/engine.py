"""The one module that knows both of the engine's names: `scoring` here, `suanfan` installed.

Each of the engine's modules is imported when it is first asked for, so that commands start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_PACKAGE = "scoring" if __package__ == "app" else "suanfan"
_MODULES = {
    "": "effort errors money results spelling text",
    ".hand": "seats tiles",
    ".regions": "files format lookup report toml_text",
    ".rules": "fields house_rules region requirements",
    ".schema": "faults objects values",
    ".wire": "advice answers catalogue descriptions named_fans requests scoresheet sheet_request",
}
_NAMES = {
    "__version__": "",
    "InputError": ".errors",
    "Json": ".schema.values",
    "Language": ".text",
    "Text": ".text",
    "parts_of": ".schema.answers",
    "Answer": ".schema.answers",
    "Written": ".schema.tiles",
}

# fmt: off
# isort: off
if TYPE_CHECKING:
    from scoring import __version__, effort, errors, money, results, spelling, text
    from scoring.errors import InputError
    from scoring.hand import seats, tiles
    from scoring.regions import files, format, report, lookup, toml_text  # noqa: A004
    from scoring.rules import fields, house_rules, region, requirements
    from scoring.schema import faults, objects, values
    from scoring.schema.answers import Answer, parts_of
    from scoring.schema.tiles import Written
    from scoring.schema.values import Json
    from scoring.text import Language, Text
    from scoring.wire import (
        advice, answers, catalogue, descriptions, named_fans, requests, scoresheet, sheet_request,
    )
else:
    def __getattr__(name: str) -> object:
        if name in _NAMES:
            return getattr(import_module(_PACKAGE + _NAMES[name]), name)
        for package, modules in _MODULES.items():
            if name in modules.split():
                return import_module(f"{_PACKAGE}{package}.{name}")
        raise AttributeError(name)

__all__ = [
    "Answer",
    "InputError",
    "Json",
    "Language",
    "Text",
    "Written",
    "__version__",
    "advice",
    "answers",
    "catalogue",
    "descriptions",
    "effort",
    "errors",
    "faults",
    "fields",
    "files",
    "format",
    "house_rules",
    "lookup",
    "money",
    "named_fans",
    "objects",
    "parts_of",
    "region",
    "report",
    "requests",
    "requirements",
    "results",
    "scoresheet",
    "seats",
    "sheet_request",
    "spelling",
    "text",
    "tiles",
    "toml_text",
    "values",
]

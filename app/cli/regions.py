"""The commands that describe regions and patterns."""

from pathlib import Path
from typing import Any, BinaryIO

import click

from ..api import codec, operations
from ..engine import Json, Language, catalogue, lookup, toml_text
from . import asking
from .display import catalogue as display
from .display.layout import Screen


class _ShowByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`regions [ID]` is `regions show [ID]`."""
        is_named = args and args[0] in (*self.commands, *ctx.help_option_names)
        return super().parse_args(ctx, args if is_named else ["show", *args])


@click.group(cls=_ShowByDefault, subcommand_metavar="[ID] | COMMAND [ARGS]...")
def regions() -> None:
    """List the regions, show one, or check or export a region's file."""


@regions.command()
@click.argument("name", metavar="[ID]", required=False)
@asking.json_option
@asking.language_option
def show(name: str | None, as_json: bool, language: Language) -> None:
    """List the regions, or show one's fans, house rules and rulings. `show` may be left out."""
    with asking.refusing(language, place=lambda pointer: ""):
        found = catalogue.describe(asking.find_region(name)) if name else catalogue.list_regions()
    shown = display.region if name else display.region_list
    asking.show(found.to_dict(language), as_json, shown, Screen(language))


def _checked(file: BinaryIO, language: Language) -> Json:
    saved = file.read(codec.MAX_BYTES + 1)
    is_json = str(getattr(file, "name", "")).lower().endswith(".json")
    document: Any = codec.decode(saved) if is_json else toml_text.read_toml(saved)
    if isinstance(document, dict) and asking.is_path(document.get("extends")):
        # Only a file may extend a path, so the route would refuse it.
        return catalogue.checked(lookup.load_file(Path(file.name)), document).to_dict(language)
    return operations.CHECK.run(document, language)


@regions.command()
@click.argument("file", type=click.File("rb"))
@asking.json_option
@asking.language_option
def check(file: BinaryIO, as_json: bool, language: Language) -> None:
    """List every fault in FILE, a region's .toml or .json file."""
    with asking.refusing(language):
        answer = _checked(file, language)
    asking.show(answer, as_json, display.checked, Screen(language))


@regions.command()
@click.argument("name", metavar="ID")
@asking.output_option("Write it to this file, which must be new.")
@asking.language_option
def export(name: str, output: Path | None, language: Language) -> None:
    """Print a region's file, to start your own from."""
    with asking.refusing(language):
        source = lookup.source_of(lookup.find_region(name))
    asking.save(source.encode(), output, overwrite=False)


@click.command()
@asking.json_option
@asking.language_option
def patterns(as_json: bool, language: Language) -> None:
    """List the patterns that a region's file can make fans of."""
    answer = catalogue.list_patterns().to_dict(language)
    asking.show(answer, as_json, display.patterns, Screen(language))

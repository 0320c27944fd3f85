"""The command that settles an evening, or a season of them."""

import codecs
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from ..engine import Json, Language
from . import asking, hand_options
from .display import evening as display
from .display.evening import Evening
from .display.layout import printable
from .sheet import columns, csv_file, export, files, season, workbook

_WRITERS = {".csv": csv_file.write, ".xlsx": workbook.write}


def _encoding(name: str) -> str:
    """Python's own name for it."""
    try:
        return codecs.lookup(name).name.removesuffix("-sig")
    except LookupError:
        raise ValueError(f"{name!r} is no encoding. Try utf-8, gbk, cp950 or big5hkscs.") from None


def _check_files(paths: Sequence[str], output: Path | None) -> None:
    if output and output.suffix.lower() not in _WRITERS:
        raise click.UsageError("--output must end in .xlsx or .csv.")
    named = [Path(path).resolve() for path in paths]
    if len(set(named)) < len(named):
        raise click.UsageError("A FILE is named twice, and its evenings would count twice.")
    if output and output.exists() and any(p.exists() and output.samefile(p) for p in named):
        raise click.UsageError("--output would overwrite the sheet itself. Give another name.")


def _save(pages: export.Pages, output: Path | None, overwrite: bool) -> None:
    asking.save(_WRITERS[output.suffix.lower() if output else ".csv"](pages), output, overwrite)


def _as_json(evenings: Sequence[Evening], ranking: list[Json] | None) -> Json:
    if ranking is None:
        return evenings[0].answer
    return {"evenings": [{"title": e.title, **e.answer} for e in evenings], "ranking": ranking}


@click.command()
@click.argument(
    "paths",
    metavar="[FILE]...",
    nargs=-1,
    type=click.Path(exists=True, dir_okay=False, allow_dash=True),
)
@hand_options.once("--region", help="A name, or a .toml file.")
@hand_options.once(
    "--people",
    help="Names, with commas. The first ones sit, in turn order. A people column may say it.",
)
@hand_options.once("--base", type=float, metavar="NUMBER", help="The stake (底分). Default: 1.")
@hand_options.rule_option
@hand_options.once(
    "--encoding",
    type=_encoding,
    metavar="NAME",
    help="A CSV file's, if it is not UTF-8, GBK or UTF-16: cp950 (Big5) or big5hkscs.",
)
@click.option("--template", is_flag=True, help="Give an empty sheet, with --region's columns.")
@click.option("--csv", "as_csv", is_flag=True, help="Print the result for a spreadsheet.")
@asking.output_option("Write the result or the template to this .xlsx or .csv file.")
@asking.json_option
@asking.language_option
def scoresheet(
    paths: tuple[str, ...],
    template: bool,
    as_csv: bool,
    output: Path | None,
    as_json: bool,
    language: Language,
    **options: Any,
) -> None:
    """Settle the evenings in each FILE: an .xlsx workbook, a CSV file or a /v1/scoresheet request.

    Each worksheet or file is one evening. Several are followed by a ranking over all.

    \b
    suanfan scoresheet --template --region 泉州 --lang zh --output club.xlsx
    suanfan scoresheet club.xlsx --region 泉州 --base 10
    """
    if bool(paths) == template or (as_json and (as_csv or template or output)):
        raise click.UsageError(
            "Give FILE, with one of --csv, --json or --output if you like; or give --template."
        )
    _check_files(paths, output)
    if template:
        with asking.refusing(language, files.option_at):
            region = asking.find_region(options["region"]) if options["region"] else None
        _save(export.template(columns.of(region), language), output, overwrite=False)
        return
    evenings = files.Reading(options, language).evenings(paths)
    ranking = season.ranking(evenings) if len(evenings) > 1 or len(paths) > 1 else None
    if as_csv or output:
        _save(export.settled(evenings, ranking), output, overwrite=True)
        for evening in evenings:  # the file has them too, but may be passed on unread
            for line in display.questions(evening):
                click.echo(printable(f"{evening.title}: {line}" if ranking else line), err=True)
    elif as_json:
        click.echo(json.dumps(_as_json(evenings, ranking), ensure_ascii=False, indent=2))
    else:
        lines = display.season(evenings, ranking) if ranking else display.scoresheet(evenings[0])
        click.echo("\n".join(map(printable, lines)))

"""The command that settles an evening."""

from codecs import BOM_UTF8
from typing import Any, BinaryIO

import click

from ..api import codec, operations
from ..engine import Json, Language, catalogue
from . import asking, hand_options
from .display import evening as display
from .sheet import cells, columns, evening, export, table


def _settings(options: Json) -> Json:
    """A request with no deals yet."""
    region = asking.find_region(options["region"])
    return {
        "region": region,
        "people": cells.items(options["people"] or ""),
        "base": options["base"],
        "rules": hand_options.house_rules(region, options["rules"]),
    }


def _columns(options: Json) -> list[columns.Column]:
    if not options["region"]:
        return columns.columns()
    described = catalogue.describe(asking.find_region(options["region"]))
    return columns.columns((described.to_dict("en"), described.to_dict("zh")))


def _from_json(saved: bytes, file: BinaryIO, options: Json, language: Language) -> tuple[Json, Any]:
    if any(value not in (None, ()) for value in options.values()):
        raise click.UsageError("A JSON file has its own region, people, base and rules.")
    with asking.refusing(language):
        request: Any = asking.with_region_file(codec.decode(saved, codec.MAX_BATCH_BYTES), file)
        return operations.SCORESHEET.run(request, language), request["region"]


def _from_csv(saved: bytes, options: Json, language: Language) -> tuple[Json, Any]:
    try:
        with asking.refusing(language, _option_at):
            codec.check_size(len(saved), codec.MAX_BATCH_BYTES)
            written = table.decoded(saved)
            if not (options["region"] and options["people"]):
                raise click.UsageError("A spreadsheet needs --region and --people.")
            settings = _settings(options)
            operations.SCORESHEET.run(settings)
            answer = evening.answer(written, settings, _columns(options), language)
    except table.SheetError as error:
        raise asking.refusal(fault.say(language) for fault in error.faults) from None
    return answer, settings["region"]


def _option_at(pointer: str) -> str:
    return "--region" if pointer == "/region" else hand_options.option_at(pointer)


@click.command()
@click.argument("file", type=click.File("rb"), required=False)
@hand_options.once("--region", help="A name, or a .toml file.")
@hand_options.once("--people", help="Names in turn order, with commas. The first deals first.")
@hand_options.once("--base", type=float, metavar="NUMBER", help="The stake (底分). Default: 1.")
@hand_options.rule_option
@click.option("--template", is_flag=True, help="Print an empty sheet, with --region's columns.")
@click.option("--csv", "as_csv", is_flag=True, help="Print the result for a spreadsheet.")
@asking.json_option
@asking.language_option
def scoresheet(
    file: BinaryIO | None,
    template: bool,
    as_csv: bool,
    as_json: bool,
    language: Language,
    **options: Any,
) -> None:
    """Settle the evening in FILE: a spreadsheet's CSV, or a /v1/scoresheet request.

    \b
    suanfan scoresheet --template --region 泉州 --lang zh > evening.csv
    suanfan scoresheet evening.csv --region 泉州 --people 老王,小李,阿美,张姐 --base 10
    """
    if bool(file) == template or (as_json and (as_csv or template)):
        raise click.UsageError("Give FILE, with --csv or --json if you like; or give --template.")
    if file is None:
        with asking.refusing(language, _option_at):
            click.echo(export.template(_columns(options), language), nl=False)
        return
    saved = file.read(codec.MAX_BATCH_BYTES + 1)
    if saved.removeprefix(BOM_UTF8).lstrip().startswith(b"{"):
        answer, region = _from_json(saved, file, options, language)
    else:
        answer, region = _from_csv(saved, options, language)
    screen = asking.screen_for(region, language)
    if as_csv:
        click.echo(export.settled(answer, screen), nl=False)
    else:
        asking.show(answer, as_json, display.scoresheet, screen)

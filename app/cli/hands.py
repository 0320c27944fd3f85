"""The commands that take a hand."""

from typing import Any

import click

from ..api import operations
from ..engine import Json, Language
from . import asking, hand_options
from .display import advice, deals


def _answer(operation: operations.Operation, display: asking.Display, options: Json) -> None:
    as_json: bool = options.pop("as_json")
    language: Language = options.pop("language")
    with asking.refusing(language, hand_options.option_at):
        region = asking.find_region(options.pop("region"))
        answer = operation.run(hand_options.request(region, options), language)
    screen = asking.screen_for(region, language)._replace(place=hand_options.option_at)
    asking.show(answer, as_json, display, screen)


@click.command(cls=hand_options.HandCommand)
@hand_options.of(operations.SCORE.request)
@asking.json_option
@asking.language_option
def score(**options: Any) -> None:
    """Score a hand. REGION is a name, or a .toml file.

    \b
    suanfan score 泉州 456p789s234s5z -m 123m -w 5z --seat south --self-draw --base 10
    suanfan score 国标 '[中中中] 12356789饼 西西 +7饼' --seat 南 --discarder 西
    """
    _answer(operations.SCORE, deals.score, options)


@click.command(cls=hand_options.HandCommand)
@hand_options.of(operations.WAITS.request)
@asking.json_option
@asking.language_option
def waits(**options: Any) -> None:
    """Show what a hand waits on, or for a full hand what each discard leaves.

    \b
    suanfan waits 双辽 12345m456p789s55z
    """
    _answer(operations.WAITS, advice.waits, options)


@click.command(cls=hand_options.HandCommand)
@hand_options.of(operations.HINTS.request)
@asking.json_option
@asking.language_option
def hints(**options: Any) -> None:
    """Show how far a hand is from ready, what to discard, and which tiles help.

    \b
    suanfan hints 泉州 1245m4568p2379s55z
    """
    _answer(operations.HINTS, advice.hints, options)

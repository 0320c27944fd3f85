"""The Python API. Arguments are the fields of the HTTP requests, and None is one left out."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from os import PathLike
from pathlib import Path
from typing import Any, Required, TypeAlias, TypedDict

from .regions.lookup import load_file
from .results import Hints, Score, Scoresheet, Settlement, Waits
from .rules.region import Region
from .text import Language
from .wire.advice import answer_hints, answer_waits
from .wire.answers import answer_score, answer_settle
from .wire.region_field import REGION

_Tiles: TypeAlias = str | Sequence[str]
_Region: TypeAlias = str | Region | Mapping[str, Any]


class Meld(TypedDict, total=False):
    """A chi, peng or gang. A chi or a peng may also be given as its bare tiles."""

    type: Required[str]
    tiles: _Tiles | None
    discarder: str | None
    skip_payment: bool | None
    paid: bool | None
    after_wins: int | None
    first_discard: bool | None
    in_a_row: int | None
    led_to_discard: bool | None


class Context(TypedDict, total=False):
    """What the tiles alone do not show.

    `score` needs `seat` and `win_type`. `waits` takes what is known before a win, and `settle`
    what holds for the whole table.
    """

    seat: str | None
    win_type: str | None
    discarder: str | None
    after_gang: bool | None
    last_tile: bool | None
    last_copy: bool | None
    first_turn: bool | None
    declared_ready: bool | None
    round_wind: str | None
    piao: Sequence[str] | None
    bao: _Tiles | None
    bao_setter: str | None
    jin: _Tiles | None
    special: str | None
    dealer_streak: int | None
    void_suit: str | None
    wilds_discarded: int | None
    opening_wins: Sequence[str] | None
    opening_dice: Sequence[int] | None
    turned_up: _Tiles | None
    stake: int | None
    bound_to: Sequence[str] | None
    discards: _Tiles | None
    first_discards: _Tiles | None
    counts: Mapping[str, int] | None
    wilds_held: int | None
    birds: _Tiles | None
    birds_hit: int | None
    liable: str | None


class Player(TypedDict, total=False):
    """One seat of a deal to `settle`, or one of the `others` beside a single hand."""

    hand: _Tiles | None
    melds: Sequence[Meld | _Tiles] | None
    flowers: _Tiles | None
    declared_ready: bool | None
    ready: bool | None
    void_suit: str | None
    wilds_discarded: int | None
    opening_wins: Sequence[str] | None
    opening_dice: Sequence[int] | None
    fan: int | None
    wilds_held: int | None
    first_turn: bool | None
    opened: bool | None
    stake: int | None
    bound_to: Sequence[str] | None
    discards: _Tiles | None
    first_discards: _Tiles | None
    counts: Mapping[str, int] | None
    special: str | None
    liable: str | None


class Win(TypedDict, total=False):
    """One tile of a deal to `settle`, and every seat that claims it."""

    winners: Required[Sequence[str]]
    winning_tile: _Tiles | None
    win_type: Required[str]
    discarder: str | None
    after_gang: bool | None
    last_tile: bool | None
    last_copy: bool | None
    first_turn: bool | None
    special: str | None
    birds: _Tiles | None
    birds_hit: int | None
    liable: str | None


def score(
    *,
    region: _Region,
    context: Context,
    hand: _Tiles | None = None,
    winning_tile: _Tiles | None = None,
    melds: Sequence[Meld | _Tiles] | None = None,
    flowers: _Tiles | None = None,
    others: Mapping[str, Player] | None = None,
    base: float | Decimal | None = None,
    rules: Mapping[str, object] | None = None,
    explain: bool | None = None,
) -> Score:
    """Score one hand: its decomposition, its fans and who pays whom.

    A hand that does not win is an answer, with `valid` false. Bad input raises `InputError`.

    >>> drawn = Context(seat="south", win_type="self_draw")
    >>> result = score(region="泉州", hand="123m456p234789s5z", winning_tile="5z", context=drawn)
    >>> [fan.name for fan in result.fans], result.totals["south"]
    (['平胡', '自摸', '门清'], Decimal('9'))
    """
    return answer_score(locals())


def settle(
    *,
    region: _Region,
    players: Mapping[str, Player] | None = None,
    wins: Sequence[Win] | None = None,
    wall_exhausted: bool | None = None,
    context: Context | None = None,
    base: float | Decimal | None = None,
    rules: Mapping[str, object] | None = None,
    explain: bool | None = None,
) -> Settlement:
    """Settle a whole deal: several winners, everyone's gangs, or a draw.

    With no win and no draw, the answer is the gang money so far.

    >>> gang = Meld(type="an_gang", tiles="7z")
    >>> settle(region="双辽", players={"west": Player(melds=[gang])}).totals["west"]
    Decimal('6')
    """
    return answer_settle(locals())


def waits(
    *,
    region: _Region,
    hand: _Tiles,
    melds: Sequence[Meld | _Tiles] | None = None,
    flowers: _Tiles | None = None,
    seen: _Tiles | None = None,
    others: Mapping[str, Player] | None = None,
    context: Context | None = None,
    base: float | Decimal | None = None,
    rules: Mapping[str, object] | None = None,
) -> Waits:
    """What a hand waits on and what each tile is worth; for a full hand, after each discard.

    >>> [wait.tile for wait in waits(region="泉州", hand="123m56p234789s55z").waits]
    ['4p', '7p']
    """
    return answer_waits(locals())


def hints(
    *,
    region: _Region,
    hand: _Tiles,
    melds: Sequence[Meld | _Tiles] | None = None,
    flowers: _Tiles | None = None,
    seen: _Tiles | None = None,
    others: Mapping[str, Player] | None = None,
    context: Context | None = None,
    base: float | Decimal | None = None,
    rules: Mapping[str, object] | None = None,
) -> Hints:
    """How far a hand is from ready, and which tiles help; for a full hand, after each discard.

    >>> advice = hints(region="泉州", hand="123m1346p9m789s55z")
    >>> advice.shanten, [useful.tile for useful in advice.useful]
    (1, ['2p', '5p'])
    """
    return answer_hints(locals())


def scoresheet(
    *,
    region: _Region,
    people: Sequence[str],
    deals: Sequence[Mapping[str, Any]] | None = None,
    base: float | Decimal | None = None,
    rules: Mapping[str, object] | None = None,
    explain: bool | None = None,
) -> Scoresheet:
    """Keep an evening's score. Each deal is as `settle` takes it, with names in place of seats.

    >>> win = Win(winners=["Li"], win_type="discard", discarder="Wang")
    >>> deal = {"players": {"Li": Player(fan=4)}, "wins": [win]}
    >>> sheet = scoresheet(region="泉州", people=["Wang", "Li", "Mei"], deals=[deal])
    >>> sheet.totals["Li"], sheet.next.dealer
    (Decimal('4'), 'Li')
    """
    request = dict(locals())
    from .wire.scoresheet import answer_scoresheet  # most programs never need it

    return answer_scoresheet(request)


def load_region(document: str | PathLike[str] | Mapping[str, Any]) -> Region:
    """Read a region from a TOML file's path, or from a mapping, to pass as `region`.

    A bad document raises `InputError`, whose `errors` has every fault.

    >>> mine = load_region({"format": 1, "extends": "泉州", "rules": {"min_fan": 3}})
    >>> waits(region=mine, hand="123m456p234789s5z").waits[0].discard.reason.code
    'below_min_fan'
    """
    if isinstance(document, str | PathLike):
        return load_file(Path(document))
    return REGION.kind.read(document, "")


def describe_region(region: _Region, language: Language = "en") -> dict[str, Any]:
    """A region's fans, house rules, fields and rulings, as `GET /v1/regions/{id}` gives them."""
    from .wire.catalogue import describe

    return describe(REGION.kind.read(region, "/region")).to_dict(language)


def read_tiles(tiles: _Tiles) -> dict[str, Any]:
    """Tiles or a whole hand in any notation, as `POST /v1/tiles` gives them.

    >>> read_tiles("一对东风 +3万")
    {'tiles': ['1z', '1z'], 'melds': [], 'winning_tile': '3m'}
    """
    from .wire.catalogue import written_tiles

    return written_tiles({"tiles": tiles}).to_dict()

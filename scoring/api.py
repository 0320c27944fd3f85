"""The Python API. Arguments are the fields of the HTTP requests, and None is one left out."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Required, TypeAlias, TypedDict

from .answers import answer_score, answer_settle, answer_waits
from .results import Score, Settlement, Waits

_Tiles: TypeAlias = str | Sequence[str]


class Meld(TypedDict, total=False):
    """A chi, peng or gang. A chi or a peng may also be given as its bare tiles."""

    type: Required[str]
    tiles: Required[_Tiles]
    discarder: str | None
    skip_payment: bool | None
    after_wins: int | None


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


class Player(TypedDict, total=False):
    """One seat of a deal to `settle`."""

    hand: _Tiles | None
    melds: Sequence[Meld | _Tiles] | None
    flowers: _Tiles | None
    declared_ready: bool | None
    ready: bool | None
    void_suit: str | None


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


def score(
    *,
    region: str,
    hand: _Tiles,
    context: Context,
    winning_tile: _Tiles | None = None,
    melds: Sequence[Meld | _Tiles] | None = None,
    flowers: _Tiles | None = None,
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
    return answer_score(
        {
            "region": region,
            "hand": hand,
            "melds": melds,
            "flowers": flowers,
            "winning_tile": winning_tile,
            "context": context,
            "base": base,
            "rules": rules,
            "explain": explain,
        }
    )


def settle(
    *,
    region: str,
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
    return answer_settle(
        {
            "region": region,
            "players": players,
            "wins": wins,
            "wall_exhausted": wall_exhausted,
            "context": context,
            "base": base,
            "rules": rules,
            "explain": explain,
        }
    )


def waits(
    *,
    region: str,
    hand: _Tiles,
    melds: Sequence[Meld | _Tiles] | None = None,
    flowers: _Tiles | None = None,
    seen: _Tiles | None = None,
    context: Context | None = None,
    base: float | Decimal | None = None,
    rules: Mapping[str, object] | None = None,
) -> Waits:
    """What a hand waits on and what each tile is worth; for a full hand, after each discard.

    >>> [wait.tile for wait in waits(region="泉州", hand="123m56p234789s55z").waits]
    ['4p', '7p']
    """
    return answer_waits(
        {
            "region": region,
            "hand": hand,
            "melds": melds,
            "flowers": flowers,
            "seen": seen,
            "context": context,
            "base": base,
            "rules": rules,
        }
    )

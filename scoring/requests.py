"""The three requests, put together from the shared fields and every region's own."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from . import fields
from .hand.seats import DEALER, SEATS
from .kinds import Choice
from .melds import WrittenMeld
from .region import Region
from .regions import REGIONS
from .settings import BySeat, ListOf, Record, Setting
from .text import Text


def _optional(setting: Setting[Any]) -> Setting[Any]:
    return replace(setting, required=False)


def _regional(of: Callable[[Region], Iterable[Setting[Any]]]) -> list[Setting[Any]]:
    own = {setting.id: setting for region in REGIONS.values() for setting in of(region)}
    return [
        _optional(setting) for key, setting in own.items() if key not in fields.ACCEPTED_EVERYWHERE
    ]


_DEAL_FIELDS = _regional(lambda region: region.deal_fields)
_PLAYER_FIELDS = _regional(lambda region: region.player_fields)
_WIN_FIELDS = _regional(lambda region: region.win_fields)
REGIONAL_FIELDS = {setting.id: setting for setting in _DEAL_FIELDS + _PLAYER_FIELDS + _WIN_FIELDS}
HOUSE_RULES = frozenset(key for region in REGIONS.values() for key in region.house_rules.settings)

REGION = Setting(
    "region",
    Choice(
        {region.id: region.name for region in REGIONS.values()},
        {
            name + suffix: region.id
            for region in REGIONS.values()
            for name in (region.id, region.name.zh, *region.aliases)
            for suffix in ("", "麻将", " 麻将")
        },
    ),
    Text("Region", "玩法"),
    Text("Whose rules to score by.", "按哪里的规则算番。"),
    required=True,
)
_MELDS = Setting(
    "melds",
    ListOf(WrittenMeld(), max(region.sets for region in REGIONS.values())),
    Text("Melds", "副露"),
    Text(
        "Every chi, peng and gang, concealed gangs too. Bare tiles are a chi or a peng.",
        "所有的吃、碰、杠，含暗杠。只写牌则视为吃或碰。",
    ),
)
_HOW_WON: list[Setting[Any]] = [fields.WIN_TYPE, fields.DISCARDER, *fields.WIN_FLAGS, *_WIN_FIELDS]
_TABLE = (fields.ROUND_WIND, *_DEAL_FIELDS)


def _context(title: str, *settings: Setting[Any]) -> Setting[Any]:
    return Setting(
        "context",
        Record(title, settings),
        Text("Context", "场况"),
        Text("What the tiles alone do not show.", "单看牌面看不出的情况。"),
        required=any(setting.required for setting in settings),
    )


SCORE = Record(
    "ScoreRequest",
    (
        REGION,
        fields.HAND,
        _MELDS,
        fields.FLOWERS,
        fields.WINNING_TILE,
        _context(
            "ScoreContext", fields.SEAT, *_HOW_WON, fields.DECLARED_READY, *_PLAYER_FIELDS, *_TABLE
        ),
        fields.BASE,
        fields.RULES,
        fields.EXPLAIN,
    ),
)

_PLAYER = Record(
    "Player",
    (
        _optional(fields.HAND),
        _MELDS,
        fields.FLOWERS,
        fields.DECLARED_READY,
        fields.READY,
        *_PLAYER_FIELDS,
    ),
)
SETTLE = Record(
    "SettleRequest",
    (
        REGION,
        Setting(
            "players",
            BySeat(_PLAYER),
            Text("Players", "各家"),
            Text(
                "The seats that matter. One with only melds collects its gang money.",
                "只写有关的各家。只写副露的一家照收杠钱。",
            ),
        ),
        Setting(
            "wins",
            # Room for three wins, and for as many claims between them that fail.
            ListOf(
                Record("Win", (fields.WINNERS, fields.WINNING_TILE, *_HOW_WON)),
                2 * (len(SEATS) - 1),
            ),
            Text("Wins", "胡牌"),
            Text(
                "The wins in order: one at most, unless play goes on after a win.",
                "按先后排列的胡牌。除非胡牌后继续打，否则最多一次。",
            ),
        ),
        fields.WALL_EXHAUSTED,
        _context("SettleContext", *_TABLE),
        fields.BASE,
        fields.RULES,
        fields.EXPLAIN,
    ),
)

WAITS = Record(
    "WaitsRequest",
    (
        REGION,
        replace(
            fields.HAND,
            description=Text(
                "The concealed tiles: one short of a win, or a full hand that must discard.",
                "未亮明的牌：差一张胡牌的手牌，或即将出牌的整手牌。",
            ),
        ),
        _MELDS,
        fields.FLOWERS,
        fields.SEEN,
        _context(
            "WaitsContext",
            replace(fields.SEAT, required=False, default=DEALER),
            *_PLAYER_FIELDS,
            *_TABLE,
        ),
        fields.BASE,
        fields.RULES,
    ),
)

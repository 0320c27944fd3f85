"""The requests. Their grammar is the same in every region; each refuses fields that it lacks."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from ..hand.groups import SEQUENCES, TRIPLETS
from ..hand.melds import USUAL_MELD_TYPES, meld_group
from ..hand.notation import write_tiles
from ..hand.seats import DEALER, SEATS
from ..hand.tiles import COPIES
from ..rules import fields
from ..schema.objects import Keyed, ListOf, OrShort, Record, Setting, Unchecked, Values
from ..schema.seats import SeatName
from ..schema.tiles import MeldInWords, WholeHand
from ..schema.values import Whole
from ..text import Text
from .region_field import REGION

MOST_SETS = 5
MAX_BATCH = 200


class _MeldField(OrShort):
    def read(self, value: object, pointer: str) -> Any:
        """Most melds are just a type and compact tiles. They are few, and are looked up."""
        if type(value) is dict and len(value) == 2:
            sent = value.get("type"), value.get("tiles")
            if type(sent[0]) is type(sent[1]) is str and (known := _plain_melds().get(sent)):
                return known
        return super().read(value, pointer)


@cache
def _plain_melds() -> dict[object, Values]:
    sent = [("chi", face.tiles) for face in SEQUENCES.values()]
    for tile in TRIPLETS:
        sent += [
            (key, (tile,) * (3 if key == "peng" else COPIES))
            for key in USUAL_MELD_TYPES
            if key != "chi"
        ]
    return {
        (key, write_tiles(tiles)): {"type": key, "group": meld_group(key, tiles, "")}
        for key, tiles in sent
    }


_OFFSET = Setting(
    "offset",
    Whole(1, 3),
    Text("From", "供牌者"),
    Text(
        "In place of `discarder`, as /v1/tiles gives it: 1, 2 and 3 are the seat before, across "
        "and after.",
        "可代替 `discarder`，与 /v1/tiles 的写法相同：1、2、3 分别是上家、对家、下家。",
    ),
)


def _melds(title: str, tiles: Setting[Any]) -> Setting[Any]:
    expected = Text("a meld, as an object or as its tiles", "吃碰杠（对象，或直接写牌）")
    meld = _MeldField(
        Record(title, (fields.MELD_TYPE, tiles, *fields.MELD_FIELDS, _OFFSET)),
        MeldInWords(),
        expected,
    )
    return Setting(
        "melds",
        ListOf(meld, MOST_SETS),
        Text("Melds", "吃碰杠"),
        Text(
            "Every chi, peng and gang, concealed gangs too. Bare tiles are a chi or a peng.",
            "所有的吃、碰、杠，含暗杠。只写牌则视为吃或碰。",
        ),
    )


_MELDS = _melds("Meld", replace(fields.MELD_TILES, required=True))
_HOW_WON = (fields.WIN_TYPE, fields.DISCARDER, *fields.WIN_FIELDS)


def _context(title: str, *settings: Setting[Any]) -> Setting[Any]:
    return Setting(
        "context",
        Record(title, settings),
        Text("Context", "场况"),
        Text("What the tiles alone do not show.", "单看牌面看不出的情况。"),
        required=any(setting.required for setting in settings),
    )


def _claims_a_special(request: Values) -> bool:
    """Some need no hand. Its region says which."""
    context = request.get("context")
    return isinstance(context, Mapping) and context.get(fields.SPECIAL.id) is not None


_PLAYER = Record(
    "Player",
    (
        replace(fields.HAND, required=False),
        _melds("PlayerMeld", fields.MELD_TILES),
        *(fields.FLOWERS, *fields.PLAYER_FIELDS),
        *(fields.READY, fields.FAN, fields.WILDS_HELD, fields.OPENED),
        *(fields.FIRST_TURN, fields.SPECIAL, fields.LIABLE),
    ),
)
OTHERS = Setting(
    "others",
    Keyed(SeatName(), _PLAYER, len(SEATS) - 1),
    Text("Other seats", "其他各家"),
    Text(
        "The other seats, as `players` has them. Each that is sent is taken as complete.",
        "其他各家，写法同 `players`。写了的一家即视为已写全。",
    ),
)
SCORE = Record(
    "ScoreRequest",
    (
        REGION,
        replace(fields.HAND, waived=_claims_a_special),
        *(_MELDS, fields.FLOWERS, fields.WINNING_TILE, OTHERS),
        _context(
            "ScoreContext",
            *(
                fields.SEAT,
                *_HOW_WON,
                *fields.PLAYER_FIELDS,
                fields.WILDS_HELD,
                *fields.DEAL_FIELDS,
            ),
        ),
        *(fields.BASE, fields.RULES, fields.EXPLAIN),
    ),
)

DEAL: tuple[Setting[Any], ...] = (
    Setting(
        "players",
        Keyed(SeatName(), _PLAYER, len(SEATS)),
        Text("Players", "各家"),
        Text(
            "The seats that matter. One with only melds collects its gang money.",
            "只写有关的各家。只写吃碰杠的一家照收杠钱。",
        ),
    ),
    Setting(
        "wins",
        # Room for three wins, and for as many claims between them that fail.
        ListOf(
            Record("Win", (fields.WINNERS, fields.WINNING_TILE, *_HOW_WON)), 2 * (len(SEATS) - 1)
        ),
        Text("Wins", "胡牌"),
        Text(
            "The wins in order: one at most, unless play goes on after a win.",
            "按先后排列的胡牌。除非胡牌后继续打，否则最多一次。",
        ),
    ),
    fields.WALL_EXHAUSTED,
    _context("SettleContext", *fields.DEAL_FIELDS),
)
SETTLE = Record("SettleRequest", (REGION, *DEAL, fields.BASE, fields.RULES, fields.EXPLAIN))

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
        *(_MELDS, fields.FLOWERS, fields.SEEN, OTHERS),
        _context(
            "WaitsContext",
            replace(fields.SEAT, required=False, default=DEALER),
            *(
                replace(f, default=True) if f is fields.DECLARED_READY else f
                for f in fields.PLAYER_FIELDS
            ),
            *fields.DEAL_FIELDS,
        ),
        *(fields.BASE, fields.RULES),
    ),
)

TILES = Record(
    "TilesRequest",
    [
        Setting(
            "tiles",
            WholeHand(),
            Text("Tiles", "牌"),
            Text(
                "Tiles in any notation, flowers too, or a whole hand in one string.",
                "任何写法的牌，可含花牌；也可以是写成一串的整手牌。",
            ),
            required=True,
        )
    ],
)
BATCH = Record(
    "BatchRequest",
    [
        Setting(
            "requests",
            ListOf(Unchecked(SCORE.title), MAX_BATCH),
            Text("Requests", "请求"),
            Text("Requests as /v1/score takes them.", "若干个 /v1/score 请求。"),
            required=True,
        )
    ],
)

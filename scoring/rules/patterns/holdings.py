"""Patterns that count a seat's real tiles and melds, however the hand is read."""

from dataclasses import replace

from ...errors import malformed
from ...hand.melds import GANG_TYPES, MELD_TYPES
from ...hand.tiles import COPIES, PLAYING_TILES, Tile, Tiles
from ...schema.objects import ListOf, Setting, Values, flag
from ...schema.values import Choice
from ...text import Text
from .. import fields, traits
from ..deal import AGAINST, Claim, Meld
from ..facts import Facts
from ..matching import NOTHING, Dependency, Test, where
from ..pattern import Shown, pattern
from ..turned_up import FROM_TURNED_UP, indicated
from .tiles import TILES

_OF_TILES = replace(TILES, required=False, default=PLAYING_TILES)
_PLACES = {
    "hand": Text("The concealed hand", "手牌"),
    "melds": Text("Melds", "吃碰杠"),
    "flowers": Text("Tiles set aside", "亮在一旁的牌"),
    "discards": Text("Discards", "打出的牌"),
    "first_discards": Text("First discards", "首张打出的牌"),
}
AMONG = Setting(
    "among",
    ListOf(Choice(_PLACES), len(_PLACES), least=1, distinct=True),
    Text("Among", "在哪里"),
    Text("Where the tiles are looked for.", "到哪些地方数牌。"),
    default=("hand", "melds"),
)
_TYPES = Setting(
    "types",
    ListOf(fields.MELD_TYPE.kind, len(MELD_TYPES), least=1, distinct=True),
    Text("Types", "吃碰杠种类"),
    Text("Which kinds of meld count.", "哪些吃碰杠算。"),
    default=tuple(MELD_TYPES),
)
ON_FIRST_DISCARD = replace(
    fields.FIRST_DISCARD,
    description=Text(
        "Only a meld with `first_discard` counts.", "只算带 `first_discard` 的吃碰杠。"
    ),
)
FROM_THE_OTHER = flag(
    "from_the_other",
    Text("From the other side", "由对方供牌"),
    Text(
        "At a deal's end, a meld counts only against the seat that gave its tile.",
        "一局结束算账时，吃碰杠只对供牌的那一家计。",
    ),
)
_UNPAID = flag(
    "unpaid",
    Text("Still to be paid", "尚须付钱"),
    Text(
        "A gang with `skip_payment` or `paid` does not count.",
        "带 `skip_payment` 或 `paid` 的杠不算。",
    ),
)
_ANY_TILE_WINS = flag(
    "any_winning_tile",
    Text("On any tile", "不限胡哪张"),
    Text("It counts whichever tile wins.", "不论胡的是哪一张都算。"),
)
_NO_DISCARDER = malformed(
    "missing_field",
    "This meld counts against the seat that gave its tile. Name its discarder.",
    "这组吃碰杠要由供牌者付钱，请指明是哪一家打出的。",
)


def _wanted(given: Values, claim: Claim) -> frozenset[Tile]:
    tiles: frozenset[Tile] = _OF_TILES.of(given)
    relations = FROM_TURNED_UP.of(given)
    return tiles & indicated(claim.table.turned, relations) if relations else tiles


def _each_tile(given: Values) -> Test:
    def find(hand: Facts) -> int:
        claim, wanted = hand.claim, _wanted(given, hand.claim)
        held: dict[str, Tiles] = {
            "hand": claim.tiles,
            "melds": claim.hand.melded,
            "flowers": claim.hand.flowers,
        }
        said = claim.hand.details
        places = [held[key] if key in held else said.get(key, ()) for key in AMONG.of(given)]
        return sum([tile in wanted for tiles in places for tile in tiles])

    return where(find=find, depends_on=NOTHING)


def _each_meld(given: Values) -> Test:
    types, first, unpaid = _TYPES.of(given), ON_FIRST_DISCARD.of(given), _UNPAID.of(given)
    names_tiles = TILES.id in given or FROM_TURNED_UP.id in given

    def counts(meld: Meld, claim: Claim) -> bool:
        if meld.type not in types or (first and not meld.first_discard):
            return False
        if unpaid and meld.type in GANG_TYPES and (meld.skip_payment or meld.paid):
            return False
        if names_tiles and _wanted(given, claim).isdisjoint(meld.group.tiles):
            return False
        if not FROM_THE_OTHER.of(given):
            return True
        if meld.discarder is None and meld.is_open and AGAINST in claim.win.details:
            raise _NO_DISCARDER.at(meld.at("discarder"))
        return meld.discarder is not None and meld.discarder == claim.win.details.get(AGAINST)

    def find(hand: Facts) -> int:
        return sum([counts(meld, hand.claim) for meld in hand.claim.hand.melds])

    return where(traits.MELDED, find=find, depends_on=NOTHING)


def _fourth(of_a_peng: bool, given: Values) -> Test:
    def find(hand: Facts) -> bool:
        claim = hand.claim
        kinds = set(claim.naturals)
        if not _ANY_TILE_WINS.of(given):
            kinds &= {claim.win.tile}
        if not of_a_peng:
            return any(claim.tiles.count(tile) == COPIES for tile in kinds)
        pengs = [meld.group.tiles for meld in claim.hand.melds if meld.type == "peng"]
        return any(kinds.intersection(tiles) for tiles in pengs)

    # A hand with a peng is not the dealer's first, so it is known which tile came last.
    return where(
        find=find, depends_on=Dependency(last_tile=not (of_a_peng or _ANY_TILE_WINS.of(given)))
    )


PATTERNS = (
    pattern(
        "each_tile zhi_ding_pai 指定牌: Counted tile",
        "Each real tile that is in `tiles` and that `from_turned_up` indicates, as far as those "
        "are given.",
        "每张符合 `tiles` 和 `from_turned_up` 的牌（没写的那一项不限），按本牌计。",
        "123m456p123789s5z +5z",
        _each_tile,
        *(_OF_TILES, FROM_TURNED_UP, AMONG),
        sample={"tiles": "1s8p"},
        holding=True,
    ),
    pattern(
        "each_meld fu_lu 副露: Meld",
        "Each meld of these `types`.",
        "每组属于 `types` 的吃碰杠。",
        "456p234789s5z [123m] +5z",
        _each_meld,
        *(_TYPES, _OF_TILES, FROM_TURNED_UP, ON_FIRST_DISCARD, FROM_THE_OTHER, _UNPAID),
        sample={"types": ["chi"]},
        shown=Shown.MELDS,
        holding=True,
    ),
    pattern(
        "fourth_of_a_peng ming_si_gui 明四归: Fourth tile of a peng",
        "The winning tile is the fourth of one's own peng.",
        "胡的那张是自己碰过的牌的第四张。",
        "23p234789s55z [111p] +1p",
        lambda given: _fourth(True, given),
        _ANY_TILE_WINS,
    ),
    pattern(
        "fourth_in_hand an_si_gui 暗四归: Fourth tile in hand",
        "The winning tile is the fourth of its kind in the concealed hand.",
        "胡的那张是手牌中同一种牌的第四张。",
        "11123p234789s55z +1p",
        lambda given: _fourth(False, given),
        _ANY_TILE_WINS,
    ),
    pattern(
        "each_wild_discarded cai_piao 财飘 打出百搭: Wild tile thrown away",
        "Each of `wilds_discarded`.",
        "`wilds_discarded` 的每一张。",
        "123m456p234789s5z +5z; jin=7z wilds_discarded=1",
        where(
            find=lambda hand: fields.WILDS_DISCARDED.of(hand.claim.hand.details), depends_on=NOTHING
        ),
        fields=(fields.WILDS_DISCARDED, fields.WILDS_HELD),
        shown=Shown.MELDS,
        holding=True,
    ),
)

"""From what was sent of one seat to its hand."""

from collections.abc import Sequence
from typing import Any

from ..errors import impossible, malformed
from ..hand.groups import Group
from ..hand.melds import meld_group
from ..hand.notation import write_tiles
from ..hand.seats import SEATS, Seat
from ..hand.tiles import FIRST_FLOWER, Tiles, tile_text, without
from ..hand.written import WrittenHand, WrittenMeld
from ..rules.deal import NO_TILE, Hand, Meld, Table, Win
from ..rules.fields import FIRST_DISCARD, IN_A_ROW
from ..rules.region import NOT_IN_REGION
from ..rules.ruleset import RuleSet
from ..schema.objects import MISSING, Values
from ..schema.tiles import FLOWER_AS_TILE, TILE_AS_FLOWER

_WRONG_COUNT = impossible(
    "wrong_tile_count",
    "With {melds} melded, the hand holds {short} concealed tiles, or {full} with the last one; "
    "this one has {count}. Add or remove tiles, and write melds in brackets or in `melds`.",
    "有 {melds} 组吃碰杠时，手牌应为 {short} 张，算上最后一张为 {full} 张；现在是 {count} 张。"
    "请增减手牌；吃碰杠请写在方括号里或 `melds` 中。",
)
_WRONG_RESTING_COUNT = impossible(
    "wrong_tile_count",
    "With {melds} melded, a seat that claims no win holds {short} concealed tiles; this one has "
    "{count}. Add or remove tiles, and write melds in brackets or in `melds`.",
    "有 {melds} 组吃碰杠时，未胡牌者的手牌应为 {short} 张；现在是 {count} 张。"
    "请增减手牌；吃碰杠请写在方括号里或 `melds` 中。",
)
_TOO_MANY_MELDS = impossible(
    "wrong_tile_count",
    "A hand has at most {limit} melds here. Remove the rest.",
    "这种玩法最多有 {limit} 组吃碰杠，请去掉多余的。",
)
_WINNING_TILE_NOT_HELD = impossible(
    "winning_tile_not_in_hand",
    "The hand is full but has no {tile}. Correct the winning tile, or take one tile out of `hand`.",
    "手牌已满，其中却没有{tile}。请改正胡的那张牌，或从手牌中去掉一张。",
)
_TWO_DISCARDERS = impossible(
    "bad_meld",
    "The offset and `discarder` name different seats. Send one of them.",
    "相对位置与 `discarder` 不是同一家，请只写一个。",
)
_NOBODY_ACROSS = impossible(
    "seat_not_in_play",
    "At a table of three nobody sits across. Write 1 for the seat before, or 3 for the seat after.",
    "三人桌没有对家。上家请写 1，下家请写 3。",
)
_NOT_SET_ASIDE = impossible(
    "misplaced_tile",
    "{tile} is not set aside in this deal. Beside any flowers, only these are: {kinds}.",
    "本局{tile}不能亮在一旁。除花牌外，只有这些可以：{kinds}。",
)
_SET_ASIDE_TWICE = malformed(
    "conflicting_fields",
    "Tiles are set aside both in `hand` and in `flowers`. Give them all in one of the two.",
    "`hand` 和 `flowers` 中都写了亮在一旁的牌，请只写在一处。",
)
_UNNAMED = {
    "chi": Group((), "sequence", concealed=False),
    "peng": Group((), "triplet", concealed=False),
    "ming_gang": Group((), "gang", concealed=False),
    "bu_gang": Group((), "gang", concealed=False),
    "an_gang": Group((), "gang"),
    "mixed_gang": Group((), "mixed_gang"),
}


def check_no_flower(table: Table, tiles: Tiles, pointer: str) -> None:
    """Of sorted tiles. A flower stays in the hand only where it is wild."""
    for tile in reversed(tiles):
        if tile < FIRST_FLOWER:
            return
        if tile not in table.goal.wild:
            raise FLOWER_AS_TILE.at(pointer, tile=tile_text(tile))


def hand_of(
    rules: RuleSet,
    table: Table,
    seat: Seat,
    sent: Values,
    details: Values,
    at: tuple[str, str],
    win: Win | None,
) -> Hand:
    """`at` is the pointers of `sent` and of `details`. With a win, the hand may hold its tile."""
    pointer = at[0]
    written = sent.get("hand")
    melds: list[Meld] = []
    for meld in sent.get("melds", ()):
        melds.append(_meld(rules, seat, meld, f"{pointer}/melds/{len(melds)}", written is None))
    tiles = None
    if written is not None:
        if written.tiles and written.tiles[-1] >= FIRST_FLOWER:
            check_no_flower(table, written.tiles, f"{pointer}/hand")
        for meld in written.melds:
            melds.append(_meld(rules, seat, meld, f"{pointer}/hand"))
    if len(melds) > rules.region.sets:
        key = "melds" if "melds" in sent else "hand"
        raise _TOO_MANY_MELDS.at(f"{pointer}/{key}", limit=rules.region.sets)
    if written is not None:
        short = 3 * (rules.region.sets - len(melds)) + 1
        tiles = _concealed(written, short, len(melds), win, f"{pointer}/hand")
    flowers = _set_aside(table, sent, pointer)
    return Hand(seat, tiles, tuple(melds), flowers, details, *at)


def _set_aside(table: Table, sent: Values, pointer: str) -> Tiles:
    tiles: Tiles = sent.get("flowers", ())
    key = "flowers"
    if "hand" in sent and sent["hand"].set_aside:
        if tiles:
            raise _SET_ASIDE_TWICE.at(f"{pointer}/flowers")
        tiles, key = sent["hand"].set_aside, "hand"
    for tile in tiles:
        if tile < FIRST_FLOWER and tile not in table.set_aside:
            fault = _NOT_SET_ASIDE if table.set_aside else TILE_AS_FLOWER
            kinds = write_tiles(table.set_aside)
            raise fault.at(f"{pointer}/{key}", tile=tile_text(tile), kinds=kinds)
    return tiles


def _concealed(
    written: WrittenHand, short: int, melds: int, win: Win | None, pointer: str
) -> Tiles:
    tiles, count = written.tiles, len(written.tiles)
    if win is None:
        count += written.winning_tile is not None
        if count != short or written.winning_tile is not None:
            raise _WRONG_RESTING_COUNT.at(pointer, melds=melds, short=short, count=count)
    elif not short <= count <= short + 1:
        raise _WRONG_COUNT.at(pointer, melds=melds, short=short, full=short + 1, count=count)
    elif count > short and win.tile != NO_TILE:
        if (rest := without(tiles, (win.tile,))) is None:
            raise _WINNING_TILE_NOT_HELD.at(win.tile_pointer, tile=tile_text(win.tile))
        return rest
    return tiles


def _meld(
    rules: RuleSet, seat: Seat, sent: Any, pointer: str, may_be_unnamed: bool = False
) -> Meld:
    if isinstance(sent, WrittenMeld):
        discarder = _seat_at(rules.seats, seat, sent.offset, pointer)
        return Meld(_as_played(rules, sent.group, pointer), sent.type, pointer, discarder)
    meld_type = sent["type"]
    if "group" in sent:  # it was looked up
        return Meld(sent["group"], meld_type, pointer, None, True)
    if "tiles" in sent:
        place = f"{pointer}/tiles"
        group = _as_played(rules, meld_group(meld_type, sent["tiles"], place), place)
    elif may_be_unnamed and not sent.get("first_discard"):
        group = _UNNAMED[meld_type]
    else:
        raise MISSING.at(f"{pointer}/tiles", name="tiles")
    for key in (FIRST_DISCARD.id, IN_A_ROW.id):
        if key in sent and key not in rules.region.fields:
            raise NOT_IN_REGION.at(f"{pointer}/{key}", region=rules.region.name, name=key)
    said = sent.get
    at_offset = _seat_at(rules.seats, seat, said("offset"), f"{pointer}/offset")
    if at_offset and said("discarder", at_offset) != at_offset:
        raise _TWO_DISCARDERS.at(f"{pointer}/offset")
    return Meld(
        group,
        meld_type,
        pointer,
        said("discarder", at_offset),
        True,
        said("skip_payment"),
        said("paid", False),
        said("after_wins"),
        said("first_discard", False),
        said("in_a_row", 1),
        said("led_to_discard", False),
    )


def _as_played(rules: RuleSet, group: Group, pointer: str) -> Group:
    """A mixed gang is checked against the region's families. Without any, it is refused later."""
    families = rules.region.mixed_gangs
    return (
        families.group(group.tiles, pointer) if families and group.type == "mixed_gang" else group
    )


def _seat_at(seats: Sequence[Seat], seat: Seat, offset: int | None, pointer: str) -> Seat | None:
    """1, 2 and 3 are the seat before, across and after."""
    if offset is None:
        return None
    if offset == 2 and len(seats) == len(SEATS) - 1:
        raise _NOBODY_ACROSS.at(pointer)
    step = {1: -1, 2: len(seats) // 2, 3: 1}[offset]
    return seats[(seats.index(seat) + step) % len(seats)]

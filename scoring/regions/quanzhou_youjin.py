"""泉州游金, the 16-tile game."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from ..counting import count_once
from ..deal import Claim, Deal, Hand, Table
from ..errors import malformed
from ..facts import Facts, Holding
from ..fans import Matches, condition, fan
from ..fields import FIRST_TURN
from ..groups import TRIPLETS, Group, Groups, Reading
from ..judge import Judgement
from ..kinds import Choice, Whole
from ..options import player_count
from ..payments import Closing, Ending, Transfer
from ..readings import wild_readings, with_melds
from ..region import Example, Region
from ..results import Multiplier, Reason
from ..seats import AFTER_DEALER, DEALER, SEAT_NAMES, Seat
from ..settings import Amounts, Setting
from ..shapes import without
from ..text import Text
from ..tiles import HONORS, SUITED, Tile, Tiles
from ..wild import split_with_wild
from . import _minnan

_SPECIALS = {
    "san_jin_dao": Text("Three wild tiles", "三金倒"),
    "you_jin": Text("Roaming wild tile", "游金"),
    "shuang_you": Text("Double roam", "双游"),
    "san_you": Text("Triple roam", "三游"),
}
_WAYS_TO_WIN = {
    "discard": Text("Win on a discard", "平胡"),
    "self_draw": Text("Self-draw", "自摸"),
    "rob_gang": Text("Robbing a gang", "抢杠"),
    **_SPECIALS,
}

JIN = replace(_minnan.JIN, required=True)
DEALER_STREAK = Setting(
    "dealer_streak",
    Whole(),
    Text("Dealer's streak", "连庄次数"),
    Text("How many times in a row the dealer has stayed.", "庄家已经连庄几次。"),
    default=0,
)
SPECIAL = Setting(
    "special",
    Choice(_SPECIALS),
    Text("Special win", "特殊胡法"),
    Text(
        "The special win claimed. It is checked, and never inferred.",
        "所报的特殊胡法。会核对是否成立，但不报就不算。",
    ),
)

DI = Setting(
    "di",
    Whole(),
    Text("Ante (底)", "底"),
    Text(
        "What is added to the 番. Where the dealer pays or is paid it is × (2 + the streak).",
        "加在番数上的底。庄家付或收时，底乘以（2 + 连庄次数）。",
    ),
    default=5,
)
MULTIPLIERS = Setting(
    "multipliers",
    Amounts(_WAYS_TO_WIN),
    Text("Multipliers", "倍数"),
    Text("What each way to win multiplies 底 + 番 by.", "各种胡法把（底 + 番）乘以几倍。"),
    default={
        "discard": 1,
        "self_draw": 2,
        "rob_gang": 2,
        "san_jin_dao": 3,
        "you_jin": 4,
        "shuang_you": 8,
        "san_you": 16,
    },
)
MAX_JIN_ON_DISCARD = Setting(
    "max_jin_on_discard",
    Whole(),
    Text("Most 金 on a discard", "平胡最多带金"),
    Text(
        "A hand with more 金 may not win on a discard or by robbing.",
        "手里的金多于此数，就不能胡点炮或抢杠。",
    ),
    default=0,
)

SOME_LOSERS_HANDS = malformed(
    "missing_field",
    "The losers settle their 番 with each other. Send the hand of {seat} too, or no loser's hand.",
    "输家之间要互算番差。请把{seat}的手牌也写上，或者输家的手牌都不写。",
)

_ROAMS = ("you_jin", "shuang_you", "san_you")


def _jin(table: Table) -> Tile:
    tile: Tile = table.context[JIN.id]
    return tile


# Fans. They count in a loser's hand too, so they ask nothing about the win.


def _sets(hand: Holding, group_type: str, concealed: bool, kinds: frozenset[Tile]) -> Matches:
    return [
        (index,)
        for index in hand.triplets
        if (group := hand.groups[index]).type == group_type
        and group.concealed == concealed
        and group.tiles[0] in kinds
        and not group.wild_at
    ]


@fan("明刻", "Open triplet", 0)
def ming_ke(hand: Holding) -> Matches:
    """Each peng of a suit, or triplet that another player's tile completed.

    每副序数牌的碰，或胡别家的牌凑成的刻子。
    """
    return _sets(hand, "triplet", False, SUITED)


@fan("字牌明刻", "Open honour triplet", 1)
def zi_pai_ming_ke(hand: Holding) -> Matches:
    """Each peng of honours, or triplet that another player's tile completed.

    每副字牌的碰，或胡别家的牌凑成的刻子。
    """
    return _sets(hand, "triplet", False, HONORS)


@fan("暗刻", "Concealed triplet", 1)
def an_ke(hand: Holding) -> Matches:
    """Each concealed triplet of a suit, without 金.

    每副不含金的序数牌暗刻。
    """
    return _sets(hand, "triplet", True, SUITED)


@fan("字牌暗刻", "Concealed honour triplet", 2)
def zi_pai_an_ke(hand: Holding) -> Matches:
    """Each concealed triplet of honours, without 金.

    每副不含金的字牌暗刻。
    """
    return _sets(hand, "triplet", True, HONORS)


@fan("明杠", "Open gang", 2)
def ming_gang(hand: Holding) -> Matches:
    """Each open gang of a suit, added gangs too.

    每个序数牌明杠，含补杠。
    """
    return _sets(hand, "gang", False, SUITED)


@fan("字牌明杠", "Open honour gang", 3)
def zi_pai_ming_gang(hand: Holding) -> Matches:
    """Each open gang of honours, added gangs too.

    每个字牌明杠，含补杠。
    """
    return _sets(hand, "gang", False, HONORS)


@fan("暗杠", "Concealed gang", 3)
def an_gang(hand: Holding) -> Matches:
    """Each concealed gang of a suit.

    每个序数牌暗杠。
    """
    return _sets(hand, "gang", True, SUITED)


@fan("字牌暗杠", "Concealed honour gang", 4)
def zi_pai_an_gang(hand: Holding) -> Matches:
    """Each concealed gang of honours.

    每个字牌暗杠。
    """
    return _sets(hand, "gang", True, HONORS)


# Reading a hand


def _outline(group: Group) -> int:
    """The fans above see only which tiles make triplets without 金."""
    return 1 << group.tiles[0] if group.type == "triplet" and not group.wild_at else 0


def _read(claim: Claim) -> list[Reading]:
    """The readings of the special claimed. If it is not met, any, so that the shape still shows."""
    return _special_readings(claim) or wild_readings(claim, _jin(claim.table), _outline)


def _special_readings(claim: Claim) -> list[Reading]:
    special = SPECIAL.sent(claim.win.details)
    if special is None or not claim.win.self_drawn:
        return []
    return _roaming_readings(claim) if special in _ROAMS else _three_jin_readings(claim)


def _roaming_readings(claim: Claim) -> list[Reading]:
    """Five sets and a spare 金, which pairs with the winning tile."""
    jin, tile = _jin(claim.table), claim.win.tile
    sets = without(claim.hand.concealed or (), (jin,))
    if sets is None:
        return []
    pair = Group((tile, tile), "pair", True, (0, 1) if tile == jin else (1,))
    hands = [
        with_melds(claim.hand, (*split, pair))
        for split in split_with_wild("standard", sets, jin, _outline)
    ]
    return [Reading("standard", groups, len(groups) - 1, "single", jin) for groups in hands]


def _three_jin_readings(claim: Claim) -> list[Reading]:
    jin, tile = _jin(claim.table), claim.win.tile
    if claim.tiles.count(jin) < 3:
        return []
    groups = _loose_groups(claim.hand, claim.tiles, jin)
    winning = next(i for i, group in enumerate(groups) if group.concealed and tile in group.tiles)
    return [Reading("three_jin", groups, winning, None, jin)]


def _loose_groups(hand: Hand, tiles: Tiles, jin: Tile) -> Groups:
    """A hand that need not be complete: its melds, its 金, any three alike, and the rest."""
    wilds = tiles.count(jin)
    groups = []
    if wilds:
        group = Group((jin,) * wilds, "triplet" if wilds == 3 else "singles")
        groups.append(group._replace(wild_at=tuple(range(wilds))))
    rest = [tile for tile in tiles if tile != jin]
    for tile in sorted(set(rest)):
        if rest.count(tile) >= 3:
            groups.append(TRIPLETS[tile])
            del rest[rest.index(tile) : rest.index(tile) + 3]
    return with_melds(hand, groups) + ((Group(tuple(rest), "singles"),) if rest else ())


@condition("special_not_met")
def _special_met(hand: Facts) -> bool:
    """The special win claimed is not there. Each must be self-drawn; 三金倒 needs three 金, and
    游金, 双游 and 三游 need five sets and a spare 金 before the winning tile.

    所报的特殊胡法不成立。它们都必须自摸；三金倒要有三张金，
    游金、双游、三游要在摸牌前已有五副面子和一张闲金。
    """
    return SPECIAL.id not in hand.win.details or bool(_special_readings(hand.claim))


def _unshaped(claim: Claim) -> Reason | None:
    claimed = SPECIAL.id in claim.win.details
    return Reason(_special_met.code, _special_met.detail) if claimed else None


@condition("too_many_jin")
def _few_enough_jin(hand: Facts) -> bool:
    """With this many 金 the hand must win by self-draw, not on another player's tile.

    手里有这么多金只能自摸，不能胡别家的牌。
    """
    return hand.self_drawn or _minnan.jin_held(hand) <= hand.rules[MAX_JIN_ON_DISCARD]


def _check(deal: Deal) -> None:
    _minnan.check_jin_not_melded(deal)
    for win in deal.wins:
        others = [seat for seat in deal.table.rules.seats if seat not in win.winners]
        unsent = [seat for seat in others if not _sent_hand(deal, seat)]
        if 0 < len(unsent) < len(others):
            raise SOME_LOSERS_HANDS.at("/players", seat=SEAT_NAMES[unsent[0]])


def _sent_hand(deal: Deal, seat: Seat) -> bool:
    return seat in deal.hands and deal.hands[seat].concealed is not None


# Money


def _multiplier(claim: Claim) -> Multiplier:
    way = SPECIAL.sent(claim.win.details) or claim.win.type
    name = _WAYS_TO_WIN[way]
    return Multiplier(way, name.zh, name.en, claim.table.rules[MULTIPLIERS][way])


def _pay_win(winner: Judgement, losers: Sequence[Seat]) -> list[Transfer]:
    table, hand = winner.claim.table, winner.claim.hand
    factor = _multiplier(winner.claim).factor
    transfers = []
    for payer in losers:
        di = table.rules[DI]
        if DEALER in (payer, hand.seat):
            di *= 2 + (DEALER_STREAK.sent(table.context) or 0)
        formula = f"({di} + {winner.capped}) × {factor}"
        transfers.append(Transfer(payer, hand.seat, (di + winner.capped) * factor, "win", formula))
    return transfers


def _close(ending: Ending) -> Closing:
    deal = ending.deal
    if not ending.wins or not all(_sent_hand(deal, seat) for seat in ending.losers):
        return Closing(ending.transfers)
    fans = {seat: _losers_fan(deal.table, deal.hands[seat]) for seat in ending.losers}
    differences = []
    for two in combinations(ending.losers, 2):
        low, high = sorted(two, key=fans.__getitem__)
        formula = f"({fans[high]} − {fans[low]})"
        differences.append(Transfer(low, high, fans[high] - fans[low], "fan_difference", formula))
    return Closing([*ending.transfers, *differences])


def _losers_fan(table: Table, hand: Hand) -> int:
    groups = _loose_groups(hand, hand.concealed or (), _jin(table))
    reading = Reading("three_jin", groups, None, None, _jin(table))
    return count_once(Holding(table, hand, reading)).total


def _next_dealer(ending: Ending) -> Seat:
    return AFTER_DEALER if ending.wins and DEALER in ending.losers else DEALER


_RULINGS = (
    Text(
        "A triplet with a 金 in it scores nothing, and neither do three 金.",
        "含金的刻子不计番，三张金也不算刻子。",
    ),
    Text(
        "One 金 is turned up, so only three can be held. 金 cannot be melded, and a discarded 金 "
        "wins nothing.",
        "翻开了一张金，所以最多只有三张在手。金不能吃、碰、杠，打出的金不能胡。",
    ),
    Text(
        "By default a hand with any 金 must be self-drawn. Change it with `max_jin_on_discard`.",
        "默认手里有金就只能自摸，可用 `max_jin_on_discard` 修改。",
    ),
    Text(
        "游金, 双游 and 三游 look the same in the tiles, so a special win is only ever claimed, in "
        "`special`. Change what each pays with `multipliers`.",
        "游金、双游、三游从牌面上分不出来，所以特殊胡法必须在 `special` 中报出。"
        "倍数可用 `multipliers` 修改。",
    ),
    Text(
        "When every loser's hand is sent, each pair of losers settles the difference of their 番, "
        "uncapped and unmultiplied. A loser counts 金, flowers, melds and any three alike; so does "
        "a 三金倒.",
        "提供了所有输家的手牌时，输家两两结算番差，不封顶也不翻倍。"
        "输家的番包括金、花、副露和手里任何三张相同的牌；三金倒也这样计番。",
    ),
    Text(
        "The dealer stays after their own win and after a draw, which pays nothing.",
        "庄家胡牌或流局则连庄，流局不付钱。",
    ),
)

_EXAMPLES = (
    Example(
        "you_jin",
        Text("游金 against a dealer on a streak", "游金，庄家连庄"),
        "score",
        {
            "hand": "1239m456p222s",
            "melds": [{"type": "bu_gang", "tiles": "1111p"}, {"type": "chi", "tiles": "789s"}],
            "flowers": "2f",
            "winning_tile": "7m",
            "context": {
                "seat": "south",
                "win_type": "self_draw",
                "jin": "9m",
                "dealer_streak": 2,
                "special": "you_jin",
            },
        },
    ),
    Example(
        "san_jin_dao",
        Text("三金倒, in any shape", "三金倒"),
        "score",
        {
            "hand": "14799m258p369s11145z",
            "winning_tile": "9m",
            "context": {
                "seat": "west",
                "win_type": "self_draw",
                "jin": "9m",
                "special": "san_jin_dao",
            },
        },
    ),
    Example(
        "fan_differences",
        Text("The losers settle their 番", "输家互算番差"),
        "settle",
        {
            "players": {
                "east": {"hand": "147m258p369s2345677z", "flowers": "12f"},
                "south": {
                    "hand": "123456m789p234s1z",
                    "melds": [{"type": "chi", "tiles": "567s"}],
                    "flowers": "678f",
                },
                "west": {"hand": "258m369p147s2345667z"},
                "north": {
                    "hand": "368m247p258s2345z",
                    "melds": [{"type": "peng", "tiles": "111p"}],
                    "flowers": "345f",
                },
            },
            "wins": [{"winners": ["south"], "winning_tile": "1z", "win_type": "self_draw"}],
            "context": {"jin": "9m"},
        },
    ),
)

REGION = Region(
    id="quanzhou_youjin",
    name=Text("Quanzhou Youjin", "泉州游金"),
    summary=Text(
        "The 16-tile game of Quanzhou's apps and tables: five sets and a pair, with 金. Every "
        "loser pays (底 + 番) × the multiplier, on a discard too.",
        "泉州当地和手机上通行的十六张玩法：五副面子加一对将，带金。每位输家都付（底 + 番）× 倍数，"
        "点炮也一样。",
    ),
    aliases=("游金",),
    rulings=_RULINGS,
    examples=_EXAMPLES,
    sets=5,
    conditions=(_special_met, _minnan.jin_not_discarded, _few_enough_jin),
    fans=(
        *(_minnan.jin, _minnan.hua_pai),
        *(replace(_minnan.si_ji, value=4), replace(_minnan.si_jun_zi, value=4)),
        *(ming_ke, zi_pai_ming_ke, an_ke, zi_pai_an_ke),
        *(ming_gang, zi_pai_ming_gang, an_gang, zi_pai_an_gang),
    ),
    options=(DI, MULTIPLIERS, MAX_JIN_ON_DISCARD, player_count(fewest=2)),
    deal_fields=(JIN, DEALER_STREAK),
    win_fields=(SPECIAL, FIRST_TURN),
    check=_check,
    turned_up=JIN,
    read=_read,
    unshaped=_unshaped,
    multiplier=_multiplier,
    pay_win=_pay_win,
    close=_close,
    next_dealer=_next_dealer,
)

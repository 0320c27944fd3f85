"""四川血战到底: two suits, doubling, and play that goes on to three winners."""

from collections.abc import Sequence

from ..deal import Deal, Hand
from ..errors import malformed
from ..facts import Facts
from ..fans import Matches, condition, each, fan
from ..fields import AFTER_GANG, LAST_TILE
from ..judge import Judgement
from ..kinds import Choice
from ..payments import Closing, Ending, Transfer, liable
from ..region import Example, Region
from ..seats import DEALER, SEAT_NAMES, Seat
from ..settings import Setting
from ..shapes import SEVEN_PAIRS, STANDARD
from ..text import Text
from ..tiles import SUITED, SUITS, Tiles
from ..waiting import completions

VOID_SUIT = Setting(
    "void_suit",
    Choice(
        {"m": Text("Characters", "万"), "p": Text("Dots", "筒"), "s": Text("Bamboo", "条")},
        aliases={"饼": "p", "索": "s"},
    ),
    Text("Void suit (定缺)", "定缺"),
    Text("The suit that the player gave up at the start.", "开局时定缺的花色。"),
)

SELF_DRAW_BONUS = Setting(
    "self_draw_bonus",
    Choice(
        {
            "base": Text("One more base", "自摸加底"),
            "fan": Text("One more 番", "自摸加番"),
            "none": Text("Nothing", "不加"),
        }
    ),
    Text("Self-draw bonus", "自摸奖励"),
    Text("What a self-draw adds for each payer.", "自摸时每家多付什么。"),
    default="base",
)

HAND_UNKNOWN = malformed(
    "missing_field",
    "At a draw every seat still in shows its hand (查大叫). Send the hand of {seat}.",
    "流局时未胡的各家都要亮牌查大叫，请提供{seat}的手牌。",
)


def _lacks_a_suit(player: Hand, tiles: Tiles) -> bool:
    lacking = [letter for letter, suit in SUITS.items() if suit.isdisjoint(tiles)]
    void = VOID_SUIT.sent(player.details)
    return void in lacking if void else bool(lacking)


@condition("suits_not_allowed")
def _que_yi_men(hand: Facts) -> bool:
    """A hand may have two suits at most, and none of its void suit (定缺).

    必须缺一门，且不能有定缺的花色。
    """
    return _lacks_a_suit(hand.player, tuple(hand.kinds))


@fan("清一色", "Full flush", 2)
def qing_yi_se(hand: Facts) -> Matches:
    """One suit.

    只有一种花色。
    """
    return hand.suits == 1


@fan("七对", "Seven pairs", 2)
def qi_dui(hand: Facts) -> Matches:
    """Seven pairs. Four alike are two pairs, and a 根.

    七个对子。四张相同算两对，另计根。
    """
    return hand.form == "seven_pairs"


@fan("大对子", "All triplets", 1)
def da_dui_zi(hand: Facts) -> Matches:
    """Four triplets or gangs.

    四副刻子或杠。
    """
    return len(hand.triplets) == 4


@fan("金钩钓", "Golden hook", 1)
def jin_gou_diao(hand: Facts) -> Matches:
    """Four melds, and a wait on the one tile left. It adds to 大对子.

    四副碰或杠，手里只剩一张单吊；大对子另计。
    """
    return len(hand.melds) == 4


@fan("杠", "Gang", 1)
def gang(hand: Facts) -> Matches:
    """Each gang.

    每个杠。
    """
    return each(hand.open_gangs + hand.concealed_gangs)


@fan("根", "Root", 1, role="points")
def gen(hand: Facts) -> Matches:
    """Each four alike that is no gang.

    每有四张相同而没有杠。
    """
    return hand.four_alike()


@fan("杠上花", "Win on a replacement", 1)
def gang_shang_hua(hand: Facts) -> Matches:
    """The tile drawn after a gang wins.

    杠后补到的牌自摸。
    """
    return hand.win.after_gang and hand.self_drawn


@fan("杠上炮", "Discard after a gang", 1)
def gang_shang_pao(hand: Facts) -> Matches:
    """A win on the tile that another player's gang led to.

    胡别家杠后交出的牌。
    """
    return hand.win.after_gang and not hand.self_drawn


@fan("抢杠", "Robbing a gang", 1)
def qiang_gang(hand: Facts) -> Matches:
    """A win on the tile that another player adds to a peng.

    胡别家补杠的那张牌。
    """
    return hand.win.type == "rob_gang"


@fan("海底", "Last tile", 1)
def hai_di(hand: Facts) -> Matches:
    """The wall's last tile, or the discard after it.

    胡牌墙的最后一张，或摸它之后打出的牌。
    """
    return hand.win.last_tile


@fan("自摸", "Self-draw", 1)
def zi_mo(hand: Facts) -> Matches:
    """A self-draw, only where `self_draw_bonus` is `fan`.

    自摸，仅在 `self_draw_bonus` 为 `fan` 时计。
    """
    return hand.self_drawn and hand.rules[SELF_DRAW_BONUS] == "fan"


def _pay_win(winner: Judgement, losers: Sequence[Seat]) -> list[Transfer]:
    table, hand, win = winner.claim.table, winner.claim.hand, winner.claim.win
    share, formula = 2**winner.capped, f"2^{winner.capped}"
    if win.self_drawn and table.rules[SELF_DRAW_BONUS] == "base":
        share, formula = share + 1, f"({formula} + 1)"
    return [Transfer(payer, hand.seat, share, "win", formula) for payer in liable(win, losers)]


def _close(ending: Ending) -> Closing:
    if len(ending.losers) == 1:
        return Closing(ending.transfers)
    best = {seat: _best_wait(ending.deal, seat) for seat in ending.losers}
    not_ready = [seat for seat, worth in best.items() if worth is None]
    # 退税
    kept = [t for t in ending.transfers if not (t.kind == "gang" and t.payee in not_ready)]
    # 查大叫
    fines = [
        Transfer(payer, payee, 2**worth, "not_ready", f"2^{worth}")
        for payer in not_ready
        for payee, worth in best.items()
        if worth is not None
    ]
    return Closing(kept + fines, {seat: seat not in not_ready for seat in best})


def _best_wait(deal: Deal, seat: Seat) -> int | None:
    """The capped 番 of the seat's best wait, won on a plain discard. None if it is not ready."""
    hand = deal.hands.get(seat)
    if hand is None or hand.concealed is None:
        pointer = f"{hand.pointer}/hand" if hand else f"/players/{seat}"
        raise HAND_UNKNOWN.at(pointer, seat=SEAT_NAMES[seat])
    return max((wait.discarded.capped for wait in completions(deal.table, hand)), default=None)


def _next_dealer(ending: Ending) -> Seat:
    if not ending.wins:
        return DEALER
    first, *others = ending.wins[0]
    return (others and first.claim.win.discarder) or first.claim.hand.seat


_RULINGS = (
    Text(
        "Tables differ on the cap; the default is 3 番, a share of 8. Change it with `max_fan`.",
        "各地封顶不同，默认 3 番（8 倍）封顶，可用 `max_fan` 修改。",
    ),
    Text(
        "Tables differ on a self-draw; by default each payer adds one base. Change it with "
        "`self_draw_bonus`.",
        "各地自摸算法不同，默认每家加一份底分，可用 `self_draw_bonus` 修改。",
    ),
    Text(
        "A winner pays and collects nothing that happens later, so each gang says in `after_wins` "
        "how many wins came before it. Mark one that earns nothing, because it was added late or "
        "led to 杠上炮, with `skip_payment`.",
        "胡牌后的输赢与胡牌者无关，所以每个杠要用 `after_wins` 写明此前已有几次胡牌。"
        "过手补杠、杠上炮等不收钱的杠请标上 `skip_payment`。",
    ),
    Text(
        "At a draw, each player who is not ready pays each ready one the share of that player's "
        "best wait, as on a plain discard (查大叫), and their own gangs earn nothing (退税). A "
        "hand with three suits or its void suit is not ready, and pays no further fine.",
        "流局时，未听牌者向每位听牌者按其最大的叫（按普通点炮计）赔付（查大叫），"
        "自己的杠钱全部退回（退税）。手里有三门或有定缺花色算未听牌，不另罚。",
    ),
    Text(
        "A draw is settled only when `wall_exhausted` is sent, even after a win on the last tile. "
        "Until then `next_dealer` is null. A hand is ready by its shape, whatever `min_fan` is.",
        "即使有人胡了海底，也要设置 `wall_exhausted` 才会查大叫；在此之前 `next_dealer` 为 null。"
        "是否听牌只看牌型，与起胡番数无关。",
    ),
    Text(
        "A tile robbed from a gang that followed another gang counts both 抢杠 and 杠上炮: send "
        "`after_gang` only for that.",
        "连续开杠时第二个杠被抢，抢杠和杠上炮都计；只有这种情况才同时设置 `after_gang`。",
    ),
    Text(
        "The first winner deals next, or the discarder where the first win had several winners. "
        "With no winner the dealer stays.",
        "最先胡牌者坐庄；若第一次就是一炮多响，则点炮者坐庄。无人胡牌则连庄。",
    ),
)

_EXAMPLES = (
    Example(
        "seven_pairs",
        Text("七对 with a 根", "七对带根"),
        "score",
        {
            "hand": "111122m3344556p",
            "winning_tile": "6p",
            "context": {"seat": "south", "win_type": "self_draw", "void_suit": "s"},
        },
    ),
    Example(
        "three_wins",
        Text("Three wins, and a gang between", "血战三家，中途开杠"),
        "settle",
        {
            "players": {
                "south": {"hand": "123456m1112349p"},
                "west": {"hand": "223p1133557799s"},
                "north": {
                    "hand": "456p2224568s",
                    "melds": [{"type": "an_gang", "tiles": "7777p", "after_wins": 1}],
                },
            },
            "wins": [
                {
                    "winners": ["south"],
                    "winning_tile": "9p",
                    "win_type": "discard",
                    "discarder": "east",
                },
                {"winners": ["west"], "winning_tile": "3p", "win_type": "self_draw"},
                {
                    "winners": ["north"],
                    "winning_tile": "8s",
                    "win_type": "discard",
                    "discarder": "east",
                },
            ],
        },
    ),
    Example(
        "draw",
        Text("A draw: 查大叫 and 退税", "流局查大叫、退税"),
        "settle",
        {
            "players": {
                "east": {"hand": "1112223334445m"},
                "south": {"hand": "56789m11123499p"},
                "west": {"hand": "229p1133557799s"},
                "north": {"hand": "4567788p246s", "melds": [{"type": "an_gang", "tiles": "8888s"}]},
            },
            "wall_exhausted": True,
        },
    ),
)

REGION = Region(
    id="sichuan",
    name=Text("Sichuan", "四川"),
    summary=Text(
        "血战到底: 108 suit tiles, no chi, two suits at most. A share is 2 to the power of the 番, "
        "and play goes on until three have won or the wall ends.",
        "血战到底：108 张序数牌，不能吃，必须缺一门。每多一番翻一倍，打到三家胡牌或牌墙摸完为止。",
    ),
    aliases=("四川血战到底", "血战到底"),
    rulings=_RULINGS,
    examples=_EXAMPLES,
    tiles=SUITED,
    meld_types=("peng", "ming_gang", "bu_gang", "an_gang"),
    shapes=(STANDARD, SEVEN_PAIRS),
    plays_on=True,
    conditions=(_que_yi_men,),
    fans=(
        *(qing_yi_se, qi_dui, da_dui_zi, jin_gou_diao, gang, gen),
        *(gang_shang_hua, gang_shang_pao, qiang_gang, hai_di, zi_mo),
    ),
    options=(SELF_DRAW_BONUS,),
    defaults={
        "max_fan": 3,
        "multiple_winners": True,
        "gang_money": {"ming_gang": 2, "bu_gang": 1, "an_gang": 2},
        "gang_discarder_pays": True,
    },
    player_fields=(VOID_SUIT,),
    win_fields=(AFTER_GANG, LAST_TILE),
    may_be_ready=lambda hand: _lacks_a_suit(hand, hand.held),
    pay_win=_pay_win,
    close=_close,
    next_dealer=_next_dealer,
)

import pytest

from scoring import waits
from tests.hands import player, refusal, scored, settled, totals, win, worth

PLAIN = "123456m234678p9p +9p"

HANDS = [
    (PLAIN, {}, "", 1),
    (f"{PLAIN} self_draw", {}, "", 6),
    (f"{PLAIN} self_draw", {"self_draw_bonus": "none"}, "", 3),
    (f"{PLAIN} self_draw", {"self_draw_bonus": "fan"}, "自摸1", 6),
    ("111122m3344556p +6p", {}, "七对2 根1", 8),
    ("1111m2222m33445p +5p", {"max_fan": 0}, "七对2 根1×2", 16),
    ("12m234678p99p [333m] +3m", {}, "根1", 2),
    ("1122334455667m +7m self_draw", {}, "清一色2 七对2", 27),
    ("5p [111m] [222m] [999p] [ming_gang 7p west] +5p", {}, "大对子1 金钩钓1 杠1", 10),
    ("123456m234p9p [an_gang 8p] +9p self_draw after_gang", {}, "杠1 杠上花1", 21),
    ("123456m234p9p [bu_gang 8p] +9p", {}, "杠1", 5),
    (f"{PLAIN} after_gang last_tile", {}, "杠上炮1 海底1", 4),
    ("123456m23467p99p +8p rob_gang", {}, "抢杠1", 2),
    (f"{PLAIN} void_suit=s", {}, "", 1),
    (f"{PLAIN} void_suit=筒", {}, "suits_not_allowed", 0),
    ("123456m234p6789s +9s", {}, "suits_not_allowed", 0),
]


@pytest.mark.parametrize(("line", "rules", "expected", "gain"), HANDS)
def test_fans_and_gain(line, rules, expected, gain):
    answer = scored("sichuan", line, rules=rules)
    assert (worth(answer), answer.totals["south"], answer.next_dealer) == (expected, gain, None)


def gang(gang_type, after_wins, **fields):
    return {"type": gang_type, "tiles": "7p", "after_wins": after_wins, **fields}


def table(north_gang):
    return {
        "south": "123456m1112349p",
        "west": "223p1133557799s",
        "north": {"hand": "456p2224568s", "melds": [north_gang]},
    }


SOUTH, WEST, NORTH = win("south", "9p", "east"), win("west", "3p"), win("north", "8s", "east")


@pytest.mark.parametrize(
    ("north_gang", "expected"),
    [
        (gang("an_gang", 0), [-2, -2, -2, 6]),
        (gang("an_gang", 1), [-2, 0, -2, 4]),
        (gang("an_gang", 2), [-2, 0, 0, 2]),
        (gang("bu_gang", 1, discarder="south"), [-1, 0, -1, 2]),
        (gang("ming_gang", 1, discarder="west"), [0, 0, -2, 2]),
    ],
)
def test_only_seats_still_in_pay(north_gang, expected):
    answer = settled("sichuan", table(north_gang), SOUTH, WEST, NORTH)
    assert list(answer.totals_by_kind["gang"].values()) == expected
    assert list(answer.totals_by_kind["win"].values()) == [-8, 1, 10, -3]
    assert answer.next_dealer == "south"


def test_a_false_claimant_plays_on():
    false_claim = win("west", "9m", "east")
    answer = settled("sichuan", table(gang("an_gang", 0)), false_claim, SOUTH, WEST)
    assert [worth(claim) for claim in answer.claims] == ["incomplete_hand", "", "七对2"]
    assert answer.next_dealer is None


@pytest.mark.parametrize(
    ("north_gang", "wins", "expected"),
    [
        (gang("an_gang", 0), [SOUTH, win("south", "9p")], "/wins/1/winners"),
        (gang("an_gang", 0), [SOUTH, win("west", "3p", "south")], "/wins/1/discarder"),
        (gang("an_gang", 0), [SOUTH | {"last_tile": True}, WEST], "/wins/1"),
        (gang("an_gang", 0), [SOUTH, WEST, NORTH, win("north", "1s")], "/wins/3"),
        (gang("an_gang", 2), [SOUTH], "/players/north/melds/0/after_wins"),
        (gang("an_gang", 1), [NORTH], "/players/north/melds/0/after_wins"),
        (gang("ming_gang", 1, discarder="south"), [SOUTH], "/players/north/melds/0/discarder"),
    ],
)
def test_nothing_happens_to_a_seat_that_has_left(north_gang, wins, expected):
    assert refusal(settled, "sichuan", table(north_gang), *wins) == f"impossible_order {expected}"


def test_a_replacement_tile_follows_its_gang_at_once():
    drawn = win("north", "8s", after_gang=True)
    refused = refusal(settled, "sichuan", table(gang("an_gang", 0)), SOUTH, drawn)
    assert refused == "impossible_flag /wins/1/after_gang"
    answer = settled("sichuan", table(gang("an_gang", 1)), SOUTH, drawn)
    assert worth(answer.claims[1]) == "杠1 杠上花1"


def test_the_dealer_has_had_a_turn_before_any_later_win():
    players = {"south": "123456m1112349p", "east": "223p1133557799s"}
    wins = win("south", "9p"), win("east", "3p", first_turn=True)
    assert refusal(settled, "sichuan", players, *wins) == "impossible_flag /wins/1/first_turn"


DRAWN = {
    "east": "1112223334445m",
    "south": "56789m11123499p",
    "west": "229p1133557799s",
    "north": "4567788p246s [an_gang 8s]",
}


def test_a_draw_pays_the_best_waits_and_refunds_the_gangs_of_the_not_ready():
    answer = settled("sichuan", DRAWN, wall_exhausted=True)
    assert answer.ready == {"east": True, "south": True, "west": True, "north": False}
    assert (totals(answer), answer.next_dealer) == ([8, 1, 4, -13], "east")


def test_after_a_double_win_the_discarder_deals():
    players = DRAWN | {"south": "567789m1112349p", "east": "1112223334445m"}
    answer = settled("sichuan", players, win("south west", "9p", "north"), wall_exhausted=True)
    assert (answer.ready, answer.next_dealer) == ({"east": True, "north": False}, "north")
    assert totals(answer) == [8, 1, 4, -13]


def test_a_hand_with_its_void_suit_is_not_ready():
    players = DRAWN | {"west": player(DRAWN["west"], void_suit="p")}
    assert not settled("sichuan", players, wall_exhausted=True).ready["west"]
    assert not waits(region="sichuan", hand=DRAWN["west"], context={"void_suit": "p"}).ready
    assert not waits(region="sichuan", hand="789m567p1234569s").ready


def test_a_draw_needs_the_hands_themselves():
    players = DRAWN | {"west": {"ready": True}}
    refused = refusal(settled, "sichuan", players, wall_exhausted=True)
    assert refused == "missing_field /players/west/hand"


def test_a_robbed_tile_is_the_last_of_its_kind_and_wins_only_once():
    players = {seat: {"fan": 1} for seat in ("south", "west", "north")}
    robbed = win("south", "8p", "east") | {"win_type": "rob_gang"}

    def settle_with(tile):
        return settled("sichuan", players, robbed, win("west", tile), win("north", "1m"))

    assert settle_with("7p").next_dealer == "south"
    assert refusal(settle_with, "8p") == "impossible_win /wins/0/win_type"


@pytest.mark.parametrize("rules", [{"win_types": ["self_draw"]}, {"pair_ranks": [8]}])
def test_at_a_draw_a_hand_is_paid_for_its_shape_whatever_else_a_win_needs(rules):
    assert totals(settled("sichuan", DRAWN, wall_exhausted=True, rules=rules)) == [8, 1, 4, -13]


@pytest.mark.parametrize(("spoil", "expected"), [(False, [3, -1, -1, -1]), (True, [0, 0, 0, 0])])
def test_ones_own_peng_spoils_a_wait_only_by_a_house_rule(spoil, expected):
    players = {seat: {"ready": False} for seat in ("south", "west", "north")}
    players["east"] = {"hand": "234567p123s7s", "melds": ["777s"]}
    rules = {"melds_spoil_waits": spoil, "fan_values": {"根": 0}}
    assert totals(settled("sichuan", players, wall_exhausted=True, rules=rules)) == expected


def test_two_winners_share_the_gang_that_led_to_their_tile():
    players = {"east": "- [an_gang 9s]", "south": "123456789m2355p", "west": "123456789m2366p"}
    won = win("south west", "1p", "east", after_gang=True)
    answer = settled("sichuan", players, won, rules={"losing_gang": "to_winner"})
    assert list(answer.totals_by_kind["gang"].values()) == [0, 1, 1, -2]

import pytest

from scoring import waits
from tests.hands import player, refusal, scored, settled, totals, win, worth

REGION = "quanzhou_youjin"
PLAIN = "123m46p234789s22m111z +5p"
WITH_JIN = "1239m4688p234789s11z +5p"
ROAMING = "1239m456789p234s [789s] +8m"
THREE_JIN = "14799m258p369s11145z +9m"

HANDS = [
    (PLAIN, {}, "字牌暗刻2"),
    ("123m456p234789s22m11z +1z", {}, "字牌明刻1"),
    ("123m456p234789s22m11z +1z self_draw", {}, "字牌暗刻2"),
    ("123m456p234789s55m11z +5m", {"fan_values": {"明刻": 1}}, "明刻1"),
    ("333m12m456p234789s11z +3m", {}, "暗刻1"),
    ("111222333m456p789s1z +1z", {}, "暗刻1×3"),
    (
        "123m1z [bu_gang 2p] [ming_gang 2z] [an_gang 3s] [an_gang 7z] +1z",
        {},
        "明杠2 字牌明杠3 暗杠3 字牌暗杠4",
    ),
    (f"{PLAIN} flowers=12345678f", {}, "花牌1×8 四季4 四君子4 字牌暗刻2"),
    (f"{WITH_JIN} self_draw", {}, "金1"),
    (WITH_JIN, {}, "too_many_jin"),
    (f"{WITH_JIN} rob_gang", {}, "too_many_jin"),
    (WITH_JIN, {"max_jin_on_discard": 1}, "金1"),
    ("333459m456p234789s1z +3m", {"max_jin_on_discard": 1}, "金1 暗刻1"),
    ("12333m456p234789s11z +9m self_draw", {}, "金1 暗刻1"),
    ("4466999m225z [888p] [678s] +5z", {"max_jin_on_discard": 3, "pair_ranks": [6]}, "金1×3"),
    ("123m46p234789s22m111z +9m", {}, "jin_discarded"),
    ("123m47p234789s22m111z +5p", {}, "incomplete_hand"),
    # Specials
    (f"{ROAMING} self_draw special=you_jin", {}, "金1"),
    ("1239m456789p234s [789s] +9m self_draw special=shuang_you", {}, "金1×2"),
    ("1299m456789p222s [789s] +7z self_draw special=san_you", {}, "金1×2 暗刻1"),
    (f"{ROAMING} special=you_jin", {}, "special_not_met"),
    (f"{WITH_JIN} self_draw special=you_jin", {}, "special_not_met"),
    (f"{THREE_JIN} self_draw special=you_jin", {}, "special_not_met"),
    (f"{THREE_JIN} self_draw special=san_jin_dao", {}, "金1×3 字牌暗刻2"),
    (f"{THREE_JIN} self_draw", {}, "incomplete_hand"),
    (f"{ROAMING} self_draw special=san_jin_dao", {}, "special_not_met"),
    ("1239m456789p234789s7z seat=east self_draw first_turn special=you_jin", {}, "金1"),
]


@pytest.mark.parametrize(("line", "rules", "expected"), HANDS)
def test_fans(line, rules, expected):
    assert worth(scored(REGION, f"{line} jin=9m", rules=rules)) == expected


def test_an_unmet_special_still_shows_a_complete_shape():
    answer = scored(REGION, f"{WITH_JIN} self_draw special=you_jin jin=9m")
    assert (answer.decomposition.form, answer.multiplier) == ("standard", None)


@pytest.mark.parametrize(
    ("line", "rules", "expected", "dealer"),
    [
        (f"{PLAIN} discarder=west", {}, [-12, 26, -7, -7], "south"),
        (f"{PLAIN} seat=west rob_gang", {}, [-24, -14, 52, -14], "south"),
        (f"{PLAIN} seat=east self_draw dealer_streak=2", {}, [132, -44, -44, -44], "east"),
        (PLAIN, {"player_count": 2, "di": 1, "max_fan": 1}, [-3, 3], "south"),
        (f"{ROAMING} self_draw", {"player_count": 3}, [-22, 34, -12], "south"),
        (f"{ROAMING} self_draw special=you_jin", {"player_count": 2}, [-44, 44], "south"),
        (f"{ROAMING} self_draw special=shuang_you", {"player_count": 2}, [-88, 88], "south"),
        (f"{ROAMING} self_draw special=san_you", {"player_count": 2}, [-176, 176], "south"),
        (f"{THREE_JIN} self_draw special=san_jin_dao", {"player_count": 2}, [-45, 45], "south"),
        (PLAIN, {"player_count": 2, "multipliers": {"discard": 3}}, [-36, 36], "south"),
    ],
)
def test_payments(line, rules, expected, dealer):
    answer = scored(REGION, f"{line} jin=9m", rules=rules)
    assert (totals(answer), answer.next_dealer) == (expected, dealer)


WINNER = {"south": "123456m789p234s1z [567s]"}
LOSERS = {
    "east": player("147m258p369s2345777z", flowers="1f"),  # 3 番
    "west": "2589m369p147s234566z",  # 1 番
    "north": "368m247p258s2345z [111p]",  # none
}


def settle_with(losers, **fields):
    return settled(REGION, WINNER | losers, win("south", "1z"), context={"jin": "9m"}, **fields)


def test_losers_settle_their_differences_uncapped():
    answer = settle_with(LOSERS, rules={"max_fan": 1})
    assert list(answer.totals_by_kind["fan_difference"].values()) == [5, 0, -1, -4]
    assert list(settle_with({}).totals_by_kind) == ["win"]


@pytest.mark.parametrize(
    ("west", "fan"), [("2589m369p147s236666z", 3), ("2589m369p147s234666z", 3), (LOSERS["west"], 1)]
)
def test_a_losers_four_alike_count_as_one_triplet(west, fan):
    differences = settle_with(LOSERS | {"west": west}).totals_by_kind["fan_difference"]
    assert differences["west"] == (fan - 3) + (fan - 0)


@pytest.mark.parametrize("sent", [["west"], ["east", "west"]])
def test_only_some_losers_hands_are_refused(sent):
    assert refusal(settle_with, {seat: LOSERS[seat] for seat in sent}) == "missing_field /players"


def test_a_draw_pays_nothing_and_the_dealer_stays():
    answer = settled(REGION, LOSERS, wall_exhausted=True, context={"jin": "9m"})
    assert (answer.payments, answer.next_dealer) == ((), "east")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (PLAIN, "missing_field /context/jin"),
        ("123m456p234789s5z +5z jin=9m", "wrong_tile_count /hand"),
        ("14999m258p369s11145z +9m self_draw jin=9m", "too_many_copies /winning_tile"),
    ],
)
def test_refusals(line, expected):
    assert refusal(scored, REGION, line) == expected


@pytest.mark.parametrize(
    ("hand", "left"), [("123m46p234789s22m111z", 3), ("999m46p234789s22m111z", None)]
)
def test_the_turned_up_jin_cannot_be_drawn(hand, left):
    answer = waits(region=REGION, hand=hand, context={"jin": "9m"})
    assert {wait.tile: wait.remaining for wait in answer.waits}.get("9m") == left


def offered(outcome):
    return {each["special"]: each["total_fan"] for each in outcome.get("specials", ())}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"{ROAMING} self_draw", {"you_jin": 1, "shuang_you": 1, "san_you": 1}),
        (f"{ROAMING} self_draw special=you_jin", {}),
        (f"{THREE_JIN} self_draw", {"san_jin_dao": 5}),
        (f"{WITH_JIN} self_draw", {}),
        (ROAMING, {}),
    ],
)
def test_a_claim_lists_the_specials_that_would_pay_more(line, expected):
    assert offered(scored(REGION, f"{line} jin=9m").to_dict()) == expected


@pytest.mark.parametrize(
    ("line", "rules", "expected"),
    [
        (ROAMING, {"multipliers": {"you_jin": 2, "shuang_you": 1}}, {"san_you": 1}),
        (ROAMING, {"min_fan": 2}, {}),
        (THREE_JIN, {"di": 0, "max_fan": 1, "multipliers": {"san_jin_dao": 1}}, {"san_jin_dao": 5}),
    ],
)
def test_a_special_is_listed_only_if_it_wins_and_pays_more(line, rules, expected):
    assert offered(scored(REGION, f"{line} self_draw jin=9m", rules=rules).to_dict()) == expected


def test_a_wild_tile_that_makes_neither_a_shape_nor_a_special_is_no_wait():
    answer = waits(region=REGION, hand="14789m258p369s11145z", context={"jin": "9m"})
    assert (answer.waits, answer.special_waits) == ((), None)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (THREE_JIN, [("triplet", True), ("triplet", False), ("singles", False)]),
        ("1479m99m258p369s1114z +4m", [("triplet", False), ("triplet", False), ("singles", True)]),
    ],
)
def test_three_jin_show_as_three_alike_and_the_rest(line, expected):
    shape = scored(REGION, f"{line} self_draw special=san_jin_dao jin=9m").decomposition
    assert shape.form == "three_jin"
    assert [(group.type, group.winning) for group in shape.groups] == expected


def test_a_wait_lists_the_specials_that_it_would_make():
    def listed(line, key="waits"):
        answer = waits(region=REGION, context={"jin": "9m"}, **player(line)).to_dict()
        return {wait["tile"]: offered(wait) for wait in answer.get(key, ())}

    assert listed(ROAMING)["8m"]["you_jin"] == 1
    assert listed(THREE_JIN, "special_waits") == {"9m": {"san_jin_dao": 5}}
    assert listed(PLAIN)["5p"] == listed(PLAIN, "special_waits") == listed(THREE_JIN) == {}


def test_a_borrowed_fan_for_what_is_held_counts_for_a_loser_too():
    table = {"format": 1, "extends": REGION, "fans": [{"pattern": "花杠", "value": 10}]}
    players = WINNER | LOSERS | {"north": player(LOSERS["north"], flowers="5678f")}
    answer = settled(table, players, win("south", "1z"), context={"jin": "9m"}).to_dict()
    assert [loser["total_fan"] for loser in answer["losers"]] == [3, 1, 4 + 4 + 10]


def test_nobody_has_floated_three_times_on_the_first_turn():
    line = "123456m456789p234s9m +8m self_draw jin=9m special=san_you"
    assert scored("quanzhou_youjin", line).valid
    assert scored("quanzhou_youjin", f"{line} first_turn").reason.code == "special_not_met"

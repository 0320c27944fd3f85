"""What an answer says it assumed, and that a request can settle each question either way."""

import pytest

from scoring import scoresheet, waits
from tests.hands import asked, by_kind, player, scored, settled, totals, win

CHANGSHA = "123234m2355p789s"
SHENYANG = "123m456p4599s [333p]"
SICHUAN = "123456789m2355p"


def test_a_payer_who_was_left_out_is_taken_as_what_costs_least():
    def answer(**others):
        return settled("shenyang", {"south": SHENYANG, **others}, win("south", "6s", "west"))

    assert (totals(answer())[1], asked(answer())[0]) == (2, "seat_left_out /players/east")
    assert "seat_left_out /players/west" in asked(answer())
    assert (totals(answer(west={"opened": True}))[1], asked(answer(west={"opened": True}))) == (
        2,
        [],
    )
    closed = answer(west={}, east={"opened": True})
    assert (totals(closed)[1], asked(closed)) == (4, [])


@pytest.mark.parametrize(
    ("birds", "gain", "questions"),
    [(None, 1, ["birds_left_out /wins/0/birds"]), ("", 1, []), ("2s", 2, [])],
)
def test_birds(birds, gain, questions):
    answer = settled("changsha", {"south": CHANGSHA}, win("south", "1p", "west", birds=birds))
    assert (totals(answer)[1], asked(answer)) == (gain, questions)


@pytest.mark.parametrize(
    ("special", "gain", "questions"),
    [(None, 16, ["special_not_claimed /wins/0/special"]), ("", 16, []), ("chong_bao", 32, [])],
)
def test_a_special_that_the_tiles_bear_out(special, gain, questions):
    players = {"south": player(SHENYANG, declared_ready=True)}
    won = win("south", "6s", special=special)
    answer = settled("changchun", players, won, context={"bao": "6s"})
    assert (totals(answer)[1], asked(answer)) == (gain, questions)


@pytest.mark.parametrize(
    ("losing_gang", "said", "gangs", "questions"),
    [
        ("disputed", {}, [6, -2, -2, -2], ["gang_in_doubt /players/east/melds/0/skip_payment"]),
        ("disputed", {"skip_payment": False}, [6, -2, -2, -2], []),
        ("disputed", {"skip_payment": True}, None, []),
        ("paid", {}, [6, -2, -2, -2], []),
        ("unpaid", {}, None, []),
        ("to_winner", {}, [0, 4, -2, -2], []),
    ],
)
def test_a_gang_that_led_to_a_losing_discard(losing_gang, said, gangs, questions):
    players = {"south": SICHUAN, "east": {"melds": [{"type": "an_gang", "tiles": "9s", **said}]}}
    won = win("south", "1p", "east", after_gang=True)
    answer = settled("sichuan", players, won, rules={"losing_gang": losing_gang})
    assert (by_kind(answer).get("gang"), asked(answer)) == (gangs, questions)


def test_a_sheet_asks_by_name():
    deal = {
        "players": {"B": {"fan": 1}},
        "wins": [{"winners": ["B"], "win_type": "discard", "discarder": "C"}],
    }
    (entry,) = scoresheet(region="changchun", people=list("ABCD"), deals=[deal]).deals
    assert asked(entry) == ["seat_left_out /deals/0/players/C"]


@pytest.mark.parametrize(("shown", "wins"), [(False, False), (True, True)])
def test_waits_look_at_the_other_seats(shown, wins):
    others = {seat: {"declared_ready": shown} for seat in ("east", "west")}
    context = {"seat": "south", "declared_ready": False}
    answer = waits(region="kawuxing", hand="123789p12334s55z", others=others, context=context)
    assert {wait.discard.valid for wait in answer.waits} == {wins}


def test_a_cap_cuts_the_birds_first_and_neither_it_nor_a_liable_seat_touches_a_stake():
    line = "123789p12346s55z +5s self_draw birds=7z stake=1 liable=west"
    answer = scored(
        "kawuxing", line, others={"east": {"stake": 2}, "west": {}}, rules={"max_payment": 5}
    )
    assert by_kind(answer) == {"win": [0, 4, -4], "birds": [0, 6, -6], "piao": [-3, 4, -1]}


@pytest.mark.parametrize(
    ("region", "hand"), [("xianggang", "123m456p234789s5z"), ("taiwan", "123456m456p234789s5z")]
)
@pytest.mark.parametrize(("flowers", "is_asked"), [("12345678f", True), ("123456f", False)])
def test_a_flower_win_is_asked_about(region, hand, flowers, is_asked):
    rules = {"flowers": True} if region == "xianggang" else {}
    answer = scored(region, f"{hand} +1z self_draw flowers={flowers}", rules=rules)
    assert (bool(answer.specials), bool(answer.questions)) == (is_asked, is_asked)


def test_a_losers_fan_is_asked_for_even_where_it_can_only_be_stated():
    table = {
        "format": 1,
        "tiles": "suits",
        "fans": [{"pattern": "any_win", "value": 1}],
        "share": [{"start": "fan"}, {"add": "fan", "whose": "payer"}],
    }
    left_out = scored(table, f"{SICHUAN} +1p")
    assert (totals(left_out)[1], asked(left_out)) == (1, ["seat_left_out /others/east"])
    stated = scored(table, f"{SICHUAN} +1p", others={"east": {"fan": 3}})
    assert (totals(stated)[1], asked(stated)) == (4, [])

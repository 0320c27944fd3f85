"""What a table's money may read at each moment of a deal, beside a deal where it does not hold."""

import pytest

from tests.hands import refusal, settled, totals

TABLE = {"format": 1, "tiles": "all", "fans": [], "share": "fan"}
SOUTH = {"south": {"fan": 3}}
DRAWN = {"winners": ["south"], "win_type": "self_draw"}
ON_WESTS = {"winners": ["south"], "win_type": "discard", "discarder": "west"}
DEALER_PAYS = {"pattern": "dealer", "whose": "payer"}


def with_gang(**said):
    return {"melds": [{"type": "an_gang", "tiles": "1m", **said}]}


@pytest.mark.parametrize(
    ("step", "paid_by_east_south_west"),
    [
        ({"times": 5, "if": DEALER_PAYS}, [5, 1, 1]),
        ({"add": "dealer_streak"}, [3, 3, 3]),
        ({"add": "di"}, [5, 5, 5]),
    ],
)
def test_a_gangs_steps(step, paid_by_east_south_west):
    table = TABLE | {
        "share": [{"add": "di"}, {"add": "dealer_streak"}],
        "gang": [{"start": 1}, step],
    }
    said = {"context": {"dealer_streak": 2}, "rules": {"di_amount": 8}, "base": 2}
    answer = settled(table, {"north": with_gang()}, wall_exhausted=True, **said)
    assert [payment.amount / 2 for payment in answer.payments] == paid_by_east_south_west


@pytest.mark.parametrize("moment", ["win", "end"])
@pytest.mark.parametrize(("flag", "pattern"), [("last_tile", "海底炮"), ("after_gang", "杠上炮")])
def test_a_loser_sees_how_the_deal_was_won(moment, flag, pattern):
    condition = [DEALER_PAYS, {"pattern": pattern, "whose": "payer"}]
    table = TABLE | {"payments": [{"on": moment, "if": condition, "steps": [{"start": "losers"}]}]}
    easts = [settled(table, SOUTH, ON_WESTS | {flag: so}).totals["east"] for so in (True, False)]
    assert easts == [-3 if moment == "win" else -9, 0]


def test_min_share_counts_the_losers():
    table = TABLE | {"share": [{"start": "losers"}, {"add": "birds_hit"}], "uses": ["min_share"]}
    claims = [settled(table, SOUTH, DRAWN, rules={"min_share": n}).claims[0] for n in (3, 4)]
    assert [claim.valid for claim in claims] == [True, False]


def test_at_a_draw_a_seat_that_is_not_ready_has_no_share():
    table = TABLE | {"payments": [{"on": "draw", "if": DEALER_PAYS, "steps": [{"start": "share"}]}]}
    players = {seat: {"ready": False} for seat in ("east", "west", "north")} | SOUTH
    assert totals(settled(table, players, wall_exhausted=True)) == [-3, 3, 0, 0]


def test_every_seat_that_shows_an_opening_is_paid():
    shows = {"opening_wins": ["que_yi_se"]}
    answer = settled("changsha", {"east": {}, "south": shows, "west": shows}, wall_exhausted=True)
    assert totals(answer) == [-4, 3, 3, -2]


@pytest.mark.parametrize(("bird_from", "hits"), [("dealer", "3m"), ("winner", "2m")])
def test_birds_count_from_the_dealer_or_the_winner(bird_from, hits):
    rules = {"bird_effect": "double", "bird_hits": "either", "bird_from": bird_from}
    wests = {
        bird: settled(TABLE, SOUTH, DRAWN | {"birds": bird}, rules=rules).totals["west"]
        for bird in (hits, "4m" if hits == "3m" else "3m")
    }
    assert list(wests.values()) == [-6, -3]


def test_a_count_of_birds_stands_for_their_tiles_only_where_it_settles_the_money():
    rules = {"bird_effect": "double", "bird_hits": "either", "bird_count": 2}
    assert settled(TABLE, SOUTH, ON_WESTS | {"birds_hit": 2}, rules=rules).totals["west"] == -12
    for more, win in (({}, DRAWN), ({"bird_effect": "face"}, ON_WESTS)):
        refused = refusal(settled, TABLE, SOUTH, win | {"birds_hit": 1}, rules=rules | more)
        assert refused.endswith("/wins/0/birds_hit")


@pytest.mark.parametrize(("led", "gangs"), [(0, [-3, 3, 3, -3]), (1, [-3, 0, 6, -3])])
def test_of_two_gangs_the_one_that_led_to_the_discard_is_passed_on(led, gangs):
    melds = [{"type": "an_gang", "tiles": "1m"}, {"type": "bu_gang", "tiles": "2m"}]
    players, win = SOUTH | {"west": {"melds": melds}}, ON_WESTS | {"after_gang": True}
    rules = {"losing_gang": "to_winner", "gang_money": {"an_gang": 2, "bu_gang": 1}}
    assert refusal(settled, TABLE, players, win, rules=rules).endswith("/led_to_discard")
    melds[led]["led_to_discard"] = True
    answer = settled(TABLE, players, win, rules=rules)
    assert list(answer.totals_by_kind["gang"].values()) == gangs


def test_a_later_gang_may_be_listed_before_an_earlier_one():
    melds = [with_gang(after_wins=1)["melds"][0], {"type": "an_gang", "tiles": "2m"}]
    answer = settled("sichuan", {"south": {"fan": 0}, "north": {"melds": melds}}, ON_WESTS)
    assert list(answer.totals_by_kind["gang"].values()) == [-4, -2, -4, 10]


def test_a_seat_that_has_left_is_liable_for_nobody():
    players = {"south": {"fan": 0}, "east": {"fan": 0, "liable": "south"}}
    second = {"winners": ["east"], "win_type": "self_draw"}
    refused = refusal(settled, "sichuan", players, ON_WESTS, second)
    assert refused.endswith("/players/east/liable")


def test_a_wild_winning_tile_has_the_number_of_what_it_stands_for():
    table = TABLE | {"wild_tiles": "中", "share": [{"start": "winning_number"}]}
    gains = [
        settled(table, {"south": "123m456p46789s55z"}, DRAWN | {"winning_tile": tile}).totals[
            "west"
        ]
        for tile in ("5s", "7z")
    ]
    assert gains == [-5, -5]


def test_a_fraction_of_a_base_is_refused():
    table = TABLE | {"share": [{"start": "fan"}, {"times": 1.5}]}
    assert settled(table, {"south": {"fan": 2}}, ON_WESTS).totals["south"] == 3
    assert refusal(settled, table, SOUTH, ON_WESTS) == "amount_not_whole /rules"


def test_a_requirement_that_needs_tiles_does_not_excuse_the_next():
    needs_tiles = {"pattern": "清一色", "if": {"count": "fan"}}
    table = TABLE | {"requires": [needs_tiles, {"count": "fan", "at_least": 4}]}
    claims = [settled(table, {"south": {"fan": fan}}, ON_WESTS).claims[0] for fan in (4, 3)]
    assert [claim.valid for claim in claims] == [True, False]


@pytest.mark.parametrize(("gangs", "paid"), [(True, [0, 0, -6, 6]), (False, [-2, -2, -2, 6])])
def test_whoever_pays_for_all_may_pay_the_gangs_too(gangs, paid):
    rule = {"if": {"pattern": "discarder", "whose": "payer"}, "gangs": gangs}
    table = TABLE | {"pays_for_all": [rule], "rules": {"gang_money": {"an_gang": 2}}}
    answer = settled(table, SOUTH | {"north": with_gang()}, ON_WESTS)
    assert list(answer.totals_by_kind["gang"].values()) == paid


def test_a_gang_whose_number_counts_needs_its_tiles():
    table = TABLE | {"gang": [{"start": "gang_number"}]}
    assert (
        settled(table, {"north": with_gang(tiles="7p")}, wall_exhausted=True).totals["east"] == -7
    )
    refused = refusal(settled, table, {"north": with_gang(tiles=None)}, wall_exhausted=True)
    assert refused == "missing_field /players/north/melds/0/tiles"


def test_a_rule_for_openings_takes_the_place_of_the_usual_one():
    rule = {"on": "opening", "steps": [{"start": 5}]}
    table = {"format": 1, "extends": "changsha", "payments": [rule]}
    answer = settled(table, {"south": {"opening_wins": ["que_yi_se"]}}, wall_exhausted=True)
    assert totals(answer) == [-5, 15, -5, -5]


def test_total_fan_alone_is_read_off_the_winner():
    table = TABLE | {"share": [{"start": "total_fan"}], "rules": {"max_fan": 2}}
    assert settled(table, SOUTH, ON_WESTS).totals["south"] == 3


def test_seats_that_are_not_ready_pay_each_other_nothing():
    players = {seat: {"ready": seat == "south"} for seat in ("east", "south", "west", "north")}
    answer = settled(TABLE | {"draw": "ready_money"}, players, wall_exhausted=True)
    assert {payment.payee for payment in answer.payments} == {"south"}


def test_a_stake_and_piao_are_both_paid():
    table = {"format": 1, "extends": "shuangliao", "rules": {"piao_stake": 5}}
    players = {"south": {"fan": 1, "stake": 2}}
    answer = settled(table, players, ON_WESTS, context={"piao": ["south"]})
    assert answer.totals_by_kind["piao"]["west"] == -7


def test_a_win_without_tiles_is_asked_for_what_its_money_reads():
    hua = {"tallies": [{"id": "hua", "name": "花"}], "share": [{"add": "hua"}]}
    hua["fans"] = [{"pattern": "碰碰胡", "tally": "hua", "value": 1}]
    assert refusal(settled, TABLE | hua, SOUTH, ON_WESTS).endswith(" /players/south/counts/hua")
    by_tiles = TABLE | {"share": [{"start": 1}, {"times": 2, "if": "清一色"}]}
    assert refusal(settled, by_tiles, SOUTH, ON_WESTS) == "missing_field /players/south/hand"

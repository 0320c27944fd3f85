"""Whose hand a rule of money looks at, and what it asks for when that hand was not sent."""

import pytest

from tests.hands import asked, by_kind, refusal, settled, totals, win

TABLE = {"format": 1, "tiles": "all", "fans": [], "share": "fan"}
SOUTH = {"south": {"fan": 3}}
DRAWN = {"winners": ["south"], "win_type": "self_draw"}
ON_WESTS = {"winners": ["south"], "win_type": "discard", "discarder": "west"}
WEST_IS_ASKED_FOR = ["seat_left_out /players/west"]
HUA = {"tallies": [{"id": "hua", "name": "花"}]}


def payer(pattern, **keys):
    return {"pattern": pattern, "whose": "payer", **keys}


def test_a_payers_stake_is_paid_though_the_winner_has_none():
    assert totals(settled(TABLE, SOUTH | {"east": {"stake": 2}}, DRAWN)) == [-5, 11, -3, -3]


def test_a_rule_that_gives_nothing_makes_nobody_pay_a_stake():
    table = TABLE | {"payments": [{"on": "win", "steps": [{"start": "birds_hit"}]}]}
    assert totals(settled(table, SOUTH | {"east": {"stake": 2}}, ON_WESTS)) == [0, 3, -3, 0]


def test_an_opening_has_the_payers_fans_and_nothing_of_a_winning_hand():
    table = TABLE | HUA
    table |= {
        "opening_wins": [{"id": "si_xi", "name": "四喜"}],
        "fans": [
            payer("seat_before", value=1),
            {"pattern": "self_drawn", "tally": "hua", "value": 5},
        ],
        "share": [{"start": 2}, {"add": "fan"}, {"add": "hua"}],
        "multiplier": "by_way",
        "rules": {"multipliers": {"self_draw": 4}},
    }
    answer = settled(table, {"south": {"opening_wins": ["si_xi"]}}, wall_exhausted=True)
    assert totals(answer) == [-3, 7, -2, -2]


@pytest.mark.parametrize("dearer", ["open_hand", "concealed_hand"])
def test_a_payer_who_was_left_out_is_open_or_closed_as_costs_less(dearer):
    answer = settled(TABLE | {"fans": [payer(dearer, value=1)]}, SOUTH, ON_WESTS)
    assert (answer.totals["west"], asked(answer)) == (-3, WEST_IS_ASKED_FOR)


@pytest.mark.parametrize(
    "step",
    [
        {"add": 1, "if": {"count": "hua", "whose": "payer", "at_least": 30}},
        {"add": 1, "if": {"count": "total_fan", "whose": "payer", "at_least": 30}},
        {"add": 1, "unless": {"count": "hua", "whose": "payer", "at_most": 30}},
        {"add": 1, "if": {"count": "hua", "whose": "payer", "at_least": 7, "at_most": 7}},
        {"add": "hua", "whose": "payer", "table": [0, 0, 0, 1, 0]},
        {"add": "hua", "whose": "payer", "table": "ladder"},
        {"add": "wilds_discarded", "whose": "payer"},
    ],
)
def test_a_payer_is_asked_for_if_any_value_of_its_count_would_matter(step):
    table = TABLE | HUA
    table |= {
        "wild_tiles": "中",
        "amounts": [{"id": "ladder", "name": "梯", "default": [0] * 9 + [1, 0]}],
        "fans": [{"pattern": "each_triplet", "value": 1, "losers": True}],
        "share": [{"start": 3}, step],
    }
    shown = {"east": "147m258p369s1234z", "north": "258m369p147s1234z"}
    answer = settled(table, SOUTH | shown, ON_WESTS)
    assert (answer.totals["west"], asked(answer)) == (-3, WEST_IS_ASKED_FOR)


def test_a_payer_is_asked_for_where_only_a_rules_condition_reads_it():
    between = [{"count": "hua", "whose": "payer", "at_least": 7}, payer("discarder")]
    table = TABLE | HUA | {"payments": [{"on": "win", "if": between, "steps": [{"start": 1}]}]}
    assert asked(settled(table, SOUTH, ON_WESTS)) == WEST_IS_ASKED_FOR


@pytest.mark.parametrize("pattern", ["last_tile", "杠上炮"])
def test_a_loser_sees_no_flag_that_was_left_out(pattern):
    table = TABLE | {"fans": [payer(pattern, value=1)]}
    assert settled(table, SOUTH, ON_WESTS).totals["west"] == -3


@pytest.mark.parametrize(
    ("west", "pays", "questions"),
    [
        ({"melds": [{"type": "peng", "tiles": "7z"}]}, 4, []),
        ({"melds": [{"type": "peng", "tiles": "7m"}]}, 3, []),
        ({"melds": [{"type": "peng", "tiles": "7z"}], "opened": True}, 4, []),
        ({}, 3, []),
        ({"melds": [{"type": "peng"}]}, 3, WEST_IS_ASKED_FOR),
        ({"opened": True}, 3, WEST_IS_ASKED_FOR),
    ],
)
def test_a_fan_for_a_payers_meld_needs_that_melds_tiles(west, pays, questions):
    fans = [payer("each_meld", types=["peng"], tiles="dragons", value=1), payer("开门", value=0)]
    answer = settled(TABLE | {"fans": fans}, SOUTH | {"west": west}, ON_WESTS)
    assert (-answer.totals["west"], asked(answer)) == (pays, questions)


@pytest.mark.parametrize(
    ("among", "questions"), [(["melds"], []), (["discards"], []), (["hand"], WEST_IS_ASKED_FOR)]
)
def test_only_tiles_in_the_hand_need_a_payers_hand(among, questions):
    table = TABLE | {"fans": [payer("each_tile", tiles="1s", among=among, value=1)]}
    assert asked(settled(table, SOUTH | {"west": {}}, ON_WESTS)) == questions


@pytest.mark.parametrize(("way", "pays"), [("rob_gang", 4), ("discard", 3)])
def test_a_robbed_seat_has_a_peng_though_no_tile_was_sent(way, pays):
    table = TABLE | {"fans": [payer("each_meld", types=["peng"], value=1)]}
    answer = settled(table, SOUTH | {"west": {}}, ON_WESTS | {"win_type": way})
    assert answer.totals["west"] == -pays


def test_a_loser_has_no_winning_number():
    table = TABLE | {"share": [{"start": "winning_number", "whose": "payer"}, {"add": 1}]}
    assert totals(settled(table, SOUTH, ON_WESTS | {"winning_tile": "5m"})) == [0, 1, -1, 0]


@pytest.mark.parametrize(
    "keys",
    [
        {"payments": [{"on": "win", "if": "each_triplet", "steps": [{"start": 9}]}]},
        {"pays_for_all": [{"if": ["each_triplet", payer("discarder")], "steps": [{"start": 10}]}]},
    ],
)
def test_a_rule_beside_a_named_share_can_make_another_reading_the_best(keys):
    fans = [{"pattern": "on_a_discard", "value": 1}, {"pattern": "all_sequences", "value": 2}]
    hand, won = {"south": "111222333m45p99s"}, win("south", "6p", "west")
    assert settled(TABLE | {"fans": fans}, hand, won).totals["west"] == -3
    assert settled(TABLE | {"fans": fans} | keys, hand, won).totals["west"] == -10


def test_a_false_claim_leaves_a_payer_for_whom_another_reading_is_the_best():
    table = TABLE | {
        "fans": [{"pattern": "on_a_discard", "value": 1}, {"pattern": "all_sequences", "value": 2}],
        "payments": [
            {"on": "win", "if": ["each_triplet", payer("dealer")], "steps": [{"start": 9}]}
        ],
        "rules": {"multiple_winners": True},
    }
    players = {"south": "111222333m45p99s", "east": "479m258p147s1234z"}
    assert totals(settled(table, players, win("south east", "6p", "west"))) == [-9, 10, -1, 0]


def gang_paid(step, meld):
    table = TABLE | {
        "gang": [{"start": 1}, step],
        "mixed_gangs": {"families": ["dragons"], "grows": True},
    }
    return settled(table, {"north": {"melds": [meld]}}, wall_exhausted=True)


@pytest.mark.parametrize(
    ("condition", "paid_by_east_south_west"),
    [
        (payer("discarder"), [5, 1, 1]),
        ({"pattern": "dealer", "whose": "discarder"}, [5, 5, 5]),
        (payer("seat_before"), [1, 1, 5]),
        ({"pattern": "dealer", "whose": "all_losers"}, [1, 1, 1]),
        ({"pattern": "each_meld", "types": ["ming_gang"]}, [5, 5, 5]),
        ({"pattern": "each_gang", "tiles": "dragons"}, [5, 5, 5]),
        ({"pattern": "each_gang", "tiles": "winds"}, [1, 1, 1]),
    ],
)
def test_a_gangs_conditions(condition, paid_by_east_south_west):
    meld = {"type": "ming_gang", "tiles": "7z", "discarder": "east"}
    answer = gang_paid({"times": 5, "if": condition}, meld)
    assert [payment.amount for payment in answer.payments] == paid_by_east_south_west


def test_a_mixed_gang_has_the_number_of_its_lowest_tile():
    table = TABLE | {"gang": [{"start": "gang_number"}], "mixed_gangs": {"families": ["159m"]}}
    players = {"north": {"melds": [{"type": "mixed_gang", "tiles": "591m"}]}}
    assert totals(settled(table, players, wall_exhausted=True)) == [-1, -1, -1, 3]


@pytest.mark.parametrize(
    ("step", "needed_of", "not_of"),
    [
        ({"add": "added_tiles"}, "mixed_gang", "an_gang"),
        ({"add": 1, "if": {"pattern": "each_gang", "tiles": "dragons"}}, "an_gang", None),
        ({"add": 1, "if": "each_dragon_triplet"}, "an_gang", None),
        ({"add": 1, "if": "dealer"}, None, "mixed_gang"),
    ],
)
def test_a_gang_needs_its_tiles_only_where_its_money_reads_them(step, needed_of, not_of):
    if needed_of:
        refused = refusal(gang_paid, step, {"type": needed_of})
        assert refused == "missing_field /players/north/melds/0/tiles"
    if not_of:
        assert totals(gang_paid(step, {"type": not_of})) == [-1, -1, -1, 3]


def test_a_seat_that_pays_all_gangs_earns_nothing_for_its_own():
    table = TABLE | {"pays_for_all": [{"if": payer("discarder"), "gangs": True}]}
    players = SOUTH | {"west": {"melds": [{"type": "an_gang"}]}}
    answer = settled(table, players, ON_WESTS, rules={"gang_money": {"an_gang": 2}})
    assert totals(answer) == [0, 3, -3, 0]
    assert [payment.amount for payment in answer.cancelled] == [2, 2, 2]


@pytest.mark.parametrize(("spoil", "paid"), [(False, [2, 2, -2, -2]), (True, [-1, 3, -1, -1])])
def test_at_a_deals_end_readiness_is_read_off_a_hand_or_taken_as_stated(spoil, paid):
    rule = {"on": "end", "if": "ready", "unless": payer("ready"), "steps": [{"start": 1}]}
    table = TABLE | {"payments": [rule], "draw": "ready_money"}
    players = SOUTH | {
        "east": "123456m789p1s [111s]",  # it waits only on the tile of its own peng
        "west": "147m258p369s1234z",
        "north": {"ready": False},
    }
    answer = settled(table, players, DRAWN, rules={"melds_spoil_waits": spoil})
    assert by_kind(answer)["fan_difference"] == paid

    unsaid = settled(table, players | {"north": {}}, DRAWN)
    assert (totals(unsaid), asked(unsaid)) == ([-3, 9, -3, -3], ["losers_left_out /players/north"])


def test_at_a_deals_end_every_winner_is_seen_with_the_fan_that_it_won_with():
    rule = {"on": "end", "if": "winner", "unless": payer("winner"), "steps": [{"start": "fan"}]}
    table = {"format": 1, "extends": "sichuan", "payments": [rule]}
    players = {"south": "123456789m2355m", "west": {"fan": 1}, "north": {"fan": 3}}
    wins = [win("south", "1m", "east"), win("west", None, "east"), win("north", None, "east")]
    answer = settled(table, players, *wins)
    assert by_kind(answer)["fan_difference"] == [-6, 2, 1, 3]


@pytest.mark.parametrize(
    ("bird_hits", "winners", "is_enough"),
    [
        ("winner", "south", True),
        ("winner", "south north", False),
        ("one_five_nine", "south north", True),
    ],
)
def test_a_count_of_birds_serves_two_winners_only_if_no_bird_points_at_a_seat(
    bird_hits, winners, is_enough
):
    rules = {"bird_effect": "double", "bird_hits": bird_hits, "multiple_winners": True}
    players = {seat: {"fan": 3} for seat in winners.split()}
    sent = TABLE, players, win(winners, None, "west", birds_hit=1)
    if is_enough:
        assert settled(*sent, rules=rules).totals["south"] == 6
    else:
        assert refusal(settled, *sent, rules=rules) == "missing_field /wins/0/birds_hit"


def test_a_di_in_money_need_not_be_whole_bases():
    answer = settled(
        TABLE | {"share": "di_plus_fan"}, SOUTH, ON_WESTS, base=20, rules={"di_amount": 50}
    )
    assert answer.totals["west"] == -110


def test_each_win_names_its_own_multiplier():
    table = TABLE | {"multiplier": "by_way", "rules": {"multipliers": {"self_draw": 4}}}
    claims = [settled(table, SOUTH, won).claims[0] for won in (DRAWN, ON_WESTS)]
    assert [claim.multiplier.factor for claim in claims] == [4, 1]

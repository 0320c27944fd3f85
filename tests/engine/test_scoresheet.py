from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings

from scoring import scoresheet, settle
from tests.deals import RANDOMS
from tests.hands import refusal

PEOPLE = ["A", "B", "C", "D"]
DRAW = {"wall_exhausted": True}


def won(winner, discarder=None, fan=8, **fields):
    how = {"win_type": "discard" if discarder else "self_draw", "discarder": discarder}
    return {"players": {winner: {"fan": fan}}, "wins": [{"winners": [winner], **how}], **fields}


def fine(payer, payee, amount):
    return {"adjustments": [{"payer": payer, "payee": payee, "amount": amount}]}


def sheet(region, *deals, people=PEOPLE, **fields):
    return scoresheet(region=region, people=people, deals=list(deals), **fields).to_dict()


def course(answer):
    """Each deal's dealer, round wind and streak, and then those of the next."""
    turns = [*answer["deals"], answer["next"]]
    return " ".join(f"{t['dealer']}{t['round_wind'][0]}{t['dealer_streak']}" for t in turns)


@pytest.mark.parametrize(
    ("region", "deals", "expected"),
    [
        ("国标", [won("A"), DRAW, won("A"), won("D"), won("C")], "Ae0 Be0 Ce0 De0 As0 Bs0"),
        ("台湾", [won("A"), DRAW, won("C"), won("B"), won("A")], "Ae0 Ae1 Ae2 Be0 Be1 Ce0"),
        ("双辽", [won("C"), won("C"), DRAW, won("D"), won("A")], "Ae0 Ce0 Ce1 Ce2 De0 As0"),
        ("台湾", [won("A"), fine("A", "B", 1), won("A")], "Ae0 Ae1 Ae1 Ae2"),
        # What a deal says of itself holds from there on.
        ("台湾", [won("A"), won("C", dealer="C")], "Ae0 Ce0 Ce1"),
        ("台湾", [won("A"), won("A", dealer="A")], "Ae0 Ae1 Ae2"),
        ("台湾", [won("A", context={"dealer_streak": 4, "round_wind": "west"})], "Aw4 Aw5"),
        ("国标", [won("A", dealer="D", context={"round_wind": "north"})], "Dn0 Ae0"),
    ],
)
def test_the_deal_moves_on(region, deals, expected):
    assert course(sheet(region, *deals)) == expected


def test_a_table_of_three_goes_round_sooner():
    answer = sheet("国标", won("A"), won("A"), won("A"), people=PEOPLE[:3])
    assert course(answer) == "Ae0 Be0 Ce0 As0"
    assert answer["deals"][2]["seats"] == {"east": "C", "south": "A", "west": "B"}
    assert answer["totals"] == {"A": 96, "B": -48, "C": -48}


def test_money_follows_people_as_the_winds_move():
    answer = sheet("台湾", won("B", "A", 2), won("B", "D", 0), won("C", "B", 1), base=20)
    assert [list(deal["totals"].values()) for deal in answer["deals"]] == [
        [-160, 160, 0, 0],
        [0, 120, 0, -120],
        [0, -180, 180, 0],
    ]
    assert answer["deals"][1]["running"] == {"A": -160, "B": 280, "C": 0, "D": -120}
    assert answer["totals"] == {"A": -160, "B": 100, "C": 180, "D": -120}


def test_every_seat_in_a_deal_is_a_name():
    def deal(east, south, west, north):
        gang = {"type": "ming_gang", "tiles": "9p", "discarder": north}
        return {
            "context": {"piao": [south], "bao": "9m", "bao_setter": west},
            "players": {
                west: {"hand": "123m46p234789s55z", "declared_ready": True},
                east: {"melds": [gang]},
            },
            "wins": [
                {"winners": [west], "winning_tile": "9m", "win_type": "self_draw", "liable": south}
            ],
        }

    rules = {"gang_discarder_pays": True}
    (entry,) = sheet("双辽", deal(*"CDAB") | {"dealer": "C"}, rules=rules)["deals"]
    by_wind = settle(region="双辽", rules=rules, **deal("east", "south", "west", "north"))
    assert entry["settlement"] == by_wind.to_dict()
    assert [entry["totals"][name] for name in "CDAB"] == list(by_wind.totals.values())


def test_a_fine_need_be_no_multiple_of_the_base():
    answer = sheet("泉州", fine("A", "B", 0.1), won("B", "A", 1) | fine("A", "B", 0.2), base=5)
    assert answer["deals"][0]["settlement"] is None
    assert answer["transfers"] == [{"payer": "A", "payee": "B", "amount": 5.3}]


def fewest_transfers(balances):
    owing = [balance for balance in balances if balance]
    pairs_off = len(owing) == 4 and any(sum(two) == 0 for two in combinations(owing, 2))
    return 2 if pairs_off else max(len(owing) - 1, 0)


@settings(max_examples=60)
@given(RANDOMS)
def test_the_fewest_transfers_square_everyone(rng):
    fines = [fine(*rng.sample(PEOPLE, 2), rng.randint(1, 3)) for _ in range(rng.randint(0, 5))]
    answer = sheet("泉州", *fines)
    left = Counter(answer["totals"])
    for transfer in answer["transfers"]:
        assert transfer["amount"] > 0
        left.update({transfer["payer"]: transfer["amount"], transfer["payee"]: -transfer["amount"]})
    assert not any(left.values())
    assert len(answer["transfers"]) == fewest_transfers(answer["totals"].values())


@pytest.mark.parametrize(
    ("deals", "fields", "expected"),
    [
        ([won("A"), won("B", fan=7)], {}, "deal_not_over /deals/1"),
        ([{"players": {"A": {"melds": [{"type": "an_gang"}]}}}], {}, "deal_not_over /deals/0"),
        ([won("A", "A")], {}, "impossible_discarder /deals/0/wins/0/discarder"),
        ([won("A", "east")], {}, " /deals/0/wins/0/discarder"),
        ([won("A", dealer="E")], {}, " /deals/0/dealer"),
        ([won("A"), won("B", fan=-1)], {}, "out_of_range /deals/1/players/B/fan"),
        ([won("A", rules={"min_fan": 0})], {}, "unknown_field /deals/0/rules"),
        ([fine("A", "A", 1)], {}, " /deals/0/adjustments/0"),
        ([fine("A", "B", 0)], {}, "out_of_range /deals/0/adjustments/0/amount"),
        ([fine("A", "B", 0.001)], {}, "out_of_range /deals/0/adjustments/0/amount"),
        ([DRAW] * 201, {}, "too_long /deals"),
        ([], {"people": ["A"]}, " /people"),
        ([], {"people": [*PEOPLE, "E"]}, " /people"),
        ([], {"people": ["A", "A"]}, "duplicate /people/1"),
        ([], {"people": ["A", "B" * 41]}, "too_long /people/1"),
        ([], {"people": ["A", ""]}, " /people/1"),
        ([], {"rules": {"player_count": 3}}, " /rules/player_count"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(deals, fields, expected):
    assert expected in refusal(sheet, "国标", *deals, **fields)


def test_the_limits_themselves_are_taken():
    assert len(sheet("国标", *[DRAW] * 200, people=["A", "B" * 40])["deals"]) == 200

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from scoring import scoresheet, settle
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


def test_the_deal_the_streak_and_the_round_stay_with_the_chair():
    deals = won("A", "B", 2), won("E", "B", 2, people=list("EBCD")), {"people": list("DCBA")}
    answer = sheet("台湾", *deals, people=list("ABCDE"))
    assert course(answer) == "Ae0 Ee1 De2 De2"
    assert answer["deals"][2]["settlement"] is None
    assert answer["totals"] == {"A": 8, "B": -18, "C": 0, "D": 0, "E": 10}
    assert answer["next"]["seats"] == {"east": "D", "south": "C", "west": "B", "north": "A"}


def test_a_table_may_shrink_and_grow():
    three, four = {"people": list("ABC")}, {"people": PEOPLE}
    answer = sheet("国标", DRAW, DRAW, DRAW, won("A", **three), DRAW, won("A", **four))
    assert course(answer) == "Ae0 Be0 Ce0 As0 Bs0 Cs0 Ds0"
    assert answer["totals"] == {"A": 80, "B": -32, "C": -32, "D": -16}


@pytest.mark.parametrize(
    ("own", "sent", "people", "seated"),
    [
        (4, None, "ABCDE", "ABCD"),
        (4, 3, "ABCD", "ABC"),
        (3, None, "ABCDE", "ABC"),
        (3, None, "ABCD", "ABCD"),
    ],
)
def test_the_first_ones_sit(own, sent, people, seated):
    region = {"format": 1, "name": "本桌", "extends": "泉州", "rules": {"player_count": own}}
    answer = sheet(region, people=list(people), rules={"player_count": sent})
    assert "".join(answer["next"]["seats"].values()) == seated


def test_a_deal_changes_rules_from_then_on_and_keeps_the_others():
    hand = {"players": {"B": {"hand": "[111p]222333444777p5p +5p"}}}
    deal = won("B", "C", dealer="A") | hand
    first = {"di": 7, "fan_values": {"清一色": 20, "碰碰胡": 9}}
    change = {"di": None, "fan_values": {"peng_peng_hu": 10}}
    answer = sheet("台湾", deal, deal | {"rules": change}, deal, rules=first)
    before, *after = [entry["totals"]["B"] for entry in answer["deals"]]
    assert after == [before + 1, before + 1]


def most_circles(balances):
    """By definition: the most parts that sum to 0, into which these can be split."""
    if not balances:
        return 0
    first, *rest = balances
    parts = (part for size in range(len(rest) + 1) for part in combinations(rest, size))
    return 1 + max(
        most_circles(list((Counter(rest) - Counter(part)).elements()))
        for part in parts
        if first + sum(part) == 0
    )


def squared(rng, count, largest):
    """How many transfers square so many people's random fines, and their totals."""
    people = [f"P{number}" for number in range(count)]
    fines = [fine(*rng.sample(people, 2), rng.randint(1, largest)) for _ in range(count)]
    answer = sheet("泉州", *fines, people=people)
    left = Counter(answer["totals"])
    for transfer in answer["transfers"]:
        assert transfer["amount"] > 0
        left.update({transfer["payer"]: transfer["amount"], transfer["payee"]: -transfer["amount"]})
    assert not any(left.values())
    return len(answer["transfers"]), list(answer["totals"].values())


@pytest.mark.parametrize("seed", range(44))
def test_the_fewest_transfers_square_a_small_table(seed):
    transfers, totals = squared(Random(seed), 2 + seed % 11, 9)
    assert transfers == len(totals) - most_circles(totals)


def test_totals_that_cancel_are_paired_before_twelve_others_are_searched():
    circles = [(40, 31, 9), (35, 22, 13), (33, 18, 15), (29, 17, 12), (36, 36)]
    fines = [fine(f"{n}", f"+{gain}", n) for gain, *debts in circles for n in debts]
    people = [name for gain, *debts in circles for name in (f"+{gain}", *map(str, debts))]
    paid = [each["amount"] for each in sheet("泉州", *fines, people=people)["transfers"]]
    assert paid == [36, 31, 22, 18, 17, 15, 13, 12, 9]


def test_a_hundred_people_need_fewer_transfers_than_that():
    transfers, totals = squared(Random(0), 100, 500)
    assert transfers < len([total for total in totals if total])


@pytest.mark.parametrize(
    ("deals", "fields", "expected"),
    [
        ([won("A"), won("B", fan=7)], {}, "deal_not_over /deals/1"),
        ([{"players": {"A": {"melds": [{"type": "an_gang"}]}}}], {}, "deal_not_over /deals/0"),
        ([won("A", "A")], {}, "impossible_discarder /deals/0/wins/0/discarder"),
        ([won("A", "east")], {}, " /deals/0/wins/0/discarder"),
        ([won("A", dealer="E")], {}, " /deals/0/dealer"),
        ([won("A"), won("B", fan=-1)], {}, "out_of_range /deals/1/players/B/fan"),
        ([won("A", rules={"minfan": 0})], {}, "unknown_field /deals/0/rules/minfan"),
        ([won("A", rules={"player_count": 3})], {}, " /deals/0/rules/player_count"),
        ([won("E")], {"people": list("ABCDE")}, "not_seated /deals/0/players/E"),
        ([won("A", dealer="E")], {"people": list("ABCDE")}, "not_seated /deals/0/dealer"),
        ([{"people": list("ABCE")}], {}, "unknown_person /deals/0/people/3"),
        ([{"people": list("ABCA")}], {}, "duplicate /deals/0/people/3"),
        ([fine("A", "A", 1)], {}, " /deals/0/adjustments/0"),
        ([fine("A", "B", 0)], {}, "out_of_range /deals/0/adjustments/0/amount"),
        ([fine("A", "B", 0.001)], {}, "out_of_range /deals/0/adjustments/0/amount"),
        ([DRAW] * 201, {}, "too_long /deals"),
        ([], {"people": ["A"]}, " /people"),
        ([], {"people": list(map(str, range(101)))}, "too_long /people"),
        ([], {"people": ["A", "A"]}, "duplicate /people/1"),
        ([], {"people": ["A", "B" * 41]}, "too_long /people/1"),
        ([], {"people": ["A", ""]}, " /people/1"),
        ([], {"people": ["A", "B"], "rules": {"player_count": 3}}, " /rules/player_count"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(deals, fields, expected):
    assert expected in refusal(sheet, "国标", *deals, **fields)


def test_the_limits_themselves_are_taken():
    assert len(sheet("国标", *[DRAW] * 200, people=["A", "B" * 40])["deals"]) == 200

import pytest

from tests.catalogues import fan_values
from tests.hands import (
    asked,
    listed,
    points,
    refusal,
    scored,
    settled,
    totals,
    win,
)

REGION = "shenyang"
PLAIN = "123m456p4599s [333p] +6s"
OPEN = {"melds": [{"type": "peng"}]}


def test_the_values_are_the_rule_texts():
    assert fan_values(REGION) == listed(
        "平胡1 飘胡3 清一色4 七对4 明杠1 暗杠2 箭刻1 箭明杠2 箭暗杠4 喜杠1 四归一1 杠上开花1 海底1 "
        "抢杠1 单张1 手把一1 报听0 庄1 闭门1 三家闭2"
    )


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("123m456p4599p [333p] +6p", "suits_not_allowed"),
        ("234m456p4588s [333p] +6s", "no_terminal_or_honor"),
        ("123m456p4599s [345p] +6s", "requirement_not_met"),
        ("123m456p45s77z [345p] +6s", "平胡1"),
        ("123m456p4599s [mixed_gang 1234z] +6s", "requirement_not_met"),
        ("111m333p4499s777s +4s", "requirement_not_met"),
        ("111m333p44s777s77z +4s", "飘胡3"),
        ("2233445566778m +8m", "清一色4"),
        ("2222m4466p7788s3s +3s", "七对4 四归一1 单张1"),
        ("123m456s777z5p [mixed_gang 567z] +5p", "requirement_not_met"),
        ("456s777z5p [123m] [mixed_gang 567z] +5p", "平胡1 箭刻1 喜杠1 四归一1 单张1"),
        # Only the 1 gives this hand a terminal, so it is the sole tile; a 4 would not win.
        ("23m456p45688s [333p] +1m", "平胡1 单张1"),
        ("9m [111m] [333m] [555m] [777m] +9m", "清一色4 单张1"),
        ("9s [111m] [333p] [777s] [222z] +9s", "飘胡3 单张1 手把一1"),
    ],
)
def test_requirements_and_fans(line, expected):
    assert points(scored(REGION, line)) == listed(expected)


@pytest.mark.parametrize(
    ("way", "others", "rules", "expected"),
    [
        ("self_draw", {"east": {}, "west": OPEN, "north": {}}, {}, [-8, 14, -2, -4]),
        ("self_draw", {"east": {}, "west": {}, "north": {}}, {}, [-16, 32, -8, -8]),
        ("self_draw", {"east": {}, "west": {}}, {"player_count": 3}, [-8, 12, -4]),
        ("self_draw", {"east": {}, "west": {}, "north": {}}, {"max_payment": 9}, [-9, 25, -8, -8]),
        ("discarder=west", {"east": {}, "west": {}, "north": {}}, {}, [0, 8, -8, 0]),
        ("discarder=west rob_gang", {"east": {}, "west": {}, "north": {}}, {}, [0, 4, -4, 0]),
        ("discarder=west", {"west": {"melds": ["[喜杠中发白]"]}, "east": OPEN}, {}, [0, 4, -4, 0]),
    ],
)
def test_each_payer_adds_fans_of_their_own(way, others, rules, expected):
    assert totals(scored(REGION, f"{PLAIN} {way}", others=others, rules=rules)) == expected


def test_nobody_pays_over_fifty():
    answer = scored(REGION, "2222m4466p7788s3s +3s", others={"east": OPEN})
    assert (totals(answer), asked(answer)) == ([-50, 50, 0, 0], [])


def test_two_winners_leave_no_three_closed_losers_and_the_dealer_keeps():
    players = {"east": "123m456p4599s [333p]", "south": "123m456p4588s [777p]"}
    answer = settled(REGION, players | {"west": {}, "north": {}}, win("east south", "6s", "west"))
    assert (totals(answer), answer.next_dealer) == ([8, 4, -12, 0], "east")


@pytest.mark.parametrize("tiles", ["123z", "5677z", "19m1p"])
def test_a_mixed_gang_is_a_whole_family(tiles):
    line = f"345p4499s [123m] [mixed_gang {tiles}] +4s"
    assert refusal(scored, REGION, line).startswith("bad_meld /melds/1")


@pytest.mark.parametrize("word", ["放槍", "出銃", "食糊"])
def test_other_words_for_a_discard(word):
    assert totals(scored(REGION, f"{PLAIN} win_type={word}")) == [-4, 4, 0, 0]

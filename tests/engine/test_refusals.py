import pytest

from scoring import ImpossibleError, MalformedError, score, settle, waits
from tests.hands import player, refusal, scored, settled, win, worth
from tools.one_line import request

OPEN = "456p234789s5z [123m] +5z"
CLOSED = "123m456p234789s5z +5z"
TWO_SIDED = "56p234789s55z [123m] +7p"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("456p23479s5z [123m] +5z", "wrong_tile_count /hand"),
        ("123m456p234789s5z [123m] +5z", "wrong_tile_count /hand"),
        ("5z [123m] [123p] [123s] [456m] [456p] +5z", "wrong_tile_count /melds"),
        ("123m456p234789s5z seat=east self_draw first_turn", "wrong_tile_count /winning_tile"),
        ("456p234789s66z [123m] +5z", "winning_tile_not_in_hand /winning_tile"),
        ("123m456p234789s55z", "missing_field /winning_tile"),
        ("123m456p234789s5z +55z", "not_one_tile /winning_tile"),
        ("11m234p56799s [111m] +9s", "too_many_copies /melds/0"),
        ("1111m234p567999s +1m", "too_many_copies /winning_tile"),
        (f"{OPEN} flowers=11f", "too_many_copies /flowers"),
        (f"{OPEN} flowers=1m", "misplaced_tile /flowers"),
        ("456p234789s1f [123m] +5z", "misplaced_tile /hand"),
        ("456p234789s5z [124m] +5z", "bad_meld /melds/0"),
        ("456p234789s5z [1m] +5z", "bad_meld /melds/0"),
        ("456p234789s5z [chi 123z] +5z", "bad_meld /melds/0/tiles"),
        ("456p234789s5z [chi 89m1p] +5z", "bad_meld /melds/0/tiles"),
        ("456p234789s5z [peng 11m] +5z", "bad_meld /melds/0/tiles"),
        ("456p234789s5z [an_gang 111m] +5z", "bad_meld /melds/0/tiles"),
        ("456p234789s5z [1111m] +5z", "ambiguous_meld /melds/0"),
        ("456p234789s5z [gang 1m] +5z", "unknown_value /melds/0/type"),
        ("456p234789s5z [chi 123m north] +5z", "impossible_discarder /melds/0/discarder"),
        ("456p234789s5z [peng 1m south] +5z", "impossible_discarder /melds/0/discarder"),
        ("456p234789s5z [an_gang 1m east] +5z", "impossible_discarder /melds/0/discarder"),
        (f"{OPEN} discarder=south", "impossible_discarder /context/discarder"),
        (f"{OPEN} self_draw discarder=east", "impossible_discarder /context/discarder"),
        (f"{OPEN} self_draw after_gang", "impossible_flag /context/after_gang"),
        (f"{OPEN} last_copy", "impossible_flag /context/last_copy"),
        (f"{OPEN} rob_gang", "impossible_win /context/win_type"),
        (f"{TWO_SIDED} rob_gang last_tile", "impossible_flag /context/last_tile"),
        (f"{OPEN} first_turn", "impossible_flag /context/first_turn"),
        (f"{CLOSED} first_turn last_tile", "impossible_flag /context/first_turn"),
        (f"{CLOSED} first_turn after_gang", "impossible_flag /context/first_turn"),
        (f"{CLOSED} first_turn discarder=west", "impossible_flag /context/first_turn"),
        ("123m56p234789s55z +7p first_turn rob_gang", "impossible_flag /context/first_turn"),
        ("123m56p234789s55z +7p first_turn last_copy", "impossible_flag /context/first_turn"),
        (f"{OPEN} seat=2", "seat_is_number /context/seat"),
        (f"{OPEN} seat=２号", "unknown_value /context/seat"),
        (f"{OPEN} bao=1m", "not_in_region /context/bao"),
        (f"{OPEN} dealer_streak=0", "not_in_region /context/dealer_streak"),
        (f"{OPEN} lasttile", "unknown_field /context/lasttile"),
        (f"{OPEN} last_tile=false", "wrong_type /context/last_tile"),
    ],
)
def test_one_hand(line, expected):
    assert refusal(scored, "quanzhou", line) == expected


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"region": "quanzou"}, "unknown_value /region"),
        ({"region": None}, "missing_field /region"),
        ({"region": "sichuan"}, "meld_not_in_play /melds/0"),
        ({"region": "sichuan", "melds": ["111m"]}, "tile_not_in_play /hand"),
        ({"region": "shuangliao", "flowers": "1f"}, "tile_not_in_play /flowers"),
        ({"context": {"seat": "south", "win_type": "discard"}}, "missing_field /context/discarder"),
        ({"region": "双辽", **request(f"{OPEN} piao=east,东")}, "duplicate /context/piao/1"),
        ({"context": "south"}, "wrong_type /context"),
        *[({"hand": hand}, "wrong_type /hand") for hand in (123, ["1m", 2])],
        *[({"hand": h}, "too_long /hand") for h in (" " * 1001, ["1m"] * 145, ["1m" * 300] * 2)],
        ({"melds": "123m"}, "wrong_type /melds"),
        ({"melds": [None]}, "wrong_type /melds/0"),
        ({"melds": ["123m"] * 6}, "too_long /melds"),
        (
            {"melds": [{"type": "peng", "tiles": "1m", "after_wins": 0}]},
            "not_in_region /melds/0/after_wins",
        ),
        *[({"base": base}, "out_of_range /base") for base in (0, -1, 0.001, 1e7, 10**5000)],
        *[({"base": float(base)}, "out_of_range /base") for base in ("nan", "inf")],
        *[({"base": base}, "wrong_type /base") for base in (True, "10")],
        *[({"rules": {"min_fan": n}}, "out_of_range /rules/min_fan") for n in (-1, 1.9, 1001)],
        ({"rules": {"min_fan": True}}, "wrong_type /rules/min_fan"),
        ({"rules": {"a/b": 1}}, "unknown_field /rules/a~1b"),
        ({"rules": {"ante": 8}}, "not_in_region /rules/ante"),
        ({"rules": {"removed_tiles": "2m"}}, "tile_not_in_play /melds/0"),
        ({"rules": {"gang_money": 1}}, "wrong_type /rules/gang_money"),
        ({"rules": {"fan_values": {"夹胡": 2}}}, "unknown_field /rules/fan_values/夹胡"),
        ({"rules": {"fan_values": {"七对": 2, "qi_dui": 3}}}, "duplicate /rules/fan_values/qi_dui"),
        (
            {"region": "双辽", "rules": {"fan_values": {"摸宝": 2}}},
            "unknown_field /rules/fan_values/摸宝",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_fields(change, expected):
    assert refusal(score, **{"region": "quanzhou", **request(OPEN), **change}) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"{OPEN} seat=north", "seat_not_in_play /context/seat"),
        (f"{OPEN} discarder=north", "seat_not_in_play /context/discarder"),
        ("456p234789s5z [peng 1m north] +5z", "seat_not_in_play /melds/0/discarder"),
        (f"{OPEN} jin=9m", "tile_not_in_play /context/jin"),
    ],
)
def test_a_table_of_three(line, expected):
    rules = {"player_count": 3, "removed_tiles": "9m"}
    assert refusal(scored, "quanzhou", line, rules=rules) == expected


SOUTH = {"south": "56p234789s55z [123m]"}
WON = win("south", "7p", "east")
ROBBED = WON | {"win_type": "rob_gang"}
EAST_WITHOUT_MELDS = {"east": "147m258p369s1234z"}


@pytest.mark.parametrize(
    ("players", "wins", "expected"),
    [
        ({}, [WON], "missing_field /players/south"),
        ({"S": "- [123m]"}, [WON], "missing_field /players/S/hand"),
        (SOUTH | {"南": "-"}, [], "duplicate /players/南"),
        ({"1": "-"}, [], "seat_is_number /players/1"),
        ({"west": "123m456p234789s55z"}, [], "wrong_tile_count /players/west/hand"),
        ({"west": {"ready": True}}, [], "conflicting_fields /players/west/ready"),
        ({"west": player(CLOSED, ready=True)}, [], "conflicting_fields /players/west/ready"),
        ({"west": {"void_suit": "m"}}, [], "not_in_region /players/west/void_suit"),
        (
            {"east": {"flowers": "1f"}, "W": {"flowers": "春"}},
            [],
            "too_many_copies /players/W/flowers",
        ),
        (SOUTH | {"west": "- [an_gang 7p]"}, [WON], "too_many_copies /wins/0/winning_tile"),
        (SOUTH, [WON | {"winners": []}], "missing_field /wins/0/winners"),
        (SOUTH, [win("south S", "7p", "east")], "duplicate /wins/0/winners/1"),
        (SOUTH | EAST_WITHOUT_MELDS, [win("south east", "7p")], "impossible_win /wins/0/winners"),
        (SOUTH, [WON | {"special": "you_jin"}], "not_in_region /wins/0/special"),
        (
            SOUTH | {"east": "- [111z] [222z] [333z] [444z]"},
            [WON | {"after_gang": True}],
            "impossible_flag /wins/0/after_gang",
        ),
        (SOUTH, [WON, WON], "impossible_order /wins/1"),
        (SOUTH | EAST_WITHOUT_MELDS, [ROBBED], "impossible_win /wins/0/win_type"),
        (SOUTH | {"west": "- [777p]"}, [ROBBED], "impossible_win /wins/0/win_type"),
        (
            SOUTH | EAST_WITHOUT_MELDS,
            [WON | {"after_gang": True}],
            "impossible_flag /wins/0/after_gang",
        ),
        (
            SOUTH | {"west": "147m278p369s1234z"},
            [WON | {"last_copy": True}],
            "impossible_flag /wins/0/last_copy",
        ),
        (
            {"south": "123m56p234789s55z", "west": "- [111z]"},
            [WON | {"first_turn": True}],
            "impossible_flag /wins/0/first_turn",
        ),
    ],
)
def test_a_whole_deal(players, wins, expected):
    assert refusal(settled, "quanzhou", players, *wins) == expected


def test_a_deal_is_won_or_drawn():
    refused = refusal(settled, "quanzhou", SOUTH, WON, wall_exhausted=True)
    assert refused == "impossible_order /wall_exhausted"


def test_a_robbed_gang_is_sent_as_its_peng():
    answer = settled("quanzhou", SOUTH | {"east": "147m258p369s1z [777p]"}, ROBBED)
    assert worth(answer.claims[0]) == "平胡1 自摸1"


def test_three_copies_are_in_view_on_a_first_turn_only_when_north_draws():
    line = "123m56p234789s55z +7p first_turn last_copy"
    assert scored("quanzhou", f"{line} seat=north self_draw").valid
    for other in ("seat=north", "seat=west self_draw", "seat=south self_draw"):
        refused = refusal(scored, "quanzhou", f"{line} {other}")
        assert refused == "impossible_flag /context/first_turn"


def test_each_route_takes_only_its_own_context():
    drawn = {"win_type": "self_draw"}
    assert refusal(settle, region="泉州", context=drawn) == "unknown_field /context/win_type"
    refused = refusal(waits, region="泉州", hand="1m", context=drawn)
    assert refused == "unknown_field /context/win_type"


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        ({"region": "quanzou"}, MalformedError, "the nearest is `quanzhou`"),
        ({"rules": {"minfan": 1}}, MalformedError, "nearest known name is `min_fan`"),
        ({"rules": {"maxFan": 1}}, MalformedError, "nearest known name is `max_fan`"),
        ({"context": {"winType": 1}}, MalformedError, "nearest known name is `win_type`"),
        ({"rules": {"fan_values": {"七小对": 1}}}, MalformedError, "is called 七对"),
        ({"rules": {"封顶": 1}}, MalformedError, "not known here. Check its name"),
        ({"context": {"seat": "庄家"}}, MalformedError, "`west`, `north`.$"),
        ({"context": {"seat": 2}}, MalformedError, r"winds\[\(chair - dealer\) % 4]"),
        ({"hand": "456p"}, ImpossibleError, "^/hand: With 1 melded, the hand holds 10"),
    ],
)
def test_an_error_names_the_mend(change, error, words):
    with pytest.raises(error, match=words):
        score(**{"region": "quanzhou", **request(OPEN), **change})

import pytest

from scoring import InputError, hints, score, waits
from tests.hands import player, refusal


def shown(answer):
    def worth(outcome):
        return outcome.total_fan if outcome.valid else outcome.reason.code

    return {w.tile: (w.remaining, worth(w.self_draw), worth(w.discard)) for w in answer.waits}


BARRED = "wait_not_allowed"


@pytest.mark.parametrize(
    ("region", "line", "fields", "expected"),
    [
        ("泉州", "56p234789s55z [123m]", {"seen": "44p"}, {"4p": (2, 2, 1), "7p": (4, 2, 1)}),
        ("泉州", "56p234789s55z [123m]", {"rules": {"removed_tiles": "4p"}}, {"7p": (4, 2, 1)}),
        ("泉州", "123456789m1111p", {}, {}),
        (
            "泉州",
            "46p234789s55z [123m]",
            {"context": {"jin": "7z"}},
            {"5p": (4, 2, 1), "7z": (4, 2, "jin_discarded")},
        ),
        ("双辽", "12345m456p789s55z", {}, {"3m": (3, 4, 4), "6m": (4, BARRED, BARRED)}),
        (
            "双辽",
            "123m46p234789s55z",
            {"context": {"bao": "9m"}},
            {"9m": (4, 4, "incomplete_hand"), "5p": (4, 2, 2)},
        ),
        ("江油", "56p234s55z [123m] [678s]", {"seen": "444p"}, {"4p": (1, 5, 4), "7p": (4, 1, 0)}),
        ("江油", "56p234s55z [123m] [678s]", {"seen": "44p"}, {"4p": (2, 1, 0), "7p": (4, 1, 0)}),
        (
            "双辽",
            "123m46p234789s55z",
            {"context": {"bao": "9m"}, "rules": {"win_types": ["self_draw"]}},
            {"9m": (4, 4, "incomplete_hand"), "5p": (4, 2, "win_type_not_allowed")},
        ),
        (
            "江油",
            "66p456s22z [123m] [678s]",
            {"context": {"round_wind": "south"}},
            {"6p": (2, 1, 0), "2z": (2, 3, 2)},
        ),
    ],
)
def test_each_wait_with_its_live_copies_and_worth(region, line, fields, expected):
    assert shown(waits(region=region, **player(line), **fields)) == expected


def test_a_shuangliao_hand_may_be_ready_and_still_not_declare():
    answer = waits(region="双辽", hand="123m45p234789s55z")
    assert (answer.ready, answer.can_win) == (True, False)


def test_a_full_hand_lists_its_discards_with_most_live_tiles_first():
    answer = waits(region="泉州", hand="467p234789s55z", melds=["123m"], seen="888p")
    assert [(d.tile, list(shown(d))) for d in answer.discards] == [
        ("4p", ["5p", "8p"]),
        ("7p", ["5p"]),
    ]
    assert list(answer.to_dict()) == ["discards"]
    assert (answer.ready, answer.can_win) == (True, True)


@pytest.mark.parametrize(
    ("seen", "expected"), [("", ["1z", "2z"]), ("1z", ["1z", "2z"]), ("2z", ["2z", "1z"])]
)
def test_discards_go_by_live_copies_and_then_by_tile(seen, expected):
    answer = waits(region="泉州", hand="123m456p234789s12z", seen=seen)
    assert [discard.tile for discard in answer.discards] == expected


def test_tiles_in_view_can_put_a_two_sided_wait_last():
    answer = waits(region="泉州", hand="223m456p234789s55z", seen="1111444m")
    live = [(d.tile, [wait.remaining for wait in d.waits]) for d in answer.discards]
    assert live == [("3m", [2, 2]), ("2m", [0, 1])]


def test_a_discarded_tile_is_no_longer_live():
    answer = waits(region="泉州", hand="123m456p234789s55z")
    assert {d.tile: shown(d) for d in answer.discards}["5z"] == {"5z": (2, 3, 2)}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"hand": "123m"}, "wrong_tile_count /hand"),
        ({"seen": "555z"}, "too_many_copies /seen"),
        ({"seen": "1f", "flowers": "1f"}, "too_many_copies /seen"),
    ],
)
def test_refusals(fields, expected):
    assert refusal(waits, **{"region": "泉州", "hand": "123m45p234789s55z", **fields}) == expected


def test_a_discard_that_can_win_comes_before_one_with_more_tiles_that_cannot():
    answer = waits(region="双辽", hand="123m456p789s356m11z")
    assert [(d.tile, d.can_win) for d in answer.discards] == [("6m", True), ("3m", False)]


@pytest.mark.parametrize(
    ("declared", "expected"),
    [
        (True, {"5p": (4, 4, 4)}),
        (None, {"5p": (4, 4, 4)}),
        (False, {"5p": (4, "not_declared_ready", "not_declared_ready")}),
    ],
)
def test_the_bao_counts_only_for_a_player_who_has_declared(declared, expected):
    context = {"bao": "5p", "declared_ready": declared}
    assert shown(waits(region="双辽", hand="123m46p234789s55z", context=context)) == expected


def test_an_undeclared_player_learns_nothing_of_the_bao():
    def answer(bao):
        context = {"bao": bao, "declared_ready": False}
        return waits(region="双辽", hand="123m46p234789s55z", context=context).to_dict()

    assert answer("9m") == answer("5p") == answer(None)


def test_a_gang_made_after_a_win_still_waits_but_is_for_settle():
    hand = {"hand": "123456789m5p", "melds": [{"type": "an_gang", "tiles": "2p", "after_wins": 1}]}
    assert shown(waits(region="四川", **hand)) == {"5p": (3, 1, 1)}
    drawn = {"seat": "south", "win_type": "self_draw"}
    with pytest.raises(InputError, match="settle"):
        score(region="四川", winning_tile="5p", context=drawn, **hand)


def test_a_hand_that_its_suits_bar_says_so():
    assert (
        waits(region="四川", hand="789m567p1234569s").to_dict()["reason"]["code"]
        == "suits_not_allowed"
    )
    assert "reason" not in waits(region="四川", hand="123789m1234569s").to_dict()


@pytest.mark.parametrize(
    ("region", "hand", "can_win"),
    [
        ("双辽", "123m46p234789s55z", True),
        ("双辽", "123m45p234789s55z", False),
        ("红中", "123m45p23478999s", True),
    ],
)
def test_a_hint_says_that_a_ready_hand_can_win_if_it_can_in_either_way(region, hand, can_win):
    answer = hints(region=region, hand=hand)
    assert (answer.shanten, answer.can_win) == (0, can_win)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.errors import InputError
from scoring.hand.melds import meld_group
from scoring.hand.notation import read_tiles, write_tiles
from scoring.hand.tiles import CODES
from scoring.hand.written import read_hand, read_meld
from tests.hand.refusals import refusal, refused


def shown(meld):
    return f"{meld.type} {write_tiles(meld.group.tiles)} {meld.offset or ''}".strip()


@pytest.mark.parametrize(
    ("written", "tiles", "melds", "winning_tile"),
    [
        ("123m 456m", "123456m", [], None),
        ("", "", [], None),
        ("[123m][碰中]456p78s11z +9s", "456p78s11z", ["chi 123m", "peng 777z"], "9s"),
        ("【一二三萬】［ＥＥＥ］東東＋東", "11z", ["chi 123m", "peng 111z"], "1z"),
        ("46p+5p [暗杠2条] 一对西风", "46p33z", ["an_gang 2222s"], "5p"),
        ("（碰 白板）1m", "1m", ["peng 555z"], None),
        ("[W1 W2 W3][F1F1F1,2] B1 +B1", "1p", ["chi 123m", "peng 111z 2"], "1p"),
        (["[123m]", "+5p", "4p", "6p"], "46p", ["chi 123m"], "5p"),
        (["1m", "东", "2m"], "12m1z", [], None),
        ("12m 梅 +兰", "12m5f", [], "6f"),
    ],
)
def test_a_hand_in_one_string(written, tiles, melds, winning_tile):
    hand = read_hand(written, "/hand")
    assert hand.tiles == read_tiles(tiles)
    assert [shown(meld) for meld in hand.melds] == melds
    assert hand.winning_tile == (winning_tile and CODES.index(winning_tile))


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("321m", "chi 123m"),
        ("吃 1、2、3万", "chi 123m"),
        ("123m,2", "chi 123m"),
        ("EEE", "peng 111z"),
        ("碰111万", "peng 111m"),
        ("Peng 5p", "peng 555p"),
        ("五筒 碰", "peng 555p"),
        ("三张东风", "peng 111z"),
        ("5p x 3", "peng 555p"),
        ("555p,2", "peng 555p 2"),
        ("555p2", "peng 555p 2"),
        ("555p， 3 ", "peng 555p 3"),
        ("FFF1", "peng 666z 1"),
        ("暗杠:2条", "an_gang 2222s"),
        ("暗槓：二條", "an_gang 2222s"),
        ("an_gang 2s", "an_gang 2222s"),
        ("2222s,0", "an_gang 2222s"),
        ("明杠中", "ming_gang 7777z"),
        ("2222s1", "ming_gang 2222s 1"),
        ("2222s2", "ming_gang 2222s 2"),
        ("杠2s,3", "ming_gang 2222s 3"),
        ("小明杠2s", "bu_gang 2222s"),
        ("补杠2s,2", "bu_gang 2222s 2"),
        ("2222s,5", "bu_gang 2222s 1"),
        ("2222s7", "bu_gang 2222s 3"),
    ],
)
def test_a_meld_in_brackets(written, expected):
    meld = read_meld(f"[{written}]", "/melds/0")
    assert shown(meld) == expected
    assert meld.group.concealed == (meld.type == "an_gang")
    assert read_hand(f"1z[{written}]1z", "/hand").melds == (meld,)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("123m", "chi 123m"),
        ("W1 W2 W3", "chi 123m"),
        (["5p", "五筒", "5饼"], "peng 555p"),
        ("暗杠:2条", "an_gang 2222s"),
        ("碰111万", "peng 111m"),
    ],
)
def test_a_meld_alone_needs_no_brackets(written, expected):
    assert shown(read_meld(written, "/melds/0")) == expected


def test_a_meld_alone_may_be_in_round_brackets():
    assert shown(read_meld("(碰中)", "/melds/0")) == "peng 777z"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("[5555p]", "ambiguous_meld /hand"),
        ("[杠5p]", "ambiguous_meld /hand"),
        ("[]", "bad_meld /hand"),
        ("[124m]", "bad_meld /hand"),
        ("[112m]", "bad_meld /hand"),
        ("[122m]", "bad_meld /hand"),
        ("[1112m]", "bad_meld /hand"),
        ("[1222m]", "bad_meld /hand"),
        ("(碰55p)", "bad_meld /hand"),
        ("[89m1p]", "bad_meld /hand"),
        ("[ESW]", "bad_meld /hand"),
        ("[5p,2]", "bad_meld /hand"),
        ("[碰55p]", "bad_meld /hand"),
        ("[吃1m]", "bad_meld /hand"),
        ("[杠555p,1]", "bad_meld /hand"),
        ("[碰春]", "misplaced_tile /hand"),
        ("[123f]", "misplaced_tile /hand"),
        ("[555p,0]", "bad_tiles /hand"),
        ("[555p,5]", "bad_tiles /hand"),
        ("[555p,12]", "bad_tiles /hand"),
        ("[5555p,4]", "bad_tiles /hand"),
        ("[暗杠5p,1]", "bad_tiles /hand"),
        ("[明杠5p,5]", "bad_tiles /hand"),
        ("[吃碰555p]", "bad_tiles /hand"),
        ("[123m", "bad_tiles /hand"),
        ("123m]", "bad_tiles /hand"),
        ("[[123m]]", "bad_tiles /hand"),
        ("(123m)", "bad_tiles /hand"),
        ("12[碰中]3m", "bad_tiles /hand"),
        ("[12m+3m]", "bad_tiles /hand"),
        ("123m+", "bad_tiles /hand"),
        ("123m+77z", "bad_tiles /hand"),
        ("1m+2m+3m", "bad_tiles /hand"),
        ("+5p 46p", "bad_tiles /hand"),
        ("123m +F1", "ambiguous_tiles /hand"),
        ("[碰F1]123m", "ambiguous_tiles /hand"),
        (["1m", "[5555p]"], "ambiguous_meld /hand/1"),
        (["1m", "8z"], "bad_tiles /hand/1"),
        (["+1m", "+1m"], "bad_tiles /hand/1"),
    ],
)
def test_a_hand_that_is_unclear_or_has_no_such_meld_is_refused(written, expected):
    assert refusal(read_hand, written) == expected


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("5555p", "ambiguous_meld"),
        ("123m4", "bad_tiles"),
        ("[123m][456m]", "bad_tiles"),
        ("5p", "bad_meld"),
        ("", "bad_meld"),
        ("[]", "bad_meld"),
        ("[124m]", "bad_meld"),
        ("碰55p", "bad_meld"),
        (["1f", "2f", "3f"], "misplaced_tile"),
    ],
)
def test_what_is_not_one_meld_is_refused(written, code):
    assert refusal(read_meld, written, "/melds/0") == f"{code} /melds/0"


def test_a_bad_tile_in_a_listed_meld_is_pointed_at():
    assert refusal(read_meld, ["1z", "8z", "1z"], "/melds/0") == "bad_tiles /melds/0/1"


@pytest.mark.parametrize("spelling", ["[暗杠5p]", "[5555p,0]"])
def test_a_gang_of_no_kind_is_shown_both_spellings(spelling):
    assert spelling in refused(read_hand, "[5555p]").detail
    assert shown(read_meld(spelling, "")) == "an_gang 5555p"


def test_a_meld_is_one_group_however_it_is_given():
    assert meld_group("an_gang", read_tiles("5p"), "") is read_meld("[5555p0]", "").group


@given(st.lists(st.sampled_from([*"[]()+,:05 mEFW碰杠对x\n", "555p", "123m", "暗杠"])).map("".join))
def test_any_text_is_read_alike_alone_and_in_a_list_or_is_refused(text):
    def outcome(value):
        try:
            return read_hand(value, "")
        except InputError as error:
            return error.code

    assert outcome(text) == outcome([text])

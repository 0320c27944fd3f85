import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring import InputError
from scoring.hand.notation import read_tiles, write_tiles
from scoring.hand.tiles import CHINESE_NAMES, CODES
from scoring.kinds import AnyTiles
from tests.hands import refusal


def read(value):
    return write_tiles(AnyTiles().read(value, "/hand"))


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("", ""),
        ("7z321M", "123m7z"),
        ("１２３Ｍ　４５６ｐ", "123m456p"),
        ("\ufeff1m,2m，3m、4m;5m；6m|7m\r\n8m\t9m\u00a0\u200b", "123456789m"),
        ("123 456m", "123456m"),
        ("1、2、3 万", "123m"),
        ("一二三万 4筒5筒6饼", "123m456p"),
        ("伍萬 七餅 八條 九索", "5m7p89s"),
        ("幺鸡 2索 3条 幺雞 幺筒", "1p1123s"),
        ("东风 東 南 西 北風 红中 中 發 发财 白板 白", "11234556677z"),
        ("春夏秋冬梅蘭竹菊", "12345678f"),
        ("2个2万、5万6万7万、3个4筒", "22567m444p"),
        ("三张东风 两個 發財 3个幺鸡", "111s11166z"),
        ("123万3个4筒", "123m444p"),
        ("123mEESWNCFP", "123m11234567z"),
        ("1S S 5P P 1F F", "5p1s256z1f"),
        ("W1 B2 T3 F1 F4 J1 J2 J3", "1m2p3s14567z"),
        ("W1W2W3", "123m"),
        ("W123m", "123m3z"),
        ("🀇🀏🀙🀡🀐🀘🀀🀃🀄️🀅🀆", "19m19p19s14567z"),
        ("🀦🀧🀨🀩🀢🀣🀤🀥", "12345678f"),
        (["1m", "二万", "E", "3个4筒"], "12m444p1z"),
        (["W1", "J3"], "1m5z"),
    ],
)
def test_tiles_as_people_write_them(written, expected):
    assert read(written) == expected


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("123m456", "bad_tiles /hand"),
        ("3东", "bad_tiles /hand"),
        ("123E", "bad_tiles /hand"),
        ("0m", "bad_tiles /hand"),
        ("8z", "bad_tiles /hand"),
        ("9f", "bad_tiles /hand"),
        ("万", "bad_tiles /hand"),
        ("123mee", "bad_tiles /hand"),
        ("①②③456m", "bad_tiles /hand"),
        ("١m", "bad_tiles /hand"),
        ("1m\ud800", "bad_tiles /hand"),
        ("🀪", "bad_tiles /hand"),
        ("0个1万", "bad_tiles /hand"),
        ("5个1万", "bad_tiles /hand"),
        ("999999999个1万", "bad_tiles /hand"),
        ("3个", "bad_tiles /hand"),
        ("2个23万", "ambiguous_tiles /hand"),
        ("123 S", "ambiguous_tiles /hand"),
        ("W1 23m", "ambiguous_tiles /hand"),
        (["1m", "W1"], "ambiguous_tiles /hand/1"),
        (["1", "2m"], "bad_tiles /hand/0"),
        (["1m", 2], "wrong_type /hand"),
        (123, "wrong_type /hand"),
        (" " * 1001, "too_long /hand"),
        (["1m"] * 145, "too_long /hand"),
        (["1m" * 300] * 2, "too_long /hand"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_is_unreadable_or_could_be_read_two_ways_is_refused(written, expected):
    assert refusal(read, written) == expected


@given(st.lists(st.integers(0, len(CODES) - 1)))
def test_notation_round_trips(tiles):
    assert read_tiles(write_tiles(tiles)) == tuple(sorted(tiles))
    assert read_tiles("".join(CHINESE_NAMES[tile] for tile in tiles)) == tuple(sorted(tiles))


@given(st.text("0123489mpszfSPFWEJB 、一两幺鸡个张万东风🀄\ufe0f"))
def test_any_text_is_read_alike_alone_and_in_a_list_or_is_refused(text):
    def outcome(value):
        try:
            return read(value)
        except InputError as error:
            return error.code

    assert outcome(text) == outcome([text])

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.errors import InputError
from scoring.hand.notation import read_listed_tiles, read_tiles, write_tiles
from scoring.hand.tiles import CHINESE_NAMES, CODES
from scoring.hand.words import read_words
from scoring.spelling import folded
from tests.hand.refusals import refusal, refused


def read(value, pointer="/hand"):
    return write_tiles(
        (read_tiles if isinstance(value, str) else read_listed_tiles)(value, pointer)
    )


def outcome(reader, value):
    try:
        return reader(value, "/hand")
    except InputError as error:
        return error.code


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
        ("东风南风西风北风白板发财红中", "1234567z"),
        ("梅花 兰花 竹子 菊花", "5678f"),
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
        (["", "W1/J3"], "1m5z"),
        ("123m/456p。7.8.9s·东／南｡", "123m456p789s12z"),
        ("么鸡 么雞 小鸡 大饼 么九万", "19m1p111s"),
        ("123万子 45筒子 6索子", "123m45p6s"),
        ("白皮 青發 発 东南西北风 梅花 菊花", "1234566z58f"),
        ("一对西风", "33z"),
        ("4万 一对1万", "114m"),
        ("4万，一对 1万", "114m"),
        ("456万 一对 1万", "11456m"),
        ("123万一對西風两对5筒", "123m5555p33z"),
        ("对东 对子 5万 一对儿幺鸡", "55m11s11z"),
        ("一刻东风 一坎5万 暗刻中", "555m111777z"),
        ("俩东风仨五万 三隻發 2枚9p", "555m99p11666z"),
        ("东风三张 西风一对 123万", "123m11133z"),
        ("东风刻子，5万，中对", "5m11177z"),
        ("5万x3 东×2 9p * 2 2×中", "555m99p1177z"),
        ("5万X3", "555m"),
        ("东风3张5万", "555m1z"),
        ("东风 3张 5万", "555m1z"),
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
        ("02个1万", "bad_tiles /hand"),
        ("对东风对", "bad_tiles /hand"),
        ("3个", "bad_tiles /hand"),
        ("2个23万", "ambiguous_tiles /hand"),
        ("123 S", "ambiguous_tiles /hand"),
        ("W1 23m", "ambiguous_tiles /hand"),
        (["1m", "W1"], "ambiguous_tiles /hand/1"),
        (["1", "2m"], "bad_tiles /hand/0"),
        (["W1", "1m"], "ambiguous_tiles /hand/0"),
        ("东风3张 5万", "ambiguous_tiles /hand"),
        ("4万 一对 1万", "ambiguous_tiles /hand"),
        ("一对23万", "ambiguous_tiles /hand"),
        ("23万一对", "ambiguous_tiles /hand"),
        ("123mx2", "ambiguous_tiles /hand"),
        ("三对东风", "bad_tiles /hand"),
        ("一对东风x2", "bad_tiles /hand"),
        ("5mx34p", "bad_tiles /hand"),
        ("坎5万", "bad_tiles /hand"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_is_unreadable_or_could_be_read_two_ways_is_refused(written, expected):
    assert refusal(read, written) == expected


@pytest.mark.parametrize(
    ("written", "mend"),
    [
        ("406m", "Write 5 instead"),
        ("0z", "honours from 1z to 7z"),
        ("123w456t", "m for 万, p for 饼 and s for 条"),
        ("123m456T", "m for 万, p for 饼 and s for 条"),
        ("m123p456", "suit after its numbers"),
        ("万:一二三", "suit after its numbers"),
        ("w1 w2", "suit after its numbers"),
        ("【123m】", "`melds`"),
        ("123m 碰中", "`melds`"),
        ("46p＋5p", "Only `hand` marks"),
        ("46p 胡5p", "with a plus"),
        ("1-9m", "every tile"),
        ("1万到9万", "every tile"),
        ("123m 一对", "count with no tile"),
        ("123m456", "no suit"),
        ("123mee", "123mEEC"),
    ],
)
def test_a_refusal_says_what_to_write_instead(written, mend):
    error = refused(read, written)
    assert error.code == "bad_tiles"
    assert mend in error.detail


@pytest.mark.parametrize(
    ("traditional", "simplified"),
    [
        ("紅中 廣東 長沙 臺灣 台麻 雙遼心悅麻將", "红中 广东 长沙 台湾 台麻 双辽心悦麻将"),
        ("放銃 搶槓胡 獨聽 八仙過海 十八羅漢", "放铳 抢杠胡 独听 八仙过海 十八罗汉"),
        ("九子連環 豪華七小對 九蓮寶燈 金鉤釣", "九子连环 豪华七小对 九莲宝灯 金钩钓"),
        ("組合龍 五門齊 十三么 一臺花", "组合龙 五门齐 十三幺 一台花"),
    ],
)
def test_names_are_looked_up_in_either_script(traditional, simplified):
    assert folded(traditional) == simplified


@given(st.text("1789mpsz "))
def test_the_fast_path_reads_what_the_slow_one_does(text):
    assert outcome(read_tiles, text) == outcome(read_words, text)


def test_any_three_numbers_of_a_suit_are_read_as_written():
    for numbers in product("123456789", repeat=3):
        assert read("".join(numbers) + "p") == "".join(sorted(numbers)) + "p"


@given(st.lists(st.integers(0, len(CODES) - 1)))
def test_notation_round_trips(tiles):
    assert read_tiles(write_tiles(tiles)) == tuple(sorted(tiles))
    assert read_tiles("".join(CHINESE_NAMES[tile] for tile in tiles)) == tuple(sorted(tiles))


@given(st.text("0123489mpszfSPFWEJB 、一两幺鸡个张对x万东风🀄\ufe0f"))
def test_any_text_is_read_alike_alone_and_in_a_list_or_is_refused(text):
    assert outcome(read, text) == outcome(read, [text])

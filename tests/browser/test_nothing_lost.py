"""The page never loses or changes what was entered without saying so."""

import json

import pytest
from playwright.sync_api import expect

from .calculator import press, scoring

pytestmark = pytest.mark.slow


def test_undo_is_off_after_a_reload_and_then_takes_back_one_step(visit):
    calculator = visit(fragment=scoring())
    page = calculator.page
    calculator.set_number("底分", "5")
    page.reload()  # at once: the address must not lag behind
    calculator.expect_totals(45, -15, -15, -15)
    expect(page.get_by_role("button", name="撤销")).to_be_disabled()

    calculator.table.get_by_role("textbox", name="底分").press_sequentially("12")
    calculator.expect_totals(1125, -375, -375, -375)
    calculator.press("撤销")
    calculator.expect_totals(45, -15, -15, -15)
    calculator.press("重做")
    calculator.expect_totals(1125, -375, -375, -375)
    expect(page.get_by_role("button", name="重做")).to_be_disabled()


def test_marking_a_held_tile_as_the_winning_one_keeps_the_tiles(visit):
    calculator = visit("jiangyou")
    calculator.tap("11m456p123456789s")
    calculator.choose("录入到", "胡牌")
    calculator.press("胡六条")
    calculator.expect_held("east", "11m456p12345789s6s")
    expect(calculator.result.locator(".score")).to_have_text("22 番")
    expect(calculator.notice).to_contain_text("九条放回了手牌")

    calculator.press("收回胡的牌六条")
    calculator.tap("6s")
    calculator.tap("1m", "胡牌")
    expect(calculator.notice).to_contain_text("胡的牌已由六条换成一万")
    press(calculator.notice, "胡的是手里的一万，六条要留下")
    calculator.expect_held("east", "1m456p123456789s1m")
    for _ in range(2):
        calculator.press("撤销")
    calculator.expect_held("east", "11m456p12345789s6s")


def test_a_paste_adds_to_a_hand_unless_it_is_a_whole_one(visit):
    calculator = visit("quanzhou")
    calculator.paste_hand("123m456p234789s")
    for text in ("5z", "春夏", "5z"):
        calculator.paste_hand(text)
    calculator.expect_held("east", "123m456p234789s55z12f")
    expect(calculator.notice).to_have_count(0)

    calculator.paste("6z")
    expect(calculator.keypad.get_by_role("alert")).to_contain_text("加不进")
    calculator.paste_hand("1122m3344p5566s7z")
    calculator.expect_held("east", "1122m3344p5566s7z")
    expect(calculator.notice).to_contain_text("已换成填入的牌")


def test_a_pasted_hand_takes_none_of_the_last_ones_birds(visit):
    context = {"seat": "east", "win_type": "self_draw", "birds": "1m"}
    hand = {"hand": "123m456p23789s77z", "winning_tile": "4s", "context": context}
    calculator = visit(fragment=scoring(region="hongzhong", **hand))
    calculator.expect_totals(6, -2, -2, -2)
    calculator.paste_hand("234m567p34566s88p +6s")
    expect(calculator.result.locator(".question")).to_contain_text("没有翻")


def test_removing_a_seat_is_said_if_it_had_tiles(visit):
    calculator = visit(fragment=scoring())
    for seat in ("南家", "西家"):
        calculator.press(f"添加{seat}")
    calculator.press("移除南家")
    expect(calculator.notice).to_have_count(0)
    calculator.press("移除东家")
    expect(calculator.notice).to_contain_text("东家和录入的牌已去掉")


def test_an_example_takes_neither_tiles_nor_stakes_from_the_player(visit):
    calculator = visit("quanzhou")
    calculator.set_number("底分", "3")
    calculator.open_example("seven_pairs")
    expect(calculator.notice).to_contain_text("自带的底分和房规")
    calculator.press("新一局")
    expect(calculator.table.get_by_role("textbox", name="底分")).to_have_value("3")
    calculator.tap("1m")
    expect(calculator.page.locator("[data-example]")).to_have_count(0)


def test_a_double_tap_removes_one_tile_or_one_seat(visit):
    calculator = visit(fragment=scoring())
    calculator.page.get_by_role("button", name="收回一万").dblclick()
    calculator.expect_held("east", "23m456p234789s55z")

    for seat in ("南家", "西家", "北家"):
        calculator.press(f"添加{seat}")
    calculator.page.get_by_role("button", name="移除南家").dblclick()
    expect(calculator.page.locator("[data-seat]")).to_have_count(3)


def test_each_region_keeps_its_house_rules_whatever_a_link_brings(visit, root_url):
    calculator = visit("quanzhou")
    calculator.open_house_rules()
    calculator.set_number("封顶番数", "2")
    calculator.paste_hand("123m456p234789s5z")
    calculator.paste_hand("5z")
    calculator.choose_region("jiangyou")
    expect(calculator.table).not_to_contain_text("已改")
    calculator.choose_region("quanzhou")
    calculator.expect_totals(6, -2, -2, -2)

    calculator.open_link(scoring(rules={"max_fan": 1}))
    calculator.expect_totals(3, -1, -1, -1)
    expect(calculator.notice).to_contain_text("已被替换")
    calculator.page.goto(root_url)
    calculator.expect_region("quanzhou")
    calculator.tap("123m456p234789s55z")
    calculator.expect_totals(6, -2, -2, -2)


@pytest.mark.parametrize("text", ['{"version": 2, "value": {"region": "guobiao"}}', "{"])
def test_what_a_later_release_stored_is_not_written_over(visit, text):
    calculator = visit()
    calculator.reload_with_table(text)
    calculator.expect_region("shuangliao")
    calculator.choose_region("quanzhou")
    assert calculator.page.evaluate("localStorage.getItem('suanfan.table')") == text


def test_a_kept_region_or_rule_that_is_gone_is_said(visit):
    calculator = visit(failures=[404])
    for value, words in [
        ({"region": "atlantis"}, "已经打不开"),
        ({"rules": {"shuangliao": {"no_such_rule": 1}}}, "已不适用"),
    ]:
        calculator.reload_with_table(json.dumps({"version": 1, "value": value}))
        expect(calculator.notice).to_contain_text(words)
        calculator.expect_region("shuangliao")


def test_back_and_forward_keep_the_address_and_the_deal_together(visit):
    calculator = visit()
    page = calculator.page
    expect(calculator.keypad).to_be_visible()
    calculator.open_link(scoring())
    calculator.set_number("底分", "2")
    calculator.expect_totals(18, -6, -6, -6)
    calculator.open_link(scoring(base=10))
    calculator.expect_totals(90, -30, -30, -30)
    page.go_back()
    calculator.expect_totals(18, -6, -6, -6)
    page.go_back()  # to the plain address
    expect(calculator.held("east")).to_have_count(0)
    page.go_forward()
    calculator.expect_totals(18, -6, -6, -6)


def test_a_change_to_a_links_house_rules_keeps_that_rule_alone(visit):
    calculator = visit("quanzhou")
    calculator.open_house_rules()
    calculator.set_number("起胡番数", "2")
    calculator.open_link(scoring(rules={"max_fan": 2, "multiple_winners": False}))
    calculator.expect_totals(6, -2, -2, -2)
    calculator.set_number("封顶番数", "5")
    kept = calculator.page.evaluate("JSON.parse(localStorage.getItem('suanfan.table'))")
    assert kept["value"]["rules"] == {"quanzhou": {"min_fan": 2, "max_fan": 5}}


def test_a_new_deal_moves_the_dealers_streak_on_and_says_so(visit):
    context = {"seat": "east", "win_type": "self_draw", "jin": "9m", "dealer_streak": 2}
    hand = "123456m456p234789s5z"
    calculator = visit(fragment=scoring(region="quanzhou_youjin", hand=hand, context=context))
    calculator.expect_totals(120, -40, -40, -40)
    calculator.press("新一局")
    expect(calculator.notice).to_contain_text("连庄次数：3")
    calculator.press("新一局")  # a deal that never ended moves nothing
    expect(calculator.table.get_by_role("textbox", name="连庄次数")).to_have_value("3")

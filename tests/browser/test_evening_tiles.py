"""Deals entered by their tiles: none changes hands, or evenings, unless the player is told."""

import json

import pytest
from playwright.sync_api import expect

from .evening import CHEN, HAND, LI, MEI, WANG, ZHANG, Evening, sheet, won

pytestmark = pytest.mark.slow

MOVED_ON = "是否已经记过"


def drawn_by(name):
    win = {"winners": [name], "win_type": "self_draw", "winning_tile": "5z"}
    return {"players": {name: {"hand": "123m456p234789s5z"}}, "wins": [win]}


def test_a_correction_reopened_from_its_address_is_that_correction(visit):
    evening = Evening(visit()).resume(sheet("quanzhou", won(LI, 1), drawn_by(MEI)))
    calculator = evening.calculator
    evening.open_entry(1, "修改")
    expect(evening.standing).to_contain_text("修改第 2 局 · 小李坐庄")
    address = evening.page.url

    evening.page.evaluate("sessionStorage.clear()")
    evening.page.goto("about:blank")
    evening.page.goto(address)
    expect(evening.standing).to_contain_text("修改第 2 局 · 小李坐庄")
    expect(calculator.seat("south")).to_contain_text(MEI)
    calculator.move_to("west")
    evening.press("保存修改")
    evening.expect_totals(-4, 0, -4, 8)
    assert len(evening.kept()["deals"]) == 2


def test_a_correction_outlasts_the_removal_of_an_earlier_deal(visit):
    evening = Evening(visit()).resume(sheet("quanzhou", won(LI, 1), drawn_by(MEI)))
    calculator = evening.calculator
    evening.open_entry(1, "修改")
    calculator.move_to("west")
    expect(calculator.seat("west")).to_contain_text(ZHANG)

    evening.open()
    evening.open_entry(0, "删除")
    evening.press_when_ready("删除", evening.dialog)
    evening.page.go_back()
    expect(evening.standing).to_contain_text("修改第 1 局 · 老王坐庄")
    expect(calculator.seat("north")).to_contain_text(ZHANG)
    evening.press("保存修改")
    evening.expect_totals(-3, -3, -3, 9)


def test_tiles_that_a_counted_deal_has_passed_are_asked_about(visit):
    evening = Evening(visit()).resume(sheet("quanzhou"))
    evening.with_tiles()
    evening.open()
    evening.count(LI, 3)
    evening.record()
    evening.press("摆牌算番")
    expect(evening.standing).to_contain_text(MOVED_ON)
    evening.page.reload()
    expect(evening.calculator.seat("north")).to_contain_text(WANG)
    evening.press("记下这一局")
    expect(evening.dialog).to_contain_text(MOVED_ON)
    evening.press("就按牌桌上的记", evening.dialog)
    evening.expect_totals(6, 6, -6, -6)
    expect(evening.standing).not_to_contain_text(MOVED_ON)


def test_a_half_entered_deal_does_not_pass_into_the_next_evening(visit):
    evening = Evening(visit()).resume(sheet("quanzhou", won(LI, 1)))
    calculator = evening.with_tiles()
    evening.open()
    evening.count(MEI, 4, WANG)
    evening.open()
    evening.end()
    evening.press_when_ready("开始记分")
    evening.press("报番记一局")
    evening.expect_asked("谁胡的？")
    evening.press("取消")
    evening.press("摆牌算番")
    expect(calculator.seat("east")).to_contain_text(WANG)
    expect(calculator.held("east")).to_have_count(0)


def test_other_stakes_on_the_desk_are_asked_about(visit):
    evening = Evening(visit()).resume(sheet("quanzhou", base=10))
    calculator = evening.with_tiles()
    calculator.set_number("底分", "2")
    calculator.expect_totals(18, -6, -6, -6)
    evening.press("记下这一局")
    evening.press("就按牌桌上的记", evening.dialog)
    evening.expect_totals(18, -6, -6, -6)
    calculator.paste_hand(HAND)
    calculator.expect_totals(90, -30, -30, -30)

    calculator.open_house_rules()
    calculator.table.locator(".rules").get_by_role("textbox", name="封顶").first.fill("2")
    calculator.expect_totals(60, -20, -20, -20)
    evening.press("记下这一局")
    expect(evening.dialog).to_contain_text("牌桌上的房规与今晚的不同")
    expect(evening.dialog).not_to_contain_text("就按牌桌上的记")
    evening.press("按今晚的设置重算这一局", evening.dialog)
    calculator.expect_totals(90, -30, -30, -30)


def test_the_calculator_keeps_its_own_stakes_and_hands_a_deal_over(visit):
    calculator = visit("quanzhou")
    calculator.set_number("底分", "5")
    evening = Evening(calculator).start(base="100")
    evening.press("换人、换位")
    evening.seat(0, CHEN)
    evening.press_when_ready("保存修改")
    expect(evening.standing).to_be_visible()
    evening.page.go_back()
    calculator.paste_hand(HAND)
    calculator.expect_totals(45, -15, -15, -15)
    evening.press("拿到记分表去记")
    expect(calculator.seat("east")).to_contain_text(CHEN)
    evening.press("记下这一局")
    evening.expect_totals(900, -300, -300, -300)  # those at the table
    kept = json.loads(evening.page.evaluate("localStorage.getItem('suanfan.table')"))
    assert kept["value"]["base"] == 5


def test_a_counted_deal_is_corrected_by_its_tiles(visit):
    evening = Evening(visit()).resume(sheet("quanzhou", won(LI, 1)))
    evening.open_entry(0, "修改")
    evening.press("摆牌算番")
    evening.calculator.paste_hand(HAND)
    evening.press("保存修改")
    evening.expect_totals(9, -3, -3, -3)


def test_a_forgotten_deal_is_entered_by_its_tiles(visit):
    evening = Evening(visit()).resume(sheet("quanzhou", won(LI, 1), won(MEI, 2)))
    evening.open_entry(0, "在后面补一局")
    evening.press("摆牌算番")
    expect(evening.standing).to_contain_text("补记第 2 局 · 小李坐庄")
    evening.calculator.paste_hand(HAND)
    evening.press("记下这一局")
    evening.press_when_ready("保存修改", evening.dialog)
    evening.expect_totals(-6, 10, 2, -6)
    assert evening.kept()["deals"][1]["wins"][0]["winners"] == [LI]

"""Between the table and the evening, no entry goes or changes hands unless the player is told."""

import json

import pytest
from playwright.sync_api import expect

from .calculator import link
from .evening import LI, MEI, PEOPLE, WANG, Evening, sheet, won
from .test_evening_changes import HAND, with_a_deal_on_the_table

pytestmark = pytest.mark.slow

MOVED_ON = "局数或座位已经变了"


def kept_table(calculator):
    text = calculator.page.evaluate("localStorage.getItem('suanfan.table')")
    return json.loads(text)["value"]


def test_tiles_left_on_the_table_by_a_counted_deal_are_asked_about(visit):
    calculator, evening = with_a_deal_on_the_table(visit)
    evening.count(LI, 3)
    evening.record()
    evening.expect_totals(-3, 9, -3, -3)
    evening.press("摆牌算番")
    expect(evening.standing).to_contain_text(MOVED_ON)
    calculator.page.reload()
    evening.press("记下这一局")
    expect(evening.dialog).to_contain_text(MOVED_ON)
    evening.press("就按牌桌上的记", evening.dialog)
    evening.expect_totals(-6, 18, -6, -6)
    expect(evening.standing).not_to_contain_text(MOVED_ON)


def test_so_are_those_of_a_new_dealer_and_not_those_beside_a_fine(visit):
    _, evening = with_a_deal_on_the_table(visit)
    evening.open()
    evening.press("罚款")
    evening.answer("谁付钱？", MEI)
    evening.answer("付给谁？", LI)
    evening.page.get_by_role("textbox").first.fill("5")
    evening.record()
    evening.press("摆牌算番")
    evening.expect_totals(0, 5, -5, 0)
    expect(evening.standing).not_to_contain_text(MOVED_ON)

    evening.open()
    evening.press("换庄")
    evening.answer("庄家", MEI, evening.dialog)
    evening.press("摆牌算番")
    expect(evening.standing).to_contain_text(MOVED_ON)
    evening.press("没错")
    evening.press("记下这一局")
    evening.expect_totals(-3, 2, 4, -3)


def test_and_those_that_waited_for_a_correction(visit):
    calculator, evening = with_a_deal_on_the_table(visit)
    evening.press("记下这一局")
    evening.expect_totals(9, -3, -3, -3)
    calculator.paste_hand(HAND)
    evening.open()
    evening.open_entry(0, "修改")
    expect(evening.standing).to_contain_text("修改第 1 局")
    calculator.move_to("west")
    evening.press("保存修改")
    evening.expect_totals(-3, -3, 9, -3)
    expect(evening.standing).to_contain_text(MOVED_ON)


def test_a_recorded_deal_stays_a_correction_however_far_it_is_undone(visit):
    calculator, evening = with_a_deal_on_the_table(visit)
    calculator.move_to("west")
    evening.press("记下这一局")
    evening.expect_totals(-3, -3, 9, -3)
    calculator.press("撤销")
    calculator.press("撤销")
    calculator.expect_totals(9, -3, -3, -3)
    evening.press("保存修改")
    evening.expect_totals(9, -3, -3, -3)
    assert len(evening.kept()["deals"]) == 1


def test_new_deal_asks_about_a_win_that_cannot_be_recorded_yet(visit):
    calculator = visit("hongzhong")
    evening = Evening(calculator).resume(sheet("hongzhong"))
    evening.press("摆牌算番")
    calculator.paste_hand("123m456p789s23s77z +4s")
    calculator.press("新一局")
    evening.press("回去看看", evening.dialog)
    calculator.expect_held("east", "123m456p23789s77z4s")
    calculator.press("新一局")
    evening.press("不记", evening.dialog)
    expect(calculator.held("east")).to_have_count(0)


def test_the_base_of_a_new_evening_outlasts_a_change_of_region(visit):
    calculator = visit("shuangliao")
    evening = Evening(calculator)
    evening.open()
    for number, name in enumerate(PEOPLE, start=1):
        evening.page.get_by_label(f"第 {number} 位的名字").fill(name)
    evening.page.get_by_role("textbox", name="底分").fill("5")
    calculator.choose_region("quanzhou")
    evening.press_when_ready("开始记分")
    expect(evening.standing).to_be_visible()
    assert evening.kept()["base"] == kept_table(calculator)["base"] == 5


def test_the_stakes_of_a_shared_evening_are_not_kept_as_ones_own(visit):
    calculator = visit("quanzhou")
    calculator.set_number("底分", "5")
    shared = sheet("quanzhou", won(LI, 1), base=100, rules={"max_fan": 9})
    calculator.open_link(link("/v1/scoresheet", shared))
    evening = Evening(calculator)
    evening.press("接着记")
    evening.press("摆牌算番")
    calculator.paste_hand(HAND)
    calculator.expect_totals(900, -300, -300, -300)
    assert (kept_table(calculator)["base"], kept_table(calculator)["rules"]) == (5, {})


def test_a_half_told_deal_waits_while_a_fine_is_looked_at(visit):
    evening = Evening(visit("quanzhou")).resume(sheet("quanzhou"))
    evening.count(WANG, 2)
    evening.open()
    evening.press("罚款")
    evening.press("取消")
    evening.page.reload()
    evening.press("报番记一局")
    evening.expect_pays(6, -2, -2, -2)
    evening.record()
    evening.press("报番记一局")
    evening.expect_asked("谁胡的？")

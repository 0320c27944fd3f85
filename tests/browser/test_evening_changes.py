"""Correcting an evening: nothing changes that the player was not told of."""

import pytest
from playwright.sync_api import expect

from .evening import LI, MEI, WANG, ZHANG, Evening, sheet, won

pytestmark = pytest.mark.slow

HAND = "123m456p234789s5z +5z"  # in 泉州, 3 番 when drawn
HEAVENLY = {
    "players": {LI: {"hand": "123m456p234789s55z"}},
    "wins": [{"winners": [LI], "win_type": "self_draw", "first_turn": True}],
}


def with_a_deal_on_the_table(visit, *deals, **rest):
    calculator = visit("quanzhou")
    evening = Evening(calculator).resume(sheet("quanzhou", *deals, **rest))
    evening.press("摆牌算番")
    calculator.paste_hand(HAND)
    expect(calculator.page.get_by_role("button", name="记下这一局")).to_be_visible()
    return calculator, evening


def test_a_correction_that_breaks_a_later_deal_says_so_and_can_be_mended(visit):
    deals = won(LI, 1, WANG), HEAVENLY, won(MEI, 2)
    evening = Evening(visit(failures=[422])).resume(sheet("quanzhou", *deals))
    evening.expect_totals(-21, 53, -12, -20)
    evening.open_entry(0, "修改")
    evening.answer("谁胡的？", ZHANG)
    evening.press_when_ready("保存修改")
    expect(evening.dialog).to_contain_text("这样一来第 2 局不成立")
    evening.press_when_ready("保存修改", evening.dialog)
    expect(evening.standing).to_contain_text("第 2 局不成立，总分只算到它前面")
    evening.expect_debts()
    assert len(evening.kept()["deals"]) == 3

    evening.open_entry(1, LI)
    evening.press_when_ready("保存修改", evening.dialog)
    evening.expect_totals(-21, 52, -12, -19)


def test_a_removal_names_the_dealers_that_it_moves(visit):
    evening = Evening(visit()).resume(sheet("quanzhou", won(LI, 1), won(MEI, 2), won(WANG, 3)))
    evening.open_entry(0, "删除")
    expect(evening.dialog).to_contain_text("第 2 局的庄家会随之改变")
    evening.press("取消", evening.dialog)
    evening.expect_totals(6, -2, 2, -6)
    evening.open_entry(0, "删除")
    evening.press_when_ready("删除", evening.dialog)
    evening.expect_totals(7, -5, 3, -5)


def test_a_deal_is_corrected_with_its_tiles_through_a_reload(visit):
    calculator, evening = with_a_deal_on_the_table(visit, won(LI, 1))
    evening.press("记下这一局")
    evening.expect_totals(-4, 12, -4, -4)
    calculator.tap("123s")
    evening.open()
    evening.open_entry(1, "修改")
    expect(evening.standing).to_contain_text("修改第 2 局")
    calculator.page.reload()
    expect(evening.standing).to_contain_text("修改第 2 局")
    calculator.move_to("west")
    evening.press("保存修改")
    evening.expect_totals(-4, 0, -4, 8)
    calculator.expect_held("east", "123s")
    expect(calculator.seat("east")).to_contain_text(ZHANG)


def test_undo_does_not_record_a_deal_twice(visit):
    calculator, evening = with_a_deal_on_the_table(visit)
    evening.press("记下这一局")
    evening.expect_totals(9, -3, -3, -3)
    calculator.press("撤销")
    evening.press("保存修改")
    evening.expect_next("第 2 局 · 老王坐庄")
    assert len(evening.kept()["deals"]) == 1


def test_new_deal_asks_about_one_that_is_not_recorded(visit):
    calculator, evening = with_a_deal_on_the_table(visit)
    calculator.press("新一局")
    evening.press("记下这一局", evening.dialog)
    evening.expect_totals(9, -3, -3, -3)


def test_a_table_with_other_stakes_is_asked_about(visit):
    calculator, evening = with_a_deal_on_the_table(visit, base=10)
    calculator.set_number("底分", "2")
    calculator.expect_totals(18, -6, -6, -6)
    evening.press("记下这一局")
    evening.press("就按牌桌上的记", evening.dialog)
    evening.expect_totals(18, -6, -6, -6)
    calculator.paste_hand(HAND)
    calculator.expect_totals(90, -30, -30, -30)
    calculator.set_number("底分", "3")
    evening.press("改回")
    calculator.expect_totals(90, -30, -30, -30)

    calculator.open_house_rules()
    calculator.table.locator(".rules").get_by_role("textbox", name="封顶").fill("2")
    calculator.expect_totals(60, -20, -20, -20)
    evening.press("记下这一局")
    expect(evening.dialog).to_contain_text("牌桌上的房规与今晚的不同")
    evening.press("按今晚的设置重算这一局", evening.dialog)
    calculator.expect_totals(90, -30, -30, -30)


def test_names_and_stakes_can_change(visit):
    first = {**won(LI, 2, WANG), "context": {"piao": [WANG]}}
    evening = Evening(visit()).resume(sheet("shuangliao", first))
    evening.expect_totals(-12, 12, 0, 0)
    evening.press("设置")
    evening.page.get_by_label("第 1 位的名字").fill("王叔")
    evening.page.get_by_role("textbox", name="底分").fill("5")
    expect(evening.page.locator(".evening-setup")).to_contain_text("已记下的各局会按新设置重算")
    evening.press_when_ready("保存修改")
    evening.expect_debts(("王叔", LI, 60))

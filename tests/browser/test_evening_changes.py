"""Changing an evening: nothing moves that the player was not told of."""

import pytest
from playwright.sync_api import expect

from .evening import CHEN, LI, MEI, WANG, ZHANG, Evening, sheet, won

pytestmark = pytest.mark.slow

HEAVENLY = {
    "players": {LI: {"hand": "123m456p234789s55z"}},
    "wins": [{"winners": [LI], "win_type": "self_draw", "first_turn": True}],
}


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


def test_a_removal_names_the_dealers_that_it_moves_and_can_be_undone(visit):
    evening = Evening(visit()).resume(sheet("quanzhou", won(LI, 1), won(MEI, 2), won(WANG, 3)))
    evening.open_entry(0, "删除")
    expect(evening.dialog).to_contain_text("第 2 局的庄家会随之改变")
    evening.press("取消", evening.dialog)
    evening.expect_totals(6, -2, 2, -6)
    evening.open_entry(0, "删除")
    evening.press_when_ready("删除", evening.dialog)
    evening.expect_totals(7, -5, 3, -5)
    evening.press("撤销", evening.notice)
    evening.expect_totals(6, -2, 2, -6)


def test_a_dealer_named_by_hand_starts_a_new_streak(visit):
    pinned = {**won(MEI, 2, ZHANG), "dealer": WANG, "dealer_streak": 3}
    evening = Evening(visit()).resume(sheet("taiwan", pinned))
    evening.open_entry(0, MEI)
    evening.press_when_ready("保存修改", evening.dialog)
    evening.expect_totals(0, 0, 8, -8)  # 5 + 2 + 1 for dealing, and nothing for a streak


def test_a_substitute_takes_the_chair_with_its_streak(visit):
    evening = Evening(visit()).resume(sheet("taiwan", won(WANG, 2, LI)))
    evening.press("换人、换位")
    evening.seat(0, CHEN)
    evening.page.locator("[data-chair='2']").click()
    evening.press(f"与{ZHANG}对调")
    evening.calculator.expect_no_overflow()
    evening.press_when_ready("保存修改")
    evening.expect_next("第 2 局 · 东风圈 · 陈叔坐庄 · 连庄 1")
    assert evening.kept()["deals"][1] == {"people": [CHEN, LI, ZHANG, MEI]}

    evening.count(CHEN, 2, LI, unit="台")
    evening.record()
    evening.expect_totals(8, -18, 0, 0, 10)
    evening.calculator.expect_no_overflow()


def test_a_swap_that_was_forgotten_hands_over_the_deals_since(visit):
    evening = Evening(visit()).resume(sheet("quanzhou", won(LI, 1), won(LI, 2, MEI), won(WANG, 3)))
    evening.open_entry(1, "从这局起换人")
    evening.seat(1, CHEN)
    evening.press_when_ready("保存修改")
    expect(evening.dialog).to_contain_text("第 2、3 局的输赢会随之改变")
    evening.press_when_ready("保存修改", evening.dialog)
    evening.expect_totals(8, 3, -6, -4, -1)


def test_a_forgotten_deal_goes_in_its_place(visit):
    evening = Evening(visit()).resume(sheet("taiwan", won(WANG, 2, LI)))
    evening.open_entry(0, "在前面补一局")
    evening.tell_win(WANG, 1, MEI, unit="台")
    evening.expect_pays(7, 0, -7, 0)
    evening.press_when_ready("记下")
    expect(evening.dialog).to_contain_text("第 1 局的输赢会随之改变")
    evening.press_when_ready("保存修改", evening.dialog)
    evening.expect_totals(17, -10, -7, 0)


def test_names_and_stakes_can_change(visit):
    first = {**won(LI, 2, WANG), "context": {"piao": [WANG]}}
    evening = Evening(visit()).resume(sheet("shuangliao", first))
    evening.expect_totals(-12, 12, 0, 0)
    evening.press("设置")
    evening.page.get_by_label("第 1 位的名字", exact=True).fill("王叔")
    evening.page.get_by_role("textbox", name="底分").fill("5")
    expect(evening.page.locator(".evening-setup")).to_contain_text("已记下的各局会按新设置重算")
    evening.press_when_ready("保存修改")
    evening.expect_debts(("王叔", LI, 60))


def test_a_change_of_region_that_is_cancelled_changes_nothing(visit):
    calculator = visit("quanzhou")
    evening = Evening(calculator).resume(sheet("quanzhou", won(LI, 1)))
    before = evening.page.evaluate("localStorage.getItem('suanfan.table')"), evening.kept_text()
    evening.press("设置")
    calculator.choose_region("taiwan")
    evening.press("取消")
    evening.expect_totals(-1, 3, -1, -1)
    evening.press("设置")
    calculator.expect_region("quanzhou")
    after = evening.page.evaluate("localStorage.getItem('suanfan.table')"), evening.kept_text()
    assert after == before


def test_every_screen_has_an_address(visit):
    evening = Evening(visit()).resume(sheet("quanzhou", won(LI, 1)), sheet("quanzhou", won(MEI, 1)))
    page = evening.page
    for button, heading in (
        ("报番记一局", "第 2 局"),
        ("罚款", "罚款"),
        ("换人、换位", "换人、换位"),
        ("设置", "设置"),
        ("总排名", "总排名"),
        ("备份与恢复", "备份与恢复"),
    ):
        evening.press(button)
        page.reload()
        expect(page.locator("main h2").first).to_contain_text(heading)
        page.go_back()
        evening.expect_totals(-1, 3, -1, -1)

    evening.count(MEI, 1)
    evening.record()
    page.go_back()  # a deal that is recorded leaves nothing in the history
    expect(evening.calculator.keypad).to_be_visible()
    evening.calculator.open_link("#/evening/correct/99")
    expect(page.locator("main")).to_contain_text("已经没有这一项了")

"""An evening outlasts reloads, outages, other tabs, links and releases."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from .calculator import Calculator, link
from .evening import LI, MEI, WANG, Evening, sheet, won

# People's browsers and chats hold these. They must open in every release: never edit them.
SAMPLES = Path(__file__).with_name("samples")
KEPT_VERSION_1 = (SAMPLES / "evening-1.json").read_text("utf-8")
LINK_VERSION_1 = (SAMPLES / "evening-link-1.txt").read_text("ascii").strip()

ONE_DEAL = sheet("quanzhou", won(LI, 1))


def second_tab(evening):
    page = evening.page.context.new_page()
    page.goto(evening.page.url.partition("#")[0])
    other = Evening(Calculator(page))
    other.open()
    return other


def test_what_version_1_kept_and_shared_opens(visit):
    evening = Evening(visit())
    evening.reload_with(KEPT_VERSION_1)
    evening.expect_totals(-60, 70, -10, 0)
    evening.expect_next("第 3 局 · 张姐坐庄")

    evening.calculator.open_link(f"{LINK_VERSION_1}。")
    expect(evening.standing).to_contain_text("分享的记分表")
    evening.expect_totals(-11, 4, 8, -1)
    assert evening.kept_text() == KEPT_VERSION_1

    evening.press("回到我的记分表")
    evening.page.locator(".evening-earlier button").click()
    evening.expect_totals(-12, 12)


@pytest.mark.slow
def test_a_shared_evening_is_carried_on_and_the_own_one_kept(visit):
    sender = Evening(visit()).resume(sheet("sichuan", base=2, rules={"max_fan": 4}))
    sender.count(LI, 4)
    sender.answer("然后呢？", "最后流局")
    for name in (WANG, MEI, "张姐"):
        sender.answer(f"{name}最大的叫是几番？", "未听牌")
    sender.record()
    sender.expect_totals(-34, 102, -34, -34)
    assert "老王 → 小李：34" in sender.calculator.copied("复制战绩")
    fragment = "#" + sender.calculator.copied("复制分享链接").partition("#")[2]

    evening = Evening(visit()).resume(ONE_DEAL)
    evening.calculator.open_link(fragment)
    evening.press("接着记")
    evening.press("接着记", evening.dialog)
    evening.expect_next("第 2 局 · 小李坐庄")
    evening.expect_totals(-34, 102, -34, -34)
    evening.page.locator(".evening-earlier button").click()
    evening.expect_totals(-1, 3, -1, -1)


@pytest.mark.slow
def test_a_bad_link_changes_nothing(visit):
    evening = Evening(visit(failures=[422])).resume(ONE_DEAL)
    before = evening.kept_text()
    for body, words in (
        (sheet("quanzhou", {"wins": "小李"}), "已损坏"),
        (sheet("quanzhou", people=[WANG]), "打不开"),
    ):
        evening.calculator.open_link(link("/v1/scoresheet", body))
        expect(evening.notice).to_contain_text(words)
        evening.press("关闭", evening.notice)
    evening.expect_totals(-1, 3, -1, -1)
    assert evening.kept_text() == before


@pytest.mark.slow
def test_a_reload_keeps_a_half_entered_deal_and_a_closed_tab_the_evening(visit):
    evening = Evening(visit()).resume(ONE_DEAL)
    evening.count(MEI, 4, WANG)
    evening.page.reload()
    evening.record()
    evening.expect_totals(-5, 3, 3, -1)
    later = second_tab(evening)
    evening.page.close()
    later.expect_totals(-5, 3, 3, -1)


@pytest.mark.slow
def test_deals_are_recorded_through_an_outage(visit):
    evening = Evening(visit(failures=["ERR_FAILED"])).resume(ONE_DEAL)
    evening.expect_totals(-1, 3, -1, -1)
    evening.page.route("**/v1/**", lambda route: route.abort())
    evening.count(MEI, 4, WANG)
    evening.record()
    expect(evening.standing).to_contain_text("还有 1 条已保存，尚未计入总分")
    evening.expect_debts()
    assert len(evening.kept()["deals"]) == 2
    evening.page.unroute("**/v1/**")
    evening.expect_totals(-5, 3, 3, -1)


@pytest.mark.slow
def test_two_tabs_do_not_overwrite_each_other(visit):
    evening = Evening(visit()).resume(ONE_DEAL)
    other = second_tab(evening)
    evening.count(MEI, 4, WANG)
    other.count(WANG, 2, LI)
    other.record()
    expect(evening.notice).to_contain_text("另一个标签页")
    evening.press_when_ready("记下")
    expect(evening.notice).to_contain_text("这次没有保存")
    evening.record()
    for each in (evening, other):
        each.expect_totals(-3, 1, 3, -1)

    evening.open_entry(2, "修改")
    other.open_entry(2, "删除")
    other.press_when_ready("删除", other.dialog)
    expect(evening.notice).to_contain_text("另一个标签页")
    evening.press_when_ready("保存修改")
    expect(evening.notice).to_contain_text("这次没有保存")
    assert len(evening.kept()["deals"]) == 2


@pytest.mark.slow
def test_a_new_evening_asks_first_and_keeps_the_last(visit):
    evening = Evening(visit()).resume(ONE_DEAL)
    evening.press("散场，开始新的一晚")
    evening.press("取消", evening.dialog)
    evening.expect_totals(-1, 3, -1, -1)
    evening.press("散场，开始新的一晚")
    evening.press("散场", evening.dialog)
    expect(evening.page.get_by_label("第 2 位的名字")).to_have_value(LI)
    evening.page.locator(".evening-earlier button").click()
    evening.press("接着记")
    evening.expect_next("第 2 局 · 小李坐庄")


@pytest.mark.slow
def test_what_cannot_be_read_is_not_written_over(visit):
    evening = Evening(visit())
    newer = json.dumps({"version": 99, "value": {}})
    evening.reload_with(newer)
    evening.start()
    expect(evening.standing).to_contain_text("不会去覆盖它")
    assert evening.kept_text() == newer

    evening.press("摆牌算番")
    evening.reload_with(json.dumps({"version": 1, "value": {"sheet": "torn"}}))
    evening.open()
    expect(evening.page.locator(".evening-setup")).to_contain_text("已损坏")
    evening.start()
    assert "torn" in evening.kept_text()


@pytest.mark.slow
def test_a_full_evening_takes_no_more(visit):
    calculator = visit("quanzhou")
    evening = Evening(calculator).resume(sheet("quanzhou", *[won(WANG, 1)] * 200))
    evening.expect_totals(600, -200, -200, -200)
    evening.press("显示全部 200 条")
    expect(evening.page.locator("[data-entry]")).to_have_count(200)
    evening.press("摆牌算番")
    calculator.paste_hand("123m456p234789s5z +5z")
    evening.press("记下这一局")
    expect(evening.notice).to_contain_text("最多记 200 条")
    calculator.expect_totals(9, -3, -3, -3)

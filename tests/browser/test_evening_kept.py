"""An evening outlasts reloads, outages, other tabs, links and releases."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from .calculator import Calculator, link
from .evening import CHEN, LI, MEI, WANG, ZHANG, Evening, sheet, won

# People's browsers and chats hold these. They must open in every release: never edit them.
SAMPLES = Path(__file__).with_name("samples")
KEPT_VERSION_1 = (SAMPLES / "evening-1.json").read_text("utf-8")
LINK_VERSION_1 = (SAMPLES / "evening-link-1.txt").read_text("ascii").strip()
TAB_OF_1_2 = json.loads((SAMPLES / "tab-1.2.json").read_text("utf-8"))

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
    evening.open()
    evening.expect_totals(-60, 70, -10, 0)
    evening.expect_next("第 3 局 · 张姐坐庄")

    evening.calculator.open_link(f"{LINK_VERSION_1}。")
    expect(evening.standing).to_contain_text("分享的记分表")
    evening.expect_totals(-11, 4, 8, -1)
    assert evening.kept() == json.loads(KEPT_VERSION_1)["value"]["sheet"]

    evening.press("回到我的记分表")
    evening.page.locator(".evening-earlier li button").click()
    evening.expect_totals(-12, 12)


@pytest.mark.slow
def test_a_tab_as_1_2_kept_it_opens_with_its_answers_its_draft_and_its_deal(new_page, root_url):
    page = new_page(root_url, failures=["ERR_FAILED"])
    page.add_init_script(
        f"""for (const area of ["localStorage", "sessionStorage"]) {{
          if (!window[area].length) Object.assign(window[area], {json.dumps(TAB_OF_1_2)}[area]);
        }}"""
    )
    page.route("**/v1/**", lambda route: route.abort())
    page.goto(root_url + TAB_OF_1_2["address"])
    evening = Evening(Calculator(page))
    evening.record()
    expect(evening.standing).to_contain_text("还有 1 条已保存，尚未计入总分")

    page.unroute("**/v1/**")
    page.reload()
    evening.expect_totals(-5, 3, 3, -1)
    page.goto(f"{root_url}#")
    evening.calculator.expect_totals(9, -3, -3, -3)


@pytest.mark.slow
def test_a_shared_evening_is_carried_on_and_the_own_one_kept(visit):
    sender = Evening(visit()).resume(sheet("quanzhou", *[won(LI, 1)] * 40, base=2))
    sender.press("换庄")
    sender.press(ZHANG, sender.dialog)
    sender.expect_totals(-80, 240, -80, -80)
    assert "老王 → 小李：80" in sender.calculator.copied("复制战绩")
    fragment = "#" + sender.calculator.copied("复制分享链接").partition("#")[2]

    assert fragment.startswith("#v2.")

    evening = Evening(visit()).resume(ONE_DEAL)
    evening.calculator.open_link(fragment)
    evening.press("接着记")
    evening.press("接着记", evening.dialog)
    evening.expect_next("第 41 局 · 张姐坐庄")
    evening.expect_totals(-80, 240, -80, -80)
    evening.page.locator(".evening-earlier li button").click()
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
        expect(evening.page.locator("main")).to_contain_text(words)
    evening.press("记分表")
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
def test_an_evening_is_read_and_added_to_with_no_service(visit):
    own = {"format": 1, "name": "外婆家", "extends": "quanzhou"}
    evening = Evening(visit(failures=["ERR_FAILED"])).resume({**ONE_DEAL, "region": own})
    evening.expect_totals(-1, 3, -1, -1)
    evening.page.context.route("**/v1/**", lambda route: route.abort())
    evening.page.reload()
    evening.expect_totals(-1, 3, -1, -1)
    evening.expect_next("第 2 局 · 小李坐庄")
    evening.count(MEI, 4, WANG)
    evening.record()
    expect(evening.standing).to_contain_text("还有 1 条已保存，尚未计入总分")
    evening.expect_debts()
    assert len(evening.kept()["deals"]) == 2
    evening.page.context.unroute("**/v1/**")
    evening.page.evaluate("dispatchEvent(new Event('online'))")
    evening.expect_totals(-5, 3, 3, -1)


@pytest.mark.slow
def test_a_network_that_hangs_does_not_hold_up_a_deal(visit):
    evening = Evening(visit()).resume(ONE_DEAL)
    evening.expect_totals(-1, 3, -1, -1)
    evening.page.context.route("**/v1/scoresheet", lambda route: None)
    evening.count(MEI, 4, WANG)
    expect(evening.footer).to_contain_text("可以先记下", timeout=5000)
    evening.record()
    assert len(evening.kept()["deals"]) == 2


@pytest.mark.slow
def test_two_tabs_do_not_overwrite_each_other(visit):
    evening = Evening(visit()).resume(ONE_DEAL)
    other = second_tab(evening)
    evening.count(MEI, 4, WANG)
    other.count(WANG, 2, LI)
    other.record()
    evening.expect_asked("这一局还要记吗？")
    evening.press("没错")
    evening.record()
    for each in (evening, other):
        each.expect_totals(-3, 1, 3, -1)

    evening.open_entry(2, "修改")
    other.open_entry(2, "删除")
    other.press_when_ready("删除", other.dialog)
    expect(evening.page.locator("main")).to_contain_text("已经没有这一项了")


@pytest.mark.slow
def test_a_new_evening_is_offered_the_last_names_and_all_are_ranked(visit):
    swapped = {"people": [WANG, LI, CHEN, ZHANG]}
    tonight = sheet("quanzhou", swapped, won(CHEN, 2, LI), people=[WANG, LI, MEI, ZHANG, CHEN])
    evening = Evening(visit()).resume(tonight, ONE_DEAL)
    evening.expect_totals(0, -2, 0, 0, 2)
    evening.end()
    expect(evening.page.get_by_label("第 3 位的名字", exact=True)).to_have_value(CHEN)
    evening.press(MEI)
    expect(evening.page.get_by_label("第 5 位的名字", exact=True)).to_have_value(MEI)

    evening.press("总排名")
    lines = evening.page.locator(".evening-ranking tbody tr")
    expect(lines).to_have_count(5)
    assert [line.split() for line in lines.all_inner_texts()] == [
        ["1", CHEN, "+2", "1", "1", "1", "0"],
        ["2", LI, "+1", "2", "2", "1", "1"],
        ["3", WANG, "−1", "2", "2", "0", "0"],
        ["3", ZHANG, "−1", "2", "2", "0", "0"],
        ["3", MEI, "−1", "1", "1", "0", "0"],
    ]
    evening.calculator.expect_no_overflow()


@pytest.mark.slow
def test_a_backup_brings_everything_to_another_browser(visit, tmp_path):
    calculator = visit("taiwan")
    own_tables = (SAMPLES / "own_tables_1.json").read_text("utf-8")
    calculator.page.evaluate("text => localStorage.setItem('suanfan.own_tables', text)", own_tables)
    evening = Evening(calculator)
    evening.reload_with(KEPT_VERSION_1)
    evening.open()
    evening.press("备份与恢复")
    with evening.page.expect_download() as download:
        evening.press("保存备份")
    backup = tmp_path / "backup.json"
    download.value.save_as(backup)

    other = Evening(visit())
    other.open()
    other.press("备份与恢复")
    cut_short = {"name": "cut.json", "mimeType": "text/plain", "buffer": backup.read_bytes()[:99]}
    other.page.locator("[type=file]").set_input_files(cut_short)
    expect(other.notice).to_contain_text("什么都没有改动")
    other.page.locator("[type=file]").set_input_files(backup)
    expect(other.dialog).to_contain_text("2 晚的记录、2 套自己的规则")
    other.press("恢复", other.dialog)
    expect(other.notice).to_contain_text("备份已恢复")
    other.expect_totals(-60, 70, -10, 0)
    other.page.go_back()
    other.page.go_back()
    other.calculator.expect_region("taiwan")
    other.calculator.region.click()
    expect(other.dialog).to_contain_text("外婆家")


@pytest.mark.slow
def test_the_browser_is_asked_to_keep_an_evening(visit):
    evening = Evening(visit())
    evening.open()
    expect(evening.page.locator("main")).to_contain_text("浏览器可能自行清除")
    evening.page.evaluate("() => { navigator.storage.persist = async () => true; }")
    evening.start()
    expect(evening.page.locator("main")).to_contain_text("浏览器已答应不自行清除")


@pytest.mark.slow
def test_what_cannot_be_read_is_not_written_over(visit):
    evening = Evening(visit())
    newer = json.dumps({"version": 99, "value": {}})
    evening.reload_with(newer)
    evening.start()
    expect(evening.standing).to_contain_text("不会去覆盖它")
    assert evening.kept_text() == newer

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
    evening.with_tiles()
    evening.press("记下这一局")
    expect(evening.notice).to_contain_text("最多记 200 条")
    calculator.expect_totals(9, -3, -3, -3)

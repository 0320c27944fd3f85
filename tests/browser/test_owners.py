"""State goes with its owner, and every screen has an address. The model's side is in tests/page."""

import re

import pytest
from playwright.sync_api import expect

from .calculator import link, press, scoring
from .test_networks import OUTAGE, cut, hold_up

pytestmark = pytest.mark.slow


def test_a_changed_example_is_still_one_after_a_reload_and_its_stakes_go_with_it(visit):
    calculator = visit("quanzhou")
    calculator.open_example("seven_pairs")
    calculator.page.locator(".rack button").first.click()
    calculator.page.reload()
    expect(calculator.page.locator(".banner")).to_contain_text("仍按示例的底分")
    calculator.press("新一局")
    calculator.paste_hand("123m456p234789s5z +5z")
    calculator.expect_totals(9, -3, -3, -3)


def test_a_region_chosen_in_an_outage_outlasts_a_tap_and_hides_the_old_money(visit):
    calculator = visit(fragment=scoring(), failures=OUTAGE)
    calculator.expect_totals(9, -3, -3, -3)
    cut(calculator.page, "**/v1/regions/guobiao")
    calculator.region.click()
    calculator.page.locator("[data-region=guobiao]").click()
    calculator.set_number("底分", "2")
    expect(calculator.summary).to_contain_text("正在换玩法")
    calculator.expect_totals()
    calculator.page.unroute_all()
    calculator.expect_region("guobiao")


def test_a_link_is_not_lost_to_a_redraw_that_comes_before_the_browser_tells_of_it(visit):
    calculator = visit(fragment=scoring())
    calculator.expect_totals(9, -3, -3, -3)
    calculator.page.evaluate(
        """fragment => {
            location.hash = fragment;
            document.querySelector(".masthead [lang=en]").click();
        }""",
        scoring(base=2),
    )
    calculator.expect_totals(18, -6, -6, -6)


def test_a_network_that_hangs_is_said(visit):
    calculator = visit(fragment=scoring())
    calculator.expect_totals(9, -3, -3, -3)
    release = hold_up(calculator.page, "**/v1/score")
    calculator.set_number("底分", "2")
    expect(calculator.summary).to_contain_text("网络很慢")
    release()
    calculator.expect_totals(18, -6, -6, -6)


def test_the_card_the_bar_and_the_command_agree_on_a_wait(visit):
    hand = {"region": "guobiao", "hand": "123m68p234789s55z"}
    calculator = visit(fragment=link("/v1/waits", hand))
    expect(calculator.summary).to_have_text("听但不能胡", use_inner_text=True)
    calculator.press("海底")
    expect(calculator.result.locator(".worth b.lost")).to_have_count(0)
    expect(calculator.summary).to_have_text("听", use_inner_text=True)
    assert '"last_tile":true' in calculator.copied("复制为 curl")


def test_back_leads_from_the_editor_to_the_list_to_the_deal_and_so_does_the_api_page(visit):
    calculator = visit(fragment=scoring())
    page = calculator.page
    calculator.region.click()
    calculator.press("我的牌桌：自定规矩…")
    calculator.press("新建牌桌")
    page.locator("[data-region=quanzhou]").press("Enter")
    page.reload()
    expect(page.locator(".own-editor")).to_be_visible()
    page.go_back()
    expect(page.locator(".own-row")).to_have_count(1)
    page.go_back()
    calculator.expect_totals(9, -3, -3, -3)

    page.get_by_role("link", name="API").click()
    expect(page.locator("nav a")).to_have_attribute("href", re.compile("#v1"))
    page.locator("nav a").click()
    calculator.expect_totals(9, -3, -3, -3)


def test_faults_are_in_a_players_words(visit):
    calculator = visit(fragment=scoring(), failures=[404, 422])
    calculator.open_house_rules()
    calculator.set_number("将牌点数", "将")
    expect(calculator.summary).to_have_text("将牌点数：这里请只填数字。")
    calculator.table.get_by_role("textbox", name="将牌点数").clear()
    calculator.table.get_by_role("textbox", name="将牌点数").press_sequentially("二五八")
    expect(calculator.result).to_contain_text("将牌点数 2、5、8")
    calculator.open_link(scoring(region="atlantis"))
    expect(calculator.notice).to_contain_text("本站没有这种玩法")
    expect(calculator.notice).not_to_contain_text("quanzhou")
    press(calculator.notice, "关闭")

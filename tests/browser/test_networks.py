"""Outages, slow networks and old browsers."""

import pytest
from playwright.sync_api import expect

from .calculator import Calculator, press, scoring

pytestmark = pytest.mark.slow

OUTAGE = ["ERR_FAILED"]


def cut(page, pattern="**/v1/**"):
    page.route(pattern, lambda route: route.abort())


def hold_up(page, pattern):
    """Requests wait until the function that this gives is called."""
    held = []
    page.route(pattern, lambda route: held.append(route))

    def release():
        page.evaluate("0")  # lets Playwright hand over the requests made so far
        assert held
        while held:
            held.pop(0).continue_()
        page.unroute(pattern)

    return release


def test_after_an_outage_the_answer_comes_by_itself(visit):
    calculator = visit(fragment=scoring(), failures=OUTAGE)
    calculator.expect_totals(9, -3, -3, -3)
    cut(calculator.page)
    calculator.set_number("底分", "2")
    expect(calculator.summary).to_contain_text("连不上服务器")
    for place in (calculator.result, calculator.page.locator(".summary-bar")):
        expect(place.get_by_role("button", name="重试")).to_be_visible()
    calculator.page.unroute_all()
    calculator.expect_totals(18, -6, -6, -6)


def test_a_link_opened_in_an_outage_leaves_the_deal_and_opens_afterwards(visit):
    calculator = visit("jiangyou", failures=OUTAGE)
    calculator.tap("123m")
    cut(calculator.page)
    calculator.open_link(scoring())
    expect(calculator.notice.get_by_role("button", name="重试")).to_be_visible()
    calculator.expect_held("east", "123m")
    calculator.page.reload()  # the address still means the link, and not the deal on the screen
    expect(calculator.notice.get_by_role("button", name="重试")).to_be_visible()
    calculator.page.unroute_all()
    calculator.expect_totals(9, -3, -3, -3)
    expect(calculator.page.locator(".alarming")).to_have_count(0)


def test_a_new_deal_in_an_outage_says_that_the_streak_stands(visit):
    context = {"seat": "south", "win_type": "self_draw", "jin": "9m", "dealer_streak": 2}
    deal = scoring(region="quanzhou_youjin", hand="123456m456p234789s5z", context=context)
    calculator = visit(fragment=deal, failures=OUTAGE)
    expect(calculator.result.locator("[data-total]")).to_have_count(4)
    cut(calculator.page)
    calculator.set_number("底分", "2")
    calculator.press("新一局")
    expect(calculator.notice).to_contain_text("连庄没有变，请核对。连庄次数：2")


def test_a_paste_in_an_outage_is_taken_afterwards(visit):
    calculator = visit("quanzhou", failures=OUTAGE)
    cut(calculator.page)
    calculator.paste("一二三万")
    expect(calculator.keypad.get_by_role("button", name="重试")).to_be_visible()
    calculator.page.unroute_all()
    calculator.expect_held("east", "123m")
    expect(calculator.keypad.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("missing", ["**/v1/**", "**/strings.json", "**/bundle.js"])
def test_a_failed_first_load_has_a_button_and_recovers(new_page, root_url, missing):
    page = new_page(root_url, failures=OUTAGE)
    cut(page, missing)
    page.goto(root_url + scoring())
    expect(page.get_by_role("button", name="重试")).to_be_visible()
    assert "JavaScript" not in page.inner_text("body")
    page.unroute_all()
    Calculator(page).expect_totals(9, -3, -3, -3)


def test_on_a_slow_network_a_region_and_a_language_both_arrive(visit):
    calculator = visit("quanzhou")
    release = hold_up(calculator.page, "**/v1/regions/guobiao")
    calculator.region.click()
    calculator.page.locator("[data-region=guobiao]").click()
    calculator.press("English")
    expect(calculator.region).to_have_text("Loading…")
    release()
    calculator.expect_region("guobiao")
    expect(calculator.page.get_by_role("group", name="Round wind")).to_be_visible()


def test_on_a_slow_network_a_double_tap_pastes_once_and_the_bar_says_it_is_working(visit):
    calculator = visit("quanzhou")
    page = calculator.page
    read, answer = hold_up(page, "**/v1/tiles"), hold_up(page, "**/v1/waits")
    calculator.keypad.get_by_role("textbox").fill("123万456饼234789条白")
    page.get_by_role("button", name="填入").dblclick()
    with page.expect_request("**/v1/waits"):
        read()
    expect(calculator.summary).to_have_text("计算中…")
    answer()
    calculator.expect_waits(["5z"])
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    "feature",
    ["Array.prototype.at", "window.structuredClone", "Object.hasOwn", "window.HTMLDialogElement"],
)
def test_an_old_browser_is_told_so(new_page, root_url, feature):
    page = new_page(root_url)
    page.add_init_script(f"delete {feature}")
    page.goto(root_url)
    expect(page.get_by_role("alert")).to_contain_text("Safari 15.4", use_inner_text=True)


def test_without_storage_the_table_lasts_as_long_as_the_tab(new_page, root_url):
    page = new_page(root_url)
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    page.goto(root_url)
    calculator = Calculator(page)
    calculator.open_house_rules()
    calculator.set_number("封顶番数", "2")
    calculator.choose_region("quanzhou")
    calculator.choose_region("shuangliao")
    expect(calculator.table).to_contain_text("已改 1 项")
    press(page, "English")
    expect(page.locator("html")).to_have_attribute("lang", "en")

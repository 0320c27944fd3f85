"""Getting tiles and settings in, and never showing an answer that is not theirs."""

import pytest
from playwright.sync_api import expect

from .calculator import SELF_DRAW, link, scoring

pytestmark = pytest.mark.slow

WON = scoring()


def test_a_fifth_copy_cannot_be_tapped_and_any_tile_can_be_taken_back(visit):
    calculator = visit("guobiao")
    calculator.tap("1m", "碰")
    calculator.tap("11m")
    calculator.tap("11f", "花牌")
    expect(calculator.held("east")).to_have_count(5)
    calculator.press("添加南家")
    expect(calculator.key("1m")).to_be_disabled()
    calculator.choose("录入到", "吃")
    expect(calculator.keypad.locator(".tile[aria-disabled=false]")).to_have_count(20)

    for name in ("收回一万", "收回春", "收回碰：一万、一万、一万"):
        calculator.press(name)
    expect(calculator.held("east")).to_have_count(0)
    calculator.press("撤销")
    expect(calculator.held("east")).to_have_count(3)


def test_the_turned_up_tile_has_three_copies(visit):
    calculator = visit("quanzhou_youjin")
    calculator.pick("金", "9m")
    calculator.tap("9999m")
    expect(calculator.held("east")).to_have_count(3)


def test_the_keypad_stays_under_the_finger(visit):
    calculator = visit("guobiao")
    calculator.choose("录入到", "碰")
    calculator.key("5p").hover()
    before = calculator.key("5p").bounding_box()
    calculator.key("5p").click()
    expect(calculator.held("east")).to_have_count(3)
    assert abs(calculator.key("5p").bounding_box()["y"] - before["y"]) < 1


def test_a_pasted_full_hand_asks_which_tile_won(visit):
    calculator = visit("quanzhou")
    calculator.paste_hand("一二三万 456筒 234条 789条 白板 白板 春")
    expect(calculator.summary).to_have_text("胡的是哪一张？")
    calculator.press("胡白板")
    calculator.expect_totals(12, -4, -4, -4)
    expect(calculator.held("east")).to_have_count(15)


def test_a_bad_paste_says_why_and_changes_nothing(visit):
    calculator = visit("sichuan", failures=[422])
    calculator.tap("19m")
    for text, reason in {
        "123m456": "没有花色",
        "11111m": "一万太多了",
        "123m东": "这副牌里没有东风",
    }.items():
        calculator.paste(text)
        expect(calculator.keypad.get_by_role("alert")).to_contain_text(reason)
        expect(calculator.keypad.get_by_role("textbox")).to_have_value(text)
        expect(calculator.held("east")).to_have_count(2)


def test_a_full_hand_holds_its_winning_tile_or_has_one_too_many(visit):
    calculator = visit(fragment=link("/v1/score", {**SELF_DRAW, "hand": "123m456p234789s55z"}))
    calculator.expect_totals(9, -3, -3, -3)
    expect(calculator.held("east")).to_have_count(14)
    calculator.open_link(link("/v1/score", {**SELF_DRAW, "hand": "123m456p234789s66z"}))
    expect(calculator.summary).to_contain_text("多了 1 张")


def test_a_base_that_is_no_number_is_refused_and_not_taken_for_the_default(visit):
    calculator = visit(fragment=WON, failures=[422])
    for text, reason in {"1,5": "底分：", "0.001": "两位小数"}.items():
        calculator.set_number("底分", text)
        expect(calculator.result.locator(".failure")).to_contain_text(reason)
    calculator.set_number("底分", "９９９９９９.９９")
    calculator.expect_totals(8999999.91, -2999999.97, -2999999.97, -2999999.97)
    calculator.expect_no_overflow()


def test_a_change_of_region_names_what_it_leaves_behind(visit):
    context = {**SELF_DRAW["context"], "jin": "7z"}
    request = {**SELF_DRAW, "base": 10, "context": context, "rules": {"max_fan": 2}}
    calculator = visit(fragment=link("/v1/score", request))
    calculator.expect_totals(60, -20, -20, -20)
    calculator.choose_region("jiangyou")
    expect(calculator.notice).to_contain_text("封顶番数、金")
    calculator.expect_totals(390, -130, -130, -130)  # 不求人 4 and 单钓将 1, on antes of 8
    calculator.notice.get_by_role("button", name="撤销").click()
    calculator.expect_totals(60, -20, -20, -20)


def test_a_tile_dialog_does_not_outlive_its_region(visit):
    calculator = visit(fragment=WON)
    calculator.press("金：无")
    dialog = calculator.page.get_by_role("dialog")
    expect(dialog).to_be_visible()
    calculator.open_link(link("/v1/score", {**SELF_DRAW, "region": "guobiao"}))
    expect(dialog).to_be_hidden()


def test_a_late_answer_is_never_shown_beside_a_changed_deal(visit):
    calculator = visit(fragment=WON)
    calculator.expect_totals(9, -3, -3, -3)
    page, held_up = calculator.page, []
    page.route("**/v1/score", lambda route: held_up.append(route), times=1)
    with page.expect_request("**/v1/score"):
        calculator.set_number("底分", "2")
    expect(calculator.result).to_have_attribute("aria-busy", "true")
    expect(page.locator("[data-total], .summary .total")).to_have_count(0)

    calculator.set_number("底分", "5")
    calculator.expect_totals(45, -15, -15, -15)
    with page.expect_request_finished():
        held_up[0].continue_()
    page.evaluate("() => new Promise((done) => setTimeout(done, 100))")
    calculator.expect_totals(45, -15, -15, -15)


def test_the_keyboard_alone_enters_and_scores_a_hand(visit):
    calculator = visit("quanzhou", viewport={"width": 1280, "height": 800})
    page = calculator.page

    def tab_to(target):
        for _ in range(80):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def keys(*names):
        for name in names:
            page.keyboard.press(name)

    tab_to(calculator.key("1m"))
    keys(*["Enter"] * 5)
    expect(calculator.key("1m")).to_be_focused()
    expect(calculator.key("1m")).to_have_accessible_name("一万")
    keys(*["ArrowRight", "Space"] * 2, "ArrowDown", *["Enter"] * 3)
    keys("ArrowDown", "End", *["Enter"] * 3, "ArrowDown", "Enter")
    calculator.expect_waits(["7z"])
    tab_to(page.get_by_role("button", name="胡红中"))
    keys("Enter")
    calculator.expect_totals(9, -3, -3, -3)
    keys("Tab")
    expect(calculator.result.locator(".line.lit")).to_contain_text("平胡")


def test_the_language_follows_the_browser_until_it_is_switched(visit):
    calculator = visit(fragment=link("/v1/score", {**SELF_DRAW, "winning_tile": "6z"}), locale="fr")
    page, reason = calculator.page, calculator.result.locator(".failure")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(reason).to_contain_text("tiles")
    calculator.tap("5z")
    expect(calculator.result).to_contain_text("门清 Concealed hand")
    calculator.tap("6z")

    calculator.press("中文")
    expect(reason).to_contain_text("牌")
    expect(page.get_by_role("button", name="第一巡")).to_be_visible()
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
    expect(calculator.ending).to_be_visible()

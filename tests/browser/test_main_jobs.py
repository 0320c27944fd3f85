"""The few tests that are always run. A browser is slow, so most others are marked so."""

from playwright.sync_api import expect

from .calculator import press, scoring

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_hand_is_tapped_in_and_paid(visit):
    calculator = visit("quanzhou")
    calculator.tap("1m", "吃")
    calculator.tap("456p234789s55z")
    calculator.tap("1f", "花牌")
    calculator.table.get_by_role("textbox", name="底分").press_sequentially("1.05")
    calculator.expect_totals(9.45, -3.15, -3.15, -3.15)  # 平胡, 自摸 and a flower


def test_one_tile_short_shows_the_waits_and_tapping_one_scores_it(visit):
    calculator = visit("quanzhou")
    calculator.paste_hand("123m56p234789s55z")
    calculator.expect_waits(["4p", "7p"])
    wait = calculator.result.locator("[data-wait='7p']")
    expect(wait.locator("b")).to_have_text(["3 番", "2 番"])
    press(wait, "胡七饼")
    calculator.expect_totals(9, -3, -3, -3)

    calculator.press("收回胡的牌七饼")
    wait.locator("[data-way=discard]").click()
    calculator.choose("点炮者", "北", calculator.result)
    calculator.expect_totals(2, 0, 0, -2)


def test_markup_in_a_link_stays_text(visit):
    calculator = visit(fragment=scoring(rules={MARKUP: 1}), failures=[422])
    expect(calculator.notice).to_contain_text(MARKUP)
    calculator.open_link(scoring(rules={"min_fan": MARKUP}, base=MARKUP))
    expect(calculator.table.get_by_role("textbox", name="底分")).to_have_value(MARKUP)
    expect(calculator.result.locator(".failure")).to_be_visible()
    expect(calculator.page.locator("img")).to_have_count(0)

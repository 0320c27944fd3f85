"""What is in view, and where the focus is."""

import pytest
from playwright.sync_api import expect

from .calculator import link, press, scoring

pytestmark = pytest.mark.slow


def expect_uncovered(element):
    """Its top and its bottom are on the screen, with nothing over them."""
    expect(element).to_be_visible()
    assert element.evaluate(
        """(element) => {
            const { x, width, top, bottom } = element.getBoundingClientRect();
            const at = (y) => document.elementFromPoint(x + width / 2, y);
            return [top + 2, bottom - 2].every((y) => element.contains(at(y)));
        }"""
    )


def test_a_paste_error_and_a_notice_hide_nothing(visit):
    calculator = visit(fragment=scoring(), viewport={"width": 360, "height": 640}, failures=[422])
    calculator.paste("123")
    expect_uncovered(calculator.keypad.get_by_role("alert"))

    calculator.page.evaluate("scrollTo(0, 0)")
    calculator.paste("1122m3344p5566s7z")
    expect(calculator.notice).to_be_visible()
    expect_uncovered(calculator.keypad.get_by_role("textbox"))
    expect_uncovered(calculator.seat("east").get_by_role("heading"))


def test_a_bar_that_grows_does_not_cover_the_box_being_typed_in(visit):
    calculator = visit(fragment=scoring(), viewport={"width": 360, "height": 640})
    calculator.expect_totals(9, -3, -3, -3)
    box = calculator.table.get_by_role("textbox", name="底分")
    box.evaluate("box => { box.focus(); box.scrollIntoView({ block: 'end' }); }")
    calculator.page.keyboard.type("123456.55")
    expect(calculator.summary).to_contain_text("+1111108.95")
    expect_uncovered(box)


def test_an_amount_stays_on_one_line(visit):
    players = {"east": {"hand": "456p234789s5z", "melds": [{"type": "an_gang", "tiles": "1m"}]}}
    wins = [{"winners": ["east"], "winning_tile": "5z", "win_type": "self_draw"}]
    deal = {"region": "quanzhou", "base": 12345.55, "players": players, "wins": wins}
    calculator = visit(fragment=link("/v1/settle", deal), locale="en")
    expect(calculator.result.locator(".by-kind")).to_be_visible()
    lines = calculator.result.locator("[data-total], .payments b, tbody td").evaluate_all(
        """(amounts) => amounts.map((amount) => {
            const range = new Range();
            range.selectNodeContents(amount);
            return range.getClientRects().length;
        })"""
    )
    assert set(lines) == {1}
    calculator.expect_no_overflow()


def test_a_page_that_is_left_alone_stops_redrawing(visit):
    calculator = visit(fragment=scoring())
    calculator.expect_totals(9, -3, -3, -3)
    calculator.open_house_rules()
    built = calculator.page.evaluate(
        """async () => {
            let count = 0;
            const create = document.createElement.bind(document);
            document.createElement = (name) => (count++, create(name));
            await new Promise((done) => setTimeout(done, 300));
            return count;
        }"""
    )
    assert built == 0


def test_the_page_follows_the_systems_dark_mode(visit):
    page = visit().page

    def brightness(selector, part):
        colour = page.locator(selector).first.evaluate(f"card => getComputedStyle(card).{part}")
        return sum(map(int, colour.strip("rgb()").split(","))) / 3

    assert brightness(".card", "backgroundColor") > 200 > 60 > brightness(".card", "color")
    page.emulate_media(color_scheme="dark")
    assert brightness(".card", "color") > 200 > 60 > brightness(".card", "backgroundColor")


def test_a_wait_on_any_tile_is_one_row(visit):
    hand = {"region": "quanzhou", "hand": "123m456p234789s7z", "context": {"jin": "7z"}}
    calculator = visit(fragment=link("/v1/waits", hand))
    expect(calculator.result.locator(".waits li")).to_have_count(1)
    expect(calculator.summary).to_have_text("听：任何一张牌")
    calculator.press("胡九万")
    calculator.expect_totals(9, -3, -3, -3)


def test_the_reading_shows_melds_and_flowers(visit):
    melds = ["123m", {"type": "an_gang", "tiles": "9p"}]
    calculator = visit(fragment=scoring(hand="123m789s5z", melds=melds, flowers="15f"))
    reading = calculator.result.locator(".reading")
    expect(reading.locator(".badge.quiet")).to_have_text(["吃", "暗杠"])
    expect(reading.get_by_role("group", name="花牌").get_by_role("img")).to_have_count(2)


def test_the_keypad_keeps_its_place_and_a_new_seat_takes_the_focus(visit):
    calculator = visit("quanzhou")
    page = calculator.page
    calculator.key("5p").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    expect(calculator.key("5p")).to_be_focused()
    calculator.press("添加西家")
    expect(calculator.seat("west")).to_be_focused()
    expect_uncovered(calculator.seat("west").get_by_role("heading"))


def test_a_notice_and_a_refusal_change_language_whole(visit):
    context = {"seat": "east", "win_type": "self_draw", "jin": "7z"}
    calculator = visit(fragment=scoring(context=context), failures=[422])
    calculator.choose_region("guobiao")
    calculator.paste("123")
    refusal = calculator.page.locator(".paste .failure")
    expect(refusal).to_contain_text("花色")
    press(calculator.page, "English")
    expect(calculator.notice).to_contain_text("did not carry over to this region: Wild tile")
    expect(refusal).to_contain_text("suit")

"""The calculator page, as a player who reads Chinese uses it."""

import base64
import json
import re

from playwright.sync_api import expect

SELF_DRAW = {
    "region": "quanzhou",
    "hand": "123m456p234789s5z",
    "winning_tile": "5z",
    "context": {"seat": "east", "win_type": "self_draw"},
}

expect.set_options(timeout=15_000)


def codes(compact):
    """
    >>> codes("12m5z")
    ['1m', '2m', '5z']
    """
    return [rank + suit for ranks, suit in re.findall(r"(\d+)(\D)", compact) for rank in ranks]


def link(path, body):
    """A version 1 link, made as docs/calculator.md describes it."""
    text = json.dumps({"path": path, "body": body}, ensure_ascii=False)
    return "#v1." + base64.urlsafe_b64encode(
        text.encode(errors="backslashreplace")
    ).decode().rstrip("=")


def scoring(**changes):
    """A link to a 泉州 self-draw that takes 3 from each seat, unless it is changed."""
    return link("/v1/score", {**SELF_DRAW, **changes})


def shown(amount):
    return f"{amount:+}".replace("-", "−") if amount else "0"


def press(scope, name):
    """By keyboard where a second click on the same spot, this soon, would be a double tap."""
    button = scope.get_by_role("button", name=name, exact=True)
    if button.get_attribute("data-once") is None:
        button.click()
    else:
        button.press("Enter")


class Calculator:
    def __init__(self, page):
        self.page = page
        self.region = page.locator("[data-chosen]")
        self.result = page.locator("#result")
        self.notice = page.locator(".notice")
        self.summary = page.get_by_role("status")
        self.keypad = page.locator(".keypad")
        self.ending = page.get_by_role("region", name="结局")
        self.table = page.get_by_role("region", name="牌桌")

    def seat(self, seat):
        return self.page.locator(f"[data-seat={seat}]")

    def key(self, code):
        return self.keypad.locator(f"[data-tile='{code}']")

    def held(self, seat):
        return self.seat(seat).locator(".rack [data-tile]")

    def expect_held(self, seat, tiles):
        """The rack's tiles in order: the hand, the winning tile, melds and flowers."""
        expect(self.held(seat)).to_have_count(len(codes(tiles)))
        held = self.held(seat).evaluate_all("tiles => tiles.map((tile) => tile.dataset.tile)")
        assert held == codes(tiles)

    def choose_region(self, region):
        self.region.click()
        self.page.locator(f"[data-region={region}]").click()
        self.expect_region(region)

    def expect_region(self, region):
        expect(self.region).to_have_attribute("data-chosen", region)

    def move_to(self, seat):
        """Say that the hand being entered is another seat's."""
        self.page.locator(".seat select").select_option(seat)

    def reload_with_table(self, stored):
        self.page.evaluate("text => localStorage.setItem('suanfan.table', text)", stored)
        self.page.reload()

    def open_example(self, example):
        self.page.locator(f"[data-example={example}]").click()

    def open_link(self, fragment):
        self.page.evaluate("fragment => { location.hash = fragment; }", fragment)

    def press(self, name):
        press(self.page, name)

    def choose(self, label, option, scope=None):
        """Press an option of a labelled row of buttons."""
        press((scope or self.page).get_by_role("group", name=label, exact=True), option)

    def tap(self, tiles, mode=None):
        """Tap tiles with the bare mouse, which is quicker than Playwright's checked click."""
        if mode:
            self.choose("录入到", mode)
        self.keypad.evaluate("keypad => keypad.scrollIntoView({ block: 'center' })")
        for code in codes(tiles):
            box = self.key(code).bounding_box()
            self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def paste(self, text):
        box = self.keypad.get_by_role("textbox")
        box.fill(text)
        box.press("Enter")

    def paste_hand(self, text):
        self.paste(text)
        expect(self.keypad.get_by_role("textbox")).to_have_value("")

    def claim(self, special):
        self.press("特殊胡法…")
        press(self.page.get_by_role("dialog"), special)

    def pick(self, label, code):
        self.page.get_by_role("button", name=f"{label}：").first.click()
        self.page.get_by_role("dialog").locator(f"[data-tile='{code}']").click()

    def set_number(self, label, text):
        self.table.get_by_role("textbox", name=label, exact=True).fill(text)

    def open_house_rules(self):
        self.table.locator("summary").first.click()
        expect(self.table.locator(".rules")).to_be_visible()
        for more in self.table.locator(".rules summary").all():
            more.click()

    def copied(self, button):
        self.press(button)
        return self.page.locator("#copied").input_value()

    def expect_totals(self, *amounts):
        """Each seat's total, from east."""
        expect(self.result.locator("[data-total]")).to_have_text([*map(shown, amounts)])

    def expect_waits(self, tiles):
        waits = self.result.locator(".waits button.tile")
        expect(waits).to_have_count(len(tiles))
        assert waits.evaluate_all("rows => rows.map((row) => row.dataset.tile)") == tiles

    def expect_answer(self, answer):
        """The page shows the API's answer, to whichever route."""
        if "totals" in answer:
            self.expect_totals(*answer["totals"].values())
            lines = [*answer["payments"], *answer.get("cancelled", [])]
            expect(self.result.locator(".payments li")).to_have_count(len(lines))
        elif "waits" in answer:
            self.expect_waits([wait["tile"] for wait in answer["waits"]])
        else:
            expect(self.result.locator("[data-discard]").first).to_be_visible()
            for discard in answer["discards"]:
                row = self.result.locator(f"[data-discard='{discard['tile']}']")
                expect(row.locator(".useful .tile")).to_have_count(len(discard["waits"]))

    def expect_no_overflow(self):
        """Nothing reaches past the screen's edge, or out of its card."""
        spilling = self.page.evaluate(
            """() => [document.documentElement, ...document.querySelectorAll(".card, dialog")]
                .filter((box) => box.scrollWidth > box.clientWidth)
                .map((box) => box.getAttribute("aria-label") ?? box.tagName)"""
        )
        assert not spilling

"""The calculator's evening, as a table that reads Chinese keeps it."""

import json

from playwright.sync_api import expect

from .calculator import press, shown

PEOPLE = ["老王", "小李", "阿美", "张姐"]
WANG, LI, MEI, ZHANG = PEOPLE
CHEN = "陈叔"
KEY = "suanfan.evening"
HAND = "123m456p234789s5z +5z"  # in 泉州, 3 番 when drawn


def won(winner, fan, discarder=None, **player):
    """A counted deal, as a score sheet has it."""
    how = (
        {"win_type": "discard", "discarder": discarder} if discarder else {"win_type": "self_draw"}
    )
    return {"players": {winner: {"fan": fan, **player}}, "wins": [{"winners": [winner], **how}]}


def sheet(region, *deals, **rest):
    return {"region": region, "people": PEOPLE, "deals": list(deals), **rest}


def version_1(kept, *earlier):
    """What a browser holds from release 1.1.0."""
    ended = [
        {"ended": f"2026-12-{20 - at}T15:00:00.000Z", "sheet": each}
        for at, each in enumerate(earlier)
    ]
    return json.dumps({"version": 1, "value": {"sheet": kept, "dealer": None, "earlier": ended}})


class Evening:
    def __init__(self, calculator):
        self.calculator = calculator
        self.page = page = calculator.page
        self.standing = page.locator(".evening-standing, .evening-banner")
        self.footer = page.locator(".evening-footer")
        self.dialog = page.get_by_role("dialog")
        self.notice = calculator.notice

    def press(self, name, scope=None):
        press(scope or self.page.locator("main"), name)

    def open(self):
        press(self.page.locator(".masthead"), "记分")

    def start(self, people=PEOPLE, base=None):
        self.open()
        for number, name in enumerate(people, start=1):
            self.page.get_by_label(f"第 {number} 位的名字", exact=True).fill(name)
        if base:
            self.page.get_by_role("textbox", name="底分").fill(base)
        self.press_when_ready("开始记分")
        expect(self.standing).to_be_visible()
        return self

    def resume(self, kept, *earlier):
        """Come back to the page with these sheets in the browser."""
        self.reload_with(version_1(kept, *earlier))
        self.open()
        return self

    def reload_with(self, text):
        expect(self.page.locator(".masthead")).to_be_visible()
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
        self.page.reload()

    def kept_text(self):
        return self.page.evaluate("key => localStorage.getItem(key)", KEY)

    def kept(self):
        return json.loads(self.kept_text())["value"]["current"]["sheet"]

    def press_when_ready(self, name, scope=None):
        scope = scope or self.page.locator("main")
        expect(scope.get_by_role("button", name=name, exact=True)).to_be_enabled()
        press(scope, name)

    def answer(self, question, option, scope=None):
        press((scope or self.page).get_by_role("group", name=question, exact=True).last, option)

    def tell_win(self, winner, fan, discarder="自摸", unit="番"):
        self.answer("谁胡的？", winner)
        self.answer("自摸，还是谁点的炮？", discarder)
        self.answer(f"{winner}的牌几{unit}？", str(fan))

    def tell_gang(self, owner, kind):
        self.answer("有人杠吗？", f"+ {owner}")
        self.answer(f"{owner}的杠", kind)
        return self.page.locator(f".part[aria-label='{owner}的杠']").last

    def count(self, *win, **options):
        self.press("报番记一局")
        self.tell_win(*win, **options)

    def with_tiles(self, hand=HAND):
        self.press("摆牌算番")
        self.calculator.paste_hand(hand)
        expect(self.page.get_by_role("button", name="记下这一局")).to_be_visible()
        return self.calculator

    def record(self):
        self.press_when_ready("记下")
        expect(self.standing).to_be_visible()

    def seat(self, chair, name):
        """On the screen of seats."""
        self.page.locator(f"[data-chair='{chair}']").click()
        self.page.get_by_role("textbox", name="新来的人的名字").fill(name)
        self.page.keyboard.press("Enter")

    def end(self):
        self.press("散场，开始新的一晚")
        self.press("散场", self.dialog)

    def open_entry(self, index, button=None):
        self.page.locator(f"[data-entry='{index}']").click()
        if button:
            press(self.dialog, button)

    def expect_asked(self, question):
        """The form cannot be recorded until this is answered."""
        expect(self.footer.locator(".evening-asked")).to_contain_text(question)
        expect(self.footer.locator(".primary")).to_be_disabled()

    def expect_pays(self, *amounts):
        expect(self.footer.locator("[data-person]")).to_have_text([*map(shown, amounts)])

    def expect_totals(self, *amounts):
        totals = self.standing.locator(".evening-amounts:not(.stale) [data-person]")
        expect(totals).to_have_text([*map(shown, amounts)])

    def expect_next(self, words):
        expect(self.standing.locator("p", has_text="坐庄").first).to_have_text(words)

    def expect_debts(self, *debts):
        lines = [f"{payer} → {payee}{amount}" for payer, payee, amount in debts]
        expect(self.page.locator(".evening-settling li")).to_have_text(lines)

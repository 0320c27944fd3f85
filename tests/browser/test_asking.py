"""Where the service had to assume something, the page asks."""

import pytest
from playwright.sync_api import expect

from .calculator import link, press, scoring

pytestmark = pytest.mark.slow

YOU_JIN = {"hand": "1239m456p222789s111z", "winning_tile": "7m"}
PLAIN_SICHUAN = "123456m111234p9p"


def test_a_hand_that_could_claim_a_special_asks_and_the_bar_names_the_claim(visit):
    context = {"seat": "south", "win_type": "self_draw", "jin": "9m"}
    calculator = visit(fragment=scoring(region="quanzhou_youjin", context=context, **YOU_JIN))
    question = calculator.result.locator(".question")
    expect(calculator.summary).to_contain_text("南家胡的是游金")
    press(question, "游金")
    press(calculator.result, "没报的都算 0")
    calculator.expect_totals(-56, 128, -36, -36)
    expect(calculator.summary).to_contain_text("南家：游金")

    for _ in range(2):
        calculator.press("撤销")
    press(question, "不是")
    press(calculator.result, "没报的都算 0")
    calculator.page.reload()  # the reply is part of the link
    expect(calculator.summary).to_contain_text("南家：自摸")
    calculator.expect_totals(-28, 64, -18, -18)
    calculator.tap("8m")  # and was about those tiles only
    expect(question).to_be_visible()


def you_jin_deal(**losers):
    players = {"south": {"hand": "123456m456p234789s5z"}, **losers}
    wins = [{"winners": ["south"], "winning_tile": "5z", "win_type": "self_draw"}]
    deal = {"region": "quanzhou_youjin", "context": {"jin": "9m"}, "players": players, "wins": wins}
    return link("/v1/settle", deal)


def test_a_loser_with_only_flowers_is_not_ignored_silently(visit):
    calculator = visit(fragment=you_jin_deal(west={"flowers": "12f"}))
    expect(calculator.summary).to_contain_text("还要知道东家、西家、北家")
    press(calculator.page.locator("#statements"), "没报的都算 0")
    expect(calculator.summary).to_contain_text("南家：自摸")
    calculator.expect_totals(-20, 40, -10, -10)


def test_losers_say_whether_they_opened_and_each_payment_says_why_it_differs(visit):
    hand = {"hand": "[123m]456p789999s5z", "winning_tile": "5z"}
    calculator = visit(fragment=scoring(region="shenyang", **hand))
    calculator.press("回答")
    for seat, answer in (("south", "开门"), ("west", "开门"), ("north", "闭门")):
        press(calculator.page.locator(f"[data-states={seat}]"), answer)
    expect(calculator.result.locator(".question")).to_have_count(0)
    payments = calculator.result.locator(".payments li")
    expect(payments.filter(has_text="闭门")).to_contain_text(["北家 → 东家"])
    expect(calculator.page.locator("[data-seat]")).to_have_count(1)
    calculator.expect_no_overflow()


def test_a_stated_number_can_be_typed_through_the_answers_that_it_brings(visit):
    calculator = visit(fragment=you_jin_deal(east={"fan": 0}, north={"fan": 0}), failures=[422])
    box = calculator.page.locator("[data-states=west] input")
    box.press("1")
    expect(calculator.result.locator("[data-loser=west] b")).to_have_text("1 番")
    calculator.page.keyboard.press("2")
    expect(calculator.result.locator("[data-loser=west] b")).to_have_text("12 番")


def test_the_losers_fans_are_listed(visit):
    hand = "12345678m12378p156s"
    losers = {"east": {"hand": hand}, "west": {"hand": hand, "flowers": "12f"}}
    calculator = visit(fragment=you_jin_deal(**losers, north={"hand": "2345678m456p111234z"}))
    expect(calculator.result.locator("[data-loser]")).to_have_text(
        ["东家无0 番", "西家花牌 1 × 22 番", "北家字牌暗刻 22 番"]
    )


def test_the_gang_behind_a_losing_discard_is_asked_about(visit):
    players = {
        "east": {"melds": [{"type": "an_gang", "tiles": "9s", "after_wins": 0}]},
        "south": {"hand": PLAIN_SICHUAN},
    }
    how = {"win_type": "discard", "discarder": "east", "after_gang": True}
    wins = [{"winners": ["south"], "winning_tile": "9p", **how}]
    deal = {"region": "sichuan", "players": players, "wins": wins}
    calculator = visit(fragment=link("/v1/settle", deal))
    expect(calculator.summary).to_contain_text("东家杠后点炮")
    calculator.press("不收钱")
    calculator.expect_totals(-2, 2, 0, 0)
    calculator.press("撤销")
    calculator.press("照常收钱")
    expect(calculator.summary).to_contain_text("东 +4")


def test_a_gang_lost_at_a_draw_has_a_line_and_one_already_paid_is_handed_back(visit):
    players = {seat: {"ready": False} for seat in ("east", "south", "west", "north")}
    players["east"]["melds"] = [{"type": "an_gang", "tiles": "9s"}]
    deal = {"region": "sichuan", "players": players, "wall_exhausted": True}
    calculator = visit(fragment=link("/v1/settle", deal))
    calculator.expect_totals(0, 0, 0, 0)
    expect(calculator.result.locator(".cancelled li")).to_have_count(3)

    calculator.press("已当场付清")
    calculator.expect_totals(-6, 2, 2, 2)


def test_the_waits_are_worth_what_the_chips_make_them(visit):
    hand = {"region": "guobiao", "hand": "123m56p234789s55z"}
    calculator = visit(fragment=link("/v1/waits", hand))
    worths = calculator.result.locator("[data-wait='7p'] b")
    expect(worths).to_have_text(["不能胡", "不能胡"])
    calculator.press("海底")
    expect(worths).to_have_text(["12 番", "10 番"])  # 8, with 不求人 4 or 门前清 2
    calculator.press("胡七饼")
    expect(calculator.result.locator(".score")).to_have_text("12 番")


def test_birds_are_asked_for_tapped_in_and_shown_with_their_hits(visit):
    context = {"seat": "south", "win_type": "self_draw"}
    hand = {"hand": "123m456p234789s5m", "winning_tile": "5m", "context": context}
    calculator = visit(fragment=scoring(region="changsha", **hand))
    question = calculator.result.locator(".question")
    press(question, "没有翻")
    expect(calculator.summary).to_contain_text("南 +4")
    calculator.press("撤销")

    question.locator(".tile-choice").click()
    dialog = calculator.page.get_by_role("dialog")
    keys = dialog.get_by_role("toolbar")
    for name in ("二万", "三条"):
        press(keys, name)
    expect(keys.get_by_role("button", name="一万")).to_be_disabled()  # the table turns up two
    press(dialog, "完成")
    calculator.expect_totals(-4, 10, -4, -2)
    expect(calculator.result.locator(".birds small")).to_have_text(
        ["中，东家、西家、北家加付", "中，西家加付"]
    )

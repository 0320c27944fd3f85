"""Counted deals: the form asks what each table's money depends on, and no more.

Every amount was worked out from the rules.
"""

import pytest
from playwright.sync_api import expect

from tests.catalogues import REGION_IDS, catalogue

from .evening import KEY, LI, MEI, PEOPLE, WANG, ZHANG, Evening, sheet, version_1

pytestmark = pytest.mark.slow

MOST_TAPS = 15
# Quicker than a reload for each region.
AS_ANOTHER_TAB = """([key, text]) => {
    localStorage.setItem(key, text);
    dispatchEvent(new StorageEvent("storage"));
}"""
LOSERS = WANG, MEI, ZHANG


def started(visit, region, **options):
    return Evening(visit(**options)).resume(sheet(region))


def payments(evening):
    return evening.page.locator(".evening-payments li")


def taps_to_record(evening):
    """The first person's self-draw, of 4 where that is offered, and else the first answers."""
    page, taps = evening.page, []

    def tap(button):
        taps.append(button.inner_text())
        button.press("Enter")

    tap(page.get_by_role("button", name="报番记一局"))
    ready = evening.footer.locator(".primary:enabled")
    question = page.locator(".evening-question.open").first
    while len(taps) <= MOST_TAPS:
        expect(evening.footer.locator(".evening-asked, [data-person]").first).to_be_visible()
        if ready.count():
            tap(ready)
            break
        if question.locator(".tile-choice").count():
            is_list = question.get_by_role("button", name="没有").count()
            tap(question.locator(".tile-choice"))
            tap(evening.dialog.locator("[data-tile='7p']"))
            if is_list:
                tap(evening.dialog.get_by_role("button", name="完成"))
        else:
            four = question.filter(has_text="的牌几").locator("[data-choice='4']")
            tap(four if four.count() else question.locator(".segments button").first)
    return taps


def test_a_plain_deal_of_any_region_takes_few_taps(visit):
    evening = Evening(visit())
    evening.open()
    for region in REGION_IDS:
        chairs = next(r["default"] for r in catalogue(region)["rules"] if r["id"] == "player_count")
        kept = version_1(sheet(region, people=PEOPLE[:chairs]))
        evening.page.evaluate(AS_ANOTHER_TAB, [KEY, kept])
        expect(evening.standing).to_contain_text(f"{catalogue(region)['name']} · ")
        taps = taps_to_record(evening)
        assert len(taps) <= MOST_TAPS, (region, taps)
        expect(
            evening.standing.locator(".evening-amounts:not(.stale) .gain").first
        ).to_contain_text(WANG)
        expect(evening.standing.locator(".evening-warning")).to_have_count(0)


def test_each_loser_is_asked_whether_they_were_open(visit):
    evening = started(visit, "shenyang")
    evening.count(LI, 2)
    for name, stance in zip(LOSERS, ("开门", "闭门", "开门"), strict=True):
        evening.expect_asked(f"{name}：开门 / 闭门")
        evening.answer(f"{name}：开门 / 闭门", stance)
    evening.expect_pays(-8, 20, -8, -4)
    expect(payments(evening).filter(has_text=WANG)).to_contain_text("庄 1")
    expect(payments(evening).filter(has_text=MEI)).to_contain_text("闭门 1")


def test_every_seat_gives_its_own_fans(visit):
    evening = started(visit, "wuhan")
    evening.count(LI, 2, MEI)
    evening.answer("小李：大胡", "0")
    for name, fan in zip(LOSERS, "013", strict=True):
        evening.answer(f"{name}的牌几番？", fan)
    evening.expect_pays(-8, 56, -16, -32)


def test_the_losers_all_give_their_count_or_say_in_one_tap_that_they_have_none(visit):
    evening = started(visit, "quanzhou_youjin")
    evening.count(LI, 2, MEI)
    evening.expect_asked("老王的牌几番？")
    evening.press("没报的都算 0")
    evening.expect_pays(-12, 26, -7, -7)
    evening.record()

    evening.count(MEI, 2, WANG)
    evening.answer("老王的牌几番？", "1")
    evening.expect_asked("小李的牌几番？")
    evening.press("没报的都算 0")
    evening.expect_pays(-5, -13, 26, -8)


def test_chickens_are_counted_for_every_seat(visit):
    evening = started(visit, "guizhou")
    evening.count(LI, 3, MEI, unit="分")
    evening.answer("小李：鸡", "2")
    for name, chickens, ready in zip(LOSERS, "101", "是是否", strict=True):
        evening.answer(f"{name}：鸡", chickens)
        evening.answer(f"{name}：听牌", ready)
    evening.expect_pays(2, 9, -5, -6)
    evening.answer("有要算钱的碰或杠吗？", "+ 老王")
    evening.answer("老王的碰或杠", "暗杠")
    evening.expect_pays(11, 6, -8, -9)
    evening.calculator.expect_no_overflow()


def test_a_second_tally_is_asked_for(visit):
    evening = started(visit, "shanghai")
    evening.count(LI, 2, MEI)
    evening.expect_asked("小李：花")
    evening.answer("小李：花", "3")
    evening.expect_pays(0, 16, -16, 0)


def test_a_gang_is_asked_for_its_tile_where_that_is_its_worth(visit):
    evening = started(visit, "shanxi", failures=[422])
    evening.count(LI, 0, unit="点")
    evening.calculator.pick("胡的牌", "7m")
    evening.expect_pays(-24, 52, -14, -14)
    evening.tell_gang(MEI, "暗杠")
    evening.answer("阿美：已报听", "是")
    evening.calculator.pick("是什么牌？", "3p")
    evening.expect_pays(-30, 46, 4, -20)
    evening.record()
    evening.open_entry(0, "修改")
    evening.expect_pays(-30, 46, 4, -20)


def test_a_last_tile_that_is_the_birds_is_asked_for(visit):
    evening = started(visit, "changsha", failures=[422])
    evening.count(LI, 1, MEI)
    evening.expect_asked("扎鸟")
    evening.press("海底")
    evening.calculator.pick("胡的是哪一张？", "2m")
    evening.expect_pays(0, 24, -24, 0)


def test_a_table_gives_its_stakes_as_it_says_them(visit):
    evening = Evening(visit("taiwan"))
    evening.open()
    evening.page.get_by_role("textbox", name="底", exact=True).fill("100")
    evening.page.get_by_role("textbox", name="每台").fill("20")
    evening.start()
    expect(evening.standing).to_contain_text("底 100 · 每台 20")
    evening.count(LI, 2, WANG, unit="台")
    expect(evening.page.locator(".evening-label", has_text="几台")).to_contain_text("庄家")
    evening.expect_pays(-160, 160, 0, 0)


def test_a_win_of_no_fans_is_not_offered_where_there_is_none(visit):
    evening = started(visit, "quanzhou")
    evening.count(LI, 1)
    expect(evening.page.locator(".evening-keys button").first).to_have_text("1")
    evening.page.get_by_role("textbox", name="其他数目").fill("0")
    evening.expect_asked("至少是 1")


def test_what_was_assumed_of_a_deal_recorded_unchecked_is_marked_and_asked(visit):
    evening = started(visit, "changsha", failures=["ERR_FAILED"])
    evening.expect_next("第 1 局 · 老王坐庄")
    evening.page.context.route("**/v1/scoresheet", lambda route: route.abort())
    evening.count(LI, 1, MEI)
    evening.record()
    evening.page.context.unroute("**/v1/scoresheet")
    expect(evening.standing).to_contain_text("第 1 局有没说清的地方")
    evening.open_entry(0, "修改")
    evening.expect_asked("扎鸟")
    evening.press("没有")
    evening.press_when_ready("保存修改")
    evening.expect_totals(0, 6, -6, 0)
    expect(evening.standing).not_to_contain_text("没说清")

"""Whole evenings, played on the calculator. Every amount was worked out from the rules."""

import pytest
from playwright.sync_api import expect

from .calculator import press
from .evening import LI, MEI, WANG, ZHANG, Evening, sheet, won

HAND = "123m456p234789s5z"  # in 泉州, 3 番 when it draws 5z


def test_the_winner_deals(visit):
    calculator = visit("quanzhou")
    expect(calculator.page.locator("[class*=evening]")).to_have_count(0)
    evening = Evening(calculator).start(base="10")

    evening.press("摆牌算番")
    calculator.move_to("south")
    calculator.paste_hand(HAND)
    calculator.tap("5z")
    press(calculator.page.locator(".summary-bar"), "记下")
    evening.expect_totals(-30, 90, -30, -30)
    expect(evening.notice).to_contain_text("第 1 局已记下：小李 3 番，自摸")
    evening.expect_next("第 2 局 · 小李坐庄")
    expect(calculator.seat("east")).to_contain_text(LI)

    evening.count(MEI, 4, WANG)
    evening.tell_gang(ZHANG, "暗杠")
    evening.record()
    evening.expect_totals(-90, 70, -10, 30)
    evening.expect_next("第 3 局 · 阿美坐庄")
    evening.expect_debts((WANG, LI, 70), (WANG, ZHANG, 20), (MEI, ZHANG, 10))


@pytest.mark.slow
def test_draws_several_winners_and_fines(visit):
    evening = Evening(visit()).resume(sheet("quanzhou", won(MEI, 4, WANG), base=10))
    evening.press("报番记一局")
    evening.answer("结局", "流局")
    for name, ready in ((WANG, "听牌"), (LI, "听牌"), (MEI, "未听牌"), (ZHANG, "未听牌")):
        evening.expect_asked(f"{name}听牌了吗？")
        evening.answer(f"{name}听牌了吗？", ready)
    evening.expect_pays(20, 20, -20, -20)
    evening.record()
    evening.expect_next("第 3 局 · 阿美坐庄")

    evening.count(LI, 1, ZHANG)
    evening.press("老王也胡")
    evening.expect_asked("老王胡了几番？")
    evening.page.get_by_role("textbox", name="其他数目").last.press_sequentially("12")
    evening.expect_pays(120, 10, 0, -130)
    evening.record()

    evening.press("罚款")
    evening.answer("谁付钱？", LI)
    for name in (WANG, ZHANG):
        evening.answer("付给谁？", name)
    evening.page.get_by_role("textbox", name="每人金额").fill("2.5")
    evening.page.get_by_role("textbox", name="备注").fill("<b>诈胡</b>")
    evening.record()
    evening.expect_totals(102.5, 25, 20, -147.5)
    evening.expect_next("第 4 局 · 老王坐庄")
    expect(evening.page.locator("[data-entry='3']")).to_contain_text("<b>诈胡</b>")
    evening.expect_debts((ZHANG, WANG, 102.5), (ZHANG, LI, 25), (ZHANG, MEI, 20))
    evening.calculator.expect_no_overflow()


@pytest.mark.slow
def test_a_streak_moves_on_by_itself(visit):
    calculator = visit("quanzhou_youjin")
    evening = Evening(calculator).start()
    evening.count(WANG, 2)
    evening.expect_asked("是哪一种自摸？")
    evening.answer("是哪一种自摸？", "普通")
    evening.record()
    evening.expect_totals(72, -24, -24, -24)

    evening.press("报番记一局")
    evening.answer("结局", "流局")
    evening.record()
    evening.expect_next("第 3 局 · 老王坐庄 · 连庄 2")

    evening.press("摆牌算番")
    calculator.pick("金", "1z")
    calculator.paste_hand("123456789m123p4569s +9s")
    calculator.expect_totals(120, -40, -40, -40)
    evening.press("记下这一局")
    evening.expect_totals(192, -64, -64, -64)
    expect(calculator.table.get_by_role("textbox", name="连庄次数")).to_have_value("3")

    evening.count(LI, 1)
    evening.answer("是哪一种自摸？", "游金")
    for name, fan in ((WANG, "3"), (MEI, "1"), (ZHANG, "0")):
        if name != WANG:
            evening.expect_asked(f"还差{name}的番数")
        evening.page.get_by_role("textbox", name=f"{name}一共几番？").fill(fan)
    evening.record()
    evening.expect_totals(93, 88, -89, -92)
    evening.expect_next("第 5 局 · 小李坐庄")

    evening.open_entry(1, "删除")
    expect(evening.dialog).to_contain_text("第 3、4 局的输赢会随之改变")
    evening.press("后面各局的庄家保持不变", evening.dialog)
    expect(evening.dialog).not_to_contain_text("随之改变")
    evening.press_when_ready("删除", evening.dialog)
    evening.expect_next("第 4 局 · 小李坐庄")
    evening.expect_totals(93, 88, -89, -92)


@pytest.mark.slow
def test_play_goes_on_after_a_win(visit):
    evening = Evening(visit("sichuan")).start()
    evening.count(LI, 2, WANG)
    evening.expect_asked("然后呢？")
    evening.answer("然后呢？", "之后又有人胡")
    evening.tell_win(MEI, 1)
    evening.answer("然后呢？", "最后流局")
    evening.answer("老王最大的叫是几番？", "未听牌")
    evening.answer("张姐最大的叫是几番？", "1")
    gang = evening.tell_gang(ZHANG, "明杠")
    evening.expect_asked("张姐的杠是谁点的？")
    evening.answer("谁点的杠？", MEI, gang)
    evening.expect_asked("张姐是什么时候杠的？")
    evening.answer("什么时候杠的？", "有人胡牌之前", gang)
    evening.answer("什么时候杠的？", "第 1 次胡牌之后", evening.tell_gang(MEI, "暗杠"))
    evening.expect_pays(-11, 4, 8, -1)
    evening.calculator.expect_no_overflow()
    evening.record()
    evening.expect_next("第 2 局 · 小李坐庄")

    evening.count(MEI, 1, WANG)
    for win in ((ZHANG, 0), (LI, 3, WANG)):
        evening.answer("然后呢？", "之后又有人胡")
        evening.tell_win(*win)
    evening.answer("什么时候杠的？", "有人胡牌之前", evening.tell_gang(WANG, "补杠"))
    evening.expect_asked("老王是杠上炮吗？")
    evening.press("杠上炮，不收钱")
    evening.record()
    evening.expect_totals(-23, 10, 10, 3)

    evening.press("报番记一局")
    evening.answer("结局", "流局")
    for name, wait in ((WANG, "未听牌"), (LI, "0"), (MEI, "未听牌"), (ZHANG, "未听牌")):
        evening.answer(f"{name}最大的叫是几番？", wait)
    evening.tell_gang(WANG, "暗杠")
    evening.record()
    evening.expect_totals(-24, 13, 9, 2)
    evening.expect_next("第 4 局 · 阿美坐庄")
    evening.open_entry(2)
    expect(evening.dialog.locator(".cancelled li")).to_have_count(3)


@pytest.mark.slow
def test_the_round_moves_on_and_the_table_may_name_a_dealer(visit):
    calculator = visit("guobiao")
    evening = Evening(calculator).resume(sheet("guobiao", *[won(LI, 8)] * 3))
    evening.expect_next("第 4 局 · 东风圈 · 张姐坐庄")
    evening.count(MEI, 8, WANG)
    evening.record()
    evening.expect_next("第 5 局 · 南风圈 · 老王坐庄")
    evening.press("换庄")
    evening.press(MEI, evening.dialog)
    evening.press("摆牌算番")
    expect(calculator.seat("east")).to_contain_text(MEI)
    round_wind = calculator.table.get_by_role("group", name="圈风").locator("[aria-pressed=true]")
    expect(round_wind).to_have_attribute("data-choice", "south")
    evening.count(MEI, 8, WANG)
    evening.record()
    evening.expect_next("第 6 局 · 南风圈 · 张姐坐庄")


@pytest.mark.slow
def test_the_side_bet_is_asked_about(visit):
    evening = Evening(visit("shuangliao")).start()
    evening.count(LI, 2, WANG)
    evening.expect_asked("谁飘了？")
    evening.answer("谁飘了？", "没人")
    evening.expect_pays(-2, 2, 0, 0)
    evening.answer("谁飘了？", WANG)
    evening.expect_pays(-12, 12, 0, 0)
    evening.record()

    evening.press("摆牌算番")
    evening.calculator.paste_hand("123m456p13789s55z +2s")
    evening.press("已报听")
    evening.press("记下这一局")
    evening.answer("飘", "南 阿美", evening.dialog)
    evening.press("记下这一局", evening.dialog)
    evening.expect_totals(-14, 28, -12, -2)


@pytest.mark.slow
def test_wild_tiles_and_birds_are_asked_about(visit):
    evening = Evening(visit("guangdong")).start()
    evening.count(LI, 4)
    evening.expect_asked("小李手里有几张百搭？")
    evening.answer("手里的百搭张数", "0")
    evening.expect_asked("胡牌后翻出了哪些牌？")
    question = evening.page.locator(".evening-question.open").bounding_box()
    assert question["y"] + question["height"] <= evening.footer.bounding_box()["y"]
    evening.press("没有翻")
    evening.expect_pays(-8, 24, -8, -8)
    evening.calculator.pick("扎鸟", "2m")
    evening.press("完成", evening.dialog)
    evening.answer("手里的百搭张数", "1")
    evening.expect_pays(-5, 15, -5, -5)
    evening.answer("自摸，还是谁点的炮？", WANG)
    evening.expect_pays(-4, 4, 0, 0)


@pytest.mark.slow
def test_a_last_tile_that_is_the_birds_is_asked_for(visit):
    evening = Evening(visit("changsha", failures=[422])).start()
    evening.count(LI, 1, MEI)
    evening.press("海底")
    evening.calculator.pick("胡的是哪一张？", "2m")
    evening.expect_pays(0, 24, -24, 0)


@pytest.mark.slow
def test_three_people_at_a_table_of_their_own(visit):
    own = {"format": 1, "name": "外婆家", "extends": "quanzhou", "rules": {"max_fan": 2}}
    calculator = visit()
    evening = Evening(calculator).resume(sheet(own, won(LI, 5), people=[WANG, LI, MEI]))
    evening.expect_totals(-2, 4, -2)
    evening.press("摆牌算番")
    expect(calculator.region).to_contain_text("外婆家")
    calculator.paste_hand(f"{HAND} +5z")
    calculator.expect_totals(4, -2, -2)
    evening.press("记下这一局")
    evening.expect_totals(-4, 8, -4)


@pytest.mark.slow
def test_names_are_checked_and_may_be_anything(visit):
    evening = Evening(visit("quanzhou"))
    evening.open()
    for number in (1, 2):
        evening.page.get_by_label(f"第 {number} 位的名字").fill(" 老王" + " " * number)
    expect(evening.page.locator(".evening-setup")).to_contain_text("有两个人都叫“老王”")
    people = ["__proto__", "south", "2", "欧阳" * 20]
    evening.start(people)
    evening.count("__proto__", 2, "south")
    evening.tell_gang("2", "补杠")
    evening.calculator.expect_no_overflow()
    evening.record()
    evening.expect_totals(1, -3, 3, -1)
    evening.calculator.expect_no_overflow()

"""Whole evenings, played on the calculator. Every amount was worked out from the rules."""

import pytest
from playwright.sync_api import expect

from .calculator import press
from .evening import HAND, LI, MEI, WANG, ZHANG, Evening, sheet, won


def test_the_winner_deals(visit):
    calculator = visit("quanzhou")
    expect(calculator.page.locator("[class*=evening]")).to_have_count(0)
    evening = Evening(calculator).start(base="10")

    evening.press("摆牌算番")
    calculator.move_to("south")
    calculator.paste_hand(HAND)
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
    for name, ready in ((WANG, "是"), (LI, "是"), (MEI, "否"), (ZHANG, "否")):
        evening.expect_asked(f"{name}：听牌")
        evening.answer(f"{name}：听牌", ready)
    evening.expect_pays(20, 20, -20, -20)
    evening.record()
    evening.expect_next("第 3 局 · 阿美坐庄")

    evening.count(LI, 1, ZHANG)
    evening.press("老王也胡")
    evening.expect_asked("老王的牌几番？")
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
    evening.expect_asked("特殊胡法")
    evening.answer("特殊胡法", "普通")
    for name in (LI, MEI, ZHANG):
        evening.expect_asked(f"{name}的牌几番？")
        evening.answer(f"{name}的牌几番？", "0")
    evening.record()
    evening.expect_totals(72, -24, -24, -24)

    evening.press("报番记一局")
    evening.answer("结局", "流局")
    evening.record()
    evening.expect_next("第 3 局 · 老王坐庄 · 连庄 2")

    evening.press("摆牌算番")
    calculator.pick("金", "1z")
    calculator.paste_hand("123456789m123p4569s +9s")
    evening.press("没报的都算 0", calculator.result)
    calculator.expect_totals(120, -40, -40, -40)
    evening.press("记下这一局")
    evening.expect_totals(192, -64, -64, -64)
    expect(calculator.table.get_by_role("textbox", name="连庄次数")).to_have_value("3")

    evening.count(LI, 1)
    evening.answer("特殊胡法", "游金")
    for name, fan in ((WANG, "3"), (MEI, "1"), (ZHANG, "0")):
        evening.answer(f"{name}的牌几番？", fan)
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
    evening = Evening(visit("sichuan", failures=[422])).start()
    evening.count(LI, 2, WANG)
    evening.expect_asked("然后呢？")
    evening.answer("然后呢？", "之后又有人胡")
    evening.tell_win(MEI, 1)
    evening.answer("结局", "流局")  # at the top, and the wins stay
    evening.answer("老王：听牌", "否")
    evening.answer("张姐：听牌", "是")
    evening.answer("张姐最大的叫是几番？", "1")
    gang = evening.tell_gang(ZHANG, "明杠")
    evening.expect_asked("张姐的杠：什么时候杠的？")
    evening.answer("什么时候杠的？", "有人胡牌之前", gang)
    evening.expect_asked("张姐的杠：谁打出的？")
    evening.answer("谁打出的？", MEI, gang)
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
    for after_gang in ("是", "否"):  # of 老王's two losing discards
        evening.expect_asked("杠后")
        evening.press(after_gang, evening.page.locator(".evening-question.open").first)
    evening.expect_asked("老王的杠：杠后就点炮了吗？")
    evening.press("杠上炮，不收钱")
    evening.record()
    evening.expect_totals(-23, 10, 10, 3)

    evening.press("报番记一局")
    evening.answer("结局", "流局")
    for name, ready in ((WANG, "否"), (LI, "是"), (MEI, "否"), (ZHANG, "否")):
        evening.answer(f"{name}：听牌", ready)
    evening.expect_asked("小李最大的叫是几番？")
    evening.answer("小李最大的叫是几番？", "0")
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
    evening.expect_asked("飘")
    evening.answer("飘", "没人")
    evening.expect_pays(-2, 2, 0, 0)
    evening.answer("飘", WANG)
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
    evening.expect_asked("小李：手里的百搭张数")
    evening.answer("小李：手里的百搭张数", "0")
    evening.expect_asked("扎鸟")
    question = evening.page.locator(".evening-question.open").bounding_box()
    assert question["y"] + question["height"] <= evening.footer.bounding_box()["y"]
    evening.press("没有")
    evening.expect_pays(-8, 24, -8, -8)
    evening.calculator.pick("扎鸟", "2m")
    evening.press("完成", evening.dialog)
    evening.answer("小李：手里的百搭张数", "1")
    evening.expect_pays(-5, 15, -5, -5)
    evening.answer("自摸，还是谁点的炮？", WANG)
    evening.expect_pays(-4, 4, 0, 0)


@pytest.mark.slow
def test_three_people_at_a_table_of_their_own(visit):
    own = {"format": 1, "name": "外婆家", "extends": "quanzhou", "rules": {"max_fan": 2}}
    calculator = visit()
    evening = Evening(calculator).resume(sheet(own, won(LI, 5), people=[WANG, LI, MEI]))
    evening.expect_totals(-2, 4, -2)
    evening.press("摆牌算番")
    calculator.paste_hand(HAND)
    calculator.expect_totals(4, -2, -2)
    evening.press("记下这一局")
    evening.expect_totals(-4, 8, -4)


@pytest.mark.slow
def test_names_are_checked_and_may_be_anything(visit):
    evening = Evening(visit("quanzhou"))
    evening.open()
    for number in (1, 2):
        evening.page.get_by_role("textbox", name=f"第 {number} 位的名字").fill(
            " 老王" + " " * number
        )
    expect(evening.page.locator(".evening-setup")).to_contain_text("有两个人都叫“老王”")
    people = ["__proto__", "south", "2", "欧阳" * 20]
    evening.start(people)
    evening.count("__proto__", 2, "south")
    evening.tell_gang("2", "补杠")
    evening.calculator.expect_no_overflow()
    evening.record()
    evening.expect_totals(1, -3, 3, -1)
    evening.calculator.expect_no_overflow()

"""One hand, tapped in on a phone. The totals are worked out from the regions' rules."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_shuangliao(visit):
    calculator = visit("shuangliao")
    calculator.move_to("south")
    calculator.tap("123m46p234789s55z9m")
    calculator.pick("大宝", "9m")
    expect(calculator.result.locator(".failure")).to_contain_text("报听")
    calculator.press("已报听")
    calculator.expect_totals(-4, 12, -4, -4)  # 夹胡 2, doubled by 摸宝
    stand_in = calculator.result.locator(".tile.winning.wild")
    expect(stand_in).to_have_accessible_name("胡的牌九万、当作五饼")
    calculator.choose("飘", "西")
    calculator.expect_totals(-4, 22, -14, -4)


def test_jiangyou(visit):
    calculator = visit("jiangyou")
    calculator.move_to("south")
    calculator.tap("1m", "吃")
    calculator.tap("7m", "吃")
    calculator.tap("456m23p55z4p")
    calculator.choose("胡牌方式", "点炮")
    expect(calculator.summary).to_have_text("谁点的炮？")
    calculator.choose("点炮者", "东", calculator.ending)
    calculator.expect_totals(-25, 41, -8, -8)  # 清龙 16 and 缺一门 1, on antes of 8
    expect(calculator.summary).to_contain_text("南家：东家点炮")


def test_guobiao_shows_its_reading_and_what_was_not_counted(visit):
    calculator = visit("guobiao")
    calculator.tap("7z", "碰")
    calculator.tap("12356789p33z7p")
    calculator.expect_totals(54, -18, -18, -18)  # 混一色 6, 箭刻 2, 老少副 1 and 自摸 1
    result = calculator.result
    expect(result.locator(".group")).to_have_count(5)
    expect(result.locator(".tile.winning")).to_have_attribute("data-tile", "7p")
    expect(result.locator(".uncounted")).to_contain_text("幺九刻已含在箭刻中")
    result.get_by_role("button", name="老少副").click()
    lit = result.locator(".group.lit .tile")
    expect(lit).to_have_count(6)
    assert "".join(tile.get_attribute("data-tile")[0] for tile in lit.all()) == "123789"


def test_quanzhou_youjin_asks_for_its_wild_tile(visit):
    calculator = visit("quanzhou_youjin")
    calculator.move_to("south")
    calculator.tap("1239m456p222789s111z7m")
    expect(calculator.summary).to_have_text("请先选择：金")
    calculator.pick("金", "9m")
    calculator.claim("游金")
    calculator.expect_totals(-56, 128, -36, -36)  # (底 + 金 1 + 暗刻 1 + 字牌暗刻 2) × 4
    expect(calculator.result.locator(".line", has_text="游金")).to_contain_text("× 4")


def test_sichuan(visit):
    calculator = visit("sichuan", failures=[422])
    expect(calculator.keypad.locator(".tile")).to_have_count(27)
    expect(calculator.keypad.get_by_role("button", name="吃")).to_have_count(0)
    calculator.tap("9m", "明杠")
    calculator.tap("123456m234p55p")
    expect(calculator.result.locator(".failure")).to_be_visible()  # the gang's payer is not named
    calculator.choose("供牌者", "西", calculator.result)  # it is offered beside the refusal
    calculator.expect_totals(11, -3, -5, -3)  # 2^1 + 1 from each, and 2 for the gang
    calculator.choose("定缺", "筒")
    expect(calculator.result).to_contain_text("不能胡")


def test_a_wait_that_may_not_win_says_so(visit):
    calculator = visit("shuangliao")
    calculator.paste_hand("12345m456p789s55z")
    calculator.expect_waits(["3m", "6m"])
    expect(calculator.result.locator("[data-wait='6m'] b")).to_have_text(["不能胡", "不能胡"])
    expect(calculator.summary.get_by_role("img")).to_have_accessible_name("三万")


def test_a_hand_that_does_not_win_says_why_and_what_to_discard(visit, client):
    calculator = visit("guobiao")
    calculator.tap("123456789m467p55z")
    request = {
        "region": "guobiao",
        "hand": "123456789m467p55z",
        "winning_tile": "5z",
        "context": {"seat": "east", "win_type": "self_draw"},
    }
    answer = client.post("/v1/score", json=request, headers={"Accept-Language": "zh"}).json
    expect(calculator.result.locator(".failure")).to_have_text(answer["reason"]["detail"])
    calculator.press("打四饼")
    calculator.expect_waits(["5p", "8p"])


def test_the_dealers_opening_hand_needs_no_winning_tile(visit):
    calculator = visit("quanzhou")
    calculator.paste_hand("123m456p234789s55z")
    calculator.press("第一巡")
    calculator.expect_totals(54, -18, -18, -18)


def test_house_rules_come_from_the_catalogue_and_outlast_the_deal(visit):
    calculator = visit("quanzhou")
    calculator.open_house_rules()
    expect(calculator.table).not_to_contain_text("飘注")
    calculator.set_number("人数", "3")
    calculator.set_number("门清", "5")
    calculator.pick("去掉的牌", "4z")
    calculator.press("完成")
    calculator.press("新一局")
    expect(calculator.key("4z")).to_be_disabled()
    expect(calculator.page.get_by_role("button", name="添加北家")).to_have_count(0)
    calculator.tap("123m456p234789s55z")
    calculator.expect_totals(14, -7, -7)
    expect(calculator.result).to_contain_text("房规：人数 3、去掉的牌 北风、番值 门清 5")
    calculator.press("恢复默认房规")
    calculator.expect_totals(9, -3, -3, -3)


def test_a_wait_scores_what_it_showed(visit):
    calculator = visit("shuangliao")
    calculator.paste_hand("123m46p234789s55z")
    calculator.press("胡五饼")
    calculator.expect_totals(6, -2, -2, -2)
    expect(calculator.page.get_by_role("button", name="已报听", pressed=True)).to_be_visible()


def test_the_round_outlasts_the_deal(visit):
    calculator = visit("guobiao")
    calculator.choose("圈风", "南")
    calculator.press("新一局")
    calculator.tap("123456789m222z55p")
    expect(calculator.result).to_contain_text("圈风刻")

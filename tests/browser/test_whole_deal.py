"""Deals with more than one seat, and the catalogue's examples."""

import pytest
from playwright.sync_api import expect

from tests.catalogues import REGION_IDS

from .calculator import link, press

pytestmark = pytest.mark.slow


def test_a_double_win_with_another_seats_gang(visit):
    calculator = visit("quanzhou")
    calculator.move_to("south")
    calculator.tap("1122m33447p5566s7p")
    calculator.press("添加西家")
    calculator.tap("9m", "碰")
    calculator.tap("56p123789s11z")
    calculator.press("添加北家")
    calculator.tap("7z", "暗杠")
    calculator.choose("胡牌方式", "点炮")
    calculator.choose("点炮者", "东", calculator.ending)
    calculator.press("西家也胡这张？")
    calculator.expect_totals(-8, 3, -1, 6)  # 门清七对 5, 平胡 1, and 2 each for the gang
    expect(calculator.result.locator(".claim .score")).to_have_text(["5 番", "1 番"])

    calculator.open_house_rules()
    calculator.choose("一炮多响", "否")
    calculator.expect_totals(-7, 3, -2, 6)
    expect(calculator.summary).to_have_text("南家：东家点炮 · 西家：不能胡 东 −7 南 +3 西 −2 北 +6")
    expect(calculator.result.locator(".claim .score")).to_have_text(["5 番", "不能胡"])

    calculator.press("移除北家")
    calculator.expect_totals(-5, 5, 0, 0)


def test_the_first_seat_added_to_a_new_deal_is_its_winner(visit):
    calculator = visit("quanzhou")
    calculator.press("添加南家")
    calculator.tap("123m456p234789s55z")
    calculator.choose("胡牌方式", "点炮")
    calculator.choose("点炮者", "东", calculator.ending)
    calculator.expect_totals(-2, 2, 0, 0)


def test_a_seat_with_no_tiles_can_be_named_as_the_discarder(visit):
    calculator = visit("quanzhou")
    calculator.choose("胡牌方式", "点炮")
    calculator.choose("点炮者", "东", calculator.ending)
    calculator.choose("胡牌者", "西", calculator.ending)
    calculator.tap("123m456p234789s55z")
    calculator.expect_totals(-2, 0, 2, 0)


def test_each_card_says_whether_its_seat_wins_and_moving_a_hand_is_named_as_that(visit):
    calculator = visit("quanzhou")
    calculator.tap("1z", "暗杠")
    expect(calculator.seat("east").locator("option[value=north]")).to_have_text("这手牌是北家的")
    calculator.press("添加南家")
    calculator.tap("123m456p234789s5z")
    for seat, wins in (("east", False), ("south", True)):
        header = calculator.seat(seat).locator("header")
        expect(header.get_by_role("button", name="胡牌", pressed=wins)).to_be_visible()
    calculator.tap("5z")
    calculator.expect_totals(3, 7, -5, -5)


def test_only_one_of_two_winners_may_be_on_the_first_turn(visit):
    players = {"south": {"hand": "123m456p234789s5z"}, "west": {"hand": "456m123p234789s5z"}}
    how = {"winning_tile": "5z", "win_type": "discard", "discarder": "east"}
    deal = {"region": "quanzhou", "players": players, "wins": [{"winners": [*players], **how}]}
    calculator = visit(fragment=link("/v1/settle", deal))
    press(calculator.seat("west"), "第一巡")
    calculator.page.reload()
    calculator.expect_totals(-19, 2, 17, 0)


def test_a_draw(visit):
    calculator = visit("quanzhou", failures=[422])
    calculator.tap("123m56p234789s55z")
    calculator.choose("结局", "流局")
    expect(calculator.summary).to_contain_text("还要知道南家")
    for seat, ready in {"south": "否", "west": "否", "north": "是"}.items():
        calculator.choose("听牌", ready, calculator.page.locator(f"[data-states={seat}]"))
    calculator.expect_totals(2, -2, -2, 2)
    expect(calculator.result.locator(".totals .hint")).to_have_text(
        ["听牌", "未听牌", "未听牌", "听牌"]
    )


def test_gangs_alone(visit):
    calculator = visit("shuangliao")
    calculator.choose("结局", "未打完")
    calculator.tap("1z", "补杠")
    calculator.expect_totals(3, -1, -1, -1)
    calculator.press("不计杠钱")
    calculator.expect_totals(0, 0, 0, 0)


def test_later_wins_in_sichuan(visit):
    calculator = visit("sichuan", failures=[422])  # until the draw has every hand
    calculator.tap("123456m111234p99p")
    calculator.expect_totals(6, -2, -2, -2)
    expect(calculator.summary).to_contain_text("本局未完")

    calculator.press("+ 之后又有人胡")
    second = calculator.ending.get_by_role("group", name="第 2 次胡牌")
    calculator.choose("胡牌者", "北", second)
    calculator.tap("7p", "暗杠")
    calculator.tap("456p2224568s")
    calculator.expect_waits(["8s"])
    calculator.result.locator("[data-wait='8s'] [data-way=discard]").click()
    calculator.choose("点炮者", "西", second)
    expect(calculator.summary).to_have_text("北家的「暗杠 七饼」是什么时候杠的？")
    calculator.seat("north").get_by_role("textbox", name="此前胡牌次数").fill("0")
    calculator.expect_totals(4, -4, -6, 6)
    calculator.press("撤销")
    calculator.press("第 1 次胡牌之后")
    calculator.expect_totals(6, -4, -6, 4)  # east has left, and pays nothing for the gang
    expect(calculator.result.locator(".claim h3")).to_have_text(["东家自摸", "北家西家点炮"])

    calculator.choose("结局", "流局")
    for seat, hand in {"南家": "1122337788m556s", "西家": "479m2358p113579s"}.items():
        calculator.press(f"添加{seat}")
        calculator.paste_hand(hand)
    calculator.expect_totals(6, 0, -10, 4)  # west is not ready, and pays south's 七对

    calculator.choose("结局", "未打完")
    expect(calculator.notice).to_contain_text("胡牌随之去掉")


def test_each_regions_fullest_example_shows_what_the_api_answers_and_fits_a_phone(visit, client):
    """That every example pays as the API says is shown without a browser, in tests/page."""
    calculator = visit(locale="en-GB")
    for region in REGION_IDS:
        examples = client.get(f"/v1/regions/{region}").json["examples"]
        example = max(examples, key=lambda each: len(str(each["request"])))
        calculator.open_link(link(example["path"], example["request"]))
        calculator.expect_region(region)
        calculator.expect_answer(client.post(example["path"], json=example["request"]).json)
        calculator.expect_no_overflow()

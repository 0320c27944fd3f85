"""A hand that has not won is told how far it is, and what helps."""

import pytest
from playwright.sync_api import expect

from .calculator import link, press, scoring

pytestmark = pytest.mark.slow


def tiles_in(scope):
    return scope.locator(".useful .tile").evaluate_all("all => all.map((one) => one.dataset.tile)")


def test_a_full_hand_that_has_not_won_is_told_what_to_discard(visit):
    calculator = visit("quanzhou")
    calculator.paste_hand("123m46p2347s11567z")
    expect(calculator.summary).to_have_text("再换 2 张就能听牌")
    expect(calculator.result).not_to_contain_text("胡的是哪一张")
    calculator.press("打白板")
    expect(calculator.result.locator(".hints h3")).to_contain_text("进张")
    assert "5p" in tiles_in(calculator.result)
    expect(calculator.summary).to_have_text("再换 2 张就能听牌")


def test_the_copies_left_count_the_discard(visit):
    calculator = visit("quanzhou")
    calculator.paste_hand("123m456p234789s56z")
    calculator.press("打白板")
    calculator.press("收回发财")
    calculator.tap("5z")
    calculator.page.reload()
    expect(calculator.result.locator("[data-wait='5z']")).to_contain_text("剩 2 张")
    calculator.press("收回已打出：白板")
    expect(calculator.result.locator("[data-wait='5z']")).to_contain_text("剩 3 张")


def test_a_complete_shape_that_may_not_win_gets_advice(visit):
    context = {"seat": "east", "win_type": "self_draw", "declared_ready": True}
    hand = {"hand": "12335m456p789s11z", "winning_tile": "4m", "context": context}
    calculator = visit(fragment=scoring(region="shuangliao", rules={"min_fan": 9}, **hand))
    expect(calculator.result.locator(".score")).to_have_text("不能胡")
    expect(calculator.result.locator("[data-discard]").first).to_be_visible()


def test_a_tile_that_only_a_special_wins_on_is_offered(visit):
    hand = {"region": "quanzhou_youjin", "hand": "14799m147p147s12345z", "context": {"jin": "9m"}}
    calculator = visit(fragment=link("/v1/waits", hand))
    calculator.press("胡九万")
    press(calculator.result.locator(".question"), "三金倒")
    calculator.expect_totals(117, -39, -39, -39)  # (the dealer's 底 10 + three 金) × 3


def test_three_suits_are_named_as_the_reason(visit):
    calculator = visit(
        fragment=link("/v1/waits", {"region": "sichuan", "hand": "123m456p2345789s"})
    )
    expect(calculator.summary).to_contain_text("缺一门")
    expect(calculator.result.locator(".hints")).to_contain_text("再换")

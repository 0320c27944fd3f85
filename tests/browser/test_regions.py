"""What the catalogue brings to the page: regions, wild tiles, units, and each type of setting."""

import re

import pytest
from playwright.sync_api import expect

from tests.catalogues import REGION_IDS, catalogue

from .calculator import link, press, scoring

pytestmark = pytest.mark.slow


def test_the_picker_fits_a_phone_and_remembers_the_choice(visit, root_url):
    calculator = visit()
    calculator.region.click()
    entries = calculator.page.locator("[data-region] b")
    expect(entries).to_have_count(len(REGION_IDS))
    assert entries.all_inner_texts()[:3] == ["双辽", "江油", "泉州"]
    expect(entries.last).to_be_in_viewport()
    calculator.expect_no_overflow()
    calculator.page.locator("[data-region=taiwan]").click()
    calculator.expect_region("taiwan")
    calculator.page.goto(root_url)
    calculator.expect_region("taiwan")


def test_the_picker_is_searched_by_a_nickname(visit):
    calculator = visit()
    calculator.region.click()
    calculator.page.get_by_role("searchbox").fill("捉鸡")
    expect(calculator.page.locator("[data-region]")).to_have_count(1)
    calculator.page.locator("[data-region]").click()
    calculator.expect_region("guizhou")


def test_taiwan_asks_for_its_stakes_as_a_table_says_them(visit):
    context = {"seat": "south", "win_type": "discard", "discarder": "west"}
    hand = {"hand": "123456m456p234789s5z", "context": context}
    calculator = visit(fragment=scoring(region="taiwan", **hand))
    calculator.set_number("底", "100")
    calculator.set_number("每台", "20")
    expect(calculator.result.locator(".score")).to_have_text("2 台")
    calculator.expect_totals(0, 140, -140, 0)


def test_wild_flowers_go_in_the_hand_and_are_marked(visit):
    calculator = visit("guangdong")
    expect(calculator.keypad.get_by_role("button", name="花牌")).to_have_count(0)
    calculator.paste_hand("123456789m55z2m梅")
    calculator.tap("6f")
    rack = calculator.seat("east").locator(".concealed")
    expect(rack.locator(".wild")).to_have_count(2)
    expect(rack.get_by_role("button", name="收回梅、百搭")).to_be_visible()
    expect(calculator.result.locator(".score")).to_have_text("6 番")  # 混一色 4, 门清, 自摸


def test_taiwan_counts_in_tai_and_eight_flowers_need_no_hand(visit):
    calculator = visit("taiwan")
    calculator.move_to("south")
    calculator.paste_hand("12345678f")
    calculator.claim("八仙过海")
    expect(calculator.result.locator(".score")).to_have_text("8 台")
    calculator.expect_totals(-14, 40, -13, -13)


def test_a_house_rule_brings_flowers_to_the_keypad_and_another_takes_a_meld_away(visit):
    calculator = visit("xianggang")
    modes = calculator.keypad.get_by_role("group", name="录入到")
    expect(modes.get_by_role("button", name="花牌")).to_have_count(0)
    calculator.open_house_rules()
    calculator.choose("花牌", "是", calculator.table)
    calculator.tap("1f", "花牌")
    calculator.expect_held("east", "1f")
    calculator.choose("允许的吃碰杠", "吃")
    expect(modes.get_by_role("button", name="吃")).to_have_count(0)


def test_the_usual_house_rules_come_first_and_the_rest_are_folded(visit):
    calculator = visit("sichuan")
    calculator.table.locator("summary").first.click()
    rules = catalogue("sichuan")["rules"]
    usual = sum(rule["usual"] for rule in rules)
    assert 0 < usual < len(rules)
    expect(calculator.table.locator(".rules .field:visible")).to_have_count(usual)
    calculator.table.get_by_text("更多房规").click()
    # The rules of birds wait until the table plays them.
    of_birds = sum(rule["id"].startswith("bird_") for rule in rules) - 1
    expect(calculator.table.locator(".rules .field:visible")).to_have_count(len(rules) - of_birds)
    calculator.press("每中一鸟翻一番")
    expect(calculator.table.locator(".rules .field:visible")).to_have_count(len(rules))


def test_a_list_of_numbers_is_typed_as_people_type_it(visit):
    calculator = visit(fragment=scoring(), failures=[422])
    calculator.open_house_rules()
    name = "将牌点数"
    box = calculator.table.get_by_role("textbox", name=name, exact=True)
    box.press_sequentially("2，5、８")
    expect(calculator.result.locator(".score")).to_have_text("不能胡")
    expect(box).to_have_value("2，5、８")
    calculator.page.reload()
    expect(calculator.result).to_contain_text(f"{name} 2、5、8")


def test_a_list_of_numbers_can_be_emptied(visit):
    calculator = visit(
        fragment=scoring(region="changsha", hand="123m456p234789s1m", winning_tile="1m")
    )
    expect(calculator.result.locator(".score")).to_have_text("不能胡")
    calculator.open_house_rules()
    press(calculator.table, "无")
    expect(calculator.result.locator(".score")).to_have_text("0 番")


def test_a_liable_seat_pays_for_everyone(visit):
    calculator = visit(fragment=scoring())
    calculator.press("包牌者…")
    press(calculator.page.get_by_role("dialog"), "西")
    calculator.expect_totals(9, 0, -9, 0)


def test_an_opening_win_is_paid_with_no_tiles_entered(visit):
    calculator = visit("changsha")
    calculator.choose("结局", "未打完")
    calculator.press("起手胡…")
    dialog = calculator.page.get_by_role("dialog")
    press(dialog, "板板胡")
    press(dialog, "完成")
    calculator.expect_totals(6, -2, -2, -2)
    calculator.page.get_by_role("textbox", name="起手胡骰子").fill("1")
    calculator.expect_totals(12, -4, -4, -4)


def test_a_hand_in_one_string_is_pasted_or_linked_whole(visit):
    written = "[123m][5555p,2]234s78s55z +9s"
    calculator = visit(fragment=scoring(hand=written, winning_tile=None))
    calculator.expect_held("east", "23478s55z9s123m5555p")
    calculator.expect_totals(9, -3, -3, -3)
    calculator.press("新一局")
    calculator.move_to("south")
    calculator.paste_hand(written)
    calculator.expect_held("south", "23478s55z9s123m5555p")
    expect(calculator.seat("south").get_by_role("button", name="北", pressed=True)).to_be_visible()


def test_a_region_may_be_a_document_with_house_rules_of_its_own(visit):
    name = "<b>外婆家</b>"
    document = {"format": 1, "name": name, "extends": "quanzhou", "rules": {"max_fan": 2}}
    calculator = visit(fragment=scoring(region=document))
    calculator.expect_totals(6, -2, -2, -2)
    expect(calculator.region).to_have_text(name)
    calculator.open_house_rules()
    calculator.set_number("封顶番数", "1")
    calculator.page.reload()
    calculator.expect_totals(3, -1, -1, -1)


def test_a_refusal_names_fields_as_the_screen_does(visit):
    context = {"seat": "east", "win_type": "self_draw", "after_gang": True}
    calculator = visit(fragment=scoring(context=context), failures=[422])
    expect(calculator.result.locator(".failure")).to_contain_text("「杠后」")
    calculator.press("English")
    expect(calculator.result.locator(".failure")).to_contain_text("“After a gang”")


def test_no_region_shows_an_id_or_spills_over_a_phone(visit):
    calculator = visit()
    page = calculator.page
    calculator.table.get_by_text("玩法说明").click()
    calculator.table.locator("summary").first.click()
    for region in REGION_IDS:
        calculator.open_link(link("/v1/waits", {"region": region}))
        calculator.expect_region(region)
        page.locator(".rules summary").click()
        for switch in ("English", "中文"):
            calculator.press(switch)
            assert not re.findall(r"`|[a-z]_[a-z]\w*", page.inner_text("main")), region
            calculator.expect_no_overflow()

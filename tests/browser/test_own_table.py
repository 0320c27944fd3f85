"""A player makes a table of their own, and plays by it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from .calculator import press, scoring

KEY = "suanfan.own_tables"
# As browsers keep tables. It must open in every later release: never edit it.
STORED_VERSION_1 = Path(__file__).parent / "samples/own_tables_1.json"
ALL_TRIPLETS = "[111m]222p333s444s5z+5z"
GRANDMA = {
    "format": 1,
    "name": "外婆家",
    "extends": "quanzhou",
    "fans": [{"pattern": "碰碰胡", "value": 4, "hides": ["平胡"]}],
}
REFUSALS = [422]


class Tables:
    """The screens of "my table", as a player who reads Chinese uses them."""

    def __init__(self, calculator):
        self.calculator = calculator
        self.page = page = calculator.page
        self.dialog = page.get_by_role("dialog").last
        self.banner = page.locator(".banner")
        self.rows = page.locator(".own-row h3")
        self.faults = page.locator(".own-editor .own-fault")
        self.press = calculator.press

    def open_list(self):
        self.calculator.region.click()
        self.press("我的牌桌：自定规矩…")

    def start(self, region):
        self.open_list()
        self.press("新建牌桌")
        self.dialog.locator(f"[data-region={region}]").press("Enter")
        expect(self.page.locator("[data-rule=max_fan]")).to_be_visible()

    def edit(self, name):
        self.calculator.region.click()
        self.press(f"修改{name}")
        expect(self.page.locator("[data-rule=max_fan]")).to_be_visible()

    def play(self, name):
        self.calculator.region.click()
        self.dialog.locator("b").get_by_text(name, exact=True).click()
        expect(self.calculator.region).to_have_text(name)

    def box(self, label, scope=None):
        return (scope or self.page).get_by_role("textbox", name=label, exact=True)

    def look_up(self, words):
        self.press("+ 从番种库添加")
        self.dialog.get_by_role("searchbox").fill(words)

    def add_fan(self, name):
        self.look_up(name)
        self.dialog.get_by_role("button", name=f"添加{name}", exact=True).first.press("Enter")
        expect(self.dialog).to_have_attribute("aria-label", "设置番种")

    def relate(self, relation, name):
        self.dialog.get_by_role("button", name=relation).click()
        press(self.dialog, name)
        self.done()

    def done(self):
        press(self.dialog, "完成")

    def save(self):
        self.press("保存并使用")
        expect(self.calculator.notice).to_contain_text("已保存")

    def stored_text(self):
        return self.page.evaluate("key => localStorage.getItem(key)", KEY)

    def documents(self):
        return [table.get("document") for table in json.loads(self.stored_text())["value"]]

    def reload_with(self, text):
        expect(self.calculator.region).to_be_visible()
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
        self.page.reload()

    def keep(self, *documents):
        value = [{"id": str(at), "document": each} for at, each in enumerate(documents)]
        self.reload_with(json.dumps({"version": 1, "value": value}))


def test_a_table_is_made_from_the_library_and_scores(visit):
    tables = Tables(visit())
    tables.start("quanzhou")
    tables.box("名称").fill("外婆家")
    tables.look_up("对对和")
    expect(tables.dialog.locator("[data-pattern=all_triplets] .tile")).to_have_count(14)
    tables.press("添加碰碰胡")
    tables.box("碰碰胡的番数", tables.dialog).fill("4")
    expect(tables.dialog).to_contain_text("平胡 1 + 碰碰胡 4 = 5 番")
    tables.relate("计了它就不计", "平胡")
    expect(tables.dialog).to_contain_text("：碰碰胡 4 = 4 番")
    tables.calculator.expect_no_overflow()
    tables.done()
    tables.save()
    assert tables.documents() == [GRANDMA]
    tables.calculator.paste_hand(ALL_TRIPLETS)
    tables.calculator.expect_totals(15, -5, -5, -5)


def test_stored_tables_open_with_their_drafts(visit):
    tables = Tables(visit(failures=REFUSALS))
    tables.reload_with(STORED_VERSION_1.read_text("utf-8"))
    tables.play("外婆家")
    tables.calculator.paste_hand("[111m]222p333s44s55z+7z")
    tables.calculator.expect_totals(18, -6, -6, -6)
    tables.open_list()
    expect(tables.rows).to_have_text(["外婆家有改动未保存", "单位有改动未保存"])
    tables.page.get_by_role("button", name="修改").first.click()
    expect(tables.box("碰碰胡的番数")).to_have_value("六")


@pytest.mark.slow
def test_a_fan_that_the_region_has_is_changed_through_its_value(visit):
    tables = Tables(visit())
    tables.start("quanzhou")
    tables.look_up("qi dui")
    seven_pairs = tables.dialog.locator("[data-pattern=seven_pairs]")
    tables.box("七对的番数", seven_pairs).fill("6")
    expect(seven_pairs.get_by_role("button")).to_have_count(0)
    tables.dialog.get_by_role("searchbox").fill("暗杠")
    press(tables.dialog.locator("[data-pattern=each_concealed_gang]"), "打开")
    tables.dialog.get_by_role("searchbox").fill("大三圓")
    expect(tables.dialog.locator("h3").first).to_have_text("大三元")
    press(tables.dialog, "关闭")
    tables.save()
    [document] = tables.documents()
    assert "fans" not in document
    assert document["rules"] == {"fan_values": {"七对": 6, "暗杠": 1}}


@pytest.mark.slow
def test_a_fan_takes_parameters_and_a_name_and_leaves_no_trace_when_removed(visit):
    tables = Tables(visit(failures=REFUSALS))
    tables.keep(GRANDMA)
    tables.edit("外婆家")
    tables.add_fan("等距面子")
    tables.box("数目", tables.dialog).fill("3")
    tables.relate("有这些就不计它", "碰碰胡")
    tables.box("名称", tables.dialog).fill("三连刻")
    tables.done()
    tables.press("修改碰碰胡")
    tables.box("名称", tables.dialog).press_sequentially("七对王", delay=300)
    tables.done()
    tables.save()
    run = {"pattern": "等距面子", "value": 1, "of": "triplets", "count": 3, "steps": [1]}
    run |= {"id": "bu_gao", "name": "三连刻"}
    renamed = {**GRANDMA["fans"][0], "id": "peng_peng_hu", "name": "七对王"}
    assert tables.documents()[0]["fans"] == [renamed, {**run, "hidden_by": ["peng_peng_hu"]}]

    tables.edit("外婆家")
    tables.press("修改七对王")
    tables.press("去掉这个番种")
    tables.save()
    assert tables.documents()[0]["fans"] == [run]


@pytest.mark.slow
def test_a_wild_tile_is_fixed_or_named_each_deal(visit):
    tables = Tables(visit())
    calculator = tables.calculator
    tables.start("sichuan")
    calculator.pick("固定的百搭", "7z")
    tables.done()
    tables.save()
    calculator.paste_hand("111m222m333p44p55p+7z")
    expect(calculator.seat("east").locator(".rack .wild")).to_have_count(1)
    assert tables.documents()[0]["wild_tiles"] == "7z"

    tables.edit("我的牌桌")
    calculator.choose("每局另定百搭", "每局都定")
    tables.box("你们的叫法").fill("癞子")
    tables.save()
    assert tables.documents()[0]["wild"] == {"jin": "required", "name": "癞子"}
    expect(calculator.result).to_contain_text("请先选择：癞子")


@pytest.mark.slow
@pytest.mark.parametrize("region", ["quanzhou", "quanzhou_youjin"])
def test_a_wild_tile_that_deals_name_can_be_given_up(visit, region):
    tables = Tables(visit(failures=REFUSALS))
    tables.start(region)
    tables.calculator.choose("每局另定百搭", "不定")
    tables.save()
    expect(tables.calculator.table).to_be_visible()
    expect(tables.calculator.table.locator(".tile-choice")).to_have_count(0)


@pytest.mark.slow
def test_each_fault_stands_at_its_control_and_stops_the_save(visit):
    tables = Tables(visit(failures=REFUSALS))
    page = tables.page
    tables.keep(GRANDMA)
    tables.edit("外婆家")
    tables.box("名称").fill("")
    tables.box("碰碰胡的番数").fill("四")
    for fold in ("泉州原有的", "更多房规"):
        page.locator("summary", has_text=fold).click()
    tables.box("七对的番数").fill("5000")
    tables.box("人数").fill("5")
    expect(tables.faults).to_have_count(4)
    expect(tables.box("人数")).to_be_focused()
    for place in ("[aria-label=我的牌桌]", "[data-fan]", ".amounts", "[data-rule=player_count]"):
        expect(page.locator(f"{place} .own-fault")).to_have_count(1)
    assert not any("`" in text for text in tables.faults.all_inner_texts())
    tables.press("保存并使用")
    expect(tables.faults.first).to_be_focused()
    assert tables.documents() == [GRANDMA]

    tables.press("‹ 回到牌桌")
    expect(tables.banner).to_be_visible()
    page.reload()
    tables.press("继续修改")
    expect(tables.faults).to_have_count(4)
    expect(page.locator("[data-rule=player_count] .own-fault")).to_be_visible()
    tables.press("放弃改动")
    press(tables.dialog, "放弃改动")
    expect(tables.banner).to_have_count(0)
    assert tables.documents() == [GRANDMA]


@pytest.mark.slow
def test_a_rule_that_lost_its_fan_is_shown_and_can_be_taken_out(visit):
    tables = Tables(visit(failures=REFUSALS))
    fans = [{"pattern": "推不倒", "value": 8}]
    tables.keep({**GRANDMA, "fans": fans, "rules": {"tui_bu_dao_tiles": "123p", "max_fan": 9}})
    tables.edit("外婆家")
    tables.press("修改推不倒")
    tables.press("去掉这个番种")
    tables.press("去掉这一项")
    tables.save()
    assert tables.documents()[0]["rules"] == {"max_fan": 9}


@pytest.mark.slow
def test_house_rules_set_on_the_calculator_are_offered_and_never_dropped_unsaid(visit):
    tables = Tables(visit("quanzhou"))
    calculator = tables.calculator
    calculator.open_house_rules()
    calculator.set_number("封顶番数", "8")
    calculator.set_number("七对", "6")
    tables.start("quanzhou")
    expect(tables.banner).to_contain_text("封顶番数、番值")
    tables.press("写进来")
    expect(tables.banner).to_have_count(0)
    tables.save()
    assert tables.documents()[0]["rules"] == {"max_fan": 8, "fan_values": {"七对": 6}}

    calculator.set_number("起胡番数", "2")
    tables.edit("我的牌桌")
    tables.box("名称").fill("单位")
    tables.save()
    expect(calculator.notice).to_contain_text("不再生效：起胡番数")


@pytest.mark.slow
def test_a_table_travels_in_a_link_and_replaces_none_unasked(visit):
    sender = Tables(visit())
    sender.keep(GRANDMA)
    sender.play("外婆家")
    sender.calculator.paste_hand(ALL_TRIPLETS)
    fragment = "#" + sender.calculator.copied("复制分享链接").partition("#")[2]
    expect(sender.banner).to_have_count(0)

    mine = {**GRANDMA, "fans": []}
    for choice, kept in (("两张都留", [mine, GRANDMA]), ("替换我的", [GRANDMA])):
        tables = Tables(visit(fragment=fragment))
        tables.keep(mine)
        tables.calculator.expect_totals(15, -5, -5, -5)
        expect(tables.banner).to_contain_text("和你保存的同名牌桌不一样")
        tables.press("存下来")
        assert tables.documents() == [mine]
        tables.press(choice)
        expect(tables.banner).to_have_count(0)
        assert tables.documents() == kept
        tables.open_list()
        expect(tables.rows).to_have_text(["外婆家", "外婆家 (2)"][: len(kept)])


@pytest.mark.slow
def test_a_strangers_texts_stay_text_and_fit(visit):
    name = "<img src=x onerror=alert(1)>WWWWWWWWWWWW"
    fan = {"pattern": "碰碰胡", "value": 1, "name": name, "about": "<b>" + "W" * 500}
    document = {**GRANDMA, "name": name, "summary": "<i>" + "W" * 500, "fans": [fan]}
    tables = Tables(visit(fragment=scoring(region=document)))
    expect(tables.banner).to_contain_text(name)
    for step in (
        lambda: tables.press("存下来"),
        tables.open_list,
        lambda: tables.press("修改"),
        lambda: tables.press(f"修改{name}"),
        lambda: expect(tables.dialog).to_contain_text("<b>WWW"),
    ):
        tables.calculator.expect_no_overflow()
        step()
        expect(tables.page.locator("img")).to_have_count(0)


@pytest.mark.slow
def test_two_tabs_keep_each_others_tables(visit):
    tables = Tables(visit())
    tables.keep(GRANDMA)
    tables.edit("外婆家")
    other = Tables(type(tables.calculator)(tables.page.context.new_page()))
    other.page.goto(tables.page.url.partition("#")[0])
    other.open_list()
    other.press("复制")
    other.save()
    tables.box("封顶番数").fill("8")
    tables.save()
    changed, copy = {**GRANDMA, "rules": {"max_fan": 8}}, {**GRANDMA, "name": "外婆家的副本"}
    assert tables.documents() == [changed, copy]

    tables.edit("外婆家")
    other.open_list()
    other.page.get_by_role("button", name="删除").first.click()
    press(other.dialog, "删除")
    expect(tables.page.locator("main")).to_contain_text("已在另一个标签页里被删除")
    assert tables.documents() == [copy]


@pytest.mark.slow
def test_tables_of_a_later_release_are_left_alone_and_the_player_is_told(visit):
    later = '{"version":2,"value":{"tables":[]}}'
    tables = Tables(visit())
    tables.reload_with(later)
    tables.start("quanzhou")
    tables.press("保存并使用")
    expect(tables.calculator.notice).to_contain_text("请下载成文件")
    expect(tables.calculator.region).to_have_text("我的牌桌")
    assert tables.stored_text() == later


@pytest.mark.slow
def test_an_outage_loses_no_edit(visit):
    tables = Tables(visit(failures=["ERR_INTERNET_DISCONNECTED"]))
    tables.start("quanzhou")
    tables.page.context.set_offline(True)
    tables.box("封顶番数").fill("8")
    tables.press("保存并使用")
    expect(tables.page.locator(".own-save")).to_contain_text("连不上服务器")
    tables.page.context.set_offline(False)
    expect(tables.page.locator(".own-save .failure")).to_have_count(0)
    tables.save()
    assert tables.documents()[0]["rules"] == {"max_fan": 8}


@pytest.mark.slow
def test_a_list_that_the_region_fills_can_be_emptied(visit):
    tables = Tables(visit())
    tables.start("changsha")
    press(tables.page.locator("[data-rule=pair_ranks]"), "无")
    tables.save()
    assert tables.documents()[0]["rules"] == {"pair_ranks": []}


@pytest.mark.slow
def test_a_warning_stands_at_its_control_and_does_not_stop_the_save(visit):
    tables = Tables(visit())
    tables.keep({**GRANDMA, "rules": {"bird_count": 4}})
    tables.edit("外婆家")
    expect(tables.page.locator("[data-rule=bird_count] .own-warning")).to_be_visible()
    expect(tables.faults).to_have_count(0)
    tables.save()
    expect(tables.calculator.notice).to_contain_text("可能不是你想要的")


@pytest.mark.slow
def test_a_fan_for_a_claim_chooses_among_the_regions_specials(visit):
    tables = Tables(visit(failures=REFUSALS))
    tables.start("taiwan")
    tables.look_up("claimed")
    tables.dialog.locator("[data-pattern=claimed] header button").press("Enter")
    expect(tables.dialog.get_by_role("button", name="八仙过海")).to_be_visible()

"""A player's table as a TOML file."""

import tomllib

import pytest
from playwright.sync_api import expect

import scoring
from tests.catalogues import REGION_IDS
from tools.processes import ROOT

from .calculator import press
from .test_own_table import GRANDMA, REFUSALS, Tables

# As a person writes one in Notepad: other spellings, and keys that have no control.
BY_HAND = """\ufeffformat = 1
id = "waipo"
name = { zh = "外婆家", en = "Grandma's" }
extends = "泉州"
next_dealer = "dealer_keeps"
wild_tiles = "中"
rulings = ["他说：\\"过年\\\\翻倍\\"\\n再议"]

[rules]
meld_types = ["碰", "暗杠"]
removed_tiles = "东南"
gang_money = { "暗杠" = 5 }
fan_values = { "七对" = 6 }

[[fans]]
pattern = "對對糊"
value = 4
hides = ["ping_hu"]
without = ["杠"]
""".replace("\n", "\r\n")


def open_file(tables, content):
    with tables.page.expect_file_chooser() as chooser:
        tables.press("打开文件")
    chooser.value.set_files({"name": "桌.toml", "mimeType": "", "buffer": content})


def downloaded(tables, folder):
    with tables.page.expect_download() as download:
        tables.page.get_by_role("button", name="下载文件").last.click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def test_what_has_no_control_survives_an_edit_and_a_download(visit, tmp_path):
    tables = Tables(visit())
    tables.open_list()
    open_file(tables, BY_HAND.encode())
    tables.press("修改")
    expect(tables.page.get_by_role("button", name="固定的百搭：红中")).to_be_visible()
    tables.page.locator("summary", has_text="更多房规").click()
    expect(tables.page.get_by_role("button", name="去掉的牌：东风、南风")).to_be_visible()
    expect(tables.page.locator("[data-rule=meld_types] [aria-pressed=true]")).to_have_count(2)
    tables.box("名称").fill("奶奶家")
    tables.box("明杠").fill("3")
    tables.page.locator("[data-fan] input").fill("5")
    path = downloaded(tables, tmp_path)

    expected = tomllib.loads(BY_HAND[1:])
    expected["name"]["zh"] = "奶奶家"
    expected["rules"]["gang_money"] = {"ming_gang": 3, "bu_gang": 1, "an_gang": 5}
    expected["fans"][0]["value"] = 5
    assert path.suffix == ".toml"
    assert tomllib.loads(path.read_text("utf-8")) == expected
    context = scoring.Context(seat="east", win_type="self_draw")
    hand = "[111m]222p333s444s5z+5z"
    assert (
        scoring.score(region=scoring.load_region(path), hand=hand, context=context).total_fan == 6
    )


@pytest.mark.slow
def test_every_whole_game_opens_in_the_editor_and_comes_back_the_same(visit, tmp_path):
    tables = Tables(visit())
    for region in REGION_IDS:
        source = (ROOT / f"scoring/regions/{region}.toml").read_bytes()
        document = tomllib.loads(source.decode())
        tables.open_list()
        open_file(tables, source)
        expect(tables.rows.last).to_have_text(document["name"]["zh"])
        tables.page.get_by_role("button", name="修改").last.click()
        expect(tables.page.locator("[data-fan]")).to_have_count(len(document.get("fans", [])))
        expect(tables.page.locator("[data-rule=max_fan]")).to_be_visible()
        tables.calculator.expect_no_overflow()
        path = downloaded(tables, tmp_path)
        assert tomllib.loads(path.read_text("utf-8")) == document
        scoring.load_region(path)
        tables.save()


@pytest.mark.slow
def test_a_file_is_readable_and_is_known_when_it_comes_back(visit, tmp_path):
    tables = Tables(visit())
    tables.keep({**GRANDMA, "id": None, "rules": {"max_fan": 16}, "wild_tiles": "7z"})
    tables.open_list()
    path = downloaded(tables, tmp_path)
    assert path.read_text("utf-8").splitlines()[1:] == [
        "format = 1",
        'name = "外婆家"',
        'extends = "quanzhou"',
        'wild_tiles = "7z"  # 红中',
        "",
        "[[fans]]",
        'pattern = "碰碰胡"',
        "value = 4",
        'hides = ["平胡"]',
        "",
        "[rules]",
        "max_fan = 16  # 封顶番数",
    ]
    open_file(tables, path.read_bytes())
    expect(tables.calculator.notice).to_contain_text("你已经有这张牌桌了")
    expect(tables.rows).to_have_count(1)


@pytest.mark.slow
def test_the_table_in_use_follows_a_file_that_replaces_it_and_goes_when_it_is_deleted(visit):
    tables = Tables(visit())
    calculator = tables.calculator
    tables.keep(GRANDMA)
    tables.play("外婆家")
    calculator.paste_hand("123m456p234789s5z +5z")
    calculator.expect_totals(9, -3, -3, -3)
    tables.open_list()
    capped = 'format = 1\nname = "外婆家"\nextends = "quanzhou"\nrules = { max_fan = 1 }'
    open_file(tables, capped.encode())
    tables.dialog.get_by_role("button", name="替换").press("Enter")
    expect(calculator.notice).to_contain_text("现在按新的算")
    tables.page.go_back()
    calculator.expect_totals(3, -1, -1, -1)
    expect(tables.banner).to_have_count(0)

    tables.open_list()
    tables.press("删除")
    press(tables.dialog, "删除")
    tables.page.go_back()
    calculator.expect_region("quanzhou")
    calculator.expect_totals(9, -3, -3, -3)


@pytest.mark.slow
def test_a_faulty_file_is_refused_with_each_fault_and_its_place(visit):
    tables = Tables(visit(failures=[*REFUSALS, 413]))
    tables.open_list()
    misspelt = BY_HAND.replace("next_dealer", "next_deeler").replace("value = 4", "")
    for content, faults in (
        (misspelt.encode(), ["next_deeler", "fans › 第 1 项 › value"]),
        (BY_HAND[1:].encode("gbk"), ["UTF-8"]),
        ("format = 1\nname = “外婆家”".encode(), ["弯引号"]),
        (b"#" * 70_000, ["64 KiB"]),
    ):
        open_file(tables, content)
        expect(tables.dialog.locator("li")).to_contain_text(faults)
        tables.done()
    assert tables.stored_text() is None

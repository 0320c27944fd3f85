"""Share links, and the request as a curl command."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from .calculator import SELF_DRAW, link, press, scoring

pytestmark = pytest.mark.slow


def test_a_copied_link_and_the_address_both_hold_the_whole_deal(visit):
    sender = visit("shuangliao")
    sender.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    sender.open_example("mo_bao")
    sender.expect_totals(-15, 55, -25, -15)
    sender.set_number("底分", "0.5")
    sender.open_house_rules()
    sender.choose("大宝翻倍范围", "全部翻倍")
    sender.set_number("摸宝", "3")
    sender.press("添加北家")
    sender.tap("1z", "暗杠")
    totals = (-10.5, 32.5, -15.5, -6.5)
    sender.expect_totals(*totals)

    url = sender.copied("复制分享链接")
    expect(sender.page.get_by_text("已复制")).to_be_visible()
    assert sender.page.evaluate("navigator.clipboard.readText()") == url
    expect(sender.page).to_have_url(url)
    receiver = visit(fragment=url[url.index("#") :])
    receiver.expect_totals(*totals)
    assert receiver.copied("复制分享链接") == url


def test_a_link_to_an_unfinished_hand_keeps_how_it_is_won(visit):
    sender = visit("quanzhou")
    sender.choose("胡牌方式", "点炮")
    sender.choose("点炮者", "西", sender.ending)
    sender.paste_hand("123m46p234789s55z")
    url = sender.copied("复制分享链接")
    receiver = visit(fragment=url[url.index("#") :])
    receiver.press("胡五饼")
    receiver.expect_totals(2, 0, -2, 0)


def test_a_link_may_write_tiles_and_melds_as_the_api_reads_them(visit, client):
    request = {
        **SELF_DRAW,
        "region": "泉州",
        "hand": ["456筒", "白板"],
        "melds": ["一二三万", ["9s", "9s", "9s"], "暗杠:东"],
        "flowers": "春 梅",
        "winning_tile": "🀆",
        "base": None,
        "rules": {"removed_tiles": "北 中"},
    }
    calculator = visit(fragment=link("/v1/score", request))
    calculator.expect_answer(client.post("/v1/score", json=request).json)


def test_a_broken_link_gives_a_message_and_leaves_the_deal(visit):
    broken = {
        scoring()[:-20]: "不完整",
        "#v1.%%%": "不完整",
        "#hello": "不完整",
        link("/v1/score", []): "不完整",
        scoring(region=".."): "不完整",
        scoring(region="\ud800"): "不完整",
        "#v9." + scoring()[4:]: "第 9 版",
        link("/healthz", SELF_DRAW): "path",
        scoring(region="atlantis"): "atlantis",
        scoring(hand="123"): "没有花色",
        scoring(base=[10]): "/base",
        scoring(melds=["5555p"]): "/melds/0",
        scoring(rules={"max_fans": 1}): "/rules/max_fans",
        scoring(rules={"gang_money": {"__proto__": 1}}): "/rules/gang_money/__proto__",
        scoring(context={"seat": "east"}): "/context/win_type",
        scoring(context={**SELF_DRAW["context"], "piao": ["east"]}): "/context/piao",
    }
    calculator = visit(fragment="#v1.", failures=[404, 422])
    expect(calculator.notice).to_contain_text("这个链接打不开")
    calculator.open_link(scoring())
    calculator.expect_totals(9, -3, -3, -3)
    address = calculator.copied("复制分享链接")
    for fragment, reason in broken.items():
        calculator.open_link(fragment)
        expect(calculator.notice).to_contain_text(reason)
        expect(calculator.notice).to_contain_text("仍是原先的牌局")
        expect(calculator.page).to_have_url(address)
        press(calculator.notice, "关闭")
    calculator.expect_totals(9, -3, -3, -3)


def test_what_a_chat_adds_to_a_link_is_not_read(visit):
    calculator = visit(fragment=scoring() + "。")
    calculator.expect_totals(9, -3, -3, -3)
    for base, tail in enumerate([")", "?from=singlemessage", "，快看", "=="], start=2):
        calculator.open_link(scoring(base=base) + tail)
        calculator.expect_totals(9 * base, *[-3 * base] * 3)


def run(command):
    # curl would send even a loopback request through a proxy that the environment names.
    script = f"export no_proxy='*'\n{command}"
    return json.loads(subprocess.run(["sh", "-c", script], capture_output=True, check=True).stdout)


@pytest.mark.usefixtures("curl")
def test_under_a_prefix_the_page_works_and_its_curl_command_runs(visit, mounted_url):
    calculator = visit("quanzhou", url=mounted_url)
    calculator.open_example("two_winners")
    calculator.expect_totals(-80, 30, -10, 60)
    assert calculator.copied("复制分享链接").startswith(f"{mounted_url}#v1.")
    calculator.press("复制为 curl")
    box = calculator.page.locator("#copied")
    expect(box).to_contain_text(f"{mounted_url}v1/settle")
    assert run(box.input_value())["totals"] == {"east": -80, "south": 30, "west": -10, "north": 60}


@pytest.mark.usefixtures("curl")
def test_text_from_a_link_reaches_curl_unread_by_the_shell(visit):
    text = "'$(echo a)' `echo b` \"$HOME\" \\"
    calculator = visit(fragment=scoring(base=text), failures=[422])
    command = calculator.copied("复制为 curl")
    sent = run('curl() { shift $(($# - 1)); printf %s "$1"; }\n' + command)
    assert sent["base"] == text
    assert run(command)["errors"][0]["pointer"] == "/base"


def test_without_the_clipboard_api_a_link_is_still_copied(visit):
    calculator = visit(fragment=scoring())
    page = calculator.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("() => { window.real = navigator.clipboard; }")
    page.evaluate("delete Navigator.prototype.clipboard")
    url = calculator.copied("复制分享链接")
    expect(page.get_by_text("已复制")).to_be_visible()
    assert page.evaluate("real.readText()") == url

    page.evaluate("() => { document.execCommand = () => false; }")
    calculator.press("复制分享链接")
    expect(page.get_by_text("请手动复制")).to_be_visible()
    assert page.evaluate("getSelection().toString()") == url

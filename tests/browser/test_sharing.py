"""Share links, and the request as a curl command."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from .calculator import link

# Links like this one are in people's chat histories. It must open in every release: never edit it.
STORED_VERSION_1 = (
    "#v1.eyJwYXRoIjoiL3YxL3NldHRsZSIsImJvZHkiOnsicmVnaW9uIjoicXVhbnpob3UiLCJiYXNlIjoxMCwicGxheWVy"
    "cyI6eyJzb3V0aCI6eyJoYW5kIjoiMTEyMm0zMzQ0N3A1NTY2cyJ9LCJ3ZXN0Ijp7ImhhbmQiOiI1NnAxMjM3ODlzMTF6"
    "IiwibWVsZHMiOlt7InR5cGUiOiJwZW5nIiwidGlsZXMiOiI5OTltIn1dfSwibm9ydGgiOnsibWVsZHMiOlt7InR5cGUi"
    "OiJhbl9nYW5nIiwidGlsZXMiOiI3Nzc3eiJ9XX19LCJ3aW5zIjpbeyJ3aW5uZXJzIjpbInNvdXRoIiwid2VzdCJdLCJ3"
    "aW5uaW5nX3RpbGUiOiI3cCIsIndpbl90eXBlIjoiZGlzY2FyZCIsImRpc2NhcmRlciI6ImVhc3QifV0sImV4cGxhaW4i"
    "OnRydWUsInJ1bGVzIjp7ImdhbmdfbW9uZXkiOnsiYW5fZ2FuZyI6M319fX0"
)
HAND = {
    "region": "quanzhou",
    "hand": "123m456p234789s5z",
    "winning_tile": "5z",
    "context": {"seat": "east", "win_type": "self_draw"},
}
MARKUP = "<img src=x onerror=alert(1)>"


def scoring(**changes):
    return link("/v1/score", {**HAND, **changes})


def test_a_stored_link_opens(visit):
    calculator = visit(fragment=STORED_VERSION_1)
    calculator.expect_totals(-90, 20, -20, 90)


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
    assert sender.page.evaluate("navigator.clipboard.readText()") == url
    expect(sender.page).to_have_url(url)
    receiver = visit(fragment=url[url.index("#") :])
    receiver.expect_totals(*totals)
    assert receiver.copied("复制分享链接") == url


def test_a_link_to_an_unfinished_hand_keeps_how_it_is_won(visit):
    sender = visit("quanzhou")
    sender.choose("胡法", "点炮")
    sender.choose("点炮者", "西", sender.ending)
    sender.paste_hand("123m46p234789s55z")
    url = sender.copied("复制分享链接")
    receiver = visit(fragment=url[url.index("#") :])
    receiver.press("胡五饼")
    receiver.expect_totals(2, 0, -2, 0)


def test_a_link_may_write_tiles_and_melds_as_the_api_reads_them(visit, client):
    request = {
        **HAND,
        "region": "泉州",
        "hand": ["456筒", "白板"],
        "melds": ["一二三万", ["9s", "9s", "9s"], {"type": "an_gang", "tiles": "东"}],
        "flowers": "春 梅",
        "winning_tile": "🀆",
        "base": None,
        "rules": {"removed_tiles": "北 中"},
    }
    calculator = visit(fragment=link("/v1/score", request))
    calculator.expect_answer(client.post("/v1/score", json=request).json)


def test_a_broken_link_gives_a_message_and_no_money(visit):
    broken = {
        STORED_VERSION_1[:-20]: "不完整",
        "#v1.%%%": "不完整",
        "#hello": "不完整",
        link("/v1/score", []): "不完整",
        scoring(region=".."): "不完整",
        "#v2." + STORED_VERSION_1[4:]: "第 2 版",
        link("/healthz", HAND): "path",
        scoring(region="atlantis"): "atlantis",
        scoring(hand="123"): "没有花色",
        scoring(base=[10]): "/base",
        scoring(melds=["5555p"]): "/melds/0",
        scoring(rules={"max_fans": 1}): "/rules/max_fans",
        scoring(rules={"gang_money": {"__proto__": 1}}): "/rules/gang_money/__proto__",
        scoring(context={"seat": "east"}): "/context/win_type",
        scoring(context={**HAND["context"], "piao": ["east"]}): "/context/piao",
    }
    calculator = visit(fragment="#v1.", failures=[404, 422])
    expect(calculator.notice).to_contain_text("这个链接打不开")
    for fragment, reason in broken.items():
        calculator.open_link(scoring())
        calculator.expect_totals(9, -3, -3, -3)
        calculator.open_link(fragment)
        expect(calculator.notice).to_contain_text(reason)
        calculator.expect_totals()


def test_markup_in_a_link_stays_text(visit):
    calculator = visit(fragment=scoring(rules={MARKUP: 1}), failures=[422])
    expect(calculator.notice).to_contain_text(MARKUP)
    calculator.open_link(scoring(rules={"min_fan": MARKUP}, base=MARKUP))
    expect(calculator.table.get_by_role("textbox", name="底分")).to_have_value(MARKUP)
    expect(calculator.result.locator(".failure")).to_be_visible()
    expect(calculator.page.locator("img")).to_have_count(0)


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


def test_without_a_clipboard_the_text_is_selected_to_copy_by_hand(visit):
    calculator = visit(fragment=scoring())
    calculator.page.evaluate("delete Navigator.prototype.clipboard")
    url = calculator.copied("复制分享链接")
    expect(calculator.page.get_by_text("请手动复制")).to_be_visible()
    assert calculator.page.evaluate("getSelection().toString()") == url

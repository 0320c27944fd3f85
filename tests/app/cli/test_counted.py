"""A sheet that a table fills in without its tiles, and what the commands ask about the rest."""

import json

import pytest

from scoring import read_tiles, score, scoresheet
from tests.app.cli.test_commands import run
from tests.app.cli.test_scoresheet import MANUAL, PEOPLE, settle
from tests.hands import refusal


def deal(region, rows, options=""):
    result = settle(rows, region, f"--json {options}")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["deals"][-1]


def totals(region, rows, options=""):
    return [amount / 10 for amount in deal(region, rows, options)["totals"].values()]


def refused(region, rows, options=""):
    result = settle(rows, region, options)
    assert (result.exit_code, result.stdout) == (1, "")
    return result.stderr


@pytest.mark.parametrize(
    ("region", "names", "discarder", "fan"),
    [
        ("香港", "清一色", "老王", 7),
        ("香港", "清一色", "自摸", 8),
        ("香港", "清一色 自摸", "自摸", 8),
        ("香港", "混一色+對對糊", "老王", 6),
        ("香港", "Full flush", "老王", 7),
        ("台湾", "碰碰胡、正花×2", "老王", 6),
        ("长沙", "小胡", "老王", 0),
        ("长沙", "对对胡", "老王", 1),
        ("长沙", "豪华七小对", "老王", 2),
        ("长沙", "豪华七小对x3", "老王", 3),
        ("沈阳", "飘胡", "老王", 3),
        ("沈阳", "单张", "老王", 2),
    ],
)
def test_fans_by_name(region, names, discarder, fan):
    (claim,) = deal(region, f"胡牌者,点炮者,番\n小李,{discarder},{names}")["settlement"]["claims"]
    assert claim["total_fan"] == fan


def test_a_name_is_worth_what_the_rules_of_its_deal_say():
    rows = "胡牌者,点炮者,番,房规\n小李,老王,清一色\n小李,老王,清一色,fan_values.清一色=5"
    assert deal("香港", rows)["settlement"]["claims"][0]["total_fan"] == 5


def test_a_fan_that_the_row_shows_hides_the_one_that_was_named():
    rows = "胡牌者,番,杠后,杠,wilds_held\n小李,自摸,{},暗杠,1"
    claims = [
        deal("广东", rows.format(said), "-r min_fan=0 -r min_share=0")["settlement"]["claims"][0]
        for said in "是否"
    ]
    assert claims[0]["total_fan"] == 5 > claims[1]["total_fan"]


@pytest.mark.parametrize(
    ("region", "names", "why"),
    [
        ("香港", "清一式", "the nearest is 清一色"),
        ("长沙", "豪华七小对、七小对", "does not always count beside 豪华七小对"),
        ("沈阳", "闭门", "depends on who pays"),
        ("沈阳", "报听", "has it off"),
        ("武汉", "清一色", "which is given apart"),
        ("香港", "2.5", "not a whole number"),
    ],
)
def test_a_name_that_cannot_settle_the_money_says_so(region, names, why):
    message = refused(region, f"胡牌者,点炮者,番\n小李,老王,{names}")
    assert message.startswith("Error: line 2, column C (番): ")
    assert why in message


def test_names_stand_in_place_of_a_number_and_not_beside_it():
    won = {"winners": ["小李"], "win_type": "self_draw"}
    deals = [{"players": {"小李": {"fans": ["清一色"], "fan": 7}}, "wins": [won]}]
    said = refusal(scoresheet, region="香港", people=PEOPLE, deals=deals)
    assert said == "conflicting_fields /deals/0/players/小李/fans"


@pytest.mark.parametrize(
    ("region", "discarder", "count", "tiles"),
    [
        ("红中", "", "2", "1m5p"),
        ("红中", "", "中1个", "9m2s"),
        ("红中", "", "无", "2s"),
        ("长沙", "老王", "2", "1m2p"),
        ("长沙", "", "0", ""),
    ],
)
def test_a_count_of_birds_pays_as_their_tiles_do(region, discarder, count, tiles):
    rows = f"胡牌者,点炮者,番,扎鸟\n小李,{discarder},3,{{}}"
    assert totals(region, rows.format(count)) == totals(region, rows.format(tiles))
    assert deal(region, rows.format(count))["questions"] == []


@pytest.mark.parametrize(
    ("region", "rows", "why"),
    [
        ("长沙", "1,小李,,1,1", "whom each of them hits"),
        ("长沙", "1,小李,老王,1,1\n1,阿美,老王,1", "whom each of them hits"),
        ("长沙", "1,小李,老王,1,3", "at most 2"),
        ("卡五星", "1,小李,,1,1", "by its number"),
        ("泉州", "1,小李,,1,1", "turns up no birds"),
    ],
)
def test_a_count_that_cannot_settle_the_money_says_so(region, rows, why):
    people = PEOPLE[:3] if region == "卡五星" else PEOPLE
    message = settle(f"局,胡牌者,点炮者,番,扎鸟\n{rows}", region, people=people).stderr
    assert message.startswith("Error: line 2, column E (扎鸟): ")
    assert why in message


def test_a_count_stands_in_place_of_the_birds_and_not_beside_them():
    context = {"seat": "south", "win_type": "self_draw", "birds": "1m", "birds_hit": 1}
    said = refusal(score, region="红中", hand="123234m2345p789s+2p", context=context)
    assert said == "conflicting_fields /context/birds_hit"


def test_a_rows_liable_seat_pays_for_that_winner_alone():
    rows = "局,胡牌者,点炮者,番,包牌者\n1,小李,老王,2,张姐\n1,阿美,老王,3"
    assert totals("泉州", rows) == [-3, 2, 3, -2]


def test_a_rows_special_is_that_winners_alone():
    rows = "局,胡牌者,点炮者,手牌,特殊胡法\n1,阿美,小李,123456m123789p46s11z+5s,{}\n"
    rows += "1,张姐,小李,234567m234678p46s22z+5s"
    plain, claimed = (
        totals("台湾", rows.format(s), "-r multiple_winners=true") for s in ("无", "天听")
    )
    assert (claimed[2] > plain[2], claimed[3]) == (True, plain[3])


def test_two_winners_on_the_two_tiles_of_a_gang():
    rows = "局,胡牌者,点炮者,手牌,杠后,扎鸟\n1,小李,老王,123234m2345p789s+2p,是,0\n"
    rows += "1,阿美,老王,456678m678p1235s+5s,是,0"
    assert totals("长沙", rows) == [-14, 7, 7, 0]


def test_a_column_may_list_for_whom_it_is_yes():
    rows = MANUAL.split("```csv\n")[2].partition("```")[0]
    assert totals("沈阳", rows) == [-16, 28, -4, -8]
    assert deal("沈阳", rows)["questions"] == []
    assert totals("沈阳", rows.replace("2,阿美", "2,无人")) == [-32, 64, -16, -16]
    by_rows = "局,胡牌者,番,玩家,开门\n1,小李,2\n1,,,老王,闭门\n1,,,阿美,开门\n1,,,张姐,否"
    assert totals("沈阳", by_rows) == [-16, 28, -4, -8]
    assert "Line 3 says otherwise" in refused("沈阳", by_rows.replace("小李,2", "小李,2,,老王"))


def test_a_count_has_its_own_column():
    rows = "胡牌者,点炮者,番,花數,已敲\n小李,老王,1,{},小李 老王"
    assert totals("上海", rows.format(4)) == [-10, 10, 0, 0]
    assert "line 2, column D (花數)" in refused("上海", rows.format(""))
    assert "小李 1 番, 4 花" in settle(rows.format(4), "上海", "").stdout


def test_what_a_sheet_left_out_is_said_once_with_its_deals_wherever_the_result_goes():
    rows = "局,胡牌者,番,扎鸟\n1,小李,1\n2,小李,1,0\n5,阿美,1"
    asked = "Deal 1, 5 (birds): This table turns up birds"
    assert asked in settle(rows, "长沙", "").stdout
    saved = settle(rows, "长沙", "--csv")
    assert (asked in saved.stdout, asked in saved.stderr) == (True, True)
    assert "第 1, 5 局（扎鸟）" in settle(rows, "长沙", "--lang zh").stdout


def test_a_question_names_the_option_that_answers_it():
    hand = "score 长沙 123234m2345p789s+2p -s south -d west"
    assert "\n  --birds: " in run(hand).stdout
    assert "Assumed" not in run(f"{hand} --birds ''").stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--other 3", "--other 3: A seat is this deal's wind"),
        ("--other west:stak=1", "--other west:stak: "),
        ("--other west:stake=1 --other 西:stake=2", "each name once"),
        ("--counts hau=1", "--counts hau: "),
        ("-f 春", "--flowers: Tiles are set aside both"),
    ],
)
def test_a_bad_option_is_named(options, message):
    hand = "score 上海 '123m456p234789s1z +1z [花中]' -s south --self-draw --declared-ready"
    assert run(hand).exit_code == 0
    assert message in run(f"{hand} {options}").stderr


@pytest.mark.parametrize(
    "written", ["[喜杠中发白]", "【中發白喜槓】", "[mixed_gang 567z]", "（喜蛋：CFP）"]
)
def test_a_mixed_gang_in_a_hand(written):
    (meld,) = read_tiles(written)["melds"]
    assert (meld["type"], meld["tiles"]) == ("mixed_gang", ["5z", "6z", "7z"])


@pytest.mark.parametrize("written", ["[花中中梅花]", "[補花: 梅 2个中]", "[flowers 77z][亮5f]"])
def test_tiles_set_aside_in_a_hand(written):
    read = read_tiles(f"7z{written}")
    assert (read["tiles"], read["flowers"]) == (["7z"], ["7z", "7z", "5f"])


def test_a_bracket_sets_aside_only_what_the_region_does():
    context = {"seat": "south", "win_type": "self_draw"}
    said = refusal(score, region="泉州", hand="123m456p234789s1z+1z[花中]", context=context)
    assert said == "misplaced_tile /hand"

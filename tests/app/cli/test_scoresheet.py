import csv
import io
import json

import pytest

from scoring import scoresheet
from tests.app.cli.test_commands import run
from tests.catalogues import REGION_IDS, catalogue
from tools.processes import ROOT

PEOPLE = ["老王", "小李", "阿美", "张姐"]
MANUAL = (ROOT / "docs/spreadsheet.md").read_text(encoding="utf-8")
EVENING = MANUAL.partition("```csv\n")[2].partition("```")[0]
TOTALS = {"老王": -50, "小李": 40, "阿美": 0, "张姐": 10}


def settle(saved, region="泉州", options="--json", people=PEOPLE):
    arguments = f"scoresheet - --region {region} --people {','.join(people)} --base 10 {options}"
    return run(arguments, saved if isinstance(saved, bytes) else saved.encode())


def win(*winners, on=None, **more):
    how = {"win_type": "discard", "discarder": on} if on else {"win_type": "self_draw"}
    return {"winners": list(winners), **how, **more}


SAVED = {
    "as 1.1.0 showed it": """\
局,胡牌者,点炮者,番,手牌,杠,玩家,付款人,收款人,金额,备注
1,小李,,,[123m]456p789s234s5z +5z,,,,,,
2,阿美,老王,4,,,,,,,
2,,,,,暗杠,张姐,,,,
,,,,,,,张姐,老王,30,诈胡
""",
    "utf-8": EVENING.encode(),
    "bom": EVENING.replace("\n", "\r\n").encode("utf-8-sig"),
    "gbk": EVENING.encode("gbk"),
    "utf-16": EVENING.replace(",", "\t").encode("utf-16"),
    "semicolons": EVENING.replace(",", ";").replace("30", "30,00"),
    "title": f"sep=,\n周五, 牌局\n\n{EVENING}",
    "empty rows": EVENING.replace("\n", "\n,,,\n\n") + "3,,\n4,,\n",
    "spaces": EVENING.replace(",", " , ").replace("阿美", "\u3000阿美"),
    "english": EVENING.replace("局,胡牌者,点炮者,番,手牌", "Deal,WINNER,discarder,Fan,hand"),
    "reordered": "\n".join(",".join(line.split(",")[::-1]) for line in EVENING.splitlines()),
    "typed": EVENING.replace("小李,,", "小李,自摸,").replace(",4,", ",４番,").replace("30", "¥30"),
    "hong kong": EVENING.replace("30", "HK$30").replace("胡牌者,点炮者,番", "食糊,出銃,番數"),
    "own columns": EVENING.replace("备注\n", "备注,日期,#茶\n").replace("诈胡", "诈胡,周五,2"),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_an_evening_is_the_same_however_it_was_saved(saved):
    assert json.loads(settle(saved).stdout)["totals"] == TOTALS


def test_the_shortest_gbk_file():
    answer = json.loads(settle("胡牌者,番\r\n老王,1".encode("gbk")).stdout)
    assert answer["totals"]["老王"] == 30


@pytest.mark.parametrize(
    ("region", "rows", "deals"),
    [
        (
            "泉州",
            "deal,winner,discarder,fan\n1,小李,老王,2\n1,阿美,老王,3",
            [
                {
                    "players": {"小李": {"fan": 2}, "阿美": {"fan": 3}},
                    "wins": [win("小李", "阿美", on="老王")],
                }
            ],
        ),
        (
            "四川",
            "局,胡牌者,点炮者,番,顺序,杠,此前胡牌次数\n"
            "1,小李,老王,1,1\n1,阿美,老王,2,2,明杠:张姐,1\n1,张姐,,0",
            [
                {
                    "players": {
                        "小李": {"fan": 1},
                        "阿美": {
                            "fan": 2,
                            "melds": [{"type": "ming_gang", "discarder": "张姐", "after_wins": 1}],
                        },
                        "张姐": {"fan": 0},
                    },
                    "wins": [win("小李", on="老王"), win("阿美", on="老王"), win("张姐")],
                }
            ],
        ),
        (
            "台湾",
            "winner,fan,draw,dealer,After a gang,gangs\n,,yes,阿美,FALSE\n阿美,2,,,TRUE,an_gang",
            [
                {"wall_exhausted": True, "dealer": "阿美"},
                {
                    "players": {"阿美": {"fan": 2, "melds": [{"type": "an_gang"}]}},
                    "wins": [win("阿美", after_gang=True)],
                },
            ],
        ),
        (
            "长沙",
            "局,胡牌者,番,扎鸟,玩家,起手胡,起手胡骰子\n"
            "1,小李,1,2万 6条\n1,,,,老王,四喜、板板胡,1 5",
            [
                {
                    "players": {
                        "小李": {"fan": 1},
                        "老王": {"opening_wins": ["四喜", "板板胡"], "opening_dice": [1, 5]},
                    },
                    "wins": [win("小李", birds="2m6s")],
                }
            ],
        ),
        (
            "双辽",
            "胡牌者,番,飘,已报听\n小李,2,小李、张姐,是",
            [
                {
                    "players": {"小李": {"fan": 2, "declared_ready": True}},
                    "wins": [win("小李")],
                    "context": {"piao": ["小李", "张姐"]},
                }
            ],
        ),
    ],
)
def test_rows_mean_what_the_request_does(region, rows, deals):
    expected = scoresheet(region=region, people=PEOPLE, base=10, deals=deals).to_dict()
    assert json.loads(settle(rows, region).stdout) == expected
    request = {"region": region, "people": PEOPLE, "base": 10, "deals": deals}
    assert json.loads(run("scoresheet - --json", json.dumps(request)).stdout) == expected


@pytest.mark.parametrize(("second", "next_dealer"), [("+5s", "老王"), ("+9m", "小李")])
def test_where_play_goes_on_one_discard_is_told_from_two_by_its_tile(second, next_dealer):
    hand = {"+5s": "123456789m11s46s", "+9m": "12345678m789s33s"}[second]
    rows = "局,胡牌者,点炮者,番,手牌\n1,小李,老王,,123456789p2225s +5s\n"
    rows += f"1,阿美,老王,,{hand} {second}\n1,张姐,,1"
    assert json.loads(settle(rows, "四川").stdout)["next"]["dealer"] == next_dealer


def test_the_first_turn_may_be_one_winners_alone():
    rows = "局,胡牌者,点炮者,手牌,第一巡\n1,小李,老王,123m456p234789s5z+5z,是\n"
    (deal,) = json.loads(settle(rows + "1,阿美,老王,456m123p234789s5z+5z").stdout)["deals"]
    claims = deal["settlement"]["claims"]
    assert ["地胡" in [fan["name"] for fan in claim["fans"]] for claim in claims] == [True, False]


def test_every_bad_row_is_named_and_nothing_is_printed():
    rows = """\
deal,winner,discarder,fan,hand,payer,amount
1,小李,,,[123m]456p789s234s4z +5z
2,阿美,老五,四
3,阿美,阿美,4
4,老王,张姐,2
5,,,3
6,阿美
7,,,,,张姐,30
8,老王,张姐,,123
8,小李,张姐,,456
,老王,,2
7,老王,,2
9
10,老王,,2,,,,stray
"""
    result = settle(rows)
    assert (result.exit_code, result.stdout) == (1, "")
    assert [line.split(": ")[0] for line in result.stderr.removeprefix("Error: ").splitlines()] == [
        "line 2, column E (hand)",
        "line 3, column C (discarder)",
        "line 3, column D (fan)",
        "line 4, column C (discarder)",
        "line 6, column D (fan)",
        "line 7, column E (hand)",
        "line 8, column payee",
        "line 9, column E (hand)",
        "line 10, column E (hand)",
        "line 11, column A (deal)",
        "line 12, column A (deal)",
        "line 13",
        "line 14, column H",
    ]


@pytest.mark.parametrize(
    ("region", "rows", "right", "wrong", "place"),
    [
        (
            "泉州",
            "局,胡牌者,点炮者,手牌\n1,小李,老王,1122m3344p5566s7p +7p\n"
            "1,阿美,老王,999m56p123789s11z +7p",
            *("123789s", "124789s", "line 3, column D (手牌): 阿美 does not win"),
        ),
        (
            "四川",
            "局,胡牌者,番,顺序\n1,小李,1,1\n1,阿美,2,2\n1,张姐,0,3",
            *("小李,1,1", "小李,1,3", "line 3, column D (顺序): This win came before"),
        ),
        (
            "泉州",
            "出场,小李,阿美\n局,胡牌者,番\n2,老王,2",
            *("出场,小李,阿美", "1,小李,3", "line 1: This deal is above"),
        ),
    ],
)
def test_no_win_is_dropped_or_moved_without_a_word(region, rows, right, wrong, place):
    assert settle(rows, region).exit_code == 0
    result = settle(rows.replace(right, wrong), region)
    assert (result.exit_code, result.stdout) == (1, "")
    assert place in result.stderr


def test_an_outranked_winner_is_shown():
    rows = "局,胡牌者,点炮者,番\n1,小李,老王,3\n1,阿美,老王,4"
    assert "小李 3 番; 阿美 is outranked" in settle(rows, "香港", options="").stdout


def test_a_good_deal_is_not_blamed_for_the_dealer_that_a_bad_one_hides():
    rows = "winner,fan,hand,first_turn\n小李,x\n小李,,123m456p234789s55z,yes"
    assert settle(rows.replace("x", "1")).exit_code == 0
    assert settle(rows).stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("saved", "options", "message"),
    [
        (b"PK\x03\x04", "", "choose Save As, then CSV"),
        (b"\xff\xff\xff\x00", "", "Save it as CSV UTF-8"),
        ("老王,3", "", "No row names the columns"),
        ("winner,fan,discardr\n老王,1,小李", "", "the nearest is discarder"),
        ("winner,fan,番\n老王,1,1", "", "line 1, column C: This column is here twice"),
        ('winner,fan,note\n老王,1,"a\n小李,1', "", "line 2: A quotation mark"),
        ("payer,payee,amount\n老王,小李,1.000", "", "column C (amount): '1.000' is not an amount"),
        (
            "局,胡牌者,点炮者,番,庄家\n1,小李,老王,1,老王\n1,阿美,老王,1,小李",
            "",
            "Line 2 says otherwise",
        ),
        ("deal,winner,fan,player\n1,老王,1\n1,,,小李", "", "says nothing about this player"),
        ("winner,fan\n老王,1", "-r minfan=1", "--rule minfan: "),
        ("winner,fan\n\x1b[2J,1", "--lang zh", "第 2 行 A (winner) 列：'\\x1b[2J'"),
        ("winner,fan\n" + "老王,1\n" * 201, "", "line 202: A sheet holds 200"),
        ("winner,fan\n" + " " * 600_000, "", "over 512 KiB"),
        ("{}", "", "A JSON file has its own region"),
    ],
    ids=lambda value: ascii(value)[:16],
)
def test_a_bad_file_gets_its_cause(saved, options, message):
    result = settle(saved, options=options)
    assert (result.exit_code > 0, result.stdout) == (True, "")
    assert message in result.stderr


def test_the_printed_sheet():
    assert settle(EVENING, options="").stdout.splitlines()[:5] == [
        "  Deal   Dealer  老王  小李  阿美  张姐  What happened        Round  Streak",
        "  1      老王     -20   +60   -20   -20  小李 2 番            east   0",
        "  2      小李     -60   -20   +20   +60  阿美 4 番            east   0",
        "                  +30     0     0   -30  张姐 → 老王 30 诈胡",
        "  Total           -50   +40     0   +10",
    ]


def test_csv_keeps_chinese_and_names_as_text_and_amounts_as_numbers():
    saved = settle("winner,fan\n'=老王,1", options="--csv", people=["=老王", "007", "小李"])
    assert saved.stdout_bytes.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(saved.stdout_bytes.decode("utf-8-sig"))))
    assert rows[0][2:5] == ["'=老王", "'007", "小李"]
    assert rows[1][1:] == ["'=老王", "20", "-10", "-10", "'=老王 1 番", "east", "0"]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("region", REGION_IDS)
def test_a_template_has_a_column_for_each_field_and_settles_as_it_is(region, language):
    saved = run(f"scoresheet --template --region {region} --lang {language}").stdout_bytes
    assert json.loads(settle(saved, region).stdout)["deals"] == []
    headings = saved.decode("utf-8-sig").splitlines()[0].split(",")
    assert len(set(headings)) == len(headings)
    if language == "en":
        fields = catalogue(region)["fields"].values()
        assert {field["id"] for place in fields for field in place} <= {
            h.partition(".")[0] for h in headings
        }

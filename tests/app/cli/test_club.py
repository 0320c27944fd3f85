"""A club's own files: who sits, workbooks, a season, and Taiwan's and Hong Kong's CSV."""

import csv
import io
import json
import zipfile
from datetime import datetime

import openpyxl
import pytest

from tests.app.cli.test_commands import run

WEEK_1 = """\
局數,上桌,胡牌者,放槍者,台數,付款人,收款人,金額,時間,備註
11,老王、小李、阿美、張姐,老王,小李,2,,,,19:30,
12,老王 陳叔 阿美 張姐,老王,陳叔,2台,,,,,換人
13,,陳叔,阿美,0,,,,,
,,,,,阿美,公積金,NT$30,,詐胡
"""
TOTALS_1 = {"老王": 18, "小李": -8, "阿美": -35, "張姐": 0, "陳叔": -5, "公積金": 30}
WEEK_2 = """\
deal,people,winner,discarder,fan
1,张姐、Mary、小李、老王,mary,小李,3
1,,老王,小李,3
2,,,,
"""


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def book(**sheets):
    made = openpyxl.Workbook()
    made.remove(made.active)
    for title, written in sheets.items():
        sheet = made.create_sheet(title)
        for row in csv.reader(io.StringIO(written)):
            sheet.append({n: int(c) if c.isdigit() else c for n, c in enumerate(row, 1) if c})
    return made


def settle(saved, options="--json"):
    if isinstance(saved, openpyxl.Workbook):
        saved.save(stream := io.BytesIO())
        saved = stream.getvalue()
    return run(f"scoresheet - --region 台灣 {options}", saved)


def answer(saved, options=""):
    result = settle(saved, f"--json {options}")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def refusal(saved, options=""):
    result = settle(saved, options)
    assert (result.exit_code > 0, result.stdout) == (True, "")
    return result.stderr


def test_a_substitute_keeps_the_streak_and_a_kitty_is_remarked_on():
    result = settle(WEEK_1)
    assert json.loads(result.stdout)["totals"] == TOTALS_1
    assert result.stderr.startswith("公積金 never sits")


def test_beside_the_column_people_are_the_members():
    members = "--people 陳叔,林伯,張姐,阿美,小李,老王"
    assert answer(WEEK_1, f"{members},公積金")["totals"] == TOTALS_1
    assert "line 5, column G (收款人): '公積金' is not one of" in refusal(WEEK_1, members)


def test_rows_between_deals_change_the_seats_and_the_rules():
    rows = "deal,winner,discarder,fan,people,rules\n1,B,C,0\n,,,,A E C D,di=1; max_fan=3\n2,C,D,9"
    assert answer(rows, "--people A,B,C,D,E")["totals"] == {
        "A": 0,
        "B": 5,
        "C": -1,
        "D": -4,
        "E": 0,
    }


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("老王、小李、阿美、張姐", "", "Say who sits at the first deal"),
        (
            "老王 陳叔 阿美 張姐",
            "小李 阿美 張姐 老王",
            "line 3, column B (上桌): These people already",
        ),
        ("13,,陳叔", "13,,小李", "line 4: 小李 is not at the table"),
        ("13,,陳叔,阿美,0", "13,老王 陳叔 阿美,,,", "line 4: Nothing happens"),
        ("陳叔 阿美", "陳叔 小李 阿美", "line 3, column B (上桌): Send at most 4"),
        ("陳叔 阿美", "陳叔 阿\0美", "line 3, column B (上桌): '阿\\x00美' holds a control"),
        ("公積金", "老王、小李", "line 5, column G (收款人): '老王、小李' is not one of"),
    ],
)
def test_a_bad_seating_is_named(right, wrong, message):
    assert message in refusal(WEEK_1.replace(right, wrong))


def test_a_deal_after_a_bad_one_is_checked_with_those_who_played_it():
    assert refusal(WEEK_1.replace("小李,2", "小李,x")).count("\n") == 1


@pytest.mark.parametrize("encoding", ["cp950", "Big5", "big5hkscs", "gbk", "utf-8-sig", "utf-16"])
def test_an_encoding_may_be_given(encoding):
    assert answer(WEEK_1.encode(encoding), f"--encoding {encoding}")["totals"] == TOTALS_1


@pytest.mark.parametrize(
    "saved",
    [
        WEEK_1.encode("cp950"),
        "winner,fan\n老王,1".encode("cp950"),
        "winner,fan\n小毛,1".encode("gbk").replace("小".encode("gbk"), b""),  # also valid UTF-8
    ],
)
def test_a_misread_file_is_refused_with_the_option_that_mends_it(saved):
    assert "--encoding" in refusal(saved, "--people 老王,毛,阿美,張姐")


def test_names_that_no_list_vouches_for_come_with_the_encoding_that_was_taken():
    assert "Read as GBK" in settle("people,winner,fan\n老陳 阿美,老陳,1".encode("cp950")).stderr


def test_a_worksheet_reads_as_its_csv_does():
    assert answer(book(one=WEEK_1)) == answer(WEEK_1)
    bad = WEEK_1.replace("2台", "二三")
    assert refusal(book(one=bad)) == refusal(bad).replace("line", "one: line")


def rewritten(made, old, new):
    """The workbook with some of its XML replaced, for what openpyxl does not write."""
    made.save(before := io.BytesIO())
    with zipfile.ZipFile(after := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name in zipfile.ZipFile(before).namelist():
            archive.writestr(name, zipfile.ZipFile(before).read(name).replace(old, new))
    return after.getvalue()


def test_a_formula_counts_as_its_saved_value():
    made = book(one=WEEK_1.replace("小李,2", "小李,=1+1"))
    assert "one: line 2, column E: This formula was saved without" in refusal(made)
    assert answer(rewritten(made, b"1+1</f>", b"1+1</f><v>2</v>"))["totals"] == TOTALS_1


def test_a_formula_that_came_to_nothing_is_an_empty_cell():
    made = book(one=WEEK_1.replace("13,,", "13,=T(1),"))
    assert answer(rewritten(made, b'<c r="B4"', b'<c t="str" r="B4"'))["totals"] == TOTALS_1


def test_a_worksheet_that_misstates_its_size_is_read_whole():
    assert answer(rewritten(book(one=WEEK_1), b"A1:J5", b"A1:B2"))["totals"] == TOTALS_1


def test_rows_share_a_merged_deal_and_discarder_but_not_a_fine():
    made = book(
        one=WEEK_2.replace("fan", "fan,payer,payee,amount").replace("3\n", "3,老王,张姐,1\n", 1)
    )
    plain = answer(made, "-r multiple_winners=true")
    for column in "ADFGH":
        made.active.merge_cells(f"{column}2:{column}3")
    assert answer(made, "-r multiple_winners=true") == plain


def test_a_workbook_gives_one_ranking():
    made = book(members="1,老王\n2,小李", one=WEEK_1, empty="", two=WEEK_2, later="局,胡牌者\n1")
    made.create_sheet("#dues").append(["玩家", "金額", "欠"])
    result = settle(made, "--json -r multiple_winners=true")
    assert "members: Left out" in result.stderr
    season = json.loads(result.stdout)
    assert [evening["title"] for evening in season["evenings"]] == ["one", "two"]
    assert [tuple(line.values()) for line in season["ranking"]] == [
        (1, "老王", 26, 2, 4, 3, 0),
        (2, "Mary", 8, 1, 1, 1, 0),
        (3, "張姐", 0, 2, 4, 0, 0),
        (4, "陳叔", -5, 1, 2, 1, 1),
        (5, "小李", -24, 2, 2, 0, 2),
        (6, "阿美", -35, 1, 3, 0, 1),
        (None, "公積金", 30, 0, 0, 0, 0),
    ]


def test_files_of_any_kind_make_a_season_with_exact_totals_and_shared_ranks(tmp_path):
    fine = "people,payer,payee,amount,draw\nA B C D,A,B,{},yes"
    (tmp_path / "1.csv").write_text(fine.format(0.1))
    book(two=fine.format(0.2)).save("2.xlsx")
    (tmp_path / "3.json").write_text('{"region": "台湾", "people": ["a", "b"]}')
    printed = run("scoresheet 1.csv 2.xlsx 3.json --region 台湾").stdout.splitlines()
    assert {"1", "2 two", "3"} < set(printed)
    assert [line.split()[:3] for line in printed[-4:]] == [
        ["1", "B", "+0.3"],
        ["2", "C", "0"],
        ["2", "D", "0"],
        ["4", "A", "-0.3"],
    ]
    assert "named twice" in run("scoresheet 1.csv ./1.csv --region 台湾").stderr


def test_every_bad_worksheet_is_named_and_a_week_without_its_header_is_not_dropped():
    made = book(
        one=WEEK_1.replace("2台", "x"), two=WEEK_1.partition("\n")[2], three="局,胡牌者,茶\n1,,2"
    )
    assert sorted(
        line.split(": ")[0] for line in refusal(made).removeprefix("Error: ").splitlines()
    ) == ["one", "three", "two"]


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (lambda: b"PK\x03\x04" + bytes(4 << 20), "may be 4 MiB"),
        (
            lambda: rewritten(book(one=WEEK_1), b"<sheetData>", b"<sheetData>" + b" " * (16 << 20)),
            "16 MiB unpacked",
        ),
        (lambda: rewritten(book(one=WEEK_1), b"</sheetData>", b""), "no .xlsx workbook"),
        (lambda: book(one=("," * 16_000 + "x\n") * 130), "2,000,000 cells"),
        (lambda: b"\xd0\xcf\x11\xe0", "choose Save As"),
        (lambda: book(one=""), "No worksheet holds an evening"),
    ],
)
def test_a_bad_workbook_gets_its_cause(saved, message):
    assert message in refusal(saved())


def test_a_written_workbook_keeps_the_sheets_own_words_as_text():
    made = book(one=WEEK_1.replace("陳叔", "@陳"), two=WEEK_2)
    made["one"]["I2"], made["one"]["J3"] = datetime(2026, 1, 2), "=1+1"
    made["one"]["J3"].data_type = "s"
    assert settle(made, "--output out.xlsx").stdout == ""
    written = openpyxl.load_workbook("out.xlsx")
    assert written.sheetnames == ["one", "two", "Ranking"]
    headings, first, second, *_ = written["one"].values
    assert headings[-4:] == ("Round", "Streak", "時間", "備註")
    assert first[:4] + first[-4:] == (11, "老王", 8, -8, "east", 0, "2026-01-02", None)
    assert second[:4] + second[-4:] == (12, "老王", 10, None, "east", 1, None, "=1+1")
    assert {cell.data_type for sheet in written for row in sheet for cell in row} == {"s", "n"}


def test_a_written_csv_is_the_printed_one(tmp_path):
    sheet = WEEK_1.replace("換人", "=換人")
    settle(sheet, "-o out.CSV")
    assert (tmp_path / "out.CSV").read_bytes() == settle(sheet, "--csv").stdout_bytes
    assert "'=換人" in settle(sheet, "--csv").stdout


def test_a_template_is_filled_in_and_never_overwritten():
    template = "scoresheet --template --region 台湾 --lang zh -o club.xlsx"
    run(template)
    made = openpyxl.load_workbook("club.xlsx")
    headings = [cell.value for cell in made.active[1]]
    for heading, value in {
        "局": 1,
        "上桌": "A,B,C,D",
        "胡牌者": "B",
        "点炮者": "C",
        "番": 1,
    }.items():
        made.active.cell(2, headings.index(heading) + 1, value)
    made.save("club.xlsx")
    assert "exists" in run(template).stderr
    assert "overwrite" in run("scoresheet club.xlsx --region 台湾 -o ./club.xlsx").stderr
    printed = run("scoresheet club.xlsx --region 台湾").stdout.splitlines()
    assert printed[1].split() == ["1", "A", "0", "+6", "-6", "0", "B", "1", "台", "east", "0"]


def test_a_region_is_exported_to_a_file(tmp_path):
    run("regions export 台湾 --output mine.toml")
    assert (tmp_path / "mine.toml").read_bytes() == run("regions export 台湾").stdout_bytes
    assert "Cannot write" in run("regions export 台湾 -o nowhere/mine.toml").stderr

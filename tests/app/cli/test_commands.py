import json
import os
import shlex
import subprocess
import sys

import pytest
from click.testing import CliRunner

from app.cli import suanfan
from scoring import score, waits
from tests.app.api.test_routes import GOOD
from tests.catalogues import REGION_IDS, catalogue
from tools.one_line import request
from tools.processes import ROOT

HAND = "score 泉州 456p234789s5z -m 123m -w 5z -s south"
MAIN = [sys.executable, "-c", "from app.cli import main; main()"]
LINE = json.dumps(GOOD, ensure_ascii=False)


def run(arguments, stdin=None):
    return CliRunner().invoke(suanfan, shlex.split(arguments), stdin, catch_exceptions=False)


@pytest.mark.parametrize(
    ("arguments", "region", "line", "fields"),
    [
        (
            f"{HAND} --self-draw --base 0.1",
            "泉州",
            "456p234789s5z [123m] +5z self_draw",
            {"base": 0.1},
        ),
        (
            f"{HAND} -d 西 -f 春 -f 夏",
            "泉州",
            "456p234789s5z [123m] +5z discarder=west flowers=12f",
            {},
        ),
        (
            "score 双辽 四六饼 789条 白白 -m 123m -m 明杠：2条：北 -w 5p -s S -d E --rob-gang "
            "--declared-ready --piao S --piao E -r gang_discarder_pays=True -r fan_values.夹胡＝３ "
            "-r bao_scope=total",
            "双辽",
            "46p789s55z [123m] [ming_gang 2s north] +5p rob_gang declared_ready piao=S,E",
            {"rules": {"gang_discarder_pays": True, "fan_values": {"夹胡": 3}}},
        ),
        (
            "score 游金 1239m456789p234789s -w 8m -s S --self-draw --jin 9m --special 游金 "
            "--dealer-streak 2",
            "游金",
            "1239m456789p234789s +8m self_draw jin=9m special=you_jin dealer_streak=2",
            {},
        ),
        (
            f"{HAND} -d W -r meld_types=吃，peng -r pair_ranks= -r win_types=[discard] "
            "-r shares.others=1",
            "泉州",
            "456p234789s5z [123m] +5z discarder=west",
            {"rules": {"meld_types": ["chi", "peng"], "shares": {"others": 1}}},
        ),
    ],
)
def test_score_as_json(arguments, region, line, fields):
    expected = score(region=region, **request(line), **fields).to_dict()
    assert expected["valid"]
    assert json.loads(run(f"{arguments} --json").stdout) == expected


def test_a_breakdown_is_aligned_and_shows_wild_tiles():
    assert run(
        "score 泉州 46p234789s5z中 -m 123m -w 5z -s S -d E --jin 中 -f 12f"
    ).stdout.splitlines()[:7] == [
        "south wins",
        "  [一二三万]  四饼(红中=五饼)六饼  二三四条  七八九条  白板白板*白板",
        "",
        "  平胡   Basic win         1",
        "  花牌   Flower     1 × 2  2",
        "  Total                    3  番",
        "",
    ]


def test_birds_and_opening_wins():
    arguments = (
        "score 长沙 [123m]456p234789s5s +5s -s S --self-draw --birds 2m --birds 1p --liable W "
        "--opening-wins 四喜 --opening-dice 2"
    )
    context = {"seat": "S", "win_type": "self_draw", "birds": "2m1p", "liable": "W"}
    context |= {"opening_wins": ["四喜"], "opening_dice": [2]}
    expected = score(region="长沙", hand="[123m]456p234789s5s+5s", context=context).to_dict()
    assert json.loads(run(f"{arguments} --json").stdout) == expected
    assert "Birds\n  二万  hits east west north\n  一饼  hits east\n" in run(arguments).stdout


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ("score 台湾 -f 12345678f --special 八仙过海 -s S --self-draw", "8  台"),
        ("score 游金 123456789m234p789s7z +5s --jin 7z -s S --self-draw", "游金 (you_jin) 1 番"),
        ("waits 游金 123456789m234p789s7z --jin 7z", "or claim"),
        ("waits 双辽 123m46p234789s55z --no-declared-ready", "did not declare"),
        ("waits 双辽 123m46p234789s55z -r pair_ranks=2,5,8", "drawn      -"),
        ("waits 四川 123m456p789s1122s", "two suits at most"),
        ("hints 泉州 123456789m1234p", "Ready\n  6 left  一饼×3 四饼×3"),
        ("hints 泉州 123456789m1234p7z --lang zh", "打红中  听牌"),
        ("hints 国标 123m456p789s234s5z -r min_fan=88", "no wait wins"),
        ("patterns", "all_triplets  碰碰胡"),
        ("regions --lang zh 台湾", " 台  "),
    ],
)
def test_what_is_shown(arguments, shown):
    assert shown in run(arguments).stdout


@pytest.mark.parametrize(("suffix", "kinds"), [("", {"win", "gang"}), (":paid", {"win"})])
def test_a_gang_may_have_been_paid(suffix, kinds):
    answer = run(f"score 泉州 456p234789s5z -m an_gang:1m{suffix} -w 5z -s S -d E --json").stdout
    assert json.loads(answer)["totals_by_kind"].keys() == kinds


def test_a_settlement_shows_cancelled_gangs_and_losers_fans():
    players = {seat: {"ready": False} for seat in "ESWN"}
    players["E"]["melds"] = [{"type": "an_gang"}]
    draw = {"region": "四川", "wall_exhausted": True, "players": players}
    assert "in no total\n  south  →  east  2  gang" in run("settle -", json.dumps(draw)).stdout
    players = {seat: {"fan": fan} for fan, seat in enumerate("ESWN")}
    win = {"winners": ["E"], "win_type": "self_draw"}
    deal = {"region": "游金", "context": {"jin": "1m"}, "players": players, "wins": [win]}
    assert "The others' fans\n  south  1 番" in run("settle -", json.dumps(deal)).stdout


def test_waits():
    expected = waits(region="四川", hand="123456m234678p99p", seen="9p").to_dict()
    assert json.loads(run("waits 四川 123456m234678p99p --seen 9p --json").stdout) == expected
    assert "打九饼\n" in run("waits 四川 123456m234678p99p --lang zh").stdout
    assert "5 番" not in run("waits 四川 1111223344556m").stdout  # the cap is 3
    assert "0 番 ×2" in run("waits 游金 123m46p234789s22m567m --jin 7z").stdout
    assert run("waits 泉州 123456789m1111p").stdout == "Not ready\n"


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("region", REGION_IDS)
def test_every_region_and_its_examples_are_shown(region, language):
    described = catalogue(region)
    listing = run(f"regions {described['name']} --lang {language}").stdout
    assert all(each["id"] in listing for each in described["rules"] + described["fans"])
    assert region in run("regions").stdout
    for example in described["examples"]:
        sent = example["request"] | {"explain": True}
        if example["path"] == "/v1/settle":
            assert "→" in run(f"settle - --lang {language}", "\ufeff" + json.dumps(sent)).stdout


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (HAND, None, "Say how the hand won"),
        (f"{HAND} --self-draw --rob-gang", None, "Say how the hand won"),
        (f"{HAND} --self-draw -d east", None, "--discarder: A self-draw has no discarder"),
        (f"{HAND} --self-draw -m 124p", None, "--meld number 2: These tiles are no meld"),
        (f"{HAND} --self-draw -w 6z", None, "'--winning-tile': give it once"),
        (f"{HAND} --self-draw --base nan", None, "--base: Send a number above 0"),
        (f"{HAND} --self-draw -r minfan=2", None, "--rule minfan: 'minfan' is not known"),
        (f"{HAND} --self-draw -r min_fan", None, "write NAME=VALUE"),
        (f"{HAND} --self-draw -r gang_money=1 -r gang_money.an_gang=1", None, "each name once"),
        ("waits 泉州 123 --lang zh", None, "HAND: '123' 中的数字没有花色"),
        (f"{HAND} -d west -d north", None, "'--discarder': give it once"),
        ("score 泉州 456p789s5z -m 123m 555s -w 5z -s S -d E", None, "An option takes one value"),
        ("waits 双辽 123m456p234789s2z --piao 东 南", None, "An option takes one value"),
        ("regions quanzou", None, "the nearest is `quanzhou`"),
        ("settle missing.json", None, "No such file"),
        ("settle -", "{", "not JSON"),
        ("settle -", '{"region": "泉州", "\\u001b": 1}', "/\\x1b: '\\x1b' is not known"),
    ],
)
def test_bad_input_prints_one_message(arguments, stdin, message):
    result = run(arguments, stdin)
    assert (result.exit_code > 0, result.stdout, result.stderr.count("Error:")) == (True, "", 1)
    assert message in result.stderr


@pytest.mark.parametrize(
    "saved",
    [f"{LINE}\n{LINE}\n", f"\ufeff{LINE}\r\n{LINE}", f"\ufeff\r\n{LINE}\n \t\n\n{LINE}\r\n\r\n"],
)
def test_batch_reads_files_however_they_were_saved(tmp_path, saved):
    (tmp_path / "hands").write_bytes(saved.encode())
    for result in (run(f"batch {tmp_path / 'hands'}"), run("batch -", saved.encode())):
        assert (result.exit_code, result.stderr) == (0, "")
        assert list(map(json.loads, result.stdout.splitlines())) == [score(**GOOD).to_dict()] * 2


def test_batch_numbers_its_bad_lines_and_goes_on():
    lines = [b"", b"{", LINE.encode("gbk"), b" " * 140_000 + b"{}", b"{}", LINE.encode()]
    result = run("batch -", b"\n".join(lines))
    *errors, last = map(json.loads, result.stdout.splitlines())
    assert [(e["line"], e["error"]["status"]) for e in errors] == [
        (2, 400),
        (3, 400),
        (4, 413),
        (5, 422),
    ]
    assert (last["total_fan"], result.exit_code) == (3, 1)
    assert "line 5: /region: `region` is required" in result.stderr


def test_batch_carries_a_callers_id_to_its_answer_or_error():
    sent = [GOOD | {"id": "甲"}, GOOD | {"id": 0}, {"id": 7}, GOOD | {"id": [1]}, GOOD]
    answers = list(
        map(json.loads, run("batch -", "\n".join(map(json.dumps, sent))).stdout.splitlines())
    )
    assert [(a.get("id"), "error" in a) for a in answers] == [
        ("甲", False),
        (0, False),
        (7, True),
        (None, True),
        (None, False),
    ]
    assert answers[-1] == score(**GOOD).to_dict()


def test_a_bare_cr_does_not_end_a_batchs_line():
    result = run("batch -", LINE.replace(", ", ",\r").encode())
    assert json.loads(result.stdout)["total_fan"] == 3


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (json.dumps([GOOD] * 2), "a JSON array"),
        (json.dumps([GOOD] * 2000), "a JSON array"),
        ("\ufeff" + json.dumps([GOOD] * 2, indent=2), "a JSON array"),
        (f"[{LINE},\n{LINE}]", "a JSON array"),
        (json.dumps({"requests": [GOOD]}, indent=2), "spread over lines"),
        (f"{LINE}\r{LINE}\r", "CR alone"),
    ],
    ids=lambda value: ascii(value)[:16],
)
def test_batch_says_once_why_a_file_is_not_json_lines(saved, cause):
    result = run("batch -", saved.encode())
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert cause in json.loads(result.stdout)["error"]["detail"]


def test_batch_answers_each_line_as_it_arrives_and_shows_progress_on_a_terminal():
    screen, terminal = pytest.importorskip("pty").openpty()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": terminal}
    with subprocess.Popen([*MAIN, "batch", "-"], cwd=ROOT, **pipes) as process:
        process.stdin.write(LINE.encode() + b"\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["total_fan"] == 3
    assert b"1 lines, 0 bad" in os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)


def test_tile_names_survive_a_windows_code_page():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "泉州" in subprocess.check_output([*MAIN, "regions"], cwd=ROOT, env=environment).decode()


def test_without_gunicorn_serve_says_what_to_use_instead():
    code = "import sys; sys.modules['gunicorn'] = sys.modules['gevent'] = None; " + MAIN[-1]
    result = subprocess.run([*MAIN[:-1], code, "serve"], cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, "waitress-serve" in result.stderr) == (1, True)

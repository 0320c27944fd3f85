import json

import pytest

from tests.app.api.test_routes import GOOD
from tests.app.cli.test_commands import HAND, run

MINE = 'format = 1\nid = "waipo"\nextends = "quanzhou"\n[rules]\nfan_values = { "平胡" = 5 }\n'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "club").mkdir()
    (tmp_path / "club/mine.toml").write_text(MINE, encoding="utf-8-sig", newline="\r\n")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "club"


def test_a_path_stands_for_a_region_in_a_command(folder):
    answer = json.loads(run(f"{HAND.replace('泉州', 'club/mine.toml')} -d E --json").stdout)
    assert (answer["region"], answer["total_fan"]) == ("waipo", 5)
    assert "(waipo)" in run("regions club/mine.toml").stdout


@pytest.mark.parametrize("path", ["mine.toml", "club/mine.toml"])
@pytest.mark.parametrize(
    ("command", "sent"),
    [
        ("batch", GOOD),
        ("settle --json", {}),
        ("scoresheet --json", {"people": ["a", "b"], "deals": []}),
    ],
)
def test_a_path_in_a_file_is_beside_it_or_in_the_current_folder(folder, path, command, sent):
    (folder / "sent.json").write_text(json.dumps(sent | {"region": path}))
    assert json.loads(run(f"{command} club/sent.json").stdout)["region"] == "waipo"


def test_an_exported_region_checks_and_scores_as_it_does_by_name(folder):
    (folder / "copy.toml").write_text(run("regions export 泉州").stdout, encoding="utf-8")
    assert "has no faults" in run("regions check club/copy.toml").stdout
    assert (
        run(f"{HAND.replace('泉州', 'club/copy.toml')} -d E").stdout == run(f"{HAND} -d E").stdout
    )


def test_check_gives_the_routes_answer_and_follows_a_path(folder, client):
    expected = client.post("/v1/regions/check", data=MINE, content_type="application/toml").json
    assert json.loads(run("regions check club/mine.toml --json").stdout) == expected
    (folder / "child.toml").write_text('format = 1\nextends = "mine.toml"')
    assert run("regions check club/child.toml").exit_code == 0


@pytest.mark.parametrize("command", ["regions check {}", "waits {} 1m", "regions {}"])
def test_every_fault_of_a_file_is_listed(folder, command):
    (folder / "bad.toml").write_text('format = 1\nextends = "quanzou"\n"\\u001b[2J" = 1')
    result = run(command.format("club/bad.toml"))
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 2)
    assert "/extends: " in result.stderr
    assert "/\\x1b[2J: " in result.stderr


def test_a_missing_file_spoils_only_its_line_of_a_batch(folder):
    lines = [json.dumps(GOOD | {"region": name}) for name in ("no.toml", "\0.toml", "泉州")]
    *bad, good = map(json.loads, run("batch -", "\n".join(lines)).stdout.splitlines())
    assert [line["error"]["errors"][0]["code"] for line in bad] == ["bad_file"] * 2
    assert good["valid"]


def test_a_file_that_loads_is_still_warned_of(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('format = 1\nname = "本桌"\nextends = "泉州"\n', encoding="utf-8")
    assert "Warnings" not in run(f"regions check {path}").stdout
    with path.open("a", encoding="utf-8") as file:
        file.write("rules = { bird_count = 4 }\n")
    result = run(f"regions check {path}")
    assert result.exit_code == 0
    assert "Warnings\n  /rules/bird_count: " in result.stdout

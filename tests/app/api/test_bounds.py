"""What a caller's own document may cost the service."""

import gc
import json
import tomllib
from weakref import ref

import pytest

from scoring import InputError, load_region, score, waits
from scoring.effort import ONE_REQUEST, Allowance
from scoring.recent import Recent
from scoring.regions.lookup import find_region
from scoring.regions.toml_text import read_toml

HAND = {"hand": "123m456p234789s5z +5z", "context": {"seat": "south", "win_type": "self_draw"}}
TABLE = {"format": 1, "extends": "quanzhou"}


def with_example(request):
    return TABLE | {"examples": [{"id": "a", "title": "a", "route": "score", "request": request}]}


def of_size(size):
    def padded(length):
        return with_example({"region": "x" * length})

    return padded(size - len(json.dumps(padded(0), separators=(",", ":"))))


def refusals(problem):
    return [(error["code"], error["pointer"]) for error in problem.get("errors", ())]


@pytest.mark.parametrize(("size", "refused"), [(65_536, []), (65_537, [("too_long", "/region")])])
def test_a_sheet_or_a_batch_takes_no_larger_document_than_other_routes(client, size, refused):
    sheet = {"region": of_size(size), "people": ["a", "b"]}
    assert refusals(client.post("/v1/scoresheet", json=sheet).json) == refused
    batch = {"requests": [HAND | {"region": of_size(size)}, HAND | {"region": TABLE}]}
    large, small = client.post("/v1/score/batch", json=batch).json["results"]
    assert (refusals(large.get("error", {})), small["valid"]) == (refused, True)


NESTED_DOCUMENT = with_example(HAND | {"region": "HERE"})


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("regions/check", NESTED_DOCUMENT),
        ("regions/check", TABLE | {"fans": [{"pattern": "自摸", "value": 1, "with": "HERE"}]}),
        ("regions/check", TABLE | {"rules": {"fan_values": {"ping_hu": "HERE"}}}),
        ("score", HAND | {"region": NESTED_DOCUMENT}),
        ("score", HAND | {"region": "quanzhou", "rules": {"min_fan": "HERE"}}),
        ("score", HAND | {"region": "quanzhou", "melds": "HERE"}),
        ("score/batch", {"requests": [HAND | {"region": NESTED_DOCUMENT}]}),
        ("scoresheet", {"region": NESTED_DOCUMENT, "people": ["a", "b"]}),
        ("scoresheet", {"region": "quanzhou", "people": ["a", "b"], "deals": "HERE"}),
        ("tiles", {"tiles": "HERE"}),
    ],
)
def test_deep_nesting_is_refused_wherever_it_is(client, route, body):
    for depth in (150, 500, *range(880, 1000, 4), 5000):
        text = json.dumps(body).replace('"HERE"', "[" * depth + "]" * depth)
        answer = client.post(f"/v1/{route}", data=text).json
        problem = answer["results"][0]["error"] if "results" in answer else answer
        assert problem["status"] in (400, 422), depth


def test_the_library_refuses_a_document_that_holds_itself():
    request = {}
    request["again"] = [request]
    with pytest.raises(InputError, match="nested too deeply"):
        load_region(with_example(request))


def test_a_document_costs_the_same_whether_or_not_it_is_still_loaded():
    def steps(document):
        allowance = Allowance(100_000)
        with allowance:
            load_region(document)
        return 100_000 - allowance.left

    text = json.dumps(TABLE | {"name": "first time", "summary": "first time"})
    name = "first time"  # one object twice, where the text gives two
    same = [json.loads(text), json.loads(text), TABLE | {"name": name, "summary": name}]
    (cost,) = set(map(steps, same))
    assert cost > 0


def test_a_request_costs_the_same_however_often_it_is_asked():
    def steps(call, **request):
        allowance = Allowance(ONE_REQUEST)
        with allowance:
            call(**request)
        return ONE_REQUEST - allowance.left

    wild = {"format": 1, "extends": "guobiao", "wild_tiles": "中", "name": "asked again"}
    assert len({steps(waits, region=wild, hand="34555789m678p4s7z") for _ in range(3)}) == 1
    assert len({steps(score, region="shenyang", **HAND) for _ in range(3)}) == 1


def test_large_documents_are_not_all_kept():
    loaded = []
    for number in range(12):
        document = of_size(60_000) | {"name": str(number)}
        score(region=document, **HAND)
        loaded.append(ref(load_region(document)))
    gc.collect()
    assert [each() is not None for each in (loaded[0], loaded[6], loaded[-1])] == [0, 0, 1]


def test_what_was_used_longest_ago_is_dropped_first():
    made = []

    def make(name, size):
        made.append(name)
        return name.upper(), size

    recent, sizes = Recent(10), {"a": 4, "b": 4, "c": 4, "x": 11}
    assert [recent.get(make, name, sizes[name]) for name in "abacabxx"] == list("ABACABXX")
    assert "".join(made) == "abcbxx"


DOTS = "a." * 60


@pytest.mark.parametrize(
    "text",
    [
        f"# {DOTS}",
        f'a = "{"." * 60}" # it\'s {DOTS}',
        f'a = "\\" {DOTS}"',
        f"a = '\\'\nb = '{DOTS}'",
        f'a = """\n"" {DOTS}\\\n{DOTS}""""\nb = "{DOTS}"',
        f"a = '''\n{DOTS}'''''\nb = '{DOTS}'",
        f'"{DOTS}" = [{"1.5, " * 60}]',
    ],
    ids=range(7),
)
def test_dots_that_are_not_in_a_key_are_valid_toml(text):
    assert read_toml(text.encode()) == tomllib.loads(text)


@pytest.mark.parametrize("key", ["a.", '"#".', "'a b' . ", "a\t."])
@pytest.mark.parametrize("before", ["", "# '''\n", 'b = """ \' """"\n', "b = '\\'\n"])
def test_an_endless_dotted_key_is_refused_however_it_is_written(key, before):
    with pytest.raises(InputError, match="over 40 dots"):
        read_toml(f"{before}{key * 41}z = 1".encode())
    assert read_toml(f"{before}{key * 40}z = 1".encode())


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SUANFAN_REGIONS", str(tmp_path))

    def save(**files):
        for name, text in files.items():
            (tmp_path / f"{name}.toml").write_text(f"format = 1\n{text}", encoding="utf-8")

    return save


def test_a_region_is_found_in_a_folder_without_parsing_the_other_files(folder):
    folder(a="not TOML", b="id = 'child'\nextends = 'home'", c='id = "home"\nextends = "四川"')
    assert find_region("Child").plays_on
    assert score(region=TABLE, **HAND).valid
    with pytest.raises(InputError, match=r"a\.toml"):
        find_region("nowhere")


def test_an_id_in_two_files_is_refused(folder):
    twice = 'id = "home"\nextends = "sichuan"'
    folder(a=twice, b=twice)
    with pytest.raises(InputError, match=r"b\.toml /id: Another region"):
        find_region("home")


def test_an_id_is_found_however_it_is_written_and_before_another_files_alias(folder):
    folder(
        a='id = "a"\naliases = ["home"]\nextends = "sichuan"',
        b='id = "\\u0068ome"\nextends = "sichuan"',
    )
    assert find_region("home").id == "home"


@pytest.mark.parametrize(("documents", "listed"), [(1, 20), (10, 20), (40, 5), (200, 1)])
def test_every_misspelt_document_in_a_batch_names_its_typo(client, documents, listed):
    fans = [{"pattern": f"碰碰车{number}", "value": 1} for number in range(30)]
    table = TABLE | {"fans": fans, "summary": "x" * 500}
    items = [HAND | {"region": table | {"name": str(number)}} for number in range(documents)]
    results = client.post("/v1/score/batch", json={"requests": items}).json["results"]
    typos = [("unknown_value", f"/region/fans/{number}/pattern") for number in range(listed)]
    assert [refusals(result["error"]) for result in results] == [typos] * documents

"""Documents that are refused, and what their authors are told."""

import tomllib
from copy import deepcopy
from datetime import date
from random import Random

import pytest

from scoring import InputError, describe_region, load_region
from scoring.regions.lookup import BUILT_IN_IDS, find_region, source_of
from tests.documents.test_loading import PLAIN, SAMPLE, extending, fans
from tests.hands import scored
from tools.fuzz_documents import mutated, tried

PENG = {"pattern": "碰碰胡", "value": 4}
RUN = {"pattern": "run", "of": "triplets", "count": 2, "steps": [1], "value": 1}
FLOWERS = {"pattern": "flower_count", "count": 7, "value": 1}
WHOLE_GAME = 'tiles = "all"\nshare = "fan"\nfans = [{ pattern = "any_win", value = 1 }]'


def faults(document):
    with pytest.raises(InputError) as raised:
        load_region(document)
    return raised.value.errors


@pytest.mark.parametrize(
    ("document", "code", "pointer", "words"),
    [
        ({"extends": "quanzhou"}, "missing_field", "/format", ""),
        (extending(format=2, unheard_of=1), "unknown_format", "/format", "upgrade"),
        (extending("quanzou"), "unknown_value", "/extends", "`quanzhou`"),
        (extending("../table.toml"), "unknown_value", "/extends", ""),
        (extending(fan=[]), "unknown_field", "/fan", "`fans`"),
        (extending(rules={"pair_ranks": 258}), "wrong_type", "/rules/pair_ranks", "[2, 5, 8]"),
        (extending(rules={"shares": 2}), "wrong_type", "/rules/shares", "{ key = value"),
        (fans({**PENG, "value": "8番"}), "wrong_type", "/fans/0/value", "no quotes and no unit"),
        (fans({**PENG, "tiles": "honors"}), "unknown_field", "/fans/0/tiles", "takes no `tiles`"),
        (extending(id="外婆"), "bad_text", "/id", ""),
        (extending(name="a\x1b[31m"), "bad_text", "/name", "\\x1b"),
        (extending(name={"cn": "a"}), "unknown_field", "/name/cn", ""),
        (
            extending(share={"curve": "fan", "starts_at": 1}),
            "unknown_field",
            "/share/starts_at",
            "",
        ),
        (extending(rules={"ante": 2}), "not_in_region", "/rules/ante", 'uses = ["ante"]'),
        (extending(rules={"di": 2}), "not_in_region", "/rules/di", 'share = "di_plus_fan"'),
        (
            extending(rules={"fan_values": {"混一色": 3}}),
            "unknown_field",
            "/rules/fan_values/混一色",
            "borrow",
        ),
        (
            extending("shuangliao", rules={"fan_values": {"摸宝": 3}}),
            "unknown_field",
            "/rules/fan_values/摸宝",
            "`bao_factors`",
        ),
        (
            extending("guobiao", rules={"fan_values": {"碰碰胡": 3}}),
            "unknown_field",
            "/rules/fan_values/碰碰胡",
            "碰碰和",
        ),
        (
            extending(wild_tiles="中", rules={"removed_tiles": "中"}),
            "conflicting_rules",
            "/rules/removed_tiles",
            "`wild_tiles`",
        ),
        (extending(wild_tiles="东南西"), "too_long", "/wild_tiles", "12"),
        (extending("sichuan", wild={"melds": True}), "no_effect", "/wild", "no wild tile"),
        (extending(drops=["piao"]), "no_effect", "/drops/0", ""),
        (extending(max_fan=8), "unknown_field", "/max_fan", "under [rules]"),
        (extending(rules={"封顶番数": 8}), "unknown_field", "/rules/封顶番数", "`max_fan`"),
        (extending(rules={"requires": []}), "unknown_field", "/rules/requires", "at the top"),
        (fans(PENG | {"min_fan": 1}), "unknown_field", "/fans/0/min_fan", "under [rules]"),
        (extending(share="table"), "missing_field", "/rules/points", ""),
        (
            extending(requires=["open_hand", "concealed_hand"]),
            "no_effect",
            "/requires",
            "each other",
        ),
        (extending(requires=["无番和"]), "no_effect", "/requires/0", "`min_fan`"),
        (extending(requires=[{"without": ["无番和"]}]), "no_effect", "/requires/0/without/0", ""),
        (fans(PENG | {"with": ["无番和"]}), "no_effect", "/fans/0/with/0", ""),
        (fans(PENG | {"or": ["无番和"]}), "no_effect", "/fans/0/or/0", ""),
        (fans({"pattern": "无番和", "or": ["七对"], "value": 1}), "no_effect", "/fans/0", "`or`"),
        (fans(PENG | {"best_of": "牌形"}), "no_effect", "/fans/0/best_of", "label"),
        (extending(requires=["void_siut"]), "unknown_value", "/requires/0", "void_suit"),
        (extending(switches=[{"id": "min_fan", "name": "a"}]), "duplicate", "/switches/0/id", ""),
        (extending(switches=[{"id": "a", "name": "a"}]), "no_effect", "/switches", "`when`"),
        (
            extending(
                examples=[{"id": "a", "title": "a", "route": "score", "request": {"a": date.min}}]
            ),
            "wrong_type",
            "/examples/0/request",
            "",
        ),
        (fans({"pattern": "碰碰车", "value": 4}), "unknown_value", "/fans/0/pattern", "碰碰"),
        (
            fans({"pattern": "地胡", "value": 4}),
            "ambiguous_pattern",
            "/fans/0/pattern",
            "first_draw",
        ),
        (
            fans({"pattern": "平胡", "value": 4}),
            "ambiguous_pattern",
            "/fans/0/pattern",
            "all_sequences",
        ),
        (fans({"pattern": "七对子", "value": 6}), "duplicate", "/fans/0/pattern", "`fan_values`"),
        (fans(PENG, parent="sichuan"), "duplicate", "/fans/0/pattern", "大对子"),
        (fans(PENG, PENG | {"name": "又碰"}), "duplicate", "/fans/1/pattern", "twice"),
        (fans({"pattern": "first_draw", "value": 4}), "duplicate", "/fans/0/pattern", ""),
        (fans({"pattern": "碰碰胡"}), "missing_field", "/fans/0/value", ""),
        (fans({"pattern": "only_tiles", "value": 1}), "missing_field", "/fans/0/tiles", ""),
        (fans(PENG | {"tiles": "1m"}), "unknown_field", "/fans/0/tiles", ""),
        (fans(PENG | {"hides": ["清一"]}), "unknown_value", "/fans/0/hides/0", "清一色"),
        (fans(PENG | {"hides": ["碰碰胡"]}), "circle", "/fans/0/hides", ""),
        (
            fans(PENG | {"hides": ["七对"], "hidden_by": ["平胡"]}),
            "circle",
            "/fans/0/hides",
            "七对",
        ),
        (
            fans(PENG | {"when": {"min_fun": 1}}),
            "unknown_field",
            "/fans/0/when/min_fun",
            "`min_fan`",
        ),
        (fans(PENG | {"with": ["七对"]}), "no_effect", "/fans/0/pattern", ""),
        (
            fans({"pattern": "字一色", "value": 1}, parent="sichuan"),
            "no_effect",
            "/fans/0/pattern",
            "`tiles`",
        ),
        (
            fans({"pattern": "无鬼", "value": 1}, parent="sichuan"),
            "no_effect",
            "/fans/0/pattern",
            "wild",
        ),
        (
            fans({"pattern": "豪华七对", "value": 1}, parent="xianggang"),
            "no_effect",
            "/fans/0/pattern",
            "shape",
        ),
        (fans({"pattern": "七对", "value": 1}, parent="taiwan"), "no_effect", "/fans/0", "`sets`"),
        (
            fans({"pattern": "claimed", "special": "a", "value": 1}),
            "no_effect",
            "/fans/0/pattern",
            "`specials`",
        ),
        (fans(*[PENG] * 201), "too_long", "/fans", "200"),
        (fans(*[PENG] * 150, parent="guobiao"), "too_long", "/fans", "200"),
    ],
)
def test_a_fault_has_its_place_and_its_cause(document, code, pointer, words):
    (fault,) = faults(document)
    assert (fault.code, fault.pointer) == (code, pointer)
    assert words in fault.detail


def test_a_whole_game_says_its_tiles_its_share_and_its_fans():
    assert [fault.pointer for fault in faults({"format": 1})] == ["/tiles", "/share", "/fans"]


def test_every_fault_at_once_and_none_that_only_follows_from_another(client):
    document = fans(
        {"pattern": "碰碰车", "value": 4},
        {"pattern": "断幺", "value": -1, "hides": ["碰碰车", "屁胡"], "valeu": 2},
        nmae="a",
        rules={"max_fan": "8", "fan_values": {"七队": 1, "断幺": 2, "天湖": 1}},
    )
    expected = {
        *("/nmae", "/fans/0/pattern", "/fans/1/value", "/fans/1/valeu", "/fans/1/hides/1"),
        *("/rules/max_fan", "/rules/fan_values/七队", "/rules/fan_values/天湖"),
    }
    checked = client.post("/v1/regions/check", json=document, headers={"Accept-Language": "zh"})
    assert {error["pointer"] for error in checked.json["errors"]} == expected
    inline = client.post("/v1/waits", json={"region": document, "hand": "1m"})
    assert {error["pointer"] for error in inline.json["errors"]} == {
        f"/region{p}" for p in expected
    }


def test_at_most_twenty_faults():
    assert len(faults(fans(*[{"pattern": "无此牌型", "value": 1}] * 50))) == 20


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "format = 1\n[rules.fan_values]\n七对 = 6".encode(),
            "Line 3, '七对 = 6', is not TOML. A Chinese key needs quotes",
        ),
        (
            'format = 1\nrules.fan_values = { "平胡" = 1, 七对 = 6 }'.encode(),
            "A Chinese key needs quotes",
        ),
        ("format = 1\nname = “外婆家”".encode(), "curly quotes"),
        ('format = 1\nname = "外婆家”'.encode(), "curly quotes"),
        ('format = 1\nuses = ["ante"，"piao"]'.encode(), "full-width"),
        ("format = 1\nname = 外婆家".encode(), "Text needs quotes"),
        ("format = 1\nrules = { max_fan = 8番 }".encode(), "takes no unit"),
        ("format = 1\nname = 8号桌".encode(), "Text needs quotes"),
        (b"format = 1\nplays_on = True", "small letters"),
        (b"format = 1\nformat = 1", "given twice"),
        (b"format = 1\nfans = [", "brackets"),
        ('format = 1\nname = "外婆家"'.encode("gbk"), "not UTF-8"),
        ("format = 1".encode("utf-16"), "not UTF-8"),
        (b"a." * 5000 + b"a = 1", "nested too deeply"),
        (b"a = " + b"[" * 5000, "nested too deeply"),
        (b"#" * 70_000, "over 64 KiB"),
    ],
    ids=range(16),
)
def test_a_file_that_is_not_toml_is_told_why(text, words, tmp_path):
    (tmp_path / "a.toml").write_bytes(text)
    (fault,) = faults(tmp_path / "a.toml")
    assert words in fault.detail


def test_files_that_extend_each_other_and_one_that_is_not_there(tmp_path):
    for name, other in ("ab", "ba", "cd"):
        (tmp_path / f"{name}.toml").write_text(f'format = 1\nextends = "{other}.toml"')
    assert [(f.code, f.pointer) for f in faults(tmp_path / "a.toml")] == [("too_long", "/extends")]
    assert "d.toml" in faults(tmp_path / "c.toml")[0].detail


@pytest.mark.parametrize("root", ['extends = "quanzhou"', WHOLE_GAME])
def test_extends_goes_eight_levels_deep_and_no_further(root, tmp_path):
    first = 1 if "extends" in root else 0
    (tmp_path / f"{first}.toml").write_text(f"format = 1\n{root}")
    for level in range(first, 9):
        (tmp_path / f"{level + 1}.toml").write_text(f'format = 1\nextends = "{level}.toml"')
    assert scored(load_region(tmp_path / "8.toml"), PLAIN).valid
    assert [(f.code, f.pointer) for f in faults(tmp_path / "9.toml")] == [("too_long", "/extends")]


@pytest.mark.parametrize(
    ("fan", "key"),
    [
        (RUN, "of"),
        (RUN, "count"),
        (RUN, "steps"),
        (FLOWERS, "count"),
        ({"pattern": "claimed", "special": "tian_ting", "value": 1}, "special"),
    ],
)
def test_a_pattern_needs_its_parameters(fan, key):
    found = faults(fans({k: v for k, v in fan.items() if k != key}))
    assert [(f.code, f.pointer) for f in found] == [("missing_field", f"/fans/0/{key}")]


@pytest.mark.parametrize(
    ("fan", "key", "taken", "refused"),
    [
        (RUN, "count", [2, 5], [1, 6]),
        (RUN, "steps", [[0], [8]], [[], [9], [1, 1]]),
        (FLOWERS, "count", [1, 8], [0, 9]),
    ],
)
def test_a_parameter_is_taken_up_to_its_limits(fan, key, taken, refused):
    for value in taken:
        assert load_region(fans(fan | {key: value}, parent="taiwan"))
    for value in refused:
        (fault,) = faults(fans(fan | {key: value}, parent="taiwan"))
        assert fault.pointer.startswith(f"/fans/0/{key}")


def test_a_strangers_braces_stay_text():
    table = extending(name="{0.__class__} {x}", requires=[{"pattern": "开门", "about": "{y}"}])
    assert scored(table, PLAIN).reason.detail.endswith("{y}")
    assert describe_region(table)["name"] == "{0.__class__} {x}"


@pytest.mark.parametrize("seed", range(3))
def test_any_document_is_refused_or_answers(seed):
    rng = Random(seed)
    sources = [source_of(find_region(name)) for name in BUILT_IN_IDS if name != "guobiao"]
    documents = list(map(tomllib.loads, [*sources, *[SAMPLE.read_text(encoding="utf-8")] * 5]))
    loaded = [
        tried(rng, mutated(rng, deepcopy(rng.choice(documents)), documents)) for _ in range(50)
    ]
    assert 0 < sum(loaded) < len(loaded)

"""Documents that load, and what they then answer."""

import json
import tomllib
from pathlib import Path
from random import Random

import pytest

from scoring import Context, InputError, describe_region, load_region, score, settle, waits
from scoring.regions import format as keys
from scoring.regions import money_format
from scoring.regions.lookup import BUILT_IN_IDS, find_region, source_of
from tests.deals import house_table
from tests.hands import by_kind, refusal, scored, settled, totals, worth

SAMPLE = Path(__file__).with_name("format_1.toml")
MONEY_SAMPLE = SAMPLE.with_name("format_1_money.toml")
PLAIN = "123m456p234789s5z +5z"


def extending(parent="quanzhou", **more):
    return {"format": 1, "extends": parent, **more}


def fans(*entries, parent="quanzhou", **more):
    return extending(parent, fans=list(entries), **more)


def test_the_sample_of_format_1_has_every_key():
    first, money = (tomllib.loads(p.read_text(encoding="utf-8")) for p in (SAMPLE, MONEY_SAMPLE))
    assert {*first, *money} == set(keys.DOCUMENT.settings)
    assert {*first["wild"], *money["wild"]} == set(keys.WILD.settings)
    fans = first["fans"] + money["fans"]
    used = {key for fan in fans for way in (fan, *fan.get("or", ())) for key in way}
    assert used >= set(keys.FAN.settings)
    for record, entries in (
        (keys.TURNED_UP, [money["turned_up"]]),
        (keys.SET_ASIDE, [money["set_aside"]]),
        (keys.MIXED_GANGS, [money["mixed_gangs"]]),
        (money_format.STEP, money["share"]),
        (money_format.PAYMENT, money["payments"]),
        (money_format.PAYS_FOR_ALL, money["pays_for_all"]),
        (money_format.TALLY, money["tallies"]),
        (money_format.AMOUNT, money["amounts"]),
    ):
        assert {key for entry in entries for key in entry} == set(record.settings)


def test_the_sample_of_the_money_keys_answers_as_it_did():
    answer = settle(
        region=load_region(MONEY_SAMPLE),
        context={"turned_up": "1z", "dealer_streak": 1},
        players={
            "east": {"melds": [{"type": "peng"}], "counts": {"la": 1}},
            "south": {
                "hand": "456p234789s5z",
                "melds": [{"type": "mixed_gang", "tiles": "1m1p1s9s"}],
                "flowers": "77z",
            },
            "west": {},
            "north": {"flowers": "7z"},
        },
        wins=[{"winners": ["south"], "winning_tile": "5z", "win_type": "self_draw"}],
    )
    # (3 + 2 花) × 3 × 2^番: the dealer's 30 is doubled, takes its 1 and rounds up; 闭门 make 60.
    assert by_kind(answer) == {
        "gang": [-2, 6, -2, -2],
        "win": [-70, 190, -60, -60],
        "other": [-1, 0, -1, 2],
    }


@pytest.mark.parametrize(
    ("line", "fans", "paid"),
    [
        # An ante of 1 from each, and 2^(3 - 1) from the discarder.
        ("123m46p234789s55s +5p", "夹胡3", [-5, 7, -1, -1]),
        # 2 × 2^(5 - 1) from each, on top of the ante.
        (
            "111222m444p999s3z +3z self_draw flowers=1f",
            "碰碰胡2 姊妹刻1×2 花牌1",
            [-33, 99, -33, -33],
        ),
        ("123m46p234789s55s +7z self_draw special=ming_lou", "夹胡3 明楼1", [-25, 75, -25, -25]),
        ("123m46p234789s33s +5p", "pair_not_allowed", [0, 0, 0, 0]),
    ],
)
def test_the_sample_of_format_1_answers_as_it_did(line, fans, paid):
    answer = scored(load_region(SAMPLE), line)
    assert (answer.region, worth(answer), totals(answer)) == ("sample", fans, paid)


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN_IDS)
def test_an_exported_region_sent_back_inline_answers_exactly_as_by_name(name, client):
    document = tomllib.loads(source_of(find_region(name)))
    assert describe_region(document, "zh") == describe_region(name, "zh")
    rng = Random(0)
    requests = [
        ("/v1/score", house_table(rng, name).score_request() | {"explain": True}) for _ in range(15)
    ]
    requests += [(each["path"], each["request"]) for each in describe_region(name)["examples"]]
    for path, request in requests:
        by_name = client.post(path, json=request)
        assert client.post(path, json=request | {"region": document}).json == by_name.json
    assert by_name.status_code == 200


def test_a_file_from_notepad_loads(tmp_path):
    text = 'format = 1\nname = "外婆家"\nextends = "泉州麻將"\n[rules]\nmin_fan = 9\n'
    (tmp_path / "a.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert worth(scored(load_region(tmp_path / "a.toml"), PLAIN)) == "below_min_fan"


def test_a_file_may_be_json_or_extend_another_file(tmp_path):
    (tmp_path / "base.toml").write_text(
        'format = 1\nextends = "quanzhou"\nrules.fan_values.ping_hu = 5'
    )
    (tmp_path / "a.json").write_text(json.dumps(extending("base.toml")))
    answer = scored(load_region(str(tmp_path / "a.json")), PLAIN)
    assert (answer.region, worth(answer)) == ("custom", "平胡5 门清1")


def test_a_borrowed_shapes_fan_makes_that_shape_a_win():
    line = "1122m3344p5566s7z +7z"
    assert worth(scored("xianggang", line)) == "incomplete_hand"
    assert (
        worth(scored(fans({"pattern": "七对", "value": 4}, parent="xianggang"), line))
        == "门前清1 七对4"
    )


@pytest.mark.parametrize("order", [1, -1])
def test_the_order_of_fans_does_not_matter_to_hides(order):
    entries = [
        {"pattern": "断幺", "value": 2},
        {"pattern": "碰碰胡", "value": 4, "hides": ["断幺", "平胡"]},
    ]
    assert worth(scored(fans(*entries[::order]), "222m333p555777s8s +8s")) == "碰碰胡4 门清1"


def test_a_borrowed_wait_is_found_with_or_without_a_wild_tile():
    table = fans({"pattern": "夹胡", "value": 2})
    assert "夹胡2" in worth(scored(table, "12234m456p789s55z +3m"))
    assert "夹胡2" in worth(scored(table, "123m456p13789s55z +7z self_draw jin=7z"))
    assert "夹胡2" not in worth(scored(table, "23m456p123789s55z +4m"))


def test_roots_are_counted_behind_wild_tiles():
    table = extending("sichuan", wild_tiles="中", rules={"max_fan": 0})
    assert worth(scored(table, "111222m3344p777z +7z self_draw")) == "七对2 根1×3"


def test_two_kinds_of_wild_tile_and_a_turned_up_one():
    table = extending(wild_tiles="中白")
    answer = scored(table, "123m456p789s1s557z +9p self_draw jin=9p")
    assert sorted(tile for group in answer.decomposition.groups for tile in group.tiles) == sorted(
        ["1m", "2m", "3m", "4p", "5p", "6p", "7s", "8s", "9s", "1s", "5z", "5z", "7z", "9p"]
    )
    assert worth(scored(table, "123m456p789s1s557z +9p jin=9p")) == "jin_discarded"


def test_wild_tiles_make_knitted_shapes():
    table = extending("guobiao", wild_tiles="中")
    assert worth(scored(table, "147m258p36s11177z +2z self_draw")).startswith("组合龙12")
    assert "七星不靠24" in worth(scored(table, "147m258p3s123456z +7z self_draw"))


def test_a_constant_plus_the_capped_fan_with_a_discarder_who_pays_double():
    table = {
        "format": 1,
        "tiles": ["suits", "honors"],
        "share": "di_plus_fan",
        "fans": [{"pattern": "清一色", "value": 9}],
        "rules": {"di": 3, "max_fan": 6, "shares": {"discarder": 2, "others": 1}},
    }
    assert totals(scored(table, "1112223334445m +5m")) == [-18, 36, -9, -9]
    assert totals(scored(table, PLAIN + " self_draw")) == [-3, 9, -3, -3]


def test_what_a_table_requires_of_patterns():
    table = extending(requires=["开门", {"without": ["混一色"]}])
    assert worth(scored(table, "456p234789s5z [123m] +5z")) == "平胡1"
    assert worth(scored(table, PLAIN)) == "requirement_not_met"
    assert worth(scored(table, "456789m234m5z [123m] +5z")) == "requirement_not_met"


def test_an_inline_document_is_read_again_once_it_changes():
    table = extending(rules={"min_fan": 1})
    assert scored(table, PLAIN).valid
    table["rules"]["min_fan"] = 9
    assert not scored(table, PLAIN).valid
    table["rules"]["min_fan"] = True
    with pytest.raises(InputError):
        scored(table, PLAIN)


def test_a_servers_folder(tmp_path, monkeypatch):
    (tmp_path / "a.toml").write_text('format = 1\nid = "a"\nextends = "b"\nname = "甲"', "utf-8")
    (tmp_path / "b.toml").write_text(
        'format = 1\nid = "b"\nextends = "quanzhou"\nrules.min_fan = 9'
    )
    monkeypatch.setenv("SUANFAN_REGIONS", str(tmp_path))
    assert [scored(name, PLAIN).region for name in ("A", "甲麻将")] == ["a", "a"]
    assert worth(scored(extending("a"), PLAIN)) == "below_min_fan"


def test_work_past_the_bound_is_refused_with_its_reason():
    table = extending("guobiao", wild_tiles="中发白")
    with pytest.raises(InputError) as raised:
        waits(region=table, hand="345m55556666777z")
    assert (raised.value.code, raised.value.pointer) == ("too_complex", "/region")


def test_no_amount_grows_without_bound():
    table = fans(
        {"pattern": "花牌", "value": 1000, "counts_extra": 10},
        parent="shuangliao",
        tiles="all",
        share="doubling",
    )
    drawn = Context(seat="south", win_type="self_draw", declared_ready=True)
    with pytest.raises(InputError) as raised:
        score(region=table, hand=PLAIN, flowers="12345678f", context=drawn)
    assert raised.value.code == "amount_too_large"


@pytest.mark.parametrize("step", [1, -1])
def test_a_named_fan_leaves_the_plain_one_its_id_in_either_order(step):
    plain = {"pattern": "碰碰胡", "value": 1}
    flush = plain | {"name": "清碰", "with": ["清一色"], "hides": ["碰碰胡"]}
    listed = describe_region(fans(*[plain, flush][::step]))["fans"]
    ids = {fan["name"]: fan["id"] for fan in listed}
    assert (ids["碰碰胡"], ids["清碰"]) == ("peng_peng_hu", "peng_peng_hu_2")


@pytest.mark.parametrize(
    ("line", "wins"),
    [
        ("123m456p234789s5z +5z", False),
        ("123m456p234789s5z +5z self_draw", True),
        ("111m444p222777s5z +5z", True),
        ("123m456p234789s5s +5s", True),
    ],
)
def test_a_requirement_is_met_in_any_of_its_ways(line, wins):
    no_honours = {"without": [{"pattern": "some_tile", "tiles": "honors"}]}
    table = extending(requires=[{"pattern": "自摸", "or": ["碰碰胡", no_honours]}])
    assert scored(table, line).valid is wins


@pytest.mark.parametrize(
    ("said", "won"), [({}, 3), ({"declared_ready": False}, 3), ({"declared_ready": True}, 18)]
)
def test_a_draw_pays_for_a_declaration_only_if_it_was_made(said, won):
    table = {
        "format": 1,
        "tiles": "suits",
        "share": "fan",
        "draw": "best_wait",
        "fans": [{"pattern": "鸡胡", "value": 1}, {"pattern": "报听", "value": 5}],
    }
    players = {seat: {"ready": False} for seat in ("east", "west", "north")}
    players["south"] = {"hand": "123m456p23789s11m", **said}
    result = settle(region=table, players=players, wall_exhausted=True)
    assert result.totals["south"] == won


def test_a_best_wait_is_paid_the_dealers_share_where_the_dealer_pays_or_is_paid():
    players = {seat: {"fan": 1} for seat in ("east", "south", "west", "north")}

    def paid(not_ready):
        table, sent = extending("taiwan", draw="best_wait"), players | {not_ready: {"ready": False}}
        return totals(settled(table, sent, wall_exhausted=True, context={"dealer_streak": 2}))

    assert paid("east") == [-33, 11, 11, 11]
    assert paid("north") == [11, 6, 6, -23]


def test_an_opening_win_is_paid_as_a_self_draw_of_no_fan_with_its_bonus():
    table = extending("sichuan", opening_wins=[{"id": "si_xi", "name": "四喜"}])
    assert totals(settled(table, {"west": {"opening_wins": ["四喜"]}})) == [-2, -2, 6, -2]


def test_a_special_without_words_of_its_own_says_what_it_lacks():
    special = {"id": "bao_tou", "name": "爆头", "reading": "spare_wild"}
    answer = scored(extending(wild_tiles="中", specials=[special]), f"{PLAIN} special=bao_tou")
    assert answer.reason.detail.endswith("Every set, and a spare wild tile.")


@pytest.mark.parametrize("line", ["456p234789s5z [777z] +5z", "123m456p23789s55z +7z rob_gang"])
def test_a_wild_tile_is_melded_or_robbed_only_where_the_table_allows(line):
    wild = {"melds": True, "wins_on_discard": True}
    assert scored(extending(wild_tiles="中", wild=wild), line).valid
    assert refusal(scored, extending(wild_tiles="中"), line).startswith("jin_in_meld")


@pytest.mark.parametrize(("least", "expected"), [(2, "平胡1 门清1"), (3, "below_min_share")])
def test_a_minimum_share_needs_no_multiplier(least, expected):
    table = extending(uses=["min_share"], rules={"min_share": least})
    assert worth(scored(table, PLAIN)) == expected


def test_a_reading_that_reaches_the_minimum_beats_a_richer_one_that_does_not():
    bonus = {"pattern": "两面听", "value": 5, "toward_minimum": False}
    table, line = fans(bonus, {"pattern": "边胡", "value": 2}), "12345m456p789s55z +3m"
    assert worth(scored(table, line)) == "平胡1 门清1 两面听5"
    assert worth(scored(table, line, rules={"min_fan": 3})) == "平胡1 门清1 边胡2"


def test_a_special_without_tiles_needs_only_an_allowed_way_to_win():
    table = extending("taiwan", requires=["开门"])
    flowers = "- flowers=12345678f self_draw special=ba_xian_guo_hai"
    assert worth(scored(table, flowers)) == "八仙过海8"
    assert worth(scored(table, flowers, rules={"win_types": ["discard"]})) == "win_type_not_allowed"
    assert worth(scored(table, "123456m234567p78s11z +9s special=di_ting")) == "requirement_not_met"


def test_a_win_without_a_shape_is_no_hand_with_a_spare_wild_tile():
    special = {"id": "bao_tou", "name": "爆头", "reading": "spare_wild"}
    table = extending("guangdong", specials=[special])
    line = "147m258p369s5678f +1z self_draw special=bao_tou"
    assert worth(scored(table, line)) == "special_not_met"


def test_specials_that_are_read_alike_are_each_listed_with_their_own_fan():
    def claimed(special, value):
        return {"pattern": "claimed", "special": special, "name": special, "value": value}

    table = fans(claimed("you_jin", 2), claimed("shuang_you", 4), parent="quanzhou_youjin")
    answer = scored(table, "1239m456789p234s [789s] +8m self_draw jin=9m").to_dict()
    listed = {each["special"]: each["total_fan"] for each in answer["specials"]}
    assert listed == {"you_jin": 3, "shuang_you": 5, "san_you": 1}


@pytest.mark.parametrize(
    ("reading", "expected"), [("spare_wild", "金1×3 鸡胡2"), ("three_wilds", "金1×3")]
)
def test_three_wild_tiles_count_only_what_a_loser_would(reading, expected):
    specials = [{"id": "own", "name": "自定", "reading": reading}]
    any_win = {"pattern": "any_win", "name": "鸡胡", "value": 2}
    table = fans(any_win, parent="quanzhou_youjin", specials=specials)
    line = "1999m456789p234s [789s] +7z self_draw special=own jin=9m"
    assert worth(scored(table, line)) == expected


def test_house_rules_reach_a_requirement_a_special_and_what_a_fan_goes_with():
    def reversible(**more):
        return {"pattern": "推不倒", **more}

    table = fans(
        {"pattern": "门清", "id": "own", "name": "门清推不倒", "with": ["推不倒"], "value": 3},
        reversible(value=0),
        requires=[reversible()],
        specials=[reversible(id="tui_dao", name="推倒")],
    )
    line, rules = "123m456p234789s5z +5z", {"tui_bu_dao_tiles": "all"}
    assert worth(scored(table, line)) == "requirement_not_met"
    assert worth(scored(table, f"{line} special=tui_dao")) == "special_not_met"
    assert worth(scored(table, f"{line} special=tui_dao", rules=rules)) == "平胡1 门清1 门清推不倒3"


@pytest.mark.parametrize(
    ("line", "expected"),
    [(f"{PLAIN} self_draw", [-2, 4, -1, -1]), ("1112223334445m +5m self_draw", [-7, 19, -6, -6])],
)
def test_small_and_big_wins_pay_as_in_changsha_unless_told_otherwise(line, expected):
    flush = {"pattern": "清一色", "value": 1}
    table = {"format": 1, "tiles": "all", "share": "small_and_big", "fans": [flush]}
    assert totals(scored(table, line)) == expected

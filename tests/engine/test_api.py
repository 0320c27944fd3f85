import pickle

import pytest

from scoring import Context, InputError, Meld, Player, Win, score
from tests.catalogues import REGION_IDS, catalogue
from tests.hands import scored

LINE = "456p234789s5z [123m] +5z self_draw"


def test_the_answer_in_full():
    def group(kind, tiles, concealed=True, winning=False):
        return {"type": kind, "tiles": tiles.split(), "concealed": concealed, "winning": winning}

    line = {"value": 1, "count": 1, "groups": []}
    paid = {"payee": "south", "amount": 20, "kind": "win", "formula": "2 × 10"}
    totals = {"east": -20, "south": 60, "west": -20, "north": -20}
    assert scored("quanzhou", LINE, base=10).to_dict() == {
        "region": "quanzhou",
        "seat": "south",
        "valid": True,
        "reason": None,
        "decomposition": {
            "form": "standard",
            "wait": "single",
            "winning_tile": "5z",
            "wild_tile": None,
            "groups": [
                group("sequence", "1m 2m 3m", concealed=False),
                group("sequence", "4p 5p 6p"),
                group("sequence", "2s 3s 4s"),
                group("sequence", "7s 8s 9s"),
                group("pair", "5z 5z", winning=True),
            ],
        },
        "fans": [
            {"id": "ping_hu", "name": "平胡", "name_en": "Basic win", **line},
            {"id": "zi_mo", "name": "自摸", "name_en": "Self-draw", **line},
        ],
        "total_fan": 2,
        "capped_fan": 2,
        "multiplier": None,
        "payments": [{"payer": seat, **paid} for seat in ("east", "west", "north")],
        "totals": totals,
        "totals_by_kind": {"win": totals},
        "next_dealer": "south",
        "questions": [],
    }


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (" QuanZhou ", "quanzhou"),
        ("泉州麻將", "quanzhou"),
        ("雙遼", "shuangliao"),
        ("江油麻将", "jiangyou"),
        ("國標麻將", "guobiao"),
        ("MCR", "guobiao"),
        ("泉州遊金麻将", "quanzhou_youjin"),
        ("四川", "sichuan"),
        ("双辽心悦麻将", "shuangliao"),
        ("紅中麻將", "hongzhong"),
        ("廣東", "guangdong"),
        ("長沙麻将", "changsha"),
        *[(name, "xianggang") for name in ("香港", "港式", "HongKong", "hk")],
        *[(name, "taiwan") for name in ("台湾", "臺灣麻將", "台麻")],
    ],
)
def test_region_names(client, name, expected):
    assert client.get(f"/v1/regions/{name}").json["id"] == expected


@pytest.mark.parametrize("seat", ["west", "WEST", "W", "w", "西", "西家", "Ｗ"])
def test_seat_names(seat):
    assert scored("quanzhou", f"{LINE} seat={seat}").seat == "west"


def test_null_is_left_out_even_for_another_regions_field_or_rule():
    context = Context(seat="south", win_type="self_draw", discarder=None, bao=None)
    rules = {"min_fan": None, "ante": None, "gang_money": {"an_gang": None}}
    hand = {"hand": "456p234789s5z", "melds": ["123m"], "winning_tile": "5z"}
    assert score(region="quanzhou", context=context, rules=rules, **hand) == scored("泉州", LINE)


@pytest.mark.parametrize("region", REGION_IDS)
def test_the_typed_api_has_every_field_of_a_region(region):
    homes = {"deal": [Context], "player": [Player], "win": [Win, Context], "meld": [Meld]}
    for place, fields in catalogue(region)["fields"].items():
        for typed in homes[place]:
            assert {field["id"] for field in fields} <= typed.__annotations__.keys()


def test_answers_and_errors_cross_process_boundaries():
    answer = scored("guobiao", LINE, explain=True)
    assert pickle.loads(pickle.dumps(answer)) == answer
    with pytest.raises(InputError) as raised:
        scored("nowhere", LINE)
    assert isinstance(raised.value, ValueError)
    assert pickle.loads(pickle.dumps(raised.value)).to_dict("zh") == raised.value.to_dict("zh")


def test_changing_an_answer_changes_no_later_one():
    first = scored("quanzhou", LINE, explain=True)
    before = scored("quanzhou", LINE, explain=True).to_dict()
    first.rules["fan_values"]["ping_hu"] = 99
    first.totals["south"] = 0
    assert scored("quanzhou", LINE, explain=True).to_dict() == before


@pytest.mark.parametrize("digit", [1, 2, 3, 5, 6, 7])
def test_the_digit_on_an_added_gang_names_who_fed_its_peng(client, digit):
    (meld,) = client.post("/v1/tiles", json={"tiles": f"[补杠2s,{digit}]"}).json["melds"]
    assert (meld["type"], meld["offset"]) == ("bu_gang", digit % 4)


@pytest.mark.parametrize("word", ["放槍", "出銃", "食糊"])
def test_a_win_on_a_discard_in_the_words_of_taiwan_and_hong_kong(word):
    context = {"seat": "south", "win_type": word, "discarder": "west"}
    answer = score(region="台湾", hand="[444z]123456m789p4599s+3s", context=context)
    assert list(answer.totals.values()) == [0, 5, -5, 0]

"""Golden cases, model-labelled from the rules. A case's `expect` names only what it checks."""

import json
from collections import Counter
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).with_name("cases").glob("*.jsonl"))


def summed(pairs):
    sums = Counter()
    for key, amount in pairs:
        sums[key] += amount
    return {key: round(amount, 2) for key, amount in sums.items()}


def reason(outcome):
    return outcome["reason"] and outcome["reason"]["code"]


def worth(outcome):
    return reason(outcome) or outcome["total_fan"]


def tiles(answer):
    if "tiles" in answer:
        return " ".join(sorted(answer["tiles"]))
    return " ".join(
        sorted(t for group in answer["decomposition"]["groups"] for t in group["tiles"])
    )


def totals(answer):
    return answer["totals"] if "deals" in answer else list(answer["totals"].values())


# How each expectation is read from an answer, where it is not simply the field of that name.
VIEWS = {
    "reason": reason,
    "tiles": tiles,
    "totals": totals,
    "fans": lambda a: summed((fan["name"], fan["value"] * fan["count"]) for fan in a["fans"]),
    "factor": lambda a: a["multiplier"] and a["multiplier"]["factor"],
    "form": lambda a: a["decomposition"] and a["decomposition"]["form"],
    "paid_by_kind": lambda a: summed((paid["kind"], paid["amount"]) for paid in a["payments"]),
    "claims": lambda a: [[claim["seat"], worth(claim)] for claim in a["claims"]],
    "asks": lambda a: sorted(question["pointer"] for question in a["questions"]),
    "winners": lambda a: [claim["seat"] for claim in a["claims"] if claim["valid"]],
    "ready": lambda a: [seat for seat, ready in a.get("ready", {}).items() if ready],
    "melds": lambda a: [meld["type"] for meld in a.get("melds") or ()],
    "discards": lambda a: [discard["tile"] for discard in a["discards"]],
    "waits": lambda a: {
        w["tile"]: [w["remaining"], worth(w["self_draw"]), worth(w["discard"])] for w in a["waits"]
    },
    "useful": lambda a: {each["tile"]: each["remaining"] for each in a["useful"]},
    "best": lambda a: [[each["tile"], each["useful_count"]] for each in a["discards"][:1]],
    "dealers": lambda a: [deal["dealer"] for deal in a["deals"]],
    "transfers": lambda a: len(a["transfers"]),
    "next": lambda a: [a["next"][key] for key in ("dealer", "round_wind", "dealer_streak")],
}


def cases():
    for path in FILES:
        for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            yield pytest.param(case, id=f"{path.stem}: {case['id']}")


@pytest.mark.parametrize("case", list(cases()))
def test_case(client, case):
    reply, expect = client.post(case["path"], json=case["request"]), case["expect"]
    answer = reply.json
    assert reply.status_code == (422 if "pointer" in expect else 200), answer
    if "pointer" in expect:
        assert any(error["pointer"].startswith(expect["pointer"]) for error in answer["errors"])
    else:
        assert {
            key: VIEWS[key](answer) if key in VIEWS else answer[key] for key in expect
        } == expect

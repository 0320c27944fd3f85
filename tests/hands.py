"""Shorthand for the tests. `tools.one_line` describes the one-line hands."""

import re

import pytest

from scoring import InputError, score, settle
from tools.one_line import request


def scored(region, line, **fields):
    return score(region=region, **request(line), **fields)


def worth(verdict):
    """The fans, like "平胡1 花牌1×2", or the code of the reason."""
    if not verdict.valid:
        return verdict.reason.code
    return " ".join(f"{f.name}{f.value}" + f"×{f.count}" * (f.count > 1) for f in verdict.fans)


def totals(answer):
    return list(answer.to_dict()["totals"].values())


def player(line, **fields):
    sent = request(line)
    return {"melds": sent["melds"], "hand": sent["hand"], **fields}


def win(winners, tile, discarder=None, **fields):
    return {
        "winners": winners.split(),
        "winning_tile": tile,
        "win_type": "discard" if discarder else "self_draw",
        "discarder": discarder,
        **fields,
    }


def settled(region, players, *wins, **fields):
    """Players are one-line hands, with - for a hand that is not sent, or else plain fields."""
    sent = {seat: player(p) if isinstance(p, str) else p for seat, p in players.items()}
    return settle(region=region, players=sent, wins=wins, **fields)


def refusal(call, *args, **kwargs):
    with pytest.raises(InputError) as raised:
        call(*args, **kwargs)
    return f"{raised.value.code} {raised.value.pointer}"


def points(verdict):
    """Each fan's whole worth by name, or the code of the reason."""
    if not verdict.valid:
        return verdict.reason.code
    return {fan.name: fan.value * fan.count for fan in verdict.fans}


def listed(fans):
    """What `points` gives, from "平胡1 花牌2" in any order or the code of a reason."""
    if re.fullmatch("[a-z_]+", fans):
        return fans
    return {name: int(value) for name, value in re.findall(r"(\S+?)(\d+)", fans)}


def by_kind(answer):
    """Each kind of payment's totals, in seat order."""
    return {kind: list(part.values()) for kind, part in answer.totals_by_kind.items()}


def asked(answer):
    """Each question, as its code and pointer."""
    return [f"{question.code} {question.pointer}" for question in answer.questions]

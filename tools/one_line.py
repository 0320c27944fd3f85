"""A whole `/v1/score` request on one line, for the tests and the docs.

Melds are in brackets, `+` leads the winning tile, and the other words are context. Unless they say
otherwise, south wins on east's discard. A `-` stands for a hand that is not sent.

>>> request("456p789s5z [123m] [an_gang 7z] +5z self_draw jin=9m")["context"]
{'seat': 'south', 'win_type': 'self_draw', 'jin': '9m'}
"""

import re
from typing import Any


def _meld(written: str) -> str | dict[str, str]:
    words = written.split()
    return dict(zip(("type", "tiles", "discarder"), words, strict=False)) if words[1:] else written


def request(line: str) -> dict[str, Any]:
    hand, *words = re.sub(r"\[.*?]", "", line).split()
    melds = [_meld(written) for written in re.findall(r"\[(.*?)]", line)]
    sent: dict[str, Any] = {"hand": None if hand == "-" else hand, "melds": melds}
    context: dict[str, Any] = {"seat": "south", "win_type": "discard"}
    for word in words:
        key, _, value = word.partition("=")
        if word.startswith("+"):
            sent["winning_tile"] = word[1:]
        elif key == "flowers":
            sent[key] = value
        elif word in ("self_draw", "rob_gang"):
            context["win_type"] = word
        elif key == "piao":
            context[key] = value.split(",")
        else:
            context[key] = int(value) if value.isdigit() else value or True
    if context["win_type"] != "self_draw":
        context.setdefault("discarder", "east")
    return {**sent, "context": context}

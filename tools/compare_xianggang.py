"""Compare 香港's 番 with those of npm's hk-mahjong: python -m tools.compare_xianggang [HANDS].

The two follow different books in places, so each difference must vanish once its cause is removed.
"""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

from scoring import score
from scoring.hand.notation import read_tiles
from scoring.hand.seats import DEALER
from scoring.hand.tiles import CODES, FLOWERS

from .random_hands import Request, national_request

_CHUNK = 5_000
_SCRIPT = Path(__file__).with_name("hk_mahjong.js")
_SUITS = {"m": "character", "p": "dot", "s": "bamboo", "z": "honor"}
_FLOWERS = ("spring", "summer", "autumn", "winter", "plum", "lily", "bamboo", "chrysanthemum")
LIMIT = 13
AGREED, UNEXPLAINED = "agreed", "unexplained"


def random_request(rng: Random) -> Request:
    request = national_request(rng)
    with_flowers = "flowers" in request or rng.random() < 0.1
    return request | {"rules": {"min_fan": 0, "max_fan": LIMIT, "flowers": with_flowers}}


def _their_tiles(written: str) -> list[tuple[str, int]]:
    codes = [CODES[tile] for tile in read_tiles(written)]
    dragons = {"5z": 7, "7z": 5}  # it numbers them 中发白
    return [(_SUITS[code[1]], dragons.get(code, int(code[0]))) for code in codes]


def _their_request(request: Request) -> dict[str, Any]:
    context, with_flowers = request["context"], request["rules"]["flowers"]
    drawn = context["win_type"] == "self_draw"
    flowers = read_tiles(request.get("flowers", ""))
    config = {
        "selfPick": drawn,
        "robbingKong": context["win_type"] == "rob_gang",
        "winByLastCatch": drawn and "last_tile" in context,
        "winByKong": drawn and "after_gang" in context,
        "earthlyHand": "first_turn" in context and context.get("discarder") == DEALER,
        "fullyConcealedHand": not request["melds"],
        "seatWind": context["seat"],
        "roundWind": context["round_wind"],
        "enableBonusFaanDueToZeroExtraTile": with_flowers,
    }
    if with_flowers:
        config["extraTiles"] = {
            name: tile in flowers for name, tile in zip(_FLOWERS, sorted(FLOWERS), strict=True)
        }
    return {
        "tiles": _their_tiles(request["hand"] + request["winning_tile"]),
        "melds": [_their_tiles(meld["tiles"]) for meld in request["melds"]],
        "config": config,
    }


def _their_total(request: Request, fans: list[dict[str, Any]]) -> int:
    """It needs to be told that a hand is concealed, and then counts 门前清 beside flowers too."""
    unplayed = "門前清" if request["rules"]["flowers"] else None
    values = [fan["value"] for fan in fans if fan["name"] != unplayed]
    return LIMIT if "∞" in values else min(LIMIT, sum(values))


def their_totals(requests: list[Request]) -> list[int | None]:
    sent = json.dumps([_their_request(request) for request in requests])
    answers = json.loads(subprocess.check_output(["node", _SCRIPT], input=sent, text=True))
    return [
        max((_their_total(request, fans) for fans in readings), default=None)
        for request, readings in zip(requests, answers, strict=True)
    ]


def _our_total(request: Request, **fan_values: int) -> int | None:
    rules = request["rules"] | {"fan_values": fan_values}
    answer = score(region="xianggang", **request | {"rules": rules})
    return answer.capped_fan if answer.valid else None


def _totals_by_cause(request: Request) -> Iterator[tuple[str, int | None]]:
    """Our total, and then what it would be if we followed their book on one point."""
    yield AGREED, _our_total(request)
    yield "大三元 is a limit hand there", _our_total(request, 大三元=LIMIT)
    if request["context"]["win_type"] != "self_draw":
        yield "坎坎糊 must be drawn there", _our_total(request, 坎坎糊=0)
    if _is_nine_gates_once_concealed_and_drawn(request):
        yield "九子连环 needs only the tiles there", LIMIT


def _is_nine_gates_once_concealed_and_drawn(request: Request) -> bool:
    melded = [meld["tiles"] for meld in request["melds"]]
    if any("gang" in meld["type"] for meld in request["melds"]):
        return False
    answer = score(
        region="xianggang",
        hand=[request["hand"], *melded],
        winning_tile=request["winning_tile"],
        context={"seat": DEALER, "win_type": "self_draw"},
    )
    return any(fan.name == "九子连环" for fan in answer.fans)


def compare(seed: int, hands: int = _CHUNK) -> tuple[Counter[str], list[str]]:
    """How many hands agreed or differed for each cause, and a line for each that none explains."""
    rng = Random(seed)
    requests = [random_request(rng) for _ in range(hands)]
    causes: Counter[str] = Counter()
    unexplained = []
    for request, theirs in zip(requests, their_totals(requests), strict=True):
        cause = next((why for why, ours in _totals_by_cause(request) if ours == theirs), None)
        causes[cause or UNEXPLAINED] += 1
        if not cause:
            unexplained.append(f"{request}\n  ours {_our_total(request)}, theirs {theirs}")
    return causes, unexplained


def main(hands: int) -> int:
    causes: Counter[str] = Counter({UNEXPLAINED: 0})
    with ProcessPoolExecutor() as pool:
        for more_causes, unexplained in pool.map(compare, range(-(-hands // _CHUNK))):
            causes.update(more_causes)
            for difference in unexplained[:3]:
                print(difference)
    for cause, count in causes.most_common():
        print(f"{count:>9,}  {cause}")
    print(f"{causes.total():,} hands")
    return 1 if causes[UNEXPLAINED] else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000))

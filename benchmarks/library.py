"""`suanfan.score` from strings, against other scorers from the same strings."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import Any

from mahjong.constants import EAST
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld
from mahjong.tile import TilesConverter

from scoring import describe_region, score
from scoring.hand.notation import read_tiles
from scoring.hand.seats import SEATS
from scoring.hand.tiles import COPIES
from tools.random_hands import Request

from .hands import concealed, crowded, fresh
from .timing import race, report

PER_ROUND = 400
# The regions of five sets are set against `mahjong` on hands of four, which is all that it takes.
_GOALS = {
    "quanzhou": 0.6,
    "shuangliao": 0.6,
    "guobiao": 1.0,
    "jiangyou": 1.0,
    **dict.fromkeys(("sichuan", "changsha", "xianggang", "taiwan"), 0.7),
    **dict.fromkeys(("quanzhou_youjin", "hongzhong", "guangdong")),
}
_SUPPLIES = {"mixed": fresh, "concealed": concealed, "crowded": crowded}
_MELD_TYPES = {"chi": Meld.CHI, "peng": Meld.PON}
_OPTIONS = OptionalRules(has_open_tanyao=True)


def _scored(score: Callable[..., object], hands: tuple[list[Request], list[Request]]) -> None:
    for request in hands[0]:
        score(**request)


def _mahjong(requests: list[Request]) -> None:
    read = TilesConverter.one_line_string_to_136_array
    for request in requests:
        context, tile = request["context"], request["winning_tile"]
        melds = [
            Meld(
                _MELD_TYPES.get(meld["type"], Meld.KAN),
                read(meld["tiles"]),
                meld["type"] != "an_gang",
            )
            for meld in request["melds"]
        ]
        every_tile = request["hand"] + tile + "".join(meld["tiles"] for meld in request["melds"])
        config = HandConfig(
            is_tsumo=context["win_type"] == "self_draw",
            player_wind=EAST + SEATS.index(context["seat"]),
            round_wind=EAST + SEATS.index(context["round_wind"]),
            options=_OPTIONS,
        )
        answer = HandCalculator.estimate_hand_value(
            read(every_tile), read(tile)[0], melds, config=config
        )
        # Anything else would have ended its work early. It does not take four alike as two pairs.
        if answer.error not in (None, "no_yaku") and not _has_four_alike(every_tile):
            raise RuntimeError(f"mahjong refused {request}: {answer.error}")


def _has_four_alike(written: str) -> bool:
    tiles = read_tiles(written)
    return max(map(tiles.count, tiles)) == COPIES


def _hands(
    supply: Callable[[str, int], list[Request]], region: str
) -> tuple[list[Request], list[Request]]:
    """Ours, and `mahjong`'s."""
    ours = supply(region, PER_ROUND)
    return ours, ours if describe_region(region)["sets"] == 4 else supply("quanzhou", PER_ROUND)


def against_mahjong(
    region: str, name: str, supply: Callable[[str, int], list[Request]], goal: float | None
) -> bool:
    contenders: dict[str, Callable[[Any], object]] = {
        "suanfan": partial(_scored, score),
        "mahjong": lambda hands: _mahjong(hands[1]),
    }
    times = race(partial(_hands, supply, region), contenders)
    each = ", ".join(f"{who} {1e6 * time / PER_ROUND:.0f} µs" for who, time in times.items())
    measured = f"score {region}, {name} hands, against mahjong"
    return report(measured, times["suanfan"] / times["mahjong"], goal, "×", each)


def measure() -> Iterator[bool]:
    for (region, goal), (name, supply) in product(_GOALS.items(), _SUPPLIES.items()):
        yield against_mahjong(region, name, supply, goal)

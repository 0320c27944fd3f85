"""`suanfan.score` from strings, against other scorers from the same strings."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from mahjong.constants import EAST
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld
from mahjong.tile import TilesConverter

from scoring import score
from scoring.hand.seats import SEATS
from tools.random_hands import Request
from tools.reference import arguments, reference_fans

from .hands import concealed, fresh
from .timing import race, report

_PER_ROUND = 1000
_GOALS = {"quanzhou": 0.6, "shuangliao": 0.6, "guobiao": 1.0, "jiangyou": 1.0}
_SUPPLIES = {"mixed": fresh, "concealed": concealed}
_MELD_TYPES = {"chi": Meld.CHI, "peng": Meld.PON}
_OPTIONS = OptionalRules(has_open_tanyao=True)


def _suanfan(requests: list[Request]) -> None:
    for request in requests:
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
        if answer.error not in (None, "no_yaku", "hand_not_winning"):  # anything else would have ended its work early
            raise RuntimeError(f"mahjong refused {request}: {answer.error}")


def _pymahjonggb(requests: list[Request]) -> None:
    for request in requests:
        reference_fans(arguments(request))


def measure() -> Iterator[bool]:
    for (region, goal), (name, supply) in product(_GOALS.items(), _SUPPLIES.items()):
        contenders = {"suanfan": _suanfan, "mahjong": _mahjong}
        if region == "guobiao":
            contenders["PyMahjongGB"] = _pymahjonggb
        times = race(partial(supply, region, _PER_ROUND), contenders)
        each = ", ".join(f"{who} {1e6 * time / _PER_ROUND:.0f} µs" for who, time in times.items())
        ratio = times["suanfan"] / times["mahjong"]
        yield report(f"score {region}, {name} hands, against mahjong", ratio, goal, "×", each)

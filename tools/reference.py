"""PyMahjongGB, the judge of the Botzone and IJCAI contests, as a black box."""

from typing import Any

from MahjongGB import MahjongFanCalculator

from scoring.hand.notation import read_tiles
from scoring.hand.seats import SEATS

from .random_hands import Request

_CODES = [
    *(f"{suit}{number}" for suit in "WBT" for number in range(1, 10)),
    *("F1", "F2", "F3", "F4", "J3", "J2", "J1"),
]
# Its name for a meld, and who offered the tile: nobody makes a gang concealed.
_PACKS = {
    "chi": ("CHI", 1),
    "peng": ("PENG", 1),
    "ming_gang": ("GANG", 1),
    "bu_gang": ("GANG", 1),
    "an_gang": ("GANG", 0),
}


def arguments(request: Request) -> dict[str, Any]:
    context = request["context"]
    drawn = context["win_type"] == "self_draw"
    packs = []
    for meld in request["melds"]:
        name, offer = _PACKS[meld["type"]]
        packs.append((name, _CODES[read_tiles(meld["tiles"])[1]], offer))
    return {
        "pack": tuple(packs),
        "hand": tuple(_CODES[tile] for tile in read_tiles(request["hand"])),
        "winTile": _CODES[read_tiles(request["winning_tile"])[0]],
        "flowerCount": len(read_tiles(request.get("flowers", ""))),
        "isSelfDrawn": drawn,
        "is4thTile": context.get("last_copy", False),
        # Its one flag means a replacement when drawn, and a robbed gang when not.
        "isAboutKong": context.get("after_gang", False)
        if drawn
        else context["win_type"] == "rob_gang",
        "isWallLast": context.get("last_tile", False),
        "seatWind": SEATS.index(context["seat"]),
        "prevalentWind": SEATS.index(context["round_wind"]),
    }


def reference_fans(call: dict[str, Any]) -> list[tuple[int, str]] | None:
    """Its points and name for each fan, or None for a hand that is no win."""
    try:
        return list(MahjongFanCalculator(**call))
    except TypeError as error:
        if str(error) != "ERROR_NOT_WIN":
            raise
        return None

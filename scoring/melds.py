"""Reading a meld."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from . import impossible, malformed
from .deal import Meld
from .errors import InputError
from .fields import AFTER_WINS, MELD_DISCARDER, MELD_TILES, MELD_TYPE, MELD_TYPES, SKIP_PAYMENT
from .hand.groups import OPEN_TRIPLETS, SEQUENCES, Group
from .hand.tiles import COPIES, Tiles
from .kinds import Kind
from .settings import Record
from .text import Text


def _every_meld() -> Iterator[tuple[tuple[str, Tiles], Group]]:
    """Each meld there is, under its type and each way to give its tiles."""
    for group in SEQUENCES.values():
        yield ("chi", group.tiles), replace(group, concealed=False)
    for tile in OPEN_TRIPLETS:
        for meld_type in MELD_TYPES.keys() - {"chi"}:
            group = Group((tile,) * COPIES, "gang", concealed=meld_type == "an_gang")
            if meld_type == "peng":
                group = OPEN_TRIPLETS[tile]
            yield (meld_type, group.tiles), group
            yield (meld_type, (tile,)), group


_MELDS = dict(_every_meld())


class WrittenMeld(Kind[Meld]):
    """An object with a type, or the bare tiles of a chi or a peng."""

    expected = Text("a meld, as an object or as its tiles", "副露（对象，或直接写牌）")
    record = Record("Meld", (MELD_TYPE, MELD_TILES, MELD_DISCARDER, SKIP_PAYMENT, AFTER_WINS))

    def read(self, value: object, pointer: str) -> Meld:
        if isinstance(value, (str, list, tuple)):
            return _bare_meld(MELD_TILES.kind.read(value, pointer), pointer)
        if not isinstance(value, (dict, Mapping)):
            raise self.wrong_type(value, pointer)
        sent = self.record.read(value, pointer)
        meld_type = sent["type"]
        group = _MELDS.get((meld_type, sent["tiles"]))
        if group is None:
            raise _no_such_meld(meld_type, f"{pointer}/tiles")
        return Meld(
            group,
            meld_type,
            pointer,
            sent.get("discarder"),
            sent.get("skip_payment", False),
            sent.get("after_wins"),
        )


def _bare_meld(tiles: Tiles, pointer: str) -> Meld:
    for meld_type in ("chi", "peng"):
        if len(tiles) == 3 and (meld_type, tiles) in _MELDS:
            return Meld(_MELDS[meld_type, tiles], meld_type, pointer)
    if len(tiles) == COPIES and tiles[0] == tiles[-1]:
        raise malformed.GANG_OF_NO_KIND.at(pointer)
    raise impossible.NO_MELD.at(pointer)


def _no_such_meld(meld_type: str, pointer: str) -> InputError:
    if meld_type == "chi":
        return impossible.NO_CHI.at(pointer)
    size = 3 if meld_type == "peng" else COPIES
    return impossible.NOT_ALIKE.at(pointer, type=MELD_TYPES[meld_type], size=size)

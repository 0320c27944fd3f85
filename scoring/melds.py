"""Reading a meld."""

from . import impossible, malformed
from .deal import Meld
from .fields import AFTER_WINS, MELD_DISCARDER, MELD_TILES, MELD_TYPE, MELD_TYPES, SKIP_PAYMENT
from .groups import SEQUENCES, TRIPLETS, Group
from .kinds import Kind
from .settings import Record
from .text import Text
from .tiles import COPIES, Tiles

_BARE_MELDS = {
    group.tiles: (group._replace(concealed=False), meld_type)
    for meld_type, groups in {"chi": SEQUENCES, "peng": TRIPLETS}.items()
    for group in groups.values()
}


class WrittenMeld(Kind[Meld]):
    """An object with a type, or the bare tiles of a chi or a peng."""

    expected = Text("a meld, as an object or as its tiles", "副露（对象，或直接写牌）")
    record = Record("Meld", (MELD_TYPE, MELD_TILES, MELD_DISCARDER, SKIP_PAYMENT, AFTER_WINS))

    def read(self, value: object, pointer: str) -> Meld:
        if isinstance(value, (str, list, tuple)):
            return _bare_meld(MELD_TILES.kind.read(value, pointer), pointer)
        if not isinstance(value, dict):
            raise self.wrong_type(value, pointer)
        sent = self.record.read(value, pointer)
        return Meld(
            _group(sent["type"], sent["tiles"], f"{pointer}/tiles"),
            sent["type"],
            pointer,
            sent.get("discarder"),
            sent.get("skip_payment", False),
            sent.get("after_wins"),
        )


def _bare_meld(tiles: Tiles, pointer: str) -> Meld:
    if tiles in _BARE_MELDS:
        return Meld(*_BARE_MELDS[tiles], pointer)
    if len(tiles) == COPIES and tiles[0] == tiles[-1]:
        raise malformed.GANG_OF_NO_KIND.at(pointer)
    raise impossible.NO_MELD.at(pointer)


def _group(meld_type: str, tiles: Tiles, pointer: str) -> Group:
    if meld_type == "chi":
        group, bare_type = _BARE_MELDS.get(tiles, (None, None))
        if group is None or bare_type != "chi":
            raise impossible.NO_CHI.at(pointer)
        return group
    size = 3 if meld_type == "peng" else COPIES
    if len(tiles) not in (1, size) or tiles[0] != tiles[-1]:
        raise impossible.NOT_ALIKE.at(pointer, type=MELD_TYPES[meld_type], size=size)
    return Group(tiles[:1] * size, "triplet" if size == 3 else "gang", meld_type == "an_gang")

"""What every display is made of: words in one language, tables and sections."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple
from unicodedata import category, east_asian_width

from ...engine import Json, Language, Text, seats, tiles

TILE_NAMES = dict(zip(tiles.CODES, tiles.CHINESE_NAMES, strict=True))

ASSUMED = Text("Assumed, since it was left out", "以下未写明，暂按所述计")

_JOINER = "\u200d"  # the one format character that names need, in emoji


class Screen(NamedTuple):
    """The reader's language, and the words of the region that the answer is for."""

    language: Language
    unit: str = ""
    specials: Mapping[str, Text] = {}
    place: Callable[[str], str] = str  # a pointer into the request, in the user's terms

    def say(self, text: Text, **values: object) -> str:
        return text.format(**values).say(self.language)

    def seat(self, seat: str) -> str:
        return seats.SEAT_NAMES[seat].say(self.language)

    def section(self, heading: Text, lines: list[str]) -> list[str]:
        return ["", self.say(heading), *lines] if lines else []

    def worth(self, outcome: Json) -> str:
        """The 番, and any other tally that the money counts."""
        others = [f"{each['total']} {each['name']}" for each in outcome.get("tallies", ())]
        return ", ".join([f"{outcome['capped_fan']} {self.unit}", *others])

    def claimable(self, holder: Json) -> list[str]:
        return [
            f"{self.specials[each['special']].zh} ({each['special']})"
            f" {each['total_fan']} {self.unit}"
            for each in holder.get("specials", ())
        ]


def printable(sent: str) -> str:
    """Someone's words, with no control character left for the terminal to obey."""
    if sent.isprintable():
        return sent
    return "".join(
        c if c.isprintable() or c == _JOINER or category(c) == "Zs" else repr(c)[1:-1] for c in sent
    )


def signed(amount: float) -> str:
    return f"{amount:+}" if amount else "0"


def fan_names(fans: Iterable[Json]) -> str:
    return " ".join(fan["name"] + (f"×{fan['count']}" if fan["count"] > 1 else "") for fan in fans)


def width(cell: str) -> int:
    seen = (character for character in cell if category(character) not in ("Mn", "Cf"))
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in seen)


def table(rows: Iterable[Sequence[object]], right: Sequence[int] = ()) -> list[str]:
    """Indented columns. Those numbered in `right` are aligned to the right."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]

    def padded(column: int, cell: str) -> str:
        space = " " * (widths[column] - width(cell))
        return space + cell if column in right else cell + space

    return [("  " + "  ".join(padded(*cell) for cell in enumerate(row))).rstrip() for row in cells]

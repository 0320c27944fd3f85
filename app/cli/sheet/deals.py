"""A table's rows as the deals of a /v1/scoresheet request, with the cell behind each value."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ...api import operations
from ...api.problems import ProblemError
from ...engine import Json, Text, errors
from . import rows
from .cells import Context, Instead, Those
from .columns import Column
from .faults import Fault
from .rows import Row
from .table import Table

_WIN_OUT_OF_ORDER = Text(
    "This win came before one in a row above it. Put a deal's wins in their order.",
    "这次胡牌比上面某一行的更早。请把同一局的胡牌按先后排列。",
)
_ROTATED = Text(
    "These people already sit in this order. List them from the first chair and not from the "
    "dealer, or leave the cell empty. `dealer` gives the deal to someone else.",
    "这几位本来就是这个顺序。请从第一个座位写起，不要从庄家写起，或者留空。换庄请填 `dealer`。",
)
_NOTHING = Text(
    "Nothing happens in this deal. Give a winner, a draw or a fine.",
    "这一局没有内容。请填写胡牌者、流局或罚款。",
)
_NEEDS = {
    "win": Text(
        "This belongs to a win, and the row has no winner.", "这一格属于胡牌，但这一行没有胡牌者。"
    ),
    "player": Text(
        "Say whose this is: give the row a winner or a player.",
        "请写明这是谁的：填写这一行的胡牌者或玩家。",
    ),
    "meld": Text("This belongs to a gang, and the row has none.", "这一格属于杠，但这一行没有杠。"),
}
_TWO_PEOPLE = Text(
    "A row is about one person. Give this player a row of their own.",
    "一行只记一个人。请给这位玩家另起一行。",
)
_SAYS_NOTHING = Text(
    "The row says nothing about this player. Fill in their gangs or hand, or make them the winner.",
    "这一行没有写这位玩家的任何情况。请填写杠或手牌，或把名字填到胡牌者一列。",
)
_DIFFERS = Text(
    "Line {line} says otherwise about the same deal. Make them agree.",
    "与同一局的第 {line} 行不一致，请改成一致。",
)


@dataclass
class Deal:
    """`sources` has the line and column behind each pointer. A deal with `faults` is partial."""

    columns: Mapping[str, Column]
    plays_on: bool
    request: Json = field(default_factory=dict)
    sources: dict[str, tuple[int, str]] = field(default_factory=dict)
    faults: list[tuple[int, str, Text]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    seated: Sequence[str] = ()  # who plays it; nobody where a bad cell leaves that unknown
    rules: Json = field(default_factory=dict)  # what the entries before it changed
    _listed: list[tuple[int, str, Those]] = field(default_factory=list)
    _last_win: tuple[object, ...] = ()
    _order: int = 0

    @property
    def line(self) -> int:
        return self.sources[""][0]

    def add(self, row: Row) -> None:
        line, values = row.line, row.values
        self.lines.append(line)
        self.sources.setdefault("", (line, ""))
        holders = {"deal": (self.request, "")}
        if values.get("draw"):
            self.request["wall_exhausted"] = True
            self.sources["/wall_exhausted"] = line, "draw"
        if name := values.get("winner", values.get("player")):
            holders["player"] = self._player(name, line)
            if values.get("player", name) != name:
                self.faults.append((line, "player", _TWO_PEOPLE))
        if "winner" in values:
            holders["win"] = self._win(row)
        for key, value in values.items():
            self._place(key, value, row, holders)
        if "win" not in holders and name and not holders["player"][0]:
            self.faults.append((line, "player", _SAYS_NOTHING))

    def _place(
        self, key: str, value: object, row: Row, holders: dict[str, tuple[Json, str]]
    ) -> None:
        if isinstance(value, Those):
            self._listed.append((row.line, key, value))
            return
        place = "player" if key == "gangs" else self.columns[key].holder
        if place == "context":
            holders[place] = self.request.setdefault("context", {}), "/context"
        elif place == "fine" and place not in holders:
            note = {"note": row.values["note"]} if "note" in row.values else {}
            holders[place] = self._append(self.request, "", "adjustments", note, (row.line, ""))
        if place == "row" or (place == "meld" and "gangs" in row.values):
            return
        if place not in holders:
            if value is not False:  # a tick box left as it was
                self.faults.append((row.line, key, _NEEDS[place]))
        elif key == "gangs":
            shared = {k: v for k, v in row.values.items() if self.columns[k].holder == "meld"}
            for gang in row.values[key]:
                self._append(*holders[place], "melds", gang | shared, (row.line, key))
        else:
            self._put(*holders[place], key, value, row.line)

    def _put(self, holder: Json, pointer: str, column: str, value: object, line: int) -> None:
        """A column such as `counts.hua` is a field within a field."""
        path, value = value if isinstance(value, Instead) else (column, value)
        *outer, key = path.split(".")
        for step in outer:
            holder, pointer = holder.setdefault(step, {}), f"{pointer}/{step}"
        earlier, _ = self.sources.setdefault(f"{pointer}/{key}", (line, column))
        if holder.setdefault(key, value) != value:
            self.faults.append((line, column, _DIFFERS.format(line=earlier)))

    def _append(
        self, holder: Json, pointer: str, key: str, item: Any, source: tuple[int, str]
    ) -> tuple[Any, str]:
        listed = holder.setdefault(key, [])
        listed.append(item)
        self.sources[f"{pointer}/{key}"] = source
        self.sources[f"{pointer}/{key}/{len(listed) - 1}"] = source
        return item, f"{pointer}/{key}/{len(listed) - 1}"

    def _player(self, name: str, line: int) -> tuple[Json, str]:
        pointer = errors.child("/players", name)
        self.sources.setdefault(pointer, (line, ""))
        return self.request.setdefault("players", {}).setdefault(name, {}), pointer

    def _win(self, row: Row) -> tuple[Json, str]:
        """Rows with one discarder share a discard, unless there may be two and they show it."""
        discarder = row.values.get("discarder")
        may_be_two = self.plays_on or row.values.get("after_gang")  # a gang may turn up two tiles
        this = (discarder, row.values.get("order"), _winning_tile(row) if may_be_two else None)
        if not (discarder and self._last_win and _may_be_same(this, self._last_win)):
            self._append(self.request, "", "wins", {}, (row.line, "winner"))
        self._last_win = this
        if (order := row.values.get("order", self._order)) < self._order:
            self.faults.append((row.line, "order", _WIN_OUT_OF_ORDER))
        self._order = order
        win, pointer = self.request["wins"][-1], f"/wins/{len(self.request['wins']) - 1}"
        self._append(win, pointer, "winners", row.values["winner"], (row.line, "winner"))
        return win, pointer

    def finish(self) -> None:
        for win in self.request.get("wins", ()):
            win.setdefault("win_type", "discard" if "discarder" in win else "self_draw")
        winners = [name for win in self.request.get("wins", ()) for name in win["winners"]]
        for line, key, those in self._listed:
            for name in those.names:
                self._put(*self._player(name, line), key, True, line)
            for name in self.seated:
                said = self.request.get("players", {}).get(name, {})
                if name not in (*those.names, *winners) and "hand" not in said:  # which shows it
                    self._put(*self._player(name, line), key, False, line)

    def source_of(self, pointer: str) -> tuple[int, str]:
        """The cell behind a pointer into this deal; for a missing value, the cell it belongs in."""
        key = pointer.replace("/counts/", "/counts.").rpartition("/")[2]
        if pointer in self.sources:
            return self.sources[pointer]
        while pointer not in self.sources:
            pointer = pointer.rpartition("/")[0]
        line, column = self.sources[pointer]
        return line, key if key in self.columns and column != "gangs" else column

    def source_of_claim(self) -> tuple[int, str]:
        """The cell to correct when the deal is not over: a lone winner's hand or 番."""
        winners = [name for win in self.request.get("wins", ()) for name in win["winners"]]
        player = errors.child("/players", winners[0]) if len(winners) == 1 else None
        claims = (self.sources.get(f"{player}/{key}") for key in ("hand", "fan", "fans"))
        return next(filter(None, claims), self.sources[""])


def _may_be_same(one: tuple[object, ...], other: tuple[object, ...]) -> bool:
    return all(a == b or None in (a, b) for a, b in zip(one, other, strict=True))


def _winning_tile(row: Row) -> str | None:
    with suppress(ProblemError):
        if written := row.values.get("winning_tile"):
            return "".join(operations.TILES.run({"tiles": written})["tiles"])
        return operations.TILES.run({"tiles": row.values.get("hand", "")}).get("winning_tile")
    return None


def _is_rotated(people: Sequence[str], before: Sequence[str]) -> bool:
    return any([*before[n:], *before[:n]] == people for n in range(1, len(before)))


def _filled(deal: Deal, together: list[Row]) -> Deal:
    for row in together:
        deal.add(row)
    deal.finish()
    # A row with a deal's number and no more than a new seating has lost its winner.
    changes = {"people", "rules"} if "deal" in together[0].values else set()
    if not (deal.request.keys() - changes or deal.faults):
        deal.faults.append((deal.line, "", _NOTHING))
    return deal


def read(
    table: Table, known: Sequence[Column], context: Context, seated: Sequence[str]
) -> Iterator[Deal]:
    """The deals that can be read. What is wrong with the others is added to the table's faults."""
    columns = {column.id: column for column in known}
    rules: Json = {}
    told: Sequence[str] = ()  # the last seating that the sheet itself gave
    for together in rows.grouped(table, columns, context):
        earlier = rules
        for row in together:
            rules = rules | row.values.get("rules", {})
            if "people" in row.unread:
                seated = told = ()
            elif _is_rotated(row.values.get("people", ()), told):
                table.faults.append(Fault(row.line, table.headings["people"], _ROTATED))
            elif "people" in row.values:
                seated = told = row.values["people"]
        if any(row.unread for row in together):
            continue
        deal = _filled(
            Deal(columns, context.region.plays_on, seated=seated, rules=earlier), together
        )
        table.faults.extend(Fault(n, table.headings.get(k, k), why) for n, k, why in deal.faults)
        if not deal.faults:
            yield deal

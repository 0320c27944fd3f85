"""Who is meant by a name, and the names that the sheets themselves bring."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import normalize

from .columns import key_of
from .table import Table

_BETWEEN_NAMES = re.compile(r"[,;、，；\n]")


def _key(name: str) -> str:
    """The same in any case or script, and with the ' that keeps a cell as text."""
    return key_of(normalize("NFC", name).lstrip("'"))


class People:
    def __init__(self, names: Iterable[str]) -> None:
        self.names = list(names)
        self._alike: dict[str, list[str]] = {}
        for name in self.names:
            self._alike.setdefault(_key(name), []).append(name)

    def meant_by(self, cell: str) -> str | None:
        alike = self._alike.get(_key(cell), [])
        return cell if cell in alike else alike[0] if len(alike) == 1 else None


def listed(cell: str) -> list[str]:
    return [" ".join(name.split()) for name in _BETWEEN_NAMES.split(cell) if name.strip()]


def seated(cell: str) -> list[str]:
    """A table has two people at least, so where no commas part them, spaces or slashes do."""
    names = listed(cell)
    return names if len(names) > 1 else re.findall(r"[^\s/／]+", "".join(names))


def named_in(tables: Sequence[Table]) -> People:
    """Those who sit, and then those who only pay or are paid."""
    rows = [row for table in tables for row in table.rows.values()]
    names = [name for row in rows for name in seated(row.get("people", ""))]
    paying = [listed(row[key]) for row in rows for key in ("payer", "payee") if key in row]
    names += [one[0] for one in paying if len(one) == 1]
    return as_first_spelt(names)


def never_seated(people: People, tables: Sequence[Table]) -> list[str]:
    cells = [row.get("people", "") for table in tables for row in table.rows.values()]
    sitting = {people.meant_by(name) for cell in cells for name in seated(cell)}
    return [name for name in people.names if name not in sitting]


def as_first_spelt(names: Iterable[str]) -> People:
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(_key(name), normalize("NFC", name).lstrip("'"))
    return People(first.values())

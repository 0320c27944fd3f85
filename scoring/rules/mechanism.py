"""A way to play that is not money, and that fans alone cannot say.

Each lives in one module with its declaration. The engine calls these hooks, and knows no more.
"""

from collections.abc import Callable, Iterable, Sequence

from ..hand.groups import Reading
from ..hand.tiles import Tile
from .deal import Claim, Deal, Hand, Table
from .facts import Facts
from .fans import Counted, Fan


class Mechanism:
    fans: Sequence[Fan] = ()  # those whose value it works out itself

    def tiles_in_view(self, deal: Deal) -> Iterable[tuple[Tile, str]]:
        """Tiles that lie apart and count as copies, each with its pointer."""
        return ()

    def as_known_to(self, hand: Hand, table: Table) -> Table:
        """The table, less what this seat has not been shown."""
        return table

    def more_waits(self, table: Table) -> Iterable[Tile]:
        """Tiles that may win for any hand that is ready."""
        return ()

    def more_readings(self, claim: Claim, read: Callable[[Claim], list[Reading]]) -> list[Reading]:
        """Readings beside those of the tiles as they are, which `read` gives."""
        return []

    def recounted(self, counted: Counted, hand: Facts) -> Counted:
        return counted

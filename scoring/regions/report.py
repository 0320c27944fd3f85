"""A document's faults, gathered so that its author hears of them all at once."""

from contextlib import suppress
from typing import Any

from ..errors import InputError
from ..schema.objects import Record

_MOST_FAULTS = 20


class Report:
    def __init__(self) -> None:
        self.faults: list[InputError] = []

    def add(self, *faults: InputError) -> None:
        self.faults += faults
        if len(self.faults) >= _MOST_FAULTS:
            raise self.refusal()

    def read(self, record: Record, sent: Any, pointer: str) -> dict[str, Any]:
        """The keys that are sound, so that what depends on them can still be checked."""
        try:
            return record.read(sent, pointer)
        except InputError as first:
            from ..schema.faults import every_fault  # marshmallow is slow to import

            self.add(*every_fault(record, sent, pointer, deep=True) or [first])
        sound = {}
        for key, setting in record.settings.items():
            with suppress(InputError, AttributeError):
                if sent.get(key) is not None:
                    sound[key] = setting.kind.read(sent[key], pointer)
        return sound

    def refusal(self) -> InputError:
        first, *others = self.faults[:_MOST_FAULTS]
        first.others = tuple(others)
        return first

"""A document's faults, gathered so that its author hears of them all at once."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

from ..effort import spend
from ..errors import InputError, malformed
from ..rules import house_rules
from ..rules.patterns.tiles import TILES
from ..rules.region import BROUGHT_BY
from ..schema.objects import ListOf, Record
from ..schema.values import WRONG_TYPE, Whole
from ..text import Text
from .format import DOCUMENT

_MOST_FAULTS = 20
_MOST_FAULTS_OF_ALL = 200
_ROOM = ContextVar("room_for_faults", default=_MOST_FAULTS)

_A_HOUSE_RULE = malformed(
    "unknown_field",
    "`{name}` is a house rule. Write it by that name in `rules`: in a file, under [rules].",
    "`{name}` 是房规。请用这个名称写在 `rules` 中，即文件的 [rules] 之下。",
)
_AT_THE_TOP = malformed(
    "unknown_field",
    "`{name}` belongs at the top: in a file, above the first heading in brackets.",
    "`{name}` 应写在最外层，即文件中第一个方括号标题之前。",
)
_NOT_THIS_PATTERNS = malformed(
    "unknown_field",
    "This pattern takes no `{name}`. See which do with: suanfan patterns. The whole table's "
    "`{name}` belongs at the top.",
    "这个牌型不带 `{name}`，可用 suanfan patterns 查看哪些带。整桌的 `{name}` 应写在最外层。",
)
_IN_A_FILE = Text("{message} In a file: {example}", "{message}文件中的写法：{example}")
_AS_WRITTEN = {
    WRONG_TYPE.message.format(expected=kind.expected): example.format()
    for kind, example in (
        (ListOf, Text('[2, 5, 8], or of one, ["平胡"].', '[2, 5, 8]；只有一项也写 ["平胡"]。')),
        (Record, Text("{{ key = value, key = value }}.", "{{ 键 = 值, 键 = 值 }}。")),
        (Whole, Text("8, with no quotes and no unit.", "8，不加引号和单位。")),
    )
}
_TOP_KEYS = DOCUMENT.settings.keys() - {"id", "name"}
_HOUSE_RULES = {key: key for key in BROUGHT_BY} | {
    word: rule.id
    for rule in (*house_rules.FIRST_RULES, *house_rules.FURTHER_RULES, house_rules.FAN_VALUES)
    for word in (rule.id, rule.name.zh)
}


@contextmanager
def among(documents: int) -> Iterator[None]:
    """Each of many documents lists fewer faults, so that there is work left for every first one."""
    token = _ROOM.set(max(1, min(_MOST_FAULTS, _MOST_FAULTS_OF_ALL // max(1, documents))))
    try:
        yield
    finally:
        _ROOM.reset(token)


class Report:
    def __init__(self) -> None:
        self.faults: list[InputError] = []
        self._room = _ROOM.get()

    def add(self, *faults: InputError) -> None:
        faults = faults[: self._room - len(self.faults)]
        spend(3000 * len(faults))  # each was looked up among the known names
        self.faults += faults
        if len(self.faults) >= self._room:
            raise self.refusal()

    def read(self, record: Record, sent: Any, pointer: str) -> dict[str, Any]:
        """The keys that are sound, so that what depends on them can still be checked."""
        try:
            return record.read(sent, pointer)
        except InputError as first:
            from ..schema.faults import every_fault  # marshmallow is slow to import

            faults = every_fault(record, sent, pointer, deep=True, most=self._room) or [first]
            self.add(
                *(_with_an_example(_with_its_place(fault, record, pointer)) for fault in faults)
            )
        sound = {}
        for key, setting in record.settings.items():
            with suppress(InputError, AttributeError):
                if sent.get(key) is not None:
                    sound[key] = setting.kind.read(sent[key], pointer)
        return sound

    def refusal(self) -> InputError:
        first, *others = self.faults
        first.others = tuple(others)
        return first


def _with_its_place(fault: InputError, record: Record, pointer: str) -> InputError:
    """In TOML a key belongs to the heading above it, which people do not expect."""
    key = fault.pointer.removeprefix(f"{pointer}/")
    if fault.code == "unknown_field" and key in _HOUSE_RULES:
        return _A_HOUSE_RULE.at(fault.pointer, name=_HOUSE_RULES[key])
    if fault.code == "unknown_field" and key in _TOP_KEYS:
        is_parameter = key == TILES.id and "pattern" in record.settings
        return (_NOT_THIS_PATTERNS if is_parameter else _AT_THE_TOP).at(fault.pointer, name=key)
    return fault


def _with_an_example(fault: InputError) -> InputError:
    if example := _AS_WRITTEN.get(fault.message):
        message = _IN_A_FILE.format(message=fault.message, example=example)
        return type(fault)(fault.pointer, fault.code, message)
    return fault

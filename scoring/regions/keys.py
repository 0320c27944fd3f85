"""The plain parts that a document's keys are declared from."""

import re
from typing import TypeVar

from ..errors import malformed
from ..schema.objects import ListOf, OrShort, Record, Setting, Unchecked, Values
from ..schema.values import Choice, Kind, String, Words
from ..text import Text, quoted

T = TypeVar("T")

_BAD_ID = malformed(
    "bad_text",
    "{sent} is no id. Write up to 40 small letters, digits, _ and -, starting with a letter.",
    "{sent} 不能作 id。请用小写字母开头，只含小写字母、数字、_ 和 -，最多 40 个字符。",
)


class _Id(String):
    def read(self, value: object, pointer: str) -> str:
        word = super().read(value, pointer)
        if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", word):
            raise _BAD_ID.at(pointer, sent=quoted(word))
        return word


def key(name: str, kind: Kind[T], en: str, zh: str, required: bool = False) -> Setting[T]:
    return Setting(name, kind, Text(name, name), Text(en, zh), required=required)


def one_of(*choices: str) -> Choice:
    return Choice({choice: Text(choice, choice) for choice in choices})


def text(limit: int) -> OrShort:
    both = [
        key("zh", Words(limit), "In Chinese.", "中文。"),
        key("en", Words(limit), "In English.", "英文。"),
    ]
    expected = Text('a string, or { zh = "…", en = "…" }', '字符串，或 { zh = "…", en = "…" }')
    return OrShort(Record(f"DocumentText{limit}", both), Words(limit), expected)


def later(limit: int, least: int = 0) -> ListOf[object]:
    """Items whose keys depend on what each of them names."""
    return ListOf(Unchecked("DocumentEntry"), limit, least)


NAME, SENTENCES = text(40), text(1000)
ID = key("id", _Id(), "What requests and answers call it.", "请求和结果中使用的标识。", True)
CALLED = key("name", NAME, "What people call it.", "给人看的名称。", True)
ABOUT = key("about", SENTENCES, "What it means, in a player's words.", "用玩家的话说明它的含义。")


def text_of(written: str | Values | None, otherwise: Text) -> Text:
    """One language serves for both."""
    if isinstance(written, str):
        return Text(written, written)
    if not written:
        return otherwise
    return Text(written.get("en") or written["zh"], written.get("zh") or written["en"])

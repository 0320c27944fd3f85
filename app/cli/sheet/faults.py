"""What is wrong with a sheet, and where."""

from typing import NamedTuple

from ...engine import Language, Text

_LINE = Text("line {line}: ", "第 {line} 行：")
_CELL = Text("line {line}, column {column}: ", "第 {line} 行 {column} 列：")

IF_GARBLED = Text(
    " If a CSV file's words look garbled, give --encoding, such as cp950 for Big5, or gbk.",
    "如果 CSV 文件的文字成了乱码，请用 --encoding 指明编码，如 cp950（Big5）或 gbk。",
)


class Fault(NamedTuple):
    """`line` is 0 for the whole sheet, and `column` empty for a whole row."""

    line: int
    column: str
    message: Text

    def say(self, language: Language) -> str:
        if not self.line:
            return self.message.say(language)
        where = (_CELL if self.column else _LINE).format(line=self.line, column=self.column)
        return where.say(language) + self.message.say(language)


class SheetError(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__()
        self.faults = sorted(set(faults))


def unreadable(message: Text) -> SheetError:
    return SheetError(Fault(0, "", message))

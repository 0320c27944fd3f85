"""From a file's bytes to a document, naming the usual slips of people who are not programmers."""

import re
import tomllib
from typing import Any

from ..errors import malformed
from ..text import Text, quoted
from .format import MAX_BYTES

# The parser's time grows with the square of a dotted key's length.
_MOST_DOTS = 40
_LONG_KEY = re.compile(rf"\.(?:[ \t]*+[\w-]++[ \t]*+\.){{{_MOST_DOTS}}}")
# One that is never closed runs on, so that no part of the file is searched twice.
_STRING_OR_COMMENT = re.compile(
    r"""
      "{3} (?: [^"\\] | \\. | "(?!"") )*+ "{0,5}
    | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n] | \\. )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*+
    """,
    re.VERBOSE | re.DOTALL,
)

_TOO_LARGE = malformed(
    "too_long", "The file is over {limit} KiB. Shorten it.", "文件超过 {limit} KiB，请精简。"
)
_TOO_INTRICATE = malformed(
    "too_long",
    "The file is nested too deeply, or has an endless number, or a key with over {dots} dots.",
    "文件嵌套过深，或有过长的数字，或某个键名中的英文句点超过 {dots} 个。",
)
_NOT_UTF8 = malformed(
    "bad_toml",
    "The file is not UTF-8. Save it again with the encoding UTF-8: in Notepad, under Save As.",
    "文件不是 UTF-8 编码。请重新保存，编码选 UTF-8（记事本在“另存为”中选）。",
)
_NOT_TOML = malformed(
    "bad_toml",
    "Line {number}, {line}, is not TOML. {cause}",
    "第 {number} 行 {line} 不符合 TOML 的写法。{cause}",
)
# Each is looked for in what is left of the line once its strings and its comment are out.
_CAUSES = {
    "[“”‘’「」『』＂＇]": Text(
        'It has curly quotes. Type straight ones: "…".',
        '其中有中文引号（弯引号）。请改用英文直引号 "…"。',
    ),
    "[＝，：；、［］【】｛｝（）＃０-９\u3000\xa0]": Text(
        "It has full-width punctuation, digits or spaces. Type them in English mode.",
        "其中有全角的标点、数字或空格。请切换到英文输入法重打。",
    ),
    r"=\s*[0-9]+\s*[番台分倍张个]": Text(
        "A number takes no unit: write 8, not 8番.", "数字后面不要写单位：写 8，不写 8番。"
    ),
    r"[^\x00-\x7f]\w*\s*[=.]|^\s*\[[^=]*[^\x00-\x7f]": Text(
        'A Chinese key needs quotes, as in "七对" = 6.', '中文的键名必须加英文引号，如 "七对" = 6。'
    ),
    r"[^\x00-\x7f]|=\s*(?!true\b|false\b)[A-Za-z]": Text(
        'Text needs quotes, as in name = "外婆家"; true and false are in small letters.',
        '文字必须加英文引号，如 name = "外婆家"；true 和 false 要小写。',
    ),
}
_GIVEN_TWICE = Text("A key or a heading is given twice.", "同一个键或标题出现了两次。")
_ANY_CAUSE = Text(
    "Check its quotes, commas and brackets, and those of the line before.",
    "请检查这一行和上一行的引号、逗号和括号。",
)


def read_toml(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise _TOO_LARGE.at("", limit=MAX_BYTES // 1024)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise _NOT_UTF8.at("") from None
    lines = text.split("\n")
    try:
        if _LONG_KEY.search(_STRING_OR_COMMENT.sub("_", text)):
            raise RecursionError
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        at_line = re.search(r"at line (\d+)", str(error))
        number = int(at_line[1]) if at_line else len(text.rstrip().split("\n"))
        line = lines[number - 1].strip()
        cause = _GIVEN_TWICE if re.search("overwrite|twice|Duplicate", str(error)) else _cause(line)
        raise _NOT_TOML.at("", number=number, line=quoted(line), cause=cause) from None
    except (RecursionError, ValueError):
        raise _TOO_INTRICATE.at("", dots=_MOST_DOTS) from None


def _cause(line: str) -> Text:
    bare = re.sub(r"""\"[^"]*"|'[^']*'|#.*""", "", line[:1000])
    return next((cause for slip, cause in _CAUSES.items() if re.search(slip, bare)), _ANY_CAUSE)

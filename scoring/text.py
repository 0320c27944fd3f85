"""Words for people, always in both languages.

A text names a field, a house rule or a choice by its id in backticks, and in no other way, so that
a page can show the label on its screen instead.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Language = Literal["en", "zh"]

_LONGEST_QUOTE = 40


class Text(NamedTuple):
    en: str
    zh: str

    def say(self, language: Language) -> str:
        return self.zh if language.startswith("zh") else self.en

    def format(self, **values: object) -> "Text":
        """Fill in both languages. A value that is itself a Text gives each its own words."""

        def fill(language: Language) -> str:
            words = {k: v.say(language) if isinstance(v, Text) else v for k, v in values.items()}
            return self.say(language).format_map(words)

        return Text(fill("en"), fill("zh"))


def joined(texts: Iterable[Text]) -> Text:
    english, chinese = zip(*texts, strict=True)
    return Text(", ".join(english), "、".join(chinese))


def quoted(sent: str) -> str:
    r"""Echo a caller's words: short, and with nothing unprintable left in them.

    >>> print(quoted("1m\n\x1b"))
    '1m\n\x1b'
    """
    return repr(f"{sent[:_LONGEST_QUOTE]}…" if len(sent) > _LONGEST_QUOTE else sent)

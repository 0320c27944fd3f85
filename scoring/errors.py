"""How a request is refused."""

from typing import Any, NamedTuple

from .text import Language, Text

_LONGEST_KEY = 100


class InputError(ValueError):
    """A request that cannot be answered. `pointer` leads into it and `code` is stable."""

    def __init__(self, pointer: str, code: str, message: Text) -> None:
        super().__init__(pointer, code, message)
        self.pointer = pointer
        self.code = code
        self.detail = message.en
        self.message = message
        self.others: tuple[InputError, ...] = ()

    @property
    def errors(self) -> tuple["InputError", ...]:
        """This fault and those found with it. A region's document is refused for all at once."""
        return self, *self.others

    def __str__(self) -> str:
        return "\n".join(f"{e.pointer}: {e.detail}" if e.pointer else e.detail for e in self.errors)

    def to_dict(self, language: Language = "en") -> dict[str, Any]:
        return {"pointer": self.pointer, "code": self.code, "detail": self.message.say(language)}


class MalformedError(InputError):
    """The request cannot be read, or can be read in two ways."""


class ImpossibleError(InputError):
    """The request can be read, but no real table could show it."""


class Fault(NamedTuple):
    """One thing that can be wrong with a request: its cause and its mend."""

    error: type[InputError]
    code: str
    message: Text

    def at(self, pointer: str, **values: object) -> InputError:
        return self.error(pointer, self.code, self.message.format(**values))


def malformed(code: str, en: str, zh: str) -> Fault:
    return Fault(MalformedError, code, Text(en, zh))


def impossible(code: str, en: str, zh: str) -> Fault:
    return Fault(ImpossibleError, code, Text(en, zh))


def child(pointer: str, key: object) -> str:
    """The JSON Pointer (RFC 6901) to a key that the caller chose; for an endless key, its object.

    >>> child("/rules", "a/b")
    '/rules/a~1b'
    """
    token = str(key).replace("~", "~0").replace("/", "~1")
    return f"{pointer}/{token}" if len(token) <= _LONGEST_KEY else pointer

"""The keys with which a document writes its money. Users store these, so none ever changes."""

from dataclasses import replace
from fractions import Fraction
from typing import Any, get_args

from ..results import PAYMENT_KINDS
from ..rules.fans import Whose
from ..rules.house_rules import LARGE_AMOUNT
from ..rules.payments.steps import Verb
from ..schema.objects import ListOf, Record, Setting, Unchecked
from ..schema.values import Flag, Json, Kind, Money, Words
from ..text import Text
from .keys import ABOUT, CALLED, ID, key, later, one_of

MAX_STEPS = 200  # in one document, with their conditions
MAX_NESTING = 2


class Either(Kind[Any]):
    """A value of one of several kinds, which its JSON type tells apart."""

    def __init__(self, expected: Text, *kinds: Kind[Any]) -> None:
        self.expected, self.kinds = expected, kinds
        self.json_types = tuple(json_type for kind in kinds for json_type in kind.json_types)

    def read(self, value: object, pointer: str) -> Any:
        if isinstance(value, list | tuple) and not value:
            raise self.wrong_type(value, pointer)
        sent = list(value) if isinstance(value, tuple) else value
        for kind in self.kinds:
            if isinstance(sent, kind.json_types):
                return kind.read(value, pointer)
        raise self.wrong_type(value, pointer)

    def json_schema(self) -> Json:
        names = {int: "number", float: "number", str: "string", list: "array"}
        listed: Json = {"array": {"items": {}}}
        types = dict.fromkeys(names[json_type] for json_type in self.json_types)
        return {"anyOf": [{"type": name, **listed.get(name, {})} for name in types]}


class _Factor(Money):
    """From 0, with at most two decimals."""

    def read(self, value: object, pointer: str) -> Any:
        if value == 0 and not isinstance(value, bool):
            return 0
        exact = Fraction(super().read(value, pointer))
        return exact.numerator if exact.denominator == 1 else exact


STEPS = later(40, least=1)
_COUNT_NAME = Words(80)
_NUMBERS = ListOf(LARGE_AMOUNT, 100, least=1)
_OPERAND = Either(
    Text("a number, a count's name or a list of steps", "数字、计数的名称或一串步骤"),
    *(_Factor(), _COUNT_NAME, STEPS),
)
_BOUND = Either(
    Text("a whole number or a house rule's name", "整数或房规的名称"), LARGE_AMOUNT, _COUNT_NAME
)

WHOSE = key(
    "whose",
    one_of(*get_args(Whose)),
    "Whose hand it looks at, in each payment: the `winner` (or whoever else is paid) unless given.",
    "在每笔付款中看哪一家的牌，默认为 `winner`，即胡牌者或其他收钱的一家。",
)
GUARD = (
    key(
        "if",
        Unchecked("DocumentCondition"),
        "A condition, or a list of them that must all hold.",
        "一个条件，或须同时成立的若干条件。",
    ),
    key(
        "unless",
        Unchecked("DocumentCondition"),
        "A condition, or a list of them of which none may hold.",
        "一个条件，或若干条件，都不能成立。",
    ),
)
COUNT_CONDITION = Record(
    "CountCondition",
    [
        key(
            "count",
            _COUNT_NAME,
            "A tally, a plain count, a house rule or a fan.",
            "一项计数、房规或番种的名称。",
            True,
        ),
        WHOSE,
        key(
            "at_least",
            _BOUND,
            "The least that it may be: 1, unless `at_most` is given.",
            "最少是多少；没写 `at_most` 时默认为 1。",
        ),
        key("at_most", _BOUND, "The most that it may be.", "最多是多少。"),
    ],
)

_VERBS: dict[Verb, tuple[str, str]] = {
    "start": ("The amount is this, whatever it was.", "从这个数算起，之前的不要。"),
    "add": ("Add this.", "加上这个数。"),
    "subtract": ("Take this away, down to 0.", "减去这个数，最少减到 0。"),
    "times": ("Multiply by this.", "乘以这个数。"),
    "double": ("Double the amount this many times.", "翻这么多次倍。"),
    "at_most": ("Cap the amount at this. 0 is no cap.", "最多是这个数，0 为不封顶。"),
    "at_least": ("Raise the amount to this.", "至少是这个数。"),
    "round_up": ("Round up to a multiple of this.", "向上凑成这个数的整数倍。"),
}
VERBS = tuple(_VERBS)
_NAMED_IN_FORMULAS = replace(
    CALLED, required=False, description=Text("What a formula calls it.", "算式中显示的名称。")
)
STEP = Record(
    "Step",
    [
        *(key(verb, _OPERAND, *about) for verb, about in _VERBS.items()),
        replace(
            WHOSE,
            description=Text(
                "Whose count it takes: the `winner` (or whoever else is paid) unless given.",
                "取哪一家的计数，默认为 `winner`，即胡牌者或其他收钱的一家。",
            ),
        ),
        key(
            "table",
            Either(
                Text("a list, or a house rule's name", "列表或房规的名称"), _NUMBERS, _COUNT_NAME
            ),
            "Look the count up in this list first: its entries are for 0, 1 and so on, and the "
            "last serves beyond.",
            "先按计数查这张表：各项依次对应 0、1……，超出部分按最后一项。",
        ),
        *GUARD,
        _NAMED_IN_FORMULAS,
    ],
)

_MOMENT = one_of("opening", "win", "end", "draw")
_STEPS_KEY = key("steps", STEPS, "How its amount is worked out.", "这笔钱怎么算。", True)
PAYMENT = Record(
    "PaymentRule",
    [
        key(
            "on",
            Either(
                Text("a moment's name, or a list of them", "时机的名称，或若干个"),
                *(_MOMENT, ListOf(_MOMENT, 4, least=1, distinct=True)),
            ),
            "When it is paid: `opening`, `win`, `end` (of a deal that was won) or `draw`; or a "
            "list of them.",
            "何时付：`opening`（起手胡）、`win`（胡牌）、`end`（有人胡牌而结束）或 `draw`（流局），"
            "可以写多个。",
            True,
        ),
        *GUARD,
        _STEPS_KEY,
        key(
            "kind",
            one_of(*(kind for kind in PAYMENT_KINDS if kind not in ("refund", "birds"))),
            "The `kind` of its payments, if not the usual one of its moment.",
            "这些付款的 `kind`，不写则按时机取通常的那种。",
        ),
        _NAMED_IN_FORMULAS,
    ],
)
PAYS_FOR_ALL = Record(
    "PaysForAll",
    [
        *GUARD,
        replace(
            _STEPS_KEY,
            required=False,
            description=Text(
                "What such a payer pays: `total` unless given.",
                "这样的一家付多少，默认为 `total`。",
            ),
        ),
        key(
            "gangs",
            Flag(),
            "It pays for every other seat's gangs too, and its own earn nothing.",
            "其他各家的杠钱也由它包付，它自己的杠不收钱。",
        ),
        _NAMED_IN_FORMULAS,
    ],
)
TALLY = Record(
    "DocumentTally",
    [
        *(ID, CALLED, ABOUT),
        key(
            "multiplies",
            Flag(),
            "Its fans multiply each other, and with none it is 1.",
            "各番种相乘而不是相加，一个都没有时为 1。",
        ),
    ],
)
AMOUNT = Record(
    "DocumentAmount",
    [
        *(ID, CALLED, ABOUT),
        key(
            "default",
            Either(
                Text("a whole number, or a list of them", "整数或整数列表"), LARGE_AMOUNT, _NUMBERS
            ),
            "Its value, until a house rule changes it.",
            "默认值，可用房规修改。",
            True,
        ),
    ],
)

DOCUMENT_KEYS: tuple[Setting[Any], ...] = (
    key(
        "tallies",
        ListOf(TALLY, 12),
        "Named sums of fans beside 番, or numbers that a seat states in `counts`.",
        "番之外另行累计的各项，或由各家在 `counts` 中报出的数。",
    ),
    key(
        "amounts",
        ListOf(AMOUNT, 20),
        "House rules of its own that are numbers, for its steps to name.",
        "自定的数值房规，供各步骤引用。",
    ),
    key(
        "gang",
        STEPS,
        "Steps for what one seat pays for one gang. Unless given, it is `gang_money`.",
        "一家为一个杠付多少的步骤，默认就是 `gang_money`。",
    ),
    key("payments", later(20), "Further payment rules.", "另外的付款规则。"),
    key(
        "pays_for_all",
        later(20),
        "Who pays for a win in place of all the losers (包).",
        "哪些情况下由一家包付胡牌钱。",
    ),
)

"""The keys of a region's document. Users store these, so none is ever removed or changed."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from ..errors import InputError, malformed
from ..hand.shapes import SHAPE_NAMES
from ..rules import curves, endings, house_rules, variants
from ..rules.patterns import MEANINGS
from ..rules.patterns.pattern import Pattern
from ..rules.pieces import Piece
from ..rules.requirements import REQUIREMENTS
from ..schema.objects import ListOf, OrShort, Record, Setting, Unchecked, Unread, Values
from ..schema.tiles import TileSet
from ..schema.values import Choice, Flag, Kind, String, Whole, Words
from ..spelling import folded, nearest
from ..text import Text, joined, quoted

T = TypeVar("T")

FORMAT = 1
MAX_BYTES = 64 * 1024
MAX_FANS = 200
MAX_DEPTH = 8
MAX_WILDS = 12

_LATER_FORMAT = malformed(
    "unknown_format",
    "This release reads documents of `format` 1 only. Write 1, or upgrade suanfan.",
    "本版本只能读取 `format` 为 1 的文件。请写 1，或升级 suanfan。",
)
_BAD_ID = malformed(
    "bad_text",
    "{sent} is no id. Write up to 40 small letters, digits, _ and -, starting with a letter.",
    "{sent} 不能作 id。请用小写字母开头，只含小写字母、数字、_ 和 -，最多 40 个字符。",
)
_NO_PATTERN = malformed(
    "unknown_value",
    "The library has no pattern {sent}.{hint} List them with: suanfan patterns.",
    "牌型库中没有 {sent}。{hint}可用 suanfan patterns 查看全部。",
)
NEAREST = Text(" The nearest is {name}.", "最接近的是 {name}。")
_SEVERAL_PATTERNS = malformed(
    "ambiguous_pattern",
    "Tables use {sent} for different things. Write one of these instead: {choices}",
    "各地的 {sent} 含义不同。请改写为其中之一：{choices}",
)
_NOT_JSON = malformed(
    "wrong_type",
    "Write a request, with only what JSON can hold.",
    "请写一个请求，其中只能有 JSON 能表示的值。",
)


class _Format(Whole):
    def read(self, value: object, pointer: str) -> int:
        if type(value) is not int or value != FORMAT:
            raise _LATER_FORMAT.at(pointer)
        return value


class _Id(String):
    def read(self, value: object, pointer: str) -> str:
        word = super().read(value, pointer)
        if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", word):
            raise _BAD_ID.at(pointer, sent=quoted(word))
        return word


class _PatternName(Kind[Pattern]):
    expected = Text("a pattern's id or Chinese name", "牌型的 id 或中文名")
    json_types = (str,)

    def read(self, value: object, pointer: str) -> Pattern:
        if not isinstance(value, str):
            raise self.wrong_type(value, pointer)
        meanings = MEANINGS.get(value) or MEANINGS.get(folded(value[:100]))
        if not meanings:
            raise no_such_pattern(value, pointer, MEANINGS)
        if len(meanings) > 1:
            each = Text("{id} ({about})", "{id}（{about}）")
            choices = joined(
                each.format(
                    id=pattern.id, about=Text(*(words.rstrip(".。") for words in pattern.about))
                )
                for pattern in meanings
            )
            raise _SEVERAL_PATTERNS.at(pointer, sent=quoted(value), choices=choices)
        return meanings[0]


def no_such_pattern(name: str, pointer: str, known: Mapping[str, object]) -> InputError:
    meant = nearest(name, known)
    hint = NEAREST.format(name=meant) if meant else ""
    return _NO_PATTERN.at(pointer, sent=quoted(name), hint=hint)


class _Request(Unread):
    def read(self, value: object, pointer: str) -> Values:
        try:
            request: Values = json.loads(json.dumps(super().read(value, pointer), allow_nan=False))
        except (TypeError, ValueError, RecursionError):
            raise _NOT_JSON.at(pointer) from None
        return request


def _key(name: str, kind: Kind[T], en: str, zh: str, required: bool = False) -> Setting[T]:
    return Setting(name, kind, Text(name, name), Text(en, zh), required=required)


def _one_of(*choices: str) -> Choice:
    return Choice({choice: Text(choice, choice) for choice in choices})


def _piece_of(pieces: Mapping[str, Piece[Any]], but: str = "") -> Choice:
    return _one_of(*(key for key in pieces if key != but))


def _text(limit: int) -> OrShort:
    both = [
        _key("zh", Words(limit), "In Chinese.", "中文。"),
        _key("en", Words(limit), "In English.", "英文。"),
    ]
    expected = Text('a string, or { zh = "…", en = "…" }', '字符串，或 { zh = "…", en = "…" }')
    return OrShort(Record(f"DocumentText{limit}", both), Words(limit), expected)


def _later(limit: int) -> ListOf[object]:
    """Items whose keys depend on the pattern that each names."""
    return ListOf(Unchecked("DocumentEntry"), limit)


_NAME, _SENTENCES = _text(40), _text(1000)
_FAN_NAMES = ListOf(Words(40), MAX_FANS)
_ID = _key("id", _Id(), "What requests and answers call it.", "请求和结果中使用的标识。", True)
_CALLED = _key("name", _NAME, "What people call it.", "给人看的名称。", True)
_ABOUT = _key(
    "about", _SENTENCES, "What it means, in a player's words.", "用玩家的话说明它的含义。"
)

PATTERN = _key(
    "pattern",
    _PatternName(),
    "A pattern's id, or a Chinese name that only one pattern has. Its parameters stand beside it.",
    "牌型的 id，或只属于一个牌型的中文名。牌型的参数写在同一层。",
    True,
)
PART = Record("Part", [PATTERN])
WAY = Record(
    "Way",
    [
        PATTERN,
        _key("with", _later(8), "Patterns that must be there too.", "还须同时满足的牌型。"),
        _key("without", _later(8), "Patterns that must not be there.", "不能出现的牌型。"),
        _key(
            "when",
            Unread("HouseRules"),
            'Only under these house rules, as in `when = { half_flush = "flush" }`.',
            "只在房规取这些值时适用。",
        ),
        _key("counts_extra", Whole(0, 10), "It counts so many more times.", "再多计几次。"),
    ],
)
_OR = _key(
    "or",
    _later(12),
    "Other ways to meet it: patterns' names, or tables with `pattern`, `with`, `without` and "
    "`when`. The first that fits is taken.",
    "满足它的其他方式：牌型名，或带 `pattern`、`with`、`without`、`when` 的表；取第一个符合的。",
)
_CONDITION = [replace(PATTERN, required=False), *list(WAY.settings.values())[1:-1], _OR]
CONDITION = Record("Condition", _CONDITION[:-1])

FAN = Record(
    "Fan",
    [
        *WAY.settings.values(),
        _OR,
        _key("value", Whole(), "What it is worth. 0 is off.", "番数，0 为不计。", True),
        *(replace(key, required=False) for key in (_ID, _CALLED, _ABOUT)),
        _key("hides", _FAN_NAMES, "Fans that do not count beside it.", "计了它就不再计的番种。"),
        _key(
            "hidden_by",
            _FAN_NAMES,
            "Fans beside which it does not count.",
            "计了这些番种就不再计它。",
        ),
        _key(
            "best_of",
            Words(40),
            "Of fans with this label, only the highest counts.",
            "同一标签的番种只计最高的。",
        ),
        _key("alone", Flag(), "No other fan counts beside it.", "单独计算，不加其他番。"),
        _key(
            "adds_to",
            _FAN_NAMES,
            "It stands alone, but for these fans.",
            "单独计算，但可加这些番种。",
        ),
        _key(
            "limit",
            Flag(),
            "It stands alone, and is worth `max_fan`; `value` serves where there is no cap.",
            "满贯：单独计算，按 `max_fan` 计；不封顶时按 `value`。",
        ),
        _key(
            "toward_minimum",
            Flag(),
            "False keeps it out of `min_fan`.",
            "写 false 则不计入 `min_fan`。",
        ),
        _key(
            "any_pair",
            Flag(),
            "It frees a hand from `pair_ranks`.",
            "有它则不受 `pair_ranks` 限制。",
        ),
        _key("any_shape", Flag(), "It wins even without a shape.", "有它则不成牌型也能胡。"),
    ],
)
REQUIREMENT = Record("Requirement", [*_CONDITION, _ABOUT])
SPECIAL = Record(
    "Special",
    [
        *(_ID, _CALLED, _ABOUT),
        _key(
            "reading",
            _one_of("usual", "spare_wild", "three_wilds", "no_tiles"),
            "Its hand: any win; sets and a spare wild tile; any with three wild tiles; or none.",
            "对手牌的要求：普通胡牌；面子齐全加一张闲的百搭；有三张百搭即可；不看手牌。",
        ),
        _key(
            "win_types",
            house_rules.WIN_TYPES_ALLOWED.kind,
            "How it may be won.",
            "允许的胡牌方式。",
        ),
        *_CONDITION,
    ],
)
_NAMED = Record("DocumentName", [_ID, _CALLED])
_SWITCH = Record(
    "DocumentSwitch",
    [_ID, _CALLED, _ABOUT, _key("default", Flag(), "Whether it is on.", "默认是否打开。")],
)
_EXAMPLE = Record(
    "DocumentExample",
    [
        _ID,
        _key("title", _text(80), "What it shows.", "示例的标题。", True),
        _key(
            "route",
            _one_of("score", "settle", "waits", "hints"),
            "Where to send it.",
            "发往哪个接口。",
            True,
        ),
        _key(
            "request",
            _Request("AnyObject"),
            "The request, without its region.",
            "请求，不含玩法。",
            True,
        ),
    ],
)
WILD = Record(
    "DocumentWild",
    [
        _key(
            "jin",
            _one_of("none", "optional", "required"),
            "Whether each deal names a wild tile of its own, in the field `jin`.",
            "每局是否另定一种百搭，写在 `jin` 中。",
        ),
        replace(_CALLED, required=False),
        _key(
            "turned_up",
            Flag(),
            "One copy of `jin` is out of play.",
            "有一张 `jin` 被翻开，不参与游戏。",
        ),
        _key(
            "fifth_copy",
            Flag(),
            "False: the concealed tiles, as read, hold at most four of a kind.",
            "写 false 则手牌（不含副露）按所代替的牌算，同一种最多四张。",
        ),
        _key("melds", Flag(), "It may be melded, as itself.", "可以当作本牌吃、碰、杠。"),
        _key("wins_on_discard", Flag(), "A discarded one can be won on.", "打出的百搭也能胡。"),
    ],
)
_CURVE = _key("curve", _piece_of(curves.CURVES), "The curve.", "换算方式。", True)
_SHARE = OrShort(
    Record(
        "DocumentShare",
        [_CURVE, *(p for curve in curves.CURVES.values() for p in curve.parameters)],
    ),
    _CURVE.kind,
    Text("a curve's name, or a table with `curve`", "换算方式的名称，或带 `curve` 的表"),
)


def _unless_extending(key: Setting[T]) -> Setting[T]:
    return replace(key, required=True, waived=lambda sent: sent.get("extends") is not None)


VERSION = _key("format", _Format(FORMAT, FORMAT), "Always 1.", "固定为 1。", True)
DOCUMENT = Record(
    "RegionDocument",
    [
        VERSION,
        *(replace(key, required=False) for key in (_ID, _CALLED)),
        _key(
            "aliases",
            ListOf(Words(40), 20),
            "Other names that a server reads.",
            "服务器也认的其他名称。",
        ),
        _key("summary", _SENTENCES, "How it is played and paid.", "玩法简介。"),
        _key(
            "extends",
            Words(200),
            "The region that it starts from. In a file, this may be the path of another.",
            "以哪个玩法为基础。在文件中也可以写另一个文件的路径。",
        ),
        _key(
            "unit", Words(4), "What fans are counted in: 番 unless given.", "计番的单位，默认为番。"
        ),
        _unless_extending(
            _key(
                "tiles",
                TileSet(),
                'The set: "suits", ["suits", "honors"], "all" with flowers, or any tiles.',
                '用哪些牌："suits"、["suits", "honors"]、含花牌的 "all"，或直接写牌。',
            )
        ),
        _key(
            "sets",
            Whole(1, 5),
            "Sets beside the pair: 4 unless given.",
            "将之外有几副面子，默认为 4。",
        ),
        _key(
            "shapes",
            ListOf(Choice(SHAPE_NAMES), len(SHAPE_NAMES), least=1, distinct=True),
            'Shapes that win with no fan of their own: ["standard"] unless given.',
            '不需要自己的番种也能胡的牌型，默认为 ["standard"]。',
        ),
        _key(
            "plays_on",
            Flag(),
            "Play goes on after a win, until one seat is left.",
            "胡牌后继续打，直到只剩一家。",
        ),
        _key("wild_tiles", TileSet(), "Tiles that are wild in every deal.", "每局固定的百搭。"),
        _key("wild", WILD, "How wild tiles behave.", "百搭的规矩。"),
        _key(
            "requires",
            _later(20),
            "What a win needs: named requirements, or patterns.",
            "胡牌的条件：具名条件或牌型。",
        ),
        _key(
            "uses",
            ListOf(_piece_of(variants.VARIANTS, but=variants.OPENING_WINS.id), 20, distinct=True),
            "Named ways to play.",
            "采用的具名玩法。",
        ),
        _key(
            "drops",
            ListOf(_piece_of(REQUIREMENTS | variants.VARIANTS), 20, distinct=True),
            "What the parent `requires` or `uses`, and this table does not.",
            "基础玩法的 `requires` 或 `uses` 中，本桌不要的项。",
        ),
        _unless_extending(_key("share", _SHARE, "How fan become a share.", "番数如何换算成一份。")),
        _key(
            "multiplier",
            _piece_of(curves.FACTORS),
            "What multiplies a share.",
            "一份再按什么加倍。",
        ),
        _key(
            "draw",
            _piece_of(endings.DRAWS),
            'What a draw pays: "nothing" unless given.',
            '流局怎么算，默认为 "nothing"。',
        ),
        _key(
            "next_dealer",
            _piece_of(endings.NEXT_DEALERS),
            'Who deals next: "winner" unless given.',
            '下局谁坐庄，默认为 "winner"。',
        ),
        _unless_extending(_key("fans", _later(MAX_FANS), "Its fans.", "番种。")),
        _key(
            "specials",
            _later(12),
            "Wins that are claimed in `special`.",
            "须在 `special` 中报出的胡法。",
        ),
        _key(
            "opening_wins",
            ListOf(_NAMED, 12),
            "What a first hand is paid for (起手胡).",
            "起手胡的种类。",
        ),
        _key(
            "switches",
            ListOf(_SWITCH, 20),
            "House rules of its own, on or off, for `when`.",
            "自定的开关房规，供 `when` 使用。",
        ),
        _key(
            "rules",
            Unread("AnyObject"),
            "Its defaults, written as a request's `rules`.",
            "默认房规，写法同请求的 `rules`。",
        ),
        _key(
            "rulings",
            ListOf(_SENTENCES, 40),
            "Where local rules are open, and what is done.",
            "规则未明之处的约定。",
        ),
        _key("examples", ListOf(_EXAMPLE, 12), "Requests to try.", "可供试用的请求。"),
    ],
)


@cache
def with_parameters(record: Record, pattern: Pattern) -> Record:
    if not pattern.parameters:
        return record
    return Record(record.title, [*record.settings.values(), *pattern.parameters])


def text_of(written: str | Values | None, otherwise: Text) -> Text:
    """One language serves for both."""
    if isinstance(written, str):
        return Text(written, written)
    if not written:
        return otherwise
    return Text(written.get("en") or written["zh"], written.get("zh") or written["en"])

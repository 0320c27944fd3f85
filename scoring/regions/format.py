"""The keys of a region's document. Users store these, so none is ever removed or changed."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from ..errors import InputError, malformed
from ..hand.shapes import SHAPE_NAMES
from ..rules import endings, fields, house_rules, variants
from ..rules.fans import AT_LEAST
from ..rules.pattern import Pattern
from ..rules.patterns import MEANINGS
from ..rules.payments import shorthands
from ..rules.pieces import Piece
from ..rules.requirements import REASON_CODES, REQUIREMENTS
from ..rules.turned_up import FROM_TURNED_UP
from ..schema.objects import ListOf, OrShort, Record, Setting, Unread, Values
from ..schema.tiles import OneTile, TileSet
from ..schema.values import Choice, Flag, Kind, Whole, Words
from ..spelling import folded, nearest
from ..text import Text, joined, quoted
from . import money_format as money
from .keys import ABOUT, CALLED, ID, NAME, SENTENCES, key, later, one_of, text

T = TypeVar("T")

FORMAT = 1
MAX_BYTES = 64 * 1024
MAX_FANS = 200
MAX_DEPTH = 8
MAX_WILDS = 12
RULE_LISTS = ("payments", "pays_for_all")

_LATER_FORMAT = malformed(
    "unknown_format",
    "This release reads documents of `format` 1 only. Write 1, or upgrade suanfan.",
    "本版本只能读取 `format` 为 1 的文件。请写 1，或升级 suanfan。",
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


def _piece_of(pieces: Mapping[str, Piece[Any]], but: str = "") -> Choice:
    return one_of(*(name for name in pieces if name != but))


_FAN_NAMES = ListOf(Words(40), MAX_FANS)

PATTERN = key(
    "pattern",
    _PatternName(),
    "A pattern's id, or a Chinese name that only one pattern has. Its parameters stand beside it.",
    "牌型的 id，或只属于一个牌型的中文名。牌型的参数写在同一层。",
    True,
)
_AT_LEAST = key(
    AT_LEAST,
    Whole(1, 100),
    "The pattern must be found at least so many times, and then counts once.",
    "这个牌型至少要出现这么多次，出现了只计一次。",
)
PART = Record("Part", [PATTERN, _AT_LEAST])
ALTERNATIVE = Record(
    "Alternative",
    [
        PATTERN,
        _AT_LEAST,
        key("with", later(8), "Patterns that must be there too.", "还须同时满足的牌型。"),
        key("without", later(8), "Patterns that must not be there.", "不能出现的牌型。"),
        key(
            "when",
            Unread("HouseRules"),
            'Only under these house rules, as in `when = { half_flush = "flush" }`.',
            "只在房规取这些值时适用。",
        ),
        key("counts_extra", Whole(0, 10), "It counts so many more times.", "再多计几次。"),
    ],
)
_OR = key(
    "or",
    later(12),
    "Other ways to meet it: patterns' names, or tables with `pattern`, `with`, `without` and "
    "`when`. The first that fits is taken.",
    "满足它的其他方式：牌型名，或带 `pattern`、`with`、`without`、`when` 的表；取第一个符合的。",
)
_CONDITION = [replace(PATTERN, required=False), *list(ALTERNATIVE.settings.values())[1:-1], _OR]
CONDITION = Record("Condition", _CONDITION[:-1])

FAN = Record(
    "Fan",
    [
        *ALTERNATIVE.settings.values(),
        _OR,
        key("value", Whole(), "What it is worth. 0 is off.", "番数，0 为不计。", True),
        *(replace(each, required=False) for each in (ID, CALLED, ABOUT)),
        key("hides", _FAN_NAMES, "Fans that do not count beside it.", "计了它就不再计的番种。"),
        key(
            "hidden_by",
            _FAN_NAMES,
            "Fans beside which it does not count.",
            "计了这些番种就不再计它。",
        ),
        key(
            "best_of",
            Words(40),
            "Of fans with this label, only the highest counts.",
            "同一标签的番种只计最高的。",
        ),
        key("alone", Flag(), "No other fan counts beside it.", "单独计算，不加其他番。"),
        key(
            "adds_to",
            _FAN_NAMES,
            "It stands alone, but for these fans.",
            "单独计算，但可加这些番种。",
        ),
        key(
            "limit",
            Flag(),
            "It stands alone, and is worth `max_fan`; `value` serves where there is no cap.",
            "满贯：单独计算，按 `max_fan` 计；不封顶时按 `value`。",
        ),
        key(
            "toward_minimum",
            Flag(),
            "False keeps it out of `min_fan`.",
            "写 false 则不计入 `min_fan`。",
        ),
        key(
            "any_pair",
            Flag(),
            "It frees a hand from `pair_ranks`.",
            "有它则不受 `pair_ranks` 限制。",
        ),
        key("any_shape", Flag(), "It wins even without a shape.", "有它则不成牌型也能胡。"),
        key(
            "tally",
            Words(40),
            "The tally that it adds to, by its id or name: 番 unless given.",
            "计入哪一项（写 id 或名称），默认为番。",
        ),
        money.WHOSE,
        key(
            "losers",
            Flag(),
            "Whether a seat that has not won counts it in its own tally. Unless given, that is so "
            "only for the patterns that the format's reference lists under losers' fans.",
            "没胡的一家算自己的数时是否也计它。不写则只有格式说明里列出的那些牌型才计。",
        ),
    ],
)
_REASON = key(
    "reason",
    one_of(*REASON_CODES[REASON_CODES.index("win_type_not_allowed") : -1]),
    "The code that an answer gives a hand which fails it.",
    "不满足时，结果中给出的原因代码。",
)
REQUIREMENT = Record("Requirement", [*_CONDITION, ABOUT, _REASON])
OF_A_LATE_REQUIREMENT = Record("LateRequirement", [*money.GUARD, ABOUT, _REASON])
STEP_CONDITION = Record("StepCondition", [*_CONDITION, money.WHOSE])
SPECIAL = Record(
    "Special",
    [
        *(ID, CALLED, ABOUT),
        key(
            "reading",
            one_of("usual", "spare_wild", "three_wilds", "no_tiles"),
            "Its hand: any win; sets and a spare wild tile; any with three wild tiles; or none.",
            "对手牌的要求：普通胡牌；面子齐全加一张闲的百搭；有三张百搭即可；不看手牌。",
        ),
        key(
            "win_types",
            house_rules.WIN_TYPES_ALLOWED.kind,
            "How it may be won.",
            "允许的胡牌方式。",
        ),
        key(
            "suggested",
            Flag(),
            "An answer asks about it where the tiles fit and it pays more. Unless given, that is "
            "so for those that rest on wild tiles or flowers.",
            "牌面符合且钱更多时，结果会提醒。不写则只提醒靠百搭或花牌成立的。",
        ),
        *_CONDITION,
    ],
)
_NAMED = Record("DocumentName", [ID, CALLED])
_SWITCH = Record(
    "DocumentSwitch",
    [ID, CALLED, ABOUT, key("default", Flag(), "Whether it is on.", "默认是否打开。")],
)
_EXAMPLE = Record(
    "DocumentExample",
    [
        ID,
        key("title", text(80), "What it shows.", "示例的标题。", True),
        key(
            "route",
            one_of("score", "settle", "waits", "hints"),
            "Where to send it.",
            "发往哪个接口。",
            True,
        ),
        key(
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
        key(
            "jin",
            one_of("none", "optional", "required"),
            "Whether each deal names a wild tile of its own, in the field `jin`.",
            "每局是否另定一种百搭，写在 `jin` 中。",
        ),
        replace(CALLED, required=False),
        key(
            "turned_up",
            Flag(),
            "One copy of `jin` is out of play.",
            "有一张 `jin` 被翻开，不参与游戏。",
        ),
        key(
            "fifth_copy",
            Flag(),
            "False: the concealed tiles, as read, hold at most four of a kind.",
            "写 false 则手牌（不含吃碰杠）按所代替的牌算，同一种最多四张。",
        ),
        key("melds", Flag(), "It may be melded, as itself.", "可以当作本牌吃、碰、杠。"),
        key("wins_on_discard", Flag(), "A discarded one can be won on.", "打出的百搭也能胡。"),
        FROM_TURNED_UP,
    ],
)
TURNED_UP = Record(
    "DocumentTurnedUp",
    [
        key(
            "required",
            Flag(),
            "Every deal with tiles must send it. By default, only where it makes tiles wild.",
            "写了牌的每一局都必须提供。不写则只在它决定百搭时才必须。",
        ),
        key(
            "honors",
            ListOf(ListOf(OneTile(), 7, least=1, distinct=True), 7),
            "Lists of honours in the order that they follow each other, each back to its first. "
            "Unless given they are 东南西北 and 中发白.",
            "字牌依次相接的顺序，每组的最后一张接回第一张。默认为东南西北、中发白两组。",
        ),
        key(
            "taken_as",
            ListOf(ListOf(OneTile(), 2, least=2), 7),
            "Pairs of tiles: where the first is turned up, it indicates what the second would.",
            "两张一组：翻出前一张时，按后一张算。",
        ),
    ],
)
SET_ASIDE = Record(
    "DocumentSetAside",
    [
        key(
            "tiles",
            TileSet(),
            "The kinds that are set aside in every deal.",
            "每局都亮在一旁的牌。",
        ),
        FROM_TURNED_UP,
        key(
            "may_be_held",
            Flag(),
            "A hand may keep them for a while, though it never melds them.",
            "可以暂时留在手里，但不能吃、碰、杠。",
        ),
    ],
)
MIXED_GANGS = Record(
    "DocumentMixedGangs",
    [
        key(
            "families",
            ListOf(TileSet(), 12, least=1),
            "The kinds of tile that go together. A mixed gang gives the hand all of its family.",
            "可以凑在一起的各组牌。一个杂杠算作手里有了整组的牌。",
            True,
        ),
        key(
            "grows",
            Flag(),
            "It starts with any three different tiles of a family, and may take more of them. "
            "Otherwise it is one each of a whole family.",
            "以同组任意三张不同的牌起头，之后还能再加；否则须整组各一张。",
        ),
        key(
            "joker",
            OneTile(),
            "A tile that stands for any other, in a mixed gang only.",
            "只在杂杠中可以代替任何牌的那种牌。",
        ),
    ],
)
_LABELLED = (
    *(*fields.DEAL_FIELDS, *fields.PLAYER_FIELDS, *fields.WIN_FIELDS, *fields.MELD_FIELDS),
    *(fields.FLOWERS, fields.OPENED, fields.READY, fields.WILDS_HELD),
)
_LABELS = Record(
    "DocumentLabels",
    [
        key(name, NAME, "What this table calls it.", "本桌对它的叫法。")
        for name in (*(field.id for field in _LABELLED), "mixed_gang")
    ],
)
_CURVE = key("curve", _piece_of(shorthands.CURVES), "The curve.", "换算方式。", True)
_SHARE_EXPECTED = Text(
    "a curve's name, a table with `curve`, or a list of steps",
    "换算方式的名称、带 `curve` 的表，或一串步骤",
)
_SHARE = OrShort(
    Record(
        "DocumentShare",
        [_CURVE, *(p for curve in shorthands.CURVES.values() for p in curve.parameters)],
    ),
    money.Either(_SHARE_EXPECTED, _CURVE.kind, money.STEPS),
    _SHARE_EXPECTED,
)


def _unless_extending(setting: Setting[T]) -> Setting[T]:
    return replace(setting, required=True, waived=lambda sent: sent.get("extends") is not None)


VERSION = key("format", _Format(FORMAT, FORMAT), "Always 1.", "固定为 1。", True)
DOCUMENT = Record(
    "RegionDocument",
    [
        VERSION,
        *(replace(each, required=False) for each in (ID, CALLED)),
        key(
            "aliases",
            ListOf(Words(40), 20),
            "Other names that a server reads.",
            "服务器也认的其他名称。",
        ),
        key(
            "area",
            NAME,
            "The part of the country that a list groups it under.",
            "所属地区，供列表分组。",
        ),
        key("summary", SENTENCES, "How it is played and paid.", "玩法简介。"),
        key(
            "extends",
            Words(200),
            "The region that it starts from. In a file, this may be the path of another.",
            "以哪个玩法为基础。在文件中也可以写另一个文件的路径。",
        ),
        key(
            "unit", Words(4), "What fans are counted in: 番 unless given.", "计番的单位，默认为番。"
        ),
        _unless_extending(
            key(
                "tiles",
                TileSet(),
                'The set: "suits", ["suits", "honors"], "all" with flowers, or any tiles.',
                '用哪些牌："suits"、["suits", "honors"]、含花牌的 "all"，或直接写牌。',
            )
        ),
        key(
            "sets",
            Whole(1, 5),
            "Sets beside the pair: 4 unless given.",
            "将之外有几副面子，默认为 4。",
        ),
        key(
            "shapes",
            ListOf(Choice(SHAPE_NAMES), len(SHAPE_NAMES), least=1, distinct=True),
            'Shapes that win with no fan of their own: ["standard"] unless given.',
            '不需要自己的番种也能胡的牌型，默认为 ["standard"]。',
        ),
        key(
            "plays_on",
            Flag(),
            "Play goes on after a win, until one seat is left.",
            "胡牌后继续打，直到只剩一家。",
        ),
        key("wild_tiles", TileSet(), "Tiles that are wild in every deal.", "每局固定的百搭。"),
        key("wild", WILD, "How wild tiles behave.", "百搭的规矩。"),
        key("turned_up", TURNED_UP, "How the turned-up tile is read.", "翻开的牌怎么看。"),
        key(
            "set_aside",
            SET_ASIDE,
            "Tiles that are laid out as flowers are.",
            "像花牌一样亮在一旁的牌。",
        ),
        key("mixed_gangs", MIXED_GANGS, "The melds of different tiles.", "由不同的牌组成的杠。"),
        key(
            "requires",
            later(20),
            "What a win needs: named requirements, or patterns.",
            "胡牌的条件：具名条件或牌型。",
        ),
        key(
            "uses",
            ListOf(_piece_of(variants.VARIANTS, but=variants.OPENING_WINS.id), 20, distinct=True),
            "Named ways to play.",
            "采用的具名玩法。",
        ),
        key(
            "drops",
            ListOf(one_of(*REQUIREMENTS, *variants.VARIANTS, *RULE_LISTS), 20, distinct=True),
            "What the parent `requires` or `uses`, and this table does not; or all of its "
            "`payments` or `pays_for_all`.",
            "基础玩法的 `requires` 或 `uses` 中本桌不要的项，"
            "或它的全部 `payments`、`pays_for_all`。",
        ),
        _unless_extending(
            key(
                "share",
                _SHARE,
                "How fans become a share: a curve, or steps.",
                "番数如何换算成一份：具名的换算方式，或一串步骤。",
            )
        ),
        key(
            "multiplier",
            _piece_of(shorthands.FACTORS),
            "What multiplies a share.",
            "一份再按什么加倍。",
        ),
        key(
            "draw",
            _piece_of(shorthands.DRAWS),
            'What a draw pays: "nothing" unless given.',
            '流局怎么算，默认为 "nothing"。',
        ),
        *money.DOCUMENT_KEYS,
        key(
            "next_dealer",
            _piece_of(endings.NEXT_DEALERS),
            'Who deals next: "winner" unless given.',
            '下局谁坐庄，默认为 "winner"。',
        ),
        _unless_extending(key("fans", later(MAX_FANS), "Its fans.", "番种。")),
        key(
            "specials",
            later(12),
            "Wins that are claimed in `special`.",
            "须在 `special` 中报出的胡法。",
        ),
        key(
            "opening_wins",
            ListOf(_NAMED, 12),
            "What a first hand is paid for (起手胡).",
            "起手胡的种类。",
        ),
        key(
            "switches",
            ListOf(_SWITCH, 20),
            "House rules of its own, on or off, for `when`.",
            "自定的开关房规，供 `when` 使用。",
        ),
        key(
            "labels", _LABELS, "Its own words for a request's fields.", "本桌对请求中各字段的叫法。"
        ),
        key(
            "rules",
            Unread("AnyObject"),
            "Its defaults, written as a request's `rules`.",
            "默认房规，写法同请求的 `rules`。",
        ),
        key(
            "rulings",
            ListOf(SENTENCES, 40),
            "Where local rules are open, and what is done.",
            "规则未明之处的约定。",
        ),
        key("examples", ListOf(_EXAMPLE, 12), "Requests to try.", "可供试用的请求。"),
    ],
)


@cache
def with_parameters(record: Record, pattern: Pattern) -> Record:
    if not pattern.parameters:
        return record
    return Record(record.title, [*record.settings.values(), *pattern.parameters])

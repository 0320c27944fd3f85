"""What a win needs beyond its shape."""

from collections.abc import Sequence

from ..hand.groups import Group
from ..hand.tiles import SUITS, ranked
from ..hand.traits import BING, HONOR, ORPHAN, TIAO, WAN, kinds
from ..records import record
from ..results import Reason
from ..schema.objects import Setting, Values, flag
from ..schema.values import Choice, Whole
from ..text import Text, joined
from . import fields, traits
from .facts import Facts, tiles_waited_on
from .matching import NOTHING, Dependency, Test, first_of, where
from .pieces import Piece, by_id

# In order: a hand is refused for the first that applies to the reading that gets furthest.
REASON_CODES = (
    *("special_not_met", "incomplete_hand", "win_type_not_allowed", "jin_discarded"),
    *("too_many_jin", "not_declared_ready", "suits_not_allowed", "no_terminal_or_honor"),
    *("pair_not_allowed", "wait_not_allowed", "requirement_not_met"),
    *("below_min_fan", "below_min_share", "outranked"),
)
NOT_MET = Text("This table asks for more: {about}", "本桌胡牌还须满足：{about}")


@record
class Requirement:
    test: Test
    reason: Reason


def _needs(passes: Test, code: str, en: str, zh: str, **words: object) -> Requirement:
    return Requirement(passes, Reason(code, Text(en, zh).format(**words)))


def won_by(win_types: Sequence[str]) -> Requirement:
    barred = sum(bit for win_type, bit in traits.BY_WIN_TYPE.items() if win_type not in win_types)
    return _needs(
        where(bars=barred),
        "win_type_not_allowed",
        "This table wins only by: {win_types}.",
        "本桌只能这样胡：{win_types}。",
        win_types=joined(fields.WIN_TYPES[each] for each in win_types),
    )


def wild_not_discarded(wild: Text) -> Requirement:
    return _needs(
        first_of([where(traits.SELF_DRAWN), where(bars=traits.SELF_DRAWN | traits.WILD_CAME_LAST)]),
        "jin_discarded",
        "The winning tile is a discarded {wild}, which wins nothing. It must be drawn.",
        "打出的{wild}不能胡，{wild}只能自摸。",
        wild=wild,
    )


def pair_of(ranks: Sequence[int], unless: Sequence[Test]) -> Requirement:
    allowed = kinds(ranked(*ranks))

    def is_wrong(group: Group) -> bool:
        return group.type == "pair" and not group.traits & allowed

    right = where(
        find=lambda hand: not is_wrong(hand.groups[-1]), depends_on=Dependency(whether=is_wrong)
    )
    return _needs(
        first_of([where(bars=traits.STANDARD), right, *unless]),
        "pair_not_allowed",
        "The pair must be a suit tile of these ranks: {ranks}.",
        "将必须是这些点数的序数牌：{ranks}。",
        ranks=joined(Text(str(rank), str(rank)) for rank in sorted(ranks)),
    )


HALF_FLUSH = Setting(
    "half_flush",
    Choice(
        {
            "plain": Text("Wins, but is no full flush", "可胡，不算清一色"),
            "flush": Text("Counts as a full flush", "算清一色"),
            "barred": Text("May not win", "不能胡"),
        }
    ),
    Text("One suit with honours", "混一色"),
    Text("What a hand of one suit with honours is.", "一种花色加字牌的牌怎么算。"),
    default="plain",
)
SOLE_WAIT = flag(
    "sole_wait",
    Text("Sole wait only", "必须独听"),
    Text(
        "The hand must wait on one tile only, except the dealer's first.",
        "必须只听一张牌，天胡除外。",
    ),
)
MAX_WILDS_ON_DISCARD = Setting(
    "max_jin_on_discard",
    Whole(),
    Text("Most wild tiles on a discard", "平胡最多带金"),
    Text(
        "A hand with more wild tiles may not win on a discard or by robbing.",
        "手里的金多于此数，就不能胡点炮或抢杠。",
    ),
    default=0,
)


def _few_wilds(given: Values) -> list[Requirement]:
    most = MAX_WILDS_ON_DISCARD.of(given)
    few = where(
        find=lambda hand: hand.claim.self_drawn or len(hand.claim.wilds) <= most, depends_on=NOTHING
    )
    en = "With this many wild tiles the hand must win by self-draw, not on another player's tile."
    return [_needs(few, "too_many_jin", en, "手里有这么多金只能自摸，不能胡别家的牌。")]


def _declared(_: Values) -> list[Requirement]:
    declared = first_of([where(traits.DECLARED_READY), where(traits.FIRST_TURN)])
    en = "The player did not declare that the hand is ready (报听), and may not win without it."
    return [_needs(declared, "not_declared_ready", en, "没有报听，不能胡牌。")]


def _three_suits_or_one(given: Values) -> list[Requirement]:
    three, one = where(traits.THREE_SUITS), where(traits.SOME_SUIT, bars=traits.TWO_SUITS)
    either = _needs(
        first_of([three, one]),
        "suits_not_allowed",
        "A hand needs three suits, or one. Two suits or honours alone may not win.",
        "必须三门齐或只有一门。两门或全是字牌都不能胡。",
    )
    pure = _needs(
        first_of([three, where(bars=HONOR)]),
        "suits_not_allowed",
        "This table does not let one suit with honours win.",
        "本桌一种花色加字牌不能胡。",
    )
    return [either, pure] if HALF_FLUSH.of(given) == "barred" else [either]


_SUIT_TRAITS = dict(zip(SUITS, (WAN, BING, TIAO), strict=True))


def _lacks_its_suit(hand: Facts) -> bool:
    return not hand.traits & _SUIT_TRAITS.get(fields.VOID_SUIT.of(hand.claim.hand.details), 0)


VOID_SUIT = _needs(
    where(bars=traits.THREE_SUITS, find=_lacks_its_suit, depends_on=NOTHING),
    "suits_not_allowed",
    "A hand may have two suits at most, and none of its void suit (定缺).",
    "必须缺一门，且不能有定缺的花色。",
)


def _has_orphan(_: Values) -> list[Requirement]:
    en, zh = "The hand needs a 1, a 9 or an honour (有幺).", "必须有幺：手里要有一、九或字牌。"
    return [_needs(where(ORPHAN), "no_terminal_or_honor", en, zh)]


def _narrow_wait(given: Values) -> list[Requirement]:
    narrow = _needs(
        where(bars=traits.TWO_SIDED | traits.DOUBLE_PAIR),
        "wait_not_allowed",
        "A two-sided or double-pair wait may not win. It takes a closed, edge or single wait.",
        "两面听和对倒不能胡，至少要夹胡、边胡或单吊。",
    )
    sole = _needs(
        where(
            find=lambda hand: hand.claim.dealt or len(tiles_waited_on(hand.claim)) == 1,
            depends_on=NOTHING,
        ),
        "wait_not_allowed",
        "The hand waits on several tiles, and this table asks for just one.",
        "这手牌听不止一张，本桌要求只听一张。",
    )
    return [narrow, sole] if SOLE_WAIT.of(given) else [narrow]


REQUIREMENTS: dict[str, Piece[list[Requirement]]] = by_id(
    Piece(
        "few_wilds_on_discard",
        Text(
            "A hand with more than `max_jin_on_discard` wild tiles must be self-drawn.",
            "百搭多于 `max_jin_on_discard` 就只能自摸。",
        ),
        _few_wilds,
        options=(MAX_WILDS_ON_DISCARD,),
    ),
    Piece(
        "declared_ready",
        Text(
            "The winner declared 报听. A first-turn win needs none.", "须先报听；第一巡胡牌除外。"
        ),
        _declared,
        fields=(fields.DECLARED_READY, fields.FIRST_TURN),
    ),
    Piece(
        "three_suits_or_one",
        Text(
            "Three suits, or one. `half_flush` may bar honours.",
            "三门齐或只有一门，另见 `half_flush`。",
        ),
        _three_suits_or_one,
        options=(HALF_FLUSH,),
    ),
    Piece(
        "void_suit",
        Text(
            "Two suits at most, and none of `void_suit`. Otherwise a hand is not even ready.",
            "必须缺一门，且不能有 `void_suit` 的花色，否则连听牌都不算。",
        ),
        lambda _: [VOID_SUIT],
        fields=(fields.VOID_SUIT,),
    ),
    Piece(
        "terminal_or_honor",
        Text("A 1, a 9 or an honour.", "要有一、九或字牌。"),
        _has_orphan,
    ),
    Piece(
        "narrow_wait",
        Text(
            "No two-sided or double-pair wait. With `sole_wait`, one tile only.",
            "两面听和对倒不能胡；有 `sole_wait` 时还须只听一张。",
        ),
        _narrow_wait,
        options=(SOLE_WAIT,),
    ),
)

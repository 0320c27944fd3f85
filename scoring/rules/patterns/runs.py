"""Patterns of evenly spaced sets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ...hand.groups import SEQUENCES, TRIPLETS, Group
from ...hand.runs import ONE_SUIT, OWN_SUITS, Run, spaced
from ...hand.tiles import FIRST_HONOR, SUITS, Tiles, rank_of
from ...hand.traits import HONOR, SEQUENCE, TRIPLET
from ...schema.objects import ListOf, Setting, Values
from ...schema.values import Choice, Whole
from ...text import Text
from .. import traits
from ..facts import Facts
from ..matching import NOTHING, Dependency, Matches, Test, where, within
from ..pattern import pattern


def _run(of: int, count: int, steps: Sequence[int], suits: str) -> Test:
    runs = [(of, count, suits, step) for step in steps]
    first, *others = runs

    def find(hand: Facts) -> Matches:
        found = hand.runs
        if others:
            return sorted([match for run in runs for match in found.get(run, ())])
        return found.get(first, ())

    spread = 0 if suits == ONE_SUIT else traits.TWO_SUITS if count == 2 else traits.THREE_SUITS
    needs = of << (traits.TWICE if count == 2 else traits.THRICE) | spread
    test = where(needs, find=find, depends_on=NOTHING, role="combines")
    dependencies = within(_dependencies(of, runs), needs, 0)
    return replace(test, dependencies=test.dependencies + dependencies, runs=tuple(runs))


def _dependencies(of: int, runs: Sequence[Run]) -> Iterator[Dependency]:
    """Of a run with few places to lie, such as a straight, the search need not tell parts apart."""

    def places() -> Iterator[Tiles]:
        return (lows for run in runs for lows in spaced(*run))

    def takes_part(group: Group) -> bool:
        return group.traits & of > 0 and any(group.tiles[0] in lows for lows in places())

    if any(islice(places(), len(SUITS), None)):
        yield Dependency(which=takes_part)
        return
    yield Dependency(which=takes_part, needs=traits.MELDED)  # a meld may be the rest of it
    for lows in places():
        faces = tuple((SEQUENCES if of == SEQUENCE else TRIPLETS)[low] for low in lows)
        tiles = frozenset(tile for face in faces for tile in face.tiles)
        yield Dependency(together=faces, least=(tiles, 3 * len(faces)), bars=traits.MELDED)


def _both_ends(suits: int) -> Test:
    """123 and 789 twice, and a pair of 5s: in one suit, or each in its own."""

    def find(hand: Facts) -> bool:
        pair = hand.groups[-1].tiles[0]
        if rank_of(pair) != 5 or pair >= FIRST_HONOR:
            return False
        lows = [hand.groups[index].tiles[0] for index in hand.having(SEQUENCE)]
        own = pair - 4
        ones, each = ([own], 2) if suits == 1 else ({0, 9, 18} - {own}, 1)
        return all(lows.count(one + end) >= each for one in ones for end in (0, 6))

    def takes_part(group: Group) -> bool:
        return rank_of(group.tiles[0]) in {"pair": (5,), "sequence": (1, 7)}.get(group.type, ())

    needs, bars = (0, traits.TWO_SUITS) if suits == 1 else (traits.THREE_SUITS, 0)
    needs |= traits.STANDARD | SEQUENCE << traits.THRICE
    return where(needs, bars | HONOR, find, Dependency(which=takes_part))


_OF = Setting(
    "of",
    Choice({"sequences": Text("Sequences", "顺子"), "triplets": Text("Triplets", "刻子")}),
    Text("Of", "面子种类"),
    Text("Which sets make the run.", "由哪种面子组成。"),
    required=True,
)
_COUNT = Setting(
    "count", Whole(2, 5), Text("Count", "数目"), Text("How many sets.", "几副。"), required=True
)
_STEPS = Setting(
    "steps",
    ListOf(Whole(0, 8), 9, least=1, distinct=True),
    Text("Steps", "间隔"),
    Text("How far apart they may be. 0 is the same numbers.", "依次递增几位，0 为数字相同。"),
    required=True,
)
_SUITS = Setting(
    "suits",
    Choice({ONE_SUIT: Text("One suit", "一色"), OWN_SUITS: Text("Each in its own", "各占一色")}),
    Text("Suits", "花色"),
    Text("In one suit, or each set in its own.", "同一花色，或各占一种花色。"),
    default=ONE_SUIT,
)


def _any_run(given: Values) -> Test:
    of = SEQUENCE if _OF.of(given) == "sequences" else TRIPLET
    return _run(of, _COUNT.of(given), _STEPS.of(given), _SUITS.of(given))


PATTERNS = (
    pattern(
        "pure_terminal_sequences yi_se_shuang_long_hui 一色双龙会: Pure terminal sequences",
        "123 twice, 789 twice and a pair of 5s, all in one suit.",
        "同一花色的两副一二三、两副七八九，五作将。",
        "2355778899s [123s] +1s",
        _both_ends(suits=1),
    ),
    pattern(
        "three_suited_terminal_sequences san_se_shuang_long_hui 三色双龙会: "
        "Three-suited terminal sequences",
        "123 and 789 in each of two suits, and a pair of 5s in the third.",
        "两种花色各有一二三和七八九，第三种花色的五作将。",
        "55m23789p789s [123s] +1p",
        _both_ends(suits=3),
    ),
    pattern(
        "four_identical_sequences yi_se_si_tong_shun 一色四同顺: Quadruple sequence",
        "The same sequence four times.",
        "同一花色四副相同的顺子。",
        "33344555p11z [345p] +4p",
        _run(SEQUENCE, 4, [0], ONE_SUIT),
    ),
    pattern(
        "three_identical_sequences yi_se_san_tong_shun 一色三同顺: Pure triple sequence",
        "The same sequence three times.",
        "同一花色三副相同的顺子。",
        "333m67p11s [567p] [567p] +5p",
        _run(SEQUENCE, 3, [0], ONE_SUIT),
    ),
    pattern(
        "two_identical_sequences yi_ban_gao 一般高: Pure double sequence",
        "The same sequence twice.",
        "同一花色两副相同的顺子。",
        "56677m789p44z [456s] +5m",
        _run(SEQUENCE, 2, [0], ONE_SUIT),
    ),
    pattern(
        "four_shifted_sequences yi_se_si_bu_gao 一色四步高: Four pure shifted sequences",
        "Four sequences of one suit, each one higher than the last, or each two.",
        "同一花色四副顺子，依次递增一位或依次递增两位。",
        "12334789p22z [567p] +5p",
        _run(SEQUENCE, 4, [1, 2], ONE_SUIT),
    ),
    pattern(
        "three_shifted_sequences yi_se_san_bu_gao 一色三步高: Pure shifted sequences",
        "Three sequences of one suit, each one higher than the last, or each two.",
        "同一花色三副顺子，依次递增一位或依次递增两位。",
        "45566678s77z [345p] +7s",
        _run(SEQUENCE, 3, [1, 2], ONE_SUIT),
    ),
    pattern(
        "pure_straight qing_long 清龙 一条龙: Pure straight",
        "123, 456 and 789 of one suit.",
        "同一花色的一二三、四五六、七八九。",
        "22p12345789s [777m] +6s",
        _run(SEQUENCE, 3, [3], ONE_SUIT),
    ),
    pattern(
        "short_straight lian_liu 连六: Short straight",
        "Two sequences of one suit that make six in a row.",
        "同一花色两副顺子，连成六张。",
        "12345p678s11z [234m] +6p",
        _run(SEQUENCE, 2, [3], ONE_SUIT),
    ),
    pattern(
        "two_terminal_sequences lao_shao_fu 老少副: Two terminal sequences",
        "123 and 789 of one suit.",
        "同一花色的一二三和七八九。",
        "56s77z [789p] [456m] [123p] +7s",
        _run(SEQUENCE, 2, [6], ONE_SUIT),
    ),
    pattern(
        "mixed_straight hua_long 花龙: Mixed straight",
        "123, 456 and 789, each in a suit of its own.",
        "一二三、四五六、七八九各占一种花色。",
        "567789p56s44z [123m] +4s",
        _run(SEQUENCE, 3, [3], OWN_SUITS),
    ),
    pattern(
        "mixed_triple_sequence san_se_san_tong_shun 三色三同顺 三色同顺: Mixed triple sequence",
        "The same numbers as a sequence in all three suits.",
        "三种花色各一副数字相同的顺子。",
        "567p33s55z [567s] [567m] +3s",
        _run(SEQUENCE, 3, [0], OWN_SUITS),
    ),
    pattern(
        "mixed_shifted_sequences san_se_san_bu_gao 三色三步高: Mixed shifted sequences",
        "A sequence in each suit, each one higher than the last.",
        "三种花色各一副顺子，依次递增一位。",
        "67m456678p55z [789s] +5m",
        _run(SEQUENCE, 3, [1], OWN_SUITS),
    ),
    pattern(
        "mixed_double_sequence xi_xiang_feng 喜相逢: Mixed double sequence",
        "The same numbers as a sequence in two suits.",
        "两种花色各一副数字相同的顺子。",
        "567m34556p55z [123s] +7p",
        _run(SEQUENCE, 2, [0], OWN_SUITS),
    ),
    pattern(
        "four_shifted_triplets yi_se_si_jie_gao 一色四节高: Four pure shifted triplets",
        "Four triplets or gangs of one suit, each one higher than the last.",
        "同一花色四副刻子或杠，依次递增一位。",
        "66677s66z [444s] [555s] +7s",
        _run(TRIPLET, 4, [1], ONE_SUIT),
    ),
    pattern(
        "three_shifted_triplets yi_se_san_jie_gao 一色三节高 三连刻: Pure shifted triplets",
        "Three triplets or gangs of one suit, each one higher than the last.",
        "同一花色三副刻子或杠，依次递增一位。",
        "33m234p33355s [444s] +5s",
        _run(TRIPLET, 3, [1], ONE_SUIT),
    ),
    pattern(
        "mixed_shifted_triplets san_se_san_jie_gao 三色三节高: Mixed shifted triplets",
        "A triplet or gang in each suit, each one higher than the last.",
        "三种花色各一副刻子或杠，依次递增一位。",
        "789p44s44z [222p] [333m] +4s",
        _run(TRIPLET, 3, [1], OWN_SUITS),
    ),
    pattern(
        "triple_triplet san_tong_ke 三同刻: Triple triplet",
        "Triplets or gangs of one number in all three suits.",
        "三种花色各一副数字相同的刻子或杠。",
        "55789m44p444s [444m] +4p",
        _run(TRIPLET, 3, [0], OWN_SUITS),
    ),
    pattern(
        "double_triplet shuang_tong_ke 双同刻: Double triplet",
        "Triplets or gangs of one number in two suits.",
        "两种花色各一副数字相同的刻子或杠。",
        "33456678s55z [333m] +3s",
        _run(TRIPLET, 2, [0], OWN_SUITS),
    ),
    pattern(
        "run bu_gao 等距面子: Run",
        "So many sets, evenly spaced: any kind of shifted sequences or triplets.",
        "若干副间隔相等的面子，如各种步步高、节节高、连刻。",
        "222333m456p789s5z +5z",
        _any_run,
        _OF,
        _COUNT,
        _STEPS,
        _SUITS,
        sample={"of": "triplets", "count": 2, "steps": [1]},
    ),
)

"""Plain facts about one reading of a claim, a bit for each, above those of its groups.

A reading has each trait that any of its groups has. Most patterns are no more than some traits
that it must have and some that it must not.
"""

from itertools import count

from ..hand.groups import Form, WaitType
from ..hand.traits import BING, GROUP_TRAITS, SET_TRAITS, TIAO, WAN

_SET_BITS = SET_TRAITS.bit_length()
TWICE = GROUP_TRAITS.bit_length()  # `TRIPLET << TWICE` is at least two triplets
THRICE = TWICE + _SET_BITS
_BITS = (1 << bit for bit in count(THRICE + _SET_BITS))


def _new(number: int) -> list[int]:
    return [next(_BITS) for _ in range(number)]


# At least so many suits, and some tile in two groups.
SOME_SUIT, TWO_SUITS, THREE_SUITS, SHARED_TILE = _new(4)
SUIT_COUNTS = SOME_SUIT | TWO_SUITS | THREE_SUITS
ANY_SUIT = WAN | BING | TIAO
BY_SUITS = {
    suits: sum((SOME_SUIT, TWO_SUITS, THREE_SUITS)[: suits.bit_count()])
    for suits in range(0, ANY_SUIT + 1, WAN)
}

EDGE, CLOSED, SINGLE, TWO_SIDED, DOUBLE_PAIR = _waits = _new(5)
WAITS = sum(_waits)
BY_WAIT: dict[WaitType | None, int] = {
    "edge": EDGE,
    "closed": CLOSED,
    "single": SINGLE,
    "two_sided": TWO_SIDED,
    "double_pair": DOUBLE_PAIR,
    None: 0,
}

# The traits from here on are settled before the tiles are split.
SETTLED = -next(_BITS)

STANDARD, SEVEN_PAIRS, THIRTEEN_ORPHANS, KNITTED_STRAIGHT, HONORS_AND_KNITTED = _new(5)
PAIRS_AND_TRIPLET, NO_SHAPE, ONE_PAIR, KNITTED = _new(4)
BY_FORM: dict[Form, int] = {
    "standard": STANDARD | ONE_PAIR,
    "seven_pairs": SEVEN_PAIRS,
    "thirteen_orphans": THIRTEEN_ORPHANS,
    "knitted_straight": KNITTED_STRAIGHT | ONE_PAIR | KNITTED,
    "honors_and_knitted": HONORS_AND_KNITTED | KNITTED,
    "pairs_and_triplet": PAIRS_AND_TRIPLET,
    "three_jin": NO_SHAPE,
    "any": NO_SHAPE,
}
FORMS = (KNITTED << 1) - STANDARD

SELF_DRAWN, DISCARDED, ROBBED, AFTER_GANG, LAST_TILE, FIRST_TURN, DEALER_WINS = _new(7)
BY_WIN_TYPE = {"self_draw": SELF_DRAWN, "discard": DISCARDED, "rob_gang": ROBBED}
DEALT = FIRST_TURN | SELF_DRAWN | DEALER_WINS  # the dealer's first hand, in which no tile came last

MELDED, OPEN, CHI, ALL_MELDED, DECLARED_READY, FLOWER = _new(6)
CLAIMED, WILD_IN_PLAY, WILD_CAME_LAST = _new(3)
WILD_HELD, _, THREE_WILDS, FOUR_WILDS = _wilds = _new(4)
BY_WILDS = [sum(_wilds[:held]) for held in range(5)]  # at least so many

OF_A_CLAIM = (FOUR_WILDS << 1) - SELF_DRAWN & ~CLAIMED  # those that no reading changes

NEVER = next(_BITS)  # no reading has it

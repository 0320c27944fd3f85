"""A test of a reading, and what it depends on, which the wild search must tell apart.

docs/adding-a-pattern.md says what to declare, and docs/wild-search.md says why.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..hand.groups import Group, Groups
from ..hand.runs import Run
from ..hand.tiles import Tile, Tiles
from ..hand.traits import BING, GROUP_TRAITS, TIAO, WAN
from ..records import record
from . import traits
from .deal import Claim
from .facts import Facts

Indexes: TypeAlias = tuple[int, ...]
# The groups that earn a fan, once for each time that it is earned. A fan that the whole hand
# earns gives True or False, or how many times.
Matches: TypeAlias = int | Sequence[Indexes]
Find: TypeAlias = Callable[[Facts], Matches]

# How matches take part in counting once.
Role = Literal[
    "plain",
    "combines",  # joins sets by their tiles, and sets are joined only once
    "points",  # a whole-hand match; its groups only show where to look
    "reaches",  # shown as the whole hand's; its groups only bound what it hides
    "fallback",  # counts only when nothing did but bonuses and the fans that it hides
]


class Dependency(NamedTuple):
    """What a test looks at in a split. Splits that look the same to every test score alike."""

    any_of: tuple[int, ...] = ()  # for each of these traits: whether some group has one of them
    whether: Callable[[Group], object] | None = None  # whether some group is like this
    which: Callable[[Group], object] | None = None  # exactly which groups are like this
    together: Groups = ()  # how many of each of these are concealed, if all of them are
    wait: bool = False  # the winning group, and the winning tile's place in it
    last_tile: bool = False  # which real tile came last
    natural: bool = False  # which triplets have no wild tile
    fours: bool = False  # how many tiles there are four of
    wild_places: bool = False  # how many wild tiles are in the pair, and in the winning group
    own_faces: bool = False  # which wild tiles are played as themselves
    exactly: Callable[[Claim], Iterable[Tiles]] | None = None  # whether the wilds read as these
    # None of this matters in a hand that has fewer of these tiles, wild ones included,
    least: tuple[frozenset[Tile], int] | None = None
    # or whose traits are already known to be wrong.
    needs: int = 0
    bars: int = 0

    @property
    def ignores_splits(self) -> bool:
        return self._replace(last_tile=False, own_faces=False, needs=0, bars=0) == NOTHING


NOTHING = Dependency()
EVERYTHING = Dependency(which=bool, wait=True, last_tile=True, natural=True, wild_places=True)
WINNING_FACE = Dependency(which=bool, wait=True, last_tile=True)


@record
class Test:
    needs: int  # the traits that a reading must have
    bars: int  # and those that it must not
    find: Find | None  # asked if those are right; None if they are all that there is to it
    role: Role
    dependencies: tuple[Dependency, ...]
    runs: tuple[Run, ...] = ()  # if any: `find` need not be asked of a hand with none of them

    def matches(self, hand: Facts) -> Matches:
        if hand.traits & (self.needs | self.bars) != self.needs:
            return False
        return self.find(hand) if self.find else True


def where(
    needs: int = 0,
    bars: int = 0,
    find: Find | None = None,
    depends_on: Dependency = EVERYTHING,
    role: Role = "plain",
) -> Test:
    """`depends_on` is for `find` alone. Without it the search tells all splits apart, slowly."""
    dep = depends_on if find else NOTHING
    any_of = [*_each_bit(needs & GROUP_TRAITS), bars & GROUP_TRAITS]
    if (needs | bars) & traits.SUIT_COUNTS:
        any_of += [WAN, BING, TIAO]
    dep = dep._replace(
        any_of=(*dep.any_of, *filter(None, any_of)),
        wait=dep.wait or bool((needs | bars) & traits.WAITS),
        last_tile=dep.last_tile or bool((needs | bars) & traits.WILD_CAME_LAST),
    )
    return Test(needs, bars, find, role, () if dep == NOTHING else within([dep], needs, bars))


def _each_bit(bits: int) -> list[int]:
    return [bits & -bits, *_each_bit(bits & bits - 1)] if bits else []


def within(dependencies: Iterable[Dependency], needs: int, bars: int) -> tuple[Dependency, ...]:
    return tuple(s._replace(needs=s.needs | needs, bars=s.bars | bars) for s in dependencies)


ALWAYS = where()
NEVER = where(traits.NEVER)
_WIN_TYPES = frozenset(traits.BY_WIN_TYPE.values())  # a win is of just one


def narrowed(main: Test, also: Sequence[Test], never: Sequence[Test], extra: int = 0) -> Test:
    """The main test's matches and `extra` more, where all of `also` pass and none of `never`."""
    needs, bars = main.needs, main.bars
    for other in also:
        needs, bars = needs | other.needs, bars | other.bars
    checks = [other.find for other in also if other.find]

    def find(hand: Facts) -> Matches:
        for check in checks:
            if not check(hand):
                return False
        for bar in never:
            if bar.matches(hand):
                return False
        found = main.find(hand) if main.find else True
        if not (found and extra):
            return found
        return found + extra if isinstance(found, int) else [*found, *[()] * extra]

    if needs & bars:
        return NEVER
    dependencies = within(
        [s for part in (main, *also, *never) for s in part.dependencies], needs, bars
    )
    return Test(
        needs, bars, find if checks or never or extra else main.find, main.role, dependencies
    )


def so_often(test: Test, least: int) -> Test:
    """It passes once, for the whole hand, where the test has at least so many matches."""

    def find(hand: Facts) -> bool:
        found = test.find(hand) if test.find else True
        return (found if isinstance(found, int) else len(found)) >= least

    return Test(test.needs, test.bars, find, "plain", test.dependencies)


def first_of(tests: Sequence[Test]) -> Test:
    """The matches of the first test that passes."""
    first, *others = [each for each in tests if each is not NEVER] or [NEVER]
    if not others:
        return first
    if all(each == where(each.needs) and each.needs in _WIN_TYPES for each in (first, *others)):
        return where(bars=sum(_WIN_TYPES - {each.needs for each in tests}))
    needs, bars = first.needs, first.bars
    for other in others:
        needs, bars = needs & other.needs, bars & other.bars
    gates = [(each.needs | each.bars, each.needs, each.find) for each in (first, *others)]

    def find(hand: Facts) -> Matches:
        for seen, wanted, look in gates:
            if hand.traits & seen == wanted and (found := look(hand) if look else True):
                return found
        return False

    return Test(
        needs, bars, find, first.role, tuple(s for each in tests for s in each.dependencies)
    )


def each(indexes: Iterable[int]) -> Sequence[Indexes]:
    """One match for each of these groups."""
    return [(index,) for index in indexes]

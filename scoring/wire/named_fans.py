"""A seat's 番, from the names of the fans that a table called out."""

from collections.abc import Iterator, Sequence

from ..errors import malformed
from ..rules import traits
from ..rules.fans import MAIN_TALLY, Fan, FanEntry
from ..rules.region import Region
from ..rules.ruleset import RuleSet
from ..schema.objects import Values
from ..spelling import folded, nearest
from ..text import Text, quoted

# Where the region has no such fan, these say that the hand has none.
_PLAIN_WINS = ("平胡", "小胡", "屁胡", "鸡胡")
_WIN_FLAGS = {"after_gang": traits.AFTER_GANG, "last_tile": traits.LAST_TILE}
_SAID_BY_A_WIN = sum(traits.BY_WIN_TYPE.values()) | sum(_WIN_FLAGS.values())

_UNKNOWN = malformed(
    "unknown_value",
    "{sent} is no fan of this region{near}. Correct it, or give the count as a number, such as 3.",
    "本玩法没有 {sent} 这个番种{near}。请改正，或直接写番数，如 3。",
)
_NEAREST = Text("; the nearest is {name}", "，最接近的是{name}")
_NOT_ENOUGH = malformed(
    "conflicting_fields",
    "The name {name} cannot settle the money: {why} Give the count as a number, or the hand.",
    "只写{name}算不出钱：{why}请直接写番数，或写出手牌。",
)
_DERIVED = Text("it is worked out from other fans.", "它要由别的番种算出。")
_BY_PAYER = Text("it depends on who pays, and is added for you.", "它因付钱者而异，会自动加上。")
_OTHER_TALLY = Text(
    "it is counted in {tally}, which is given apart.", "它计入{tally}，要另外填写。"
)
_OFF = Text("this table has it off.", "本桌不计这个番种。")
_RULED_OUT = Text("it does not always count beside {name}.", "它不一定能与{name}同时计。")


def _key(name: str) -> str:
    return folded(name).replace("和", "胡").replace("糊", "胡")


def fan_named(region: Region, name: str, pointer: str) -> FanEntry | None:
    """By its id or either name, or another name of its pattern. None for a plain win."""
    known: dict[str, FanEntry | None] = dict.fromkeys(_PLAIN_WINS)
    for fan in region.fans:
        if fan.alternatives and fan.name.zh in (names := fan.alternatives[0].patterns[0].names):
            known |= dict.fromkeys(map(_key, names), fan)
    known |= {_key(word): fan for fan in region.fans for word in (fan.id, *fan.name)}
    if _key(name) not in known:
        meant = nearest(name, known)
        near = _NEAREST.format(name=meant) if meant else ""
        raise _UNKNOWN.at(pointer, sent=quoted(name), near=near)
    return known[_key(name)]


def total(rules: RuleSet, names: Sequence[str], win: Values | None, pointer: str) -> int:
    """A name is given once for each time it counts. A winner also gets what its `win` shows."""
    by_entry = {fan.entry: fan for fan in rules.fans}
    entries = [fan_named(rules.region, name, pointer) for name in names]
    named = [by_entry[entry] for entry in entries if entry]
    for fan in named:
        if why := _why_not(rules, fan, named):
            raise _NOT_ENOUGH.at(pointer, name=fan.entry.name.zh, why=why)
    found = dict.fromkeys([*named, *(_shown_by(rules, win) if win else ())])
    counting: list[Fan] = []
    for fan in sorted(found, key=lambda fan: fan.rank, reverse=True):
        is_hidden = any(fan.entry.id in other.entry.hides for other in found)
        if not (is_hidden or any(other.excludes(fan) for other in counting)):
            counting.append(fan)
    return sum(fan.value * max(named.count(fan), _least_count(rules, fan)) for fan in counting)


def _why_not(rules: RuleSet, fan: Fan, named: Sequence[Fan]) -> Text | None:
    entry = fan.entry
    if not entry.alternatives:
        return _DERIVED
    if entry.whose != "winner":
        return _BY_PAYER
    if entry.tally != MAIN_TALLY:
        return _OTHER_TALLY.format(tally=rules.region.tallies[entry.tally].name)
    if not (fan.value and fan.tests) and _key(entry.name.zh) not in _PLAIN_WINS:
        return _OFF
    rivals = [other for other in named if entry.id in other.entry.hides or other.excludes(fan)]
    return _RULED_OUT.format(name=rivals[0].entry.name.zh) if rivals else None


def _shown_by(rules: RuleSet, win: Values) -> Iterator[Fan]:
    """The fans that ask nothing of the tiles, such as 自摸, and that this win earns."""
    known = traits.BY_WIN_TYPE[win["win_type"]]
    known |= sum(trait for flag, trait in _WIN_FLAGS.items() if win.get(flag))
    for fan in rules.fans:
        is_own = fan.entry.whose == "winner" and fan.entry.tally == MAIN_TALLY
        if fan.value and is_own and fan.role != "fallback":
            for test in fan.tests:
                asked = test.needs | test.bars
                if not (test.find or asked & ~_SAID_BY_A_WIN) and known & asked == test.needs:
                    yield fan


def _least_count(rules: RuleSet, fan: Fan) -> int:
    """Some count twice when they are found once."""
    return 1 + min(
        (alt.extra for alt in fan.entry.alternatives if alt.applies(rules.values)), default=0
    )

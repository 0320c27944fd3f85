"""House rules that cannot work together."""

from collections.abc import Collection, Iterator

from ..errors import InputError, malformed
from ..hand.tiles import ranked
from ..schema.objects import Values
from ..text import Text
from .region import Region

_CONFLICT = malformed(
    "conflicting_rules",
    "`{first}` and `{second}` cannot work together: {why}. Change one of them.",
    "`{first}` 与 `{second}` 互相矛盾：{why}。请修改其中一项。",
)


def conflicts(
    region: Region, rules: Values, sent: Collection[str], pointer: str
) -> list[InputError]:
    """Each points at one of its two rules that was sent, if either was."""
    errors = []
    for first, second, why in _conflicts(region, rules):
        place = "".join([f"/{key}" for key in (first, second) if key in sent][:1])
        errors.append(_CONFLICT.at(pointer + place, first=first, second=second, why=why))
    return errors


def _conflicts(region: Region, rules: Values) -> Iterator[tuple[str, str, Text]]:
    melds, wins, removed = rules["meld_types"], rules["win_types"], rules["removed_tiles"]
    if wins == ("rob_gang",) and not {"peng", "bu_gang"}.issubset(melds):
        why = Text("only a gang added to a peng can be robbed", "只有碰后的补杠才能被抢")
        yield "win_types", "meld_types", why
    if rules["bird_effect"] != "none" and set(wins).isdisjoint(rules["bird_win_types"]):
        yield (
            "bird_win_types",
            "win_types",
            Text("no win would turn up birds", "没有哪种胡法能扎鸟"),
        )
    if rules["pair_ranks"] and ranked(*rules["pair_ranks"]) & region.tiles <= removed:
        yield "pair_ranks", "removed_tiles", Text("no tile could be the pair", "没有牌可以作将")
    if removed & region.wild.tiles:
        yield "removed_tiles", "wild_tiles", Text("a wild tile is taken out", "百搭被去掉了")
    limits = [fan for fan in region.fans if fan.limit and fan.id not in rules["fan_values"]]
    if limits and 0 < rules["max_fan"] < rules["min_fan"]:
        yield "max_fan", "min_fan", Text("a limit hand could not win", "满贯的牌反而不够起胡")
    for rule, choice in (("self_draw_bonus", "fan"), ("half_flush", "flush")):
        if rules.get(rule) == choice and not any(
            alt.when.get(rule) == choice for alt in region.alternatives
        ):
            yield (
                rule,
                "fans",
                Text("no fan depends on that choice", "没有番种用到这个选项"),
            )

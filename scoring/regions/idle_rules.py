"""Warnings of a document's house rules, tallies and amounts that have no effect at its table."""

from collections.abc import Iterator

from ..errors import InputError, malformed
from ..hand.tiles import FLOWERS
from ..rules.ruleset import RuleSet
from ..text import Text

_IDLE = malformed(
    "no_effect", "`{name}` has no effect here: {why}.", "`{name}` 在本桌不起作用：{why}。"
)
_NO_BIRDS = Text("`bird_effect` turns up no birds", "`bird_effect` 是不扎鸟")
_NOT_THIS_EFFECT = Text("this `bird_effect` does not use it", "现在的 `bird_effect` 用不到它")
_NO_SEATS = Text("birds that hit by their number point at nobody", "按点数中鸟时，鸟不指向哪一家")
_NO_GANG_MONEY = Text("`gang_money` pays for no such gang", "`gang_money` 中这种杠没有钱")
_NO_GANGS = Text("`meld_types` allows no gang that it pays for", "`meld_types` 不允许它所列的杠")
_ONLY_DRAWN = Text("only a self-draw wins", "只能自摸")
_NO_ROBBING = Text("`win_types` allows no robbing", "`win_types` 不允许抢杠")
_NO_CAP = Text("there is no `max_payment` to reach", "没有设 `max_payment`")
_TOO_FEW = Text("it takes three losers", "它需要三位输家")
_NO_FLOWERS = Text("the table has no flowers", "本桌没有花牌")
_UNREAD = Text("no step or condition names it", "没有任何步骤或条件用到它")


def idle_parts(rules: RuleSet) -> Iterator[InputError]:
    region, places = rules.region, rules.region.places
    whys = {
        key: why for keys, why, is_so in reversed(_causes(rules)) if is_so for key in keys.split()
    }
    for key in places.rules:
        # Switching a thing off is no slip, even where it was off already.
        if key in whys and rules.values[key] and key not in {s.id for s in region.switches}:
            yield _IDLE.at(f"/rules/{key}", name=key, why=whys[key])
    named = {*region.named, *(key for alt in region.alternatives for key in alt.when)}
    for key, place in places.counts.items():
        if key not in named:
            yield _IDLE.at(place, name=key, why=_UNREAD)


def _causes(rules: RuleSet) -> list[tuple[str, Text, bool]]:
    """House rules, why they would be idle, and whether that is so. The first that is so holds."""
    values = rules.values
    effect, wins = values["bird_effect"], values["win_types"]
    priced = {kind for kind, amount in values["gang_money"].items() if amount or rules.region.gang}
    paid = priced.intersection(values["meld_types"])
    return [
        ("bird_value bird_hits bird_count bird_win_types bird_from", _NO_BIRDS, effect == "none"),
        ("bird_value", _NOT_THIS_EFFECT, effect != "add"),
        ("bird_hits bird_from", _NOT_THIS_EFFECT, effect == "face"),
        ("bird_from", _NO_SEATS, values["bird_hits"] == "one_five_nine"),
        ("gang_money", _NO_GANGS, bool(priced) and not paid),
        ("gang_discarder_pays", _NO_GANG_MONEY, "ming_gang" not in paid),
        ("draw_cancels_gangs losing_gang", _NO_GANG_MONEY, not paid),
        ("multiple_winners losing_gang max_jin_on_discard", _ONLY_DRAWN, wins == ("self_draw",)),
        ("robbed_pays", _NO_ROBBING, "rob_gang" not in wins),
        ("all_at_max_payment", _NO_CAP, not values["max_payment"]),
        ("all_at_max_payment", _TOO_FEW, values["player_count"] < 4),
        ("third_flower", _NO_FLOWERS, rules.tiles.isdisjoint(FLOWERS)),
    ]

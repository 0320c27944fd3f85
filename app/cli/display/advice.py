"""What a hand waits on, and how far it is from ready."""

from ...engine import Json, Text
from .layout import TILE_NAMES, Screen, fan_names, table

_WAYS = {"self_draw": Text("drawn", "自摸"), "discard": Text("discarded", "点炮")}
_LEFT = Text("{count} left", "余 {count} 张")
_DISCARD = Text("Discard {tile}", "打{tile}")
_DISTANCES = {
    None: Text("Cannot become ready", "无法听牌"),
    -1: Text("Complete", "已成胡牌形"),
    0: Text("Ready", "听牌"),
}
_AWAY = Text("{shanten} from ready", "{shanten} 向听")
_CANNOT_WIN = Text("Ready, but no wait wins", "听牌，但都不能胡")


def _every_fan(outcome: Json) -> list[Json]:
    return [fan for each in (outcome, *outcome.get("tallies", ())) for fan in each["fans"]]


def _waits(waits: list[Json], screen: Screen) -> list[str]:
    rows = []
    for wait in waits:
        lines = []
        for way, label in _WAYS.items():
            outcome = wait[way]
            factor = f" ×{outcome['multiplier']['factor']}" if outcome["multiplier"] else ""
            worth = screen.worth(outcome) + factor, fan_names(_every_fan(outcome))
            if not outcome["valid"]:
                worth = "-", outcome["reason"]["detail"]
            lines.append((screen.say(label), *worth))
        if claimable := screen.claimable(wait):
            lines.append((screen.say(Text("or claim", "可另报")), "", ", ".join(claimable)))
        lead = TILE_NAMES[wait["tile"]], screen.say(_LEFT, count=wait["remaining"])
        rows += [(*lead, *lines[0]), *(("", "", *line) for line in lines[1:])]
    return table(rows, right=[3])


def waits(answer: Json, screen: Screen) -> list[str]:
    if "discards" in answer:
        lines = []
        for discard in answer["discards"]:
            heading = screen.say(_DISCARD, tile=TILE_NAMES[discard["tile"]])
            lines += ["", heading, *_waits(discard["waits"], screen)]
        lines = lines[1:] or [screen.say(Text("No discard leaves a wait", "打哪张都不能听牌"))]
    else:
        lines = _waits(answer["waits"] + answer.get("special_waits", []), screen)
        lines = lines or [screen.say(Text("Not ready", "未听牌"))]
    return [*lines, answer["reason"]["detail"]] if answer.get("reason") else lines


def _distance(hint: Json, screen: Screen) -> str:
    if hint.get("can_win") is False:
        return screen.say(_CANNOT_WIN)
    return screen.say(_DISTANCES.get(hint["shanten"], _AWAY), shanten=hint["shanten"])


def _useful(hint: Json, screen: Screen) -> tuple[str, str]:
    tiles = " ".join(f"{TILE_NAMES[u['tile']]}×{u['remaining']}" for u in hint.get("useful", ()))
    return screen.say(_LEFT, count=hint.get("useful_count", 0)), tiles


def hints(answer: Json, screen: Screen) -> list[str]:
    why = [answer["reason"]["detail"]] if "reason" in answer else []
    if "discards" not in answer:
        return [_distance(answer, screen), *table([_useful(answer, screen)]), *why]
    rows = [
        (
            screen.say(_DISCARD, tile=TILE_NAMES[hint["tile"]]),
            _distance(hint, screen),
            *_useful(hint, screen),
        )
        for hint in answer["discards"]
    ]
    return [_distance(answer, screen), *table(rows, right=[2]), *why]

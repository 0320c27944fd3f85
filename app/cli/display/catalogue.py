"""Regions, and the library of patterns."""

import json

from ...engine import Json, Text
from .layout import Screen, table

_EXAMPLE = Text("Example: {hand}", "例：{hand}")
_SOUND = Text(
    "{name} ({id}) has no faults. Its fans: {fans}", "{name}（{id}）没有问题。番种：{fans}"
)


def rule_value(value: object) -> str:
    """As --rule takes it."""
    if isinstance(value, dict):
        return " ".join(f"{key}={amount}" for key, amount in value.items())
    if value and isinstance(value, list):
        return ",".join(map(str, value))
    return value if value and isinstance(value, str) else json.dumps(value)


def _setting(setting: Json, indent: str = "  ") -> list[str]:
    has_default = setting["id"] != "fan_values" and not setting["required"]
    default = f" = {rule_value(setting['default'])}" if has_default else ""
    choices = [] if setting["type"] == "amounts" else setting.get("choices", [])
    listed = f"  ({' | '.join(choice['id'] for choice in choices)})" if choices else ""
    name = f"counts.{setting['id']}" if setting.get("within") == "counts" else setting["id"]
    return [f"{indent}{name}{default}{listed}", f"{indent}    {setting['description']}"]


def _warnings(answer: Json, screen: Screen) -> list[str]:
    lines = [f"  {each['pointer']}: {each['detail']}" for each in answer.get("warnings", ())]
    return screen.section(Text("Warnings", "提醒"), lines)


def region_list(answer: Json, screen: Screen) -> list[str]:
    return table((r["id"], r["name"], r["summary"]) for r in answer["regions"])


def region(answer: Json, screen: Screen) -> list[str]:
    units = {tally["id"]: tally["name"] for tally in answer["tallies"]}
    fans = [
        (
            fan["name"],
            fan["id"],
            "-"
            if fan["value"] is None
            else f"{fan['value']} {units.get(fan['tally'], answer['unit'])}",
            fan["description"],
        )
        for fan in answer["fans"]
    ]
    usual_first = sorted(answer["rules"], key=lambda rule: not rule["usual"])
    rules = [line for rule in usual_first for line in _setting(rule)]
    listed = [field for place in answer["fields"].values() for field in place]
    fields = [line for field in listed for line in _setting(field)]
    stated = {s["id"]: s for who in ("winner", "loser", "draw") for s in answer["stated"][who]}
    for field in listed:
        stated.pop(field["id"], None)
    in_place = [line for each in stated.values() for line in _setting(each)]
    return [
        f"{answer['name']} ({answer['id']})",
        answer["summary"],
        *screen.section(Text("Fans", "番种"), table(fans, right=[2])),
        *screen.section(Text("House rules", "房规"), rules),
        *screen.section(Text("Fields", "可填的情况"), fields),
        *screen.section(Text("In place of tiles", "不写牌时可报"), in_place),
        *screen.section(Text("Rulings", "约定"), [f"  - {r}" for r in answer["rulings"]]),
        *_warnings(answer, screen),
    ]


def checked(answer: Json, screen: Screen) -> list[str]:
    fans = " ".join(fan["name"] for fan in answer["fans"] if fan["value"] != 0)
    return [
        screen.say(_SOUND, name=answer["name"], id=answer["id"], fans=fans or "-"),
        *_warnings(answer, screen),
    ]


def patterns(answer: Json, screen: Screen) -> list[str]:
    lines = []
    for pattern in answer["patterns"]:
        english = [pattern["name_en"]] if screen.language == "en" else []
        lines += [
            "",
            "  ".join([pattern["id"], *pattern["names"], *english]),
            f"  {pattern['description']}",
            f"  {screen.say(_EXAMPLE, hand=pattern['example']['hand'])}",
            *(line for parameter in pattern["parameters"] for line in _setting(parameter)),
        ]
    return lines[1:]

"""Answers as aligned text for a terminal."""

import json
from collections.abc import Callable, Iterable, Sequence
from unicodedata import east_asian_width

from ..engine import Json, Language, Text, seats, tiles

Display = Callable[[Json, Language], list[str]]

_TILE_NAMES = dict(zip(tiles.CODES, tiles.CHINESE_NAMES, strict=True))
_WORDS = {
    "wins": Text("{seat} wins", "{seat}胡牌"),
    "no_win": Text("{seat} does not win: {why}", "{seat}不能胡：{why}"),
    "total": Text("Total", "合计"),
    "capped": Text("Capped", "封顶"),
    "uncounted": Text("Not counted", "未计"),
    "implied": Text("hidden by {by}", "已计{by}"),
    "off": Text("off at this table", "本桌不计"),
    "payments": Text("Payments", "付款"),
    "totals": Text("Totals", "各家输赢"),
    "ready": Text("Ready", "听牌"),
    "next_dealer": Text("Next dealer: {seat}", "下局庄家：{seat}"),
    "rules": Text("House rules", "房规"),
    "fans": Text("Fans", "番种"),
    "rulings": Text("Rulings", "约定"),
    "not_waiting": Text("Not ready", "未听牌"),
    "no_discard": Text("No discard leaves a wait", "打哪张都不能听牌"),
    "discard_tile": Text("Discard {tile}", "打{tile}"),
    "left": Text("{count} left", "余 {count} 张"),
    "self_draw": Text("drawn", "自摸"),
    "discard": Text("discarded", "点炮"),
    "win": Text("win", "胡牌"),
    "gang": Text("gang", "杠"),
    "piao": Text("piao", "飘"),
    "not_ready": Text("not ready", "未听"),
    "fan_difference": Text("番 difference", "番差"),
}


def printable(sent: str) -> str:
    """Someone's words, with no control character left for the terminal to obey."""
    return "".join(c if c.isprintable() or c == "\u3000" else repr(c)[1:-1] for c in sent)


def _width(cell: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in cell)


def _table(rows: Iterable[Sequence[object]], right: Sequence[int] = ()) -> list[str]:
    """Indented columns. Those numbered in `right` are aligned to the right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]

    def padded(column: int, cell: str) -> str:
        space = " " * (widths[column] - _width(cell))
        return space + cell if column in right else cell + space

    return [("  " + "  ".join(padded(*cell) for cell in enumerate(row))).rstrip() for row in cells]


def _say(key: str, language: Language, **values: object) -> str:
    return _WORDS[key].format(**values).say(language)


def _section(key: str, language: Language, lines: list[str]) -> list[str]:
    return ["", _say(key, language), *lines] if lines else []


def _seat(seat: str, language: Language) -> str:
    return seats.SEAT_NAMES[seat].say(language)


def _group(group: Json, winning_tile: str) -> str:
    """Like 一二三万. An open group is in brackets, * marks the winning tile and = a wild one."""
    real: list[str] = group["tiles"]
    faces: list[str] = group.get("reads_as", real)
    names = [_TILE_NAMES[tile] for tile in real]
    if faces != real:
        names = [
            name if tile == face else f"({name}={_TILE_NAMES[face]})"
            for name, tile, face in zip(names, real, faces, strict=True)
        ]
    elif len({tile[1] for tile in real}) == 1 and real[0][1] in "mps":
        names = [name[0] for name in names[:-1]] + names[-1:]
    shown = "".join(names) if group["concealed"] else f"[{''.join(names)}]"
    return f"{shown}*{_TILE_NAMES[winning_tile]}" if group["winning"] else shown


def _claim(claim: Json, language: Language) -> list[str]:
    seat = seats.SEAT_NAMES[claim["seat"]]
    if claim["valid"]:
        lines = [_say("wins", language, seat=seat)]
    else:
        lines = [_say("no_win", language, seat=seat, why=claim["reason"]["detail"])]
    if shape := claim["decomposition"]:
        lines += _table([[_group(group, shape["winning_tile"]) for group in shape["groups"]]])
    if claim["valid"] or claim["fans"]:
        lines += ["", *_table(_fan_rows(claim, language), right=[3])]
    names = {fan["id"]: fan["name"] for fan in claim["fans"]}
    uncounted = [
        (fan["name"], _say(fan["why"], language, by=names.get(fan["by"])))
        for fan in claim.get("uncounted", ())
    ]
    return lines + _section("uncounted", language, _table(uncounted))


def _fan_rows(claim: Json, language: Language) -> list[Sequence[object]]:
    def names(named: Json) -> tuple[str, str]:
        return named["name"], named["name_en"] if language == "en" else ""

    rows: list[Sequence[object]] = [
        (
            *names(fan),
            f"{fan['value']} × {fan['count']}" * (fan["count"] > 1),
            fan["value"] * fan["count"],
        )
        for fan in claim["fans"]
    ]
    rows.append((_say("total", language), "", "", claim["total_fan"]))
    if claim["capped_fan"] != claim["total_fan"]:
        rows.append((_say("capped", language), "", "", claim["capped_fan"]))
    if multiplier := claim["multiplier"]:
        rows.append((*names(multiplier), "", f"×{multiplier['factor']}"))
    return rows


def _money(answer: Json, language: Language) -> list[str]:
    payments = [
        (
            _seat(payment["payer"], language),
            "→",
            _seat(payment["payee"], language),
            payment["amount"],
            f"{_say(payment['kind'], language)} {_TILE_NAMES.get(payment.get('tile'), '')}".strip(),
            payment["formula"],
        )
        for payment in answer["payments"]
    ]
    totals = [(_seat(s, language), f"{net:+}" if net else 0) for s, net in answer["totals"].items()]
    rules = [(key, _value(value)) for key, value in answer.get("rules", {}).items()]
    lines = _section("payments", language, _table(payments, right=[3]))
    lines += _section("totals", language, _table(totals, right=[1]))
    if dealer := answer["next_dealer"]:
        lines += ["", _say("next_dealer", language, seat=seats.SEAT_NAMES[dealer])]
    return lines + _section("rules", language, _table(r for r in rules if r[0] != "fan_values"))


def _value(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(f"{key}={amount}" for key, amount in value.items())
    return value if value and isinstance(value, str) else json.dumps(value)


def score(answer: Json, language: Language) -> list[str]:
    return _claim(answer, language) + _money(answer, language)


def settlement(answer: Json, language: Language) -> list[str]:
    lines = [line for claim in answer["claims"] for line in ("", *_claim(claim, language))]
    ready = [[_seat(seat, language)] for seat, is_it in answer.get("ready", {}).items() if is_it]
    return (lines + _section("ready", language, _table(ready)) + _money(answer, language))[1:]


def waits(answer: Json, language: Language) -> list[str]:
    if "discards" not in answer:
        return _waits(answer, language) or [_say("not_waiting", language)]
    lines = []
    for discard in answer["discards"]:
        heading = _say("discard_tile", language, tile=_TILE_NAMES[discard["tile"]])
        lines += ["", heading, *_waits(discard, language)]
    return lines[1:] or [_say("no_discard", language)]


def _waits(answer: Json, language: Language) -> list[str]:
    rows = []
    for wait in answer["waits"]:
        lead = _TILE_NAMES[wait["tile"]], _say("left", language, count=wait["remaining"])
        for way in ("self_draw", "discard"):
            outcome = wait[way]
            fans = " ".join(
                fan["name"] + f"×{fan['count']}" * (fan["count"] > 1) for fan in outcome["fans"]
            )
            factor = f" ×{outcome['multiplier']['factor']}" if outcome["multiplier"] else ""
            worth = (f"{outcome['capped_fan']} 番{factor}", fans)
            if not outcome["valid"]:
                worth = ("-", outcome["reason"]["detail"])
            rows.append((*lead, _say(way, language), *worth))
            lead = "", ""
    return _table(rows, right=[3])


def region_list(answer: Json, language: Language) -> list[str]:
    return _table((r["id"], r["name"], r["summary"]) for r in answer["regions"])


def region(answer: Json, language: Language) -> list[str]:
    fans = [
        (fan["name"], fan["id"], "-" if fan["value"] is None else fan["value"], fan["description"])
        for fan in answer["fans"]
    ]
    rules = []
    for rule in answer["rules"]:
        default = "" if rule["id"] == "fan_values" else f" = {_value(rule['default'])}"
        choices = [choice["id"] for choice in rule["choices"]] if rule["type"] == "choice" else []
        rules += [
            f"  {rule['id']}{default}" + f"  ({' | '.join(choices)})" * bool(choices),
            f"      {rule['description']}",
        ]
    return [
        f"{answer['name']} ({answer['id']})",
        answer["summary"],
        *_section("fans", language, _table(fans, right=[2])),
        *_section("rules", language, rules),
        *_section("rulings", language, [f"  - {ruling}" for ruling in answer["rulings"]]),
    ]

"""A scored hand, and a settled deal."""

from collections.abc import Iterable, Sequence

from ...engine import Json, Text, results, seats
from .catalogue import rule_value
from .layout import ASSUMED, TILE_NAMES, Screen, fan_names, signed, table

_WINS = Text("{seat} wins", "{seat}胡牌")
_NO_WIN = Text("{seat} does not win: {why}", "{seat}不能胡：{why}")
_MISS = Text("misses", "未中")
_HITS = Text("hits {seats}", "中：{seats}")
_NEXT_DEALER = Text("Next dealer: {seat}", "下局庄家：{seat}")
_WHY_UNCOUNTED = {
    "implied": Text("hidden by {by}", "已计{by}"),
    "off": Text("off at this table", "本桌不计"),
}


def _group(group: Json, winning_tile: str) -> str:
    """Like 一二三万. An open group is in brackets, * marks the winning tile and = a wild one."""
    real: list[str] = group["tiles"]
    faces: list[str] = group.get("reads_as", real)
    names = [TILE_NAMES[tile] for tile in real]
    if faces != real:
        names = [
            name if tile == face else f"({name}={TILE_NAMES[face]})"
            for name, tile, face in zip(names, real, faces, strict=True)
        ]
    elif len({tile[1] for tile in real}) == 1 and real[0][1] in "mps":
        names = [name[0] for name in names[:-1]] + names[-1:]
    is_hidden = group["concealed"] and group["type"] != "mixed_gang"
    shown = "".join(names) if is_hidden else f"[{''.join(names)}]"
    return f"{shown}*{TILE_NAMES[winning_tile]}" if group["winning"] else shown


def _fan_rows(claim: Json, screen: Screen) -> list[Sequence[object]]:
    def names(named: Json) -> tuple[str, str]:
        return named["name"], named["name_en"] if screen.language == "en" else ""

    def lines(fans: list[Json]) -> list[Sequence[object]]:
        return [
            (
                *names(fan),
                f"{fan['value']} × {fan['count']}" if fan["count"] > 1 else "",
                fan["value"] * fan["count"],
                "",
            )
            for fan in fans
        ]

    rows = lines(claim["fans"])
    rows.append((screen.say(Text("Total", "合计")), "", "", claim["total_fan"], screen.unit))
    if claim["capped_fan"] != claim["total_fan"]:
        rows.append((screen.say(Text("Capped", "封顶")), "", "", claim["capped_fan"], screen.unit))
    if multiplier := claim["multiplier"]:
        rows.append((*names(multiplier), "", f"×{multiplier['factor']}", ""))
    for tally in claim.get("tallies", ()):
        total = screen.say(Text("Total", "合计")), "", "", tally["total"], tally["name"]
        rows += [("",) * len(total), *lines(tally["fans"]), total]
    return rows


def _bird(bird: Json, screen: Screen) -> tuple[str, str]:
    hit = " ".join(map(screen.seat, bird["hits"]))
    return TILE_NAMES[bird["tile"]], screen.say(_HITS if hit else _MISS, seats=hit)


def _claim(claim: Json, screen: Screen) -> list[str]:
    seat = seats.SEAT_NAMES[claim["seat"]]
    if claim["valid"]:
        lines = [screen.say(_WINS, seat=seat)]
    else:
        lines = [screen.say(_NO_WIN, seat=seat, why=claim["reason"]["detail"])]
    if (shape := claim["decomposition"]) and shape["groups"]:
        lines += table([[_group(group, shape["winning_tile"]) for group in shape["groups"]]])
    if claim["valid"] or claim["fans"]:
        lines += ["", *table(_fan_rows(claim, screen), right=[3])]
    names = {fan["id"]: fan["name"] for fan in claim["fans"]}
    uncounted = [
        (fan["name"], screen.say(_WHY_UNCOUNTED[fan["why"]], by=names.get(fan["by"], fan["by"])))
        for fan in claim.get("uncounted", ())
    ]
    birds = [_bird(bird, screen) for bird in claim.get("birds", ())]
    claimable = [[special] for special in screen.claimable(claim)]
    return [
        *lines,
        *screen.section(Text("Not counted", "未计"), table(uncounted)),
        *screen.section(results.PAYMENT_KINDS["birds"], table(birds)),
        *screen.section(
            Text("Could be claimed as `special`", "可另报 `special`"), table(claimable)
        ),
    ]


def _payments(payments: Iterable[Json], screen: Screen) -> list[str]:
    rows = []
    for payment in payments:
        kind = screen.say(results.PAYMENT_KINDS[payment["kind"]]).lower()
        what = f"{kind} {TILE_NAMES[payment['tile']]}" if payment.get("tile") else kind
        own = fan_names(payment.get("fans", ()))
        payer, payee = screen.seat(payment["payer"]), screen.seat(payment["payee"])
        rows.append((payer, "→", payee, payment["amount"], what, payment["formula"], own))
    return table(rows, right=[3])


def _money(answer: Json, screen: Screen) -> list[str]:
    cancelled = _payments(answer.get("cancelled", ()), screen)
    totals = [(screen.seat(seat), signed(net)) for seat, net in answer["totals"].items()]
    rules = [(k, rule_value(v)) for k, v in answer.get("rules", {}).items() if k != "fan_values"]
    dealer = answer["next_dealer"]
    asked = [f"  {screen.place(each['pointer'])}: {each['detail']}" for each in answer["questions"]]
    return [
        *screen.section(Text("Payments", "付款"), _payments(answer["payments"], screen)),
        *screen.section(Text("Cancelled, and in no total", "已取消，不计入输赢"), cancelled),
        *screen.section(Text("Totals", "各家输赢"), table(totals, right=[1])),
        *(["", screen.say(_NEXT_DEALER, seat=seats.SEAT_NAMES[dealer])] if dealer else []),
        *screen.section(ASSUMED, asked),
        *screen.section(Text("House rules", "房规"), table(rules)),
    ]


def score(answer: Json, screen: Screen) -> list[str]:
    return _claim(answer, screen) + _money(answer, screen)


def settlement(answer: Json, screen: Screen) -> list[str]:
    ready = [[screen.seat(seat)] for seat, is_it in answer.get("ready", {}).items() if is_it]
    losers = [
        (
            screen.seat(loser["seat"]),
            f"{loser['total_fan']} {screen.unit}",
            fan_names(loser["fans"]),
        )
        for loser in answer.get("losers", ())
    ]
    return [
        *(line for claim in answer["claims"] for line in ("", *_claim(claim, screen))),
        *screen.section(Text("The others' fans", "其余各家的番"), table(losers, right=[1])),
        *screen.section(Text("Ready", "听牌"), table(ready)),
        *_money(answer, screen),
    ][1:]

"""A score sheet, and who pays whom."""

from ...engine import Json, Text
from .layout import Screen, signed, table

_HEADINGS = Text("Deal", "局"), Text("Dealer", "庄家"), Text("What happened", "经过")
_DRAW = Text("draw", "流局")
_NO_WIN = Text("{name} does not win", "{name}不能胡")
_OUTRANKED = Text("{name} is outranked", "{name}被截胡")
_NEXT = Text("Next dealer: {name}", "下局庄家：{name}")


def _claim(claim: Json, name: str, screen: Screen) -> str:
    if claim["valid"]:
        return f"{name} {claim['capped_fan']} {screen.unit}"
    outranked = claim["reason"]["code"] == "outranked"
    return screen.say(_OUTRANKED if outranked else _NO_WIN, name=name)


def _events(deal: Json, screen: Screen) -> str:
    events = []
    if settlement := deal["settlement"]:
        claims = settlement["claims"]
        events = [_claim(claim, deal["seats"][claim["seat"]], screen) for claim in claims]
        if not any(claim["valid"] for claim in claims):
            events.append(screen.say(_DRAW))
    for fine in deal["adjustments"]:
        events.append(f"{fine['payer']} → {fine['payee']} {fine['amount']} {fine.get('note', '')}")
    return "; ".join(event.strip() for event in events)


def rows(answer: Json, screen: Screen) -> list[list[object]]:
    """The headings, each entry and the totals, with the people's amounts from the third column."""
    deal, dealer, events = map(screen.say, _HEADINGS)
    people = list(answer["totals"])
    sheet: list[list[object]] = [[deal, dealer, *people, events]]
    played = 0
    for entry in answer["deals"]:
        played += bool(entry["settlement"])
        lead = [played, entry["dealer"]] if entry["settlement"] else ["", ""]
        sheet.append([*lead, *(entry["totals"][name] for name in people), _events(entry, screen)])
    return [*sheet, [screen.say(Text("Total", "合计")), "", *answer["totals"].values(), ""]]


def scoresheet(answer: Json, screen: Screen) -> list[str]:
    shown = [
        [
            signed(cell) if n and isinstance(cell, int | float) else cell
            for n, cell in enumerate(row)
        ]
        for row in rows(answer, screen)
    ]
    transfers = [(t["payer"], "→", t["payee"], t["amount"]) for t in answer["transfers"]]
    square = [f"  {screen.say(Text('Everyone is square.', '各不相欠。'))}"]
    return [
        *table(shown, right=range(2, 2 + len(answer["totals"]))),
        *screen.section(Text("To settle up", "结账"), table(transfers, right=[3]) or square),
        "",
        screen.say(_NEXT, name=answer["next"]["dealer"]),
    ]

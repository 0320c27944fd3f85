"""Score sheets, who pays whom, and a season's ranking."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...engine import Json, Text, fields
from .layout import ASSUMED, Screen, signed, table

RANKING = Text("Ranking", "排名")

_BEFORE_AMOUNTS = Text("Deal", "局"), Text("Dealer", "庄家")
_AFTER_AMOUNTS = Text("What happened", "经过"), Text("Round", "圈风"), Text("Streak", "连庄")
_RANKING_HEADINGS = {
    "rank": Text("Rank", "名次"),
    "name": Text("Name", "姓名"),
    "total": Text("Total", "合计"),
    "evenings": Text("Evenings", "场数"),
    "deals": Text("Deals", "局数"),
    "wins": Text("Wins", "胡牌"),
    "losing_discards": Text("Losing discards", "点炮"),
}
_DRAW = Text("draw", "流局")
_NO_WIN = Text("{name} does not win", "{name}不能胡")
_OUTRANKED = Text("{name} is outranked", "{name}被截胡")
_SEATED = Text("at the table: {names}", "上桌：{names}")
_NEW_RULES = Text("the rules change", "改房规")
_ASKED = Text("Deal {deals} ({column}): {detail}", "第 {deals} 局（{column}）：{detail}")
_NEXT = Text("Next dealer: {name}", "下局庄家：{name}")


class Own(NamedTuple):
    """What a sheet says of an entry for the club's own sake."""

    number: int | str = ""
    records: Mapping[str, str] = {}  # dates and notes, by heading


class Evening(NamedTuple):
    title: str
    answer: Json
    screen: Screen
    sent: Sequence[Json]  # the request's entries
    own: Sequence[Own]  # for each of them
    headings: Mapping[str, str] = {}  # of the columns that its sheet may have, by id


def _claim(claim: Json, name: str, screen: Screen) -> str:
    if claim["valid"]:
        return f"{name} {screen.worth(claim)}"
    outranked = claim["reason"]["code"] == "outranked"
    return screen.say(_OUTRANKED if outranked else _NO_WIN, name=name)


def _events(deal: Json, sent: Json, screen: Screen) -> str:
    events = [screen.say(_NEW_RULES)] if sent.get("rules") else []
    if settlement := deal["settlement"]:
        claims = settlement["claims"]
        events += [_claim(claim, deal["seats"][claim["seat"]], screen) for claim in claims]
        if not any(claim["valid"] for claim in claims):
            events.append(screen.say(_DRAW))
    elif sent.get("people"):
        events.append(screen.say(_SEATED, names=" ".join(sent["people"])))
    for fine in deal["adjustments"]:
        events.append(f"{fine['payer']} → {fine['payee']} {fine['amount']} {fine.get('note', '')}")
    return "; ".join(event.strip() for event in events)


def _numbers(evening: Evening) -> Iterator[int | str]:
    """The sheet's own, or else those of the deals that were played."""
    played = 0
    for deal, own in zip(evening.answer["deals"], evening.own, strict=True):
        played += bool(deal["settlement"])
        yield played if deal["settlement"] and own.number == "" else own.number


def questions(evening: Evening) -> list[str]:
    """Each once, with the deals that raise it and the column that would answer it."""
    deals: dict[tuple[str, str], dict[str, None]] = {}
    for deal, number in zip(evening.answer["deals"], _numbers(evening), strict=True):
        for question in deal["questions"]:
            *_, holder, key = question["pointer"].split("/")
            key = "player" if holder == "players" else key
            asked = evening.headings.get(key, key), question["detail"]
            deals.setdefault(asked, {})[str(number)] = None
    return [
        evening.screen.say(_ASKED, deals=", ".join(numbers), column=column, detail=detail)
        for (column, detail), numbers in deals.items()
    ]


def rows(evening: Evening) -> list[list[object]]:
    """The headings, each entry and the totals, with the people's amounts from the third column."""
    screen, totals = evening.screen, evening.answer["totals"]
    records = list(dict.fromkeys(heading for own in evening.own for heading in own.records))
    winds = fields.ROUND_WIND.kind.choices() or {}
    sheet: list[list[object]] = [
        [*map(screen.say, _BEFORE_AMOUNTS), *totals, *map(screen.say, _AFTER_AMOUNTS), *records]
    ]
    entries = zip(
        evening.answer["deals"], evening.sent, evening.own, _numbers(evening), strict=True
    )
    for deal, sent, own, number in entries:
        before, after = [number, ""], ["", ""]
        if deal["settlement"]:
            before = [number, deal["dealer"]]
            after = [screen.say(winds[deal["round_wind"]]), deal["dealer_streak"]]
        seated = deal["seats"].values()
        amounts = [net if net or name in seated else "" for name, net in deal["totals"].items()]
        kept = [own.records.get(heading, "") for heading in records]
        sheet.append([*before, *amounts, _events(deal, sent, screen), *after, *kept])
    last = [screen.say(Text("Total", "合计")), "", *totals.values()]
    return [*sheet, last + [""] * (len(sheet[0]) - len(last))]


def ranking_rows(ranking: Sequence[Json], screen: Screen) -> list[list[object]]:
    people = [["" if each[k] is None else each[k] for k in _RANKING_HEADINGS] for each in ranking]
    return [[*map(screen.say, _RANKING_HEADINGS.values())], *people]


def _with_signs(sheet: list[list[object]], money: Sequence[int]) -> list[list[object]]:
    return [
        [signed(c) if n in money and isinstance(c, int | float) else c for n, c in enumerate(row)]
        for row in sheet
    ]


def scoresheet(evening: Evening) -> list[str]:
    answer, screen = evening.answer, evening.screen
    money = range(len(_BEFORE_AMOUNTS), len(_BEFORE_AMOUNTS) + len(answer["totals"]))
    transfers = [(t["payer"], "→", t["payee"], t["amount"]) for t in answer["transfers"]]
    square = [f"  {screen.say(Text('Everyone is square.', '各不相欠。'))}"]
    return [
        *table(_with_signs(rows(evening), money), right=money),
        *screen.section(Text("To settle up", "结账"), table(transfers, right=[3]) or square),
        *screen.section(ASSUMED, [f"  {line}" for line in questions(evening)]),
        "",
        screen.say(_NEXT, name=answer["next"]["dealer"]),
    ]


def season(evenings: Sequence[Evening], ranking: Sequence[Json]) -> list[str]:
    screen = evenings[0].screen
    ranked = table(_with_signs(ranking_rows(ranking, screen), [2]), right=[0, *range(2, 7)])
    lines = [line for each in evenings for line in ("", each.title, *scoresheet(each))]
    return [*lines[1:], *screen.section(RANKING, ranked)]

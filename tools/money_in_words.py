"""A region's money in Chinese sentences, from the very steps that the engine works out."""

from collections.abc import Iterator

from scoring.hand.melds import MELD_TYPES
from scoring.hand.tiles import CHINESE_NAMES
from scoring.rules.fans import MAIN_TALLY, Alternative, Whose
from scoring.rules.house_rules import BIRD_EFFECT
from scoring.rules.matching import Test
from scoring.rules.pattern import Pattern
from scoring.rules.payments.counts import FAN_PREFIX
from scoring.rules.payments.interpreter import written
from scoring.rules.payments.steps import ALWAYS, Condition, Guard, PaymentRule, Step, Steps
from scoring.rules.pieces import Picked
from scoring.rules.region import Region
from scoring.rules.ruleset import rule_set

WHOSE: dict[Whose, str] = {
    "winner": "收钱者",
    "payer": "付钱者",
    "either": "任一方",
    "both": "双方都",
    "discarder": "点炮者",
    "dealer": "庄家",
    "all_losers": "各位输家都",
    "three_losers": "三位输家都",
    "everyone": "各家都",
}
_VERBS = {
    "start": "从{}算起",
    "add": "加{}",
    "subtract": "减{}，最少到 0",
    "times": "乘以{}",
    "double": "按{}逐次翻倍",
    "at_most": "最多为{}",
    "at_least": "至少为{}",
    "round_up": "向上凑成{}的整数倍",
}
_COUNTS = {
    "share": "一份",
    "shares": "应付的份数",
    "multiplier": "倍数",
    "owed": "它本来应付的数",
    "total": "各家本来应付的总数",
    "dealer_streak": "连庄次数",
    "winning_number": "所胡那张牌的点数",
    "wilds_discarded": "打出的百搭张数",
    "gang_money": "这种杠的钱",
    "gang_number": "所杠那张牌的点数",
    "gangs_just_before": "此前连开的杠数",
    "added_tiles": "第三张之后加的张数",
}
# Where a pattern's name does not read as something that a seat is or does.
_STATES = {
    "dealer": "是庄家",
    "winner": "胡了牌",
    "discarder": "点了炮或被抢杠",
    "seat_before": "是胡牌者的上家",
    "seat_after": "是胡牌者的下家",
    "bound": "与胡牌者形成承包",
    "ready": "听牌",
    "each_wild": "手里有百搭",
}
_WAYS_TO_WIN = {
    "self_drawn": "是自摸",
    "on_a_discard": "是点炮胡",
    "robbed_gang": "是抢杠胡",
    "drawn_after_gang": "是杠上开花",
    "discard_after_gang": "是杠上炮",
}
_MOMENTS = {"win": "胡牌时另付", "end": "有人胡牌之后，各家互算", "draw": "流局时"}


class MoneyInWords:
    def __init__(self, region: Region) -> None:
        self._region, self._rules = region, rule_set(region)

    def markdown(self) -> str:
        return "\n\n".join(self._paragraphs()).replace("  ", " ").replace("： ", "：") + "\n"

    def _paragraphs(self) -> Iterator[str]:
        terms = self._rules.terms
        yield "下面的数都以底分计。每一笔钱都在付钱者和收钱者两家之间单独算。"
        yield "一份这样算："
        yield self._numbered(terms.share)
        if terms.multipliers:
            yield "倍数按胡法取下列的一种："
            yield "\n".join(
                f"- {each.name.zh}：{self._inline(each.steps)}。" for each in terms.multipliers
            )
        yield self._who_pays()
        for rule in terms.pays_for_all:
            gangs = "其他各家的杠钱也由它付，它自己的杠不收钱。" if rule.with_gangs else ""
            yield f"{self._rule('包付', rule)}其余各家不付。{gangs}"
        yield from self._gangs()
        for moment, at in terms.at.items():
            if moment in _MOMENTS:
                yield from (self._rule(_MOMENTS[moment], rule) for rule in at)

    def _who_pays(self) -> str:
        values, terms = self._rules.values, self._rules.terms
        shares = values["shares"]
        said = [f"自摸时每家付 {shares['self_draw']} 份。"]
        if "discard" in values["win_types"]:
            others = f"各付 {shares['others']} 份" if shares["others"] else "不付"
            said.append(f"点炮时点炮者付 {shares['discarder']} 份，其余各家{others}。")
        if values["robbed_pays"] == "all":
            said.append("被抢杠者一人付自摸时各家的总数。")
        if terms.multipliers:
            said.append("每一份都乘以倍数。")
        if values.get("ante"):
            said.append(f"每位输家另付底 {values['ante']}。")
        if values.get("self_draw_bonus") == "base":
            said.append("自摸时每家再加 1。")
        if values["dealer_factor"] != 1:
            said.append(f"庄家付或收的钱乘以 {values['dealer_factor']}。")
        if values["max_payment"]:
            said.append(f"每家最多付 {values['max_payment']}。")
        if values["all_at_max_payment"]:
            said.append(f"三家都到顶，则各付 {values['all_at_max_payment']}。")
        if values["bird_effect"] != "none":
            effect = (BIRD_EFFECT.kind.choices() or {})[values["bird_effect"]].zh
            said.append(f"胡牌后翻 {values['bird_count']} 张鸟（马）：{effect}。")
        return "".join(said)

    def _gangs(self) -> Iterator[str]:
        values = self._rules.values
        names = {**MELD_TYPES, **self._region.labels}
        each = [f"{names[kind].zh} {n}" for kind, n in values["gang_money"].items() if n]
        if each:
            who = "明杠只由点杠者付；别的杠，" if values["gang_discarder_pays"] else ""
            yield f"杠钱：{'，'.join(each)}。{who}其余各家都付。"
        if self._region.gang:
            yield "一家为一个杠付的钱这样算："
            yield self._numbered(self._region.gang)

    def _rule(self, heading: str, rule: PaymentRule) -> str:
        name = f"（{rule.name.zh}）" if rule.name else ""
        return f"{heading}{name}：{self._guard(rule.guard)}要付{self._inline(rule.steps)}。"

    def _numbered(self, steps: Steps) -> str:
        return "\n".join(f"{n}. {line}。" for n, line in enumerate(self._steps(steps), 1))

    def _inline(self, steps: Steps) -> str:
        first = steps[0]
        if first.verb == "start" and first.guard == ALWAYS:
            return "；".join([self._operand(first), *self._steps(steps)[1:]])
        return "；".join(self._steps(steps))

    def _steps(self, steps: Steps) -> list[str]:
        lines = []
        for place, step in enumerate(steps):
            verb = _VERBS["start" if step.verb == "add" and not place else step.verb]
            if step.verb == "start" and place:
                verb = "改为{}"
            if step.verb in ("times", "double") and not place:
                verb = f"从 1 算起，{verb}"
            lines.append(self._guard(step.guard) + verb.format(self._operand(step)).strip())
        return lines

    def _operand(self, step: Step) -> str:
        if isinstance(step.by, tuple):
            by = f"〔{self._inline(step.by)}〕"
        elif isinstance(step.by, str):
            by = self._count(step.by, step.whose)
        else:
            by = f" {written(step.by)} "
        if step.table is None:
            return by
        table = self._rules.terms.rules[step.table] if isinstance(step.table, str) else step.table
        return f"{by}所对应的数（从 0 起依次为 {'、'.join(map(str, table))}）"

    def _count(self, name: str, whose: Whose = "winner") -> str:
        terms, region = self._rules.terms, self._region
        if name in terms.rules and name not in _COUNTS:
            return f" `{name}`（{terms.rules[name]}）"
        of = "" if whose == "winner" else f"{WHOSE[whose]}自己的"
        if name in (MAIN_TALLY, "total_fan"):
            is_capped = name == MAIN_TALLY and terms.max_fan
            total = "番数" if region.unit == "番" else f"各番种合计的{region.unit}数"
            return of + total + (f"（最多 {terms.max_fan}）" if is_capped else "")
        if name in region.tallies:
            return f"{of}「{region.tallies[name].name.zh}」"
        if name.startswith(FAN_PREFIX):
            return f"{of}「{self._rules.fan_entries[name.removeprefix(FAN_PREFIX)].name.zh}」"
        return of + _COUNTS[name]

    def _guard(self, guard: Guard) -> str:
        words = ""
        if guard.all_of:
            words += f"如果{'，且'.join(map(self._condition, guard.all_of))}，"
        if guard.none_of:
            words += f"除非{'，或'.join(map(self._condition, guard.none_of))}，否则"
        return words

    def _condition(self, condition: Condition) -> str:
        if isinstance(condition.subject, str):
            least = condition.at_least
            bound = self._count(least) if isinstance(least, str) else f" {least}"
            count = self._count(condition.subject, condition.whose)
            return f"{count}不为 0" if least == 1 else f"{count}至少为{bound}"
        return "，或".join(_way(way, WHOSE[condition.whose]) for way in condition.subject)


def _way(way: Alternative, who: str) -> str:
    words = "且".join(_part(part) for part in (way.main, *way.also))
    words += "".join(f"而没有{_name(part)}" for part in way.never)
    return words if way.main.piece.id in _WAYS_TO_WIN else who + words


def _part(part: Picked[Test]) -> str:
    return (_STATES | _WAYS_TO_WIN).get(part.piece.id) or f"有{_name(part)}"


def _name(part: Picked[Test]) -> str:
    assert isinstance(part.piece, Pattern)
    tiles = "、".join(CHINESE_NAMES[tile] for tile in sorted(part.parameters.get("tiles", ())))
    return f"{tiles}的{part.piece.names[0]}" if tiles else part.piece.names[0]

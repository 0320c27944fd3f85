"""The one path: request → rule set and deal → is it possible? → judgements → money → answer."""

from ..effort import ONE_REQUEST, Allowance
from ..engine.possible import check_possible
from ..engine.settlement import settle_deal
from ..errors import ImpossibleError, impossible
from ..results import Loser, Score, Settlement, Verdict
from ..rules.ruleset import RuleSet
from ..schema.objects import Values
from . import pricing, reporting, requests
from .deals import rules_of, scored_deal, settled_deal

_USE_SETTLE = impossible(
    "impossible_order",
    "One hand is scored as the deal's first win, so no gang has `after_wins`. Use settle, and send "
    "the whole deal with its earlier wins.",
    "单算一手牌时视为本局第一个胡，杠不能有 `after_wins`。请连同先前的胡牌，按整局结算（settle）。",
)


def answer_score(request: object) -> Score:
    with Allowance(ONE_REQUEST):
        values = requests.SCORE.read(request, "")
        rules = rules_of(values)
        deal = scored_deal(rules, values)
        if rules.region.plays_on and deal.wins[0].details.get("after_gang"):
            for meld in deal.hands[deal.wins[0].winners[0]].melds:
                if meld.after_wins:
                    raise _USE_SETTLE.at(meld.at("after_wins"))
        try:
            check_possible(rules, deal)
            settled = settle_deal(rules, deal)
        except ImpossibleError as error:
            raise (
                _USE_SETTLE.at(error.pointer) if error.code == _USE_SETTLE.code else error
            ) from None
        explain = values.get("explain", False)
        verdict = reporting.verdict(rules, settled.outcomes[0], explain)
        verdict |= pricing.money(rules, deal.table.base, settled, explain)
        return Score.of(verdict)


def answer_settle(request: object) -> Settlement:
    with Allowance(ONE_REQUEST):
        values = requests.SETTLE.read(request, "")
        return settlement_of(rules_of(values), values)


def settlement_of(rules: RuleSet, values: Values) -> Settlement:
    deal = settled_deal(rules, values)
    check_possible(rules, deal)
    settled = settle_deal(rules, deal)
    explain = values.get("explain", False)
    counted = settled.closing.losers or {}
    losers = [Loser(seat, reporting.fan_lines(c), c.total) for seat, c in counted.items()]
    return Settlement(
        claims=tuple(Verdict(**reporting.verdict(rules, o, explain)) for o in settled.outcomes),
        ready=settled.closing.ready,
        losers=tuple(losers) or None,
        **pricing.money(rules, deal.table.base, settled, explain),
    )

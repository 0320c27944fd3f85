"""The answers. `to_dict()` gives what the service sends.

The parts that answers share with each other are frozen at run time too.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from .hand.groups import Form, GroupType, WaitType
from .money import as_json
from .records import record
from .text import Language, Text

PaymentKind = Literal["win", "gang", "piao", "not_ready", "fan_difference"]
Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a hand does not win. `code` is stable; `detail` is for display."""

    code: str
    _message: Text

    @property
    def detail(self) -> str:
        return self._message.en

    def to_dict(self, language: Language = "en") -> Json:
        return {"code": self.code, "detail": self._message.say(language)}


@dataclass(frozen=True, slots=True)
class TileGroup:
    type: GroupType
    tiles: tuple[str, ...]
    concealed: bool
    winning: bool
    reads_as: tuple[str, ...] | None

    def to_dict(self) -> Json:
        group = {
            "type": self.type,
            "tiles": list(self.tiles),
            "concealed": self.concealed,
            "winning": self.winning,
        }
        if self.reads_as:
            group["reads_as"] = list(self.reads_as)
        return group


@record
class Decomposition:
    form: Form
    wait: WaitType | None
    groups: tuple[TileGroup, ...]
    winning_tile: str
    wild_tile: str | None

    def to_dict(self) -> Json:
        return {
            "form": self.form,
            "wait": self.wait,
            "groups": [group.to_dict() for group in self.groups],
            "winning_tile": self.winning_tile,
            "wild_tile": self.wild_tile,
        }


@dataclass(frozen=True, slots=True)
class FanLine:
    id: str
    name: str
    name_en: str
    value: int
    count: int
    groups: tuple[int, ...]

    def to_dict(self) -> Json:
        return {
            "id": self.id,
            "name": self.name,
            "name_en": self.name_en,
            "value": self.value,
            "count": self.count,
            "groups": list(self.groups),
        }


@record
class Uncounted:
    id: str
    name: str
    name_en: str
    why: Literal["implied", "off"]
    by: str | None

    def to_dict(self) -> Json:
        names = {"id": self.id, "name": self.name, "name_en": self.name_en}
        return {**names, "why": self.why, "by": self.by}


@record
class Multiplier:
    id: str
    name: str
    name_en: str
    factor: int

    def to_dict(self) -> Json:
        return {"id": self.id, "name": self.name, "name_en": self.name_en, "factor": self.factor}


@record
class Payment:
    payer: str
    payee: str
    amount: Decimal
    kind: PaymentKind
    formula: str
    tile: str | None

    def to_dict(self) -> Json:
        payment = {
            "payer": self.payer,
            "payee": self.payee,
            "amount": as_json(self.amount),
            "kind": self.kind,
            "formula": self.formula,
        }
        if self.tile:
            payment["tile"] = self.tile
        return payment


@record
class Outcome:
    """What a hand is worth, or why it is no win."""

    reason: Reason | None
    fans: tuple[FanLine, ...]
    total_fan: int
    capped_fan: int
    multiplier: Multiplier | None

    @property
    def valid(self) -> bool:
        return self.reason is None

    def to_dict(self, language: Language = "en") -> Json:
        return {
            "valid": self.valid,
            "reason": self.reason and self.reason.to_dict(language),
            "fans": [line.to_dict() for line in self.fans],
            "total_fan": self.total_fan,
            "capped_fan": self.capped_fan,
            "multiplier": self.multiplier and self.multiplier.to_dict(),
        }


@record
class Verdict(Outcome):
    """One seat's claim, judged. `uncounted` is None without `explain`."""

    seat: str
    decomposition: Decomposition | None
    uncounted: tuple[Uncounted, ...] | None

    def to_dict(self, language: Language = "en") -> Json:
        verdict = {
            "seat": self.seat,
            **Outcome.to_dict(self, language),
            "decomposition": self.decomposition and self.decomposition.to_dict(),
        }
        if self.uncounted is not None:
            verdict["uncounted"] = [fan.to_dict() for fan in self.uncounted]
        return verdict


@record
class Score(Verdict):
    """The answer of `score`. `rules` is None without `explain`."""

    region: str
    payments: tuple[Payment, ...]
    totals: Mapping[str, Decimal]
    totals_by_kind: Mapping[PaymentKind, Mapping[str, Decimal]]
    next_dealer: str | None
    rules: Json | None

    def to_dict(self, language: Language = "en") -> Json:
        return {"region": self.region, **Verdict.to_dict(self, language), **_money(self)}


@record
class Settlement:
    """The answer of `settle`. `ready` is None but at a draw that pays for it."""

    region: str
    claims: tuple[Verdict, ...]
    ready: Mapping[str, bool] | None
    payments: tuple[Payment, ...]
    totals: Mapping[str, Decimal]
    totals_by_kind: Mapping[PaymentKind, Mapping[str, Decimal]]
    next_dealer: str | None
    rules: Json | None

    def to_dict(self, language: Language = "en") -> Json:
        claims = [claim.to_dict(language) for claim in self.claims]
        ready = {} if self.ready is None else {"ready": dict(self.ready)}
        return {"region": self.region, "claims": claims, **ready, **_money(self)}


def _money(answer: Score | Settlement) -> Json:
    money = {
        "payments": [payment.to_dict() for payment in answer.payments],
        "totals": _by_seat(answer.totals),
        "totals_by_kind": {kind: _by_seat(part) for kind, part in answer.totals_by_kind.items()},
        "next_dealer": answer.next_dealer,
    }
    return money if answer.rules is None else {**money, "rules": answer.rules}


def _by_seat(totals: Mapping[str, Decimal]) -> Json:
    return {seat: as_json(amount) for seat, amount in totals.items()}


@record
class Wait:
    tile: str
    remaining: int
    self_draw: Outcome
    discard: Outcome

    def to_dict(self, language: Language = "en") -> Json:
        return {
            "tile": self.tile,
            "remaining": self.remaining,
            "self_draw": self.self_draw.to_dict(language),
            "discard": self.discard.to_dict(language),
        }


@record
class _Waiting:
    waits: tuple[Wait, ...]

    def _every_wait(self) -> Iterable[Wait]:
        return self.waits

    @property
    def ready(self) -> bool:
        return any(self._every_wait())

    @property
    def can_win(self) -> bool:
        return any(wait.self_draw.valid or wait.discard.valid for wait in self._every_wait())

    def to_dict(self, language: Language = "en") -> Json:
        waits = [wait.to_dict(language) for wait in self.waits]
        return {"ready": self.ready, "can_win": self.can_win, "waits": waits}


@record
class Discard(_Waiting):
    """A tile to discard, and the waits that it leaves."""

    tile: str

    def to_dict(self, language: Language = "en") -> Json:
        return {"tile": self.tile, **_Waiting.to_dict(self, language)}


@record
class Waits(_Waiting):
    """The answer of `waits`.

    A full hand has `discards` in place of `waits`, and is `ready` or `can_win` if one of them is.
    """

    discards: tuple[Discard, ...] | None

    def _every_wait(self) -> Iterable[Wait]:
        return (*self.waits, *(wait for discard in self.discards or () for wait in discard.waits))

    def to_dict(self, language: Language = "en") -> Json:
        if self.discards is None:
            return _Waiting.to_dict(self, language)
        return {"discards": [discard.to_dict(language) for discard in self.discards]}

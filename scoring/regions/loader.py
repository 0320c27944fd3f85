"""From a document to a region."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from ..errors import InputError, child, malformed
from ..results import Reason
from ..rules import endings, house_rules, traits, variants
from ..rules.conflicts import conflicts
from ..rules.fans import Alternatives, Tally
from ..rules.mixed_gangs import MixedGangs
from ..rules.pattern import Pattern
from ..rules.patterns import MEANINGS
from ..rules.payments import shorthands
from ..rules.payments.counts import COUNTS
from ..rules.pieces import Picked
from ..rules.region import BROUGHT_BY, LATER_RULES, Example, OwnRequirement, Places, Region, Special
from ..rules.requirements import NOT_MET, REQUIREMENTS
from ..schema.objects import NAMED_TWICE, Setting, Values, flag, unknown_field
from ..spelling import folded
from ..text import Text, quoted
from . import format as keys
from .alternatives import AlternativeReader, described
from .coherence import incoherences
from .fan_list import read_fans
from .keys import text_of
from .money_reader import MoneyReader, is_late
from .report import Report

T = TypeVar("T")
# Given what `extends` says and its pointer.
FindParent: TypeAlias = Callable[[str, str], Region]

TOO_DEEP = malformed(
    "too_long",
    "Regions extend each other more than {limit} deep, or in a circle. Shorten the chain.",
    "玩法之间的继承超过了 {limit} 层，或绕成了圈。请缩短。",
)
_NOT_BROUGHT = malformed(
    "not_in_region",
    "This table has no `{name}` yet. It comes with {piece}: pick that first.",
    "本玩法还没有 `{name}`。它随 {piece} 而来，请先选用后者。",
)
_NOT_THERE = malformed(
    "no_effect",
    "The region that this extends has no {name} to drop. Take it out.",
    "基础玩法中没有 {name}，无从去掉。请删除这一项。",
)
_CHANGED = Text("{name}, with this table's own changes.", "在{name}的基础上另有改动。")
_NEEDED_BY = {
    "spare_wild": Text("Every set, and a spare wild tile.", "面子齐全，另有一张闲的百搭。"),
    "three_wilds": Text("Three wild tiles, with any others.", "有三张百搭，其余不论。"),
}
_BY_NAME: dict[str, Mapping[str, Any]] = {
    "multiplier": shorthands.FACTORS,
    "draw": shorthands.DRAWS,
    "next_dealer": endings.NEXT_DEALERS,
}


def load(document: object, pointer: str, find_parent: FindParent) -> Region:
    """Raises `InputError` for the first fault, with the others in its `errors`."""
    report = Report()
    if isinstance(document, Mapping) and document.get("format") is not None:
        keys.VERSION.kind.read(
            document["format"], f"{pointer}/format"
        )  # the rest may mean anything
    sent = report.read(keys.DOCUMENT, document, pointer)
    parent = Region(depth=-1)
    if not isinstance(document, Mapping) or document.get("extends") is not None:
        parent = _parent(report, sent, f"{pointer}/extends", find_parent)
    region = _with_tiles(_game(report, parent, sent, pointer), sent)
    region = _with_own_names(report, region, sent, pointer)

    reader = AlternativeReader(report, region)
    region, specials, needs = _with_conditions(report, reader, region, sent, pointer)
    fans, own = read_fans(report, reader, region, sent.get("fans", ()), f"{pointer}/fans")
    region = MoneyReader(report, reader, replace(region, fans=fans)).with_money(sent, pointer)
    whole = not report.faults
    changes = _rules(report, region, sent.get("rules", {}), f"{pointer}/rules")
    defaults = dict(parent.defaults)
    if "di" in changes:
        defaults.pop("di_amount", None)
    for key, value in changes.items():
        defaults[key] = {**defaults.get(key, {}), **value} if isinstance(value, dict) else value
    region = replace(region, defaults=defaults)
    report.add(*conflicts(region, region.rule_values({}), changes, f"{pointer}/rules"))
    if whole:  # otherwise what seems to have no effect may only lack a part that was misspelt
        report.add(*incoherences(region, sent, own, specials, pointer))
    if report.faults:
        raise report.refusal()

    def within(places: Mapping[T, str]) -> dict[T, str]:
        return {key: place.removeprefix(pointer) for key, place in places.items()}

    counts = {
        e["id"]: f"/{k}/{n}" for k in ("tallies", "amounts") for n, e in enumerate(sent.get(k, ()))
    }
    slips = [type(s)(s.pointer.removeprefix(pointer), s.code, s.message) for s in reader.slips[:20]]
    places = Places(within(own), within(specials), within(needs), counts, tuple(changes), (*slips,))
    return replace(region, places=places)


def _parent(report: Report, sent: Values, pointer: str, find_parent: FindParent) -> Region:
    """Without it, nothing more can be checked."""
    try:
        if "extends" in sent:
            parent = find_parent(sent["extends"], pointer)
            if parent.depth < keys.MAX_DEPTH:
                return parent
            report.add(TOO_DEEP.at(pointer, limit=keys.MAX_DEPTH))
    except InputError as error:
        report.add(error)
    raise report.refusal()


def _game(report: Report, parent: Region, sent: Values, pointer: str) -> Region:
    """The parent, with all that the document says but its fans, conditions and house rules."""
    changes = {k: sent[k] for k in ("unit", "tiles", "sets", "shapes", "plays_on") if k in sent}
    changes |= {key: Picked(pieces[sent[key]]) for key, pieces in _BY_NAME.items() if key in sent}
    if (share := sent.get("share")) and not isinstance(share, tuple):
        parameters = dict(share) if isinstance(share, dict) else {"curve": share}
        curve = shorthands.CURVES[parameters.pop("curve")]
        for key in parameters.keys() - {parameter.id for parameter in curve.parameters}:
            report.add(unknown_field(key, (), f"{pointer}/share"))
        changes |= {"share": Picked(curve, parameters), "own_share": ()}
    wild = parent.wild._replace(
        **sent.get("wild", {}), tiles=sent.get("wild_tiles", parent.wild.tiles)
    )
    if "name" in sent.get("wild", {}):
        wild = wild._replace(name=text_of(sent["wild"]["name"], parent.wild.called))

    named = [
        REQUIREMENTS[n] for n in sent.get("requires", ()) if type(n) is str and n in REQUIREMENTS
    ]
    requires = dict.fromkeys([*(picked.piece for picked in parent.requires), *named])
    uses = dict.fromkeys([*parent.uses, *map(variants.VARIANTS.__getitem__, sent.get("uses", ()))])
    openings = _by_id(report, sent, "opening_wins", parent.opening_wins, pointer)
    if openings:
        uses[variants.OPENING_WINS] = None
    drops = sent.get("drops", ())
    for index, name in enumerate(drops):
        is_picked = REQUIREMENTS.get(name) in requires or variants.VARIANTS.get(name) in uses
        if not (is_picked or (name in keys.RULE_LISTS and getattr(parent, name))):
            report.add(_NOT_THERE.at(f"{pointer}/drops/{index}", name=name))
    all_openings = {**parent.opening_wins, **{key: name for key, (name, _) in openings.items()}}
    summary = _CHANGED.format(name=parent.name) if parent.depth >= 0 else parent.summary
    return replace(
        parent,
        id=sent.get("id", Region.id),
        name=text_of(sent.get("name"), parent.name),
        summary=text_of(sent.get("summary"), summary),
        area=text_of(sent["area"], summary) if sent.get("area") else parent.area,
        aliases=sent.get("aliases", ()),
        rulings=tuple(text_of(each, summary) for each in sent.get("rulings", ()) if each),
        examples=tuple(
            Example(each["id"], text_of(each["title"], summary), each["route"], each["request"])
            for each in sent.get("examples", ())
        ),
        depth=parent.depth + 1,
        wild=wild,
        requires=tuple(Picked(piece) for piece in requires if piece.id not in drops),
        uses=tuple(piece for piece in uses if piece.id not in drops),
        opening_wins={} if variants.OPENING_WINS.id in drops else all_openings,
        **changes,
    )


def _with_tiles(region: Region, sent: Values) -> Region:
    """What the document says of the turned-up tile, tiles set aside and mixed gangs."""
    turned_up = dict(sent.get("turned_up", {}))
    if "taken_as" in turned_up:
        turned_up["taken_as"] = dict(turned_up["taken_as"])
    return replace(
        region,
        turned_up=region.turned_up._replace(**turned_up),
        set_aside=region.set_aside._replace(**sent.get("set_aside", {})),
        mixed_gangs=MixedGangs(**sent["mixed_gangs"])
        if "mixed_gangs" in sent
        else region.mixed_gangs,
    )


def _with_own_names(report: Report, region: Region, sent: Values, pointer: str) -> Region:
    """Its switches, amounts, tallies and labels. A step names any of them, so ids are unique."""
    own = {*(rule.id for rule in (*region.switches, *region.amounts)), *region.tallies} - {"fan"}
    taken = {*region.house_rules.settings, *BROUGHT_BY} - LATER_RULES.keys() | own

    def named(key: str) -> list[tuple[str, Text, Text, Values]]:
        entries = _by_id(report, sent, key, taken, pointer)
        taken.update(entries, LATER_RULES, COUNTS, ("shares", "multiplier"))
        return [(k, name, text_of(e.get("about"), name), e) for k, (name, e) in entries.items()]

    switches = [
        flag(k, name, about, e.get("default", False)) for k, name, about, e in named("switches")
    ]
    amounts = [_amount(k, name, about, e["default"]) for k, name, about, e in named("amounts")]
    tallies = [
        Tally(k, name, about, e.get("multiplies", False)) for k, name, about, e in named("tallies")
    ]
    labels = {key: text_of(name, Text(key, key)) for key, name in sent.get("labels", {}).items()}
    return replace(
        region,
        switches=(*region.switches, *switches),
        amounts=(*region.amounts, *amounts),
        own_tallies=(*region.own_tallies, *tallies),
        labels={**region.labels, **labels},
    )


def _amount(key: str, name: Text, about: Text, default: int | tuple[int, ...]) -> Setting[Any]:
    if isinstance(default, int):
        return Setting(key, house_rules.LARGE_AMOUNT, name, about, default)
    return Setting(key, shorthands.POINTS.kind, name, about, default)


def _by_id(
    report: Report, sent: Values, key: str, taken: Any, pointer: str
) -> dict[str, tuple[Text, Values]]:
    entries: dict[str, tuple[Text, Values]] = {}
    for index, entry in enumerate(sent.get(key, ())):
        if entry["id"] in entries or entry["id"] in taken:
            report.add(NAMED_TWICE.at(f"{pointer}/{key}/{index}/id", name=quoted(entry["id"])))
        else:
            entries[entry["id"]] = (
                text_of(entry["name"], Text(entry["id"], entry["id"])),
                entry,
            )
    return entries


def _with_conditions(
    report: Report, reader: AlternativeReader, region: Region, sent: Values, pointer: str
) -> tuple[Region, dict[str, str], dict[Reason, str]]:
    """Its own requirements and its special wins, and where those of each kind stand."""
    needs, specials, places = list(region.own_requirements), dict(region.specials), {}
    needed_at = {}
    for index, entry in enumerate(sent.get("requires", ())):
        place = f"{pointer}/requires/{index}"
        if (isinstance(entry, str) and entry in REQUIREMENTS) or is_late(entry):
            continue
        if isinstance(entry, str) and folded(entry) not in MEANINGS:
            report.add(keys.no_such_pattern(entry, place, REQUIREMENTS | MEANINGS))
            continue
        values, alternatives = reader.entry(keys.REQUIREMENT, entry, place)
        if alternatives:
            detail = NOT_MET.format(about=text_of(values.get("about"), described(alternatives)))
            code = values.get("reason", "requirement_not_met")
            needs.append(OwnRequirement(alternatives, Reason(code, detail)))
            needed_at[needs[-1].reason] = place
    for index, entry in enumerate(sent.get("specials", ())):
        place = f"{pointer}/specials/{index}"
        values, alternatives = reader.entry(keys.SPECIAL, entry, place)
        if (key := values.get("id")) in specials or key in shorthands.MULTIPLIED_WINS:
            report.add(NAMED_TWICE.at(f"{place}/id", name=quoted(key)))
        elif key and alternatives:
            places[key] = place
            reading = values.get("reading", "usual")
            specials[key] = Special(
                key,
                text_of(values.get("name"), Text(key, key)),
                text_of(values.get("about"), _NEEDED_BY.get(reading) or described(alternatives)),
                reading,
                values.get("win_types", house_rules.WIN_TYPES_ALLOWED.default),
                alternatives,
                values.get("suggested", _is_shown_by_tiles(reading, alternatives)),
            )
    return replace(region, own_requirements=tuple(needs), specials=specials), places, needed_at


def _is_shown_by_tiles(reading: str, alternatives: Alternatives) -> bool:
    if reading != "no_tiles":
        return reading != "usual"
    return all(alt.test({}).needs & traits.FLOWER for alt in alternatives)


def _rules(report: Report, region: Region, sent: Values, pointer: str) -> dict[str, Any]:
    lacking = [key for key in sent if key in BROUGHT_BY and key not in region.house_rules.settings]
    for key in lacking:
        report.add(_NOT_BROUGHT.at(child(pointer, key), name=key, piece=_how_to_pick(key)))
    return report.read(
        region.house_rules, {k: v for k, v in sent.items() if k not in lacking}, pointer
    )


def _how_to_pick(rule: str) -> str:
    piece = BROUGHT_BY[rule]
    if isinstance(piece, Pattern):
        return f'pattern = "{piece.id}"'
    for key, pieces in {"share": shorthands.CURVES, **_BY_NAME}.items():
        if piece in pieces.values():
            return f'{key} = "{piece.id}"'
    return f'{"requires" if piece.id in REQUIREMENTS else "uses"} = ["{piece.id}"]'

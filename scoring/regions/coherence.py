"""Nothing in a document is ignored: what could never have an effect is refused."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from ..errors import InputError, malformed
from ..hand.shapes import SETS_FOR, SHAPE_NAMES
from ..hand.tiles import COPIES, FLOWERS, SUITED
from ..hand.traits import DRAGON, DRAGON_TRIPLET, HONOR, KINDS, WIND, WIND_TRIPLET, of_tiles
from ..rules import traits
from ..rules.fans import Alternative
from ..rules.fields import SPECIAL
from ..rules.matching import ALWAYS, NEVER, narrowed
from ..rules.payments.shorthands import POINTS
from ..rules.region import Region
from ..schema.objects import Values
from ..text import Text
from .format import MAX_WILDS

_NO_EFFECT = malformed("no_effect", "This could never apply: {why}.", "这一项永远不会生效：{why}。")
_TOO_MANY_WILDS = malformed(
    "too_long",
    "A table has at most {limit} wild tiles, copies and `jin` counted. Name fewer.",
    "百搭最多 {limit} 张（每种的各张和 `jin` 都算）。请减少。",
)
_NO_WILD = Text(
    "the table has no wild tile; add `wild_tiles` or `jin`",
    "本桌没有百搭，请写 `wild_tiles` 或 `jin`",
)
_NO_JIN = Text(
    "`turned_up` is about `jin`, which the table lacks", "`turned_up` 针对 `jin`，而本桌没有"
)
_NO_TILES = Text("`tiles` lacks what it needs", "`tiles` 中没有它需要的牌")
_NO_SHAPE = Text(
    "its shape is no win here; add that shape's own fan, or list it in `shapes`",
    "它需要的牌型在本桌不能胡；请加上该牌型自己的番种，或写进 `shapes`",
)
_OTHER_SETS = Text(
    "{shape} has as many tiles as {sets} sets and a pair, so `sets` must be {sets}",
    "{shape}的张数等于 {sets} 副面子加一对将，`sets` 必须为 {sets}",
)
_NO_SPECIAL = Text("`specials` has no such special win", "`specials` 中没有这种胡法")
_CONTRADICTS = Text("its patterns rule each other out", "所列的牌型互相矛盾")
_LONE_LABEL = Text("no other fan has this label", "没有别的番种用这个标签")
_NO_POINTS = malformed(
    "missing_field",
    "This share is looked up in `points`. Add it under [rules], as in points = [1, 2, 4, 8].",
    "这种换算要查 `points`。请写在 [rules] 下，如 points = [1, 2, 4, 8]。",
)
_BEHAVIOUR = ("name", "melds", "wins_on_discard")
_NO_SWITCH = Text("no `when` names this switch", "没有任何 `when` 用到这个开关")


def incoherences(
    region: Region, sent: Values, places: Mapping[str, str], specials: Iterable[str], pointer: str
) -> Iterator[InputError]:
    """`sent` is the document's own keys, and `places` says where its own fans stand."""
    wild = region.wild
    copies = sum(1 if tile in FLOWERS else COPIES for tile in wild.tiles) + COPIES * (
        (wild.jin != "none") + len(wild.from_turned_up)
    )
    if copies > MAX_WILDS:
        yield _TOO_MANY_WILDS.at(f"{pointer}/wild_tiles", limit=MAX_WILDS)
    yield from _half_said(region, places, pointer)
    values = region.rule_values({})
    needed = [own.alternatives[0] for own in region.own_requirements if len(own.alternatives) == 1]
    together = narrowed(ALWAYS, [alt.test(values) for alt in needed if not alt.when], ())
    shapes = {
        *region.shapes,
        *(alt.patterns[0].shape for fan in region.fans for alt in fan.alternatives),
    }
    own_specials = [region.specials[key] for key in specials]
    reasons = {
        "wild": (
            not copies and any(sent.get("wild", {}).get(key) for key in _BEHAVIOUR) and _NO_WILD
        )
        or (wild.jin == "none" and sent.get("wild", {}).get("turned_up") and _NO_JIN),
        "requires": together is NEVER and _CONTRADICTS,
        "tiles": region.tiles.isdisjoint(SUITED) and _NO_TILES,
        "multiplier": sent.get("multiplier") == "by_wilds" and not copies and _NO_WILD,
        "specials": any("wild" in special.reading for special in own_specials)
        and not copies
        and _NO_WILD,
        "switches": any(
            all(s.id not in alt.when for alt in region.alternatives) for s in region.switches
        )
        and _NO_SWITCH,
    }
    for key, why in reasons.items():
        if why and key in sent:
            yield _NO_EFFECT.at(f"{pointer}/{key}", why=why)
    for shape in sorted(s for s in shapes if s and SETS_FOR.get(s, region.sets) != region.sets):
        own = [
            places.get(f.id) for f in region.fans if f.alternatives[0].patterns[0].shape == shape
        ]
        place = next(filter(None, own), f"{pointer}/{'shapes' if 'shapes' in sent else 'sets'}")
        yield _NO_EFFECT.at(
            place, why=_OTHER_SETS.format(shape=SHAPE_NAMES[shape], sets=SETS_FOR[shape])
        )

    if any(fan.any_shape for fan in region.fans):
        shapes.add("any")
    forms = [traits.BY_FORM[shape] for shape in shapes if shape]
    held = _traits_in_reach(region)
    for fan in region.fans:
        if fan.id not in places:
            continue
        for alt in fan.alternatives:
            if reason := _why_never(region, alt, values, forms, held, bool(copies)):
                yield _NO_EFFECT.at(f"{places[fan.id]}/pattern", why=reason)


def _traits_in_reach(region: Region) -> int:
    """Those that some hand could have, as far as the table's tiles go."""
    held = of_tiles(region.tiles)
    for tiles, triplet in ((WIND, WIND_TRIPLET), (DRAGON, DRAGON_TRIPLET)):
        if held & tiles:
            held |= triplet
    aside = region.set_aside
    if region.tiles & FLOWERS - region.wild.tiles or aside.tiles or aside.from_turned_up:
        held |= traits.FLOWER
    return held


def _half_said(region: Region, places: Mapping[str, str], pointer: str) -> Iterator[InputError]:
    if POINTS in region.own_rules and POINTS.id not in region.defaults:
        yield _NO_POINTS.at(f"{pointer}/rules/points")
    labels = Counter(fan.best_of for fan in region.fans)
    for fan in region.fans:
        if fan.best_of and labels[fan.best_of] == 1 and fan.id in places:
            yield _NO_EFFECT.at(f"{places[fan.id]}/best_of", why=_LONE_LABEL)


def _why_never(
    region: Region, alt: Alternative, values: Values, forms: list[int], held: int, wilds: bool
) -> Text | None:
    test = alt.test(values)
    claimed = [p.parameters.get(SPECIAL.id) for p in (alt.main, *alt.also, *alt.never)]
    of_tiles_held = KINDS | HONOR | WIND | DRAGON | WIND_TRIPLET | DRAGON_TRIPLET | traits.FLOWER
    for is_so, why in (
        (test is NEVER, _CONTRADICTS),
        (any(key and key not in region.specials for key in claimed), _NO_SPECIAL),
        (test.needs & (traits.WILD_IN_PLAY | traits.BY_WILDS[-1]) and not wilds, _NO_WILD),
        (test.needs & of_tiles_held & ~held or not held & KINDS & ~test.bars, _NO_TILES),
        (all(test.needs & traits.FORMS & ~form for form in forms), _NO_SHAPE),
    ):
        if is_so:
            return why
    return None

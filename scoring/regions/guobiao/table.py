"""The national table: all 81 fans and 明暗杠, in the order that they are counted."""

from functools import lru_cache

from ...counting import Tally, count_once
from ...fans import Fan
from . import honors, sequences, special_shapes, tile_kinds, triplets, winning
from .facts import NationalFacts

_ORDER = """
    大四喜 大三元 绿一色 九莲宝灯 四杠 连七对 十三幺
    清幺九 小四喜 小三元 字一色 四暗刻 一色双龙会
    一色四同顺 一色四节高
    一色四步高 三杠 混幺九
    七对 七星不靠 全双刻 清一色 一色三同顺 一色三节高 全大 全中 全小
    清龙 三色双龙会 一色三步高 全带五 三同刻 三暗刻
    全不靠 组合龙 大于五 小于五 三风刻
    花龙 推不倒 三色三同顺 三色三节高 无番和 妙手回春 海底捞月 杠上开花 抢杠和
    碰碰和 混一色 三色三步高 五门齐 全求人 双暗杠 双箭刻
    明暗杠
    全带幺 不求人 双明杠 和绝张
    箭刻 圈风刻 门风刻 门前清 平和 四归一 双同刻 双暗刻 暗杠 断幺
    一般高 喜相逢 连六 老少副 幺九刻 明杠 缺一门 无字 边张 坎张 单钓将 自摸 花牌
"""

_SUBJECTS = {
    declared: subject
    for subject in (honors, sequences, special_shapes, tile_kinds, triplets, winning)
    for declared in vars(subject).values()
    if isinstance(declared, Fan)
}

FANS = tuple(sorted(_SUBJECTS, key=lambda fan: _ORDER.split().index(fan.name)))


def tally(hand: NationalFacts) -> Tally:
    """Count once. To save time, leave out the subjects that have nothing for this hand."""
    idle = (
        not hand.orphan_triplets and honors,
        bool(hand.triplets) and not hand.sequence_runs and sequences,
        hand.form == "standard" and hand.suits > 1 and special_shapes,
        len(hand.triplets) < 2 and not hand.gangs and triplets,
    )
    return count_once(hand, _fans_outside(idle, hand.rules.fans))


@lru_cache(256)
def _fans_outside(subjects: tuple[object, ...], fans: tuple[Fan, ...]) -> list[Fan]:
    return [fan for fan in fans if _SUBJECTS[fan] not in subjects]

"""江油麻将: part of the national table, at the same values."""

from dataclasses import replace

from ..region import Example
from ..text import Text
from . import guobiao

_PRICED_LOCALLY = """
    无字 幺九刻 一般高 明杠 平和 四归一 圈风刻 门前清 箭刻 全带幺 和绝张 混一色 双箭刻 五门齐
    推不倒 三色三同顺 三色三节高 妙手回春 小于五 三风刻 组合龙 一色三步高 清龙 三同刻
    全小 一色三同顺 全双刻 七星不靠 三杠 一色四步高 一色四节高 一色四同顺
    小三元 字一色 一色双龙会 九莲宝灯 四杠 十三幺 大三元
"""
_NAMED_LOCALLY = (
    "七对 全不靠 清一色 一色三节高 碰碰和 抢杠和 不求人 自摸 缺一门 边张 坎张 单钓将 老少副"
)
_ON = {*_PRICED_LOCALLY.split(), *_NAMED_LOCALLY.split()}

_RULINGS = (
    Text(
        f"Local rules price 39 fans, and name 13 more without a price: {_NAMED_LOCALLY}. Those "
        "count at their national values. Change any with `fan_values`.",
        f"当地规则给出了 39 个番种的番数，另有 13 个只提到名字：{_NAMED_LOCALLY}。"
        "这些按国标番数计，可用 `fan_values` 修改。",
    ),
    Text(
        "The other 30 national fans are off, 暗杠, 杠上开花 and 花牌 among them. Switch any on "
        "with `fan_values`; a table that plays them all is `guobiao` with `min_fan` 0.",
        "其余 30 个国标番种默认不计，包括暗杠、杠上开花和花牌。可用 `fan_values` 打开；"
        "全部都计就是 `min_fan` 为 0 的国标。",
    ),
    Text(
        "What an off fan would have hidden counts: two open gangs are 明杠 × 2, four wind triplets "
        "hold a 三风刻, a seat-wind triplet is a 幺九刻, a 连七对 is 七对 and 清一色, and seven "
        "pairs of 1s, 9s and honours add 全带幺.",
        "不计的番种不再排斥其他番：两个明杠计明杠 × 2，四副风刻计三风刻，门风刻计幺九刻，"
        "连七对计七对加清一色，全是幺九和字牌的七对加计全带幺。",
    ),
    Text(
        "Where local notes on what is not counted stop, the national counting rules apply: 平和 "
        "hides 无字.",
        "当地规则没写“不计”的地方，按国标的不重复原则，如平和不计无字。",
    ),
    Text(
        "Local rules give no minimum and no payments; the default is no minimum, so a hand of 0 番 "
        "wins the antes, and national payments. Change them with `min_fan` and `ante`: with `ante` "
        "0 the discarder pays alone.",
        "当地规则没有起胡番数和付钱方法；默认不设起胡（0 番也能收底），按国标付钱。"
        "可用 `min_fan` 和 `ante` 修改，`ante` 为 0 即点炮者一家付。",
    ),
    Text(
        "Local rules do not speak of 一炮多响; by default the first claimant in turn wins. Change "
        "it with `multiple_winners`.",
        "当地规则没有提到一炮多响，默认按顺序最先的一家胡，可用 `multiple_winners` 修改。",
    ),
    Text(
        "五门齐 is the national one: three suits, a wind and a dragon. 推不倒 uses the shorter "
        "local list of tiles; change it with `tui_bu_dao_tiles`.",
        "五门齐按国标：万、饼、条、风、箭俱全。推不倒用当地较短的牌表，"
        "可用 `tui_bu_dao_tiles` 修改。",
    ),
)

_EXAMPLES = (
    Example(
        "pure_straight",
        Text("清龙 on a discard", "清龙点炮"),
        "score",
        {
            "hand": "456m23p55z",
            "melds": [{"type": "chi", "tiles": "123m"}, {"type": "chi", "tiles": "789m"}],
            "winning_tile": "4p",
            "context": {"seat": "south", "win_type": "discard", "discarder": "east"},
        },
    ),
    Example(
        "fan_switched_on",
        Text("暗杠 switched on, with gang money", "打开暗杠，另算杠钱"),
        "score",
        {
            "hand": "34m678s11z",
            "melds": [{"type": "an_gang", "tiles": "2222m"}, {"type": "chi", "tiles": "567p"}],
            "winning_tile": "5m",
            "context": {"seat": "west", "win_type": "self_draw"},
            "rules": {"fan_values": {"an_gang": 2}, "gang_money": {"an_gang": 2}},
            "explain": True,
        },
    ),
    Example(
        "which_discard",
        Text("Which discard leaves a wait?", "打哪张能听"),
        "waits",
        {"hand": "123456789m467p55z"},
    ),
)

REGION = replace(
    guobiao.REGION,
    id="jiangyou",
    name=Text("Jiangyou", "江油"),
    summary=Text(
        "The game of Jiangyou, Sichuan: 52 of the national fans, with no minimum. Each other "
        "player pays the ante; the discarder adds the 番, and on a self-draw all three do.",
        "四川江油玩法：采用国标中的 52 个番种，不设起胡。各家都付底，点炮者另付番数，"
        "自摸则三家都付。",
    ),
    aliases=(),
    rulings=_RULINGS,
    examples=_EXAMPLES,
    defaults={
        "tui_bu_dao_tiles": "34589p45689s5z",
        "fan_values": {fan.id: 0 for fan in guobiao.REGION.fans if fan.name not in _ON},
    },
)

"""What the catalogue says of it beyond its tables: rulings and examples."""

from ...region import Example
from ...text import Text

RULINGS = (
    Text(
        "Local rules do not speak of 一炮多响; by default the first claimant in turn wins. Change "
        "it with `multiple_winners`.",
        "当地规则没有提到一炮多响，默认按顺序最先的一家胡，可用 `multiple_winners` 修改。",
    ),
    Text(
        "Local rules leave one suit with honours open; by default it wins, without 清一色. Change "
        "it with `half_flush`.",
        "当地规则没有说明一种花色加字牌怎么算，默认可胡但不算清一色，可用 `half_flush` 修改。",
    ),
    Text(
        "Any reading that makes the winning tile a 夹胡, 边胡 or 单吊 will do, even if the hand "
        "has other waits. Demand a single one with `sole_wait`.",
        "只要胡的那张能看成夹胡、边胡或单吊即可，同时还听别的牌也不妨碍。"
        "可用 `sole_wait` 要求只听一张。",
    ),
    Text("Of the five waits, only the highest counts.", "五种听口只计最高的一种。"),
    Text(
        "Local rules call 夹五魁 high without a value, and show it only in 万; the default is 4. "
        "Change it with `fan_values`. Switched off, it is a 夹胡.",
        "当地规则只说夹五魁是高番，没有给出番数，且只举了万子；默认 4 番，可用 `fan_values` 修改。"
        "关掉后按夹胡计。",
    ),
    Text(
        "大宝 applies only when the winning tile is the 宝, and never to 天胡. A 宝 held earlier "
        "is an ordinary tile, and a discarded one stands for nothing.",
        "只有胡的那张是宝才算大宝，天胡不算。先前留在手里的宝是普通牌，"
        "别家打出的宝不能代替其他牌。",
    ),
    Text(
        "Local rules double now the wait and now all the 番; by default a 宝 multiplies the wait "
        "alone. Change it with `bao_scope` and `bao_factors`.",
        "当地规则时而说翻基础番，时而说翻总番；默认只翻听口的番，"
        "可用 `bao_scope` 和 `bao_factors` 修改。",
    ),
    Text(
        "Only one 宝 counts, the best paying. Ties go to 对宝, then 通宝, then 摸宝.",
        "宝只计一种，取最大的；相同时依次为对宝、通宝、摸宝。",
    ),
    Text(
        "On a self-draw each of the three pays the 番 in full. A robbed player pays as a "
        "discarder.",
        "自摸时三家各付全额。被抢杠者按点炮付。",
    ),
    Text(
        "Whoever pays a win also pays 10 bases if they chose 飘, and again if the winner did. "
        "Change it with `piao_stake`.",
        "付胡牌钱的一家若选了飘，加付 10 倍底分；胡牌者也飘则再加一份。可用 `piao_stake` 修改。",
    ),
)

EXAMPLES = (
    Example(
        "mo_bao",
        Text("摸宝 with 飘", "摸宝带飘"),
        "score",
        {
            "hand": "123m46p234789s55z",
            "winning_tile": "9m",
            "context": {
                "seat": "south",
                "win_type": "self_draw",
                "declared_ready": True,
                "piao": ["south", "west"],
                "bao": "9m",
                "bao_setter": "west",
            },
        },
    ),
    Example(
        "jia_wu_kui",
        Text("夹五魁 with a gang", "夹五魁带杠"),
        "score",
        {
            "hand": "46m123p789s55z",
            "melds": [{"type": "an_gang", "tiles": "2222s"}],
            "winning_tile": "5m",
            "context": {
                "seat": "west",
                "win_type": "discard",
                "discarder": "east",
                "declared_ready": True,
            },
        },
    ),
    Example(
        "may_declare",
        Text("May this hand 报听?", "能不能报听"),
        "waits",
        {"hand": "12345m456p789s55z"},
    ),
)

"""四川's own field and house rule."""

from ...kinds import Choice
from ...settings import Setting
from ...text import Text

VOID_SUIT = Setting(
    "void_suit",
    Choice(
        {"m": Text("Characters", "万"), "p": Text("Dots", "筒"), "s": Text("Bamboo", "条")},
        aliases={"饼": "p", "索": "s"},
    ),
    Text("Void suit (定缺)", "定缺"),
    Text("The suit that the player gave up at the start.", "开局时定缺的花色。"),
)

SELF_DRAW_BONUS = Setting(
    "self_draw_bonus",
    Choice(
        {
            "base": Text("One more base", "自摸加底"),
            "fan": Text("One more 番", "自摸加番"),
            "none": Text("Nothing", "不加"),
        }
    ),
    Text("Self-draw bonus", "自摸奖励"),
    Text("What a self-draw adds for each payer.", "自摸时每家多付什么。"),
    default="base",
)

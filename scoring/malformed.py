"""What is said of a request that cannot be read."""

from .errors import malformed

WRONG_TYPE = malformed("wrong_type", "Send {expected} here.", "此处应为{expected}。")
MISSING = malformed("missing_field", "{name} is required. Add it.", "缺少 {name}，请补上。")
UNKNOWN_FIELD = malformed(
    "unknown_field",
    "{sent} is not known here. Check its name, and which object it belongs in.",
    "此处没有 {sent}。请检查名称，以及它应该写在哪一层。",
)
MISSPELT_FIELD = malformed(
    "unknown_field",
    "{sent} is not known here. The nearest known name is {nearest}.",
    "此处没有 {sent}。最接近的名称是 {nearest}。",
)
UNKNOWN_VALUE = malformed(
    "unknown_value",
    "{sent} is not known. Send one of {known}.",
    "无法识别 {sent}。请从 {known} 中选择。",
)
MISSPELT_VALUE = malformed(
    "unknown_value",
    "{sent} is not known. Send one of {known}; the nearest is {nearest}.",
    "无法识别 {sent}。请从 {known} 中选择；最接近的是 {nearest}。",
)
NOT_IN_REGION = malformed(
    "not_in_region", "{region} has no {name}. Leave it out.", "{region}没有 {name}，请去掉。"
)
SEAT_IS_NUMBER = malformed(
    "seat_is_number",
    "A seat is this deal's wind, not a chair's number. Send winds[(chair - dealer) % 4], "
    "where winds is east, south, west, north.",
    "座位是本局的门风，不是椅子的编号。请传 winds[(chair - dealer) % 4]，"
    "其中 winds 依次为 east、south、west、north。",
)
OUT_OF_RANGE = malformed(
    "out_of_range",
    "Send a whole number from {low} to {high}.",
    "请填 {low} 到 {high} 之间的整数。",
)
BAD_BASE = malformed(
    "out_of_range",
    "Send a number above 0 and at most 1,000,000, with at most two decimals.",
    "底分须大于 0、不超过 1,000,000，且最多两位小数。",
)
AMOUNT_TOO_LARGE = malformed(
    "amount_too_large",
    "An amount would pass 10^13, where JSON readers lose cents. Lower base or the house values, "
    "or set max_fan.",
    "金额将超过 10^13，JSON 无法精确到分。请调低底分或番值，或设置封顶 max_fan。",
)
TOO_MANY_ITEMS = malformed("too_long", "Send at most {limit} items.", "最多只能有 {limit} 项。")
TEXT_TOO_LONG = malformed(
    "too_long",
    "Write these tiles in at most {limit} characters.",
    "这些牌请写在 {limit} 个字符以内。",
)
NAMED_TWICE = malformed(
    "duplicate", "{name} is given twice. Give it once.", "{name}出现了两次，请只保留一个。"
)

UNREADABLE_TILES = malformed(
    "bad_tiles",
    "{sent} is no tile. Write tiles like 123m456p789s11z or 一二三万 东东.",
    "{sent} 不是牌。请写成 123m456p789s11z 或 一二三万 东东 这样。",
)
NO_SUIT = malformed(
    "bad_tiles",
    "{sent} has no suit. Put m, p, s or z (or 万, 饼 or 条) after the numbers.",
    "{sent} 没有花色。请在数字后写上万、饼、条（或 m、p、s、z）。",
)
NO_SUCH_TILE = malformed(
    "bad_tiles",
    "{sent} names a tile that does not exist. Suits run from 1 to 9, honours from 1z to 7z and "
    "flowers from 1f to 8f.",
    "{sent} 中有不存在的牌。序数牌为 1 到 9，字牌为 1z 到 7z，花牌为 1f 到 8f。",
)
BAD_COUNT = malformed(
    "bad_tiles",
    "{sent} is no count of tiles. Count from 1 to 4, as in 3个4筒.",
    "{sent} 的张数不对。张数为 1 到 4，如 3个4筒。",
)
AMBIGUOUS_COUNT = malformed(
    "ambiguous_tiles",
    "{sent} can be read in two ways. Put exactly one tile after a count, as in 2个2万 3万.",
    "{sent} 有歧义。张数后面只能跟一种牌，如 2个2万 3万。",
)
AMBIGUOUS_LETTER = malformed(
    "ambiguous_tiles",
    "The letter in {sent} may be a suit, an honour or a Botzone code. Put a suit right after its "
    "numbers, as in 123s, and use Botzone codes for all tiles or for none.",
    "{sent} 中的字母可能是花色、字牌或 Botzone 代码。花色请紧跟数字，如 123s；"
    "Botzone 代码不能与其他写法混用。",
)
NOT_ONE_TILE = malformed(
    "not_one_tile", "Send exactly one tile, not {count}.", "此处只能有一张牌，现在有 {count} 张。"
)
GANG_OF_NO_KIND = malformed(
    "ambiguous_meld",
    "The kind of gang matters. Give its type: ming_gang, bu_gang or an_gang.",
    "杠的种类会影响算分。请写明 type：ming_gang（明杠）、bu_gang（补杠）或 an_gang（暗杠）。",
)

NO_WINNER = malformed("missing_field", "Name at least one winner.", "请至少写一位胡牌者。")
NO_WINNING_TILE = malformed(
    "missing_field",
    "Name the winning tile. Only the dealer's first-turn win has none.",
    "请指明胡的那张牌。只有庄家天胡可以不写。",
)
NO_DISCARDER = malformed(
    "missing_field",
    "Name the seat that discarded the tile or was robbed of it.",
    "请指明点炮或被抢杠的是哪一家。",
)
NO_GANG_DISCARDER = malformed(
    "missing_field",
    "At this table the discarder pays for a ming_gang. Name this one's discarder.",
    "本桌的明杠由点杠者付钱，请指明是哪一家点的杠。",
)
NO_WINNING_HAND = malformed(
    "missing_field",
    "{seat} claims a win. Send that seat's hand.",
    "{seat}报了胡，请提供这一家的手牌。",
)
HAND_AND_READY = malformed(
    "conflicting_fields",
    "Send hand or ready, not both.",
    "hand（手牌）和 ready（是否听牌）只能提供一个。",
)
READY_WITHOUT_DRAW = malformed(
    "conflicting_fields",
    "ready is for a draw. Set wall_exhausted, or leave ready out.",
    "ready 只用于流局。请设置 wall_exhausted，或去掉 ready。",
)

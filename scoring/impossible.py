"""What is said of a request that no real table could show."""

from .errors import impossible

WRONG_TILE_COUNT = impossible(
    "wrong_tile_count",
    "With {melds} melded, the hand holds {short} concealed tiles, or {full} with the last one; "
    "this one has {count}. Add or remove tiles, and keep melds out of hand.",
    "有 {melds} 副副露时，手牌应为 {short} 张，算上最后一张为 {full} 张；现在是 {count} 张。"
    "请增减手牌，副露不要写进手牌。",
)
WRONG_RESTING_COUNT = impossible(
    "wrong_tile_count",
    "With {melds} melded, a seat that claims no win holds {short} concealed tiles; this one has "
    "{count}. Add or remove tiles, and keep melds out of hand.",
    "有 {melds} 副副露时，未胡牌者的手牌应为 {short} 张；现在是 {count} 张。"
    "请增减手牌，副露不要写进手牌。",
)
SHORT_FIRST_HAND = impossible(
    "wrong_tile_count",
    "The hand is one tile short. Send every tile, or name the winning tile.",
    "手牌少一张。请写全手牌，或指明胡的那张牌。",
)
TOO_MANY_MELDS = impossible(
    "wrong_tile_count",
    "A hand has at most {limit} melds here. Remove the rest.",
    "这种玩法最多有 {limit} 副副露，请去掉多余的。",
)
WINNING_TILE_NOT_HELD = impossible(
    "winning_tile_not_in_hand",
    "The hand is full but has no {tile}. Correct the winning tile, or take one tile out of hand.",
    "手牌已满，其中却没有{tile}。请改正胡的那张牌，或从手牌中去掉一张。",
)
FIFTH_COPY = impossible(
    "too_many_copies",
    "This makes a fifth {tile}, and a set has four. Check every hand and meld; the winning tile "
    "and a turned-up tile count too.",
    "出现了第五张{tile}，而一副牌只有四张。请检查各家手牌和副露；胡的那张和翻开的那张也算在内。",
)
FLOWER_TWICE = impossible(
    "too_many_copies",
    "{tile} is there twice, and a set has one of each flower. Remove one.",
    "{tile}出现了两次，而每种花牌只有一张。请去掉一张。",
)
TILE_NOT_IN_PLAY = impossible(
    "tile_not_in_play",
    "This table plays without {tile}. Check the tile, the region and the house rules.",
    "本桌不用{tile}。请检查这张牌、玩法和房规。",
)
FLOWER_AS_TILE = impossible(
    "misplaced_tile",
    "{tile} is a flower, which is set aside. Send it in flowers.",
    "{tile}是花牌，不能留在手里。请写在 flowers（花牌）中。",
)
TILE_AS_FLOWER = impossible(
    "misplaced_tile",
    "{tile} is no flower. Flowers are 1f to 8f, or 春夏秋冬梅兰竹菊.",
    "{tile}不是花牌。花牌是春夏秋冬梅兰竹菊（1f 到 8f）。",
)

NO_MELD = impossible(
    "bad_meld",
    "These tiles are no meld. Send three in a row of one suit, or three alike.",
    "这些牌不成副露。请写同花色相连的三张，或相同的三张。",
)
NO_CHI = impossible(
    "bad_meld",
    "A chi is three in a row of one suit, such as 123m. Correct the tiles or the type.",
    "吃必须是同花色相连的三张，如一二三万。请改正牌或类型。",
)
NOT_ALIKE = impossible(
    "bad_meld",
    "Every {type} is {size} alike. Send them all, or the tile once.",
    "{type}必须是相同的 {size} 张。请写全，或只写一张。",
)
MELD_NOT_IN_PLAY = impossible(
    "meld_not_in_play",
    "{region} has no {type}. Tiles that were drawn belong in hand.",
    "{region}不能{type}。自己摸到的牌请写在手牌中。",
)
SEAT_NOT_IN_PLAY = impossible(
    "seat_not_in_play",
    "A table of {count} has no {seat}. Its seats are {seats}.",
    "{count} 人桌没有{seat}，只有{seats}。",
)

OWN_DISCARD = impossible(
    "impossible_discarder",
    "{seat} cannot claim their own tile. Name another seat as the discarder.",
    "{seat}不能要自己打出的牌。请改为另一家。",
)
CHI_FROM_ELSEWHERE = impossible(
    "impossible_discarder",
    "{seat} may chi only from the seat before, {before}. Correct the discarder or the seat.",
    "{seat}只能吃上家（{before}）的牌。请改正供牌者或座位。",
)
DISCARDED_AN_GANG = impossible(
    "impossible_discarder",
    "An an_gang takes no discard. Leave discarder out, or make it a ming_gang.",
    "暗杠没有点杠者。请去掉 discarder，或改为明杠。",
)
DISCARDED_SELF_DRAW = impossible(
    "impossible_discarder",
    "A self-draw has no discarder. Leave it out, or change win_type.",
    "自摸没有点炮者。请去掉 discarder，或改变胡牌方式。",
)

SHARED_SELF_DRAW = impossible(
    "impossible_win",
    "Only one seat can draw a tile. Name one winner, or change win_type.",
    "自摸只能有一家。请只写一位胡牌者，或改变胡牌方式。",
)
ROBBED_TILE_ELSEWHERE = impossible(
    "impossible_win",
    "The robbed seat has the other three {tile} as a peng, so no other can be in a hand or a "
    "meld. Check the tiles, or change win_type.",
    "被抢杠者碰了另外三张{tile}，别处不可能再有。请检查牌，或改变胡牌方式。",
)
NOTHING_TO_ROB = impossible(
    "impossible_win",
    "{seat} has no peng of {tile} to add to. Send a robbed gang as the peng it was.",
    "{seat}没有碰过{tile}，无杠可抢。被抢的杠请写成原来的碰。",
)
NO_GANG_BEFORE = impossible(
    "impossible_flag",
    "after_gang needs a gang that {seat} has just made. Send that gang, or drop the flag.",
    "杠后的牌需要{seat}刚刚开过杠。请补上这个杠，或去掉 after_gang。",
)
NOT_LAST_COPY = impossible(
    "impossible_flag",
    "{seat} holds a concealed {tile}, so the other three are not all in view. Drop last_copy.",
    "{seat}手里还有{tile}，另外三张不可能都已亮明。请去掉 last_copy（绝张）。",
)
ROBBED_LAST_TILE = impossible(
    "impossible_flag",
    "No gang is made on the last tile, so none can be robbed. Drop last_tile or change win_type.",
    "最后一张牌不能开杠，也就无杠可抢。请去掉 last_tile，或改变胡牌方式。",
)
FIRST_TURN_WITH = impossible(
    "impossible_flag",
    "A first turn is too early for {other}. Drop one of the two.",
    "第一巡不可能出现 {other}。请去掉其中一项。",
)
FIRST_TURN_PASSED = impossible(
    "impossible_flag",
    "{discarder} plays after {seat}, who has then had a turn. Drop first_turn or check the seats.",
    "{discarder}在{seat}之后出牌，此时{seat}已过第一巡。请去掉 first_turn，或检查座位。",
)

ONE_WIN_ONLY = impossible(
    "impossible_order",
    "In {region} a win ends the deal. Send one entry, with every seat that claims the tile.",
    "{region}有人胡牌即结束。请只写一次胡牌，把同时胡这张牌的各家写在一起。",
)
WON_AND_DRAWN = impossible(
    "impossible_order",
    "In {region} a deal ends in a win or a draw. Send wins or wall_exhausted, not both.",
    "{region}一局要么胡牌，要么流局。wins 和 wall_exhausted 只能有一个。",
)
DEAL_OVER = impossible(
    "impossible_order",
    "The deal was over before this. Remove it, or check the order of the wins.",
    "在此之前本局已经结束。请去掉它，或检查胡牌的先后。",
)
ALREADY_OUT = impossible(
    "impossible_order",
    "{seat} had won and left the table by then. Check the order of the wins, and after_wins.",
    "此时{seat}已经胡牌离场。请检查胡牌的先后和 after_wins。",
)
AFTER_UNSENT_WIN = impossible(
    "impossible_order",
    "The request has {count} wins, so this cannot follow more. Lower after_wins.",
    "请求中只有 {count} 次胡牌，after_wins 不能比它大。请调小。",
)

# Generated from the declarations and the regions by `make generate`.
openapi: 3.1.0
info:
  title: suanfan
  version: 1.2.0
  description: "Scores Chinese regional mahjong: the decomposition, the fans, and who pays whom. It keeps\
    \ no state.\n\n- A possible hand that does not win is an answer: 200, with `valid` false and a `reason`.\n\
    - Errors are `application/problem+json` (RFC 9457), each with a stable `code`.\n- `null` means left\
    \ out. An unknown field is refused.\n- Answers may gain fields. Values that may grow are open strings,\
    \ with today's in\n  `x-extensible-enum`.\n- `detail` and `formula` are for display only. `detail`\
    \ and the catalogue's texts follow\n  `Accept-Language`: English by default, or Chinese.\n"
servers:
- url: .
  description: Wherever this file was served from
paths:
  /v1/score:
    post:
      operationId: score
      summary: 'Score one hand: decomposition, fans and payments'
      tags:
      - Scoring
      parameters:
      - name: Accept-Language
        in: header
        description: '`en` (the default) or `zh`, for texts. Codes never change.'
        schema:
          type: string
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreAnswer'
              examples:
                shuangliao_mo_bao:
                  summary: '双辽: A drawn treasure (摸宝) with the side bet (飘)'
                  value:
                    valid: true
                    reason: null
                    fans:
                    - id: jia_hu
                      name: 夹胡
                      name_en: Closed wait
                      value: 2
                      count: 1
                      groups:
                      - 1
                    - id: piao_hu
                      name: 飘胡
                      name_en: Win with 飘
                      value: 1
                      count: 1
                      groups: []
                    - id: mo_bao
                      name: 摸宝
                      name_en: Drawn treasure
                      value: 2
                      count: 1
                      groups:
                      - 1
                    total_fan: 5
                    capped_fan: 5
                    multiplier: null
                    seat: south
                    decomposition:
                      form: standard
                      wait: closed
                      groups:
                      - type: sequence
                        tiles:
                        - 1m
                        - 2m
                        - 3m
                        concealed: true
                        winning: false
                      - type: sequence
                        tiles:
                        - 4p
                        - 9m
                        - 6p
                        concealed: true
                        winning: true
                        reads_as:
                        - 4p
                        - 5p
                        - 6p
                      - type: sequence
                        tiles:
                        - 2s
                        - 3s
                        - 4s
                        concealed: true
                        winning: false
                      - type: sequence
                        tiles:
                        - 7s
                        - 8s
                        - 9s
                        concealed: true
                        winning: false
                      - type: pair
                        tiles:
                        - 5z
                        - 5z
                        concealed: true
                        winning: false
                      winning_tile: 9m
                      wild_tile: 9m
                    region: shuangliao
                    payments:
                    - payer: east
                      payee: south
                      amount: 5
                      kind: win
                      formula: 5 × 1
                    - payer: west
                      payee: south
                      amount: 5
                      kind: win
                      formula: 5 × 1
                    - payer: north
                      payee: south
                      amount: 5
                      kind: win
                      formula: 5 × 1
                    - payer: east
                      payee: south
                      amount: 10
                      kind: piao
                      formula: 10 × 1
                    - payer: west
                      payee: south
                      amount: 20
                      kind: piao
                      formula: (10 + 10) × 1
                    - payer: north
                      payee: south
                      amount: 10
                      kind: piao
                      formula: 10 × 1
                    totals:
                      east: -15
                      south: 55
                      west: -25
                      north: -15
                    totals_by_kind:
                      win:
                        east: -5
                        south: 15
                        west: -5
                        north: -5
                      piao:
                        east: -10
                        south: 40
                        west: -20
                        north: -10
                    next_dealer: south
                    questions: []
        '503':
          description: The worker has more than it can take.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: In seconds.
              schema:
                type: integer
        '400':
          description: Not JSON, or nested too deeply.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Over 64 KiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Malformed, or impossible at a real table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
            examples:
              shuangliao_mo_bao:
                summary: '双辽: A drawn treasure (摸宝) with the side bet (飘)'
                value:
                  region: shuangliao
                  hand: 123m46p234789s55z
                  winning_tile: 9m
                  context:
                    seat: south
                    win_type: self_draw
                    declared_ready: true
                    piao:
                    - south
                    - west
                    bao: 9m
                    bao_setter: west
              shuangliao_jia_wu_kui:
                summary: '双辽: A closed five (夹五魁) with a gang'
                value:
                  region: shuangliao
                  hand: 46m123p789s55z
                  melds:
                  - type: an_gang
                    tiles: 2222s
                  winning_tile: 5m
                  context:
                    seat: west
                    win_type: discard
                    discarder: east
                    declared_ready: true
              jiangyou_pure_straight:
                summary: '江油: A pure straight (清龙) on a discard'
                value:
                  region: jiangyou
                  hand: 456m23p55z
                  melds:
                  - type: chi
                    tiles: 123m
                  - type: chi
                    tiles: 789m
                  winning_tile: 4p
                  context:
                    seat: south
                    win_type: discard
                    discarder: east
              jiangyou_fan_switched_on:
                summary: '江油: Concealed gangs (暗杠) switched on, with gang money'
                value:
                  region: jiangyou
                  hand: 34m678s11z
                  melds:
                  - type: an_gang
                    tiles: 2222m
                  - type: chi
                    tiles: 567p
                  winning_tile: 5m
                  context:
                    seat: west
                    win_type: self_draw
                  rules:
                    fan_values:
                      an_gang: 2
                    gang_money:
                      an_gang: 2
                  explain: true
              quanzhou_self_draw:
                summary: '泉州: A basic win (平胡) self-drawn: 20 from each'
                value:
                  region: quanzhou
                  base: 10
                  hand: 456p234789s5z
                  melds:
                  - type: chi
                    tiles: 123m
                  winning_tile: 5z
                  context:
                    seat: south
                    win_type: self_draw
              quanzhou_seven_pairs:
                summary: '泉州: Concealed seven pairs (七对) on a discard: 50'
                value:
                  region: quanzhou
                  base: 10
                  hand: 1122m33447p5566s
                  winning_tile: 7p
                  context:
                    seat: south
                    win_type: discard
                    discarder: west
              quanzhou_full_flush:
                summary: '泉州: A full flush (清一色) self-drawn: 90 from each'
                value:
                  region: quanzhou
                  base: 10
                  hand: 2345677899m
                  melds:
                  - type: chi
                    tiles: 123m
                  winning_tile: 9m
                  context:
                    seat: east
                    win_type: self_draw
              guobiao_half_flush:
                summary: '国标: A half flush (混一色) on a discard, explained'
                value:
                  region: guobiao
                  hand: 12356789p33z
                  melds:
                  - type: peng
                    tiles: 777z
                  winning_tile: 7p
                  context:
                    seat: south
                    win_type: discard
                    discarder: west
                  explain: true
              guobiao_knitted_straight:
                summary: '国标: A knitted straight (组合龙) with flowers'
                value:
                  region: guobiao
                  hand: 147m25p369s22z
                  melds:
                  - type: chi
                    tiles: 678s
                  flowers: 15f
                  winning_tile: 8p
                  context:
                    seat: north
                    win_type: self_draw
              quanzhou_youjin_you_jin:
                summary: '泉州游金: A roaming wild tile (游金) against a dealer on a streak'
                value:
                  region: quanzhou_youjin
                  hand: 1239m456p222s
                  melds:
                  - type: bu_gang
                    tiles: 1111p
                  - type: chi
                    tiles: 789s
                  flowers: 2f
                  winning_tile: 7m
                  context:
                    seat: south
                    win_type: self_draw
                    jin: 9m
                    dealer_streak: 2
                    special: you_jin
              quanzhou_youjin_san_jin_dao:
                summary: '泉州游金: Three wild tiles (三金倒), in any shape'
                value:
                  region: quanzhou_youjin
                  hand: 14799m258p369s11145z
                  winning_tile: 9m
                  context:
                    seat: west
                    win_type: self_draw
                    jin: 9m
                    special: san_jin_dao
              sichuan_seven_pairs:
                summary: '四川: Seven pairs (七对) with a root (根)'
                value:
                  region: sichuan
                  hand: 111122m3344556p
                  winning_tile: 6p
                  context:
                    seat: south
                    win_type: self_draw
                    void_suit: s
              hongzhong_dragon_seven_pairs:
                summary: '红中: Dragon seven pairs, and two birds hit'
                value:
                  region: hongzhong
                  hand: 66m444889p8899s7z
                  winning_tile: 4p
                  context:
                    seat: south
                    win_type: self_draw
                    birds: 9m7z
              guangdong_no_wild:
                summary: '广东: No wild tile, and two horses hit'
                value:
                  region: guangdong
                  hand: 123m456p23789s11z
                  winning_tile: 4s
                  context:
                    seat: south
                    win_type: self_draw
                    birds: 2m3p47z
              guangdong_four_wilds:
                summary: '广东: Four wild tiles, in any shape'
                value:
                  region: guangdong
                  hand: 147m258p369s5678f
                  winning_tile: 1z
                  context:
                    seat: south
                    win_type: self_draw
                    birds: 1357m
              changsha_small_win:
                summary: '长沙: A small win, with both birds on the winner'
                value:
                  region: changsha
                  hand: 123234m2345p789s
                  winning_tile: 2p
                  context:
                    seat: south
                    win_type: self_draw
                    birds: 2s6s
              xianggang_three_fan:
                summary: '香港: Three fans, self-drawn: 16 from each'
                value:
                  region: xianggang
                  hand: 123m456p23789s11z
                  winning_tile: 4s
                  context:
                    seat: south
                    win_type: self_draw
              xianggang_half_liability:
                summary: '香港: Little three dragons, where all three pay'
                value:
                  region: xianggang
                  hand: 123m5556667z
                  melds:
                  - type: chi
                    tiles: 789p
                  winning_tile: 7z
                  context:
                    seat: north
                    win_type: discard
                    discarder: west
                  rules:
                    shares:
                      discarder: 2
                      others: 1
              taiwan_ping_hu:
                summary: '台湾: All sequences, off a dealer on a streak'
                value:
                  region: taiwan
                  base: 20
                  hand: 456m234567p78s11z
                  melds:
                  - type: chi
                    tiles: 123m
                  winning_tile: 9s
                  context:
                    seat: south
                    win_type: discard
                    discarder: east
                    dealer_streak: 1
              taiwan_concealed_draw:
                summary: '台湾: Concealed and self-drawn, with a seat flower'
                value:
                  region: taiwan
                  hand: 123456m234567p78s11z
                  flowers: 2f
                  winning_tile: 9s
                  context:
                    seat: south
                    win_type: self_draw
              tuidaohu_straight:
                summary: '推倒和: A concealed straight of all sequences'
                value:
                  region: tuidaohu
                  hand: 12345678m234p55s
                  winning_tile: 9m
                  context:
                    seat: south
                    win_type: discard
                    discarder: west
              shenyang_closed_payers:
                summary: '沈阳: A self-draw, with a closed dealer'
                value:
                  region: shenyang
                  hand: '[234m]56m123p123s77z'
                  winning_tile: 7m
                  context:
                    seat: north
                    win_type: self_draw
                  others:
                    east: {}
                    south:
                      melds:
                      - 555p
                    west:
                      melds:
                      - 678s
              changchun_undeclared_discarder:
                summary: '长春: Seven pairs, paid for by an undeclared discarder'
                value:
                  region: changchun
                  hand: 9m448899p778899s
                  winning_tile: 9m
                  context:
                    seat: south
                    win_type: discard
                    discarder: west
                  others:
                    west:
                      declared_ready: false
              changchun_treasure:
                summary: '长春: A mixed gang, and a drawn treasure'
                value:
                  region: changchun
                  hand: 234m46p456s88s
                  melds:
                  - type: mixed_gang
                    tiles: 9m9p9s1s
                  winning_tile: 2z
                  context:
                    seat: south
                    win_type: self_draw
                    declared_ready: true
                    bao: 2z
              shanxi_dealer_discards:
                summary: '山西: Seven points, off a dealer who had declared'
                value:
                  region: shanxi
                  hand: 678m56p123456s11z
                  winning_tile: 7p
                  context:
                    seat: south
                    win_type: discard
                    discarder: east
                    declared_ready: true
                  others:
                    east:
                      declared_ready: true
              kawuxing_horse:
                summary: '卡五星: A closed five, with a horse and side bets'
                value:
                  region: kawuxing
                  hand: 123789p12346s55z
                  winning_tile: 5s
                  context:
                    seat: south
                    win_type: self_draw
                    birds: 3p
                    stake: 1
                  others:
                    east:
                      declared_ready: true
                    west: {}
              wuhan_own_fans:
                summary: '武汉: A small self-draw, with each loser''s own fans'
                value:
                  region: wuhan
                  hand: '[567p]123m1235p123s'
                  flowers: 77z
                  winning_tile: 5p
                  context:
                    seat: south
                    win_type: self_draw
                    turned_up: 8s
                  others:
                    east:
                      flowers: 7z
                    west:
                      melds:
                      - 222z
                      - 333z
                      flowers: 9s
                    north:
                      melds:
                      - 444z
              hangzhou_floating:
                summary: '杭州: A wait on any tile with a floating wild tile, on a dealer''s streak'
                value:
                  region: hangzhou
                  hand: 123456m123789p5z
                  winning_tile: 1z
                  context:
                    seat: south
                    win_type: self_draw
                    wilds_discarded: 1
                    dealer_streak: 1
                  others:
                    west: {}
              shanghai_flowers:
                summary: '上海: A concealed self-draw with three flowers'
                value:
                  region: shanghai
                  hand: 123789m123p123s4z
                  flowers: 57z1f
                  winning_tile: 4z
                  context:
                    seat: south
                    win_type: self_draw
                    declared_ready: true
              guizhou_seven_pairs:
                summary: '贵州: Seven pairs on a discard, before any chickens'
                value:
                  region: guizhou
                  hand: 113355m2277p449s
                  winning_tile: 9s
                  context:
                    seat: south
                    win_type: discard
                    discarder: west
  /v1/settle:
    post:
      operationId: settle
      summary: 'Settle a whole deal: several winners, everyone''s gangs, a draw'
      tags:
      - Scoring
      parameters:
      - name: Accept-Language
        in: header
        description: '`en` (the default) or `zh`, for texts. Codes never change.'
        schema:
          type: string
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SettleAnswer'
              examples:
                quanzhou_two_winners:
                  summary: '泉州: Several winners (一炮多响) with a gang'
                  value:
                    region: quanzhou
                    payments:
                    - payer: east
                      payee: north
                      amount: 20
                      kind: gang
                      formula: 2 × 10
                      tile: 7z
                    - payer: south
                      payee: north
                      amount: 20
                      kind: gang
                      formula: 2 × 10
                      tile: 7z
                    - payer: west
                      payee: north
                      amount: 20
                      kind: gang
                      formula: 2 × 10
                      tile: 7z
                    - payer: east
                      payee: south
                      amount: 50
                      kind: win
                      formula: 5 × 10
                    - payer: east
                      payee: west
                      amount: 10
                      kind: win
                      formula: 1 × 10
                    totals:
                      east: -80
                      south: 30
                      west: -10
                      north: 60
                    totals_by_kind:
                      gang:
                        east: -20
                        south: -20
                        west: -20
                        north: 60
                      win:
                        east: -60
                        south: 50
                        west: 10
                        north: 0
                    next_dealer: south
                    questions: []
                    claims:
                    - valid: true
                      reason: null
                      fans:
                      - id: qi_dui
                        name: 七对
                        name_en: Seven pairs
                        value: 4
                        count: 1
                        groups: []
                      - id: men_qing
                        name: 门清
                        name_en: Concealed hand
                        value: 1
                        count: 1
                        groups: []
                      total_fan: 5
                      capped_fan: 5
                      multiplier: null
                      seat: south
                      decomposition:
                        form: seven_pairs
                        wait: single
                        groups:
                        - type: pair
                          tiles:
                          - 1m
                          - 1m
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 2m
                          - 2m
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 3p
                          - 3p
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 4p
                          - 4p
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 7p
                          - 7p
                          concealed: true
                          winning: true
                        - type: pair
                          tiles:
                          - 5s
                          - 5s
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 6s
                          - 6s
                          concealed: true
                          winning: false
                        winning_tile: 7p
                        wild_tile: null
                    - valid: true
                      reason: null
                      fans:
                      - id: ping_hu
                        name: 平胡
                        name_en: Basic win
                        value: 1
                        count: 1
                        groups: []
                      total_fan: 1
                      capped_fan: 1
                      multiplier: null
                      seat: west
                      decomposition:
                        form: standard
                        wait: two_sided
                        groups:
                        - type: triplet
                          tiles:
                          - 9m
                          - 9m
                          - 9m
                          concealed: false
                          winning: false
                        - type: sequence
                          tiles:
                          - 5p
                          - 6p
                          - 7p
                          concealed: true
                          winning: true
                        - type: sequence
                          tiles:
                          - 1s
                          - 2s
                          - 3s
                          concealed: true
                          winning: false
                        - type: sequence
                          tiles:
                          - 7s
                          - 8s
                          - 9s
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 1z
                          - 1z
                          concealed: true
                          winning: false
                        winning_tile: 7p
                        wild_tile: null
        '503':
          description: The worker has more than it can take.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: In seconds.
              schema:
                type: integer
        '400':
          description: Not JSON, or nested too deeply.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Over 64 KiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Malformed, or impossible at a real table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SettleRequest'
            examples:
              quanzhou_two_winners:
                summary: '泉州: Several winners (一炮多响) with a gang'
                value:
                  region: quanzhou
                  base: 10
                  players:
                    south:
                      hand: 1122m33447p5566s
                    west:
                      hand: 56p123789s11z
                      melds:
                      - type: peng
                        tiles: 999m
                    north:
                      melds:
                      - type: an_gang
                        tiles: 7777z
                  wins:
                  - winners:
                    - south
                    - west
                    winning_tile: 7p
                    win_type: discard
                    discarder: east
              quanzhou_draw:
                summary: '泉州: A draw: two are ready'
                value:
                  region: quanzhou
                  base: 10
                  players:
                    east:
                      hand: 147m258p369s3456z
                    south:
                      hand: 1122m33447p5566s
                    west:
                      ready: true
                    north:
                      ready: false
                  wall_exhausted: true
              guobiao_two_winners:
                summary: '国标: Several winners (一炮多响) as a house rule'
                value:
                  region: guobiao
                  players:
                    south:
                      hand: 12356789p33z
                      melds:
                      - type: peng
                        tiles: 777z
                    west:
                      hand: 89p456789s11z
                      melds:
                      - type: chi
                        tiles: 123s
                  wins:
                  - winners:
                    - south
                    - west
                    winning_tile: 7p
                    win_type: discard
                    discarder: east
                  rules:
                    multiple_winners: true
              quanzhou_youjin_fan_differences:
                summary: '泉州游金: The losers settle their fan'
                value:
                  region: quanzhou_youjin
                  players:
                    east:
                      hand: 147m258p369s2345677z
                      flowers: 12f
                    south:
                      hand: 123456m789p234s1z
                      melds:
                      - type: chi
                        tiles: 567s
                      flowers: 678f
                    west:
                      hand: 258m369p147s2345667z
                    north:
                      hand: 368m247p258s2345z
                      melds:
                      - type: peng
                        tiles: 111p
                      flowers: 345f
                  wins:
                  - winners:
                    - south
                    winning_tile: 1z
                    win_type: self_draw
                  context:
                    jin: 9m
              sichuan_three_wins:
                summary: '四川: Three wins, and a gang between'
                value:
                  region: sichuan
                  players:
                    south:
                      hand: 123456m1112349p
                    west:
                      hand: 223p1133557799s
                    north:
                      hand: 456p2224568s
                      melds:
                      - type: an_gang
                        tiles: 7777p
                        after_wins: 1
                  wins:
                  - winners:
                    - south
                    winning_tile: 9p
                    win_type: discard
                    discarder: east
                  - winners:
                    - west
                    winning_tile: 3p
                    win_type: self_draw
                  - winners:
                    - north
                    winning_tile: 8s
                    win_type: discard
                    discarder: east
              sichuan_draw:
                summary: '四川: A draw: best waits (查大叫) and refunds (退税)'
                value:
                  region: sichuan
                  players:
                    east:
                      hand: 1112223334445m
                    south:
                      hand: 56789m11123499p
                    west:
                      hand: 229p1133557799s
                    north:
                      hand: 4567788p246s
                      melds:
                      - type: an_gang
                        tiles: 8888s
                  wall_exhausted: true
              changsha_opening:
                summary: '长沙: An opening win, and then a draw'
                value:
                  region: changsha
                  players:
                    west:
                      opening_wins:
                      - ban_ban_hu
                      opening_dice:
                      - 1
                      - 4
                  wall_exhausted: true
              guizhou_chickens:
                summary: '贵州: A self-draw, and the chickens after it'
                value:
                  region: guizhou
                  players:
                    east:
                      hand: 123789m123p7799s
                    south:
                      hand: 123456m23456p55s
                      discards: 1s
                      first_discards: 1s
                    west:
                      hand: 147m147p2589s
                      melds:
                      - type: peng
                        tiles: 888p
                        discarder: north
                    north:
                      hand: 258m369p2234678s
                  wins:
                  - winners:
                    - south
                    winning_tile: 7p
                    win_type: self_draw
                  context:
                    turned_up: 3s
  /v1/waits:
    post:
      operationId: waits
      summary: What a hand waits on; for a full hand, after each discard
      tags:
      - Scoring
      parameters:
      - name: Accept-Language
        in: header
        description: '`en` (the default) or `zh`, for texts. Codes never change.'
        schema:
          type: string
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/WaitsAnswer'
                - $ref: '#/components/schemas/DiscardsAnswer'
              examples:
                shuangliao_may_declare:
                  summary: '双辽: May this hand be declared ready (报听)?'
                  value:
                    ready: true
                    can_win: true
                    waits:
                    - tile: 3m
                      remaining: 3
                      self_draw:
                        valid: true
                        reason: null
                        fans:
                        - id: bian_hu
                          name: 边胡
                          name_en: Edge wait
                          value: 4
                          count: 1
                          groups:
                          - 0
                        total_fan: 4
                        capped_fan: 4
                        multiplier: null
                      discard:
                        valid: true
                        reason: null
                        fans:
                        - id: bian_hu
                          name: 边胡
                          name_en: Edge wait
                          value: 4
                          count: 1
                          groups:
                          - 0
                        total_fan: 4
                        capped_fan: 4
                        multiplier: null
                    - tile: 6m
                      remaining: 4
                      self_draw:
                        valid: false
                        reason:
                          code: wait_not_allowed
                          detail: A two-sided or double-pair wait may not win. It takes a closed, edge
                            or single wait.
                        fans: []
                        total_fan: 0
                        capped_fan: 0
                        multiplier: null
                      discard:
                        valid: false
                        reason:
                          code: wait_not_allowed
                          detail: A two-sided or double-pair wait may not win. It takes a closed, edge
                            or single wait.
                        fans: []
                        total_fan: 0
                        capped_fan: 0
                        multiplier: null
        '503':
          description: The worker has more than it can take.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: In seconds.
              schema:
                type: integer
        '400':
          description: Not JSON, or nested too deeply.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Over 64 KiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Malformed, or impossible at a real table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WaitsRequest'
            examples:
              shuangliao_may_declare:
                summary: '双辽: May this hand be declared ready (报听)?'
                value:
                  region: shuangliao
                  hand: 12345m456p789s55z
              jiangyou_which_discard:
                summary: '江油: Fourteen tiles, one step away'
                value:
                  region: jiangyou
                  hand: 123456789m467p55z
              quanzhou_jin_waits:
                summary: '泉州: Waits with a wild tile (金)'
                value:
                  region: quanzhou
                  hand: 123m46p234789s57z
                  context:
                    jin: 7z
              guobiao_nine_gates:
                summary: '国标: The nine waits of nine gates (九莲宝灯)'
                value:
                  region: guobiao
                  hand: 1112345678999m
              hongzhong_wild_waits:
                summary: '红中: Waits with a wild tile'
                value:
                  region: hongzhong
                  hand: 123m46p2234789s7z
  /v1/hints:
    post:
      operationId: hints
      summary: How far any hand is from ready, and which tiles help
      tags:
      - Scoring
      parameters:
      - name: Accept-Language
        in: header
        description: '`en` (the default) or `zh`, for texts. Codes never change.'
        schema:
          type: string
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HintsAnswer'
              examples:
                one_away:
                  summary: One exchange from ready
                  value:
                    shanten: 1
                    useful:
                    - tile: 2p
                      remaining: 4
                    - tile: 5p
                      remaining: 4
                    useful_count: 8
        '503':
          description: The worker has more than it can take.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: In seconds.
              schema:
                type: integer
        '400':
          description: Not JSON, or nested too deeply.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Over 64 KiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Malformed, or impossible at a real table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WaitsRequest'
            examples:
              one_away:
                summary: One exchange from ready
                value:
                  region: shuangliao
                  hand: 1239m1346p789s55z
  /v1/scoresheet:
    post:
      operationId: scoresheet
      summary: Keep an evening's score, by people's names
      tags:
      - Scoring
      parameters:
      - name: Accept-Language
        in: header
        description: '`en` (the default) or `zh`, for texts. Codes never change.'
        schema:
          type: string
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoresheetAnswer'
              examples:
                a_win_and_a_fine:
                  summary: A win that the table counted, and a fine
                  value:
                    region: shuangliao
                    deals:
                    - dealer: 老王
                      round_wind: east
                      dealer_streak: 0
                      seats:
                        east: 老王
                        south: 小李
                        west: 阿美
                      settlement:
                        region: shuangliao
                        payments:
                        - payer: east
                          payee: west
                          amount: 4
                          kind: win
                          formula: 4 × 1
                        - payer: south
                          payee: west
                          amount: 4
                          kind: win
                          formula: 4 × 1
                        totals:
                          east: -4
                          south: -4
                          west: 8
                        totals_by_kind:
                          win:
                            east: -4
                            south: -4
                            west: 8
                        next_dealer: west
                        questions: []
                        claims:
                        - valid: true
                          reason: null
                          fans:
                          - id: bao_fan
                            name: 报番
                            name_en: Counted by the table
                            value: 4
                            count: 1
                            groups: []
                          total_fan: 4
                          capped_fan: 4
                          multiplier: null
                          seat: west
                          decomposition:
                            form: any
                            wait: null
                            groups: []
                            winning_tile: null
                            wild_tile: null
                      questions: []
                      adjustments: []
                      totals:
                        老王: -4
                        小李: -4
                        阿美: 8
                      running:
                        老王: -4
                        小李: -4
                        阿美: 8
                    - dealer: 阿美
                      round_wind: east
                      dealer_streak: 0
                      seats:
                        east: 阿美
                        south: 老王
                        west: 小李
                      settlement: null
                      questions: []
                      adjustments:
                      - payer: 小李
                        payee: 老王
                        amount: 30
                        note: 诈胡
                      totals:
                        老王: 30
                        小李: -30
                        阿美: 0
                      running:
                        老王: 26
                        小李: -34
                        阿美: 8
                    totals:
                      老王: 26
                      小李: -34
                      阿美: 8
                    transfers:
                    - payer: 小李
                      payee: 老王
                      amount: 26
                    - payer: 小李
                      payee: 阿美
                      amount: 8
                    next:
                      dealer: 阿美
                      round_wind: east
                      dealer_streak: 0
                      seats:
                        east: 阿美
                        south: 老王
                        west: 小李
        '503':
          description: The worker has more than it can take.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: In seconds.
              schema:
                type: integer
        '400':
          description: Not JSON, or nested too deeply.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Over 512 KiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Malformed, or impossible at a real table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoresheetRequest'
            examples:
              a_win_and_a_fine:
                summary: A win that the table counted, and a fine
                value:
                  region: shuangliao
                  people:
                  - 老王
                  - 小李
                  - 阿美
                  deals:
                  - players:
                      阿美:
                        fan: 4
                    wins:
                    - winners:
                      - 阿美
                      win_type: self_draw
                  - adjustments:
                    - payer: 小李
                      payee: 老王
                      amount: 30
                      note: 诈胡
  /v1/score/batch:
    post:
      operationId: scoreBatch
      summary: Score many hands; a bad one spoils no other
      tags:
      - Scoring
      parameters:
      - name: Accept-Language
        in: header
        description: '`en` (the default) or `zh`, for texts. Codes never change.'
        schema:
          type: string
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnswer'
              examples:
                one_bad_item:
                  summary: One hand, and one that is miscounted
                  value:
                    results:
                    - valid: true
                      reason: null
                      fans:
                      - id: jia_hu
                        name: 夹胡
                        name_en: Closed wait
                        value: 2
                        count: 1
                        groups:
                        - 1
                      - id: piao_hu
                        name: 飘胡
                        name_en: Win with 飘
                        value: 1
                        count: 1
                        groups: []
                      - id: mo_bao
                        name: 摸宝
                        name_en: Drawn treasure
                        value: 2
                        count: 1
                        groups:
                        - 1
                      total_fan: 5
                      capped_fan: 5
                      multiplier: null
                      seat: south
                      decomposition:
                        form: standard
                        wait: closed
                        groups:
                        - type: sequence
                          tiles:
                          - 1m
                          - 2m
                          - 3m
                          concealed: true
                          winning: false
                        - type: sequence
                          tiles:
                          - 4p
                          - 9m
                          - 6p
                          concealed: true
                          winning: true
                          reads_as:
                          - 4p
                          - 5p
                          - 6p
                        - type: sequence
                          tiles:
                          - 2s
                          - 3s
                          - 4s
                          concealed: true
                          winning: false
                        - type: sequence
                          tiles:
                          - 7s
                          - 8s
                          - 9s
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 5z
                          - 5z
                          concealed: true
                          winning: false
                        winning_tile: 9m
                        wild_tile: 9m
                      region: shuangliao
                      payments:
                      - payer: east
                        payee: south
                        amount: 5
                        kind: win
                        formula: 5 × 1
                      - payer: west
                        payee: south
                        amount: 5
                        kind: win
                        formula: 5 × 1
                      - payer: north
                        payee: south
                        amount: 5
                        kind: win
                        formula: 5 × 1
                      - payer: east
                        payee: south
                        amount: 10
                        kind: piao
                        formula: 10 × 1
                      - payer: west
                        payee: south
                        amount: 20
                        kind: piao
                        formula: (10 + 10) × 1
                      - payer: north
                        payee: south
                        amount: 10
                        kind: piao
                        formula: 10 × 1
                      totals:
                        east: -15
                        south: 55
                        west: -25
                        north: -15
                      totals_by_kind:
                        win:
                          east: -5
                          south: 15
                          west: -5
                          north: -5
                        piao:
                          east: -10
                          south: 40
                          west: -20
                          north: -10
                      next_dealer: south
                      questions: []
                    - error:
                        type: about:blank
                        title: Unprocessable Entity
                        status: 422
                        code: invalid_request
                        detail: With 0 melded, the hand holds 13 concealed tiles, or 14 with the last
                          one; this one has 3. Add or remove tiles, and write melds in brackets or in
                          `melds`.
                        errors:
                        - pointer: /hand
                          code: wrong_tile_count
                          detail: With 0 melded, the hand holds 13 concealed tiles, or 14 with the last
                            one; this one has 3. Add or remove tiles, and write melds in brackets or in
                            `melds`.
        '503':
          description: The worker has more than it can take.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: In seconds.
              schema:
                type: integer
        '400':
          description: Not JSON, or nested too deeply.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Over 512 KiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Malformed, or impossible at a real table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            examples:
              one_bad_item:
                summary: One hand, and one that is miscounted
                value:
                  requests:
                  - region: shuangliao
                    hand: 123m46p234789s55z
                    winning_tile: 9m
                    context:
                      seat: south
                      win_type: self_draw
                      declared_ready: true
                      piao:
                      - south
                      - west
                      bao: 9m
                      bao_setter: west
                  - region: shuangliao
                    hand: 123m
                    winning_tile: 9m
                    context:
                      seat: south
                      win_type: self_draw
                      declared_ready: true
                      piao:
                      - south
                      - west
                      bao: 9m
                      bao_setter: west
  /v1/tiles:
    post:
      operationId: readTiles
      summary: Read tiles as people write them
      tags:
      - Scoring
      parameters:
      - name: Accept-Language
        in: header
        description: '`en` (the default) or `zh`, for texts. Codes never change.'
        schema:
          type: string
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TilesAnswer'
              examples:
                mixed:
                  summary: Several notations
                  value:
                    tiles:
                    - 1m
                    - 2m
                    - 3m
                    - 4p
                    - 4p
                    - 4p
                    - 1z
                    - 1z
                    melds:
                    - type: peng
                      tiles:
                      - 7z
                      - 7z
                      - 7z
                      offset: null
                    winning_tile: 1z
        '503':
          description: The worker has more than it can take.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: In seconds.
              schema:
                type: integer
        '400':
          description: Not JSON, or nested too deeply.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Over 64 KiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Malformed, or impossible at a real table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TilesRequest'
            examples:
              mixed:
                summary: Several notations
                value:
                  tiles: '[碰中] 123m 3个4筒 东东 +🀀'
  /v1/regions:
    get:
      operationId: listRegions
      summary: The regions
      tags:
      - Catalogue
      parameters:
      - name: Accept-Language
        in: header
        description: '`en` (the default) or `zh`, for texts. Codes never change.'
        schema:
          type: string
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RegionList'
        '503':
          description: The worker has more than it can take.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: In seconds.
              schema:
                type: integer
  /v1/regions/{id}:
    get:
      operationId: describeRegion
      summary: One region's fans, house rules and rulings
      tags:
      - Catalogue
      parameters:
      - name: Accept-Language
        in: header
        description: '`en` (the default) or `zh`, for texts. Codes never change.'
        schema:
          type: string
      - name: id
        in: path
        required: true
        description: The region.
        schema:
          type: string
        example: shuangliao
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Region'
        '503':
          description: The worker has more than it can take.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: In seconds.
              schema:
                type: integer
        '404':
          description: No such region.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/regions/check:
    post:
      operationId: checkRegion
      summary: Check a region's document, and get its catalogue. TOML is read as application/toml
      tags:
      - Catalogue
      parameters:
      - name: Accept-Language
        in: header
        description: '`en` (the default) or `zh`, for texts. Codes never change.'
        schema:
          type: string
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Region'
        '503':
          description: The worker has more than it can take.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: In seconds.
              schema:
                type: integer
        '400':
          description: Not JSON, or nested too deeply.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Over 64 KiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Malformed, or impossible at a real table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegionDocument'
            examples:
              one_more_fan:
                summary: A table that borrows a fan
                value:
                  format: 1
                  name: 外婆家
                  fans:
                  - pattern: 碰碰胡
                    value: 4
                  extends: shuangliao
  /v1/patterns:
    get:
      operationId: listPatterns
      summary: The patterns that a document may pick
      tags:
      - Catalogue
      parameters:
      - name: Accept-Language
        in: header
        description: '`en` (the default) or `zh`, for texts. Codes never change.'
        schema:
          type: string
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PatternList'
        '503':
          description: The worker has more than it can take.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: In seconds.
              schema:
                type: integer
  /healthz:
    get:
      operationId: health
      summary: Liveness
      tags:
      - Operations
      parameters:
      - name: Accept-Language
        in: header
        description: '`en` (the default) or `zh`, for texts. Codes never change.'
        schema:
          type: string
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
components:
  schemas:
    Adjustment:
      type: object
      properties:
        payer:
          type: string
          minLength: 1
          maxLength: 40
          description: Who pays.
        payee:
          type: string
          minLength: 1
          maxLength: 40
          description: Who is paid.
        amount:
          type: number
          exclusiveMinimum: 0
          maximum: 10000000000000
          description: With at most two decimals. It need be no multiple of `base`.
        note:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What it is for.
      required:
      - payer
      - payee
      - amount
      additionalProperties: false
    AnyObject:
      type: object
      additionalProperties: true
      description: Any JSON object.
    AnyRequest:
      anyOf:
      - $ref: '#/components/schemas/ScoreRequest'
      - $ref: '#/components/schemas/WaitsRequest'
      - $ref: '#/components/schemas/SettleRequest'
      - $ref: '#/components/schemas/AnyObject'
      description: A request to one of the scoring routes.
    AppliedRules:
      type: object
      additionalProperties:
        anyOf:
        - $ref: '#/components/schemas/SettingValue'
        - type: 'null'
      description: Every house rule, fit to send back as `rules`.
    BatchAnswer:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchResult'
          description: An answer or an error for each request, in order.
      required:
      - results
    BatchError:
      type: object
      properties:
        error:
          $ref: '#/components/schemas/Problem'
          description: What `/v1/score` would have refused this item with.
      required:
      - error
    BatchRequest:
      type: object
      properties:
        requests:
          type: array
          items:
            $ref: '#/components/schemas/ScoreRequest'
          maxItems: 200
          description: Requests as /v1/score takes them.
      required:
      - requests
      additionalProperties: false
    BatchResult:
      oneOf:
      - $ref: '#/components/schemas/ScoreAnswer'
      - $ref: '#/components/schemas/BatchError'
      description: One item's answer, or its error.
    Bird:
      type: object
      properties:
        tile:
          $ref: '#/components/schemas/Tile'
          description: The tile turned up.
        hits:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
          description: The seats whose payment it raises.
      required:
      - tile
      - hits
    Choice:
      type: object
      properties:
        id:
          type: string
          description: What to send.
        label:
          type: string
          description: What to show.
        needs_tiles:
          type: boolean
          description: False for a special win that needs no hand.
        win_types:
          type: array
          items:
            type: string
          description: 'For a special win: how it may be won.'
      required:
      - id
      - label
    Claim:
      type: object
      properties:
        valid:
          type: boolean
          description: Whether the hand wins.
        reason:
          anyOf:
          - $ref: '#/components/schemas/Reason'
          - type: 'null'
          description: Why it does not.
        fans:
          type: array
          items:
            $ref: '#/components/schemas/FanLine'
          description: The fans that count. For no win, only below a minimum.
        total_fan:
          type: integer
          description: The sum of value × count.
        capped_fan:
          type: integer
          description: '`total_fan` after `max_fan`.'
        multiplier:
          anyOf:
          - $ref: '#/components/schemas/Multiplier'
          - type: 'null'
          description: Where the way of winning multiplies the money.
        tallies:
          type: array
          items:
            $ref: '#/components/schemas/TallyLine'
          description: What else the money counts, beside 番.
        seat:
          $ref: '#/components/schemas/Seat'
          description: Whose hand it is.
        decomposition:
          anyOf:
          - $ref: '#/components/schemas/Decomposition'
          - type: 'null'
          description: The reading that pays most, if any.
        uncounted:
          type: array
          items:
            $ref: '#/components/schemas/Uncounted'
          description: 'With `explain`: fans shown but not scored.'
        specials:
          type: array
          items:
            $ref: '#/components/schemas/Claimable'
          description: 'Where tiles can show a special win: those that could be claimed for more. None
            is inferred.'
        birds:
          type: array
          items:
            $ref: '#/components/schemas/Bird'
          description: Where birds were turned up for this win.
      required:
      - valid
      - reason
      - fans
      - total_fan
      - capped_fan
      - multiplier
      - seat
      - decomposition
    Claimable:
      type: object
      properties:
        special:
          type: string
          description: What to send as `special`.
        total_fan:
          type: integer
          description: The 番 that the hand would then have.
      required:
      - special
      - total_fan
    Counts:
      type: object
      additionalProperties:
        type: integer
      description: Whole numbers, by the ids of the region's tallies.
    Debt:
      type: object
      properties:
        payer:
          type: string
          description: Who pays.
        payee:
          type: string
          description: Who is paid.
        amount:
          type: number
          description: Above 0.
        note:
          type: string
          description: An adjustment's note.
      required:
      - payer
      - payee
      - amount
    Decomposition:
      type: object
      properties:
        form:
          type: string
          x-extensible-enum:
          - standard
          - seven_pairs
          - thirteen_orphans
          - knitted_straight
          - honors_and_knitted
          - pairs_and_triplet
          - three_jin
          - any
          description: The hand's shape. `any` is a win without one.
        wait:
          type:
          - string
          - 'null'
          x-extensible-enum:
          - edge
          - closed
          - single
          - two_sided
          - double_pair
          description: Where the winning tile went.
        groups:
          type: array
          items:
            $ref: '#/components/schemas/Group'
          description: Melds and concealed groups in tile order, the pair last.
        winning_tile:
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
          description: The tile won on. In the dealer's first hand, the best one.
        wild_tile:
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
          description: The tile that is wild in this reading; of several, the first.
      required:
      - form
      - wait
      - groups
      - winning_tile
      - wild_tile
    Discard:
      type: object
      properties:
        ready:
          type: boolean
          description: There is a wait.
        can_win:
          type: boolean
          description: One of the waits is a valid win, so the player may declare 报听.
        waits:
          type: array
          items:
            $ref: '#/components/schemas/Wait'
          description: In tile order.
        tile:
          $ref: '#/components/schemas/Tile'
          description: The tile to discard.
      required:
      - ready
      - can_win
      - waits
      - tile
    DiscardHint:
      type: object
      properties:
        shanten:
          type:
          - integer
          - 'null'
          description: 'Fewest exchanges to ready: 0 is ready, -1 complete, null out of reach.'
        useful:
          type: array
          items:
            $ref: '#/components/schemas/Useful'
          description: For a hand one tile short, in tile order.
        useful_count:
          type: integer
          description: The sum of their `remaining`.
        can_win:
          type: boolean
          description: 'For such a hand at shanten 0: a wait is a valid win.'
        reason:
          $ref: '#/components/schemas/Reason'
          description: 'Why no wait is a valid win. For a full hand: why that holds after every discard.'
        tile:
          $ref: '#/components/schemas/Tile'
          description: The tile to discard.
      required:
      - shanten
      - tile
    DiscardsAnswer:
      type: object
      properties:
        discards:
          type: array
          items:
            $ref: '#/components/schemas/Discard'
          description: 'Each that leaves a wait: those that can win first, by most live tiles that do.'
        reason:
          $ref: '#/components/schemas/Reason'
          description: Where the hand's suits bar it from being ready.
      required:
      - discards
    DocumentAmount:
      type: object
      properties:
        id:
          type: string
          description: What requests and answers call it.
        name:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          description: What people call it.
        about:
          anyOf:
          - $ref: '#/components/schemas/DocumentText1000'
          - type: string
            minLength: 1
            maxLength: 1000
          - type: 'null'
          description: What it means, in a player's words.
        default:
          anyOf:
          - type: number
          - type: array
            items: {}
          description: Its value, until a house rule changes it.
      required:
      - id
      - name
      - default
      additionalProperties: false
    DocumentCondition:
      anyOf:
      - $ref: '#/components/schemas/DocumentEntry'
      - type: array
        items:
          $ref: '#/components/schemas/DocumentEntry'
      description: A pattern's name, a condition, or a list of them. docs/region-format.md has the keys.
    DocumentEntry:
      anyOf:
      - type: string
      - $ref: '#/components/schemas/AnyObject'
      description: A pattern and what the region makes of it. docs/region-format.md has the keys.
    DocumentExample:
      type: object
      properties:
        id:
          type: string
          description: What requests and answers call it.
        title:
          anyOf:
          - $ref: '#/components/schemas/DocumentText80'
          - type: string
            minLength: 1
            maxLength: 80
          description: What it shows.
        route:
          type: string
          enum:
          - score
          - settle
          - waits
          - hints
          description: Where to send it.
        request:
          $ref: '#/components/schemas/AnyObject'
          description: The request, without its region.
      required:
      - id
      - title
      - route
      - request
      additionalProperties: false
    DocumentLabels:
      type: object
      properties:
        round_wind:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        piao:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `shuangliao`.
        bao:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `shuangliao`, `changchun`.
        bao_setter:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `shuangliao`.
        jin:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `quanzhou`, `quanzhou_youjin`.
        turned_up:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `wuhan`, `guizhou`.
        dealer_streak:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `quanzhou_youjin`, `taiwan`, `hangzhou`.
        declared_ready:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        void_suit:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `sichuan`.
        wilds_discarded:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `guangdong`, `hangzhou`.
        opening_wins:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `changsha` (`si_xi`, `ban_ban_hu`, `que_yi_se`,
            `liu_liu_shun`, `san_tong`).
        opening_dice:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `changsha`.
        stake:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        bound_to:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `hangzhou`, `shanghai`.
        discards:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `guizhou`.
        first_discards:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `guizhou`.
        counts:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `wuhan` (`big`), `hangzhou` (`chi`), `shanghai`
            (`hua`), `guizhou` (`ji`).
        special:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `quanzhou_youjin` (`san_jin_dao`, `you_jin`,
            `shuang_you`, `san_you`), `changsha` (`shuang_gang_hua`), `xianggang` (`gang_shang_gang`,
            `xiao_hua_hu`, `da_hua_hu`), `taiwan` (`tian_ting`, `di_ting`, `ba_xian_guo_hai`, `qi_qiang_yi`),
            `tuidaohu` (`tian_ting`), `changchun` (`chong_bao`), `hangzhou` (`shi_feng`), `guizhou` (`ruan_bao`,
            `yuan_bao`).
        after_gang:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        last_tile:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        last_copy:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        first_turn:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        birds:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        birds_hit:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        liable:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        discarder:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        skip_payment:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        after_wins:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        paid:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        first_discard:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `guizhou`.
        in_a_row:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `kawuxing`.
        led_to_discard:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        flowers:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        opened:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        ready:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
        wilds_held:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it. Only in `guangdong`, `hangzhou`.
        mixed_gang:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What this table calls it.
      additionalProperties: false
    DocumentMixedGangs:
      type: object
      properties:
        families:
          type: array
          items:
            $ref: '#/components/schemas/Tiles'
          minItems: 1
          maxItems: 12
          description: The kinds of tile that go together. A mixed gang gives the hand all of its family.
        grows:
          type:
          - boolean
          - 'null'
          description: It starts with any three different tiles of a family, and may take more of them.
            Otherwise it is one each of a whole family.
        joker:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: A tile that stands for any other, in a mixed gang only.
      required:
      - families
      additionalProperties: false
    DocumentName:
      type: object
      properties:
        id:
          type: string
          description: What requests and answers call it.
        name:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          description: What people call it.
      required:
      - id
      - name
      additionalProperties: false
    DocumentSetAside:
      type: object
      properties:
        tiles:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The kinds that are set aside in every deal.
        from_turned_up:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - previous
            - same
            - next
          maxItems: 3
          description: 'The kinds that `turned_up` indicates: the one before it, its own, or the next.
            Default: ().'
        may_be_held:
          type:
          - boolean
          - 'null'
          description: A hand may keep them for a while, though it never melds them.
      additionalProperties: false
    DocumentShare:
      type: object
      properties:
        curve:
          type: string
          enum:
          - fan
          - doubling
          - di_plus_fan
          - growing_di_plus_fan
          - di_plus_fan_and_streak
          - table
          - small_and_big
          description: The curve.
        starts_at:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'The fan whose share is 1. Fewer are 1 too. Default: 0.'
      required:
      - curve
      additionalProperties: false
    DocumentSwitch:
      type: object
      properties:
        id:
          type: string
          description: What requests and answers call it.
        name:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          description: What people call it.
        about:
          anyOf:
          - $ref: '#/components/schemas/DocumentText1000'
          - type: string
            minLength: 1
            maxLength: 1000
          - type: 'null'
          description: What it means, in a player's words.
        default:
          type:
          - boolean
          - 'null'
          description: Whether it is on.
      required:
      - id
      - name
      additionalProperties: false
    DocumentTally:
      type: object
      properties:
        id:
          type: string
          description: What requests and answers call it.
        name:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          description: What people call it.
        about:
          anyOf:
          - $ref: '#/components/schemas/DocumentText1000'
          - type: string
            minLength: 1
            maxLength: 1000
          - type: 'null'
          description: What it means, in a player's words.
        multiplies:
          type:
          - boolean
          - 'null'
          description: Its fans multiply each other, and with none it is 1.
      required:
      - id
      - name
      additionalProperties: false
    DocumentText1000:
      type: object
      properties:
        zh:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 1000
          description: In Chinese.
        en:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 1000
          description: In English.
      additionalProperties: false
    DocumentText40:
      type: object
      properties:
        zh:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: In Chinese.
        en:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: In English.
      additionalProperties: false
    DocumentText80:
      type: object
      properties:
        zh:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: In Chinese.
        en:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: In English.
      additionalProperties: false
    DocumentTurnedUp:
      type: object
      properties:
        required:
          type:
          - boolean
          - 'null'
          description: Every deal with tiles must send it. By default, only where it makes tiles wild.
        honors:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              $ref: '#/components/schemas/Tiles'
            minItems: 1
            maxItems: 7
          maxItems: 7
          description: Lists of honours in the order that they follow each other, each back to its first.
            Unless given they are 东南西北 and 中发白.
        taken_as:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              $ref: '#/components/schemas/Tiles'
            minItems: 2
            maxItems: 2
          maxItems: 7
          description: 'Pairs of tiles: where the first is turned up, it indicates what the second would.'
      additionalProperties: false
    DocumentWild:
      type: object
      properties:
        jin:
          type:
          - string
          - 'null'
          enum:
          - none
          - optional
          - required
          - null
          description: Whether each deal names a wild tile of its own, in the field `jin`. Only in `quanzhou`,
            `quanzhou_youjin`.
        name:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What people call it.
        turned_up:
          type:
          - boolean
          - 'null'
          description: One copy of `jin` is out of play. Only in `wuhan`, `guizhou`.
        fifth_copy:
          type:
          - boolean
          - 'null'
          description: 'False: the concealed tiles, as read, hold at most four of a kind.'
        melds:
          type:
          - boolean
          - 'null'
          description: It may be melded, as itself.
        wins_on_discard:
          type:
          - boolean
          - 'null'
          description: A discarded one can be won on.
        from_turned_up:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - previous
            - same
            - next
          maxItems: 3
          description: 'The kinds that `turned_up` indicates: the one before it, its own, or the next.
            Default: ().'
      additionalProperties: false
    Doubt:
      type: object
      properties:
        code:
          type: string
          description: Stable. docs/errors.md lists them.
        pointer:
          type: string
          description: A JSON Pointer into the region's document.
        detail:
          type: string
          description: The cause and the mend. For display only.
      required:
      - code
      - pointer
      - detail
    Example:
      type: object
      properties:
        id:
          type: string
          description: Unique within the region.
        title:
          type: string
          description: What it shows.
        path:
          type: string
          description: The route to POST it to.
        request:
          $ref: '#/components/schemas/AnyRequest'
          description: The whole request.
      required:
      - id
      - title
      - path
      - request
    Fan:
      type: object
      properties:
        id:
          type: string
          description: Stable, in snake_case pinyin.
        name:
          type: string
          description: The Chinese name.
        name_en:
          type: string
          description: The English name.
        value:
          type:
          - integer
          - 'null'
          description: 'Its default here: 0 if off, null if worked out from other fans.'
        usual_value:
          type:
          - integer
          - 'null'
          description: Its value in its own table, to switch it on with.
        description:
          type: string
          description: What earns it.
        hides:
          type: array
          items:
            type: string
          description: The ids of the fans that it rules out.
        pattern:
          type:
          - string
          - 'null'
          description: The id of its pattern in the library.
        tally:
          type: string
          description: 'The id of the tally that it adds to: `fan` for 番.'
        whose:
          type: string
          description: Whose hand it looks at. Any but `winner` counts for each payment apart.
      required:
      - id
      - name
      - name_en
      - value
      - usual_value
      - description
      - hides
      - pattern
      - tally
      - whose
    FanLine:
      type: object
      properties:
        id:
          type: string
          description: Stable, in snake_case pinyin.
        name:
          type: string
          description: The Chinese name.
        name_en:
          type: string
          description: The English name.
        value:
          type: integer
          description: What it is worth each time.
        count:
          type: integer
          description: How many times it is earned.
        groups:
          type: array
          items:
            type: integer
          description: Indexes of the groups that earn it; empty for the whole hand.
      required:
      - id
      - name
      - name_en
      - value
      - count
      - groups
    Group:
      type: object
      properties:
        type:
          type: string
          x-extensible-enum:
          - sequence
          - triplet
          - gang
          - mixed_gang
          - pair
          - knitted
          - singles
          description: What the tiles make.
        tiles:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
          description: The real tiles.
        concealed:
          type: boolean
          description: False for an open meld, and a triplet that another's tile completed.
        winning:
          type: boolean
          description: This group took the winning tile.
        reads_as:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
          description: 'With a wild tile: what each tile is read as.'
      required:
      - type
      - tiles
      - concealed
      - winning
    Health:
      type: object
      properties:
        status:
          type: string
          description: '`ok`: the worker is answering.'
      required:
      - status
    HintsAnswer:
      type: object
      properties:
        shanten:
          type:
          - integer
          - 'null'
          description: 'Fewest exchanges to ready: 0 is ready, -1 complete, null out of reach.'
        useful:
          type: array
          items:
            $ref: '#/components/schemas/Useful'
          description: For a hand one tile short, in tile order.
        useful_count:
          type: integer
          description: The sum of their `remaining`.
        can_win:
          type: boolean
          description: 'For such a hand at shanten 0: a wait is a valid win.'
        reason:
          $ref: '#/components/schemas/Reason'
          description: 'Why no wait is a valid win. For a full hand: why that holds after every discard.'
        discards:
          type: array
          items:
            $ref: '#/components/schemas/DiscardHint'
          description: 'For a full hand: lowest shanten first, then those that can win, then most useful
            tiles.'
      required:
      - shanten
    HouseRules:
      type: object
      properties:
        min_fan:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: A hand worth less does not win.
        max_fan:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: The most fan that is paid for. 0 is no cap.
        multiple_winners:
          type:
          - boolean
          - 'null'
          description: Every valid claim on one tile is paid (一炮多响). Otherwise only the first in turn
            is.
        gang_money:
          type:
          - object
          - 'null'
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 1000
          description: 'What each other player pays for a gang, in bases, whoever wins. It is never capped.
            Keys: `ming_gang`, `bu_gang`, `an_gang`, `mixed_gang`.'
        gang_discarder_pays:
          type:
          - boolean
          - 'null'
          description: A gang on a discard is paid once, by its discarder.
        half_flush:
          type:
          - string
          - 'null'
          enum:
          - plain
          - flush
          - barred
          - null
          description: What a hand of one suit with honours is. Only in `shuangliao`.
        sole_wait:
          type:
          - boolean
          - 'null'
          description: The hand must wait on one tile only, except the dealer's first. Only in `shuangliao`.
        piao_stake:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: What whoever pays a win adds if they chose the side bet, and again if the winner
            did, in bases. Only in `shuangliao`.
        bao_factors:
          type:
          - object
          - 'null'
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 1000
          description: 'What each kind of treasure multiplies by. 0 and 1 both add nothing. Keys: `mo_bao`,
            `dui_bao`, `tong_bao`. Only in `shuangliao`.'
        bao_scope:
          type:
          - string
          - 'null'
          enum:
          - wait
          - total
          - null
          description: Whether a treasure multiplies the wait alone or the extras too. Only in `shuangliao`.
        player_count:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 4
          description: How many play. Seats fill from east.
        removed_tiles:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: Kinds of tile taken out of the set. No hand holds them or waits on them.
        draw_cancels_gangs:
          type:
          - boolean
          - 'null'
          description: A draw with no winner pays no gang money.
        shares:
          type:
          - object
          - 'null'
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 1000
          description: 'How many shares of a win the discarder pays, each other loser pays on a discard,
            and each loser pays on a self-draw. Keys: `discarder`, `others`, `self_draw`.'
        robbed_pays:
          type:
          - string
          - 'null'
          enum:
          - discard
          - all
          - null
          description: As a discard; or the robbed player alone pays their own part of a self-draw, once
            for every other seat.
        dealer_factor:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Multiplies each payment for a win that the dealer makes or receives.
        win_types:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - self_draw
            - discard
            - rob_gang
          minItems: 1
          maxItems: 3
          description: A complete hand that is won another way is no win.
        meld_types:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - chi
            - peng
            - ming_gang
            - bu_gang
            - an_gang
            - mixed_gang
          maxItems: 6
          description: The melds that may be made.
        pair_ranks:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 9
          maxItems: 9
          description: The pair beside the sets must be a suit tile of these ranks, such as 2, 5 and 8.
            With none, any pair will do.
        bird_effect:
          type:
          - string
          - 'null'
          enum:
          - none
          - add
          - stake
          - double
          - face
          - null
          description: What each bird that hits does to a payment for a win.
        bird_value:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: What a hit adds, in bases, where it adds an amount.
        bird_hits:
          type:
          - string
          - 'null'
          enum:
          - winner
          - either
          - one_five_nine
          - null
          description: 1, 5, 9 and 东 point at east; 2, 6, 南 and 中 at south; 3, 7, 西 and 发 at west; 4,
            8, 北 and 白 at north.
        bird_count:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: How many birds a win turns up at most.
        bird_win_types:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - self_draw
            - discard
            - rob_gang
          maxItems: 3
          description: The wins after which birds are turned up.
        bird_from:
          type:
          - string
          - 'null'
          enum:
          - dealer
          - winner
          - null
          description: The seat that a 1 points at. The others follow in turn.
        max_payment:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: The most that one seat owes for one win with its birds, in bases, before anyone
            pays for another. The birds' part is cut first. 0 is no cap.
        all_at_max_payment:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: What each pays instead, in bases, where three losers all reach `max_payment`. 0
            is off.
        losing_gang:
          type:
          - string
          - 'null'
          enum:
          - paid
          - disputed
          - unpaid
          - to_winner
          - null
          description: What becomes of the money of a gang that led to a losing discard (杠上炮).
        fan_values:
          type:
          - object
          - 'null'
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 1000
          description: 'What each fan is worth. 0 switches it off: it then hides nothing, and a special
            shape without its own fan is no win. Keys: the fans'' ids or Chinese names.'
        ante:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: What everyone who did not win pays a winner, in bases, before any fan. Only in
            `jiangyou`, `guobiao`.
        tui_bu_dao_tiles:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The tiles that a hand of reversible tiles may be made of. Only in `jiangyou`, `guobiao`.
        ready_money:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: At a draw, what each player who is not ready pays each who is, in bases. Only in
            `quanzhou`.
        melds_spoil_waits:
          type:
          - boolean
          - 'null'
          description: A tile is no wait if the player has all four, melds counted. Otherwise only four
            in the concealed hand spoil it. Only in `quanzhou`, `sichuan`, `kawuxing`, `guizhou`.
        max_jin_on_discard:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: A hand with more wild tiles may not win on a discard or by robbing. Only in `quanzhou_youjin`.
        di:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: What is added to the fan. Where the dealer pays or is paid it is × (2 + the streak).
            Only in `quanzhou_youjin`, `taiwan`, `tuidaohu`, `shanghai`.
        di_amount:
          type:
          - number
          - 'null'
          exclusiveMinimum: 0
          maximum: 1000000
          description: The flat part as an amount of money, in place of `di`. For stakes of 50 and 20,
            this is 50 and `base` is 20. Only in `quanzhou_youjin`, `taiwan`, `tuidaohu`, `shanghai`.
        multipliers:
          type:
          - object
          - 'null'
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 1000
          description: 'What each way to win multiplies a share by. Keys: `discard`, `self_draw`, `rob_gang`,
            `san_jin_dao`, `you_jin`, `shuang_you`, `san_you`. Only in `quanzhou_youjin`.'
        dealer_stays:
          type:
          - boolean
          - 'null'
          description: The dealer stays after their own win or a draw. Otherwise the deal always passes.
            Only in `quanzhou_youjin`, `xianggang`, `taiwan`, `tuidaohu`, `shenyang`, `changchun`, `shanxi`,
            `hangzhou`.
        gang_passes_a_draw:
          type:
          - boolean
          - 'null'
          description: After a draw in which anyone made a gang, south deals. Only in `quanzhou_youjin`,
            `xianggang`, `taiwan`, `tuidaohu`, `shenyang`, `changchun`, `shanxi`, `hangzhou`.
        self_draw_bonus:
          type:
          - string
          - 'null'
          enum:
          - base
          - fan
          - none
          - null
          description: What a self-draw adds for each payer. Only in `sichuan`.
        four_wilds_win:
          type:
          - boolean
          - 'null'
          description: Four wild tiles are a win of no fan, in any shape. Only in `hongzhong`.
        min_share:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: A hand whose share, once multiplied, is less does not win. Only in `guangdong`.
        share_values:
          type:
          - object
          - 'null'
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 1000
          description: 'The share of a win of no fan, and of each fan; and both where the dealer pays
            or is paid. Keys: `xiao_hu`, `da_hu`, `dealer_xiao_hu`, `dealer_da_hu`. Only in `changsha`.'
        each_opening_pays:
          type:
          - boolean
          - 'null'
          description: A player is paid for each opening win that they show, and not just once. Only in
            `changsha`.
        points:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 0
            maximum: 1000000
          minItems: 1
          maxItems: 100
          description: The share at 0 fan, at 1 fan and so on. The last serves beyond. Only in `xianggang`.
        flowers:
          type:
          - boolean
          - 'null'
          description: The table plays with the eight flowers. Only in `xianggang`.
        third_flower:
          type:
          - string
          - 'null'
          enum:
          - 菊
          - 竹
          - null
          description: Which of the two is numbered 3, and so is west's. Only in `xianggang`, `taiwan`.
        concealed_with_flowers:
          type:
          - boolean
          - 'null'
          description: A concealed hand (门前清) counts at a table that plays with flowers too. Only in `xianggang`.
        strict_ping_hu:
          type:
          - boolean
          - 'null'
          description: It is barred with any flower or honour, and needs no chi. Only in `taiwan`.
        big_gang_factor:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: What multiplies the money of a gang of 1 dot, 1 bamboo or dragons. Only in `changchun`.
        added_tile_money:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: What each other seat pays for each tile of a mixed gang past its third, in bases.
            Only in `changchun`.
        dealer_points:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: What a payment adds where the winner deals, or where the payer deals and either
            discarded or the win was drawn. Only in `shanxi`.
        self_draw_factor:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: What a self-draw multiplies each payment by. Only in `shanxi`.
        min_points_drawn:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: The least number that a drawn winning tile may have. An honour has 10. Only in
            `shanxi`.
        min_points_discarded:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: The least number that a discarded winning tile may have. An honour has 10. Only
            in `shanxi`.
        any_four:
          type:
          - boolean
          - 'null'
          description: 'Four alike count whichever tile wins, once: as open for a peng with its fourth
            in hand, or else as concealed. Only in `kawuxing`.'
        both_shown_count:
          type:
          - boolean
          - 'null'
          description: A hand laid open counts twice where both the winner and the payer have one. Only
            in `kawuxing`.
        min_fan_on_discard:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: The least fan that a win on another's tile needs, a hand laid open included. Only
            in `kawuxing`.
        open_counts_once:
          type:
          - boolean
          - 'null'
          description: Being open is one fan in all, in place of one for each open meld. Only in `wuhan`.
        small_hand:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: What a small hand is worth before it is doubled, in bases. Only in `wuhan`.
        big_hand:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: What each big hand is worth before it is doubled, in bases. Keep it even, since
            it may be multiplied by 1.5. Only in `wuhan`.
        small_dealer_factor:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: What multiplies a small hand's payment that the dealer makes or receives. Only
            in `wuhan`.
        small_way_factor:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: What multiplies a small hand's payment, for all on a self-draw and for the discarder
            on a discard. Only in `wuhan`.
        dealer_factors:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 0
            maximum: 1000000
          minItems: 1
          maxItems: 100
          description: What multiplies a payment that the dealer makes or receives, at a streak of 0,
            1 and so on. The last serves beyond. Only in `hangzhou`.
        binding_chi:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How many chi bind a seat to the seat before it. Only in `hangzhou`.
        bound_factor:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How many times the total the seat after the winner pays, where it made those chi.
            Only in `hangzhou`.
        min_hua_drawn:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: The least flowers with which a hand that has no fan of its tiles may self-draw.
            Only in `shanghai`.
        min_hua_discarded:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: The least flowers with which such a hand may win on another's tile. Only in `shanghai`.
        bound_shares_drawn:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How many shares each bound seat pays on a self-draw, when nobody else pays. Only
            in `shanghai`.
        bound_shares_discarded:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How many more shares each bound seat pays on another's tile. Only in `shanghai`.
      additionalProperties: true
      description: A mapping changes only the keys that it names. `GET /v1/regions/{id}` gives each region's
        defaults and fans. A document may add switches of its own, true or false.
    InputError:
      type: object
      properties:
        pointer:
          type: string
          description: A JSON Pointer into the request as it was sent; in a batch, into the item.
        code:
          type: string
          description: Stable. docs/errors.md lists them.
        detail:
          type: string
          description: The cause and the mend. For display only.
      required:
      - pointer
      - code
      - detail
    Loser:
      type: object
      properties:
        seat:
          $ref: '#/components/schemas/Seat'
          description: Whose hand it is.
        fans:
          type: array
          items:
            $ref: '#/components/schemas/FanLine'
          description: What was counted.
        total_fan:
          type: integer
          description: The sum of value × count.
      required:
      - seat
      - fans
      - total_fan
    Meld:
      type: object
      properties:
        type:
          anyOf:
          - type: string
            enum:
            - chi
            - peng
            - ming_gang
            - bu_gang
            - an_gang
            - mixed_gang
          - type: string
          description: '`ming_gang` takes a discard, `bu_gang` adds to a peng, and `an_gang` is concealed.
            A `mixed_gang` is of different tiles, where the region has one.'
        tiles:
          $ref: '#/components/schemas/Tiles'
          description: The meld's tiles. One of tiles alike may give its tile once. A seat that sends
            no `hand` may leave them out where they do not matter.
        discarder:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: Who gave the tile. Needed only for a gang that its discarder pays for.
        skip_payment:
          type:
          - boolean
          - 'null'
          description: 'This gang earns no money. Default: false.'
        after_wins:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'Where play goes on after a win: how many wins came before this gang. Default:
            0.'
        paid:
          type:
          - boolean
          - 'null'
          description: 'This gang was paid on the spot. Its money is left out, and handed back if the
            deal''s end takes gang money back. Default: false.'
        first_discard:
          type:
          - boolean
          - 'null'
          description: 'The meld was made on the deal''s first discard of its kind. Only in `guizhou`.
            Default: false.'
        in_a_row:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 5
          description: 'This is the nth gang in a row, with no discard between. Only in `kawuxing`. Default:
            1.'
        led_to_discard:
          type:
          - boolean
          - 'null'
          description: 'Of a seat''s several gangs, this is the one that its losing discard followed.
            Default: false.'
        offset:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 3
          description: 'In place of `discarder`, as /v1/tiles gives it: 1, 2 and 3 are the seat before,
            across and after.'
      required:
      - type
      - tiles
      additionalProperties: false
    Multiplier:
      type: object
      properties:
        id:
          type: string
          description: Stable, in snake_case pinyin.
        name:
          type: string
          description: The Chinese name.
        name_en:
          type: string
          description: The English name.
        factor:
          type: integer
          description: What each share is multiplied by.
      required:
      - id
      - name
      - name_en
      - factor
    Outcome:
      type: object
      properties:
        valid:
          type: boolean
          description: Whether the hand wins.
        reason:
          anyOf:
          - $ref: '#/components/schemas/Reason'
          - type: 'null'
          description: Why it does not.
        fans:
          type: array
          items:
            $ref: '#/components/schemas/FanLine'
          description: The fans that count. For no win, only below a minimum.
        total_fan:
          type: integer
          description: The sum of value × count.
        capped_fan:
          type: integer
          description: '`total_fan` after `max_fan`.'
        multiplier:
          anyOf:
          - $ref: '#/components/schemas/Multiplier'
          - type: 'null'
          description: Where the way of winning multiplies the money.
        tallies:
          type: array
          items:
            $ref: '#/components/schemas/TallyLine'
          description: What else the money counts, beside 番.
      required:
      - valid
      - reason
      - fans
      - total_fan
      - capped_fan
      - multiplier
    Pattern:
      type: object
      properties:
        id:
          type: string
          description: What a document writes as `pattern`.
        name:
          type: string
          description: The usual Chinese name.
        name_en:
          type: string
          description: The English name.
        names:
          type: array
          items:
            type: string
          description: Every Chinese name. One that no other pattern has serves as its id.
        fan_id:
          type: string
          description: The id of a fan of it, unless the document gives another.
        description:
          type: string
          description: What earns it.
        parameters:
          type: array
          items:
            $ref: '#/components/schemas/Setting'
          description: The keys that it takes beside `pattern`.
        example:
          $ref: '#/components/schemas/AnyObject'
          description: A `/v1/score` request that shows it, without a region.
        example_parameters:
          $ref: '#/components/schemas/AnyObject'
          description: The parameters that the example is for.
        example_seat:
          type: string
          description: The loser who shows it there, where a winner cannot.
      required:
      - id
      - name
      - name_en
      - names
      - fan_id
      - description
      - parameters
      - example
      - example_parameters
    PatternList:
      type: object
      properties:
        patterns:
          type: array
          items:
            $ref: '#/components/schemas/Pattern'
          description: The library.
      required:
      - patterns
    Payment:
      type: object
      properties:
        payer:
          $ref: '#/components/schemas/Seat'
          description: Who pays.
        payee:
          $ref: '#/components/schemas/Seat'
          description: Who is paid.
        amount:
          type: number
          description: Above 0, and exact. Unless `di_amount` is set, a multiple of `base`.
        kind:
          $ref: '#/components/schemas/PaymentKind'
          description: What it is for.
        formula:
          type: string
          description: How the amount came about, ending in the base. For display only.
        tile:
          $ref: '#/components/schemas/Tile'
          description: 'For gang money: the gang''s tile.'
        fans:
          type: array
          items:
            $ref: '#/components/schemas/FanLine'
          description: The fans that count for this payment alone.
      required:
      - payer
      - payee
      - amount
      - kind
      - formula
    PaymentKind:
      type: string
      x-extensible-enum:
      - win
      - gang
      - piao
      - not_ready
      - fan_difference
      - birds
      - opening
      - refund
      - chickens
      - other
      description: What a payment is for.
    PaymentLabel:
      type: object
      properties:
        id:
          $ref: '#/components/schemas/PaymentKind'
          description: A payment's `kind`.
        label:
          type: string
          description: What to show.
      required:
      - id
      - label
    Player:
      type: object
      properties:
        hand:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: 'The concealed tiles, with or without the winning tile: the count tells. Melds
            may stand in brackets, and + before the winning tile.'
        melds:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/PlayerMeld'
            - $ref: '#/components/schemas/Tiles'
          maxItems: 5
          description: Every chi, peng and gang, concealed gangs too. Bare tiles are a chi or a peng.
        flowers:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The flowers set aside, and any other tiles that the region sets aside as it does
            flowers.
        declared_ready:
          type:
          - boolean
          - 'null'
          description: 'The player declared that the hand is ready (报听). Default: false.'
        void_suit:
          type:
          - string
          - 'null'
          enum:
          - m
          - p
          - s
          - null
          description: The suit that the player gave up at the start. Only in `sichuan`.
        wilds_discarded:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
          description: 'How many wild tiles the player threw away in this deal. Only in `guangdong`, `hangzhou`.
            Default: 0.'
        opening_wins:
          type:
          - array
          - 'null'
          items:
            type: string
          maxItems: 12
          description: What the player's first hand showed, on their word. Only in `changsha` (`si_xi`,
            `ban_ban_hu`, `que_yi_se`, `liu_liu_shun`, `san_tong`).
        opening_dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 6
          maxItems: 2
          description: The dice thrown for an opening win, as its birds. Only in `changsha`.
        stake:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'The seat''s side bet, in bases. Whoever pays a share of a win adds their own and
            the winner''s. Default: 0.'
        bound_to:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Seat'
          maxItems: 3
          description: The seats that are bound to this winner (承包). Only in `hangzhou`, `shanghai`.
        discards:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The seat's discards that count and still lie on the table. Only in `guizhou`.
        first_discards:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: Those of `discards` that were the deal's first of their kind. Only in `guizhou`.
        counts:
          anyOf:
          - $ref: '#/components/schemas/Counts'
          - type: 'null'
          description: 'Whole numbers by the ids of the region''s tallies: a count of the table''s own,
            or one that the seat''s tiles would show, stated in their place. Only in `wuhan` (`big`),
            `hangzhou` (`chi`), `shanghai` (`hua`), `guizhou` (`ji`).'
        ready:
          type:
          - boolean
          - 'null'
          description: 'In place of `hand`, where a deal''s end pays for it: whether the player was ready.'
        fan:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'In place of `hand`, taken on trust: a winner''s fan, or where the deal''s end
            pays, a loser''s, or those of a ready seat''s best wait.'
        wilds_held:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
          description: 'With `fan`: how many wild tiles the winner held. Only in `guangdong`, `hangzhou`.'
        opened:
          type:
          - boolean
          - 'null'
          description: 'In place of `hand` and its melds: the seat has a chi, a peng or an open gang.
            Default: false.'
        first_turn:
          type:
          - boolean
          - 'null'
          description: 'The winner has not discarded yet, and nobody has melded. Default: false.'
        special:
          type:
          - string
          - 'null'
          description: The special win claimed. It is checked, and never inferred. An empty string says
            that none is claimed. On a player, it is that seat's own. Only in `quanzhou_youjin` (`san_jin_dao`,
            `you_jin`, `shuang_you`, `san_you`), `changsha` (`shuang_gang_hua`), `xianggang` (`gang_shang_gang`,
            `xiao_hua_hu`, `da_hua_hu`), `taiwan` (`tian_ting`, `di_ting`, `ba_xian_guo_hai`, `qi_qiang_yi`),
            `tuidaohu` (`tian_ting`), `changchun` (`chong_bao`), `hangzhou` (`shi_feng`), `guizhou` (`ruan_bao`,
            `yuan_bao`).
        liable:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: The seat that pays everyone's part of this win (包), birds included. On a player,
            it is for that winner alone.
      additionalProperties: false
    PlayerMeld:
      type: object
      properties:
        type:
          anyOf:
          - type: string
            enum:
            - chi
            - peng
            - ming_gang
            - bu_gang
            - an_gang
            - mixed_gang
          - type: string
          description: '`ming_gang` takes a discard, `bu_gang` adds to a peng, and `an_gang` is concealed.
            A `mixed_gang` is of different tiles, where the region has one.'
        tiles:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The meld's tiles. One of tiles alike may give its tile once. A seat that sends
            no `hand` may leave them out where they do not matter.
        discarder:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: Who gave the tile. Needed only for a gang that its discarder pays for.
        skip_payment:
          type:
          - boolean
          - 'null'
          description: 'This gang earns no money. Default: false.'
        after_wins:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'Where play goes on after a win: how many wins came before this gang. Default:
            0.'
        paid:
          type:
          - boolean
          - 'null'
          description: 'This gang was paid on the spot. Its money is left out, and handed back if the
            deal''s end takes gang money back. Default: false.'
        first_discard:
          type:
          - boolean
          - 'null'
          description: 'The meld was made on the deal''s first discard of its kind. Only in `guizhou`.
            Default: false.'
        in_a_row:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 5
          description: 'This is the nth gang in a row, with no discard between. Only in `kawuxing`. Default:
            1.'
        led_to_discard:
          type:
          - boolean
          - 'null'
          description: 'Of a seat''s several gangs, this is the one that its losing discard followed.
            Default: false.'
        offset:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 3
          description: 'In place of `discarder`, as /v1/tiles gives it: 1, 2 and 3 are the seat before,
            across and after.'
      required:
      - type
      additionalProperties: false
    Problem:
      type: object
      properties:
        type:
          type: string
          description: Always `about:blank`.
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
          description: The HTTP status.
        code:
          type: string
          description: Stable. docs/errors.md lists them.
        detail:
          type: string
          description: The cause and the mend. For display only.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/InputError'
          description: 'For 422: up to 20 of shape or of a document, or else the first of meaning.'
      required:
      - type
      - title
      - status
      - code
      - detail
    Question:
      type: object
      properties:
        code:
          $ref: '#/components/schemas/QuestionCode'
          description: What kind of thing was left out.
        pointer:
          type: string
          description: The field of the request that would settle it.
        detail:
          type: string
          description: What was assumed. For display only.
        seat:
          $ref: '#/components/schemas/Seat'
          description: The seat that it is about, if any.
      required:
      - code
      - pointer
      - detail
    QuestionCode:
      type: string
      x-extensible-enum:
      - seat_left_out
      - losers_left_out
      - birds_left_out
      - special_not_claimed
      - gang_in_doubt
      description: Stable. docs/api.md lists them.
    Readiness:
      type: object
      properties:
        east:
          type: boolean
          description: Whether it was ready.
        south:
          type: boolean
          description: Whether it was ready.
        west:
          type: boolean
          description: Whether it was ready.
        north:
          type: boolean
          description: Whether it was ready.
    Reason:
      type: object
      properties:
        code:
          $ref: '#/components/schemas/ReasonCode'
          description: The first that applies, for the reading that gets furthest.
        detail:
          type: string
          description: The reason in a player's words. For display only.
      required:
      - code
      - detail
    ReasonCode:
      type: string
      x-extensible-enum:
      - special_not_met
      - incomplete_hand
      - win_type_not_allowed
      - jin_discarded
      - too_many_jin
      - not_declared_ready
      - suits_not_allowed
      - no_terminal_or_honor
      - pair_not_allowed
      - wait_not_allowed
      - requirement_not_met
      - below_min_fan
      - below_min_share
      - outranked
      description: Stable. docs/errors.md lists them.
    Region:
      type: object
      properties:
        id:
          type: string
          description: What to send as `region`.
        name:
          type: string
          description: The Chinese name.
        name_en:
          type: string
          description: The English name.
        summary:
          type: string
          description: How it is played and paid.
        aliases:
          type: array
          items:
            type: string
          description: Its other names, for a search.
        area:
          type:
          - string
          - 'null'
          description: The part of the country that it is from, for grouping a list.
        unit:
          type: string
          description: 'What fans are counted in: 番, or 台.'
        tiles:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
          description: The kinds of tile in the set.
        sets:
          type: integer
          description: How many sets a standard hand has beside its pair.
        forms:
          type: array
          items:
            type: string
          description: The shapes that may win without a special claim.
        meld_types:
          type: array
          items:
            type: string
          description: The melds that may be made.
        plays_on:
          type: boolean
          description: Play goes on after a win.
        wild_tiles:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
          description: The tiles that are wild in every deal.
        wild_field:
          type:
          - string
          - 'null'
          description: The deal field, if any, that names a wild tile.
        turned_up:
          type:
          - string
          - 'null'
          description: The deal field, if any, one copy of whose tile is out of play.
        set_aside:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
          description: The kinds, beside flowers, that every deal sends in `flowers`.
        turned_up_kinds:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/TurnedUpKinds'
          description: 'Where `turned_up` makes tiles wild or sets them aside: which, for each tile turned
            up.'
        mixed_gangs:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Tile'
          description: The families of tiles that make a `mixed_gang`.
        tallies:
          type: array
          items:
            $ref: '#/components/schemas/Tally'
          description: What is counted beside 番.
        stated:
          $ref: '#/components/schemas/Stated'
          description: What a seat may state in place of its tiles.
        fans:
          type: array
          items:
            $ref: '#/components/schemas/Fan'
          description: Every fan, on or off.
        rules:
          type: array
          items:
            $ref: '#/components/schemas/Setting'
          description: The house rules, with this region's defaults.
        fields:
          $ref: '#/components/schemas/RegionFields'
          description: The optional fields that matter here.
        payment_kinds:
          type: array
          items:
            $ref: '#/components/schemas/PaymentLabel'
          description: The kinds of payment that it can make.
        labels:
          type: object
          additionalProperties:
            type: string
          description: What to show for each id that a text has in backticks.
        rulings:
          type: array
          items:
            type: string
          description: Where local rules are open, and what is done there.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Doubt'
          description: Where the document most likely does not mean what was meant.
        examples:
          type: array
          items:
            $ref: '#/components/schemas/Example'
          description: Requests to try.
        document:
          $ref: '#/components/schemas/AnyObject'
          description: The document that was checked.
      required:
      - id
      - name
      - name_en
      - summary
      - aliases
      - area
      - unit
      - tiles
      - sets
      - forms
      - meld_types
      - plays_on
      - wild_tiles
      - wild_field
      - turned_up
      - set_aside
      - mixed_gangs
      - tallies
      - stated
      - fans
      - rules
      - fields
      - payment_kinds
      - labels
      - rulings
      - warnings
      - examples
    RegionDocument:
      type: object
      properties:
        format:
          type: integer
          minimum: 1
          maximum: 1
          description: Always 1.
        id:
          type:
          - string
          - 'null'
          description: What requests and answers call it.
        name:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: What people call it.
        aliases:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 40
          maxItems: 20
          description: Other names that a server reads.
        area:
          anyOf:
          - $ref: '#/components/schemas/DocumentText40'
          - type: string
            minLength: 1
            maxLength: 40
          - type: 'null'
          description: The part of the country that a list groups it under.
        summary:
          anyOf:
          - $ref: '#/components/schemas/DocumentText1000'
          - type: string
            minLength: 1
            maxLength: 1000
          - type: 'null'
          description: How it is played and paid.
        extends:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The region that it starts from. In a file, this may be the path of another.
        unit:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4
          description: 'What fans are counted in: 番 unless given.'
        tiles:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: 'The set: "suits", ["suits", "honors"], "all" with flowers, or any tiles.'
        sets:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 5
          description: 'Sets beside the pair: 4 unless given.'
        shapes:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - standard
            - seven_pairs
            - thirteen_orphans
            - knitted_straight
            - honors_and_knitted
            - pairs_and_triplet
          minItems: 1
          maxItems: 6
          description: 'Shapes that win with no fan of their own: ["standard"] unless given.'
        plays_on:
          type:
          - boolean
          - 'null'
          description: Play goes on after a win, until one seat is left.
        wild_tiles:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: Tiles that are wild in every deal.
        wild:
          anyOf:
          - $ref: '#/components/schemas/DocumentWild'
          - type: 'null'
          description: How wild tiles behave.
        turned_up:
          anyOf:
          - $ref: '#/components/schemas/DocumentTurnedUp'
          - type: 'null'
          description: How the turned-up tile is read. Only in `wuhan`, `guizhou`.
        set_aside:
          anyOf:
          - $ref: '#/components/schemas/DocumentSetAside'
          - type: 'null'
          description: Tiles that are laid out as flowers are.
        mixed_gangs:
          anyOf:
          - $ref: '#/components/schemas/DocumentMixedGangs'
          - type: 'null'
          description: The melds of different tiles.
        requires:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DocumentEntry'
          maxItems: 20
          description: 'What a win needs: named requirements, or patterns.'
        uses:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - ante
            - self_draw_bonus
            - min_share
            - piao
            - bao
            - losers_settle
            - optional_flowers
            - flower_replacement
            - four_wilds_win
            - last_tile_birds
            - two_replacements
          maxItems: 20
          description: Named ways to play.
        drops:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - few_wilds_on_discard
            - declared_ready
            - three_suits_or_one
            - void_suit
            - terminal_or_honor
            - narrow_wait
            - ante
            - self_draw_bonus
            - min_share
            - piao
            - bao
            - losers_settle
            - optional_flowers
            - flower_replacement
            - four_wilds_win
            - last_tile_birds
            - two_replacements
            - opening_wins
            - payments
            - pays_for_all
          maxItems: 20
          description: What the parent `requires` or `uses`, and this table does not; or all of its `payments`
            or `pays_for_all`.
        share:
          anyOf:
          - $ref: '#/components/schemas/DocumentShare'
          - anyOf:
            - type: string
            - type: array
              items: {}
          - type: 'null'
          description: 'How fans become a share: a curve, or steps.'
        multiplier:
          type:
          - string
          - 'null'
          enum:
          - by_way
          - by_wilds
          - null
          description: What multiplies a share.
        draw:
          type:
          - string
          - 'null'
          enum:
          - nothing
          - ready_money
          - best_wait
          - null
          description: 'What a draw pays: "nothing" unless given.'
        tallies:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DocumentTally'
          maxItems: 12
          description: Named sums of fans beside 番, or numbers that a seat states in `counts`.
        amounts:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DocumentAmount'
          maxItems: 20
          description: House rules of its own that are numbers, for its steps to name.
        gang:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DocumentEntry'
          minItems: 1
          maxItems: 40
          description: Steps for what one seat pays for one gang. Unless given, it is `gang_money`.
        payments:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DocumentEntry'
          maxItems: 20
          description: Further payment rules.
        pays_for_all:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DocumentEntry'
          maxItems: 20
          description: Who pays for a win in place of all the losers (包).
        next_dealer:
          type:
          - string
          - 'null'
          enum:
          - winner
          - winner_or_discarder
          - dealer_keeps
          - in_turn
          - null
          description: 'Who deals next: "winner" unless given.'
        fans:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DocumentEntry'
          maxItems: 200
          description: Its fans.
        specials:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DocumentEntry'
          maxItems: 12
          description: Wins that are claimed in `special`.
        opening_wins:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DocumentName'
          maxItems: 12
          description: What a first hand is paid for (起手胡). Only in `changsha` (`si_xi`, `ban_ban_hu`,
            `que_yi_se`, `liu_liu_shun`, `san_tong`).
        switches:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DocumentSwitch'
          maxItems: 20
          description: House rules of its own, on or off, for `when`.
        labels:
          anyOf:
          - $ref: '#/components/schemas/DocumentLabels'
          - type: 'null'
          description: Its own words for a request's fields.
        rules:
          anyOf:
          - $ref: '#/components/schemas/AnyObject'
          - type: 'null'
          description: Its defaults, written as a request's `rules`.
        rulings:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/DocumentText1000'
            - type: string
              minLength: 1
              maxLength: 1000
          maxItems: 40
          description: Where local rules are open, and what is done.
        examples:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DocumentExample'
          maxItems: 12
          description: Requests to try.
      required:
      - format
      additionalProperties: false
    RegionFields:
      type: object
      properties:
        deal:
          type: array
          items:
            $ref: '#/components/schemas/Setting'
          description: Fields of `context`, on every route.
        player:
          type: array
          items:
            $ref: '#/components/schemas/Setting'
          description: Fields of a player; `/v1/score` takes most in `context`.
        win:
          type: array
          items:
            $ref: '#/components/schemas/Setting'
          description: Fields of a win; `/v1/score` takes them in `context`.
        meld:
          type: array
          items:
            $ref: '#/components/schemas/Setting'
          description: Fields of a meld, beside its type and tiles.
      required:
      - deal
      - player
      - win
      - meld
    RegionId:
      type: string
      enum:
      - shuangliao
      - jiangyou
      - quanzhou
      - guobiao
      - quanzhou_youjin
      - sichuan
      - hongzhong
      - guangdong
      - changsha
      - xianggang
      - taiwan
      - tuidaohu
      - shenyang
      - changchun
      - shanxi
      - kawuxing
      - wuhan
      - hangzhou
      - shanghai
      - guizhou
      description: A built-in region.
    RegionList:
      type: object
      properties:
        regions:
          type: array
          items:
            $ref: '#/components/schemas/RegionSummary'
          description: Every region that is served.
      required:
      - regions
    RegionOrDocument:
      anyOf:
      - $ref: '#/components/schemas/RegionId'
      - type: string
      - $ref: '#/components/schemas/RegionDocument'
      description: A region's id or Chinese name, in any letter case; or a whole document.
    RegionSummary:
      type: object
      properties:
        id:
          type: string
          description: What to send as `region`.
        name:
          type: string
          description: The Chinese name.
        name_en:
          type: string
          description: The English name.
        summary:
          type: string
          description: How it is played and paid.
        aliases:
          type: array
          items:
            type: string
          description: Its other names, for a search.
        area:
          type:
          - string
          - 'null'
          description: The part of the country that it is from, for grouping a list.
      required:
      - id
      - name
      - name_en
      - summary
      - aliases
      - area
    ScoreAnswer:
      type: object
      properties:
        valid:
          type: boolean
          description: Whether the hand wins.
        reason:
          anyOf:
          - $ref: '#/components/schemas/Reason'
          - type: 'null'
          description: Why it does not.
        fans:
          type: array
          items:
            $ref: '#/components/schemas/FanLine'
          description: The fans that count. For no win, only below a minimum.
        total_fan:
          type: integer
          description: The sum of value × count.
        capped_fan:
          type: integer
          description: '`total_fan` after `max_fan`.'
        multiplier:
          anyOf:
          - $ref: '#/components/schemas/Multiplier'
          - type: 'null'
          description: Where the way of winning multiplies the money.
        tallies:
          type: array
          items:
            $ref: '#/components/schemas/TallyLine'
          description: What else the money counts, beside 番.
        seat:
          $ref: '#/components/schemas/Seat'
          description: Whose hand it is.
        decomposition:
          anyOf:
          - $ref: '#/components/schemas/Decomposition'
          - type: 'null'
          description: The reading that pays most, if any.
        uncounted:
          type: array
          items:
            $ref: '#/components/schemas/Uncounted'
          description: 'With `explain`: fans shown but not scored.'
        specials:
          type: array
          items:
            $ref: '#/components/schemas/Claimable'
          description: 'Where tiles can show a special win: those that could be claimed for more. None
            is inferred.'
        birds:
          type: array
          items:
            $ref: '#/components/schemas/Bird'
          description: Where birds were turned up for this win.
        region:
          type: string
          description: The region's id, or `custom` for a document without one.
        payments:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
          description: Who pays whom.
        totals:
          $ref: '#/components/schemas/Totals'
          description: Every seat's net amount. They sum to 0.
        totals_by_kind:
          $ref: '#/components/schemas/TotalsByKind'
          description: '`totals`, split by payment kind.'
        next_dealer:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: A seat of this deal; null while it is not over.
        questions:
          type: array
          items:
            $ref: '#/components/schemas/Question'
          description: What was left out that could change the money.
        cancelled:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
          description: Gang money that the deal's end struck out.
        rules:
          $ref: '#/components/schemas/AppliedRules'
          description: 'With `explain`: every rule as applied.'
      required:
      - valid
      - reason
      - fans
      - total_fan
      - capped_fan
      - multiplier
      - seat
      - decomposition
      - region
      - payments
      - totals
      - totals_by_kind
      - next_dealer
      - questions
    ScoreContext:
      type: object
      properties:
        seat:
          $ref: '#/components/schemas/Seat'
          description: Whose hand this is, as this deal's wind. East deals.
        win_type:
          type: string
          enum:
          - self_draw
          - discard
          - rob_gang
          description: Where the winning tile came from.
        discarder:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: Who discarded or was robbed. Required for those two, and refused on a self-draw.
        special:
          type:
          - string
          - 'null'
          description: The special win claimed. It is checked, and never inferred. An empty string says
            that none is claimed. On a player, it is that seat's own. Only in `quanzhou_youjin` (`san_jin_dao`,
            `you_jin`, `shuang_you`, `san_you`), `changsha` (`shuang_gang_hua`), `xianggang` (`gang_shang_gang`,
            `xiao_hua_hu`, `da_hua_hu`), `taiwan` (`tian_ting`, `di_ting`, `ba_xian_guo_hai`, `qi_qiang_yi`),
            `tuidaohu` (`tian_ting`), `changchun` (`chong_bao`), `hangzhou` (`shi_feng`), `guizhou` (`ruan_bao`,
            `yuan_bao`).
        after_gang:
          type:
          - boolean
          - 'null'
          description: 'Drawn: the winner''s replacement after a gang (杠上开花). Otherwise: the tile that
            the discarder''s gang led to (杠上炮). Default: false.'
        last_tile:
          type:
          - boolean
          - 'null'
          description: 'The wall''s last tile, or the discard after it. Default: false.'
        last_copy:
          type:
          - boolean
          - 'null'
          description: 'The other three copies are in view. Taken as true where the winner''s melds show
            them. Default: false.'
        first_turn:
          type:
          - boolean
          - 'null'
          description: 'The winner has not discarded yet, and nobody has melded. Default: false.'
        birds:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The wall tiles turned up after the win, as birds (扎鸟) or horses (买马). An empty
            string says that there were none.
        birds_hit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'In place of `birds`: how many hit, where that is the same for every payment.'
        liable:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: The seat that pays everyone's part of this win (包), birds included. On a player,
            it is for that winner alone.
        declared_ready:
          type:
          - boolean
          - 'null'
          description: 'The player declared that the hand is ready (报听). Default: false.'
        void_suit:
          type:
          - string
          - 'null'
          enum:
          - m
          - p
          - s
          - null
          description: The suit that the player gave up at the start. Only in `sichuan`.
        wilds_discarded:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
          description: 'How many wild tiles the player threw away in this deal. Only in `guangdong`, `hangzhou`.
            Default: 0.'
        opening_wins:
          type:
          - array
          - 'null'
          items:
            type: string
          maxItems: 12
          description: What the player's first hand showed, on their word. Only in `changsha` (`si_xi`,
            `ban_ban_hu`, `que_yi_se`, `liu_liu_shun`, `san_tong`).
        opening_dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 6
          maxItems: 2
          description: The dice thrown for an opening win, as its birds. Only in `changsha`.
        stake:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'The seat''s side bet, in bases. Whoever pays a share of a win adds their own and
            the winner''s. Default: 0.'
        bound_to:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Seat'
          maxItems: 3
          description: The seats that are bound to this winner (承包). Only in `hangzhou`, `shanghai`.
        discards:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The seat's discards that count and still lie on the table. Only in `guizhou`.
        first_discards:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: Those of `discards` that were the deal's first of their kind. Only in `guizhou`.
        counts:
          anyOf:
          - $ref: '#/components/schemas/Counts'
          - type: 'null'
          description: 'Whole numbers by the ids of the region''s tallies: a count of the table''s own,
            or one that the seat''s tiles would show, stated in their place. Only in `wuhan` (`big`),
            `hangzhou` (`chi`), `shanghai` (`hua`), `guizhou` (`ji`).'
        wilds_held:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
          description: 'With `fan`: how many wild tiles the winner held. Only in `guangdong`, `hangzhou`.'
        round_wind:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: 'The wind of this round. Default: east.'
        piao:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Seat'
          maxItems: 4
          description: The seats that chose the side bet (飘). Only in `shuangliao`.
        bao:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The deal's treasure tile (大宝). Only in `shuangliao`, `changchun`.
        bao_setter:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: The seat that rolled for the treasure. Without it there is no setter's treasure
            (对宝). Only in `shuangliao`.
        jin:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: This deal's wild tile. Each copy stands for any tile. Only in `quanzhou`, `quanzhou_youjin`.
        turned_up:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The tile that indicates the wild tiles or a chicken. It counts as a copy. Only
            in `wuhan`, `guizhou`.
        dealer_streak:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'How many times in a row the dealer has stayed. Only in `quanzhou_youjin`, `taiwan`,
            `hangzhou`. Default: 0.'
      required:
      - seat
      - win_type
      additionalProperties: false
    ScoreRequest:
      type: object
      properties:
        region:
          $ref: '#/components/schemas/RegionOrDocument'
          description: 'Whose rules to score by: a name, or a whole document.'
        hand:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: 'The concealed tiles, with or without the winning tile: the count tells. Melds
            may stand in brackets, and + before the winning tile.'
        melds:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/Meld'
            - $ref: '#/components/schemas/Tiles'
          maxItems: 5
          description: Every chi, peng and gang, concealed gangs too. Bare tiles are a chi or a peng.
        flowers:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The flowers set aside, and any other tiles that the region sets aside as it does
            flowers.
        winning_tile:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: 'The tile won on. In the dealer''s first-turn win it may be left out: the best
            is taken.'
        others:
          type:
          - object
          - 'null'
          properties:
            east:
              anyOf:
              - $ref: '#/components/schemas/Player'
              - type: 'null'
              description: The east seat.
            south:
              anyOf:
              - $ref: '#/components/schemas/Player'
              - type: 'null'
              description: The south seat.
            west:
              anyOf:
              - $ref: '#/components/schemas/Player'
              - type: 'null'
              description: The west seat.
            north:
              anyOf:
              - $ref: '#/components/schemas/Player'
              - type: 'null'
              description: The north seat.
          additionalProperties: false
          description: The other seats, as `players` has them. Each that is sent is taken as complete.
        context:
          $ref: '#/components/schemas/ScoreContext'
          description: What the tiles alone do not show.
        base:
          type:
          - number
          - 'null'
          exclusiveMinimum: 0
          maximum: 1000000
          description: 'The stake that every amount is a whole multiple of, with at most two decimals.
            Default: 1.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
          description: House rules that differ from the region's defaults.
        explain:
          type:
          - boolean
          - 'null'
          description: 'Also list the fans that were not counted, and the house rules as applied. Default:
            false.'
      required:
      - region
      - context
      additionalProperties: false
    ScoresheetAnswer:
      type: object
      properties:
        region:
          type: string
          description: The region's id, or `custom` for a document without one.
        deals:
          type: array
          items:
            $ref: '#/components/schemas/SheetDeal'
          description: One for each entry that was sent.
        totals:
          type: object
          additionalProperties:
            type: number
          description: By name. They sum to 0.
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/Debt'
          description: 'Payments that square everyone: the fewest, for up to 12 people.'
        next:
          $ref: '#/components/schemas/Seating'
          description: The next deal.
      required:
      - region
      - deals
      - totals
      - transfers
      - next
    ScoresheetRequest:
      type: object
      properties:
        region:
          $ref: '#/components/schemas/RegionOrDocument'
          description: 'Whose rules to score by: a name, or a whole document.'
        people:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          minItems: 2
          maxItems: 100
          description: Everyone who plays or pays. As many as the table seats sit down first, in turn
            order, and the first deals first.
        deals:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SheetEntry'
          maxItems: 200
          description: The evening so far, in order.
        base:
          type:
          - number
          - 'null'
          exclusiveMinimum: 0
          maximum: 1000000
          description: 'The stake that every amount is a whole multiple of, with at most two decimals.
            Default: 1.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
          description: House rules that differ from the region's defaults.
        explain:
          type:
          - boolean
          - 'null'
          description: 'Also list the fans that were not counted, and the house rules as applied. Default:
            false.'
      required:
      - region
      - people
      additionalProperties: false
    Seat:
      type: string
      enum:
      - east
      - south
      - west
      - north
      description: This deal's wind; east deals. Requests may also use any case, 东南西北 or E S W N.
    Seating:
      type: object
      properties:
        dealer:
          type: string
          description: Who is east.
        round_wind:
          $ref: '#/components/schemas/Seat'
          description: The wind of the round.
        dealer_streak:
          type: integer
          description: How many times in a row the dealer has stayed.
        seats:
          type: object
          additionalProperties:
            type: string
          description: From each wind to a name.
      required:
      - dealer
      - round_wind
      - dealer_streak
      - seats
    Setting:
      type: object
      properties:
        id:
          type: string
          description: The key to send it under.
        label:
          type: string
          description: A short name to show.
        description:
          type: string
          description: What it means.
        type:
          $ref: '#/components/schemas/SettingType'
          description: What kind of value it takes.
        default:
          anyOf:
          - $ref: '#/components/schemas/SettingValue'
          - type: 'null'
          description: Its value when left out.
        required:
          type: boolean
          description: It may not be left out.
        minimum:
          type: integer
          description: The lowest number that it takes.
        maximum:
          type: integer
          description: The highest number that it takes.
        choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
          description: Its values, or for `amounts` its keys.
        usual:
          type: boolean
          description: 'For a house rule: tables of this region often change it.'
        within:
          type: string
          description: 'Under `stated`: `counts`, `win` or `deal`, if not on the player.'
        label_off:
          type: string
          description: 'For a boolean: what a player calls its false.'
        ask_when:
          type: string
          description: 'When a form should wait for it, though it may be left out: `always`, `discarder_has_gang`,
            or for a gang `after_a_win`.'
        only_if:
          type: string
          description: 'Under `stated`: it counts only if the seat states this boolean.'
        shown_by:
          type: array
          items:
            type: string
          description: 'Under `stated`: the types of meld that answer it.'
      required:
      - id
      - label
      - description
      - type
      - default
      - required
    SettingType:
      type: string
      x-extensible-enum:
      - boolean
      - integer
      - seat
      - choice
      - tile
      - tiles
      - seats
      - amounts
      - choices
      - numbers
      - tile_list
      - text
      - money
      description: '`amounts` maps choices to whole numbers; `choices`, `numbers` and `seats` are lists;
        `tiles` are kinds of tile, and a `tile_list` may repeat one.'
    SettingValue:
      anyOf:
      - type: boolean
      - type: number
      - type: string
      - type: object
        additionalProperties:
          type: integer
      - type: array
        items:
          anyOf:
          - type: number
          - type: string
      description: A value of a house rule or a field.
    SettleAnswer:
      type: object
      properties:
        region:
          type: string
          description: The region's id, or `custom` for a document without one.
        payments:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
          description: Who pays whom.
        totals:
          $ref: '#/components/schemas/Totals'
          description: Every seat's net amount. They sum to 0.
        totals_by_kind:
          $ref: '#/components/schemas/TotalsByKind'
          description: '`totals`, split by payment kind.'
        next_dealer:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: A seat of this deal; null while it is not over.
        questions:
          type: array
          items:
            $ref: '#/components/schemas/Question'
          description: What was left out that could change the money.
        cancelled:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
          description: Gang money that the deal's end struck out.
        rules:
          $ref: '#/components/schemas/AppliedRules'
          description: 'With `explain`: every rule as applied.'
        claims:
          type: array
          items:
            $ref: '#/components/schemas/Claim'
          description: Each claim, win by win and in turn order from the discarder.
        ready:
          $ref: '#/components/schemas/Readiness'
          description: At a draw that pays for it.
        losers:
          type: array
          items:
            $ref: '#/components/schemas/Loser'
          description: Where the losers settle their 番 with each other.
      required:
      - region
      - payments
      - totals
      - totals_by_kind
      - next_dealer
      - questions
      - claims
    SettleContext:
      type: object
      properties:
        round_wind:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: 'The wind of this round. Default: east.'
        piao:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Seat'
          maxItems: 4
          description: The seats that chose the side bet (飘). Only in `shuangliao`.
        bao:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The deal's treasure tile (大宝). Only in `shuangliao`, `changchun`.
        bao_setter:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: The seat that rolled for the treasure. Without it there is no setter's treasure
            (对宝). Only in `shuangliao`.
        jin:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: This deal's wild tile. Each copy stands for any tile. Only in `quanzhou`, `quanzhou_youjin`.
        turned_up:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The tile that indicates the wild tiles or a chicken. It counts as a copy. Only
            in `wuhan`, `guizhou`.
        dealer_streak:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'How many times in a row the dealer has stayed. Only in `quanzhou_youjin`, `taiwan`,
            `hangzhou`. Default: 0.'
      additionalProperties: false
    SettleRequest:
      type: object
      properties:
        region:
          $ref: '#/components/schemas/RegionOrDocument'
          description: 'Whose rules to score by: a name, or a whole document.'
        players:
          type:
          - object
          - 'null'
          properties:
            east:
              anyOf:
              - $ref: '#/components/schemas/Player'
              - type: 'null'
              description: The east seat.
            south:
              anyOf:
              - $ref: '#/components/schemas/Player'
              - type: 'null'
              description: The south seat.
            west:
              anyOf:
              - $ref: '#/components/schemas/Player'
              - type: 'null'
              description: The west seat.
            north:
              anyOf:
              - $ref: '#/components/schemas/Player'
              - type: 'null'
              description: The north seat.
          additionalProperties: false
          description: The seats that matter. One with only melds collects its gang money.
        wins:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Win'
          maxItems: 6
          description: 'The wins in order: one at most, unless play goes on after a win.'
        wall_exhausted:
          type:
          - boolean
          - 'null'
          description: 'The wall has ended. Default: false.'
        context:
          anyOf:
          - $ref: '#/components/schemas/SettleContext'
          - type: 'null'
          description: What the tiles alone do not show.
        base:
          type:
          - number
          - 'null'
          exclusiveMinimum: 0
          maximum: 1000000
          description: 'The stake that every amount is a whole multiple of, with at most two decimals.
            Default: 1.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
          description: House rules that differ from the region's defaults.
        explain:
          type:
          - boolean
          - 'null'
          description: 'Also list the fans that were not counted, and the house rules as applied. Default:
            false.'
      required:
      - region
      additionalProperties: false
    SheetDeal:
      type: object
      properties:
        dealer:
          type: string
          description: Who is east.
        round_wind:
          $ref: '#/components/schemas/Seat'
          description: The wind of the round.
        dealer_streak:
          type: integer
          description: How many times in a row the dealer has stayed.
        seats:
          type: object
          additionalProperties:
            type: string
          description: From each wind to a name.
        settlement:
          anyOf:
          - $ref: '#/components/schemas/SettleAnswer'
          - type: 'null'
          description: By wind, as `/v1/settle` gives it. Null for adjustments alone.
        questions:
          type: array
          items:
            $ref: '#/components/schemas/Question'
          description: The settlement's, pointing into the sheet as it was sent.
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/Debt'
          description: The adjustments that were sent.
        totals:
          type: object
          additionalProperties:
            type: number
          description: This entry's net amounts, by name.
        running:
          type: object
          additionalProperties:
            type: number
          description: The totals up to and with this entry, by name.
      required:
      - dealer
      - round_wind
      - dealer_streak
      - seats
      - settlement
      - questions
      - adjustments
      - totals
      - running
    SheetEntry:
      type: object
      properties:
        players:
          type:
          - object
          - 'null'
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/SheetPlayer'
            - type: 'null'
          maxProperties: 4
          description: The seats that matter. One with only melds collects its gang money.
        wins:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SheetWin'
          maxItems: 6
          description: 'The wins in order: one at most, unless play goes on after a win.'
        wall_exhausted:
          type:
          - boolean
          - 'null'
          description: 'The wall has ended. Default: false.'
        context:
          anyOf:
          - $ref: '#/components/schemas/SheetSettleContext'
          - type: 'null'
          description: What the tiles alone do not show.
        people:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 40
          minItems: 2
          maxItems: 4
          description: Who sits from now on, in turn order from the first chair. The deal, the streak
            and the round stay with the chair.
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
          description: House rules that change from now on. The others stay as they were.
        dealer:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: Only where it is not who the rules say. That starts a new streak.
        round_wind:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: The wind of this round.
        dealer_streak:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: How many times in a row the dealer has stayed. Only in `quanzhou_youjin`, `taiwan`,
            `hangzhou`.
        base:
          type:
          - number
          - 'null'
          exclusiveMinimum: 0
          maximum: 1000000
          description: The stake that every amount is a whole multiple of, with at most two decimals.
        explain:
          type:
          - boolean
          - 'null'
          description: 'Also list the fans that were not counted, and the house rules as applied. Default:
            false.'
        adjustments:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Adjustment'
          maxItems: 20
          description: Money that the rules do not cover, such as a fine.
      additionalProperties: false
    SheetPlayer:
      type: object
      properties:
        hand:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: 'The concealed tiles, with or without the winning tile: the count tells. Melds
            may stand in brackets, and + before the winning tile.'
        melds:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/SheetPlayerMeld'
            - $ref: '#/components/schemas/Tiles'
          maxItems: 5
          description: Every chi, peng and gang, concealed gangs too. Bare tiles are a chi or a peng.
        flowers:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The flowers set aside, and any other tiles that the region sets aside as it does
            flowers.
        declared_ready:
          type:
          - boolean
          - 'null'
          description: 'The player declared that the hand is ready (报听). Default: false.'
        void_suit:
          type:
          - string
          - 'null'
          enum:
          - m
          - p
          - s
          - null
          description: The suit that the player gave up at the start. Only in `sichuan`.
        wilds_discarded:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
          description: 'How many wild tiles the player threw away in this deal. Only in `guangdong`, `hangzhou`.
            Default: 0.'
        opening_wins:
          type:
          - array
          - 'null'
          items:
            type: string
          maxItems: 12
          description: What the player's first hand showed, on their word. Only in `changsha` (`si_xi`,
            `ban_ban_hu`, `que_yi_se`, `liu_liu_shun`, `san_tong`).
        opening_dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 6
          maxItems: 2
          description: The dice thrown for an opening win, as its birds. Only in `changsha`.
        stake:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'The seat''s side bet, in bases. Whoever pays a share of a win adds their own and
            the winner''s. Default: 0.'
        bound_to:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 40
          maxItems: 3
          description: The seats that are bound to this winner (承包). Only in `hangzhou`, `shanghai`.
        discards:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The seat's discards that count and still lie on the table. Only in `guizhou`.
        first_discards:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: Those of `discards` that were the deal's first of their kind. Only in `guizhou`.
        counts:
          anyOf:
          - $ref: '#/components/schemas/Counts'
          - type: 'null'
          description: 'Whole numbers by the ids of the region''s tallies: a count of the table''s own,
            or one that the seat''s tiles would show, stated in their place. Only in `wuhan` (`big`),
            `hangzhou` (`chi`), `shanghai` (`hua`), `guizhou` (`ji`).'
        ready:
          type:
          - boolean
          - 'null'
          description: 'In place of `hand`, where a deal''s end pays for it: whether the player was ready.'
        fan:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'In place of `hand`, taken on trust: a winner''s fan, or where the deal''s end
            pays, a loser''s, or those of a ready seat''s best wait.'
        wilds_held:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
          description: 'With `fan`: how many wild tiles the winner held. Only in `guangdong`, `hangzhou`.'
        opened:
          type:
          - boolean
          - 'null'
          description: 'In place of `hand` and its melds: the seat has a chi, a peng or an open gang.
            Default: false.'
        first_turn:
          type:
          - boolean
          - 'null'
          description: 'The winner has not discarded yet, and nobody has melded. Default: false.'
        special:
          type:
          - string
          - 'null'
          description: The special win claimed. It is checked, and never inferred. An empty string says
            that none is claimed. On a player, it is that seat's own. Only in `quanzhou_youjin` (`san_jin_dao`,
            `you_jin`, `shuang_you`, `san_you`), `changsha` (`shuang_gang_hua`), `xianggang` (`gang_shang_gang`,
            `xiao_hua_hu`, `da_hua_hu`), `taiwan` (`tian_ting`, `di_ting`, `ba_xian_guo_hai`, `qi_qiang_yi`),
            `tuidaohu` (`tian_ting`), `changchun` (`chong_bao`), `hangzhou` (`shi_feng`), `guizhou` (`ruan_bao`,
            `yuan_bao`).
        liable:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: The seat that pays everyone's part of this win (包), birds included. On a player,
            it is for that winner alone.
        fans:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 60
          minItems: 1
          maxItems: 40
          description: 'In place of `fan`: the fans'' names, each as often as it counts. Those that the
            way of winning alone earns are added.'
      additionalProperties: false
    SheetPlayerMeld:
      type: object
      properties:
        type:
          anyOf:
          - type: string
            enum:
            - chi
            - peng
            - ming_gang
            - bu_gang
            - an_gang
            - mixed_gang
          - type: string
          description: '`ming_gang` takes a discard, `bu_gang` adds to a peng, and `an_gang` is concealed.
            A `mixed_gang` is of different tiles, where the region has one.'
        tiles:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The meld's tiles. One of tiles alike may give its tile once. A seat that sends
            no `hand` may leave them out where they do not matter.
        discarder:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: Who gave the tile. Needed only for a gang that its discarder pays for.
        skip_payment:
          type:
          - boolean
          - 'null'
          description: 'This gang earns no money. Default: false.'
        after_wins:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'Where play goes on after a win: how many wins came before this gang. Default:
            0.'
        paid:
          type:
          - boolean
          - 'null'
          description: 'This gang was paid on the spot. Its money is left out, and handed back if the
            deal''s end takes gang money back. Default: false.'
        first_discard:
          type:
          - boolean
          - 'null'
          description: 'The meld was made on the deal''s first discard of its kind. Only in `guizhou`.
            Default: false.'
        in_a_row:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 5
          description: 'This is the nth gang in a row, with no discard between. Only in `kawuxing`. Default:
            1.'
        led_to_discard:
          type:
          - boolean
          - 'null'
          description: 'Of a seat''s several gangs, this is the one that its losing discard followed.
            Default: false.'
        offset:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 3
          description: 'In place of `discarder`, as /v1/tiles gives it: 1, 2 and 3 are the seat before,
            across and after.'
      required:
      - type
      additionalProperties: false
    SheetSettleContext:
      type: object
      properties:
        round_wind:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: 'The wind of this round. Default: east.'
        piao:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 40
          maxItems: 4
          description: The seats that chose the side bet (飘). Only in `shuangliao`.
        bao:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The deal's treasure tile (大宝). Only in `shuangliao`, `changchun`.
        bao_setter:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: The seat that rolled for the treasure. Without it there is no setter's treasure
            (对宝). Only in `shuangliao`.
        jin:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: This deal's wild tile. Each copy stands for any tile. Only in `quanzhou`, `quanzhou_youjin`.
        turned_up:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The tile that indicates the wild tiles or a chicken. It counts as a copy. Only
            in `wuhan`, `guizhou`.
        dealer_streak:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'How many times in a row the dealer has stayed. Only in `quanzhou_youjin`, `taiwan`,
            `hangzhou`. Default: 0.'
      additionalProperties: false
    SheetWin:
      type: object
      properties:
        winners:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          maxItems: 3
          description: Every seat that claims the tile, in any order.
        winning_tile:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: 'The tile won on. In the dealer''s first-turn win it may be left out: the best
            is taken.'
        win_type:
          type: string
          enum:
          - self_draw
          - discard
          - rob_gang
          description: Where the winning tile came from.
        discarder:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: Who discarded or was robbed. Required for those two, and refused on a self-draw.
        special:
          type:
          - string
          - 'null'
          description: The special win claimed. It is checked, and never inferred. An empty string says
            that none is claimed. On a player, it is that seat's own. Only in `quanzhou_youjin` (`san_jin_dao`,
            `you_jin`, `shuang_you`, `san_you`), `changsha` (`shuang_gang_hua`), `xianggang` (`gang_shang_gang`,
            `xiao_hua_hu`, `da_hua_hu`), `taiwan` (`tian_ting`, `di_ting`, `ba_xian_guo_hai`, `qi_qiang_yi`),
            `tuidaohu` (`tian_ting`), `changchun` (`chong_bao`), `hangzhou` (`shi_feng`), `guizhou` (`ruan_bao`,
            `yuan_bao`).
        after_gang:
          type:
          - boolean
          - 'null'
          description: 'Drawn: the winner''s replacement after a gang (杠上开花). Otherwise: the tile that
            the discarder''s gang led to (杠上炮). Default: false.'
        last_tile:
          type:
          - boolean
          - 'null'
          description: 'The wall''s last tile, or the discard after it. Default: false.'
        last_copy:
          type:
          - boolean
          - 'null'
          description: 'The other three copies are in view. Taken as true where the winner''s melds show
            them. Default: false.'
        first_turn:
          type:
          - boolean
          - 'null'
          description: 'The winner has not discarded yet, and nobody has melded. Default: false.'
        birds:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The wall tiles turned up after the win, as birds (扎鸟) or horses (买马). An empty
            string says that there were none.
        birds_hit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'In place of `birds`: how many hit, where that is the same for every payment.'
        liable:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: The seat that pays everyone's part of this win (包), birds included. On a player,
            it is for that winner alone.
      required:
      - winners
      - win_type
      additionalProperties: false
    Stated:
      type: object
      properties:
        winner:
          type: array
          items:
            $ref: '#/components/schemas/Setting'
          description: What a winner states in place of `hand`.
        loser:
          type: array
          items:
            $ref: '#/components/schemas/Setting'
          description: What the money reads of another seat, in a deal that is won.
        draw:
          type: array
          items:
            $ref: '#/components/schemas/Setting'
          description: What it reads of a seat at a draw.
        melds:
          type: array
          items:
            type: string
          description: The types of meld that earn money beside what is stated.
      required:
      - winner
      - loser
      - draw
      - melds
    Tally:
      type: object
      properties:
        id:
          type: string
          description: Its key in `counts`.
        name:
          type: string
          description: The Chinese name.
        name_en:
          type: string
          description: The English name.
        description:
          type: string
          description: What it counts.
      required:
      - id
      - name
      - name_en
      - description
    TallyLine:
      type: object
      properties:
        id:
          type: string
          description: Stable, in snake_case pinyin.
        name:
          type: string
          description: The Chinese name.
        name_en:
          type: string
          description: The English name.
        total:
          type: integer
          description: The sum of value × count; or for a tally that multiplies, their product.
        fans:
          type: array
          items:
            $ref: '#/components/schemas/FanLine'
          description: The fans that make it up.
      required:
      - id
      - name
      - name_en
      - total
      - fans
    Tile:
      type: string
      enum:
      - 1m
      - 2m
      - 3m
      - 4m
      - 5m
      - 6m
      - 7m
      - 8m
      - 9m
      - 1p
      - 2p
      - 3p
      - 4p
      - 5p
      - 6p
      - 7p
      - 8p
      - 9p
      - 1s
      - 2s
      - 3s
      - 4s
      - 5s
      - 6s
      - 7s
      - 8s
      - 9s
      - 1z
      - 2z
      - 3z
      - 4z
      - 5z
      - 6z
      - 7z
      - 1f
      - 2f
      - 3f
      - 4f
      - 5f
      - 6f
      - 7f
      - 8f
      description: 1m–9m 万, 1p–9p 饼, 1s–9s 条, 1z–7z 东南西北白发中, 1f–8f 春夏秋冬梅兰竹菊.
    Tiles:
      anyOf:
      - type: string
        maxLength: 1000
      - type: array
        items:
          type: string
          maxLength: 1000
        maxItems: 144
      description: 'Tiles in any order, as people write them: `123m456p77z`, `一二三万 东东`, `3个4筒`, `123mEEC`,
        `W1 B2 J1` or `🀇🀈🀉`. A hand may be `[123m][碰中]456p78s11z +9s`.'
    TilesAnswer:
      type: object
      properties:
        tiles:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
          description: The concealed tiles, in order.
        melds:
          type: array
          items:
            $ref: '#/components/schemas/WrittenMeld'
          description: The melds that were in brackets.
        winning_tile:
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
          description: The tile after the +.
        flowers:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
          description: The tiles that a bracket set aside.
      required:
      - tiles
      - melds
      - winning_tile
    TilesRequest:
      type: object
      properties:
        tiles:
          $ref: '#/components/schemas/Tiles'
          description: Tiles in any notation, flowers too, or a whole hand in one string.
      required:
      - tiles
      additionalProperties: false
    Totals:
      type: object
      properties:
        east:
          type: number
          description: Its gain; a loss is negative.
        south:
          type: number
          description: Its gain; a loss is negative.
        west:
          type: number
          description: Its gain; a loss is negative.
        north:
          type: number
          description: Its gain; a loss is negative.
      required:
      - east
      - south
    TotalsByKind:
      type: object
      properties:
        win:
          $ref: '#/components/schemas/Totals'
          description: The `win` payments alone.
        gang:
          $ref: '#/components/schemas/Totals'
          description: The `gang` payments alone.
        piao:
          $ref: '#/components/schemas/Totals'
          description: The `piao` payments alone.
        not_ready:
          $ref: '#/components/schemas/Totals'
          description: The `not_ready` payments alone.
        fan_difference:
          $ref: '#/components/schemas/Totals'
          description: The `fan_difference` payments alone.
        birds:
          $ref: '#/components/schemas/Totals'
          description: The `birds` payments alone.
        opening:
          $ref: '#/components/schemas/Totals'
          description: The `opening` payments alone.
        refund:
          $ref: '#/components/schemas/Totals'
          description: The `refund` payments alone.
        chickens:
          $ref: '#/components/schemas/Totals'
          description: The `chickens` payments alone.
        other:
          $ref: '#/components/schemas/Totals'
          description: The `other` payments alone.
    TurnedUpKinds:
      type: object
      properties:
        wild:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
          description: The kinds that are wild.
        set_aside:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
          description: The kinds that may be set aside.
      required:
      - wild
      - set_aside
    Uncounted:
      type: object
      properties:
        id:
          type: string
          description: Stable, in snake_case pinyin.
        name:
          type: string
          description: The Chinese name.
        name_en:
          type: string
          description: The English name.
        why:
          type: string
          x-extensible-enum:
          - implied
          - 'off'
          description: Another fan ruled it out, or this table has it off.
        by:
          type:
          - string
          - 'null'
          description: The id of the fan that ruled it out.
      required:
      - id
      - name
      - name_en
      - why
      - by
    Useful:
      type: object
      properties:
        tile:
          $ref: '#/components/schemas/Tile'
          description: A tile that lowers the shanten (进张).
        remaining:
          type: integer
          description: Its copies that are not held, seen or turned up.
      required:
      - tile
      - remaining
    Wait:
      type: object
      properties:
        tile:
          $ref: '#/components/schemas/Tile'
          description: A tile that completes the shape, or makes a win that needs none.
        remaining:
          type: integer
          description: Its copies that are not held, seen or turned up.
        self_draw:
          $ref: '#/components/schemas/Outcome'
          description: What it is worth drawn.
        discard:
          $ref: '#/components/schemas/Outcome'
          description: What it is worth discarded.
        specials:
          type: array
          items:
            $ref: '#/components/schemas/Claimable'
          description: 'Where tiles can show a special win: those that could be claimed for more. None
            is inferred.'
      required:
      - tile
      - remaining
      - self_draw
      - discard
    WaitsAnswer:
      type: object
      properties:
        ready:
          type: boolean
          description: There is a wait.
        can_win:
          type: boolean
          description: One of the waits is a valid win, so the player may declare 报听.
        waits:
          type: array
          items:
            $ref: '#/components/schemas/Wait'
          description: In tile order.
        special_waits:
          type: array
          items:
            $ref: '#/components/schemas/Wait'
          description: Tiles that complete no shape, and yet make a special win that could be claimed.
        reason:
          $ref: '#/components/schemas/Reason'
          description: Where the hand's suits bar it from being ready.
      required:
      - ready
      - can_win
      - waits
    WaitsContext:
      type: object
      properties:
        seat:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: 'Whose hand this is, as this deal''s wind. East deals. Default: east.'
        declared_ready:
          type:
          - boolean
          - 'null'
          description: 'The player declared that the hand is ready (报听). Default: true.'
        void_suit:
          type:
          - string
          - 'null'
          enum:
          - m
          - p
          - s
          - null
          description: The suit that the player gave up at the start. Only in `sichuan`.
        wilds_discarded:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
          description: 'How many wild tiles the player threw away in this deal. Only in `guangdong`, `hangzhou`.
            Default: 0.'
        opening_wins:
          type:
          - array
          - 'null'
          items:
            type: string
          maxItems: 12
          description: What the player's first hand showed, on their word. Only in `changsha` (`si_xi`,
            `ban_ban_hu`, `que_yi_se`, `liu_liu_shun`, `san_tong`).
        opening_dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 6
          maxItems: 2
          description: The dice thrown for an opening win, as its birds. Only in `changsha`.
        stake:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'The seat''s side bet, in bases. Whoever pays a share of a win adds their own and
            the winner''s. Default: 0.'
        bound_to:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Seat'
          maxItems: 3
          description: The seats that are bound to this winner (承包). Only in `hangzhou`, `shanghai`.
        discards:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The seat's discards that count and still lie on the table. Only in `guizhou`.
        first_discards:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: Those of `discards` that were the deal's first of their kind. Only in `guizhou`.
        counts:
          anyOf:
          - $ref: '#/components/schemas/Counts'
          - type: 'null'
          description: 'Whole numbers by the ids of the region''s tallies: a count of the table''s own,
            or one that the seat''s tiles would show, stated in their place. Only in `wuhan` (`big`),
            `hangzhou` (`chi`), `shanghai` (`hua`), `guizhou` (`ji`).'
        round_wind:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: 'The wind of this round. Default: east.'
        piao:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Seat'
          maxItems: 4
          description: The seats that chose the side bet (飘). Only in `shuangliao`.
        bao:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The deal's treasure tile (大宝). Only in `shuangliao`, `changchun`.
        bao_setter:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: The seat that rolled for the treasure. Without it there is no setter's treasure
            (对宝). Only in `shuangliao`.
        jin:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: This deal's wild tile. Each copy stands for any tile. Only in `quanzhou`, `quanzhou_youjin`.
        turned_up:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The tile that indicates the wild tiles or a chicken. It counts as a copy. Only
            in `wuhan`, `guizhou`.
        dealer_streak:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'How many times in a row the dealer has stayed. Only in `quanzhou_youjin`, `taiwan`,
            `hangzhou`. Default: 0.'
      additionalProperties: false
    WaitsRequest:
      type: object
      properties:
        region:
          $ref: '#/components/schemas/RegionOrDocument'
          description: 'Whose rules to score by: a name, or a whole document.'
        hand:
          $ref: '#/components/schemas/Tiles'
          description: 'The concealed tiles: one short of a win, or a full hand that must discard.'
        melds:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/Meld'
            - $ref: '#/components/schemas/Tiles'
          maxItems: 5
          description: Every chi, peng and gang, concealed gangs too. Bare tiles are a chi or a peng.
        flowers:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The flowers set aside, and any other tiles that the region sets aside as it does
            flowers.
        seen:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: 'Other tiles in view: discards and other seats'' melds. A turned-up wild tile is
            already counted.'
        others:
          type:
          - object
          - 'null'
          properties:
            east:
              anyOf:
              - $ref: '#/components/schemas/Player'
              - type: 'null'
              description: The east seat.
            south:
              anyOf:
              - $ref: '#/components/schemas/Player'
              - type: 'null'
              description: The south seat.
            west:
              anyOf:
              - $ref: '#/components/schemas/Player'
              - type: 'null'
              description: The west seat.
            north:
              anyOf:
              - $ref: '#/components/schemas/Player'
              - type: 'null'
              description: The north seat.
          additionalProperties: false
          description: The other seats, as `players` has them. Each that is sent is taken as complete.
        context:
          anyOf:
          - $ref: '#/components/schemas/WaitsContext'
          - type: 'null'
          description: What the tiles alone do not show.
        base:
          type:
          - number
          - 'null'
          exclusiveMinimum: 0
          maximum: 1000000
          description: 'The stake that every amount is a whole multiple of, with at most two decimals.
            Default: 1.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
          description: House rules that differ from the region's defaults.
      required:
      - region
      - hand
      additionalProperties: false
    Win:
      type: object
      properties:
        winners:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
          maxItems: 3
          description: Every seat that claims the tile, in any order.
        winning_tile:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: 'The tile won on. In the dealer''s first-turn win it may be left out: the best
            is taken.'
        win_type:
          type: string
          enum:
          - self_draw
          - discard
          - rob_gang
          description: Where the winning tile came from.
        discarder:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: Who discarded or was robbed. Required for those two, and refused on a self-draw.
        special:
          type:
          - string
          - 'null'
          description: The special win claimed. It is checked, and never inferred. An empty string says
            that none is claimed. On a player, it is that seat's own. Only in `quanzhou_youjin` (`san_jin_dao`,
            `you_jin`, `shuang_you`, `san_you`), `changsha` (`shuang_gang_hua`), `xianggang` (`gang_shang_gang`,
            `xiao_hua_hu`, `da_hua_hu`), `taiwan` (`tian_ting`, `di_ting`, `ba_xian_guo_hai`, `qi_qiang_yi`),
            `tuidaohu` (`tian_ting`), `changchun` (`chong_bao`), `hangzhou` (`shi_feng`), `guizhou` (`ruan_bao`,
            `yuan_bao`).
        after_gang:
          type:
          - boolean
          - 'null'
          description: 'Drawn: the winner''s replacement after a gang (杠上开花). Otherwise: the tile that
            the discarder''s gang led to (杠上炮). Default: false.'
        last_tile:
          type:
          - boolean
          - 'null'
          description: 'The wall''s last tile, or the discard after it. Default: false.'
        last_copy:
          type:
          - boolean
          - 'null'
          description: 'The other three copies are in view. Taken as true where the winner''s melds show
            them. Default: false.'
        first_turn:
          type:
          - boolean
          - 'null'
          description: 'The winner has not discarded yet, and nobody has melded. Default: false.'
        birds:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The wall tiles turned up after the win, as birds (扎鸟) or horses (买马). An empty
            string says that there were none.
        birds_hit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'In place of `birds`: how many hit, where that is the same for every payment.'
        liable:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: The seat that pays everyone's part of this win (包), birds included. On a player,
            it is for that winner alone.
      required:
      - winners
      - win_type
      additionalProperties: false
    WrittenMeld:
      type: object
      properties:
        type:
          type: string
          description: '`chi`, `peng`, `ming_gang`, `bu_gang`, `an_gang` or `mixed_gang`.'
        tiles:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
          description: All of its tiles.
        offset:
          type:
          - integer
          - 'null'
          description: 'Its discarder: 1, 2 and 3 are the seat before, across and after.'
      required:
      - type
      - tiles
      - offset

# Generated from the schemas and the regions by `make generate`.
info:
  description: "Scores Chinese regional mahjong: the decomposition, the fans, and who pays whom. It keeps\
    \ no state.\n\n- A possible hand that does not win is an answer: 200, with `valid` false and a `reason`.\n\
    - Errors are `application/problem+json` (RFC 9457), each with a stable `code`.\n- `null` means left\
    \ out. An unknown field is refused.\n- Enums may grow, and answers may gain fields.\n- `detail` and\
    \ `formula` are for display only. `detail` and the catalogue's texts follow\n  `Accept-Language`:\
    \ English by default, or Chinese.\n"
  title: suanfan
  version: 1.0.0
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
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
            examples:
              shuangliao_mo_bao:
                summary: '双辽: 摸宝 with 飘'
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
                summary: '双辽: 夹五魁 with a gang'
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
                summary: '江油: 清龙 on a discard'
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
                summary: '江油: 暗杠 switched on, with gang money'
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
                summary: '泉州: 平胡 self-drawn: 20 from each'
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
                summary: '泉州: Concealed 七对 on a discard: 50'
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
                summary: '泉州: 清一色 self-drawn: 90 from each'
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
                summary: '国标: 混一色 on a discard, explained'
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
                summary: '国标: 组合龙 with flowers'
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
                summary: '泉州游金: 游金 against a dealer on a streak'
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
                summary: '泉州游金: 三金倒, in any shape'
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
                summary: '四川: 七对 with a 根'
                value:
                  region: sichuan
                  hand: 111122m3344556p
                  winning_tile: 6p
                  context:
                    seat: south
                    win_type: self_draw
                    void_suit: s
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreAnswer'
              examples:
                shuangliao_mo_bao:
                  summary: '双辽: 摸宝 with 飘'
                  value:
                    region: shuangliao
                    seat: south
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
                shuangliao_jia_wu_kui:
                  summary: '双辽: 夹五魁 with a gang'
                  value:
                    region: shuangliao
                    seat: west
                    valid: true
                    reason: null
                    fans:
                    - id: jia_wu_kui
                      name: 夹五魁
                      name_en: Closed five of 万
                      value: 4
                      count: 1
                      groups:
                      - 0
                    total_fan: 4
                    capped_fan: 4
                    multiplier: null
                    decomposition:
                      form: standard
                      wait: closed
                      groups:
                      - type: sequence
                        tiles:
                        - 4m
                        - 5m
                        - 6m
                        concealed: true
                        winning: true
                      - type: sequence
                        tiles:
                        - 1p
                        - 2p
                        - 3p
                        concealed: true
                        winning: false
                      - type: gang
                        tiles:
                        - 2s
                        - 2s
                        - 2s
                        - 2s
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
                      winning_tile: 5m
                      wild_tile: null
                    payments:
                    - payer: east
                      payee: west
                      amount: 2
                      kind: gang
                      formula: 2 × 1
                      tile: 2s
                    - payer: south
                      payee: west
                      amount: 2
                      kind: gang
                      formula: 2 × 1
                      tile: 2s
                    - payer: north
                      payee: west
                      amount: 2
                      kind: gang
                      formula: 2 × 1
                      tile: 2s
                    - payer: east
                      payee: west
                      amount: 4
                      kind: win
                      formula: 4 × 1
                    totals:
                      east: -6
                      south: -2
                      west: 10
                      north: -2
                    totals_by_kind:
                      gang:
                        east: -2
                        south: -2
                        west: 6
                        north: -2
                      win:
                        east: -4
                        south: 0
                        west: 4
                        north: 0
                    next_dealer: west
                jiangyou_pure_straight:
                  summary: '江油: 清龙 on a discard'
                  value:
                    region: jiangyou
                    seat: south
                    valid: true
                    reason: null
                    fans:
                    - id: qing_long
                      name: 清龙
                      name_en: Pure straight
                      value: 16
                      count: 1
                      groups:
                      - 0
                      - 1
                      - 2
                    - id: que_yi_men
                      name: 缺一门
                      name_en: One voided suit
                      value: 1
                      count: 1
                      groups: []
                    total_fan: 17
                    capped_fan: 17
                    multiplier: null
                    decomposition:
                      form: standard
                      wait: two_sided
                      groups:
                      - type: sequence
                        tiles:
                        - 1m
                        - 2m
                        - 3m
                        concealed: false
                        winning: false
                      - type: sequence
                        tiles:
                        - 4m
                        - 5m
                        - 6m
                        concealed: true
                        winning: false
                      - type: sequence
                        tiles:
                        - 7m
                        - 8m
                        - 9m
                        concealed: false
                        winning: false
                      - type: sequence
                        tiles:
                        - 2p
                        - 3p
                        - 4p
                        concealed: true
                        winning: true
                      - type: pair
                        tiles:
                        - 5z
                        - 5z
                        concealed: true
                        winning: false
                      winning_tile: 4p
                      wild_tile: null
                    payments:
                    - payer: east
                      payee: south
                      amount: 25
                      kind: win
                      formula: (8 + 17) × 1
                    - payer: west
                      payee: south
                      amount: 8
                      kind: win
                      formula: 8 × 1
                    - payer: north
                      payee: south
                      amount: 8
                      kind: win
                      formula: 8 × 1
                    totals:
                      east: -25
                      south: 41
                      west: -8
                      north: -8
                    totals_by_kind:
                      win:
                        east: -25
                        south: 41
                        west: -8
                        north: -8
                    next_dealer: south
                jiangyou_fan_switched_on:
                  summary: '江油: 暗杠 switched on, with gang money'
                  value:
                    region: jiangyou
                    seat: west
                    valid: true
                    reason: null
                    fans:
                    - id: an_gang
                      name: 暗杠
                      name_en: Concealed gang
                      value: 2
                      count: 1
                      groups:
                      - 0
                    - id: zi_mo
                      name: 自摸
                      name_en: Self-drawn
                      value: 1
                      count: 1
                      groups: []
                    total_fan: 3
                    capped_fan: 3
                    multiplier: null
                    decomposition:
                      form: standard
                      wait: two_sided
                      groups:
                      - type: gang
                        tiles:
                        - 2m
                        - 2m
                        - 2m
                        - 2m
                        concealed: true
                        winning: false
                      - type: sequence
                        tiles:
                        - 3m
                        - 4m
                        - 5m
                        concealed: true
                        winning: true
                      - type: sequence
                        tiles:
                        - 5p
                        - 6p
                        - 7p
                        concealed: false
                        winning: false
                      - type: sequence
                        tiles:
                        - 6s
                        - 7s
                        - 8s
                        concealed: true
                        winning: false
                      - type: pair
                        tiles:
                        - 1z
                        - 1z
                        concealed: true
                        winning: false
                      winning_tile: 5m
                      wild_tile: null
                    uncounted: []
                    payments:
                    - payer: east
                      payee: west
                      amount: 2
                      kind: gang
                      formula: 2 × 1
                      tile: 2m
                    - payer: south
                      payee: west
                      amount: 2
                      kind: gang
                      formula: 2 × 1
                      tile: 2m
                    - payer: north
                      payee: west
                      amount: 2
                      kind: gang
                      formula: 2 × 1
                      tile: 2m
                    - payer: east
                      payee: west
                      amount: 11
                      kind: win
                      formula: (8 + 3) × 1
                    - payer: south
                      payee: west
                      amount: 11
                      kind: win
                      formula: (8 + 3) × 1
                    - payer: north
                      payee: west
                      amount: 11
                      kind: win
                      formula: (8 + 3) × 1
                    totals:
                      east: -13
                      south: -13
                      west: 39
                      north: -13
                    totals_by_kind:
                      gang:
                        east: -2
                        south: -2
                        west: 6
                        north: -2
                      win:
                        east: -11
                        south: -11
                        west: 33
                        north: -11
                    next_dealer: south
                    rules:
                      min_fan: 0
                      max_fan: 0
                      multiple_winners: false
                      gang_money:
                        ming_gang: 0
                        bu_gang: 0
                        an_gang: 2
                      gang_discarder_pays: false
                      ante: 8
                      tui_bu_dao_tiles: 34589p45689s5z
                      fan_values:
                        da_si_xi: 0
                        da_san_yuan: 88
                        lv_yi_se: 0
                        jiu_lian_bao_deng: 88
                        si_gang: 88
                        lian_qi_dui: 0
                        shi_san_yao: 88
                        qing_yao_jiu: 0
                        xiao_si_xi: 0
                        xiao_san_yuan: 64
                        zi_yi_se: 64
                        si_an_ke: 0
                        yi_se_shuang_long_hui: 64
                        yi_se_si_tong_shun: 48
                        yi_se_si_jie_gao: 48
                        yi_se_si_bu_gao: 32
                        san_gang: 32
                        hun_yao_jiu: 0
                        qi_dui: 24
                        qi_xing_bu_kao: 24
                        quan_shuang_ke: 24
                        qing_yi_se: 24
                        yi_se_san_tong_shun: 24
                        yi_se_san_jie_gao: 24
                        quan_da: 0
                        quan_zhong: 0
                        quan_xiao: 24
                        qing_long: 16
                        san_se_shuang_long_hui: 0
                        yi_se_san_bu_gao: 16
                        quan_dai_wu: 0
                        san_tong_ke: 16
                        san_an_ke: 0
                        quan_bu_kao: 12
                        zu_he_long: 12
                        da_yu_wu: 0
                        xiao_yu_wu: 12
                        san_feng_ke: 12
                        hua_long: 0
                        tui_bu_dao: 8
                        san_se_san_tong_shun: 8
                        san_se_san_jie_gao: 8
                        wu_fan_hu: 0
                        miao_shou_hui_chun: 8
                        hai_di_lao_yue: 0
                        gang_shang_kai_hua: 0
                        qiang_gang_hu: 8
                        peng_peng_hu: 6
                        hun_yi_se: 6
                        san_se_san_bu_gao: 0
                        wu_men_qi: 6
                        quan_qiu_ren: 0
                        shuang_an_gang: 0
                        shuang_jian_ke: 6
                        ming_an_gang: 0
                        quan_dai_yao: 4
                        bu_qiu_ren: 4
                        shuang_ming_gang: 0
                        hu_jue_zhang: 4
                        jian_ke: 2
                        quan_feng_ke: 2
                        men_feng_ke: 0
                        men_qian_qing: 2
                        ping_hu: 2
                        si_gui_yi: 2
                        shuang_tong_ke: 0
                        shuang_an_ke: 0
                        an_gang: 2
                        duan_yao: 0
                        yi_ban_gao: 1
                        xi_xiang_feng: 0
                        lian_liu: 0
                        lao_shao_fu: 1
                        yao_jiu_ke: 1
                        ming_gang: 1
                        que_yi_men: 1
                        wu_zi: 1
                        bian_zhang: 1
                        kan_zhang: 1
                        dan_diao_jiang: 1
                        zi_mo: 1
                        hua_pai: 0
                quanzhou_self_draw:
                  summary: '泉州: 平胡 self-drawn: 20 from each'
                  value:
                    region: quanzhou
                    seat: south
                    valid: true
                    reason: null
                    fans:
                    - id: ping_hu
                      name: 平胡
                      name_en: Basic win
                      value: 1
                      count: 1
                      groups: []
                    - id: zi_mo
                      name: 自摸
                      name_en: Self-draw
                      value: 1
                      count: 1
                      groups: []
                    total_fan: 2
                    capped_fan: 2
                    multiplier: null
                    decomposition:
                      form: standard
                      wait: single
                      groups:
                      - type: sequence
                        tiles:
                        - 1m
                        - 2m
                        - 3m
                        concealed: false
                        winning: false
                      - type: sequence
                        tiles:
                        - 4p
                        - 5p
                        - 6p
                        concealed: true
                        winning: false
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
                        winning: true
                      winning_tile: 5z
                      wild_tile: null
                    payments:
                    - payer: east
                      payee: south
                      amount: 20
                      kind: win
                      formula: 2 × 10
                    - payer: west
                      payee: south
                      amount: 20
                      kind: win
                      formula: 2 × 10
                    - payer: north
                      payee: south
                      amount: 20
                      kind: win
                      formula: 2 × 10
                    totals:
                      east: -20
                      south: 60
                      west: -20
                      north: -20
                    totals_by_kind:
                      win:
                        east: -20
                        south: 60
                        west: -20
                        north: -20
                    next_dealer: south
                quanzhou_seven_pairs:
                  summary: '泉州: Concealed 七对 on a discard: 50'
                  value:
                    region: quanzhou
                    seat: south
                    valid: true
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
                    payments:
                    - payer: west
                      payee: south
                      amount: 50
                      kind: win
                      formula: 5 × 10
                    totals:
                      east: 0
                      south: 50
                      west: -50
                      north: 0
                    totals_by_kind:
                      win:
                        east: 0
                        south: 50
                        west: -50
                        north: 0
                    next_dealer: south
                quanzhou_full_flush:
                  summary: '泉州: 清一色 self-drawn: 90 from each'
                  value:
                    region: quanzhou
                    seat: east
                    valid: true
                    reason: null
                    fans:
                    - id: qing_yi_se
                      name: 清一色
                      name_en: Full flush
                      value: 8
                      count: 1
                      groups: []
                    - id: zi_mo
                      name: 自摸
                      name_en: Self-draw
                      value: 1
                      count: 1
                      groups: []
                    total_fan: 9
                    capped_fan: 9
                    multiplier: null
                    decomposition:
                      form: standard
                      wait: two_sided
                      groups:
                      - type: sequence
                        tiles:
                        - 1m
                        - 2m
                        - 3m
                        concealed: false
                        winning: false
                      - type: sequence
                        tiles:
                        - 2m
                        - 3m
                        - 4m
                        concealed: true
                        winning: false
                      - type: sequence
                        tiles:
                        - 5m
                        - 6m
                        - 7m
                        concealed: true
                        winning: false
                      - type: sequence
                        tiles:
                        - 7m
                        - 8m
                        - 9m
                        concealed: true
                        winning: true
                      - type: pair
                        tiles:
                        - 9m
                        - 9m
                        concealed: true
                        winning: false
                      winning_tile: 9m
                      wild_tile: null
                    payments:
                    - payer: south
                      payee: east
                      amount: 90
                      kind: win
                      formula: 9 × 10
                    - payer: west
                      payee: east
                      amount: 90
                      kind: win
                      formula: 9 × 10
                    - payer: north
                      payee: east
                      amount: 90
                      kind: win
                      formula: 9 × 10
                    totals:
                      east: 270
                      south: -90
                      west: -90
                      north: -90
                    totals_by_kind:
                      win:
                        east: 270
                        south: -90
                        west: -90
                        north: -90
                    next_dealer: east
                guobiao_half_flush:
                  summary: '国标: 混一色 on a discard, explained'
                  value:
                    region: guobiao
                    seat: south
                    valid: true
                    reason: null
                    fans:
                    - id: hun_yi_se
                      name: 混一色
                      name_en: Half flush
                      value: 6
                      count: 1
                      groups: []
                    - id: jian_ke
                      name: 箭刻
                      name_en: Dragon triplet
                      value: 2
                      count: 1
                      groups:
                      - 3
                    - id: lao_shao_fu
                      name: 老少副
                      name_en: Two terminal sequences
                      value: 1
                      count: 1
                      groups:
                      - 0
                      - 2
                    total_fan: 9
                    capped_fan: 9
                    multiplier: null
                    decomposition:
                      form: standard
                      wait: two_sided
                      groups:
                      - type: sequence
                        tiles:
                        - 1p
                        - 2p
                        - 3p
                        concealed: true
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
                        - 7p
                        - 8p
                        - 9p
                        concealed: true
                        winning: false
                      - type: triplet
                        tiles:
                        - 7z
                        - 7z
                        - 7z
                        concealed: false
                        winning: false
                      - type: pair
                        tiles:
                        - 3z
                        - 3z
                        concealed: true
                        winning: false
                      winning_tile: 7p
                      wild_tile: null
                    uncounted:
                    - id: yao_jiu_ke
                      name: 幺九刻
                      name_en: Triplet of terminals or honours
                      why: implied
                      by: jian_ke
                    - id: que_yi_men
                      name: 缺一门
                      name_en: One voided suit
                      why: implied
                      by: hun_yi_se
                    payments:
                    - payer: east
                      payee: south
                      amount: 8
                      kind: win
                      formula: 8 × 1
                    - payer: west
                      payee: south
                      amount: 17
                      kind: win
                      formula: (8 + 9) × 1
                    - payer: north
                      payee: south
                      amount: 8
                      kind: win
                      formula: 8 × 1
                    totals:
                      east: -8
                      south: 33
                      west: -17
                      north: -8
                    totals_by_kind:
                      win:
                        east: -8
                        south: 33
                        west: -17
                        north: -8
                    next_dealer: south
                    rules:
                      min_fan: 8
                      max_fan: 0
                      multiple_winners: false
                      gang_money:
                        ming_gang: 0
                        bu_gang: 0
                        an_gang: 0
                      gang_discarder_pays: false
                      ante: 8
                      tui_bu_dao_tiles: 1234589p245689s5z
                      fan_values:
                        da_si_xi: 88
                        da_san_yuan: 88
                        lv_yi_se: 88
                        jiu_lian_bao_deng: 88
                        si_gang: 88
                        lian_qi_dui: 88
                        shi_san_yao: 88
                        qing_yao_jiu: 64
                        xiao_si_xi: 64
                        xiao_san_yuan: 64
                        zi_yi_se: 64
                        si_an_ke: 64
                        yi_se_shuang_long_hui: 64
                        yi_se_si_tong_shun: 48
                        yi_se_si_jie_gao: 48
                        yi_se_si_bu_gao: 32
                        san_gang: 32
                        hun_yao_jiu: 32
                        qi_dui: 24
                        qi_xing_bu_kao: 24
                        quan_shuang_ke: 24
                        qing_yi_se: 24
                        yi_se_san_tong_shun: 24
                        yi_se_san_jie_gao: 24
                        quan_da: 24
                        quan_zhong: 24
                        quan_xiao: 24
                        qing_long: 16
                        san_se_shuang_long_hui: 16
                        yi_se_san_bu_gao: 16
                        quan_dai_wu: 16
                        san_tong_ke: 16
                        san_an_ke: 16
                        quan_bu_kao: 12
                        zu_he_long: 12
                        da_yu_wu: 12
                        xiao_yu_wu: 12
                        san_feng_ke: 12
                        hua_long: 8
                        tui_bu_dao: 8
                        san_se_san_tong_shun: 8
                        san_se_san_jie_gao: 8
                        wu_fan_hu: 8
                        miao_shou_hui_chun: 8
                        hai_di_lao_yue: 8
                        gang_shang_kai_hua: 8
                        qiang_gang_hu: 8
                        peng_peng_hu: 6
                        hun_yi_se: 6
                        san_se_san_bu_gao: 6
                        wu_men_qi: 6
                        quan_qiu_ren: 6
                        shuang_an_gang: 6
                        shuang_jian_ke: 6
                        ming_an_gang: 5
                        quan_dai_yao: 4
                        bu_qiu_ren: 4
                        shuang_ming_gang: 4
                        hu_jue_zhang: 4
                        jian_ke: 2
                        quan_feng_ke: 2
                        men_feng_ke: 2
                        men_qian_qing: 2
                        ping_hu: 2
                        si_gui_yi: 2
                        shuang_tong_ke: 2
                        shuang_an_ke: 2
                        an_gang: 2
                        duan_yao: 2
                        yi_ban_gao: 1
                        xi_xiang_feng: 1
                        lian_liu: 1
                        lao_shao_fu: 1
                        yao_jiu_ke: 1
                        ming_gang: 1
                        que_yi_men: 1
                        wu_zi: 1
                        bian_zhang: 1
                        kan_zhang: 1
                        dan_diao_jiang: 1
                        zi_mo: 1
                        hua_pai: 1
                guobiao_knitted_straight:
                  summary: '国标: 组合龙 with flowers'
                  value:
                    region: guobiao
                    seat: north
                    valid: true
                    reason: null
                    fans:
                    - id: zu_he_long
                      name: 组合龙
                      name_en: Knitted straight
                      value: 12
                      count: 1
                      groups:
                      - 0
                      - 1
                      - 2
                    - id: zi_mo
                      name: 自摸
                      name_en: Self-drawn
                      value: 1
                      count: 1
                      groups: []
                    - id: hua_pai
                      name: 花牌
                      name_en: Flower
                      value: 1
                      count: 2
                      groups: []
                    total_fan: 15
                    capped_fan: 15
                    multiplier: null
                    decomposition:
                      form: knitted_straight
                      wait: null
                      groups:
                      - type: knitted
                        tiles:
                        - 1m
                        - 4m
                        - 7m
                        concealed: true
                        winning: false
                      - type: knitted
                        tiles:
                        - 2p
                        - 5p
                        - 8p
                        concealed: true
                        winning: true
                      - type: knitted
                        tiles:
                        - 3s
                        - 6s
                        - 9s
                        concealed: true
                        winning: false
                      - type: sequence
                        tiles:
                        - 6s
                        - 7s
                        - 8s
                        concealed: false
                        winning: false
                      - type: pair
                        tiles:
                        - 2z
                        - 2z
                        concealed: true
                        winning: false
                      winning_tile: 8p
                      wild_tile: null
                    payments:
                    - payer: east
                      payee: north
                      amount: 23
                      kind: win
                      formula: (8 + 15) × 1
                    - payer: south
                      payee: north
                      amount: 23
                      kind: win
                      formula: (8 + 15) × 1
                    - payer: west
                      payee: north
                      amount: 23
                      kind: win
                      formula: (8 + 15) × 1
                    totals:
                      east: -23
                      south: -23
                      west: -23
                      north: 69
                    totals_by_kind:
                      win:
                        east: -23
                        south: -23
                        west: -23
                        north: 69
                    next_dealer: south
                quanzhou_youjin_you_jin:
                  summary: '泉州游金: 游金 against a dealer on a streak'
                  value:
                    region: quanzhou_youjin
                    seat: south
                    valid: true
                    reason: null
                    fans:
                    - id: jin
                      name: 金
                      name_en: Wild tile
                      value: 1
                      count: 1
                      groups: []
                    - id: hua_pai
                      name: 花牌
                      name_en: Flower
                      value: 1
                      count: 1
                      groups: []
                    - id: an_ke
                      name: 暗刻
                      name_en: Concealed triplet
                      value: 1
                      count: 1
                      groups:
                      - 3
                    - id: ming_gang
                      name: 明杠
                      name_en: Open gang
                      value: 2
                      count: 1
                      groups:
                      - 1
                    total_fan: 5
                    capped_fan: 5
                    multiplier:
                      id: you_jin
                      name: 游金
                      name_en: Roaming wild tile
                      factor: 4
                    decomposition:
                      form: standard
                      wait: single
                      groups:
                      - type: sequence
                        tiles:
                        - 1m
                        - 2m
                        - 3m
                        concealed: true
                        winning: false
                      - type: gang
                        tiles:
                        - 1p
                        - 1p
                        - 1p
                        - 1p
                        concealed: false
                        winning: false
                      - type: sequence
                        tiles:
                        - 4p
                        - 5p
                        - 6p
                        concealed: true
                        winning: false
                      - type: triplet
                        tiles:
                        - 2s
                        - 2s
                        - 2s
                        concealed: true
                        winning: false
                      - type: sequence
                        tiles:
                        - 7s
                        - 8s
                        - 9s
                        concealed: false
                        winning: false
                      - type: pair
                        tiles:
                        - 7m
                        - 9m
                        concealed: true
                        winning: true
                        reads_as:
                        - 7m
                        - 7m
                      winning_tile: 7m
                      wild_tile: 9m
                    payments:
                    - payer: east
                      payee: south
                      amount: 100
                      kind: win
                      formula: (20 + 5) × 4 × 1
                    - payer: west
                      payee: south
                      amount: 40
                      kind: win
                      formula: (5 + 5) × 4 × 1
                    - payer: north
                      payee: south
                      amount: 40
                      kind: win
                      formula: (5 + 5) × 4 × 1
                    totals:
                      east: -100
                      south: 180
                      west: -40
                      north: -40
                    totals_by_kind:
                      win:
                        east: -100
                        south: 180
                        west: -40
                        north: -40
                    next_dealer: south
                quanzhou_youjin_san_jin_dao:
                  summary: '泉州游金: 三金倒, in any shape'
                  value:
                    region: quanzhou_youjin
                    seat: west
                    valid: true
                    reason: null
                    fans:
                    - id: jin
                      name: 金
                      name_en: Wild tile
                      value: 1
                      count: 3
                      groups: []
                    - id: zi_pai_an_ke
                      name: 字牌暗刻
                      name_en: Concealed honour triplet
                      value: 2
                      count: 1
                      groups:
                      - 1
                    total_fan: 5
                    capped_fan: 5
                    multiplier:
                      id: san_jin_dao
                      name: 三金倒
                      name_en: Three wild tiles
                      factor: 3
                    decomposition:
                      form: three_jin
                      wait: null
                      groups:
                      - type: triplet
                        tiles:
                        - 9m
                        - 9m
                        - 9m
                        concealed: true
                        winning: true
                        reads_as:
                        - 9m
                        - 9m
                        - 9m
                      - type: triplet
                        tiles:
                        - 1z
                        - 1z
                        - 1z
                        concealed: true
                        winning: false
                      - type: singles
                        tiles:
                        - 1m
                        - 4m
                        - 7m
                        - 2p
                        - 5p
                        - 8p
                        - 3s
                        - 6s
                        - 9s
                        - 4z
                        - 5z
                        concealed: true
                        winning: false
                      winning_tile: 9m
                      wild_tile: 9m
                    payments:
                    - payer: east
                      payee: west
                      amount: 45
                      kind: win
                      formula: (10 + 5) × 3 × 1
                    - payer: south
                      payee: west
                      amount: 30
                      kind: win
                      formula: (5 + 5) × 3 × 1
                    - payer: north
                      payee: west
                      amount: 30
                      kind: win
                      formula: (5 + 5) × 3 × 1
                    totals:
                      east: -45
                      south: -30
                      west: 105
                      north: -30
                    totals_by_kind:
                      win:
                        east: -45
                        south: -30
                        west: 105
                        north: -30
                    next_dealer: south
                sichuan_seven_pairs:
                  summary: '四川: 七对 with a 根'
                  value:
                    region: sichuan
                    seat: south
                    valid: true
                    reason: null
                    fans:
                    - id: qi_dui
                      name: 七对
                      name_en: Seven pairs
                      value: 2
                      count: 1
                      groups: []
                    - id: gen
                      name: 根
                      name_en: Root
                      value: 1
                      count: 1
                      groups:
                      - 0
                      - 1
                    total_fan: 3
                    capped_fan: 3
                    multiplier: null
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
                        - 5p
                        - 5p
                        concealed: true
                        winning: false
                      - type: pair
                        tiles:
                        - 6p
                        - 6p
                        concealed: true
                        winning: true
                      winning_tile: 6p
                      wild_tile: null
                    payments:
                    - payer: east
                      payee: south
                      amount: 9
                      kind: win
                      formula: (2^3 + 1) × 1
                    - payer: west
                      payee: south
                      amount: 9
                      kind: win
                      formula: (2^3 + 1) × 1
                    - payer: north
                      payee: south
                      amount: 9
                      kind: win
                      formula: (2^3 + 1) × 1
                    totals:
                      east: -9
                      south: 27
                      west: -9
                      north: -9
                    totals_by_kind:
                      win:
                        east: -9
                        south: 27
                        west: -9
                        north: -9
                    next_dealer: null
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
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SettleRequest'
            examples:
              quanzhou_two_winners:
                summary: '泉州: 一炮多响 with a gang'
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
                summary: '国标: 一炮多响 as a house rule'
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
                summary: '泉州游金: The losers settle their 番'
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
                summary: '四川: A draw: 查大叫 and 退税'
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
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SettleAnswer'
              examples:
                quanzhou_two_winners:
                  summary: '泉州: 一炮多响 with a gang'
                  value:
                    region: quanzhou
                    claims:
                    - seat: south
                      valid: true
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
                    - seat: west
                      valid: true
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
                quanzhou_draw:
                  summary: '泉州: A draw: two are ready'
                  value:
                    region: quanzhou
                    claims: []
                    ready:
                      east: false
                      south: true
                      west: true
                      north: false
                    payments:
                    - payer: east
                      payee: south
                      amount: 10
                      kind: not_ready
                      formula: 1 × 10
                    - payer: east
                      payee: west
                      amount: 10
                      kind: not_ready
                      formula: 1 × 10
                    - payer: north
                      payee: south
                      amount: 10
                      kind: not_ready
                      formula: 1 × 10
                    - payer: north
                      payee: west
                      amount: 10
                      kind: not_ready
                      formula: 1 × 10
                    totals:
                      east: -20
                      south: 20
                      west: 20
                      north: -20
                    totals_by_kind:
                      not_ready:
                        east: -20
                        south: 20
                        west: 20
                        north: -20
                    next_dealer: east
                guobiao_two_winners:
                  summary: '国标: 一炮多响 as a house rule'
                  value:
                    region: guobiao
                    claims:
                    - seat: south
                      valid: true
                      reason: null
                      fans:
                      - id: hun_yi_se
                        name: 混一色
                        name_en: Half flush
                        value: 6
                        count: 1
                        groups: []
                      - id: jian_ke
                        name: 箭刻
                        name_en: Dragon triplet
                        value: 2
                        count: 1
                        groups:
                        - 3
                      - id: lao_shao_fu
                        name: 老少副
                        name_en: Two terminal sequences
                        value: 1
                        count: 1
                        groups:
                        - 0
                        - 2
                      total_fan: 9
                      capped_fan: 9
                      multiplier: null
                      decomposition:
                        form: standard
                        wait: two_sided
                        groups:
                        - type: sequence
                          tiles:
                          - 1p
                          - 2p
                          - 3p
                          concealed: true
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
                          - 7p
                          - 8p
                          - 9p
                          concealed: true
                          winning: false
                        - type: triplet
                          tiles:
                          - 7z
                          - 7z
                          - 7z
                          concealed: false
                          winning: false
                        - type: pair
                          tiles:
                          - 3z
                          - 3z
                          concealed: true
                          winning: false
                        winning_tile: 7p
                        wild_tile: null
                    - seat: west
                      valid: true
                      reason: null
                      fans:
                      - id: qing_long
                        name: 清龙
                        name_en: Pure straight
                        value: 16
                        count: 1
                        groups:
                        - 1
                        - 2
                        - 3
                      - id: xi_xiang_feng
                        name: 喜相逢
                        name_en: Mixed double sequence
                        value: 1
                        count: 1
                        groups:
                        - 0
                        - 3
                      - id: que_yi_men
                        name: 缺一门
                        name_en: One voided suit
                        value: 1
                        count: 1
                        groups: []
                      - id: bian_zhang
                        name: 边张
                        name_en: Edge wait
                        value: 1
                        count: 1
                        groups:
                        - 0
                      total_fan: 19
                      capped_fan: 19
                      multiplier: null
                      decomposition:
                        form: standard
                        wait: edge
                        groups:
                        - type: sequence
                          tiles:
                          - 7p
                          - 8p
                          - 9p
                          concealed: true
                          winning: true
                        - type: sequence
                          tiles:
                          - 1s
                          - 2s
                          - 3s
                          concealed: false
                          winning: false
                        - type: sequence
                          tiles:
                          - 4s
                          - 5s
                          - 6s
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
                    payments:
                    - payer: east
                      payee: south
                      amount: 17
                      kind: win
                      formula: (8 + 9) × 1
                    - payer: north
                      payee: south
                      amount: 8
                      kind: win
                      formula: 8 × 1
                    - payer: east
                      payee: west
                      amount: 27
                      kind: win
                      formula: (8 + 19) × 1
                    - payer: north
                      payee: west
                      amount: 8
                      kind: win
                      formula: 8 × 1
                    totals:
                      east: -44
                      south: 25
                      west: 35
                      north: -16
                    totals_by_kind:
                      win:
                        east: -44
                        south: 25
                        west: 35
                        north: -16
                    next_dealer: south
                quanzhou_youjin_fan_differences:
                  summary: '泉州游金: The losers settle their 番'
                  value:
                    region: quanzhou_youjin
                    claims:
                    - seat: south
                      valid: true
                      reason: null
                      fans:
                      - id: hua_pai
                        name: 花牌
                        name_en: Flower
                        value: 1
                        count: 3
                        groups: []
                      total_fan: 3
                      capped_fan: 3
                      multiplier:
                        id: self_draw
                        name: 自摸
                        name_en: Self-draw
                        factor: 2
                      decomposition:
                        form: standard
                        wait: single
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
                          - 4m
                          - 5m
                          - 6m
                          concealed: true
                          winning: false
                        - type: sequence
                          tiles:
                          - 7p
                          - 8p
                          - 9p
                          concealed: true
                          winning: false
                        - type: sequence
                          tiles:
                          - 2s
                          - 3s
                          - 4s
                          concealed: true
                          winning: false
                        - type: sequence
                          tiles:
                          - 5s
                          - 6s
                          - 7s
                          concealed: false
                          winning: false
                        - type: pair
                          tiles:
                          - 1z
                          - 1z
                          concealed: true
                          winning: true
                        winning_tile: 1z
                        wild_tile: null
                    payments:
                    - payer: east
                      payee: south
                      amount: 26
                      kind: win
                      formula: (10 + 3) × 2 × 1
                    - payer: west
                      payee: south
                      amount: 16
                      kind: win
                      formula: (5 + 3) × 2 × 1
                    - payer: north
                      payee: south
                      amount: 16
                      kind: win
                      formula: (5 + 3) × 2 × 1
                    - payer: west
                      payee: east
                      amount: 2
                      kind: fan_difference
                      formula: (2 − 0) × 1
                    - payer: east
                      payee: north
                      amount: 1
                      kind: fan_difference
                      formula: (3 − 2) × 1
                    - payer: west
                      payee: north
                      amount: 3
                      kind: fan_difference
                      formula: (3 − 0) × 1
                    totals:
                      east: -25
                      south: 58
                      west: -21
                      north: -12
                    totals_by_kind:
                      win:
                        east: -26
                        south: 58
                        west: -16
                        north: -16
                      fan_difference:
                        east: 1
                        south: 0
                        west: -5
                        north: 4
                    next_dealer: south
                sichuan_three_wins:
                  summary: '四川: Three wins, and a gang between'
                  value:
                    region: sichuan
                    claims:
                    - seat: south
                      valid: true
                      reason: null
                      fans: []
                      total_fan: 0
                      capped_fan: 0
                      multiplier: null
                      decomposition:
                        form: standard
                        wait: single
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
                          - 4m
                          - 5m
                          - 6m
                          concealed: true
                          winning: false
                        - type: triplet
                          tiles:
                          - 1p
                          - 1p
                          - 1p
                          concealed: true
                          winning: false
                        - type: sequence
                          tiles:
                          - 2p
                          - 3p
                          - 4p
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 9p
                          - 9p
                          concealed: true
                          winning: true
                        winning_tile: 9p
                        wild_tile: null
                    - seat: west
                      valid: true
                      reason: null
                      fans:
                      - id: qi_dui
                        name: 七对
                        name_en: Seven pairs
                        value: 2
                        count: 1
                        groups: []
                      total_fan: 2
                      capped_fan: 2
                      multiplier: null
                      decomposition:
                        form: seven_pairs
                        wait: single
                        groups:
                        - type: pair
                          tiles:
                          - 2p
                          - 2p
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 3p
                          - 3p
                          concealed: true
                          winning: true
                        - type: pair
                          tiles:
                          - 1s
                          - 1s
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 3s
                          - 3s
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 5s
                          - 5s
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 7s
                          - 7s
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 9s
                          - 9s
                          concealed: true
                          winning: false
                        winning_tile: 3p
                        wild_tile: null
                    - seat: north
                      valid: true
                      reason: null
                      fans:
                      - id: gang
                        name: 杠
                        name_en: Gang
                        value: 1
                        count: 1
                        groups:
                        - 1
                      total_fan: 1
                      capped_fan: 1
                      multiplier: null
                      decomposition:
                        form: standard
                        wait: single
                        groups:
                        - type: sequence
                          tiles:
                          - 4p
                          - 5p
                          - 6p
                          concealed: true
                          winning: false
                        - type: gang
                          tiles:
                          - 7p
                          - 7p
                          - 7p
                          - 7p
                          concealed: true
                          winning: false
                        - type: triplet
                          tiles:
                          - 2s
                          - 2s
                          - 2s
                          concealed: true
                          winning: false
                        - type: sequence
                          tiles:
                          - 4s
                          - 5s
                          - 6s
                          concealed: true
                          winning: false
                        - type: pair
                          tiles:
                          - 8s
                          - 8s
                          concealed: true
                          winning: true
                        winning_tile: 8s
                        wild_tile: null
                    payments:
                    - payer: east
                      payee: south
                      amount: 1
                      kind: win
                      formula: 2^0 × 1
                    - payer: east
                      payee: north
                      amount: 2
                      kind: gang
                      formula: 2 × 1
                      tile: 7p
                    - payer: west
                      payee: north
                      amount: 2
                      kind: gang
                      formula: 2 × 1
                      tile: 7p
                    - payer: east
                      payee: west
                      amount: 5
                      kind: win
                      formula: (2^2 + 1) × 1
                    - payer: north
                      payee: west
                      amount: 5
                      kind: win
                      formula: (2^2 + 1) × 1
                    - payer: east
                      payee: north
                      amount: 2
                      kind: win
                      formula: 2^1 × 1
                    totals:
                      east: -10
                      south: 1
                      west: 8
                      north: 1
                    totals_by_kind:
                      win:
                        east: -8
                        south: 1
                        west: 10
                        north: -3
                      gang:
                        east: -2
                        south: 0
                        west: -2
                        north: 4
                    next_dealer: south
                sichuan_draw:
                  summary: '四川: A draw: 查大叫 and 退税'
                  value:
                    region: sichuan
                    claims: []
                    ready:
                      east: true
                      south: true
                      west: true
                      north: false
                    payments:
                    - payer: north
                      payee: east
                      amount: 8
                      kind: not_ready
                      formula: 2^3 × 1
                    - payer: north
                      payee: south
                      amount: 1
                      kind: not_ready
                      formula: 2^0 × 1
                    - payer: north
                      payee: west
                      amount: 4
                      kind: not_ready
                      formula: 2^2 × 1
                    totals:
                      east: 8
                      south: 1
                      west: 4
                      north: -13
                    totals_by_kind:
                      not_ready:
                        east: 8
                        south: 1
                        west: 4
                        north: -13
                    next_dealer: east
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
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WaitsRequest'
            examples:
              shuangliao_may_declare:
                summary: '双辽: May this hand 报听?'
                value:
                  region: shuangliao
                  hand: 12345m456p789s55z
              jiangyou_which_discard:
                summary: '江油: Which discard leaves a wait?'
                value:
                  region: jiangyou
                  hand: 123456789m467p55z
              quanzhou_jin_waits:
                summary: '泉州: Waits with 金'
                value:
                  region: quanzhou
                  hand: 123m46p234789s57z
                  context:
                    jin: 7z
              guobiao_nine_gates:
                summary: '国标: 九莲宝灯''s nine waits'
                value:
                  region: guobiao
                  hand: 1112345678999m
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
                  summary: '双辽: May this hand 报听?'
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
                          detail: A two-sided or double-pair wait may not win. It takes 夹胡, 边胡 or 单吊.
                        fans: []
                        total_fan: 0
                        capped_fan: 0
                        multiplier: null
                      discard:
                        valid: false
                        reason:
                          code: wait_not_allowed
                          detail: A two-sided or double-pair wait may not win. It takes 夹胡, 边胡 or 单吊.
                        fans: []
                        total_fan: 0
                        capped_fan: 0
                        multiplier: null
                jiangyou_which_discard:
                  summary: '江油: Which discard leaves a wait?'
                  value:
                    discards:
                    - tile: 4p
                      ready: true
                      can_win: true
                      waits:
                      - tile: 5p
                        remaining: 4
                        self_draw:
                          valid: true
                          reason: null
                          fans:
                          - id: qing_long
                            name: 清龙
                            name_en: Pure straight
                            value: 16
                            count: 1
                            groups:
                            - 0
                            - 1
                            - 2
                          - id: bu_qiu_ren
                            name: 不求人
                            name_en: Fully concealed hand
                            value: 4
                            count: 1
                            groups: []
                          - id: que_yi_men
                            name: 缺一门
                            name_en: One voided suit
                            value: 1
                            count: 1
                            groups: []
                          total_fan: 21
                          capped_fan: 21
                          multiplier: null
                        discard:
                          valid: true
                          reason: null
                          fans:
                          - id: qing_long
                            name: 清龙
                            name_en: Pure straight
                            value: 16
                            count: 1
                            groups:
                            - 0
                            - 1
                            - 2
                          - id: men_qian_qing
                            name: 门前清
                            name_en: Concealed hand
                            value: 2
                            count: 1
                            groups: []
                          - id: que_yi_men
                            name: 缺一门
                            name_en: One voided suit
                            value: 1
                            count: 1
                            groups: []
                          total_fan: 19
                          capped_fan: 19
                          multiplier: null
                      - tile: 8p
                        remaining: 4
                        self_draw:
                          valid: true
                          reason: null
                          fans:
                          - id: qing_long
                            name: 清龙
                            name_en: Pure straight
                            value: 16
                            count: 1
                            groups:
                            - 0
                            - 1
                            - 2
                          - id: bu_qiu_ren
                            name: 不求人
                            name_en: Fully concealed hand
                            value: 4
                            count: 1
                            groups: []
                          - id: que_yi_men
                            name: 缺一门
                            name_en: One voided suit
                            value: 1
                            count: 1
                            groups: []
                          total_fan: 21
                          capped_fan: 21
                          multiplier: null
                        discard:
                          valid: true
                          reason: null
                          fans:
                          - id: qing_long
                            name: 清龙
                            name_en: Pure straight
                            value: 16
                            count: 1
                            groups:
                            - 0
                            - 1
                            - 2
                          - id: men_qian_qing
                            name: 门前清
                            name_en: Concealed hand
                            value: 2
                            count: 1
                            groups: []
                          - id: que_yi_men
                            name: 缺一门
                            name_en: One voided suit
                            value: 1
                            count: 1
                            groups: []
                          total_fan: 19
                          capped_fan: 19
                          multiplier: null
                    - tile: 7p
                      ready: true
                      can_win: true
                      waits:
                      - tile: 5p
                        remaining: 4
                        self_draw:
                          valid: true
                          reason: null
                          fans:
                          - id: qing_long
                            name: 清龙
                            name_en: Pure straight
                            value: 16
                            count: 1
                            groups:
                            - 0
                            - 1
                            - 2
                          - id: bu_qiu_ren
                            name: 不求人
                            name_en: Fully concealed hand
                            value: 4
                            count: 1
                            groups: []
                          - id: que_yi_men
                            name: 缺一门
                            name_en: One voided suit
                            value: 1
                            count: 1
                            groups: []
                          - id: kan_zhang
                            name: 坎张
                            name_en: Closed wait
                            value: 1
                            count: 1
                            groups:
                            - 3
                          total_fan: 22
                          capped_fan: 22
                          multiplier: null
                        discard:
                          valid: true
                          reason: null
                          fans:
                          - id: qing_long
                            name: 清龙
                            name_en: Pure straight
                            value: 16
                            count: 1
                            groups:
                            - 0
                            - 1
                            - 2
                          - id: men_qian_qing
                            name: 门前清
                            name_en: Concealed hand
                            value: 2
                            count: 1
                            groups: []
                          - id: que_yi_men
                            name: 缺一门
                            name_en: One voided suit
                            value: 1
                            count: 1
                            groups: []
                          - id: kan_zhang
                            name: 坎张
                            name_en: Closed wait
                            value: 1
                            count: 1
                            groups:
                            - 3
                          total_fan: 20
                          capped_fan: 20
                          multiplier: null
                quanzhou_jin_waits:
                  summary: '泉州: Waits with 金'
                  value:
                    ready: true
                    can_win: true
                    waits:
                    - tile: 5p
                      remaining: 4
                      self_draw:
                        valid: true
                        reason: null
                        fans:
                        - id: ping_hu
                          name: 平胡
                          name_en: Basic win
                          value: 1
                          count: 1
                          groups: []
                        - id: zi_mo
                          name: 自摸
                          name_en: Self-draw
                          value: 1
                          count: 1
                          groups: []
                        - id: men_qing
                          name: 门清
                          name_en: Concealed hand
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 3
                        capped_fan: 3
                        multiplier: null
                      discard:
                        valid: true
                        reason: null
                        fans:
                        - id: ping_hu
                          name: 平胡
                          name_en: Basic win
                          value: 1
                          count: 1
                          groups: []
                        - id: men_qing
                          name: 门清
                          name_en: Concealed hand
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 2
                        capped_fan: 2
                        multiplier: null
                    - tile: 5z
                      remaining: 3
                      self_draw:
                        valid: true
                        reason: null
                        fans:
                        - id: ping_hu
                          name: 平胡
                          name_en: Basic win
                          value: 1
                          count: 1
                          groups: []
                        - id: zi_mo
                          name: 自摸
                          name_en: Self-draw
                          value: 1
                          count: 1
                          groups: []
                        - id: men_qing
                          name: 门清
                          name_en: Concealed hand
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 3
                        capped_fan: 3
                        multiplier: null
                      discard:
                        valid: true
                        reason: null
                        fans:
                        - id: ping_hu
                          name: 平胡
                          name_en: Basic win
                          value: 1
                          count: 1
                          groups: []
                        - id: men_qing
                          name: 门清
                          name_en: Concealed hand
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 2
                        capped_fan: 2
                        multiplier: null
                    - tile: 7z
                      remaining: 3
                      self_draw:
                        valid: true
                        reason: null
                        fans:
                        - id: ping_hu
                          name: 平胡
                          name_en: Basic win
                          value: 1
                          count: 1
                          groups: []
                        - id: zi_mo
                          name: 自摸
                          name_en: Self-draw
                          value: 1
                          count: 1
                          groups: []
                        - id: men_qing
                          name: 门清
                          name_en: Concealed hand
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 3
                        capped_fan: 3
                        multiplier: null
                      discard:
                        valid: false
                        reason:
                          code: jin_discarded
                          detail: The winning tile is a discarded 金, which wins nothing. 金 must be drawn.
                        fans: []
                        total_fan: 0
                        capped_fan: 0
                        multiplier: null
                guobiao_nine_gates:
                  summary: '国标: 九莲宝灯''s nine waits'
                  value:
                    ready: true
                    can_win: true
                    waits:
                    - tile: 1m
                      remaining: 1
                      self_draw:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: qing_long
                          name: 清龙
                          name_en: Pure straight
                          value: 16
                          count: 1
                          groups:
                          - 1
                          - 2
                          - 3
                        - id: si_gui_yi
                          name: 四归一
                          name_en: Tile hog
                          value: 2
                          count: 1
                          groups:
                          - 0
                          - 1
                        - id: zi_mo
                          name: 自摸
                          name_en: Self-drawn
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 107
                        capped_fan: 107
                        multiplier: null
                      discard:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: qing_long
                          name: 清龙
                          name_en: Pure straight
                          value: 16
                          count: 1
                          groups:
                          - 1
                          - 2
                          - 3
                        - id: si_gui_yi
                          name: 四归一
                          name_en: Tile hog
                          value: 2
                          count: 1
                          groups:
                          - 0
                          - 1
                        total_fan: 106
                        capped_fan: 106
                        multiplier: null
                    - tile: 2m
                      remaining: 3
                      self_draw:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: shuang_an_ke
                          name: 双暗刻
                          name_en: Two concealed triplets
                          value: 2
                          count: 1
                          groups:
                          - 0
                          - 3
                        - id: lian_liu
                          name: 连六
                          name_en: Short straight
                          value: 1
                          count: 1
                          groups:
                          - 1
                          - 2
                        - id: yao_jiu_ke
                          name: 幺九刻
                          name_en: Triplet of terminals or honours
                          value: 1
                          count: 1
                          groups:
                          - 3
                        - id: zi_mo
                          name: 自摸
                          name_en: Self-drawn
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 93
                        capped_fan: 93
                        multiplier: null
                      discard:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: shuang_an_ke
                          name: 双暗刻
                          name_en: Two concealed triplets
                          value: 2
                          count: 1
                          groups:
                          - 0
                          - 3
                        - id: lian_liu
                          name: 连六
                          name_en: Short straight
                          value: 1
                          count: 1
                          groups:
                          - 1
                          - 2
                        - id: yao_jiu_ke
                          name: 幺九刻
                          name_en: Triplet of terminals or honours
                          value: 1
                          count: 1
                          groups:
                          - 3
                        total_fan: 92
                        capped_fan: 92
                        multiplier: null
                    - tile: 3m
                      remaining: 3
                      self_draw:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: lian_liu
                          name: 连六
                          name_en: Short straight
                          value: 1
                          count: 1
                          groups:
                          - 1
                          - 2
                        - id: zi_mo
                          name: 自摸
                          name_en: Self-drawn
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 90
                        capped_fan: 90
                        multiplier: null
                      discard:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: lian_liu
                          name: 连六
                          name_en: Short straight
                          value: 1
                          count: 1
                          groups:
                          - 1
                          - 2
                        total_fan: 89
                        capped_fan: 89
                        multiplier: null
                    - tile: 4m
                      remaining: 3
                      self_draw:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: lian_liu
                          name: 连六
                          name_en: Short straight
                          value: 1
                          count: 1
                          groups:
                          - 2
                          - 3
                        - id: zi_mo
                          name: 自摸
                          name_en: Self-drawn
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 90
                        capped_fan: 90
                        multiplier: null
                      discard:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: lian_liu
                          name: 连六
                          name_en: Short straight
                          value: 1
                          count: 1
                          groups:
                          - 2
                          - 3
                        total_fan: 89
                        capped_fan: 89
                        multiplier: null
                    - tile: 5m
                      remaining: 3
                      self_draw:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: shuang_an_ke
                          name: 双暗刻
                          name_en: Two concealed triplets
                          value: 2
                          count: 1
                          groups:
                          - 0
                          - 3
                        - id: yao_jiu_ke
                          name: 幺九刻
                          name_en: Triplet of terminals or honours
                          value: 1
                          count: 1
                          groups:
                          - 3
                        - id: zi_mo
                          name: 自摸
                          name_en: Self-drawn
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 92
                        capped_fan: 92
                        multiplier: null
                      discard:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: shuang_an_ke
                          name: 双暗刻
                          name_en: Two concealed triplets
                          value: 2
                          count: 1
                          groups:
                          - 0
                          - 3
                        - id: yao_jiu_ke
                          name: 幺九刻
                          name_en: Triplet of terminals or honours
                          value: 1
                          count: 1
                          groups:
                          - 3
                        total_fan: 91
                        capped_fan: 91
                        multiplier: null
                    - tile: 6m
                      remaining: 3
                      self_draw:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: lian_liu
                          name: 连六
                          name_en: Short straight
                          value: 1
                          count: 1
                          groups:
                          - 0
                          - 1
                        - id: zi_mo
                          name: 自摸
                          name_en: Self-drawn
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 90
                        capped_fan: 90
                        multiplier: null
                      discard:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: lian_liu
                          name: 连六
                          name_en: Short straight
                          value: 1
                          count: 1
                          groups:
                          - 0
                          - 1
                        total_fan: 89
                        capped_fan: 89
                        multiplier: null
                    - tile: 7m
                      remaining: 3
                      self_draw:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: lian_liu
                          name: 连六
                          name_en: Short straight
                          value: 1
                          count: 1
                          groups:
                          - 1
                          - 2
                        - id: zi_mo
                          name: 自摸
                          name_en: Self-drawn
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 90
                        capped_fan: 90
                        multiplier: null
                      discard:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: lian_liu
                          name: 连六
                          name_en: Short straight
                          value: 1
                          count: 1
                          groups:
                          - 1
                          - 2
                        total_fan: 89
                        capped_fan: 89
                        multiplier: null
                    - tile: 8m
                      remaining: 3
                      self_draw:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: shuang_an_ke
                          name: 双暗刻
                          name_en: Two concealed triplets
                          value: 2
                          count: 1
                          groups:
                          - 0
                          - 3
                        - id: lian_liu
                          name: 连六
                          name_en: Short straight
                          value: 1
                          count: 1
                          groups:
                          - 1
                          - 2
                        - id: yao_jiu_ke
                          name: 幺九刻
                          name_en: Triplet of terminals or honours
                          value: 1
                          count: 1
                          groups:
                          - 3
                        - id: zi_mo
                          name: 自摸
                          name_en: Self-drawn
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 93
                        capped_fan: 93
                        multiplier: null
                      discard:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: shuang_an_ke
                          name: 双暗刻
                          name_en: Two concealed triplets
                          value: 2
                          count: 1
                          groups:
                          - 0
                          - 3
                        - id: lian_liu
                          name: 连六
                          name_en: Short straight
                          value: 1
                          count: 1
                          groups:
                          - 1
                          - 2
                        - id: yao_jiu_ke
                          name: 幺九刻
                          name_en: Triplet of terminals or honours
                          value: 1
                          count: 1
                          groups:
                          - 3
                        total_fan: 92
                        capped_fan: 92
                        multiplier: null
                    - tile: 9m
                      remaining: 1
                      self_draw:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: qing_long
                          name: 清龙
                          name_en: Pure straight
                          value: 16
                          count: 1
                          groups:
                          - 0
                          - 1
                          - 2
                        - id: si_gui_yi
                          name: 四归一
                          name_en: Tile hog
                          value: 2
                          count: 1
                          groups:
                          - 2
                          - 3
                        - id: zi_mo
                          name: 自摸
                          name_en: Self-drawn
                          value: 1
                          count: 1
                          groups: []
                        total_fan: 107
                        capped_fan: 107
                        multiplier: null
                      discard:
                        valid: true
                        reason: null
                        fans:
                        - id: jiu_lian_bao_deng
                          name: 九莲宝灯
                          name_en: Nine gates
                          value: 88
                          count: 1
                          groups: []
                        - id: qing_long
                          name: 清龙
                          name_en: Pure straight
                          value: 16
                          count: 1
                          groups:
                          - 0
                          - 1
                          - 2
                        - id: si_gui_yi
                          name: 四归一
                          name_en: Tile hog
                          value: 2
                          count: 1
                          groups:
                          - 2
                          - 3
                        total_fan: 106
                        capped_fan: 106
                        multiplier: null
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
                    - region: shuangliao
                      seat: south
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
                    - error:
                        type: about:blank
                        title: Unprocessable Entity
                        status: 422
                        code: invalid_request
                        detail: With 0 melded, the hand holds 13 concealed tiles, or 14 with the last
                          one; this one has 3. Add or remove tiles, and keep melds out of hand.
                        errors:
                        - pointer: /hand
                          code: wrong_tile_count
                          detail: With 0 melded, the hand holds 13 concealed tiles, or 14 with the last
                            one; this one has 3. Add or remove tiles, and keep melds out of hand.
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
                  tiles: 123m 3个4筒 东东 🀄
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
                    - 7z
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
        description: The region.
        schema:
          $ref: '#/components/schemas/RegionId'
        required: true
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Region'
        '404':
          description: No such region.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
openapi: 3.1.0
components:
  schemas:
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
      - code
      - detail
      - pointer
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
          description: 'For 422: up to 20 of shape, or the first of meaning.'
          items:
            $ref: '#/components/schemas/InputError'
      required:
      - code
      - detail
      - status
      - title
      - type
    BatchError:
      type: object
      properties:
        error:
          description: What `/v1/score` would have refused this item with.
          $ref: '#/components/schemas/Problem'
      required:
      - error
    RegionId:
      description: A region. Requests may also use any letter case, or its Chinese name.
      type: string
      enum:
      - shuangliao
      - jiangyou
      - quanzhou
      - guobiao
      - quanzhou_youjin
      - sichuan
    Seat:
      description: This deal's wind; east deals. Requests may also use any letter case, 东南西北 or E S W
        N.
      type: string
      enum:
      - east
      - south
      - west
      - north
    Tile:
      description: 1m–9m 万, 1p–9p 饼, 1s–9s 条, 1z–7z 东南西北白发中, 1f–8f 春夏秋冬梅兰竹菊.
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
    Tiles:
      description: 'Tiles in any order, as people write them: `123m456p77z`, `一二三万 东东`, `3个4筒`, `123mEEC`,
        `W1 B2 J1` or `🀇🀈🀉`.'
      anyOf:
      - type: string
        maxLength: 1000
      - type: array
        items:
          type: string
          maxLength: 1000
        maxItems: 144
    HouseRules:
      description: A mapping changes only the keys that it names. `GET /v1/regions/{id}` gives each region's
        defaults and fans.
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
          description: The most 番 that is paid for. 0 is no cap.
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
            Keys: `ming_gang`, `bu_gang`, `an_gang`.'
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
          description: The hand must wait on one tile only, except 天胡. Only in `shuangliao`.
        piao_stake:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: What whoever pays a win adds if they chose 飘, and again if the winner did, in bases.
            Only in `shuangliao`.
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
          description: 'What each kind of 宝 multiplies by. 0 and 1 both add nothing. Keys: `mo_bao`, `dui_bao`,
            `tong_bao`. Only in `shuangliao`.'
        bao_scope:
          type:
          - string
          - 'null'
          enum:
          - wait
          - total
          - null
          description: Whether a 宝 multiplies the wait alone or the extras too. Only in `shuangliao`.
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
          description: What everyone who did not win pays a winner, in bases, before any 番. Only in `jiangyou`,
            `guobiao`.
        tui_bu_dao_tiles:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The tiles that a 推不倒 may be made of. Only in `jiangyou`, `guobiao`.
        ready_money:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: At a draw, what each player who is not ready pays each who is, in bases. Only in
            `quanzhou`.
        player_count:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 4
          description: How many play. Seats fill from east. Only in `quanzhou`, `quanzhou_youjin`.
        removed_tiles:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: Kinds of tile taken out of the set. No hand holds them or waits on them. Only in
            `quanzhou`.
        di:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: What is added to the 番. Where the dealer pays or is paid it is × (2 + the streak).
            Only in `quanzhou_youjin`.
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
          description: 'What each way to win multiplies 底 + 番 by. Keys: `discard`, `self_draw`, `rob_gang`,
            `san_jin_dao`, `you_jin`, `shuang_you`, `san_you`. Only in `quanzhou_youjin`.'
        max_jin_on_discard:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: A hand with more 金 may not win on a discard or by robbing. Only in `quanzhou_youjin`.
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
      additionalProperties: false
    SettingValue:
      description: A value of a house rule or a field.
      anyOf:
      - type: boolean
      - type: integer
      - type: string
      - type: object
        additionalProperties:
          type: integer
    BatchResult:
      description: One item's answer, or its error.
      oneOf:
      - $ref: '#/components/schemas/ScoreAnswer'
      - $ref: '#/components/schemas/BatchError'
    AnyRequest:
      description: A request to one of the three scoring routes.
      anyOf:
      - $ref: '#/components/schemas/ScoreRequest'
      - $ref: '#/components/schemas/SettleRequest'
      - $ref: '#/components/schemas/WaitsRequest'
    Meld:
      type: object
      properties:
        type:
          type: string
          enum:
          - chi
          - peng
          - ming_gang
          - bu_gang
          - an_gang
          description: A ming_gang takes a discard, a bu_gang adds to a peng, and an an_gang is concealed.
        tiles:
          $ref: '#/components/schemas/Tiles'
          description: The meld's tiles. Any but a chi may give its tile once.
        discarder:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: Who gave the tile. Needed only for a gang that its discarder pays for.
        skip_payment:
          type:
          - boolean
          - 'null'
          description: 'Leave this gang''s money out: it was paid on the spot, or earns none. Default:
            false.'
        after_wins:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'Where play goes on after a win: how many entries of wins came before this gang.
            Default: 0.'
      required:
      - tiles
      - type
      additionalProperties: false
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
        special:
          type:
          - string
          - 'null'
          enum:
          - san_jin_dao
          - you_jin
          - shuang_you
          - san_you
          - null
          description: The special win claimed. It is checked, and never inferred. Only in `quanzhou_youjin`.
        declared_ready:
          type:
          - boolean
          - 'null'
          description: 'The player declared 报听. Default: false.'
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
          description: The seats that chose the side stake 飘. Only in `shuangliao`.
        bao:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The 大宝 tile. Only in `shuangliao`.
        bao_setter:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: The seat that rolled for the 大宝. Without it there is no 对宝. Only in `shuangliao`.
        jin:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The wild tile 金. Each copy stands for any tile, a fifth copy included. Only in
            `quanzhou`, `quanzhou_youjin`.
        dealer_streak:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'How many times in a row the dealer has stayed. Only in `quanzhou_youjin`. Default:
            0.'
      required:
      - seat
      - win_type
      additionalProperties: false
    ScoreRequest:
      type: object
      properties:
        region:
          $ref: '#/components/schemas/RegionId'
          description: Whose rules to score by.
        hand:
          $ref: '#/components/schemas/Tiles'
          description: 'The concealed tiles. A winner''s may include the winning tile: the count tells.'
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
          description: The flowers set aside.
        winning_tile:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: 'The tile won on. In the dealer''s first-turn win it may be left out: the best
            is taken.'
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
      - context
      - hand
      - region
      additionalProperties: false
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
          description: An exact whole multiple of `base`, above 0.
        kind:
          type: string
          enum:
          - win
          - gang
          - piao
          - not_ready
          - fan_difference
          description: What it is for.
        formula:
          type: string
          description: How the amount came about, ending in the base. For display only.
        tile:
          $ref: '#/components/schemas/Tile'
          description: 'For gang money: the gang''s tile.'
      required:
      - amount
      - formula
      - kind
      - payee
      - payer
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
          description: The totals of the `win` payments alone.
          $ref: '#/components/schemas/Totals'
        gang:
          description: The totals of the `gang` payments alone.
          $ref: '#/components/schemas/Totals'
        piao:
          description: The totals of the `piao` payments alone.
          $ref: '#/components/schemas/Totals'
        not_ready:
          description: The totals of the `not_ready` payments alone.
          $ref: '#/components/schemas/Totals'
        fan_difference:
          description: The totals of the `fan_difference` payments alone.
          $ref: '#/components/schemas/Totals'
    Reason:
      type: object
      properties:
        code:
          type: string
          enum:
          - incomplete_hand
          - not_declared_ready
          - suits_not_allowed
          - no_terminal_or_honor
          - wait_not_allowed
          - jin_discarded
          - special_not_met
          - too_many_jin
          - below_min_fan
          - outranked
          description: The first that applies, for the reading that gets furthest.
        detail:
          type: string
          description: The reason in a player's words. For display only.
      required:
      - code
      - detail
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
          description: Indexes of the groups that earn it; empty for the whole hand.
          items:
            type: integer
      required:
      - count
      - groups
      - id
      - name
      - name_en
      - value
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
          description: What each payment is multiplied by.
      required:
      - factor
      - id
      - name
      - name_en
    Group:
      type: object
      properties:
        type:
          type: string
          enum:
          - sequence
          - triplet
          - gang
          - pair
          - knitted
          - singles
          description: What the tiles make.
        tiles:
          type: array
          description: The real tiles.
          items:
            $ref: '#/components/schemas/Tile'
        reads_as:
          type: array
          description: 'With a wild tile: what each tile is read as.'
          items:
            $ref: '#/components/schemas/Tile'
        concealed:
          type: boolean
          description: False for an open meld, and a triplet that another's tile completed.
        winning:
          type: boolean
          description: This group took the winning tile.
      required:
      - concealed
      - tiles
      - type
      - winning
    Decomposition:
      type: object
      properties:
        form:
          type: string
          enum:
          - standard
          - seven_pairs
          - thirteen_orphans
          - knitted_straight
          - honors_and_knitted
          - three_jin
          description: The hand's shape.
        wait:
          type:
          - string
          - 'null'
          enum:
          - edge
          - closed
          - single
          - two_sided
          - double_pair
          - null
          description: Where the winning tile went.
        groups:
          type: array
          description: Melds and concealed groups in tile order, with the pair last.
          items:
            $ref: '#/components/schemas/Group'
        winning_tile:
          $ref: '#/components/schemas/Tile'
          description: The tile won on. In the dealer's first-turn win, the best one.
        wild_tile:
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
          description: The tile that is wild in this reading.
      required:
      - form
      - groups
      - wait
      - wild_tile
      - winning_tile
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
          enum:
          - implied
          - 'off'
          description: Another fan ruled it out, or this table has it off.
        by:
          type:
          - string
          - 'null'
          description: The id of the fan that ruled it out.
      required:
      - by
      - id
      - name
      - name_en
      - why
    ScoreAnswer:
      type: object
      properties:
        region:
          $ref: '#/components/schemas/RegionId'
          description: The region's id.
        payments:
          type: array
          description: Who pays whom.
          items:
            $ref: '#/components/schemas/Payment'
        totals:
          description: Every seat's net amount. They sum to 0.
          $ref: '#/components/schemas/Totals'
        totals_by_kind:
          description: '`totals`, split by the kinds of payment there are.'
          $ref: '#/components/schemas/TotalsByKind'
        next_dealer:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: A seat of this deal; null while it is not over.
        rules:
          $ref: '#/components/schemas/HouseRules'
          description: 'With `explain`: every rule as applied.'
        valid:
          type: boolean
          description: Whether the hand wins.
        reason:
          description: Why it does not.
          anyOf:
          - $ref: '#/components/schemas/Reason'
          - type: 'null'
        fans:
          type: array
          description: The fans that count. Empty for no win, except `below_min_fan`.
          items:
            $ref: '#/components/schemas/FanLine'
        total_fan:
          type: integer
          description: The sum of value × count.
        capped_fan:
          type: integer
          description: '`total_fan` after `max_fan`.'
        multiplier:
          description: Where the way of winning multiplies the money.
          anyOf:
          - $ref: '#/components/schemas/Multiplier'
          - type: 'null'
        seat:
          $ref: '#/components/schemas/Seat'
          description: Whose hand it is.
        decomposition:
          description: The reading that pays most, if any.
          anyOf:
          - $ref: '#/components/schemas/Decomposition'
          - type: 'null'
        uncounted:
          type: array
          description: 'With `explain`: fans shown but not scored.'
          items:
            $ref: '#/components/schemas/Uncounted'
      required:
      - capped_fan
      - decomposition
      - fans
      - multiplier
      - next_dealer
      - payments
      - reason
      - region
      - seat
      - total_fan
      - totals
      - totals_by_kind
      - valid
    Player:
      type: object
      properties:
        hand:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: 'The concealed tiles. A winner''s may include the winning tile: the count tells.'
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
          description: The flowers set aside.
        declared_ready:
          type:
          - boolean
          - 'null'
          description: 'The player declared 报听. Default: false.'
        ready:
          type:
          - boolean
          - 'null'
          description: 'At a draw, in place of hand: whether the player was ready.'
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
        special:
          type:
          - string
          - 'null'
          enum:
          - san_jin_dao
          - you_jin
          - shuang_you
          - san_you
          - null
          description: The special win claimed. It is checked, and never inferred. Only in `quanzhou_youjin`.
      required:
      - win_type
      - winners
      additionalProperties: false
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
          description: The seats that chose the side stake 飘. Only in `shuangliao`.
        bao:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The 大宝 tile. Only in `shuangliao`.
        bao_setter:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: The seat that rolled for the 大宝. Without it there is no 对宝. Only in `shuangliao`.
        jin:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The wild tile 金. Each copy stands for any tile, a fifth copy included. Only in
            `quanzhou`, `quanzhou_youjin`.
        dealer_streak:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'How many times in a row the dealer has stayed. Only in `quanzhou_youjin`. Default:
            0.'
      additionalProperties: false
    SettleRequest:
      type: object
      properties:
        region:
          $ref: '#/components/schemas/RegionId'
          description: Whose rules to score by.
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
    Claim:
      type: object
      properties:
        valid:
          type: boolean
          description: Whether the hand wins.
        reason:
          description: Why it does not.
          anyOf:
          - $ref: '#/components/schemas/Reason'
          - type: 'null'
        fans:
          type: array
          description: The fans that count. Empty for no win, except `below_min_fan`.
          items:
            $ref: '#/components/schemas/FanLine'
        total_fan:
          type: integer
          description: The sum of value × count.
        capped_fan:
          type: integer
          description: '`total_fan` after `max_fan`.'
        multiplier:
          description: Where the way of winning multiplies the money.
          anyOf:
          - $ref: '#/components/schemas/Multiplier'
          - type: 'null'
        seat:
          $ref: '#/components/schemas/Seat'
          description: Whose hand it is.
        decomposition:
          description: The reading that pays most, if any.
          anyOf:
          - $ref: '#/components/schemas/Decomposition'
          - type: 'null'
        uncounted:
          type: array
          description: 'With `explain`: fans shown but not scored.'
          items:
            $ref: '#/components/schemas/Uncounted'
      required:
      - capped_fan
      - decomposition
      - fans
      - multiplier
      - reason
      - seat
      - total_fan
      - valid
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
    SettleAnswer:
      type: object
      properties:
        region:
          $ref: '#/components/schemas/RegionId'
          description: The region's id.
        payments:
          type: array
          description: Who pays whom.
          items:
            $ref: '#/components/schemas/Payment'
        totals:
          description: Every seat's net amount. They sum to 0.
          $ref: '#/components/schemas/Totals'
        totals_by_kind:
          description: '`totals`, split by the kinds of payment there are.'
          $ref: '#/components/schemas/TotalsByKind'
        next_dealer:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: A seat of this deal; null while it is not over.
        rules:
          $ref: '#/components/schemas/HouseRules'
          description: 'With `explain`: every rule as applied.'
        claims:
          type: array
          description: Each claim, win by win and in turn order from the discarder.
          items:
            $ref: '#/components/schemas/Claim'
        ready:
          description: 'At a draw that pays for it: the seats still in.'
          $ref: '#/components/schemas/Readiness'
      required:
      - claims
      - next_dealer
      - payments
      - region
      - totals
      - totals_by_kind
    WaitsContext:
      type: object
      properties:
        seat:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: 'Whose hand this is, as this deal''s wind. East deals. Default: east.'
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
          description: The seats that chose the side stake 飘. Only in `shuangliao`.
        bao:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The 大宝 tile. Only in `shuangliao`.
        bao_setter:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: The seat that rolled for the 大宝. Without it there is no 对宝. Only in `shuangliao`.
        jin:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: The wild tile 金. Each copy stands for any tile, a fifth copy included. Only in
            `quanzhou`, `quanzhou_youjin`.
        dealer_streak:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'How many times in a row the dealer has stayed. Only in `quanzhou_youjin`. Default:
            0.'
      additionalProperties: false
    WaitsRequest:
      type: object
      properties:
        region:
          $ref: '#/components/schemas/RegionId'
          description: Whose rules to score by.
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
          description: The flowers set aside.
        seen:
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
          description: 'Other tiles in view: discards and other seats'' melds. A turned-up 金 is already
            counted.'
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
      - hand
      - region
      additionalProperties: false
    Outcome:
      type: object
      properties:
        valid:
          type: boolean
          description: Whether the hand wins.
        reason:
          description: Why it does not.
          anyOf:
          - $ref: '#/components/schemas/Reason'
          - type: 'null'
        fans:
          type: array
          description: The fans that count. Empty for no win, except `below_min_fan`.
          items:
            $ref: '#/components/schemas/FanLine'
        total_fan:
          type: integer
          description: The sum of value × count.
        capped_fan:
          type: integer
          description: '`total_fan` after `max_fan`.'
        multiplier:
          description: Where the way of winning multiplies the money.
          anyOf:
          - $ref: '#/components/schemas/Multiplier'
          - type: 'null'
      required:
      - capped_fan
      - fans
      - multiplier
      - reason
      - total_fan
      - valid
    Wait:
      type: object
      properties:
        tile:
          $ref: '#/components/schemas/Tile'
          description: A tile that completes the shape.
        remaining:
          type: integer
          description: Its copies that are not held, seen or turned up.
        self_draw:
          description: What it is worth drawn.
          $ref: '#/components/schemas/Outcome'
        discard:
          description: What it is worth discarded.
          $ref: '#/components/schemas/Outcome'
      required:
      - discard
      - remaining
      - self_draw
      - tile
    WaitsAnswer:
      type: object
      properties:
        ready:
          type: boolean
          description: There is a wait.
        can_win:
          type: boolean
          description: One of the waits is a valid win. In 双辽, the player may 报听.
        waits:
          type: array
          description: In tile order.
          items:
            $ref: '#/components/schemas/Wait'
      required:
      - can_win
      - ready
      - waits
    Discard:
      type: object
      properties:
        ready:
          type: boolean
          description: There is a wait.
        can_win:
          type: boolean
          description: One of the waits is a valid win. In 双辽, the player may 报听.
        waits:
          type: array
          description: In tile order.
          items:
            $ref: '#/components/schemas/Wait'
        tile:
          $ref: '#/components/schemas/Tile'
          description: The tile to discard.
      required:
      - can_win
      - ready
      - tile
      - waits
    DiscardsAnswer:
      type: object
      properties:
        discards:
          type: array
          description: Each discard that leaves a wait, most live tiles first.
          items:
            $ref: '#/components/schemas/Discard'
      required:
      - discards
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
    BatchAnswer:
      type: object
      properties:
        results:
          type: array
          description: An answer or an error for each request, in order.
          items:
            $ref: '#/components/schemas/BatchResult'
      required:
      - results
    TilesRequest:
      type: object
      properties:
        tiles:
          $ref: '#/components/schemas/Tiles'
          description: Tiles in any notation, flowers too.
      required:
      - tiles
      additionalProperties: false
    TilesAnswer:
      type: object
      properties:
        tiles:
          type: array
          description: The tiles, in order.
          items:
            $ref: '#/components/schemas/Tile'
      required:
      - tiles
    RegionSummary:
      type: object
      properties:
        id:
          $ref: '#/components/schemas/RegionId'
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
      required:
      - id
      - name
      - name_en
      - summary
    RegionList:
      type: object
      properties:
        regions:
          type: array
          description: Every region.
          items:
            $ref: '#/components/schemas/RegionSummary'
      required:
      - regions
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
          description: The ids of the fans that it rules out.
          items:
            type: string
      required:
      - description
      - hides
      - id
      - name
      - name_en
      - usual_value
      - value
    Choice:
      type: object
      properties:
        id:
          type: string
          description: What to send.
        label:
          type: string
          description: What to show.
      required:
      - id
      - label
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
          type: string
          enum:
          - boolean
          - integer
          - seat
          - choice
          - tile
          - tiles
          - seats
          - amounts
          description: '`amounts` maps choices to whole numbers.'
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
          description: Its values, or for `amounts` its keys.
          items:
            $ref: '#/components/schemas/Choice'
      required:
      - default
      - description
      - id
      - label
      - required
      - type
    RegionFields:
      type: object
      properties:
        deal:
          type: array
          description: Fields of `context`, on every route.
          items:
            $ref: '#/components/schemas/Setting'
        player:
          type: array
          description: Fields of a player; `/v1/score` takes them in `context`, but `ready`.
          items:
            $ref: '#/components/schemas/Setting'
        win:
          type: array
          description: Fields of a win; `/v1/score` takes them in `context`.
          items:
            $ref: '#/components/schemas/Setting'
        meld:
          type: array
          description: Fields of a meld, beside its type and tiles.
          items:
            $ref: '#/components/schemas/Setting'
      required:
      - deal
      - meld
      - player
      - win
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
      - path
      - request
      - title
    Region:
      type: object
      properties:
        id:
          $ref: '#/components/schemas/RegionId'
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
        tiles:
          type: array
          description: The kinds of tile in the set.
          items:
            $ref: '#/components/schemas/Tile'
        sets:
          type: integer
          description: How many sets a standard hand has beside its pair.
        forms:
          type: array
          description: The shapes that may win without a special claim.
          items:
            type: string
        meld_types:
          type: array
          description: The melds that may be made.
          items:
            type: string
        plays_on:
          type: boolean
          description: Play goes on after a win.
        turned_up:
          type:
          - string
          - 'null'
          description: The deal field, if any, one copy of whose tile is out of play.
        fans:
          type: array
          description: Every fan, on or off, in the order that they are counted.
          items:
            $ref: '#/components/schemas/Fan'
        rules:
          type: array
          description: The house rules, with this region's defaults.
          items:
            $ref: '#/components/schemas/Setting'
        fields:
          description: The optional fields that matter here.
          $ref: '#/components/schemas/RegionFields'
        rulings:
          type: array
          description: Where local rules are open, and what is done there.
          items:
            type: string
        examples:
          type: array
          description: Requests to try.
          items:
            $ref: '#/components/schemas/Example'
      required:
      - examples
      - fans
      - fields
      - forms
      - id
      - meld_types
      - name
      - name_en
      - plays_on
      - rules
      - rulings
      - sets
      - summary
      - tiles
      - turned_up
    Health:
      type: object
      properties:
        status:
          type: string
          enum:
          - ok
          description: The worker is answering.
      required:
      - status

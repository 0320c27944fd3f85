"""Seeded requests that a real table could send, made from a region's catalogue alone."""

from collections import Counter

from scoring.hand.notation import read_tiles, tile_set, write_tiles
from scoring.hand.seats import DEALER, SEATS, in_turn_after
from scoring.hand.tiles import CODES, COPIES, FLOWERS, HONORS, ORPHANS, SUITS, ranked
from tools.random_hands import Layout, lay_down, plain_layout, rare_layout

DEAL_FIELDS = ("round_wind", "piao", "bao", "bao_setter", "jin", "turned_up", "dealer_streak")
PLAYER_FIELDS = (
    *("declared_ready", "void_suit", "wilds_discarded", "opening_wins", "opening_dice"),
    *("stake", "bound_to", "discards", "first_discards", "counts"),
)
_MOST_TRIES = 300


def random_setting(rng, setting):
    """A value that a table might choose, for a house rule or field as a catalogue describes it."""
    choices = [choice["id"] for choice in setting.get("choices", ())]
    low = setting.get("minimum", 0)
    high = min(setting.get("maximum", 9), low + 9)
    few = rng.sample(choices, min(len(choices), rng.randint(1, 4)))
    match setting["type"]:
        case "boolean":
            return rng.random() < 0.5
        case "integer":
            return rng.randint(low, high)
        case "choice":
            return few[0]
        case "choices":
            return few
        case "amounts":
            return {key: rng.choice((low, rng.randint(low, high), 2)) for key in few}
        case "numbers":
            return sorted(rng.sample(range(max(low, 1), high + 1), rng.randint(1, 2)))
        case "money":
            return rng.choice((0.5, 3, 50))
        case "tiles":
            return rng.choice(("9m", "19p", "34z", "123456789s"))
    raise NotImplementedError(setting["type"])


def random_rules(rng, catalogue, odds=0.2):
    chosen = [rule for rule in catalogue["rules"] if rng.random() < odds or "fan_v" in rule["id"]]
    return {rule["id"]: random_setting(rng, rule) for rule in chosen}


class Table:
    """One deal: every tile that it hands out comes from one set."""

    def __init__(self, rng, catalogue, rules=None):
        self.rng, self.catalogue, self.sent_rules = rng, catalogue, rules or {}
        self.rules = {rule["id"]: rule["default"] for rule in catalogue["rules"]} | self.sent_rules
        self.fields = {f["id"]: f for place in catalogue["fields"].values() for f in place}
        self.seats = SEATS[: self.rules.get("player_count", 4)]
        self.plays_on = catalogue["plays_on"]
        self.meld_types = self.rules.get("meld_types", catalogue["meld_types"])
        tiles = tile_set("".join(catalogue["tiles"]))
        tiles -= tile_set(self.rules.get("removed_tiles", ""))
        self.wall = Counter({tile: 1 if tile in FLOWERS else COPIES for tile in sorted(tiles)})
        self.wilds = tile_set("".join(catalogue.get("wild_tiles", ()))) & tiles
        self.aside = tile_set("".join(catalogue.get("set_aside", ())))
        families = [read_tiles("".join(family)) for family in catalogue.get("mixed_gangs", ())]
        self.families = families if "mixed_gang" in self.meld_types else []
        self.thrown = set()  # the kinds whose first discard is accounted for
        self.context = self._context(sorted(tiles - FLOWERS))
        self.plain = tiles - FLOWERS - self.wilds - self.aside

    def chance(self, odds):
        return self.rng.random() < odds

    def _context(self, tiles):
        rng, fields = self.rng, self.fields
        context = {"round_wind": rng.choice(self.seats)}
        if "jin" in fields and (fields["jin"]["required"] or self.chance(0.6)):
            jin = rng.choice(tiles)
            context["jin"], self.wilds = CODES[jin], {jin}
            self.wall[jin] -= self.catalogue["turned_up"] == "jin"
        if "turned_up" in fields:
            turned_up = rng.choice(tiles)
            context["turned_up"] = CODES[turned_up]
            self.wall[turned_up] -= 1
            kinds = self.catalogue.get("turned_up_kinds", {}).get(CODES[turned_up])
            self.wilds |= tile_set("".join(kinds["wild"] if kinds else ()))
            self.aside |= tile_set("".join(kinds["set_aside"] if kinds else ()))
        if "piao" in fields:
            context["piao"] = rng.sample(self.seats, rng.randrange(3))
        if "bao" in fields:
            bao = rng.choice([tile for tile in tiles if self.wall[tile]])
            context["bao"] = CODES[bao]
            self.wall[bao] -= 1
        if "bao_setter" in fields:
            context["bao_setter"] = rng.choice(self.seats)
        if "dealer_streak" in fields:
            context["dealer_streak"] = rng.choice((0, 0, 1, 3))
        return context

    def _layout(self):
        rng, sets = self.rng, self.catalogue["sets"]
        if "bao" in self.fields and self.chance(0.7):  # few other hands may win there
            return plain_layout(rng, self.plain, sets, 0.2)
        if sets == 4 and self.chance(0.8 if len(self.catalogue["forms"]) > 3 else 0.3):
            return rare_layout(rng)
        one, two = rng.sample(list(SUITS.values()), 2)
        palettes = (self.plain, self.plain, one, one | HONORS, one | two, ORPHANS)
        palette = self.plain & (one | two if "void_suit" in self.fields else rng.choice(palettes))
        palette = palette or self.plain
        if "seven_pairs" in self.catalogue["forms"] and self.chance(0.15):
            return Layout([], rng.choices(sorted(palette), k=7) * 2)
        layout = plain_layout(rng, palette, sets, rng.choice((0.1, 0.3, 0.3, 0.9)))
        pairs = sorted(palette & ranked(*self.rules.get("pair_ranks", ())))
        return Layout(layout.sets, [rng.choice(pairs)] * 2) if 0 < len(pairs) < 10 else layout

    def _laid_down(self):
        layout, mixed = self._layout(), []
        while self.families and layout.sets and self.chance(0.25):
            layout.sets.pop()
            mixed.append(("mixed_gang", self.rng.choice(self.families)))
        concealed, melds = lay_down(self.rng, layout, self.meld_types)
        return concealed, melds + mixed

    def _deal_hand(self, tile):
        """Concealed tiles, melds and the tile that they lack; None if the wall cannot give them."""
        rng = self.rng
        concealed, melds = self._laid_down()
        if not self.plain.issuperset(concealed + [t for _, tiles in melds for t in tiles]):
            return None
        if self.chance(0.12):
            concealed[rng.randrange(len(concealed))] = rng.choice(sorted(self.plain))
        wilds = [wild for wild in self.wall.elements() if wild in self.wilds]
        count = min(rng.choice((0, 0, 1, 1, 2, 3, 4)), len(wilds), len(concealed))
        rng.shuffle(concealed)
        concealed[:count] = rng.sample(wilds, count)
        needed = Counter(concealed + [t for _, tiles in melds for t in tiles])
        if tile is None:
            tile = rng.choice(concealed)
        elif tile in concealed:
            needed[tile] -= 1  # another winner has already taken it from the wall
        else:
            return None
        if not needed <= self.wall:
            return None
        self.wall -= needed
        concealed.remove(tile)
        return concealed, melds, tile

    def _meld(self, seat, meld_type, tiles):
        meld = {"type": meld_type, "tiles": write_tiles(tiles)}
        may_be_first = "first_discard" in self.fields and tiles[0] not in self.thrown
        if may_be_first and meld_type in ("peng", "ming_gang", "bu_gang") and self.chance(0.5):
            meld["first_discard"] = True
            self.thrown.add(tiles[0])
        if meld_type == "ming_gang" or "first_discard" in meld:
            meld["discarder"] = self.rng.choice([other for other in self.seats if other != seat])
        if "gang" in meld_type and self.chance(0.1):
            meld["skip_payment"] = True
        if "gang" in meld_type and "in_a_row" in self.fields and self.chance(0.2):
            meld["in_a_row"] = self.rng.randint(1, 3)
        return meld

    def draw(self, count, among):
        tiles = [tile for tile in self.wall.elements() if tile in among]
        drawn = self.rng.sample(tiles, min(count, len(tiles)))
        self.wall -= Counter(drawn)
        return write_tiles(drawn)

    def _scraps(self):
        """A small wall may hold no complete hand by now."""
        count = 3 * self.catalogue["sets"] + 2
        drawn = read_tiles(self.draw(count, self.plain))
        # Past the wall's end the deal is impossible, and will be refused.
        tile, *concealed = *drawn, *self.rng.choices(sorted(self.plain), k=count - len(drawn))
        return concealed, [], tile

    def player(self, seat, tile=None):
        """A seat's fields, and the tile that it most likely wins on: `tile`, if that can be."""
        hands = (self._deal_hand(tile if n < 60 else None) for n in range(_MOST_TRIES))
        concealed, melds, tile = next(filter(None, hands), None) or self._scraps()
        player = {"hand": write_tiles(concealed), "melds": [self._meld(seat, *m) for m in melds]}
        count = self.rng.choice((0, 0, 0, 1, 2, 4, 7))
        if flowers := self.draw(count, FLOWERS - self.wilds | self.aside):
            player["flowers"] = flowers
        if "declared_ready" in self.fields and self.chance(0.8):
            player["declared_ready"] = True
        return player | self._details(), tile

    def _details(self):
        details = {
            field: random_setting(self.rng, self.fields[field])
            for field in ("void_suit", "opening_wins")
            if field in self.fields and self.chance(0.2)
        }
        if "opening_wins" in details and self.rules["bird_effect"] != "none" and self.chance(0.5):
            details["opening_dice"] = random_setting(self.rng, self.fields["opening_dice"])
        if "wilds_discarded" in self.fields and self.chance(0.2):
            details["wilds_discarded"] = len(
                read_tiles(self.draw(self.rng.randint(1, 3), self.wilds))
            )
        if "stake" in self.fields and self.chance(0.15):
            details["stake"] = self.rng.randint(1, 3)
        fed = {fan.get("tally") for fan in self.catalogue["fans"]}
        own = [tally["id"] for tally in self.catalogue.get("tallies", ()) if tally["id"] not in fed]
        if own and "counts" in self.fields and self.chance(0.7):
            details["counts"] = {tally: self.rng.randrange(4) for tally in own}
        return details | self._discards() if "discards" in self.fields else details

    def _discards(self):
        discards = self.draw(self.rng.choice((0, 2, 6)), self.plain)
        firsts = sorted(set(read_tiles(discards)) - self.thrown)[::2]
        if "first_discards" not in self.fields:
            return {"discards": discards}
        self.thrown.update(firsts)
        return {"discards": discards, "first_discards": write_tiles(firsts)}

    def binding(self, winner):
        """Every table that binds seats can bind the one after the winner."""
        is_bound = "bound_to" in self.fields and self.chance(0.2)
        return {"bound_to": [in_turn_after(winner, self.seats)[0]]} if is_bound else {}

    def way(self, seat, player, tile, others):
        """How a seat wins on a tile, as far as its own hand allows."""
        rng, melds = self.rng, player["melds"]
        melded = read_tiles("".join(meld["tiles"] for meld in melds))
        alone = tile not in read_tiles(player["hand"]) and tile not in self.wilds
        is_free = self.wall[tile] == COPIES - 1 and tile not in melded
        may_rob = alone and is_free and "bu_gang" in self.meld_types
        ways = ["self_draw", "discard"] * 4 + ["rob_gang"] * may_rob
        if self.chance(0.8):
            ways = [way for way in ways if way in self.rules.get("win_types", ways)] or ways
        way = {"win_type": rng.choice(ways)}
        drawn, robbed = (way["win_type"] == each for each in ("self_draw", "rob_gang"))
        if not drawn:
            way["discarder"] = rng.choice(others)
        if robbed:
            del self.wall[tile]  # the other three are the robbed seat's
        early = drawn or SEATS.index(way["discarder"]) < SEATS.index(seat)
        if early and not (melds or robbed) and self.chance(0.2):
            return way | {"first_turn": True}
        possible = {
            "after_gang": not drawn or any("gang" in meld["type"] for meld in melds),
            "last_tile": not robbed,
            "last_copy": alone and self.chance(0.5),
        }
        way |= {flag: True for flag, may in possible.items() if may and self.chance(0.15)}
        if "special" in self.fields and self.chance(0.3 if drawn else 0.05):
            way["special"] = random_setting(rng, self.fields["special"])
        return way

    def stakes(self, way, losers):
        """Birds and a liable seat, where the table has them."""
        extra = {}
        if "liable" in self.fields and self.chance(0.15):
            extra["liable"] = self.rng.choice(losers)
        played = self.rules.get("bird_effect", "none") != "none"
        if played and way["win_type"] in self.rules["bird_win_types"] and "last_tile" not in way:
            extra["birds"] = self.draw(self.rules["bird_count"], self.wall) or None
        return extra

    def request(self, **fields):
        base = self.rng.choice((1, 1, 10, 0.1, 2.55))
        return {"region": self.catalogue["id"], "base": base, "rules": self.sent_rules, **fields}

    def _one_hand(self):
        seat = self.rng.choice(self.seats)
        player, tile = self.player(seat)
        if "bao" in self.context and self.chance(0.4):
            tile = self.rng.choice((tile, *read_tiles(self.draw(1, self.plain))))
            if self.draw(1, {tile}):
                self.context["bao"] = CODES[tile]
        context = {key: player.pop(key) for key in PLAYER_FIELDS if key in player}
        return player, tile, {"seat": seat, **self.context, **context}

    def score_request(self):
        player, tile, context = self._one_hand()
        others = [seat for seat in self.seats if seat != context["seat"]]
        way = self.way(context["seat"], player, tile, others)
        context |= way | self.stakes(way, others) | self.binding(context["seat"])
        if context["seat"] == DEALER and "first_turn" in way:
            player["hand"] = write_tiles([*read_tiles(player["hand"]), tile])
        may_deny_it = "first_turn" in way or "after_gang" in way or way["win_type"] == "rob_gang"
        if "stated" in self.catalogue and not may_deny_it and self.chance(0.5):
            told = self.rng.choice((self.as_stated, self.in_view))
            player["others"] = {seat: told(seat) for seat in others}
        return self.request(**player, winning_tile=CODES[tile], context=context)

    def as_stated(self, _seat):
        """What a loser says of itself, in place of tiles."""
        said = {}
        for each in self.catalogue["stated"]["loser"]:
            place = said.setdefault("counts", {}) if each.get("within") == "counts" else said
            place[each["id"]] = random_setting(self.rng, each)
        return said

    def in_view(self, seat):
        """A loser without its concealed tiles."""
        player, _ = self.player(seat)
        return {k: v for k, v in player.items() if k != "hand" and not k.startswith("opening")}

    def waits_request(self):
        player, tile, context = self._one_hand()
        context.pop("declared_ready", None)
        if self.chance(0.3):
            player["hand"] += self.rng.choice((CODES[tile], self.draw(1, self.plain)))
        seen = self.draw(self.rng.choice((0, 5, 40)), self.plain)
        return self.request(**player, seen=seen or None, context=context)

    def _win(self, players, still_in, flags):
        seat = self.rng.choice(still_in)
        players[seat], tile = self.player(seat)
        others = [other for other in still_in if other != seat]
        way, winners = self.way(seat, players[seat], tile, others), [seat]
        for other in others:
            if way.get("discarder", other) != other and self.chance(0.35):
                players[other], _ = self.player(other, tile)
                winners.append(other)
        if not flags:
            way = {key: way[key] for key in ("win_type", "discarder") if key in way}
            way["win_type"] = "discard" if "discarder" in way else "self_draw"
        elif self.chance(0.8):
            way.pop("first_turn", None)  # another seat's meld would most likely deny it
        stakes = self.stakes(way, [other for other in others if other not in winners])
        for winner in winners:
            players[winner] |= self.binding(winner)
        if "liable" in stakes and "stated" in self.catalogue and self.chance(0.5):
            players[seat]["liable"] = stakes.pop("liable")
        return {"winners": winners, "winning_tile": CODES[tile], **way, **stakes}

    def plain_deal(self, flags=False):
        """Every seat's hand, and some wins. With `flags`, one hand may deny how another won."""
        players, wins, still_in = {}, [], list(self.seats)
        for _ in range(self.rng.choice((0, 1, 2, 3, 3) if self.plays_on else (0, 1, 1, 1))):
            if len(still_in) > 1:
                wins.append(self._win(players, still_in, flags))
                still_in = [seat for seat in still_in if seat not in players]
        players |= {seat: self.player(seat)[0] for seat in still_in}
        return self.request(players=players, wins=wins, context=self.context)

    def settle_request(self):
        deal = self.plain_deal(flags=True)
        wins = deal["wins"]
        winners = {seat for win in wins for seat in win["winners"]}
        losers = [player for seat, player in deal["players"].items() if seat not in winners]
        drawn = len(losers) > 1 and (self.plays_on or not wins) and self.chance(0.8)
        with_hands = drawn or self.chance(0.5)
        for player in losers:
            if drawn and "ready" in self.fields and not self.plays_on and self.chance(0.3):
                player |= {"hand": None, "ready": self.chance(0.5)}
            elif not with_hands:
                del player["hand"]
            for meld in player["melds"]:
                if self.plays_on and meld["type"] in ("an_gang", "bu_gang"):
                    meld["after_wins"] = self.rng.randint(0, len(wins))
        return deal | {"wall_exhausted": drawn}

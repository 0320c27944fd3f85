// Seeded random walks over all that a player can do at a desk. After each step, the same things hold.

import assert from "node:assert/strict";
import { test } from "node:test";

import { readHand } from "../../app/assets/calculator/api.js";
import { fetchRegions } from "../../app/assets/calculator/catalogue.js";
import { Failure } from "../../app/assets/calculator/i18n.js";
import {
  copiesLeft,
  isSetAside,
  maySetAside,
  SEATS,
  seatsAtTable,
  seatsShown,
  WIN_TYPES,
} from "../../app/assets/calculator/model/deal.js";
import { deskAt, newDesk, stepOf, update } from "../../app/assets/calculator/model/desk.js";
import { fragmentFor, requestIn } from "../../app/assets/calculator/model/link.js";
import { stakesOf } from "../../app/assets/calculator/model/stakes.js";
import { statementsOf } from "../../app/assets/calculator/model/statements.js";
import { written } from "../../app/assets/calculator/model/tiles.js";
import { requestFor } from "../../app/assets/calculator/model/to-request.js";
import { NO_STAKES, opening, outcomeFor, regionOf } from "./player.js";
import { catalogue, random } from "./support.js";

const WALKS = Number(process.env.WALKS ?? 20);
const STEPS = 40;
const HANDS = ["123m456p234789s5z +5z", "123456m111234p9p +9p", "[碰:9s]123456789m1p", "12m", "5z"];
const REGIONS = (await fetchRegions()).map(({ id }) => id);

/** A value that the setting's control could give. */
function valueFor({ type, choices = [] }, region, dice) {
  const choice = dice.pick(choices)?.id;
  const tile = dice.pick(region.tiles.filter((code) => !code.endsWith("f")));
  const seat = dice.pick(SEATS);
  const values = {
    boolean: dice.chance(0.7),
    integer: dice.below(4),
    choice,
    choices: [choice],
    seat,
    seats: [seat],
    tile,
  };
  return dice.chance(0.2) ? undefined : values[type];
}

const keysOf = ({ deal, mode }, region) =>
  region.keypad.filter((tile) =>
    mode === "flowers" ? maySetAside(deal, region, tile) : !isSetAside(region, tile),
  );

/** Something that the page offers at this desk. */
async function anyAction(desk, region, dice) {
  const { deal } = desk;
  const seat = dice.pick(seatsShown(deal));
  const free = dice.pick(seatsAtTable(deal, region).filter((each) => !(each in deal.players)));
  const player = deal.players[seat];
  const turn = dice.below(deal.wins.length);
  const index = dice.below(player.melds.length);
  const hasWin = deal.wins.length > 0;
  function set(settings, place) {
    const setting = dice.pick(settings);
    return (
      setting && { type: "set", place, id: setting.id, value: valueFor(setting, region, dice) }
    );
  }
  async function example() {
    const { path, request } = dice.pick(region.examples);
    const origin = dice.pick(["example", "link"]);
    const body = { ...request, region: desk.region };
    return { type: "open", opening: await opening({ path, body }, origin, desk.own) };
  }
  const offers = [
    example,
    example,
    example,
    () => keysOf(desk, region).length && { type: "tap", tile: dice.pick(keysOf(desk, region)) },
    () => ({
      type: "point",
      seat,
      mode: dice.pick(["hand", "winning", "flowers", ...region.meld_types]),
    }),
    async () => ({ type: "paste", read: await readHand(dice.pick(HANDS)) }),
    () =>
      player.hand.length && { type: "takeBack", seat, from: "hand", tile: dice.pick(player.hand) },
    () => player.melds.length && { type: "takeBackMeld", seat, index },
    () => hasWin && { type: "takeBackWinning", seat, turn },
    () => ({ type: "set", place: { at: "table" }, id: "base", value: dice.pick([0.5, 2, 10]) }),
    () =>
      set(
        region.rules.filter(({ usual }) => usual),
        { at: "rules" },
      ),
    () => set(region.fields.deal, { at: "deal" }),
    () => set(region.fields.player, { at: "player", seat }),
    () => hasWin && set(region.fields.win, { at: "win", turn }),
    () => player.melds.length && set(region.fields.meld, { at: "meld", seat, index }),
    () => free && { type: "enterSeat", seat: free },
    () => free && { type: "moveSeat", to: free },
    () => seatsShown(deal).length > 1 && { type: "removeSeat", seat },
    () => ({ type: "ending", ending: dice.pick(["won", "draw", "open"]) }),
    () => hasWin && { type: "toggleWinner", turn, seat },
    () => hasWin && { type: "winType", turn, way: dice.pick(WIN_TYPES) },
    () => hasWin && { type: "discarder", turn, seat: dice.pick(SEATS) },
    () => region.plays_on && deal.wins.length < 3 && { type: "addWin" },
    () => {
      const other = dice.pick(seatsAtTable(deal, region));
      const { setting, place } = dice.pick(statementsOf(deal, region, other)) ?? {};
      return setting && set([setting], place);
    },
    () => desk.notice?.offer?.action,
    () => ({ type: "undo" }),
    () => ({ type: "redo" }),
    () => ({ type: "next" }),
    async () => ({ type: "move", to: await catalogue(dice.pick(REGIONS)), own: NO_STAKES }),
  ];
  return (await dice.pick(offers)()) || anyAction(desk, region, dice);
}

const json = (value) => JSON.parse(JSON.stringify(value));

/** What the player is told: the money, the waits' worth, or what is still needed. */
function shown({ kind, need, settlement, waits, failure }) {
  const faults = failure?.errors.map(({ code }) => code).sort();
  return json({
    kind,
    need,
    totals: settlement?.totals,
    questions: settlement?.questions,
    waits,
    faults,
  });
}

/** The request behind the money names the desk's region, stakes and tiles, and no others. */
function checkRequest({ region, deal }, { path, body }) {
  assert.deepEqual([body.region, body.base], [region, deal.base]);
  assert.deepEqual(Object.keys(body.rules ?? {}), Object.keys(deal.rules));
  const players = path === "/v1/score" ? { [body.context.seat]: body } : body.players;
  const hands = (all, write) => SEATS.map((seat) => all[seat] && write(all[seat]));
  assert.deepEqual(
    hands(players, ({ hand = "", flowers = "" }) => [hand, flowers]),
    hands(deal.players, ({ hand, flowers }) => [written(hand), written(flowers)]),
  );
}

async function checkStep(before, action, desk, region) {
  const outcome = await outcomeFor(desk.deal, region);
  if (outcome.kind === "money") checkRequest(desk, outcome.request);

  const fragment = fragmentFor({ ...requestFor(desk.deal, region), seen: desk.deal.seen });
  const linked = await opening(requestIn(fragment), "link");
  assert.deepEqual(shown(await outcomeFor(linked.deal, region)), shown(outcome), "the link");

  const reloaded = deskAt(json(stepOf(desk)));
  assert.deepEqual(shown(await outcomeFor(reloaded.deal, region)), shown(outcome), "a reload");

  if (desk.past.length > before.past.length && action.type !== "redo") {
    const undone = update(desk, { type: "undo" }, region);
    assert.deepEqual(stepOf(undone), stepOf(before), "undo");
    assert.deepEqual(stepOf(update(undone, { type: "redo" }, region)), stepOf(desk), "redo");
  }
  if (action.type === "next" && before.origin) {
    assert.deepEqual(stakesOf(desk.deal), stakesOf(before.own), "stakes that were lent");
  }
  if (["open", "next"].includes(action.type)) assert.deepEqual(desk.own, before.own);
  if (action.type === "tap") {
    const left = (deal) => Math.min(0, copiesLeft(deal, region, action.tile));
    assert.ok(left(desk.deal) >= left(before.deal), "a fifth copy");
  }
  return outcome.kind;
}

const reached = new Set();

for (let seed = 1; seed <= WALKS; seed++) {
  test(`walk ${seed}`, async () => {
    const dice = random(seed);
    let desk = newDesk({ region: REGIONS[seed % REGIONS.length], own: NO_STAKES });
    const trail = [];
    try {
      while (trail.length < STEPS) {
        const before = desk;
        const untouched = structuredClone(before);
        const region = await regionOf(before);
        const action = await anyAction(before, region, dice);
        trail.push({ ...action, to: action.to?.id ?? action.to });
        try {
          desk = update(before, action, region);
        } catch (refusal) {
          if (!(refusal instanceof Failure && action.type === "paste")) throw refusal;
        }
        assert.deepEqual(before, untouched, "update changed the state that it was given");
        reached.add(await checkStep(before, action, desk, await regionOf(desk)));
      }
    } catch (error) {
      const steps = trail.slice(-3).map((action) => JSON.stringify(action));
      throw new Error(`${error.message}\nafter:\n${steps.join("\n")}`, { cause: error });
    }
  });
}

test("the walks reach every kind of outcome", () => {
  for (const kind of ["need", "failure", "waits", "money"]) assert.ok(reached.has(kind), kind);
});

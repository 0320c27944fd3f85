// Every region is entered from its catalogue alone, and the service's questions are answered either way.

import assert from "node:assert/strict";
import { test } from "node:test";

import { call } from "../../app/assets/calculator/api.js";
import { fetchRegions } from "../../app/assets/calculator/catalogue.js";
import { found, grouped } from "../../app/assets/calculator/model/finding.js";
import { fragmentFor, requestIn } from "../../app/assets/calculator/model/link.js";
import { seatsAskedFor } from "../../app/assets/calculator/model/outcome.js";
import { fieldAt } from "../../app/assets/calculator/model/questions.js";
import { statementsOf } from "../../app/assets/calculator/model/statements.js";
import { requestFor } from "../../app/assets/calculator/model/to-request.js";
import { opening, outcomeFor, Player, regionOf } from "./player.js";
import { catalogue } from "./support.js";

const REGIONS = await fetchRegions();
const ids = (regions) => regions.map(({ id }) => id);

/** Have a seat state these values, by the ids of its statements. */
async function state(player, seat, values) {
  for (const [id, value] of Object.entries(values)) {
    const statements = statementsOf(player.desk.deal, await regionOf(player.desk), seat);
    const { place } = statements.find(({ setting }) => setting.id === id);
    await player.act({ type: "set", place, id, value });
  }
}

async function linked({ desk }) {
  const region = await regionOf(desk);
  const { deal } = await opening(requestIn(fragmentFor(requestFor(desk.deal, region))), "link");
  return outcomeFor(deal, region);
}

test("every example of every region opens, and pays as its request does", async () => {
  for (const { id } of REGIONS) {
    for (const { id: name, path, request } of (await catalogue(id)).examples) {
      const { totals } = await call({ path, body: request });
      const player = new Player(id);
      await player.open(path, request, "example");
      if (totals) assert.deepEqual(await player.totals(), Object.values(totals), `${id} ${name}`);
    }
  }
});

test("each loser says whether they opened, and a seat that is only on show is not taken as closed", async () => {
  const player = new Player("shenyang");
  await player.paste("[123m]456p789999s5z +5z");
  assert.deepEqual(seatsAskedFor(await player.outcome()), ["south", "west", "north"]);
  await player.act({ type: "addSeats", seats: ["north"] });
  assert.deepEqual(seatsAskedFor(await player.outcome()), ["north"]);
  await state(player, "south", { opened: true });
  await state(player, "west", { opened: true });
  await state(player, "north", { opened: false });
  const { totals, questions } = (await player.outcome()).settlement;
  assert.deepEqual(questions, []);
  assert.equal(totals.north, 2 * totals.south);
});

test("what a seat stated goes when its hand is entered", async () => {
  const player = new Player("shenyang");
  await player.paste("[123m]456p789999s5z +5z");
  await state(player, "south", { opened: true });
  await player.act({ type: "point", seat: "south" });
  assert.equal(player.desk.deal.players.south.opened, true);
  await player.tap("1z");
  assert.ok(!("opened" in player.desk.deal.players.south));
});

test("the answer that the losers count nothing is in the link", async () => {
  const player = new Player("quanzhou_youjin");
  await player.act({ type: "set", place: { at: "deal" }, id: "jin", value: "9m" });
  await player.paste("123456m456p234789s5z +5z");
  await player.act({ type: "addSeats", seats: ["west"] });
  await player.tap("12f", "flowers");
  const seats = seatsAskedFor(await linked(player));
  assert.ok(seats.includes("west"));
  await player.act({ type: "stateNothing", seats });
  assert.deepEqual((await linked(player)).settlement.questions, []);
});

test("a ready seat states its best wait at a draw", async () => {
  const player = new Player("sichuan");
  await player.act({ type: "ending", ending: "draw" });
  for (const seat of ["south", "west", "north"]) await state(player, seat, { ready: false });
  await state(player, "east", { ready: true });
  assert.deepEqual(seatsAskedFor(await player.outcome()), ["east"]);
  await state(player, "east", { fan: 1 });
  assert.deepEqual(await player.totals(), [6, -2, -2, -2]);
});

test("a question leads to its control, and its answer is about those tiles only", async () => {
  const player = new Player("changsha");
  await player.paste("123m456p234789s5m +5m");
  const questions = async () => (await player.outcome()).settlement.questions;
  const [{ pointer }] = await questions();
  const { place, setting } = fieldAt(player.desk.deal, await regionOf(player.desk), pointer);
  await player.act({ type: "set", place, id: setting.id, value: [] });
  assert.deepEqual([await questions(), (await linked(player)).settlement.questions], [[], []]);
  await player.paste("123m456p234789s8m +8m");
  assert.equal((await questions()).length, 1);
});

test("a tapped wait is declared ready only where it could not win otherwise", async () => {
  for (const [region, declared] of [
    ["shuangliao", true],
    ["tuidaohu", undefined],
  ]) {
    const player = new Player(region);
    await player.paste("111m46p234789s55z");
    const { seat, turn, declares, waits } = await player.outcome();
    await player.act({ type: "winOn", seat, turn, declares, tile: "5p" });
    assert.equal(player.desk.deal.players.east.declared_ready, declared);
    const [claim] = (await player.outcome()).settlement.claims;
    assert.deepEqual([claim.valid, claim.total_fan], [true, waits[0].worths[0].total_fan]);
  }
});

test("a mixed gang takes one tap, and stands as a set", async () => {
  const player = new Player("shenyang");
  await player.tap("7z", "mixed_gang");
  await player.paste("[123m]456p789s1z +1z");
  assert.equal(player.held(), "mixed_gang:567z chi:123m 456p789s1z");
  assert.ok((await player.outcome()).settlement.claims[0].valid);
});

test("pasted dragons are set aside where the region does so", async () => {
  for (const [region, held] of [
    ["shanghai", "123m 77z1f"],
    ["guobiao", "123m77z 1f"],
  ]) {
    const player = new Player(region);
    await player.paste("123m77z1f");
    assert.equal(player.held(), held);
  }
});

test("a pasted hand may bring a mixed gang, and tiles that it has laid out", async () => {
  for (const [region, text, held] of [
    ["shenyang", "[喜杠中发白]1m", "mixed_gang:567z 1m"],
    ["wuhan", "1m[花 9s中]", "1m 9s7z"],
  ]) {
    const player = new Player(region);
    await player.paste(text);
    assert.equal(player.held(), held);
  }
});

test("a flat stake is not multiplied by the price of a 台", async () => {
  const player = new Player("taiwan", { base: 20, rules: { di_amount: 100 } });
  await player.act({ type: "moveSeat", to: "south" });
  await player.paste("123456m456p234789s5z +5z");
  const { claims, totals } = (await player.outcome()).settlement;
  assert.equal(totals.west, -(100 + 20 * claims[0].total_fan));
});

test("the picker lists each region once, the home games first", () => {
  const groups = grouped(REGIONS);
  assert.deepEqual(ids(groups[0].regions), ["shuangliao", "jiangyou", "quanzhou"]);
  assert.deepEqual(ids(groups.flatMap(({ regions }) => regions)).sort(), ids(REGIONS).sort());
});

test("a region is found by a town or a nickname, as people type it", () => {
  for (const [words, id] of [
    ["捉鸡", "guizhou"],
    ["贵阳麻将", "guizhou"],
    ["推倒糊", "tuidaohu"],
    ["Shen Yang", "shenyang"],
  ]) {
    assert.equal(found(REGIONS, words)[0].id, id, words);
  }
  assert.deepEqual(found(REGIONS, "atlantis"), []);
});

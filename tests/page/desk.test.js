// Ordinary use off the straight path, each of which once paid wrongly or led nowhere.

import assert from "node:assert/strict";
import { test } from "node:test";

import { hasEffect } from "../../app/assets/calculator/model/deal.js";
import { canAdd } from "../../app/assets/calculator/model/hand.js";
import { numbersIn } from "../../app/assets/calculator/model/numbers.js";
import { canWin } from "../../app/assets/calculator/model/outcome.js";
import { Player, regionOf } from "./player.js";
import { catalogue } from "./support.js";

const READY = "123m456p234789s5z";
const SELF_DRAW = {
  hand: READY,
  winning_tile: "5z",
  context: { seat: "east", win_type: "self_draw" },
};
const LENT = { ...SELF_DRAW, base: 10, rules: { max_fan: 1 } };
const base = (value) => ({ type: "set", place: { at: "table" }, id: "base", value });
const onWin = (id, value) => ({ type: "set", place: { at: "win", turn: 0 }, id, value });
const discardBy = (seat) => [
  { type: "winType", turn: 0, way: "discard" },
  { type: "discarder", turn: 0, seat },
];

test("an example's stakes go with it, however it was changed", async () => {
  const player = new Player("quanzhou", { base: 2, rules: {} });
  await player.open("/v1/score", LENT, "example");
  await player.act(onWin("last_tile", true), { type: "next" });
  await player.tap(`${READY}5z`);
  assert.deepEqual(await player.totals(), [18, -6, -6, -6]);
});

test("a base that the player types into an example is theirs, and its house rules are not", async () => {
  const player = new Player("quanzhou");
  await player.open("/v1/score", LENT, "example");
  await player.act(base(5), { type: "next" });
  assert.deepEqual([player.desk.deal.base, player.desk.deal.rules], [5, {}]);
});

test("a link's stakes go with it too, and are offered for the next deal", async () => {
  const player = new Player("quanzhou");
  await player.open("/v1/score", LENT, "link");
  await player.act({ type: "next" });
  assert.equal(player.desk.deal.base, undefined);
  await player.act(player.desk.notice.offer.action, { type: "next" });
  await player.tap(`${READY}5z`);
  assert.deepEqual(await player.totals(), [30, -10, -10, -10]);
  assert.deepEqual(player.desk.own.rules, {});
});

test("a pasted hand takes none of the last hand's flowers, and keeps those tapped for it", async () => {
  const player = new Player("quanzhou");
  await player.tap("12f", "flowers");
  await player.paste(READY);
  assert.equal(player.held(), `${READY} 12f`);
  await player.paste("1122m3344p5566s7z");
  assert.equal(player.held(), "1122m3344p5566s7z");
});

test("a mistyped winning tile goes, even if the hand holds the right one", async () => {
  const player = new Player("quanzhou");
  await player.tap(`${READY}6z`);
  await player.tap("5z", "winning");
  assert.equal(player.held(), READY);
  assert.deepEqual(await player.totals(), [9, -3, -3, -3]);
});

test("whoever meant the held tile is offered that, or points at it", async () => {
  const [offered, pointing] = [new Player("jiangyou"), new Player("jiangyou")];
  for (const player of [offered, pointing]) await player.tap("11m456p123456789s");
  await offered.tap("6s", "winning");
  await offered.act(offered.desk.notice.offer.action);
  await pointing.act({ type: "swapWinning", tile: "6s" });
  assert.match(pointing.notice, /9 bamboo went into the hand/);
  assert.deepEqual(offered.desk.deal, pointing.desk.deal);
  assert.equal(offered.held(), "11m456p12345789s");
});

test("a region that is awaited outlasts taps and undo", async () => {
  const player = new Player("quanzhou");
  await player.act({ type: "want", region: "jiangyou" });
  await player.tap("12m");
  await player.act({ type: "undo" }, { type: "next" });
  assert.equal(player.desk.wanted, "jiangyou");
  await player.act({ type: "move", to: await catalogue("jiangyou"), own: { rules: {} } });
  assert.deepEqual([player.desk.region, player.desk.wanted], ["jiangyou", null]);
});

test("with the last tile on, a wait and the request on show both win", async () => {
  const player = new Player("guobiao");
  await player.paste("123m56p234789s55z");
  assert.deepEqual((await player.outcome()).waits.map(canWin), [true, false]);
  await player.act(onWin("last_tile", true));
  const { waits, answer } = await player.outcome();
  assert.ok(waits.every(canWin));
  assert.ok(answer.results.every(({ valid }) => valid));
});

test("a second winner's hand is pasted with its winning tile", async () => {
  const player = new Player("quanzhou");
  await player.paste(`${READY} +5z`);
  await player.act(...discardBy("north"), { type: "enterSeat", seat: "south" });
  await assert.rejects(player.paste("456m123p234789s6z +6z"), /not the one/);
  await player.paste("456m123p234789s5z +5z");
  assert.deepEqual(player.desk.deal.wins[0].winners, ["east", "south"]);
  assert.deepEqual(await player.totals(), [2, 2, 0, -4]);
});

test("where play goes on, another winning tile is a later win", async () => {
  const player = new Player("sichuan");
  await player.paste("123456m111234p9p +9p");
  await player.act({ type: "enterSeat", seat: "south" });
  await player.paste("123456789s5556p +6p");
  assert.deepEqual(
    player.desk.deal.wins.map(({ winners }) => winners),
    [["east"], ["south"]],
  );
});

test("a draw after wins keeps them where play goes on, and only there", async () => {
  for (const [region, wins] of [
    ["sichuan", 1],
    ["quanzhou", 0],
  ]) {
    const player = new Player(region);
    await player.paste("123456m111234p9p +9p");
    await player.act({ type: "ending", ending: "draw" });
    assert.equal(player.desk.deal.wins.length, wins);
    assert.equal(player.notice === "", wins === 1);
  }
});

test("the dealer's gang, entered first, does not make the dealer the winner", async () => {
  for (const enter of ["tap", "paste"]) {
    const player = new Player("quanzhou");
    await player.tap("7z", "an_gang");
    await player.act({ type: "enterSeat", seat: "south" });
    await player[enter](`${READY}5z`);
    assert.deepEqual(player.desk.deal.wins[0].winners, ["south"]);
  }
});

test("a winner who was named stays one while a loser's hand is entered", async () => {
  const player = new Player("quanzhou");
  await player.act({ type: "moveSeat", to: "west" }, { type: "addSeats", seats: ["south"] });
  await player.paste(READY);
  assert.deepEqual(player.desk.deal.wins[0].winners, ["west"]);
});

test("an added gang can be robbed, whichever is entered first", async () => {
  const hand = (player) => player.tap("123m46p234789s55z5p");
  async function gang(player) {
    await player.act({ type: "addSeats", seats: ["west"] });
    await player.tap("5p", "bu_gang");
    await player.act({ type: "point", seat: "east" });
  }
  for (const steps of [
    [hand, gang],
    [gang, hand],
  ]) {
    const player = new Player("quanzhou");
    for (const step of steps) await step(player);
    assert.equal(player.held("west"), "peng:555p");
    const [{ win_type, discarder }] = player.desk.deal.wins;
    assert.deepEqual([win_type, discarder], ["rob_gang", "west"]);
    assert.ok((await player.outcome()).settlement.claims[0].valid);
  }
});

test("a concealed gang cannot be robbed", async () => {
  const player = new Player("quanzhou");
  await player.tap("123m46p234789s55z");
  await player.act({ type: "addSeats", seats: ["west"] });
  await player.tap("5p", "an_gang");
  await player.act({ type: "point", seat: "east" });
  assert.ok(!canAdd({ ...player.desk, region: await regionOf(player.desk) }, "5p"));
});

test("held tiles become a meld where the set has no more of them, or the hand no room", async () => {
  for (const [hand, mode, tile, after] of [
    ["555p1s", "peng", "5p", "peng:555p 1s"],
    ["555p1s", "ming_gang", "5p", "ming_gang:5555p 1s"],
    [READY, "chi", "1m", "chi:123m 456p234789s5z"],
    ["123m", "chi", "1m", "chi:123m 123m"],
    ["5p", "peng", "5p", "peng:555p 5p"],
  ]) {
    const player = new Player("quanzhou");
    await player.tap(hand);
    await player.tap(tile, mode);
    assert.equal(player.held(), after);
  }
});

test("a peng takes its fourth tile", async () => {
  const player = new Player("quanzhou");
  await player.tap("5p", "peng");
  await player.tap("5p", "bu_gang");
  assert.equal(player.held(), "bu_gang:5555p");
});

test("the number of birds is of use only with birds", async () => {
  const region = await catalogue("guangdong");
  const offered = (rules) => hasEffect({ rules }, region, { id: "bird_count" });
  assert.ok(!offered({ bird_effect: "none" }));
  assert.ok(offered({ bird_effect: "add" }));
});

test("ranks are read as people say them, and larger numbers are not split", () => {
  for (const text of ["258", "二五八", "2，5、８", "二、五、八", "2/5/8"]) {
    assert.deepEqual(numbersIn(text, 9), [2, 5, 8]);
  }
  assert.deepEqual(numbersIn("16 24", 1000), [16, 24]);
  assert.equal(numbersIn("将", 9), "将");
});

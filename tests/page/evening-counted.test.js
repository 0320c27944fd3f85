// The form of a counted deal, in every region that is served.

import assert from "node:assert/strict";
import { test } from "node:test";

import { fetchRegions } from "../../app/assets/calculator/catalogue.js";
import * as counted from "../../app/assets/calculator/evening/model/counted.js";
import { namesIn, plainData } from "../../app/assets/calculator/evening/model/sheet.js";
import { frozen, LI, MEI, PEOPLE, WANG } from "./evening-support.js";
import { catalogue, random } from "./support.js";

const { askedOf, BLANK, blanksIn, edited, gangsOf, pathOf, playsOn, stillIn } = counted;

const tableIn = async (id) => ({ region: await catalogue(id), seated: PEOPLE });
const told = (table, ...edits) => edits.reduce((entry, edit) => edited(entry, table, edit), BLANK);
const set = (path, value) => ({ type: "set", path, value });
const wins = (turn, name, fan, discarder) => [
  { type: "winner", turn, name },
  { type: "way", turn, win_type: discarder ? "discard" : "self_draw", discarder },
  set(["players", name, "fan"], fan),
];

test("a draw keeps the wins before it, but only where play goes on", async () => {
  const edits = [...wins(0, LI, 2, WANG), { type: "draw" }];
  const goesOn = told(await tableIn("sichuan"), ...edits);
  assert.deepEqual(
    [goesOn.wins.length, goesOn.players, goesOn.wall_exhausted],
    [1, { [LI]: { fan: 2 } }, true],
  );
  assert.deepEqual(told(await tableIn("quanzhou"), ...edits), { wins: [], wall_exhausted: true });
});

test("a ready seat at a draw is asked for its best wait, which goes if it was not ready", async () => {
  const table = await tableIn("sichuan");
  const [ready, fan] = ["ready", "fan"].map((id) => ["players", WANG, id]);
  assert.deepEqual(blanksIn(told(table, { type: "draw" }, set(ready, true)), table)[0], fan);
  const { players } = told(
    table,
    { type: "draw" },
    set(ready, true),
    set(fan, 2),
    set(ready, false),
  );
  assert.deepEqual(players, { [WANG]: { ready: false } });
});

test("a loser who is sent only for a gang must say the rest too", async () => {
  const table = await tableIn("changchun");
  assert.deepEqual(blanksIn(told(table, ...wins(0, LI, 2, WANG)), table), []);
  const entry = told(table, ...wins(0, LI, 2, WANG), { type: "add_gang", name: WANG });
  assert.deepEqual(blanksIn(entry, table)[0], ["players", WANG, "declared_ready"]);
});

test("a gang that shows a loser to be open answers for them", async () => {
  const table = await tableIn("shenyang");
  const type = ["players", WANG, "melds", 0, "type"];
  const edits = [...wins(0, LI, 2, WANG), { type: "add_gang", name: WANG }, set(type, "an_gang")];
  const opened = ["players", WANG, "opened"];
  assert.deepEqual(blanksIn(told(table, ...edits), table), [opened]);
  const entry = told(table, ...edits, set(opened, false), set(type, "bu_gang"));
  assert.deepEqual(entry.players[WANG], { melds: [{ type: "bu_gang" }] });
  assert.deepEqual(blanksIn(entry, table), []);
});

test("a form waits for what the catalogue marks, and for nothing else that has a default", async () => {
  const gang = [
    { type: "add_gang", name: WANG },
    set(["players", WANG, "melds", 0, "type"], "an_gang"),
  ];
  const unmarked = (key, value) => (key === "ask_when" ? undefined : value);
  for (const [id, edits, asked] of [
    ["shuangliao", [], ["piao"]],
    ["kawuxing", [], ["declared_ready"]],
    ["sichuan", [{ type: "add_win" }, ...wins(1, MEI, 1), ...gang], ["after_gang", "after_wins"]],
  ]) {
    const table = await tableIn(id);
    const entry = told(table, ...wins(0, LI, 2, WANG), ...edits);
    const blanks = (region) =>
      blanksIn(entry, { ...table, region })
        .map((path) => path.at(-1))
        .filter((key) => key !== "wall_exhausted");
    assert.deepEqual(blanks(table.region), asked);
    assert.deepEqual(blanks(JSON.parse(JSON.stringify(table.region, unmarked))), []);
  }
});

test("at a draw, what does not hang on being ready is asked of a seat that is not", async () => {
  const region = await catalogue({
    format: 1,
    extends: "sichuan",
    tallies: [{ id: "pig", name: "猪" }],
    fans: [{ pattern: "杠", id: "pig", name: "猪", tally: "pig", value: 1 }],
    payments: [{ on: "draw", steps: [{ start: "pig" }] }],
  });
  const table = { region, seated: PEOPLE };
  const entry = told(table, { type: "draw" }, set(["players", WANG, "ready"], false));
  assert.deepEqual(blanksIn(entry, table)[0], ["players", WANG, "counts", "pig"]);
});

test("a special is asked for on just the ways of winning that can have one", async () => {
  const table = await tableIn("quanzhou_youjin");
  const ofTheWin = (edits) =>
    blanksIn(told(table, ...edits), table).filter(([part]) => part === "wins");
  assert.deepEqual(ofTheWin(wins(0, LI, 2)), [["wins", 0, "special"]]);
  assert.deepEqual(ofTheWin(wins(0, LI, 2, WANG)), []);
});

test("losers who settle among themselves all give their count", async () => {
  const table = await tableIn("quanzhou_youjin");
  const entry = told(table, ...wins(0, LI, 2, WANG), set(["players", WANG, "fan"], 0));
  assert.deepEqual(
    blanksIn(entry, table).map(([, name]) => name),
    PEOPLE.slice(2),
  );
});

test("the count goes with the win when its winner was a slip", async () => {
  const table = await tableIn("quanzhou");
  const entry = told(table, ...wins(0, LI, 4, WANG), { type: "winner", turn: 0, name: MEI });
  assert.deepEqual(entry, told(table, ...wins(0, MEI, 4, WANG)));
});

test("a later win is asked about again when its discarder turns out to have won first", async () => {
  const table = await tableIn("sichuan");
  const edits = [...wins(0, LI, 1), { type: "add_win" }, ...wins(1, MEI, 2, WANG)];
  const entry = told(table, ...edits, { type: "winner", turn: 0, name: WANG });
  assert.deepEqual(blanksIn(entry, table)[0], ["wins", 1, "win_type"]);
});

test("a pointer leads to its value, whatever someone is called", () => {
  const path = (pointer) => pathOf({ pointer }, 1);
  assert.deepEqual(path("/deals/1/players/a~1b/melds/0/tiles"), [
    "players",
    "a/b",
    "melds",
    0,
    "tiles",
  ]);
  assert.deepEqual(path("/deals/1/players/wins/fan"), ["players", "wins", "fan"]);
  assert.deepEqual(path("/deals/1/players/players/melds/2"), ["players", "players", "melds", 2]);
  assert.equal(path("/deals/10/wins/0"), null);
});

/** The edits that the form offers. */
function offered(entry, table) {
  const edits = [{ type: "draw" }, ...PEOPLE.map((name) => ({ type: "add_gang", name }))];
  if (playsOn(entry, table) || entry.wall_exhausted) edits.push({ type: "add_win" });
  if (entry.wins.length > 1) edits.push({ type: "drop_win" });
  for (const [turn, { winners, discarder }] of entry.wins.entries()) {
    const free = stillIn(entry, table);
    edits.push(...free.map((name) => ({ type: "winner", turn, name })));
    if (!winners.length) continue;
    const others = stillIn(entry, table, turn).filter((name) => name !== winners[0]);
    edits.push({ type: "way", turn, win_type: "self_draw" });
    edits.push(
      ...others.map((name) => ({ type: "way", turn, win_type: "discard", discarder: name })),
    );
    const mayAlsoWin = [...free, ...winners.slice(1)].filter(
      (name) => discarder && name !== discarder,
    );
    edits.push(...mayAlsoWin.map((name) => ({ type: "other_winner", turn, name })));
  }
  for (const { name, index, path } of gangsOf(entry)) {
    edits.push({ type: "drop_gang", name, index }, set([...path, "type"], "an_gang"));
    edits.push(set([...path, "after_wins"], counted.winsBefore(entry, table, name)));
  }
  const asked = PEOPLE.flatMap((name) => askedOf(entry, table, name));
  return [
    ...edits,
    ...asked.map(({ path, setting }) => set(path, setting.type === "boolean" || 1)),
  ];
}

for (const [seed, { id }] of (await fetchRegions()).entries()) {
  test(`in ${id}, a form holds nothing that it does not show`, async () => {
    const [rng, table] = [random(seed), await tableIn(id)];
    let entry = BLANK;
    for (let step = 0; step < 400; step++) {
      entry = edited(
        frozen(step % 40 ? entry : BLANK),
        table,
        rng.pick(offered(step % 40 ? entry : BLANK, table)),
      );
      assert.deepEqual(plainData(entry), entry, "a reload changes nothing");
      assert.ok(namesIn(entry).every((name) => PEOPLE.includes(name)));
      for (const [name, { melds, counts = {}, ...own }] of Object.entries(entry.players ?? {})) {
        const shown = askedOf(entry, table, name).map(({ setting }) => setting.id);
        const hidden = Object.keys({ ...own, ...counts }).filter((key) => !shown.includes(key));
        assert.deepEqual(hidden, [], JSON.stringify(entry));
        assert.notDeepEqual(melds, []);
      }
      for (const [turn, { winners, discarder }] of entry.wins.entries()) {
        const mayPlay = stillIn(entry, table, turn);
        assert.ok(!winners.includes(discarder), JSON.stringify(entry));
        assert.ok(
          [...winners, discarder ?? []].flat().every((name) => mayPlay.includes(name)),
          JSON.stringify(entry),
        );
      }
    }
  });
}

// The evening's model, case by case.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";

import { backupIn, newTables } from "../../app/assets/calculator/evening/model/backup.js";
import { BOOK_FORMAT } from "../../app/assets/calculator/evening/model/book.js";
import * as drafts from "../../app/assets/calculator/evening/model/drafts.js";
import { changed, NEXT, reseated } from "../../app/assets/calculator/evening/model/evening.js";
import { fragmentOf, sharedIn } from "../../app/assets/calculator/evening/model/link.js";
import { ranking } from "../../app/assets/calculator/evening/model/ranking.js";
import { namesProblem, settled, setupOf } from "../../app/assets/calculator/evening/model/setup.js";
import { NAMING_KEYS, withTurn } from "../../app/assets/calculator/evening/model/sheet.js";
import { standingIn } from "../../app/assets/calculator/evening/model/standing.js";
import { entryFrom, termsOf } from "../../app/assets/calculator/evening/model/tiles.js";
import { update } from "../../app/assets/calculator/evening/model/update.js";
import { fetchRegions } from "../../app/assets/calculator/catalogue.js";
import {
  CHEN,
  eveningOf,
  LI,
  MEI,
  NOW,
  PEOPLE,
  seating,
  standing,
  WANG,
  won,
  ZHANG,
} from "./evening-support.js";
import { catalogue } from "./support.js";

// People's browsers, chats and files hold these. They must open in every release: never edit them.
const sample = (name) =>
  readFileSync(new URL(`../browser/samples/${name}`, import.meta.url), "utf8");

const totals = async ({ sheet }) => Object.values((await standing(sheet)).rows.at(-1).running);
const bookOf = (current, ...earlier) => ({ current, earlier });

test("what version 1 kept opens whole, and the same in every tab", async () => {
  const kept = JSON.parse(sample("evening-1.json")).value;
  const book = BOOK_FORMAT.upgrades[1](kept);
  assert.deepEqual([book.current.sheet, book.current.dealer], [kept.sheet, ZHANG]);
  assert.deepEqual(
    book.earlier.map(({ ended, sheet }) => ({ ended, sheet })),
    kept.earlier,
  );
  assert.deepEqual(BOOK_FORMAT.upgrades[1](structuredClone(kept)), book);
  assert.deepEqual(await totals(book.current), [-60, 70, -10, 0]);
});

test("a version 1 backup, with an evening of version 2, opens", async () => {
  const { evening, own_tables, table } = backupIn(sample("backup-1.json"));
  assert.deepEqual(await totals(evening.current), [8, -18, 0, 0, 10]);
  assert.deepEqual([evening.earlier.length, own_tables.length, table.base], [1, 2, 5]);
});

test("a backup that is damaged, newer or something else is refused by its cause", () => {
  const good = JSON.parse(sample("backup-1.json"));
  const withPart = (name, part) =>
    JSON.stringify({ ...good, kept: { ...good.kept, [name]: part } });
  for (const [text, cause] of [
    [sample("evening-1.json"), /not a suanfan backup/],
    [sample("backup-1.json").slice(0, -9), /cut short/],
    [JSON.stringify({ ...good, version: 2 }), /later release/],
    [withPart("evening", { version: 3, value: {} }), /later release/],
    [withPart("evening", { version: 2, value: { current: { id: "1" }, earlier: [] } }), /damaged/],
    [withPart("own_tables", { version: 1, value: [null] }), /damaged/],
    [withPart("table", undefined), /damaged/],
  ]) {
    assert.throws(() => backupIn(text), cause);
  }
});

test("restoring loses nothing that the browser has", () => {
  const old = eveningOf("quanzhou", [won(LI, 1)]);
  const longer = changed(old, { place: NEXT, entry: won(MEI, 2) });
  const other = eveningOf("taiwan", [won(WANG, 1)], "other");
  const restored = (book, backup) => update(book, { type: "restore", backup, saved: NOW });
  assert.deepEqual(restored(bookOf(longer), bookOf(old)), bookOf(longer));
  assert.deepEqual(restored(bookOf(old), bookOf(longer)), bookOf(longer));
  assert.deepEqual(restored(bookOf(old), bookOf(other)), bookOf(old, { ...other, ended: NOW }));

  const own = [{ id: "a", document: { name: "edited" } }];
  assert.deepEqual(newTables(own, own), []);
  assert.deepEqual(newTables([{ id: "a", document: {} }], own), [{ id: "ab", document: {} }]);
});

test("both versions of a link open, whatever a chat adds", async () => {
  const short = await sharedIn(`${sample("evening-link-1.txt").trim()}。`);
  assert.deepEqual(await totals(short), [-11, 4, 8, -1]);
  const long = await sharedIn(`${sample("evening-link-2.txt").trim()}?from=chat`);
  assert.deepEqual([await totals(long), long.dealer], [[-40, 120, -40, -40], ZHANG]);
});

test("only a long evening's link is compressed", async () => {
  assert.match(await fragmentOf(eveningOf("quanzhou", [won(LI, 1)])), /^#v1\./);
  const deals = Array.from({ length: 200 }, (_, at) =>
    won(PEOPLE[at % 4], at % 13, PEOPLE[(at + 1) % 4]),
  );
  const { sheet } = eveningOf("quanzhou", deals);
  const fragment = await fragmentOf({ sheet });
  assert.ok(fragment.startsWith("#v2.") && fragment.length < 2000);
  const text = inflateSync(Buffer.from(fragment.slice(4), "base64url"));
  assert.deepEqual(JSON.parse(text), { path: "/v1/scoresheet", body: sheet });
});

test("a compressed link that is cut short, or unpacks to too much, is refused", async () => {
  const packed = (note) => {
    const body = { ...eveningOf("quanzhou").sheet, note };
    return `#v2.${deflateSync(JSON.stringify({ path: "/v1/scoresheet", body })).toString("base64url")}`;
  };
  await sharedIn(packed("x".repeat(2 ** 19)));
  for (const fragment of [packed("x".repeat(2 ** 20)), packed("x").slice(0, -12), "#v2."]) {
    await assert.rejects(sharedIn(fragment), /damaged/);
  }
});

test("a dealer who is named starts a new streak, in a recorded deal too", async () => {
  const evening = eveningOf("taiwan", [won(WANG, 1), won(WANG, 1)]);
  assert.equal((await seating(evening, NEXT)).dealer_streak, 2);
  assert.equal((await seating({ ...evening, dealer: MEI }, NEXT)).dealer_streak, 0);
  const pinned = { ...won(LI, 1), dealer_streak: 2, context: { dealer_streak: 2 } };
  assert.deepEqual(withTurn(pinned, { dealer: MEI }), { ...won(LI, 1), dealer: MEI });
});

test("a draft is found only for the evening and the entry that it was begun for", () => {
  const evening = eveningOf("quanzhou", [won(LI, 1), won(MEI, 2)]);
  const second = { kind: "correct", id: 2 };
  const isFound = (place, later) => {
    const slot = drafts.slotFor(evening, place, "form");
    const kept = drafts.update({}, { type: "write", slot, value: "half" });
    return drafts.draftIn(kept, drafts.slotFor(later, place, "form")) === "half";
  };
  assert.ok(isFound(NEXT, evening));
  assert.ok(!isFound(NEXT, { ...evening, id: "tomorrow" }));
  assert.ok(isFound(second, changed(evening, { place: { kind: "correct", id: 1 } })));
  assert.ok(!isFound(second, changed(evening, { place: second, entry: won(MEI, 3) })));
});

test("whoever sat down for a deal stays when it is removed, and plays one added before it", async () => {
  const place = { kind: "correct", id: 1 };
  const people = [WANG, CHEN, MEI, ZHANG];
  const evening = reseated(eveningOf("quanzhou", [won(LI, 1), won(LI, 2)]), place, people);
  assert.deepEqual(await totals(changed(evening, { place })), [-2, 0, -2, -2, 6]);
  const added = changed(evening, { place: { kind: "before", id: 1 }, entry: won(CHEN, 4) });
  assert.deepEqual(await totals(added), [-7, 0, -7, -7, 21]);
});

test("the last answer still holds when a newcomer sits down, and not under other stakes", async () => {
  const evening = eveningOf("quanzhou", [won(LI, 1)]);
  const account = { sheet: evening.sheet, standing: await standing(evening.sheet) };
  const { sheet } = reseated(evening, NEXT, [WANG, CHEN, MEI, ZHANG]);
  assert.deepEqual(standingIn(account, sheet), { rows: account.standing.rows });
  assert.deepEqual(standingIn(account, { ...sheet, base: 2 }), { rows: [] });
});

test("a seat that is on the desk with nothing in it is on the sheet too, and so is closed", async () => {
  const evening = eveningOf("shenyang");
  const terms = termsOf(evening, NEXT, await seating(evening, NEXT));
  const body = {
    players: { east: { opened: true }, south: { fan: 2 }, west: {}, north: { opened: true } },
    wins: [{ winners: ["south"], win_type: "self_draw" }],
  };
  const entry = entryFrom(body, terms, await catalogue("shenyang"), evening.sheet);
  assert.deepEqual(await totals(changed(evening, { place: NEXT, entry })), [-8, 20, -8, -4]);
});

test("a fourth name at a table of three does not sit down by itself", async () => {
  const three = { ...eveningOf("quanzhou", [won(LI, 1)]) };
  three.sheet = { ...three.sheet, people: [WANG, LI, MEI] };
  assert.deepEqual(await totals(reseated(three, NEXT, [WANG, LI, CHEN])), [-1, 2, -1, 0]);
  const setup = { ...setupOf(three.sheet), names: [WANG, LI, MEI, "公积金"] };
  assert.deepEqual(await totals(settled(setup, three, null)), [-1, 2, -1, 0]);
});

test("only a name that the sheet does not use can be struck out", () => {
  const evening = eveningOf("quanzhou", [won(LI, 1)]);
  evening.sheet.people = [...PEOPLE, CHEN];
  const problem = (names) => namesProblem({ ...setupOf(evening.sheet), names }, evening);
  assert.equal(problem([...PEOPLE, ""]), null);
  assert.deepEqual(problem([WANG, LI, "", ZHANG, CHEN]), { about: "needed", name: MEI });
  assert.deepEqual(problem([...PEOPLE, ` ${LI}`]), { about: "twice", name: LI });
});

test("a sheet that comes back longer takes the place of its earlier self", () => {
  const own = eveningOf("quanzhou", [won(LI, 1)]);
  const carryOn = (deals) =>
    update(bookOf(own), {
      type: "carry_on",
      evening: eveningOf("quanzhou", deals, "link"),
      now: NOW,
    });
  assert.equal(carryOn([won(LI, 1), won(MEI, 2)]).earlier.length, 0);
  assert.equal(carryOn([won(LI, 2), won(MEI, 2)]).earlier.length, 1);
});

test("a ranking adds money exactly, and leaves out who was not there", () => {
  const score = (name, total, deals) => ({ name, total, deals, wins: 0, discards: 0 });
  const lines = ranking([[score(LI, 0.1, 1), score(CHEN, 0, 0)], [score(LI, 0.2, 2)]]);
  assert.deepEqual(lines, [{ rank: 1, ...score(LI, 0.3, 3), evenings: 2 }]);
});

test("a new name reaches every field that holds a person", async () => {
  for (const { id } of await fetchRegions()) {
    const fields = Object.values((await catalogue(id)).fields).flat();
    const unknown = fields.filter(
      (each) => each.type.startsWith("seat") && !NAMING_KEYS.includes(each.id),
    );
    assert.deepEqual(unknown, [], id);
  }
});

// Seeded random walks over everything that can be done to an evening.

import assert from "node:assert/strict";
import { test } from "node:test";

import { readHand } from "../../app/assets/calculator/api.js";
import { backupIn, textOf } from "../../app/assets/calculator/evening/model/backup.js";
import { EMPTY_BOOK, eveningsIn } from "../../app/assets/calculator/evening/model/book.js";
import {
  entryAt,
  indexOf,
  NEXT,
  seatedAt,
} from "../../app/assets/calculator/evening/model/evening.js";
import { fragmentOf, sharedIn } from "../../app/assets/calculator/evening/model/link.js";
import { ranking, resultOf } from "../../app/assets/calculator/evening/model/ranking.js";
import * as setup from "../../app/assets/calculator/evening/model/setup.js";
import { isBook } from "../../app/assets/calculator/evening/model/shapes.js";
import {
  isPlayed,
  plainData,
  without,
  withTurn,
} from "../../app/assets/calculator/evening/model/sheet.js";
import {
  namedTurn,
  previewOf,
  standingIn,
} from "../../app/assets/calculator/evening/model/standing.js";
import { entryFrom, laid, termsOf } from "../../app/assets/calculator/evening/model/tiles.js";
import { update } from "../../app/assets/calculator/evening/model/update.js";
import { dealFrom } from "../../app/assets/calculator/model/from-request.js";
import { settleRequest } from "../../app/assets/calculator/model/to-request.js";
import { CHEN, eveningOf, frozen, NOW, PEOPLE, seating, standing, won } from "./evening-support.js";
import { catalogue, random, settled } from "./support.js";

const [WALKS, STEPS] = [9, 30];

// In each of these a self-draw of the hand wins. They pass the deal on in different ways.
const HANDS = {
  taiwan: "123456789m123p789s5z",
  quanzhou: "123m456p234789s5z",
  guobiao: "123456789m111z5z",
};

function anyPlace(rng, evening) {
  const played = evening.ids.filter((_, at) => isPlayed(evening.sheet.deals[at]));
  if (!played.length || rng.chance(0.6)) return NEXT;
  return { kind: rng.pick(["correct", "before", "after"]), id: rng.pick(played) };
}

const anyEntry = (rng, { ids }) => (ids.length ? { kind: "correct", id: rng.pick(ids) } : null);

/** Each gives an action, or null. One that records says what the screen has `shown` for it. */
const MOVES = {
  async counted(rng, evening) {
    const place = anyPlace(rng, evening);
    const seated = seatedAt(evening, place);
    const winner = rng.pick(seated);
    const discarder = rng.pick(seated);
    const seats = await seating(evening, place);
    const entry = {
      ...entryAt(evening, place),
      ...won(winner, 8 + rng.below(4), discarder !== winner && discarder),
      ...(place === NEXT && namedTurn(evening, seats)),
    };
    const { row } = await settled((ask) => previewOf(evening, place, entry, ask));
    return {
      type: "change",
      change: { place, entry },
      shown: row && { ...seats, totals: row.totals },
    };
  },

  async tiles(rng, evening) {
    const place = anyPlace(rng, evening);
    const seats = await seating(evening, place);
    if (!seats) return null;
    const region = await catalogue(evening.sheet.region);
    const terms = termsOf(evening, place, seats);
    const winner = rng.pick(seatedAt(evening, place));
    const play = {
      players: { [winner]: { hand: HANDS[region.id] } },
      wins: [{ winners: [winner], win_type: "self_draw", winning_tile: "5z" }],
    };
    const deal = await dealFrom(
      { path: "/v1/settle", body: laid(play, terms, region) },
      region,
      readHand,
    );
    if (rng.chance(0.3)) deal.base = 1 + rng.below(5);
    const request = plainData(settleRequest(deal, region));
    const { answer } = await settled((ask) => ask(request));
    const totals = Object.entries(answer.totals).map(([seat, total]) => [seats.seats[seat], total]);
    const entry = {
      ...(place === NEXT && namedTurn(evening, seats)),
      ...entryFrom(request.body, terms, region, evening.sheet),
    };
    return {
      type: "change",
      change: { place, entry },
      shown: { ...seats, totals: Object.fromEntries(totals) },
    };
  },

  fine(rng, { sheet: { people } }) {
    const payer = rng.pick(people);
    const payee = rng.pick(people.filter((name) => name !== payer));
    const entry = { adjustments: [{ payer, payee, amount: (1 + rng.below(999)) / 100 }] };
    return { type: "change", change: { place: { kind: "fine" }, entry } };
  },

  remove(rng, evening) {
    const place = anyEntry(rng, evening);
    return place && { type: "change", change: { place } };
  },

  pastDealer(rng, evening) {
    const place = anyEntry(rng, evening);
    if (!place || !isPlayed(entryAt(evening, place))) return null;
    const entry = withTurn(entryAt(evening, place), { dealer: rng.pick(seatedAt(evening, place)) });
    return { type: "change", change: { place, entry } };
  },

  dealer: (rng, evening) => ({ type: "name_dealer", dealer: rng.pick(seatedAt(evening, NEXT)) }),

  seat(rng, evening) {
    const place = (rng.chance(0.3) && anyEntry(rng, evening)) || NEXT;
    const sat = seatedAt(evening, place);
    const name = rng.pick([...evening.sheet.people, CHEN]);
    const shrinks = place === NEXT && sat.length > 2 && rng.chance(0.2);
    const chair = rng.below(place === NEXT ? 4 : sat.length);
    return {
      type: "seat",
      place,
      seated: shrinks ? sat.slice(1) : setup.seatedIn(sat, chair, name),
    };
  },

  settings(rng, evening) {
    const typed = setup.setupOf(evening.sheet);
    const names = typed.names.map((name) => (rng.chance(0.3) ? ` ${name}儿` : name));
    const changed = { ...typed, names, base: rng.pick([1, 2.5, 10]) };
    if (setup.namesProblem(changed, evening)) return null;
    return { type: "revise", ...setup.settled(changed, evening, null) };
  },
};

const WEIGHTED = [...Object.keys(MOVES), "counted", "counted", "counted", "tiles"];

const paid = (totals) =>
  Object.entries(totals)
    .filter(([, amount]) => amount)
    .sort();

async function checkStep(before, after, action, shown) {
  const [was, evening] = [before.current, after.current];
  const [old, now] = [await standing(was.sheet), await standing(evening.sheet)];

  assert.ok(isBook(after));
  assert.deepEqual(plainData(after), after, "a reload changes nothing");
  assert.equal(new Set(evening.ids).size, evening.ids.length, "each entry has its own id");

  if (shown) {
    const { totals, ...seats } = shown;
    const row = now.rows[indexOf(was, action.change.place)];
    assert.deepEqual(paid(row.totals), paid(totals), "the sheet pays what the screen showed");
    for (const [key, value] of Object.entries(seats)) assert.deepEqual(row[key], value, key);
  }

  const meanwhile = standingIn({ sheet: was.sheet, standing: old }, evening.sheet).rows;
  const money = (rows) => rows.map((row) => [row.seats, paid(row.totals), paid(row.running)]);
  assert.deepEqual(
    money(meanwhile),
    money(now.rows.slice(0, meanwhile.length)),
    "no old money is shown",
  );

  assert.equal(update(after, action), after, "an action for an earlier state changes nothing");
  const undone = update(after, { type: "undo", of: evening, to: was }).current;
  assert.deepEqual(without(undone, ["revision"]), without(was, ["revision"]), "undo restores");

  const { sheet, dealer } = evening;
  assert.deepEqual(
    plainData(await sharedIn(await fragmentOf(evening))),
    plainData({ sheet, dealer }),
  );
}

async function checkBook(book) {
  const text = textOf({ saved: NOW, evening: book, own_tables: [], table: {} });
  const restore = { type: "restore", backup: backupIn(text).evening, saved: NOW };
  assert.deepEqual(update(EMPTY_BOOK, restore), book, "a backup brings everything back");
  assert.deepEqual(update(book, restore), book, "and nothing twice");

  const results = [];
  for (const { sheet } of eveningsIn(book))
    results.push(resultOf(sheet, await standing(sheet)) ?? []);
  const cents = ranking(results).map(({ total }) => Math.round(total * 100));
  assert.equal(
    cents.reduce((sum, each) => sum + each, 0),
    0,
    "the ranking sums to zero",
  );
}

for (let seed = 0; seed < WALKS; seed++) {
  test(`walk ${seed}`, async () => {
    const rng = random(seed);
    const region = Object.keys(HANDS)[seed % 3];
    let book = EMPTY_BOOK;
    let recorded = 0;
    for (let step = 0; step < STEPS; step++) {
      if (!book.current || rng.chance(0.04)) {
        const evening = eveningOf(region, [won(PEOPLE[0], 8 + step)], `evening ${step}`);
        book = update(frozen(book), { type: "carry_on", evening, now: NOW });
      }
      const { shown, ...move } = (await MOVES[rng.pick(WEIGHTED)](rng, frozen(book).current)) ?? {};
      if (!move.type) continue;
      const action = { ...move, of: book.current };
      const after = update(book, action);
      await checkStep(book, after, action, shown);
      if (shown) recorded++;
      // A player who is told that a change breaks a later deal mostly thinks again.
      if (!(await standing(after.current.sheet)).broken || rng.chance(0.2)) book = after;
    }
    await checkBook(book);
    assert.ok(recorded > 0);
  });
}

// What the models' tests share. `pytest tests/page` starts the service that they ask.

import { readdirSync, readFileSync } from "node:fs";

import { call } from "../../app/assets/calculator/api.js";
import { fetchRegion } from "../../app/assets/calculator/catalogue.js";
import { addStrings, Failure, language } from "../../app/assets/calculator/i18n.js";

if (!process.env.SUANFAN_URL) throw new Error("Set SUANFAN_URL, or run `pytest tests/page`.");
globalThis.location = new URL(process.env.SUANFAN_URL);

const folder = new URL("../../app/assets/calculator/", import.meta.url);
for (const name of readdirSync(folder, { recursive: true })) {
  if (name.endsWith("strings.json")) addStrings(JSON.parse(readFileSync(new URL(name, folder))));
}

export const catalogue = fetchRegion;

const replies = new Map();

/** What `derive(ask)` gives once the service has answered all that it asks. */
export async function settled(derive) {
  for (;;) {
    const awaited = [];
    const derived = derive((request) => {
      const key = JSON.stringify([request, language()]);
      if (!replies.has(key)) awaited.push(replyTo(request).then((got) => replies.set(key, got)));
      return replies.get(key) ?? null;
    });
    if (!awaited.length) return derived;
    await Promise.all(awaited);
  }
}

async function replyTo(request) {
  try {
    return { answer: await call(request) };
  } catch (failure) {
    if (!(failure instanceof Failure && failure.errors)) throw failure;
    return { failure };
  }
}

/** A seeded source of numbers from 0 up to 1, with `below(count)`, `pick(items)` and `chance(p)`. */
export function random(seed) {
  const MODULUS = 2 ** 31 - 1;
  let state = (Math.imul(seed + 1, 0x9e3779b1) >>> 1) % MODULUS || 1;
  function next() {
    state = (state * 48271) % MODULUS;
    return state / MODULUS;
  }
  const below = (count) => Math.floor(next() * count);
  const pick = (items) => items[below(items.length)];
  return Object.assign(next, { below, pick, chance: (odds) => next() < odds });
}

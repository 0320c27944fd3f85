// The player's own tables.

import assert from "node:assert/strict";
import { test } from "node:test";

import { call } from "../../app/assets/calculator/api.js";
import { newEntry } from "../../app/assets/calculator/own-table/model/entries.js";
import {
  soundOnes,
  successorOf,
  update,
} from "../../app/assets/calculator/own-table/model/tables.js";
import { catalogue } from "./support.js";

const OLD = { format: 1, name: "外婆家", extends: "quanzhou" };
const NEW = { ...OLD, rules: { max_fan: 1 } };
const KEPT = [{ id: "a", document: OLD }];

const inUseAfter = (action, region = OLD, kept = KEPT) =>
  successorOf(region, kept, update(kept, action), "first");

test("the table in use gives way to what replaces it, but not to a draft", () => {
  assert.deepEqual(inUseAfter({ type: "save", id: "a", document: NEW }), NEW);
  assert.deepEqual(inUseAfter({ type: "draft", id: "a", document: NEW }), OLD);
});

test("a deleted table gives way to its region, unless a twin is left", () => {
  const remove = { type: "remove", id: "a" };
  const whole = { format: 1, name: "全套" };
  assert.equal(inUseAfter(remove), "quanzhou");
  assert.equal(inUseAfter(remove, whole, [{ id: "a", document: whole }]), "first");
  assert.deepEqual(inUseAfter(remove, OLD, [...KEPT, { id: "b", document: OLD }]), OLD);
});

test("a link's table stays, whatever happens to a namesake", () => {
  assert.deepEqual(inUseAfter({ type: "remove", id: "a" }, NEW), NEW);
});

test("a draft that is edited back to the saved table is none", () => {
  const edited = update(KEPT, { type: "draft", id: "a", document: NEW });
  assert.deepEqual(update(edited, { type: "draft", id: "a", document: { ...OLD } }), KEPT);
});

test("what is damaged is not shown, and is not thrown away", () => {
  const after = update([null, { id: "b" }, ...KEPT], { type: "remove", id: "a" });
  assert.deepEqual(after, [null, { id: "b" }]);
  assert.deepEqual(soundOnes(after), []);
});

test("no fan from the library clashes by name with the region's own", async () => {
  const { patterns } = await call({ path: "/v1/patterns" });
  for (const region of ["quanzhou", "guobiao", "taiwan"]) {
    const { fans } = await catalogue(region);
    const lacking = patterns.filter(({ id }) => !fans.some(({ pattern }) => pattern === id));
    assert.ok(lacking.length > 40);
    for (const entry of lacking.map((pattern) => newEntry(pattern, fans, patterns))) {
      const body = { format: 1, extends: region, fans: [entry] };
      const { errors = [] } = await call({ path: "/v1/regions/check", body }).catch((no) => no);
      const excused = ["no_effect", "missing_field", "special" in entry && "unknown_value"];
      assert.deepEqual(
        errors.filter(({ code }) => !excused.includes(code)),
        [],
        entry.pattern,
      );
    }
  }
});

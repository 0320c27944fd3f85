// The tables that the browser keeps: see model/tables.js.

/** @import { RegionDocument, Sent } from "../types.js" */
/** @import { Table } from "./model/tables.js" */

import { servedRegions } from "../catalogue.js";
import { deskCalled, MAIN } from "../desks.js";
import { h } from "../dom.js";
import { t, term } from "../i18n.js";
import { keepRegion, keptRegion } from "../kept.js";
import { notify } from "../notices.js";
import { chooseRegion } from "../opening.js";
import { keptSlice } from "../storage.js";
import { follow } from "../store.js";
import { sameContent, textOf } from "./model/document.js";
import { soundOnes, successorOf, update } from "./model/tables.js";

const kept = keptSlice("own_tables", { version: 1, empty: [] }, update);

export const changeTables = kept.dispatch;

export const tables = () => soundOnes(kept.state);

/** @param {string} id */
export const tableById = (id) => tables().find((table) => table.id === id);

/** @param {RegionDocument} document */
export const tableWith = (document) =>
  tables().find((table) => sameContent(table.document, document));

/**
 * Gives the new table's id, which no table in another tab has had.
 * @param {Omit<Table, "id">} table
 */
export function addTable(table) {
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  changeTables({ type: "add", table: { id, ...table } });
  return id;
}

/** The calculator plays by a copy of a table, which must not outlive it, in this tab or another. */
export function followTables() {
  let seen = kept.state;
  follow(() => {
    if (seen === kept.state) return;
    const before = soundOnes(seen);
    seen = kept.state;
    /** @param {Sent} region */
    const successor = (region) =>
      successorOf(region, before, tables(), servedRegions()[0]?.id ?? region);
    const remembered = keptRegion();
    if (remembered && successor(remembered) !== remembered) keepRegion(successor(remembered));
    const desk = deskCalled(MAIN);
    const inUse = desk?.wanted ?? desk?.region;
    if (typeof inUse !== "object" || successor(inUse) === inUse) return;
    const next = successor(inUse);
    chooseRegion(next);
    const name = () => ({ name: nameOf(inUse) });
    notify(() =>
      typeof next === "string"
        ? t("own_table.in_use_deleted", name())
        : t("own_table.in_use_replaced", name()),
    );
  });
}

/** @param {RegionDocument} document */
export const nameOf = (document) => textOf(document.name).trim() || t("own_table.unnamed");

/**
 * Its name, numbered where an earlier table has the same.
 * @param {Table} table
 */
export function labelFor(table) {
  /** @param {Table} one */
  const called = (one) => nameOf(one.document ?? one.draft ?? {});
  const namesakes = tables().filter((other) => called(other) === called(table));
  const number = namesakes.findIndex(({ id }) => id === table.id) + 1;
  return number > 1 ? `${called(table)} (${number})` : called(table);
}

/** @param {string} name */
export const tableCalled = (name) => tables().find((table) => labelFor(table) === name);

export function troubleText() {
  const trouble = kept.trouble();
  return trouble && term("own_table.trouble", trouble);
}

export const troubleView = () => troubleText() && h("p.failure", { role: "alert" }, troubleText());

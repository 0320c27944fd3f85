// The tables that the browser keeps, each {id, document, draft}. `document` is what was last saved,
// and so is sound. `draft` is what has been edited since, faults and all. Either may be missing.

import { h } from "../dom.js";
import { t, term } from "../i18n.js";
import { isRecord } from "../model/deal.js";
import { set } from "../model/edits.js";
import { stored } from "../storage.js";
import { sameContent, textOf } from "./document.js";

const kept = stored("own_tables", { version: 1, empty: [] });

export const { onOtherTab } = kept;

export const latestOf = (table) => table.draft ?? table.document;

const listIn = (value) => [value].flat();

export const tables = () => listIn(kept.read()).filter((one) => one && isRecord(latestOf(one)));

export const tableById = (id) => tables().find((table) => table.id === id);

export const tableWith = (document) =>
  tables().find((table) => sameContent(table.document, document));

/** Gives the new table's id, which no table in another tab has had. */
export function addTable(table) {
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  kept.change((all) => [...listIn(all), { id, ...table }]);
  return id;
}

/** `next` gives what takes the table's place: a list of one, or of none. */
function replace(id, next) {
  kept.change((all) => listIn(all).flatMap((table) => (table?.id === id ? next(table) : [table])));
}

export const saveTable = (id, document) => replace(id, () => [{ id, document }]);

export const removeTable = (id) => replace(id, () => []);

export const dropDraft = (id) =>
  replace(id, ({ document }) => (document ? [{ id, document }] : []));

export function editDraft(id, change) {
  replace(id, (table) => {
    const draft = structuredClone(latestOf(table));
    change(draft);
    set(table, "draft", sameContent(draft, table.document) ? undefined : draft);
    return [table];
  });
}

export const nameOf = (document) => textOf(document.name).trim() || t("own_table.unnamed");

/** Its name, numbered where an earlier table has the same. */
export function labelFor(table) {
  const called = (one) => nameOf(one.document ?? one.draft);
  const namesakes = tables().filter((other) => called(other) === called(table));
  const number = namesakes.findIndex(({ id }) => id === table.id) + 1;
  return number > 1 ? `${called(table)} (${number})` : called(table);
}

export const tableCalled = (name) => tables().find((table) => labelFor(table) === name);

export const troubleText = () => kept.trouble() && term("own_table.trouble", kept.trouble());

export const troubleView = () => troubleText() && h("p.failure", { role: "alert" }, troubleText());

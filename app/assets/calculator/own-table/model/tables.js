// The player's own tables, and what can happen to them.

/** @import { RegionDocument, Sent } from "../../types.js" */

import { isRecord } from "../../model/deal.js";
import { sameContent } from "./document.js";

/**
 * One of `document` and `draft` may be missing.
 * @typedef {object} Table
 * @property {string} id
 * @property {RegionDocument} [document] What was last saved, and so is sound.
 * @property {RegionDocument} [draft] What has been edited since, faults and all.
 */
/**
 * @typedef {{type: "add", table: Table}
 *   | {type: "save" | "draft", id: string, document: RegionDocument}
 *   | {type: "remove" | "dropDraft", id: string}} Action
 */

/** @type {(table: Table) => RegionDocument} */
export const latestOf = (table) => table.draft ?? table.document ?? {};

/**
 * What is damaged stays in the browser, out of sight.
 * @type {(kept: Table[]) => Table[]}
 */
export const soundOnes = (kept) =>
  [kept].flat().filter((one) => isRecord(one?.draft ?? one?.document));

/** @type {(kept: Table[], action: Action) => Table[]} */
export function update(kept, action) {
  const all = [kept].flat();
  if (action.type === "add") return [...all, action.table];
  return all.flatMap((table) =>
    table?.id === action.id ? (changed(table, action) ?? []) : [table],
  );
}

/** @type {(table: Table, action: Action) => Table | null} */
function changed({ id, document }, action) {
  if (action.type === "save") return { id, document: action.document };
  if (action.type === "draft" && !sameContent(action.document, document)) {
    return { id, document, draft: action.document };
  }
  return action.type !== "remove" && document ? { id, document } : null;
}

/**
 * What to play by, now that the tables have changed from `before` to `after`. A table that was replaced
 * gives way to its new document, and one that was deleted to the region that it extends, or else to
 * `fallback`. Any other region stays.
 * @type {(region: Sent, before: Table[], after: Table[], fallback: Sent) => Sent}
 */
export function successorOf(region, before, after, fallback) {
  /** @param {Table} table */
  const isInUse = (table) => sameContent(table.document, region);
  const was = before.find(isInUse);
  if (!was || after.some(isInUse)) return region;
  return after.find(({ id }) => id === was.id)?.document ?? was.document?.extends ?? fallback;
}

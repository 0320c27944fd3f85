// One file with everything that the page keeps in a browser. Each part is there as the browser holds
// it, with its own version, so that an old backup opens by the same upgrades as old storage does.

import { Failure, t } from "../../i18n.js";
import { isRecord, same } from "../../model/deal.js";
import { BOOK_FORMAT } from "./book.js";
import { isBook } from "./shapes.js";

/** @import {Book} from "./book.js" */

/**
 * @typedef {{id: string, document?: object, draft?: object}} OwnTable
 *
 * @typedef {object} Backup
 * @property {string} saved When it was made, in ISO 8601.
 * @property {Book} evening
 * @property {OwnTable[]} own_tables
 * @property {object} table The region last chosen, the base and the house rules.
 */

export const LARGEST_BACKUP = 20 * 2 ** 20; // bytes; a browser keeps a quarter of that

const FORMAT = "suanfan backup";
const VERSION = 1;

/** @type {Record<"evening" | "own_tables" | "table", {version: number, empty: any, upgrades?: Record<number, (value: any) => unknown>}>} */
export const PARTS = {
  evening: BOOK_FORMAT,
  own_tables: { version: 1, empty: [] },
  table: { version: 1, empty: { rules: {} } },
};

/** @param {Backup} backup */
export function textOf({ saved, ...values }) {
  const parts = Object.entries(values).map(([name, value]) => {
    const { version } = PARTS[/** @type {keyof PARTS} */ (name)];
    return [name, { version, value }];
  });
  const kept = Object.fromEntries(parts);
  return JSON.stringify({ format: FORMAT, version: VERSION, saved, kept });
}

/**
 * A backup opens whole or not at all.
 * @param {string} text
 * @returns {Backup}
 */
export function backupIn(text) {
  const file = parsed(text);
  if (file?.format !== FORMAT) throw new Failure(() => t("backup.not_one"));
  if (file.version > VERSION) throw newer();
  const [evening, own_tables, table] = Object.entries(PARTS).map(([name, format]) => {
    let { version, value } = file.kept?.[name] ?? {};
    if (version > format.version) throw newer();
    for (; version !== format.version; version++) {
      const upgrade = format.upgrades?.[version];
      if (!upgrade || !isRecord(value)) throw damaged();
      value = upgrade(value);
    }
    return value;
  });
  const areTables = Array.isArray(own_tables) && own_tables.every(isTable);
  const isWhole = isBook(evening) && areTables && isRecord(table) && isRecord(table.rules ?? {});
  if (!isWhole || typeof file.saved !== "string" || isNaN(Date.parse(file.saved))) throw damaged();
  return { saved: file.saved, evening, own_tables, table };
}

const newer = () => new Failure(() => t("backup.newer"));
const damaged = () => new Failure(() => t("backup.damaged"));

/** @param {any} table */
const isTable = (table) => typeof table?.id === "string" && isRecord(table.draft ?? table.document);

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * A backup's tables that the browser lacks. One that has been edited here since comes beside it.
 * @param {OwnTable[]} theirs
 * @param {OwnTable[]} own
 */
export function newTables(theirs, own) {
  /** @param {OwnTable} table */
  const content = ({ document, draft }) => [document, draft];
  const lacking = theirs.filter(
    (table) => !own.some((each) => same(content(each), content(table))),
  );
  return lacking.map((table) => {
    let { id } = table;
    while (own.some((each) => each.id === id)) id += "b";
    return { ...table, id };
  });
}

// What the service says of a table while it is edited. The page judges no document itself.

/** @import { Catalogue, RegionDocument } from "../types.js" */
/** @import { Table } from "./model/tables.js" */

import { Refusal, Unreachable } from "../api.js";
import { fetchRegion, inLanguage } from "../catalogue.js";
import { same } from "../model/deal.js";
import { retryLater } from "../outage.js";
import { redraw } from "../store.js";
import { FORMAT } from "./model/document.js";
import { latestOf } from "./model/tables.js";

const PAUSE_MS = 200;

/**
 * @typedef {object} Findings
 * @property {boolean} [checked]
 * @property {Catalogue} [parent] The catalogue of the region that the table extends, if any.
 * @property {Catalogue} [form] Its own without its `rules`: each default is what leaving one out means.
 * @property {Catalogue} [whole] Its own.
 * @property {Refusal} [refusal] Its faults. The catalogues are then those of the last sound version.
 * @property {Unreachable} [outage] Why there are no newer findings.
 */

/** @type {{id?: string, document?: RegionDocument, findings: Findings}} */
let asked = { findings: {} };
/** @type {number | undefined} */
let timer;

/**
 * The latest findings, which stand until newer ones come. There are none at first.
 * @type {(table: Table) => Findings}
 */
export function findingsOn(table) {
  const document = latestOf(table);
  if (table.id !== asked.id || !same(document, asked.document)) {
    const findings = table.id === asked.id ? asked.findings : {};
    asked = { id: table.id, document, findings };
    clearTimeout(timer);
    timer = setTimeout(() => checkNow(table), findings.checked ? PAUSE_MS : 0);
  }
  const { parent, form, whole, ...rest } = asked.findings;
  /** @param {Catalogue} [region] */
  const worded = (region) => region && inLanguage(region);
  return { ...rest, parent: worded(parent), form: worded(form), whole: worded(whole) };
}

/**
 * Says whether the table is sound.
 * @param {Table} table
 */
export async function checkNow(table) {
  const mine = asked;
  clearTimeout(timer);
  try {
    mine.findings = await examine(table, mine.findings);
  } catch (outage) {
    if (!(outage instanceof Unreachable)) throw outage;
    mine.findings = { ...mine.findings, outage };
    retryLater(() => mine === asked && checkNow(table));
  }
  redraw();
  return !mine.findings.outage && !mine.findings.refusal;
}

/** @type {(table: Table, before: Findings) => Promise<Findings>} */
async function examine(table, before) {
  const document = latestOf(table);
  const start = document.extends && { format: FORMAT, extends: document.extends };
  const [parent, form, whole] = await Promise.all([start, bare(document), document].map(outcome));
  const saved = table.document;
  return {
    checked: true,
    parent: parent.region,
    form:
      form.region ?? before.form ?? (await outcome(saved && bare(saved))).region ?? parent.region,
    whole: whole.region ?? before.whole ?? (await outcome(saved)).region,
    refusal: whole.refusal,
  };
}

/**
 * The name goes too, so that typing it asks for no new form. A share that is looked up in `points`
 * does not load without some.
 * @param {RegionDocument} document
 */
const bare = (document) => ({
  ...document,
  name: undefined,
  rules: document.share && document.rules?.points && { points: [1] },
  examples: undefined,
});

/** @type {(document?: RegionDocument) => Promise<{region?: Catalogue, refusal?: Refusal}>} */
async function outcome(document) {
  try {
    return { region: document ? await fetchRegion(document) : undefined };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    return { refusal };
  }
}

// What the service says of a table while it is edited. The page judges no document itself.

import { Refusal, Unreachable } from "../api.js";
import { fetchRegion, inLanguage } from "../catalogue.js";
import { same } from "../model/deal.js";
import { retryLater } from "../outage.js";
import { update } from "../store.js";
import { FORMAT } from "./document.js";
import { latestOf } from "./shelf.js";

const PAUSE_MS = 200;

let asked = {};
let timer;

/**
 * The latest findings, which stand until newer ones come. There are none at first.
 *   parent    the catalogue of the region that it extends, if any
 *   form      its own without its `rules`: each default there is what leaving a rule out means
 *   whole     its own
 *   refusal   its faults. The catalogues are then those of the last sound version
 *   outage    why there are no newer findings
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
  const worded = (region) => region && inLanguage(region);
  return { ...rest, parent: worded(parent), form: worded(form), whole: worded(whole) };
}

/** Says whether the table is sound. */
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
  update();
  return !mine.findings.outage && !mine.findings.refusal;
}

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

// The name goes too, so that typing it asks for no new form. A share that is looked up in `points`
// does not load without some.
const bare = (document) => ({
  ...document,
  name: undefined,
  rules: document.share && document.rules?.points && { points: [1] },
  examples: undefined,
});

async function outcome(document) {
  try {
    return { region: document ? await fetchRegion(document) : undefined };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    return { refusal };
  }
}

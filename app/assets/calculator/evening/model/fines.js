// An entry's `adjustments`, as a table speaks of them: one payer pays one amount to each of `payees`.

import { same } from "../../model/deal.js";

/** @import {Debt, Entry} from "./sheet.js" */
/** @typedef {{payer?: string, payees: string[], amount?: number | string, note?: string}} Fine */

/** @param {Entry} entry */
export function finesOf({ adjustments = [] }) {
  /** @type {Fine[]} */
  const fines = [];
  for (const { payee, payer, amount, note } of adjustments) {
    const last = fines.at(-1);
    const alike = last && same([last.payer, last.amount, last.note], [payer, amount, note]);
    if (alike && !last.payees.includes(payee)) last.payees.push(payee);
    else fines.push({ payer, payees: [payee], amount, note });
  }
  return fines;
}

/**
 * @param {Fine[]} fines
 * @returns {Debt[]}
 */
export const adjustmentsOf = (fines) =>
  fines.flatMap(({ payer = "", payees, amount = "", note }) =>
    payees.map((payee) => ({ payer, payee, amount, note: note?.trim() || undefined })),
  );

/**
 * The first thing that is still to be answered, if any.
 * @param {Fine[]} fines
 */
export function blankIn(fines) {
  if (fines.some(({ payer }) => !payer)) return "payer";
  if (fines.some(({ payees }) => !payees.length)) return "payee";
  return fines.some(({ amount }) => amount === undefined) ? "amount" : undefined;
}

// An entry's `adjustments`, as a table speaks of them: one payer pays one amount to each of `payees`.

import { same } from "../../model/deal.js";

export const newFine = () => ({ payees: [] });

export function finesOf({ adjustments = [] }) {
  const fines = [];
  for (const { payee, payer, amount, note } of adjustments) {
    const last = fines.at(-1);
    const alike = last && same([last.payer, last.amount, last.note], [payer, amount, note]);
    if (alike && !last.payees.includes(payee)) last.payees.push(payee);
    else fines.push({ payer, payees: [payee], amount, note });
  }
  return fines;
}

export const adjustmentsOf = (fines) =>
  fines.flatMap(({ payer, payees, amount, note }) =>
    payees.map((payee) => ({ payer, payee, amount, note: note?.trim() || undefined })),
  );

/** What is still to be answered, as counted.js gives it. */
export function unansweredOf(fines) {
  const blanks = ({ payer, payees, amount }) => [
    !payer && "payer",
    !payees.length && "payee",
    amount === undefined && "amount",
  ];
  const needs = fines.flatMap(blanks).filter(Boolean);
  return { needs: needs.map((about) => ({ about })), doubts: [] };
}

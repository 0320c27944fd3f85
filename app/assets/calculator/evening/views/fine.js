// Money that the rules do not cover.

import { h } from "../../dom.js";
import { t, term } from "../../i18n.js";
import { numberInput, segments } from "../../views/controls.js";
import { choice, personOptions, question } from "./parts.js";

/** @import {Fine} from "../model/fines.js" */

const LONGEST_NOTE = 200;

/**
 * @param {Fine} fine
 * @param {string[]} people Anyone may pay or be paid, seated or not.
 * @param {(fine: Fine) => void} onchange
 */
export function fineFields(fine, people, onchange) {
  const others = people.filter((name) => name !== fine.payer);
  /** @param {string} name */
  const isPayee = (name) => fine.payees.includes(name);
  /** @param {string} payer */
  const setPayer = (payer) =>
    onchange({ ...fine, payer, payees: fine.payees.filter((name) => name !== payer) });
  /** @param {string} name */
  const togglePayee = (name) =>
    onchange({ ...fine, payees: others.filter((each) => isPayee(each) !== (each === name)) });
  const payeeLabel = term("evening.ask", "payee");
  const amountLabel = fine.payees.length > 1 ? t("evening.amount_each") : t("evening.amount");
  return h(
    "div",
    {},
    choice(term("evening.ask", "payer"), personOptions(people), fine.payer, setPayer),
    fine.payer &&
      question(
        [payeeLabel, h("small", {}, t("evening.one_or_more"))],
        !fine.payees.length,
        segments(payeeLabel, personOptions(others), isPayee, togglePayee),
      ),
    question(
      amountLabel,
      fine.amount === undefined,
      numberInput({
        label: amountLabel,
        value: fine.amount,
        decimals: true,
        onchange: (amount) => onchange({ ...fine, amount }),
      }),
    ),
    question(
      t("evening.note"),
      false,
      h("input.evening-note", {
        "aria-label": t("evening.note"),
        placeholder: t("evening.note_example"),
        maxlength: LONGEST_NOTE,
        value: fine.note ?? "",
        oninput: ({ target }) => onchange({ ...fine, note: target.value }),
      }),
    ),
  );
}

// Money that the rules do not cover.

import { h } from "../../dom.js";
import { t, term } from "../../i18n.js";
import { numberInput, segments } from "../../views/controls.js";
import { choice, personOptions, question } from "./parts.js";

const LONGEST_NOTE = 200;

export function fineFields(fine, people, act) {
  const others = people.filter((name) => name !== fine.payer);
  const setPayer = act((name) => {
    fine.payer = name;
    fine.payees = fine.payees.filter((payee) => payee !== name);
  });
  const togglePayee = act((name) => {
    fine.payees = others.filter((each) => fine.payees.includes(each) !== (each === name));
  });
  const payeeLabel = term("evening.ask", "payee");
  const amountLabel = fine.payees.length > 1 ? t("evening.amount_each") : t("evening.amount");
  const isPayee = (name) => fine.payees.includes(name);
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
        onchange: act((amount) => (fine.amount = amount)),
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
        oninput: act(({ target }) => (fine.note = target.value)),
      }),
    ),
  );
}

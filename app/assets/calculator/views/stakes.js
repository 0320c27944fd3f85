// What a table plays for, asked as the table says it: one base, or a 底 and so much for each 台.

/** @import { Catalogue, Child, Stakes, Value } from "../types.js" */

import { t } from "../i18n.js";
import { ruleValue } from "../model/deal.js";
import { FLAT_AMOUNT, FLAT_BASES, hasFlatStake } from "../model/stakes.js";
import { labelOf } from "../model/wording.js";
import { field, numberInput } from "./controls.js";

/**
 * `onchange` gets "base" or a house rule's id, its value, and the name of the box.
 * @type {(region: Catalogue, stakes: Stakes, onchange: (id: string, value: Value, box?: string) => void) => Child}
 */
export function stakeFields(region, stakes, onchange) {
  /** @type {(id: string, label: string, value: Value, fallback?: number) => Child} */
  const amount = (id, label, value, fallback) =>
    field(
      label,
      numberInput({
        label,
        value,
        fallback,
        decimals: true,
        onchange: (typed, box) => onchange(id, typed, box),
      }),
    );
  const base = amount("base", labelOf(region, "base"), stakes.base, 1);
  if (!hasFlatStake(region)) return base;
  const inBases = ruleValue(stakes, region, FLAT_BASES) * Number(stakes.base ?? 1);
  const usual =
    ruleValue({ rules: {} }, region, FLAT_AMOUNT) ?? (Number(inBases.toPrecision(12)) || 0);
  return [amount(FLAT_AMOUNT, t("stakes.flat"), stakes.rules[FLAT_AMOUNT], usual), base];
}

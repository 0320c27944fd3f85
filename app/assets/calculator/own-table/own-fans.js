// The fans that a document adds, each an entry of its `fans`, and those that it inherits.

/** @import { Catalogue, Named, RegionDocument, Values } from "../types.js" */
/** @import { Editing } from "./editing.js" */
/** @import { Path } from "./model/document.js" */
/** @import { Pattern } from "./patterns.js" */

import { same } from "../model/deal.js";
import { fanValuePath, textOf, valueAt } from "./model/document.js";
import { library } from "./patterns.js";

/**
 * An inherited fan has what the catalogue says of it, and one of the table's own has its `entry`.
 * @typedef {Named & {id: string, pattern?: Pattern | string | null, value?: number,
 *   usual_value?: number, entry?: Values, index?: number}} TableFan
 */
/** @typedef {Named & {id: string, entry: Values, index: number, pattern?: Pattern}} OwnFan */

/**
 * One without a pattern is worked out from the others, and has no value of its own.
 * @param {Catalogue} [region]
 */
const declared = (region) => region?.fans.filter(({ pattern }) => pattern) ?? [];

/** @type {(editing: Editing) => TableFan[]} */
export const inheritedFans = ({ parent }) => declared(parent);

/**
 * The service has the last word on what a fan is called. Until it has accepted an entry, the library
 * stands in.
 * @type {(editing: Editing) => OwnFan[]}
 */
export function ownFans({ document, form }) {
  const { patterns = [] } = library();
  /** @type {Values[]} */
  const accepted = valueAt(form.sent, ["fans"]) ?? [];
  /** @type {Values[]} */
  const entries = document.fans ?? [];
  const described = declared(form).slice(declared(form).length - accepted.length);
  /** @param {Values} entry */
  const identity = ({ pattern, id, name }) => [pattern, id, name];
  return entries.map((entry, index) => {
    const fan = described[accepted.findIndex((one) => same(identity(one), identity(entry)))];
    const written = fan?.pattern ?? entry.pattern;
    const pattern = patterns.find(({ id, names }) => id === written || names.includes(written));
    const usual = pattern && pattern.id === entry.pattern ? pattern.name : entry.pattern;
    return {
      entry,
      index,
      pattern,
      id: fan?.id ?? entry.id ?? pattern?.fan_id,
      name: fan?.name ?? (textOf(entry.name) || usual),
      name_en: fan?.name_en ?? pattern?.name_en,
    };
  });
}

/**
 * Where a fan's value is written. `fan_values` outranks an entry's own.
 * @type {(document: RegionDocument, fan: TableFan) => Path}
 */
export function valuePath(document, fan) {
  const path = fanValuePath(document, fan);
  const isInEntry = valueAt(document, path) === undefined;
  return fan.index !== undefined && isInEntry ? ["fans", fan.index, "value"] : path;
}

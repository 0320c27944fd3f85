// Reading and changing a region's document. A change touches only the keys that it is about.

/** @import { RegionDocument, Value } from "../../types.js" */

import { language } from "../../i18n.js";
import { isRecord, same } from "../../model/deal.js";
import { set } from "../../model/edits.js";

/** @typedef {(string | number)[]} Path */
/** @typedef {{id?: string, name: string}} FanName */

export const FORMAT = 1;

/** The keys of a fan that name other fans. */
const REFERENCES = ["hides", "hidden_by", "adds_to"];

/** @type {(value: unknown) => unknown} */
function inOrder(value) {
  if (Array.isArray(value)) return value.map(inOrder);
  if (!isRecord(value)) return value;
  const keys = Object.keys(value).filter((key) => value[key] !== null);
  return Object.fromEntries(keys.sort().map((key) => [key, inOrder(value[key])]));
}

/**
 * A file lists keys in another order than a link, and cannot hold a null.
 * @type {(one: unknown, other: unknown) => boolean}
 */
export const sameContent = (one, other) => same(inOrder(one), inOrder(other));

/**
 * A text is a string, or {zh, en}.
 * @param {unknown} text
 */
export function textOf(text) {
  return String((isRecord(text) ? (text[language()] ?? text.zh ?? text.en) : text) ?? "");
}

/**
 * What was written in the other language stays.
 * @type {(text: unknown, typed: string) => Value}
 */
export const retyped = (text, typed) => (isRecord(text) ? { ...text, [language()]: typed } : typed);

/** @type {(document: Value, path: Path) => Value} */
export const valueAt = (document, path) => path.reduce((value, key) => value?.[key], document);

/**
 * `undefined` takes the key out, and with it any table or list that it leaves empty.
 * @type {(holder: Value, path: Path, value: Value) => void}
 */
export function setAt(holder, [key, ...rest], value) {
  if (rest.length) {
    const inner = holder[key] ?? {};
    setAt(inner, rest, value);
    value = Object.keys(inner).length ? inner : undefined;
  }
  if (Array.isArray(holder) && value === undefined) holder.splice(Number(key), 1);
  else set(holder, String(key), value);
}

/**
 * Whether a word in a document stands for this fan of a catalogue.
 * @type {(word: string, fan: FanName) => boolean}
 */
export const names = (word, fan) => word === fan.id || word === fan.name;

/**
 * Where `fan_values` has this fan, or would have it.
 * @type {(document: RegionDocument, fan: FanName) => Path}
 */
export function fanValuePath(document, fan) {
  const written = Object.keys(document.rules?.fan_values ?? {}).find((key) => names(key, fan));
  return ["rules", "fan_values", written ?? fan.name];
}

/**
 * Have all that names this fan call it `word` instead, or with none, forget it.
 * @type {(document: RegionDocument, fan: FanName, word?: string) => void}
 */
export function redirect(document, fan, word) {
  for (const [index, entry] of document.fans.entries()) {
    for (const key of REFERENCES) {
      /** @type {string[]} */
      const written = entry[key] ?? [];
      if (!written.some((one) => names(one, fan))) continue;
      const words = written.flatMap((one) => (names(one, fan) ? (word ?? []) : one));
      setAt(document, ["fans", index, key], words.length ? words : undefined);
    }
  }
  const path = fanValuePath(document, fan);
  const value = valueAt(document, path);
  if (value === undefined) return;
  setAt(document, path, undefined);
  if (word) setAt(document, ["rules", "fan_values", word], value);
}

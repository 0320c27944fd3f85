// Reading and changing a region's document. A change touches only the keys that it is about.

import { language } from "../i18n.js";
import { isRecord, same } from "../model/deal.js";
import { set } from "../model/edits.js";

export const FORMAT = 1;

/** The keys of a fan that name other fans. */
const REFERENCES = ["hides", "hidden_by", "adds_to"];

function inOrder(value) {
  if (Array.isArray(value)) return value.map(inOrder);
  if (!isRecord(value)) return value;
  const keys = Object.keys(value).filter((key) => value[key] !== null);
  return Object.fromEntries(keys.sort().map((key) => [key, inOrder(value[key])]));
}

/** A file lists keys in another order than a link, and cannot hold a null. */
export const sameContent = (one, other) => same(inOrder(one), inOrder(other));

/** A text is a string, or {zh, en}. */
export function textOf(text) {
  return String((isRecord(text) ? (text[language()] ?? text.zh ?? text.en) : text) ?? "");
}

/** What was written in the other language stays. */
export const retyped = (text, typed) => (isRecord(text) ? { ...text, [language()]: typed } : typed);

export const valueAt = (document, path) => path.reduce((value, key) => value?.[key], document);

/** `undefined` takes the key out, and with it any table or list that it leaves empty. */
export function setAt(holder, [key, ...rest], value) {
  if (rest.length) {
    const inner = holder[key] ?? {};
    setAt(inner, rest, value);
    value = Object.keys(inner).length ? inner : undefined;
  }
  if (Array.isArray(holder) && value === undefined) holder.splice(key, 1);
  else set(holder, key, value);
}

/** Whether a word in a document stands for this fan of a catalogue. */
export const names = (word, fan) => word === fan.id || word === fan.name;

/** Where `fan_values` has this fan, or would have it. */
export function fanValuePath(document, fan) {
  const written = Object.keys(document.rules?.fan_values ?? {}).find((key) => names(key, fan));
  return ["rules", "fan_values", written ?? fan.name];
}

/** Have all that names this fan call it `word` instead, or with none, forget it. */
export function redirect(document, fan, word) {
  document.fans.forEach((entry, index) => {
    for (const key of REFERENCES.filter((each) => entry[each]?.some((one) => names(one, fan)))) {
      const words = entry[key].flatMap((one) => (names(one, fan) ? (word ?? []) : one));
      setAt(document, ["fans", index, key], words.length ? words : undefined);
    }
  });
  const path = fanValuePath(document, fan);
  const value = valueAt(document, path);
  if (value === undefined) return;
  setAt(document, path, undefined);
  if (word) setAt(document, ["rules", "fan_values", word], value);
}

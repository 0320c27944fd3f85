// Values as a document writes them, and the entry for a new fan.

/** @import { Setting, Value, Values } from "../../types.js" */
/** @import { TableFan } from "../own-fans.js" */
/** @import { Pattern } from "../patterns.js" */

import { isRecord } from "../../model/deal.js";
import { isTile, readCompact, written } from "../../model/tiles.js";

/**
 * The value as its control takes it. Undefined for other spellings, which only the service reads.
 * @type {(setting: Setting, value: Value) => Value}
 */
export function forControl({ type, choices = [] }, value) {
  /** @param {string} word */
  const isChoice = (word) => choices.some(({ id }) => id === word);
  if (type === "tiles") {
    const tiles = Array.isArray(value) ? value : readCompact(value);
    return tiles?.every(isTile) ? tiles : undefined;
  }
  if (type === "amounts")
    return isRecord(value) && Object.keys(value).every(isChoice) ? value : undefined;
  if (type.startsWith("choice")) return [value].flat().every(isChoice) ? value : undefined;
  return value ?? undefined;
}

/** @type {(setting: Setting, value: Value) => Value} */
export const forDocument = ({ type }, value) =>
  type === "tiles" && value ? written(value) : value;

/**
 * A pattern's parameter that is plain text, such as `special`, takes its values from the region.
 * @param {Setting} parameter
 */
export const hasOwnType = ({ type }) => Boolean(type) && type !== "text";

/**
 * An entry for a pattern, under a name and an id that none of `fans` has.
 * @type {(pattern: Pattern, fans: TableFan[], patterns: Pattern[]) => Values}
 */
export function newEntry(pattern, fans, patterns) {
  /** @param {string} word */
  const isFree = (word) => !fans.some(({ id, name }) => id === word || name === word);
  /** @type {(word: string, joint: string) => string} */
  const numbered = (word, joint) =>
    Array.from({ length: fans.length + 1 }, (_, at) => `${word}${joint}${at + 2}`).find(isFree) ??
    word;
  const name = pattern.names.find(isFree) ?? numbered(pattern.name, "");
  // A file reads best with the Chinese name, which serves only if no other pattern has it.
  const meanings = patterns.filter(({ names }) => names.includes(name));
  const byName = meanings.length === 1;
  const sample = pattern.parameters.filter(
    (setting) =>
      hasOwnType(setting) &&
      forControl(setting, pattern.example_parameters?.[setting.id]) !== undefined,
  );
  return {
    pattern: byName ? name : pattern.id,
    ...(!isFree(pattern.fan_id) && { id: numbered(pattern.fan_id, "_") }),
    ...(!byName && name !== pattern.name && { name }),
    value: 1,
    ...Object.fromEntries(sample.map(({ id }) => [id, pattern.example_parameters?.[id]])),
  };
}

// A document as TOML that a person can read and change. Reading TOML is the service's job.

/** @import { RegionDocument, Value } from "../../types.js" */

import { isRecord } from "../../model/deal.js";

const WIDTH = 100;

// Null means left out, and TOML has no other way to say it.
/** @type {(record: object) => [string, Value][]} */
const entriesOf = (record) => Object.entries(record).filter(([, value]) => value !== null);

// JSON's escapes are TOML's too, but JSON leaves DEL as it is.
/** @param {string} text */
const quoted = (text) => JSON.stringify(text).replaceAll("\x7f", "\\u007f");

/** @param {string} key */
const keyText = (key) => (/^[\w-]+$/.test(key) ? key : quoted(key));

/** @type {(value: Value) => string} */
function inline(value) {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value))
    return `[${entriesOf(value)
      .map(([, item]) => inline(item))
      .join(", ")}]`;
  if (!isRecord(value)) return String(value);
  const pairs = entriesOf(value).map(([key, item]) => `${keyText(key)} = ${inline(item)}`);
  return pairs.length ? `{ ${pairs.join(", ")} }` : "{}";
}

/** @param {string} text */
const comment = (text) => `# ${text.replace(/\p{Control}/gu, " ")}`;

/**
 * One line where that is short, and else a line for each part.
 * @type {(keys: string[], value: Value, note?: string) => string[]}
 */
function assignment(keys, value, note) {
  const name = keys.map(keyText).join(".");
  const line = `${name} = ${inline(value)}`;
  const parts = typeof value === "object" && line.length > WIDTH ? entriesOf(value) : [];
  if (!parts.length) return [note ? `${line}  ${comment(note)}` : line];
  const lines = Array.isArray(value)
    ? [`${name} = [`, ...parts.map(([, item]) => `  ${inline(item)},`), "]"]
    : parts.flatMap(([key, item]) => assignment([...keys, key], item));
  return note ? [comment(note), ...lines] : lines;
}

/**
 * `noteOn(path, value)` may give a comment for a key.
 * @param {RegionDocument} document
 * @param {string} heading
 * @param {(path: string[], value: Value) => string | undefined} noteOn
 */
export function toToml(document, heading, noteOn) {
  /** @type {(entries: [string, Value][], path: string[]) => string[]} */
  const lines = (entries, path) =>
    entries.flatMap(([key, value]) => assignment([key], value, noteOn([...path, key], value)));
  /** @param {[string, Value]} entry */
  const isSection = ([key, value]) =>
    key === "rules" || (Array.isArray(value) && value.length > 0 && value.every(isRecord));
  /** @param {[string, Value]} entry */
  const section = ([key, value]) =>
    Array.isArray(value)
      ? value.flatMap((item) => ["", `[[${keyText(key)}]]`, ...lines(entriesOf(item), [key])])
      : ["", `[${keyText(key)}]`, ...lines(entriesOf(value), [key])];
  const entries = entriesOf(document);
  const plainKeys = entries.filter((entry) => !isSection(entry));
  const sections = entries.filter(isSection).flatMap(section);
  return [comment(heading), ...lines(plainKeys, []), ...sections, ""].join("\n");
}

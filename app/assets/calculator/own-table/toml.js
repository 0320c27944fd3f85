// A document as TOML that a person can read and change. Reading TOML is the service's job.

import { isRecord } from "../model/deal.js";

const WIDTH = 100;

// Null means left out, and TOML has no other way to say it.
const entriesOf = (record) => Object.entries(record).filter(([, value]) => value !== null);

// JSON's escapes are TOML's too, but JSON leaves DEL as it is.
const quoted = (text) => JSON.stringify(text).replaceAll("\x7f", "\\u007f");

const keyText = (key) => (/^[\w-]+$/.test(key) ? key : quoted(key));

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

const comment = (text) => `# ${text.replace(/\p{Control}/gu, " ")}`;

/** One line where that is short, and else a line for each part. */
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

/** `noteOn(path, value)` may give a comment for a key. */
export function toToml(document, heading, noteOn) {
  const lines = (entries, path) =>
    entries.flatMap(([key, value]) => assignment([key], value, noteOn([...path, key], value)));
  const isSection = ([key, value]) =>
    key === "rules" || (Array.isArray(value) && value.length > 0 && value.every(isRecord));
  const section = ([key, value]) =>
    Array.isArray(value)
      ? value.flatMap((item) => ["", `[[${keyText(key)}]]`, ...lines(entriesOf(item), [key])])
      : ["", `[${keyText(key)}]`, ...lines(entriesOf(value), [key])];
  const entries = entriesOf(document);
  const plainKeys = entries.filter((entry) => !isSection(entry));
  const sections = entries.filter(isSection).flatMap(section);
  return [comment(heading), ...lines(plainKeys, []), ...sections, ""].join("\n");
}

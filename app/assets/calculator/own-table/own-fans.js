// The fans that a document adds, each an entry of its `fans`, and those that it inherits.

import { same } from "../model/deal.js";
import { forControl } from "./controls.js";
import { fanValuePath, textOf, valueAt } from "./document.js";
import { library } from "./patterns.js";

// One without a pattern is worked out from the others, and has no value of its own.
const declared = (region) => region?.fans.filter(({ pattern }) => pattern) ?? [];

export const inheritedFans = ({ parent }) => declared(parent);

/**
 * Each entry as {entry, index, pattern, id, name, name_en}. The service has the last word on what a
 * fan is called. Until it has accepted an entry, the library stands in.
 */
export function ownFans({ document, form }) {
  const { patterns = [] } = library();
  const accepted = form.sent.fans ?? [];
  const described = declared(form).slice(declared(form).length - accepted.length);
  const identity = ({ pattern, id, name }) => [pattern, id, name];
  return (document.fans ?? []).map((entry, index) => {
    const fan = described[accepted.findIndex((one) => same(identity(one), identity(entry)))];
    const written = fan?.pattern ?? entry.pattern;
    const pattern = patterns.find(({ id, names }) => id === written || names.includes(written));
    const usual = pattern?.id === entry.pattern ? pattern.name : entry.pattern;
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

/** Where a fan's value is written. `fan_values` outranks an entry's own. */
export function valuePath(document, fan) {
  const path = fanValuePath(document, fan);
  return fan.entry && valueAt(document, path) === undefined ? ["fans", fan.index, "value"] : path;
}

/** An entry for a pattern, under a name and an id that none of `fans` has. */
export function newEntry(pattern, fans) {
  const { patterns } = library();
  const isFree = (word) => !fans.some(({ id, name }) => id === word || name === word);
  const numbered = (word, joint) =>
    Array.from({ length: fans.length + 1 }, (_, at) => `${word}${joint}${at + 2}`).find(isFree);
  const name = pattern.names.find(isFree) ?? numbered(pattern.name, "");
  // A file reads best with the Chinese name, which serves only if no other pattern has it.
  const meanings = patterns.filter(({ names }) => names.includes(name));
  const byName = meanings.length === 1;
  const sample = pattern.parameters.filter(
    (setting) =>
      setting.type && forControl(setting, pattern.example_parameters?.[setting.id]) !== undefined,
  );
  return {
    pattern: byName ? name : pattern.id,
    ...(!isFree(pattern.fan_id) && { id: numbered(pattern.fan_id, "_") }),
    ...(!byName && name !== pattern.name && { name }),
    value: 1,
    ...Object.fromEntries(sample.map(({ id }) => [id, pattern.example_parameters[id]])),
  };
}

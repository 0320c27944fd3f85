// A table as a file.

/** @import { Catalogue, RegionDocument } from "../types.js" */

import { Refusal, Unreachable } from "../api.js";
import { fetchRegion } from "../catalogue.js";
import { h } from "../dom.js";
import { listed, t } from "../i18n.js";
import { readCompact, tileName } from "../model/tiles.js";
import { notify } from "../notices.js";
import { nameOf } from "./tables.js";
import { toToml } from "./model/toml.js";

const SAVING_MS = 60_000;

/**
 * It is a way to rescue a table, so it works with faults and in an outage too.
 * @param {RegionDocument} document
 */
export async function download(document) {
  /** @type {Catalogue | undefined} */
  let region;
  try {
    region = await fetchRegion(document);
  } catch (failure) {
    if (failure instanceof Refusal) notify(() => t("own_table.downloaded_faulty"));
    else if (!(failure instanceof Unreachable)) throw failure;
  }
  /** @type {(path: string[], value: unknown) => string | undefined} */
  function noteOn([section, key], value) {
    if (section === "wild_tiles") return listed(readCompact(value)?.map(tileName) ?? []);
    return section === "rules" ? region?.rules.find(({ id }) => id === key)?.label : undefined;
  }
  const text = toToml(document, t("own_table.file_heading"), noteOn);
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  // The browser takes out what a file's name cannot hold.
  h("a", { href, download: `${nameOf(document)}.toml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

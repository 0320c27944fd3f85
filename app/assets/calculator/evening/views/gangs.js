// A counted deal's gangs: whose, of what kind, from whom and when. At some tables a peng earns too.

import { h } from "../../dom.js";
import { t, term } from "../../i18n.js";
import { MELD_SIZES, meldTiles } from "../../model/deal.js";
import { readCompact, written } from "../../model/tiles.js";
import { once, segments } from "../../views/controls.js";
import { settingControl } from "../../views/setting.js";
import { gangsOf, valueAt, winsBefore } from "../model/counted.js";
import { choice, personOptions, question } from "./parts.js";
import { flag, has, statement } from "./statement.js";

/** @import {Form} from "./statement.js" */

/** @param {Form} form */
const countsPengs = ({ region }) => region.stated.melds.includes("peng");

/** @param {Form} form */
export function gangsCard(form) {
  const { entry, region, seated, change } = form;
  const gangs = gangsOf(entry);
  if (!region.stated.melds.length && !gangs.length) return null;
  const options = seated.map((name) => ({
    id: name,
    label: `+ ${name}`,
    disabled: valueAt(entry, ["players", name, "melds", "length"]) >= region.sets,
  }));
  const label = countsPengs(form) ? t("evening.any_melds") : t("evening.any_gangs");
  const buttons = segments(
    label,
    options,
    () => false,
    (name) => change({ type: "add_gang", name }),
  );
  return h(
    "section.card.evening-gangs",
    { "aria-label": t("evening.gangs") },
    question(label, false, buttons),
    gangs.map((each) => gangPart(form, each)),
  );
}

/**
 * @param {Form} form
 * @param {ReturnType<typeof gangsOf>[number]} told
 */
function gangPart(form, { name, index, gang, path }) {
  const { entry, region, rules, seated, change } = form;
  const title = countsPengs(form) ? t("evening.meld_of", { name }) : t("evening.gang_of", { name });
  /** @param {string} id */
  const setter = (id) => (/** @type {unknown} */ value) =>
    change({ type: "set", path: [...path, id], value });
  /** @param {string} id */
  const isOpen = (id) => has(form.open, [...path, id]);
  /** @param {string} id */
  const isWanted = (id) => has(form.pointedAt, [...path, id]);

  /** @type {(id: string, options: {id: unknown, label: string}[]) => Node} */
  const ask = (id, options) =>
    choice(term("evening.gang", id), options, gang[id], setter(id), isOpen(id));

  function tilesPart() {
    const label = term("evening.gang", "tiles");
    const tiles = Array.isArray(gang.tiles) ? gang.tiles : readCompact(gang.tiles ?? "");
    const areAlike = gang.type in MELD_SIZES;
    const setting = { id: "tiles", type: areAlike ? "tile" : "tile_list", label };
    /** @param {any} picked */
    const onchange = (picked) =>
      setter("tiles")(
        picked?.length ? written((areAlike && meldTiles(gang.type, picked)) || picked) : undefined,
      );
    const sent = areAlike ? tiles?.[0] : tiles;
    return question(
      label,
      isOpen("tiles"),
      settingControl({ region, deal: { rules }, setting, sent, onchange }),
    );
  }

  const types = [...new Set([...region.stated.melds, gang.type ?? []].flat())];
  const times = Array.from({ length: winsBefore(entry, form, name) + 1 }, (_, number) => ({
    id: number,
    label: number ? t("timing.after", { number }) : t("timing.first"),
  }));
  const fates = [
    { id: false, label: t("evening.gang_collects") },
    { id: true, label: t("evening.gang_lost") },
  ];
  const isDoubted = isWanted("skip_payment") || gang.skip_payment === false;
  const drawn = ["discarder", "after_wins", isDoubted && "skip_payment"];
  const rest = gang.type ? region.fields.meld.filter(({ id }) => !drawn.includes(id)) : [];
  const remove = () => change({ type: "drop_gang", name, index });
  return h(
    "div.part",
    { role: "group", "aria-label": title },
    once("close", "×", remove, { "aria-label": t("evening.remove_gang") }),
    choice(
      title,
      types.map((id) => ({ id, label: term("meld", id) })),
      gang.type,
      setter("type"),
    ),
    (isWanted("tiles") || "tiles" in gang) && tilesPart(),
    ["ming_gang", "peng"].includes(gang.type) &&
      ask("discarder", personOptions(seated.filter((other) => other !== name))),
    times.length > 1 && ask("after_wins", times),
    isDoubted && ask("skip_payment", fates),
    h(
      "div",
      {},
      rest
        .filter(({ type }) => type !== "boolean")
        .map((setting) => statement(form, setting, [...path, setting.id], setting.label)),
    ),
    h(
      "div.chips",
      {},
      rest
        .filter(({ type }) => type === "boolean")
        .map((setting) => flag(form, setting, [...path, setting.id])),
    ),
  );
}

// A counted deal's gangs: whose, of what kind, from whom and when.

import { h } from "../../dom.js";
import { t, term } from "../../i18n.js";
import { set } from "../../model/edits.js";
import { plain } from "../../model/wording.js";
import { segments, toggle } from "../../views/controls.js";
import { asksDiscarder, fieldOf, gangsOf, mayHaveLost, winsBefore } from "../model/counted.js";
import { choice, once, personOptions, question } from "./parts.js";

export function gangsCard(given) {
  const { draft, table, act } = given;
  const gangs = gangsOf(draft);
  if (!table.gangTypes.length && !gangs.length) return null;
  const options = table.people.map((name) => ({
    id: name,
    label: `+ ${name}`,
    disabled: draft.players[name].melds.length >= table.region.sets,
  }));
  const add = act((name) => draft.players[name].melds.push({}));
  const label = t("evening.any_gangs");
  return h(
    "section.card.evening-gangs",
    { "aria-label": t("evening.gangs") },
    question(
      label,
      false,
      segments(label, options, () => undefined, add),
    ),
    gangs.map((each) => gangPart(given, each)),
  );
}

function gangPart({ draft, table, act }, { owner, gang }) {
  const { melds } = draft.players[owner];
  const title = t("evening.gang_of", { name: owner });
  const types = [...new Set([...table.gangTypes, gang.type ?? []].flat())];
  const setType = act((type) => {
    gang.type = type;
    if (type !== "ming_gang") delete gang.discarder;
  });
  const setter = (id) => act((value) => (gang[id] = value));
  const others = personOptions(table.people.filter((name) => name !== owner));
  const times = Array.from({ length: winsBefore(draft, table, owner) + 1 }, (_, number) => ({
    id: number,
    label: number ? t("timing.after", { number }) : t("timing.first"),
  }));
  const fates = [
    { id: false, label: t("evening.gang_collects") },
    { id: true, label: t("evening.gang_lost") },
  ];
  const doubted = mayHaveLost(draft, table, { owner, gang });

  // A gang is paid already, or earns nothing, or neither.
  function flag(id, other) {
    const { label, description } = fieldOf(table.region, "meld", id);
    const flip = act(() => {
      set(gang, id, !gang[id] || undefined);
      if (gang[other]) delete gang[other];
    });
    return toggle(label, Boolean(gang[id]), flip, { title: plain(table.region, description) });
  }

  const remove = act(() => melds.splice(melds.indexOf(gang), 1));
  return h(
    "div.part",
    { role: "group", "aria-label": title },
    once("close", "×", remove, { "aria-label": t("evening.remove_gang") }),
    choice(
      title,
      types.map((id) => ({ id, label: term("meld", id) })),
      gang.type,
      setType,
    ),
    asksDiscarder(table, gang) &&
      choice(t("evening.gang_from"), others, gang.discarder, setter("discarder")),
    times.length > 1 &&
      choice(t("evening.gang_when"), times, gang.after_wins, setter("after_wins")),
    doubted &&
      choice(
        t("evening.gang_led", { name: owner }),
        fates,
        gang.skip_payment,
        setter("skip_payment"),
      ),
    gang.type &&
      h("div.chips", {}, flag("paid", "skip_payment"), !doubted && flag("skip_payment", "paid")),
  );
}

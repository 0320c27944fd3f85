// The evenings that were put away, and what they add up to.

import { h } from "../../dom.js";
import { labelled, listed, t } from "../../i18n.js";
import { copyButtons } from "../../views/copy.js";
import { signed } from "../../views/money.js";
import { book } from "../kept.js";
import { ranking, resultOf } from "../model/ranking.js";
import { open } from "../places.js";
import { read } from "../reading.js";
import { dateOf, screenOf } from "./parts.js";
import { dealCount } from "./sheet.js";

export function earlierCard() {
  const { earlier } = book();
  if (!earlier.length) return null;
  const lines = earlier.map(({ id, sheet, ended = "" }) =>
    h(
      "li",
      {},
      h(
        "button",
        { onclick: () => open("earlier", id) },
        h("span", {}, listed(sheet.people)),
        h("small", {}, `${dateOf(ended)} · ${dealCount(sheet)}`),
      ),
    ),
  );
  return h(
    "section.card.evening-earlier",
    { "aria-label": t("evening.earlier") },
    h(
      "header",
      {},
      h("h2", {}, t("evening.earlier")),
      h("button.link", { onclick: () => open("ranking") }, t("evening.ranking")),
    ),
    h("ul", {}, lines),
  );
}

export function rankingScreen() {
  const { current, earlier } = book();
  const results = earlier.map(({ result }) => result);
  const hasTonight = current !== null && current.ids.length > 0;
  if (hasTonight) results.push(resultOf(current.sheet, read(current.sheet).standing));
  const counted = results.filter((result) => result !== undefined);
  const missing = results.length - counted.length;
  const lines = ranking(counted);
  const count = counted.length;
  const span =
    hasTonight && results.at(-1)
      ? t("evening.with_tonight", { count })
      : t("evening.over", { count });

  const heads = [
    ...["", t("evening.column_total"), t("evening.column_evenings"), t("evening.column_deals")],
    ...[t("evening.column_wins"), t("evening.column_discards")],
  ];
  const rows = lines.map(({ rank, name, total, evenings, deals, wins, discards }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("small", {}, rank), " ", name),
      h("td", { class: [total > 0 && "gain"] }, signed(total)),
      [evenings, deals, wins, discards].map((number) => h("td", {}, number)),
    ),
  );
  const text = lines.map(({ rank, name, total }) => `${rank}. ${labelled(name, signed(total))}`);
  return screenOf(
    "ranking",
    h(
      "section.card.evening-ranking",
      { "aria-label": t("evening.ranking") },
      h("header", {}, h("h2", {}, t("evening.ranking"), h("small", {}, span))),
      missing > 0 && h("p.evening-warning", {}, t("evening.unranked", { count: missing })),
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            heads.map((head) => h("th", { scope: "col" }, head)),
          ),
        ),
        h("tbody", {}, rows),
      ),
      h("p.hint", {}, t("evening.ranking_hint")),
      copyButtons([
        { id: "ranking", label: t("evening.copy_ranking"), text: [span, ...text].join("\n") },
      ]),
    ),
  );
}

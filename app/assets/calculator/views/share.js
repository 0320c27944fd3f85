// The deal as a link, and its request as a command.

import { shareLink } from "../actions.js";
import { urlOf } from "../api.js";
import { h } from "../dom.js";
import { language, t } from "../i18n.js";
import { curlCommand } from "../model/curl.js";
import { update } from "../store.js";
import { disclosure } from "./controls.js";

export function shareCard({ question: { request }, reply, copied }) {
  const texts = {
    link: shareLink(),
    curl: request && curlCommand(urlOf(request.path), request.body, language()),
  };
  const labels = { link: t("share.link"), curl: t("share.curl") };
  const button = (what) =>
    h(
      "button.chip",
      { onclick: () => copy(what, texts[what]), disabled: texts[what] ? undefined : "" },
      labels[what],
    );
  return h(
    "section.card.share",
    { "aria-label": t("share") },
    h("div.chips", {}, button("link"), button("curl")),
    h(
      "p.hint",
      { "aria-live": "polite" },
      copied && (copied.worked ? t("share.copied") : t("share.by_hand")),
    ),
    copied &&
      h(
        "textarea",
        {
          id: "copied",
          "aria-label": t("share.text"),
          readonly: "",
          rows: 5,
        },
        texts[copied.what],
      ),
    reply?.answer &&
      disclosure(
        [t("share.exchange"), h("code", {}, `POST ${request.path}`)],
        h("pre", { tabindex: 0 }, JSON.stringify(request.body, null, 2)),
        h("pre", { tabindex: 0 }, JSON.stringify(reply.answer, null, 2)),
      ),
  );
}

async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    update({ copied: { what, worked: true } });
  } catch {
    // A plain-http host on a LAN has no clipboard API.
    update({ copied: { what, worked: false } });
    document.getElementById("copied").focus();
    document.getElementById("copied").select();
  }
}

// The deal as a link, and its request as a command.

/** @import { DeskView } from "../desks.js" */

import { urlOf } from "../api.js";
import { linkOf } from "../desks.js";
import { h } from "../dom.js";
import { language, t } from "../i18n.js";
import { curlCommand } from "../model/curl.js";
import { largeDisclosure } from "./controls.js";
import { copyButtons } from "./copy.js";

/** @param {DeskView} desk */
export function shareCard(desk) {
  const { outcome } = desk;
  const request = "request" in outcome ? outcome.request : undefined;
  const curl = request && curlCommand(urlOf(request.path), request.body, language());
  const link = desk.wanted ? undefined : new URL(linkOf(desk), location.href).href;
  return h(
    "section.card.share",
    { "aria-label": t("share") },
    copyButtons([
      { id: "link", label: t("share.link"), text: link },
      { id: "curl", label: t("share.curl"), text: curl },
    ]),
    "answer" in outcome &&
      largeDisclosure(
        "exchange",
        [t("share.exchange"), h("code", {}, `POST ${outcome.request.path}`)],
        () =>
          [outcome.request.body, outcome.answer].map((json) =>
            h("pre", { tabindex: 0 }, JSON.stringify(json, null, 2)),
          ),
      ),
  );
}

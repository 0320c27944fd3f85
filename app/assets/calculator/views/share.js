// The deal as a link, and its request as a command.

import { shareLink } from "../address.js";
import { urlOf } from "../api.js";
import { h } from "../dom.js";
import { language, t } from "../i18n.js";
import { curlCommand } from "../model/curl.js";
import { largeDisclosure } from "./controls.js";
import { copyButtons } from "./copy.js";

export function shareCard({ question: { request }, reply }) {
  const curl = request && curlCommand(urlOf(request.path), request.body, language());
  return h(
    "section.card.share",
    { "aria-label": t("share") },
    copyButtons([
      { id: "link", label: t("share.link"), text: shareLink() },
      { id: "curl", label: t("share.curl"), text: curl },
    ]),
    reply?.answer &&
      largeDisclosure(
        "exchange",
        [t("share.exchange"), h("code", {}, `POST ${request.path}`)],
        () => [
          h("pre", { tabindex: 0 }, JSON.stringify(request.body, null, 2)),
          h("pre", { tabindex: 0 }, JSON.stringify(reply.answer, null, 2)),
        ],
      ),
  );
}

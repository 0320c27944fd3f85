// Share links: "#v1." and then {"path", "body"} as UTF-8 JSON in unpadded base64url. Beside them,
// "seen" may list the discards that were tapped, for which a request to score has no field.
// Links live on in chat histories. A new format takes a new number, and this one stays readable.

import { Failure, t } from "../i18n.js";
import { isRecord } from "./deal.js";

const VERSION = "1";

const damaged = () => new Failure(() => t("link.damaged"));

export function fragmentFor({ path, body, seen }) {
  const bytes = new TextEncoder().encode(JSON.stringify({ path, body, seen }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** What follows the link is not read: chats add punctuation, or a query of their own. */
export function requestIn(fragment) {
  const [, version, payload] = /^#v(\d{1,9})\.([\w-]*)/.exec(fragment) ?? [];
  if (version && version !== VERSION) throw new Failure(() => t("link.version", { version }));
  const request = decoded(payload);
  if (typeof request?.path !== "string" || !isRecord(request.body)) throw damaged();
  return request;
}

/** A request's region: a document, or a name that is fit to be part of a URL. */
export function regionIn({ body: { region } }) {
  // Dots or a slash would lead to another route, and half a surrogate pair has no encoding.
  const isName = typeof region === "string" && /^[^./\p{Surrogate}]+$/u.test(region);
  if (!isName && !isRecord(region)) throw damaged();
  return region;
}

function decoded(payload = "") {
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return null;
  }
}

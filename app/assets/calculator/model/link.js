// Share links: "#v1." and then {"path", "body"} as UTF-8 JSON in unpadded base64url.
// Links live on in chat histories. A new format takes a new number, and this one stays readable.

import { Failure, t } from "../i18n.js";

const VERSION = "1";

export function fragmentFor({ path, body }) {
  const bytes = new TextEncoder().encode(JSON.stringify({ path, body }));
  const base64 = btoa(String.fromCharCode(...bytes));
  return `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function requestIn(fragment) {
  const [, version, payload] = /^#v(\d{1,9})\.(.*)$/.exec(fragment) ?? [];
  if (version && version !== VERSION) throw new Failure(() => t("link.version", { version }));
  const request = decoded(payload);
  // The name becomes part of a URL, where dots or a slash would lead to another route.
  const region = request?.body?.region;
  if (typeof region !== "string" || !/^[^./]+$/.test(region)) {
    throw new Failure(() => t("link.damaged"));
  }
  return request;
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

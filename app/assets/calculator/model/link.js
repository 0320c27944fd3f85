// Share links: "#v1." and then {"path", "body"} as UTF-8 JSON in unpadded base64url. Beside them,
// "seen" may list the discards that were tapped, for which a request to score has no field.
// Links live on in chat histories. A new format takes a new number, and this one stays readable.

/** @import { Request, Sent } from "../types.js" */

import { Failure, t } from "../i18n.js";
import { isRecord } from "./deal.js";

/** @typedef {Request & {seen?: unknown}} Linked */

const VERSION = "1";

const damaged = () => new Failure(() => t("link.damaged"));

/** @param {Uint8Array} bytes */
export function toBase64url(bytes) {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
export function fromBase64url(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** @param {Linked} request */
export function fragmentFor({ path, body, seen }) {
  const text = JSON.stringify({ path, body, seen });
  return `#v${VERSION}.${toBase64url(new TextEncoder().encode(text))}`;
}

/**
 * What follows the link is not read: chats add punctuation, or a query of their own.
 * @type {(fragment: string) => Linked}
 */
export function requestIn(fragment) {
  const [, version, payload] = /^#v(\d{1,9})\.([\w-]*)/.exec(fragment) ?? [];
  if (version && version !== VERSION) throw new Failure(() => t("link.version", { version }));
  const request = decoded(payload);
  if (typeof request?.path !== "string" || !isRecord(request.body)) throw damaged();
  return request;
}

/**
 * A request's region: a document, or a name that is fit to be part of a URL.
 * @type {(request: {body?: any}) => Sent}
 */
export function regionIn({ body: { region } }) {
  // Dots or a slash would lead to another route, and half a surrogate pair has no encoding.
  const isName = typeof region === "string" && /^[^./\p{Surrogate}]+$/u.test(region);
  if (!isName && !isRecord(region)) throw damaged();
  return region;
}

function decoded(payload = "") {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(fromBase64url(payload)));
  } catch {
    return null;
  }
}

// An evening's share link. A short one is a version 1 link, which every release opens. A long one is
// version 2: the same JSON, compressed with zlib before it is written in base64url. Beside `path`
// and `body`, both may have `dealer`, who was named to deal next.

import { Failure, t } from "../../i18n.js";
import { fromBase64url, requestIn, toBase64url } from "../../model/link.js";
import { isSheet } from "./shapes.js";
import { PATH, renamed, tidyName } from "./sheet.js";

/** @import {Evening} from "./evening.js" */
/** @typedef {Pick<Evening, "sheet" | "dealer">} Shared */

const LONGEST_PLAIN = 1500; // characters; a chat may cut a message at 2,000
const LARGEST_UNPACKED = 2 ** 20; // bytes; no sheet that the service takes is near it

const COMPRESSED = /^#v2\.([\w-]*)/;

const damaged = () => new Failure(() => t("link.damaged"));

/** @param {Shared} evening */
export async function fragmentOf({ sheet, dealer }) {
  const bytes = new TextEncoder().encode(JSON.stringify({ path: PATH, body: sheet, dealer }));
  const plain = `#v1.${toBase64url(bytes)}`;
  if (plain.length <= LONGEST_PLAIN || !globalThis.CompressionStream) return plain;
  const packed = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  return `#v2.${toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()))}`;
}

/** @param {string} fragment */
export function isEveningLink(fragment) {
  try {
    return COMPRESSED.test(fragment) || requestIn(fragment).path === PATH;
  } catch {
    return false; // the calculator says what is wrong with it
  }
}

/**
 * @param {string} fragment
 * @returns {Promise<Shared>}
 */
export async function sharedIn(fragment) {
  const payload = COMPRESSED.exec(fragment)?.[1];
  const link = payload === undefined ? requestIn(fragment) : await unpacked(payload);
  // In a request, null means left out.
  const { path, body, dealer } =
    JSON.parse(JSON.stringify(link), (_, item) => item ?? undefined) ?? {};
  const sheet = { ...body, deals: body?.deals ?? [] };
  if (path !== PATH || !isSheet(sheet)) throw damaged();
  return renamed({ sheet, dealer: typeof dealer === "string" ? dealer : undefined }, tidyName);
}

/** @param {string} payload */
async function unpacked(payload) {
  if (!globalThis.DecompressionStream) throw new Failure(() => t("evening.link_too_new"));
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > LARGEST_UNPACKED) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const bytes = new Blob([fromBase64url(payload)]).stream();
    const text = bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded);
    return await new Response(text).json();
  } catch {
    throw damaged();
  }
}

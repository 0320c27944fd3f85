// The address bar follows the deal, so that a reload, a bookmark and Back all find it.

import { fragmentFor } from "./model/link.js";
import { requestFor } from "./model/to-request.js";
import { state } from "./store.js";

const RETRY_MS = 1000;

let timer;

/** A share link to this page, for any request: {path, body}. */
export const linkTo = (request) => new URL(fragmentFor(request), location.href).href;

export function shareLink() {
  const { deal, region } = state;
  return linkTo({ ...requestFor(deal, region), seen: deal.seen });
}

export function followDeal() {
  clearTimeout(timer);
  const wanted = shareLink();
  try {
    history.replaceState(null, "", wanted);
  } catch {
    // Asked too often, Safari throws and Chromium does nothing.
  }
  const left = location.href;
  if (left !== wanted) timer = setTimeout(() => location.href === left && followDeal(), RETRY_MS);
}

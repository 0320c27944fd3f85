// The address names the screen, so that Back, a reload and a bookmark all find it. `#/NAME/ARG/...`
// is a feature's screen. Any other address is the calculator's, unless a screen claims it as a link.

/** @import { Child } from "./types.js" */

import { dismiss } from "./notices.js";
import { cell, together } from "./store.js";

export const CALCULATOR = "calculator";

const RETRY_MS = 1000;

/**
 * @typedef {object} Screen
 * @property {(args: string[]) => Child} view
 * @property {(args: string[]) => string | null | undefined} [desk] A desk to draw under the view.
 * @property {(fragment: string) => boolean} [claims] Share links that it opens, as its one argument.
 */
/** @typedef {{screen: string, args: string[]}} Route */

/** @type {Map<string, Screen>} */
const screens = new Map();

/** The fragment by which the page came to the screen. The calculator's moves on with its deal. */
const arrivedBy = cell(location.hash);

/** The fragment as the page last read or wrote it. */
let known = location.hash;

/** The browser changes the address a moment before it says so, and the page must not write over it. */
export const addressHasMoved = () => location.hash !== known;

/** @type {(name: string, screen: Screen) => void} */
export const addScreen = (name, screen) => void screens.set(name, screen);

/** @type {(fragment: string) => Route} */
function routeOf(fragment) {
  const [lead, name, ...args] = fragment.split("/");
  if (lead === "#" && screens.has(name)) return { screen: name, args: args.map(decoded) };
  const claimant = [...screens].find(([, screen]) => screen.claims?.(fragment));
  return claimant ? { screen: claimant[0], args: [fragment] } : { screen: CALCULATOR, args: [] };
}

/** @param {string} step */
function decoded(step) {
  try {
    return decodeURIComponent(step);
  } catch {
    return step; // cut short in a chat
  }
}

export const route = () => routeOf(arrivedBy.state);

/** Undefined on the calculator. */
export const screenShown = () => screens.get(route().screen);

/** @param {(string | number)[]} steps */
const fragmentOf = (steps) => `#/${steps.map(encodeURIComponent).join("/")}`;

/** @param {string} fragment */
const urlWith = (fragment) => location.pathname + location.search + fragment;

// A history entry that the page wrote has a state: `from`, the screen before it, if there was one.
// One that came from outside, such as a pasted link, has none.

/** @type {(method: "pushState" | "replaceState", fragment: string, from?: string) => void} */
function navigate(method, fragment, from) {
  together(() => {
    history[method]({ from }, "", urlWith(fragment));
    known = location.hash;
    dismiss();
    arrivedBy.dispatch(fragment);
  });
}

/** @type {(screen: string, ...args: (string | number)[]) => void} */
export function go(...steps) {
  const fragment = fragmentOf(steps);
  if (fragment !== location.hash) navigate("pushState", fragment, route().screen);
}

/** @type {(screen: string, ...args: (string | number)[]) => void} */
export const goInstead = (...steps) => navigate("replaceState", fragmentOf(steps), screenBefore());

export function goHome() {
  if (route().screen !== CALCULATOR) navigate("pushState", "", route().screen);
}

/** @returns {string | undefined} */
export const screenBefore = () => history.state?.from;

export function goBack() {
  dismiss();
  if (screenBefore()) history.back();
  else navigate("replaceState", "");
}

/**
 * Whether the address holds a deal to open. Coming back from another screen, it does not: the deal
 * that it held may have been recorded or cleared since.
 * @param {string} left The fragment that the tab had before.
 */
export function bringsDeal(left) {
  if (routeOf(location.hash).screen !== CALCULATOR) return false;
  if (routeOf(left).screen === CALCULATOR) return true;
  return history.state === null && location.hash !== "";
}

/**
 * Follow Back, Forward and links that are opened in this tab.
 * @param {() => void} openDeal
 */
export function followAddress(openDeal) {
  const arrive = () =>
    together(() => {
      const opens = bringsDeal(arrivedBy.state);
      known = location.hash;
      arrivedBy.dispatch(known);
      if (opens) openDeal();
    });
  window.addEventListener("hashchange", arrive);
  known = location.hash;
  arrivedBy.dispatch(known);
}

/** @type {number | undefined} */
let timer;

/**
 * Have the calculator's address hold this link.
 * @param {string} fragment
 */
export function showInAddress(fragment) {
  clearTimeout(timer);
  if (location.hash === fragment && history.state) return;
  try {
    history.replaceState({ from: screenBefore() }, "", urlWith(fragment));
  } catch {
    // Asked too often, Safari throws and Chromium does nothing.
  }
  const left = location.hash;
  known = left;
  if (left === fragment) return;
  timer = setTimeout(() => location.hash === left && showInAddress(fragment), RETRY_MS);
}

// What the page keeps in the browser: `suanfan.NAME` holds {"version": N, "value": ...}.
// A version that was released opens in every later release, through `upgrades`.

import { redraw } from "./store.js";

/**
 * @template T
 * @typedef {object} Format
 * @property {number} version
 * @property {T} empty
 * @property {Record<number, (value: any) => any>} [upgrades]
 * @property {boolean} [perTab] It is this tab's alone, and goes when the tab is closed.
 */

/**
 * One kept value. `empty` stands in while nothing is kept. `upgrades[n]` turns a value of version
 * n into one of version n + 1. What a later release wrote, or is damaged, is never written over.
 * @template T
 * @param {string} name
 * @param {Format<T>} format
 */
export function stored(name, { version, empty, upgrades = {}, perTab = false }) {
  const key = `suanfan.${name}`;
  const area = () => (perTab ? sessionStorage : localStorage);
  /** @type {T | undefined} */
  let unsaved; // the last value written, where the browser would not keep it

  /** @returns {{value: T, trouble?: "blocked" | "unreadable"}} */
  function load() {
    let text;
    try {
      text = area().getItem(key);
    } catch {
      return { value: empty, trouble: "blocked" };
    }
    if (text === null) return { value: empty };
    try {
      const kept = JSON.parse(text);
      let value = kept.value ?? empty;
      // A version that is not known has no upgrade, and throws.
      for (let from = kept.version; from !== version; from++) value = upgrades[from](value);
      return { value };
    } catch {
      return { value: empty, trouble: "unreadable" };
    }
  }

  /** @param {T} value */
  function save(value) {
    try {
      area().setItem(key, JSON.stringify({ version, value }));
      return true;
    } catch {
      return false;
    }
  }

  const read = () => structuredClone(unsaved ?? load().value);

  return {
    /** A copy of what is kept now, by this tab or another. */
    read,

    /**
     * Keep what `next` makes of the latest value. Says whether it will outlast this tab.
     * @param {(value: T) => T} next
     */
    change(next) {
      const value = next(read());
      const saved = !load().trouble && save(value);
      unsaved = saved ? undefined : value;
      return saved;
    },

    /** Why changes last only as long as this tab: "blocked", "unreadable", or null if they last. */
    trouble: () => load().trouble ?? (unsaved === undefined ? null : "blocked"),

    /**
     * Call `listener` with the new value whenever another tab changes it.
     * @param {(value: T) => void} listener
     */
    onOtherTab(listener) {
      window.addEventListener("storage", (event) => {
        if (event.key === key || event.key === null) listener(read());
      });
    },
  };
}

/**
 * A slice (see store.js) that lives in the browser's storage. An action applies to what is kept now,
 * so that it never undoes another tab's change.
 * @template State, Action
 * @param {string} name
 * @param {Format<State>} format
 * @param {(state: State, action: Action) => State} update
 */
export function keptSlice(name, format, update) {
  const kept = stored(name, format);
  let state = kept.read();
  function catchUp() {
    const latest = kept.read();
    if (JSON.stringify(latest) !== JSON.stringify(state)) state = latest;
    redraw();
  }
  kept.onOtherTab(catchUp);
  // A tab that was asleep may have missed the event.
  document.addEventListener("visibilitychange", catchUp);
  return {
    get state() {
      return state;
    },
    /** @param {Action} action */
    dispatch(action) {
      kept.change((latest) => update(latest, action));
      catchUp();
    },
    trouble: kept.trouble,
  };
}

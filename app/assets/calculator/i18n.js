// The page's own words, from strings.json. The API words its texts itself, by Accept-Language.

/** @import { Fault, Words } from "./types.js" */

/** @type {Words} */
const TAGS = { zh: "zh-CN", en: "en" };
const STORAGE_KEY = "suanfan.language"; // holds the bare code

export const LANGUAGES = Object.keys(TAGS);

/** @type {Record<string, Words>} */
const strings = {};
let current = "en";

/** Speak the language that the player chose last time, or else the browser's. */
export function recallLanguage() {
  const wanted = [remembered() ?? "", ...navigator.languages.map((tag) => tag.slice(0, 2))];
  current = wanted.find((code) => LANGUAGES.includes(code)) ?? current;
}

function remembered() {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null; // storage is blocked
  }
}

/**
 * Add the strings.json that lies beside the script at `home`.
 * @param {string} home
 */
export async function loadStrings(home) {
  const reply = await fetch(new URL("strings.json", home));
  if (!reply.ok) throw new Error(`${reply.status} for ${reply.url}`);
  addStrings(await reply.json());
}

/** @param {Record<string, Words>} more */
export function addStrings(more) {
  Object.assign(strings, more);
}

export const language = () => current;
export const otherLanguage = () => LANGUAGES.find((code) => code !== current) ?? current;
export const languageTag = (code = current) => TAGS[code];

/** @param {string} code */
export function setLanguage(code) {
  current = code;
  try {
    localStorage.setItem(STORAGE_KEY, code);
  } catch {
    // Storage is blocked: the choice lasts until the page is closed.
  }
}

/** @type {(key: string, values?: Record<string, unknown>) => string} */
export function t(key, values = {}) {
  return strings[key][current].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * The words for one of the API's codes. Its enums may grow, so an unknown code shows as itself.
 * @type {(family: string, code: string | number, otherwise?: string) => string}
 */
export function term(family, code, otherwise = String(code)) {
  return strings[`${family}.${code}`]?.[current] ?? otherwise;
}

/**
 * What `say` gives in each language: plain data that can follow a switch of language.
 * @type {(say: () => string) => Words}
 */
export function inBoth(say) {
  const spoken = current;
  /** @type {Words} */
  const words = {};
  try {
    for (current of LANGUAGES) words[current] = say();
  } finally {
    current = spoken;
  }
  return words;
}

/** @param {Words} words */
export const said = (words) => words[current];

/** @param {unknown[]} items */
export const listed = (items) => items.join(t("comma"));
/** @type {(label: string, value: unknown) => string} */
export const labelled = (label, value) => t("labelled", { label, value });

/** An error whose message is for the player. `say` words it in the language of the moment. */
export class Failure extends Error {
  /** @param {() => string} say */
  constructor(say) {
    super(say());
    this.say = say;
  }

  /**
   * The service's faults, where it refused a request.
   * @returns {Fault[] | undefined}
   */
  get errors() {
    return undefined;
  }
}

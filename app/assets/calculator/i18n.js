// The page's own words, from strings.json. The API words its texts itself, by Accept-Language.

const TAGS = { zh: "zh-CN", en: "en" };
const STORAGE_KEY = "suanfan.language";

let strings = {};
let current = [remembered(), ...navigator.languages.map((tag) => tag.slice(0, 2)), "en"].find(
  (code) => Object.keys(TAGS).includes(code),
);

function remembered() {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null; // storage is blocked
  }
}

export async function loadStrings() {
  strings = await (await fetch(new URL("strings.json", import.meta.url))).json();
}

export const language = () => current;
export const otherLanguage = () => (current === "zh" ? "en" : "zh");
export const languageTag = (code = current) => TAGS[code];

export function setLanguage(code) {
  current = code;
  try {
    localStorage.setItem(STORAGE_KEY, code);
  } catch {
    // Storage is blocked: the choice lasts until the page is closed.
  }
}

export function t(key, values = {}) {
  return strings[key][current].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** The words for one of the API's codes. Its enums may grow, so an unknown code shows as itself. */
export function term(family, code) {
  return strings[`${family}.${code}`]?.[current] ?? code;
}

export const listed = (items) => items.join(t("comma"));

/** An error whose message is for the player. `say` words it in the language of the moment. */
export class Failure extends Error {
  constructor(say) {
    super(say());
    this.say = say;
  }
}

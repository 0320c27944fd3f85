// The page's own words, from strings.json. The API words its texts itself, by Accept-Language.

const TAGS = { zh: "zh-CN", en: "en" };
const STORAGE_KEY = "suanfan.language"; // holds the bare code

export const LANGUAGES = Object.keys(TAGS);

const strings = {};
let current = [remembered(), ...navigator.languages.map((tag) => tag.slice(0, 2)), "en"].find(
  (code) => LANGUAGES.includes(code),
);

function remembered() {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null; // storage is blocked
  }
}

/** Add the strings.json that lies beside the script at `home`. */
export async function loadStrings(home) {
  const reply = await fetch(new URL("strings.json", home));
  if (!reply.ok) throw new Error(`${reply.status} for ${reply.url}`);
  Object.assign(strings, await reply.json());
}

export const language = () => current;
export const otherLanguage = () => LANGUAGES.find((code) => code !== current);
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
export function term(family, code, otherwise = code) {
  return strings[`${family}.${code}`]?.[current] ?? otherwise;
}

export const listed = (items) => items.join(t("comma"));
export const labelled = (label, value) => t("labelled", { label, value });

/** An error whose message is for the player. `say` words it in the language of the moment. */
export class Failure extends Error {
  constructor(say) {
    super(say());
    this.say = say;
  }
}

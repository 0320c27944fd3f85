// A list of whole numbers, as people type it.

const NUMERALS = "〇一二三四五六七八九";

/**
 * "2 5 8" and "2、5、8" are three numbers. So are "258" and "二五八" where none can be above 9.
 * Any other text is given back as it is, for the service to refuse in words.
 * @type {(text: string, maximum?: number) => number[] | string | undefined}
 */
export function numbersIn(text, maximum = Infinity) {
  const areDigits = maximum <= 9;
  const tidy = text.normalize("NFKC");
  const spelt = areDigits
    ? [...tidy].map((sign) => (NUMERALS.includes(sign) ? NUMERALS.indexOf(sign) : sign)).join(" ")
    : tidy;
  const items = spelt.match(/[^\s,、;/]+/g) ?? [];
  if (!items.length) return undefined;
  return items.every((item) => /^\d+$/.test(item)) ? items.map(Number) : text;
}

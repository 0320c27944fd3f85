// Builds elements, and brings the page in line with newly built ones. Strings only ever become
// text nodes or attribute values, never markup.

/** @import { Attributes, Child } from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";

/**
 * The names of each element's on… properties.
 * @type {WeakMap<Element, string[]>}
 */
const handlers = new WeakMap();

/**
 * An element. `tag` may carry classes, as in "button.chip", and `class` is a list of more.
 * @type {(tag: string, attributes: Attributes, ...children: Child[]) => HTMLElement}
 */
export function h(tag, { class: more = [], ...attributes }, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  if (element instanceof HTMLButtonElement) element.type = "button";
  for (const each of [...classes, ...more]) if (each) element.classList.add(String(each));
  return fill(element, attributes, children);
}

/** @type {(name: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
export function svg(name, attributes, ...children) {
  return fill(document.createElementNS(SVG, name), attributes, children);
}

/** @type {<E extends Element>(element: E, attributes: Attributes, children: Child[]) => E} */
function fill(element, attributes, children) {
  const events = Object.keys(attributes).filter((name) => name.startsWith("on"));
  handlers.set(element, events);
  for (const [name, value] of Object.entries(attributes)) {
    if (events.includes(name)) Reflect.set(element, name, value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

// A child that is left out keeps its place, so that its siblings are matched with themselves.
/** @type {(children: Child[]) => Node[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child instanceof Node) return child;
    const absent = child === undefined || child === null || child === false;
    return absent ? document.createComment("") : document.createTextNode(String(child));
  });
}

/**
 * Give `parent` these children, reusing its nodes: focus, typing and open panels survive. An element
 * is not reused for one with another `data-key`.
 * @type {(parent: Element, children: Child) => void}
 */
export function patch(parent, children) {
  const wanted = nodes([children]);
  const present = [...parent.childNodes];
  for (const extra of present.slice(wanted.length)) extra.remove();
  wanted.forEach((node, index) => {
    const old = present[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName || keyOf(old) !== keyOf(node)) old.replaceWith(node);
    else if (node instanceof HTMLElement && old instanceof HTMLElement) update(old, node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
}

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/** @type {(old: HTMLElement, fresh: HTMLElement) => void} */
function update(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const events = handlers.get(fresh) ?? [];
  for (const event of [...(handlers.get(old) ?? []), ...events]) {
    Reflect.set(old, event, Reflect.get(fresh, event));
  }
  handlers.set(old, events);
  // A menu loses its value with its options, so that is read first.
  const { value, checked } = /** @type {HTMLInputElement} */ (fresh);
  const control = /** @type {HTMLInputElement} */ (old);
  const isSet = fresh.hasAttribute("value") || fresh.nodeName === "SELECT";
  patch(old, [...fresh.childNodes]);
  if (isSet && control.value !== value && !beingTyped(control, value)) control.value = value;
  if (fresh.nodeName === "INPUT") control.checked = checked;
}

// "1.0", on its way to "1.05", must not be tidied to "1", nor "1, " to "1".
/** @type {(input: HTMLInputElement, value: string) => boolean} */
function beingTyped(input, value) {
  if (input !== document.activeElement || !input.inputMode) return false;
  /** @param {string} text */
  const meaning = (text) => (text || input.placeholder).match(/[\d.]+/g)?.map(Number) ?? [];
  return String(meaning(input.value.normalize("NFKC"))) === String(meaning(value));
}

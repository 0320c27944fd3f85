// Builds elements, and brings the page in line with newly built ones. Strings only ever become
// text nodes or attribute values, never markup.

const SVG = "http://www.w3.org/2000/svg";

const handlers = new WeakMap(); // the names of each element's on… properties

/** An element. `tag` may carry classes, as in "button.chip", and `class` is a list of more. */
export function h(tag, { class: more = [], ...attributes }, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  if (name === "button") element.type = "button";
  for (const each of [...classes, ...more]) if (each) element.classList.add(each);
  return fill(element, attributes, children);
}

export function svg(name, attributes, ...children) {
  return fill(document.createElementNS(SVG, name), attributes, children);
}

function fill(element, attributes, children) {
  const events = Object.keys(attributes).filter((name) => name.startsWith("on"));
  handlers.set(element, events);
  for (const [name, value] of Object.entries(attributes)) {
    if (events.includes(name)) element[name] = value;
    else if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

// A child that is left out keeps its place, so that its siblings are matched with themselves.
function nodes(children) {
  return children.flat(Infinity).map((child) => {
    if (child instanceof Node) return child;
    const absent = child === undefined || child === null || child === false;
    return absent ? document.createComment("") : document.createTextNode(child);
  });
}

/**
 * Give `parent` these children, reusing its nodes: focus, typing and open panels survive. An element
 * is not reused for one with another `data-key`.
 */
export function patch(parent, children) {
  const wanted = nodes([children]);
  const present = [...parent.childNodes];
  for (const extra of present.slice(wanted.length)) extra.remove();
  wanted.forEach((node, index) => {
    const old = present[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName || keyOf(old) !== keyOf(node)) old.replaceWith(node);
    else if (node instanceof HTMLElement) update(old, node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
}

const keyOf = (node) => node.dataset?.key;

function update(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const event of [...handlers.get(old), ...handlers.get(fresh)]) old[event] = fresh[event];
  handlers.set(old, handlers.get(fresh));
  const { value, checked } = fresh;
  const isSet = fresh.hasAttribute("value") || fresh.nodeName === "SELECT";
  patch(old, [...fresh.childNodes]);
  if (isSet && old.value !== value && !beingTyped(old, value)) old.value = value;
  if (fresh.nodeName === "INPUT") old.checked = checked;
}

// "1.0", on its way to "1.05", must not be tidied to "1", nor "1, " to "1".
function beingTyped(input, value) {
  if (input !== document.activeElement || !input.inputMode) return false;
  const meaning = (text) => (text || input.placeholder).match(/[\d.]+/g)?.map(Number) ?? [];
  return String(meaning(input.value.normalize("NFKC"))) === String(meaning(value));
}

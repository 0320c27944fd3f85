// A redraw must not move the page from under a finger, drop the keyboard's focus, or hide what the
// player is looking at.

const DOUBLE_TAP = { ms: 400, px: 16 };

/** @type {(selector: string) => HTMLElement | null} */
const find = (selector) => document.querySelector(selector);
/** @type {(element: Element | null) => Element[]} */
const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
/** @param {Element} element */
const topOf = (element) => element.getBoundingClientRect().top;
const theDock = () => find(".dock");
const toReveal = () => [...document.querySelectorAll("[data-reveal]")];

/**
 * The button being pressed and what is around it, each with its place.
 * @type {{element: Element, top: number}[]}
 */
let pressed = [];

/**
 * Redraw. If the focused element goes, the nearest part that stays takes the focus. A new element
 * with `data-reveal` is scrolled into view, and so is a control that the dock has grown over.
 * @param {() => void} redraw
 */
export function steadily(redraw) {
  const [focused, ...around] = lineage(document.activeElement);
  const revealed = toReveal();
  const dockWas = theDock()?.offsetHeight ?? 0;
  redraw();
  const dock = theDock();
  document.documentElement.style.setProperty("--dock", `${dock?.offsetHeight ?? 0}px`);
  if (focused && !focused.isConnected && document.activeElement === document.body) {
    const stays = around.find((element) => element.isConnected && element.matches("[tabindex]"));
    if (stays instanceof HTMLElement) stays.focus({ preventScroll: true });
  }
  const grew = dock && dock.offsetHeight > dockWas;
  const covered = grew && focused?.matches("main :is(button, input, select)") && focused;
  const fresh = toReveal().find((element) => !revealed.includes(element));
  if (fresh) reveal(fresh);
  else if (covered && covered.getBoundingClientRect().bottom > topOf(dock)) reveal(covered);
}

/** @type {(element: Element, block?: ScrollLogicalPosition) => void} */
function reveal(element, block = "nearest") {
  pressed = [];
  element.scrollIntoView({ block });
}

/** Start a new screen at its top. */
export function goToTop() {
  pressed = [];
  find("main")?.focus({ preventScroll: true });
  window.scrollTo(0, 0);
}

/**
 * Take the focus and the view to the element that a press has led to.
 * @type {(selector: string, block?: ScrollLogicalPosition) => void}
 */
export function goTo(selector, block = "nearest") {
  const element = find(selector);
  element?.focus({ preventScroll: true });
  if (element) reveal(element, block);
}

/**
 * When a press makes something above it grow or shrink, scroll so that the button stays put. A
 * button with `data-once` gives its place to another, so the second half of a double tap is dropped.
 * @param {HTMLElement} root
 */
export function steadyPresses(root) {
  /** @type {MouseEvent | null} */
  let once = null;
  /** @param {MouseEvent} event */
  function before(event) {
    if (once && isDoubleTap(once, event)) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    const button = /** @type {Element} */ (event.target).closest("button");
    once = button?.hasAttribute("data-once") ? event : null;
    const scrolls = button && !button.closest("dialog, .dock");
    pressed = scrolls ? lineage(button).map((element) => ({ element, top: topOf(element) })) : [];
  }
  function after() {
    const kept = pressed.find(({ element }) => element.isConnected);
    if (kept) window.scrollBy(0, topOf(kept.element) - kept.top);
  }
  root.addEventListener("click", before, { capture: true });
  root.addEventListener("click", after);
}

// A key press is a click with no `detail`.
/** @type {(first: MouseEvent, second: MouseEvent) => boolean} */
function isDoubleTap(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const soon = second.timeStamp - first.timeStamp < DOUBLE_TAP.ms;
  return second.detail > 0 && soon && apart < DOUBLE_TAP.px;
}

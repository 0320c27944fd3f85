// A redraw must not move the page from under a finger, nor drop the keyboard's focus.

const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
const topOf = (element) => element.getBoundingClientRect().top;

/** Redraw, and if the focused element goes, put the focus on the nearest part that stays. */
export function keepingFocus(redraw) {
  const [focused, ...around] = lineage(document.activeElement);
  redraw();
  if (!focused || focused.isConnected) return;
  const survivor = around.find((element) => element.isConnected && element.matches("[tabindex]"));
  survivor?.focus({ preventScroll: true });
}

/** When a press makes something above it grow or shrink, scroll so that the button stays put. */
export function holdPressesStill(root) {
  let before = [];
  function measure({ target }) {
    before = lineage(target.closest("button")).map((element) => [element, topOf(element)]);
  }
  function restore() {
    const [element, top] = before.find(([each]) => each.isConnected) ?? [];
    if (element) window.scrollBy(0, topOf(element) - top);
  }
  root.addEventListener("click", measure, { capture: true });
  root.addEventListener("click", restore);
}

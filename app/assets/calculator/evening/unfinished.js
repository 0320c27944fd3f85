// What a tab was in the middle of. A phone may drop a tab that is out of sight, and load it afresh.

const KEY = "suanfan.evening.unfinished.1";

/** Gives what `describe` gave when this tab was last hidden at this address, or null. */
export function resumeWith(describe) {
  function note() {
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ address: location.href, ...describe() }));
    } catch {
      // Storage is blocked, and the evening says so.
    }
  }
  window.addEventListener("pagehide", note);
  document.addEventListener("visibilitychange", note);
  try {
    const noted = JSON.parse(sessionStorage.getItem(KEY));
    return noted?.address === location.href ? noted : null;
  } catch {
    return null;
  }
}

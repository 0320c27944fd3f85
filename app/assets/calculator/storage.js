// What the page keeps in the browser: `suanfan.NAME` holds {"version": N, "value": ...}.
// A version that was released opens in every later release, through `upgrades`.

/**
 * One kept value. `empty` stands in while nothing is kept. `upgrades[n]` turns a value of version
 * n into one of version n + 1. What a later release wrote, or is damaged, is never written over.
 */
export function stored(name, { version, empty, upgrades = {} }) {
  const key = `suanfan.${name}`;
  let unsaved; // the last value written, where the browser would not keep it

  function load() {
    let text;
    try {
      text = localStorage.getItem(key);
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

  function save(value) {
    try {
      localStorage.setItem(key, JSON.stringify({ version, value }));
      return true;
    } catch {
      return false;
    }
  }

  const read = () => structuredClone(unsaved ?? load().value);

  return {
    /** A copy of what is kept now, by this tab or another. */
    read,

    /** Keep what `next` makes of the latest value. Says whether it will outlast this tab. */
    change(next) {
      const value = next(read());
      const saved = !load().trouble && save(value);
      unsaved = saved ? undefined : value;
      return saved;
    },

    /** Why changes last only as long as this tab: "blocked", "unreadable", or null if they last. */
    trouble: () => load().trouble ?? (unsaved === undefined ? null : "blocked"),

    /** Call `listener` with the new value whenever another tab changes it. */
    onOtherTab(listener) {
      window.addEventListener("storage", (event) => {
        if (event.key === key || event.key === null) listener(read());
      });
    },
  };
}

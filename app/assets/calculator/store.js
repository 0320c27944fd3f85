// Each piece of the page's state is a slice: plain data with one owner, which only a pure
// `update(state, action)` changes. Everything else is derived from the slices as the page is drawn.

/** @type {(() => void)[]} */
const effects = [];
/** @type {(() => void) | null} */
let draw = null;
let stale = false;
let holds = 0;

/**
 * @template State, Action
 * @param {State} initial
 * @param {(state: State, action: Action) => State} update
 */
export function slice(initial, update) {
  let state = initial;
  return {
    get state() {
      return state;
    },
    /** @param {Action} action */
    dispatch(action) {
      state = update(state, action);
      redraw();
    },
  };
}

/**
 * A slice whose every action is its next state.
 * @template State
 * @param {State} initial
 */
export const cell = (initial) => slice(initial, (_, /** @type {State} */ next) => next);

/**
 * Run `effect` after every change and before the page is drawn, to bring the address, the browser's
 * storage or another slice in line. It may dispatch, but must then find nothing more to do.
 * @param {() => void} effect
 */
export function follow(effect) {
  effects.push(effect);
}

/**
 * Draw the page now, and after every change from now on.
 * @param {() => void} view
 */
export function startDrawing(view) {
  draw = view;
  redraw();
}

export function redraw() {
  stale = true;
  if (holds || !draw) return;
  holds++;
  try {
    while (stale) {
      stale = false;
      for (const effect of effects) effect();
      if (!stale) draw();
    }
  } finally {
    holds--;
  }
}

/**
 * Make several changes as one: neither an effect nor a view sees what lies between them.
 * @param {() => void} changes
 */
export function together(changes) {
  holds++;
  try {
    changes();
  } finally {
    holds--;
  }
  redraw();
}

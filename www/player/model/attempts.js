// Where a reader's attempts at the exercises are kept, and under what names.

/**
 * A `Map` will do. Each value is plain JSON, and `undefined` deletes it.
 * @typedef {{ get(name: string): unknown, set(name: string, value: unknown): unknown }} AttemptStore
 */

/**
 * An attempt belongs to its puzzle and strategy, and to `all-solutions` and the range if it has them.
 * @param {"practice" | "predict" | "variant"} kind
 * @param {Pick<import("./state.js").State, "puzzle" | "strategies" | "allSolutions" | "lane" | "range">} state
 */
export function attemptName(kind, { puzzle, strategies, allSolutions, lane, range }) {
  const search = `${strategies[lane]}${allSolutions ? "-all" : ""}`;
  return `attempt-${kind}-${puzzle}-${search}${range ? `-${range.from}-${range.to}` : ""}`;
}

/** @type {Map<string, unknown>} What the browser's storage refused. */
const unstored = new Map();

/**
 * The default: the browser's storage where there is any, and otherwise memory.
 * @type {AttemptStore}
 */
export const browserStore = {
  get(name) {
    try {
      if (!unstored.has(name)) return JSON.parse(localStorage[`undoku-${name}`]);
    } catch {
      // There is no storage, or nothing under this name.
    }
    return unstored.get(name);
  },
  set(name, value) {
    try {
      if (value === undefined) localStorage.removeItem(`undoku-${name}`);
      else localStorage.setItem(`undoku-${name}`, JSON.stringify(value));
      unstored.delete(name);
    } catch {
      unstored.set(name, value);
    }
  },
};

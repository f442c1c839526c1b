// What the page remembers for its reader. A sandboxed frame has no storage, and forgets on leaving.

/** @type {Map<string, string>} */
const forThisVisit = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`undoku-${name}`) ?? forThisVisit.get(name);
  } catch {
    return forThisVisit.get(name);
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  forThisVisit.set(name, value);
  try {
    localStorage.setItem(`undoku-${name}`, value);
  } catch {
    // It lasts as long as the page, then.
  }
}

// Tells a solver's source from a puzzle or a log.

/** @param {string} text */
export function isPython(text) {
  return /^[ \t]*(def \w+ *\(|(for|while) [^\n{;]*: *\r?$)/m.test(text);
}

/** @param {string} text */
export function isSource(text) {
  return isPython(text) || /\bfor ?\([^\n;]*;[^\n;]*;/.test(text);
}

// Tells a program's source from a puzzle or a log.

/** @param {string} text */
export function isPython(text) {
  return /^(>>>|\.\.\.)?[^\S\n]*(def \w+ *\(|(for|while) [^\n{;]*: *\r?$)/m.test(text);
}

/** @param {string} text Whether it defines a function or a class as only JavaScript does. */
export function isJavaScript(text) {
  const signs = [
    /\bfunction[\s*]{0,9}[\w$]{0,80}\s?\([^()]{0,400}\)\s*\{/,
    /\b(const|let|var) [\w$]+ ?= ?(async )?(\([^()]{0,400}\)|[\w$]+) ?=>/,
    /\b(console\.log\(|module\.exports\b|constructor ?\(|for ?\((let|const) )/,
  ];
  return signs.some((sign) => sign.test(text));
}

/** @param {string} text Whether it is source in Java, C, C++, JavaScript or the like. */
export function isCurlySource(text) {
  const signs = [
    /\b(for|while|if) ?\([^\n]*\)\s*(\{|return\b)/,
    /\bfor ?\([^\n;]*;[^\n;]*;/,
    /^\s*(#include\b|import java|(public )?class \w+[\w ,]*\s\{)/m,
  ];
  // Only the start is looked at, as the patterns take long on a log that is one line.
  const start = text.slice(0, 20_000);
  return signs.some((sign) => sign.test(start));
}

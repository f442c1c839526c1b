/** The languages that `solve` is written in. It runs the same lines in each. */
export const CODE_LANGS = /** @type {const} */ (["python", "java", "cpp", "javascript"]);

/** @typedef {(typeof CODE_LANGS)[number]} CodeLang */

// The built package, ready to call, in Node or in the page.

/** @type {typeof import("../../www/api.js")} */
export const undoku = await import(new URL("../../lib/api.js", import.meta.url).href);

await undoku.init();

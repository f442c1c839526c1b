// The package's entry. After `await init()` every call is synchronous.

export { validate } from "./api/validate.js";
export { init, init as default } from "./engine/load.js";

/** @typedef {import("./api/board.js").BoardInput} BoardInput */
/** @typedef {import("./api/validate.js").Conflict} Conflict */
/** @typedef {import("./api/validate.js").Validation} Validation */
/** @typedef {import("./engine/error.js").ErrorCode} ErrorCode */
/** @typedef {import("./engine/error.js").UndokuError} UndokuError */

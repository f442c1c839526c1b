// What the core reports, as `src/search` serializes it. Cells are 0–80 and digits 1–9.

/** @typedef {import("../../api.js").Strategy} Strategy */
/** @typedef {import("../../api.js").Outcome} Outcome */
/** @typedef {{ unit: "row" | "column" | "box", index: number }} Unit */
/** @typedef {{ cell: number, digit: number, options: number[], step: number }} Placement */
/** @typedef {{ area: number[], blockers: number[] }} Grounds */

/**
 * @typedef {object} LastStep
 * @property {"place" | "undo"} type
 * @property {Placement} placement
 * @property {Unit[]} units
 * @property {Unit | null} onlyPlaceIn
 * @property {Grounds} grounds
 * @property {number} cost
 */

/** @typedef {{ cell: number | null, homeless: [number, Unit] | null, grounds: Grounds }} DeadEnd */

/** @typedef {import("#wasm").Moment} Moment */

/**
 * @typedef {object} Progress
 * @property {number} steps
 * @property {boolean} complete
 * @property {{ outcome: Outcome, placements: number, undos: number, lookups: number }} tally
 * @property {number[]} trunk
 */

/** @typedef {{ kind: "kept" | "undecided" } | { kind: "undone", at: number, cost: number }} Fate */

/**
 * @typedef {object} Finding
 * @property {number} step
 * @property {Placement | null} placement
 * @property {Fate | null} fate
 * @property {Placement | null} next
 */

/** @typedef {{ level: number, cell: number, digit: number, step: number, end: number }} Bar */

/**
 * @typedef {object} Picture
 * @property {number} start
 * @property {number} end
 * @property {number} stride
 * @property {number[]} depths
 * @property {number} shallowest
 * @property {Bar[]} bars
 */

/** @typedef {{ from: number, to: number }} Range */

export {};

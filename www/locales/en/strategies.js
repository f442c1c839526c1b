// What strategies and their parts are called. The types make `tsc` name a part that has no words.

/** @import { CellRule, DigitOrder, Inference, Preset } from "#wasm" */

/**
 * `short` fits a narrow lane, and `rule` one line under the name.
 * @typedef {{ name: string, short: string, rule: string }} Naming
 */

export default {
  /** @type {Record<Preset, Naming & { inTextbook: string }>} */
  presets: {
    naive: {
      name: "Naive",
      short: "Naive",
      rule: "Takes the first empty cell",
      inTextbook: "plain backtracking",
    },
    forward: {
      name: "Forward checking",
      short: "Forward",
      rule: "Checks the neighbours first",
      inTextbook: "the textbook’s FC",
    },
    optimized: {
      name: "Optimized",
      short: "Optimized",
      rule: "Takes the cell where fewest digits fit",
      inTextbook: "MRV that stops at the first cell with one choice or none",
    },
    book: {
      name: "Optimized, the book’s code (off by one)",
      short: "The book’s code",
      rule: "Optimized, but never counts the highest digit",
      inTextbook: "MRV with a bug",
    },
    singles: {
      name: "Singles",
      short: "Singles",
      rule: "Also finds a digit’s only place",
      inTextbook: "Optimized with hidden singles",
    },
  },

  /** @type {Record<Exclude<CellRule, Preset>, Naming>} */
  cellRule: {
    first: { name: "First cell", short: "First", rule: "Takes the first empty cell" },
    mrv: { name: "MRV", short: "MRV", rule: "Takes the cell with the fewest digits left" },
    "mrv-degree": {
      name: "MRV + degree",
      short: "MRV+Deg",
      rule: "Ties go to the most empty neighbours",
    },
  },
  /** @type {Record<DigitOrder, Naming>} */
  digitOrder: {
    ascending: { name: "Lowest", short: "", rule: "Tries the digits in order" },
    lcv: { name: "LCV", short: "LCV", rule: "Tries first the digit that rules out least" },
  },
  /** @type {Record<Inference, Naming>} */
  inference: {
    none: { name: "Not at all", short: "", rule: "Looks only at the chosen cell" },
    fc: { name: "Forward checking", short: "FC", rule: "Turns back if any cell has no digit" },
    mac: { name: "Arc consistency", short: "MAC", rule: "Follows chains of forced digits" },
    norvig: { name: "Norvig", short: "Norvig", rule: "Follows forced digits and hidden singles" },
  },

  menu: {
    title: "Strategies",
    textbook: "From the AI textbook",
    /** The usual combinations, spelled out. */
    usual: {
      mrv: "Minimum remaining values (MRV)",
      "mrv-degree": "MRV with the degree heuristic",
      "mrv-lcv": "MRV with least constraining value (LCV)",
      "first-mac": "Maintaining arc consistency (MAC)",
      "mrv-norvig": "Norvig’s constraint propagation",
    },
    build: "Build your own",
    cellRule: "Which cell",
    digitOrder: "Which digit first",
    inference: "How far to look ahead",
  },
};

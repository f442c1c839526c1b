// The places in a run that a person can jump to.

import { isOpenGuess } from "./placement.js";

/** @import { Finding, Moment } from "./types.js" */
/** @import { Run } from "./run.js" */

/** @typedef {"previousDeadEnd" | "nextDeadEnd" | "skipGuess" | "costliestGuess"} Jump */

/** @type {Record<Jump, (run: Run, moment: Moment, step: number) => Promise<Finding | null>>} */
export const JUMPS = {
  previousDeadEnd: (run, _, step) => run.find((core) => core.deadEndBefore(step)),
  nextDeadEnd: (run, _, step) => run.find((core) => core.deadEndAfter(step)),
  costliestGuess: (run) => run.find((core) => core.costliestGuess()),

  async skipGuess(run, moment, step) {
    const level = moment.outcome ? -1 : moment.path.findLastIndex(isOpenGuess);
    const guess = level < 0 ? null : await run.find((core) => core.placementAt(step, level));
    // A guess that is never undone leaves the clock where it is.
    return guess && { ...guess, step: guess.fate?.kind === "undone" ? guess.fate.at : step };
  },
};

import { number } from "../format.js";
import code from "./code.js";
import exercise from "./exercise.js";
import panels from "./panels.js";
import { count } from "./plural.js";
import reasons from "./reasons.js";
import strategies from "./strategies.js";
import tree from "./tree.js";

export default {
  strategies,
  reasons,
  panels,
  tree,
  code,
  exercise,
  player: "Sudoku backtracking player",
  /** @param {string} attribute @param {string} cause */
  badAttribute: (attribute, cause) => `Undoku can’t use the ${attribute} attribute. ${cause}`,

  /** @param {number} lane @param {string} name */
  strategyOf: (lane, name) => `Strategy of lane ${lane}: ${name}`,
  /** @param {string} name Put before a sentence about that lane. */
  whose: (name) => `${name}: `,
  outcomes: {
    solved: "✓ Solved",
    unsolvable: "No solution",
    conflict: "The givens clash",
    stopped: "Stopped before the end",
  },
  log: { name: "Log", end: "The log ends here" },
  /** @param {string} name */
  boardOf: (name) => `Board: ${name}`,
  /** @param {number} undos */
  undos: (undos) => /** @type {string} */ (undos === 1 ? "undo" : "undos"),
  /** @param {number} placements */
  placed: (placements) => `${number(placements)} placed`,
  /** @param {number} solutions */
  solutions: (solutions) => count(solutions, "solution"),
  /** @param {number} lookups */
  lookups: (lookups) => count(lookups, "lookup"),

  /** @param {string} cell @param {import("../../ui/board/paint.js").CellLook} look */
  describeCell(cell, look) {
    const { digit, isGiven, isRinged, isStruck, isDeadEnd, isClash, candidates } = look;
    if (look.isTrial) return `${cell}: ${digit}, ${isStruck ? "doesn’t fit" : "being tried"}`;
    const kind = isGiven ? "given" : isStruck ? "undone" : isRinged ? "more to try" : "placed";
    const empty = candidates ? `empty, candidates ${candidates.join(" ") || "none"}` : "empty";
    const gone = look.removed?.length ? `, just lost ${look.removed.join(" ")}` : "";
    const content = isDeadEnd ? "dead end" : digit ? `${digit}, ${kind}` : empty + gone;
    return `${cell}: ${content}${isClash ? ", clashes" : ""}`;
  },
  legend: {
    given: "given",
    placed: "placed",
    open: "more to try",
    attacked: "attacked",
    undone: "undone",
    deadEnd: "dead end",
  },

  controls: {
    start: "Go to the start",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    end: "Go to the end",
    previousLine: "Previous line",
    nextLine: "Next line",
    /** @param {number} speed */
    lineSpeed: (speed) => (speed === 0.5 ? "1 line in 2 s" : `${count(speed, "line")}/s`),
    scrubber: "Step",
    jump: "Jump",
    jumpLane: "Lane to jump in",
    /** @param {string} name */
    speed: (name) => `Speed: ${name}`,
    /** @param {import("../../replay/pace.js").Speed} speed */
    speedName: (speed) =>
      typeof speed === "string"
        ? { auto: "auto", max: "fastest" }[speed]
        : speed === 0.5
          ? "1 step in 2 s"
          : `${count(speed, "step")}/s`,
    /** @param {number} step */
    step: (step) => `Step ${number(step)}`,
    /** @param {number} step @param {number} steps */
    stepOf: (step, steps) => `Step ${number(step)} of ${number(steps)}`,
    /** @param {number} step @param {number} steps */
    stepCounting: (step, steps) => `Step ${number(step)} · counting… ${number(steps)}`,
    /** @param {number} [steps] */
    seeking: (steps) => `Going to that step…${steps ? ` ${count(steps, "step")} so far` : ""}`,
    /** @param {number} [steps] */
    counting: (steps) =>
      `Running to the end first…${steps ? ` ${count(steps, "step")} so far` : ""}`,
  },
  jumps: {
    "next-solution": { label: "Next solution", none: "There is no later solution." },
    "previous-solution": { label: "Previous solution", none: "There is no earlier solution." },
    "next-dead-end": { label: "Next dead end", none: "There is no later dead end." },
    "previous-dead-end": { label: "Previous dead end", none: "There is no earlier dead end." },
    "guess-undone": {
      label: "Where the latest guess is undone",
      none: "There is no guess to undo here.",
    },
    "costliest-guess": { label: "The costliest wrong guess", none: "No guess turns out wrong." },
  },
  /** @param {string} names @param {number} limit */
  stopped: (names, limit) =>
    `${names} stopped at the limit of ${count(limit, "step")}, with no answer yet.`,
  /** @param {number} limit */
  goOnTo: (limit) => `Go on to ${number(limit)}`,

  timeline: {
    hint: "Steps will run from left to right. Each placed digit goes one level down.",
    kept: "stays",
    undone: "undone",
    failed: "failed",
    solution: "solution",
    standing: "on the board",
    /** @param {number} steps */
    ended: (steps) => `← finished in ${count(steps, "step")}`,
    enlarge: "Enlarge the timeline",
    shrink: "Shrink the timeline",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    whole: "Whole run",
    /** @param {number} steps */
    steps: (steps) => count(steps, "step"),
    /** @param {number} steps */
    counting: (steps) => `counting… ${number(steps)}`,
    /** @param {number} from @param {number} to */
    range: (from, to) => `steps ${number(from)}–${number(to)}`,
  },
};

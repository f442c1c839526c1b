import { cellName, number } from "../format.js";
import panels from "./panels.js";
import { count } from "./plural.js";
import reasons from "./reasons.js";

export default {
  reasons,
  panels,
  player: "Sudoku backtracking player",
  /** @param {string} attribute @param {string} cause */
  badAttribute: (attribute, cause) => `Undoku can’t use the ${attribute} attribute. ${cause}`,

  strategies: {
    naive: { name: "Naive", short: "Naive", rule: "Fills the first empty cell" },
    forward: { name: "Forward checking", short: "Forward", rule: "Checks the neighbours first" },
    optimized: {
      name: "Optimized",
      short: "Optimized",
      rule: "Fills the cell with the fewest candidates",
    },
    book: {
      name: "Optimized, the book’s code (off by one)",
      short: "The book’s code",
      rule: "The same rule, as the book codes it",
    },
    singles: { name: "Singles", short: "Singles", rule: "Also finds a digit’s only place" },
  },
  /** @param {number} lane */
  strategyOf: (lane) => `Strategy of lane ${lane}`,
  /** @param {string} name */
  boardOf: (name) => `Board: ${name}`,
  /** @param {number} undos */
  undos: (undos) => /** @type {string} */ (undos === 1 ? "undo" : "undos"),
  /** @param {number} placements */
  placed: (placements) => `${number(placements)} placed`,

  /** @param {number} cell @param {import("../../player/board/paint.js").CellLook} look */
  describeCell(cell, { digit, isGiven, isRinged, isStruck, isDeadEnd, isClash, candidates }) {
    const kind = isGiven ? "given" : isStruck ? "undone" : isRinged ? "more to try" : "placed";
    const empty = candidates ? `empty, candidates ${candidates.join(" ") || "none"}` : "empty";
    const content = isDeadEnd ? "dead end" : digit ? `${digit}, ${kind}` : empty;
    return `${cellName(cell)}: ${content}${isClash ? ", clashes" : ""}`;
  },
  legend: {
    given: "given",
    placed: "placed",
    open: "more to try",
    undone: "undone",
    deadEnd: "dead end",
  },
  candidates: { marks: "Show pencil marks", counts: "Show counts", scanned: "scanned" },

  controls: {
    start: "Go to the start",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    end: "Go to the end",
    scrubber: "Step",
    speed: "Speed",
    /** @param {import("../../player/model/pace.js").Speed} speed */
    speedName: (speed) =>
      typeof speed === "string"
        ? { auto: "Speed: auto", max: "Flat out" }[speed]
        : speed === 0.5
          ? "1 step in 2 s"
          : `${count(speed, "step")}/s`,
    /** @param {number} step */
    step: (step) => `Step ${number(step)}`,
    /** @param {number} step @param {number} steps */
    stepOf: (step, steps) => `Step ${number(step)} of ${number(steps)}`,
    /** @param {number} step @param {number} steps */
    stepCounting: (step, steps) => `Step ${number(step)} · counting… ${number(steps)}`,
  },
  jumps: {
    previousDeadEnd: { label: "Previous dead end", none: "There is no earlier dead end." },
    nextDeadEnd: { label: "Next dead end", none: "There is no later dead end." },
    skipGuess: { label: "Skip this guess", none: "No guess is open here." },
    costliestGuess: { label: "Costliest guess", none: "No guess has turned out wrong." },
  },
  /** @param {string} names @param {number} limit */
  stopped: (names, limit) =>
    `${names} stopped at the limit of ${count(limit, "step")}, with no answer yet.`,
  /** @param {number} limit */
  goOnTo: (limit) => `Go on to ${number(limit)}`,

  timeline: {
    title: "Search tree:",
    kept: "kept",
    undone: "undone",
    undecided: "undecided",
    enlarge: "Enlarge the search tree",
    shrink: "Shrink the search tree",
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

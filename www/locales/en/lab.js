import { number } from "../format.js";
import { count } from "./plural.js";

/** @typedef {(name: string, wins: number, puzzles: number) => string} Lead */

/**
 * @param {string} deed
 * @returns {Lead}
 */
function lead(deed) {
  return (name, wins, puzzles) =>
    `${name} ${deed} on ${number(wins)} of ${count(puzzles, "puzzle")}.`;
}

export default {
  reading: "Reading…",
  running: "Running…",
  finished: "Finished.",
  cancelled: "Cancelled. The results so far stand.",
  measure: "What to compare",
  measures: { undos: "Undos", lookups: "Lookups", microseconds: "Time" },

  setup: {
    title: "Is it really better?",
    sides: ["Strategy", "Against"],
    source: "Puzzles",
    sources: {
      /** @param {number} size */
      generated: (size) => `${number(size)} generated`,
      /** @param {number} size */
      disguises: (size) => `${number(size)} disguises`,
      /** @param {number} _size */
      file: (_size) => "From a file",
    },
    hints: {
      generated:
        "Each has one solution, and no clue to spare. The same seed gives the same puzzles.",
      disguises:
        "The puzzle in the player, with its digits renamed and its lines reordered. It is the same puzzle each time, so the spread is luck.",
      file: "Drop a file of puzzles here, in any usual layout. Nothing is uploaded.",
    },
    choose: "Choose a file…",
    seed: "Seed",
    seedName: "The seed",
    limit: "Step limit",
    limitName: "The step limit",
    run: "Run",
  },

  plot: {
    label:
      "Scatter plot with a point for each puzzle. The left and right arrows, Home and End pick a point, and Enter opens its race.",
    /** @param {string} name @param {string} measure */
    axis: (name, measure) => `${name}: ${measure.toLowerCase()}`,
    /** @param {string} name */
    corner: (name) => `${name} wins here`,
    empty: "Press Run. Each puzzle becomes a point, and on the diagonal the two are equal.",
    hint: "Click a point to watch its race.",
    arrowheads: " An arrowhead is a stopped run: its true point lies further that way.",
    /** @param {number} puzzle @param {string[]} figures */
    point: (puzzle, figures) => `Puzzle ${number(puzzle)}: ${figures.join(", ")}`,
  },

  summary: {
    title: "Results",
    /** @param {number} done @param {number} size */
    progress: (done, size) => `${done < size ? `${number(done)} of ` : ""}${count(size, "puzzle")}`,
    /** @param {import("../../page/lab/experiment.js").Experiment} experiment */
    source({ plan: { source }, size, offered }) {
      if (source.kind === "generated") return `Generated from seed ${source.seed}.`;
      if (source.kind === "disguises") return `Disguises of one puzzle, from seed ${source.seed}.`;
      if (size === offered) return `From “${source.file.name}”.`;
      return `The first of ${number(offered)} in “${source.file.name}”. For all of them, use “sudoku compare”.`;
    },
    leads: {
      undos: lead("made fewer undos"),
      lookups: lead("made fewer lookups"),
      microseconds: lead("was quicker"),
    },
    rows: { wins: "Wins", median: "Median", worst: "Worst", stopped: "Stopped" },
    /** @param {string} name */
    openWorst: (name) => `Watch the worst puzzle for ${name}`,
    /** @param {number} ties @param {number} unknown */
    level: (ties, unknown) =>
      `${count(ties, "tie")}${unknown ? `, and ${number(unknown)} left open by the step limit` : ""}.`,
    meanings: {
      undos: "An undo takes a digit off the board again.",
      lookups:
        "A lookup works out one cell’s candidates, or one digit’s places. A scan pays in lookups.",
      microseconds: "Time is measured in this browser, with short runs repeated many times.",
    },
    download: "Download CSV",
  },
};

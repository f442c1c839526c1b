import { number } from "../format.js";
import verdicts from "./verdicts.js";

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
/** @type {(placements: number, undos: number) => string} */
const steps = (placements, undos) =>
  `${counted(placements, "placement")} and ${counted(undos, "undo")}`;

export default {
  verdicts,
  lane: "Your solver",

  python: {
    run: "Run",
    stop: "Stop",
    examples: "Examples",
    right: "A right solver",
    exercises: "Find the mistake",
    exercise: (/** @type {number} */ count) => `Exercise ${count}`,
    open: "Open a .py file…",
    otherLanguage: "Java, C++ or another language?",
    label: "Your Python code. To leave the editor, press Escape and then Tab.",
    empty: "Paste your Python solver here, just as it is.",
    private: "It runs in your browser. Nothing is uploaded.",
    replaced: "Your code was replaced.",
    restore: "Bring it back",
    tooLarge: "That file is too large to be a solver’s code.",
    noEditor: "The editor could not be downloaded. Check your connection, and reload the page.",
    output: "What it printed",
    outputCut: "(The rest is left out.)",
    following: "Following",
    target: (/** @type {string} */ board, /** @type {string} */ name) => `${board} in ${name}`,
    runAgain: "Press Run to follow it.",
    topLevel: "the main program",
    call: (/** @type {string} */ call) => `Started as ${call}.`,
    readInput: "input() was given the puzzle.",
    packages: (/** @type {string} */ names) =>
      `${names} comes from Pyodide’s own distribution, over the network.`,
  },

  log: {
    back: "Run Python here instead",
    offline:
      "This saved page reviews logs only. Python is too large to go in one file, so running it needs the website.",
    add: "1. Add this as the first line of your recursive function",
    language: "Language",
    copy: "Copy",
    copied: "Copied.",
    paste: "2. Run your program, and paste or drop what it printed",
    review: "Review",
    open: "Choose a file…",
    limit: (/** @type {number} */ boards) =>
      `The page takes up to ${number(boards)} boards, and passes over other lines. Nothing is uploaded.`,
  },

  welcome: {
    title: "See where your solver goes wrong",
    python: "Paste your code and press Run. Unless it has a puzzle of its own, it gets this one.",
    log: "Have it print its boards. Then watch them here, step by step.",
    edit: "Change the puzzle",
    limits: (/** @type {number} */ seconds, /** @type {number} */ boards) =>
      `A run ends by itself after ${seconds} seconds or ${number(boards)} boards.`,
  },

  busy: {
    loading: "Loading Python…",
    loadingText: "It is about 6 MB, and is downloaded only the first time.",
    run: "Running…",
    smaller: "Looking for a smaller puzzle that it fails…",
    more: "Trying more puzzles…",
    log: "Reading the log…",
    boards: (/** @type {number} */ boards) => `${counted(boards, "board")} so far.`,
  },

  hint: "Where to look",
  smaller: "Show it on a smaller puzzle",
  trySmaller: "Try smaller puzzles",
  noSmaller: "It didn’t fail like this on any of the smaller puzzles.",
  more: "Try more puzzles",
  trials: {
    classic: "The classic puzzle",
    blankCorners: "Blank first and last cells",
    oneBlank: "Only one blank",
    full: "Already solved",
    twoSolutions: "Two solutions",
    unsolvable: "No solution",
  },
  standings: { right: "right", fault: "wrong", unknown: "can’t tell" },
  toMistake: "Go to the mistake",
  race: (/** @type {string} */ rival) => `Race it against ${rival}`,
  leaveRace: "Back to the review",
  raceTree: "Search tree",
  onLine: (/** @type {number} */ line) => `Line ${line}: `,
  placed: (/** @type {number} */ digit, /** @type {string} */ cell) => `Place ${digit} in ${cell}.`,
  undone: (/** @type {number} */ digit, /** @type {string} */ cell) => `Undo ${digit} in ${cell}.`,

  likeness: {
    /** @type {(placements: number, undos: number, rival: string) => string} */
    same: (placements, undos, rival) => `It made the same ${steps(placements, undos)} as ${rival}.`,
    /** @type {(placements: number, undos: number) => string} */
    counts: (placements, undos) => `It made ${steps(placements, undos)}. `,
    /** @type {(placements: number, undos: number) => string} */
    approximate: (placements, undos) =>
      `It made about ${steps(placements, undos)}. Digits were left behind, so these counts are approximate.`,
    sameSoFar: (/** @type {string} */ rival) =>
      `As far as they go, its steps are those of ${rival}.`,
    /** @type {(rival: string, step: number, yours: string, theirs: string) => string} */
    differs: (rival, step, yours, theirs) =>
      `The nearest strategy is ${rival}. They first differ at step ${number(step)}: yours ${yours}, and that one ${theirs}.`,
    place: (/** @type {number} */ digit, /** @type {string} */ cell) =>
      `places ${digit} in ${cell}`,
    undo: (/** @type {number} */ digit, /** @type {string} */ cell) => `undoes ${digit} in ${cell}`,
    ends: "ends",
  },
};

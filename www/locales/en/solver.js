import { number } from "../format.js";
import judge from "./judge.js";
import logVerdicts from "./log-verdicts.js";
import { count } from "./plural.js";

/** @type {(placements: number, undos: number) => string} */
const steps = (placements, undos) =>
  `${count(placements, "placement")} and ${count(undos, "undo")}`;

export default {
  judge,
  logVerdicts,
  lane: "Your solver",

  code: {
    run: "Run",
    stop: "Stop",
    examples: "Examples",
    right: "A right solver",
    exercises: "Find the mistake",
    exercise: (/** @type {number} */ ordinal) => `Exercise ${ordinal}`,
    otherLanguage: "Java, C++ or another language?",
    label: "Your Python code. To leave the editor, press Escape and then Tab.",
    empty: "Paste your Python solver here, just as it is.",
    private: "It runs in your browser, and your drafts are saved there. Nothing is uploaded.",
    tooLarge: "That file is too large to be a solver’s code.",
    noEditor: "The editor could not be downloaded. Check your connection, and reload the page.",
    output: "What it printed",
    outputCut: "(The rest is left out.)",
    following: "Following",
    target: (/** @type {string} */ board, /** @type {string} */ name) => `${board} in ${name}`,
    call: "Called as",
    automatic: "Reset",
    repair: "Repair the pasted code",
    undecodable: (/** @type {string} */ message) => `Python can’t read it as text: ${message}`,
    unavailable: "Python is needed to read it, and could not be loaded. Check your connection.",
    topLevel: "the main program",
  },

  drafts: {
    names: { code: "My solver", log: "My log" },
    menu: (/** @type {string} */ name) => `Drafts: ${name}`,
    new: "New draft",
    open: "Open a file…",
    download: "Download",
    manage: "Earlier versions, rename, delete…",
    kept: (/** @type {string} */ name) => `Your draft “${name}” is kept in the drafts menu.`,
    goBack: "Go back to it",
    /** @type {(original: string, copy: string) => string} */
    forked: (original, copy) =>
      `Another tab changed “${original}”. What this tab shows is now kept as “${copy}”.`,
    title: "This draft",
    name: "Name",
    versions: "Earlier versions",
    noVersions:
      "It has no earlier version yet. One is kept at each run, and before a large change.",
    /** @type {(time: string, lines: number) => string} */
    version: (time, lines) => `${time || "As it was opened"}: ${count(lines, "line")}`,
    preview: "The chosen version",
    restore: "Restore this version",
    restoreNote: "The present text becomes a version too.",
    delete: "Delete this draft…",
    confirm: "Delete it with all its versions? That can’t be undone.",
    keep: "Keep it",
    deleteForGood: "Delete",
  },

  log: {
    box: "the box",
    pasted: "Pasted text",
    notKept: "Undoku doesn’t store a file or a long text, so keep your own copy.",
    remove: "Remove",
    use: { code: "Open it in the editor", puzzles: "Put it on the board" },
    /** @type {(read: import("#wasm").Review["read"], source: string) => string} */
    read: ({ boards, firstLine, lastLine, skipped }, source) =>
      `Read ${count(boards, "board")} from lines ${number(firstLine ?? 1)}–${number(lastLine ?? 1)} of ${source}${skipped ? `, and skipped ${count(skipped, "other line")}` : ""}.`,
    back: "Run Python here instead",
    offline:
      "This saved page reviews logs only. Python is too large to go in one file, so running it needs the website.",
    add: "1. Add this as the first line of your recursive function",
    language: "Language",
    copy: "Copy",
    copied: "Copied.",
    paste: "2. Run your program, and paste or drop what it printed",
    review: "Review",
    limit: (/** @type {number} */ boards) =>
      `The page takes up to ${number(boards)} boards, and passes over other lines. Nothing is uploaded.`,
  },

  welcome: {
    title: "See where your solver goes wrong",
    code: "Paste your code and press Run. Your code gets this puzzle, unless it has its own or needs another size.",
    log: "Have it print its boards. Then watch them here, step by step.",
    edit: "Change the puzzle",
    limits: (/** @type {number} */ seconds) =>
      `Run also tests it on a set of tricky puzzles, and ends within ${seconds} seconds.`,
  },

  busy: {
    loading: "Loading Python…",
    download: (/** @type {string} */ packages) =>
      `It is about 6 MB${packages ? `, and more for ${packages}` : ""}. It is downloaded only the first time.`,
    opening: (/** @type {string} */ name) => `Loading Python to read ${name}…`,
    run: "Running…",
    play: "Watching its steps…",
    battery: "Testing it on more puzzles…",
    lines: "Looking for the line at fault…",
    log: "Reading the log…",
  },

  old: {
    code: "Out of date: you have edited the code since this run. Press Run.",
    log: "Out of date: you have edited the log since this review. Press Review.",
  },
  tookPuzzle: "That is a puzzle, so it is now on the board.",
  notAFile: "It may be a folder, or have been moved.",
  hint: "Where to look",
  line: (/** @type {number} */ line) => `Line ${line}`,
  mend: {
    show: "Show a fix",
    replace: (/** @type {number} */ line) =>
      `Every test passes with this in place of line ${line}:`,
    delete: (/** @type {number} */ line) => `Every test passes without line ${line}.`,
  },
  isWitness: "This is the smallest test puzzle that it fails.",
  toPlay: "Watch it on your puzzle",
  toMistake: "Go to the mistake",
  race: (/** @type {string} */ rival) => `Race it against ${rival}`,
  leaveRace: "Back to the review",
  raceTree: "Search tree",

  comparison: {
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

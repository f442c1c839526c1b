import { number } from "../format.js";
import compiled from "./compiled.js";
import judge from "./judge.js";
import logVerdicts from "./log-verdicts.js";
import { count } from "./plural.js";

/** @type {(placements: number, undos: number) => string} */
const steps = (placements, undos) =>
  `${count(placements, "placement")} and ${count(undos, "undo")}`;

export default {
  compiled,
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
    otherLanguage: "Another language?",
    label: "Your code. To leave the editor, press Escape and then Tab.",
    empty: "Paste your solver here, just as it is: Python, JavaScript, Java, C or C++.",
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
    back: "Back to the editor",
    offline: "This saved page reviews logs only. Running code needs the website.",
    add: "1. Add this as the first line of your recursive function",
    language: "Language",
    copy: "Copy",
    copied: "Copied.",
    paste: "2. Run your program, and paste or drop what it printed",
    review: "Review",
    limit: (/** @type {number} */ boards) =>
      `The page takes up to ${number(boards)} boards, and passes over other lines. Nothing is uploaded.`,
  },

  class: {
    open: "A whole class?",
    title: "A class at once",
    chooseFiles: "Choose files or a zip…",
    chooseFolder: "Choose a folder…",
    drop: "Drop Python or JavaScript files here, a folder of them, or the zip from your course site.",
    note: "Each file runs in a sandbox in this browser. Nothing is uploaded or stored, so download the table before you leave.",
    reading: "Reading the files…",
    none: (/** @type {number} */ skipped) =>
      `No .py or .js file is among the ${count(skipped, "file")} given. For other languages, use the command sudoku judge.`,
    /** @type {(done: number, total: number) => string} */
    judging: (done, total) => `Judged ${number(done)} of ${number(total)}…`,
    finished: (/** @type {number} */ total) =>
      `Judged ${count(total, "file")}. Choose one to see its run.`,
    resume: "Run the rest",
    download: "Download CSV",
    clear: "Clear",
    cleared: "The table is cleared.",
    restore: "Bring it back",
    skipped: (/** @type {number} */ files) => `Left out: ${count(files, "other file")}`,
    skippedHint: "Only .py and .js files run here. The command sudoku judge takes any language.",
    columns: ["File", "Verdict", "Cause", "Line", "Nearest strategy", "Undos"],
    verdicts: { right: "right", wrong: "wrong", unknown: "unknown" },
    ownPuzzle: "on its own puzzle",
    faults: {
      tooLarge: "It is too large to be a solver’s code",
      unreadable: "It is damaged, locked or can’t be read",
      undecodable: "Python can’t read it as text",
    },
    groups: {
      clash: "Repeats a digit",
      "changed-given": "Changes a given",
      "not-a-digit": "Leaves something that is no digit",
      unsolved: "Leaves cells blank",
      erased: "Erases its solution",
      "not-returned": "Never gives its solution back",
      "false-success": "Claims to solve the unsolvable",
      count: "Miscounts the solutions",
      exception: "Stops with an error",
      recursion: "Calls itself too deeply",
      loop: "Never ends",
      syntax: "Has a syntax error",
      time: "Runs out of time",
      memory: "Runs out of memory",
      module: "Needs another file or a module",
      call: "Couldn’t be called",
      "no-solver": "Holds no solver",
      other: "Couldn’t be judged",
      solves: "Right",
      counts: "Right",
      waiting: "Not judged yet",
    },
  },

  guest: {
    toClass: "Back to the class",
    close: "Close this review",
    copy: "Copy to my drafts",
    noCode: "The sender left the code out. The lines are those of their file.",
    isSent: "Someone sent this review. Nothing was run here, so it is only as true as its sender.",
    isCut: "The run was long, so only its first steps came with it.",
  },

  sent: {
    send: "Send this review…",
    title: "Send this review",
    holds: (/** @type {string} */ name) =>
      `It holds the name “${name}”, the verdict, the puzzle, the steps and their line numbers. Opening it runs nothing.`,
    hasCode: "It holds the code too, with any fix that was found.",
    hasNoCode: "The code is left out.",
    includeCode: "Include the code",
    save: "Save as a file",
    fileHint: "One page that opens offline.",
    longLink: "This link is long, and some mail programs will cut it. The file is safer.",
    damaged: "This review is damaged or cut short. Ask its sender for it again, as a file.",
    newer: "This review was made by a later version of Undoku. Ask its sender for it as a file.",
  },

  welcome: {
    compiled:
      "This language runs on your own computer, or in an online playground. Follow the three steps under your code.",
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
    compiled:
      "Out of date: you have edited the code since this report. Take the test program again, and run it.",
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
    listing: (/** @type {string} */ rival) => `${rival}, listing all solutions`,
  },
};

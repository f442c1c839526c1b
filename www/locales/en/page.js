import { number } from "../format.js";
import lessons from "./lessons.js";
import { count } from "./plural.js";

/** @type {Record<import("#wasm").Format, string>} */
const FORMATS = {
  line: "one line a puzzle",
  rows: "rows of cells",
  drawn: "a drawn grid",
  fixedWidth: "a grid with spaces for blanks",
  pencilMarks: "pencil marks",
  loose: "cells wrapped over lines",
  csv: "a sheet (CSV or TSV)",
  markdown: "a Markdown table",
  html: "an HTML table",
  array: "JSON or a printed array",
  source: "source code",
};

export default {
  lessons,
  title: "Undoku: see backtracking",
  otherLanguage: "中文",
  themes: { light: "Light colours", dark: "Dark colours" },
  more: "More",
  present: "Present",
  share: "Share",
  goTo: "Go to a view or lesson",
  addScreen: "Add this screen to my lecture",
  stopPresenting: "Stop presenting",
  navigation: "Views",
  views: {
    watch: "Race",
    learn: "Learn",
    solver: "Your solver",
    lectures: "Lectures",
    guide: "Teacher’s guide",
    check: "Check",
    lab: "Lab",
    files: "Files",
    worksheet: "Worksheet",
  },
  viewFailed: "That view could not be loaded. Reload the page and try again.",
  toolbar: "Puzzle and panels",
  close: "Close",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  dismiss: "Dismiss",

  storage: {
    refused:
      "This browser doesn’t let Undoku save anything, so your work here is lost when the page closes or reloads.",
    full: "This browser’s storage is full, so new work here is lost when the page closes or reloads. Deleting old drafts in Your solver makes room.",
  },

  introduction: {
    title: "See backtracking",
    text: "Backtracking tries a digit, goes on, and undoes it when it gets stuck. Press Play, and watch how many undos each solver needs.",
    learn: "New to this? Learn it in ten minutes",
  },

  intake: {
    /** @param {import("#wasm").Format[]} formats */
    readAs: (formats) => `Read as ${formats.map((format) => FORMATS[format]).join(" and ")}.`,
    /** @param {import("#wasm").Skipped} skipped */
    skipped: ({ count: lines, line, text }) =>
      `Skipped ${count(lines, "line")} with no puzzle. ${lines === 1 ? "It" : "The first"} is line ${number(line)}: “${text}”.`,
    /** @param {string} name @param {string} cause */
    refused: (name, cause) => `Could not read ${name}. ${cause}`,
    /** @param {number} files */
    oneFile: (files) => `Those are ${files} files. Drop one at a time here.`,
    isSolver: "That looks like code, which Your solver can judge.",
    openSolver: "Open it in Your solver",
  },

  link: {
    /** @param {string} name */
    cut: (name) =>
      `This link was cut short after “${name}=”, so it may not show what its sender saw.`,
    /** @param {string} parts */
    unknown: (parts) => `This link has something that Undoku doesn’t know, and left out: ${parts}.`,
    /** @param {string} name @param {string} cause */
    damaged: (name, cause) => `This link is damaged, so it opened without its “${name}”. ${cause}`,
  },

  verdict: {
    /** @param {number} givens */
    givens: (givens) => count(givens, "given"),
    verdicts: {
      unique: "one solution",
      multiple: "more than one solution",
      unsolvable: "no solution",
      conflict: "the givens clash",
    },
    difficulties: { easy: "easy", medium: "medium", hard: "hard", expert: "expert" },
  },

  lesson: {
    menu: "Lessons",
    close: "Close the lesson",
    courses: {
      first: "A first course",
      ai: "An AI course",
      further: "All solutions, and N-Queens",
    },
    answer: "Answer",
    counting: "Counting…",
    next: "Next lesson",
    otherLanes: "The lanes have been changed, so this lesson’s question and answer are hidden.",
    restore: "Put its lanes back",
  },

  newPuzzle: {
    title: "Puzzle",
    allSolutions: "Find all solutions",
    heading: "New Sudoku",
    any: "Any puzzle",
    classic: "The classic",
    forPeople: "New Sudoku, by difficulty for a person",
    searching: "Looking for such a puzzle…",
    goals: {
      byHand: { name: "Follow by hand", hint: "Naive undoes 10–20 times" },
      wideGap: { name: "A wide gap", hint: "Naive 100,000 or more, Optimized 0" },
      bothStruggle: { name: "Both struggle", hint: "Optimized 1,000 or more" },
      upset: { name: "An upset", hint: "Naive at most 200, Optimized 500 or more" },
    },
    /** @param {number} size */
    small: (size) => `A small one, ${size}×${size}`,
    /** @param {readonly [number, number]} undos */
    smallHint: ([least, most]) => `Naive undoes ${least}–${most} times`,
    difficulties: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
    custom: {
      open: "Custom ranges…",
      title: "Generate a custom puzzle",
      hint: "Leave a field empty for no limit. The puzzle has exactly one solution.",
      least: "At least",
      most: "At most",
      backwards: "“At most” can’t be less than “at least”.",
      /** @param {string} what */
      from: (what) => `${what}: at least`,
      /** @param {string} what */
      to: (what) => `${what}: at most`,
      clues: "Givens",
      /** @param {string} strategy */
      undos: (strategy) => `${strategy} undos`,
      size: "Size",
      difficulty: "Difficulty",
      anyDifficulty: "Any",
      symmetry: "Symmetry",
      symmetries: { none: "None", rotate: "Half turn", mirror: "Mirror" },
      seed: "Seed",
      generate: "Generate",
    },
  },

  queens: {
    heading: "N-Queens: how many?",
    unit: "queens",
    onePuzzle: "N-Queens has one puzzle of each size, so every reader of this link gets the same.",
    back: "Back to the Sudoku",
    introduction: {
      title: "N-Queens",
      text: "Put a queen in every row, so that no two share a column or a diagonal. The search is the same as for Sudoku: try, go on, and undo.",
    },
    panels: { candidates: "Squares left for each row (domains)" },
    lanesLeftOut: "Lanes whose strategy works only on Sudoku were left out.",
    noEditor: "N-Queens has no givens to edit. Choose its size in the Puzzle menu.",
    /** @param {string} view */
    sudokuOnly: (view) => `${view} works on Sudoku only, so it has your last Sudoku, not N-Queens.`,
  },

  editor: {
    open: "Edit or paste",
    title: "Edit the puzzle",
    board: "The puzzle’s givens",
    pad: "Digits",
    erase: "Erase",
    solve: "Solve at once",
    unsolve: "Hide the solution",
    oneOfMany: "(one is shown)",
    clear: "Clear",
    emptyBoard: "Empty board",
    undo: "Undo",
    redo: "Redo",
    done: "Done",
    read: "Use this text",
    /** @param {number} size */
    hint: (size) => `Type 1–${size}, or 0 for a blank. Arrow keys move.`,
    paste: "Or type or paste a puzzle as text",
    earlier: "Puzzles typed earlier",
    unreadText: "text that was not used",
    gridKept: "The puzzle that you were typing is kept.",
    textKept: "The text that you typed was not used. It is kept in the editor.",
    reopen: "Go on editing",
  },

  choose: {
    /** @param {number} puzzles */
    title: (puzzles) => `Which of these ${number(puzzles)} puzzles?`,
    /** @param {number} position */
    number: (position) => `Puzzle ${number(position)}`,
    more: "Show more",
  },

  panels: {
    title: "Panels",
    lanes: "Lanes",
    names: {
      controls: "Controls",
      steps: "Step buttons",
      timeline: "Timeline",
      why: "The reason for each step",
      score: "Scoreboard",
      candidates: "Digits left for each cell (domains)",
      code: "Code and call stack",
      tree: "Search tree",
      tables: "Tables of used digits",
      lookups: "Count of lookups",
      predict: "Predict what comes next",
      practice: "Practice: make the steps yourself",
    },
  },

  help: {
    title: "Keys",
    keys: {
      play: "Play or pause",
      step: "Step back or forward",
      clicker: "The same from a clicker, which also walks a lesson or a lecture",
      ends: "Go to the start or the end",
      deadEnd: "Previous or next dead end",
      solution: "Previous or next solution",
      skip: "Jump to where the latest guess is undone",
      costliest: "Go to the costliest wrong guess",
      lane: "Choose the lane that jumps and panels follow",
      enlarge: "Enlarge or shrink the timeline",
      zoom: "Zoom the timeline in, out, or to the whole run",
      edit: "Edit the puzzle",
      practice: "In practice: write a digit, undo, or show the step",
      answer: "Show or hide a lesson’s answer",
      lesson: "Previous or next lesson, or screen of Learn",
      present: "Present, or stop",
      menu: "Open the menu",
      help: "This list",
    },
  },
};

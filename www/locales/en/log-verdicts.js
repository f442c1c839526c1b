// What Your solver says of a log. A hint says where to look, never what to write.

const DIGIT_RANGE = "Look at the range of digits that it tries.";

/** @type {import("../../page/solver/wording.js").FaultWords} */
const faults = {
  "not-a-digit": ({ cell }) => ({
    title: `It wrote something that is no digit in ${cell}`,
    text: "The value there is neither one of the puzzle’s digits nor its mark for a blank.",
    hint: DIGIT_RANGE,
  }),
  "changed-given": ({ cell, digit }) => ({
    title: `It changed the given in ${cell}`,
    text: `The ${digit} there is part of the puzzle, and your solver erased it or wrote over it.`,
    hint: "Look at which cells it writes to, and which it erases.",
  }),
  clash: ({ cell, other, digit, unit }) => ({
    title: `It kept two ${digit}s in one ${unit}`,
    text: `Your solver put ${digit} in ${cell} and didn’t take it back, though ${other} already has a ${digit}.`,
    hint: `Look at how it checks the ${unit} for a digit.`,
  }),
  "left-behind": ({ cell, other, digit }) => ({
    title: `It left ${digit} behind in ${cell}`,
    text: `Your solver went back to change ${other}, while the ${digit} that it placed later still stood.`,
    hint: "Look at what happens to a cell when its digit has failed. If your solver leaves digits on purpose, erase them for the log’s sake.",
  }),
  "missed-digit"({ cell, digit, wasNeverPlaced, neverErased }) {
    const hint = neverErased
      ? "It never took a digit back. Look at what it does when a guess fails, and at which cells it visits."
      : "Look at which digits it refuses, and at when it gives up.";
    if (!cell) {
      return {
        title: "It gave up on a board that can be solved",
        text: "Every digit on this board is right, and your solver tried nothing more.",
        hint,
      };
    }
    return {
      title: `It never tried ${digit} in ${cell}`,
      text: `Every digit on this board is right, and ${digit} fits ${cell}. Your solver went back without trying it.`,
      hint:
        wasNeverPlaced && !neverErased
          ? `It never placed a ${digit} anywhere. ${DIGIT_RANGE}`
          : hint,
    };
  },
};

export default {
  faults,
  solved: {
    title: "It reached the solution",
    text: "A log can’t show whether your solver then returned it.",
  },
  unsolvable: {
    title: "This puzzle has no solution",
    text: "Your solver left the givens alone. A log can’t show what it answered.",
  },
  conflict: {
    title: "This puzzle’s givens clash",
    text: "A row, column or box repeats a digit from the start, so there was no solution to find.",
  },
  incomplete: {
    start: {
      title: "The log’s beginning is missing",
      text: "Its first board is not the puzzle, so it can’t be judged. A terminal keeps only its last lines: send the output to a file, and drop that here.",
    },
    end: {
      title: "The log ends before the solution",
      text: "It may have been cut off, or your solver may have given up. The boards can’t show which.",
    },
    "last-board": {
      title: "The log ends just before the solution",
      text: "The last board can still be solved. Print the board before the base case, and once more when your solver has finished.",
    },
  },
  /** @type {(title: string, hint: string) => string} */
  ifWhole: (title, hint) => `If this is the whole log: ${title}. ${hint}`,
  tooLong: (/** @type {string} */ boards) => ({
    title: "This log is longer than the page takes",
    text: `The page takes up to ${boards} boards, and these hold no solution yet. The console program’s “sudoku review” takes any number.`,
  }),
  unreadable: "This can’t be read as a log",
  notALog: {
    code: { title: "This is source, not a log", text: "The website can judge it as it is." },
    source: {
      title: "This is a program’s source, not a log",
      text: "Add the line from step 1 to it, run it on your computer, and paste what it prints.",
    },
    puzzles: {
      title: "This is a puzzle, not a log",
      text: "A log has a board for each step of a solver, and this text shows no step.",
    },
  },
};

// What the view "Your solver" says of a run. A hint says where to look, never what to write.

/** @param {number | null} line */
const on = (line) => (line ? ` on line ${line}` : "");

const NO_FAULT = "That is not a mistake in itself. The steps so far are kept.";
const SHOW =
  "Add the line show(board) at the top of your recursive function, with your board’s name, and run it again.";
const DIGIT_RANGE = "Look at the range of digits that it tries.";

/** @type {import("../../page/solver/wording.js").Tellings} */
export default {
  solved: ({ isLog }) => ({
    title: isLog ? "It reached the solution" : "It solved the puzzle",
    text: isLog
      ? "A log can’t show whether your solver then returned it."
      : "Some wrong solvers get one puzzle right, so try it on more.",
  }),
  unsolvable: ({ isLog }) => ({
    title: "This puzzle has no solution",
    text: isLog
      ? "Your solver left the givens alone. A log can’t show what it answered."
      : "Your solver ended without one, and left the givens alone.",
  }),
  conflict: () => ({
    title: "This puzzle’s givens clash",
    text: "A row, column or box repeats a digit from the start, so there was no solution to find.",
  }),

  "not-a-digit": ({ cell, stranger, line }) => ({
    title: `It wrote ${stranger || "something that is no digit"} in ${cell}`,
    text: `The value written${on(line)} is neither one of the puzzle’s digits nor its mark for a blank.`,
    hint:
      /[1-9]/.test(stranger.replace("-1", "")) || !stranger
        ? DIGIT_RANGE
        : "Compare what it writes to erase a cell with what it looks for in a blank one.",
  }),
  "changed-given": ({ cell, digit, line }) => ({
    title: `It changed the given in ${cell}`,
    text: `The ${digit} there is part of the puzzle, and your solver erased it or wrote over it${on(line)}.`,
    hint: "Look at which cells it writes to, and which it erases.",
  }),
  clash: ({ cell, other, digit, unit, line, mixesTypes }) => ({
    title: `It kept two ${digit}s in one ${unit}`,
    text: `Your solver put ${digit} in ${cell}${on(line)} and didn’t take it back, though ${other} already has a ${digit}.`,
    hint: mixesTypes
      ? `The board holds both numbers and text, and ${digit} is not equal to "${digit}". Look at the type of what it compares.`
      : `Look at how it checks the ${unit} for a digit.`,
  }),
  "left-behind": ({ cell, other, digit, line, isLog }) => ({
    title: `It left ${digit} behind in ${cell}`,
    text: `Your solver went back${on(line)} to change ${other}, while the ${digit} that it placed later still stood.`,
    hint: `Look at what happens to a cell when its digit has failed.${isLog ? " If it leaves digits on purpose, erase them for the log’s sake." : ""}`,
  }),
  "missed-digit"({ cell, digit, line, isLog, mayBeCut, wasNeverPlaced, neverErased }) {
    const isWhole = "Is the log whole? A run that was cut off ends like this too.";
    const gaveUp = `Your solver gave up here${line ? `, on line ${line},` : ""} without trying`;
    const hint = neverErased
      ? "It never took a digit back. Look at what it does when a guess fails, and at which cells it visits."
      : "Look at which digits it refuses, and at when it gives up.";
    if (!cell) {
      return {
        title: "It gave up on a board that can be solved",
        text: `Every digit on this board is right. ${gaveUp} anything more.`,
        hint: isLog ? isWhole : hint,
      };
    }
    const advice =
      wasNeverPlaced && !neverErased ? `It never placed a ${digit} anywhere. ${DIGIT_RANGE}` : hint;
    return {
      title: `It never tried ${digit} in ${cell}`,
      text: `Every digit on this board is right, and ${digit} fits ${cell}. ${gaveUp} it.`,
      hint: mayBeCut ? `${isWhole} ${advice}` : advice,
    };
  },

  erased: ({ line }) => ({
    title: "It found the solution, and then erased it",
    text: `This board is the solution, but your solver went on and took it apart${on(line)}.`,
    hint: "Look at how a call tells its caller that it has succeeded.",
  }),
  "not-returned": ({ line }) => ({
    title: "It found the solution, but never returned it",
    text: `This board is the solution, but the first call ended${on(line)} without it.`,
    hint: "Look at what each call does with the result of the next.",
  }),
  "false-success": ({ line }) => ({
    title: "It says that it solved a puzzle with no solution",
    text: `Your solver returned True${on(line)}, but nothing completes this puzzle.`,
    hint: "Look at what it returns when no digit works.",
  }),
  syntax: ({ line, message }) => ({
    title: `Python can’t read ${line ? `line ${line}` : "this code"}`,
    text: message,
    hint: "Look at that line and the one before it. For code that isn’t Python, choose “another language”.",
  }),
  exception: ({ line, message }) => ({
    title: `It stopped with an error${on(line)}`,
    text: message,
    hint: "Look at the values that this line gets on the board shown here.",
  }),
  recursion: ({ line }) => ({
    title: "It called itself without end",
    text: `The calls${on(line)} went deeper than Python allows, and none of them returned.`,
    hint: "Look at whether each call gets a board that is nearer to being full.",
  }),
  loop: ({ line }) => ({
    title: `The loop${on(line)} makes no step`,
    text: "It goes round and round with the same values, and the board never changes.",
    hint: "Look at what should change in each round, when no digit fits too.",
  }),

  incomplete: () => ({
    title: "The log ends before the solution",
    text: "If only one cell is left, print the board before the base case, and not after it.",
  }),
  "log-cut": ({ boards }) => ({
    title: "This log is longer than the page takes",
    text: `The page takes up to ${boards} boards, and these hold no solution yet. The console program’s “sudoku review” takes any number.`,
  }),
  stopped: () => ({ title: "You stopped it", text: "The steps so far are kept." }),
  time: ({ seconds }) => ({
    title: `It was still running after ${seconds} seconds`,
    text: NO_FAULT,
  }),
  steps: ({ boards }) => ({ title: `It was still running after ${boards} boards`, text: NO_FAULT }),
  crashed: () => ({
    title: "Python ran out of room",
    text: "The program needed more memory or deeper calls than this browser gives it. The steps so far are kept.",
  }),
  unavailable: () => ({
    title: "Python could not be loaded",
    text: "Check your connection, and run it again. If this browser or site forbids it, you can still review a log: choose “another language”.",
  }),
  package: ({ message }) => ({
    title: `${message} is missing`,
    text: `Your code imports ${message}, which could not be downloaded from Pyodide’s distribution. Check your connection, and run it again.`,
  }),
  module: ({ message, line }) => ({
    title: `${message} is not available here`,
    text: `Your code needs it${on(line)}, and Python in the browser doesn’t have it. If it is a file of yours, paste its code in too.`,
  }),
  input: ({ message, line }) => ({
    title: `It needs a file or a keyboard${on(line)}`,
    text: `There is neither here, and input() only gives it the puzzle. Write the puzzle into the code instead. (${message})`,
  }),
  "no-board": () => ({ title: "No board was found to follow", text: SHOW }),
  "no-change": ({ board }) => ({
    title: `It never changed ${board}`,
    text: "Either your solver placed no digit, or this is the wrong board to follow.",
    hint: `If it is the right board, look at how it finds a blank and checks a digit. If not: ${SHOW}`,
  }),
  "own-puzzle": () => ({
    title: "It kept to a puzzle of its own",
    text: "Only a puzzle that is passed in, or written out in the code, can be swapped for another.",
  }),
};

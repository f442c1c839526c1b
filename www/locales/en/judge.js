// What the judge found, in words. A hint says where to look, never what to write.

import { cellName } from "../format.js";
import { judgeWords } from "../judge.js";
import { count } from "./plural.js";

/** @param {number | null} line */
const on = (line) => (line ? ` on line ${line}` : "");
/** @param {number | null} line */
const inLoop = (line) => (line ? `It was in the loop that starts on line ${line}. ` : "");

const DAMAGE = {
  prompts: "the >>> prompts of a Python session",
  margin: "an indent or line numbers down its side",
  spaces: "characters that only look like spaces",
  quotes: "curly quotes or other look-alike marks",
};

const SIGNALS = {
  SIGSEGV: ": it used memory that isn’t its own",
  SIGABRT: ": an exception wasn’t caught, an assertion failed or memory was overwritten",
  SIGFPE: ": it divided by zero",
  SIGILL: ": a function may have ended without returning its value",
};

export default judgeWords({
  causes: {
    solves: (_, { size, puzzles }) => ({
      title: "Your solver is right",
      text: `It gave the right result on all ${puzzles} test puzzles of size ${size}×${size}. They were chosen to catch the usual mistakes.`,
    }),
    counts: (_, { size, puzzles }) => ({
      title: "Your solver counts right",
      text: `It gave the right number of solutions for all ${puzzles} test puzzles of size ${size}×${size}.`,
    }),

    clash: ({ cell, other, digit, unit }, { size }) => ({
      title: `Its answer has two ${digit}s in one ${unit}`,
      text: `It put ${digit} in ${cellName(cell, size)}, though ${cellName(other, size)} holds ${digit} too.`,
      hint: `Look at how it checks the ${unit} for a digit.`,
    }),
    "changed-given": ({ cell, digit }, { size }) => ({
      title: `It changed the given in ${cellName(cell, size)}`,
      text: `The ${digit} there is part of the puzzle, and your solver erased it or wrote over it.`,
      hint: "Look at which cells it writes to, and which it erases.",
    }),
    "not-a-digit": ({ cell, value }, { size }) => ({
      title: `It left ${value} in ${cellName(cell, size)}`,
      text: `A cell of this puzzle must hold a digit from 1 to ${size}.`,
      hint: "Look at which digits it tries, and at what it writes to erase one.",
    }),
    unsolved: ({ blanks }) => ({
      title: "It didn’t solve this puzzle",
      text: `The puzzle can be solved, but your solver ended with ${count(blanks, "cell")} still blank.`,
      hint: "Look at which digits it refuses, and at what it does when a guess is needed or fails.",
    }),
    erased: ({ line }) => ({
      title: "It found the solution, and then erased it",
      text: `Your solver filled the board rightly, but went on and took it apart${on(line)}.`,
      hint: "Look at how a call tells its caller that it has succeeded.",
    }),
    "not-returned": ({ line }) => ({
      title: "It found the solution, but never gave it back",
      text: `Your solver filled a board rightly, but ended${on(line)} without returning or printing it.`,
      hint: "Look at what each call does with the result of the next.",
    }),
    "false-success": ({ line }) => ({
      title: "It says that it solved a puzzle with no solution",
      text: `Your solver reported success${on(line)}, but nothing completes this puzzle.`,
      hint: "Look at what it returns when no digit works.",
    }),
    count: ({ counted: found, solutions }) => ({
      title: `It counted ${count(found, "solution")}`,
      text: `This puzzle has ${solutions === 0 ? "none" : `exactly ${solutions}`}.`,
      hint: "Look at when it counts a board, and at whether it goes on afterwards.",
    }),
    exception: ({ line, message }) => ({
      title: `It stopped with an error${on(line)}`,
      text: message,
      hint: "Look at the values that this line gets on the puzzle shown here.",
    }),
    signal: ({ name }) => ({
      title: "It crashed on this puzzle",
      text: `The system stopped it with ${name}${Object(SIGNALS)[name] ?? ""}.`,
      hint: "Look at each index that it uses, and at whether its calls go on for ever.",
    }),
    recursion: ({ line }) => ({
      title: "It called itself too deeply",
      text: `The calls${on(line)} went deeper than the language allows.`,
      hint: "Look at whether each call gets a board that is nearer to being full.",
    }),
    loop: ({ line }) => ({
      title: `The loop${on(line)} never ends`,
      text: "It came back to the very values that it had before, so it will go round for ever.",
      hint: "Look at what should change in each round, when no digit fits too.",
    }),

    syntax: ({ line, message }) => ({
      title: `There is a syntax error${on(line)}`,
      text: message,
      hint: "Look at that line and the one before it.",
    }),
    "python-2": ({ line, message }) => ({
      title: "This is Python 2",
      text: `This page runs Python 3, which stops${on(line)}: ${message}`,
      hint: "Write print(x) for print x, range for xrange, input for raw_input, and // to divide whole numbers.",
    }),
    pasted: ({ damage }) => ({
      title: "Copying has damaged this code",
      text: `It has ${damage.map((kind) => DAMAGE[kind]).join(", and ")}, which Python can’t read. The page can mend that.`,
    }),
    module: ({ line, name }) => ({
      title: `${name ? `“${name}”` : "A module"} is not available here`,
      text: `Your solver needs it${on(line)}, so it couldn’t be tested.`,
      hint: "Check how its name is spelt. If it is a file of yours, paste its code in place of the import.",
    }),
    call: ({ line, message }) => ({
      title: "The page isn’t sure how to call your solver",
      text: message
        ? `The call that it tried stopped${on(line)}, which may not be your mistake: ${message}`
        : "The call that it tried didn’t solve the puzzle, which may not be your mistake.",
      hint: "Change the call to the one that you would write, and run it again.",
    }),
    "no-solver": () => ({
      title: "No solver was found",
      text: "This code has no function to call with a puzzle, and doesn’t solve one by itself.",
      hint: "Paste the whole program, or put the solving in a function such as solve(board).",
    }),
    unreadable: () => ({
      title: "Its answer couldn’t be read",
      text: "It reached the solution and showed something, but not in a form that the page can check.",
      hint: "Have it return the solved board, or print it row by row.",
    }),
    "other-rules": () => ({
      title: "This seems to be for another kind of Sudoku",
      text: "It failed a test puzzle, but it may be written for other rules or another size.",
      hint: "The page tests plain 9×9 and 4×4 puzzles, and 6×6 ones with boxes 2 high and 3 wide.",
    }),
    time: ({ line }, { puzzles }) => ({
      title: "It ran out of time",
      text: `${inLoop(line)}${puzzles ? `It had passed ${count(puzzles, "test puzzle")}. ` : ""}It may be slow, or it may never end.`,
      hint: "Look at what brings it nearer to the end in each round.",
    }),
    memory: ({ line }) => ({
      title: "It ran out of memory",
      text: `It asked${on(line)} for more memory than this page can give it.`,
      hint: "Look for a list or set that keeps growing.",
    }),
    stopped: ({ line }) => ({
      title: "You stopped it",
      text: `${inLoop(line)}The steps so far are kept.`,
    }),
    crashed: () => ({
      title: "The run broke off",
      text: "The program may have needed more memory or deeper calls than this browser gives it. The steps so far are kept.",
    }),
    unavailable: () => ({
      title: "What runs your code could not be loaded",
      text: "Check your connection, and run it again. If that fails, reload the page: the site may have been updated.",
    }),

    "no-report": () => ({
      title: "There is no report yet",
      text: "Run the test program, and paste all that it prints. Its report starts with undoku=.",
    }),
    "not-compiled": ({ line, message }) => ({
      title: `The compiler stopped${on(line)}`,
      text: message,
      hint: line
        ? "Look at that line and the one before it. The program must be whole in this one file."
        : "If your own file compiles, change the call to the one that you would write.",
    }),
    "other-report": () => ({
      title: "This report is from other code",
      text: "The code or its call has changed since that test program was made. Take it again, and run it.",
    }),
    "cut-report": ({ number, puzzle }) => ({
      title: "This report is cut short",
      text: puzzle
        ? `It breaks off at test puzzle ${number}, which is shown here.`
        : "Its start or its end is missing.",
      hint: "Paste all that was printed. If a playground stopped the program, run it on your own computer.",
    }),
    late: ({ number, seconds }, { puzzles }) => ({
      title: `It ran out of time on test puzzle ${number}`,
      text: `It had passed ${count(puzzles, "puzzle")}, and then took over ${seconds} seconds on the one shown here. It may be slow, or it may never end.`,
      hint: "Look at what brings it nearer to the end in each round, and at whether it waits for input.",
    }),
    killed: ({ number }, { puzzles }) => ({
      title: `It ran out of memory or time on test puzzle ${number}`,
      text: `It passed ${count(puzzles, "puzzle")}, but the system stopped it on the one shown here.`,
      hint: "Look for a list that keeps growing, or a loop that never ends.",
    }),
    "no-process": () => ({
      title: "The test program couldn’t start your solver",
      text: "It needs a process for each puzzle, which wasn’t allowed where it ran. Try another playground, or your own computer.",
    }),
  },

  evidence: {
    allowed({ name, cell, digit, other, neverLooked }, size) {
      const rival = cellName(other, size);
      return `${name}() allowed ${digit} in ${cellName(cell, size)}, though ${rival} holds ${digit}${neverLooked ? `; it never looked at ${rival}` : ""}.`;
    },
    refused: ({ name, cell, digit }, size) =>
      `${name}() refused ${digit} in ${cellName(cell, size)}, though that is the right digit there.`,
    raised: ({ message }) => `The error came from this line: ${message}`,
    stuck: () => "This is the loop that never ends.",
    "only-failing": () => "This line ran on the failing puzzle, and on none that was seen to pass.",
    changeable: () => "With one small change to this line, your solver passes every test puzzle.",
    missing: () => "With one line added after this one, your solver passes every test puzzle.",
  },

  callHelp: {
    Python:
      'One line of Python. the_puzzle(blank=0) is the puzzle as a list of rows; you can add digit=str, or put "flat", "text" or "array" first. run_script("puzzle.txt") runs your whole program, with the puzzle in that file and on its input.',
    JavaScript:
      'One line of JavaScript. thePuzzle() is the puzzle as rows of numbers, with 0 for a blank. For another form, write such as thePuzzle({ digit: "string", blank: "." }), or add layout: "flat", "text" or "lines". runScript() runs your whole program.',
  },
});

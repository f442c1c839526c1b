// The test program for Java, C and C++.

export default {
  private: "Your drafts are saved in your browser. Nothing is uploaded.",
  needsCode: "That is a test program’s report. Open the code that it tested, and paste it again.",
  take: (/** @type {string} */ language) => `1. Take the ${language} test program`,
  run: "2. Run it, on your computer or online",
  copyCommand: "Copy the command",
  paste: "3. Paste what it printed",
  check: "Check this report",
  /** @type {(name: string, line: number) => string[]} The line to add stands between the two. */
  stepLine: (name, line) => [
    "To watch its steps too, add ",
    ` at the top of ${name}(), after line ${line}.`,
  ],
  stepLineAnywhere: ["To watch its steps too, add ", " where it has just changed the board."],
  addStepLine: "Add it for me",
  callHelp: (/** @type {number} */ size) =>
    `One line in your language. the_puzzle(board, 0) fills a ${size}×${size} board, with that blank; the_result(…) takes what your function returns, and the_board(…) a board with its answer.`,
};

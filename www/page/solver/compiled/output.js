// Reads the report that a test program prints. It is a list of `name=value;`, and white space means
// nothing in it, since terminals and playgrounds wrap lines as they like.
//
//   undoku=FINGERPRINT;
//   test=NUMBER; returned=NUMBER; board=CELLS; printed=DIGITS,DIGITS_AFTER,SOLUTION,WRONG; ended=HOW;
//   tested=COUNT;
//   steps=PUZZLE,CHANGES; and then as after `test`
//
// A change is ten times its cell plus its digit, as two digits in base 36. A `.` ends each board,
// and a `!` ends a recording that reached its limit.

/**
 * One run on one puzzle.
 * @typedef {object} Attempt
 * @property {string[]} boards
 * @property {number} [returned]
 * @property {{ digits: number, digitsAfter: number, solution: string, wrong: string }} [printed]
 * @property {string[]} [ended] How, and the details. It is missing where the report was cut.
 * @property {string} [puzzle] That of a recording.
 * @property {string} [changes] Those of its whole boards, up to any damage.
 * @property {boolean} [isCut] Some changes were not recorded, or not pasted.
 */

/**
 * @typedef {object} Output
 * @property {string | undefined} fingerprint
 * @property {Attempt[]} tests Those that are whole, up to the first that is not.
 * @property {boolean} isWhole Whether no test was lost.
 * @property {Attempt[]} recordings
 */

const FIELD = /(undoku|tested|test|returned|board|printed|ended|steps)=([^;]*)(;?)/g;
const BOARDS = /^(?:(?:[0-9a-m][0-9a-z])+\.)*/;

/** @param {string} text Whether it has any part of a report. */
export function isReport(text) {
  return /^\s*(?:undoku=\w+|tested=\d+);|; ended=\S*;\s*$/m.test(text);
}

/**
 * The first error of a compiler or its linker.
 * @param {string} text
 * @returns {{ message: string, line: number | null } | undefined} With its line in the student's code.
 */
export function compilerError(text) {
  const [, file = "", line, message] =
    /^(.*?):(\d+):(?:\d+:)? (?:fatal )?(?:error|错误)[:：] ?(.*)/m.exec(text) ?? [];
  if (message) return { message, line: /your code|\.java$/.test(file) ? Number(line) : null };
  const [missing] = /undefined (?:reference|symbol).*/i.exec(text) ?? [];
  return missing ? { message: missing, line: null } : undefined;
}

/**
 * @param {string} text Of several reports, the last is read.
 * @param {number} cells
 * @returns {Output}
 */
export function readOutput(text, cells) {
  const packed = text.replace(/\s/g, "");
  /** @type {Output} */
  const output = { fingerprint: undefined, tests: [], isWhole: false, recordings: [] };
  const isBoard = new RegExp(`^[1-9.?]{${cells}}$`);
  /** @type {Attempt} */
  let attempt = { boards: [] };
  let [number, isDamaged] = [0, false];
  for (const [, name, value, end] of packed
    .slice(Math.max(0, packed.lastIndexOf("undoku=")))
    .matchAll(FIELD)) {
    const parts = value.split(",");
    if (name === "steps") {
      const [changes = ""] = BOARDS.exec(parts[1] ?? "") ?? [];
      attempt = { boards: [], puzzle: parts[0], changes, isCut: changes !== parts[1] };
      if (isBoard.test(parts[0])) output.recordings.push(attempt);
    } else if (!end) break;
    else if (name === "undoku") output.fingerprint = value;
    else if (name === "test") [attempt, number] = [{ boards: [] }, Number(value)];
    else if (name === "tested") output.isWhole = Number(value) === output.tests.length;
    else if (name === "returned") attempt.returned = Number(value);
    else if (name === "board" && isBoard.test(value)) attempt.boards.push(value);
    else if (
      name === "printed" &&
      parts.length === 4 &&
      parts.slice(2).every((board) => !board || isBoard.test(board))
    ) {
      attempt.printed = {
        digits: Number(parts[0]),
        digitsAfter: Number(parts[1]),
        solution: parts[2],
        wrong: parts[3],
      };
    } else if (name === "ended") {
      attempt.ended = parts;
      if (!attempt.puzzle && !isDamaged && number === output.tests.length + 1)
        output.tests.push(attempt);
    } else isDamaged = true;
  }
  return output;
}

/**
 * The boards of a recording, the puzzle first.
 * @param {Attempt} recording
 */
export function boardsOf({ puzzle = "", changes = "" }) {
  const board = Array(puzzle.length).fill(".");
  const boards = changes
    .split(".")
    .slice(0, -1)
    .map((group) => {
      for (const pair of group.match(/../g) ?? []) {
        const change = Number.parseInt(pair, 36);
        if (change < 10 * board.length) board[Math.floor(change / 10)] = change % 10 || ".";
      }
      return board.join("");
    });
  return [puzzle, ...boards];
}

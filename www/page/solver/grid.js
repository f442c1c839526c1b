// The rules of Sudoku, on a board as one line: `.` is a blank, and `?` is anything that is no digit.
// It needs no engine, so it runs in the sandbox too.

/** @typedef {import("./protocol.js").Failure} Failure */

/** @param {string} board */
export const blanksOf = (board) => [...board].flatMap((held, cell) => (held === "." ? cell : []));

/**
 * Two cells that repeat a digit. `cell` is no given of the puzzle.
 * @param {string} board
 * @param {string} puzzle
 * @returns {Failure | undefined}
 */
export function clashIn(board, puzzle) {
  const size = Math.sqrt(board.length);
  const height = size === 9 ? 3 : 2;
  /** @param {number} cell */
  function unitsOf(cell) {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = row - (row % height) + Math.floor((column * height) / size);
    return { row, column, box };
  }
  for (const cell of blanksOf(puzzle).filter((cell) => board[cell] !== ".")) {
    const [digit, units] = [board[cell], unitsOf(cell)];
    for (let other = board.indexOf(digit); other >= 0; other = board.indexOf(digit, other + 1)) {
      if (other >= cell && puzzle[other] === ".") continue;
      const others = unitsOf(other);
      const unit = /** @type {const} */ (["row", "column", "box"]).find(
        (name) => units[name] === others[name],
      );
      if (unit) return { kind: "clash", cell, other, digit: Number(digit), unit };
    }
  }
}

/**
 * What keeps a board from solving a puzzle, if anything does.
 * @param {string} board
 * @param {string} puzzle
 * @returns {Failure | undefined}
 */
export function faultIn(board, puzzle) {
  const changed = [...puzzle].findIndex((given, cell) => given !== "." && board[cell] !== given);
  if (changed >= 0) return { kind: "changed-given", cell: changed, digit: Number(puzzle[changed]) };
  const stray = board.search(`[^.1-${Math.sqrt(puzzle.length)}]`);
  if (stray >= 0) return { kind: "not-a-digit", cell: stray, value: board[stray] };
  // Digits on a board that it gave up on may be leftovers, which it doesn't stand by.
  const blanks = blanksOf(board).length;
  return blanks > 0 ? { kind: "unsolved", blanks } : clashIn(board, puzzle);
}

/** @type {(board: string, puzzle: string) => boolean} */
export const solves = (board, puzzle) => !board.includes(".") && !faultIn(board, puzzle);

/** With more blanks than this, a board that is partly filled can't be told from stray digits. */
const FEW_BLANKS = 10;
const MOST_PRINTED = 200;

/**
 * The boards in printed text that keep the puzzle's givens, in any layout. The full ones come first,
 * in the order of their printing.
 * @param {string} text
 * @param {string} puzzle
 */
export function boardsPrinted(text, puzzle) {
  const size = Math.sqrt(puzzle.length);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours begin with ESC.
  const lines = text.replace(/\x1b\[[\d;]*m|[^\d\n]/g, "").split("\n");
  const full = new RegExp(puzzle.replaceAll(".", "[1-9]"), "g");
  /** @type {(parts: string[]) => string} */
  const digitsOf = (parts) => parts.join("").replaceAll("0", "");
  const labelled = lines.filter((line) => line.length > size);
  const streams = [
    digitsOf(lines),
    ...[[-size], [0, size], [1, size + 1]].map((ends) =>
      digitsOf(labelled.map((line) => line.slice(...ends))),
    ),
  ];
  const solution = streams
    .flatMap((stream) => stream.match(full) ?? [])
    .find((board) => solves(board, puzzle));
  // Stray digits beside a board's blanks could make it look full, so a board counts against the
  // solver only if it stands in whole rows.
  const rows = lines.map((line) => (line.length % size === 0 ? line : "0".repeat(size))).join("");
  const whole = [...rows.matchAll(full)].flatMap((at) => (at.index % size === 0 ? at[0] : []));
  const partly =
    blanksOf(puzzle).length > FEW_BLANKS
      ? []
      : [...streams[0].matchAll(new RegExp(puzzle.replaceAll(".", "(.?)"), "g"))]
          .map(([, ...filled]) => puzzle.replaceAll(".", () => filled.shift() || "."))
          .filter((board) => board.includes("."));
  const first = (/** @type {string[]} */ boards) => [...new Set(boards)].slice(0, MOST_PRINTED);
  return [...new Set([first(whole), solution ?? [], first(partly)].flat())];
}

// A right solver, and exercises that each have one usual mistake in them.

import loop from "./loop.py" with { type: "text" };
import right from "./right.py" with { type: "text" };
import script from "./script.py" with { type: "text" };

export const RIGHT_SOLVER = right;

/** On screen they are only numbered, as a name would give the answer away. */
export const EXERCISES = {
  neverTriesNine: right.replace("range(1, 10)", "range(1, 9)"),
  neverErases: right.replace(/ +board\[r\]\[c\] = "\."\n/, ""),
  skipsTheBox: script.replace("for row in band for d in row[", "for row in band for d in grid[r]["),
  erasesTheSolution: right.replace(/if (self\.solveSudoku\(board\)):\n.*/, "$1"),
  erasesAGiven: right.replace('board[r][c] = "."', 'board[c][r] = "."'),
  erasesWithZero: right.replace('board[r][c] = "."', 'board[r][c] = "0"'),
  leavesTheBoard: right.replace("r // 3 * 3, c // 3 * 3", "r // 3 * 3, c"),
  comparesWhereItShouldWrite: right.replace("board[r][c] = str(d)", "board[r][c] == str(d)"),
  neverStepsBack: loop.replace("level -= 1", "level - 1"),
  skipsTheLastCell: loop.replace("range(81)", "range(80)"),
};

// Right solvers in JavaScript, from which the tests make others.

export const ON_NUMBERS = `function fits(grid, row, column, digit) {
  const top = row - (row % 3);
  const left = column - (column % 3);
  for (let at = 0; at < 9; at++) {
    if (grid[row][at] === digit || grid[at][column] === digit) return false;
    if (grid[top + Math.floor(at / 3)][left + (at % 3)] === digit) return false;
  }
  return true;
}

function solve(grid) {
  for (let row = 0; row < 9; row++) {
    for (let column = 0; column < 9; column++) {
      if (grid[row][column] !== 0) continue;
      for (let digit = 1; digit <= 9; digit++) {
        if (!fits(grid, row, column, digit)) continue;
        grid[row][column] = digit;
        if (solve(grid)) return true;
        grid[row][column] = 0;
      }
      return false;
    }
  }
  return true;
}
`;

export const LEETCODE = `var solveSudoku = function (board) {
${ON_NUMBERS.replaceAll(/= 0(?=\)|;\n)/g, '= "."')
  .replace("column, digit))", "column, String(digit)))")
  .replace("] = digit", "] = String(digit)")}solve(board);
};
`;

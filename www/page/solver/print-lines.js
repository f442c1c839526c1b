/** The one line that makes a solver print its log, by language. */
export const PRINT_LINES = {
  Java: "System.out.println(java.util.Arrays.deepToString(board));",
  C: `for (int k = 0; k < 81; k++) printf("%d%c", board[k / 9][k % 9], k < 80 ? ' ' : '\\n'); // char: %d → %c`,
  "C++": "for (int k = 0; k < 81; k++) std::cout << board[k / 9][k % 9] << (k < 80 ? ' ' : '\\n');",
  JavaScript: "console.log(JSON.stringify(board));",
  Python: "print(board)",
};

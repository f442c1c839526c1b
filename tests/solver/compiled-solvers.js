// Right solvers in Java, C and C++, in the forms that students write. Each is made from one check
// and one search, so that a test can put the same mistake into any of them.

export const fits = (board) => `{
  for (int k = 0; k < 9; k++)
    if (${board}[r][k] == d || ${board}[k][c] == d || ${board}[r / 3 * 3 + k / 3][c / 3 * 3 + k % 3] == d) return 1 == 0;
  return 1 == 1;
}`;

/** `next` searches on, and `check` is the start of the call that checks a digit. */
export const search = ({
  board = "b",
  check = "fits(b, ",
  next = "solve(b)",
  blank = "0",
  full = "return 1 == 1;",
} = {}) => `{
  for (int r = 0; r < 9; r++) for (int c = 0; c < 9; c++) if (${board}[r][c] == ${blank}) {
    for (${blank === "0" ? "int d = 1; d <= 9" : "char d = '1'; d <= '9'"}; d++) if (${check}r, c, d)) {
      ${board}[r][c] = d;
      if (${next}) return 1 == 1;
      ${board}[r][c] = ${blank};
    }
    return 1 == 0;
  }
  ${full}
}`;

/** The same check and search, on a board whose row and column 0 are not used. */
const fromOne = (code) =>
  code
    .replace(/([rc]) = 0; \1 < 9/g, "$1 = 1; $1 <= 9")
    .replaceAll("[k]", "[k + 1]")
    .replace(/([rc]) \/ 3 \* 3/g, "($1 - 1) / 3 * 3 + 1");

const GLOBAL = { board: "grid", check: "fits(", next: "solve()" };
const EACH = "for (int i = 0; i < 9; i++) for (int j = 0; j < 9; j++)";

export const SOLVERS = {
  "Java: LeetCode": `class Solution {
public void solveSudoku(char[][] board) { solve(board); }
private boolean solve(char[][] b) ${search({ blank: "'.'" })}
private boolean fits(char[][] b, int r, int c, char d) ${fits("b")}
}`,

  "Java: a package, a public Main and private methods": `package edu.week4;
import java.util.Scanner;
public class Main {
public static void main(String[] args) { solve(new int[9][9]); System.out.println("解 $CALL$"); }
private static boolean solve(int b[][]) ${search()}
private static boolean fits(int[][] b, int r, int c, int d) ${fits("b")}
}`,

  "Java: methods with no class": `boolean solve(int[][] b) ${search()}
boolean fits(int[][] b, int r, int c, int d) ${fits("b")}`,

  "Java: a constructor that copies the board": `public class Sudoku {
private final int[][] grid = new int[9][9];
public Sudoku(int[][] given) { ${EACH} grid[i][j] = given[i][j]; }
public boolean solve() ${search(GLOBAL)}
boolean fits(int r, int c, int d) ${fits("grid")}
}`,

  "Java: static state, and an exit after printing": `public class Sudoku {
static int[][] grid;
static boolean wasFull;
static boolean solve() ${search({ ...GLOBAL, full: "if (!wasFull) System.out.println(Arrays.deepToString(grid)); wasFull = true; System.exit(1); return true;" })}
static boolean fits(int r, int c, int d) ${fits("grid")}
}`,

  "Java: a main that reads": `import java.util.*;
class Sudoku {
static Scanner in = new Scanner(System.in);
static int[][] grid = new int[9][9];
static int size;
public static void main(String[] args) {
  size = 9;
  ${EACH} grid[i][j] = in.nextInt();
  if (solve()) for (int[] row : grid) System.out.println(Arrays.toString(row));
}
static boolean solve() ${search(GLOBAL).replace("r < 9", "r < size")}
static boolean fits(int r, int c, int d) ${fits("grid")}
}`,

  "Java: rows from 1": `class Sudoku {
${fromOne(`boolean fits(int[][] b, int r, int c, int d) ${fits("b")}\nboolean solve(int[][] b) ${search()}`)}
}`,

  "Java: a question after each solution": `class Sudoku {
static Scanner in = new Scanner(System.in);
static int[][] grid = new int[9][9];
public static void main(String[] args) { ${EACH} grid[i][j] = in.nextInt(); solve(); }
static boolean solve() ${search({ ...GLOBAL, full: 'System.out.println(Arrays.deepToString(grid) + " More?"); in.nextLine(); return false;' })}
static boolean fits(int r, int c, int d) ${fits("grid")}
}`,

  "C: LeetCode": `bool fits(char** b, int r, int c, char d) ${fits("b")}
bool solve(char** b) ${search({ blank: "'.'" })}
void solveSudoku(char** board, int boardSize, int* boardColSize) { if (boardColSize[8] == boardSize) solve(board); }`,

  "C: its own main, and further arguments": `#include <stdio.h>
#define N 9
#define index 3
void read(int b[N][N]) { b[0][0] = 5; }
int fits(int b[N][N], int r, int c, int d) ${fits("b")}
int solve(int b[][N], int row, int col, int n) ${search({ next: "solve(b, row + 1, col + 1, n)" }).replace("r < 9", "r < n")}
int main() { int b[N][N] = {{0}}; read(b); solve(b, 0, 0, N); }`,

  "C: a global that is printed and erased, with a meaningless result": `#include <stdio.h>
int grid[9][9];
int fits(int r, int c, int d) ${fits("grid")}
int solve() ${search({ ...GLOBAL, next: "solve() == 2", full: `${EACH} printf("\\033[32m%d |", grid[i][j]); return 0;` }).replace("return 1 == 0", "return 1")}`,

  "C: a struct": `typedef struct { int cells[9][9]; } Game;
int fits(Game *g, int r, int c, int d) ${fits("g->cells")}
int solve(Game *g) ${search({ board: "g->cells", check: "fits(g, ", next: "solve(g)" })}`,

  "C: a main that reads": `#include <stdio.h>
int grid[9][9], n;
int fits(int r, int c, int d) ${fits("grid")}
int solve() ${search(GLOBAL).replace("r < 9", "r < n")}
int main() { scanf("%d", &n); ${EACH} scanf("%d", &grid[i][j]); if (solve()) ${EACH} printf("%d ", grid[i][j]); }`,

  "C: numbers in characters, read with another blank": `#include <stdio.h>
int fits(char b[9][9], int r, int c, int d) ${fits("b")}
int solve(char b[9][9]) ${search()}
int main() { char b[9][9]; ${EACH} { int c = getchar(); b[i][j] = c == '.' ? 0 : c - '0'; } solve(b); }`,

  "C: characters in numbers, with a named blank": `#define EMPTY '.'
int fits(int b[9][9], int r, int c, int d) ${fits("b")}
int solve(int b[9][9]) ${search({ blank: "EMPTY" })}`,

  "C: a first stage that is named as the solver": `int fits(int b[9][9], int r, int c, int d) ${fits("b")}
void solveSingles(int b[9][9]) {
  ${EACH} if (b[i][j] == 0) {
    int options = 0, last = 0;
    for (int d = 1; d <= 9; d++) if (fits(b, i, j, d)) options++, last = d;
    if (options == 1) b[i][j] = last;
  }
}
int guess(int b[9][9]) ${search({ next: "guess(b)" })}
int main() { int b[9][9] = {{0}}; solveSingles(b); guess(b); }`,

  "C++: rows from 1": `#include <stdio.h>
const int N = 10;
int grid[N][N];
${fromOne(`bool fits(int r, int c, int d) ${fits("grid")}\nbool solve() ${search(GLOBAL)}`)}`,

  "C++: a reference to an array, and a default value": `#include <stdio.h>
bool fits(int (&b)[9][9], int r, int c, int d) ${fits("b")}
bool solve(int (&b)[9][9], int depth = 0) ${search()}`,

  "C++: LeetCode, with the whole library in quotes": `#include "bits/stdc++.h"
using namespace std;
class Solution {
bool fits(vector<vector<char>>& b, int r, int c, char d) ${fits("b")}
bool solve(vector<vector<char>>& b) ${search({ blank: "'.'" })}
public: void solveSudoku(vector<vector<char>>& board) { solve(board); }
};`,

  "C++: vectors, an alias and private members": `#include <vector>
#include <sstream>
using Grid = std::vector<std::vector<int>>;
class Sudoku {
Grid grid;
bool fits(int r, int c, int d) const ${fits("grid")}
bool solve();
};
bool Sudoku::solve() ${search(GLOBAL)}
int main() {}`,

  "C++: a copy of the answer, kept before erasing": `int grid[9][9], answer[9][9];
bool fits(int r, int c, int d) ${fits("grid")}
using namespace std;
bool solve() ${search({ ...GLOBAL, full: "memcpy(answer, grid, sizeof grid); return false;" })}`,

  "C++: a returned board": `bool fits(const vector<vector<int>>& b, int r, int c, int d) ${fits("b")}
bool fill(vector<vector<int>>& b) ${search({ next: "fill(b)" })}
vector<vector<int>> solve(vector<vector<int>> b) { fill(b); return b; }`,

  "C++: a contest's main": `#include <iostream>
#define int long long
using namespace std;
int grid[9][9], given;
bool fits(int r, int c, int d) ${fits("grid")}
bool solve() ${search({ ...GLOBAL, full: `if (given) ${EACH} cout << grid[i][j] << " \\n"[j == 8]; exit(0);` })}
signed main() { ios::sync_with_stdio(false); ${EACH} { cin >> grid[i][j]; given++; } solve(); }`,
};

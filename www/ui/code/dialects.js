// What Java, C++ and JavaScript each write their own way.

import { withBraces } from "./braces.js";

const BOARD_NOTE = "// The digit in each cell, or 0.";

export const JAVA = withBraces({
  name: "Java",
  command: "javac -encoding UTF-8 Main.java && java Main",
  translate: String,
  source: `int[] legal(int cell) {
  return Arrays.stream(DIGITS)
      .filter(d -> fits(cell, d))
      .toArray();
}

void printBoard() {
  for (int i = 0; i < CELLS; i++) {
    System.out.print((board[i] == 0 ? "." : board[i]) + ((i + 1) % SIZE == 0 ? "\\n" : " "));
  }
  System.out.println();
}`,
  program({ sizes, digits, board, functions, outcome }, { counts, findsAll, isQueens }) {
    const members = `static final int ${sizes};
static final int[] DIGITS = {${digits}};
static final int[][] PEERS = new int[CELLS][];
${BOARD_NOTE}
int[] board = {
${board}
};
long ${counts.join(", ")};

${functions}

void run() {
  Arrays.setAll(PEERS, a -> IntStream.range(0, CELLS).filter(b -> arePeers(a, b)).toArray());
  String outcome = ${outcome};${findsAll ? "" : "\n  printBoard();"}
  System.out.println(outcome + ": " + ${counts.map((it) => `${it} + " ${it}`).join(', " + ')}");
}

public static void main(String[] args) {
  new Main().run();
}`;
    return `${isQueens ? "import static java.lang.Math.abs;\n" : ""}import java.util.Arrays;
import java.util.stream.IntStream;

public class Main {
${members.replace(/^(?=.)/gm, "  ")}
}`;
  },
});

export const CPP = withBraces({
  name: "C++",
  command: "g++ -O2 main.cpp -o main && ./main",
  translate: (java) => java.replaceAll("boolean", "bool").replaceAll(".length", ".size()"),
  source: `vector<int> legal(int cell) {
  vector<int> digits;
  for (int digit : DIGITS) {
    if (fits(cell, digit))
      digits.push_back(digit);
  }
  return digits;
}

void printBoard() {
  for (int i = 0; i < CELLS; i++) {
    cout << (board[i] == 0 ? "." : to_string(board[i])) << ((i + 1) % SIZE == 0 ? "\\n" : " ");
  }
  cout << "\\n";
}`,
  program: ({ sizes, digits, board, functions, outcome }, { counts, findsAll, isQueens }) =>
    `${isQueens ? "#include <cstdlib>\n" : ""}#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int ${sizes};
const int DIGITS[] = {${digits}};
vector<int> PEERS[CELLS];
${BOARD_NOTE}
int board[] = {
${board}
};
long long ${counts.join(", ")};

${functions}

int main() {
  for (int a = 0; a < CELLS; a++) {
    for (int b = 0; b < CELLS; b++) {
      if (arePeers(a, b)) PEERS[a].push_back(b);
    }
  }
  string outcome = ${outcome};${findsAll ? "" : "\n  printBoard();"}
  cout << outcome << ": " << ${counts.map((it) => `${it} << " ${it}`).join(', " << ')}\\n";
}`,
});

export const JAVASCRIPT = withBraces({
  name: "JavaScript",
  command: "node main.js",
  translate: (java) =>
    java
      .replace(/^\w+ (\w.*\{)/gm, (_, head) => `function ${head.replaceAll("int ", "")}`)
      .replace(/int (\w+) :/g, "const $1 of")
      // Only these two variables are assigned again.
      .replace(/\bint (?=i |best )/g, "let ")
      .replace(/\b(int|boolean) /g, "const ")
      .replace(/[=!]=/g, "$&=")
      .replace(/\w+ \/ \w+/g, "Math.floor($&)"),
  source: `function legal(cell) {
  return DIGITS.filter((digit) =>
    fits(cell, digit));
}

function printBoard() {
  for (let i = 0; i < CELLS; i += SIZE) {
    console.log(board.slice(i, i + SIZE).map((digit) => digit || ".").join(" "));
  }
  console.log();
}`,
  program: ({ sizes, digits, board, functions, outcome }, { counts, findsAll, isQueens }) =>
    `${isQueens ? "const { abs } = Math;\n" : ""}const ${sizes};
const DIGITS = [${digits}];
${BOARD_NOTE}
const board = [
${board}
];
const PEERS = board.map((_, a) => [...board.keys()].filter((b) => arePeers(a, b)));
let ${counts.join(" = 0, ")} = 0;

${functions}

const outcome = ${outcome};${findsAll ? "" : "\nprintBoard();"}
console.log(\`\${outcome}: ${counts.map((it) => `\${${it}} ${it}`).join(", ")}\`);`,
});

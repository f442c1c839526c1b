// Students' Python, from the code to the verdict. All tests share one Pyodide, which is slow to start.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { startPython } from "../support/pyodide.js";
import { isReleaseRun, releaseOnly } from "../support/release.js";
import { importSource } from "../support/sources.js";

const { installWatcher } = await importSource("page/solver/python/watcher/index.js");
const { LIMITS } = await importSource("page/solver/protocol.js");
const { replayOfTake } = await importSource("page/solver/replay.js");
const { takeReply, unstarted } = await importSource("page/solver/watched.js");
const { EXERCISES, RIGHT_SOLVER } = await importSource("page/solver/examples/examples.js");
const { default: en } = await importSource("locales/en/judge.js");
const { default: zh } = await importSource("locales/zh/judge.js");
const { compare, solve } = await importSource("api.js");

/** Naive backtracks on it, in a fiftieth of the classic puzzle's steps. */
const SHORT = "..8....27.3..2.5812...8.9....2.1..9695...231464.7..2.8..3478..94..6538..8..291...";
const SOLVERS = new URL("../fixtures/solvers/", import.meta.url);
const BATTERY = new URL("../../src/bin/sudoku/judge/battery.txt", import.meta.url);

const pyodide = await startPython({ numpy: isReleaseRun });
const watcher = installWatcher(pyodide);

const read = (path) => readFileSync(new URL(path, SOLVERS), "utf8");
const solver = (name) => read(`${name}.py`).replace("# rules", read("rules.py"));
const BARE = solver("bare");
const textOfLine = (code, line) => code.split("\n")[line - 1]?.trim();

/**
 * What a Run finds. `until` names a reply at which to leave off, which saves the search for lines.
 * The limits are generous, so that a busy machine changes no verdict.
 */
function judged(code, { until = "verdict", ...request } = {}) {
  const watched = unstarted();
  let hasEnough = false;
  try {
    watcher({ code, puzzle: SHORT, ...LIMITS, seconds: 200, ...request }, (reply) => {
      takeReply(watched, reply);
      hasEnough = Boolean(reply[until]);
      if (hasEnough) throw new Error("enough");
    });
  } catch (error) {
    if (!hasEnough) throw error;
  }
  takeReply(watched, { ending: { kind: "finished" } });
  for (const words of [en, zh]) {
    const { title, text } = words.cause(watched.verdict);
    const seen = watched.suspects.flatMap((suspect) => suspect.evidence);
    const said = [title, text, ...seen.map((each) => words.evidence(each, 9))];
    assert.doesNotMatch(said.join(), /undefined|NaN|null/);
  }
  return watched;
}

function assertVerdicts(cases) {
  for (const [name, [code, expected, request]] of Object.entries(cases)) {
    test(name, () => {
      const { verdict, cause } = judged(code, request).verdict;
      assert.equal(`${verdict} ${cause.kind}`, expected, JSON.stringify(cause));
    });
  }
}

test("the battery's counts of solutions are the core's", () => {
  const rows = readFileSync(BATTERY, "utf8").matchAll(/^([.\d]+) (\d)$/gm);
  const kinds = new Set();
  for (const [, puzzle, solutions] of rows) {
    assert.equal(solve(puzzle).verdict, ["unsolvable", "unique", "multiple"][solutions], puzzle);
    kinds.add(`${puzzle.length} ${solutions}`);
  }
  assert.equal(kinds.size, 9, "each size has puzzles with 0, 1 and 2 solutions");
});

describe("a right solver is followed, and judged right", () => {
  for (const [name, moment, followed, options] of [
    ["bare", "calls", "solve board"],
    ["closure-with-tables", "calls", "Solution.solveSudoku.fill board"],
    ["candidates-by-name", "calls", "explore options", releaseOnly],
    ["reads-input", "writes", "<module> board"],
    ["stack-of-copies", "pops", "solve pop()"],
    ["array", "calls", "solve grid", releaseOnly],
    ["script", "calls", "solve grid", releaseOnly],
    ["attribute", "calls", "Sudoku.solve self.cells", releaseOnly],
    ["every-cell", "calls", "solve grid", releaseOnly],
    ["check-afterwards", "calls", "solve board", releaseOnly],
    ["copies", "calls", "solve board", releaseOnly],
    ["inside-main", "calls", "Solver.search self.game.cells", releaseOnly],
    ["rows-of-text", "writes", "solve rows", releaseOnly],
    ["text", "calls", "solve s", releaseOnly],
    ["dict", "calls", "backtracking board", releaseOnly],
    ["generator", "calls", "solutions board", releaseOnly],
    ["counts-solutions", "calls", "count board", releaseOnly],
    ["show", "shows", "solve.search show()", releaseOnly],
  ]) {
    test(name, options, () => {
      const { verdict, play, call } = judged(solver(name));
      const { target } = play.following;
      assert.deepEqual(
        [verdict.verdict, call.isSure, play.following.moment, `${target.function} ${target.board}`],
        ["right", true, moment, followed],
      );
      if (name !== "bare") return;
      const [naive] = compare(SHORT, { strategies: ["naive"] });
      assert.equal(play.recording.boards, naive.placements + 1);
      const step = { type: "place", cell: 0, digit: 1 };
      assert.equal(textOfLine(BARE, play.recording.lineOfStep(1, step)), "board[r][c] = d");
    });
  }
});

test("a solver that goes on after a solution is followed as a search for all of them", async () => {
  const [first, all] = [false, true].map(
    (all) => compare(SHORT, { strategies: ["naive"], all })[0],
  );
  const others = isReleaseRun
    ? [
        ["generator", all],
        ["copies", first],
        ["script", { placements: 4631, undos: 4631, solutions: 1 }],
      ]
    : [];
  for (const [name, expected] of [["counts-solutions", all], ["bare", first], ...others]) {
    const { review } = await replayOfTake(judged(solver(name), { until: "recorded" }).play);
    assert.equal(review.solutions, expected.solutions, name);
    assert.deepEqual(
      [review.placements, review.undos],
      [expected.placements, expected.undos],
      name,
    );
  }
});

describe("each program that was once misjudged gets its true verdict and line", () => {
  const quick = /^(counts|global-board|gui|look-alike|python-2|stdin|unknown)/;
  for (const row of read("misjudged/expected.tsv").trim().split("\n").slice(1)) {
    const [file, verdicts, line] = row.split("\t");
    test(file, quick.test(file) ? {} : releaseOnly, () => {
      const until = line ? "suspects" : "verdict";
      const { verdict, suspects } = judged(read(`misjudged/${file}`), { until });
      assert.ok(verdicts.split(" ").includes(verdict.verdict), JSON.stringify(verdict));
      if (line) assert.equal(suspects[0].line, Number(line));
    });
  }
});

describe("each exercise is told its mistake, at its line", () => {
  const expected = {
    neverTriesNine: ["unsolved", "for d in range(1, 9):"],
    neverErases: ["unsolved", /^(if self\.solveSudoku|return True|board\[r\]\[c\] = str|if self)/],
    skipsTheBox: ["clash", /^box = /],
    erasesTheSolution: ["erased", "self.solveSudoku(board)"],
    erasesAGiven: ["changed-given", 'board[c][r] = "."'],
    erasesWithZero: ["unsolved", 'board[r][c] = "0"'],
    leavesTheBoard: ["exception", "top, left = r // 3 * 3, c"],
    comparesWhereItShouldWrite: ["recursion", "board[r][c] == str(d)"],
    neverStepsBack: ["loop", "level - 1"],
    skipsTheLastCell: ["unsolved", /range\(80\)/],
  };
  for (const [name, code] of Object.entries(EXERCISES)) {
    test(name, releaseOnly, () => {
      const { verdict, suspects } = judged(code, { until: "nothing", playSeconds: 0.5 });
      const [kind, line] = expected[name];
      assert.deepEqual([verdict.verdict, verdict.cause.kind], ["wrong", kind]);
      const named = suspects.map((suspect) => textOfLine(code, suspect.line));
      assert.ok(
        named.some((text) => line.test?.(text) ?? text === line),
        named.join(" | "),
      );
    });
  }
});

test("a failure comes with a small witness, its steps, what was seen, and a mend that works", () => {
  const code = BARE.replace("board[i][c],", "board[i // 3][c],");
  const { verdict, witness, suspects } = judged(code, { until: "suspects", playSeconds: 0.2 });
  assert.deepEqual([verdict.cause.kind, verdict.cause.unit], ["clash", "column"]);
  assert.ok(verdict.witness.match(/\./g).length <= 4, verdict.witness);
  assert.equal(solve(verdict.board).verdict, "conflict");
  assert.ok(witness.recorded.isWhole && witness.recording.boards > 1);
  const [{ line, evidence, mend }] = suspects;
  assert.match(textOfLine(code, line), /i \/\/ 3\]\[c/);
  assert.match(
    en.evidence(evidence[0], 9),
    /^fits\(\) allowed \d in r\dc\d, though (r\dc\d) .* at \1\./,
  );
  assert.equal(
    code
      .split("\n")
      .with(mend.line - 1, mend.text)
      .join("\n"),
    BARE,
  );
});

const ROWS = JSON.stringify(
  SHORT.replaceAll(".", "0")
    .match(/.{9}/g)
    .map((row) => [...row].map(Number)),
);
const COUNTER = solver("counts-solutions");
const FROM_FIRST_BLANK = `${read("rules.py")}
def solve(board, r, c):
    for d in range(1, 10):
        if fits(board, r, c, d):
            board[r][c] = d
            spot = first_blank(board)
            if not spot or solve(board, *spot):
                return True
            board[r][c] = 0
    return False`;

describe("what is wrong", () => {
  assertVerdicts({
    "a crash between reading and solving": [
      `${BARE}\nb = [[*map(int, input().split())] for _ in range(9)]\nprint("" + len(b))\nsolve(b)`,
      "wrong exception",
    ],
    "a crash after the solving": [
      `${BARE}\nb = ${ROWS}\nsolve(b)\nprint(bored)`,
      "wrong exception",
    ],
    "a crash that the solver has no part in": [`${BARE}\nprint(1 + "")`, "wrong exception"],
    "a name that only LeetCode imports": [
      BARE.replace("range(1, 10)", "map(int, string.digits[1:])"),
      "wrong exception",
    ],
    "a wrapper that loses its helper's work": [
      `${BARE}\ndef solve_sudoku(board):\n    solve([row[:] for row in board])`,
      "wrong not-returned",
    ],
    "a claim to have solved the unsolvable": [
      `${BARE}\ndef solve_sudoku(board):\n    solve(board)\n    return True`,
      "wrong false-success",
    ],
    "a count that stops at one": [
      COUNTER.replace("return total", "return min(total, 1)"),
      "wrong count",
    ],
    "an endless loop with a counter": [
      BARE.replace(
        "    r, c = spot",
        "    n = 0\n    while True:\n        n += 1\n    r, c = spot",
      ),
      "wrong loop",
    ],
  });
});

const IN_A_WINDOW = `from tkinter import *
texts = [[StringVar() for c in range(9)] for r in range(9)]
for c in range(9):
    for r in range(9):
        Entry(textvariable=texts[r][c]).grid(row=r, column=c)
def on_click():
${BARE.replace(/^/gm, "    ")}
    board = [[int(text.get() or 0) for text in row] for row in texts]
    solve(board)
    for at in range(81):
        texts[at // 9][at % 9].set(board[at // 9][at % 9])
Button(text="Clear", command=exit)
Button(text="Solve", command=on_click)
mainloop()`;

describe("what is right", releaseOnly, () => {
  assertVerdicts({
    "LeetCode's names": [RIGHT_SOLVER.replace("range(1, 10)", "string.digits[1:]"), "right solves"],
    "a search for which True means failure": [
      BARE.replace(/(solve\(board\):\n {4}spot.*)/s, (body) =>
        body.replace(/True|False/g, (word) => (word === "True" ? "False" : "True")),
      ).replace("if solve(", "if not solve("),
      "right solves",
    ],
    "a search that starts on a blank": [FROM_FIRST_BLANK, "right solves"],
    "a script that prints the puzzle and then checks its own answer": [
      `${BARE}\nb = ${ROWS}\nprint(b)\nsolve(b)\nprint(b)\nassert b[0][2] == 8 and b[8][0] == 8`,
      "right solves",
    ],
    "a script that writes its answer to a file": [
      `${BARE}\ndef job(name):\n    b = [[*map(int, row.split(","))] for row in open(name)]\n    solve(b)\n    open("C:\\\\out.txt", "w").write(str(b))\njob("/my/own.csv")`,
      "right solves",
    ],
    "a menu, which a digit of the puzzle could choose from": [
      `${BARE}\nb = ${ROWS}\nwhile (c := input()) != "2":\n    if c == "1":\n        solve(b)`,
      "right solves",
    ],
    "a script that only times its solver": [
      `${BARE}\ndef timed(b):\n    solve([row[:] for row in b])\ntimed(${ROWS})\nprint("1 of 1")`,
      "right solves",
    ],
    "a script that makes a table from the board that it builds": [
      `b = [[0] * 9 for _ in range(9)]\nb[0][0] = 5\nFREE = [(r, c) for r in range(9) for c in range(9) if not b[r][c]]\n${BARE.replace("= first_blank(board)", "= next(((r, c) for r, c in FREE if not board[r][c]), None)")}\nsolve(b)`,
      "right solves",
    ],
    "a script that insists on one solution": [
      `${COUNTER}\nb = ${ROWS}\nassert count(b) == 1\n${BARE}\nsolve(b)`,
      "right solves",
    ],
    "tables that another function fills": [
      `DIGITS = []\ndef prepare():\n    DIGITS.extend(range(1, 10))\n${BARE.replace("range(1, 10)", "DIGITS")}`,
      "right solves",
    ],
    "a window that keeps the puzzle in its text boxes": [IN_A_WINDOW, "right solves"],
    "a window that never closes": [
      `from pygame import *\n${BARE}\nwhile True:\n    display.update()`,
      "right solves",
    ],
    "an error on the puzzle with no solution": [
      `${BARE}\ndef solve_sudoku(board):\n    if not solve(board):\n        raise ValueError`,
      "right solves",
    ],
  });
});

describe("what can't be told", () => {
  assertVerdicts({
    "no code": ["", "unknown no-solver"],
    "only a checker": [read("rules.py"), "unknown no-solver"],
    "a syntax error": ["def solve(board:\n    pass", "unknown syntax"],
    "Python 2 that compiles": [BARE.replace("range(1, 10)", "xrange(1, 10)"), "unknown python-2"],
    "a misspelt module": [
      `import radnom\n${BARE.replace("range(1, 10)", "radnom.x")}`,
      "unknown module",
    ],
    "a check in a file that isn't here": [
      `from mine import fits\n${BARE.replace("def fits", "def unused")}`,
      "unknown module",
    ],
    "a call line that isn't Python": [BARE, "unknown call", { call: "solve(" }],
    "a call line that does nothing": [
      BARE,
      "unknown call",
      { call: 'solve(the_puzzle(blank="?"))' },
    ],
  });

  test("an argument that can't be guessed, until the call line gives it", releaseOnly, () => {
    const code = BARE.replaceAll("solve(board)", "solve(board, top)").replace("1, 10", "1, top");
    const { verdict, call } = judged(code);
    assert.deepEqual(
      [verdict.verdict, verdict.cause.kind, call.isSure],
      ["unknown", "call", false],
    );
    assert.equal(judged(code, { call: "solve(the_puzzle(), 10)" }).verdict.verdict, "right");
  });

  test("a run that is out of time names the loop that it was in", releaseOnly, () => {
    const code = "def solve(board):\n    n = 0\n    while n >= 0:\n        n += 1\n";
    assert.deepEqual(judged(code, { seconds: 10, playSeconds: 0.5 }).verdict.cause, {
      kind: "time",
      line: 3,
    });
  });
});

test("a run that is stopped keeps the loop that it was in, or the verdict that it had", () => {
  const after = (...replies) => {
    const watched = unstarted();
    for (const reply of [...replies, { ending: { kind: "stopped" } }]) takeReply(watched, reply);
    return watched.verdict;
  };
  assert.deepEqual(after({ loop: 3 }).cause, { kind: "stopped", line: 3 });
  const verdict = { verdict: "right", cause: { kind: "solves" }, size: 9, puzzles: 38 };
  assert.equal(after({ verdict }), verdict);
  assert.throws(() => after({ verdict: { verdict: "wrong" } }), TypeError);
  assert.throws(() => after({ play: {} }), TypeError);
});

test("pasted code is mended to what it was", () => {
  const code = 'def greet():\n    if True:\n        print("a - b")\n\ngreet()';
  const each = (change) => code.split("\n").map(change).join("\n");
  for (const [pasted, damage] of [
    [each((line) => (/^\w/.test(line) ? ">>> " : "... ") + line), ["prompts"]],
    [each((line) => `    ${line}`), ["margin"]],
    [each((line, at) => `${String(at + 8).padStart(2)}  ${line}`), ["margin"]],
    [each((line, at) => `${at + 8} ${line}`), ["margin"]],
    [`\`\`\`python\n${code}\n\`\`\``, ["margin"]],
    [code.replaceAll("    ", "\u00a0 \u00a0 ").replace(/"(.*)"/, "“$1”"), ["spaces", "quotes"]],
  ]) {
    const { cause } = judged(pasted).verdict;
    assert.deepEqual([cause.kind, cause.damage, cause.mended], ["pasted", damage, code], pasted);
  }
});

test("a file is decoded as Python decodes it", () => {
  const decoded = (text) => {
    const replies = [];
    watcher({ decode: new Uint8Array(Buffer.from(text, "latin1")) }, (reply) =>
      replies.push(reply),
    );
    return replies[0];
  };
  assert.deepEqual(decoded("# coding: gbk\r\n# \xca\xfd"), { text: "# coding: gbk\n# 数" });
  assert.deepEqual(decoded("\xef\xbb\xbfx = 1"), { text: "x = 1" });
  assert.match(decoded("x = 1\n\n# \xe9").undecodable, /utf-8/);
});

test("one puzzle's run leaves nothing for the next", () => {
  const spoiler = `import math, string\nassert not hasattr(math, "seen") and string.digits\nmath.seen = string.digits = None`;
  assert.equal(judged(`${spoiler}\nprint("<b>")`).play.recording.output, "<b>\n");
  assert.equal(pyodide.runPython("import string; string.digits"), "0123456789");
});

test("what it prints is capped", () => {
  const { play } = judged("for _ in range(3000):\n    print('0123456789')");
  assert.deepEqual([play.recording.output.length, play.recorded.outputCut], [20_000, true]);
});

test("the student can choose another board to follow", () => {
  const code = `trail = [0] * 81\n${BARE.replace("(board):\n", "(board):\n    trail[:] = sum(board, [])\n")}`;
  const choice = { function: "solve", board: "trail" };
  const { target, choices } = judged(code, { until: "recorded", choice }).play.following;
  assert.deepEqual([target, choices[0]], [choice, { function: "solve", board: "board" }]);
});

test("the battery kills a slice of the mutants that it was not chosen on", () => {
  const tool = new URL("../../scripts/battery/mutants.py", import.meta.url);
  pyodide.FS.writeFile(
    "mutants.py",
    readFileSync(tool, "utf8").replaceAll("from watcher", "from undoku_watcher"),
  );
  pyodide.FS.mkdirTree("solvers/held-out");
  pyodide.FS.writeFile("solvers/held-out/solver.py", read("mutated/held-out/lists-of-units.py"));
  const [killed, missed] = pyodide
    .runPython(`
import mutants, pathlib
from undoku_watcher.battery import battery
from undoku_watcher.grid import Puzzle, digits_of
mutants.SOLVERS = pathlib.Path("solvers")
made = list(mutants.mutants("held-out", 9))[::${isReleaseRun ? 1 : 4}]
alive = [mutant for mutant in made if not any(map(mutant.fails, battery(9)))]
others = [Puzzle(digits_of("${SHORT}")), *(at.transposed() for at in battery(9)[:-2])]
len(made) - len(alive), [mutant.name for mutant in alive if any(map(mutant.fails, others))]`)
    .toJs();
  assert.ok(killed > 20, `${killed} were killed`);
  assert.deepEqual(missed, []);
});

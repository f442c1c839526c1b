// The console program on big files, compared with `dd` moving as many bytes, and its peak memory.

import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { inRoot } from "../../scripts/support/paths.js";
import { log, run, UserError, which, withProgress } from "../../scripts/support/shell.js";
import { lowerIsBetter } from "../support/table.js";

export const PROGRAM = inRoot("target/release/sudoku");
const MILLION = 1_000_000;
const BYTES_PER_BOARD = 163;
const DD_BLOCK = 65_536;

const MEMORY_LIMIT_MB = 64;
const OUTPUT = "sudoku.txt";
const INPUT = "puzzles.txt";
const SOLVE = [PROGRAM, "solve", INPUT, "--format", "rows", "-o", OUTPUT, "--threads", "2"];

/** @type {import("../support/bench.js").Section} */
export async function* consoleProgram(bench) {
  if (!which("dd")) return log("skipping the console, as there is no dd to compare it with");
  await buildProgram();
  const sets = await bench.sets();
  const { name, puzzles } = sets.find((set) => set.name === "easy") ?? sets[0];
  // The system's temporary folder may be in memory, and the largest run needs 3.3 GB.
  const folder = fs.mkdtempSync(inRoot("target", "bench-"));
  const remove = () => fs.rmSync(folder, { recursive: true, force: true });
  process.once("exit", remove);

  const blocks = `count=${Math.ceil((MILLION * BYTES_PER_BOARD) / DD_BLOCK)}`;
  const grids = await bestOfRounds(
    folder,
    [PROGRAM, "-c", String(MILLION)],
    dd("/dev/zero", blocks),
  );
  yield { where: "console", work: "-c: a million grids", peer: "dd of zeros", ...grids };

  yield* verifying(folder);

  writePuzzles(folder, puzzles, 1);
  const solving = await bestOfRounds(folder, SOLVE, dd(INPUT));
  yield { where: "console", work: `-s: a million ${name}, 2 threads`, peer: "dd copy", ...solving };

  yield* peakMemory(folder, "-s: peak memory, 1 million");
  writePuzzles(folder, puzzles, 10);
  yield* peakMemory(folder, "-s: peak memory, 10 million");
  const tenfold = await bestOfRounds(folder, SOLVE, dd(INPUT), { millions: 10, rounds: 3 });
  yield {
    where: "console",
    work: `-s: ten million ${name}, 2 threads`,
    peer: "dd copy",
    ...tenfold,
  };
  remove();
}

export function buildProgram() {
  return withProgress("compiling the console program", () =>
    run(["cargo", "build", "--quiet", "--release", "--target-dir", "target"]),
  );
}

/**
 * @param {string} input
 * @param {string[]} more
 */
function dd(input, ...more) {
  return ["dd", `if=${input}`, `of=${OUTPUT}`, `bs=${DD_BLOCK}`, ...more];
}

/**
 * @param {string} folder
 * @param {string[]} ours Must write `millions` of complete grids.
 * @param {string[]} theirs
 */
async function bestOfRounds(folder, ours, theirs, { millions = 1, rounds = 9 } = {}) {
  let [our, their] = [Infinity, Infinity];
  for (let round = 0; round < rounds; round++) {
    their = Math.min(their, (await measure(folder, theirs)).ms);
    our = Math.min(our, (await measure(folder, ours)).ms);
  }
  checkOutput(folder, millions);
  return lowerIsBetter("ms", our, their);
}

/**
 * `verify` beside `check`, on the million grids that are in the folder.
 * @param {string} folder
 */
async function* verifying(folder) {
  fs.renameSync(join(folder, OUTPUT), join(folder, INPUT));
  const verify = [PROGRAM, "verify", INPUT, "--count", String(MILLION), "--first", "7"];
  let [ours, theirs] = [Infinity, Infinity];
  for (let round = 0; round < 9; round++) {
    theirs = Math.min(theirs, (await measure(folder, [PROGRAM, "check", INPUT])).ms);
    ours = Math.min(ours, (await measure(folder, verify)).ms);
  }
  const work = "verify: a million grids";
  yield { where: "console", work, peer: "check", ...lowerIsBetter("ms", ours, theirs) };
  yield* peakMemory(folder, "verify: peak memory, 1 million", verify);
}

/**
 * A row for the memory of a command, where the system reports it.
 * @param {string} folder
 * @param {string} work
 */
async function* peakMemory(folder, work, command = [PROGRAM, "-s", INPUT]) {
  const { megabytes } = await measure(folder, command, { watchMemory: true });
  if (megabytes === 0) return;
  const figures = lowerIsBetter("MB", megabytes, MEMORY_LIMIT_MB);
  yield { where: "console", work, peer: "the limit", ...figures };
}

/**
 * Runs a command that writes a new output file.
 * @param {string} folder
 * @param {string[]} command
 */
export async function measure(
  folder,
  [program, ...args],
  { watchMemory = false, expectedStatus = 0 } = {},
) {
  fs.rmSync(join(folder, OUTPUT), { force: true });
  const start = performance.now();
  const child = spawn(program, args, { cwd: folder, stdio: "ignore" });
  let megabytes = 0;
  const watch = () => {
    megabytes = Math.max(megabytes, peakMegabytes(child.pid));
  };
  const watcher = watchMemory ? setInterval(watch, 2) : undefined;
  const [status] = await once(child, "exit");
  const ms = performance.now() - start;
  clearInterval(watcher);
  if (status !== expectedStatus)
    throw new UserError(`\`${program} ${args.join(" ")}\` ended with status ${status}`);
  return { ms, megabytes };
}

/**
 * A process's peak resident memory so far, or 0 on systems other than Linux.
 * @param {number | undefined} pid
 */
function peakMegabytes(pid) {
  try {
    const status = fs.readFileSync(`/proc/${pid}/status`, "utf8");
    return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1024;
  } catch {
    return 0;
  }
}

/**
 * Writes the input in `rows`, repeating `puzzles` as needed.
 * @param {string} folder
 * @param {string[]} puzzles
 * @param {number} millions
 */
function writePuzzles(folder, puzzles, millions) {
  const inRows = puzzles.map((puzzle) =>
    [...puzzle.replaceAll(".", "0")].map((cell, at) => cell + (at % 9 === 8 ? "\n" : " ")).join(""),
  );
  const million = Buffer.alloc(MILLION * BYTES_PER_BOARD, `${inRows.join("\n")}\n`);
  const file = fs.openSync(join(folder, INPUT), "w");
  for (let written = 0; written < millions; written++) fs.writeFileSync(file, million);
  // Otherwise the disk would still be busy with it during the timed runs.
  fs.fsyncSync(file);
  fs.closeSync(file);
}

/**
 * Fails unless the output has the right size, and a complete grid at its end.
 * @param {string} folder
 * @param {number} millions
 */
function checkOutput(folder, millions) {
  const file = fs.openSync(join(folder, OUTPUT), "r");
  const { size } = fs.fstatSync(file);
  const last = Buffer.alloc(BYTES_PER_BOARD - 1);
  fs.readSync(file, last, { position: Math.max(0, size - last.length) });
  fs.closeSync(file);
  const isComplete = /^([1-9][ \n]){81}$/.test(last.toString());
  if (size !== millions * MILLION * BYTES_PER_BOARD - 1 || !isComplete) {
    throw new UserError("the console program's output is not the grids that were asked for");
  }
}

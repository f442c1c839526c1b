// Takes code through its test program and the real compilers, as a student would.

import { exec } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { importSource } from "./sources.js";

const { TestProgram } = await importSource("page/solver/compiled/program.js");
const { compiledLanguageOf } = await importSource("page/solver/compiled/recognise.js");
const { reportRunner } = await importSource("page/solver/compiled/runner.js");
const { judgeCode } = await importSource("page/solver/result.js");

const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

export const programFor = (code, call) => new TestProgram(compiledLanguageOf(code), code, call);

/** What a terminal shows after `command`, in a folder with only that file. */
export async function runInFolder(file, source, command) {
  const folder = mkdtempSync(join(tmpdir(), "undoku-"));
  writeFileSync(join(folder, file), source);
  const shown = await new Promise((resolve) =>
    exec(command, { cwd: folder }, (_, output, errors) => resolve(errors + output)),
  );
  rmSync(folder, { recursive: true });
  return shown;
}

export function outputOf(code, { call, command } = {}) {
  const program = programFor(code, call);
  const usual = program.command(process.platform === "win32");
  return runInFolder(program.file, program.source(CLASSIC), command ?? usual);
}

/** The page's result, once `output` has been pasted. */
export function resultOf(code, output, call) {
  const input = { code, call, output, puzzle: CLASSIC };
  return judgeCode(reportRunner(compiledLanguageOf(code)), input, new AbortController().signal);
}

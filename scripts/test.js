// `npm test`: every check. Arguments choose some: `npm test -- lint`, `npm test -- clippy rust`,
// `npm test -- tests/api`. Those that start with `--test-` go to Node's test runner.

import { cpSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, relative } from "node:path";
import { build } from "./pipeline.js";
import { setUpBrowsers } from "./setup/browsers.js";
import { setUpPackages } from "./setup/packages.js";
import { forWasmBuild, setUpNativeRust, setUpWasmTools, WASM_TARGET } from "./setup/rust.js";
import { compileConsoleProgram } from "./support/console-program.js";
import { filesUnder, inRoot, ROOT } from "./support/paths.js";
import { announce, main, packageScript, run, Stop, say } from "./support/shell.js";

/** @import { Env } from "./support/shell.js" */
/** @typedef {[name: string, check: () => Promise<void>]} Check */

const DENY_WARNINGS = ["--", "--deny", "warnings"];
const BENCH_CRATE = ["--manifest-path", "bench/Cargo.toml"];
const LINTS = ["rustfmt", "biome", "tsc", "clippy"];
/** A browser test spends much of its time waiting for frames. The limit is for memory's sake. */
const FILES_AT_ONCE = Math.min(availableParallelism() + 1, 8);

const args = process.argv.slice(2);
const runnerFlags = args.filter((arg) => arg.startsWith("--test-"));
const words = args.filter((arg) => !runnerFlags.includes(arg));

/**
 * These take turns, since cargo locks its folder, while the Node tests run beside them.
 * @type {Record<string, () => Promise<void>>}
 */
const CHECKS = {
  async rustfmt() {
    await cargo(["fmt", "--check"]);
    await cargo(["fmt", "--check", ...BENCH_CRATE]);
  },
  biome: () => tool([...packageScript("@biomejs/biome/bin/biome"), "check", "--error-on-warnings"]),
  async tsc() {
    for (const project of [".", "scripts", "bench"]) {
      await tool([...packageScript("typescript/bin/tsc"), "--project", project]);
    }
  },
  async clippy() {
    await cargo(["clippy", "--quiet", "--all-targets", ...DENY_WARNINGS]);
    await cargo(["clippy", "--quiet", ...BENCH_CRATE, ...DENY_WARNINGS]);
    const { env, trunkReady } = await setUpWasmTools();
    await trunkReady;
    const forWasm = ["--no-default-features", "--features", "site", "--target", WASM_TARGET];
    await tool(["cargo", "clippy", "--quiet", ...forWasm, ...DENY_WARNINGS], forWasmBuild(env));
  },
  rust: () => cargo(["test", "--quiet"]),
  // The packaged crate is compiled afresh each time, and never run.
  crate: () => cargo(["package", "--quiet", "--allow-dirty", "--config=profile.dev.opt-level=0"]),
};

/** Whether a check's output must wait for its end, so as not to mix with others'. */
let isOutputShared = false;

/**
 * @param {string[]} command
 * @param {Env} [env]
 */
function tool(command, env) {
  return run(command, { env, stdout: "inherit", held: isOutputShared });
}

/** @param {string[]} args */
async function cargo(args) {
  await tool(["cargo", ...args], await setUpNativeRust());
}

/** @param {string} path */
function testFilesUnder(path) {
  return filesUnder(inRoot(path))
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => relative(ROOT, file));
}

/** The names of the checks to run, and the paths whose Node tests to run. */
function chooseChecks() {
  if (words.length === 0) return { names: Object.keys(CHECKS), paths: ["tests"] };
  const asked = words.flatMap((word) => (word === "lint" ? LINTS : word));
  const names = Object.keys(CHECKS).filter((name) => asked.includes(name));
  const paths = asked
    .filter((word) => !names.includes(word))
    .map((word) => (word === "node" ? "tests" : word));
  const unknown = paths.find((path) => testFilesUnder(path).length === 0);
  if (unknown !== undefined) {
    const known = ["lint", ...Object.keys(CHECKS), "node"].join(", ");
    throw new Stop(`"${unknown}" is neither a path with tests nor one of: ${known}`);
  }
  return { names, paths };
}

/**
 * Installs and builds, once, what the checks share.
 * @param {string[]} names
 * @param {string[]} files
 */
async function prepare(names, files) {
  const needsBrowser = files.some((file) =>
    /\b(launch[A-Z]|usePage|useHost|useWebKit)/.test(readFileSync(inRoot(file), "utf8")),
  );
  // tsc takes the types of `#wasm` from the build.
  const needsBuild = files.length > 0 || names.includes("tsc");
  // On a fresh machine the installs overlap, and a missing browser is reported at once.
  await Promise.all([needsBuild && build(), needsBrowser && setUpBrowsers()]);
  if (needsBuild || names.includes("biome")) await setUpPackages();
  if (files.length > 0 && names.includes("rust")) {
    await announce("compiling the Rust tests", shareConsoleProgram);
  }
}

/** Gives the Node tests a copy of `sudoku`, which no later cargo command can lock or replace. */
async function shareConsoleProgram() {
  const program = await compileConsoleProgram(["test", "--no-run"]);
  process.env.SUDOKU_PROGRAM = inRoot("build", basename(program));
  cpSync(program, process.env.SUDOKU_PROGRAM);
}

/** @param {string[]} files */
function runNodeTests(files) {
  const flags = ["--test-reporter=spec", `--test-concurrency=${FILES_AT_ONCE}`, ...runnerFlags];
  return run([process.execPath, "--test", ...flags, ...files], { stdout: "inherit" });
}

/**
 * Runs checks one after another, and gives the failures.
 * @param {Check[]} checks
 */
async function runInTurn(checks) {
  const failures = [];
  for (const [name, check] of checks) {
    const start = performance.now();
    say(`checking ${name}`);
    try {
      await check();
      say(`${name} passed (${Math.round((performance.now() - start) / 1000)} s)`);
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      failures.push({ name, message: error.message });
    }
  }
  return failures;
}

await main(async () => {
  const { names, paths } = chooseChecks();
  const files = [...new Set(paths.flatMap(testFilesUnder))];
  await prepare(names, files);

  isOutputShared = files.length > 0;
  const lanes = [
    runInTurn(names.map((name) => [name, CHECKS[name]])),
    runInTurn(files.length > 0 ? [[paths.join(" "), () => runNodeTests(files)]] : []),
  ];
  const failures = (await Promise.all(lanes)).flat();
  for (const { message } of failures) say(message);
  if (failures.length > 0) throw new Stop(`FAILED: ${failures.map(({ name }) => name).join(", ")}`);
  say(`passed: ${[...names, ...paths].join(", ")}`);
});

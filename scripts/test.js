// `npm test` and, with `--release`, `npm run test:release`. Other arguments choose some checks, as in
// `npm test -- lint tests/api`. Those that start with `--test-` go to Node's test runner.

import { cpSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, relative } from "node:path";
import { LINTS, QUICK_CHECKS, RELEASE_CHECKS } from "./checks.js";
import { build } from "./pipeline.js";
import { setUpBrowsers } from "./setup/browsers.js";
import { setUpCompilers } from "./setup/compilers.js";
import { setUpPackages } from "./setup/packages.js";
import { setUpPython } from "./setup/python.js";
import { compileConsoleProgram } from "./support/console-program.js";
import { filesUnder, inRoot, ROOT } from "./support/paths.js";
import { log, main, run, UserError, withProgress } from "./support/shell.js";
import { writeGroups } from "./support/test-groups.js";

/** A browser test spends much of its time waiting for frames. The limit is for memory's sake. */
const PROCESSES = Math.min(availableParallelism() + 1, 8);
const BROWSER_HELPERS = /\b(launch[A-Z]|sharedChromium|inEachBrowser|usePage|useHost|useWebKit)/;

const args = process.argv.slice(2);
const isRelease = args.includes("--release");
const runnerFlags = args.filter((arg) => arg.startsWith("--test-"));
const selectors = args.filter((arg) => arg !== "--release" && !runnerFlags.includes(arg));
const checks = isRelease ? RELEASE_CHECKS : QUICK_CHECKS;

/**
 * @param {string} file
 * @param {RegExp} pattern
 */
function fileContains(file, pattern) {
  return pattern.test(readFileSync(inRoot(file), "utf8"));
}

/** @param {string} path */
function testFilesUnder(path) {
  return filesUnder(inRoot(path))
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => relative(ROOT, file));
}

/** The names of the checks to run, and the paths whose Node tests to run. */
function selectChecks() {
  const all = Object.keys(checks);
  if (selectors.length === 0) return { names: all, paths: ["tests"] };
  const selected = selectors.flatMap((word) =>
    word === "lint" && !isRelease ? Object.keys(LINTS) : word,
  );
  const names = all.filter((name) => selected.includes(name));
  const paths = selected
    .filter((word) => !names.includes(word))
    .map((word) => (word === "node" ? "tests" : word));
  const unknown = paths.find((path) => testFilesUnder(path).length === 0);
  if (unknown !== undefined) {
    const known = [...(isRelease ? [] : ["lint"]), ...all, "node"].join(", ");
    throw new UserError(`"${unknown}" is neither a path with tests nor one of: ${known}`);
  }
  return { names, paths };
}

/**
 * Installs and builds, once, what the checks share.
 * @param {string[]} names
 * @param {string[]} files
 */
async function prepare(names, files) {
  const isUsed = (/** @type {RegExp} */ helper) => files.some((file) => fileContains(file, helper));
  // tsc takes the types of `#wasm` from the build.
  const needsBuild = files.length > 0 || names.includes("tsc");
  if (isUsed(/support\/(python|pyodide)\.js"/)) await setUpPython();
  if (isUsed(/support\/(compilers|programs)\.js"/)) await setUpCompilers();
  // On a fresh machine the installs overlap, and a missing browser is reported at once.
  await Promise.all([needsBuild && build(), isUsed(BROWSER_HELPERS) && setUpBrowsers(isRelease)]);
  if (needsBuild || names.includes("biome")) await setUpPackages();
  if (files.length > 0 && names.includes("rust")) {
    await withProgress("compiling the Rust tests", shareConsoleProgram);
  }
}

/** Gives the Node tests a copy of `sudoku`, which no later cargo command can lock or replace. */
async function shareConsoleProgram() {
  const program = await compileConsoleProgram(["test", "--no-run"]);
  process.env.SUDOKU_PROGRAM = inRoot("build", basename(program));
  cpSync(program, process.env.SUDOKU_PROGRAM);
}

/**
 * Puts the browser tests in as few processes as keep the cores busy. A file with top-level
 * set-up hooks stays apart, since they would apply to its whole group.
 * @param {string[]} files
 */
function grouped(files) {
  const inBrowser = files.filter(
    (file) => fileContains(file, BROWSER_HELPERS) && !fileContains(file, /^(before|afterEach)/m),
  );
  // A name pattern would skip the test that loads a group.
  if (inBrowser.length <= PROCESSES || runnerFlags.length > 0) return files;
  const others = files.filter((file) => !inBrowser.includes(file));
  return [...writeGroups(inBrowser, PROCESSES), ...others];
}

/** @param {string[]} files */
function runNodeTests(files) {
  const flags = ["--test-reporter=spec", `--test-concurrency=${PROCESSES}`, ...runnerFlags];
  const env = { ...process.env, UNDOKU_TESTS: isRelease ? "release" : "quick" };
  return run([process.execPath, "--test", ...flags, ...grouped(files)], { env, stdout: "inherit" });
}

/**
 * Runs checks one after another, and returns the failures.
 * @param {[name: string, check: () => Promise<void>][]} queue
 */
async function runInSequence(queue) {
  const failures = [];
  for (const [name, check] of queue) {
    const start = performance.now();
    log(`checking ${name}`);
    try {
      await check();
      log(`${name} passed (${Math.round((performance.now() - start) / 1000)} s)`);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      failures.push({ name, message: error.message });
    }
  }
  return failures;
}

await main(async () => {
  const { names, paths } = selectChecks();
  const files = [...new Set(paths.flatMap(testFilesUnder))];
  await prepare(names, files);

  /** @type {import("./checks.js").RunTool} Buffers its output, if the Node tests are printing too. */
  const runTool = (command, env) =>
    run(command, { env, stdout: "inherit", buffered: files.length > 0 });
  // The checks take turns, since cargo locks its folder, while the Node tests run beside them.
  const results = await Promise.all([
    runInSequence(names.map((name) => [name, () => checks[name](runTool)])),
    runInSequence(files.length > 0 ? [[paths.join(" "), () => runNodeTests(files)]] : []),
  ]);
  const failures = results.flat();
  for (const { message } of failures) log(message);
  if (failures.length > 0) {
    throw new UserError(`FAILED: ${failures.map(({ name }) => name).join(", ")}`);
  }
  log(`passed: ${[...names, ...paths].join(", ")}`);
});

// `npm test`: every check. Arguments choose some: `npm test -- lint`, `npm test -- clippy rust`,
// `npm test -- tests/api`. Those that start with `--test-` go to Node's test runner.

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { build } from "./pipeline.js";
import { setUpBrowsers } from "./setup/browsers.js";
import { setUpPackages } from "./setup/packages.js";
import { setUpNativeRust, setUpWasmTools, WASM_TARGET } from "./setup/rust.js";
import { filesUnder, inRoot, ROOT } from "./support/paths.js";
import { main, packageScript, run, Stop, say } from "./support/shell.js";

const DENY_WARNINGS = ["--", "--deny", "warnings"];
const BENCH_CRATE = ["--manifest-path", "bench/Cargo.toml"];
const LINTS = ["rustfmt", "biome", "tsc", "clippy"];

const args = process.argv.slice(2);
const runnerFlags = args.filter((arg) => arg.startsWith("--test-"));
const words = args.filter((arg) => !runnerFlags.includes(arg));

/** @type {Record<string, () => Promise<void>>} */
const CHECKS = {
  async rustfmt() {
    await cargo("fmt", "--check");
    await cargo("fmt", "--check", ...BENCH_CRATE);
  },
  async biome() {
    await setUpPackages();
    await run([...packageScript("@biomejs/biome/bin/biome"), "check", "--error-on-warnings"]);
  },
  async tsc() {
    // The types of `#wasm` come from the build.
    await build();
    await setUpPackages();
    for (const project of [".", "scripts", "bench"]) {
      await run([...packageScript("typescript/bin/tsc"), "--project", project]);
    }
  },
  async clippy() {
    await cargo("clippy", "--quiet", "--all-targets", ...DENY_WARNINGS);
    await cargo("clippy", "--quiet", ...BENCH_CRATE, ...DENY_WARNINGS);
    const { env, trunkReady } = await setUpWasmTools();
    await trunkReady;
    const forWasm = ["--no-default-features", "--target", WASM_TARGET];
    await run(["cargo", "clippy", "--quiet", ...forWasm, ...DENY_WARNINGS], { env });
  },
  rust: () => cargo("test", "--quiet"),
  crate: () => cargo("package", "--quiet", "--allow-dirty"),
  node: () => runNodeTests(testFilesUnder("tests")),
};

/** @param {string[]} args */
async function cargo(...args) {
  await run(["cargo", ...args], { env: await setUpNativeRust(), stdout: "inherit" });
}

/** @param {string} path */
function testFilesUnder(path) {
  return filesUnder(inRoot(path))
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => relative(ROOT, file));
}

/** @param {string[]} files */
async function runNodeTests(files) {
  const needsBrowser = files.some((file) =>
    /\b(launch[A-Z]|usePage|useHost)/.test(readFileSync(inRoot(file), "utf8")),
  );
  await Promise.all([build().then(setUpPackages), needsBrowser && setUpBrowsers()]);
  const runner = [process.execPath, "--test", "--test-reporter=spec", ...runnerFlags];
  await run([...runner, ...files], { stdout: "inherit" });
}

/** @returns {[string, () => Promise<void>][]} */
function chosenChecks() {
  if (words.length === 0) return Object.entries(CHECKS);
  const names = words.flatMap((word) => (word === "lint" ? LINTS : word));
  const paths = names.filter((name) => !Object.hasOwn(CHECKS, name));
  const unknown = paths.find((path) => testFilesUnder(path).length === 0);
  if (unknown !== undefined) {
    const known = ["lint", ...Object.keys(CHECKS)].join(", ");
    throw new Stop(`"${unknown}" is neither a path with tests nor one of: ${known}`);
  }
  const checks = Object.entries(CHECKS).filter(([name]) => names.includes(name));
  const files = paths.flatMap(testFilesUnder);
  return files.length > 0 ? [...checks, [paths.join(" "), () => runNodeTests(files)]] : checks;
}

await main(async () => {
  const checks = chosenChecks();
  // On a fresh machine the installs overlap, and a missing browser is reported at once.
  if (words.length === 0) await Promise.all([build(), setUpBrowsers()]);
  const failed = [];
  for (const [name, check] of checks) {
    say(`checking ${name}`);
    try {
      await check();
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      say(error.message);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new Stop(`FAILED: ${failed.join(", ")}`);
  say(`passed: ${checks.map(([name]) => name).join(", ")}`);
});

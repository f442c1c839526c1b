// The checks that `npm test` and `npm run test:release` run beside the Node tests.

import { setUpPythonCheckers } from "./setup/python.js";
import { forWasmBuild, setUpNativeRust, setUpWasmTools, WASM_TARGET } from "./setup/rust.js";
import { packageScript } from "./support/shell.js";

/** @import { Env } from "./support/shell.js" */
/** @typedef {(command: string[], env?: Env) => Promise<void>} RunTool */
/** @typedef {Record<string, (run: RunTool) => Promise<void>>} Checks */

const DENY_WARNINGS = ["--", "--deny", "warnings"];
const BENCH_CRATE = ["--manifest-path", "bench/Cargo.toml"];

/** @type {Checks} */
export const LINTS = {
  async rustfmt(run) {
    await cargo(run, ["fmt", "--check"]);
    await cargo(run, ["fmt", "--check", ...BENCH_CRATE]);
  },
  biome: (run) =>
    run([...packageScript("@biomejs/biome/bin/biome"), "check", "--error-on-warnings"]),
  async tsc(run) {
    for (const project of [".", "scripts", "bench"]) {
      await run([...packageScript("typescript/bin/tsc"), "--project", project]);
    }
  },
  async ruff(run) {
    const env = await setUpPythonCheckers();
    await run(["ruff", "check", "--quiet"], env);
    await run(["ruff", "format", "--quiet", "--diff"], env);
  },
  mypy: async (run) => run(["mypy", "--no-error-summary"], await setUpPythonCheckers()),
  async clippy(run) {
    await cargo(run, ["clippy", "--quiet", "--all-targets", ...DENY_WARNINGS]);
    // The library must build without `backtrack/fast`.
    await cargo(run, ["clippy", "--quiet", "--lib", "--features=plain-search", ...DENY_WARNINGS]);
    await cargo(run, ["clippy", "--quiet", ...BENCH_CRATE, ...DENY_WARNINGS]);
    const { env, trunkReady } = await setUpWasmTools();
    await trunkReady;
    const forWasm = ["--no-default-features", "--features", "site", "--target", WASM_TARGET];
    await run(["cargo", "clippy", "--quiet", ...forWasm, ...DENY_WARNINGS], forWasmBuild(env));
  },
};

/** @type {Checks} */
export const QUICK_CHECKS = { ...LINTS, rust: (run) => cargo(run, ["test", "--quiet"]) };

/** @type {Checks} */
export const RELEASE_CHECKS = {
  rust: (run) => cargo(run, ["test", "--quiet", "--tests", "--", "--include-ignored"]),
  // The packaged crate is compiled afresh each time, and never run.
  crate: (run) =>
    cargo(run, ["package", "--quiet", "--allow-dirty", "--config=profile.dev.opt-level=0"]),
};

/**
 * @param {RunTool} run
 * @param {string[]} args
 */
async function cargo(run, args) {
  await run(["cargo", ...args], await setUpNativeRust());
}

// Brings dist/ and lib/ up to date, redoing only the steps whose inputs changed. Nothing here may
// import a package until `setUpPackages` has run.

import { readdirSync, readFileSync } from "node:fs";
import { setUpPackages } from "./setup/packages.js";
import { forWasmBuild, hasBindgen, setUpWasmTools, WASM_TARGET } from "./setup/rust.js";
import { BuildStep } from "./support/build-step.js";
import { inRoot } from "./support/paths.js";
import { log, run, withProgress } from "./support/shell.js";

const BUNDLE_INPUTS = [
  "www",
  "src/bin/sudoku/judge/battery.txt",
  "docs/teaching.md",
  "docs/teaching.zh.md",
  "LICENSE",
  "scripts/bundle",
  "scripts/notices",
  "scripts/setup/numpy.js",
  "tsconfig.json",
  "package.json",
  "package-lock.json",
];

export async function build() {
  const wasm = new BuildStep("build/wasm.stamp", trunkInputs(), ["build/wasm", "dist/icon.svg"]);
  const scripts = new BuildStep("build/scripts.stamp", BUNDLE_INPUTS, ["dist", "lib"]);
  if (!wasm.isFresh()) {
    await runTrunk();
  } else if (!scripts.isFresh()) {
    await setUpPackages();
    const { bundle } = await import("./bundle/index.js");
    await bundle(inRoot("dist"));
  } else {
    return log("dist/ and lib/ are up to date");
  }
  wasm.markFresh();
  scripts.markFresh();
}

/** Builds everything: Trunk makes the wasm, and its hook bundles the scripts. */
async function runTrunk() {
  const [env] = await Promise.all([compileWasm(), setUpPackages()]);
  // wasm-bindgen is all that Trunk would download.
  const offline = hasBindgen(env) ? ["--offline"] : [];
  await withProgress("running Trunk", () =>
    run(["trunk", "build", "--skip-version-check", "--log", "warn", ...offline], { env }),
  );
}

/** Runs Trunk's cargo builds in advance, while the other tools may still be installing. */
async function compileWasm() {
  const tools = await setUpWasmTools();
  const env = forWasmBuild(tools.env);
  const cargo = ["cargo", "build", "--quiet", "--target", WASM_TARGET];
  const compile = async () => {
    await run([...cargo, "--release", "--no-default-features", "--features", "site"], { env });
    await run([...cargo, "--profile", "embed", "--package", "undoku-embed"], { env });
  };
  await Promise.all([withProgress("compiling Rust to WebAssembly", compile), tools.trunkReady]);
  return env;
}

function trunkInputs() {
  const modules = readdirSync(inRoot("src")).filter((name) => name !== "bin");
  const links = readFileSync(inRoot("index.html"), "utf8").match(/<link\s[^>]*>/g) ?? [];
  const assets = links
    .filter((link) => link.includes("data-trunk"))
    .flatMap((link) => /\shref="([^"]+)"/.exec(link)?.[1] ?? []);
  const settings = [
    "Cargo.toml",
    "Cargo.lock",
    ".cargo",
    "embed",
    "Trunk.toml",
    "index.html",
    "scripts/trunk-hook.js",
    "scripts/notices/crates.js",
    "scripts/notices/licence.js",
  ];
  return [...modules.map((name) => `src/${name}`), ...assets, ...settings];
}

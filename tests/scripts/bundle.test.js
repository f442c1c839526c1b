import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { deflateSync } from "node:zlib";
import { classicScript, OLDEST_BROWSERS } from "../../scripts/bundle/esbuild.js";
import { EMBED_WASM_FILE } from "../../scripts/bundle/optimize.js";
import { pack } from "../../scripts/bundle/pack.js";
import { wasmUsedBy } from "../../scripts/bundle/tree-shake.js";
import { filesUnder, inRoot } from "../../scripts/support/paths.js";
import { unpack } from "../../www/engine/unpack.js";
import { CLASSIC } from "../support/puzzles.js";
import { releaseOnly } from "../support/release.js";
import { scratchFolder } from "../support/scratch.js";

test("text imports give minified CSS, and other files as they are", async (t) => {
  const folder = scratchFolder(t, {
    "main.js": `
      import css from "./a.css" with { type: "text" };
      import code from "./a.py" with { type: "text" };
      globalThis.result = css + code;`,
    "a.css": '@import "./b.css";\na {\n  top: 0px;\n}\n',
    "b.css": "/* why */\nb { left: 0 }\n",
    "a.py": "if x:\n    pass\n",
  });
  const script = await classicScript(join(folder, "main.js"), "posted");
  assert.equal(runInNewContext(`${script}; result`), "b{left:0}a{top:0}if x:\n    pass\n");
});

test("a classic script is ASCII and safe inside a script tag, and means the same", async (t) => {
  const text = "数独 🧩 \f </script> <!-- <script>";
  const source = `globalThis.result = "${text}".replace(/[数🧩]|<!--/gu, "_") + "${text}";`;
  const entry = join(scratchFolder(t, { "a.js": source }), "a.js");
  // A script with wasm of its own is minified twice.
  for (const wasm of ["posted", new Uint8Array()]) {
    const script = await classicScript(entry, wasm);
    assert.doesNotMatch(script, /[^\n -~]|<\/script|<!--/);
    assert.equal(runInNewContext(`${script}; result`), `_独 _ \f </script> _ <script>${text}`);
  }
});

test("wasm packs smaller than it deflates, and unpacks to the same bytes", async () => {
  const wasm = readFileSync(EMBED_WASM_FILE).subarray(0, 60_000);
  assert.ok(pack(wasm).length * 0.75 < deflateSync(wasm).length * 0.9);
  for (const bytes of [wasm, Buffer.alloc(9000), Buffer.alloc(0)]) {
    assert.ok(bytes.equals(new Uint8Array(await unpack(pack(bytes)))));
  }
});

test("the embed's wasm names no source file, and keeps its errors' words", () => {
  const wasm = readFileSync(EMBED_WASM_FILE, "latin1");
  assert.equal(wasm.match(/src\/[\w/]+\.rs/g), null);
  assert.ok(wasm.includes("is not a strategy"));
});

test("tree-shaken wasm is smaller, and still runs", releaseOnly, async (t) => {
  const source = `
    import { compare } from ${JSON.stringify(inRoot("www/api/compare.js"))};
    import { init } from ${JSON.stringify(inRoot("www/engine/load.js"))};
    globalThis.undos = init().then(() => compare("${CLASSIC}")[0].undos);`;
  const entry = join(scratchFolder(t, { "a.js": source }), "a.js");
  const wasm = await wasmUsedBy(entry);
  assert.ok(wasm.length < readFileSync(EMBED_WASM_FILE).length * 0.85);
  new Function(await classicScript(entry, wasm))();
  assert.equal(await globalThis.undos, 4157);
});

test("the docs and messages name the browsers that the bundles target", () => {
  const named = ["README.md", "docs", "www"]
    .flatMap((path) => filesUnder(inRoot(path)))
    .flatMap(
      (file) => readFileSync(file, "utf8").match(/(Chrome|Firefox|Safari) \d+(\.\d)?/g) ?? [],
    );
  assert.deepEqual([...new Set(named)].sort(), OLDEST_BROWSERS);
});

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../support/scratch.js";
import { startServer } from "../support/server.js";

async function site(t, options) {
  const folder = scratchFolder(t, { "site/index.html": "home", "site-notes.txt": "not served" });
  const server = await startServer({ root: join(folder, "site"), ...options });
  t.after(server.close);
  return server.url;
}

test("the server takes another port if its own is taken", async (t) => {
  const first = await site(t);
  const second = await site(t, { port: Number(new URL(first).port) });
  assert.notEqual(second, first);
  assert.equal(await (await fetch(`${second}?lang=zh`)).text(), "home");
});

test("a missing, malformed or outside path is not found", async (t) => {
  const url = await site(t);
  for (const path of ["missing.js", "%E0%A4", "..%2Fsite-notes.txt"]) {
    assert.equal((await fetch(url + path)).status, 404, path);
  }
});

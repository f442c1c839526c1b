// What the build promises of the files in dist/.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inRoot } from "../../scripts/support/paths.js";
import { launchChromium, openPage } from "../support/browser.js";

const built = (name) => readFileSync(inRoot("dist", name), "utf8");

test("embed.js is ASCII, so that a host's charset cannot hurt it", () => {
  assert.equal(built("embed.js").match(/[^\t\n -~]/g), null);
});

test("the site has no inline script and no path from the host's root", () => {
  const page = built("index.html");
  assert.deepEqual(page.match(/<script\b[^>]*>/g), ['<script type="module" src="app.js">']);
  assert.doesNotMatch(page, /\b(href|src)="\/|data-trunk/);
});

test("offline.html runs from a file with no request, and carries embed.js", async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  await t.test("in Chromium", async (t) => {
    const url = pathToFileURL(inRoot("dist/offline.html")).href;
    const requests = [];
    const prepare = (page) => page.on("request", (request) => requests.push(request.url()));
    const page = await openPage(t, browser, url, { prepare });
    await page.evaluate(() => document.querySelector("undoku-player").ready);
    assert.ok((await page.locator("#embed-source").textContent()) === built("embed.js"));
    assert.deepEqual(
      requests.filter((request) => !/^(blob|data):/.test(request)),
      [url],
    );
  });
});

// The whole site under the one Content-Security-Policy that the docs give, and under a sub-path.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { filesUnder, inRoot } from "../../scripts/support/paths.js";
import { VIEW_NAMES } from "../../www/page/views.js";
import { runCode } from "../solver/run-code.js";
import { drop } from "../support/batch.js";
import { inEachBrowser, until } from "../support/each-browser.js";
import { LEETCODE } from "../support/javascript-solvers.js";
import { CLASSIC } from "../support/puzzles.js";
import { releaseOnly } from "../support/release.js";
import { startServer } from "../support/server.js";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";
const RIGHT = readFileSync(inRoot("www/page/solver/examples/right.py"), "utf8");

/** The first spoils its interpreter beyond Python's own reach. The second needs numpy, and a clean one. */
const SPOILS = `import pyodide_js\npyodide_js.spoiled = True\n${RIGHT}`;
const NEEDS_NUMPY = `import numpy, pyodide_js
assert numpy.arange(9).sum() == 36 and not hasattr(pyodide_js, "spoiled")
${RIGHT}`;

test("wherever the docs or the page give a policy for the site, it is this one", () => {
  const files = [inRoot("README.md"), ...filesUnder(inRoot("docs")), ...filesUnder(inRoot("www"))];
  const lines = files
    .filter((file) => /\.(md|js)$/.test(file) && !file.endsWith("frame.js"))
    .flatMap((file) => readFileSync(file, "utf8").split("\n"))
    .filter((line) => line.includes("worker-src"));
  assert.ok(lines.some((line) => line.includes(POLICY)));
  assert.deepEqual(
    lines.filter((line) => !line.includes("worker-src 'self' blob:")),
    [],
  );
});

inEachBrowser((open) => {
  test("every view works, and breaks no rule", releaseOnly, async (t) => {
    const violations = [];
    let onLastViolation;
    const reported = new Promise((resolve) => {
      onLastViolation = resolve;
    });
    const server = await startServer({
      base: "/course/",
      // The second header only tells the server of what the first blocks, in frames and workers too.
      headers: {
        "content-security-policy": POLICY,
        "content-security-policy-report-only": `${POLICY}; report-uri /course/violation`,
      },
      routes: {
        async violation(request, response) {
          const report = JSON.parse(await text(request))["csp-report"];
          violations.push(`${report["effective-directive"]} ${report["blocked-uri"]}`);
          if (report["effective-directive"] === "media-src") onLastViolation();
          response.end();
        },
      },
    });
    t.after(() => server.close());
    const page = await open(t, `${server.url}#lang=en`, [/media-src/]);
    const shown = (selector) => until(page, (query) => !!document.querySelector(query), selector);
    const said = (words) => until(page, (text) => document.body.textContent.includes(text), words);
    const numpyRequests = () => server.requests.filter((path) => path.endsWith("numpy.zip")).length;

    const uses = {
      watch: () => until(page, () => document.querySelector("undoku-player")?.state?.lanes.length),
      learn: () => shown(".learn-words"),
      check: () => shown(".check"),
      lectures: () => shown(".lectures .card"),
      guide: () => shown(".guide h2"),
      worksheet: () => shown(".sheet"),
      async lab() {
        await shown(".lab");
        await page.evaluate(() => {
          const buttons = [...document.querySelectorAll(".lab button")];
          buttons.find((button) => button.textContent.trim() === "Run").click();
        });
        await said("Finished.");
      },
      async files() {
        await shown(".files");
        await drop(page, "classic.txt", CLASSIC);
        await shown(".solved-list code");
      },
      async solver() {
        await shown(".solver");
        assert.equal(await runCode(page, SPOILS), "right");
        assert.equal(numpyRequests(), 0);
        assert.equal(await runCode(page, NEEDS_NUMPY), "right");
        assert.equal(numpyRequests(), 1);
        assert.equal(await runCode(page, LEETCODE), "right");
      },
    };
    for (const name of VIEW_NAMES) {
      await page.evaluate((view) => location.assign(`#view=${view}&size=4&lang=en`), name);
      await uses[name]();
    }

    // A violation on purpose shows that reports arrive.
    await page.evaluate(() => new Audio("data:,").load());
    await reported;
    assert.deepEqual(
      violations.filter((violation) => !violation.startsWith("media-src")),
      [],
    );
  });
});

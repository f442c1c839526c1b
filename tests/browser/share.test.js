import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { encode } from "uqr";
import { inRoot } from "../../scripts/support/paths.js";
import { STRICT_POLICY, untilReady, useHost } from "../support/host.js";
import {
  assertAccessible,
  assertFits,
  PHONE,
  PROJECTOR,
  playerState,
  press,
  seek,
} from "../support/page.js";
import { CLASSIC } from "../support/puzzles.js";
import { releaseOnly } from "../support/release.js";
import { scratchFolder } from "../support/scratch.js";

const open = useHost();
const OFFLINE = pathToFileURL(inRoot("dist/offline.html")).href;
const EMBED = readFileSync(inRoot("dist/embed.js"), "utf8");

const openSite = (t, hash, options) =>
  open(t, "", { url: `./#${hash}`, viewport: PROJECTOR, ...options });
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function share(page) {
  await press(page, /^(Share|分享)$/);
  await page.waitForFunction(() => {
    const fields = [...document.querySelectorAll(".share textarea")];
    return fields.length > 0 && fields.every(({ value }) => value);
  });
  return page;
}

async function save(t, page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  const path = join(scratchFolder(t), download.suggestedFilename());
  await download.saveAs(path);
  return { path, bytes: readFileSync(path), text: readFileSync(path, "utf8") };
}

/** Looks at the middle of each module in a screenshot of the code. */
async function assertCodeSays(page, text) {
  const { data, size } = encode(text, { ecc: "L", boostEcc: true, border: 4 });
  const shot = await page.locator(".share-code svg").screenshot();
  const seen = await page.evaluate(
    async ([bytes, side]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const middles = Array.from({ length: side }, (_, at) => ((at + 0.5) * image.width) / side);
      return middles.map((y) => middles.map((x) => context.getImageData(x, y, 1, 1).data[0] < 128));
    },
    [[...shot], size],
  );
  // The corners are rounded.
  const inner = (rows) => rows.slice(2, -2).map((row) => row.map(Number).join(""));
  assert.deepEqual(inner(seen), inner(data));
}

test("Share pauses, copies the link, and shows it as a code for a hall", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openSite(t, "strategies=naive,book&step=120&autoplay&theme=dark", {
    permissions,
  });
  await share(page);
  const { step, playing } = await playerState(page);
  const link = await field(page, "Link").inputValue();
  assert.equal(playing, false);
  assert.ok(link.includes(`#puzzle=${CLASSIC}&strategies=naive,book&step=${step}&`), link);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
  await assertCodeSays(page, link);
  assert.ok((await page.locator(".share-code svg").boundingBox()).height > 580);
  await assertFits(page);
  await assertAccessible(page);
});

test("text from a link stays text in a file saved from offline.html", async (t) => {
  const text = '"><img src=x>$&';
  const url = `${OFFLINE}#view=lab&seed=${encodeURIComponent(text)}`;
  const page = await share(await open(t, "", { url, offline: true }));
  const file = pathToFileURL((await save(t, page, "Save as one file")).path).href;
  const copy = await open(t, "", { url: file });
  assert.equal(await copy.getByLabel("Seed").inputValue(), text);
  assert.equal(await copy.locator("img").count(), 0);
});

describe("further cases", releaseOnly, () => {
  test("a tag, a frame and a saved file each give their reader another puzzle", async (t) => {
    const common = "3......31.3..314";
    const site = await share(
      await openSite(t, `puzzle=${common}&strategies=naive&panels=practice`),
    );
    await site.getByLabel("A different puzzle for each reader").check();
    const snippets = await Promise.all(
      ["Tag", "Frame"].map((name) => field(site, name).inputValue()),
    );
    const host = await open(t, snippets.join(""));
    await host.locator("iframe").scrollIntoViewIfNeeded();
    const frame = await (await host.$("iframe")).contentFrame();
    const url = pathToFileURL((await save(t, site, "Save as one file")).path).href;
    for (const reader of [host, frame, await open(t, "", { url })]) {
      await reader.waitForFunction((old) => {
        const puzzle = document.querySelector("undoku-player")?.snapshot?.puzzle;
        return puzzle?.length === old.length && puzzle !== old;
      }, common);
    }
  });

  test("on a local address it warns, and takes a public one, which it remembers", async (t) => {
    const page = await share(await openSite(t, "step=7"));
    const warning = page.locator("#share-warning");
    const type = async (text) => {
      await field(page, "Public address of Undoku").fill(text);
      await page.keyboard.press("Tab");
      return warning.textContent();
    };
    assert.match(await warning.textContent(), /^Others can’t open this link/);
    await assertAccessible(page);
    assert.match(await type("not an address"), /not a web address/);
    assert.match(await field(page, "Link").inputValue(), /^http:\/\/127\.0\.0\.1/);
    assert.match(await type("http://localhost:8080/"), /^Others can’t/);
    assert.match(await type("example.org/undoku/#old"), /now use this address/);

    await page.reload();
    await share(page);
    const link = await field(page, "Link").inputValue();
    assert.match(link, /^https:\/\/example\.org\/undoku\/#puzzle=.*&step=7&/);
    assert.match(await field(page, "Frame").inputValue(), /src="https:\/\/example\.org\/undoku\/#/);
    await assertCodeSays(page, link);
    await type(`example.org/${"x".repeat(3000)}`);
    await page.getByText("too long for a QR code").waitFor();
  });

  test("on a phone, in Chinese, without storage or a clipboard, it still serves", async (t) => {
    const prepare = (page) =>
      page.addInitScript(() => {
        Object.defineProperty(window, "localStorage", { get: () => null.refused });
        Object.defineProperty(navigator, "clipboard", { value: undefined });
        document.execCommand = () => false;
      });
    const page = await share(await openSite(t, "lang=zh", { viewport: PHONE, prepare }));
    await page.getByText("请手动复制").waitFor();
    await field(page, "Undoku 的公开地址").fill("example.org");
    assert.match(await field(page, "链接").inputValue(), /^https:\/\/example\.org\/#/);
    assert.ok(await page.locator("dialog").evaluate((box) => box.scrollWidth <= box.clientWidth));
    await assertAccessible(page);
  });

  for (const hash of [
    "",
    "lesson=seven-or-zero",
    "strategies=naive,book,singles&panels=why&lang=zh",
  ]) {
    test(`the tag for #${hash} holds its place under a strict policy`, async (t) => {
      const site = await share(await openSite(t, hash));
      const tag = await field(site, /^(Tag|标签)$/).inputValue();
      assert.match(tag, /puzzle="\d{81}"/);
      // The engine waits at a gate, so that the page can be measured before it has loaded.
      const gate = `{
      const { compile } = WebAssembly;
      const opened = new Promise((resolve) => (window.openGate = resolve));
      WebAssembly.compile = (bytes) => opened.then(() => compile(bytes));
    }`;
      const routes = {
        "early.html": `<!doctype html><script src="gate.js"></script><main>${tag}</main>`,
        "blocked.html": `<!doctype html><main>${tag.replace(/.*\n/, "")}</main>`,
        "gate.js": gate,
      };
      const headers = { "content-security-policy": STRICT_POLICY };
      const host = await open(t, "", { server: { routes, headers } });
      const heightsAt = (widths) =>
        host.evaluate(async (widths) => {
          const [main, heights] = [document.querySelector("main"), []];
          for (const width of widths) {
            main.style.width = `${width}px`;
            for (const _ of "123") await new Promise(requestAnimationFrame);
            heights.push(main.offsetHeight);
          }
          return heights;
        }, widths);
      const widths = [720, 340, 600, 1000];
      await host.goto(new URL("blocked.html", host.url()).href);
      const [withoutScript] = await heightsAt([720]);
      await host.setViewportSize({ ...PHONE, width: 372 });
      const [onPhone] = await heightsAt([340]);
      await host.goto(new URL("early.html", host.url()).href);
      const reserved = await heightsAt(widths);
      await host.evaluate(() => openGate());
      await untilReady(host);
      const loaded = await heightsAt(widths);

      assert.deepEqual(await playerState(host), await playerState(site));
      assert.ok(Math.abs(withoutScript - loaded[0]) <= 1);
      assert.ok(onPhone >= loaded[1] - 1 && onPhone <= Math.max(loaded[0], loaded[1]) + 1);
      assert.deepEqual(reserved, loaded);
    });
  }

  test("a small figure's tag and link say what its preview shows, and work in a host", async (t) => {
    const site = await share(
      await openSite(t, "puzzle=3000000310300314&step=6&hide-totals&max-steps=20&theme=dark"),
    );
    await press(site, "Small figure…");
    const figure = site.getByRole("dialog", { name: /small figure/ });
    await figure.getByRole("checkbox", { name: "Tree" }).check();
    await figure.getByLabel("Only these steps").fill("5..9");
    await figure.getByLabel("Highlight").fill("r9");
    await figure.getByLabel("Name and count").uncheck();
    await figure.getByRole("button", { name: "Step forward" }).click();
    await site.waitForFunction(() =>
      /step="7"/.test(document.querySelector(".figure textarea").value),
    );
    assert.doesNotMatch(await field(figure, "Tag").inputValue(), /highlight|theme|"figure-1"/);
    await figure.getByLabel("Highlight").fill("r2");
    await site.keyboard.press("Tab");
    await assertAccessible(site);
    const [tag, link] = await figure
      .locator("textarea")
      .evaluateAll((all) => all.map(({ value }) => value));

    const host = await open(t, `<main style="width: 700px">${tag}${link}</main>`);
    await seek(host, 9);
    await host.getByRole("link", { name: "this step" }).click();
    const { snapshot, height } = await host.evaluate(() => ({
      snapshot: player.snapshot,
      height: player.offsetHeight,
    }));
    const expected = {
      strategies: "naive",
      step: "7",
      range: "5..9",
      hide: "header",
      highlight: "r2",
      start: "0",
      "hide-totals": "",
      "max-steps": "20",
    };
    assert.deepEqual(snapshot, {
      ...expected,
      puzzle: "3......31.3..314",
      panels: "steps,why,tree",
    });
    assert.ok(height < 420, `${height}`);
  });

  test("the frame shows the player alone, and fits narrow and wide columns", async (t) => {
    const site = await share(await openSite(t, "lesson=classic&step=30"));
    const host = await open(t, await field(site, "Frame").inputValue());
    const frame = await (await host.$("iframe")).contentFrame();
    await frame.getByRole("button", { name: "Play" }).waitFor();
    assert.deepEqual(await playerState(frame), await playerState(site));
    assert.equal(await frame.locator("nav, .strip").filter({ visible: true }).count(), 0);
    for (const width of [316, 416, 616, 716, 1216]) {
      await host.setViewportSize({ width, height: 1200 });
      await frame.waitForFunction((outer) => innerWidth === outer - 16, width);
      await assertFits(frame, 0, ".panel, .listing, .stack");
      const board = await frame.locator(".board").first().boundingBox();
      const { height } = await host.locator("iframe").boundingBox();
      assert.ok(
        board.width > 150 && (width < 716 || board.width > height / 2),
        `${width}: ${board.width}, ${height}`,
      );
    }
  });

  test("Share's own SVG has each lane's board, counts and sentence", async (t) => {
    const page = await share(await openSite(t, "strategies=naive,book&step=19"));
    const parts = await page.evaluate(
      (text) => {
        const picture = new DOMParser().parseFromString(text, "image/svg+xml");
        const texts = (part) => [...part.querySelectorAll("text")].map((node) => node.textContent);
        return [...picture.querySelectorAll("g")].map((part) => texts(part).join(""));
      },
      (await save(t, page, "SVG")).text,
    );
    const digits = (await playerState(page)).lanes.map(({ board }) => board.replaceAll(".", ""));
    const sentences = await page.locator(".why").allTextContents();
    assert.deepEqual(
      parts.map((text) => text.replace(/^([rc]\d)+/, "")),
      [
        ...[digits[0], "NaiveStep 19 · 14 placed · 5 undos", sentences[0]],
        ...[
          digits[1],
          "Optimized, the book’s code (off by one)Step 19 · 19 placed · 0 undos",
          sentences[1],
        ],
      ],
    );
  });

  test("a saved file opens on its lesson, step and language offline, and saves itself again", async (t) => {
    const openFile = (url) => open(t, "", { url, viewport: PROJECTOR, offline: true });
    const site = await openSite(t, "lesson=seven-or-zero&lang=zh");
    await seek(site, 21);
    const first = await save(t, await share(site), "保存为单个文件");
    assert.match(first.path, /undoku-seven-or-zero-step-21\.html$/);
    assert.equal((await save(t, site, "下载 embed.js")).text, EMBED);

    const saved = await openFile(pathToFileURL(first.path).href);
    const title = (page) => page.locator(".words h2").textContent();
    assert.deepEqual(await playerState(saved), await playerState(site));
    assert.equal(await title(saved), await title(site));

    await seek(saved, 30);
    await press(saved, "English");
    const second = await save(t, await share(saved), "Save as one file");
    assert.match(await saved.locator("#share-warning").textContent(), /names a file/);
    assert.equal((await save(t, saved, "Download embed.js")).text, EMBED);
    assert.equal(second.text.match(/ data-link="#/g).length, 1);
    assert.ok(Math.abs(second.text.length - first.text.length) < 200);

    const again = await openFile(pathToFileURL(second.path).href);
    assert.equal((await playerState(again)).step, 30);
    assert.equal(await title(again), await title(saved));
    assert.equal(await again.locator("header nav").count(), 1);
    const linked = await openFile(`${pathToFileURL(second.path)}#step=3`);
    assert.equal((await playerState(linked)).step, 3);
  });

  test("a site without the files says so, and saves nothing in their place", async (t) => {
    const routes = {
      "offline.html": "<html>Home</html>",
      "embed.js": (_, response) => response.writeHead(404).end(),
    };
    const page = await share(await openSite(t, "", { server: { routes }, allow: [/404/] }));
    await press(page, "Save as one file");
    await page.getByText(/Could not get .*\.html/).waitFor();
    await press(page, "Download embed.js");
    await page.getByText("Could not get embed.js").waitFor();
  });
});

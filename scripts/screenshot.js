// `npm run screenshot`: remakes the README's picture from the built page.

import { build } from "./pipeline.js";
import { browserPath } from "./setup/browsers.js";
import { setUpPackages } from "./setup/packages.js";
import { inRoot } from "./support/paths.js";
import { serve } from "./support/server.js";
import { main, say } from "./support/shell.js";

const PICTURE = "docs/screenshot.png";
/** Naive is at a dead end under its costliest guess, and Optimized has long finished. */
const LINK = "#step=2601&lang=en";

await main(async () => {
  await build();
  await setUpPackages();
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({ executablePath: browserPath("chromium") });
  const server = await serve({ root: inRoot("dist") });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(server.url + LINK);
    await page.getByText("Here it does.").waitFor();
    await page.screenshot({ path: inRoot(PICTURE) });
    say(`wrote ${PICTURE}`);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
});

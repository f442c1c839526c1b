// Finds the browsers that the tests drive, and installs Debian's where it is allowed to.

import { existsSync } from "node:fs";
import { announce, ask, run, Stop, say, which } from "../support/shell.js";

const BROWSERS = {
  chromium: {
    setting: "CHROMIUM",
    debianPackage: "chromium",
    programs: ["chromium", "google-chrome", "chromium-browser", "chrome"],
    places: [
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      `${process.env.ProgramFiles}\\Google\\Chrome\\Application\\chrome.exe`,
    ],
  },
  firefox: {
    setting: "FIREFOX",
    debianPackage: "firefox-esr",
    programs: ["firefox-esr", "firefox"],
    places: [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      `${process.env.ProgramFiles}\\Mozilla Firefox\\firefox.exe`,
    ],
  },
};

/** @typedef {keyof typeof BROWSERS} BrowserName */

const NAMES = /** @type {BrowserName[]} */ (Object.keys(BROWSERS));
const HEADLESS_SHELL = "chromium-headless-shell";

export const WEBKIT_ADVICE =
  "the WebKit tests need Linux, WebKitWebDriver and Xvfb " +
  "(on Debian: sudo apt-get install webkit2gtk-driver xvfb)";

/**
 * The path of a browser's program. Fails with what to install if there is none.
 * @param {BrowserName} name
 */
export function browserPath(name) {
  const path = find(name);
  if (path) return path;
  const { setting, debianPackage } = BROWSERS[name];
  throw new Stop(
    `the browser tests need ${name}. Install it (on Debian: sudo apt-get install ` +
      `${debianPackage} fonts-noto-cjk), or set ${setting} to the path of its program.`,
  );
}

/** The Chromium for tests. Its headless shell opens a page in half the time, having no windows. */
export function lightestChromiumPath() {
  return process.env.CHROMIUM || which(HEADLESS_SHELL) || browserPath("chromium");
}

/** The programs that run WebKit, if both are there. Only Linux has them. */
export function findWebKit() {
  const [driver, xvfb] = [which("WebKitWebDriver"), which("Xvfb")];
  return driver && xvfb ? { driver, xvfb } : undefined;
}

/** Makes sure of the browsers. It uses sudo only where CI is set. */
export async function setUpBrowsers() {
  const isRoot = process.getuid?.() === 0;
  if (which("apt-get") && (isRoot || (process.env.CI && which("sudo")))) {
    const missing = missingPackages();
    if (missing.length > 0) await installDebianPackages(missing, isRoot ? [] : ["sudo", "-n"]);
  }
  for (const name of NAMES) browserPath(name);
  if (findWebKit()) return;
  if (process.env.CI && process.platform === "linux") throw new Stop(WEBKIT_ADVICE);
  say(`skipping some tests: ${WEBKIT_ADVICE}`);
}

function missingPackages() {
  const isInstalled = {
    ...Object.fromEntries(NAMES.map((name) => [BROWSERS[name].debianPackage, find(name)])),
    "webkit2gtk-driver": which("WebKitWebDriver"),
    xvfb: which("Xvfb"),
    "fonts-noto-cjk": ask(["fc-list", ":lang=zh"]),
    // The tests run the programs that the code panel gives.
    python3: which("python3"),
  };
  return Object.entries(isInstalled).flatMap(([name, found]) => (found ? [] : name));
}

/** @param {BrowserName} name */
function find(name) {
  const { setting, programs, places } = BROWSERS[name];
  const found = [...programs.map((program) => which(program)), ...places];
  return process.env[setting] || found.find((path) => path && existsSync(path));
}

/**
 * @param {string[]} packages
 * @param {string[]} sudo
 */
function installDebianPackages(packages, sudo) {
  const apt = [...sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes"];
  return announce(`installing ${packages.join(", ")} with apt-get`, async () => {
    await run([...apt, "update"], { quiet: true });
    // The shell only saves time, and not every distribution has it.
    const shell = ask(["apt-cache", "show", HEADLESS_SHELL]) ? [HEADLESS_SHELL] : [];
    const install = ["install", "--no-install-recommends", ...packages, ...shell];
    await run([...apt, ...install], { quiet: true });
  });
}

// Finds the browsers that the tests drive, and installs Debian's where it is allowed to.

import { existsSync } from "node:fs";
import { announce, ask, run, Stop, which } from "../support/shell.js";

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

/** Makes sure of both browsers. It uses sudo only where CI is set. */
export async function setUpBrowsers() {
  const names = /** @type {BrowserName[]} */ (Object.keys(BROWSERS));
  const missing = names.filter((name) => !find(name)).map((name) => BROWSERS[name].debianPackage);
  const isRoot = process.getuid?.() === 0;
  if (which("apt-get") && (isRoot || (process.env.CI && which("sudo")))) {
    if (!ask(["fc-list", ":lang=zh"])) missing.push("fonts-noto-cjk");
    // The tests run the programs that the code panel gives.
    if (!which("python3")) missing.push("python3");
    if (missing.length > 0) await installDebianPackages(missing, isRoot ? [] : ["sudo", "-n"]);
  }
  for (const name of names) browserPath(name);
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
    await run([...apt, "install", "--no-install-recommends", ...packages], { quiet: true });
  });
}

// What the Lab and Files both say about a file.

import { number } from "../format.js";
import { count } from "./plural.js";

export default {
  choose: "Choose a file…",
  /** @param {string} name */
  reading: (name) => `Reading “${name}”…`,
  /** @param {string} name The cause follows. */
  notRead: (name) => `“${name}” was not read. `,
  /** @param {import("../../page/batch/read.js").Skipped} skipped */
  skipped: ({ count: lines, line, text }) =>
    `Skipped ${count(lines, "line")} with no puzzle. ${lines === 1 ? "It" : "The first"} is line ${number(line)}: “${text}”.`,
  /** @param {string} name @param {string[]} others */
  otherFiles: (name, others) =>
    `Only “${name}” was read, and not “${others[0]}”${others.length > 1 ? ` or ${number(others.length - 1)} more` : ""}. Drop one file at a time.`,
};

// What the Lab and Files both say about a file.

import { number } from "../format.js";

export default {
  choose: "Choose a file…",
  /** @param {string} name */
  reading: (name) => `Reading “${name}”…`,
  /** @param {string} name The cause follows. */
  notRead: (name) => `“${name}” was not read. `,
  /** @param {string} name @param {string[]} others */
  otherFiles: (name, others) =>
    `Only “${name}” was read, and not “${others[0]}”${others.length > 1 ? ` or ${number(others.length - 1)} more` : ""}. Drop one file at a time.`,
};

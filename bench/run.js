// The benchmark: `npm run bench [-- [FOLDER] [SECTION…]]`. Prints one table on standard output.
// docs/performance.md has the method.

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { log, main, UserError } from "../scripts/support/shell.js";
import { awkward } from "./sections/awkward.js";
import { wholeClass } from "./sections/class.js";
import { consoleProgram } from "./sections/console.js";
import { counting } from "./sections/counting.js";
import { embed } from "./sections/embed.js";
import { generating } from "./sections/generating.js";
import { grading } from "./sections/grading.js";
import { orders } from "./sections/orders.js";
import { packages } from "./sections/packages.js";
import { animation, player } from "./sections/player.js";
import { reviewing } from "./sections/reviewing.js";
import { solving } from "./sections/solving.js";
import { strategies } from "./sections/strategies.js";
import { Bench } from "./support/bench.js";
import { formatTable } from "./support/table.js";

/** @type {Record<string, import("./support/bench.js").Section>} */
const SECTIONS = {
  solving,
  generating,
  awkward,
  packages,
  counting,
  strategies,
  embed,
  player,
  animation,
  orders,
  grading,
  console: consoleProgram,
  reviewing,
  class: wholeClass,
};

/** @param {string[]} args */
function readArguments(args) {
  const named = args.filter((arg) => Object.hasOwn(SECTIONS, arg));
  const [path, ...extra] = args.filter((arg) => !named.includes(arg));
  // npm runs scripts at the project's root, and puts the user's working folder in INIT_CWD.
  const folder = path && resolve(process.env.INIT_CWD ?? ".", path);
  if (folder && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(
      `"${path}" is neither a folder nor one of: ${Object.keys(SECTIONS).join(", ")}`,
    );
  }
  if (extra.length > 0)
    throw new UserError(`"${extra[0]}" is not a section, and only one folder can be given`);
  return { folder, names: named.length > 0 ? named : Object.keys(SECTIONS) };
}

await main(async () => {
  const { folder, names } = readArguments(process.argv.slice(2));
  const bench = new Bench(folder);
  try {
    const rows = [];
    for (const name of names) {
      log(`timing ${name}`);
      for await (const row of SECTIONS[name](bench)) rows.push(row);
    }
    console.log(`${await bench.describeMachine()}\n\n${formatTable(rows)}`);
  } finally {
    await bench.close();
  }
});

// Runs the programs that the code panel copies.

import { execSync } from "node:child_process";
import { runInNewContext } from "node:vm";
import { runPrograms } from "./python.js";
import { scratchFolder } from "./scratch.js";

const linesOf = (printed) => printed.filter(Boolean);

/** The lines that each program prints, with no new process for each. Python or JavaScript only. */
export function runQuickly(codeLang, programs) {
  if (codeLang === "python") return runPrograms(programs).map(({ printed }) => linesOf(printed));
  return programs.map((program) => {
    const printed = [];
    runInNewContext(program, { console: { log: (line) => printed.push(line) } });
    return linesOf(printed);
  });
}

/** The same in any language, by the command in each program's second line. */
export function runAsTold(t, programs) {
  return programs.map((program) => {
    const command = program.split("\n")[1].replace(/^\S+ /, "");
    const cwd = scratchFolder(t, { [command.match(/main\.\w+/i)[0]]: program });
    return linesOf(execSync(command, { cwd, encoding: "utf8" }).split(/\r?\n/));
  });
}

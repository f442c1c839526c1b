// Puts the watcher into Pyodide. It runs in the view's worker, and in Node for the tests.

import puzzles from "../../../../../src/bin/sudoku/judge/battery.txt" with { type: "text" };
import init from "./__init__.py" with { type: "text" };
import battery from "./battery.py" with { type: "text" };
import boards from "./boards.py" with { type: "text" };
import calls from "./calls.py" with { type: "text" };
import checks from "./checks.py" with { type: "text" };
import choose from "./choose.py" with { type: "text" };
import clock from "./clock.py" with { type: "text" };
import coverage from "./coverage.py" with { type: "text" };
import edits from "./edits.py" with { type: "text" };
import errors from "./errors.py" with { type: "text" };
import exam from "./exam.py" with { type: "text" };
import grid from "./grid.py" with { type: "text" };
import guesses from "./guesses.py" with { type: "text" };
import imports from "./imports.py" with { type: "text" };
import judge from "./judge.py" with { type: "text" };
import literals from "./literals.py" with { type: "text" };
import loops from "./loops.py" with { type: "text" };
import monitor from "./monitor.py" with { type: "text" };
import outline from "./outline.py" with { type: "text" };
import pasted from "./pasted.py" with { type: "text" };
import probe from "./probe.py" with { type: "text" };
import program from "./program.py" with { type: "text" };
import recorder from "./recorder.py" with { type: "text" };
import results from "./results.py" with { type: "text" };
import run from "./run.py" with { type: "text" };
import standIn from "./stand_in.py" with { type: "text" };
import streams from "./streams.py" with { type: "text" };
import suspects from "./suspects.py" with { type: "text" };
import variants from "./variants.py" with { type: "text" };
import widgets from "./widgets.py" with { type: "text" };
import witness from "./witness.py" with { type: "text" };

/** @import { DecodeRequest, Reply, Request } from "../../protocol.js" */

const FILES = {
  "__init__.py": init,
  "battery.py": battery,
  "battery.txt": puzzles,
  "boards.py": boards,
  "calls.py": calls,
  "checks.py": checks,
  "choose.py": choose,
  "clock.py": clock,
  "coverage.py": coverage,
  "edits.py": edits,
  "errors.py": errors,
  "exam.py": exam,
  "grid.py": grid,
  "guesses.py": guesses,
  "imports.py": imports,
  "judge.py": judge,
  "literals.py": literals,
  "loops.py": loops,
  "monitor.py": monitor,
  "outline.py": outline,
  "pasted.py": pasted,
  "probe.py": probe,
  "program.py": program,
  "recorder.py": recorder,
  "results.py": results,
  "run.py": run,
  "stand_in.py": standIn,
  "streams.py": streams,
  "suspects.py": suspects,
  "widgets.py": widgets,
  "variants.py": variants,
  "witness.py": witness,
};
const PACKAGE = "undoku_watcher";
const HEARTBEAT_MS = 25;
const SIGINT = 2;

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @returns {(request: Request | DecodeRequest, reply: (reply: Reply) => void) => void}
 */
export function installWatcher(pyodide) {
  pyodide.FS.mkdirTree(PACKAGE);
  for (const [name, text] of Object.entries(FILES)) {
    pyodide.FS.writeFile(`${PACKAGE}/${name}`, text);
  }
  const watcher = pyodide.pyimport(`${PACKAGE}.judge`);

  return (request, reply) => {
    /** @param {string} json */
    const send = (json) => reply(JSON.parse(json));
    if ("decode" in request) return send(watcher.decode(pyodide.toPy(request.decode)));
    /** @type {(events: import("pyodide/ffi").PyBuffer, output: string, cells: number) => void} */
    const sendEvents = (events, output, cells) =>
      reply({ events: new Uint32Array(events.toJs().buffer), output, cells });
    pyodide.setInterruptBuffer(heartbeat());
    try {
      watcher.judge(JSON.stringify(request), send, sendEvents);
    } finally {
      pyodide.setInterruptBuffer(new Uint8Array(1));
    }
  };
}

/**
 * Python polls the first byte of its interrupt buffer for a signal. Without shared memory no other
 * thread can set it, so this one sets itself by the clock.
 */
function heartbeat() {
  let polls = 0;
  let due = performance.now() + HEARTBEAT_MS;
  const buffer = {
    get 0() {
      if (++polls % 16 !== 0 || performance.now() < due) return 0;
      due = performance.now() + HEARTBEAT_MS;
      return SIGINT;
    },
    set 0(_cleared) {},
  };
  return /** @type {Uint8Array} */ (/** @type {unknown} */ (buffer));
}

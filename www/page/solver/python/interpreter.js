// The watcher inside Pyodide. It runs in the view's worker, and in Node for the tests.

import init from "./watcher/__init__.py" with { type: "text" };
import answers from "./watcher/answers.py" with { type: "text" };
import boards from "./watcher/boards.py" with { type: "text" };
import loops from "./watcher/loops.py" with { type: "text" };
import plans from "./watcher/plans.py" with { type: "text" };
import probe from "./watcher/probe.py" with { type: "text" };
import program from "./watcher/program.py" with { type: "text" };
import recorder from "./watcher/recorder.py" with { type: "text" };
import run from "./watcher/run.py" with { type: "text" };
import watch from "./watcher/watch.py" with { type: "text" };

/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {import("./protocol.js").Reply} Reply */
/** @typedef {(request: import("./protocol.js").Request, reply: (reply: Reply) => void) => Promise<void>} Watch */

const MODULES = {
  __init__: init,
  answers,
  boards,
  loops,
  plans,
  probe,
  program,
  recorder,
  run,
  watch,
};
const PACKAGE = "undoku_watcher";
const HEARTBEAT_MS = 50;
const SIGINT = 2;

/**
 * @param {Pyodide} pyodide
 * @returns {Watch}
 */
export function installWatcher(pyodide) {
  pyodide.FS.mkdirTree(PACKAGE);
  for (const [name, source] of Object.entries(MODULES)) {
    pyodide.FS.writeFile(`${PACKAGE}/${name}.py`, source);
  }
  const watcher = pyodide.pyimport(PACKAGE);

  return async (request, reply) => {
    const missing = await loadImports(pyodide, request.code, reply);
    if (missing.length > 0)
      return reply({ ending: { kind: "package", message: missing.join(", ") } });
    /** @type {(events: import("pyodide/ffi").PyBuffer, output: string, cells: number) => void} */
    const send = (events, output, cells) =>
      reply({ events: new Uint32Array(events.toJs().buffer), output, cells });
    /** @param {string} json */
    const announce = (json) => reply({ following: JSON.parse(json) });

    reply({ started: true });
    pyodide.setInterruptBuffer(heartbeat());
    try {
      reply({ ending: JSON.parse(watcher.watch(JSON.stringify(request), send, announce)) });
    } finally {
      pyodide.setInterruptBuffer(new Uint8Array(1));
    }
  };
}

/**
 * Fetches the packages of Pyodide's distribution that `code` imports.
 * @param {Pyodide} pyodide
 * @param {string} code
 * @param {(reply: Reply) => void} reply
 * @returns {Promise<string[]>} Those that could not be fetched.
 */
async function loadImports(pyodide, code, reply) {
  const found = pyodide.pyimport("pyodide.code").find_imports(code);
  /** @type {string[]} */
  const imports = found.toJs();
  found.destroy();
  const packages = Object.values(pyodide.lockfile.packages)
    .filter((entry) => entry.imports.some((name) => imports.includes(name)))
    .map((entry) => entry.name);
  const missing = () => packages.filter((name) => !(name in pyodide.loadedPackages));
  if (packages.length > 0) reply({ packages });
  if (missing().length > 0) {
    await pyodide.loadPackage(missing(), { messageCallback() {}, errorCallback() {} });
    // A first import takes seconds, which would use up a probe's time.
    for (const name of imports.filter((name) => packages.includes(name))) {
      pyodide.runPython(`import contextlib\nwith contextlib.suppress(Exception): import ${name}`);
    }
  }
  return missing();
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

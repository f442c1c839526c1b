// A Python solver's time in the site's own worker, and in a plain Pyodide. It runs in the page.

const FOLDER = "/dist/python/";
const TURNS = 5;

/** @type {Promise<{ runPython(code: string): unknown }> | undefined} */
let plain;
/** @type {Worker | undefined} */
let worker;

/**
 * The best of some turns, in milliseconds. The watched time includes finding what to follow.
 * @param {{ code: string, call: string, puzzle: string }} job `call` starts `code` on `puzzle`.
 */
export async function timeSolver({ code, call, puzzle }) {
  plain ??= loadPlain();
  const pyodide = await plain;
  const best = { watched: Infinity, unwatched: Infinity, boards: 0 };
  for (let turn = 0; turn < TURNS; turn++) {
    let start = performance.now();
    pyodide.runPython(`from typing import List\n${code}\npuzzle = "${puzzle}"\n${call}`);
    best.unwatched = Math.min(best.unwatched, performance.now() - start);
    start = performance.now();
    best.boards = await watch({ code, puzzle, seconds: 60, boards: 1e6 });
    best.watched = Math.min(best.watched, performance.now() - start);
  }
  return best;
}

async function loadPlain() {
  const { loadPyodide } = await import(`${FOLDER}pyodide.js`);
  const { default: createPyodideModule } = await import(`${FOLDER}pyodide.asm.js`);
  return loadPyodide({ indexURL: FOLDER, createPyodideModule });
}

/**
 * @param {object} request
 * @returns {Promise<number>} The boards that were recorded.
 */
function watch(request) {
  worker ??= new Worker(`${FOLDER}worker.js`, { type: "module" });
  const started = worker;
  let boards = 0;
  return new Promise((resolve) => {
    started.onmessage = ({ data: { events = [], ending } }) => {
      for (const event of events) boards += Number(((event >> 11) & 3) === 2);
      if (ending) resolve(boards);
    };
    started.postMessage(request);
  });
}

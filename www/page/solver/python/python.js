// The page's side of the worker that holds Python.

import { Recording } from "./recording.js";

/** @typedef {import("./protocol.js").Request} Request */
/** @typedef {import("./protocol.js").Reply} Reply */
/** @typedef {import("./protocol.js").Ending} Ending */

/**
 * A run, as far as it has come.
 * @typedef {object} Watched
 * @property {Recording} recording
 * @property {import("./protocol.js").Following | null} following
 * @property {string[]} packages Those of Pyodide's distribution that the code imports.
 * @property {number} loaded The share of Python that has been downloaded.
 * @property {boolean} started
 * @property {Ending | null} ending
 */

/** Python ends a run itself, unless the code catches that or is inside one long built-in call. */
const GRACE_SECONDS = 2;

/** @returns {Watched} */
export function unstarted() {
  const recording = new Recording();
  return { recording, following: null, packages: [], loaded: 0, started: false, ending: null };
}

/**
 * @param {Watched} watched
 * @param {Reply} reply
 */
export function takeReply(watched, reply) {
  if ("events" in reply) watched.recording.add(reply);
  else Object.assign(watched, reply);
}

export class Python {
  #address;
  /** @type {Worker | undefined} */
  #worker;

  /** @param {string} address The worker's script. */
  constructor(address) {
    this.#address = address;
  }

  /**
   * Runs code, one request at a time. Python is loaded by the first.
   * @param {Request} request
   * @param {AbortSignal} signal Stops the run at once, with what it has seen.
   * @param {(watched: Watched) => void} onProgress
   * @returns {Promise<Watched>}
   */
  run(request, signal, onProgress) {
    const watched = unstarted();
    return new Promise((resolve) => {
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      const stop = () => abandon("stopped");
      const finish = () => {
        clearTimeout(timer);
        signal.removeEventListener("abort", stop);
        resolve(watched);
      };
      /** @param {Ending["kind"]} kind */
      const abandon = (kind) => {
        if (this.#worker)
          Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
        this.#worker = undefined;
        watched.ending = { kind };
        finish();
      };

      try {
        if (!this.#worker) onProgress(watched);
        this.#worker ??= new Worker(this.#address, { type: "module" });
      } catch {
        return abandon("unavailable");
      }
      signal.addEventListener("abort", stop);
      this.#worker.onerror = () => abandon(watched.started ? "crashed" : "unavailable");
      /** @param {MessageEvent<Reply>} event */
      this.#worker.onmessage = ({ data: reply }) => {
        takeReply(watched, reply);
        const kind = watched.ending?.kind;
        if (kind) return kind === "crashed" || kind === "unavailable" ? abandon(kind) : finish();
        if ("started" in reply) {
          timer = setTimeout(() => abandon("time"), (request.seconds + GRACE_SECONDS) * 1000);
        }
        onProgress(watched);
      };
      this.#worker.postMessage(request);
    });
  }
}

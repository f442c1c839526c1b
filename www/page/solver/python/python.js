// The page's side of Python. Each request gets an interpreter that has run nothing, so that no
// program can spoil the next.

import { Sandbox } from "../sandbox/sandbox.js";
import { Downloads } from "./downloads.js";

/** @import { FileName } from "./downloads.js" */
/** @import { Command } from "./worker.js" */

/** @typedef {"finished" | "stopped" | "time" | "crashed" | "unavailable"} Outcome */

/** @type {FileName[]} */
const PYTHON_FILES = ["worker.js", "pyodide.asm.wasm", "python_stdlib.zip"];

export class Python {
  #folder;
  #downloads;
  /** @type {Set<() => void>} */
  #progressListeners = new Set();
  /** @type {Promise<Sandbox> | undefined} */
  #sandbox;
  /** @type {Promise<Interpreter | undefined> | undefined} Started ahead of its request. */
  #spare;
  /** @type {Uint8Array | undefined} The first interpreter's memory, from before it ran any code. */
  #snapshot;

  /** @param {URL} folder Where the build put Python's files. */
  constructor(folder) {
    this.#folder = folder;
    this.#downloads = new Downloads(folder, () => {
      for (const listener of this.#progressListeners) listener();
    });
  }

  /**
   * Never rejects. Several may run at once.
   * @param {{ code?: string, decode?: Uint8Array }} request For the watcher.
   * @param {Omit<import("../languages.js").RunOptions, "onReply"> & { onReply: (reply: any) => void }} options
   *   The code that runs can forge a reply. One that `onReply` refuses ends the run as `crashed`.
   * @returns {Promise<Outcome>}
   */
  async run(request, { signal, seconds, onReply }) {
    if (signal.aborted) return "stopped";
    const withNumpy = PYTHON_FILE_BYTES["numpy.zip"] > 0 && importsNumpy(request.code ?? "");
    const files = PYTHON_FILES.concat(withNumpy ? ["numpy.zip"] : []);
    const packages = withNumpy ? ["numpy"] : [];
    const report = (started = false) =>
      onReply({ loaded: this.#downloads.share(files), packages, started });
    /** @type {Promise<"stopped">} */
    const stopped = new Promise((resolve) => {
      signal.addEventListener("abort", () => resolve("stopped"));
    });

    report();
    this.#progressListeners.add(report);
    const starting = this.#take(withNumpy);
    const interpreter = await Promise.race([starting, stopped]);
    this.#progressListeners.delete(report);
    if (interpreter === "stopped") {
      if (this.#spare) starting.then((unused) => unused?.close());
      else this.#spare = starting;
      return "stopped";
    }
    if (!interpreter) return "unavailable";

    report(true);
    const finished = interpreter.send({ request }, onReply);
    /** @type {Promise<"time">} */
    const late = new Promise((resolve) => setTimeout(resolve, seconds * 1000, "time"));
    const outcome = await Promise.race([finished, stopped, late]).catch(() => CRASHED);
    interpreter.close();
    this.#spare ??= this.#take(withNumpy);
    return outcome ?? "finished";
  }

  /**
   * The spare interpreter, or else a new one; `undefined` if a file can't be had or won't run.
   * @param {boolean} withNumpy
   */
  async #take(withNumpy) {
    const spare = this.#spare;
    this.#spare = undefined;
    const wheel = withNumpy ? this.#downloads.get("numpy.zip") : undefined;
    /** @type {Interpreter | undefined} */
    let interpreter;
    try {
      interpreter = (await spare) ?? (await this.#start());
      if (wheel && !interpreter.hasNumpy) {
        await interpreter.send({ numpy: await (await wheel).arrayBuffer() });
      }
      return interpreter;
    } catch {
      interpreter?.close();
    }
  }

  async #start() {
    this.#sandbox ??= Sandbox.open(new URL("frame.js", this.#folder)).catch((error) => {
      this.#sandbox = undefined;
      throw error;
    });
    const [sandbox, script, wasm, stdlib] = await Promise.all([
      this.#sandbox,
      this.#downloads.get("worker.js").then((file) => file.text()),
      this.#downloads.get("pyodide.asm.wasm").then((file) => file.arrayBuffer()),
      this.#downloads.get("python_stdlib.zip").then((file) => file.arrayBuffer()),
    ]);
    const interpreter = new Interpreter(sandbox, script);
    const start = { wasm, stdlib, snapshot: this.#snapshot, touchPoints: navigator.maxTouchPoints };
    await interpreter.send({ start }, (snapshot) => {
      this.#snapshot = snapshot;
    });
    return interpreter;
  }
}

/** @type {Outcome} */
const CRASHED = "crashed";

/** One worker.js. A command that fails closes it. */
class Interpreter {
  hasNumpy = false;
  #worker;
  /** @type {(message: any) => void} */
  #onMessage = () => {};

  /**
   * @param {Sandbox} sandbox
   * @param {string} script
   */
  constructor(sandbox, script) {
    const hear = (/** @type {unknown} */ message) => this.#onMessage(message);
    this.#worker = sandbox.start(script, hear, () => hear("failed"));
  }

  /**
   * @param {Command} command
   * @param {(reply: any) => void} [onReply]
   * @returns {Promise<undefined>}
   */
  send(command, onReply) {
    this.hasNumpy ||= "numpy" in command;
    return new Promise((resolve, reject) => {
      this.#onMessage = (message) => {
        try {
          if (message === "done") resolve(undefined);
          else if (message === "failed") throw new Error("Python failed");
          else onReply?.(message.reply);
        } catch (error) {
          this.close();
          reject(error);
        }
      };
      this.#worker.post(command);
    });
  }

  close() {
    this.#worker.close();
  }
}

/**
 * Whether a line imports numpy or a part of it, by a statement or by a call.
 * @param {string} code
 */
function importsNumpy(code) {
  const lines = code.replace(/\\\r?\n/g, "").split(/[\r\n]/);
  const statements = lines.map((line) => line.split("#")[0]);
  return statements.some((line) => line.includes("import") && /\bnumpy\b/.test(line));
}

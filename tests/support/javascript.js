// Runs a student's JavaScript as the page does, with Node's threads in place of the sandbox.

import { Worker } from "node:worker_threads";
import { harnessScript } from "../../scripts/bundle/esbuild.js";
import { importSource } from "./sources.js";

const { examine } = await importSource("page/solver/javascript/examine.js");
const harness = await harnessScript();

const AS_WEB_WORKER = `
  const { parentPort, workerData } = require("node:worker_threads");
  process.on("unhandledRejection", () => {});
  globalThis.postMessage = (data) => parentPort.postMessage(data);
  globalThis.addEventListener = (type, listener) => parentPort.on(type, (data) => listener({ data }));
  require("node:vm").runInThisContext(workerData);`;

const workers = {
  start(script, onMessage, onFailure) {
    const worker = new Worker(AS_WEB_WORKER, { eval: true, workerData: script, execArgv: [] });
    worker.on("message", onMessage).on("error", onFailure);
    return { post: (data) => worker.postMessage(data), close: () => worker.terminate() };
  },
};

/** A runner, as languages.js has them. The limits are generous, so that a busy machine changes nothing. */
export const javaScript = {
  async run(request, { signal: stop, onReply }) {
    const ending = new AbortController();
    const signal = AbortSignal.any([stop, ending.signal]);
    try {
      await examine({ ...request, seconds: 300 }, { workers, harness, signal }, onReply);
    } catch (error) {
      if (!stop.aborted) throw error;
    } finally {
      ending.abort();
    }
    return "finished";
  },
};

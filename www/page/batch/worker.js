// A worker's script. It is posted the engine's code, and then one task at a time.

import { initFromModule } from "../../engine/load.js";
import { TASKS } from "./tasks.js";

/** @param {import("./workers.js").Reply} reply */
function post(reply) {
  const bytes = Object.values(reply.result ?? {}).filter((value) => value instanceof Uint8Array);
  postMessage(reply, { transfer: bytes.map(({ buffer }) => buffer) });
}

/** @param {MessageEvent<import("./workers.js").Request>} event */
globalThis.onmessage = async ({ data: { engine, task, input } }) => {
  try {
    if (engine) initFromModule(engine);
    post({ result: await TASKS[task](input, (progress) => post({ progress })) });
  } catch (error) {
    // A posted `Error` would lose its `reason`.
    const { message, reason } = /** @type {import("../../api.js").UndokuError} */ (error);
    post({ fault: { message, reason } });
  }
};

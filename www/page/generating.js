import { startGenerating } from "../api/generate.js";
import { schedule } from "../player/shared.js";

/**
 * Generates between the page's other work. It resolves to nothing if it is cancelled.
 * @param {import("../api.js").GenerateOptions} options
 * @param {AbortSignal} signal
 * @returns {Promise<import("../api.js").Generated | null>}
 */
export async function generateInSlices(options, signal) {
  const job = startGenerating(options);
  try {
    return await new Promise((resolve, reject) => {
      schedule(() => {
        try {
          const generated = signal.aborted ? null : job.work();
          if (!generated && !signal.aborted) return false;
          resolve(generated);
        } catch (error) {
          reject(error);
        }
        return true;
      });
    });
  } finally {
    job.free();
  }
}

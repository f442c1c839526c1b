// Makes a looping GIF of a range of steps. Every frame is a step that the search really reached.

import { nextTask } from "../../../engine/next-task.js";
import { Stills } from "../../../player/stills.js";
import { linesOf } from "../../../replay/lines.js";
import { SLIDE } from "./arrange.js";
import { newContext, paintPicture } from "./formats.js";
import { sampleSteps } from "./frames.js";
import { GifWriter } from "./gif.js";
import { pictureOf } from "./picture.js";

/** The last frame stays this much longer, so that the loop has a clear end. */
const END_PAUSE_SECONDS = 2;

/** @typedef {{ step: number, line?: number }} GifFrame */

/**
 * @typedef {object} AnimationPlan
 * @property {number} from
 * @property {number} to The run's end, if that is sooner.
 * @property {number} mostFrames
 * @property {number} seconds For each frame.
 */

/**
 * @param {import("../../../player/attributes.js").Attributes} snapshot
 * @param {import("../../../locales/language.js").Language} language
 * @param {import("./picture.js").Contents} contents
 * @param {AnimationPlan} plan
 * @param {{ signal: AbortSignal, onProgress(fraction: number): void }} job
 *   An aborted job throws the signal's reason.
 * @returns {Promise<{ blob?: Blob, frames: number, to: number }>} Under two frames make no GIF.
 */
export async function makeAnimation(snapshot, language, contents, plan, { signal, onProgress }) {
  const stills = new Stills({ ...snapshot, step: "0", range: undefined });
  try {
    /** @type {Promise<never>} */
    const cancelled = new Promise((_, reject) =>
      signal.addEventListener("abort", () => reject(signal.reason)),
    );
    /** @type {<Result>(work: Promise<Result>) => Promise<Result>} */
    const wait = (work) => Promise.race([cancelled, work]);
    signal.throwIfAborted();
    const { step: to } = await wait(stills.seek(plan.to));
    const { from } = plan;
    if (from > to) return { frames: 0, to };
    /** @type {GifFrame[]} */
    let frames = sampleSteps(from, to, plan.mostFrames).map((step) => ({ step }));
    if (snapshot.pace === "line" && to - from < plan.mostFrames) {
      /** @type {GifFrame[]} */
      const byLine = [];
      for (const { step } of frames) {
        const { moment } = await wait(stills.seek(step));
        const { length } = moment.step === step ? linesOf(moment) : [];
        byLine.push(...Array.from({ length: length || 1 }, (_, line) => ({ step, line })));
      }
      // Sampled lines would be impossible to follow, so it is every line or none.
      if (byLine.length <= plan.mostFrames) frames = byLine;
    }
    if (frames.length < 2) return { frames: frames.length, to };

    const context = newContext(SLIDE.width, SLIDE.height);
    let gif;
    for (const [index, { step, line }] of frames.entries()) {
      onProgress(index / frames.length);
      await wait(nextTask());
      await wait(stills.seek(step, line));
      const picture = await pictureOf(stills, language, contents, SLIDE);
      paintPicture(context, picture, 1);
      const { font, textSize, ...colours } = picture.palette;
      gif ??= new GifWriter(Object.values(colours));
      const pause = index === frames.length - 1 ? END_PAUSE_SECONDS : 0;
      gif.add(context.getImageData(0, 0, SLIDE.width, SLIDE.height), plan.seconds + pause);
    }
    return { blob: /** @type {GifWriter} */ (gif).finish(), frames: frames.length, to };
  } finally {
    stills.free();
  }
}

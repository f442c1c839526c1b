// The part of the pictures dialog that plans a GIF and follows its making.

import { html, nothing } from "lit-html";
import { errorSentence } from "../../../locales/errors.js";
import { button } from "../../../player/shared.js";
import { numberField, readNumber, selectField, submitting } from "../../fields.js";

const FRAMES = { usual: 100, byLine: 300, most: 1000 };
const SECONDS = [0.2, 0.5, 1, 2, 3];

/**
 * @param {import("../../page.js").Page} page
 * @param {import("../../../player/shared.js").Session["state"]} state
 * @param {import("./picture.js").Contents} contents
 * @param {import("../sharing.js").Sharing} sharing
 */
export function animationForm(page, state, contents, { words, place, status, baseName }) {
  const { range, start, until, pace, maxSteps } = state;
  const last = Math.min(range?.to ?? Infinity, until);
  const typed = {
    from: String(Math.max(range?.from ?? 0, until < Infinity ? start : 0)),
    to: last < Infinity ? String(last) : "",
    frames: String(pace === "line" ? FRAMES.byLine : FRAMES.usual),
  };
  let seconds = 1;
  /** @type {{ making: AbortController, done: number, total: number } | undefined} */
  let job;
  const labels = words.animation;

  function readPlan() {
    const from = readNumber(labels.from, typed.from, 0, maxSteps);
    const to = typed.to.trim() ? readNumber(labels.to, typed.to, from, Infinity) : Infinity;
    const mostFrames = readNumber(labels.frames, typed.frames, 2, FRAMES.most);
    return { from, to, mostFrames, seconds };
  }

  async function make() {
    const own = { making: new AbortController(), done: 0, total: 0 };
    const { signal } = own.making;
    /** @type {(done: number, total: number) => void} */
    const onProgress = (done, total) => {
      Object.assign(own, { done, total });
      page.redraw();
    };
    try {
      const [plan, chosen] = [readPlan(), { ...contents }];
      job = own;
      status.tell(labels.making);
      const { makeAnimation } = await import("./animation.js");
      const gif = await makeAnimation(place.player, page.language, chosen, plan, {
        signal,
        onProgress,
      });
      const summary = labels.made(gif.from, gif.to, gif.frames, gif.blob.size);
      await status.save(`${baseName}-steps-${gif.from}-${gif.to}.gif`, () => gif.blob, summary);
    } catch (error) {
      if (!signal.aborted) status.tell(errorSentence(error, page.language), true);
    }
    if (job === own) job = undefined;
    page.redraw();
  }

  function cancel() {
    if (!job) return;
    job.making.abort();
    job = undefined;
    status.tell(labels.cancelled);
  }

  function render() {
    const fields = /** @type {const} */ (["from", "to", "frames"]).map((name) =>
      numberField(labels[name], typed[name], (text) => (typed[name] = text)),
    );
    const pause = selectField({
      label: labels.seconds,
      values: SECONDS,
      chosen: seconds,
      nameOf: String,
      onChoose: (value) => (seconds = value),
    });
    // One button both starts and cancels, so that it keeps the focus.
    return html`<form class="animation" @submit=${submitting(() => job || make())}>
      <h3>${labels.title}</h3>
      <div class="animation-fields">${fields}${pause}</div>
      <p class="note">${labels.hint}</p>
      <div class="job">
        ${button(job ? labels.cancel : labels.make, job ? cancel : make, { class: "primary" })}
        ${job ? progressBar(job, labels.making) : nothing}
      </div>
      <input type="submit" hidden>
    </form>`;
  }

  return { render, cancel };
}

/**
 * It has no value until the end of the range has been found.
 * @param {{ done: number, total: number }} job
 * @param {string} label
 */
function progressBar({ done, total }, label) {
  return html`<progress aria-label=${label} max=${total || 1} value=${total ? done : nothing}></progress>
    <span>${total ? `${done} / ${total}` : nothing}</span>`;
}

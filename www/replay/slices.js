// Long work on the main thread, a few milliseconds at a time. All players share one queue, so
// twenty players delay a frame no longer than one does.

import { nextTask } from "../engine/next-task.js";

const SLICE_MS = 6;

/**
 * Does well under a millisecond of work, and returns whether there is no more.
 * @typedef {() => boolean} Work
 */

/** @type {Set<Work>} */
const queue = new Set();
let isPosted = false;

/**
 * Works for at most `milliseconds`, and returns whether that finished it.
 * @param {Work} work
 * @param {number} [milliseconds]
 */
export function workNow(work, milliseconds = SLICE_MS) {
  const deadline = performance.now() + milliseconds;
  do {
    if (work()) return true;
  } while (performance.now() < deadline);
  return false;
}

/**
 * Calls `work` between the page's other tasks until it is finished.
 * @param {Work} work
 */
export function schedule(work) {
  queue.add(work);
  post();
}

/** @param {Work} work */
export function cancel(work) {
  queue.delete(work);
}

function post() {
  if (isPosted || queue.size === 0) return;
  isPosted = true;
  nextTask().then(runSlice);
}

function runSlice() {
  isPosted = false;
  try {
    workNow(takeTurn);
  } finally {
    post();
  }
}

function takeTurn() {
  const [work] = queue;
  if (!work) return true;
  let isFinished = true;
  try {
    isFinished = work();
  } finally {
    // To the back of the queue, unless it was cancelled meanwhile.
    if (queue.delete(work) && !isFinished) queue.add(work);
  }
  return false;
}
